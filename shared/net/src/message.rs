//! Control messages, which travel in order on a connection's one stream.
//!
//! Each is a four-byte length, high byte first, and a bincode body. A client sends its
//! [`Versions`], a [`Hello`], and then [`ToServer`]s. Either side ends with a [`Farewell`].

use rivetrun_codec::{Malformed, whole};
use rivetrun_replay::Reel;
use rivetrun_sim::{Progress, RULES_VERSION, SEATS, World};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::RoomCode;
use crate::people::{ChatLine, Couch, MOST_SPECTATORS, PlayerName, Profile, Roster};

/// Changes whenever a message or a packet does.
pub const PROTOCOL_VERSION: u32 = 3;
/// The longest message that a client may send.
pub const MOST_UP: usize = 16 << 10;
/// The longest message that a server may send.
pub const MOST_DOWN: usize = 1 << 20;

/// A client's first message. Its layout never changes, so any two programs can compare theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Versions {
    /// Of the messages.
    pub protocol: u32,
    /// Of the simulation.
    pub rules: u32,
}

impl Versions {
    /// This program's.
    pub const OURS: Versions = Versions { protocol: PROTOCOL_VERSION, rules: RULES_VERSION };
}

impl std::fmt::Display for Versions {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "protocol {}, rules {}", self.protocol, self.rules)
    }
}

/// Sixteen bytes that prove something. They are never printed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

impl Secret {
    /// A new one that nobody can guess.
    pub fn random() -> Secret {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Secret(bytes)
    }
}

impl std::fmt::Debug for Secret {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("Secret")
    }
}

/// What a newcomer wants to do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Wish {
    Play(Profile),
    Watch(PlayerName),
}

impl Wish {
    /// What the newcomer is called.
    pub fn name(&self) -> &PlayerName {
        match self {
            Wish::Play(Profile { name, .. }) | Wish::Watch(name) => name,
        }
    }
}

/// Asks for a seat. It is never printed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Hello {
    /// The hash of the client's pack.
    pub pack: [u8; 32],
    /// The private room to enter; none asks for any public one.
    pub room: Option<RoomCode>,
    /// Whether to play or to watch.
    pub wish: Wish,
    /// Where to begin, if a private room of which the server has no save is opened for this player.
    pub progress: Option<Progress>,
    /// Who the player is to this server.
    pub token: Secret,
    /// From an earlier [`Welcome`], to go on in that seat.
    pub ticket: Option<Secret>,
    /// Asks to be sent the pack with that hash, and not for a seat.
    pub wants_the_pack: bool,
    /// The server's password, if the player has one.
    pub password: Option<String>,
}

/// Gives a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Welcome {
    /// What the roster calls this connection.
    pub number: u32,
    /// Its seats. The roster tells of any change.
    pub couch: Couch,
    /// Resumes it after a lost connection.
    pub ticket: Secret,
    /// Whether the room was opened for this player.
    pub opened: bool,
    /// The game so far. The reels that follow go on from here.
    pub world: World,
}

/// All that a client says on the stream once it is in a room. Players count from 0 on its couch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToServer {
    /// Asks for a seat for this player, or changes how one who has it is shown.
    Sit(u8, Profile),
    /// Gives up this player's seat.
    Stand(u8),
    /// Says a line to the room.
    Chat(ChatLine),
}

/// All that a server says on the stream.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToClient {
    /// Comes first, and once.
    Welcome(Welcome),
    /// Who is in the room.
    Roster(Box<Roster>),
    /// A line from the person with this number, or else from the server.
    Chat(Option<u32>, ChatLine),
    /// A snapshot that is too large for datagrams.
    Snapshot(World),
    /// The inputs that the server applied, for the guest's own recording.
    Reel(Reel),
    /// The game was won, and the next begins from this world.
    NewGame(World),
    /// The next bytes of the pack, for a client that has asked for it.
    Pack {
        /// How many there are in all.
        size: u64,
        /// These.
        piece: Vec<u8>,
    },
    /// This is on the server's disk: whatever happens, the room goes on from here or further.
    Saved(Progress),
}

/// Why a connection ends. It travels as the reason of QUIC's close.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    thiserror::Error,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Farewell {
    /// Stays first, so that every version can read it.
    #[error("{}", who_must_update(*.0))]
    OtherVersion(Versions),
    /// Holds the hash of the server's. A seat that the client has is kept while it gets that.
    #[error("the server's pack keeps changing")]
    OtherPack([u8; 32]),
    #[error("that room is full: it has {SEATS} heroes")]
    RoomFull,
    #[error("that room has {MOST_SPECTATORS} spectators already")]
    GalleryFull,
    #[error("nobody is playing there, so there is nothing to watch")]
    NothingToWatch,
    #[error("the host has removed you from this game")]
    Removed,
    #[error("the server is full")]
    ServerFull,
    #[error("this game is private, and that is not its room code; ask the host for the invite")]
    WrongCode,
    #[error("too many room codes or passwords were tried from this address; wait a minute")]
    TooManyGuesses,
    #[error("the server has too many connections from this address")]
    TooManyConnections,
    #[error("a message was cut off, too large or nonsense")]
    BadMessage,
    #[error("messages came faster than the server allows")]
    TooFast,
    #[error("the connection is too slow to keep up with the game")]
    TooSlow,
    #[error("this seat was resumed from another connection")]
    Replaced,
    #[error("the room has closed because of a fault in the server")]
    RoomFailed,
    #[error("the server has shut down")]
    Shutdown,
    #[error("the player has left")]
    Quit,
    /// The room is saved, so a [`Guest`](crate::Guest) keeps calling.
    #[error("the server has shut down; this room is saved, and goes on when it is back")]
    Restarting,
    #[error("the server is about to stop, and admits nobody new")]
    Draining,
    #[error("this server needs a password")]
    NeedsPassword,
    #[error("that is not the server's password")]
    WrongPassword,
    #[error("this server has only private rooms; give a room code")]
    NoPublicRooms,
    #[error("this server has only public rooms; leave out the room code")]
    NoPrivateRooms,
    #[error("too many players are downloading the server's pack; try again in a moment")]
    TooManyDownloads,
    #[error("the server's operator has removed you from the game")]
    Kicked,
    #[error("you are banned from this server")]
    Banned,
}

fn who_must_update(server: Versions) -> String {
    let who = if server > Versions::OURS { "you" } else { "the server's operator" };
    format!("the server has {server} and you have {}; {who} must update Rivetrun", Versions::OURS)
}

impl From<Malformed> for Farewell {
    fn from(_: Malformed) -> Farewell {
        Farewell::BadMessage
    }
}

/// A message as it goes on the stream.
pub fn frame(message: &impl Serialize) -> Vec<u8> {
    let body = whole::encode(message);
    [&(body.len() as u32).to_be_bytes()[..], &body].concat()
}

/// Gathers a stream's bytes into messages.
#[derive(Debug, Default)]
pub struct Inbox(Vec<u8>);

impl Inbox {
    /// Adds bytes that have arrived.
    pub fn extend(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    /// How many bytes are waiting.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no byte is waiting.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The next message, once it is whole. One longer than `most` is refused by its length alone.
    pub fn take<T: DeserializeOwned>(&mut self, most: usize) -> Result<Option<T>, Malformed> {
        let Some((length, rest)) = self.0.split_first_chunk() else { return Ok(None) };
        let length = u32::from_be_bytes(*length) as usize;
        if length > most {
            return Err(Malformed::TooLarge);
        }
        let Some(body) = rest.get(..length) else { return Ok(None) };
        let message = whole::decode(body)?;
        self.0.drain(..4 + length);
        Ok(Some(message))
    }
}
