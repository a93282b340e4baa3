//! The inputs that a game applied, a second at a time.

use rivetrun_codec::Malformed;
use rivetrun_sim::{Inputs, TICKS_PER_SECOND, Tick, World};
use serde::{Deserialize, Serialize};

use crate::Presses;

/// Up to a second of applied inputs, and the checksum of the world that they led to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Reel {
    presses: Presses,
    /// The world's checksum after the last tick.
    pub checksum: u64,
}

impl From<Reel> for Vec<u8> {
    fn from(reel: Reel) -> Vec<u8> {
        reel.to_bytes()
    }
}

impl TryFrom<Vec<u8>> for Reel {
    type Error = Malformed;
    fn try_from(bytes: Vec<u8>) -> Result<Reel, Malformed> {
        Reel::from_bytes(&bytes)
    }
}

impl Reel {
    /// How many ticks it covers.
    pub fn ticks(&self) -> u32 {
        self.presses.ticks()
    }

    /// Each tick's inputs, given those of the tick before the reel.
    pub fn inputs(&self, held: Inputs) -> impl Iterator<Item = Inputs> {
        self.presses.inputs(held)
    }

    pub(crate) fn has_a_press(&self) -> bool {
        self.presses.has_any()
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.checksum.to_le_bytes().to_vec();
        self.presses.encode(&mut bytes);
        bytes
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Reel, Malformed> {
        let (checksum, presses) = bytes.split_first_chunk().ok_or(Malformed::CutOff)?;
        Ok(Reel { presses: Presses::decode(presses)?, checksum: u64::from_le_bytes(*checksum) })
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
        self.reel.presses.push(&self.last, inputs);
        (self.last, self.tick) = (*inputs, world.tick);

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
        (reel.ticks() > 0).then(|| Reel { checksum: rivetrun_codec::checksum(world), ..reel })
    }
}
