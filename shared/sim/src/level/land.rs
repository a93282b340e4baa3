//! The terrain that still stands, and how far a box can move through it.

use super::{Ground, Piece, Terrain};
use crate::{Marks, Point, Rect, Sub};

/// How much of the top of water and spikes is harmless, so that a graze is forgiven.
const SHALLOWS: Sub = Sub::px(6);

/// A level's terrain, without the bricks that are broken and the gates that are open.
#[derive(Clone, Copy)]
pub struct Land<'a> {
    /// All of it.
    pub terrain: &'a Terrain,
    /// The pieces that are gone.
    pub cleared: &'a Marks,
}

impl Land<'_> {
    /// The map's width and height.
    pub fn size(self) -> Point {
        self.terrain.size()
    }

    /// Calls `visit` for each piece of `kinds` that overlaps `area`.
    #[inline]
    pub fn each(self, area: Rect, kinds: Ground, mut visit: impl FnMut(Piece)) {
        self.terrain.each(area, kinds, |piece| {
            if !self.terrain.may_go(piece) || !self.cleared.has(piece.id) {
                visit(piece);
            }
        });
    }

    /// A piece of `kinds` that overlaps `area`.
    #[inline]
    pub fn find(self, area: Rect, kinds: Ground) -> Option<Rect> {
        let mut found = None;
        self.each(area, kinds, |piece| found = found.or(Some(piece.area)));
        found
    }

    /// Whether any piece of `kinds` overlaps `area`.
    #[inline(always)]
    pub fn has(self, area: Rect, kinds: Ground) -> bool {
        self.terrain.may_have(area, kinds) && self.find(area, kinds).is_some()
    }

    /// Whether `area` is in a wall. The map's sides are walls.
    pub fn blocks(self, area: Rect) -> bool {
        area.left < Sub::ZERO || area.right > self.size().x || self.has(area, Ground::SOLID)
    }

    /// Whether a hero in `area` dies: in water or spikes, or below the map.
    pub fn kills(self, area: Rect) -> bool {
        let mut deadly = area.top > self.size().y;
        self.each(area, Ground::DEADLY, |Piece { area: piece, .. }| {
            deadly |= area.bottom > piece.top + SHALLOWS.min(piece.size().y / 2);
        });
        deadly
    }

    /// How much of `dx` a box can move before it meets a wall.
    pub fn slide_x(self, area: Rect, dx: Sub) -> Sub {
        // A wall that reaches the top of the map goes on above it.
        let area = Rect { bottom: area.bottom.max(Sub::HAIR), ..area };
        let mut free = dx;
        if dx > Sub::ZERO {
            free = free.min(self.size().x - area.right);
            let ahead = Rect { left: area.right, right: area.right + dx, ..area };
            self.each(ahead, Ground::SOLID, |Piece { area: wall, .. }| {
                free = free.min(wall.left - area.right)
            });
            free = free.max(Sub::ZERO);
        } else if dx < Sub::ZERO {
            free = free.max(-area.left);
            let ahead = Rect { left: area.left + dx, right: area.left, ..area };
            self.each(ahead, Ground::SOLID, |Piece { area: wall, .. }| {
                free = free.max(wall.right - area.left)
            });
            free = free.min(Sub::ZERO);
        }
        free
    }

    /// How much of `height` a box can rise before it meets a ceiling.
    pub fn rise(self, area: Rect, height: Sub) -> Sub {
        let mut free = height;
        let above = Rect { top: area.top - height, bottom: area.top, ..area };
        self.each(above, Ground::SOLID, |Piece { area: ceiling, .. }| {
            free = free.min(area.top - ceiling.bottom)
        });
        free.max(Sub::ZERO)
    }

    /// How far below a box the nearest floor of `kinds` is, if within `depth`.
    pub fn floor(self, area: Rect, depth: Sub, kinds: Ground) -> Option<Sub> {
        let mut nearest: Option<Sub> = None;
        let below = Rect { top: area.bottom, bottom: area.bottom + depth + Sub::HAIR, ..area };
        self.each(below, kinds, |Piece { area: piece, ground, .. }| {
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
    pub fn is_clear(self, from: Point, to: Point) -> bool {
        let (from, to) = if from.y <= to.y { (from, to) } else { (to, from) };
        let (way, row) = (to - from, self.terrain.down.cell);
        // The line is taken one row of cells at a time.
        let (mut at, mut edge) = (from, row * (from.y.0.div_euclid(row.0) + 1));
        while edge <= to.y {
            let next = from + way.scaled((edge - from.y).0.into(), way.y.0.into());
            if self
                .has(Rect { bottom: edge, ..Rect::dot(at).union(Rect::dot(next)) }, Ground::SOLID)
            {
                return false;
            }
            (at, edge) = (next, edge + row);
        }
        !self.has(Rect::dot(at).union(Rect::dot(to)), Ground::SOLID)
    }

    fn is_ladder_top(self, rung: Rect) -> bool {
        let above = Point::new(rung.centre().x, rung.top - Sub::HAIR);
        self.find(Rect::dot(above), Ground::LADDER).is_none()
    }
}
