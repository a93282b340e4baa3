//! Shots: straight lines that end at a wall, a target or their range.

use serde::{Deserialize, Serialize};

use crate::level::{Ground, Level};
use crate::rules::Rules;
use crate::{Glide, Now, Point, Rect, SEATS, Seat, Sub, Tick, World, enemy};

/// How long a shot stays in the world after it ends, so that every client sees how it did.
const AFTERGLOW: u32 = 8;
const ENEMY_RADIUS: Sub = Sub::px(3);

/// Who fired a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// The hero in this seat.
    Hero(Seat),
    /// The enemy from this spawn.
    Enemy(u16),
}

/// A shot's owner and its number among the owner's shots, which a rollback does not reshuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShotId(u32);

impl ShotId {
    pub(crate) fn new(owner: Owner, sequence: u16) -> ShotId {
        let owner = match owner {
            Owner::Hero(seat) => u32::from(seat.0),
            Owner::Enemy(spawn) => u32::from(spawn) + SEATS as u32,
        };
        ShotId(owner << 16 | u32::from(sequence))
    }

    /// Who fired it.
    pub fn owner(self) -> Owner {
        self.spawn().map_or(Owner::Hero(Seat((self.0 >> 16) as u8)), Owner::Enemy)
    }

    /// Its number among its owner's shots.
    pub fn sequence(self) -> u16 {
        self.0 as u16
    }

    pub(crate) fn spawn(self) -> Option<u16> {
        ((self.0 >> 16) as u16).checked_sub(SEATS as u16)
    }
}

/// What has become of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShotFate {
    /// Nothing yet.
    Flying,
    /// It met a wall at this age.
    Wall(u32),
    /// It met a target at this age.
    Target(u32),
}

/// A hero's or an enemy's shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// Whose it is.
    pub id: ShotId,
    /// The path of its centre.
    pub path: Glide,
    /// Which of the gun's charges it is; 0 for an enemy's.
    pub charge: u8,
    /// What has become of it.
    pub fate: ShotFate,
}

impl Shot {
    pub(crate) fn new(id: ShotId, path: Glide, charge: u8) -> Shot {
        Shot { id, path, charge, fate: ShotFate::Flying }
    }

    /// Whether it can still hit.
    pub fn is_flying(&self) -> bool {
        self.fate == ShotFate::Flying
    }

    /// When it ended, if it has.
    pub fn ended(&self) -> Option<Tick> {
        match self.fate {
            ShotFate::Flying => None,
            ShotFate::Wall(age) | ShotFate::Target(age) => {
                Some(self.path.since + age.min(u16::MAX.into()))
            }
        }
    }

    /// The health that it takes.
    pub fn power(&self, rules: &Rules, level: &Level) -> i32 {
        match self.id.owner() {
            Owner::Hero(_) => rules.gun.charges[usize::from(self.charge)].power,
            Owner::Enemy(spawn) => level.spawns.item(spawn).kind.power,
        }
    }

    /// Its hit box at `tick`.
    pub fn area(&self, rules: &Rules, tick: Tick) -> Rect {
        let radius = match self.id.owner() {
            Owner::Hero(_) => rules.gun.charges[usize::from(self.charge)].radius,
            Owner::Enemy(_) => ENEMY_RADIUS,
        };
        Rect::around(self.path.at(tick), Point::new(radius, radius))
    }
}

/// Lets each shot hit what is in its way, and drops those that are over.
pub(crate) fn fly(world: &mut World, now: &Now) {
    let arena = enemy::near_team(world).reduce(Rect::union).unwrap_or_default();
    let mut shots = std::mem::take(&mut world.shots);
    shots.retain_mut(|shot| {
        if let Some(ended) = shot.ended() {
            return now.tick.since(ended) < AFTERGLOW;
        }
        let age = now.tick.since(shot.path.since);
        let at = shot.path.at(now.tick);
        let in_range = match shot.id.owner() {
            Owner::Hero(_) => (at - shot.path.from).x.abs() <= now.rules.gun.range,
            Owner::Enemy(_) => arena.overlaps(Rect::dot(at)),
        };
        // The whole of this tick's flight is checked, so no wall is too thin.
        let swept = Rect::dot(at).union(Rect::dot(at - shot.path.velocity * i32::from(age > 0)));
        if now.level.terrain.find(swept, Ground::SOLID).is_some() {
            shot.fate = ShotFate::Wall(age);
        } else if in_range && strike(shot, world, now) {
            shot.fate = ShotFate::Target(age);
        }
        in_range
    });
    world.shots = shots;
}

/// Hurts the first target that `shot` touches, if there is one.
fn strike(shot: &Shot, world: &mut World, now: &Now) -> bool {
    let area = shot.area(now.rules, now.tick);
    let power = || shot.power(now.rules, now.level);
    if let Owner::Hero(seat) = shot.id.owner() {
        // A new shot also covers the gap between the hero and its muzzle.
        let area = area.union(area.moved(-shot.path.velocity));
        return enemy::shoot(world, now, area, seat, power());
    }
    let target = world.heroes.iter_mut().find(|hero| {
        hero.body.area(&now.rules.movement).overlaps(area) && hero.can_be_hit(now.tick)
    });
    target.map(|hero| hero.hit(power(), hero.body.at - shot.path.velocity, now)).is_some()
}
