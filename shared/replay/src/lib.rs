//! Recordings and input scripts: two ways to write down a game so that it can be run again.
//!
//! `docs/recordings.md` describes both formats.

mod archive;
mod budget;
mod chunk;
mod encoder;
mod film;
mod index;
mod presses;
mod projector;
mod recording;
mod reel;
pub mod script;
mod stopwatch;

pub use archive::{Archive, Tape};
pub use budget::{DEFAULT_BUDGET, describe, folder, hold, plain_name, remove};
pub use encoder::Footage;
pub use index::{Index, Mark, Moment};
pub use presses::Presses;
pub use projector::Projector;
pub use recording::{Ending, Head, ReadError, Recording, Verdict};
pub use reel::{Reel, Spool};
