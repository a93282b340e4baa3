//! Moving platforms. Where one is depends on the tick alone, so the world holds nothing of them.

use super::{Located, Rhythm};
use crate::{Name, Point, Rect, Sub};

/// A platform that goes round its stops for ever.
#[derive(Clone, Debug)]
pub struct Mover {
    /// Its id in the map.
    pub id: u32,
    /// Where it begins.
    pub area: Rect,
    /// When it is there.
    pub rhythm: Rhythm,
    /// The sprite that it is drawn from.
    pub sprite: Name,
    /// Each stop's offset from there, and the tick at which it is reached. The first and the last
    /// are where it begins.
    stops: Vec<(Point, u32)>,
}

impl Mover {
    /// One that goes through `offsets` and then straight back to where it began.
    pub fn new(id: u32, area: Rect, offsets: impl IntoIterator<Item = Point>, speed: Sub) -> Mover {
        let mut stops = vec![(Point::ZERO, 0_u32)];
        for offset in offsets.into_iter().chain([Point::ZERO]) {
            let (from, tick) = stops[stops.len() - 1];
            if offset != from {
                let ticks = ((offset - from).length() + speed / 2).0 / speed.0;
                stops.push((offset, tick.saturating_add(ticks.max(1) as u32)));
            }
        }
        Mover { id, area, stops, rhythm: Rhythm::STEADY, sprite: Name::new_static("mover") }
    }

    /// How many ticks one round takes.
    pub fn round(&self) -> u32 {
        self.stops[self.stops.len() - 1].1.max(1)
    }

    /// Where it is `age` ticks into the level.
    pub fn at(&self, age: u32) -> Rect {
        let time = age % self.round();
        let next = self.stops.partition_point(|stop| stop.1 <= time);
        let Some(&(to, arrives)) = self.stops.get(next) else { return self.area };
        let (from, left) = self.stops[next - 1];
        self.area.moved(from + (to - from).scaled((time - left).into(), (arrives - left).into()))
    }
}

impl Located for Mover {
    fn bounds(&self) -> Rect {
        self.stops.iter().map(|stop| self.area.moved(stop.0)).fold(self.area, Rect::union)
    }
}
