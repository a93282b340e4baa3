//! The best run of the level being played, as a time to beat and a ghost to race.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::Result;
use rivetrun_presenter::Best;
use rivetrun_replay::{Projector, Recording};
use rivetrun_sim::rules::Difficulty;
use rivetrun_sim::scene::{Actor, ActorId, Scene};
use rivetrun_sim::{Name, Seat, TICKS_PER_SECOND, Tick};
use rivetrun_store::{Run, Store};

const LONGEST_GHOST: u32 = 30 * 60 * TICKS_PER_SECOND;

/// What is being played, and on which terms.
#[derive(Clone, PartialEq, Eq)]
struct Visit {
    level: Name,
    epoch: Tick,
    difficulty: Difficulty,
    assisted: bool,
}

/// A best run, and its hero at each tick.
type Track = (Run, Vec<Option<Actor>>);

/// Looks up best runs on a thread of its own.
pub struct Rival {
    visits: Sender<Visit>,
    tracks: Receiver<(Visit, Track)>,
    visit: Option<Visit>,
    track: Option<Track>,
}

impl Rival {
    pub fn new(pack_id: String, data_dir: PathBuf) -> Rival {
        let ((visits, inbox), (outbox, tracks)) = (mpsc::channel(), mpsc::channel());
        // The recorder reports a store that cannot be opened.
        std::thread::spawn(move || scout(&pack_id, &data_dir, &inbox, &outbox).ok());
        Rival { visits, tracks, visit: None, track: None }
    }

    /// The time and the ghost that go with `scene`.
    pub fn follow(&mut self, scene: &Scene, assisted: bool) -> Option<Best> {
        let visit = Visit {
            level: scene.level.clone(),
            epoch: scene.level_since,
            difficulty: scene.difficulty,
            assisted,
        };
        if self.visit.as_ref() != Some(&visit) {
            (self.visit, self.track) = (Some(visit.clone()), None);
            self.visits.send(visit.clone()).ok();
        }
        if let Some((_, track)) = self.tracks.try_iter().find(|(of, _)| *of == visit) {
            self.track = Some(track);
        }
        let (run, track) = self.track.as_ref()?;
        let then = track.get(scene.tick.since(scene.level_since).saturating_sub(1) as usize);
        // Its animation's start is kept as an age.
        let ghost = then
            .cloned()
            .flatten()
            .map(|it| Actor { since: Tick(scene.tick.since(it.since)), ..it });
        Some(Best { ticks: run.ticks, assisted: run.assisted, ghost })
    }
}

fn scout(
    pack_id: &str,
    data_dir: &Path,
    visits: &Receiver<Visit>,
    tracks: &Sender<(Visit, Track)>,
) -> Result<()> {
    let store = Store::open(data_dir)?;
    for visit in visits {
        let terms = (pack_id, &*visit.level, visit.difficulty.word(), visit.assisted);
        let is_a_rival =
            |run: &Run| (&*run.pack, &*run.level, &*run.difficulty, run.assisted) == terms;
        if let Some(run) = store.best_times()?.into_iter().rfind(is_a_rival) {
            // The time stands even if its recording has been moved away.
            let track = track(&run, data_dir).unwrap_or_default();
            tracks.send((visit, (run, track))).ok();
        }
    }
    Ok(())
}

fn track(run: &Run, data_dir: &Path) -> Result<Vec<Option<Actor>>> {
    let recording = Recording::open(&rivetrun_replay::folder(data_dir).join(&run.recording))?;
    let mut projector = Projector::of_film(Arc::new(recording));
    let hero = |age| {
        let scene = projector.scene(run.first_tick.saturating_add(age))?;
        let hero = scene.actors.into_iter().find(|actor| actor.id == ActorId::Hero(Seat(run.seat)));
        Ok(hero.map(|it| Actor { since: Tick(scene.tick.since(it.since)), ..it }))
    };
    (1..run.ticks.min(LONGEST_GHOST)).map(hero).collect()
}
