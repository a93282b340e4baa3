//! Enemies that attack what they see.

use super::{Deed, Enemy, WIND_UP, gait};
use crate::rules::{Attack, Watcher};
use crate::{Facing, Now, Point, Rect, Sub, World};

/// Looks for a hero, winds up, and returns the attack once it is due.
pub(super) fn think(
    enemy: &mut Enemy,
    watcher: &Watcher,
    world: &World,
    now: &Now,
) -> Option<Attack> {
    let waited = now.tick.since(enemy.since);
    match enemy.deed {
        Deed::WindingUp if waited >= WIND_UP => return Some(watcher.attack),
        Deed::WindingUp => {}
        Deed::Reloading if waited + WIND_UP < watcher.reload => {}
        _ if watcher.attack == Attack::None => {}
        _ if gait::turns_within(enemy, now.level.spawns.item(enemy.spawn), WIND_UP, now.tick) => {}
        _ => {
            enemy.aim = spot(enemy, watcher, world, now)?;
            enemy.begin(Deed::WindingUp, now.tick);
        }
    }
    None
}

/// The middle of the nearest hero that it sees.
fn spot(enemy: &Enemy, watcher: &Watcher, world: &World, now: &Now) -> Option<Point> {
    let area = enemy.area(now.level, now.tick);
    let (eye, tall) = (area.centre(), area.grown(Point::new(Sub::ZERO, watcher.sight.y)));
    let view = match enemy.facing {
        Facing::Left => Rect { left: eye.x - watcher.sight.x, right: eye.x + Sub::HAIR, ..tall },
        Facing::Right => Rect { left: eye.x, right: eye.x + watcher.sight.x + Sub::HAIR, ..tall },
    };
    world
        .living()
        .map(|hero| hero.body.area(&now.rules.movement).centre())
        .filter(|&hero| view.overlaps(Rect::dot(hero)) && now.level.terrain.is_clear(eye, hero))
        .min_by_key(|hero| (hero.x - eye.x).abs())
}
