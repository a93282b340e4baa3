//! Repeats a sound from side to side, a little darker each time.

use kira::Frame;
use serde::Deserialize;

use crate::instrument::Share;
use crate::{RATE, SILENCE};

/// Feedback stops short of 1, so that every echo dies away.
const MAX_FEEDBACK: f32 = 0.9;
/// A one-pole low-pass at about 4 kHz, which keeps repeats behind the notes.
const DAMPING: f32 = 0.55;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EchoSettings {
    /// Seconds between repeats.
    delay: Share,
    feedback: Share,
}

impl EchoSettings {
    /// The seconds that the repeats of a sound take to fall silent.
    pub fn tail(self) -> f32 {
        self.delay.0 * (1.0 + SILENCE.log(self.feedback().max(SILENCE)))
    }

    fn feedback(self) -> f32 {
        self.feedback.0.min(MAX_FEEDBACK)
    }
}

pub(crate) struct Echo {
    line: Vec<Frame>,
    position: usize,
    feedback: f32,
    damped: Frame,
}

impl Echo {
    pub fn new(settings: EchoSettings) -> Self {
        let line = vec![Frame::ZERO; ((settings.delay.0 * RATE) as usize).max(1)];
        Self { line, position: 0, feedback: settings.feedback(), damped: Frame::ZERO }
    }

    /// Takes one sample in, and gives the repeats alone.
    pub fn process(&mut self, input: f32) -> Frame {
        self.damped += (self.line[self.position] - self.damped) * DAMPING;
        let Frame { left, right } = self.damped;
        self.line[self.position] = Frame::new(input + right * self.feedback, left * self.feedback);
        self.position = (self.position + 1) % self.line.len();
        // Some of each side is heard on the other, or the first repeat would tilt the whole mix.
        Frame::new(0.8 * left + 0.5 * right, right + 0.4 * left)
    }
}
