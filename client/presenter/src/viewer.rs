//! All that a screen shows besides the scene.

use rivetrun_sim::Seat;
use rivetrun_sim::scene::{Actor, Roll};

use crate::{Overlay, Timeline};

/// What the player presses for each action that a hint can name, such as `jump`.
pub type Labels = Vec<(&'static str, String)>;

/// Whose screen it is.
#[derive(Clone, Debug, Default)]
pub struct Viewer {
    /// The heroes that are played or followed here.
    pub couch: Vec<Seat>,
    /// How each seat's player is shown.
    pub roll: Roll,
    /// The first player's keys or buttons.
    pub keys: Labels,
    /// A line about the connection or the game, if there is news.
    pub notice: Option<String>,
    /// The connection, in a game with other computers.
    pub link: Option<Link>,
    /// The last lines of chat, oldest first.
    pub chat: Vec<Remark>,
    /// What F3 shows, while it is on.
    pub overlay: Option<Overlay>,
    /// The level's best run, if there is one to race.
    pub best: Option<Best>,
    /// A replay's controls, while they are shown.
    pub timeline: Option<Timeline>,
    /// Whether shaking and flashing are left out.
    pub is_calm: bool,
    /// How far back towards the scene before things are drawn, from 0 to 1.
    pub lag: f32,
}

/// A best run.
#[derive(Clone, Debug)]
pub struct Best {
    /// How long it took.
    pub ticks: u32,
    /// Whether an assist was used in it.
    pub assisted: bool,
    /// Its hero, this far into the level.
    pub ghost: Option<Actor>,
}

/// How good a connection is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The round trip, in milliseconds.
    pub ping: u32,
    /// From 1, poor, to 3.
    pub bars: u8,
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Who said it; empty for the game itself.
    pub name: String,
    /// The seat whose colour the name has.
    pub seat: Option<Seat>,
    /// What was said.
    pub text: String,
}

impl Viewer {
    /// The screen of one hero, and nothing more.
    pub fn of(seat: Seat) -> Viewer {
        Viewer { couch: vec![seat], ..Viewer::default() }
    }

    /// The first of its heroes.
    pub fn seat(&self) -> Seat {
        self.couch.first().copied().unwrap_or_default()
    }

    /// What the player presses for an action.
    pub fn key<'a>(&'a self, action: &'a str) -> &'a str {
        self.keys.iter().find(|key| key.0 == action).map_or(action, |key| &key.1)
    }
}
