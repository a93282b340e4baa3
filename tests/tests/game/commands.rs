//! The two programs, run as users run them.

use rivetrun_tests::{Home, Plan};
use serde_json::{Value, json};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_trace_has_a_line_for_each_tick_in_pixels() {
    let home = Home::new();
    Plan::of(
        "........ ..m..... .S.....e ########",
        &[('e', "enemy"), ('m', "mover w=32 dx=60 speed=60")],
    )
    .save(&home.path("pack"));
    home.write("run.txt", "\u{feff}1 FIRE\r\n1 right\r\n");
    let trace = lines(&home.run("rivetrun replay run run.txt --pack pack --trace").succeeded());
    let hero = json!({"seat": 1, "x": 24, "y": 48, "facing": "right", "alive": true, "health": 100,
        "max_health": 100, "lives": 3, "coins": 0, "big": false, "weapon": "plain"});
    let first = json!({"tick": 1, "level": "a", "phase": "playing", "heroes": [hero],
        "enemies": [{"id": 3, "x": 120, "y": 48, "facing": "left", "health": 20}],
        "movers": [{"id": 1, "x": 33, "y": 16}],
        "shots": [{"id": "h1.1", "by": "hero", "x": 36, "y": 36, "vx": 400, "vy": 0, "power": 10}]});
    assert_eq!((&trace[0], trace.len()), (&first, 2));
    assert_eq!(
        (&trace[1]["heroes"][0]["x"], &trace[1]["shots"][0]["x"]),
        (&json!(24.5), &json!(42.667))
    );
}

#[test]
fn verify_reports_on_every_file_and_fails_if_any_is_bad() {
    let home = Home::new();
    home.write("run.txt", "200 right fire\nhero 2\n30 absent\n10 jump");
    let summary = home.run("rivetrun replay run run.txt -o whole.rvr").succeeded();
    let file = std::fs::read(home.path("whole.rvr")).unwrap();
    home.write(
        "cut.rvr",
        &file[..rivetrun_tests::chunks(&file).iter().rfind(|it| it.0 == b'R').unwrap().1.end - 1],
    );
    home.write("other.rvr", rivetrun_tests::under_other_rules(&file));

    let sound = lines(&home.run("rivetrun replay verify whole.rvr cut.rvr --json").succeeded());
    assert!(summary.contains(sound[0]["checksum"].as_str().unwrap()));
    let facts = |it: &Value| {
        json!([it["ok"], it["complete"], it["ticks"], it["heroes"], it["first_bad_tick"]])
    };
    assert_eq!(
        sound.iter().map(facts).collect::<Value>(),
        json!([[true, true, 200, 2, null], [true, false, 180, 2, null]])
    );
    let mixed = home.run("rivetrun replay verify other.rvr run.txt whole.rvr --json");
    assert_eq!(
        lines(&mixed.out).iter().map(|it| it["ok"].clone()).collect::<Value>(),
        json!([null, false, true])
    );
    assert!(mixed.failed().contains("run.txt: it is not a Rivetrun recording"));

    home.write("again.txt", home.run("rivetrun replay inputs whole.rvr").succeeded());
    assert_eq!(home.run("rivetrun replay run again.txt").succeeded(), summary);
}

#[test]
fn each_program_writes_its_man_pages_and_completions() {
    let home = Home::new();
    for (program, page, flag) in
        [("rivetrun", "replay-export", "scale"), ("rivetrun-server", "load", "rooms")]
    {
        home.run(&format!("{program} manuals share")).succeeded();
        for file in [
            format!("man/man1/{program}-{page}.1"),
            format!("bash-completion/completions/{program}.bash"),
            format!("fish/vendor_completions.d/{program}.fish"),
            format!("zsh/site-functions/_{program}"),
        ] {
            let text = std::fs::read_to_string(home.path("share").join(&file)).unwrap();
            assert!(text.contains(flag), "{file}");
        }
    }
    home.write("taken", "");
    assert!(home.run("rivetrun manuals taken").failed().contains("taken"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs bash")]
fn bash_completes_a_command_within_a_command() {
    let home = Home::new();
    home.run("rivetrun-server manuals .").succeeded();
    let typing = "source bash-completion/completions/rivetrun-server.bash
        COMP_WORDS=(rivetrun-server admin dr) COMP_CWORD=2
        _rivetrun__server rivetrun-server dr admin; echo ${COMPREPLY[@]}";
    let mut bash = std::process::Command::new("bash");
    bash.args(["-c", typing]).current_dir(home.path(""));
    assert_eq!(Home::finish(bash).succeeded(), "drain\n");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let home = Home::new();
    home.write("run.txt", "level foundry-11\n1");
    assert!(
        home.run("rivetrun replay run run.txt").failed().contains("did you mean \"foundry-1\"?")
    );
    assert!(
        home.run("rivetrun replay run run.txt --level foundry-1 -o run.txt")
            .failed()
            .contains("is not a recording")
    );
    assert!(home.run("rivetrun-server --pack missing").failed().contains("missing"));
    #[cfg(target_os = "linux")]
    assert!(home.run("rivetrun play").failed().contains("display"));
    assert_eq!(home.run("rivetrun replay").status, 2);
    assert_eq!(
        home.run("rivetrun-server load 127.0.0.1 --rooms 1 --per-room 9 --seconds 1").status,
        2
    );
}

#[test]
#[cfg(unix)]
fn a_server_keeps_its_key_serves_bots_over_udp_and_closes_its_recordings_when_stopped() {
    let home = Home::new();
    let mut server = home.spawn("rivetrun-server --listen 127.0.0.1:0");
    let invite = server.line();
    let load = format!("rivetrun-server load {invite} --rooms 2 --per-room 2 --seconds 2 --json");
    let report = &lines(&home.run(&load).succeeded())[0];
    assert_eq!((&report["joined"], &report["mismatches"]), (&json!(4), &json!(0)));

    let (address, fingerprint) = invite.split_once('#').unwrap();
    let wrong = format!("rivetrun join {address}#{}", "0".repeat(64));
    assert!(home.run(&wrong).failed().contains(fingerprint));
    let taken = format!("rivetrun-server --listen {}", &address[11..address.len() - 1]);
    assert!(home.run(&taken).failed().contains("cannot listen on 127.0.0.1:"));
    assert_eq!(server.terminate(), 0);

    let recordings = rivetrun_tests::Party::recordings(&home.path("data"));
    assert_eq!(recordings.iter().map(|it| it.verify().unwrap().heroes).collect::<Vec<_>>(), [2, 2]);
    assert!(home.spawn("rivetrun-server --listen 127.0.0.1:0").line().ends_with(fingerprint));
    let mode =
        std::os::unix::fs::MetadataExt::mode(&home.path("data/server-key.pem").metadata().unwrap());
    assert_eq!(mode & 0o077, 0);
}
