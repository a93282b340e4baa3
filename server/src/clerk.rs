//! Takes progress and bans to the store and back, so that no room waits for the disk.
//!
//! One batch is away at a time, on a blocking thread. What comes meanwhile gathers in a tray, where
//! a room's newer progress replaces its older, so a slow disk makes larger batches and no queue.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rivetrun_net::RoomCode;
use rivetrun_pack::Pack;
use rivetrun_sim::Progress;
use rivetrun_store::{Ban, Outcast, RoomKey, Store, StoreError};
use tokio::sync::oneshot::{self, error::TryRecvError};

use crate::admin::Answer;

/// How long saves wait after the disk has refused them.
const RETRY: Duration = Duration::from_secs(5);

/// What the store knows of a room that is being opened.
pub(crate) enum Memory {
    /// Nothing, so far.
    Blank,
    Of(Progress),
    /// It cannot be read, so it must not be written over.
    Unreadable,
}

/// A change to the bans.
pub(crate) enum Amendment {
    Ban(Outcast),
    Unban(u32),
}

/// What has reached the disk.
#[derive(Default)]
pub(crate) struct Receipts {
    /// Each room's number and progress.
    pub saved: Vec<(u64, Progress)>,
    /// All the bans after each amendment, and who is waiting to hear of it.
    pub amended: Vec<(Result<Vec<Ban>, StoreError>, Answer)>,
}

type Saves = BTreeMap<RoomKey, (u64, Progress)>;

#[derive(Default)]
struct Tray {
    saves: Saves,
    recalls: Vec<(RoomKey, oneshot::Sender<Memory>)>,
    amendments: Vec<(Amendment, Answer)>,
}

/// A batch that is back: its receipts, and the saves that the disk refused.
type Outcome = (Receipts, Option<(Saves, StoreError)>);

pub(crate) struct Clerk {
    store: Arc<Mutex<Store>>,
    most_rooms: usize,
    tray: Tray,
    away: Option<oneshot::Receiver<Outcome>>,
    /// While saves fail, when they are next tried.
    retry_at: Option<Instant>,
}

/// What a room is stored under. The store never sees its code.
pub(crate) fn key(pack: &Pack, room: &RoomCode) -> RoomKey {
    let mut code = [0; 16];
    let mut hasher = blake3::Hasher::new_derive_key("rivetrun stored room");
    hasher.update(room.to_string().as_bytes()).finalize_xof().fill(&mut code);
    RoomKey { pack: pack.id.clone(), code }
}

impl Clerk {
    pub fn new(store: Store, most_rooms: usize) -> Clerk {
        let store = Arc::new(Mutex::new(store));
        Clerk { store, most_rooms, tray: Tray::default(), away: None, retry_at: None }
    }

    pub fn save(&mut self, key: RoomKey, room: u64, progress: Progress) {
        let saves = &mut self.tray.saves;
        // A disk that stays full must not fill the memory too.
        if saves.len() < self.most_rooms || saves.contains_key(&key) {
            saves.insert(key, (room, progress));
        }
    }

    pub fn recall(&mut self, key: RoomKey) -> oneshot::Receiver<Memory> {
        let (answer, answered) = oneshot::channel();
        self.tray.recalls.retain(|(_, answer)| !answer.is_closed());
        self.tray.recalls.push((key, answer));
        answered
    }

    pub fn amend(&mut self, amendment: Amendment, answer: Answer) {
        self.tray.amendments.push((amendment, answer));
    }

    pub fn is_failing(&self) -> bool {
        self.retry_at.is_some()
    }

    /// How soon it wants another [`Clerk::turn`], if at all.
    pub fn next_chore(&self) -> Option<Duration> {
        if self.away.is_some() { Some(crate::BEAT) } else { self.is_failing().then_some(RETRY) }
    }

    /// Takes back the batch that was away if it is done, and sends off the next.
    pub fn turn(&mut self, now: Instant) -> Receipts {
        let receipts = match self.away.as_mut().map(oneshot::Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => return Receipts::default(),
            Some(outcome) => self.take_back(outcome.unwrap_or_default(), now),
            None => Receipts::default(),
        };
        let Tray { saves, recalls, amendments } = &self.tray;
        let saves_are_due = !saves.is_empty() && self.retry_at.is_none_or(|at| at <= now);
        if saves_are_due || !recalls.is_empty() || !amendments.is_empty() {
            self.away = Some(self.send_off());
        }
        receipts
    }

    /// Waits until all that it was given has been tried.
    pub async fn finish(mut self, now: Instant) {
        if let Some(away) = self.away.take() {
            self.take_back(away.await.unwrap_or_default(), now);
        }
        if let Ok((_, Some((saves, error)))) = self.send_off().await {
            tracing::error!(%error, rooms = saves.len(), "stopping with progress that is not saved");
        }
    }

    fn send_off(&mut self) -> oneshot::Receiver<Outcome> {
        let (store, most_rooms) = (self.store.clone(), self.most_rooms);
        let (tray, (done, away)) = (std::mem::take(&mut self.tray), oneshot::channel());
        tokio::task::spawn_blocking(move || {
            let store = store.lock().unwrap_or_else(PoisonError::into_inner);
            done.send(tray.work(&store, most_rooms)).ok();
        });
        away
    }

    fn take_back(&mut self, (receipts, failure): Outcome, now: Instant) -> Receipts {
        self.away = None;
        if let Some((older, error)) = failure {
            if self.retry_at.replace(now + RETRY).is_none() {
                tracing::error!(%error, "cannot save progress; rooms play on, and it is tried again");
            }
            for (key, (room, progress)) in std::mem::replace(&mut self.tray.saves, older) {
                self.save(key, room, progress);
            }
        } else if !receipts.saved.is_empty() && self.retry_at.take().is_some() {
            tracing::info!("progress is being saved again");
        }
        receipts
    }
}

impl Tray {
    fn work(self, store: &Store, most_rooms: usize) -> Outcome {
        let Tray { saves, recalls, amendments } = self;
        for (key, answer) in recalls {
            let unsaved = saves.get(&key).map(|(_, progress)| Ok(Some(progress.clone())));
            let memory = match unsaved.unwrap_or_else(|| store.room(&key)) {
                Ok(progress) => progress.map_or(Memory::Blank, Memory::Of),
                Err(error) => {
                    tracing::error!(%error, "cannot read a room's progress; it plays unsaved");
                    Memory::Unreadable
                }
            };
            answer.send(memory).ok();
        }
        let amend = |(amendment, answer)| {
            let stored = match amendment {
                Amendment::Ban(outcast) => store.ban(&outcast),
                Amendment::Unban(id) => store.unban(id),
            };
            (stored.and_then(|()| store.bans()), answer)
        };
        let amended = amendments.into_iter().map(amend).collect();
        let rooms = saves.iter().map(|(key, (_, progress))| (key, progress));
        match if saves.is_empty() { Ok(()) } else { store.save_rooms(rooms, most_rooms) } {
            Ok(()) => (Receipts { saved: saves.into_values().collect(), amended }, None),
            Err(error) => (Receipts { saved: Vec::new(), amended }, Some((saves, error))),
        }
    }
}
