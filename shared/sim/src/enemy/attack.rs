//! The patterns in which enemies shoot.

use super::{CROWD_LIMIT, Deed, Enemy, crowd};
use crate::rules::Attack;
use crate::{Facing, Glide, Now, Owner, Point, Shot, ShotId, Sub, World};

pub(super) fn fire(enemy: &mut Enemy, attack: Attack, world: &mut World, now: &Now) {
    let kind = &now.level.spawns.item(enemy.spawn).kind;
    let (count, first, gap) = match attack {
        Attack::None => return,
        Attack::Single | Attack::Aimed => (1, 0, 0),
        Attack::ThreeWay { spread } => (3, -spread, spread * 3),
        Attack::Ring { count } => (count, 0, 360),
    };
    if crowd(world) + count as usize > CROWD_LIMIT {
        return;
    }
    let from = enemy.path.at(now.tick) - Point::new(Sub::ZERO, kind.muzzle);
    let ahead = if enemy.facing == Facing::Left { 180 } else { 0 };
    let level = Point::new(kind.shot_speed, Sub::ZERO);
    for shot in 0..count {
        let velocity = match attack {
            Attack::Aimed if enemy.aim != from => (enemy.aim - from).with_length(kind.shot_speed),
            _ => level.rotated(kind.angle.unwrap_or(ahead) + first + gap * shot / count),
        };
        enemy.shots_fired = enemy.shots_fired.wrapping_add(1);
        let id = ShotId::new(Owner::Enemy(enemy.spawn), enemy.shots_fired);
        world.shots.push(Shot::new(id, Glide { from, velocity, since: now.tick }, 0));
    }
    enemy.begin(Deed::Reloading, now.tick);
}
