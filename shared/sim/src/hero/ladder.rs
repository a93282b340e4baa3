//! Getting on ladders, climbing them and getting off.

use super::{Body, Stance};
use crate::level::{Ground, Place};
use crate::rules::Movement;
use crate::{Buttons, Point, Rect, Sub};

/// How long a jump ignores ladders, so that one can be left with up still held.
const LEAP_TICKS: u32 = 14;

impl Body {
    pub(super) fn grab_ladder(&mut self, rules: &Movement, place: Place, held: Buttons) {
        let leaping = self.stance == Stance::Jump && place.tick.since(self.since) < LEAP_TICKS;
        let land = place.land;
        let reach = match held.axis(Buttons::UP, Buttons::DOWN) {
            _ if self.stance == Stance::Climb || leaping => return,
            -1 => self.spine(rules),
            1 if self.stance.is_grounded() => Rect::dot(self.at),
            _ => return,
        };
        let Some(ladder) = land.find(reach, Ground::LADDER) else { return };
        self.at.x += land.slide_x(self.area(rules), ladder.centre().x - self.at.x);
        self.velocity = Point::ZERO;
        self.fast = false;
        self.air_jumps = 0;
        self.take(Stance::Climb, place.tick);
    }

    pub(super) fn climb(&mut self, rules: &Movement, place: Place, held: Buttons) {
        let land = place.land;
        let area = self.area(rules);
        let way = held.axis(Buttons::UP, Buttons::DOWN);
        let floor = land.floor(area, rules.climb, Ground::SOLID).filter(|_| way > 0);
        self.velocity.y = match way {
            -1 => -land.rise(area, rules.climb),
            _ => floor.unwrap_or(rules.climb * way),
        };
        self.at.y += self.velocity.y;
        let on_ladder = land.find(self.spine(rules), Ground::LADDER).is_some();
        if floor.is_some() || !on_ladder {
            // Past the top, the ladder's end is the floor.
            let floor = land.floor(self.area(rules), rules.climb, Ground::FLOORS);
            self.at.y += floor.unwrap_or_default();
            self.velocity.y = Sub::ZERO;
            self.take(if floor.is_some() { Stance::Stand } else { Stance::Tumble }, place.tick);
        }
    }

    /// The line down its middle, which has to be on a ladder to hold it.
    fn spine(&self, rules: &Movement) -> Rect {
        Rect { left: self.at.x, right: self.at.x + Sub::HAIR, ..self.area(rules) }
    }
}
