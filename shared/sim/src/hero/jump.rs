//! Jumping and falling, with the allowances that make them feel fair.

use super::{Body, Stance};
use crate::level::{Ground, Place};
use crate::rules::Movement;
use crate::{Buttons, Sub, Tick};

impl Body {
    pub(super) fn try_jump(
        &mut self,
        rules: &Movement,
        place: Place,
        held: Buttons,
        pressed: Buttons,
    ) {
        let tick = place.tick;
        if pressed.contains(Buttons::JUMP) {
            // The earliest jump is on the tick after a landing, hence one more than the grace.
            self.jump_until = tick + (rules.landing_grace + 2);
        }
        if tick >= self.jump_until {
            return;
        }
        let grounded = self.stance.is_grounded();
        let footing = grounded
            || self.stance == Stance::Climb
            || self.stance == Stance::Fall && tick.since(self.since) <= rules.ledge_grace;
        let on_solid = || place.land.floor(self.area(rules), Sub::ZERO, Ground::SOLID);
        if footing && held.contains(Buttons::DOWN) && on_solid().is_none() {
            self.at.y += if grounded { Sub::HAIR } else { Sub::ZERO };
            self.take(Stance::Tumble, tick);
        } else if footing {
            self.fast |= self.stance == Stance::Dash || grounded && held.contains(Buttons::DASH);
            self.leap(rules, tick);
        } else if pressed.contains(Buttons::JUMP)
            && self.air_jumps < rules.air_jumps.saturating_add(self.kit.air_jumps)
        {
            self.air_jumps += 1;
            self.leap(rules, tick);
        } else {
            return;
        }
        self.jump_until = tick;
    }

    fn leap(&mut self, rules: &Movement, tick: Tick) {
        self.velocity.y = -rules.jump;
        self.take(Stance::Jump, tick);
    }

    /// Bounces off an enemy: as high as a jump while the button is held.
    pub(crate) fn bounce(&mut self, rules: &Movement, held: Buttons, tick: Tick) {
        self.velocity.y =
            -if held.contains(Buttons::JUMP) { rules.jump } else { rules.stomp_bounce };
        self.take(Stance::Tumble, tick);
    }

    pub(super) fn fall(&mut self, rules: &Movement, held: Buttons) {
        if self.stance.is_grounded() {
            return;
        }
        let speed = &mut self.velocity.y;
        let mut gravity = rules.gravity;
        if self.stance == Stance::Jump {
            if !held.contains(Buttons::JUMP) {
                *speed = (*speed).max(-rules.jump_cut);
            } else if speed.abs() < rules.apex {
                gravity = gravity / 2;
            }
        }
        *speed = (*speed + gravity).min(rules.fall);
    }
}
