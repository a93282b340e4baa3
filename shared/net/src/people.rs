//! Who is in a room, and the words that they may use. Each is checked as it is decoded.

use rivetrun_sim::scene::Roll;
use rivetrun_sim::{Buttons, Seat};
use serde::{Deserialize, Serialize};

/// The most players at one computer.
pub const COUCH: usize = 4;
/// The most connections in a room that hold no seat.
pub const MOST_SPECTATORS: usize = 16;

/// The seat of each player at one computer. With none, it is watching.
pub type Couch = [Option<Seat>; COUCH];
/// What each of those players holds down.
pub type Hands = [Buttons; COUCH];

/// Up to `MOST` characters that can be printed. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Words<const MOST: usize>(String);

/// What a player is called.
pub type PlayerName = Words<16>;
/// One line of chat.
pub type ChatLine = Words<200>;

impl<const MOST: usize> Words<MOST> {
    /// The most characters.
    pub const LONGEST: usize = MOST;

    /// As much of `text` as is allowed.
    pub fn cut(text: &str) -> Self {
        let allowed: String =
            text.trim().chars().filter(|it| !it.is_control()).take(MOST).collect();
        Words(allowed.trim().to_owned())
    }
}

impl<const MOST: usize> TryFrom<String> for Words<MOST> {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        if text.chars().count() > MOST || text.chars().any(char::is_control) {
            return Err(format!("it may be at most {MOST} printable characters"));
        }
        Ok(Words(text.trim().to_owned()))
    }
}

impl<const MOST: usize> From<Words<MOST>> for String {
    fn from(words: Words<MOST>) -> String {
        words.0
    }
}

impl<const MOST: usize> std::ops::Deref for Words<MOST> {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

/// How a player wants to be shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// With none, they go by their seat.
    pub name: PlayerName,
    /// Which of the hero's colours, if that is free.
    pub colour: Option<u8>,
}

/// One connection in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// What chat and the host know it by. It outlasts a lost connection.
    pub number: u32,
    /// Its first player's.
    pub name: PlayerName,
    /// Its seats.
    pub couch: Couch,
    /// False while its seats are only kept.
    pub is_connected: bool,
}

/// Everyone in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// How each seat is shown.
    pub roll: Roll,
    /// The players and the spectators.
    pub people: Vec<Person>,
}

impl Roster {
    /// Whether at most one computer is connected.
    pub fn is_one_couch(&self) -> bool {
        self.people.iter().filter(|person| person.is_connected).count() <= 1
    }
}
