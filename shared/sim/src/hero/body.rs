//! A hero's movement: what the buttons do to its stance and speed.

use serde::{Deserialize, Serialize};

use crate::level::Place;
use crate::rules::Movement;
use crate::{Buttons, Facing, Point, Rect, Sub, Tick};

/// The part of a hero that moves. Bots step copies of it to look ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    /// The middle of its feet.
    pub at: Point,
    /// How far it means to move in a tick.
    pub velocity: Point,
    /// Where it last moved.
    pub facing: Facing,
    /// What it is doing.
    pub stance: Stance,
    /// When it took that stance.
    pub since: Tick,
    /// Whether its hit box is low: by its stance, or because there is no room to stand.
    pub low: bool,
    /// Whether it keeps a dash's speed through the air.
    pub fast: bool,
    /// Before when a press of jump still counts.
    pub jump_until: Tick,
    /// The air jumps made since it last stood.
    pub air_jumps: u8,
    /// What pickups have made of it.
    pub kit: Kit,
}

/// What a body keeps wherever it is put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// Whether it is big.
    pub big: bool,
    /// Its air jumps beyond those that the rules give everyone.
    pub air_jumps: u8,
}

/// How a body's tick went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Without incident.
    Moved,
    /// Its head met a ceiling.
    Bumped,
    /// The terrain killed it.
    Died,
}

/// What a body is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// Standing or walking.
    Stand,
    /// Standing or walking, having come from the air.
    Landed,
    /// Crouching.
    Crouch,
    /// Dashing along the ground.
    Dash,
    /// In the air by a jump.
    Jump,
    /// In the air by walking off a ledge.
    Fall,
    /// In the air with no jump to spare: after a stomp, a drop or a hit.
    Tumble,
    /// Borne up by a draught.
    Float,
    /// On a ladder.
    Climb,
    /// Knocked back, and out of control.
    Hurt,
}

impl Stance {
    /// Whether it needs a floor.
    pub fn is_grounded(self) -> bool {
        matches!(self, Stance::Stand | Stance::Landed | Stance::Crouch | Stance::Dash)
    }
}

impl Body {
    /// Standing at `at`.
    pub fn new(at: Point, tick: Tick) -> Body {
        Body {
            at,
            velocity: Point::ZERO,
            facing: Facing::Right,
            stance: Stance::Stand,
            since: tick,
            low: false,
            fast: false,
            jump_until: tick,
            air_jumps: 0,
            kit: Kit::default(),
        }
    }

    /// Its hit box.
    pub fn area(&self, rules: &Movement) -> Rect {
        let height = if self.low {
            rules.low_height
        } else if self.kit.big {
            rules.big_height
        } else {
            rules.size.y
        };
        Rect::standing(self.at, Point::new(rules.size.x, height))
    }

    /// Moves through one tick.
    #[must_use]
    pub fn step(
        &mut self,
        rules: &Movement,
        place: Place,
        held: Buttons,
        pressed: Buttons,
    ) -> Outcome {
        if !self.ride(rules, place) {
            return Outcome::Died;
        }
        self.convey(rules, place);
        if self.stance == Stance::Hurt && place.tick.since(self.since) > rules.stun {
            self.take(Stance::Tumble, place.tick);
        }
        if self.stance != Stance::Hurt {
            self.grab_ladder(rules, place, held);
            self.choose_footing(rules, place.tick, held, pressed);
            self.try_jump(rules, place, held, pressed);
            self.duck(rules, place);
            self.run(rules, held);
        }
        let mut outcome = Outcome::Moved;
        if self.stance == Stance::Climb {
            self.climb(rules, place, held);
        } else {
            let is_lifted = self.blow(rules, place);
            // A head that a draught holds against the ceiling does not keep bumping it.
            outcome = Some(self.travel(rules, place)).filter(|_| !is_lifted).unwrap_or(outcome);
            self.fall(rules, held);
        }
        if place.land.kills(self.area(rules)) { Outcome::Died } else { outcome }
    }

    /// Makes it big. Under a low ceiling it stays low until there is room.
    pub(crate) fn grow(&mut self, rules: &Movement, place: Place) {
        self.kit.big = true;
        self.fit(rules, place);
    }

    /// Makes it low if it would not fit where it has been put.
    pub(super) fn fit(&mut self, rules: &Movement, place: Place) {
        self.low |= place.land.blocks(self.area(rules));
    }

    /// Throws it back from a hit that came from `source`.
    pub(crate) fn knock_back(&mut self, rules: &Movement, source: Point, tick: Tick) {
        self.facing = Facing::of(source.x - self.at.x).unwrap_or(self.facing);
        self.velocity = Point::new(rules.knock_back.x * -self.facing.sign(), -rules.knock_back.y);
        self.fast = false;
        self.take(Stance::Hurt, tick);
    }

    pub(super) fn take(&mut self, stance: Stance, tick: Tick) {
        self.stance = stance;
        self.since = tick;
    }

    /// On the ground, chooses between standing, crouching and dashing.
    fn choose_footing(&mut self, rules: &Movement, tick: Tick, held: Buttons, pressed: Buttons) {
        if !self.stance.is_grounded() {
            return;
        }
        let lean = held.axis(Buttons::LEFT, Buttons::RIGHT);
        let lasts =
            if held.contains(Buttons::DASH) { rules.longest_dash } else { rules.shortest_dash };
        let dashing = self.stance == Stance::Dash
            && tick.since(self.since) < lasts
            && lean != -self.facing.sign();
        if pressed.contains(Buttons::DASH) {
            self.take(Stance::Dash, tick);
        } else if !dashing {
            match (self.stance, held.contains(Buttons::DOWN)) {
                (Stance::Crouch, true) | (Stance::Stand | Stance::Landed, false) => {}
                (_, true) => self.take(Stance::Crouch, tick),
                (_, false) => self.take(Stance::Stand, tick),
            }
        }
    }

    /// Sets the hit box's height. It grows only into free space, so it never ends in a wall.
    fn duck(&mut self, rules: &Movement, place: Place) {
        self.low = matches!(self.stance, Stance::Crouch | Stance::Dash)
            || self.low && place.land.blocks(Body { low: false, ..*self }.area(rules));
    }

    fn run(&mut self, rules: &Movement, held: Buttons) {
        let lean = held.axis(Buttons::LEFT, Buttons::RIGHT);
        self.facing = Facing::of(Sub(lean)).unwrap_or(self.facing);
        self.velocity.x = match self.stance {
            Stance::Dash => rules.dash * self.facing.sign(),
            Stance::Climb => Sub::ZERO,
            Stance::Crouch => self.velocity.x.towards(Sub::ZERO, rules.acceleration),
            _ if self.fast => self.velocity.x.towards(rules.dash * lean, rules.acceleration * 2),
            _ => self.velocity.x.towards(rules.walk * lean, rules.acceleration),
        };
    }
}
