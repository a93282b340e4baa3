//! A set of small numbers whose size follows what is in it, not how large they are.

use serde::{Deserialize, Serialize};

/// Remembers which of a level's objects are gone, at no cost for those that are not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(Vec<Block>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Block {
    index: u32,
    bits: u32,
}

impl Marks {
    /// Whether `number` is marked.
    pub fn has(&self, number: u32) -> bool {
        self.find(number).is_ok_and(|at| self.0[at].bits >> (number % 32) & 1 == 1)
    }

    pub(crate) fn mark(&mut self, number: u32) {
        let bits = 1 << (number % 32);
        match self.find(number) {
            Ok(at) => self.0[at].bits |= bits,
            Err(at) => self.0.insert(at, Block { index: number / 32, bits }),
        }
    }

    fn find(&self, number: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(number / 32), |block| block.index)
    }
}
