//! The marker with which a player says "look here".

use super::Hero;
use crate::{Buttons, Point, Sub, TICKS_PER_SECOND, Tick};

/// How long it stays, and how soon it can be moved.
const STAYS: u32 = 4 * TICKS_PER_SECOND;
const REST: u32 = TICKS_PER_SECOND / 2;
const REACH: Sub = Sub::px(56);

impl Hero {
    /// Puts it ahead of the hero, or the way that the player steers.
    pub(super) fn point(&mut self, held: Buttons, tick: Tick) {
        if self.marker.is_some_and(|(_, since)| tick.since(since) < REST) {
            return;
        }
        let down = held.axis(Buttons::UP, Buttons::DOWN);
        let ahead = if down == 0 {
            self.body.facing.sign()
        } else {
            held.axis(Buttons::LEFT, Buttons::RIGHT)
        };
        self.marker = Some((self.body.at + Point::new(REACH * ahead, REACH * down), tick));
    }

    pub(super) fn drop_old_marker(&mut self, tick: Tick) {
        self.marker.take_if(|(_, since)| tick.since(*since) >= STAYS);
    }
}
