//! What heroes and enemies do to each other by shot and by touch.

use super::{Deed, Enemy, WIND_UP};
use crate::hero::Hero;
use crate::rules::Weapon;
use crate::scene::{ActorId, Happening};
use crate::{Now, Rect, Seat, Sub, World};

/// How far below an enemy's top a hero's feet may have been for a landing to count as a stomp.
const STOMP_DEPTH: Sub = Sub::px(5);

/// Hurts the enemy at `index` with a shot from `seat`.
pub(crate) fn shoot(world: &mut World, now: &Now, index: usize, seat: Seat, weapon: Weapon) {
    let (mut enemy, gun) = (world.enemies[index], &now.rules.gun);
    let mut power = gun.ammo(weapon).power;
    if let Some(boss) = enemy.boss(now.level) {
        if let Some(hero) = world.heroes.iter_mut().find(|hero| hero.seat == seat) {
            if now.tick < hero.spares_boss_until {
                return;
            }
            hero.spares_boss_until = now.tick + boss.safety;
        }
        if boss.weakness == Some(weapon) {
            power = power.saturating_mul(gun.weakness);
            world.tell(
                ActorId::Enemy(enemy.spawn),
                Happening::Weakened,
                enemy.area(now.level, now.tick).centre(),
            );
        }
    }
    enemy.health = enemy.health.saturating_sub(power);
    enemy.hit_at = now.tick;
    if enemy.health <= 0 {
        world.heroes.iter_mut().filter(|hero| hero.seat == seat).for_each(Hero::score);
        enemy.perish(Deed::Exploding, world, now);
    }
    world.enemies[index] = enemy;
}

/// Lets heroes stomp the enemies that they land on, and hurts those who touch one otherwise.
pub(crate) fn touch_heroes(world: &mut World, now: &Now) {
    let movement = &now.rules.movement;
    let bodies = world.living().map(|hero| hero.body.area(movement));
    let Some(team) = bodies.reduce(Rect::union) else { return };
    // Taken before any bounce, so that one landing squashes all that are under it.
    let mut falls = [Sub::ZERO; crate::SEATS];
    world.heroes.iter().for_each(|hero| falls[hero.seat.index()] = hero.body.velocity.y);
    for index in 0..world.enemies.len() {
        let area = world.enemies[index].area(now.level, now.tick);
        if !area.overlaps(team) || !world.enemies[index].is_alive() {
            continue;
        }
        let mut enemy = world.enemies[index];
        let kind = &now.level.spawns.item(enemy.spawn).kind;
        let mut is_stomped = false;
        for hero in world
            .heroes
            .iter_mut()
            .filter(|it| it.body.area(movement).overlaps(area) && it.is_alive())
        {
            let falling = falls[hero.seat.index()];
            if kind.stompable
                && falling > Sub::ZERO
                && hero.body.at.y - falling <= area.top + STOMP_DEPTH
            {
                hero.body.bounce(movement, hero.input.buttons, now.tick);
                hero.score();
                is_stomped = true;
            } else if now.tick.since(enemy.woke) >= WIND_UP && hero.can_be_hit(now.tick) {
                hero.hit(kind.contact, area.centre(), now);
            }
        }
        if is_stomped {
            enemy.perish(Deed::Squashed, world, now);
            world.enemies[index] = enemy;
        }
    }
}

impl Enemy {
    pub(super) fn perish(&mut self, how: Deed, world: &mut World, now: &Now) {
        self.health = 0;
        self.halt(now.tick);
        self.begin(how, now.tick);
        world.defeated.mark(self.spawn.into());
        if let Some(reward) = self.boss(now.level).and_then(|boss| boss.reward) {
            world.win(reward, self.path.at(now.tick));
        }
    }
}
