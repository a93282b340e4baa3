//! A map's layers and groups, from back to front.

use std::collections::hash_map::Entry as Slot;

use rivetrun_sim::level::Ground;
use rivetrun_sim::{Point, Rect, Sub};

use foldhash::HashMap;

use super::terrain::first_ground;
use super::{Draft, properties, px, tileset, warn_of_looks, words};
use crate::Result;
use crate::scenery::{Cell, Content, Layer, TileArt};
use crate::tree::{Entry, FARTHEST};

const MOST_LAYERS: u64 = 64;
const MOST_OBJECTS: usize = 10_000;
const DEEPEST_GROUP: u32 = 32;
/// The most tiles of terrain that may lie off the grid, in layers that are moved.
const MOST_PATCHES: usize = 500_000;

/// Checks a map against its limits before anything is made of it. Returns its number of tile layers.
pub(super) fn count(map: &Entry) -> Result<u64> {
    let (mut open, mut layers, mut tile_layers, mut objects) = (vec![(map, 0)], 0, 0, 0);
    while let Some((group, depth)) = open.pop() {
        for layer in group.entries() {
            match layer.key.as_str() {
                "group" => open.push((layer, depth + 1)),
                "layer" | "imagelayer" | "objectgroup" => layers += 1,
                _ => continue,
            }
            (tile_layers, objects) = (
                tile_layers + u64::from(layer.key == "layer"),
                objects + layer.all("object").count(),
            );
            let limit = match layer.key.as_str() {
                "group" if depth == DEEPEST_GROUP => {
                    format!("groups may be nested {DEEPEST_GROUP} deep at most")
                }
                _ if layers > MOST_LAYERS => format!("a map has at most {MOST_LAYERS} layers"),
                _ if objects > MOST_OBJECTS => format!("a map has at most {MOST_OBJECTS} objects"),
                _ => continue,
            };
            return Err(layer.problem(limit));
        }
    }
    Ok(tile_layers)
}

/// The settings that a layer takes from the groups round it.
#[derive(Clone, Copy)]
struct Setting {
    offset: Point,
    parallax: [f32; 2],
    /// Red, green, blue and opacity.
    tint: [f32; 4],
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
        let tint = layer.given("tintcolor").map_or(Ok([255; 4]), Entry::colour_and_alpha)?;
        let mut tint: [f32; 4] =
            std::array::from_fn(|part| self.tint[part] * f32::from(tint[part]) / 255.0);
        tint[3] *= factor("opacity", 0.0..=1.0)?;
        Ok(Setting {
            offset,
            parallax: [
                self.parallax[0] * factor("parallaxx", -100.0..=100.0)?,
                self.parallax[1] * factor("parallaxy", -100.0..=100.0)?,
            ],
            tint,
            visible: self.visible && layer.maybe("visible", Entry::flag)?.unwrap_or(true),
        })
    }
}

impl Draft<'_> {
    pub(super) fn read_layers(&mut self, map: &Entry) -> Result<()> {
        let plain =
            Setting { offset: Point::ZERO, parallax: [1.0; 2], tint: [1.0; 4], visible: true };
        self.read_group(map, plain)?;
        self.scenery.behind_actors = self.scenery.behind_actors.min(self.scenery.layers.len());
        Ok(())
    }

    fn read_group(&mut self, group: &Entry, outer: Setting) -> Result<()> {
        let is_layer =
            |it: &&Entry| matches!(&*it.key, "layer" | "imagelayer" | "objectgroup" | "group");
        for layer in group.entries().iter().filter(is_layer) {
            let setting = outer.within(layer)?;
            warn_of_looks(layer, &[("mode", "normal")], self.shelf);
            if layer.key == "group" {
                self.read_group(layer, setting)?;
                continue;
            }
            // Objects and images are placed as Tiled measures, and tiles are on the grid.
            let offset = if layer.key == "layer" {
                setting.offset
            } else {
                setting.offset - self.grid.origin()
            };
            let content = match layer.key.as_str() {
                "layer" => self.read_tiles(layer, offset).map(Some),
                "imagelayer" => self.read_image(layer),
                _ => Ok(Some(Content::Props(self.read_objects(layer, offset)))),
            };
            let bricks = std::mem::take(&mut self.bricks);
            if let Some(content) = self.shelf.note(content).flatten().filter(|_| setting.visible) {
                let (offset, tint) = (
                    px(offset).map(|it| it as f32),
                    setting.tint.map(|it| (it * 255.0).round() as u8),
                );
                self.scenery.layers.push(Layer {
                    offset,
                    parallax: setting.parallax,
                    tint,
                    content,
                    bricks,
                });
            }
            if layer.key == "objectgroup" && words(layer).any(|word| word == "actors") {
                self.scenery.behind_actors = self.scenery.layers.len();
            }
        }
        Ok(())
    }

    fn read_tiles(&mut self, layer: &Entry, offset: Point) -> Result<Content> {
        self.lint_class(layer, false);
        let cells = self.grid.cells(layer.need("data")?, self.is_infinite)?;
        let set = properties(layer);
        let of_the_layer = first_ground(words(layer), &set);
        let (mut meanings, size) =
            (HashMap::default(), Point::px(self.grid.cell[0], self.grid.cell[1]));
        for (index, &cell) in cells.iter().enumerate().filter(|(_, cell)| cell.tile() != 0) {
            let meaning = match meanings.entry(cell.tile()) {
                Slot::Occupied(known) => *known.get(),
                Slot::Vacant(new) => {
                    self.use_tile(cell, layer)?;
                    let tile = self.tilesets.element(cell.tile()).cloned();
                    tile.iter().for_each(|tile| self.lint_class(tile, false));
                    let tile = tile.as_deref();
                    let meaning = match tile {
                        Some(tile) => first_ground(
                            words(tile).chain(words(layer)),
                            &properties(tile).over(&set),
                        )?,
                        None => of_the_layer.clone()?,
                    };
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
                let (column, row) =
                    (index as i32 % self.grid.count[0], index as i32 / self.grid.count[0]);
                self.patch(
                    Rect::new(Point::new(size.x * column, size.y * row) + offset, size),
                    meaning,
                );
                if self.patches.len() > MOST_PATCHES {
                    return Err(layer.problem(format!(
                        "at most {MOST_PATCHES} tiles of terrain may be in layers with an offset"
                    )));
                }
            }
        }
        Ok(Content::Tiles(cells))
    }

    fn read_image(&mut self, layer: &Entry) -> Result<Option<Content>> {
        let Some(image) = layer.get("image").filter(|image| image.given("source").is_some()) else {
            return Ok(None);
        };
        let (picture, _) = tileset::picture(image, self.shelf)?;
        let repeats = |key| Ok(layer.maybe(key, Entry::flag)?.unwrap_or(false));
        Ok(Some(Content::Image { picture, repeat: [repeats("repeatx")?, repeats("repeaty")?] }))
    }

    /// Makes sure that the scenery has the picture of a tile that `user` places.
    pub(super) fn use_tile(&mut self, cell: Cell, user: &Entry) -> Result<()> {
        if let Slot::Vacant(new) = self.scenery.tiles.entry(cell.tile()) {
            let &mut TileArt { size, offset, .. } =
                new.insert(self.tilesets.art(cell.tile(), user, self.shelf)?);
            let reach = size[0].max(size[1]) + offset[0].abs().max(offset[1].abs());
            self.scenery.tile_reach = self.scenery.tile_reach.max(reach);
        }
        Ok(())
    }
}
