//! Recordings and scripts, whole, cut off and damaged.

use std::sync::Arc;

use rivetrun_codec::checksum;
use rivetrun_replay::script::Script;
use rivetrun_replay::{Ending, Footage, ReadError, Recording, Reel, Spool};
use rivetrun_sim::{World, step};
use rivetrun_tests::{Mashing, gauntlet};

/// A game of comings and goings that is recorded from `skipped` ticks in, and its last world.
fn game(skipped: usize, change: impl FnOnce(&mut Vec<Reel>)) -> (Vec<u8>, World) {
    let (pack, mut inputs) = (Arc::new(gauntlet()), Mashing::new(5));
    let mut world = World::new(&pack.campaign, pack.first, 9);
    inputs.by_ref().take(skipped).for_each(|inputs| step(&mut world, &pack.campaign, &inputs));
    let (start, mut spool, mut reels) = (world.clone(), Spool::after(&world), Vec::new());
    for inputs in inputs.take(630) {
        step(&mut world, &pack.campaign, &inputs);
        reels.extend(spool.wind(&inputs, &world));
    }
    reels.extend(spool.cut(&world));
    change(&mut reels);
    (Footage::of(pack).unwrap().record(&start, &reels), world)
}

#[test]
fn a_recording_printed_as_a_script_runs_to_the_same_checksum() {
    for skipped in [0, 400] {
        let (file, end) = game(skipped, |_| ());
        let recording = Recording::read(&file).unwrap();
        let verdict = recording.verify();
        assert_eq!(
            (verdict.ticks, verdict.checksum, verdict.first_bad_tick),
            (630, checksum(&end), None)
        );
        let text = Script::of(&recording).to_string();
        assert!(text.contains(" absent") && text.contains("state ") == (skipped > 0));
        let script = Script::parse("script", &text).unwrap();
        let mut world = script.start(&recording.pack, None).unwrap();
        script.run(&mut world, &recording.pack.campaign, |_, _| ());
        assert_eq!(world, end);
    }
}

#[test]
fn a_file_that_is_cut_off_plays_up_to_its_last_whole_second() {
    let (file, _) = game(0, |_| ());
    let mut lengths = Vec::new();
    for cut in (1..1500).step_by(97) {
        let recording = Recording::read(&file[..file.len() - cut]).unwrap();
        assert_eq!((recording.ending, recording.verify().first_bad_tick), (Ending::CutOff, None));
        lengths.push(recording.verify().ticks);
    }
    assert!(lengths.is_sorted_by(|a, b| a >= b) && lengths[0] == 630 && lengths[15] < 600);
    assert!(matches!(Recording::read(&file[..5000]), Err(ReadError::CutOff)));
}

#[test]
fn no_flipped_bit_goes_unnoticed() {
    let (file, mut chance) = (game(0, |_| ()).0, fastrand::Rng::with_seed(1));
    let (opening, reels) = (0..60, (file.len() - 1500..file.len()).step_by(41));
    for at in opening.chain(reels) {
        let mut damaged = file.clone();
        damaged[at] ^= 1 << chance.u8(0..8);
        let verdict = Recording::read(&damaged).map(|it| it.verify());
        assert!(!verdict.is_ok_and(|it| it.first_bad_tick.is_none()), "byte {at}");
    }
}

#[test]
fn inputs_that_give_another_game_are_found_within_the_second() {
    let (file, _) = game(0, |reels| {
        let kept = reels[3].checksum;
        reels[3] = reels[4].clone();
        reels[3].checksum = kept;
    });
    assert_eq!(Recording::read(&file).unwrap().verify().first_bad_tick, Some(240));
}

#[test]
fn a_script_may_be_typed_in_any_case_with_comments_and_any_line_ends() {
    let clean = Script::parse("a", "seed 7\nhero 1\n30 right jump\n20\nhero 2\n5 left").unwrap();
    let typed = "# a run\r\n\r\n SEED\t7\r\n30  Right JUMP # leap\r20\r\nHero 2\r\n5 LEFT\r\n";
    assert_eq!(Script::parse("a", typed).unwrap(), clean);
    assert_eq!(clean.inputs().count(), 50);
}

#[test]
fn each_fault_in_a_script_is_named_with_its_line() {
    for (text, wanted) in [
        ("1\n3 rihgt", "a:2: \"rihgt\" is not a button; did you mean \"right\"?"),
        (
            "levle x",
            "a:1: \"levle\" is not a number of ticks or a keyword; did you mean \"level\"?",
        ),
        ("hero 9", "a:1: `hero` is \"9\", but must be 1 to 8"),
        ("seed 1\nseed 2", "a:2: `seed` is set twice"),
        ("99999999999999 left", "a:1: a hero's lines may last 5184000 ticks at most"),
        ("1 absent left", "a:1: a hero who is absent or silent holds no buttons"),
    ] {
        assert_eq!(Script::parse("a", text).unwrap_err().to_string(), wanted);
    }
}
