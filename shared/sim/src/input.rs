//! All that a player can tell the simulation: whether they are there, and which buttons are down.

use serde::{Deserialize, Serialize};

use crate::SEATS;

/// The buttons that are down during a tick. A press is a button that was up the tick before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(u16);

bitflags::bitflags! {
    impl Buttons: u16 {
        /// Walk left.
        const LEFT = 1;
        /// Walk right.
        const RIGHT = 1 << 1;
        /// Jump; with down, drop through a platform.
        const JUMP = 1 << 2;
        /// Shoot, and charge while held.
        const FIRE = 1 << 3;
        /// Dash.
        const DASH = 1 << 4;
        /// Climb, or enter a door.
        const UP = 1 << 5;
        /// Crouch or climb down.
        const DOWN = 1 << 6;
        /// The weapon before.
        const PREV = 1 << 7;
        /// The next weapon.
        const NEXT = 1 << 8;
        /// Fly to a teammate.
        const WARP = 1 << 9;
        /// Put a marker where teammates should look.
        const POINT = 1 << 10;
        /// An assist: the shot charges by itself.
        const AUTOCHARGE = 1 << 11;
        /// An assist: health lasts twice as long.
        const TOUGH = 1 << 12;
        /// An assist: dying costs no life.
        const IMMORTAL = 1 << 13;
    }
}

impl Buttons {
    /// Those that an option holds down for the whole game, so that recordings know of it.
    pub const ASSISTS: Buttons = Buttons::AUTOCHARGE.union(Buttons::TOUGH).union(Buttons::IMMORTAL);

    /// 1 if only `more` is down, -1 if only `less` is, else 0.
    pub(crate) fn axis(self, less: Buttons, more: Buttons) -> i32 {
        i32::from(self.contains(more)) - i32::from(self.contains(less))
    }
}

/// Who is in a seat. Joining and leaving are changes of this, so recordings hold them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// Nobody.
    #[default]
    Absent,
    /// A player.
    Playing,
    /// A player whose connection has gone quiet.
    Silent,
}

/// One seat's part in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Who is there.
    pub presence: Presence,
    /// What they hold down.
    pub buttons: Buttons,
}

impl Input {
    /// A player who holds `buttons`.
    pub fn playing(buttons: Buttons) -> Input {
        Input { presence: Presence::Playing, buttons }
    }

    /// A seat in which no button is down.
    pub fn idle(presence: Presence) -> Input {
        Input { presence, buttons: Buttons::empty() }
    }
}

/// Every seat's part in one tick.
pub type Inputs = [Input; SEATS];

/// Turns button changes that come at any time into one state a tick, losing no press.
///
/// It serves taps that are shorter than a frame, and presses that reach the server late.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latch {
    held: Buttons,
    owed: Buttons,
    last: Buttons,
}

impl Latch {
    /// Notes which buttons are down now.
    pub fn set(&mut self, held: Buttons) {
        self.owed |= held - self.held;
        self.held = held;
    }

    /// The buttons for the next tick. One that owes a press while it is down comes up first.
    pub fn take(&mut self) -> Buttons {
        let lifted = self.owed & self.last;
        self.last = (self.held | self.owed) - lifted;
        self.owed = lifted;
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const UP: Buttons = Buttons::empty();
    const DOWN: Buttons = Buttons::FIRE;

    #[test]
    fn a_tap_between_two_ticks_is_down_for_one() {
        let mut latch = Latch::default();
        latch.set(DOWN);
        latch.set(UP);
        assert_eq!([latch.take(), latch.take()], [DOWN, UP]);
    }

    #[test]
    fn a_release_and_press_between_two_ticks_is_a_new_press() {
        let mut latch = Latch::default();
        latch.set(DOWN);
        latch.take();
        latch.set(UP);
        latch.set(DOWN);
        assert_eq!([latch.take(), latch.take(), latch.take()], [UP, DOWN, DOWN]);
    }
}
