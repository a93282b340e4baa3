//! Recordings and input scripts: two ways to write down a game so that it can be run again.

mod archive;
mod chunk;
mod recording;
mod reel;
pub mod script;

pub use archive::{Archive, Footage, Tape};
pub use recording::{Ending, Head, ReadError, Recording, Verdict};
pub use reel::{Reel, Spool};
