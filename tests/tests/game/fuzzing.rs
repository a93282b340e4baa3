//! The fuzzer's seeds still reach the code that they are for, and extreme numbers break nothing.
//!
//! A fuzzer seldom makes one number extreme and leaves the rest sound, so these tests do that.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rivetrun_sim::World;
use rivetrun_sim::scene::{Roll, Scene};
use rivetrun_tests::trials::{
    PACK, WORLDS, deltas, invites, messages, packs, play, recordings, scripts, show, songs,
};
use serde_json::Value;

#[test]
fn every_seed_is_accepted() {
    type Trial = fn(&[u8]) -> Option<()>;
    let targets: [(&str, Trial, _); 7] = [
        ("deltas", deltas::trial, deltas::seeds()),
        ("invites", invites::trial, invites::seeds()),
        ("messages", messages::trial, messages::seeds()),
        ("packs", packs::trial, packs::seeds()),
        ("recordings", recordings::trial, recordings::seeds()),
        ("scripts", scripts::trial, scripts::seeds()),
        ("songs", songs::trial, songs::seeds()),
    ];
    for (name, trial, seeds) in targets {
        let refused = Vec::from_iter((0..seeds.len()).filter(|&it| trial(&seeds[it]).is_none()));
        assert!(refused.is_empty() && trial(b"\xff").is_none(), "{name}: {refused:?}");
    }
}

/// Tries a seeded sample of `cases`. None may panic, and some must be accepted.
fn survive<T: std::fmt::Debug>(mut cases: Vec<T>, most: usize, trial: impl Fn(&T) -> Option<()>) {
    fastrand::Rng::with_seed(1).shuffle(&mut cases);
    let (mut accepted, mut failed) = (0, BTreeSet::new());
    for case in cases.iter().take(most) {
        match catch_unwind(AssertUnwindSafe(|| trial(case))) {
            Ok(outcome) => accepted += outcome.iter().count(),
            Err(_) => _ = failed.insert(format!("{case:?}")),
        }
    }
    assert!(failed.is_empty() && accepted > 20, "{accepted} accepted; {failed:#?}");
}

/// The pointer to each number in `value`.
fn numbers(value: &Value, at: &str) -> Vec<String> {
    let within = |key: &dyn std::fmt::Display, it| numbers(it, &format!("{at}/{key}"));
    match value {
        Value::Number(_) => vec![at.to_owned()],
        Value::Array(all) => (0..).zip(all).flat_map(|(key, it)| within(&key, it)).collect(),
        Value::Object(all) => all.iter().flat_map(|(key, it)| within(key, it)).collect(),
        _ => Vec::new(),
    }
}

/// Gives `trial` copies of `values` in which one number is at the end of some type's range.
fn survive_extremes(values: Vec<Value>, trial: impl Fn(Value) -> Option<()>) {
    const EXTREMES: [i64; 8] =
        [0, 255, 65_535, 240_000_000, -240_000_000, -(1 << 31), (1 << 31) - 1, (1 << 32) - 1];
    let (mut cases, mut seen) = (Vec::new(), BTreeSet::new());
    for (index, value) in values.iter().enumerate() {
        for pointer in numbers(value, "") {
            // One of each field is enough for each moment.
            if seen.insert((index, pointer.replace(|it: char| it.is_ascii_digit(), ""))) {
                cases.extend(EXTREMES.map(|number| (pointer.clone(), number, index)));
            }
        }
    }
    survive(cases, 1000, |(pointer, number, index)| {
        let mut value = values[*index].clone();
        *value.pointer_mut(pointer)? = (*number).into();
        trial(value)
    });
}

#[test]
fn no_number_in_a_world_that_fits_makes_a_panic() {
    let worlds = WORLDS.iter().map(|it| serde_json::to_value(it).unwrap());
    survive_extremes(worlds.collect(), |value| {
        let world: World = serde_json::from_value(value).ok()?;
        world.fits(&PACK.campaign).then(|| show(&play(world, &PACK.campaign), Roll::default()))
    });
}

#[test]
fn no_number_in_a_scene_that_fits_makes_a_panic() {
    let scenes =
        WORLDS.iter().map(|it| serde_json::to_value(Scene::of(it, &PACK.campaign)).unwrap());
    survive_extremes(scenes.collect(), |value| {
        let scene: Scene = serde_json::from_value(value).ok()?;
        scene.fits(&PACK.campaign).then(|| show(&[scene], Roll::default()))
    });
}

#[test]
fn no_number_in_a_pack_or_a_song_makes_a_panic() {
    const EXTREMES: [&str; 8] = ["0", "-1", "0.01", "1024", "3000", "3600", "500000", "1000000"];
    type Trial = fn(&[u8]) -> Option<()>;
    let targets: [(Trial, _); 2] = [(packs::trial, packs::seeds()), (songs::trial, songs::seeds())];
    for (trial, seeds) in targets {
        let texts = Vec::from_iter(seeds.into_iter().filter_map(|it| String::from_utf8(it).ok()));
        let mut cases = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            // A setting's value, and not a layer's cell.
            let is_set =
                |at: &usize| text[..*at].trim_end_matches([' ', '"', '\'']).ends_with(['=', ':']);
            let starts = text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0);
            cases.extend(starts.filter(is_set).flat_map(|at| EXTREMES.map(|it| (index, at, it))));
        }
        survive(cases, 400, |&(index, at, number)| {
            let (before, rest) = texts[index].split_at(at);
            let after = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
            trial([before, number, after].concat().as_bytes())
        });
    }
}
