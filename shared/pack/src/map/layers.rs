//! A map's layers and groups, from back to front.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry as Slot;

use rivetrun_sim::level::Ground;
use rivetrun_sim::{Point, Rect, Sub};

use super::terrain::first_ground;
use super::{Draft, cells, properties, words};
use crate::Result;
use crate::scenery::{Cell, Content, Layer};
use crate::tree::{Entry, FARTHEST};

const MOST_LAYERS: usize = 64;

/// The settings that a layer takes from the groups round it.
#[derive(Clone, Copy)]
struct Setting {
    offset: Point,
    parallax: [f32; 2],
    opacity: f32,
    visible: bool,
}

impl Setting {
    fn within(self, layer: &Entry) -> Result<Setting> {
        let shift = |key| Ok(layer.maybe(key, Entry::place)?.unwrap_or_default());
        let factor =
            |key, range| Ok(layer.maybe(key, |it| it.number(range))?.unwrap_or(1.0) as f32);
        let offset = self.offset + Point::new(shift("offsetx")?, shift("offsety")?);
        if offset.x.abs().max(offset.y.abs()) > Sub::px(FARTHEST as i32) {
            return Err(layer.problem(format!("a layer may be moved by {FARTHEST} px at most")));
        }
        Ok(Setting {
            offset,
            parallax: [
                self.parallax[0] * factor("parallaxx", -100.0..=100.0)?,
                self.parallax[1] * factor("parallaxy", -100.0..=100.0)?,
            ],
            opacity: self.opacity * factor("opacity", 0.0..=1.0)?,
            visible: self.visible && layer.maybe("visible", Entry::flag)?.unwrap_or(true),
        })
    }
}

impl Draft<'_> {
    pub(super) fn read_layers(&mut self, map: &Entry) -> Result<()> {
        let plain =
            Setting { offset: Point::ZERO, parallax: [1.0; 2], opacity: 1.0, visible: true };
        self.read_group(map, plain)?;
        self.scenery.behind_actors = self.scenery.behind_actors.min(self.scenery.layers.len());
        Ok(())
    }

    fn read_group(&mut self, group: &Entry, outer: Setting) -> Result<()> {
        let is_layer =
            |it: &&Entry| matches!(&*it.key, "layer" | "imagelayer" | "objectgroup" | "group");
        for layer in group.entries().iter().filter(is_layer) {
            let setting = outer.within(layer)?;
            if layer.key == "group" {
                self.read_group(layer, setting)?;
                continue;
            }
            self.layer_count += 1;
            if self.layer_count > MOST_LAYERS {
                return Err(layer.problem(format!("a map has at most {MOST_LAYERS} layers")));
            }
            let content = match layer.key.as_str() {
                "layer" => Some(self.read_tiles(layer, setting.offset)?),
                "imagelayer" => self.read_image(layer)?,
                _ => Some(Content::Props(self.read_objects(layer, setting.offset)?)),
            };
            let bricks = std::mem::take(&mut self.bricks);
            if let Some(content) = content.filter(|_| setting.visible) {
                let Setting { offset, parallax, opacity, .. } = setting;
                let offset = [offset.x.to_px() as f32, offset.y.to_px() as f32];
                self.scenery.layers.push(Layer { offset, parallax, opacity, content, bricks });
            }
            if layer.key == "objectgroup" && words(layer).any(|word| word == "actors") {
                self.scenery.behind_actors = self.scenery.layers.len();
            }
        }
        Ok(())
    }

    fn read_tiles(&mut self, layer: &Entry, offset: Point) -> Result<Content> {
        self.count_cells(layer)?;
        let cells = cells::read(layer.need("data")?, self.ground.len())?;
        let set = properties(layer);
        let mut meanings = BTreeMap::new();
        for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| cell.tile() != 0) {
            let meaning = match meanings.entry(cell.tile()) {
                Slot::Occupied(known) => *known.get(),
                Slot::Vacant(new) => {
                    self.use_tile(cell, layer)?;
                    let tile = self.tilesets.element(cell.tile());
                    let set = tile.map_or_else(|| set.clone(), |tile| properties(tile).over(&set));
                    let meaning =
                        first_ground(tile.into_iter().flat_map(words).chain(words(layer)), &set)?;
                    self.bricks.extend(
                        meaning.filter(|it| it.contains(Ground::BRICK)).map(|_| cell.tile()),
                    );
                    *new.insert(meaning)
                }
            };
            let Some(meaning) = meaning else { continue };
            // What shares a cell with a brick must stay when the brick goes.
            let is_shared = !self.ground[index].is_empty()
                && (meaning | self.ground[index]).contains(Ground::BRICK);
            if offset == Point::ZERO && !is_shared {
                self.ground[index] |= meaning;
            } else {
                let (column, row) = (index as u32 % self.columns, index as u32 / self.columns);
                let corner = Point::new(self.cell.x * column as i32, self.cell.y * row as i32);
                self.patch(Rect::new(corner + offset, self.cell), meaning);
            }
        }
        Ok(Content::Tiles(cells))
    }

    fn read_image(&mut self, layer: &Entry) -> Result<Option<Content>> {
        let source = layer.get("image").and_then(|image| image.get("source"));
        let Some(source) = source.filter(|source| source.text() != Ok("")) else { return Ok(None) };
        let path = self.shelf.follow(layer.file(), source)?;
        self.shelf.image(&path)?;
        let repeats = |key| Ok(layer.maybe(key, Entry::flag)?.unwrap_or(false));
        Ok(Some(Content::Image { path, repeat: [repeats("repeatx")?, repeats("repeaty")?] }))
    }

    /// Makes sure that the scenery has the picture of a tile that `user` places.
    pub(super) fn use_tile(&mut self, cell: Cell, user: &Entry) -> Result<()> {
        if let Slot::Vacant(new) = self.scenery.tiles.entry(cell.tile()) {
            new.insert(self.tilesets.art(cell.tile(), user, self.shelf)?);
        }
        Ok(())
    }
}
