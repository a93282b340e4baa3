//! How state becomes bytes: as a [`Flat`] list of numbers that can be compared, summed and sent
//! as a [`delta`], or [`whole`].
//!
//! Everything here works through serde, so a new field in the world needs no change to it.

mod bits;
pub mod delta;
mod flat;
pub mod whole;

pub use bits::{BitReader, BitWriter};
pub use flat::Flat;

/// Bytes that are not what they claim to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    /// They end too soon.
    #[error("the data is cut off")]
    CutOff,
    /// They go on after the value has ended.
    #[error("the data goes on past its end")]
    Trailing,
    /// They describe more than the limit allows.
    #[error("the data is larger than the limit")]
    TooLarge,
    /// They hold a value that its type cannot.
    #[error("the data is nonsense: {0}")]
    Nonsense(String),
}

/// A sum of all of a value's state that is the same on every machine.
pub fn checksum(value: &impl serde::Serialize) -> u64 {
    Flat::of(value).checksum()
}
