//! Records games to a folder from a thread of its own, notes their best times, and keeps the
//! folder to its budget.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use rivetrun_pack::Pack;
use rivetrun_sim::scene::Roll;
use rivetrun_sim::{TICKS_PER_SECOND, Tick, World};
use rivetrun_store::{Run, Store, StoreError};

use crate::encoder::Encoder;
use crate::{Footage, Reel, budget};

/// A longer game goes on in a new file, so that none outgrows what can be opened.
const LONGEST_FILE: u32 = 6 * 3600 * TICKS_PER_SECOND;
/// The least and the most that is written between two looks at the folder.
const BETWEEN_PRUNINGS: (u64, u64) = (256 << 10, 16 << 20);

/// A folder of recordings. Its games never wait for the disk; dropping it does.
pub struct Archive {
    jobs: Sender<Option<Job>>,
    tapes: AtomicU64,
    scribe: Option<JoinHandle<()>>,
}

/// A tape's number, and what has been added to it.
type Job = (u64, Vec<Entry>);

enum Entry {
    Begin(Box<World>),
    Reel(Reel),
    Names(Box<Roll>),
    End,
}

impl Archive {
    /// Keeps recordings of games in `pack` in `data_dir`, within `budget` bytes.
    pub fn new(data_dir: &Path, pack: Arc<Pack>, budget: u64) -> io::Result<Archive> {
        let (data_dir, footage) = (data_dir.to_owned(), Footage::of(pack)?);
        let (jobs, inbox) = mpsc::channel::<Option<Job>>();
        let scribe = std::thread::Builder::new().name("recorder".into()).spawn(move || {
            let mut scribe =
                Scribe { data_dir, footage, budget, spare: 0, store: None, open: HashMap::new() };
            inbox.iter().map_while(|job| job).for_each(|job| scribe.serve(job));
        })?;
        Ok(Archive { jobs, tapes: AtomicU64::new(0), scribe: Some(scribe) })
    }

    /// Begins a recording at `start`.
    pub fn tape(&self, start: &World) -> Tape {
        let (number, unsent) = (
            self.tapes.fetch_add(1, Ordering::Relaxed),
            vec![Entry::Begin(Box::new(start.clone()))],
        );
        Tape { jobs: self.jobs.clone(), number, unsent, played: false }
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        self.jobs.send(None).ok();
        self.scribe.take().map(JoinHandle::join);
    }
}

/// One game's recording. It makes no file until somebody presses a button, and ends when dropped.
pub struct Tape {
    jobs: Sender<Option<Job>>,
    number: u64,
    unsent: Vec<Entry>,
    played: bool,
}

impl Tape {
    /// Adds the next reel.
    pub fn add(&mut self, reel: &Reel) {
        self.played |= reel.has_a_press();
        self.send(Entry::Reel(reel.clone()));
    }

    /// Says what the players are called from here on.
    pub fn name(&mut self, names: Roll) {
        self.send(Entry::Names(Box::new(names)));
    }

    fn send(&mut self, entry: Entry) {
        self.unsent.push(entry);
        if self.played {
            self.jobs.send(Some((self.number, std::mem::take(&mut self.unsent)))).ok();
        }
    }
}

impl Drop for Tape {
    fn drop(&mut self) {
        self.send(Entry::End);
    }
}

/// The archive's thread.
struct Scribe {
    data_dir: PathBuf,
    footage: Footage,
    budget: u64,
    /// How much more may be written before the folder is pruned.
    spare: u64,
    /// Opened when it is first needed; the inner value is none if that failed.
    store: Option<Option<Store>>,
    /// A tape whose write has failed is taken out, so its file stays readable up to there.
    open: HashMap<u64, Volume>,
}

/// A file that is being written.
struct Volume {
    file: File,
    name: String,
    encoder: Encoder,
    since: Tick,
    names: Roll,
}

impl Scribe {
    fn serve(&mut self, (tape, entries): Job) {
        for entry in entries {
            if let Err(error) = self.write(tape, entry) {
                let folder = budget::folder(&self.data_dir);
                tracing::error!(?folder, %error, "cannot write a recording; the game goes on");
            }
        }
        if self.spare == 0 {
            let (folder, budget) = (budget::folder(&self.data_dir), self.budget);
            // With no store to say which are treasured, all stay.
            let treasured = self.ask(Store::treasured);
            let spare = treasured.and_then(|it| budget::prune(&folder, budget, &it).ok());
            self.spare = spare.unwrap_or(0).clamp(BETWEEN_PRUNINGS.0, BETWEEN_PRUNINGS.1);
        }
    }

    fn write(&mut self, tape: u64, entry: Entry) -> io::Result<()> {
        let mut bytes = Vec::new();
        let mut volume = match (&entry, self.open.remove(&tape)) {
            (Entry::Begin(start), _) => {
                let level = &self.footage.pack().campaign.level(start.level).name;
                let (file, name) = budget::create(&budget::folder(&self.data_dir), level)?;
                // The pack goes straight to the file. A copy for each game would fragment the heap.
                let encoder = self.footage.begin(start, &mut &file)?;
                self.spare = self.spare.saturating_sub(self.footage.pack().packed().len() as u64);
                Volume { file, name, encoder, since: start.tick, names: Roll::default() }
            }
            (_, Some(volume)) => volume,
            (_, None) => return Ok(()),
        };
        match &entry {
            Entry::Begin(_) => {}
            Entry::Reel(reel) => volume.encoder.add(reel, &mut self.footage, &mut bytes)?,
            Entry::Names(names) => {
                volume.encoder.name(names, &mut bytes);
                volume.names.clone_from(names);
            }
            Entry::End => volume.encoder.end(&mut self.footage, &mut bytes)?,
        }
        volume.file.write_all(&bytes)?;
        self.spare = self.spare.saturating_sub(bytes.len() as u64);
        for run in std::mem::take(&mut volume.encoder.runs) {
            self.ask(|store| store.offer(&Run { recording: volume.name.clone(), ..run }));
        }
        if matches!(entry, Entry::End) {
            return Ok(());
        }
        let is_full = volume.encoder.world.tick.since(volume.since) >= LONGEST_FILE
            && matches!(entry, Entry::Reel(_));
        let sequel = is_full.then(|| (volume.encoder.world.clone(), volume.names.clone()));
        self.open.insert(tape, volume);
        let Some((world, names)) = sequel else { return Ok(()) };
        let entries = [Entry::End, Entry::Begin(Box::new(world)), Entry::Names(Box::new(names))];
        entries.into_iter().try_for_each(|entry| self.write(tape, entry))
    }

    fn ask<T>(&mut self, question: impl FnOnce(&Store) -> Result<T, StoreError>) -> Option<T> {
        let complain = |error: &StoreError| tracing::error!(%error, "best times cannot be kept");
        let store = self
            .store
            .get_or_insert_with(|| Store::open(&self.data_dir).inspect_err(complain).ok());
        question(store.as_ref()?).inspect_err(complain).ok()
    }
}
