//! `rivetrun replay watch`, in a real window.

use rivetrun_replay::{Ending, Recording};
use rivetrun_sim::{Buttons, Seat};
use rivetrun_store::Store;
use rivetrun_tests::{Display, Home, Party, Plan, eventually, under_other_rules};

use crate::windows::{BLUE, RED, hall, wait_for};

/// The first hero waits a minute and then walks left. The second walks right at once.
fn recorded() -> Home {
    let home = Home::new();
    hall(&home);
    home.write("run.txt", "3600\n200 left\nhero 2\n200 right");
    home.run("rivetrun replay run run.txt --pack pack -o run.rvr").succeeded();
    home
}

#[test]
fn a_replay_is_scrubbed_by_keys_and_mouse_and_taken_over_into_a_new_recording() {
    let (home, display) = (recorded(), Display::new());
    let mut window = display.open(&home, "rivetrun replay watch run.rvr");
    wait_for(&display, RED, 450..480);
    display.send("key End");
    wait_for(&display, BLUE, 0..30);
    // A click halfway along the timeline is tick 1900, and two steps on is 1902.
    display.send("key comma mousemove 480 500 click 1");
    wait_for(&display, BLUE, 220..245);
    display.send("key period period Tab t keydown Left");
    wait_for(&display, RED, 0..30);
    assert_eq!(window.terminate(), 0);
    let new = &Party::recordings(&home.path("data"))[0];
    let (start, last) = (new.start().unwrap(), new.inputs_after(0).last().unwrap());
    assert_eq!((start.tick.0, start.hero(Seat(1)).unwrap().body.at.x.to_px()), (1902, 458));
    assert_eq!(
        (last[1].buttons, last[0], new.verify().unwrap().first_bad_tick),
        (Buttons::LEFT, Default::default(), None)
    );
}

#[test]
fn a_recording_opens_by_its_url_alone_as_a_desktop_gives_it() {
    let (home, display) = (recorded(), Display::new());
    std::fs::rename(home.path("run.rvr"), home.path("my run.rvr")).unwrap();
    let url = format!("file://{}", home.path("my%20run.rvr").display());
    let _window = display.open(&home, &format!("rivetrun {url}"));
    wait_for(&display, RED, 450..480);
}

#[test]
fn a_recording_under_other_rules_plays_and_says_why_it_cannot_be_taken_over() {
    let (home, display) = (recorded(), Display::new());
    home.write("old.rvr", under_other_rules(&std::fs::read(home.path("run.rvr")).unwrap()));
    let mut window = display.open(&home, "rivetrun replay watch old.rvr");
    wait_for(&display, RED, 450..480);
    display.send("key t Escape Up Return");
    assert_eq!(window.wait(), 0);
    let errors = std::fs::read_to_string(home.path("errors")).unwrap();
    assert!(errors.contains("Cannot take over: it was recorded under rules version 0"), "{errors}");
}

#[test]
fn a_script_that_is_saved_is_reloaded_at_the_same_tick_and_a_broken_one_is_named() {
    let (home, display) = (recorded(), Display::new());
    let _window = display.open(&home, "rivetrun replay watch run.txt --pack pack");
    display.send("key End");
    wait_for(&display, BLUE, 0..30);
    home.write("run.txt", "3600\n200 rihgt");
    eventually("the line is named", || {
        std::fs::read_to_string(home.path("errors")).unwrap().contains("run.txt:2: ")
    });
    // It is only at the right wall around tick 3800.
    home.write("run.txt", "3600\n200 right\n900 left");
    wait_for(&display, BLUE, 450..480);
    assert_eq!(display.picture(), display.picture());
}

#[test]
fn the_best_run_is_kept_and_its_ghost_runs_in_the_next_game() {
    let (home, display) = (Home::new(), Display::new());
    let floor = format!(
        "{}.S{}D {}",
        format!("{} ", ".".repeat(30)).repeat(14),
        ".".repeat(27),
        format!("{} ", "#".repeat(30)).repeat(2)
    );
    Plan::of(&floor, &[]).save(&home.path("pack"));
    let mut first = display.open(&home, "rivetrun play --pack pack");
    display.send("keydown Right");
    eventually("a time is set", || {
        !Store::open(&home.path("data")).unwrap().best_times().unwrap().is_empty()
    });
    display.send("keyup Right");
    assert_eq!(first.terminate(), 0);
    assert!(
        home.run("rivetrun replay best")
            .succeeded()
            .contains(": a to the end, on normal, heroes 1")
    );

    let _second = display.open(&home, "rivetrun play --pack pack");
    wait_for(&display, BLUE, 15..35);
    eventually("something passes the middle of the empty floor", || {
        let picture = display.picture();
        (300..700).any(|x| {
            picture[(x, 456)] != picture[(x, 300)] && picture[(x, 300)] == picture[(200, 300)]
        })
    });
}

#[test]
fn a_recorder_that_is_killed_leaves_a_file_that_plays_and_says_that_it_was_cut_off() {
    let (home, display) = (recorded(), Display::new());
    let window = display.open(&home, "rivetrun play --pack pack");
    display.send("keydown Left");
    let files = || {
        std::fs::read_dir(home.path("data/replays"))
            .into_iter()
            .flatten()
            .map(|it| it.unwrap().path())
    };
    eventually("three seconds are on the disk", || {
        files().any(|it| Recording::open(&it).is_ok_and(|it| it.length() >= 180))
    });
    drop(window);
    let path = files().next().unwrap();
    let recording = Recording::open(&path).unwrap();
    assert!(
        recording.ending == Ending::CutOff && recording.length() - recording.film_length() < 120
    );
    assert!(
        home.run(&format!("rivetrun replay verify {}", path.display()))
            .succeeded()
            .contains("ok, but cut off")
    );
}
