//! Enemies exist only near heroes, so a long level costs no more than a short one.

use serde::{Deserialize, Serialize};

use super::{CROWD_LIMIT, Deed, Enemy, crowd, gait};
use crate::level::Spawn;
use crate::{Glide, Now, Point, Rect, Sub, Tick, World};

/// How far from a hero enemies are awake, edge included: a screen each way.
const REACH: Point = Point::new(Sub(Sub::px(480).0 + 1), Sub(Sub::px(270).0 + 1));
/// How long a dead enemy stays in the world.
const FADE: u32 = 30;
/// How long a dead boss does.
pub(crate) const BOSS_FADE: u32 = 150;

/// The health that an enemy had when it fell asleep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wound {
    spawn: u16,
    health: i32,
}

/// The space round each hero in which things happen.
pub(crate) fn near_team(world: &World) -> impl Iterator<Item = Rect> {
    world.heroes.iter().filter(|hero| !hero.away).map(|hero| Rect::around(hero.body.at, REACH))
}

pub(crate) fn wake_and_sleep(world: &mut World, now: &Now) {
    let mut zones = [Rect::default(); crate::SEATS];
    let count = zones.iter_mut().zip(near_team(world)).map(|(zone, near)| *zone = near).count();
    let zones = &mut zones[..count];
    zones.sort_unstable_by_key(|zone| zone.left);
    sleep(world, now, zones);
    // Heroes who are together share one search.
    for group in zones.chunk_by(|a, b| b.left < a.right) {
        let area = group.iter().copied().reduce(Rect::union).unwrap_or_default();
        // Spawns and enemies come in the same order.
        let mut place = 0;
        for (index, spawn) in now.level.spawns.within(area) {
            place += world.enemies[place..].iter().take_while(|enemy| enemy.spawn < index).count();
            if world.enemies.get(place).is_none_or(|enemy| enemy.spawn != index)
                && !world.defeated.has(index.into())
                && holds(group, spawn.at)
                && crowd(world) < CROWD_LIMIT
            {
                let enemy = wake(index, spawn, &mut world.wounds, now.tick);
                world.enemies.insert(place, enemy);
            }
        }
    }
}

/// Clears the stage for a duel.
pub(crate) fn all_sleep(world: &mut World, now: &Now) {
    sleep(world, now, &[]);
    world.enemies.clear();
}

fn holds(zones: &[Rect], at: Point) -> bool {
    zones.iter().any(|zone| zone.overlaps(Rect::dot(at)))
}

fn sleep(world: &mut World, now: &Now, zones: &[Rect]) {
    world.enemies.retain(|enemy| {
        let spawn = now.level.spawns.item(enemy.spawn);
        let is_boss = enemy.boss(now.level).is_some();
        if !enemy.is_alive() {
            return now.tick.since(enemy.since) < if is_boss { BOSS_FADE } else { FADE };
        }
        let stays = is_boss || holds(zones, spawn.at) || holds(zones, enemy.path.at(now.tick));
        if !stays && enemy.health < enemy.max_health {
            world.wounds.push(Wound { spawn: enemy.spawn, health: enemy.health });
        }
        stays
    });
}

fn wake(index: u16, spawn: &Spawn, wounds: &mut Vec<Wound>, tick: Tick) -> Enemy {
    let wound = wounds.extract_if(.., |wound| wound.spawn == index).next();
    Enemy {
        spawn: index,
        path: Glide { from: spawn.at, velocity: Point::ZERO, since: tick },
        facing: spawn.facing,
        course: gait::first_course(spawn.kind.gait, spawn.kind.speed),
        until: tick,
        enraged: None,
        health: wound.map_or(spawn.kind.health, |wound| wound.health),
        max_health: spawn.kind.health,
        woke: tick,
        hit_at: Tick(0),
        shots_fired: 0,
        aim: Point::ZERO,
        next_aim: Point::ZERO,
        deed: Deed::Roaming,
        since: tick,
    }
}
