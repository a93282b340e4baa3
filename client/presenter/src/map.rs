//! Draws a map's layers as Tiled shows them.

use std::collections::BTreeSet;

use rivetrun_pack::scenery::{Block, Cell, Content, Layer, Picture, Prop, Scenery};
use rivetrun_sim::level::Ground;
use rivetrun_sim::{Seat, TICKS_PER_SECOND, Tick};

use crate::Spot;
use crate::art::Art;
use crate::canvas::{Canvas, Dye, Stamp};
use crate::palette::{BLUE, DUSK, GOLD, INK, RED, STEEL};

/// A map, seen from one place at one time.
pub(crate) struct View<'a> {
    pub art: &'a Art,
    pub scenery: &'a Scenery,
    /// The top left of the view. With none it is the whole map, and there is no parallax.
    pub corner: Option<Spot>,
    pub tick: Tick,
    /// The top left corners of the bricks that are broken.
    pub broken: BTreeSet<Spot>,
}

impl View<'_> {
    /// What is behind every layer.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        canvas.fill([0, 0], canvas.size(), self.scenery.background.unwrap_or(DUSK));
    }

    /// Bricks and bonus blocks that are given as rectangles. In a map without tiles the other
    /// rectangles get plain pictures too, so that it can be played.
    pub fn draw_blocks(&self, canvas: &mut Canvas) {
        for &Block { at, size, ground } in
            self.scenery.blocks.iter().filter(|it| !self.broken.contains(&it.at))
        {
            let at = [0, 1].map(|axis| at[axis] - self.corner.unwrap_or_default()[axis]);
            let [dark, middle, light] = match ground {
                _ if ground.intersects(Ground::BRICK | Ground::BONUS) => {
                    let look =
                        ("block", if ground.contains(Ground::BRICK) { "brick" } else { "bonus" });
                    self.art.put(canvas, look, self.tick.0, Seat(0), at);
                    continue;
                }
                _ if !self.scenery.tiles.is_empty() => continue,
                Ground::SPIKES => {
                    for x in (-at[0]).max(0)..size[0].min(canvas.size()[0] - at[0]) {
                        let gap = size[1].min(16) * (x % 8 - 4).abs() / 4;
                        canvas.fill(
                            [at[0] + x, at[1] + gap],
                            [1, size[1] - gap],
                            RED[1 + usize::from(x % 8 < 4)],
                        );
                    }
                    continue;
                }
                Ground::WATER => BLUE,
                Ground::SOLID => STEEL,
                _ => GOLD,
            };
            canvas.fill(at, size, INK);
            canvas.fill([at[0] + 1, at[1]], [size[0] - 2, size[1] - 1], dark);
            canvas.fill([at[0] + 1, at[1]], [size[0] - 2, size[1].min(4)], middle);
            canvas.fill([at[0] + 1, at[1]], [size[0] - 2, 1], light);
        }
    }

    /// Whether the tile whose top left corner is `at` in its layer is a brick that is gone.
    fn is_broken(&self, layer: &Layer, cell: Cell, at: Spot) -> bool {
        layer.bricks.contains(&cell.tile())
            && self.broken.contains(&[0, 1].map(|axis| at[axis] + layer.offset[axis] as i32))
    }

    pub fn draw(&self, canvas: &mut Canvas, layer: &Layer) {
        let origin = [0, 1].map(|axis| {
            let Some(corner) = self.corner.map(|corner| corner[axis] as f32) else {
                return layer.offset[axis] as i32;
            };
            let middle = corner + canvas.size()[axis] as f32 / 2.0;
            let lag = (middle - self.scenery.parallax_origin[axis]) * (1.0 - layer.parallax[axis]);
            (layer.offset[axis] + lag - corner).floor() as i32
        });
        match &layer.content {
            Content::Tiles(cells) => self.draw_grid(canvas, layer, cells, origin),
            Content::Props(props) => {
                props.iter().for_each(|prop| self.draw_prop(canvas, layer, prop, origin))
            }
            Content::Image { picture, repeat } => {
                let image = &self.art.images[&*picture.path];
                let (size, view) = ([image.width() as i32, image.height() as i32], canvas.size());
                let [across, down] = [0, 1].map(|axis| {
                    let (at, step) = (origin[axis], size[axis]);
                    let all = at.rem_euclid(step) - step..view[axis];
                    if repeat[axis] { all } else { at..at + 1 }.step_by(step as usize)
                });
                let stamp = self.stamp(layer, picture, [0, 0], size);
                down.for_each(|y| across.clone().for_each(|x| canvas.stamp(&stamp, [x, y])));
            }
        }
    }

    fn stamp(&self, layer: &Layer, picture: &Picture, from: Spot, size: Spot) -> Stamp<'_> {
        let dye = picture.clear.map_or(Dye::None, Dye::Clear);
        Stamp { tint: layer.tint, dye, ..Stamp::new(&self.art.images[&*picture.path], from, size) }
    }

    /// A tile's frame for this tick, and how far from its place it is drawn.
    fn tile(&self, layer: &Layer, cell: Cell) -> (Stamp<'_>, Spot) {
        let tile = &self.scenery.tiles[&cell.tile()];
        let length: u64 = tile.frames.iter().map(|frame| u64::from(frame.length)).sum();
        let mut left = u64::from(self.tick.0) * 1000 / u64::from(TICKS_PER_SECOND) % length.max(1);
        let showing = tile
            .frames
            .iter()
            .find(|frame| left.checked_sub(frame.length.into()).map(|it| left = it).is_none());
        let frame = showing.unwrap_or(&tile.frames[0]);
        (
            Stamp {
                flips: cell.flips(),
                ..self.stamp(layer, &frame.picture, frame.corner, frame.size)
            },
            tile.offset,
        )
    }

    fn draw_prop(&self, canvas: &mut Canvas, layer: &Layer, prop: &Prop, origin: Spot) {
        if self.is_broken(
            layer,
            prop.cell,
            [0, 1].map(|axis| (prop.at[axis] + prop.corner[axis]).round() as i32),
        ) {
            return;
        }
        let (stamp, offset) = self.tile(layer, prop.cell);
        let pivot = [0, 1].map(|axis| origin[axis] as f32 + prop.at[axis]);
        let stretch = |axis: usize| prop.size[axis] / stamp.size[axis] as f32;
        let corner = [0, 1].map(|axis| prop.corner[axis] + offset[axis] as f32 * stretch(axis));
        canvas.stamp_turned(&stamp, pivot, corner, prop.size, prop.turn);
    }

    fn draw_grid(&self, canvas: &mut Canvas, layer: &Layer, cells: &[Cell], origin: Spot) {
        let &Scenery { cell, size, backwards, tile_reach: largest, .. } = self.scenery;
        // A tile that is larger than its cell, or is moved, reaches into others.
        let [columns, rows] = [0, 1].map(|axis| {
            let (reach, index) = ((largest - cell[axis]).max(0), |at: i32| {
                (at - origin[axis]).div_euclid(cell[axis])
            });
            let (first, end) = (
                index(-reach).max(0),
                (index(canvas.size()[axis] + reach) + 1).min(size[axis] / cell[axis]),
            );
            (first..end)
                .map(move |index| if backwards[axis] { first + end - 1 - index } else { index })
        });
        for row in rows {
            for column in columns.clone() {
                let (tile, at) = (
                    cells[(row * (size[0] / cell[0]) + column) as usize],
                    [column * cell[0], row * cell[1]],
                );
                if tile.tile() != 0 && !self.is_broken(layer, tile, at) {
                    // Tiles stand on the bottom left corner of their cell.
                    let (stamp, offset) = self.tile(layer, tile);
                    let top = at[1] + cell[1] - stamp.flipped_size()[1];
                    canvas.stamp(
                        &stamp,
                        [origin[0] + at[0] + offset[0], origin[1] + top + offset[1]],
                    );
                }
            }
        }
    }
}
