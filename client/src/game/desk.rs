//! Where the window's thread and the game's leave things for each other. Neither ever waits.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

use anyhow::Result;
use rivetrun_net::Invite;
use rivetrun_net::message::ToServer;
use rivetrun_net::people::{ChatLine, Roster};
use rivetrun_pack::Pack;
use rivetrun_presenter::{Best, Link, Overlay};
use rivetrun_server::Order;
use rivetrun_sim::Buttons;
use rivetrun_sim::scene::Scene;
use tokio::sync::mpsc::UnboundedSender;

use super::Doors;

/// A window that has fallen further behind skips ahead, and does not fast-forward.
const MOST_GLIMPSES: usize = 4;
/// The most lines of chat that wait for a window that does not come for them.
const MOST_WORDS: usize = 256;

/// Tells the window that there is something new. The window sets it once it exists.
pub type Bell = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

/// The handles of a server in this process.
pub struct Host {
    pub orders: UnboundedSender<Order>,
    pub doors: Doors,
    /// Its invite, with the address that only this computer can reach.
    pub invite: Invite,
}

/// One tick, and the figures that go with it.
pub struct Glimpse {
    pub scene: Scene,
    pub at: Instant,
    pub link: Link,
    pub is_starved: bool,
    pub best: Option<Best>,
    pub overlay: Option<Overlay>,
}

/// What the game tells the window.
pub enum Word {
    Hosting(Host),
    /// So many bytes of a pack have come, of so many.
    Downloading(u64, u64),
    /// This computer is the person with this number, in a game of this pack.
    Seated {
        number: u32,
        pack: Arc<Pack>,
        opened: bool,
    },
    Roster(Box<Roster>),
    Chat(Option<u32>, ChatLine),
    News(String),
    /// What is wrong with the last save of the pack, or that nothing is.
    Fault(Option<String>),
    /// The connection is gone, for a reason to show while another is tried.
    Dropped(&'static str),
    /// The server has the room's progress on its disk.
    Saved,
    Ended(Result<()>),
}

/// What the window wants of the game.
#[derive(Clone, Copy, Default)]
pub struct Wants {
    /// Granted only while nobody else is connected to a server in this process.
    pub pause: bool,
    pub no_scenes: bool,
    pub overlay: bool,
    pub up_jumps: bool,
    pub assists: Buttons,
}

#[derive(Default)]
struct Trays {
    words: Vec<Word>,
    glimpses: VecDeque<Glimpse>,
    outbox: VecDeque<ToServer>,
    wants: Wants,
}

#[derive(Clone)]
pub struct Desk {
    trays: Arc<Mutex<Trays>>,
    bell: Bell,
}

impl Desk {
    pub(super) fn new(bell: Bell) -> Desk {
        Desk { trays: Arc::default(), bell }
    }

    fn trays(&self) -> MutexGuard<'_, Trays> {
        self.trays.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn leave(&self, put: impl FnOnce(&mut Trays)) {
        put(&mut self.trays());
        self.bell.get().inspect(|ring| ring());
    }

    pub(super) fn tell(&self, word: Word) {
        self.leave(|trays| {
            if let Word::Seated { .. } = word {
                // They may be of another pack.
                trays.glimpses.clear();
            }
            if trays.words.len() < MOST_WORDS || !matches!(word, Word::Chat(..)) {
                trays.words.push(word);
            }
        });
    }

    pub(super) fn show(&self, glimpse: Glimpse) {
        self.leave(|trays| {
            trays.glimpses.push_back(glimpse);
            trays.glimpses.drain(..trays.glimpses.len().saturating_sub(MOST_GLIMPSES));
        });
    }

    pub(super) fn wants(&self) -> Wants {
        self.trays().wants
    }

    pub(super) fn next_to_say(&self) -> Option<ToServer> {
        self.trays().outbox.pop_front()
    }

    /// All that has been left for the window since it last asked.
    pub fn take(&self) -> (Vec<Word>, VecDeque<Glimpse>) {
        let trays = &mut *self.trays();
        (std::mem::take(&mut trays.words), std::mem::take(&mut trays.glimpses))
    }

    pub fn want(&self, change: impl FnOnce(&mut Wants)) {
        change(&mut self.trays().wants);
    }

    pub fn say(&self, message: ToServer) {
        self.trays().outbox.push_back(message);
    }
}

#[cfg(test)]
mod tests {
    use rivetrun_sim::{Tick, World};

    use super::*;

    #[test]
    fn a_window_that_was_covered_for_a_minute_gets_the_newest_scenes_and_no_burst() {
        let (desk, pack) = (Desk::new(Bell::default()), Pack::open(None).unwrap());
        let scene = Scene::of(&World::new(&pack.campaign, pack.first, 0), &pack.campaign);
        for tick in (1..=3600).map(Tick) {
            let (scene, link) = (Scene { tick, ..scene.clone() }, Link { ping: 0, bars: 3 });
            desk.show(Glimpse {
                scene,
                at: Instant::now(),
                link,
                is_starved: false,
                best: None,
                overlay: None,
            });
        }
        assert_eq!(
            Vec::from_iter(desk.take().1.iter().map(|it| it.scene.tick.0)),
            [3597, 3598, 3599, 3600]
        );
    }
}
