//! `rivetrun replay export`.

use std::process::Command;

use rivetrun_tests::{Home, under_other_rules};

fn recorded() -> Home {
    let home = Home::new();
    home.write("run.txt", "100 right\n20 right jump fire\n60 right");
    home.run("rivetrun replay run run.txt -o run.rvr").succeeded();
    home
}

fn picture(home: &Home, source: &str, options: &str) -> image::RgbaImage {
    home.run(&format!("rivetrun replay export {source} -o out.PNG {options}")).succeeded();
    image::open(home.path("out.PNG")).unwrap().into_rgba8()
}

#[test]
fn a_picture_is_the_same_from_a_script_a_recording_and_a_film() {
    let home = recorded();
    home.write("old.rvr", under_other_rules(&std::fs::read(home.path("run.rvr")).unwrap()));
    let [script, recording, film] =
        ["run.txt", "run.rvr", "old.rvr"].map(|it| picture(&home, it, "--from 110"));
    assert!(script == recording && recording == film && film.dimensions() == (480, 270));
    assert!(film != picture(&home, "run.rvr", "--to 111"));
    assert_eq!(picture(&home, "run.rvr", "--scale 3").dimensions(), (1440, 810));
}

fn ffmpeg(home: &Home, line: &str) -> String {
    let mut words = line.split(' ');
    let output = Command::new(words.next().unwrap())
        .args(words)
        .current_dir(home.path(""))
        .output()
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs ffmpeg")]
fn an_animation_and_a_video_last_as_long_as_their_ticks_and_the_video_has_sound() {
    let home = recorded();
    let streams = |file: &str| {
        home.run(&format!("rivetrun replay export run.rvr -o {file} --from 61 --to 180"))
            .succeeded();
        ffmpeg(
            &home,
            &format!(
                "ffprobe -v error -count_frames -select_streams v -show_entries stream=width,duration,nb_read_frames -of csv=p=0 ./{file}"
            ),
        )
    };
    assert_eq!(streams("out.gif").trim(), "480,2.000000,60");
    assert_eq!(streams("http:out.mp4").trim(), "960,2.000000,120");
    let levels = ffmpeg(&home, "ffmpeg -i ./http:out.mp4 -af volumedetect -f null -");
    let mean: f32 =
        levels.split("mean_volume: ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((-35.0..-10.0).contains(&mean), "{mean} dB");
}

#[test]
fn an_export_that_cannot_be_made_says_why_and_leaves_the_old_file() {
    let home = recorded();
    home.write("out.gif", "precious");
    for (options, wanted) in [
        ("-o out.gif --from 900", "run.rvr: it has 180 ticks, and none from 900 to 180"),
        ("-o out.avi", "out.avi: the name must end in .png, .gif or .mp4"),
        ("-o nowhere/out.png", "nowhere/out.png: "),
    ] {
        assert!(
            home.run(&format!("rivetrun replay export run.rvr {options}"))
                .failed()
                .contains(wanted)
        );
    }
    assert_eq!(std::fs::read_to_string(home.path("out.gif")).unwrap(), "precious");
}
