//! Enemies that attack what they see.

use super::attack::Volley;
use super::{Deed, Enemy, WIND_UP, gait};
use crate::level::{Level, Spawn};
use crate::rules::{Attack, Watcher, percent};
use crate::{Now, Point, Rect, Sub, Tick, World};

/// How often an enemy looks round. Following lines of sight is the dearest thing that it does.
const GLANCE: u32 = 6;

/// Moves, looks for a hero, winds up, and returns the attack once it is due.
pub(super) fn act(
    enemy: &mut Enemy,
    spawn: &Spawn,
    watcher: &Watcher,
    world: &World,
    now: &Now,
) -> Option<Volley> {
    // It holds still while it winds up.
    let speed = if enemy.deed == Deed::WindingUp { Sub::ZERO } else { spawn.kind.speed };
    gait::advance(enemy, spawn, (spawn.kind.gait, speed), world, now);
    let waited = now.tick.since(enemy.since);
    let reload = || percent(watcher.reload as i32, now.handicap.reload) as u32;
    match enemy.deed {
        Deed::WindingUp if waited >= WIND_UP => {
            return Some(Volley {
                attack: watcher.attack,
                angle: spawn.kind.angle,
                speed: spawn.kind.shot_speed,
            });
        }
        Deed::WindingUp => {}
        Deed::Reloading if waited.saturating_add(WIND_UP) < reload() => {}
        _ if watcher.attack == Attack::None => {}
        // It looks as soon as it has reloaded, so that it keeps its rhythm.
        _ if waited.saturating_add(WIND_UP) != reload() && !waited.is_multiple_of(GLANCE) => {}
        _ if gait::turns_within(enemy, spawn, WIND_UP, now.tick) => {}
        _ => {
            enemy.aim = spot(enemy, watcher, world, now)?;
            enemy.begin(Deed::WindingUp, now.tick);
        }
    }
    None
}

/// The middle of the nearest hero that it sees.
fn spot(enemy: &Enemy, watcher: &Watcher, world: &World, now: &Now) -> Option<Point> {
    let (eye, view) = enemy.sight(watcher, now.level, now.tick);
    let heroes = world.living().map(|hero| hero.body.area(&now.rules.movement).centre());
    heroes.filter(|&hero| view.overlaps(Rect::dot(hero))).fold(
        None,
        |nearest: Option<Point>, hero| {
            let is_nearer =
                nearest.is_none_or(|other| (hero.x - eye.x).abs() < (other.x - eye.x).abs());
            if is_nearer && now.land.is_clear(eye, hero) { Some(hero) } else { nearest }
        },
    )
}

impl Enemy {
    /// Its eye, and the box in front of it in which it sees the middle of a hero.
    pub(crate) fn sight(&self, watcher: &Watcher, level: &Level, tick: Tick) -> (Point, Rect) {
        let area = self.area(level, tick);
        let (eye, tall) = (area.centre(), area.grown(Point::new(Sub::ZERO, watcher.sight.y)));
        let far = eye.x + watcher.sight.x * self.facing.sign();
        (eye, Rect { left: far.min(eye.x), right: far.max(eye.x) + Sub::HAIR, ..tall })
    }
}
