//! The authoritative server: many rooms on one UDP port.
//!
//! Rooms are logic that takes messages and returns messages. [`Server`] drives QUIC for them from
//! the tick loop, so it wakes 30 times a second however many packets come. Solo and hosted games
//! run it in the client's process.

pub mod admin;
mod allowance;
mod certificate;
mod clerk;
mod gate;
mod hub;
mod link;
pub mod load;
mod meters;
mod porch;
mod room;
mod settings;
mod socket;
mod table;
mod visitor;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hub::Hub;
pub use meters::Meters;
use rivetrun_net::Invite;
use rivetrun_net::home::FileError;
use rivetrun_net::trust::Fingerprint;
use rivetrun_pack::Pack;
use rivetrun_sim::TICKS_PER_SECOND;
use rivetrun_store::StoreError;
pub use settings::{Certificate, Outsiders, Password, RoomKinds, Settings, check_sharing};
pub use socket::{Socket, Udp};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until};

/// Ticks from one snapshot to the next. They are run together, which halves the wake-ups.
const TICKS_PER_BEAT: u32 = 2;
const BEAT: Duration =
    Duration::from_nanos(1_000_000_000 * TICKS_PER_BEAT as u64 / TICKS_PER_SECOND as u64);
/// How far behind the server may fall before it gives up the time instead of catching up.
const MOST_BEHIND: Duration = Duration::from_millis(250);
/// How often the socket is read while somebody is joining.
const HANDSHAKE_POLL: Duration = Duration::from_millis(4);

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// Its key or its recorder.
    #[error(transparent)]
    File(#[from] FileError),
    /// Its saves and bans.
    #[error("{0}; restore it from a backup, or move it away to begin with no saves and no bans")]
    Store(#[from] StoreError),
    /// Its port.
    #[error("cannot listen on {0}: {1}; choose another address with --listen")]
    Listen(SocketAddr, std::io::Error),
}

/// What the program that runs a server can have it do.
pub enum Order {
    /// Carry the games over into a new version of the pack.
    ChangePack(Arc<Pack>),
    /// Stop time for as long as only one computer is connected, or let it run.
    Pause(bool),
    /// Send the person with this number out of a hosted game, and keep them out.
    Remove(u32),
    /// Do what its operator asks, and answer. [`admin::ask`] gives this order.
    Admin(admin::Command, admin::Answer),
}

/// A server that is ready to run.
pub struct Server<S> {
    socket: S,
    hub: Hub,
    fingerprint: Fingerprint,
    orders: (UnboundedSender<Order>, UnboundedReceiver<Order>),
}

impl<S: Socket> Server<S> {
    /// Reads or makes its certificate and, unless it is a hosted game, its store.
    pub fn new(settings: Settings, socket: S) -> Result<Self, StartError> {
        let (endpoint, fingerprint) = certificate::endpoint(&settings)?;
        Ok(Server {
            socket,
            hub: Hub::new(endpoint, settings, Instant::now().into_std())?,
            fingerprint,
            orders: unbounded_channel(),
        })
    }

    /// How others reach it.
    pub fn invite(&self) -> Invite {
        let room = self.hub.settings().only_room.clone();
        Invite { room, ..Invite::to(self.socket.public_address(), self.fingerprint) }
    }

    /// Takes orders while it runs.
    pub fn orders(&self) -> UnboundedSender<Order> {
        self.orders.0.clone()
    }

    /// Serves until `stop`, or until it is drained. Then it tells the players, saves their rooms and
    /// closes the recordings.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Server { mut socket, mut hub, orders: (_, mut orders), .. } = self;
        tokio::select! {
            biased;
            () = stop => {}
            () = serve(&mut hub, &mut socket, &mut orders) => {}
        }
        hub.shut_down(&socket, Instant::now().into_std()).await;
    }
}

async fn serve(hub: &mut Hub, socket: &mut impl Socket, orders: &mut UnboundedReceiver<Order>) {
    let mut next_beat = Instant::now();
    loop {
        let now = Instant::now();
        hub.receive(socket, now.into_std());
        if now >= next_beat {
            while let Ok(order) = orders.try_recv() {
                hub.obey(order, now.into_std());
            }
            hub.beat(socket, now.into_std());
            if let Some(meters) = hub.settings().meters.as_ref().filter(|_| hub.is_in_play()) {
                meters.lateness.observe((now - next_beat).as_secs_f64());
                meters.work.observe(now.elapsed().as_secs_f64());
            }
            if hub.is_drained(now.into_std()) {
                return;
            }
            next_beat = if now - next_beat > MOST_BEHIND { now } else { next_beat } + BEAT;
        }
        let is_joining = hub.greet(socket, now.into_std());
        hub.file(now.into_std());
        match (hub.is_in_play(), is_joining) {
            (true, true) => sleep_until(next_beat.min(now + HANDSHAKE_POLL)).await,
            (true, false) => sleep_until(next_beat).await,
            (false, _) => {
                let nap = if is_joining {
                    HANDSHAKE_POLL
                } else {
                    hub.next_chore().unwrap_or(Duration::MAX)
                };
                tokio::select! {
                    () = socket.readable() => {}
                    () = sleep(nap) => {}
                    Some(order) = orders.recv() => hub.obey(order, Instant::now().into_std()),
                }
                next_beat = Instant::now();
            }
        }
    }
}

/// Completes when the process is asked to stop: by Ctrl-C, or on Unix by SIGTERM.
pub fn termination() -> std::io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
