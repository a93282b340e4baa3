//! The inputs that a game applied, a second at a time.

use rivetrun_sim::{Input, Inputs, Seat, TICKS_PER_SECOND, Tick, World};
use serde::{Deserialize, Serialize};

/// Up to a second of applied inputs, and the checksum of the world that they led to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reel {
    ticks: u8,
    changes: Vec<Change>,
    /// The world's checksum after the last tick.
    pub checksum: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Change {
    /// Ticks into the reel.
    at: u8,
    seat: Seat,
    input: Input,
}

impl Reel {
    /// How many ticks it covers.
    pub fn ticks(&self) -> u32 {
        self.ticks.into()
    }

    /// Each tick's inputs, given those of the tick before the reel.
    pub fn inputs(&self, mut inputs: Inputs) -> impl Iterator<Item = Inputs> {
        let mut changes = self.changes.iter().peekable();
        (0..self.ticks).map(move |tick| {
            while let Some(change) = changes.next_if(|change| change.at <= tick) {
                if let Some(input) = inputs.get_mut(change.seat.index()) {
                    *input = change.input;
                }
            }
            inputs
        })
    }

    pub(crate) fn has_a_press(&self) -> bool {
        self.changes.iter().any(|change| !change.input.buttons.is_empty())
    }
}

/// Winds a game's inputs on to reels.
#[derive(Debug)]
pub struct Spool {
    reel: Reel,
    last: Inputs,
    tick: Tick,
}

impl Spool {
    /// Begins after the last tick of `world`.
    pub fn after(world: &World) -> Spool {
        Spool { reel: Reel::default(), last: world.last_inputs(), tick: world.tick }
    }

    /// Adds the tick in which `inputs` led to `world`. Returns the reel if that fills or ends it.
    pub fn wind(&mut self, inputs: &Inputs, world: &World) -> Option<Reel> {
        for (seat, &input) in Seat::all().zip(inputs) {
            if input != self.last[seat.index()] {
                self.reel.changes.push(Change { at: self.reel.ticks, seat, input });
            }
        }
        (self.last, self.tick) = (*inputs, world.tick);
        self.reel.ticks += 1;
        let full = world.tick.0.is_multiple_of(TICKS_PER_SECOND);
        if full || world.phase.is_won() { self.cut(world) } else { None }
    }

    /// Whether `world` is the one that its last tick led to.
    pub fn ends_at(&self, world: &World) -> bool {
        self.tick == world.tick
    }

    /// Ends the reel early, at `world`. Returns it unless it is empty.
    pub fn cut(&mut self, world: &World) -> Option<Reel> {
        let reel = std::mem::take(&mut self.reel);
        (reel.ticks > 0).then(|| Reel { checksum: rivetrun_codec::checksum(world), ..reel })
    }
}
