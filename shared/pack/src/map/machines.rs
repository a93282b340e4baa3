//! Belts, draughts, hazards and dials.

use rivetrun_sim::level::{Belt, Dial, Draught, Ground, Hazard, Rhythm};
use rivetrun_sim::rules::{Difficulty, MOST_HEALTH};
use rivetrun_sim::{Point, Rect, Sub};

use super::Draft;
use super::shape::Object;
use crate::Result;
use crate::tree::Entry;

const DIAL: Point = Point::px(24, 32);
/// The most pieces of 16×16 that one machine is drawn from.
const MOST_PIECES: i32 = 512;

/// A map's machines.
#[derive(Default)]
pub(super) struct Machines {
    pub belts: Vec<Belt>,
    pub draughts: Vec<Draught>,
    pub hazards: Vec<Hazard>,
    pub dials: Vec<Dial>,
}

/// `on`, `off` and `phase`. With neither of the first two, it is never off.
pub(super) fn rhythm(set: &Entry) -> Result<Rhythm> {
    let time = |key| Ok(set.maybe(key, |it| it.duration(0.0..=3600.0))?.unwrap_or(0));
    match (time("on")?, time("off")?) {
        (_, 0) => Ok(Rhythm::STEADY),
        (0, _) => Err(set.problem("with `off`, `on` must be more than 0")),
        (on, off) => Ok(Rhythm { on, off, phase: time("phase")? }),
    }
}

/// The area of something that is drawn from pieces.
pub(super) fn area(object: &Object, class: &str) -> Result<Rect> {
    let size = object.area.size();
    let [across, down] = [size.x, size.y].map(|side| i64::from((side.to_px() + 15) / 16));
    if !(1..=MOST_PIECES.into()).contains(&(across * down)) {
        let cause = format!("a {class} must be a rectangle of at most {MOST_PIECES} tiles");
        return Err(object.properties.problem(cause));
    }
    Ok(object.area)
}

impl Draft<'_> {
    /// Places an object as `class`. Returns false if that is no machine.
    pub(super) fn place_machine(&mut self, class: &str, object: &Object) -> Result<bool> {
        let set = &object.properties;
        let speed = |key, least, usual: i32| -> Result<Sub> {
            Ok(set.maybe(key, |it| it.speed(least))?.unwrap_or(Sub::px(usual) / 60))
        };
        match class {
            "belt" => {
                let belt = Belt { area: area(object, class)?, speed: speed("speed", -600.0, 60)? };
                self.patch(belt.area, Ground::SOLID);
                self.things.machines.belts.push(belt);
            }
            "draught" => self.things.machines.draughts.push(Draught {
                area: area(object, class)?,
                blow: Point::new(speed("wind", -600.0, 0)?, speed("lift", 0.0, 180)?),
            }),
            "hazard" => self.things.machines.hazards.push(Hazard {
                area: area(object, class)?,
                power: set.maybe("power", |it| it.whole(0..=MOST_HEALTH))?.unwrap_or(20),
                rhythm: rhythm(set)?,
                sprite: self.bestiary.sprite(set, "sprite", "hazard")?,
            }),
            "dial" => self.things.machines.dials.push(Dial {
                area: object.or_size(DIAL),
                difficulty: set.need("difficulty")?.word(Difficulty::ALL)?,
            }),
            _ => return Ok(false),
        }
        Ok(true)
    }
}
