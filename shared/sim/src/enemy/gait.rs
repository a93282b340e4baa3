//! The ways in which enemies move. Those that only fliers have are in `flight`.

use super::{Enemy, flight};
use crate::level::{Ground, Spawn};
use crate::rules::Gait;
use crate::{Facing, Now, Point, Rect, Sub, Tick, World};

/// Moves an enemy through one tick.
pub(super) fn advance(
    enemy: &mut Enemy,
    spawn: &Spawn,
    (gait, speed): (Gait, Sub),
    world: &World,
    now: &Now,
) {
    let area = Rect::standing(enemy.path.at(Tick(now.tick.0 - 1)), spawn.kind.size);
    let step = match gait {
        Gait::Still => stay(enemy, spawn, area, now),
        Gait::Switch { every } => {
            if now.tick > enemy.woke && now.tick.since(enemy.woke).is_multiple_of(every) {
                enemy.facing = enemy.facing.turned();
            }
            stay(enemy, spawn, area, now)
        }
        Gait::Walk => walk(enemy, spawn, area, speed, now),
        Gait::Bounce { .. } | Gait::Wander { .. } | Gait::Chase if speed == Sub::ZERO => {
            enemy.until = enemy.until.min(now.tick);
            Point::ZERO
        }
        Gait::Bounce { .. } => flight::bounce(enemy, spawn, area, now),
        Gait::Wander { turning, .. } => flight::wander(enemy, spawn, area, turning, world, now),
        Gait::Chase => flight::chase(enemy, spawn, area, speed, world, now),
        Gait::Rush | Gait::Leap { .. } | Gait::Go { .. } => {
            let course = if now.tick < enemy.until { enemy.course } else { Point::ZERO };
            let step = flight::slide(spawn, area, course, now);
            if spawn.kind.flies && !matches!(gait, Gait::Leap { .. }) {
                step
            } else {
                fall(enemy, area, step.x, now)
            }
        }
    };
    enemy.path.steer(now.tick, area.feet() + step, step);
}

/// The course on which a flier sets out.
pub(super) fn first_course(gait: Gait, speed: Sub) -> Point {
    match gait {
        Gait::Bounce { along } | Gait::Wander { along, .. } => along.with_length(speed),
        _ => Point::ZERO,
    }
}

/// Sets a boss off on the gait of a new spell.
pub(super) fn set_out(enemy: &mut Enemy, spawn: &Spawn, (gait, speed): (Gait, Sub), now: &Now) {
    let before = Tick(now.tick.0 - 1);
    let area = enemy.area(now.level, before);
    let level = |way: Point| if spawn.kind.flies { way } else { Point::new(way.x, Sub::ZERO) };
    (enemy.course, enemy.until) = (first_course(gait, speed), now.tick);
    match gait {
        Gait::Rush => enemy.head(level(enemy.aim - area.centre()), speed, now.tick),
        Gait::Go { to } => enemy.head(level(spawn.at + to - area.feet()), speed, now.tick),
        Gait::Leap { up } => {
            let ticks = (2 * up.0 / now.rules.movement.gravity.0).max(1);
            let across = ((enemy.aim.x - area.feet().x) / ticks).clamp(-speed, speed);
            (enemy.course, enemy.until) = (Point::new(across, Sub::ZERO), now.tick + ticks as u32);
            enemy.path.steer(before, area.feet(), Point::new(across, -up));
        }
        _ => {}
    }
}

/// Whether it will turn round by itself within `ticks`.
pub(super) fn turns_within(enemy: &Enemy, spawn: &Spawn, ticks: u32, tick: Tick) -> bool {
    matches!(spawn.kind.gait, Gait::Switch { every } if every > ticks && tick.since(enemy.woke) % every + ticks >= every)
}

fn walk(enemy: &mut Enemy, spawn: &Spawn, area: Rect, speed: Sub, now: &Now) -> Point {
    let wanted = speed * enemy.facing.sign();
    let dx = now.land.slide_x(area, within_borders(spawn, area, wanted));
    let stands = |area| now.land.floor(area, Sub::ZERO, Ground::FLOORS).is_some();
    let toe = dx + if enemy.facing == Facing::Left { area.left } else { area.right - Sub::HAIR };
    let has_footing =
        spawn.kind.flies || stands(Rect { left: toe, right: toe + Sub::HAIR, ..area });
    let at_ledge = !has_footing && speed > Sub::ZERO && stands(area);
    if at_ledge || dx != wanted {
        enemy.facing = enemy.facing.turned();
    }
    match (has_footing, at_ledge) {
        (true, _) => Point::new(dx, Sub::ZERO),
        (_, true) => Point::ZERO,
        _ => fall(enemy, area, dx, now),
    }
}

fn stay(enemy: &Enemy, spawn: &Spawn, area: Rect, now: &Now) -> Point {
    if spawn.kind.flies { Point::ZERO } else { fall(enemy, area, Sub::ZERO, now) }
}

/// A step of `dx` across, and up or down as gravity has it.
fn fall(enemy: &Enemy, area: Rect, dx: Sub, now: &Now) -> Point {
    let (movement, area) = (&now.rules.movement, area.moved(Point::new(dx, Sub::ZERO)));
    // A leaping boss comes down as fast as it went up.
    let fastest = if now.tick < enemy.until { Sub::px(50) } else { movement.fall };
    let dy = (enemy.path.velocity.y + movement.gravity).min(fastest);
    let floor = || now.land.floor(area, dy, Ground::FLOORS).unwrap_or(dy);
    Point::new(dx, if dy < Sub::ZERO { -now.land.rise(area, -dy) } else { floor() })
}

/// How much of `dx` stays within its borders. One that begins outside them may walk in.
pub(super) fn within_borders(spawn: &Spawn, area: Rect, dx: Sub) -> Sub {
    let (x, (left, right)) = (area.feet().x, spawn.borders);
    dx.clamp((left - x).min(Sub::ZERO), (right - x).max(Sub::ZERO))
}
