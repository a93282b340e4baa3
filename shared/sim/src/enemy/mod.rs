//! Enemies and bosses: data with one way to move and one way to attack.

mod attack;
mod boss;
mod gait;
mod harm;
mod waking;
mod watcher;

pub(crate) use harm::{shoot, touch_heroes};
use serde::{Deserialize, Serialize};
pub use waking::Wound;
pub(crate) use waking::{BOSS_FADE, near_team, wake_and_sleep};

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
    /// Whether a flier is on its way back.
    pub reversed: bool,
    /// What is left of its health.
    pub health: i32,
    /// Its full health, which for a boss follows the size of the team.
    pub max_health: i32,
    /// When it woke.
    pub woke: Tick,
    /// When it was last hit.
    pub hit_at: Tick,
    /// How many shots it has fired, which numbers the next.
    pub shots_fired: u16,
    /// Where its target was when it last wound up.
    pub aim: Point,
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

    fn begin(&mut self, deed: Deed, tick: Tick) {
        self.deed = deed;
        self.since = tick;
    }
}

/// Lets each living enemy move and attack.
pub(crate) fn act(world: &mut World, now: &Now) {
    for index in 0..world.enemies.len() {
        let mut enemy = world.enemies[index];
        if !enemy.is_alive() {
            continue;
        }
        let spawn = now.level.spawns.item(enemy.spawn);
        gait::advance(&mut enemy, spawn, now);
        let attack = match &spawn.kind.mind {
            Mind::Watcher(watcher) => watcher::think(&mut enemy, watcher, world, now),
            Mind::Boss(boss) => boss::think(&mut enemy, boss, world, now),
        };
        if let Some(attack) = attack {
            attack::fire(&mut enemy, attack, world, now);
        }
        if enemy.area(now.level, now.tick).top > now.level.terrain.size().y {
            enemy.perish(Deed::Exploding, &mut world.defeated, now.tick);
        }
        world.enemies[index] = enemy;
    }
}

/// How many enemies and enemy shots there are.
fn crowd(world: &World) -> usize {
    world.enemies.len() + world.shots.iter().filter(|shot| shot.id.spawn().is_some()).count()
}
