//! A player's hero: its body, its gun, and what becomes of it.

mod body;
mod drift;
mod fate;
mod gun;
mod jump;
mod ladder;
mod pointer;
mod travel;

pub use body::{Body, Kit, Outcome, Stance};
pub use fate::Fate;
pub(crate) use fate::HOP_TICKS;
use serde::{Deserialize, Serialize};

use crate::rules::{Rules, Weapon};
use crate::scene::{ActorId, Happening};
use crate::{Buttons, Input, Inputs, Now, Point, Presence, Seat, Tally, Tick, World, block};

/// One player's hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    /// Its place in the team.
    pub seat: Seat,
    /// What its player did in the last tick.
    pub input: Input,
    /// Where it is and how it moves.
    pub body: Body,
    /// When fire last went down; a charge counts from here.
    pub fire_since: Tick,
    /// How many shots it has fired, which numbers the next.
    pub shots_fired: u16,
    /// When it last fired.
    pub fired_at: Tick,
    /// What it shoots with.
    pub weapon: Weapon,
    /// What is left of its health.
    pub health: i32,
    /// Its full health, which tanks raise.
    pub max_health: i32,
    /// When a hit last took its size instead of its health.
    pub shrank_at: Tick,
    /// Its lives, counting this one.
    pub lives: u8,
    /// Coins towards the next life.
    pub coins: u16,
    /// Until when it cannot be hit.
    pub safe_until: Tick,
    /// Until when it cannot hurt a boss.
    pub spares_boss_until: Tick,
    /// When warp last went down.
    pub warp_since: Tick,
    /// When its player last fell silent or came back.
    pub presence_since: Tick,
    /// Whether it has left the world because its player is silent.
    pub away: bool,
    /// When its fate last changed.
    pub fate_since: Tick,
    /// Whether it has yet to step off the door, if any, on which it entered the level.
    pub in_doorway: bool,
    /// Where its player has asked the team to look, and when.
    pub marker: Option<(Point, Tick)>,
    /// What it has done in this level.
    pub tally: Tally,
    /// Whether it is alive.
    pub fate: Fate,
}

impl Hero {
    pub(crate) fn new(seat: Seat, at: Point, tick: Tick, rules: &Rules) -> Hero {
        Hero {
            seat,
            input: Input::idle(Presence::Playing),
            body: Body::new(at, tick),
            fire_since: tick,
            shots_fired: 0,
            fired_at: Tick(0),
            weapon: Weapon::PLAIN,
            health: rules.life.health,
            max_health: rules.life.health,
            shrank_at: Tick(0),
            lives: rules.life.lives,
            coins: 0,
            safe_until: tick,
            spares_boss_until: tick,
            warp_since: tick,
            presence_since: tick,
            away: false,
            fate_since: tick,
            in_doorway: false,
            marker: None,
            tally: Tally::default(),
            fate: Fate::Alive,
        }
    }

    /// Counts an enemy that it has beaten.
    pub(crate) fn score(&mut self) {
        self.tally.foes = self.tally.foes.saturating_add(1);
    }

    /// Whether it is in the world and can act.
    pub fn is_alive(&self) -> bool {
        self.fate == Fate::Alive && !self.away
    }
}

/// Lets each living hero move and shoot.
pub(crate) fn act(world: &mut World, now: &Now, inputs: &Inputs) {
    for index in 0..world.heroes.len() {
        let hero = &mut world.heroes[index];
        let held = inputs[hero.seat.index()].buttons;
        let pressed = held - hero.input.buttons;
        hero.drop_old_marker(now.tick);
        if pressed.contains(Buttons::POINT) {
            hero.point(held, now.tick);
        }
        if !hero.is_alive() {
            continue;
        }
        if pressed.contains(Buttons::WARP) {
            hero.warp_since = now.tick;
        }
        let outcome = hero.body.step(&now.rules.movement, now.place, held, pressed);
        if outcome == Outcome::Died {
            hero.die(now.tick);
            continue;
        }
        let switched = gun::cycle(hero, world.arsenal, pressed, now.tick);
        gun::trigger(hero, &mut world.shots, now, held);
        if switched {
            let (who, at) = (ActorId::Hero(hero.seat), hero.body.at);
            world.tell(who, Happening::ChangedWeapon, at);
        }
        if outcome == Outcome::Bumped {
            block::bump(world, index, now);
        }
        world.heroes[index].brave_hazards(now);
    }
}
