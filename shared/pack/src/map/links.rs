//! Objects that refer to others: a mover to its path, and a switch to its gates.

use rivetrun_sim::level::{Gate, Mover, Switch};
use rivetrun_sim::{Point, Rect, Sub, TICKS_PER_SECOND};

use super::shape::Object;
use crate::Result;
use crate::bestiary::Bestiary;
use crate::tree::{Entry, FARTHEST, Value, advice};

/// The speed of a mover that sets none: 30 px a second.
const MOVER_SPEED: Sub = Sub(Sub::PER_PIXEL / 2);
const WIDEST_MOVER: i32 = 4096;
const MOST_POINTS: usize = 256;
const LONGEST_ROUND: u32 = 24 * 3600 * TICKS_PER_SECOND;
const MOST_GATES_ON_A_SWITCH: usize = 64;

/// The objects that can only be settled once the whole map is read.
#[derive(Default)]
pub(super) struct Links {
    pub movers: Vec<Object>,
    pub switches: Vec<(Rect, Entry)>,
    pub gates: Vec<(Object, Gate)>,
    /// Each with its `<polyline>` or `<polygon>`.
    pub paths: Vec<(Object, Entry)>,
}

/// The objects that `link` means, by id or by name.
fn follow<'a, T>(link: &Entry, what: &str, among: &'a [(Object, T)]) -> Result<Vec<&'a T>> {
    let wanted = crate::source::key(link.text()?);
    let id = wanted.parse().ok();
    let named = among.iter().filter(|(object, _)| Some(object.id) == id || object.name == wanted);
    let found: Vec<&T> = named.map(|(_, it)| it).collect();
    if !found.is_empty() {
        return Ok(found);
    }
    let names =
        among.iter().map(|(object, _)| object.name.as_str()).filter(|name| !name.is_empty());
    let advice = if names.clone().next().is_some() {
        format!("; {}", advice(&wanted, names))
    } else {
        String::new()
    };
    Err(link.problem(format!(
        "`{}` is {wanted:?}, but the map has no {what} with that name or id{advice}",
        link.key
    )))
}

impl Links {
    pub fn switches(&self) -> impl Iterator<Item = Result<Switch>> {
        let switch = |(area, set): &(Rect, Entry)| {
            let mut opens: Vec<Gate> = Vec::new();
            for link in set.need("opens")?.list()? {
                opens.extend(follow(&link, "gate", &self.gates)?);
                if opens.len() > MOST_GATES_ON_A_SWITCH {
                    return Err(link.problem(format!(
                        "a switch opens at most {MOST_GATES_ON_A_SWITCH} gates"
                    )));
                }
            }
            let time =
                set.maybe("time", |it| it.duration(0.0..=3600.0))?.filter(|&ticks| ticks > 0);
            Ok(Switch { area: *area, opens, time })
        };
        self.switches.iter().map(switch)
    }

    pub fn movers(&self, bestiary: &Bestiary) -> impl Iterator<Item = Result<Mover>> {
        self.movers.iter().map(|object| self.mover(object, bestiary))
    }

    fn mover(
        &self,
        Object { id, area, properties: set, .. }: &Object,
        bestiary: &Bestiary,
    ) -> Result<Mover> {
        if area.size().x == Sub::ZERO || area.size().x > Sub::px(WIDEST_MOVER) {
            return Err(
                set.problem(format!("a mover must be a rectangle, at most {WIDEST_MOVER} px wide"))
            );
        }
        let part = |key| Ok(set.maybe(key, Entry::place)?.unwrap_or_default());
        // Tiled saves a reference that is not set as 0.
        let offsets = match set.given("path").filter(|path| path.text() != Ok("0")) {
            Some(path) => offsets(follow(path, "polyline", &self.paths)?[0])?,
            None => vec![Point::new(part("dx")?, part("dy")?)],
        };
        let speed = set.maybe("speed", |speed| speed.speed(0.0))?.unwrap_or(MOVER_SPEED);
        let mut mover =
            Mover::new(*id, *area, offsets.into_iter().filter(|_| speed > Sub::ZERO), speed);
        if mover.round() > LONGEST_ROUND {
            return Err(set.problem("this mover would take more than a day to come back"));
        }
        mover.rhythm = super::machines::rhythm(set)?;
        mover.sprite = bestiary.sprite(
            set,
            "sprite",
            if mover.rhythm.off > 0 { "blinker" } else { "mover" },
        )?;
        Ok(mover)
    }
}

/// The stops of a line from its first point: out and back along a polyline, or round a polygon.
fn offsets(shape: &Entry) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        let part = |text: &str| {
            shape.beget("points", Value::Text(text.into())).length(-FARTHEST / 2.0..=FARTHEST / 2.0)
        };
        Ok(Point::new(part(x)?, part(y)?))
    };
    let pairs = shape.need("points")?.text()?.split_whitespace().take(MOST_POINTS + 1);
    let points: Vec<Point> = pairs.map(point).collect::<Result<_>>()?;
    if !(2..=MOST_POINTS).contains(&points.len()) {
        return Err(shape.problem(format!("a path has 2 to {MOST_POINTS} points")));
    }
    let is_a_loop = shape.key == "polygon" || points.first() == points.last();
    let back = points.iter().rev().filter(|_| !is_a_loop);
    Ok(points.iter().chain(back).map(|&point| point - points[0]).collect())
}
