//! A map's objects: what each class places.

use rivetrun_sim::level::{Challenge, Gate, Ground, Land, Pickup, Prize, Spawn};
use rivetrun_sim::rules::{Rules, Weapon};
use rivetrun_sim::{Point, Rect, Sub};

use super::links::Links;
use super::machines::Machines;
use super::shape::{Object, Shape};
use super::terrain::ground;
use super::{Draft, px};
use crate::scenery::{Hint, Prop};
use crate::shelf::Shelf;
use crate::tree::Entry;
use crate::{Result, gun};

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
    pub machines: Machines,
    pub spawns: Vec<(Spawn, Entry)>,
    /// Each with its properties, which name levels that may not have been read yet.
    pub doors: Vec<(Rect, Entry)>,
}

pub(super) struct Start {
    pub name: String,
    pub at: Point,
    properties: Entry,
}

/// Lifts feet that are a little way into a floor on to it, as those placed by hand often are.
fn settle(feet: Point, size: Point, land: Land) -> Point {
    const SLACK: Sub = Sub::px(8);
    let raised = Point::new(feet.x, feet.y - SLACK);
    let floor = land
        .floor(Rect::standing(raised, size), SLACK, Ground::FLOORS)
        .map(|gap| Point::new(feet.x, raised.y + gap));
    floor.filter(|&at| !land.blocks(Rect::standing(at, size))).unwrap_or(feet)
}

impl Things {
    /// Checks that heroes have somewhere to appear, and lifts places that are sunk into the floor.
    pub fn check_footing(
        &mut self,
        map: &Entry,
        (land, origin): (Land, Point),
        rules: &Rules,
        shelf: &mut Shelf,
    ) {
        for (spawn, _) in &mut self.spawns {
            spawn.at = settle(spawn.at, spawn.kind.size, land);
        }
        let mut lift = |feet: Point, blame: &Entry| {
            let feet = settle(feet, rules.movement.size, land);
            let (body, [x, y]) = (Rect::standing(feet, rules.movement.size), px(feet + origin));
            let depth = land.floor(body, (land.size().y - feet.y).max(Sub::ZERO), Ground::FLOORS);
            if land.blocks(body) {
                let is_outside = !(Sub::ZERO..=land.size().x).contains(&feet.x);
                let place = if is_outside { "outside the map" } else { "inside a wall" };
                shelf.note::<()>(Err(
                    blame.problem(format!("a hero at ({x}, {y}) would be {place}"))
                ));
            } else if depth.is_none_or(|it| land.kills(body.moved(Point::new(Sub::ZERO, it))))
                && self.links.movers.is_empty()
            {
                shelf
                    .warn(blame.problem(format!(
                        "a hero at ({x}, {y}) would have no safe floor under it"
                    )));
            }
            feet
        };
        for start in &mut self.starts {
            start.at = lift(start.at, &start.properties);
        }
        let challenges = self.challenges.iter_mut().map(|(it, blame)| (&mut it.area, blame));
        for (area, blame) in
            self.checkpoints.iter_mut().map(|(area, blame)| (area, blame)).chain(challenges)
        {
            *area = area.moved(lift(area.feet(), blame) - area.feet());
        }
        // A start with a name of its own is for doors; a new game takes one without.
        self.starts.sort_by_key(|start| !matches!(start.name.as_str(), "" | "start"));
        if self.starts.is_empty() {
            shelf.note::<()>(Err(map.problem("the map has no object of the class `start`")));
        }
    }
}

impl Draft<'_> {
    /// Places a layer's objects, and returns the tile objects that are to be drawn as they are.
    pub(super) fn read_objects(&mut self, layer: &Entry, offset: Point) -> Vec<Prop> {
        let mut props = Vec::new();
        for element in layer.all("object") {
            self.scenery.objects += 1;
            if !self.shelf.is_swamped() {
                let prop = self.shape(element, offset).and_then(|shape| self.read_object(shape));
                props.extend(self.shelf.note(prop).flatten());
            }
        }
        if layer.maybe("draworder", Entry::text) != Ok(Some("index")) {
            props.sort_by(|a, b| a.at[1].total_cmp(&b.at[1]));
        }
        props
    }

    fn read_object(
        &mut self,
        Shape { object, element, words, prop }: Shape,
    ) -> Result<Option<Prop>> {
        if let Some(line) = element.get("polyline").or(element.get("polygon")) {
            if super::terrain::first_ground(words.into_iter(), &object.properties)?.is_some() {
                self.shelf
                    .warn(element.problem("a polygon is not terrain; use rectangles or tiles"));
            }
            self.things.links.paths.push((object, line.clone()));
            return Ok(None);
        }
        for (rank, class) in words.iter().enumerate() {
            let terrain = ground(class, &object.properties)?;
            if let Some(ground) = terrain {
                self.lay(&object, ground, element.get("gid").is_some())?;
                self.bricks.extend(
                    prop.filter(|_| ground.contains(Ground::BRICK)).map(|it| it.cell.tile()),
                );
            }
            if terrain.is_some() || self.place(class, &object)? {
                if rank > 0 {
                    self.lint_class(&element, true);
                }
                self.lint_properties(class, &object.properties);
                return Ok(prop.filter(|_| terrain.is_some()));
            }
        }
        self.lint_class(&element, true);
        Ok(prop)
    }

    /// Places an object as `class`. Returns false if that word means nothing.
    fn place(&mut self, class: &str, object: &Object) -> Result<bool> {
        let (things, set, feet) = (&mut self.things, &object.properties, object.area.feet());
        let weapon = |key| set.need(key)?.word(gun::specials(self.bestiary.gun));
        let mut pickup = |prize| {
            things.pickups.push(Pickup { id: object.id, area: Rect::standing(feet, PICKUP), prize })
        };
        match class {
            "coin" => pickup(Prize::Coin),
            "heart" => pickup(Prize::Heart),
            "life" => pickup(Prize::Life),
            "mushroom" => pickup(Prize::Mushroom),
            "tank" => pickup(Prize::Tank),
            "boots" => pickup(Prize::Boots),
            "secret" => pickup(Prize::Secret),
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
                Some(spawn) => {
                    // `left` and `right` are given as Tiled measures.
                    let (shift, (left, right)) = (self.grid.origin().x, spawn.borders);
                    things.spawns.push((
                        Spawn { borders: (left - shift, right - shift), ..spawn },
                        set.clone(),
                    ));
                }
                None => return self.place_machine(class, object),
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
