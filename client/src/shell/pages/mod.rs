//! Every page of the menus.

pub mod hosting;
pub mod joining;
mod options;
pub mod pause;
pub mod replays;
mod slots;

use super::Shell;
use super::sheet::Sheet;

pub fn title(_: &Shell) -> Sheet {
    Sheet::default()
        .simple("Play", slots::open)
        .hint("Alone, on one couch, or with friends online")
        .link("Join a game", joining::join)
        .hint("By an invite, from this network, or one that you were in before")
        .row("Replays", replays::open)
        .hint("Every game is recorded")
        .link("Options", options::options)
        .simple("Quit", Shell::quit)
}
