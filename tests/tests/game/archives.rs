//! The folder of automatic recordings: its budget, and the best times that it finds.

use std::path::Path;
use std::sync::Arc;

use rivetrun_pack::Pack;
use rivetrun_replay::script::Script;
use rivetrun_replay::{Archive, DEFAULT_BUDGET, Ending, Recording, folder, hold};
use rivetrun_sim::World;
use rivetrun_store::Store;
use rivetrun_tests::{Drill, Party, Plan};

fn two_levels() -> Arc<Pack> {
    let plan = Plan::of(&Plan::flat("r.S..D"), &[('D', "door to=b"), ('r', "door to=a")]);
    Arc::new(plan.level("b", &Plan::flat(".S...D"), &[]).file("pack.toml", "id = 'Mine'").pack())
}

/// Records a script from `start`, and waits for the archive to finish.
fn record(home: &Path, budget: u64, start: Option<World>, lines: &str) {
    let (pack, script) =
        (two_levels(), Script::parse("script", &lines.replace(',', "\n")).unwrap());
    let mut world = start.unwrap_or_else(|| script.start(&pack, None).unwrap());
    let archive = Archive::new(home, pack.clone(), budget).unwrap();
    let mut tape = archive.tape(&world);
    script.wind(&mut world, &pack.campaign, |_| ()).iter().for_each(|reel| tape.add(reel));
}

fn best(home: &Path) -> Vec<(String, String, u32, u32)> {
    let mut runs = Store::open(home).unwrap().best_times().unwrap();
    assert!(
        runs.iter().all(|run| run.pack == "mine" && folder(home).join(&run.recording).exists())
    );
    runs.sort_by_key(|run| run.level.clone());
    runs.into_iter().map(|run| (run.level, run.exit, run.ticks, run.first_tick)).collect()
}

#[test]
fn each_level_keeps_its_quickest_run_and_a_door_back_to_itself_is_no_finish() {
    let home = tempfile::tempdir().unwrap();
    record(home.path(), DEFAULT_BUDGET, None, "50, 200 right");
    assert_eq!(
        best(home.path()),
        [("a".into(), "b".into(), 74, 0), ("b".into(), String::new(), 35, 74)]
    );
    record(home.path(), DEFAULT_BUDGET, None, "14 left, 24 right, 50, 200 right");
    assert_eq!(
        best(home.path()),
        [("a".into(), "b".into(), 38, 0), ("b".into(), String::new(), 35, 74)]
    );
}

#[test]
fn a_level_that_was_joined_or_taken_over_in_the_middle_sets_no_time() {
    let home = tempfile::tempdir().unwrap();
    let middle = Drill::in_pack(&two_levels()).play("10 right").world;
    record(home.path(), DEFAULT_BUDGET, Some(middle), "1, 200 right");
    assert_eq!(best(home.path()).iter().map(|run| &run.0).collect::<Vec<_>>(), ["b"]);
}

#[test]
fn the_oldest_recordings_go_first_and_open_kept_best_and_renamed_ones_never_do() {
    let home = tempfile::tempdir().unwrap();
    let (home, replays) = (home.path(), folder(home.path()));
    record(home, DEFAULT_BUDGET, None, "200 right");
    let best = Store::open(home).unwrap().best_times().unwrap().remove(0).recording;
    let old = |day: u32| format!("2020-01-0{day}-120000-a.rvr");
    for name in (1..=6).map(old).chain(["mine.rvr".into()]) {
        std::fs::write(replays.join(name), vec![0; 1 << 20]).unwrap();
    }
    let _open = hold(&replays.join(old(1))).unwrap();
    Store::open(home).unwrap().set_kept(&old(2), true).unwrap();
    let left = || [1, 2, 3, 4, 5, 6].map(|day| replays.join(old(day)).exists());

    record(home, 4 << 20, None, "1 jump");
    assert_eq!(left(), [true, true, false, false, true, true]);
    record(home, 0, None, "1 jump");
    assert_eq!(left(), [true, true, false, false, false, false]);
    assert!(replays.join(best).exists() && replays.join("mine.rvr").exists());
}

#[test]
fn a_game_of_more_than_six_hours_goes_on_in_a_new_file() {
    let home = tempfile::tempdir().unwrap();
    record(home.path(), DEFAULT_BUDGET, None, "1 jump, 1296100");
    let mut recordings: Vec<Recording> = Party::recordings(home.path());
    recordings.sort_by_key(Recording::length);
    let facts = |it: &Recording| (it.length(), it.ending, it.verify().unwrap().first_bad_tick);
    assert_eq!(
        recordings.iter().map(facts).collect::<Vec<_>>(),
        [(101, Ending::Complete, None), (1_296_000, Ending::Complete, None)]
    );
}
