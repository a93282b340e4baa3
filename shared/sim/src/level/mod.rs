//! A level as the rules see it: the parts of a map that never change.

mod airways;
mod land;
mod machines;
mod mover;
mod placed;
mod terrain;

pub use airways::Airways;
pub use land::Land;
pub use machines::{Belt, Draught, Hazard, Rhythm};
pub use mover::Mover;
pub use placed::{Located, Placed};
use serde::{Deserialize, Serialize};
pub use terrain::{Ground, Piece, Terrain};

use crate::rules::{Difficulty, EnemyKind, Foe, Weapon};
use crate::{Facing, LevelId, Marks, Name, Point, Rect, Sub, Tick};

/// One map.
#[derive(Clone, Debug)]
pub struct Level {
    /// The map's file name without its extension.
    pub name: Name,
    /// Where its top left corner is, as its map measures. Only an infinite map has one off zero.
    pub origin: Point,
    /// What can be stood on, climbed and fallen into.
    pub terrain: Terrain,
    /// The same, as chasers see it.
    pub airways: Airways,
    /// Where heroes can enter; never empty. The first is the default.
    pub starts: Vec<Point>,
    /// The start at which a saved game goes on. A first level that has one is a hub.
    pub home: Option<usize>,
    /// Whether results are shown when it is finished.
    pub has_results: bool,
    /// Where the dead return.
    pub checkpoints: Placed<Rect>,
    /// The ways out.
    pub doors: Placed<Door>,
    /// What can be collected.
    pub pickups: Placed<Pickup>,
    /// Moving platforms.
    pub movers: Placed<Mover>,
    /// Conveyor belts.
    pub belts: Placed<Belt>,
    /// Moving air.
    pub draughts: Placed<Draught>,
    /// What hurts to a rhythm.
    pub hazards: Placed<Hazard>,
    /// What sets the difficulty.
    pub dials: Placed<Dial>,
    /// Gates and barriers.
    pub gates: Placed<Gate>,
    /// What opens the gates.
    pub switches: Placed<Switch>,
    /// Where enemies and bosses wake.
    pub spawns: Placed<Spawn>,
    /// Where foes wait for a duel.
    pub challenges: Placed<Challenge>,
}

/// A way out of a level.
#[derive(Clone, Debug)]
pub struct Door {
    /// Where it is.
    pub area: Rect,
    /// The next level and the index of a start there; none ends the game.
    pub to: Option<(LevelId, usize)>,
    /// Whether it needs up as well as a touch.
    pub press: bool,
    /// Whether going through it finishes the level. A way back does not.
    pub finishes: bool,
    /// The levels that must be finished before it opens.
    pub needs: Vec<LevelId>,
    /// The words above it.
    pub sign: Name,
    /// The sprite that shows it.
    pub sprite: Name,
}

/// Sets the team's difficulty when a hero presses up beside it.
#[derive(Clone, Copy, Debug)]
pub struct Dial {
    /// Where it is.
    pub area: Rect,
    /// What it sets.
    pub difficulty: Difficulty,
}

/// Something that each hero can collect once.
#[derive(Clone, Debug)]
pub struct Pickup {
    /// Its id in the map.
    pub id: u32,
    /// Where it is.
    pub area: Rect,
    /// What it gives.
    pub prize: Prize,
}

/// What a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    /// A step towards a life.
    Coin,
    /// Health.
    Heart,
    /// A life.
    Life,
    /// Size, which takes one hit.
    Mushroom,
    /// More health at most.
    Tank,
    /// One more jump in the air.
    Boots,
    /// Nothing but the finding of it.
    Secret,
    /// A weapon, for the whole team.
    Weapon(Weapon),
}

impl Prize {
    /// Whether it is found once in a game, and does not come back when its level begins again.
    pub(crate) fn is_for_good(self) -> bool {
        self.is_saved() || self == Prize::Life
    }

    /// Whether it is part of a team's progress, which whoever joins later shares.
    pub(crate) fn is_saved(self) -> bool {
        matches!(self, Prize::Tank | Prize::Boots | Prize::Secret)
    }
}

/// A wall that can be opened.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    /// Where it is.
    pub area: Rect,
    /// Its [`Piece::id`].
    pub piece: u32,
    /// The weapon that opens it, which makes it a barrier. With none, it needs a switch.
    pub weapon: Option<Weapon>,
}

/// Opens gates when it is touched or shot.
#[derive(Clone, Debug)]
pub struct Switch {
    /// Where it is.
    pub area: Rect,
    /// What it opens.
    pub opens: Vec<Gate>,
    /// How long they stay open after it was last worked; none is for good.
    pub time: Option<u32>,
}

/// Foes who begin a duel when they are touched.
#[derive(Clone, Debug)]
pub struct Challenge {
    /// Where they stand. The winners go on from its feet.
    pub area: Rect,
    /// Who they are: one to four.
    pub foes: Vec<Foe>,
}

/// Where an enemy wakes, and what it is.
#[derive(Clone, Debug)]
pub struct Spawn {
    /// Its id in the map.
    pub id: u32,
    /// Its feet.
    pub at: Point,
    /// Which way it first looks.
    pub facing: Facing,
    /// The least and greatest x to which it moves.
    pub borders: (Sub, Sub),
    /// What it is.
    pub kind: EnemyKind,
}

/// A level at one tick: all that a moving body can meet.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// The level.
    pub level: &'a Level,
    /// Its terrain, as it stands.
    pub land: Land<'a>,
    /// The tick.
    pub tick: Tick,
    /// Ticks since the level began, which place the movers.
    pub age: u32,
}

impl<'a> Place<'a> {
    /// A level without its `cleared` pieces, at the start of a game.
    pub fn new(level: &'a Level, cleared: &'a Marks) -> Self {
        Place { level, land: Land { terrain: &level.terrain, cleared }, tick: Tick(0), age: 0 }
    }

    /// A hazard in `area` that is on.
    pub fn hazard_in(self, area: Rect) -> Option<&'a Hazard> {
        self.level.hazards.within(area).map(|it| it.1).find(|hazard| hazard.rhythm.is_on(self.age))
    }

    /// The same level one tick on.
    pub fn next(self) -> Self {
        Place { tick: self.tick + 1, age: self.age.wrapping_add(1), ..self }
    }
}

macro_rules! located_by_area {
    ($($type:ty),+) => {$(
        impl Located for $type {
            fn bounds(&self) -> Rect { self.area }
        }
    )+};
}
located_by_area!(Door, Pickup, Gate, Switch, Challenge, Belt, Draught, Hazard, Dial);

impl Located for Rect {
    fn bounds(&self) -> Rect {
        *self
    }
}

impl Located for Spawn {
    fn bounds(&self) -> Rect {
        Rect::dot(self.at)
    }
}
