//! Follows a hero or a few: looks the way that they are heading, and does not bob with every jump.

use rivetrun_sim::Tick;
use rivetrun_sim::scene::HeroStatus;

use crate::canvas::WIDTH;
use crate::{Spot, motion, spot};

/// How far ahead of the hero the middle of a whole screen is, and of half of one.
const LOOK_AHEAD: (i32, i32) = (36, 56);
/// How much further behind the middle the hero must go to turn the camera round.
const TURN: i32 = 32;
/// What share of the view's height the middle is above the hero's last floor.
const LOOK_UP: i32 = 8;
/// The least that is shown before and after a lone hero's feet, across and down, on a whole screen.
const LONE_MARGINS: [(i32, i32); 2] = [(24, 24), (75, 73)];
/// The same, when there is not room for that.
const MARGINS: [(i32, i32); 2] = [(24, 24), (62, 30)];

/// How much more is shown below a hero who falls past its last floor, so that it can pick a landing.
const LOOK_DOWN: i32 = 44;

#[derive(Default)]
pub(crate) struct Camera {
    /// The size of the view.
    pub size: Spot,
    /// The middle of the view, before it is kept inside the map, and what it was a scene ago.
    middle: Spot,
    before: Spot,
    /// 1 while it looks right, and -1 while it looks left.
    heading: i32,
    floor: i32,
    /// The height at which the heroes last stood.
    footing: i32,
    /// Where the heroes last were, and when.
    last: Option<(Spot, Tick)>,
    map: Spot,
}

impl Camera {
    pub fn new(size: Spot) -> Camera {
        Camera { size, ..Camera::default() }
    }

    pub fn follow(&mut self, heroes: &[&HeroStatus], tick: Tick, map: Spot) {
        (self.map, self.before) = (map, self.middle);
        let Some(first) = heroes.first() else { return };
        let [least, most] = [i32::min, i32::max].map(|pick| {
            [0, 1].map(|axis| heroes.iter().map(|it| spot(it.at)[axis]).reduce(pick).unwrap_or(0))
        });
        let at = [0, 1].map(|axis| i32::midpoint(least[axis], most[axis]));
        let ahead = if self.size[0] == WIDTH { LOOK_AHEAD.0 } else { LOOK_AHEAD.1 };
        let look_up = self.size[1] / LOOK_UP + 1;
        let is_near =
            |(was, _): &(Spot, Tick)| (0..2).all(|axis| (at[axis] - was[axis]).abs() < 135);
        let Some((was, then)) = self.last.replace((at, tick)).filter(is_near) else {
            (self.heading, self.floor, self.footing) = (first.facing.sign(), at[1], at[1]);
            self.middle = [at[0] + ahead * self.heading, at[1] - look_up];
            self.before = self.middle;
            return;
        };
        let ticks = tick.since(then).min(30) as i32;
        if (self.middle[0] - at[0]) * self.heading > ahead + TURN {
            self.heading = -self.heading;
        }
        let gap = ((at[0] - self.middle[0]) * self.heading + ahead).max(0);
        let pace = (at[0] - was[0]).abs() + (1 + gap / 40) * ticks;
        self.middle[0] += gap.min(pace) * self.heading;

        if heroes.iter().all(|hero| hero.grounded) {
            (self.floor, self.footing) = (at[1], at[1]);
        }
        self.floor = self.floor.max(at[1]);
        for _ in 0..ticks {
            let gap = self.floor - look_up - self.middle[1];
            self.middle[1] += gap / 12 + gap.signum();
        }
        let mut margins = MARGINS;
        if heroes.len() == 1 && self.size[1] > 200 {
            margins = LONE_MARGINS;
            margins[1].1 += ((at[1] - self.footing) * 2 / 3).clamp(0, LOOK_DOWN);
        }
        for (axis, (before, after)) in margins.into_iter().enumerate() {
            let half = self.size[axis] / 2;
            self.middle[axis] =
                self.middle[axis].min(least[axis] - before + half).max(most[axis] + after - half);
        }
    }

    /// The top left of the view, `lag` of the way back to the scene before. A map that is smaller
    /// than the view is centred.
    pub fn corner(&self, shake: Spot, lag: f32) -> Spot {
        let middle = motion::between(self.middle, self.before, lag);
        [0, 1].map(|axis| {
            let spare = self.map[axis] - self.size[axis];
            let inside = |at: i32| if spare < 0 { spare / 2 } else { at.clamp(0, spare) };
            inside(inside(middle[axis] - self.size[axis] / 2) + shake[axis])
        })
    }
}
