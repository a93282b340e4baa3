//! A level as the rules see it: the parts of a map that never change.

mod placed;
mod terrain;

pub use placed::{Located, Placed};
pub use terrain::{Ground, Terrain};

use crate::rules::EnemyKind;
use crate::{Facing, LevelId, Name, Point, Rect, Sub, Tick};

/// One map.
#[derive(Clone, Debug)]
pub struct Level {
    /// The map's file name without its extension.
    pub name: Name,
    /// What can be stood on, climbed and fallen into.
    pub terrain: Terrain,
    /// Where heroes can enter; never empty. The first is the default.
    pub starts: Vec<Point>,
    /// Where the dead return.
    pub checkpoints: Placed<Rect>,
    /// The ways out.
    pub doors: Placed<Door>,
    /// What can be collected.
    pub pickups: Placed<Pickup>,
    /// Moving platforms.
    pub movers: Placed<Mover>,
    /// Where enemies and bosses wake.
    pub spawns: Placed<Spawn>,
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
}

/// Something that each hero can collect once.
#[derive(Clone, Debug)]
pub struct Pickup {
    /// Where it is.
    pub area: Rect,
    /// What it gives.
    pub prize: Prize,
}

/// What a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Prize {
    /// A step towards a life.
    Coin,
    /// Health.
    Heart,
    /// A life.
    Life,
}

/// A platform that goes out and back for ever. Its position is a function of the tick.
#[derive(Clone, Debug)]
pub struct Mover {
    /// Its id in the map.
    pub id: u32,
    /// Where it begins.
    pub area: Rect,
    /// The way to its far end.
    pub travel: Point,
    /// Ticks from one end to the other; at least one.
    pub leg: u32,
}

impl Mover {
    /// Where it is `age` ticks into the level.
    pub fn at(&self, age: u32) -> Rect {
        let phase = age % (2 * self.leg);
        let out = phase.min(2 * self.leg - phase);
        self.area.moved(self.travel.scaled(out.into(), self.leg.into()))
    }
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
    /// The tick.
    pub tick: Tick,
    /// Ticks since the level began, which place the movers.
    pub age: u32,
}

impl Place<'_> {
    /// The same level one tick on.
    pub fn next(self) -> Self {
        Place { tick: self.tick + 1, age: self.age + 1, ..self }
    }
}

impl Located for Rect {
    fn bounds(&self) -> Rect {
        *self
    }
}

impl Located for Door {
    fn bounds(&self) -> Rect {
        self.area
    }
}

impl Located for Pickup {
    fn bounds(&self) -> Rect {
        self.area
    }
}

impl Located for Mover {
    fn bounds(&self) -> Rect {
        self.area.union(self.area.moved(self.travel))
    }
}

impl Located for Spawn {
    fn bounds(&self) -> Rect {
        Rect::dot(self.at)
    }
}
