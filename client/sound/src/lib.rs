//! Music and sound effects: note data in, stereo samples out.
//!
//! A [`Library`] holds a pack's checked scores. A [`Mixer`] synthesises them as they play, with
//! no clock and no device, so tests hear exactly what players hear. A [`Speaker`] runs a mixer on
//! the audio device. The file formats are described in `docs/sound.md`.

mod device;
mod echo;
mod error;
mod instrument;
mod library;
mod mixer;
mod notation;
mod performance;
mod score;
mod sheet;
mod speaker;
mod voice;

pub use error::SoundError;
pub use kira::Frame;
pub use library::Library;
pub use mixer::Mixer;
pub use score::Score;
pub use speaker::Speaker;

/// Frames synthesised for each second of sound.
pub const SAMPLE_RATE: u32 = 32_000;

/// [`SAMPLE_RATE`], for arithmetic.
const RATE: f32 = SAMPLE_RATE as f32;

/// The gain that counts as silence (-60 dB). Every decay time is the time taken to reach it.
const SILENCE: f32 = 0.001;
