//! What players are called and which colour each wears. No rule reads it.

use serde::{Deserialize, Serialize};

use crate::{SEATS, Seat};

/// Each seat's player, as they are shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// Their names.
    pub names: [String; SEATS],
    /// Which of the `hero` sprite's teams each wears.
    pub colours: [u8; SEATS],
}

impl Default for Roll {
    fn default() -> Roll {
        let names = std::array::from_fn(|seat| format!("P{}", seat + 1));
        Roll { names, colours: std::array::from_fn(|seat| seat as u8) }
    }
}

impl Roll {
    /// What the player in `seat` is called.
    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }
}
