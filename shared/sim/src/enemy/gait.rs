//! The ways in which enemies move.

use super::{Deed, Enemy};
use crate::level::{Ground, Spawn};
use crate::rules::Gait;
use crate::{Facing, Now, Point, Rect, Sub, Tick};

/// Moves an enemy through one tick. It holds still while it winds up.
pub(super) fn advance(enemy: &mut Enemy, spawn: &Spawn, now: &Now) {
    let area = enemy.area(now.level, Tick(now.tick.0 - 1));
    let speed = if enemy.deed == Deed::WindingUp { Sub::ZERO } else { spawn.kind.speed };
    let step = match spawn.kind.gait {
        Gait::Still => fall(enemy, area, Sub::ZERO, now),
        Gait::Switch { every } => {
            if now.tick > enemy.woke && now.tick.since(enemy.woke).is_multiple_of(every) {
                enemy.facing = enemy.facing.turned();
            }
            fall(enemy, area, Sub::ZERO, now)
        }
        Gait::Patrol | Gait::Walk => {
            let dx = walk(enemy, spawn, area, speed, now);
            fall(enemy, area.moved(Point::new(dx, Sub::ZERO)), dx, now)
        }
        Gait::Bounce { along } => bounce(enemy, spawn, area, along.with_length(speed), now),
    };
    enemy.path.steer(now.tick, area.feet() + step, step);
}

/// Whether it will turn round by itself within `ticks`.
pub(super) fn turns_within(enemy: &Enemy, spawn: &Spawn, ticks: u32, tick: Tick) -> bool {
    matches!(spawn.kind.gait, Gait::Switch { every } if tick.since(enemy.woke) % every + ticks >= every)
}

fn walk(enemy: &mut Enemy, spawn: &Spawn, area: Rect, speed: Sub, now: &Now) -> Sub {
    let terrain = &now.level.terrain;
    let wanted = speed * enemy.facing.sign();
    let dx = terrain.slide_x(area, within_borders(spawn, area, wanted));
    let at_ledge = || {
        let toe = if enemy.facing == Facing::Left { area.left } else { area.right - Sub::HAIR };
        let toe = Rect { left: toe + dx, right: toe + dx + Sub::HAIR, ..area };
        let stands = |area| terrain.floor(area, Sub::ZERO, Ground::FLOORS).is_some();
        !stands(toe) && stands(area)
    };
    if speed > Sub::ZERO && at_ledge() {
        enemy.facing = enemy.facing.turned();
        return Sub::ZERO;
    }
    if dx != wanted {
        enemy.facing = enemy.facing.turned();
    }
    dx
}

fn fall(enemy: &Enemy, area: Rect, dx: Sub, now: &Now) -> Point {
    let movement = &now.rules.movement;
    let depth = (enemy.path.velocity.y.max(Sub::ZERO) + movement.gravity).min(movement.fall);
    Point::new(dx, now.level.terrain.floor(area, depth, Ground::FLOORS).unwrap_or(depth))
}

fn bounce(enemy: &mut Enemy, spawn: &Spawn, area: Rect, outward: Point, now: &Now) -> Point {
    let terrain = &now.level.terrain;
    let step = if enemy.reversed { -outward } else { outward };
    let next = area.moved(step);
    let off_map =
        next.top < Sub::ZERO.min(area.top) || next.bottom > terrain.size().y.max(area.bottom);
    if off_map || terrain.blocks(next) || within_borders(spawn, area, step.x) != step.x {
        enemy.reversed = !enemy.reversed;
        return Point::ZERO;
    }
    enemy.facing = Facing::of(step.x).unwrap_or(enemy.facing);
    step
}

/// How much of `dx` stays within its borders. One that begins outside them may walk in.
fn within_borders(spawn: &Spawn, area: Rect, dx: Sub) -> Sub {
    let (x, (left, right)) = (area.feet().x, spawn.borders);
    dx.clamp((left - x).min(Sub::ZERO), (right - x).max(Sub::ZERO))
}
