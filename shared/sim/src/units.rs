//! Time, distance and seats, each as a type of its own.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub as Minus};

use serde::{Deserialize, Serialize};

/// Simulation steps in a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// The most heroes that one world holds.
pub const SEATS: usize = 8;

/// A moment of the simulation. The first step leads to tick 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    /// How many ticks have passed since `earlier`; none if it is still to come.
    pub fn since(self, earlier: Tick) -> u32 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<u32> for Tick {
    type Output = Tick;
    fn add(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_add(ticks))
    }
}

impl AddAssign<u32> for Tick {
    fn add_assign(&mut self, ticks: u32) {
        *self = *self + ticks;
    }
}

/// A hero's place in the team, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// Every seat, in order.
    pub fn all() -> impl Iterator<Item = Seat> {
        (0..SEATS as u8).map(Seat)
    }

    /// Its index in per-seat arrays.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A distance in sub-pixels, or a speed in sub-pixels a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sub(pub i32);

impl Sub {
    /// A multiple of the tick rate, so that any whole number of pixels a second is exact.
    pub const PER_PIXEL: i32 = 120;
    /// No distance.
    pub const ZERO: Sub = Sub(0);
    /// The smallest distance.
    pub const HAIR: Sub = Sub(1);

    /// So many whole pixels.
    pub const fn px(pixels: i32) -> Sub {
        Sub(pixels * Self::PER_PIXEL)
    }

    /// The nearest whole pixel.
    pub fn to_px(self) -> i32 {
        (self.0 + Self::PER_PIXEL / 2).div_euclid(Self::PER_PIXEL)
    }

    /// Without its sign.
    pub fn abs(self) -> Sub {
        Sub(self.0.abs())
    }

    /// Moved towards `goal` by no more than `step`.
    pub fn towards(self, goal: Sub, step: Sub) -> Sub {
        self + (goal - self).clamp(-step, step)
    }
}

/// A position or a velocity; y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// Rightwards.
    pub x: Sub,
    /// Downwards.
    pub y: Sub,
}

macro_rules! arithmetic {
    ($type:ident { $($field:tt),+ }) => {
        impl Add for $type {
            type Output = Self;
            fn add(self, other: Self) -> Self { Self { $($field: self.$field + other.$field),+ } }
        }
        impl AddAssign for $type {
            fn add_assign(&mut self, other: Self) { *self = *self + other }
        }
        impl Minus for $type {
            type Output = Self;
            fn sub(self, other: Self) -> Self { Self { $($field: self.$field - other.$field),+ } }
        }
        impl Neg for $type {
            type Output = Self;
            fn neg(self) -> Self { Self { $($field: -self.$field),+ } }
        }
        impl Mul<i32> for $type {
            type Output = Self;
            fn mul(self, factor: i32) -> Self { Self { $($field: self.$field * factor),+ } }
        }
        impl Div<i32> for $type {
            type Output = Self;
            fn div(self, divisor: i32) -> Self { Self { $($field: self.$field / divisor),+ } }
        }
    };
}
arithmetic!(Sub { 0 });
arithmetic!(Point { x, y });

impl Point {
    /// The origin, or standing still.
    pub const ZERO: Point = Point::px(0, 0);

    /// From its two parts.
    pub const fn new(x: Sub, y: Sub) -> Point {
        Point { x, y }
    }

    /// From whole pixels.
    pub const fn px(x: i32, y: i32) -> Point {
        Point::new(Sub::px(x), Sub::px(y))
    }

    /// Its distance from the origin.
    pub fn length(self) -> Sub {
        let (x, y) = (i64::from(self.x.0), i64::from(self.y.0));
        Sub((x * x + y * y).isqrt() as i32)
    }

    /// Multiplied by a fraction, without overflow on the way.
    pub fn scaled(self, over: i64, under: i64) -> Point {
        let scale = |part: Sub| Sub((i64::from(part.0) * over / under.max(1)) as i32);
        Point::new(scale(self.x), scale(self.y))
    }

    /// The same direction at another length.
    pub fn with_length(self, length: Sub) -> Point {
        self.scaled(length.0.into(), self.length().0.into())
    }
}

/// An upright box. It holds its left and top edges, but not its right and bottom ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the edges name themselves")]
pub struct Rect {
    pub left: Sub,
    pub top: Sub,
    pub right: Sub,
    pub bottom: Sub,
}

impl Rect {
    /// From its top left corner.
    pub fn new(corner: Point, size: Point) -> Rect {
        Rect { left: corner.x, top: corner.y, right: corner.x + size.x, bottom: corner.y + size.y }
    }

    /// From the middle of its bottom edge.
    pub fn standing(feet: Point, size: Point) -> Rect {
        Rect::new(Point::new(feet.x - size.x / 2, feet.y - size.y), size)
    }

    /// Reaching `reach` from `centre` to each side.
    pub fn around(centre: Point, reach: Point) -> Rect {
        Rect::new(centre - reach, reach * 2)
    }

    /// The smallest box that holds a point.
    pub fn dot(at: Point) -> Rect {
        Rect::new(at, Point::new(Sub::HAIR, Sub::HAIR))
    }

    /// Its top left corner.
    pub fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// Its width and height.
    pub fn size(self) -> Point {
        Point::new(self.right - self.left, self.bottom - self.top)
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        self.corner() + self.size() / 2
    }

    /// The middle of its bottom edge.
    pub fn feet(self) -> Point {
        Point::new(self.centre().x, self.bottom)
    }

    /// The same box somewhere else.
    pub fn moved(self, by: Point) -> Rect {
        Rect::new(self.corner() + by, self.size())
    }

    /// Larger by `by` on each side.
    pub fn grown(self, by: Point) -> Rect {
        Rect::new(self.corner() - by, self.size() + by * 2)
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Rect) -> Rect {
        Rect {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Whether they share any area; touching is not enough.
    pub fn overlaps(self, other: Rect) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}

/// Which way an actor looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    Right,
}

impl Facing {
    /// The way that a distance points, if it has any length.
    pub fn of(dx: Sub) -> Option<Facing> {
        (dx != Sub::ZERO).then_some(if dx < Sub::ZERO { Facing::Left } else { Facing::Right })
    }

    /// -1 for left and 1 for right.
    pub fn sign(self) -> i32 {
        if self == Facing::Left { -1 } else { 1 }
    }

    /// The other way.
    pub fn turned(self) -> Facing {
        if self == Facing::Left { Facing::Right } else { Facing::Left }
    }
}

/// Straight, even motion. It holds still while its owner moves, so it costs nothing in a delta.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glide {
    /// Where it was at `since`.
    pub from: Point,
    /// How far it goes in a tick.
    pub velocity: Point,
    /// When it set out.
    pub since: Tick,
}

impl Glide {
    /// Where it is at `tick`.
    pub fn at(&self, tick: Tick) -> Point {
        self.from + self.velocity * tick.since(self.since) as i32
    }

    /// Makes it pass `at` on `tick` with `velocity`, changing nothing if it already does.
    pub(crate) fn steer(&mut self, tick: Tick, at: Point, velocity: Point) {
        if self.velocity != velocity || self.at(tick) != at {
            *self = Glide { from: at, velocity, since: tick };
        }
    }
}
