//! Coins, hearts and lives, each of which waits for every hero.

use crate::level::Prize;
use crate::{Now, Seat, World};

pub(crate) fn collect(world: &mut World, now: &Now) {
    let life = &now.rules.life;
    for hero in world.heroes.iter_mut().filter(|hero| hero.is_alive()) {
        for (index, pickup) in now.level.pickups.within(hero.body.area(&now.rules.movement)) {
            if world.collected.has(key(hero.seat, index)) {
                continue;
            }
            world.collected.mark(key(hero.seat, index));
            hero.last_pickup = Some((index, now.tick));
            match pickup.prize {
                Prize::Heart => {
                    hero.health = hero.health.saturating_add(life.heart).min(life.health)
                }
                Prize::Coin => hero.coins = hero.coins.saturating_add(1),
                Prize::Life => hero.lives = hero.lives.saturating_add(1),
            }
            if hero.coins >= life.coins_per_life {
                hero.coins = 0;
                hero.lives = hero.lives.saturating_add(1);
            }
        }
    }
}

fn key(seat: Seat, pickup: u16) -> u32 {
    u32::from(seat.0) << 16 | u32::from(pickup)
}

impl World {
    /// Whether the hero in `seat` has collected the level's pickup of this index.
    pub fn has_collected(&self, seat: Seat, pickup: u16) -> bool {
        self.collected.has(key(seat, pickup))
    }
}
