//! Getting hurt, dying and coming back.

use serde::{Deserialize, Serialize};

use super::{Body, Hero};

use crate::rules::percent;
use crate::{Buttons, Now, Point, Presence, Seat, Tick};

/// How long a dying hero hops before it bursts.
pub(crate) const HOP_TICKS: u32 = 30;

/// How long after falling silent a hero becomes safe: a second after its last input.
const SILENT_SAFETY: u32 = 45;

/// Whether a hero is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// In play.
    Alive,
    /// Hopping, bursting, and waiting to return.
    Dying,
    /// Out of lives, and floating along with the team.
    Ghost,
    /// Flying to a teammate.
    Warping {
        /// Whom it flies to.
        to: Seat,
    },
}

impl Hero {
    /// Whether shots and enemies can hurt it.
    pub fn can_be_hit(&self, tick: Tick) -> bool {
        let shielded = self.input.presence == Presence::Silent
            && tick.since(self.presence_since) >= SILENT_SAFETY;
        self.is_alive() && tick >= self.safe_until && !shielded
    }

    pub(crate) fn hit(&mut self, power: i32, source: Point, now: &Now) {
        if power <= 0 {
            return;
        }
        if std::mem::take(&mut self.body.kit.big) {
            self.shrank_at = now.tick;
        } else {
            let toughness = if self.input.buttons.contains(Buttons::TOUGH) { 2 } else { 1 };
            self.health = self.health.saturating_sub(percent(power, now.handicap.harm / toughness));
        }
        if self.health <= 0 {
            self.die(now.tick);
        } else {
            self.safe_until = now.tick + now.rules.life.safety;
            self.body.knock_back(&now.rules.movement, source, now.tick);
        }
    }

    pub(crate) fn die(&mut self, tick: Tick) {
        (self.health, self.body.kit.big) = (0, false);
        // A lost connection never costs a life.
        if self.input.presence != Presence::Silent {
            let cost = u8::from(!self.input.buttons.contains(Buttons::IMMORTAL));
            self.lives = self.lives.saturating_sub(cost);
            self.tally.falls = self.tally.falls.saturating_add(1);
        }
        self.body.velocity = Point::ZERO;
        self.meet(Fate::Dying, tick);
    }

    /// Returns to play at `at` with full health, and a life if it had none.
    pub(crate) fn revive(&mut self, at: Point, now: &Now) {
        self.health = self.max_health;
        self.lives = self.lives.max(1);
        self.arrive(Body::new(at, now.tick), now);
    }

    /// Returns to play in the place and stance of `body`, briefly safe.
    pub(crate) fn arrive(&mut self, body: Body, now: &Now) {
        let tick = now.tick;
        self.body = Body { kit: self.body.kit, ..body };
        self.body.fit(&now.rules.movement, now.place);
        self.safe_until = tick + now.rules.life.safety;
        self.fire_since = tick;
        self.warp_since = tick;
        self.meet(Fate::Alive, tick);
    }

    pub(crate) fn meet(&mut self, fate: Fate, tick: Tick) {
        self.fate = fate;
        self.fate_since = tick;
    }
}
