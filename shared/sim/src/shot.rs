//! Shots: each one's place is a function of its age, until it meets a wall or a target.

use serde::{Deserialize, Serialize};

use crate::boxes::Boxes;
use crate::level::{Ground, Level};
use crate::rules::{Rules, Weapon};
use crate::{Glide, Now, Point, Rect, SEATS, Seat, Sub, Tick, World, block, enemy, gate};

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

    /// All of it as one number.
    pub fn bits(self) -> u32 {
        self.0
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
    /// The path of its centre, before its weapon bends that.
    pub path: Glide,
    /// What it was fired from; an enemy's is plain.
    pub weapon: Weapon,
    /// What has become of it.
    pub fate: ShotFate,
}

impl Shot {
    pub(crate) fn new(id: ShotId, path: Glide, weapon: Weapon) -> Shot {
        Shot { id, path, weapon, fate: ShotFate::Flying }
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
            Owner::Hero(_) => rules.gun.ammo(self.weapon).power,
            Owner::Enemy(spawn) => level.spawns.item(spawn).kind.power,
        }
    }

    /// Its centre at `tick`.
    #[inline]
    pub fn at(&self, rules: &Rules, tick: Tick) -> Point {
        let straight = self.path.at(tick);
        if !self.weapon.is_special() {
            return straight;
        }
        let ammo = rules.gun.ammo(self.weapon);
        let age = tick.since(self.path.since).min(ammo.life + 1) as i32;
        let pulled = ammo.pull * (age * (age - 1) / 2);
        let swing = Point::new(ammo.sway, Sub::ZERO).rotated(age * 360 / ammo.sway_ticks as i32).y;
        straight + Point::new(pulled.x * self.path.velocity.x.0.signum(), pulled.y - swing)
    }

    /// Its hit box at `tick`.
    pub fn area(&self, rules: &Rules, tick: Tick) -> Rect {
        let radius = match self.id.owner() {
            Owner::Hero(_) => rules.gun.ammo(self.weapon).radius,
            Owner::Enemy(_) => ENEMY_RADIUS,
        };
        Rect::around(self.at(rules, tick), Point::new(radius, radius))
    }
}

/// Lets each shot hit what is in its way, and drops those that are over.
pub(crate) fn fly(world: &mut World, now: &Now) {
    let arena = enemy::near_team(world).reduce(Rect::union).unwrap_or_default();
    let bodies = Boxes::of(world.heroes.iter().map(|hero| hero.body.area(&now.rules.movement)));
    let targets = Boxes::of(world.enemies.iter().map(|it| it.area(now.level, now.tick)));
    let mut shots = std::mem::take(&mut world.shots);
    shots.retain_mut(|shot| match (shot.ended(), shot.id.owner()) {
        (Some(ended), _) => now.tick.since(ended) < AFTERGLOW,
        (None, Owner::Hero(seat)) => fly_for_hero(shot, seat, &targets, world, now),
        (None, Owner::Enemy(_)) => fly_for_enemy(shot, (arena, &bodies), world, now),
    });
    world.shots = shots;
}

/// Returns whether the shot stays in the world.
fn fly_for_hero(
    shot: &mut Shot,
    seat: Seat,
    targets: &Boxes,
    world: &mut World,
    now: &Now,
) -> bool {
    let (ammo, age) = (now.rules.gun.ammo(shot.weapon), now.tick.since(shot.path.since));
    if age > ammo.life {
        return false;
    }
    let at = shot.at(now.rules, now.tick);
    let from = if age == 0 { at } else { shot.at(now.rules, Tick(now.tick.0 - 1)) };
    // The whole of this tick's flight is checked, so nothing is too thin to be hit.
    let line = Rect::dot(at).union(Rect::dot(from));
    let swept = line.grown(Point::new(ammo.radius, ammo.radius));
    // A new shot also covers the gap between the hero and its muzzle.
    let reach = if age == 0 { swept.union(swept.moved(-shot.path.velocity)) } else { swept };
    let walled = !ammo.passes_walls && now.land.has(line, Ground::SOLID);

    // A large shot reaches past a thin wall, but must not hit what is there.
    let is_open_to = |target: Rect| {
        let nearest = Point::new(from.x.clamp(target.left, target.right - Sub::HAIR), from.y);
        ammo.passes_walls || now.land.is_clear(from, nearest)
    };
    if gate::shoot(world, swept, shot.weapon, is_open_to, now) {
        shot.fate = ShotFate::Target(age);
    } else if let Some(index) = targets.find(reach, |it| {
        world.enemies[it].is_alive() && is_open_to(world.enemies[it].area(now.level, now.tick))
    }) {
        enemy::shoot(world, now, index, seat, shot.weapon);
        shot.fate = ShotFate::Target(age);
    } else if walled {
        shot.fate = ShotFate::Wall(age);
        if ammo.breaks_bricks {
            block::smash(world, Rect { left: line.left, right: line.right, ..swept }, now);
        }
    }
    true
}

fn fly_for_enemy(
    shot: &mut Shot,
    (arena, bodies): (Rect, &Boxes),
    world: &mut World,
    now: &Now,
) -> bool {
    let (at, age) = (shot.path.at(now.tick), now.tick.since(shot.path.since));
    let line = Rect::dot(at).union(Rect::dot(if age == 0 { at } else { at - shot.path.velocity }));
    let area = Rect::around(at, Point::new(ENEMY_RADIUS, ENEMY_RADIUS));
    if now.land.has(line, Ground::SOLID) {
        shot.fate = ShotFate::Wall(age);
    } else if let Some(index) = bodies.find(area, |it| world.heroes[it].can_be_hit(now.tick)) {
        let hero = &mut world.heroes[index];
        hero.hit(shot.power(now.rules, now.level), hero.body.at - shot.path.velocity, now);
        shot.fate = ShotFate::Target(age);
    }
    arena.overlaps(Rect::dot(at))
}
