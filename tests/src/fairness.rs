//! Ways to play that show a level to be fair, and not trivial.

use std::collections::VecDeque;
use std::sync::Arc;

use rivetrun_bot::{Atlas, Bot};
use rivetrun_sim::{
    Buttons, Campaign, Input, Inputs, LevelId, Phase, Seat, TICKS_PER_SECOND, World, step,
};

/// A quarter of a second: a person's reaction.
const LATENESS: usize = 15;
const LONGEST: u32 = 6 * 60 * TICKS_PER_SECOND;

/// How one hero's try at a level went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bout {
    /// Whether it beat the boss, or else finished the level.
    pub won: bool,
    /// How often it was hit or died.
    pub hurts: u32,
    /// How long it took.
    pub ticks: u32,
}

/// Lets `hands` play until the level is won, lost or left.
fn bout(campaign: &Campaign, level: LevelId, mut hands: impl FnMut(&World) -> Buttons) -> Bout {
    let (mut world, mut bout) = (World::new(campaign, level, 0), Bout::default());
    let state = |world: &World| world.heroes.first().map(|it| (it.lives, it.health));
    while !bout.won && bout.ticks < LONGEST && world.level_since == world.began {
        let (mut inputs, before) = (Inputs::default(), state(&world));
        inputs[0] = Input::playing(hands(&world));
        step(&mut world, campaign, &inputs);
        let here = campaign.level(world.level);
        bout.ticks += 1;
        bout.hurts += u32::from(state(&world) < before);
        bout.won = world.finished.has(level.0.into())
            || world.enemies.iter().any(|it| it.boss(here).is_some() && !it.is_alive());
        if matches!(world.phase, Phase::GameOver { .. }) {
            break;
        }
    }
    bout
}

/// A bot that knows where its own hero is, but sees all else late. It knows no timetable: it takes
/// enemies and shots to have gone on as they were going.
pub fn play_late(campaign: &Campaign, atlas: &Arc<Atlas>, level: LevelId, seed: u64) -> Bout {
    let (mut bot, mut seen) = (Bot::new(atlas.clone(), seed), VecDeque::<World>::new());
    bout(campaign, level, |world| {
        seen.push_back(world.clone());
        seen.drain(..seen.len().saturating_sub(LATENESS + 1));
        let World { enemies, shots, .. } = seen[0].clone();
        bot.buttons(&World { enemies, shots, ..world.clone() }, Seat(0))
    })
}

/// Walks right for `approach` ticks, then stands and fires every `beat` ticks.
pub fn stand_and_fire(campaign: &Campaign, level: LevelId, approach: u32, beat: u32) -> Bout {
    bout(campaign, level, |world| match world.tick.0 {
        tick if tick < approach => Buttons::RIGHT,
        tick if tick % beat < beat - 2 => Buttons::FIRE,
        _ => Buttons::empty(),
    })
}

/// Holds right, and jumps every `beat` ticks.
pub fn hold_right_and_jump(campaign: &Campaign, level: LevelId, beat: u32) -> Bout {
    bout(campaign, level, |world| match world.tick.0 % beat < beat - 2 {
        true => Buttons::RIGHT | Buttons::JUMP,
        false => Buttons::RIGHT,
    })
}

/// Every mindless way to play that is tried on a level, each with its name.
pub fn mindless(campaign: &Campaign, level: LevelId) -> Vec<(String, Bout)> {
    let stands = [(0, 6), (0, 13), (0, 80), (60, 13), (60, 80)].map(|(approach, beat)| {
        let name = format!("walk {approach} ticks, stand, fire every {beat}");
        (name, stand_and_fire(campaign, level, approach, beat))
    });
    let runs = [12, 30, 45, 60].map(|beat| {
        (format!("hold right, jump every {beat}"), hold_right_and_jump(campaign, level, beat))
    });
    stands.into_iter().chain(runs).collect()
}
