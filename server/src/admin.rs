//! What an operator can ask of a running server, and what it answers. No answer holds a secret.

use std::net::IpAddr;

use rivetrun_net::people::ChatLine;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::oneshot;

use crate::Order;

/// One request.
#[derive(Clone, Debug, Serialize, Deserialize, clap::Subcommand)]
pub enum Command {
    /// Shows how the server stands
    Status,
    /// Lists the rooms
    Rooms,
    /// Lists the players and spectators
    Players,
    /// Sends a player away; they may come back
    Kick {
        /// An id from `players`, or a name
        player: String,
    },
    /// Sends a player away, and keeps them and their address out
    Ban {
        /// An id from `players`, a name, or an IP address
        player: String,
    },
    /// Lists the bans
    Bans,
    /// Lifts a ban
    Unban {
        /// An id from `bans`, a name, or an IP address
        ban: String,
    },
    /// Says a line in every room
    Say {
        /// Up to 200 characters
        #[arg(required = true, value_name = "TEXT")]
        words: Vec<String>,
    },
    /// Admits nobody new, and stops when the last room has closed
    Drain {
        /// Stops after this long even if rooms are open
        #[arg(long, value_name = "SECONDS")]
        within: Option<u32>,
    },
}

/// What a [`Command`] has found or done.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the types say it")]
pub enum Reply {
    Status(Status),
    Rooms(Vec<RoomFacts>),
    Players(Vec<PlayerFacts>),
    Bans(Vec<BanFacts>),
    Told { told: usize },
}

/// Why a [`Command`] has done nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("no player has the id or name {0:?}; `admin players` lists them")]
    NoSuchPlayer(String),
    #[error("no ban has the id, name or address {0:?}; `admin bans` lists them")]
    NoSuchBan(String),
    #[error("{0:?} fits more than one; give an id")]
    Ambiguous(String),
    #[error("a line must be 1 to {} printable characters", ChatLine::LONGEST)]
    BadLine,
    #[error("the bans are as they were, because they cannot be stored: {0}")]
    NotStored(String),
    #[error("the server is stopping")]
    Stopping,
}

/// Where the answer to a [`Command`] goes.
pub type Answer = oneshot::Sender<Result<Reply, Refusal>>;

/// How a server stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "docs/server.md describes each")]
pub struct Status {
    pub version: String,
    pub pack: String,
    pub uptime_s: u64,
    pub rooms: usize,
    pub max_rooms: usize,
    pub players: usize,
    pub spectators: usize,
    pub visitors: usize,
    pub draining: bool,
    pub saves_failing: bool,
}

/// One room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "docs/server.md describes each")]
pub struct RoomFacts {
    pub id: u64,
    pub private: bool,
    pub level: String,
    pub tick: u32,
    pub players: usize,
    pub spectators: usize,
    pub kept_seats: usize,
}

/// One computer in a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "docs/server.md describes each")]
pub struct PlayerFacts {
    pub id: String,
    pub room: u64,
    pub seats: usize,
    pub connected: bool,
    pub round_trip_ms: Option<u32>,
    pub address: IpAddr,
    pub name: String,
}

/// One ban.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "docs/server.md describes each")]
pub struct BanFacts {
    pub id: u32,
    pub since: String,
    pub address: Option<IpAddr>,
    pub name: String,
}

/// Gives a command to the server that takes `orders`, and waits for its answer.
pub async fn ask(orders: &UnboundedSender<Order>, command: Command) -> Result<Reply, Refusal> {
    let (answer, answered) = oneshot::channel();
    orders.send(Order::Admin(command, answer)).ok();
    answered.await.unwrap_or(Err(Refusal::Stopping))
}

/// How the server that takes `orders` stands, unless it has stopped.
pub async fn status(orders: &UnboundedSender<Order>) -> Option<Status> {
    match ask(orders, Command::Status).await {
        Ok(Reply::Status(status)) => Some(status),
        _ => None,
    }
}
