//! Enemies and bosses: data with one way to move and one way to attack.

mod attack;
mod boss;
mod flight;
mod gait;
mod harm;
mod waking;
mod watcher;

pub(crate) use harm::{shoot, touch_heroes};
use serde::{Deserialize, Serialize};
pub use waking::Wound;
pub(crate) use waking::{BOSS_FADE, all_sleep, near_team, wake_and_sleep};

use crate::level::Level;
use crate::rules::{Boss, Mind};
use crate::{Facing, Glide, Now, Point, Rect, Tick, World};

/// How long an enemy warns of an attack, and how long it is harmless after waking.
///
/// It is longer than a client predicts, so every screen knows of a shot before it is fired.
pub const WIND_UP: u32 = 36;

/// The most enemies and enemy shots that a world holds. Further ones wait.
pub const CROWD_LIMIT: usize = 512;

/// An enemy that is awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    /// The index of its spawn in the level.
    pub spawn: u16,
    /// The path of its feet.
    pub path: Glide,
    /// Which way it looks.
    pub facing: Facing,
    /// The velocity that it means to have, if its gait sets one.
    pub course: Point,
    /// Until when it keeps that course.
    pub until: Tick,
    /// What is left of its health.
    pub health: i32,
    /// Its full health, which for a boss follows the size of the team.
    pub max_health: i32,
    /// When it woke.
    pub woke: Tick,
    /// When a boss changed to its second timetable, if it has.
    pub enraged: Option<Tick>,
    /// When it was last hit.
    pub hit_at: Tick,
    /// How many shots it has fired, which numbers the next.
    pub shots_fired: u16,
    /// Where its target was when it last wound up.
    pub aim: Point,
    /// Where a boss has picked to aim its next spell.
    pub next_aim: Point,
    /// What it is doing.
    pub deed: Deed,
    /// Since when.
    pub since: Tick,
}

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// Going its way, and yet to attack.
    Roaming,
    /// Warning of an attack.
    WindingUp,
    /// Going its way after an attack.
    Reloading,
    /// Shot dead.
    Exploding,
    /// Stomped.
    Squashed,
}

impl Enemy {
    /// Whether it can act and be hit.
    pub fn is_alive(&self) -> bool {
        !matches!(self.deed, Deed::Exploding | Deed::Squashed)
    }

    /// Its hit box at `tick`.
    pub fn area(&self, level: &Level, tick: Tick) -> Rect {
        Rect::standing(self.path.at(tick), level.spawns.item(self.spawn).kind.size)
    }

    /// Its timetable, if it is a boss.
    pub fn boss<'a>(&self, level: &'a Level) -> Option<&'a Boss> {
        match &level.spawns.item(self.spawn).kind.mind {
            Mind::Boss(boss) => Some(boss),
            Mind::Watcher(_) => None,
        }
    }

    pub(crate) fn halt(&mut self, tick: Tick) {
        if self.path.velocity != Point::ZERO {
            self.path.steer(tick, self.path.at(tick), Point::ZERO);
        }
    }

    fn begin(&mut self, deed: Deed, tick: Tick) {
        self.deed = deed;
        self.since = tick;
    }
}

/// Lets each living enemy move and attack.
pub(crate) fn act(world: &mut World, now: &Now) {
    // No enemy looks at another, so each can be changed in place while it looks at the world.
    let mut enemies = std::mem::take(&mut world.enemies);
    let (count, floor) = (enemies.len(), now.land.size().y);
    for enemy in enemies.iter_mut().filter(|enemy| enemy.is_alive()) {
        let spawn = now.level.spawns.item(enemy.spawn);
        let attack = match &spawn.kind.mind {
            Mind::Watcher(watcher) => watcher::act(enemy, spawn, watcher, world, now),
            Mind::Boss(boss) => boss::act(enemy, spawn, boss, world, now),
        };
        if let Some(attack) = attack {
            let room = CROWD_LIMIT.saturating_sub(count + crowd(world));
            attack::fire(enemy, attack, room, &mut world.shots, now);
        }
        if enemy.path.at(now.tick).y - spawn.kind.size.y > floor {
            enemy.perish(Deed::Exploding, world, now);
        }
    }
    world.enemies = enemies;
}

/// How many enemies and enemy shots there are.
fn crowd(world: &World) -> usize {
    world.enemies.len() + world.shots.iter().filter(|shot| shot.id.spawn().is_some()).count()
}
