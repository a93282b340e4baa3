//! Gives the scene at any tick of a recording: by running the game again, or else from the film.

use std::sync::Arc;

use rivetrun_sim::scene::Scene;
use rivetrun_sim::{World, step};

use crate::{Index, ReadError, Recording};

/// A place in a recording. Ticks count from 1, which is the first that was played.
pub struct Projector {
    recording: Arc<Recording>,
    index: Index,
    /// The world that was asked for last, and its tick; none if it plays from the film.
    world: Option<(u32, World)>,
    /// The strip that was developed last, and the tick before it.
    strip: (u32, Vec<Scene>),
}

impl Projector {
    /// Runs the game again if its rules are this program's, and else shows its film.
    pub fn new(recording: Arc<Recording>) -> Projector {
        let world = recording.start().ok().map(|start| (0, start.clone()));
        Projector { world, ..Projector::of_film(recording) }
    }

    /// Shows the film, whatever the rules.
    pub fn of_film(recording: Arc<Recording>) -> Projector {
        Projector { recording, index: Index::default(), world: None, strip: (0, Vec::new()) }
    }

    /// Begins to index the recording on another thread. Seeking gets quick as that goes on.
    pub fn index_in_background(&mut self) -> Index {
        let twin = match self.world {
            Some(_) => Projector::new(self.recording.clone()),
            None => Projector::of_film(self.recording.clone()),
        };
        let index = self.index.clone();
        std::thread::spawn(move || index.build(twin));
        self.index.clone()
    }

    /// What it plays.
    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    /// Its last tick.
    pub fn length(&self) -> u32 {
        if self.world.is_some() { self.recording.length() } else { self.recording.film_length() }
    }

    /// The world after `tick`, unless it plays from the film.
    pub fn world(&mut self, tick: u32) -> Option<&World> {
        let (recording, place) = (&*self.recording, self.world.as_mut()?);
        let ahead = (place.0 <= tick).then_some(place.0);
        // The index is not worth its lock for the next tick or two.
        if ahead.is_none_or(|from| tick - from > 60) {
            let start = || Some((0, recording.start().ok()?.clone())).filter(|_| ahead.is_none());
            if let Some(nearer) = self.index.world_between(ahead, tick).or_else(start) {
                *place = nearer;
            }
        }
        for inputs in recording.inputs_after(place.0).take((tick - place.0) as usize) {
            step(&mut place.1, &recording.pack.campaign, &inputs);
            place.0 += 1;
        }
        Some(&place.1)
    }

    /// The scene after `tick`, which is kept within the recording.
    pub fn scene(&mut self, tick: u32) -> Result<Scene, ReadError> {
        let (tick, recording) = (tick.max(1).min(self.length()), self.recording.clone());
        if let Some(world) = self.world(tick) {
            return Ok(Scene::of(world, &recording.pack.campaign));
        }
        let (before, scenes) = &self.strip;
        if tick <= *before || tick > before + scenes.len() as u32 {
            self.strip = recording.strip_with(tick)?;
        }
        Ok(self.strip.1[(tick - self.strip.0 - 1) as usize].clone())
    }
}
