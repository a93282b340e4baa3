//! The game's own thread: the connection, the prediction and, for a local game, the server.
//!
//! It ticks whatever the window does, so a covered or dragged window stays in the game.

mod desk;
mod doors;
mod meter;
mod player;
pub mod reload;
mod rival;
mod saver;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;

use anyhow::Result;
pub use desk::{Bell, Desk, Glimpse, Host, Word};
use doors::Doors;
use player::Player;
use reload::Workbench;
use rivetrun_net::message::Wish;
use rivetrun_net::trust::{Identity, Pins};
use rivetrun_net::{Call, Guest, Invite, RoomCode};
use rivetrun_pack::Pack;
use rivetrun_server::{Server, Settings};
use rivetrun_sim::{LevelId, Progress, Seat, World};
use tokio::sync::oneshot;

use crate::input::Controls;

/// A game to play.
#[derive(Clone)]
pub struct Plan {
    /// The game to join; with none, a server runs in this process.
    pub away: Option<Invite>,
    pub password: Option<String>,
    pub wish: Wish,
    pub pack: Arc<Pack>,
    /// Where a server in this process begins, unless it takes a recording over.
    pub level: LevelId,
    pub takeover: Option<(World, Seat)>,
    /// Where the pack is on the disk, if it is to be reloaded from there.
    pub workbench: Option<Workbench>,
    /// The slot that progress is saved in, and what that holds.
    pub save: Option<(u8, Option<Progress>)>,
    pub data_dir: PathBuf,
    /// How many bytes of automatic recordings are kept.
    pub replay_budget: u64,
}

/// A game under way. Dropping it leaves the game, and waits for its files to be closed.
pub struct Game {
    pub desk: Desk,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Game {
    /// Returns at once. The desk tells how it goes.
    pub fn start(plan: Plan, controls: Controls, bell: Bell) -> Game {
        let ((stop, stopped), desk) = (oneshot::channel(), Desk::new(bell));
        let shared = desk.clone();
        let thread = std::thread::spawn(move || {
            let outcome = attend(&plan, &mut Player::new(&plan, controls, shared.clone()), stopped);
            shared.tell(Word::Ended(outcome));
        });
        Game { desk, stop: Some(stop), thread: Some(thread) }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.stop.take();
        self.thread.take().map(JoinHandle::join);
    }
}

#[tokio::main(flavor = "current_thread")]
async fn attend(plan: &Plan, player: &mut Player, stopped: oneshot::Receiver<()>) -> Result<()> {
    if let Some(invite) = &plan.away {
        return play(invite.clone(), plan, player, stopped).await;
    }
    let settings = Settings {
        level: plan.level,
        max_rooms: 1,
        only_room: Some(RoomCode::random()),
        replay_budget: plan.replay_budget,
        takeover: plan.takeover.clone(),
        ..Settings::new(plan.pack.clone(), plan.data_dir.clone())
    };
    let doors = Doors::new()?;
    let server = Server::new(settings, doors.clone())?;
    let invite = server.invite();
    if let Some(workbench) = plan.workbench.clone() {
        let desk = player.desk.clone();
        workbench
            .watch(plan.pack.clone(), server.orders(), move |fault| desk.tell(Word::Fault(fault)));
    }
    player.orders = Some(server.orders());
    player.desk.tell(Word::Hosting(Host {
        orders: server.orders(),
        doors,
        invite: invite.clone(),
    }));
    let (playing, over) = oneshot::channel::<()>();
    let play = async {
        let _playing = playing;
        play(invite, plan, player, stopped).await
    };
    tokio::join!(play, server.run(async { over.await.unwrap_or_default() })).0
}

async fn play(
    invite: Invite,
    plan: &Plan,
    player: &mut Player,
    mut stopped: oneshot::Receiver<()>,
) -> Result<()> {
    let (data_dir, desk) = (&plan.data_dir, player.desk.clone());
    let call = Call {
        wish: plan.wish.clone(),
        password: plan.password.clone(),
        saved: plan.save.clone().and_then(|(_, progress)| progress),
        identity: Identity::keep(data_dir)?,
        pins: Arc::new(Pins::keep(data_dir)),
        cache: plan.away.is_some().then(|| data_dir.join("packs")),
        progress: Arc::new(move |done, size| desk.tell(Word::Downloading(done, size))),
        ..Call::new(invite, plan.pack.clone(), rivetrun_net::udp())
    };
    let mut guest = tokio::select! {
        guest = Guest::join(call) => guest?,
        _ = &mut stopped => return Ok(()),
    };
    Ok(guest.play(player, async { stopped.await.unwrap_or_default() }).await?)
}
