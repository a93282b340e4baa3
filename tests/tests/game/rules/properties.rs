//! What must hold whatever up to eight players press, and whenever they come and go.
//!
//! Debug builds panic on overflow, so every test here checks for that too.

use rivetrun_sim::hero::Fate;
use rivetrun_sim::scene::{Outline, Scene};
use rivetrun_sim::{Buttons, Campaign, Input, Inputs, LevelId, Phase, Presence, Tick, World, step};
use rivetrun_tests::{Mashing, gauntlet, sync_test, workshop};

/// Shows `check` every tick of some seeded games in each level.
fn mash(campaign: &Campaign, seeds: u64, ticks: usize, mut check: impl FnMut(&World)) {
    for (level, seed) in
        (0..campaign.levels.len() as u16).flat_map(|it| (0..seeds).map(move |seed| (it, seed)))
    {
        let seed = seed + u64::from(level) * 101;
        let mut world = World::new(campaign, LevelId(level), seed);
        for inputs in Mashing::new(seed).take(ticks) {
            step(&mut world, campaign, &inputs);
            check(&world);
        }
    }
}

#[test]
fn nobody_is_ever_inside_a_wall_and_every_world_can_be_sent_and_shown() {
    for (pack, seeds) in [(gauntlet(), 24), (workshop(), 2)] {
        let campaign = &pack.campaign;
        mash(campaign, seeds, 3000, |world| {
            let place = world.place(campaign);
            for hero in world.living() {
                assert!(
                    !place.land.blocks(hero.body.area(&campaign.rules.movement)),
                    "{}: {hero:?}",
                    place.level.name
                );
                assert!((1..=hero.max_health).contains(&hero.health) && hero.lives > 0);
            }
            assert!(world.fits(campaign), "{world:?}");
            if world.tick.0.is_multiple_of(16) {
                assert_eq!(Scene::of(world, campaign).heroes.len(), world.heroes.len());
                assert!(world.living().count() <= Outline::all(world, campaign).len());
            }
        });
    }
}

#[test]
fn no_enemy_moves_into_a_wall() {
    let campaign = gauntlet().campaign;
    mash(&campaign, 12, 3000, |world| {
        let place = world.place(&campaign);
        for enemy in world.enemies.iter().filter(|enemy| enemy.is_alive()) {
            let spawn = place.level.spawns.item(enemy.spawn);
            let began_clear =
                !rivetrun_sim::level::Place::new(place.level, rivetrun_sim::Marks::NONE)
                    .land
                    .blocks(rivetrun_sim::Rect::standing(spawn.at, spawn.kind.size));
            assert!(
                !began_clear || !place.land.blocks(enemy.area(place.level, world.tick)),
                "{enemy:?}"
            );
        }
    });
}

#[test]
fn rolling_back_on_every_tick_changes_nothing() {
    let campaign = gauntlet().campaign;
    for seed in 0..12 {
        let start = World::new(&campaign, LevelId(seed as u16 % 3), seed);
        assert_eq!(
            sync_test(start, Mashing::new(seed).take(2500), |world, it| step(world, &campaign, it)),
            Ok(())
        );
    }
}

/// From any moment, if those who are there only tap fire, one of them is soon in control again.
#[test]
fn no_state_traps_the_team() {
    let (campaign, mut phases) = (gauntlet().campaign, Vec::new());
    mash(&campaign, 16, 4000, |world| {
        if !world.tick.0.is_multiple_of(50)
            || world.heroes.iter().all(|it| it.input.presence != Presence::Playing)
        {
            return;
        }
        phases.push(std::mem::discriminant(&world.phase));
        let (mut world, deadline): (World, Tick) = (world.clone(), world.tick + 60 * 60 * 5);
        let is_free = |world: &World| {
            let present =
                || world.heroes.iter().filter(|hero| hero.input.presence == Presence::Playing);
            world.phase.is_in_play()
                && present().any(|it| it.is_alive())
                && present().all(|it| !matches!(it.fate, Fate::Warping { .. }))
        };
        while !is_free(&world) {
            assert!(world.tick < deadline, "{world:?}");
            let tap = if world.tick.0 % 2 == 0 { Buttons::FIRE } else { Buttons::empty() };
            let inputs: Inputs = world
                .last_inputs()
                .map(|it| if it.presence == Presence::Playing { Input::playing(tap) } else { it });
            step(&mut world, &campaign, &inputs);
        }
    });
    assert!(phases.contains(&std::mem::discriminant(&Phase::Duelling)));
    assert!(phases.contains(&std::mem::discriminant(&Phase::GameOver { since: Tick(0) })));
}
