//! Real windows on virtual displays, with keys sent to them and pictures taken of them.

use rivetrun_replay::{Ending, Recording};
use rivetrun_sim::{Buttons, step};
use rivetrun_tests::{Display, Home, Party, Plan, eventually};

/// The middle tones of the first two heroes, which nothing else in the level has.
pub const BLUE: [u8; 3] = [0x28, 0x73, 0xd6];
pub const RED: [u8; 3] = [0xe2, 0x3c, 0x3f];

/// One screen, so that both windows show the same place, and both heroes end against a wall.
pub fn hall(home: &Home) {
    let air = format!("#{}#\n", ".".repeat(28));
    let floor = format!("#{}S{}#\n{2} {2}", ".".repeat(13), ".".repeat(14), "#".repeat(30));
    Plan::of(&format!("{}{floor}", air.repeat(14)), &[]).save(&home.path("pack"));
}

/// Where along the floor a hero of this colour is seen.
pub fn find(display: &Display, colour: [u8; 3]) -> Option<u32> {
    let picture = display.picture();
    let on_the_floor = picture.enumerate_pixels().filter(|(_, y, _)| (430..474).contains(y));
    let xs: Vec<u32> = on_the_floor.filter(|it| it.2.0 == colour).map(|it| it.0 / 2).collect();
    (xs.len() > 60).then(|| xs[xs.len() / 2])
}

pub fn wait_for(display: &Display, colour: [u8; 3], place: std::ops::Range<u32>) {
    eventually(&format!("a hero is at {place:?}"), || {
        find(display, colour).is_some_and(|x| place.contains(&x))
    });
}

/// The buttons that each seat ever held, and where each hero was last while both were there.
fn summary(recording: &Recording) -> ([Buttons; 2], Vec<i32>) {
    assert_eq!(
        (recording.verify().unwrap().first_bad_tick, recording.ending),
        (None, Ending::Complete)
    );
    let (mut world, mut held, mut places) =
        (recording.start().unwrap().clone(), [Buttons::empty(); 2], Vec::new());
    for inputs in recording.inputs_after(0) {
        step(&mut world, &recording.pack.campaign, &inputs);
        held = [held[0] | inputs[0].buttons, held[1] | inputs[1].buttons];
        if world.heroes.len() == 2 {
            places = world.heroes.iter().map(|hero| hero.body.at.x.to_px()).collect();
        }
    }
    (held, places)
}

#[test]
fn two_windows_join_one_server_and_each_moves_its_own_hero() {
    let (home, displays) = (Home::new(), [Display::new(), Display::new()]);
    hall(&home);
    let mut server =
        home.spawn("rivetrun-server --listen 127.0.0.1:0 --pack pack --data-dir server");
    let join = format!("rivetrun join {} --pack pack", server.line());
    let windows = displays.each_ref().map(|display| {
        let window = display.open(&home, &join);
        eventually("a hero shows", || find(display, BLUE).or(find(display, RED)).is_some());
        window
    });
    displays[0].send("keydown Left");
    displays[1].send("keydown d");
    for display in &displays {
        eventually("the first hero is at the left wall", || {
            find(display, BLUE).is_some_and(|x| x < 30)
        });
        eventually("the second is at the right", || find(display, RED).is_some_and(|x| x > 450));
    }
    for (display, mut window) in displays.iter().zip(windows) {
        display.send("key Escape Up Return");
        assert_eq!(window.wait(), 0);
    }
    assert_eq!(server.terminate(), 0);
    let recordings = Party::recordings(&home.path("server"));
    assert_eq!(summary(&recordings[0]), ([Buttons::LEFT, Buttons::RIGHT], vec![22, 458]));
    let guests = Party::recordings(&home.path("data"));
    assert_eq!(
        guests.iter().map(|it| summary(it).0).collect::<Vec<_>>(),
        [[Buttons::LEFT, Buttons::RIGHT]; 2]
    );
}

#[test]
fn a_host_plays_while_a_friend_joins_by_its_invite() {
    let (home, display) = (Home::new(), Display::new());
    hall(&home);
    let mut host = display.open(&home, "rivetrun host --listen 127.0.0.1:0 --pack pack");
    let invite = host.line();
    let load = |server: &str| {
        home.run(&format!(
            "rivetrun-server load {server} --pack pack --rooms 1 --per-room 1 --seconds 2"
        ))
    };
    assert!(load(invite.rsplit_once('/').unwrap().0).failed().contains("private"));
    load(&invite).succeeded();
    display.send("keydown Left");
    eventually("the host is at the left wall", || find(&display, BLUE).is_some_and(|x| x < 30));
    assert_eq!(host.terminate(), 0);
    let recordings = Party::recordings(&home.path("data"));
    assert!(recordings.len() == 1 && summary(&recordings[0]).0[1].contains(Buttons::FIRE));
}
