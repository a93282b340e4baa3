//! The patterns in which enemies shoot.

use super::{Deed, Enemy};
use crate::rules::{Attack, Weapon};
use crate::{Facing, Glide, Now, Owner, Point, Shot, ShotId, Sub};

/// One attack, as it is fired.
#[derive(Clone, Copy)]
pub(super) struct Volley {
    pub attack: Attack,
    pub angle: Option<i32>,
    pub speed: Sub,
}

/// Fires, unless the world has no `room` for the whole pattern.
pub(super) fn fire(
    enemy: &mut Enemy,
    Volley { attack, angle, speed }: Volley,
    room: usize,
    shots: &mut Vec<Shot>,
    now: &Now,
) {
    let kind = &now.level.spawns.item(enemy.spawn).kind;
    let (count, first, gap) = match attack {
        Attack::None => return,
        Attack::Single | Attack::Aimed => (1, 0, 0),
        Attack::ThreeWay { spread } => (3, -spread, spread * 3),
        Attack::Ring { count } => (count, 0, 360),
    };
    if count as usize > room {
        return;
    }
    let from = enemy.path.at(now.tick) - Point::new(Sub::ZERO, kind.muzzle);
    let ahead = if enemy.facing == Facing::Left { 180 } else { 0 };
    let level = Point::new(speed, Sub::ZERO);
    for shot in 0..count {
        let velocity = match attack {
            Attack::Aimed if enemy.aim != from => (enemy.aim - from).with_length(speed),
            _ => level.rotated(angle.unwrap_or(ahead) + first + gap * shot / count),
        };
        enemy.shots_fired = enemy.shots_fired.wrapping_add(1);
        let id = ShotId::new(Owner::Enemy(enemy.spawn), enemy.shots_fired);
        shots.push(Shot::new(id, Glide { from, velocity, since: now.tick }, Weapon::PLAIN));
    }
    enemy.begin(Deed::Reloading, now.tick);
}
