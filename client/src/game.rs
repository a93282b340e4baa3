//! The game's own thread: the connection, the prediction and, for a local game, the server.
//!
//! It ticks whatever the window does, so a covered or dragged window stays in the game.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use rivetrun_net::people::PlayerName;
use rivetrun_net::trust::{Identity, Pins};
use rivetrun_net::{Call, Guest, Invite, News, Pilot, Progress, RoomCode, Session, home};
use rivetrun_pack::Pack;
use rivetrun_presenter::Viewer;
use rivetrun_replay::{Archive, Tape};
use rivetrun_server::{Server, Settings, Udp, termination};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Buttons, LevelId, Seat, TICKS_PER_SECOND, Tick, World};
use tokio::sync::oneshot;

use crate::controls::{Controls, UpJumps};
use crate::meter::Meter;
use crate::reload::Workbench;
use crate::rival::Rival;

/// How long a greeting stays on the screen.
const GREETING_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// How the player likes things, in any game.
#[derive(clap::Args, Clone, Copy)]
pub struct Options {
    /// Makes up jump too, except at ladders and doors
    #[arg(long, global = true, display_order = 100)]
    up_jumps: bool,
    /// How much of the disk automatic recordings may take; the oldest are removed
    #[arg(
        long,
        global = true,
        display_order = 100,
        value_name = "MIB",
        env = "RIVETRUN_REPLAY_BUDGET",
        default_value_t = 1024
    )]
    replay_budget: u32,
}

/// A game to play.
#[derive(Clone)]
pub struct Plan {
    pub venue: Venue,
    pub pack: Arc<Pack>,
    /// Where a server in this process begins, unless it takes a recording over.
    pub level: LevelId,
    pub takeover: Option<(World, Seat)>,
    /// Where the pack is on the disk, if it is to be reloaded from there.
    pub workbench: Option<Workbench>,
    pub name: PlayerName,
    pub options: Options,
}

#[derive(Clone)]
pub enum Venue {
    /// On a server in this process that nobody else can reach.
    Alone,
    /// On one that listens for friends.
    Hosted(Option<SocketAddr>),
    Away(Invite),
}

impl Plan {
    pub fn alone(level: LevelId, pack: Arc<Pack>, options: Options) -> Plan {
        Plan {
            venue: Venue::Alone,
            pack,
            level,
            takeover: None,
            workbench: None,
            name: PlayerName::default(),
            options,
        }
    }
}

/// Tells the window that there is something new. The window sets it once it exists.
pub type Bell = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

/// The newest of what the window shows.
#[derive(Default)]
pub struct Feed {
    pub scene: Option<Scene>,
    pub viewer: Viewer,
    /// The pack that the scenes are in from now on, if that has changed.
    pub pack: Option<Arc<Pack>>,
    /// What is wrong with the last save of the pack.
    fault: Option<String>,
    /// How the game has ended, once it has.
    pub outcome: Option<Result<()>>,
}

/// A game under way. Dropping it leaves the game, and waits for its recording to be closed.
pub struct Game {
    feed: Arc<Mutex<Feed>>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Game {
    /// Returns once the player has a seat, or with the reason why not.
    pub fn start(plan: Plan, controls: Controls, bell: Bell) -> Result<Game> {
        let ((stop, stopped), (seated, has_seat)) = (oneshot::channel(), mpsc::channel());
        let feed = Arc::<Mutex<Feed>>::default();
        let mut player = Player {
            controls,
            feed: feed.clone(),
            bell,
            greeting: None,
            pack: plan.pack.clone(),
            up_jumps: plan.options.up_jumps.then(UpJumps::default),
            rival: Rival::new(plan.pack.id.clone()),
            meter: Meter::default(),
            tape: None,
            archive: None,
            budget: None,
        };
        let thread = std::thread::Builder::new().name("game".into()).spawn(move || {
            let outcome = player.attend(plan, &seated, stopped);
            player.publish(|feed| feed.outcome = Some(outcome));
        })?;
        let game = Game { feed, stop: Some(stop), thread: Some(thread) };
        match has_seat.recv() {
            Ok(()) => Ok(game),
            Err(_) => {
                Err(game.take().outcome.and_then(Result::err).unwrap_or(anyhow!("it was stopped")))
            }
        }
    }

    /// What has changed since the last call.
    pub fn take(&self) -> Feed {
        let mut feed = self.feed.lock().unwrap_or_else(PoisonError::into_inner);
        let viewer = Viewer {
            notice: feed.fault.clone().or(feed.viewer.notice.clone()),
            ..feed.viewer.clone()
        };
        Feed {
            scene: feed.scene.take(),
            viewer,
            pack: feed.pack.take(),
            fault: None,
            outcome: feed.outcome.take(),
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.stop.take();
        self.thread.take().map(JoinHandle::join);
    }
}

/// The person at the window.
struct Player {
    controls: Controls,
    feed: Arc<Mutex<Feed>>,
    bell: Bell,
    /// A line for the first seconds, and the tick at which it goes.
    greeting: Option<(String, Option<Tick>)>,
    pack: Arc<Pack>,
    up_jumps: Option<UpJumps>,
    meter: Meter,
    rival: Rival,
    /// A guest keeps a recording of its own. A local server keeps the host's.
    tape: Option<Tape>,
    archive: Option<Archive>,
    budget: Option<u64>,
}

impl Player {
    #[tokio::main(flavor = "current_thread")]
    async fn attend(
        &mut self,
        plan: Plan,
        seated: &mpsc::Sender<()>,
        stopped: oneshot::Receiver<()>,
    ) -> Result<()> {
        let replay_budget = u64::from(plan.options.replay_budget) << 20;
        let listen = match &plan.venue {
            Venue::Alone => Some((Ipv4Addr::LOCALHOST, 0).into()),
            Venue::Hosted(listen) => *listen,
            Venue::Away(invite) => {
                self.budget = Some(replay_budget);
                return self.play(invite.clone(), &plan, seated, stopped).await;
            }
        };
        let settings = Settings {
            level: plan.level,
            max_rooms: 1,
            only_room: Some(RoomCode::random()),
            replay_budget,
            takeover: plan.takeover.clone(),
            ..Settings::new(plan.pack.clone(), home::data_dir())
        };
        let socket = Udp::bind(listen)?;
        let host = socket.local_address().ip().to_string();
        let server = Server::new(settings, socket)?;
        let invite = server.invite();
        if let Some(workbench) = plan.workbench.clone() {
            let feed = self.feed.clone();
            workbench.watch(plan.pack.clone(), server.orders(), move |fault| {
                feed.lock().unwrap_or_else(PoisonError::into_inner).fault = fault
            });
        }
        if let Venue::Hosted(_) = plan.venue {
            writeln!(std::io::stdout(), "{invite}")?;
            self.greeting =
                Some(("Send your friends the invite that is printed in the terminal".into(), None));
        }
        let (playing, over) = oneshot::channel::<()>();
        let play = async {
            let _playing = playing;
            self.play(Invite { host, ..invite }, &plan, seated, stopped).await
        };
        tokio::join!(play, server.run(async { over.await.unwrap_or_default() })).0
    }

    async fn play(
        &mut self,
        invite: Invite,
        plan: &Plan,
        seated: &mpsc::Sender<()>,
        stopped: oneshot::Receiver<()>,
    ) -> Result<()> {
        let (data_dir, room) = (home::data_dir(), invite.room.clone());
        let is_a_guest = self.budget.is_some();
        let call = Call {
            wish: rivetrun_net::message::Wish::Play(rivetrun_net::people::Profile {
                name: plan.name.clone(),
                colour: None,
            }),
            identity: Identity::keep(&data_dir)?,
            pins: Arc::new(Pins::keep(&data_dir)),
            cache: is_a_guest.then(|| data_dir.join("packs")),
            progress: self.progress(is_a_guest),
            ..Call::new(invite, plan.pack.clone(), rivetrun_net::udp())
        };
        let mut guest = Guest::join(call).await?;
        if let Some(room) = room.filter(|_| guest.opened_the_room() && is_a_guest) {
            let greeting = format!("Room {room} is new: you are the first in it");
            eprintln!("{greeting}");
            self.greeting = Some((greeting, None));
        }
        let terminated = termination()?;
        seated.send(()).ok();
        let stop = async {
            tokio::select! {
                _ = stopped => {}
                () = terminated => {}
            }
        };
        Ok(guest.play(self, stop).await?)
    }

    /// Shows a download in the terminal, and in the window if there is one yet.
    fn progress(&self, is_shown: bool) -> Progress {
        let style =
            ProgressStyle::with_template("Downloading the pack {wide_bar} {bytes}/{total_bytes}");
        let bar = ProgressBar::no_length()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let (feed, bell) = (self.feed.clone(), self.bell.clone());
        Arc::new(move |done, size| {
            if !is_shown {
                return;
            }
            bar.set_length(size);
            bar.set_position(done);
            if done == size {
                bar.finish_and_clear();
            }
            feed.lock().unwrap_or_else(PoisonError::into_inner).viewer.notice =
                Some(format!("Downloading the pack: {}%", done * 100 / size));
            bell.get().inspect(|ring| ring());
        })
    }

    fn change_pack(&mut self, pack: &Arc<Pack>) {
        (self.pack, self.rival) = (pack.clone(), Rival::new(pack.id.clone()));
        (self.tape, self.archive) = (None, None);
        self.publish(|feed| (feed.pack, feed.scene) = (Some(pack.clone()), None));
    }

    fn publish(&self, change: impl FnOnce(&mut Feed)) {
        change(&mut self.feed.lock().unwrap_or_else(PoisonError::into_inner));
        self.bell.get().inspect(|ring| ring());
    }

    fn record_from(&mut self, world: &World) {
        if let Some(budget) = self.budget.filter(|_| self.archive.is_none()) {
            let archive = Archive::new(&home::data_dir(), self.pack.clone(), budget);
            self.archive =
                archive.inspect_err(|error| tracing::error!(%error, "cannot record")).ok();
        }
        self.tape = self.archive.as_ref().map(|archive| archive.tape(world));
    }
}

impl Pilot for Player {
    fn buttons(&mut self, world: &World, seat: Seat) -> Buttons {
        let held = self.controls.take();
        let apply =
            |it: &mut UpJumps| it.apply(held, world.has_a_use_for_up(seat, &self.pack.campaign));
        self.up_jumps.as_mut().map_or(held, apply)
    }

    fn show(&mut self, session: &mut Session) {
        let (tick, is_starved) = (session.predicted().tick, session.is_starved());
        self.greeting.take_if(|(_, until)| *until.get_or_insert(tick + GREETING_TICKS) < tick);
        let greeting = self.greeting.as_ref().map(|(greeting, _)| greeting.clone());
        let notice = is_starved.then(|| "Waiting for the server...".to_owned()).or(greeting);
        self.meter.update(session);
        let overlay = self.controls.shows_overlay().then(|| self.meter.overlay(session));
        let scene = session.scene().clone();
        let (mut best, news) = self.rival.follow(&scene);
        best.iter_mut().filter(|_| self.controls.hides_ghost()).for_each(|best| best.ghost = None);
        self.greeting = news.map(|news| (news, None)).or(self.greeting.take());
        self.publish(|feed| {
            feed.scene = Some(scene);
            feed.viewer = Viewer { notice, overlay, best, ..std::mem::take(&mut feed.viewer) };
        });
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Seated(welcome, pack) => {
                if pack.hash != self.pack.hash {
                    self.change_pack(pack);
                }
                self.record_from(&welcome.world);
                self.publish(|feed| feed.viewer.seat = welcome.couch[0].unwrap_or_default());
            }
            News::NewGame(world) => self.record_from(world),
            News::Reel(reel) => self.tape.iter_mut().for_each(|tape| tape.add(reel)),
            News::Roster(names) => {
                self.tape.iter_mut().for_each(|tape| tape.name(names.roll.clone()));
                self.publish(|feed| feed.viewer.names = names.roll.names.clone());
            }
            News::Dropped => {
                let notice = "Connection lost. Your seat is kept; reconnecting...";
                self.publish(|feed| feed.viewer.notice = Some(notice.into()));
            }
            News::Confirmed(_) | News::Chat(..) => {}
        }
    }
}
