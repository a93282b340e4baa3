//! Short programmes of buttons that take a hero from one foothold to the next.

use rivetrun_sim::Buttons;
use rivetrun_sim::hero::{Body, Outcome, Stance};
use rivetrun_sim::level::Place;
use rivetrun_sim::rules::Movement;

/// The longest that one may take, falls included.
const LONGEST: u32 = 150;
const WHOLE: u8 = LONGEST as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Manoeuvre {
    /// Held from the first of these ticks until the second.
    steer: (Buttons, u8, u8),
    /// Held throughout.
    with: Buttons,
    /// Jump is held from the first of these ticks until the second.
    jump: (u8, u8),
    /// It ends on the first foothold after this many ticks.
    least: u8,
}

const fn hold(with: Buttons, least: u8) -> Manoeuvre {
    Manoeuvre { steer: (Buttons::empty(), 0, 0), with, jump: (0, 0), least }
}

const fn go(way: Buttons, steer: (u8, u8), with: Buttons, jump: (u8, u8)) -> Manoeuvre {
    let least = if jump.1 > 0 {
        jump.0 + 2
    } else if steer.1 < 12 {
        steer.1 + 3
    } else {
        12
    };
    Manoeuvre { steer: (way, steer.0, steer.1), with, jump, least }
}

pub(crate) fn has_foothold(body: &Body) -> bool {
    body.stance.is_grounded() || matches!(body.stance, Stance::Climb | Stance::Float)
}

impl Manoeuvre {
    pub const WAIT: Manoeuvre = hold(Buttons::empty(), 6);

    /// Those worth trying. Each begins with jump up, so that its own jump is a press.
    pub fn all_from(body: &Body) -> impl Iterator<Item = Manoeuvre> + use<> {
        let (none, dash) = (Buttons::empty(), Buttons::DASH);
        let in_place = [
            Manoeuvre::WAIT,
            hold(Buttons::UP, 12),
            hold(Buttons::DOWN, 12),
            go(none, (0, 0), none, (1, 40)),
            go(none, (0, 0), Buttons::UP, (1, 40)),
            go(none, (0, 0), Buttons::DOWN, (1, 3)),
        ];
        let sideways = [Buttons::LEFT, Buttons::RIGHT].into_iter().flat_map(move |way| {
            [
                go(way, (0, WHOLE), none, (0, 0)),
                go(way, (0, 4), none, (0, 0)),
                go(way, (0, 14), none, (0, 0)),
                go(way, (0, WHOLE), dash, (0, 0)),
                go(way, (0, WHOLE), none, (1, 9)),
                go(way, (0, WHOLE), none, (1, 40)),
                go(way, (0, 22), none, (1, 40)),
                go(way, (0, 34), none, (1, 40)),
                go(way, (14, 30), none, (1, 40)),
                go(way, (0, WHOLE), Buttons::UP, (1, 40)),
                go(way, (0, WHOLE), dash, (2, 10)),
                go(way, (0, WHOLE), dash, (2, 40)),
                go(way, (0, 28), dash, (2, 40)),
            ]
        });
        // In the air, all that matters is the steering and whether a jump is still held.
        let airborne = !has_foothold(body);
        in_place.into_iter().chain(sideways).map(move |it| match it.jump {
            (_, until) if airborne => Manoeuvre { jump: (0, until), least: 1, ..it },
            _ => it,
        })
    }

    /// A jump that the set above may lack.
    pub fn random(chance: &mut fastrand::Rng) -> Manoeuvre {
        let way = if chance.bool() { Buttons::LEFT } else { Buttons::RIGHT };
        let with = if chance.u8(0..3) == 0 { Buttons::DASH } else { Buttons::empty() };
        let (steer, jump) = (chance.u8(0..3) * chance.u8(0..8), chance.u8(1..10));
        go(way, (steer, steer + chance.u8(6..60)), with, (jump, jump + chance.u8(4..40)))
    }

    /// What is held after `done` ticks.
    pub fn buttons(&self, done: u32) -> Buttons {
        let during = |from: u8, until: u8| (from.into()..until.into()).contains(&done);
        let mut buttons = self.with;
        buttons.set(self.steer.0, during(self.steer.1, self.steer.2));
        buttons.set(Buttons::JUMP, during(self.jump.0, self.jump.1));
        // A dash is a press too.
        buttons.set(Buttons::DASH, self.with.contains(Buttons::DASH) && done > 0);
        buttons
    }

    pub fn is_over(&self, done: u32, body: &Body) -> bool {
        done >= LONGEST || done >= self.least.into() && has_foothold(body)
    }

    /// Plays it on `body` from `done` ticks in, and shows `watch` each tick.
    /// Returns the ticks that it took, unless it ends in death or in the air.
    pub fn rehearse<'a>(
        &self,
        body: &mut Body,
        (done, mut held): (u32, Buttons),
        (rules, mut place): (&Movement, Place<'a>),
        mut watch: impl FnMut(&Body, Place<'a>),
    ) -> Option<u32> {
        for tick in done..LONGEST {
            let buttons = self.buttons(tick);
            place = place.next();
            if body.step(rules, place, buttons, buttons - held) == Outcome::Died {
                return None;
            }
            held = buttons;
            watch(body, place);
            if self.is_over(tick + 1, body) {
                return has_foothold(body).then_some(tick + 1 - done);
            }
        }
        None
    }
}
