//! Synthesises one layer of one note: oscillator, drive, filter, envelope.

use std::f32::consts::{PI, TAU};

use kira::{Frame, Panning};

use crate::instrument::{Filter, Layer, Pass, Wave};
use crate::notation::{MIDDLE_C, Note};
use crate::{RATE, SILENCE};

const MIDDLE_C_HERTZ: f32 = 261.625_55;
/// Pitch, filter and envelope are worked out once in this many frames (half a millisecond).
const CONTROL_FRAMES: u32 = 16;
const GLIDE_SECONDS: f32 = 0.16;
const VIBRATO_GROWTH_SECONDS: f32 = 0.15;
/// New random values in each cycle of [`Wave::Grit`].
const GRIT_RATE: f32 = 16.0;
/// Leaves room for a dozen layers at level 1 to sound together.
const HEADROOM: f32 = 0.25;

pub(crate) struct Voice {
    layer: Layer,
    /// Semitones above the layer's own pitch.
    pitch: f32,
    glide: f32,
    held: f32,
    force: f32,
    placement: Frame,
    age: u32,
    lifetime: u32,
    gain: f32,
    gain_step: f32,
    oscillator: Oscillator,
    filter: StateVariable,
}

impl Voice {
    /// Starts `note`, to be held for `held` seconds. `seed` chooses its noise.
    pub fn new(layer: &Layer, note: Note, held: f32, detune: f32, seed: u64) -> Self {
        Self {
            layer: *layer,
            pitch: f32::from(note.key - MIDDLE_C) + layer.transpose.0 + detune,
            glide: f32::from(note.glide),
            held,
            force: note.force * layer.level.0 * HEADROOM,
            placement: Frame::from_mono(1.0).panned(Panning(layer.pan.0)),
            age: 0,
            lifetime: (layer.rings_for(held) * RATE) as u32 + 2 * CONTROL_FRAMES,
            gain: 0.0,
            gain_step: 0.0,
            oscillator: Oscillator::new(seed),
            filter: StateVariable::default(),
        }
    }

    pub fn frames_left(&self) -> u32 {
        self.lifetime.saturating_sub(self.age)
    }

    /// The next frame, and what it sends to the echo.
    pub fn sample(&mut self) -> (Frame, f32) {
        if self.age.is_multiple_of(CONTROL_FRAMES) {
            self.control();
        }
        self.age += 1;
        self.gain += self.gain_step;
        let mut sample = self.oscillator.sample(&self.layer);
        let drive = self.layer.drive.0;
        if drive > 0.0 {
            sample *= (1.0 + drive) / (1.0 + drive * sample.abs());
        }
        if let Some(filter) = &self.layer.filter {
            sample = self.filter.process(sample, filter.pass);
        }
        sample *= self.gain;
        (self.placement * sample, sample * self.layer.echo.0)
    }

    fn control(&mut self) {
        let time = self.age as f32 / RATE;
        let hertz = self.layer.hertz.map_or(MIDDLE_C_HERTZ, |hertz| hertz.0);
        self.oscillator.step =
            (hertz * (self.semitones(time) / 12.0).exp2() / RATE).clamp(1e-5, 0.45);
        if let Some(fm) = &self.layer.fm {
            self.oscillator.depth = fm.depth.0 / TAU * settle(time, fm.decay.0, fm.sustain.0);
        }
        if let Some(filter) = &self.layer.filter {
            self.filter.tune(filter, time);
        }
        let target = self.force * self.envelope(time + CONTROL_FRAMES as f32 / RATE);
        self.gain_step = (target - self.gain) / CONTROL_FRAMES as f32;
    }

    fn semitones(&self, time: f32) -> f32 {
        let Layer { bend, slide, vibrato, .. } = &self.layer;
        let growth = ((time - vibrato.delay.0) / VIBRATO_GROWTH_SECONDS).clamp(0.0, 1.0);
        self.pitch
            + self.glide * fall(time, GLIDE_SECONDS)
            + bend.from.0 * fall(time, bend.decay.0)
            + slide.0 * time
            + vibrato.depth.0 * growth * sine(vibrato.rate.0 * time)
    }

    fn envelope(&self, time: f32) -> f32 {
        let Layer { attack, decay, sustain, release, .. } = &self.layer;
        let level = if time < attack.0 {
            time / attack.0
        } else {
            settle(time - attack.0, decay.0, sustain.0)
        };
        if sustain.0 > 0.0 && time > self.held {
            level * fall(time - self.held, release.0)
        } else {
            level
        }
    }
}

/// Falls exponentially from 1, and is 0 once `seconds` have passed.
fn fall(time: f32, seconds: f32) -> f32 {
    if time < seconds { (SILENCE.ln() * time / seconds).exp() } else { 0.0 }
}

/// Falls from 1 to `floor`.
fn settle(time: f32, seconds: f32, floor: f32) -> f32 {
    floor + (1.0 - floor) * fall(time, seconds)
}

fn sine(cycles: f32) -> f32 {
    (TAU * cycles).sin()
}

/// Wraps a phase into one cycle. It is quicker than `fract`, which can be a library call.
fn wrap(cycles: f32) -> f32 {
    let rest = cycles - cycles as i32 as f32;
    if rest < 0.0 { rest + 1.0 } else { rest }
}

/// A wave and the sine that modulates it. Phases, `step` and `depth` are in cycles.
struct Oscillator {
    phase: f32,
    step: f32,
    depth: f32,
    modulator_phase: f32,
    /// The modulator's last two samples. Feeding back their mean keeps it from ringing.
    modulator: [f32; 2],
    random: fastrand::Rng,
    grit: f32,
}

impl Oscillator {
    fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let grit = random.f32() * 2.0 - 1.0;
        Self {
            phase: 0.0,
            step: 0.0,
            depth: 0.0,
            modulator_phase: 0.0,
            modulator: [0.0; 2],
            random,
            grit,
        }
    }

    fn sample(&mut self, layer: &Layer) -> f32 {
        let mut phase = self.phase;
        self.phase = wrap(phase + self.step);
        if let Some(fm) = &layer.fm {
            let [last, before] = self.modulator;
            let now = sine(self.modulator_phase + fm.feedback.0 * (last + before) / 8.0);
            self.modulator = [now, last];
            self.modulator_phase = wrap(self.modulator_phase + self.step * fm.ratio.0);
            phase = wrap(phase + now * self.depth);
        }
        match layer.wave {
            Wave::Sine => sine(phase),
            Wave::Triangle => 1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs(),
            Wave::Saw => self.saw(phase),
            // The difference of two saws is a pulse with no DC at any width.
            Wave::Pulse => self.saw(phase) - self.saw(wrap(phase + layer.width.0)),
            Wave::Noise => self.random.f32() * 2.0 - 1.0,
            Wave::Grit => {
                if wrap(phase * GRIT_RATE) < self.step * GRIT_RATE {
                    self.grit = self.random.f32() * 2.0 - 1.0;
                }
                self.grit
            }
        }
    }

    /// A saw whose edge is rounded over two samples (polyBLEP), which takes out most aliasing.
    fn saw(&self, phase: f32) -> f32 {
        let rounding = if phase < self.step {
            (1.0 - phase / self.step).powi(2)
        } else if phase > 1.0 - self.step {
            -(1.0 - (1.0 - phase) / self.step).powi(2)
        } else {
            0.0
        };
        2.0 * phase - 1.0 + rounding
    }
}

/// A trapezoidal state-variable filter, which stays stable however fast it is swept.
#[derive(Default)]
struct StateVariable {
    tuning: f32,
    damping: f32,
    scale: f32,
    band: f32,
    low: f32,
}

impl StateVariable {
    fn tune(&mut self, filter: &Filter, time: f32) {
        let hertz = filter.hertz.0 * (filter.from.0 * fall(time, filter.decay.0)).exp2();
        self.tuning = (PI * (hertz / RATE).min(0.45)).tan();
        self.damping = 1.5 - 1.35 * filter.resonance.0;
        self.scale = 1.0 / (1.0 + self.tuning * (self.tuning + self.damping));
    }

    fn process(&mut self, input: f32, pass: Pass) -> f32 {
        let band = self.scale * (self.band + self.tuning * (input - self.low));
        let low = self.low + self.tuning * band;
        self.band = 2.0 * band - self.band;
        self.low = 2.0 * low - self.low;
        match pass {
            Pass::Low => low,
            Pass::Band => band,
            Pass::High => input - self.damping * band - low,
        }
    }
}
