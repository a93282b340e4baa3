//! The ground of a level, and how far a box can move through it.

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
        /// Water and spikes: costs a life.
        const DEADLY = 1 << 3;
    }
}

/// How much of the top of water and spikes is harmless, so that a graze is forgiven.
const SHALLOWS: Sub = Sub::px(6);

/// A grid of cells, and rectangles that lie off it.
#[derive(Clone, Debug)]
pub struct Terrain {
    cell: Point,
    columns: i32,
    rows: i32,
    cells: Vec<Ground>,
    patches: Placed<(Rect, Ground)>,
}

impl Located for (Rect, Ground) {
    fn bounds(&self) -> Rect {
        self.0
    }
}

impl Terrain {
    /// From `cells` of size `cell`, row by row, and free rectangles.
    pub fn new(cell: Point, columns: u32, cells: Vec<Ground>, free: Vec<(Rect, Ground)>) -> Self {
        let rows = (cells.len() / columns as usize) as i32;
        Terrain { cell, columns: columns as i32, rows, cells, patches: Placed::new(free) }
    }

    /// The map's width and height.
    pub fn size(&self) -> Point {
        Point::new(self.cell.x * self.columns, self.cell.y * self.rows)
    }

    /// Calls `visit` for each piece of `kinds` that overlaps `area`.
    #[inline]
    pub fn each(&self, area: Rect, kinds: Ground, mut visit: impl FnMut(Rect, Ground)) {
        let span = |from: Sub, to: Sub, cell: Sub, count: i32| {
            from.0.max(0) / cell.0..((to.0 + cell.0 - 1) / cell.0).min(count)
        };
        let columns = span(area.left, area.right, self.cell.x, self.columns);
        for row in span(area.top, area.bottom, self.cell.y, self.rows) {
            for column in columns.clone() {
                let ground = self.cells[(row * self.columns + column) as usize];
                if ground.intersects(kinds) {
                    let corner = Point::new(self.cell.x * column, self.cell.y * row);
                    visit(Rect::new(corner, self.cell), ground);
                }
            }
        }
        for (_, &(piece, ground)) in self.patches.within(area) {
            if ground.intersects(kinds) {
                visit(piece, ground);
            }
        }
    }

    /// A piece of `kinds` that overlaps `area`.
    pub fn find(&self, area: Rect, kinds: Ground) -> Option<Rect> {
        let mut found = None;
        self.each(area, kinds, |piece, _| found = found.or(Some(piece)));
        found
    }

    /// Whether `area` is in a wall. The map's sides are walls.
    pub fn blocks(&self, area: Rect) -> bool {
        area.left < Sub::ZERO
            || area.right > self.size().x
            || self.find(area, Ground::SOLID).is_some()
    }

    /// Whether a hero in `area` dies: in water or spikes, or below the map.
    pub fn kills(&self, area: Rect) -> bool {
        let mut deadly = area.top > self.size().y;
        self.each(area, Ground::DEADLY, |piece, _| {
            deadly |= area.bottom > piece.top + SHALLOWS.min(piece.size().y / 2);
        });
        deadly
    }

    /// How much of `dx` a box can move before it meets a wall.
    pub fn slide_x(&self, area: Rect, dx: Sub) -> Sub {
        let mut free = dx;
        if dx > Sub::ZERO {
            free = free.min(self.size().x - area.right);
            let ahead = Rect { left: area.right, right: area.right + dx, ..area };
            self.each(ahead, Ground::SOLID, |wall, _| free = free.min(wall.left - area.right));
            free = free.max(Sub::ZERO);
        } else if dx < Sub::ZERO {
            free = free.max(-area.left);
            let ahead = Rect { left: area.left + dx, right: area.left, ..area };
            self.each(ahead, Ground::SOLID, |wall, _| free = free.max(wall.right - area.left));
            free = free.min(Sub::ZERO);
        }
        free
    }

    /// How much of `height` a box can rise before it meets a ceiling.
    pub fn rise(&self, area: Rect, height: Sub) -> Sub {
        let mut free = height;
        let above = Rect { top: area.top - height, bottom: area.top, ..area };
        self.each(above, Ground::SOLID, |ceiling, _| free = free.min(area.top - ceiling.bottom));
        free.max(Sub::ZERO)
    }

    /// How far below a box the nearest floor of `kinds` is, if within `depth`.
    pub fn floor(&self, area: Rect, depth: Sub, kinds: Ground) -> Option<Sub> {
        let mut nearest: Option<Sub> = None;
        let below = Rect { top: area.bottom, bottom: area.bottom + depth + Sub::HAIR, ..area };
        self.each(below, kinds, |piece, ground| {
            let gap = piece.top - area.bottom;
            let bears = (ground & kinds).intersects(Ground::SOLID | Ground::PLATFORM)
                || self.is_ladder_top(piece);
            if gap >= Sub::ZERO && bears && nearest.is_none_or(|nearest| gap < nearest) {
                nearest = Some(gap);
            }
        });
        nearest
    }

    /// Whether no wall lies on the line between two points.
    pub fn is_clear(&self, from: Point, to: Point) -> bool {
        const STRIDE: Sub = Sub::px(8);
        let strides = i64::from((to - from).length().0 / STRIDE.0 + 1);
        let at = |stride: i64| Rect::dot(from + (to - from).scaled(stride, strides));
        (0..strides).all(|n| self.find(at(n).union(at(n + 1)), Ground::SOLID).is_none())
    }

    fn is_ladder_top(&self, rung: Rect) -> bool {
        let above = Point::new(rung.centre().x, rung.top - Sub::HAIR);
        self.find(Rect::dot(above), Ground::LADDER).is_none()
    }
}

impl Ground {
    /// All that can be stood on.
    pub const FLOORS: Ground = Ground::SOLID.union(Ground::PLATFORM).union(Ground::LADDER);
}
