//! The charge shot.

use super::Hero;
use crate::rules::{Gun, Rules};
use crate::{Buttons, Glide, Now, Owner, Point, Shot, ShotId, Sub, Tick};

impl Hero {
    /// The strength that letting go of fire at `tick` would shoot with; 0 is no charge.
    pub fn charge(&self, gun: &Gun, tick: Tick) -> u8 {
        if !self.input.buttons.contains(Buttons::FIRE) {
            return 0;
        }
        let held = tick.since(self.fire_since);
        gun.charges.iter().rposition(|charge| held >= charge.after).unwrap_or(0) as u8
    }

    /// Where its shots leave.
    pub fn muzzle(&self, rules: &Rules) -> Point {
        let size = self.body.area(&rules.movement).size();
        let height = size.y / 2 + if self.body.low { Sub::ZERO } else { Sub::px(1) };
        self.body.at + Point::new(size.x * self.body.facing.sign(), -height)
    }
}

/// Shoots on a press of fire, and on a release that has charged.
pub(super) fn trigger(hero: &mut Hero, shots: &mut Vec<Shot>, now: &Now, held: Buttons) {
    let gun = &now.rules.gun;
    let owner = Owner::Hero(hero.seat);
    let charge = match (hero.input.buttons.contains(Buttons::FIRE), held.contains(Buttons::FIRE)) {
        (false, true) => {
            hero.fire_since = now.tick;
            let flying = shots.iter().filter(|shot| shot.is_flying() && shot.id.owner() == owner);
            (flying.count() < gun.at_once).then_some(0)
        }
        (true, false) => Some(hero.charge(gun, now.tick)).filter(|&charge| charge > 0),
        _ => None,
    };
    let Some(charge) = charge else { return };
    hero.shots_fired = hero.shots_fired.wrapping_add(1);
    hero.fired_at = now.tick;
    let muzzle = hero.muzzle(now.rules);
    // A muzzle that pokes through a thin wall must not shoot from its far side.
    let chest = crate::Rect::dot(Point::new(hero.body.at.x, muzzle.y));
    let reach = now.level.terrain.slide_x(chest, muzzle.x - chest.left);
    let path = Glide {
        from: Point::new(chest.left + reach, muzzle.y),
        velocity: Point::new(gun.speed * hero.body.facing.sign(), Sub::ZERO),
        since: now.tick,
    };
    shots.push(Shot::new(ShotId::new(owner, hero.shots_fired), path, charge));
}
