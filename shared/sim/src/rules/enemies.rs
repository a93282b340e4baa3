//! The figures of enemies and bosses.

use super::{Odds, Weapon};
use crate::{Name, Point, Sub};

/// A kind of enemy, with a map's overrides applied.
#[derive(Clone, Debug)]
pub struct EnemyKind {
    /// The sprite that shows it.
    pub sprite: Name,
    /// Its hit box.
    pub size: Point,
    /// How far above its feet shots leave.
    pub muzzle: Sub,
    /// Its health, against one hero.
    pub health: i32,
    /// The health that its shots take.
    pub power: i32,
    /// The health that its touch takes.
    pub contact: i32,
    /// Whether landing on it kills it.
    pub stompable: bool,
    /// Whether it stays in the air, even with a gait that does not fly.
    pub flies: bool,
    /// How it moves.
    pub gait: Gait,
    /// How fast it moves.
    pub speed: Sub,
    /// The direction of its shots in degrees, if that is not straight ahead.
    pub angle: Option<i32>,
    /// How fast its shots fly.
    pub shot_speed: Sub,
    /// What makes it attack.
    pub mind: Mind,
}

/// A way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Stays.
    Still,
    /// Stays, and turns round.
    Switch {
        /// Ticks between turns.
        every: u32,
    },
    /// Walks, and turns at walls, ledges and its borders.
    Walk,
    /// Flies, and reverses at walls and borders.
    Bounce {
        /// The direction in which it sets out.
        along: Point,
    },
    /// Flies, and turns at right angles at walls and by chance.
    Wander {
        /// The direction in which it sets out.
        along: Point,
        /// How likely it is to turn in a tick.
        turning: Odds,
    },
    /// Flies round walls to the nearest hero.
    Chase,
    /// A boss's: goes straight to where its target was, and stops there.
    Rush,
    /// A boss's: jumps on to where its target was.
    Leap {
        /// Its upward speed at take-off.
        up: Sub,
    },
    /// A boss's: goes straight to a place, and stops there.
    Go {
        /// How far that is from where it woke.
        to: Point,
    },
}

/// A pattern of shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// No shot.
    None,
    /// One shot.
    Single,
    /// Three shots in a fan.
    ThreeWay {
        /// Degrees between them.
        spread: i32,
    },
    /// Shots all round.
    Ring {
        /// How many.
        count: i32,
    },
    /// One shot at where the target was when the wind-up began.
    Aimed,
}

/// What makes an enemy attack.
#[derive(Clone, Debug)]
pub enum Mind {
    /// It attacks heroes that it sees.
    Watcher(Watcher),
    /// It follows a timetable.
    Boss(Boss),
}

/// An enemy that attacks on sight.
#[derive(Clone, Debug)]
pub struct Watcher {
    /// What it fires.
    pub attack: Attack,
    /// How far ahead it sees, and how far above and below itself.
    pub sight: Point,
    /// The least time from one attack to the next.
    pub reload: u32,
}

/// An enemy that follows a looping timetable.
#[derive(Clone, Debug)]
pub struct Boss {
    /// The name over its health bar.
    pub title: Name,
    /// The song that plays while it is awake.
    pub music: Name,
    /// The timetable: never empty, and in rising order.
    pub spells: Vec<Spell>,
    /// The one that it changes to at half health, unless that is empty.
    pub rage: Vec<Spell>,
    /// The weapon that hurts it most.
    pub weakness: Option<Weapon>,
    /// The weapon that the team wins from it.
    pub reward: Option<Weapon>,
    /// The percentage of its health that each further hero adds.
    pub health_per_hero: i32,
    /// How long a hero who hit it cannot hurt it again.
    pub safety: u32,
}

/// A stretch of a boss's timetable.
#[derive(Clone, Copy, Debug)]
pub struct Spell {
    /// When it ends, from the start of the loop.
    pub until: u32,
    /// What the boss fires during it.
    pub attack: Attack,
    /// The direction of its shots in degrees, if that is not straight ahead.
    pub angle: Option<i32>,
    /// How fast they fly.
    pub shot_speed: Sub,
    /// Ticks between those attacks.
    pub beat: u32,
    /// How it moves meanwhile.
    pub gait: Gait,
    /// How fast.
    pub speed: Sub,
}
