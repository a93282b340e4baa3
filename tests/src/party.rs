//! A real server and its guests, on a simulated network.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rivetrun_net::message::{Secret, ToServer};
use rivetrun_net::people::Roster;
use rivetrun_net::trust::Identity;
use rivetrun_net::{Call, DEFAULT_PORT, Guest, Invite, JoinError, News, Pilot, Session, Tally};
use rivetrun_pack::Pack;
use rivetrun_replay::{Recording, Reel};
use rivetrun_server::{Order, Server, Settings, load};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Buttons, Progress, Seat, World};
use tempfile::TempDir;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use crate::{Conditions, Network};

/// A server that is running. It is machine 200.
pub struct Party {
    /// The network that it is on.
    pub network: Network,
    /// Its invite.
    pub invite: Invite,
    /// Its pack.
    pub pack: Arc<Pack>,
    /// Takes orders for it.
    pub orders: UnboundedSender<Order>,
    data_dir: TempDir,
    stop: oneshot::Sender<()>,
    server: JoinHandle<()>,
}

type Hands = Box<dyn FnMut(&World, Seat) -> Buttons + Send>;

/// A pilot that notes all that it is told.
pub struct Witness {
    hands: Hands,
    /// Each seat that it was given, and the world at that time.
    pub seats: Vec<(Seat, World)>,
    /// Every roster that it was sent.
    pub rosters: Vec<Roster>,
    /// Every line of chat, and whose it was.
    pub chat: Vec<(Option<u32>, String)>,
    /// What it has yet to say, last first, each after so many scenes.
    script: Vec<(usize, ToServer)>,
    /// Every snapshot that it decoded.
    pub snapshots: Vec<World>,
    /// The reels of its first game.
    pub reels: Vec<Reel>,
    /// The worlds from which further games began.
    pub new_games: Vec<World>,
    /// All that it was told is saved.
    pub saves: Vec<Progress>,
    /// How often it heard that the server is restarting.
    pub restarts: u32,
    /// Every scene that it was shown, with its input's lead at the time.
    pub scenes: Vec<(Scene, i8)>,
    /// Its session's counts at the end.
    pub tally: Tally,
    /// Why it stopped before its time was up.
    pub failure: Option<JoinError>,
}

impl Pilot for Witness {
    fn buttons(&mut self, world: &World, seat: Seat) -> Buttons {
        (self.hands)(world, seat)
    }

    fn show(&mut self, session: &mut Session) {
        self.scenes.push((session.scene().clone(), session.lead()));
    }

    fn speak(&mut self) -> Option<ToServer> {
        self.script.pop_if(|(due, _)| *due <= self.scenes.len()).map(|it| it.1)
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Seated(welcome, _) => {
                self.seats.extend(welcome.couch[0].map(|seat| (seat, welcome.world.clone())))
            }
            News::Roster(roster) => self.rosters.push(roster.clone()),
            News::Chat(from, line) => self.chat.push((from, line.to_string())),
            News::Confirmed(world) => self.snapshots.push(world.clone()),
            News::Reel(reel) if self.new_games.is_empty() => self.reels.push(reel.clone()),
            News::NewGame(world) => self.new_games.push(world.clone()),
            News::Saved(progress) => self.saves.push(progress.clone()),
            News::Restarting => self.restarts += 1,
            _ => {}
        }
    }
}

impl Witness {
    /// The last snapshot.
    pub fn last(&self) -> &World {
        self.snapshots.last().expect("no snapshot came")
    }
}

impl Party {
    /// Starts a dedicated server.
    pub fn start(pack: Pack, conditions: Conditions) -> Party {
        Party::start_with(pack, Network::new(conditions), |_| ())
    }

    /// Starts a server with other settings.
    pub fn start_with(pack: Pack, network: Network, change: impl FnOnce(&mut Settings)) -> Party {
        let (pack, data_dir) = (Arc::new(pack), tempfile::tempdir().unwrap());
        let mut settings = Settings::new(pack.clone(), data_dir.path().to_owned());
        change(&mut settings);
        let server =
            Server::new(settings, network.bind((Network::machine(200), DEFAULT_PORT).into()))
                .unwrap();
        let (invite, (stop, stopped)) = (server.invite(), oneshot::channel());
        let orders = server.orders();
        let server = tokio::spawn(server.run(async { stopped.await.unwrap_or_default() }));
        Party { network, invite, pack, orders, data_dir, stop, server }
    }

    /// How the player at one machine calls it.
    pub fn call(&self, machine: u8) -> Call {
        let call = Call::new(self.invite.clone(), self.pack.clone(), self.network.sockets(machine));
        Call { identity: Identity(Secret([machine; 16])), ..call }
    }

    /// The same, for a private room.
    pub fn call_room(&self, machine: u8, code: &str) -> Call {
        let invite = Invite { room: Some(code.parse().unwrap()), ..self.invite.clone() };
        Call { invite, ..self.call(machine) }
    }

    /// Has bots at one machine play in one private room, and tells what they met.
    pub fn bots(&self, machine: u8, count: u32, seconds: u64) -> JoinHandle<load::Report> {
        tokio::spawn(load::run(load::Plan {
            invite: self.call_room(machine, "bots").invite,
            pack: self.pack.clone(),
            rooms: 1,
            per_room: count,
            time: Duration::from_secs(seconds),
            password: None,
            sockets: self.network.sockets(machine),
        }))
    }

    /// Joins, and then plays in the background for some seconds.
    pub async fn play(
        call: Call,
        seconds: u64,
        hands: impl FnMut(&World, Seat) -> Buttons + Send + 'static,
    ) -> JoinHandle<Witness> {
        Party::play_and_say(call, seconds, hands, Vec::new()).await
    }

    /// The same, saying each of `script` once so many scenes have been shown.
    pub async fn play_and_say(
        call: Call,
        seconds: u64,
        hands: impl FnMut(&World, Seat) -> Buttons + Send + 'static,
        script: Vec<(usize, ToServer)>,
    ) -> JoinHandle<Witness> {
        let mut guest = Guest::join(call).await.unwrap_or_else(|error| panic!("{error}"));
        let mut witness = Witness {
            hands: Box::new(hands),
            seats: Vec::new(),
            rosters: Vec::new(),
            chat: Vec::new(),
            script: script.into_iter().rev().collect(),
            snapshots: Vec::new(),
            reels: Vec::new(),
            new_games: Vec::new(),
            saves: Vec::new(),
            restarts: 0,
            scenes: Vec::new(),
            tally: Tally::default(),
            failure: None,
        };
        tokio::spawn(async move {
            let time = tokio::time::sleep(Duration::from_secs(seconds));
            witness.failure = guest.play(&mut witness, time).await.err();
            Witness { tally: guest.session().tally(), ..witness }
        })
    }

    /// Stops the server, and returns its recordings, longest first.
    pub async fn end(self) -> Vec<Recording> {
        drop(self.stop);
        self.server.await.unwrap();
        let mut recordings = Party::recordings(self.data_dir.path());
        recordings.sort_by_key(|recording| std::cmp::Reverse(recording.length()));
        recordings
    }

    /// The recordings in a data folder.
    pub fn recordings(data_dir: &Path) -> Vec<Recording> {
        let files = std::fs::read_dir(data_dir.join("replays")).into_iter().flatten();
        files.map(|file| Recording::open(&file.unwrap().path()).unwrap()).collect()
    }
}
