//! The figures that a pack sets. Speeds are per tick and times are in ticks.

use crate::{Name, Point, Sub};

/// The figures that hold in every level of a pack.
#[derive(Clone, Debug)]
pub struct Rules {
    /// How heroes move.
    pub movement: Movement,
    /// How heroes shoot.
    pub gun: Gun,
    /// How heroes get hurt and recover.
    pub life: Life,
}

/// How heroes move. Enemies fall by the same gravity.
#[derive(Clone, Debug)]
pub struct Movement {
    /// The hit box when upright.
    pub size: Point,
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

/// How heroes shoot.
#[derive(Clone, Debug)]
pub struct Gun {
    /// The plain shot, then each stronger charge.
    pub charges: [Charge; 3],
    /// How fast shots fly.
    pub speed: Sub,
    /// How far they fly.
    pub range: Sub,
    /// How many of a hero's plain shots may be in the air.
    pub at_once: usize,
}

/// One strength of shot.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    /// How long fire must be held.
    pub after: u32,
    /// The health that it takes.
    pub power: i32,
    /// Half the side of its hit box.
    pub radius: Sub,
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
    /// How many coins make a life.
    pub coins_per_life: u16,
}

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
    /// Walks between its borders, turning at walls too.
    Patrol,
    /// Walks, and turns at walls and ledges.
    Walk,
    /// Flies, and reverses at walls and borders.
    Bounce {
        /// The direction in which it sets out.
        along: Point,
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
    /// The timetable: never empty, and in rising order.
    pub spells: Vec<Spell>,
    /// Ticks between the attacks of a spell.
    pub beat: u32,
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
}
