//! The grid that a map's tile layers share. An infinite map gets the one that holds its tiles.

use rivetrun_sim::Point;

use super::cells;
use crate::Result;
use crate::scenery::Cell;
use crate::tree::{Entry, FARTHEST};

const MOST_CELLS: u64 = 4_000_000;
/// Tiled keeps an infinite map in squares of this side, and a picture of it is made of whole ones.
const SQUARE: i32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The width and height of a cell, in pixels.
    pub cell: [i32; 2],
    /// The column and row, as Tiled counts them, of the top left cell.
    first: [i32; 2],
    pub count: [i32; 2],
}

/// The least and the greatest cell, plus one, on each axis.
type Span = [[i32; 2]; 2];

fn join(a: Option<Span>, b: Span) -> Option<Span> {
    Some([0, 1].map(|axis| {
        a.map_or(b[axis], |a| [a[axis][0].min(b[axis][0]), a[axis][1].max(b[axis][1])])
    }))
}

fn span(chunk: &Entry) -> Result<Span> {
    let axis = |at, side| {
        let at = chunk.need(at)?.whole(-FARTHEST as i32..=FARTHEST as i32)?;
        Ok([at, at + chunk.need(side)?.whole(1..=1024)?])
    };
    Ok([axis("x", "width")?, axis("y", "height")?])
}

/// Each cell of a chunk that holds a tile, with its column and row.
fn filled(data: &Entry, chunk: &Entry) -> Result<impl Iterator<Item = ([i32; 2], Cell)>> {
    let [[left, right], [top, bottom]] = span(chunk)?;
    let cells = cells::read(data, chunk, ((right - left) * (bottom - top)) as usize)?;
    let place =
        move |(index, cell)| ([left + index % (right - left), top + index / (right - left)], cell);
    Ok((0..).zip(cells).filter(|(_, cell)| cell.tile() != 0).map(place))
}

fn layers_data<'a>(group: &'a Entry, found: &mut Vec<&'a Entry>) {
    found.extend(group.all("layer").filter_map(|layer| layer.get("data")));
    group.all("group").for_each(|inner| layers_data(inner, found));
}

impl Grid {
    pub fn of(map: &Entry) -> Result<Grid> {
        let cell =
            [map.need("tilewidth")?.whole(1..=1024)?, map.need("tileheight")?.whole(1..=1024)?];
        let fit = |span: Span| {
            let count = span.map(|[from, to]| to - from);
            let is_near = |axis: usize| {
                span[axis]
                    .iter()
                    .chain([&count[axis]])
                    .all(|at| at.abs() <= FARTHEST as i32 / cell[axis])
            };
            if count[0] as u64 * count[1] as u64 > MOST_CELLS || !is_near(0) || !is_near(1) {
                return Err(map.problem(format!(
                    "a map has at most {MOST_CELLS} cells, and {FARTHEST} px a side"
                )));
            }
            Ok(Grid { cell, first: span.map(|[from, _]| from), count })
        };
        let mut layers = Vec::new();
        layers_data(map, &mut layers);
        let chunks =
            || layers.iter().flat_map(|&data| data.all("chunk").map(move |chunk| (data, chunk)));
        // The limits are checked before any chunk is unpacked.
        let (mut all, mut cells) = (None, 0);
        for (_, chunk) in chunks() {
            let [[left, right], [top, bottom]] = span(chunk)?;
            (all, cells) =
                (join(all, span(chunk)?), cells + ((right - left) * (bottom - top)) as u64);
        }
        all.map(fit).transpose()?;
        if cells > super::MOST_CELLS_IN_A_PACK {
            return Err(super::too_many_cells(map));
        }
        let mut used = None;
        for (data, chunk) in chunks() {
            let square =
                |at: i32| [at.div_euclid(SQUARE) * SQUARE, (at.div_euclid(SQUARE) + 1) * SQUARE];
            used = filled(data, chunk)?.fold(used, |used, (at, _)| join(used, at.map(square)));
        }
        let side = |key| Ok([0, map.need(key)?.whole(1..=i32::MAX)?]);
        fit(used.map_or_else(|| Ok([side("width")?, side("height")?]), Ok)?)
    }

    pub fn len(self) -> usize {
        (self.count[0] * self.count[1]) as usize
    }

    /// Where its top left corner is, as Tiled measures.
    pub fn origin(self) -> Point {
        Point::px(self.first[0] * self.cell[0], self.first[1] * self.cell[1])
    }

    /// A layer's cells, row by row.
    pub fn cells(self, data: &Entry, is_infinite: bool) -> Result<Vec<Cell>> {
        if !is_infinite && data.get("chunk").is_none() {
            return cells::read(data, data, self.len());
        }
        let mut cells = vec![Cell(0); self.len()];
        for chunk in data.all("chunk") {
            for ([column, row], cell) in filled(data, chunk)? {
                cells[((row - self.first[1]) * self.count[0] + column - self.first[0]) as usize] =
                    cell;
            }
        }
        Ok(cells)
    }
}
