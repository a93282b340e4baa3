//! The same inputs give the same bits: after any rollback, and in any build.

use std::cell::Cell;
use std::sync::Arc;

use rivetrun_codec::{Flat, checksum};
use rivetrun_pack::Pack;
use rivetrun_replay::Recording;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Inputs, RULES_VERSION, Sub, Tick, World, step};
use rivetrun_tests::{Mashing, gauntlet, played_by_bots, sync_test};

/// The inputs with which some bots play a pack to its end.
fn playthrough(heroes: u64) -> Vec<Inputs> {
    let file = played_by_bots(Arc::new(Pack::open(None).unwrap()), heroes, 60 * 60 * 5);
    Recording::read(file).unwrap().inputs_after(0).collect()
}

#[test]
fn rolling_back_on_every_tick_of_a_whole_game_changes_nothing() {
    let pack = Pack::open(None).unwrap();
    let start = World::new(&pack.campaign, pack.first, 0);
    let step = |world: &mut World, inputs: &Inputs| step(world, &pack.campaign, inputs);
    assert_eq!(sync_test(start, playthrough(4), step), Ok(()));
}

#[test]
fn the_sync_test_catches_state_that_is_kept_outside_the_world() {
    let pack = Pack::open(None).unwrap();
    let start = World::new(&pack.campaign, pack.first, 0);
    let calls = Cell::new(0);
    let planted = |world: &mut World, inputs: &Inputs| {
        step(world, &pack.campaign, inputs);
        // The smallest slip there is, the first time that one tick is run.
        if world.tick == Tick(100) && calls.replace(calls.get() + 1) == 0 {
            world.heroes[0].body.at.x += Sub::HAIR;
        }
    };
    assert_eq!(sync_test(start, playthrough(1), planted), Err(Tick(100)));
}

/// A sum of every tick of seeded button mashing in every level.
fn golden(sum: impl Fn(&World, &Pack) -> u64) -> u64 {
    let (pack, mut sums) = (gauntlet(), Vec::new());
    let campaign = &pack.campaign;
    for level in (0..campaign.levels.len() as u16).map(rivetrun_sim::LevelId) {
        let mut world = World::new(campaign, level, 7);
        for inputs in Mashing::new(level.0.into()).take(3600) {
            step(&mut world, campaign, &inputs);
            sums.push(sum(&world, &pack));
        }
    }
    Flat::of(&sums).checksum()
}

/// `scripts/test` runs this in a debug and in a release build.
#[test]
fn golden_checksums_hold_for_this_version_of_the_rules() {
    let found = (RULES_VERSION, golden(|world, _| checksum(world)));
    let advice = "the rules have changed: raise RULES_VERSION, and put the new sum here";
    assert_eq!(found, (1, 14600061139172418214), "{advice}");
}

#[test]
fn golden_scenes_hold_for_this_version_of_the_film() {
    let found = golden(|world, pack| checksum(&Scene::of(world, &pack.campaign)));
    let advice = "put the new sum here; if a scene's layout has changed, first raise FILM_VERSION \
                  and make films of the old version develop into the new scenes";
    assert_eq!(found, 1809389907321086485, "{advice}");
}
