//! Feeds the mixer to the audio device, and finds a device again when there is none.
//!
//! Kira follows a change of default device, but gives up for good if it ever finds no device.
//! So a thread watches that frames are still being taken, and starts over when they are not.

use std::convert::Infallible;
use std::error::Error;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, mem};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, Frame, interpolate_frame};

use crate::SAMPLE_RATE;
use crate::mixer::Mixer;

const CHECK_INTERVAL: Duration = Duration::from_secs(3);
/// ALSA prints several lines for each failure to open. So on Linux the wait doubles each time, and
/// a change of sound cards cuts it short.
const MAX_DOUBLINGS: u32 = 7;
/// An effect that has waited this long for a device no longer matches the picture.
const STALE: Duration = Duration::from_millis(250);

pub(crate) enum Request {
    Effect { name: String, volume: f32, pan: f32, at: Instant },
    Music(Option<String>),
    Volumes([f32; 2]),
}

/// The mixer, resampled to a device's rate. It outlives devices, so a song keeps its place.
pub(crate) struct Feed {
    mixer: Mixer,
    inbox: Receiver<Request>,
    recent: [Frame; 4],
    /// How far the output has moved from `recent[1]` towards `recent[2]`.
    fraction: f64,
    /// Whether any frame was taken since the last check.
    taken: bool,
}

impl Feed {
    pub fn new(mixer: Mixer, inbox: Receiver<Request>) -> Self {
        Self { mixer, inbox, recent: [Frame::ZERO; 4], fraction: 0.0, taken: false }
    }

    /// Fills `out` with frames that are `frame_seconds` apart.
    fn fill(&mut self, out: &mut [Frame], frame_seconds: f64) {
        self.taken = true;
        for request in self.inbox.try_iter() {
            match request {
                Request::Effect { at, .. } if at.elapsed() > STALE => {}
                Request::Effect { name, volume, pan, .. } => self.mixer.play(&name, volume, pan),
                Request::Volumes(volumes) => self.mixer.volumes = volumes,
                Request::Music(name) => self.mixer.music(name.as_deref()),
            }
        }
        for frame in out {
            self.fraction += frame_seconds * f64::from(SAMPLE_RATE);
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                let [_, a, b, c] = self.recent;
                self.recent = [a, b, c, self.mixer.frame()];
            }
            let [a, b, c, d] = self.recent;
            *frame = interpolate_frame(a, b, c, d, self.fraction as f32);
        }
    }
}

/// The feed, as one endless kira sound.
#[derive(Clone)]
struct Tap(Arc<Mutex<Feed>>);

impl Sound for Tap {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        match self.0.lock() {
            Ok(mut feed) => feed.fill(out, dt),
            Err(_) => out.fill(Frame::ZERO),
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

impl SoundData for Tap {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

/// Keeps `feed` playing on the default device until the other end of `dropped` is closed.
pub(crate) fn keep_open(feed: Feed, dropped: &Receiver<()>) {
    let tap = Tap(Arc::new(Mutex::new(feed)));
    let wait = || dropped.recv_timeout(CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout);
    let mut failures = 0;
    loop {
        let cards = cards_changed_at();
        match open(tap.clone()) {
            // Held while it plays: dropping the manager closes the device.
            Ok(_manager) => {
                failures = 0;
                loop {
                    if !wait() {
                        return;
                    }
                    if !tap.0.lock().is_ok_and(|mut feed| mem::take(&mut feed.taken)) {
                        break;
                    }
                }
            }
            Err(error) => {
                if failures == 0 {
                    tracing::warn!(%error, "no audio device; playing in silence until there is one");
                }
                let doublings = if cfg!(target_os = "linux") { failures } else { 0 };
                for _ in 0..1 << MAX_DOUBLINGS.min(doublings) {
                    if !wait() {
                        return;
                    }
                    if cards_changed_at() != cards {
                        break;
                    }
                }
                failures += 1;
            }
        }
    }
}

/// When Linux last saw a sound card come or go.
fn cards_changed_at() -> Option<SystemTime> {
    fs::metadata("/dev/snd").and_then(|folder| folder.modified()).ok()
}

fn open(tap: Tap) -> Result<AudioManager, Box<dyn Error>> {
    let mut manager = AudioManager::new(AudioManagerSettings::default())?;
    manager.play(tap).map_err(|error| error.to_string())?;
    Ok(manager)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::Library;

    /// One second at 48 kHz, after a 440 Hz tone was asked for `ago`.
    fn tone_asked_for(ago: Duration) -> Vec<Frame> {
        let tone = "instruments.tone = [{ sustain = 1 }]\nparts.tone = 'a4:120'";
        let library = Library::parse([("sounds/tone.toml", tone)]).unwrap();
        let (requests, inbox) = mpsc::channel();
        let mut feed = Feed::new(Mixer::new(library), inbox);
        let mut out = vec![Frame::ZERO; 48_000];
        let at = Instant::now() - ago;
        requests.send(Request::Effect { name: "tone".into(), volume: 1.0, pan: 0.0, at }).unwrap();
        out.chunks_mut(128).for_each(|chunk| feed.fill(chunk, 1.0 / 48_000.0));
        out
    }

    #[test]
    fn a_note_keeps_its_pitch_at_the_devices_rate() {
        let out = tone_asked_for(Duration::ZERO);
        let cycles = out.windows(2).filter(|two| two[0].left > 0.0 && two[1].left <= 0.0).count();
        assert_eq!(cycles, 440);
    }

    #[test]
    fn effects_asked_for_before_a_device_came_are_not_played_late() {
        assert!(tone_asked_for(2 * STALE).iter().all(|&frame| frame == Frame::ZERO));
    }
}
