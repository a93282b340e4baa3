//! Draws a map's layers as Tiled shows them.

use rivetrun_pack::scenery::{Cell, Content, Layer, Scenery};
use rivetrun_sim::level::Ground;
use rivetrun_sim::{TICKS_PER_SECOND, Tick};

use crate::Spot;
use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, Stamp, WIDTH};
use crate::palette::{DUSK, GOLD, INK, RED, STEEL};

/// A map, seen from one place at one time.
pub(crate) struct View<'a> {
    pub art: &'a Art,
    pub scenery: &'a Scenery,
    pub corner: Spot,
    pub tick: Tick,
}

impl View<'_> {
    /// What is behind every layer. A map without tiles gets plain blocks, so that it can be played.
    pub fn draw_ground(&self, canvas: &mut Canvas) {
        canvas.fill([0, 0], [WIDTH, HEIGHT], self.scenery.background.unwrap_or(DUSK));
        for &(at, size, ground) in
            self.scenery.blocks.iter().filter(|_| self.scenery.tiles.is_empty())
        {
            let at = [at[0] - self.corner[0], at[1] - self.corner[1]];
            let [dark, middle, light] = match ground {
                Ground::DEADLY => RED,
                Ground::SOLID => STEEL,
                _ => GOLD,
            };
            canvas.fill(at, size, INK);
            canvas.fill([at[0] + 1, at[1]], [size[0] - 2, size[1] - 1], dark);
            canvas.fill([at[0] + 1, at[1]], [size[0] - 2, size[1].min(4)], middle);
            canvas.fill([at[0] + 1, at[1]], [size[0] - 2, 1], light);
        }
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
            Content::Tiles(cells) => self.draw_grid(canvas, cells, origin, opacity),
            Content::Props(props) => {
                for &(cell, at) in props {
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

    fn draw_grid(&self, canvas: &mut Canvas, cells: &[Cell], origin: Spot, opacity: u8) {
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
                let at = [origin[0] + column * cell[0], origin[1] + (row + 1) * cell[1]];
                self.draw_tile(
                    canvas,
                    cells[(row * (size[0] / cell[0]) + column) as usize],
                    at,
                    opacity,
                );
            }
        }
    }

    /// Draws with the tile's bottom left corner at `at`.
    fn draw_tile(&self, canvas: &mut Canvas, cell: Cell, at: Spot, opacity: u8) {
        let tile = (cell.tile() != 0).then(|| self.scenery.tiles.get(&cell.tile()));
        let Some(tile) = tile.flatten() else { return };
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
