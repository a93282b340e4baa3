//! Adds what the team does to the player's save, from a thread of its own.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use rivetrun_pack::Pack;
use rivetrun_sim::{Progress, World};
use rivetrun_store::Store;

/// Dropping it waits for the last save.
pub struct Saver {
    /// A pack's id, what has been earned in it, and whether the game is the player's own.
    jobs: Option<Sender<(String, Progress, bool)>>,
    thread: Option<JoinHandle<()>>,
    /// The world when it last saved.
    last: Option<World>,
    /// Whether the room was opened with this save. Only then do its place and difficulty follow.
    pub is_own_game: bool,
}

impl Saver {
    pub fn new(data_dir: PathBuf, slot: u8, complain: impl Fn(String) + Send + 'static) -> Saver {
        let (jobs, inbox) = mpsc::channel::<(String, Progress, bool)>();
        let thread = std::thread::spawn(move || {
            // What a failed save held goes with the next.
            let mut unsaved = (String::new(), Progress::default());
            for (pack, earned, is_own_game) in inbox {
                if unsaved.0 != pack {
                    unsaved = (pack.clone(), Progress::default());
                }
                unsaved.1.absorb(&earned);
                let add = |saved: &mut Progress| {
                    saved.absorb(&unsaved.1);
                    if is_own_game {
                        (saved.level, saved.difficulty) = (earned.level, earned.difficulty);
                    }
                };
                if let Err(error) =
                    Store::open(&data_dir).and_then(|it| it.save(&pack, &slot.to_string(), add))
                {
                    complain(format!("Your progress could not be saved: {error}"));
                }
            }
        });
        Saver { jobs: Some(jobs), thread: Some(thread), last: None, is_own_game: false }
    }

    /// Saves, if `world` has anything new.
    pub fn watch(&mut self, world: &World, pack: &Pack) {
        let key = |it: &World| {
            (it.level_since, it.phase.has_ended(), it.arsenal, it.found.count(), it.difficulty)
        };
        if self.last.as_ref().is_some_and(|last| key(last) == key(world)) {
            return;
        }
        let before = self
            .last
            .replace(world.clone())
            .filter(|it| it.began == world.began && it.fits(&pack.campaign));
        let Some(before) = before else { return };
        let mut earned = world.earned_since(&before, &pack.campaign);
        if world.phase.is_won() {
            earned.level = pack.campaign.level(pack.first).name.clone();
        }
        self.jobs
            .iter()
            .for_each(|jobs| _ = jobs.send((pack.id.clone(), earned.clone(), self.is_own_game)));
    }

    /// Forgets the last world, which belongs to another pack.
    pub fn change_pack(&mut self) {
        self.last = None;
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.jobs.take();
        self.thread.take().map(JoinHandle::join);
    }
}
