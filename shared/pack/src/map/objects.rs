//! A map's objects: what each class places.

use rivetrun_sim::level::{Challenge, Door, Gate, Ground, Land, Pickup, Prize, Spawn};
use rivetrun_sim::rules::{Rules, Weapon};
use rivetrun_sim::{LevelId, Point, Rect, Sub};

use super::links::Links;
use super::terrain::ground;
use super::{Draft, properties, px, words};
use crate::scenery::{Cell, Hint};
use crate::tree::{Entry, FARTHEST};
use crate::{Result, gun};

const MOST_OBJECTS: usize = 10_000;
/// The size of a door or a checkpoint that is given as a point.
const DOORWAY: Point = Point::px(16, 32);
const PICKUP: Point = Point::px(14, 14);
const SWITCH: Point = Point::px(14, 18);
/// The size of a duel that is given as a point: too tall to jump.
const CHALLENGE: Point = Point::px(40, 80);
const LARGEST_GATE: i32 = 1024;

/// What a map's objects amount to.
#[derive(Default)]
pub(super) struct Things {
    pub starts: Vec<Start>,
    /// Each with its properties, to blame.
    pub checkpoints: Vec<(Rect, Entry)>,
    pub pickups: Vec<Pickup>,
    pub challenges: Vec<(Challenge, Entry)>,
    pub links: Links,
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
#[derive(Clone)]
pub(super) struct Object {
    pub id: u32,
    pub name: String,
    pub area: Rect,
    pub properties: Entry,
}

impl Object {
    /// Its area, or `size` standing on it if it is a point.
    pub fn or_size(&self, size: Point) -> Rect {
        if self.area.size() == Point::ZERO {
            Rect::standing(self.area.feet(), size)
        } else {
            self.area
        }
    }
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
    pub fn check_footing(&mut self, map: &Entry, land: Land, rules: &Rules) -> Result<()> {
        let lift = |feet: Point, blame: &Entry| {
            let fits = |at: &Point| !land.blocks(Rect::standing(*at, rules.movement.size));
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
        let challenges = self.challenges.iter_mut().map(|(it, blame)| (&mut it.area, blame));
        for (area, blame) in
            self.checkpoints.iter_mut().map(|(area, blame)| (area, blame)).chain(challenges)
        {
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
            if let Some(shape) = element.get("polyline").or(element.get("polygon")) {
                self.things.links.paths.push((object, shape.clone()));
                continue;
            }
            let classes: Vec<String> =
                words(element).chain(tile.into_iter().flat_map(words)).collect();
            let mut is_actor = false;
            for class in &classes {
                if let Some(ground) = ground(class, &object.properties)? {
                    self.lay(&object, ground, cell.is_some())?;
                    self.bricks
                        .extend(cell.filter(|_| ground.contains(Ground::BRICK)).map(Cell::tile));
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
        let weapon = |key| set.need(key)?.word(gun::specials(self.bestiary.gun));
        let mut pickup =
            |prize| things.pickups.push(Pickup { area: Rect::standing(feet, PICKUP), prize });
        match class {
            "coin" => pickup(Prize::Coin),
            "heart" => pickup(Prize::Heart),
            "life" => pickup(Prize::Life),
            "mushroom" => pickup(Prize::Mushroom),
            "tank" => pickup(Prize::Tank),
            "boots" => pickup(Prize::Boots),
            "weapon" => pickup(Prize::Weapon(weapon("kind")?)),
            "start" => things.starts.push(Start {
                name: object.name.clone(),
                at: feet,
                properties: set.clone(),
            }),
            "checkpoint" => things.checkpoints.push((object.or_size(DOORWAY), set.clone())),
            "door" => things.doors.push((object.or_size(DOORWAY), set.clone())),
            "mover" => things.links.movers.push(object.clone()),
            "switch" => things.links.switches.push((object.or_size(SWITCH), set.clone())),
            "gate" => self.place_gate(object, None)?,
            "barrier" => self.place_gate(object, Some(weapon("weapon")?))?,
            "duel" => {
                let (area, foes) = (object.or_size(CHALLENGE), self.bestiary.foes.listed(set)?);
                things.challenges.push((Challenge { area, foes }, set.clone()));
            }
            "hint" => {
                let text = set.need("text")?.text()?.to_owned();
                self.scenery.hints.push(Hint { at: px(object.area.centre()), text });
            }
            _ => match self.bestiary.spawn(class, set, object.id, feet)? {
                Some(spawn) => things.spawns.push(spawn),
                None => return Ok(false),
            },
        }
        Ok(true)
    }

    fn place_gate(&mut self, object: &Object, weapon: Option<Weapon>) -> Result<()> {
        let area = object.or_size(DOORWAY);
        if area.size().x.max(area.size().y) > Sub::px(LARGEST_GATE) {
            return Err(object
                .properties
                .problem(format!("a gate is at most {LARGEST_GATE} px a side")));
        }
        let gate = Gate { area, piece: self.patch(area, Ground::SOLID), weapon };
        self.things.links.gates.push((object.clone(), gate));
        Ok(())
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
