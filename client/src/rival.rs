//! The best run of the level being played, as a time to beat and a ghost to race.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::Result;
use rivetrun_net::home;
use rivetrun_presenter::{Best, precise_clock};
use rivetrun_replay::{Projector, Recording};
use rivetrun_sim::scene::{Actor, ActorId, Scene};
use rivetrun_sim::{Name, Seat, TICKS_PER_SECOND, Tick};
use rivetrun_store::{Run, Store};

/// How long the recorder takes to learn of a level's end.
const SETTLING: Duration = Duration::from_millis(1500);
const LONGEST_GHOST: u32 = 30 * 60 * TICKS_PER_SECOND;

/// What is being played: a level and its epoch, or nothing once the game is won.
type Visit = Option<(Name, Tick)>;

enum Word {
    Track(Visit, u32, Vec<Option<Actor>>),
    NewBest(String),
}

/// Looks up best runs on a thread of its own.
pub struct Rival {
    visits: Sender<Visit>,
    words: Receiver<Word>,
    visit: Visit,
    /// The best run's length, and its hero at each tick.
    track: Option<(u32, Vec<Option<Actor>>)>,
}

impl Rival {
    pub fn new(pack_id: String) -> Rival {
        let ((visits, inbox), (outbox, words)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            // The recorder reports a store that cannot be opened.
            scout(&pack_id, &home::data_dir(), &inbox, &outbox).ok();
        });
        Rival { visits, words, visit: None, track: None }
    }

    /// The time and the ghost that go with `scene`, and any news of a new best time.
    pub fn follow(&mut self, scene: &Scene) -> (Option<Best>, Option<String>) {
        let visit = (!scene.phase.is_won()).then(|| (scene.level.clone(), scene.level_since));
        if visit != self.visit {
            (self.visit, self.track) = (visit.clone(), None);
            self.visits.send(visit).ok();
        }
        let mut news = None;
        for word in self.words.try_iter() {
            match word {
                Word::Track(visit, ticks, track) if visit == self.visit => {
                    self.track = Some((ticks, track))
                }
                Word::Track(..) => {}
                Word::NewBest(line) => news = Some(line),
            }
        }
        let best = self.track.as_ref().map(|(ticks, track)| {
            let then = track
                .get(scene.tick.since(scene.level_since).saturating_sub(1) as usize)
                .cloned()
                .flatten();
            // Its animation's start is kept as an age.
            let ghost = then.map(|it| Actor { since: Tick(scene.tick.since(it.since)), ..it });
            Best { ticks: *ticks, ghost }
        });
        (best, news)
    }
}

fn scout(
    pack_id: &str,
    data_dir: &Path,
    visits: &Receiver<Visit>,
    words: &Sender<Word>,
) -> Result<()> {
    let store = Store::open(data_dir)?;
    let best_of = |level: &str| -> Result<Option<Run>> {
        Ok(store.best_times()?.into_iter().rfind(|run| run.pack == pack_id && run.level == level))
    };
    let mut left: Option<(Name, Option<Run>)> = None;
    for visit in visits {
        let mut entered = None;
        if let Some((level, _)) = &visit {
            let best = best_of(level)?;
            if let Some(run) = &best {
                // The time stands even if its recording has been moved away.
                let track = track(run, data_dir).unwrap_or_default();
                words.send(Word::Track(visit.clone(), run.ticks, track)).ok();
            }
            entered = Some((level.clone(), best));
        }
        let Some((level, before)) = std::mem::replace(&mut left, entered) else { continue };
        std::thread::sleep(SETTLING);
        if let Some(run) = best_of(&level)?.filter(|run| before.is_some_and(|it| it != *run)) {
            words.send(Word::NewBest(format!("New best time: {}", precise_clock(run.ticks)))).ok();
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
