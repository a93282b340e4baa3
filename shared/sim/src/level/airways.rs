//! Where fliers can pass, as a bit for each square, and the search that chasers make in it.
//!
//! The search is a flood from the heroes in a fixed window. A row of the window is one word, so a
//! whole wave takes a few dozen instructions, and no map can make it cost more.

use super::{Ground, Land, Piece, Terrain};
use crate::{Point, Rect, Sub};

/// The window, in squares.
const WIDE: i32 = 64;
const TALL: usize = 40;
/// The longest way that is found, in squares.
const MOST_WAVES: usize = 160;
/// The side of a square, where cells can be cut into so many of them.
const USUAL_SQUARE: Sub = Sub::px(16);
const MOST_SQUARES: i64 = 4_000_000;
/// Otherwise squares are whole cells, and no smaller than this.
const LEAST_SQUARE: Sub = Sub::px(12);

/// The window's rows, with an empty one above and below.
type Rows = [u64; TALL + 2];

/// A level's squares.
#[derive(Clone, Debug)]
pub struct Airways {
    square: Point,
    rows: i32,
    words_in_a_row: usize,
    /// The squares with no wall in them.
    open: Vec<u64>,
    /// Those with a wall that may go.
    doubtful: Vec<u64>,
}

impl Airways {
    /// Charts `terrain`, in which `may_go` tells bricks and gates from walls that stay.
    pub fn of(terrain: &Terrain, may_go: impl Fn(Piece) -> bool) -> Airways {
        let is_small = i64::from(terrain.size().x.0 / USUAL_SQUARE.0)
            * i64::from(terrain.size().y.0 / USUAL_SQUARE.0)
            < MOST_SQUARES;
        let side = |cell: Sub| match cell.0 % USUAL_SQUARE.0 {
            0 if is_small => USUAL_SQUARE,
            _ => cell * ((LEAST_SQUARE.0 + cell.0 - 1) / cell.0),
        };
        let square = Point::new(side(terrain.across.cell), side(terrain.down.cell));
        let (columns, rows) = (terrain.size().x.0 / square.x.0, terrain.size().y.0 / square.y.0);
        let words_in_a_row = columns as usize / 64 + 1;
        let [mut fixed, mut loose] = [0, 0].map(|_| vec![0_u64; words_in_a_row * rows as usize]);
        let wall_off = |bits: &mut [u64], area: Rect| {
            let span = |from: Sub, to: Sub, side: Sub, count: i32| {
                from.0.max(0) / side.0..((to.0 + side.0 - 1) / side.0).min(count)
            };
            let across = span(area.left, area.right, square.x, words_in_a_row as i32 * 64);
            for row in span(area.top, area.bottom, square.y, rows) {
                for word in across.start / 64..(across.end + 63) / 64 {
                    let below = |end: i32| (1_u128 << (end - word * 64).clamp(0, 64)) - 1;
                    bits[row as usize * words_in_a_row + word as usize] |=
                        (below(across.end) & !below(across.start)) as u64;
                }
            }
        };
        terrain.each(Rect::new(Point::ZERO, terrain.size()), Ground::SOLID, |piece| {
            wall_off(if may_go(piece) { &mut loose } else { &mut fixed }, piece.area);
        });
        wall_off(
            &mut fixed,
            Rect::new(
                Point::new(square.x * columns, Sub::ZERO),
                square * 64 + Point::new(Sub::ZERO, terrain.size().y),
            ),
        );
        let mixed =
            |mix: fn(u64, u64) -> u64| fixed.iter().zip(&loose).map(|(&a, &b)| mix(a, b)).collect();
        let (open, doubtful) =
            (mixed(|fixed, loose| !fixed & !loose), mixed(|fixed, loose| !fixed & loose));
        Airways { square, rows, words_in_a_row, open, doubtful }
    }

    /// The 64 squares of a row from `column` on. Those off the map are 0.
    fn row(&self, bits: &[u64], column: i32, row: i32) -> u64 {
        let word = |index: i32| match usize::try_from(index) {
            Ok(index) if index < self.words_in_a_row => {
                bits[row as usize * self.words_in_a_row + index]
            }
            _ => 0,
        };
        let first = column.div_euclid(64);
        ((u128::from(word(first + 1)) << 64 | u128::from(word(first))) >> column.rem_euclid(64))
            as u64
    }

    /// The squares at which a flier of `span` squares can have its top left.
    fn window(&self, land: Land, [left, top]: [i32; 2], span: [i32; 2]) -> Rows {
        let mut free: Rows = [0; TALL + 2];
        for (row, bits) in
            (top..).zip(&mut free[1..=TALL]).filter(|it| (0..self.rows).contains(&it.0))
        {
            *bits = self.row(&self.open, left, row);
            let mut doubtful =
                if land.cleared.is_empty() { 0 } else { self.row(&self.doubtful, left, row) };
            while doubtful != 0 {
                let bit = doubtful.trailing_zeros();
                doubtful ^= 1 << bit;
                let corner = Point::new(self.square.x * (left + bit as i32), self.square.y * row);
                *bits |= u64::from(!land.blocks(Rect::new(corner, self.square))) << bit;
            }
        }
        (1..span[0]).for_each(|_| free.iter_mut().for_each(|row| *row &= *row >> 1));
        (1..span[1]).for_each(|_| (1..=TALL).for_each(|row| free[row] &= free[row + 1]));
        free
    }

    /// Where the middle of a flier in `body` should go next, on the shortest way to any of
    /// `targets`. None if there is no way, or if it is there.
    pub(crate) fn next_stop(
        &self,
        land: Land,
        body: Rect,
        targets: impl Iterator<Item = Rect>,
    ) -> Option<Point> {
        let (square, size) = (self.square, body.size());
        let span = [(size.x, square.x), (size.y, square.y)]
            .map(|(size, side)| (size.0 + side.0 - 1) / side.0);
        let middle = Point::new(square.x * span[0], square.y * span[1]) / 2;
        let index = |at: Point| [at.x.0.div_euclid(square.x.0), at.y.0.div_euclid(square.y.0)];
        let here = index(body.centre() - middle + square / 2);
        let corner = [here[0] - WIDE / 2, here[1] - TALL as i32 / 2];
        let free = self.window(land, corner, span);
        let mut reached: Rows = [0; TALL + 2];
        for target in targets {
            // Every place from which its squares would cover the target's middle.
            let [x, y] = index(target.centre());
            let (x, y) = (x - corner[0], y - corner[1] + 1);
            for row in (y + 1 - span[1]).max(1)..=y.min(TALL as i32) {
                let columns = (x + 1 - span[0]).max(0)..=x.min(WIDE - 1);
                columns.for_each(|column| reached[row as usize] |= 1 << column);
            }
        }
        let [dx, dy] = flood(reached, &free)?;
        Some(Point::new(square.x * (here[0] + dx), square.y * (here[1] + dy)) + middle)
    }
}

/// Spreads `reached` through `free` to the window's middle, and returns the step back along it.
fn flood(mut reached: Rows, free: &Rows) -> Option<[i32; 2]> {
    let has = |rows: &Rows, [dx, dy]: [i32; 2]| {
        rows[(TALL as i32 / 2 + 1 + dy) as usize] >> (WIDE / 2 + dx) & 1 == 1
    };
    let mut before: Rows = [0; TALL + 2];
    if has(&reached, [0, 0]) {
        return None;
    }
    for _ in 0..MOST_WAVES {
        if let Some(straight) =
            [[-1, 0], [1, 0], [0, -1], [0, 1]].into_iter().find(|&it| has(&reached, it))
        {
            let cuts_no_corner = |&[dx, dy]: &[i32; 2]| {
                has(&before, [dx, dy]) && has(free, [dx, 0]) && has(free, [0, dy])
            };
            return Some(
                [[-1, -1], [1, -1], [-1, 1], [1, 1]]
                    .into_iter()
                    .find(cuts_no_corner)
                    .unwrap_or(straight),
            );
        }
        before = reached;
        let mut gained = 0;
        for row in 1..=TALL {
            let wave = before[row] << 1 | before[row] >> 1 | before[row - 1] | before[row + 1];
            reached[row] |= wave & free[row];
            gained |= reached[row] ^ before[row];
        }
        if gained == 0 {
            break;
        }
    }
    None
}
