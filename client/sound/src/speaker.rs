//! Lets the game ask for sounds without ever waiting for the audio device.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;
use std::time::Instant;

use crate::device::{self, Feed, Request};
use crate::library::Library;
use crate::mixer::Mixer;

/// Requests that may wait for the audio thread. Any more are dropped.
const QUEUE_LENGTH: usize = 256;

/// The game's sound output. Dropping it stops the sound.
pub struct Speaker {
    requests: SyncSender<Request>,
    song: Option<String>,
    volumes: [f32; 2],
    /// Nothing is sent on this: closing it ends the device's thread.
    _alive: Sender<()>,
}

impl Speaker {
    /// Returns at once, and opens the audio device in the background. Until there is one, the
    /// speaker is silent.
    pub fn new(library: Library) -> Speaker {
        let (requests, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
        let (alive, dropped) = mpsc::channel();
        let feed = Feed::new(Mixer::new(library), inbox);
        let thread = thread::Builder::new().name("sound device".into());
        if let Err(error) = thread.spawn(move || device::keep_open(feed, &dropped)) {
            tracing::warn!(%error, "cannot start the sound thread; playing in silence");
        }
        Self { requests, song: None, volumes: [1.0; 2], _alive: alive }
    }

    /// Plays an effect at `volume` (0 to 1) and `pan` (-1, left, to 1). An unknown name is
    /// ignored, and so is an effect that has only just started.
    pub fn play(&self, name: &str, volume: f32, pan: f32) {
        let request = Request::Effect { name: name.to_owned(), volume, pan, at: Instant::now() };
        // A full queue means that no device is listening.
        self.requests.try_send(request).ok();
    }

    /// Says how loud the music and the effects should be, from 0 to 1; call it every frame.
    pub fn volumes(&mut self, volumes: [f32; 2]) {
        if self.volumes != volumes && self.requests.try_send(Request::Volumes(volumes)).is_ok() {
            self.volumes = volumes;
        }
    }

    /// Says which song should be playing; call it every frame. A change cross-fades, and `None`
    /// or an unknown name fades to silence.
    pub fn music(&mut self, name: Option<&str>) {
        if self.song.as_deref() == name {
            return;
        }
        let song = name.map(str::to_owned);
        // If the queue is full the change is not recorded, so the next frame asks again.
        if self.requests.try_send(Request::Music(song.clone())).is_ok() {
            self.song = song;
        }
    }
}
