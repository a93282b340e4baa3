//! What belts, draughts and hazards do to a hero.

use super::{Body, Hero, Stance};
use crate::level::Place;
use crate::rules::Movement;
use crate::{Now, Point, Rect, Sub};

impl Body {
    /// Goes with the belt that it stands on.
    pub(super) fn convey(&mut self, rules: &Movement, place: Place) {
        if place.level.belts.is_empty() || !self.stance.is_grounded() {
            return;
        }
        let area = self.area(rules);
        let sole = Rect { top: area.bottom, bottom: area.bottom + Sub::HAIR, ..area };
        let belts = place.level.belts.within(sole).map(|(_, belt)| belt);
        if let Some(belt) = belts.min_by_key(|belt| (belt.area.centre().x - self.at.x).abs()) {
            self.at.x += place.land.slide_x(area, belt.speed);
        }
    }

    /// Goes with the draught that it is in. Returns whether that lifts it.
    ///
    /// A hero who crouches or holds a ladder stays put.
    pub(super) fn blow(&mut self, rules: &Movement, place: Place) -> bool {
        if place.level.draughts.is_empty() || matches!(self.stance, Stance::Crouch | Stance::Climb)
        {
            return false;
        }
        let area = self.area(rules);
        let blow = place.level.draughts.within(area).next().map_or(Point::ZERO, |it| it.1.blow);
        self.at.x += place.land.slide_x(area, blow.x);
        if blow.y > Sub::ZERO && self.velocity.y > -blow.y {
            self.velocity.y = self.velocity.y.towards(-blow.y, rules.gravity * 3);
            if !matches!(self.stance, Stance::Float | Stance::Hurt) {
                self.take(Stance::Float, place.tick);
            }
            self.air_jumps = 0;
        } else if self.stance == Stance::Float && self.velocity.y > Sub::ZERO {
            self.take(Stance::Tumble, place.tick);
        }
        blow.y > Sub::ZERO
    }
}

impl Hero {
    /// Is hit by the hazard that it is in, if that is on.
    pub(super) fn brave_hazards(&mut self, now: &Now) {
        if now.level.hazards.is_empty() || !self.can_be_hit(now.tick) {
            return;
        }
        if let Some(hazard) = now.hazard_in(self.body.area(&now.rules.movement)) {
            self.hit(hazard.power, hazard.area.centre(), now);
        }
    }
}
