//! Moving a body through the level: walls, ceilings, floors and moving platforms.

use super::{Body, Outcome, Stance};
use crate::level::{Ground, Place};
use crate::rules::Movement;
use crate::{Point, Rect, Sub};

impl Body {
    /// Goes with the mover that it stands on. Returns false if that crushes it against a ceiling.
    pub(super) fn ride(&mut self, rules: &Movement, place: Place) -> bool {
        if !self.stance.is_grounded() {
            return true;
        }
        let area = self.area(rules);
        let land = place.land;
        let underfoot = |(was, _): &(Rect, Rect)| was.top == area.bottom && bears(*was, area);
        let Some((was, is)) = movers(place, area).find(underfoot) else { return true };
        let carried = is.corner() - was.corner();
        self.at.x += land.slide_x(area, carried.x);
        let area = self.area(rules);
        if carried.y < Sub::ZERO && land.rise(area, -carried.y) < -carried.y {
            return false;
        }
        let floor = land.floor(area, carried.y.max(Sub::ZERO), Ground::FLOORS);
        self.at.y += floor.map_or(carried.y, |floor| floor.min(carried.y));
        true
    }

    /// Moves by its velocity, across and then up or down.
    pub(super) fn travel(&mut self, rules: &Movement, place: Place) -> Outcome {
        let dx = place.land.slide_x(self.area(rules), self.velocity.x);
        self.at.x += dx;
        if dx != self.velocity.x {
            self.velocity.x = Sub::ZERO;
        }
        if self.velocity.y < Sub::ZERO {
            return self.ascend(rules, place);
        }
        self.descend(rules, place);
        Outcome::Moved
    }

    fn ascend(&mut self, rules: &Movement, place: Place) -> Outcome {
        let land = place.land;
        let (area, height) = (self.area(rules), -self.velocity.y);
        let slips = (1..=rules.corner_slip.to_px()).flat_map(|px| [Sub::px(px), -Sub::px(px)]);
        let clears = |&slip: &Sub| {
            land.slide_x(area, slip) == slip
                && land.rise(area.moved(Point::new(slip, Sub::ZERO)), height) == height
        };
        if let Some(slip) = std::iter::once(Sub::ZERO).chain(slips).find(clears) {
            self.at += Point::new(slip, -height);
            // A platform that rises faster than the body catches up with it.
            if let Some(drop) = self.mover_below(rules, place, area.bottom, Sub::ZERO) {
                self.land(drop, place);
            }
            return Outcome::Moved;
        }
        self.at.y += -land.rise(area, height);
        self.velocity.y = Sub::ZERO;
        Outcome::Bumped
    }

    fn descend(&mut self, rules: &Movement, place: Place) {
        let depth = self.velocity.y;
        let floor = place.land.floor(self.area(rules), depth, Ground::FLOORS);
        let mover = self.mover_below(rules, place, self.at.y, depth);
        if let Some(drop) = floor.into_iter().chain(mover).min() {
            self.land(drop, place);
        } else {
            self.at.y += depth;
            if self.stance.is_grounded() {
                self.fast = self.stance == Stance::Dash;
                self.take(Stance::Fall, place.tick);
            }
        }
    }

    /// How far down, or up, the mover is that feet coming from `from` meet within `depth`.
    fn mover_below(&self, rules: &Movement, place: Place, from: Sub, depth: Sub) -> Option<Sub> {
        let area = self.area(rules);
        let swept = Rect { bottom: from.max(area.bottom + depth), ..area };
        movers(place, swept)
            .filter(|&(was, is)| from <= was.top.max(is.top) && bears(is, area))
            .map(|(_, is)| is.top - area.bottom)
            .filter(|&drop| drop <= depth)
            .filter(|&drop| drop >= Sub::ZERO || place.land.rise(area, -drop) == -drop)
            .min()
    }

    fn land(&mut self, drop: Sub, place: Place) {
        self.at.y += drop;
        self.velocity.y = Sub::ZERO;
        self.fast = false;
        self.air_jumps = 0;
        if !self.stance.is_grounded() {
            self.take(Stance::Landed, place.tick);
        }
    }
}

/// The movers that can touch `area`: where each was a tick ago, and where it is.
fn movers(place: Place, area: Rect) -> impl Iterator<Item = (Rect, Rect)> {
    let reach = area.grown(Point::new(Sub::ZERO, Sub::HAIR));
    let nearby = place.level.movers.within(reach).filter(move |it| it.1.rhythm.is_on(place.age));
    nearby.map(move |(_, mover)| (mover.at(place.age.saturating_sub(1)), mover.at(place.age)))
}

fn bears(mover: Rect, area: Rect) -> bool {
    mover.left < area.right && area.left < mover.right
}
