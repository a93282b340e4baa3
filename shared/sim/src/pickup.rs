//! Pickups, each of which waits for every hero, and what they give.

use crate::hero::Hero;
use crate::level::{Pickup, Prize};
use crate::rules::{Life, MOST_HEALTH, Weapon};
use crate::scene::{ActorId, Happening};
use crate::{Campaign, LevelId, Now, Point, Seat, World};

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
            let key = key(world.level, number);
            if pickup.prize.is_saved() {
                world.found.mark(key);
            }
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
    if prize == Prize::Coin {
        hero.tally.coins = hero.tally.coins.saturating_add(1);
    }
    let (who, mut told) = (ActorId::Hero(hero.seat), prize);
    match prize {
        Prize::Coin if hero.coins.saturating_add(1) < life.coins_per_life => hero.coins += 1,
        Prize::Coin => {
            (hero.coins, hero.lives, told) = (0, hero.lives.saturating_add(1), Prize::Life)
        }
        Prize::Life => hero.lives = hero.lives.saturating_add(1),
        Prize::Heart => hero.health = hero.health.saturating_add(life.heart).min(hero.max_health),
        Prize::Tank | Prize::Boots | Prize::Secret => upgrade(hero, prize, life),
        Prize::Mushroom => hero.body.grow(&now.rules.movement, now.place),
        Prize::Weapon(weapon) => return world.win(weapon, at),
    }
    world.tell(who, Happening::Collected(told), at);
}

fn upgrade(hero: &mut Hero, prize: Prize, life: &Life) {
    match prize {
        Prize::Tank => {
            hero.max_health = hero.max_health.saturating_add(life.tank).min(MOST_HEALTH);
            hero.health = hero.max_health;
        }
        Prize::Boots => hero.body.kit.air_jumps = hero.body.kit.air_jumps.saturating_add(1),
        _ => {}
    }
}

/// Gives a newcomer the upgrades that the team has found, so that nobody starts behind.
pub(crate) fn hand_down(hero: &mut Hero, world: &mut World, now: &Now) {
    for key in world.found.iter() {
        let Some((_, pickup)) = find(now.campaign, key) else { continue };
        world.kept.mark_for(hero.seat, key);
        upgrade(hero, pickup.prize, &now.rules.life);
    }
}

/// What the world calls a pickup. A pack has at most 4,096 levels, so this fits beside a seat.
pub(crate) fn key(level: LevelId, pickup: u16) -> u32 {
    u32::from(level.0) << 16 | u32::from(pickup)
}

/// The pickup that has this [`key`].
pub(crate) fn find(campaign: &Campaign, key: u32) -> Option<(LevelId, &Pickup)> {
    let pickup = campaign.levels.get((key >> 16) as usize)?.pickups.get(usize::from(key as u16))?;
    Some((LevelId((key >> 16) as u16), pickup))
}

impl Campaign {
    /// The keys in [`World::found`] of a level's secrets.
    pub fn secrets(&self, level: LevelId) -> impl Iterator<Item = u32> + Clone {
        let pickups = (0..).zip(self.level(level).pickups.iter());
        pickups.filter(|(_, it)| it.prize == Prize::Secret).map(move |(index, _)| key(level, index))
    }
}

impl World {
    /// Whether the level's pickup of this index and prize is gone for the hero in `seat`.
    pub fn has_collected(&self, seat: Seat, pickup: u16, prize: Prize) -> bool {
        match prize {
            Prize::Weapon(weapon) => self.arsenal.has(weapon),
            _ if prize.is_for_good() => self.kept.has_for(seat, key(self.level, pickup)),
            _ => self.collected.has_for(seat, key(self.level, pickup)),
        }
    }

    /// Gives the team a weapon.
    pub(crate) fn win(&mut self, weapon: Weapon, at: Point) {
        if !self.arsenal.has(weapon) {
            self.arsenal.add(weapon);
            self.tell(ActorId::Team, Happening::Collected(Prize::Weapon(weapon)), at);
        }
    }
}
