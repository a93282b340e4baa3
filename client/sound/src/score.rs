//! Holds a checked song or effect, with every note written out in order.

use std::sync::Arc;

use kira::Frame;

use crate::RATE;
use crate::echo::EchoSettings;
use crate::instrument::Instrument;
use crate::notation::Note;
use crate::performance::Performance;

/// Time for the filter that removes DC to settle after an effect's last note.
const SETTLE_SECONDS: f32 = 0.03;

/// A song or an effect, ready to play.
#[derive(Debug)]
pub struct Score {
    /// Sorted by start.
    pub(crate) cues: Vec<Cue>,
    pub(crate) instruments: Vec<Instrument>,
    pub(crate) form: Form,
    pub(crate) step_seconds: f32,
    pub(crate) volume: f32,
    pub(crate) echo: Option<EchoSettings>,
    /// The most semitones by which one playing is detuned.
    pub(crate) vary: f32,
    /// How far the music is turned down while this plays.
    pub(crate) duck: f32,
}

/// A note, and the index of the instrument that plays it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cue {
    pub instrument: usize,
    pub note: Note,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Form {
    Once,
    /// Goes back to step `from` on reaching step `to`.
    Loop {
        from: u32,
        to: u32,
        bar: u32,
    },
}

impl Score {
    /// Synthesises the score at [`SAMPLE_RATE`](crate::SAMPLE_RATE), with no limiter.
    /// An effect ends; a song loops for ever, so take [`Score::frames`] of it.
    pub fn render(self: &Arc<Self>) -> impl Iterator<Item = Frame> + use<> {
        Performance::new(Arc::clone(self), 0.0)
    }

    /// The frames until an effect has died away, or until a song first loops.
    pub fn frames(&self) -> usize {
        match self.form {
            Form::Once => (self.seconds() * RATE) as usize,
            Form::Loop { to, .. } => self.frame_of(to),
        }
    }

    /// The bars that repeat: none for an effect, and not a song's intro.
    pub fn looped_bars(&self) -> u32 {
        match self.form {
            Form::Once => 0,
            Form::Loop { from, to, bar } => (to - from) / bar,
        }
    }

    /// [`Score::frames`], in seconds.
    pub fn seconds(&self) -> f32 {
        if let Form::Loop { to, .. } = self.form {
            return to as f32 * self.step_seconds;
        }
        let ends = self.cues.iter().flat_map(|&Cue { instrument, note }| {
            let start = note.start as f32 * self.step_seconds;
            let held = self.held_seconds(note);
            self.instruments[instrument].iter().map(move |layer| start + layer.rings_for(held))
        });
        ends.fold(0.0, f32::max) + self.echo.map_or(0.0, |echo| echo.tail()) + SETTLE_SECONDS
    }

    pub(crate) fn frame_of(&self, step: u32) -> usize {
        (f64::from(step) * f64::from(self.step_seconds * RATE)).round() as usize
    }

    /// A note is let go a little early, so that a repeated note is heard as two.
    pub(crate) fn held_seconds(&self, note: Note) -> f32 {
        (note.length as f32 - 0.2) * self.step_seconds
    }
}
