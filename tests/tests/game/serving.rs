//! `rivetrun-server` as its operator meets it: its config, console, log and metrics.

use std::io::Write;
use std::sync::Arc;

use rivetrun_net::message::ToServer;
use rivetrun_net::people::ChatLine;
use rivetrun_net::trust::Fingerprint;
use rivetrun_net::{Call, Guest};
use rivetrun_pack::Pack;
use rivetrun_tests::{Home, Party, Running, Service, eventually};
use serde_json::{Value, json};

use crate::joining::rightwards;
use crate::operating::named;

/// What a pipe holds on Linux before its writer has to wait.
const PIPE_CAPACITY: usize = 64 << 10;

fn admin(home: &Home, command: &str) -> Value {
    let line = format!("rivetrun-server admin {command} --json");
    serde_json::from_str(&home.run(&line).succeeded()).unwrap()
}

#[test]
fn a_flag_wins_over_a_variable_and_that_over_the_file_whose_paths_are_its_own() {
    let home = Home::new();
    std::fs::create_dir(home.path("etc")).unwrap();
    home.write(
        "etc/it.toml",
        "\u{feff}max_rooms = 3\r\ndata_dir = 'kept'\r\npublic_host = 'a.test'\r\n",
    );
    let most = |options: &str, value| {
        let variables = [("RIVETRUN_MAX_ROOMS", value), ("RIVETRUN_DATA_DIR", "")];
        let server =
            Service::start_with(&home, &format!("--config etc/it.toml {options}"), &variables);
        assert_eq!(server.invite.host, "a.test");
        admin(&home, "--data-dir etc/kept status")["max_rooms"].clone()
    };
    assert_eq!([most("", ""), most("", "4"), most("--max-rooms 5", "4")], [3, 4, 5]);
}

#[test]
fn a_fault_in_the_config_stops_the_start_and_is_named_without_the_password() {
    let home = Home::new();
    for (text, wanted) in [
        ("\nmax_room = 3", "it.toml:2: there is no key \"max_room\"; did you mean \"max_rooms\"?"),
        ("max_rooms = 0", "it.toml:1: max_rooms: invalid value"),
        ("# a\n\nlisten = '4450'", "it.toml:3: listen: invalid socket address"),
        ("log_format = 'xml'", "it.toml:1: log_format: unknown variant `xml`"),
        ("motd = \"a\\nb\"", "it.toml:1: motd: it may be at most 200 printable"),
        ("password = 271828", "it.toml:1: password: it must be text in quotes"),
        ("password = x271828", "it.toml:1: password: "),
        ("password = ''", "it.toml:1: password: it must be 1 to 128 bytes"),
        ("private_key = 'key.pem'", "private_key: it needs a `certificate`"),
        ("certificate = 'it.toml'", "it.toml: it holds no PEM certificate"),
    ] {
        home.write("it.toml", text);
        let error = home.run("rivetrun-server --listen 127.0.0.1:0 --config it.toml").failed();
        assert!(error.contains(wanted) && !error.contains("271828"), "{error}");
    }
}

#[test]
fn a_damaged_store_stops_the_start_and_is_named() {
    let home = Home::new();
    home.write("saves.sqlite", "not a database".repeat(99));
    let error = home.run("rivetrun-server --listen 127.0.0.1:0 --data-dir .").failed();
    assert!(error.contains("saves.sqlite: ") && error.contains("backup"), "{error}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_server_shows_its_operators_certificate_and_refuses_a_key_that_does_not_fit() {
    let (home, pack) = (Home::new(), Arc::new(Pack::open(None).unwrap()));
    let [own, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed([]).unwrap());
    home.write("chain.pem", format!("\u{feff}{}{}", own.cert.pem(), other.cert.pem()));
    home.write("key.pem", own.signing_key.serialize_pem());
    let options = "--listen 127.0.0.1:0 --certificate chain.pem --private-key key.pem";
    let server = Service::start(&home, options);
    assert_eq!(server.invite.fingerprint, Some(Fingerprint::of(own.cert.der())));
    assert!(Guest::join(server.call(&pack, "ours")).await.is_ok());
    home.write("key.pem", other.signing_key.serialize_pem());
    let error = home.run(&format!("rivetrun-server {options}")).failed();
    assert!(error.contains("key.pem: it does not fit the certificate in chain.pem"), "{error}");
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs a pipe of known size")]
async fn a_log_that_nobody_reads_holds_up_no_room() {
    let (home, pack) = (Home::new(), Arc::new(Pack::open(None).unwrap()));
    let (_unread, mut log) = std::io::pipe().unwrap();
    log.write_all(&[0; PIPE_CAPACITY]).unwrap();
    let mut server =
        Running::start(home.command("rivetrun-server --listen 127.0.0.1:0").stderr(log));
    let call = Call::new(server.line().parse().unwrap(), pack, rivetrun_net::udp());
    let witness = Party::play(call, 1, rightwards).await.await.unwrap();
    assert!(witness.failure.is_none() && witness.tally.snapshots > 0);
}

#[test]
fn the_admin_socket_is_its_owners_and_passes_to_the_next_server_in_a_folder_however_deep() {
    // Only Linux has a short way to a socket in a deep folder.
    let folder = "deep/".repeat(if cfg!(target_os = "linux") { 30 } else { 1 });
    let (home, deep) = (Home::new(), format!("--data-dir {folder}"));
    assert!(home.run("rivetrun-server admin status").failed().contains("no server answers in"));
    let first = Service::start(&home, &format!("{deep} --max-rooms 1"));
    let mut second = Service::start(&home, &format!("{deep} --max-rooms 2"));
    #[cfg(unix)]
    for (path, mode) in [("admin", 0o700), ("admin/socket", 0o600)] {
        let facts = home.path(&folder).join(path).metadata().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&facts) & 0o777, mode);
    }
    assert_eq!(admin(&home, &format!("{deep} status"))["max_rooms"], 1);
    drop(first);
    let status = format!("rivetrun-server admin {deep} status");
    eventually("the second answers", || home.run(&status).status == 0);
    assert_eq!(admin(&home, &format!("{deep} drain"))["max_rooms"], 2);
    assert_eq!(second.wait(), 0);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[cfg_attr(windows, ignore = "it sends a signal")]
async fn players_words_stay_text_and_no_secret_is_shown() {
    const NAME: &str = "../'\"; \\n\u{202e}\u{2028}x";
    for (format, signal) in [("text", "TERM"), ("json", "INT")] {
        let (home, pack) = (Home::new(), Arc::new(Pack::open(None).unwrap()));
        let options = format!("--metrics 127.0.0.1:0 --log-level debug --log-format {format}");
        let mut server =
            Service::start_with(&home, &options, &[("RIVETRUN_PASSWORD", "hush-word")]);
        let call =
            |word: &str| Call { password: Some(word.into()), ..server.call(&pack, "hush-code") };
        assert!(Guest::join(call("hush-guess\n\x1b[2J")).await.is_err());
        let chat = vec![(1, ToServer::Chat(ChatLine::cut("hush-chat '\" ../")))];
        let playing =
            Party::play_and_say(named(NAME, call("hush-word")), 90, rightwards, chat).await;
        eventually("it is measured", || server.metric("inputs_total") > 90.0);
        assert_eq!(["rooms", "players", "joins_total"].map(|it| server.metric(it)), [1.0; 3]);
        assert_eq!(server.metric("refusals_total{reason=\"wrong_password\"}"), 1.0);
        assert!(server.metric("round_trip_seconds_count") > 0.0);
        assert!(server.metric("packets_sent_total") > 0.0);
        assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));

        assert_eq!(admin(&home, "players")[0]["name"], NAME);
        assert_eq!(admin(&home, "rooms")[0]["private"], true);
        let run = |command| home.run(&format!("rivetrun-server admin {command}")).succeeded();
        let shown =
            ["status", "rooms", "players", "ban 1.1"].map(run).concat() + &server.get("/metrics");
        assert_eq!(shown.matches(&format!("{NAME:?}")).count(), 2, "{shown}");
        assert_eq!(admin(&home, "bans")[0]["name"], NAME);
        assert_eq!(admin(&home, "unban 1"), json!([]));
        assert!(playing.await.unwrap().failure.is_some());
        assert_eq!(server.signal(signal), 0);

        let log = server.log();
        if format == "json" {
            let mut lines = log.lines().map(|it| serde_json::from_str::<Value>(it).unwrap());
            assert_eq!(lines.by_ref().filter(|it| it["name"] == NAME).count(), 1);
        } else {
            assert!(log.contains(&format!("name={NAME:?}")) && log.is_ascii(), "{log}");
        }
        assert!(!(log + &shown).to_lowercase().contains("hush"));
        let mut files = home.path("data/replays").read_dir().unwrap();
        let file = files.next().unwrap().unwrap().file_name().into_string().unwrap();
        assert!(file.chars().all(|it| it.is_ascii_alphanumeric() || ".-".contains(it)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_server_keeps_out_of_the_players_data_folder() {
    let folders = tempfile::tempdir().unwrap();
    let usual = folders.path().to_str().unwrap();
    let home = Home::new().with("RIVETRUN_DATA_DIR", "").with("XDG_DATA_HOME", usual);
    let variables = [("RIVETRUN_DATA_DIR", ""), ("XDG_DATA_HOME", usual)];
    let _server = Service::start_with(&home, "", &variables);
    home.run("rivetrun-server admin status").succeeded();
    let made = folders.path().read_dir().unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(Vec::from_iter(made), ["rivetrun-server"]);
}
