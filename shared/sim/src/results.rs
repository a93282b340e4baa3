//! What each hero has done in a level, and the pause in which that is shown.

use serde::{Deserialize, Serialize};

use crate::{Buttons, Inputs, Presence, TICKS_PER_SECOND, Tick, World};

/// How long results are shown at least.
pub const SHORTEST_RESULTS: u32 = 2 * TICKS_PER_SECOND;
/// How long the credits roll.
pub const CREDITS_TICKS: u32 = 50 * TICKS_PER_SECOND;
const LONGEST_RESULTS: u32 = 12 * TICKS_PER_SECOND;

/// One hero's deeds since the level began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The coins that it has collected.
    pub coins: u16,
    /// The enemies that it has beaten.
    pub foes: u16,
    /// How often it has died.
    pub falls: u8,
    /// Whether its player has seen enough of the results.
    pub ready: bool,
}

pub(crate) fn wait(world: &mut World, since: Tick, inputs: &Inputs) {
    for hero in world.heroes.iter_mut().filter(|_| world.tick.since(since) >= SHORTEST_RESULTS) {
        let pressed = inputs[hero.seat.index()].buttons - hero.input.buttons;
        hero.tally.ready |= pressed.intersects(Buttons::JUMP | Buttons::FIRE);
    }
}

pub(crate) fn are_over(world: &World, since: Tick) -> bool {
    let mut players = world.heroes.iter().filter(|it| it.input.presence == Presence::Playing);
    let shown = world.tick.since(since);
    shown >= LONGEST_RESULTS || shown >= SHORTEST_RESULTS && players.all(|it| it.tally.ready)
}
