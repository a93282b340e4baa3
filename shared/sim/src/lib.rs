//! Every rule of the game, as one deterministic function: [`step`].
//!
//! The server, prediction, replays and bots all call it. It uses no floats, clocks or hash order,
//! so the same inputs give the same bits on every machine.

#![deny(clippy::float_arithmetic)]

mod angle;
mod block;
mod boxes;
mod carry;
mod chance;
mod door;
pub mod duel;
pub mod enemy;
mod fit;
mod gate;
pub mod hero;
mod input;
pub mod level;
mod marks;
mod pickup;
mod progress;
mod results;
pub mod rules;
pub mod scene;
mod shot;
mod team;
mod units;
mod world;

pub use input::{Buttons, Input, Inputs, Latch, Presence};
pub use marks::Marks;
pub use progress::Progress;
pub use results::{CREDITS_TICKS, SHORTEST_RESULTS, Tally};
pub use shot::{Owner, Shot, ShotFate, ShotId};
pub use units::{Facing, Glide, Point, Rect, SEATS, Seat, Sub, TICKS_PER_SECOND, Tick};
use world::Now;
pub use world::{Campaign, LevelId, Phase, World};

/// Changes whenever the same inputs would give a different world. The golden test enforces it.
pub const RULES_VERSION: u32 = 1;

/// A short name from a pack, such as a level's or a sprite's.
pub type Name = smol_str::SmolStr;

/// Advances the world by one tick.
pub fn step(world: &mut World, campaign: &Campaign, inputs: &Inputs) {
    world.tick += 1;
    // What is broken or opened during a tick still stands until its end.
    let cleared = world.cleared.clone();
    let now = &Now::of(world, campaign, &cleared);
    team::seat(world, now, inputs);
    match world.phase {
        Phase::Playing | Phase::Leaving { .. } => {
            hero::act(world, now, inputs);
            enemy::wake_and_sleep(world, now);
            enemy::act(world, now);
            shot::fly(world, now);
            enemy::touch_heroes(world, now);
            pickup::collect(world, now);
            gate::touch_switches(world, now);
            team::regroup(world, now);
            door::watch(world, now, inputs);
            door::turn_dials(world, now, inputs);
            duel::challenge(world, now);
            gate::shut(world, now);
        }
        Phase::Duelling => duel::fight(world, now, inputs),
        Phase::Results { since, .. } => results::wait(world, since, inputs),
        Phase::GameOver { .. } | Phase::Won { .. } => {}
    }
    team::remember(world, inputs);
    world.end_tick(campaign);
}
