//! What each crate must never know, as docs/architecture.md states it.

use std::collections::BTreeSet;
use std::process::Command;

const WINDOW: &[&str] = &["winit", "pixels", "wgpu", "gilrs"];
const SOUND: &[&str] = &["kira", "cpal", "rivetrun-sound"];
const NETWORK: &[&str] = &["tokio", "quinn", "quinn-proto", "rivetrun-net", "rivetrun-server"];
const PICTURES: &[&str] = &["rivetrun-presenter", "image"];

/// Every crate that `name` is built from.
fn ingredients(name: &str) -> BTreeSet<String> {
    let options = ["tree", "--frozen", "--edges", "normal", "--prefix", "none", "--package", name];
    let tree = Command::new(env!("CARGO")).args(options).output().unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let lines = str::from_utf8(&tree.stdout).unwrap().lines().skip(1);
    lines.map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn no_crate_depends_on_what_it_must_never_know() {
    let files: &[&str] = &["rivetrun-pack", "rivetrun-replay", "rivetrun-store"];
    let rules: [(&str, &[&[&str]]); 11] = [
        ("rivetrun-store", &[WINDOW, SOUND, NETWORK, PICTURES]),
        ("rivetrun-sim", &[WINDOW, SOUND, NETWORK, PICTURES, files, &["rivetrun-codec"]]),
        ("rivetrun-codec", &[WINDOW, SOUND, NETWORK, PICTURES, &["rivetrun-sim"]]),
        ("rivetrun-manual", &[WINDOW, SOUND, NETWORK, PICTURES, &["rivetrun-sim"]]),
        ("rivetrun-pack", &[WINDOW, SOUND, NETWORK, PICTURES]),
        ("rivetrun-replay", &[WINDOW, SOUND, NETWORK, PICTURES]),
        ("rivetrun-bot", &[WINDOW, SOUND, NETWORK, PICTURES, files]),
        ("rivetrun-net", &[WINDOW, SOUND, PICTURES]),
        ("rivetrun-server", &[WINDOW, SOUND, PICTURES]),
        ("rivetrun-presenter", &[WINDOW, SOUND, NETWORK]),
        ("rivetrun-sound", &[WINDOW, NETWORK, &["rivetrun-sim"]]),
    ];
    for (name, never) in rules {
        let has = ingredients(name);
        let broken: Vec<_> = never.concat().into_iter().filter(|it| has.contains(*it)).collect();
        assert!(broken.is_empty(), "{name} depends on {broken:?}");
    }
}

#[test]
fn the_forbidden_crates_are_the_ones_that_the_client_is_really_built_from() {
    let has = ingredients("rivetrun");
    let unknown: Vec<_> = [WINDOW, SOUND, NETWORK, PICTURES].concat();
    assert_eq!(unknown.into_iter().find(|it| !has.contains(*it)), None);
}
