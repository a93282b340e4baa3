//! The ways in which enemies fly: to and fro, at random, and after a hero.

use super::Enemy;
use super::gait::within_borders;
use crate::chance::{Dice, Odds, Purpose};
use crate::level::{Ground, Spawn};
use crate::{Facing, Now, Point, Rect, Sub, Tick, World};

/// How long a chaser with nobody to chase waits before it looks again.
const BAFFLED: u32 = 45;
/// The least time between a chaser's searches, which bounds what a fast one costs.
const LEAST_LEG: u32 = 4;
/// How near a hero must be for a chaser to fly straight at it.
const POUNCE: Sub = Sub::px(24);

impl Enemy {
    /// Sets a course that covers `way` at about `speed`, and no faster.
    pub(super) fn head(&mut self, way: Point, speed: Sub, tick: Tick) {
        let ticks = (way.length().0 + speed.0 - 1) / speed.0.max(1);
        self.course = if speed > Sub::ZERO { way / ticks.max(1) } else { Point::ZERO };
        self.until = tick + ticks.max(1) as u32;
    }

    fn fly(&mut self, step: Point) -> Point {
        self.facing = Facing::of(step.x).unwrap_or(self.facing);
        step
    }
}

/// How much of `step` is free of walls, borders and the map's edges: across, and then up or down.
pub(super) fn slide(spawn: &Spawn, area: Rect, step: Point, now: &Now) -> Point {
    let dx = now.land.slide_x(area, within_borders(spawn, area, step.x));
    let area = area.moved(Point::new(dx, Sub::ZERO));
    let dy = match step.y.0 {
        0 => Sub::ZERO,
        ..0 => -now.land.rise(area, (-step.y).min(area.top.max(Sub::ZERO))),
        1.. => {
            let depth = step.y.min((now.land.size().y - area.bottom).max(Sub::ZERO));
            now.land.floor(area, depth, Ground::SOLID).unwrap_or(depth)
        }
    };
    Point::new(dx, dy)
}

pub(super) fn bounce(enemy: &mut Enemy, spawn: &Spawn, area: Rect, now: &Now) -> Point {
    if slide(spawn, area, enemy.course, now) == enemy.course {
        return enemy.fly(enemy.course);
    }
    enemy.course = -enemy.course;
    Point::ZERO
}

pub(super) fn wander(
    enemy: &mut Enemy,
    spawn: &Spawn,
    area: Rect,
    turning: Odds,
    world: &World,
    now: &Now,
) -> Point {
    let dice = Dice { seed: world.seed, id: spawn.id, count: now.tick.0 };
    let ahead = enemy.course;
    let is_open = |course: &Point| slide(spawn, area, *course, now) == *course;
    if !dice.hits(Purpose::Turn, turning) && is_open(&ahead) {
        return enemy.fly(ahead);
    }
    let side = Point::new(-ahead.y, ahead.x) * (dice.roll(Purpose::Side, 2) as i32 * 2 - 1);
    let Some(course) = [side, -side, ahead, -ahead].into_iter().find(is_open) else {
        return Point::ZERO;
    };
    enemy.course = course;
    enemy.fly(course)
}

/// Flies a leg of about one cell, and then looks for the next.
pub(super) fn chase(
    enemy: &mut Enemy,
    spawn: &Spawn,
    area: Rect,
    speed: Sub,
    world: &World,
    now: &Now,
) -> Point {
    let mut remainder = Point::ZERO;
    if now.tick >= enemy.until {
        let (heroes, here) =
            (|| world.living().map(|it| it.body.area(&now.rules.movement)), area.centre());
        let reach = area.grown(Point::new(POUNCE, POUNCE));
        let is_in_reach = |hero: &Rect| {
            reach.overlaps(*hero) && !now.land.blocks(area.union(area.moved(hero.centre() - here)))
        };
        let pounce =
            heroes().filter(is_in_reach).map(Rect::centre).min_by_key(|at| (*at - here).length());
        // With no way found, it still presses on: a gap that is off the grid may let it through.
        let blindly = || {
            heroes()
                .map(|hero| hero.centre() - here)
                .min_by_key(|way| way.length())
                .map(|way| here + way.with_length(way.length().min(POUNCE)))
        };
        match pounce
            .or_else(|| now.level.airways.next_stop(now.land, area, heroes()))
            .or_else(blindly)
        {
            Some(stop) => {
                let way = stop - here;
                enemy.head(way, speed.min(way.length() / LEAST_LEG as i32), now.tick);
                enemy.until = enemy.until.max(now.tick + LEAST_LEG);
                // It must arrive exactly, or a gap of its own size would be shut to it.
                remainder = way - enemy.course * enemy.until.since(now.tick) as i32;
            }
            None => (enemy.course, enemy.until) = (Point::ZERO, now.tick + BAFFLED),
        }
    }
    enemy.facing = Facing::of(enemy.course.x).unwrap_or(enemy.facing);
    slide(spawn, area, enemy.course + remainder, now)
}
