//! The ground of a level as it was made: a grid of cells, and rectangles that lie off it.

use std::ops::Range;

use super::{Located, Placed};
use crate::{Point, Rect, Sub};

/// Kinds of terrain. One cell may be several at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ground(u8);

bitflags::bitflags! {
    impl Ground: u8 {
        /// Stops everything.
        const SOLID = 1;
        /// A floor that can be passed from below.
        const PLATFORM = 1 << 1;
        /// Can be climbed; its top is a platform.
        const LADDER = 1 << 2;
        /// Costs a life.
        const SPIKES = 1 << 3;
        /// Costs a life, with a splash.
        const WATER = 1 << 4;
        /// A solid that can be broken.
        const BRICK = 1 << 5;
        /// A solid that pays when it is bumped.
        const BONUS = 1 << 6;
        /// A bonus block that holds a mushroom, and not a coin.
        const MUSHROOM = 1 << 7;
    }
}

impl Ground {
    /// All that can be stood on.
    pub const FLOORS: Ground = Ground::SOLID.union(Ground::PLATFORM).union(Ground::LADDER);
    /// All that costs a life.
    pub const DEADLY: Ground = Ground::SPIKES.union(Ground::WATER);
}

/// One cell or rectangle of terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What the world calls it: cells count row by row, and the rectangles follow in order.
    pub id: u32,
    /// Where it is.
    pub area: Rect,
    /// What it is.
    pub ground: Ground,
}

impl Located for Piece {
    fn bounds(&self) -> Rect {
        self.area
    }
}

/// A row of equal cells. Finding the one that holds a place takes no division.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub cell: Sub,
    pub count: i32,
    reciprocal: u64,
}

impl Axis {
    /// Exact for maps of up to 2^26 sub-pixels and cells of up to 2^17.
    const SHIFT: u32 = 43;

    pub fn new(cell: Sub, count: i32) -> Axis {
        Axis { cell, count, reciprocal: (1 << Axis::SHIFT) / cell.0 as u64 + 1 }
    }

    fn length(self) -> Sub {
        self.cell * self.count
    }

    /// The cells that overlap `from..to`.
    #[inline]
    fn span(self, from: Sub, to: Sub) -> Range<i32> {
        let index = |at: i32| ((at as u64 * self.reciprocal) >> Axis::SHIFT) as i32;
        let length = self.length().0;
        index(from.0.max(0).min(length))..index(to.0.max(0).min(length) + self.cell.0 - 1)
    }
}

/// All of a level's terrain.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub(super) across: Axis,
    pub(super) down: Axis,
    cells: Vec<Ground>,
    patches: Placed<Piece>,
}

impl Terrain {
    /// From `cells` of size `cell`, row by row, and free rectangles.
    pub fn new(cell: Point, columns: u32, cells: Vec<Ground>, free: Vec<(Rect, Ground)>) -> Self {
        let rows = (cells.len() / columns as usize) as i32;
        let patches =
            (cells.len() as u32..).zip(free).map(|(id, (area, ground))| Piece { id, area, ground });
        Terrain {
            across: Axis::new(cell.x, columns as i32),
            down: Axis::new(cell.y, rows),
            patches: Placed::new(patches.collect()),
            cells,
        }
    }

    /// The map's width and height.
    pub fn size(&self) -> Point {
        Point::new(self.across.length(), self.down.length())
    }

    /// Calls `visit` for each piece of `kinds` that overlaps `area`, whether it still stands or not.
    #[inline]
    pub fn each(&self, area: Rect, kinds: Ground, mut visit: impl FnMut(Piece)) {
        let (columns, cell) =
            (self.across.span(area.left, area.right), Point::new(self.across.cell, self.down.cell));
        for row in self.down.span(area.top, area.bottom) {
            for column in columns.clone() {
                let id = (row * self.across.count + column) as u32;
                let ground = self.cells[id as usize];
                if ground.intersects(kinds) {
                    let area = Rect::new(Point::new(cell.x * column, cell.y * row), cell);
                    visit(Piece { id, area, ground });
                }
            }
        }
        if !self.patches.is_empty() {
            let near = self.patches.within(area).map(|(_, piece)| *piece);
            near.filter(|piece| piece.ground.intersects(kinds)).for_each(visit);
        }
    }

    /// False if nothing of `kinds` overlaps `area`. Most questions end here, so it is kept lean.
    #[inline(always)]
    pub(super) fn may_have(&self, area: Rect, kinds: Ground) -> bool {
        let columns = self.across.span(area.left, area.right);
        let mut found = Ground::empty();
        for row in self.down.span(area.top, area.bottom) {
            let mut column = columns.start;
            while column < columns.end && !found.intersects(kinds) {
                found = self.cells[(row * self.across.count + column) as usize];
                column += 1;
            }
        }
        found.intersects(kinds) || !self.patches.is_empty()
    }

    /// Whether a piece can ever go: a brick, or a rectangle, which may be a gate.
    #[inline]
    pub(super) fn may_go(&self, piece: Piece) -> bool {
        piece.ground.contains(Ground::BRICK) || piece.id as usize >= self.cells.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reciprocal_agrees_with_division_at_the_edges_of_the_largest_maps() {
        for cell in [1, 7, 16, 1023, 1024].map(Sub::px) {
            let axis = Axis::new(cell, Sub::px(500_000).0 / cell.0);
            for index in [1, 2, axis.count / 2, axis.count - 1] {
                let edge = cell * index;
                assert_eq!(axis.span(edge - Sub::HAIR, edge), index - 1..index);
                assert_eq!(axis.span(edge, edge + Sub::HAIR), index..index + 1);
            }
        }
    }
}
