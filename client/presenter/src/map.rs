//! Draws a map's layers as Tiled shows them.

use std::collections::BTreeSet;

use rivetrun_pack::scenery::{Block, Cell, Content, Layer, Scenery};
use rivetrun_sim::level::Ground;
use rivetrun_sim::{Seat, TICKS_PER_SECOND, Tick};

use crate::Spot;
use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, Stamp, WIDTH};
use crate::palette::{BLUE, DUSK, GOLD, INK, RED, STEEL};

/// A map, seen from one place at one time.
pub(crate) struct View<'a> {
    pub art: &'a Art,
    pub scenery: &'a Scenery,
    pub corner: Spot,
    pub tick: Tick,
    /// The top left corners of the bricks that are broken.
    pub broken: BTreeSet<Spot>,
}

impl View<'_> {
    /// What is behind every layer.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        canvas.fill([0, 0], [WIDTH, HEIGHT], self.scenery.background.unwrap_or(DUSK));
    }

    /// Bricks and bonus blocks that are given as rectangles. In a map without tiles the other
    /// rectangles get plain pictures too, so that it can be played.
    pub fn draw_blocks(&self, canvas: &mut Canvas) {
        for &Block { at, size, ground } in
            self.scenery.blocks.iter().filter(|it| !self.broken.contains(&it.at))
        {
            let at = [at[0] - self.corner[0], at[1] - self.corner[1]];
            let [dark, middle, light] = match ground {
                _ if ground.intersects(Ground::BRICK | Ground::BONUS) => {
                    let look =
                        ("block", if ground.contains(Ground::BRICK) { "brick" } else { "bonus" });
                    self.art.put(canvas, look, self.tick.0, Seat(0), at);
                    continue;
                }
                _ if !self.scenery.tiles.is_empty() => continue,
                Ground::SPIKES => RED,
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

    /// Whether the tile whose bottom left corner is `at` in its layer is a brick that is gone.
    fn is_broken(&self, layer: &Layer, cell: Cell, at: Spot, height: i32) -> bool {
        let corner = [at[0] + layer.offset[0] as i32, at[1] + layer.offset[1] as i32 - height];
        layer.bricks.contains(&cell.tile()) && self.broken.contains(&corner)
    }

    pub fn draw(&self, canvas: &mut Canvas, layer: &Layer) {
        let origin = [0, 1].map(|axis| {
            let corner = self.corner[axis] as f32;
            let middle = corner + [WIDTH, HEIGHT][axis] as f32 / 2.0;
            let lag = (middle - self.scenery.parallax_origin[axis]) * (1.0 - layer.parallax[axis]);
            (layer.offset[axis] + lag - corner).floor() as i32
        });
        let opacity = (layer.opacity * 255.0) as u8;
        match &layer.content {
            Content::Tiles(cells) => self.draw_grid(canvas, layer, cells, origin, opacity),
            Content::Props(props) => {
                let height = |cell: Cell| self.scenery.tiles[&cell.tile()].size[1];
                for &(cell, at) in
                    props.iter().filter(|it| !self.is_broken(layer, it.0, it.1, height(it.0)))
                {
                    self.draw_tile(canvas, cell, [origin[0] + at[0], origin[1] + at[1]], opacity);
                }
            }
            Content::Image { path, repeat } => {
                let image = &self.art.images[path];
                let size = [image.width() as i32, image.height() as i32];
                let [across, down] = [0, 1].map(|axis| {
                    let (at, step) = (origin[axis], size[axis]);
                    let all = at.rem_euclid(step) - step..[WIDTH, HEIGHT][axis];
                    if repeat[axis] { all } else { at..at + 1 }.step_by(step as usize)
                });
                let stamp = Stamp { opacity, ..Stamp::new(image, [0, 0], size) };
                down.for_each(|y| across.clone().for_each(|x| canvas.stamp(&stamp, [x, y])));
            }
        }
    }

    fn draw_grid(
        &self,
        canvas: &mut Canvas,
        layer: &Layer,
        cells: &[Cell],
        origin: Spot,
        opacity: u8,
    ) {
        let Scenery { cell, size, tiles, .. } = self.scenery;
        // A tile that is larger than its cell reaches up and to the right.
        let largest = tiles.values().map(|tile| tile.size[0].max(tile.size[1])).max().unwrap_or(0);
        let [columns, rows] = [0, 1].map(|axis| {
            let reach = (largest - cell[axis]).max(0);
            let index = |at: i32| (at - origin[axis]).div_euclid(cell[axis]);
            let last = index([WIDTH, HEIGHT][axis] + reach);
            index(-reach).max(0)..(last + 1).min(size[axis] / cell[axis])
        });
        for row in rows {
            for column in columns.clone() {
                let (tile, at) = (
                    cells[(row * (size[0] / cell[0]) + column) as usize],
                    [column * cell[0], (row + 1) * cell[1]],
                );
                if tile.tile() != 0 && !self.is_broken(layer, tile, at, cell[1]) {
                    self.draw_tile(canvas, tile, [origin[0] + at[0], origin[1] + at[1]], opacity);
                }
            }
        }
    }

    /// Draws with the tile's bottom left corner at `at`.
    fn draw_tile(&self, canvas: &mut Canvas, cell: Cell, at: Spot, opacity: u8) {
        let tile = &self.scenery.tiles[&cell.tile()];
        let length: u64 = tile.frames.iter().map(|frame| u64::from(frame.1)).sum();
        let mut left = u64::from(self.tick.0) * 1000 / u64::from(TICKS_PER_SECOND) % length.max(1);
        let showing = tile
            .frames
            .iter()
            .find(|frame| left.checked_sub(frame.1.into()).map(|it| left = it).is_none());
        let (from, _) = *showing.unwrap_or(&tile.frames[0]);
        let flips = cell.flips();
        let stamp =
            Stamp { flips, opacity, ..Stamp::new(&self.art.images[&tile.image], from, tile.size) };
        canvas.stamp(&stamp, [at[0], at[1] - tile.size[usize::from(!flips[2])]]);
    }
}
