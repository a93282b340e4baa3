//! A map's objects: starts, doors, pickups, movers, enemies and free terrain.

use rivetrun_sim::level::{Door, Mover, Pickup, Prize, Spawn, Terrain};
use rivetrun_sim::rules::Rules;
use rivetrun_sim::{LevelId, Point, Rect, Sub};

use super::{Draft, ground, properties, words};
use crate::Result;
use crate::scenery::{Cell, Hint};
use crate::tree::{Entry, FARTHEST};

const MOST_OBJECTS: usize = 10_000;
/// The size of a door or a checkpoint that is given as a point.
const DOORWAY: Point = Point::px(16, 32);
const PICKUP: Point = Point::px(14, 14);
/// The speed of a mover that sets none: 30 px a second.
const MOVER_SPEED: Sub = Sub(Sub::PER_PIXEL / 2);

/// What a map's objects amount to.
#[derive(Default)]
pub(super) struct Things {
    pub starts: Vec<Start>,
    /// Each with its properties, to blame.
    pub checkpoints: Vec<(Rect, Entry)>,
    pub pickups: Vec<Pickup>,
    pub movers: Vec<Mover>,
    pub spawns: Vec<Spawn>,
    /// Each with its properties, which name levels that may not have been read yet.
    doors: Vec<(Rect, Entry)>,
    count: usize,
}

pub(super) struct Start {
    pub name: String,
    pub at: Point,
    properties: Entry,
}

/// One object, with what it inherits from its tile.
struct Object {
    id: u32,
    name: String,
    area: Rect,
    properties: Entry,
}

impl Things {
    pub fn doors(
        &self,
        target: impl Fn(&Entry) -> Result<Option<(LevelId, usize)>>,
    ) -> Result<Vec<Door>> {
        let door = |(area, set): &(Rect, Entry)| {
            let press = set.maybe("press", Entry::flag)?.unwrap_or(false);
            Ok(Door { area: *area, to: target(set)?, press })
        };
        self.doors.iter().map(door).collect()
    }

    /// Checks that heroes have somewhere to appear, and lifts places that are sunk into the floor.
    pub fn check_footing(&mut self, map: &Entry, terrain: &Terrain, rules: &Rules) -> Result<()> {
        let lift = |feet: Point, blame: &Entry| {
            let fits = |at: &Point| !terrain.blocks(Rect::standing(*at, rules.movement.size));
            // An object placed by hand is often a few pixels off the floor's top.
            let tries = (0..=8).map(|up| Point::new(feet.x, Sub::px(feet.y.to_px() - up)));
            let place = std::iter::once(feet).chain(tries).find(fits);
            let (x, y) = (feet.x.to_px(), feet.y.to_px());
            place.ok_or_else(|| {
                blame.problem(format!("a hero at ({x}, {y}) would be inside a wall"))
            })
        };
        for start in &mut self.starts {
            start.at = lift(start.at, &start.properties)?;
        }
        for (area, blame) in &mut self.checkpoints {
            *area = area.moved(lift(area.feet(), blame)? - area.feet());
        }
        // A start with a name of its own is for doors; a new game takes one without.
        self.starts.sort_by_key(|start| !matches!(start.name.as_str(), "" | "start"));
        if self.starts.is_empty() {
            return Err(map.problem("the map has no object of the class `start`"));
        }
        Ok(())
    }
}

impl Draft<'_> {
    /// Places a layer's objects, and returns the tile objects that are to be drawn as they are.
    pub(super) fn read_objects(
        &mut self,
        layer: &Entry,
        offset: Point,
    ) -> Result<Vec<(Cell, [i32; 2])>> {
        let mut props = Vec::new();
        for element in layer.all("object") {
            self.things.count += 1;
            if self.things.count > MOST_OBJECTS {
                return Err(element.problem(format!("a map has at most {MOST_OBJECTS} objects")));
            }
            if element.get("template").is_some() {
                return Err(element.problem("this object uses a template; detach it in Tiled"));
            }
            let cell = element.maybe("gid", |gid| gid.whole(1..=u32::MAX))?.map(Cell);
            let tile = cell.and_then(|cell| self.tilesets.element(cell.tile()));
            let area = area(element, cell.is_some())?;
            let own = properties(element);
            let object = Object {
                id: element.maybe("id", |id| id.whole(0..=u32::MAX))?.unwrap_or(0),
                name: element.maybe("name", Entry::text)?.unwrap_or_default().to_lowercase(),
                area: area.moved(offset),
                properties: tile.map_or_else(|| own.clone(), |tile| own.over(&properties(tile))),
            };
            let classes: Vec<String> =
                words(element).chain(tile.into_iter().flat_map(words)).collect();
            let mut is_actor = false;
            for class in &classes {
                if let Some(ground) = ground(class) {
                    let px = |point: Point| [point.x.to_px(), point.y.to_px()];
                    self.scenery.blocks.push((
                        px(object.area.corner()),
                        px(object.area.size()),
                        ground,
                    ));
                    self.patches.push((object.area, ground));
                    break;
                }
                is_actor = self.place(class, &object)?;
                if is_actor {
                    break;
                }
            }
            if let Some(cell) = cell.filter(|_| !is_actor) {
                self.use_tile(cell, element)?;
                props.push((cell, [area.left.to_px(), area.bottom.to_px()]));
            }
        }
        Ok(props)
    }

    /// Places an object as `class`. Returns false if that word means nothing.
    fn place(&mut self, class: &str, object: &Object) -> Result<bool> {
        let (things, set, feet) = (&mut self.things, &object.properties, object.area.feet());
        let or_size = |size| {
            if object.area.size() == Point::ZERO { Rect::standing(feet, size) } else { object.area }
        };
        let pickup = |prize| Pickup { area: Rect::standing(feet, PICKUP), prize };
        match class {
            "start" => things.starts.push(Start {
                name: object.name.clone(),
                at: feet,
                properties: set.clone(),
            }),
            "checkpoint" => things.checkpoints.push((or_size(DOORWAY), set.clone())),
            "door" => things.doors.push((or_size(DOORWAY), set.clone())),
            "coin" => things.pickups.push(pickup(Prize::Coin)),
            "heart" => things.pickups.push(pickup(Prize::Heart)),
            "life" => things.pickups.push(pickup(Prize::Life)),
            "mover" => things.movers.push(mover(object)?),
            "hint" => {
                let at = object.area.centre();
                let text = set.need("text")?.text()?.to_owned();
                self.scenery.hints.push(Hint { at: [at.x.to_px(), at.y.to_px()], text });
            }
            _ => match self.bestiary.spawn(class, set, object.id, feet)? {
                Some(spawn) => things.spawns.push(spawn),
                None => return Ok(false),
            },
        }
        Ok(true)
    }
}

/// Tiled places a tile object by its bottom left corner, and any other by its top left.
fn area(element: &Entry, is_tile: bool) -> Result<Rect> {
    let place = |key| Ok(element.maybe(key, Entry::place)?.unwrap_or_default());
    let side = |key| Ok(element.maybe(key, |it| it.length(0.0..=FARTHEST))?.unwrap_or_default());
    let size = Point::new(side("width")?, side("height")?);
    let lift = if is_tile { size.y } else { Sub::ZERO };
    Ok(Rect::new(Point::new(place("x")?, place("y")? - lift), size))
}

fn mover(object: &Object) -> Result<Mover> {
    let set = &object.properties;
    if object.area.size().x == Sub::ZERO || object.area.size().x > Sub::px(4096) {
        return Err(set.problem("a mover must be a rectangle, at most 4096 px wide"));
    }
    let part = |key| Ok(set.maybe(key, Entry::place)?.unwrap_or_default());
    let travel = Point::new(part("dx")?, part("dy")?);
    let speed = set.maybe("speed", |speed| speed.speed(1.0))?.unwrap_or(MOVER_SPEED);
    let leg = ((travel.length() + speed / 2).0 / speed.0).max(1) as u32;
    Ok(Mover { id: object.id, area: object.area, travel, leg })
}
