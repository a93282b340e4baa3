//! The figures of the duel.

use super::Odds;
use crate::Name;

/// What every fighter has.
#[derive(Clone, Copy, Debug)]
pub struct Knack {
    /// Its full health, which for a foe is against one hero.
    pub health: i32,
    /// How much of a [full gauge](crate::duel::FULL_GAUGE) it gains in a tick.
    pub speed: u32,
    /// How likely its hits are to be critical.
    pub critical: Odds,
    /// How likely it is to dodge one.
    pub dodge: Odds,
}

/// How heroes fight duels.
#[derive(Clone, Debug)]
pub struct Duelling {
    /// A hero's figures.
    pub hero: Knack,
    /// How many times as hard a critical hit is.
    pub critical_factor: i32,
    /// The health that a strike takes from one foe.
    pub strike: i32,
    /// The health that a sweep takes from each.
    pub sweep: i32,
    /// The percentage of each hit that a guard keeps off.
    pub guard: i32,
    /// The health that healing gives.
    pub heal: i32,
    /// The health that a gamble takes from a foe, if it comes off.
    pub gamble: i32,
    /// How likely it is to.
    pub gamble_odds: Odds,
    /// The health that it takes from the gambler otherwise.
    pub backfire: i32,
    /// How likely fleeing is to work.
    pub flee: Odds,
    /// How long a player may take before the hero guards.
    pub patience: u32,
    /// How long an action is shown.
    pub pause: u32,
}

/// A kind of foe.
#[derive(Clone, Debug)]
pub struct Foe {
    /// What players see it called.
    pub title: Name,
    /// The sprite that shows it.
    pub sprite: Name,
    /// Its figures.
    pub knack: Knack,
    /// The percentage of its health that each further hero adds.
    pub health_per_hero: i32,
    /// Its main attack, its second, and then at least one desperate move.
    pub moves: Vec<FoeMove>,
    /// How likely the main attack is, rather than the second.
    pub main_odds: Odds,
    /// The percentage of its health at or below which it is desperate.
    pub desperate_at: i32,
}

/// Something that a foe does with its turn.
#[derive(Clone, Debug)]
pub struct FoeMove {
    /// What players see it called.
    pub name: Name,
    /// The health that it takes from a hero.
    pub power: i32,
    /// Whether it hits every hero.
    pub hits_all: bool,
    /// The health that it gives the foe.
    pub mends: i32,
}
