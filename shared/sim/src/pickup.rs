//! Pickups, each of which waits for every hero, and what they give.

use crate::level::Prize;
use crate::rules::{MOST_HEALTH, Weapon};
use crate::scene::{ActorId, Happening};
use crate::{Now, Point, Seat, World};

pub(crate) fn collect(world: &mut World, now: &Now) {
    for index in 0..world.heroes.len() {
        let hero = &world.heroes[index];
        if !hero.is_alive() {
            continue;
        }
        let seat = hero.seat;
        for (number, pickup) in now.level.pickups.within(hero.body.area(&now.rules.movement)) {
            if world.has_collected(seat, number, pickup.prize) {
                continue;
            }
            let key = world.pickup_key(number);
            let marks =
                if pickup.prize.is_for_good() { &mut world.kept } else { &mut world.collected };
            marks.mark_for(seat, key);
            award(world, index, pickup.prize, pickup.area.centre(), now);
        }
    }
}

/// Gives a prize that was found `at` to the hero at `index`.
pub(crate) fn award(world: &mut World, index: usize, prize: Prize, at: Point, now: &Now) {
    let (hero, life) = (&mut world.heroes[index], &now.rules.life);
    let (who, mut told) = (ActorId::Hero(hero.seat), prize);
    match prize {
        Prize::Coin if hero.coins.saturating_add(1) < life.coins_per_life => hero.coins += 1,
        Prize::Coin => {
            (hero.coins, hero.lives, told) = (0, hero.lives.saturating_add(1), Prize::Life)
        }
        Prize::Life => hero.lives = hero.lives.saturating_add(1),
        Prize::Heart => hero.health = hero.health.saturating_add(life.heart).min(hero.max_health),
        Prize::Tank => {
            hero.max_health = hero.max_health.saturating_add(life.tank).min(MOST_HEALTH);
            hero.health = hero.max_health;
        }
        Prize::Mushroom => hero.body.grow(&now.rules.movement, now.place),
        Prize::Boots => hero.body.kit.air_jumps = hero.body.kit.air_jumps.saturating_add(1),
        Prize::Weapon(weapon) => return world.win(weapon, at),
    }
    world.tell(who, Happening::Collected(told), at);
}

impl World {
    /// Whether the level's pickup of this index and prize is gone for the hero in `seat`.
    pub fn has_collected(&self, seat: Seat, pickup: u16, prize: Prize) -> bool {
        match prize {
            Prize::Weapon(weapon) => self.arsenal.has(weapon),
            _ if prize.is_for_good() => self.kept.has_for(seat, self.pickup_key(pickup)),
            _ => self.collected.has_for(seat, self.pickup_key(pickup)),
        }
    }

    /// A pack has at most 4,096 levels, so this fits beside a seat.
    fn pickup_key(&self, pickup: u16) -> u32 {
        u32::from(self.level.0) << 16 | u32::from(pickup)
    }

    /// Gives the team a weapon.
    pub(crate) fn win(&mut self, weapon: Weapon, at: Point) {
        if !self.arsenal.has(weapon) {
            self.arsenal.add(weapon);
            self.tell(ActorId::Team, Happening::Collected(Prize::Weapon(weapon)), at);
        }
    }
}
