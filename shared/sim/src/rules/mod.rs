//! The figures that a pack sets. Speeds are per tick and times are in ticks.

mod difficulty;
mod duel;
mod enemies;
mod gun;

pub(crate) use difficulty::percent;
pub use difficulty::{Difficulty, Handicap};
pub use duel::{Duelling, Foe, FoeMove, Knack};
pub use enemies::{Attack, Boss, EnemyKind, Gait, Mind, Spell, Watcher};
pub use gun::{Ammo, Arsenal, Gun, Weapon};

pub use crate::chance::Odds;
use crate::{Point, Sub};

/// The most health, or damage, that anything can have.
pub const MOST_HEALTH: i32 = 1_000_000;

/// The figures that hold in every level of a pack.
#[derive(Clone, Debug)]
pub struct Rules {
    /// How heroes move.
    pub movement: Movement,
    /// How heroes shoot.
    pub gun: Gun,
    /// How heroes get hurt and recover.
    pub life: Life,
    /// How heroes fight duels.
    pub duel: Duelling,
    /// What each [`Difficulty`] changes.
    pub handicaps: [Handicap; 3],
}

/// How heroes move. Enemies fall by the same gravity.
#[derive(Clone, Debug)]
pub struct Movement {
    /// The hit box when upright.
    pub size: Point,
    /// Its height after a mushroom.
    pub big_height: Sub,
    /// Its height when crouching or dashing.
    pub low_height: Sub,
    /// Walking speed.
    pub walk: Sub,
    /// Speed gained or lost in a tick.
    pub acceleration: Sub,
    /// Dashing speed, which a dash jump keeps.
    pub dash: Sub,
    /// How long a tapped dash lasts.
    pub shortest_dash: u32,
    /// How long a held dash lasts.
    pub longest_dash: u32,
    /// Upward speed at take-off.
    pub jump: Sub,
    /// The upward speed that is left when the button comes up.
    pub jump_cut: Sub,
    /// Downward speed gained in a tick.
    pub gravity: Sub,
    /// Gravity is halved below this vertical speed while jump is held.
    pub apex: Sub,
    /// The fastest fall.
    pub fall: Sub,
    /// Speed on ladders.
    pub climb: Sub,
    /// Jumps that can be made in the air.
    pub air_jumps: u8,
    /// How long after leaving a ledge a jump still works.
    pub ledge_grace: u32,
    /// How long before landing a jump may be pressed.
    pub landing_grace: u32,
    /// How much of a corner a rising head slides past.
    pub corner_slip: Sub,
    /// Upward speed after a stomp.
    pub stomp_bounce: Sub,
    /// Speed away from a hit, and upwards.
    pub knock_back: Point,
    /// How long a hit takes the controls away.
    pub stun: u32,
}

/// How heroes get hurt and recover.
#[derive(Clone, Debug)]
pub struct Life {
    /// Full health.
    pub health: i32,
    /// Lives at the start and after a game over.
    pub lives: u8,
    /// How long a hero cannot be hit after a hit or an arrival.
    pub safety: u32,
    /// The health that a heart gives back.
    pub heart: i32,
    /// The health at most that a tank adds.
    pub tank: i32,
    /// How many coins make a life.
    pub coins_per_life: u16,
}
