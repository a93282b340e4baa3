//! Follows one hero: looks the way that it is heading, and does not bob with every jump.

use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Seat, Tick};

use crate::canvas::{HEIGHT, WIDTH};
use crate::{Spot, spot};

/// How far ahead of the hero the middle of the view is.
const LOOK_AHEAD: i32 = 36;
/// How far behind the middle the hero must go to turn the camera round.
const TURN: i32 = 68;
/// How far above the hero's last floor the middle is.
const LOOK_UP: i32 = 34;
/// How far above and below the middle the hero's feet may be.
const SLACK: (i32, i32) = (-60, 62);

#[derive(Default)]
pub(crate) struct Camera {
    /// The middle of the view, before it is kept inside the map.
    middle: Spot,
    /// 1 while it looks right, and -1 while it looks left.
    heading: i32,
    floor: i32,
    /// Where the hero last was, and when.
    last: Option<(Spot, Tick)>,
    map: Spot,
}

impl Camera {
    pub fn follow(&mut self, scene: &Scene, seat: Seat, map: Spot) {
        self.map = map;
        let Some(hero) = scene.hero(seat).or(scene.heroes.first()) else { return };
        let at = spot(hero.at);
        let is_near = |(was, _): &(Spot, Tick)| {
            (at[0] - was[0]).abs().max((at[1] - was[1]).abs()) < HEIGHT / 2
        };
        let Some((was, then)) = self.last.replace((at, scene.tick)).filter(is_near) else {
            (self.heading, self.floor) = (hero.facing.sign(), at[1]);
            self.middle = [at[0] + LOOK_AHEAD * self.heading, at[1] - LOOK_UP];
            return;
        };
        let ticks = scene.tick.since(then).min(30) as i32;
        if (self.middle[0] - at[0]) * self.heading > TURN {
            self.heading = -self.heading;
        }
        let gap = ((at[0] - self.middle[0]) * self.heading + LOOK_AHEAD).max(0);
        let pace = (at[0] - was[0]).abs() + (1 + gap / 40) * ticks;
        self.middle[0] += gap.min(pace) * self.heading;

        if hero.grounded || at[1] > self.floor {
            self.floor = at[1];
        }
        for _ in 0..ticks {
            let gap = self.floor - LOOK_UP - self.middle[1];
            self.middle[1] += gap / 12 + gap.signum();
        }
        self.middle[1] = self.middle[1].clamp(at[1] - SLACK.1, at[1] - SLACK.0);
    }

    /// The top left of the view. A map that is smaller than the view is centred.
    pub fn corner(&self) -> Spot {
        self.shaken([0, 0])
    }

    pub fn shaken(&self, by: Spot) -> Spot {
        [0, 1].map(|axis| {
            let view = [WIDTH, HEIGHT][axis];
            let spare = self.map[axis] - view;
            let inside = |at: i32| if spare < 0 { spare / 2 } else { at.clamp(0, spare) };
            inside(inside(self.middle[axis] - view / 2) + by[axis])
        })
    }
}
