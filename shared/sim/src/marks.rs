//! A set of numbers whose size follows what is in it, not how large they are.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// The bits of a number that [`Marks::mark_for`] leaves to its caller.
const OWN_BITS: u32 = 29;

/// Remembers which of a level's objects are gone, at no cost for those that are not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(Vec<Block>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Block {
    index: u32,
    bits: u32,
}

impl Marks {
    /// No marks.
    pub const NONE: &Marks = &Marks(Vec::new());

    /// Whether `number` is marked.
    pub fn has(&self, number: u32) -> bool {
        self.find(number).is_ok_and(|at| self.0[at].bits >> (number % 32) & 1 == 1)
    }

    /// Marks `number`. Returns whether that is new.
    pub fn mark(&mut self, number: u32) -> bool {
        let (bits, is_new) = (1 << (number % 32), !self.has(number));
        match self.find(number) {
            Ok(at) => self.0[at].bits |= bits,
            Err(at) => self.0.insert(at, Block { index: number / 32, bits }),
        }
        is_new
    }

    /// Takes the mark off `number`.
    pub(crate) fn unmark(&mut self, number: u32) {
        if let Ok(at) = self.find(number) {
            self.0[at].bits &= !(1 << (number % 32));
        }
        self.0.retain(|block| block.bits != 0);
    }

    /// The numbers that are marked.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|&Block { index, bits }| {
            (0..32).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| index << 5 | bit)
        })
    }

    /// How many are marked.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|block| block.bits.count_ones()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `number` is marked for one seat.
    pub(crate) fn has_for(&self, seat: Seat, number: u32) -> bool {
        self.has(u32::from(seat.0) << OWN_BITS | number)
    }

    /// Marks `number` for one seat. Returns whether that is new.
    pub(crate) fn mark_for(&mut self, seat: Seat, number: u32) -> bool {
        self.mark(u32::from(seat.0) << OWN_BITS | number)
    }

    /// Takes away all that was marked for one seat.
    pub(crate) fn forget(&mut self, seat: Seat) {
        self.0.retain(|block| block.index >> (OWN_BITS - 5) != u32::from(seat.0));
    }

    fn find(&self, number: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(number / 32), |block| block.index)
    }
}
