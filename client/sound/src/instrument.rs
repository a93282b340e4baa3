//! Describes instruments as a file writes them, with every number's range in its type.

use serde::Deserialize;

/// A number from `LOW` to `HIGH`, so never NaN or infinite.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "f32")]
pub(crate) struct Within<const LOW: i32, const HIGH: i32>(pub f32);

impl<const LOW: i32, const HIGH: i32> TryFrom<f32> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        if (LOW as f32..=HIGH as f32).contains(&value) {
            Ok(Self(value))
        } else {
            Err(format!("{value} is out of range: use {LOW} to {HIGH}"))
        }
    }
}

impl<const LOW: i32, const HIGH: i32> Default for Within<LOW, HIGH> {
    fn default() -> Self {
        Self(0.clamp(LOW, HIGH) as f32)
    }
}

pub(crate) type Share = Within<0, 1>;
pub(crate) type Gain = Within<0, 4>;
type Seconds = Within<0, 8>;
type Semitones = Within<-60, 60>;
type Hertz = Within<20, 14_000>;

/// Layers that sound together for each note.
pub(crate) type Instrument = Vec<Layer>;

/// One oscillator with its envelope and filter.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Layer {
    pub wave: Wave,
    /// The share of a pulse wave's cycle that is high.
    pub width: Share,
    pub level: Gain,
    pub pan: Within<-1, 1>,
    /// How much is sent to the echo.
    pub echo: Share,
    /// The pitch of `c4` and of a drum hit, when it is not middle C.
    pub hertz: Option<Hertz>,
    pub transpose: Semitones,
    pub attack: Seconds,
    pub decay: Seconds,
    /// The level held after the decay. Without one, the layer rings out however short its note.
    pub sustain: Share,
    pub release: Seconds,
    /// Semitones a second, for as long as the note sounds.
    pub slide: Within<-1000, 1000>,
    pub drive: Within<0, 20>,
    pub bend: Bend,
    pub vibrato: Vibrato,
    pub fm: Option<Fm>,
    pub filter: Option<Filter>,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            width: Within(0.5),
            level: Within(1.0),
            pan: Within(0.0),
            echo: Within(0.0),
            hertz: None,
            transpose: Within(0.0),
            attack: Within(0.001),
            decay: Within(0.3),
            sustain: Within(0.0),
            release: Within(0.08),
            slide: Within(0.0),
            drive: Within(0.0),
            bend: Bend::default(),
            vibrato: Vibrato::default(),
            fm: None,
            filter: None,
        }
    }
}

impl Layer {
    /// How many seconds the layer sounds for a note that is held for `held` seconds.
    pub fn rings_for(&self, held: f32) -> f32 {
        if self.sustain.0 > 0.0 { held + self.release.0 } else { self.attack.0 + self.decay.0 }
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Saw,
    Pulse,
    Noise,
    /// Noise that follows the note's pitch, like a console's noise channel.
    Grit,
}

/// Starts `from` semitones away and settles on the note.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bend {
    pub from: Semitones,
    pub decay: Seconds,
}

/// A wobble of `depth` semitones that grows in after `delay`.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Vibrato {
    pub depth: Within<0, 24>,
    pub rate: Within<0, 100>,
    #[serde(default)]
    pub delay: Seconds,
}

/// A sine at `ratio` times the pitch that shifts the wave's phase by up to `depth` radians.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fm {
    pub ratio: Within<0, 20>,
    pub depth: Within<0, 20>,
    pub decay: Seconds,
    #[serde(default)]
    pub sustain: Share,
    #[serde(default)]
    pub feedback: Share,
}

/// A two-pole filter that starts `from` octaves away and settles on `hertz`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Filter {
    pub pass: Pass,
    pub hertz: Hertz,
    #[serde(default)]
    pub resonance: Share,
    #[serde(default)]
    pub from: Within<-8, 8>,
    #[serde(default)]
    pub decay: Seconds,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pass {
    Low,
    Band,
    High,
}
