//! What heroes and enemies do to each other by shot and by touch.

use super::{Deed, Enemy, WIND_UP};
use crate::{Marks, Now, Point, Rect, Seat, Sub, Tick, World};

/// How far below an enemy's top a hero's feet may have been for a landing to count as a stomp.
const STOMP_DEPTH: Sub = Sub::px(5);

/// Hurts the first enemy in `area` with a shot from `seat`. Returns whether there was one.
pub(crate) fn shoot(world: &mut World, now: &Now, area: Rect, seat: Seat, power: i32) -> bool {
    let in_the_way = |it: &&mut Enemy| it.is_alive() && it.area(now.level, now.tick).overlaps(area);
    let Some(enemy) = world.enemies.iter_mut().find(in_the_way) else { return false };
    if let Some(boss) = enemy.boss(now.level)
        && let Some(hero) = world.heroes.iter_mut().find(|hero| hero.seat == seat)
    {
        if now.tick < hero.spares_boss_until {
            return true;
        }
        hero.spares_boss_until = now.tick + boss.safety;
    }
    enemy.health = enemy.health.saturating_sub(power);
    enemy.hit_at = now.tick;
    if enemy.health <= 0 {
        enemy.perish(Deed::Exploding, &mut world.defeated, now.tick);
    }
    true
}

/// Lets heroes stomp the enemies that they land on, and hurts those who touch one otherwise.
pub(crate) fn touch_heroes(world: &mut World, now: &Now) {
    let movement = &now.rules.movement;
    for enemy in world.enemies.iter_mut().filter(|enemy| enemy.is_alive()) {
        let area = enemy.area(now.level, now.tick);
        let kind = &now.level.spawns.item(enemy.spawn).kind;
        for hero in &mut world.heroes {
            if !hero.body.area(movement).overlaps(area) || !hero.is_alive() {
                continue;
            }
            let falling = hero.body.velocity.y;
            if kind.stompable
                && falling > Sub::ZERO
                && hero.body.at.y - falling <= area.top + STOMP_DEPTH
            {
                hero.body.bounce(movement, hero.input.buttons, now.tick);
                enemy.perish(Deed::Squashed, &mut world.defeated, now.tick);
            } else if kind.contact > 0
                && enemy.is_alive()
                && now.tick.since(enemy.woke) >= WIND_UP
                && hero.can_be_hit(now.tick)
            {
                hero.hit(kind.contact, area.centre(), now);
            }
        }
    }
}

impl Enemy {
    pub(super) fn perish(&mut self, how: Deed, defeated: &mut Marks, tick: Tick) {
        self.health = 0;
        self.path.steer(tick, self.path.at(tick), Point::ZERO);
        self.begin(how, tick);
        defeated.mark(self.spawn.into());
    }
}
