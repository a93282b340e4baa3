//! Belts, draughts and hazards. What they do depends on the level's clock alone.

use crate::{Name, Point, Rect, Sub};

/// On for a while and then off, for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rhythm {
    /// How long it is on; at least a tick.
    pub on: u32,
    /// How long it is off.
    pub off: u32,
    /// When it first comes on.
    pub phase: u32,
}

impl Rhythm {
    /// Never off.
    pub const STEADY: Rhythm = Rhythm { on: 1, off: 0, phase: 0 };

    /// How long ago it last came on, `age` ticks into the level.
    pub fn since_on(self, age: u32) -> u32 {
        let round = self.on + self.off;
        (age % round + round - self.phase % round) % round
    }

    /// Whether it is on.
    #[inline]
    pub fn is_on(self, age: u32) -> bool {
        self.off == 0 || self.since_on(age) < self.on
    }

    /// Whether it goes on or off within `ticks`.
    pub fn changes_within(self, age: u32, ticks: u32) -> bool {
        let next = if self.is_on(age) { self.on } else { self.on + self.off };
        self.off > 0 && next - self.since_on(age) <= ticks
    }
}

/// Solid ground that carries the heroes who stand on it.
#[derive(Clone, Copy, Debug)]
pub struct Belt {
    /// Where it is.
    pub area: Rect,
    /// How fast it carries them to the right.
    pub speed: Sub,
}

/// Moving air.
#[derive(Clone, Copy, Debug)]
pub struct Draught {
    /// Where it blows.
    pub area: Rect,
    /// How fast it carries heroes to the right, and up.
    pub blow: Point,
}

/// Something that hurts the heroes in it while it is on.
#[derive(Clone, Debug)]
pub struct Hazard {
    /// Where it is.
    pub area: Rect,
    /// The health that it takes.
    pub power: i32,
    /// When it is on.
    pub rhythm: Rhythm,
    /// The sprite that it is drawn from.
    pub sprite: Name,
}
