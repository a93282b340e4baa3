//! Bosses, which follow a looping timetable whether or not they see anyone.
//!
//! A boss picks its target a wind-up before each spell begins, and keeps it through the spell.

use super::attack::Volley;
use super::{Deed, Enemy, WIND_UP, gait};
use crate::level::Spawn;
use crate::rules::{Attack, Boss, Gait, Spell};
use crate::scene::{ActorId, Happening};
use crate::{Facing, Now, Sub, World};

/// How long a boss shows an attack before it winds up for the next.
const RECOIL: u32 = 10;
/// A landing from a fall this fast shakes the room.
const HEAVY_FALL: Sub = Sub::px(3);

/// A timetable, read by the ticks since the boss took it up. Like any enemy, a boss is harmless
/// for a wind-up at first.
#[derive(Clone, Copy)]
struct Timetable<'a>(&'a [Spell]);

impl<'a> Timetable<'a> {
    /// The spell at `clock`, and how far into it that is.
    fn at(self, clock: u32) -> (&'a Spell, u32) {
        let time = clock % self.0[self.0.len() - 1].until;
        let index = self.0.partition_point(|spell| spell.until <= time);
        (&self.0[index], time - index.checked_sub(1).map_or(0, |before| self.0[before].until))
    }

    /// The spell that the boss sets about at `clock`, if there is one.
    fn begun_at(self, clock: u32) -> Option<&'a Spell> {
        let (spell, into) = self.at(clock);
        (clock == WIND_UP || clock > WIND_UP && into == 0).then_some(spell)
    }

    fn attack_at(self, clock: u32) -> Option<Volley> {
        let (spell, into) = self.at(clock);
        let is_due =
            clock >= WIND_UP && spell.attack != Attack::None && into.is_multiple_of(spell.beat);
        is_due.then_some(Volley {
            attack: spell.attack,
            angle: spell.angle,
            speed: spell.shot_speed,
        })
    }

    /// Whether a shot or a pounce comes within a wind-up of `clock`.
    fn warns_at(self, clock: u32) -> bool {
        (1..=WIND_UP).map(|ahead| clock.saturating_add(ahead)).any(|then| {
            let pounces = |spell: &Spell| matches!(spell.gait, Gait::Rush | Gait::Leap { .. });
            self.attack_at(then).is_some() || self.begun_at(then).is_some_and(pounces)
        })
    }
}

/// Keeps to the timetable, and returns the attack that is due.
pub(super) fn act(
    enemy: &mut Enemy,
    spawn: &Spawn,
    boss: &Boss,
    world: &mut World,
    now: &Now,
) -> Option<Volley> {
    fit_to_team(enemy, spawn, boss, world, now);
    let (who, middle) = (ActorId::Enemy(enemy.spawn), enemy.area(now.level, now.tick).centre());
    if enemy.enraged.is_none() && !boss.rage.is_empty() && enemy.health <= enemy.max_health / 2 {
        enemy.enraged = Some(now.tick);
        world.tell(who, Happening::BossRaged, middle);
    }
    let is_enraged = enemy.enraged.is_some() && !boss.rage.is_empty();
    let timetable = Timetable(if is_enraged { &boss.rage } else { &boss.spells });
    let clock = now.tick.since(enemy.enraged.unwrap_or(enemy.woke));

    if let Some(spell) = timetable.begun_at(clock) {
        enemy.aim = enemy.next_aim;
        // It turns when it rests or moves off, and never in the middle of a barrage.
        if spell.gait != Gait::Still || spell.attack == Attack::None && clock > WIND_UP {
            enemy.facing = Facing::of(enemy.aim.x - middle.x).unwrap_or(enemy.facing);
        }
        gait::set_out(enemy, spawn, (spell.gait, spell.speed), now);
        enemy.begin(Deed::Roaming, now.tick);
    }
    if timetable.begun_at(clock.saturating_add(WIND_UP)).is_some() {
        let heroes = world.living().map(|hero| hero.body.area(&now.rules.movement).centre());
        enemy.next_aim = heroes.min_by_key(|&at| (at - middle).length()).unwrap_or(middle);
    }

    let (spell, falling) = (timetable.at(clock).0, enemy.path.velocity.y);
    let gait = if clock < WIND_UP { Gait::Still } else { spell.gait };
    gait::advance(enemy, spawn, (gait, spell.speed), world, now);
    if falling >= HEAVY_FALL && enemy.path.velocity.y < falling / 2 && !spawn.kind.flies {
        world.tell(who, Happening::BossLanded, enemy.path.at(now.tick));
    }

    let due = timetable.attack_at(clock);
    let recoiling = enemy.deed == Deed::Reloading && now.tick.since(enemy.since) < RECOIL;
    if due.is_none() && enemy.deed != Deed::WindingUp && !recoiling && timetable.warns_at(clock) {
        enemy.begin(Deed::WindingUp, now.tick);
    }
    due
}

/// Keeps the same share of its health as heroes come and go.
fn fit_to_team(enemy: &mut Enemy, spawn: &Spawn, boss: &Boss, world: &World, now: &Now) {
    let full = world.scaled_to_team(spawn.kind.health, boss.health_per_hero, now.handicap);
    enemy.health = crate::team::share(enemy.health, enemy.max_health, full);
    enemy.max_health = full;
}
