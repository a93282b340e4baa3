//! Many hit boxes, laid out so that the compiler can test several with one instruction.

use crate::Rect;

const LANES: usize = 8;

/// Up to [`LANES`] boxes: all their left edges, then their tops, rights and bottoms.
type Batch = [[i32; LANES]; 4];

pub(crate) struct Boxes(Vec<Batch>);

impl Boxes {
    pub fn of(areas: impl ExactSizeIterator<Item = Rect>) -> Boxes {
        // An unused lane lies beyond everything.
        let mut batches = vec![[[i32::MAX; LANES]; 4]; areas.len().div_ceil(LANES)];
        for (index, area) in areas.enumerate() {
            let edges = [area.left, area.top, area.right, area.bottom];
            for (lanes, edge) in batches[index / LANES].iter_mut().zip(edges) {
                lanes[index % LANES] = edge.0;
            }
        }
        Boxes(batches)
    }

    /// The first box that overlaps `area` and whose index is `wanted`.
    #[inline(always)]
    pub fn find(&self, area: Rect, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        for (batch, [left, top, right, bottom]) in self.0.iter().enumerate() {
            let overlaps = |lane: usize| {
                (left[lane] < area.right.0)
                    & (area.left.0 < right[lane])
                    & (top[lane] < area.bottom.0)
                    & (area.top.0 < bottom[lane])
            };
            if (0..LANES).fold(false, |any, lane| any | overlaps(lane))
                && let Some(lane) =
                    (0..LANES).find(|&it| overlaps(it) && wanted(batch * LANES + it))
            {
                return Some(batch * LANES + lane);
            }
        }
        None
    }
}
