//! Blends the music and the effects, and keeps a crowd of effects from becoming a din.

use std::sync::Arc;

use kira::{Frame, Panning};

use crate::RATE;
use crate::library::Library;
use crate::performance::Performance;
use crate::score::Score;

/// Copies of an effect that start closer than this would only sound like one louder copy.
const REPEAT_GAP_SECONDS: f32 = 0.045;
/// A copy this much louder than another is not swallowed, turned down or cut short by it, so that
/// your own shots sound the same in any company.
const MUCH_LOUDER: f32 = 1.5;
const MAX_COPIES: usize = 3;
const MAX_EFFECTS: usize = 16;
/// Room for effects that were cut short to finish fading.
const MAX_FADING_EFFECTS: usize = 8;
const MAX_SONGS: usize = 3;
/// Each copy that is already sounding turns a new one down by this factor.
const CROWDING: f32 = 0.85;
/// Nothing goes wholly to one ear, which is tiring on headphones.
const PAN_WIDTH: f32 = 0.7;

const CUT_SECONDS: f32 = 0.01;
const SONG_IN_SECONDS: f32 = 0.15;
const SONG_OUT_SECONDS: f32 = 0.6;
const DUCK_SECONDS: f32 = 0.2;
const LIMITER_RECOVERY_SECONDS: f32 = 0.3;

/// Everything that is sounding. It keeps time by the frames taken from it.
pub struct Mixer {
    library: Library,
    songs: Vec<Channel>,
    /// Oldest first.
    effects: Vec<Channel>,
    music_gain: f32,
    /// What the player has turned the music and the effects down to.
    pub(crate) volumes: [f32; 2],
    limiter_gain: f32,
    random: fastrand::Rng,
}

impl Mixer {
    /// No sample is ever larger than this. The rest is room for resampling to overshoot.
    pub const CEILING: f32 = 0.9;

    /// Everything is turned down to this, so that a full team's fire over a song's loudest bar
    /// stays under the ceiling.
    pub const GAIN: f32 = 0.85;

    /// A silent mixer that plays from `library`.
    pub fn new(library: Library) -> Self {
        Self {
            library,
            songs: Vec::with_capacity(MAX_SONGS),
            effects: Vec::with_capacity(MAX_EFFECTS + MAX_FADING_EFFECTS),
            music_gain: 1.0,
            volumes: [1.0; 2],
            limiter_gain: 1.0,
            random: fastrand::Rng::with_seed(0),
        }
    }

    /// Starts an effect at `volume` (0 to 1) and `pan` (-1, left, to 1), unless it is unknown
    /// or has only just started.
    pub fn play(&mut self, name: &str, volume: f32, pan: f32) {
        let Some(score) = self.library.effect(name).cloned() else { return };
        if volume.is_nan() || volume <= 0.0 || pan.is_nan() {
            return;
        }
        let volume = volume.min(1.0);
        let is_copy = |channel: &Channel| channel.wanted && channel.plays(&score);
        let is_rival =
            |channel: &Channel| is_copy(channel) && volume < channel.volume * MUCH_LOUDER;
        let is_fresh = |channel: &Channel| (channel.age as f32) < REPEAT_GAP_SECONDS * RATE;
        if self.effects.iter().any(|channel| is_rival(channel) && is_fresh(channel)) {
            return;
        }
        let rivals = self.effects.iter().filter(|channel| is_rival(channel)).count();
        if self.effects.iter().filter(|channel| is_copy(channel)).count() >= MAX_COPIES {
            let yields =
                |channel: &Channel| is_copy(channel) && channel.volume < volume * MUCH_LOUDER;
            if !self.effects.iter().any(yields) {
                return;
            }
            self.cut_oldest(yields);
        } else if self.effects.iter().filter(|channel| channel.wanted).count() >= MAX_EFFECTS {
            // A jingle is always the oldest, and the worst to lose.
            self.cut_oldest(|channel| channel.wanted && channel.performance.score().duck == 0.0);
        }
        if self.effects.len() < MAX_EFFECTS + MAX_FADING_EFFECTS {
            let detune = score.vary * (self.random.f32() * 2.0 - 1.0);
            let placement = Frame::from_mono(volume * CROWDING.powi(rivals as i32))
                .panned(Panning(pan.clamp(-1.0, 1.0) * PAN_WIDTH));
            self.effects.push(Channel {
                volume,
                placement,
                fade: 1.0,
                ..Channel::new(score, detune)
            });
        }
    }

    /// Cross-fades to a song, or to silence for `None` or an unknown name. A song that is still
    /// sounding carries on from where it is.
    pub fn music(&mut self, name: Option<&str>) {
        let score = name.and_then(|name| self.library.song(name));
        for song in &mut self.songs {
            song.wanted = score.is_some_and(|score| song.plays(score));
        }
        if let Some(score) = score
            && !self.songs.iter().any(|song| song.wanted)
        {
            self.songs.sort_unstable_by(|a, b| b.fade.total_cmp(&a.fade));
            self.songs.truncate(MAX_SONGS - 1);
            self.songs.push(Channel::new(Arc::clone(score), 0.0));
        }
    }

    /// The next frame, at [`SAMPLE_RATE`](crate::SAMPLE_RATE).
    pub fn frame(&mut self) -> Frame {
        let ducks = self.effects.iter().map(|channel| channel.performance.score().duck);
        approach(&mut self.music_gain, 1.0 - ducks.fold(0.0, f32::max), DUCK_SECONDS);
        let music = blend(&mut self.songs, SONG_OUT_SECONDS) * self.music_gain;
        let mix = (music * self.volumes[0]
            + blend(&mut self.effects, CUT_SECONDS) * self.volumes[1])
            * Self::GAIN;

        approach(&mut self.limiter_gain, 1.0, LIMITER_RECOVERY_SECONDS);
        let peak = mix.left.abs().max(mix.right.abs());
        if peak * self.limiter_gain > Self::CEILING {
            self.limiter_gain = (Self::CEILING / peak).next_down();
        }
        mix * self.limiter_gain
    }

    fn cut_oldest(&mut self, among: impl Fn(&Channel) -> bool) {
        if let Some(oldest) = self.effects.iter_mut().find(|channel| among(channel)) {
            oldest.wanted = false;
        }
    }
}

/// One sounding song or effect.
struct Channel {
    performance: Performance,
    /// The volume asked for, before crowding.
    volume: f32,
    placement: Frame,
    fade: f32,
    /// Whether it is fading in or steady, as against fading out.
    wanted: bool,
    age: u32,
}

impl Channel {
    fn new(score: Arc<Score>, detune: f32) -> Self {
        Self {
            performance: Performance::new(score, detune),
            volume: 1.0,
            placement: Frame::from_mono(1.0),
            fade: 0.0,
            wanted: true,
            age: 0,
        }
    }

    fn plays(&self, score: &Arc<Score>) -> bool {
        Arc::ptr_eq(self.performance.score(), score)
    }
}

/// Sums one frame of each channel, and drops those that have ended or faded out.
fn blend(channels: &mut Vec<Channel>, fade_out_seconds: f32) -> Frame {
    let mut sum = Frame::ZERO;
    channels.retain_mut(|channel| {
        let Some(frame) = channel.performance.next() else { return false };
        let (target, seconds) =
            if channel.wanted { (1.0, SONG_IN_SECONDS) } else { (0.0, fade_out_seconds) };
        approach(&mut channel.fade, target, seconds);
        channel.age = channel.age.saturating_add(1);
        let Frame { left, right } = channel.placement;
        sum += Frame::new(frame.left * left, frame.right * right) * channel.fade;
        channel.fade > 0.0
    });
    sum
}

/// Moves a gain one frame towards `target`, at a speed that crosses from 0 to 1 in `seconds`.
fn approach(gain: &mut f32, target: f32, seconds: f32) {
    let step = 1.0 / (seconds * RATE);
    *gain = target.clamp(*gain - step, *gain + step);
}
