//! Plays a score one frame at a time.
//!
//! Looping only moves the place in the score. Voices and echo carry on, so there is no seam.

use std::sync::Arc;

use kira::Frame;

use crate::echo::Echo;
use crate::score::{Cue, Form, Score};
use crate::voice::Voice;

/// Beyond this many, a new voice replaces the one nearest its end.
const MAX_VOICES: usize = 48;
/// A one-pole high-pass at about 25 Hz, since FM and drive leave DC behind.
const DC_TRACKING: f32 = 0.005;

pub(crate) struct Performance {
    score: Arc<Score>,
    detune: f32,
    frame: usize,
    end: usize,
    next_cue: usize,
    /// The frame at which to look at the score again.
    due: usize,
    voices: Vec<Voice>,
    echo: Option<Echo>,
    dc: Frame,
}

impl Performance {
    /// Starts `score`, `detune` semitones sharp.
    pub fn new(score: Arc<Score>, detune: f32) -> Self {
        Self {
            detune,
            frame: 0,
            end: score.frames(),
            next_cue: 0,
            due: 0,
            voices: Vec::new(),
            echo: score.echo.map(Echo::new),
            dc: Frame::ZERO,
            score,
        }
    }

    pub fn score(&self) -> &Arc<Score> {
        &self.score
    }

    fn start_due_notes(&mut self) {
        while let Some(&cue) = self.score.cues.get(self.next_cue) {
            self.due = self.score.frame_of(cue.note.start);
            if self.due > self.frame {
                return;
            }
            self.start(cue);
            self.next_cue += 1;
        }
        self.due = self.end;
    }

    fn start(&mut self, Cue { instrument, note }: Cue) {
        let held = self.score.held_seconds(note);
        for (index, layer) in self.score.instruments[instrument].iter().enumerate() {
            let seed = (self.next_cue << 8 | index) as u64;
            let voice = Voice::new(layer, note, held, self.detune, seed);
            if self.voices.len() < MAX_VOICES {
                self.voices.push(voice);
            } else if let Some(old) = self.voices.iter_mut().min_by_key(|old| old.frames_left()) {
                *old = voice;
            }
        }
    }
}

impl Iterator for Performance {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.frame >= self.end {
            let Form::Loop { from, .. } = self.score.form else { return None };
            self.frame = self.score.frame_of(from);
            self.next_cue = self.score.cues.partition_point(|cue| cue.note.start < from);
            self.due = self.frame;
        }
        if self.frame >= self.due {
            self.start_due_notes();
        }
        self.frame += 1;

        let (mut mix, mut to_echo) = (Frame::ZERO, 0.0);
        self.voices.retain_mut(|voice| {
            let (frame, sent) = voice.sample();
            mix += frame;
            to_echo += sent;
            voice.frames_left() > 0
        });
        if let Some(echo) = &mut self.echo {
            mix += echo.process(to_echo);
        }
        self.dc += (mix - self.dc) * DC_TRACKING;
        Some((mix - self.dc) * self.score.volume)
    }
}
