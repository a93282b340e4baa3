//! The same inputs give the same bits: after any rollback, and in any build.

use std::cell::Cell;
use std::sync::Arc;

use rivetrun_bot::{Atlas, Bot};
use rivetrun_codec::{Flat, checksum};
use rivetrun_pack::Pack;
use rivetrun_sim::{Campaign, Input, Inputs, RULES_VERSION, Seat, Sub, Tick, World, step};
use rivetrun_tests::{Mashing, sync_test};

/// The inputs with which some bots play a pack to its end.
fn playthrough(pack: &Pack, heroes: u64) -> Vec<Inputs> {
    let atlas = Arc::new(Atlas::new(pack.campaign.clone()));
    let mut bots: Vec<Bot> = (0..heroes).map(|seed| Bot::new(atlas.clone(), seed)).collect();
    let (mut world, mut all) = (World::new(&pack.campaign, pack.first, 0), Vec::new());
    while !world.phase.is_won() {
        assert!(all.len() < 60 * 60 * 20, "the bots are stuck: {:?}", world.heroes);
        let mut inputs = Inputs::default();
        for (seat, bot) in Seat::all().zip(&mut bots) {
            inputs[seat.index()] = Input::playing(bot.buttons(&world, seat));
        }
        step(&mut world, &pack.campaign, &inputs);
        all.push(inputs);
    }
    all
}

#[test]
fn rolling_back_on_every_tick_of_a_whole_game_changes_nothing() {
    let pack = Pack::open(None).unwrap();
    let start = World::new(&pack.campaign, pack.first, 0);
    let step = |world: &mut World, inputs: &Inputs| step(world, &pack.campaign, inputs);
    assert_eq!(sync_test(start, playthrough(&pack, 4), step), Ok(()));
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
    assert_eq!(sync_test(start, playthrough(&pack, 1), planted), Err(Tick(100)));
}

/// A sum of every tick of seeded button mashing in every level.
fn golden(campaign: &Campaign) -> u64 {
    let mut sums = Vec::new();
    for level in (0..campaign.levels.len() as u16).map(rivetrun_sim::LevelId) {
        let mut world = World::new(campaign, level, 7);
        for inputs in Mashing::new(level.0.into()).take(3600) {
            step(&mut world, campaign, &inputs);
            sums.push(checksum(&world));
        }
    }
    Flat::of(&sums).checksum()
}

/// `scripts/test` runs this in a debug and in a release build.
#[test]
fn golden_checksums_hold_for_this_version_of_the_rules() {
    let found = (RULES_VERSION, golden(&rivetrun_tests::gauntlet().campaign));
    let advice = "the rules have changed: raise RULES_VERSION, and put the new sum here";
    assert_eq!(found, (1, 12148502260365821981), "{advice}");
}
