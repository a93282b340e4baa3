//! One object as Tiled means it: with what it inherits from its template and its tile, and placed.

use rivetrun_sim::{Point, Rect, Sub};

use smol_str::{SmolStr, ToSmolStr};

use super::{Draft, properties, warn_of_looks, words};
use crate::Result;
use crate::scenery::{Cell, Prop};
use crate::tree::{Entry, FARTHEST, Value};

const DEEPEST_TEMPLATE: usize = 32;

#[derive(Clone)]
pub(super) struct Object {
    pub id: u32,
    pub name: String,
    /// The upright box round it.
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

/// An object, and what else its element says.
pub(super) struct Shape {
    pub object: Object,
    /// Its element, over its template's.
    pub element: Entry,
    /// The words that may say what it is, in the order in which they count.
    pub words: Vec<SmolStr>,
    pub prop: Option<Prop>,
}

impl Draft<'_> {
    /// An object's element and properties, with what they leave out taken from its template.
    fn inherit(&mut self, element: &Entry, depth: usize) -> Result<(Entry, Entry)> {
        let is_own = |it: &&Entry| it.key != "properties" && it.text() != Ok("");
        let own = element.beget(
            "object",
            Value::Group(element.entries().iter().filter(is_own).cloned().collect()),
        );
        let Some(link) = element.given("template") else { return Ok((own, properties(element))) };
        if depth == DEEPEST_TEMPLATE {
            return Err(link.problem(format!(
                "this template includes itself, or is nested more than {DEEPEST_TEMPLATE} deep"
            )));
        }
        let path = self.shelf.follow(link)?;
        if !self.templates.contains_key(&path) {
            let read = self.read_template(&path, depth);
            self.templates.insert(path.clone(), read);
        }
        let (model, settings) = self.templates[&path].as_ref().map_err(Clone::clone)?;
        Ok((own.over(model), properties(element).over(settings)))
    }

    fn read_template(&mut self, path: &str, depth: usize) -> Result<(Entry, Entry)> {
        // Until it is read, any way back to it is a loop.
        self.templates.insert(
            path.to_owned(),
            Err(crate::Problem::in_file(path, "this template includes itself")),
        );
        let template = self.shelf.tiled(path, "template")?;
        let (mut element, settings) = self.inherit(template.need("object")?, depth + 1)?;
        if let Some((gid, tileset)) =
            template.need("object")?.get("gid").zip(template.get("tileset"))
        {
            let cell = self.tilesets.adopt(Cell(gid.whole(1..=u32::MAX)?), tileset, self.shelf)?;
            let renumbered = Value::Group(vec![gid.beget("gid", Value::Text(cell.0.to_smolstr()))]);
            element = element.beget("object", renumbered).over(&element);
        }
        Ok((element, settings))
    }

    /// Reads an object of a layer that is moved by `offset`.
    pub(super) fn shape(&mut self, element: &Entry, offset: Point) -> Result<Shape> {
        let (element, mut settings) = self.inherit(element, 0)?;
        let cell = element.maybe("gid", |gid| gid.whole(1..=u32::MAX))?.map(Cell);
        let place = |key| Ok(element.maybe(key, Entry::place)?.unwrap_or_default());
        let side = |key| element.maybe(key, |it| it.length(0.0..=FARTHEST));
        let (at, mut size) =
            (Point::new(place("x")?, place("y")?), [side("width")?, side("height")?]);
        let turn = element.maybe("rotation", |it| it.number(-3600.0..=3600.0))?.unwrap_or(0.0);
        // A class counts before a name, whether it is the object's own or its tile's.
        let classes = |it: &Entry| {
            words(it).take(["class", "type"].iter().filter(|key| it.given(key).is_some()).count())
        };
        let (mut all_words, mut halves): (Vec<SmolStr>, _) = (classes(&element).collect(), [0, 0]);
        if let Some(cell) = cell {
            self.use_tile(cell, &element)?;
            warn_of_looks(&element, &[("opacity", "1")], self.shelf);
            let natural = self.scenery.tiles[&cell.tile()].size;
            size = [0, 1].map(|axis| {
                size[axis].filter(|&it| it > Sub::ZERO).or(Some(Sub::px(natural[axis])))
            });
            halves = self.tilesets.alignment(cell.tile());
            if let Some(tile) = self.tilesets.element(cell.tile()) {
                settings = settings.over(&properties(tile));
                all_words.extend(words(tile));
            }
        }
        all_words.extend(words(&element).last());
        let size = Point::new(size[0].unwrap_or_default(), size[1].unwrap_or_default());
        let corner = -Point::new(size.x * halves[0], size.y * halves[1]) / 2;
        let corners =
            [Point::ZERO, Point::new(size.x, Sub::ZERO), Point::new(Sub::ZERO, size.y), size];
        let turned = corners.map(|it| {
            Rect::new(at + offset + (corner + it).rotated(turn.round() as i32), Point::ZERO)
        });
        let pixels =
            |point: Point| [point.x, point.y].map(|part| part.0 as f32 / Sub::PER_PIXEL as f32);
        let is_shown = element.maybe("visible", Entry::flag)?.unwrap_or(true);
        let prop = cell.filter(|_| is_shown).map(|cell| Prop {
            cell,
            at: pixels(at),
            corner: pixels(corner),
            size: pixels(size),
            turn: turn as f32,
        });
        let object = Object {
            id: element.maybe("id", |id| id.whole(0..=u32::MAX))?.unwrap_or(0),
            name: crate::source::key(element.maybe("name", Entry::text)?.unwrap_or_default()),
            area: turned.into_iter().fold(turned[0], Rect::union),
            properties: settings,
        };
        Ok(Shape { object, element, words: all_words, prop })
    }
}
