//! What a server plays, and whom it lets in.

use std::path::PathBuf;
use std::sync::Arc;

use rivetrun_net::RoomCode;
use rivetrun_net::people::ChatLine;
use rivetrun_pack::Pack;
use rivetrun_sim::{LevelId, Seat, World};

use crate::Meters;

/// All that a server is told when it starts.
#[derive(Clone)]
pub struct Settings {
    /// The pack that all its rooms share.
    pub pack: Arc<Pack>,
    /// Where new rooms begin.
    pub level: LevelId,
    /// Where its key, its store and its recordings are kept.
    pub data_dir: PathBuf,
    /// The operator's own certificate. Without one it makes and keeps its own.
    pub certificate: Option<Certificate>,
    /// What players must know to get in.
    pub password: Option<Password>,
    /// What each newcomer is told.
    pub motd: Option<ChatLine>,
    /// Which kinds of room it opens.
    pub rooms: RoomKinds,
    /// The most rooms that it holds at once.
    pub max_rooms: usize,
    /// The most places in rooms, and the most downloads, that one address may hold.
    pub max_per_address: usize,
    /// The most downloads of the pack at once.
    pub max_downloads: usize,
    /// The most private rooms whose progress it keeps. With none, no room outlasts it.
    pub max_saved_rooms: usize,
    /// How many bytes of automatic recordings it keeps.
    pub replay_budget: u64,
    /// Where it counts what happens, if anybody wants to know.
    pub meters: Option<Arc<Meters>>,
    /// Makes it a hosted game: one room, which nobody enters without this code. It then keeps
    /// neither progress nor bans.
    pub only_room: Option<RoomCode>,
    /// Makes rooms go on from this world, with their first player in this seat.
    pub takeover: Option<(World, Seat)>,
}

impl Settings {
    /// Those of a dedicated server that is told nothing else.
    pub fn new(pack: Arc<Pack>, data_dir: PathBuf) -> Settings {
        Settings {
            level: pack.first,
            pack,
            data_dir,
            certificate: None,
            password: None,
            motd: None,
            rooms: RoomKinds::Both,
            max_rooms: 512,
            max_per_address: 16,
            max_downloads: 64,
            max_saved_rooms: 10_000,
            replay_budget: rivetrun_replay::DEFAULT_BUDGET,
            meters: None,
            only_room: None,
            takeover: None,
        }
    }

    pub(crate) fn saves_rooms(&self) -> bool {
        self.only_room.is_none() && self.max_saved_rooms > 0
    }
}

/// Two PEM files, or one that holds both.
#[derive(Clone, Debug)]
pub struct Certificate {
    /// The server's certificate, and then any that vouch for it.
    pub chain: PathBuf,
    /// Its private key.
    pub key: PathBuf,
}

/// Which kinds of room a server opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomKinds {
    /// Either kind
    Both,
    /// Only those that anybody may enter
    Public,
    /// Only those with a code
    Private,
}

/// A password, kept as a hash: it cannot be printed, and it is compared in constant time.
#[derive(Clone, PartialEq, Eq)]
pub struct Password(blake3::Hash);

impl Password {
    /// The one that is spelt so.
    pub fn new(text: &str) -> Password {
        Password(blake3::hash(text.as_bytes()))
    }
}

/// Files that a pack takes from outside its folder, which nobody has agreed to send to players.
#[derive(Debug, thiserror::Error)]
#[error(
    "players would be sent {0:?}, from outside the pack's folder; move them into it, or allow it with --share-outside"
)]
pub struct Outsiders(Vec<String>);

/// Checks that a pack has no files from outside its folder but the `allowed` ones.
pub fn check_sharing(pack: &Pack, allowed: &[&str]) -> Result<(), Outsiders> {
    let others: Vec<String> =
        pack.files.outsiders().filter(|it| !allowed.contains(it)).map(str::to_owned).collect();
    if others.is_empty() { Ok(()) } else { Err(Outsiders(others)) }
}
