//! Bosses, which follow a looping timetable whether or not they see anyone.

use super::{Deed, Enemy, WIND_UP};
use crate::rules::{Attack, Boss};
use crate::{Facing, Now, World};

/// How long a boss shows an attack before it winds up for the next.
const RECOIL: u32 = 10;

/// Keeps to the timetable, and returns the attack that is due.
pub(super) fn think(enemy: &mut Enemy, boss: &Boss, world: &World, now: &Now) -> Option<Attack> {
    fit_to_team(enemy, boss, world, now);
    let clock = now.tick.since(enemy.woke);
    let at = enemy.path.at(now.tick);
    let nearest = || world.living().min_by_key(|hero| (hero.body.at - at).length());
    if clock > 0 && clock.is_multiple_of(boss.length()) {
        let towards = nearest().and_then(|hero| Facing::of(hero.body.at.x - at.x));
        enemy.facing = towards.unwrap_or(enemy.facing);
    }
    let due = boss.attack_at(clock);
    let recoiling = enemy.deed == Deed::Reloading && now.tick.since(enemy.since) < RECOIL;
    if due.is_none() && enemy.deed != Deed::WindingUp && !recoiling && boss.warns_at(clock) {
        enemy.aim = nearest().map_or(at, |hero| hero.body.area(&now.rules.movement).centre());
        enemy.begin(Deed::WindingUp, now.tick);
    }
    due
}

/// Keeps the same share of its health as heroes come and go.
fn fit_to_team(enemy: &mut Enemy, boss: &Boss, world: &World, now: &Now) {
    let others = world.heroes.iter().filter(|hero| !hero.away).count().saturating_sub(1) as i64;
    let alone = i64::from(now.level.spawns.item(enemy.spawn).kind.health);
    let full = alone * (100 + i64::from(boss.health_per_hero) * others) / 100;
    let health = i64::from(enemy.health) * full / i64::from(enemy.max_health).max(1);
    (enemy.health, enemy.max_health) = (health.max(1) as i32, full as i32);
}

impl Boss {
    fn length(&self) -> u32 {
        self.spells.last().map_or(1, |spell| spell.until)
    }

    /// What it fires `clock` ticks after waking. Like any enemy, it is harmless at first.
    fn attack_at(&self, clock: u32) -> Option<Attack> {
        let time = clock % self.length();
        let index = self.spells.partition_point(|spell| spell.until <= time);
        let began = index.checked_sub(1).map_or(0, |before| self.spells[before].until);
        let attack = self.spells[index].attack;
        (clock >= WIND_UP && attack != Attack::None && (time - began).is_multiple_of(self.beat))
            .then_some(attack)
    }

    fn warns_at(&self, clock: u32) -> bool {
        (1..=WIND_UP).any(|ahead| self.attack_at(clock.saturating_add(ahead)).is_some())
    }
}
