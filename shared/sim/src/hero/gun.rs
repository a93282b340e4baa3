//! The charge shot, and the weapons that are won.

use super::Hero;
use crate::rules::{Arsenal, Gun, Rules, Weapon};
use crate::{Buttons, Glide, Now, Owner, Point, Shot, ShotId, Sub, Tick};

impl Hero {
    /// Whether its shot is gaining strength.
    pub(crate) fn is_charging(&self) -> bool {
        self.input.buttons.intersects(Buttons::FIRE | Buttons::AUTOCHARGE)
            && !self.weapon.is_special()
    }

    /// The strength that letting go of fire at `tick` would shoot with; 0 is no charge.
    pub fn charge(&self, gun: &Gun, tick: Tick) -> u8 {
        if !self.is_charging() {
            return 0;
        }
        let held = tick.since(self.fire_since);
        gun.charges.iter().rposition(|&after| held >= after).unwrap_or(0) as u8
    }

    /// Where its shots leave.
    pub fn muzzle(&self, rules: &Rules) -> Point {
        let size = self.body.area(&rules.movement).size();
        let height = size.y / 2 + if self.body.low { Sub::ZERO } else { Sub::px(1) };
        self.body.at + Point::new(size.x * self.body.facing.sign(), -height)
    }
}

/// Changes to the team's next weapon, or the one before. Returns whether that is another.
pub(super) fn cycle(hero: &mut Hero, arsenal: Arsenal, pressed: Buttons, tick: Tick) -> bool {
    let (way, before) = (pressed.axis(Buttons::PREV, Buttons::NEXT), hero.weapon);
    if way != 0 {
        hero.weapon = arsenal.beside(before, way);
    }
    if hero.weapon != before {
        hero.fire_since = tick;
    }
    hero.weapon != before
}

/// Shoots on a press of fire, and on a release that has charged.
pub(super) fn trigger(hero: &mut Hero, shots: &mut Vec<Shot>, now: &Now, held: Buttons) {
    let gun = &now.rules.gun;
    let owner = Owner::Hero(hero.seat);
    let charged = || Some(hero.charge(gun, now.tick)).filter(|&charge| charge > 0).map(Weapon);
    let weapon = match (hero.input.buttons.contains(Buttons::FIRE), held.contains(Buttons::FIRE)) {
        (false, true) => {
            let flying = shots.iter().filter(|shot| shot.is_flying() && shot.id.owner() == owner);
            let weapon = charged()
                .or((flying.count() < gun.ammo(hero.weapon).at_once).then_some(hero.weapon));
            hero.fire_since = now.tick;
            weapon
        }
        (true, false) => charged(),
        _ => None,
    };
    let Some(weapon) = weapon else { return };
    let launch = gun.ammo(weapon).launch;
    hero.shots_fired = hero.shots_fired.wrapping_add(1);
    hero.fired_at = now.tick;
    if held.contains(Buttons::AUTOCHARGE) {
        hero.fire_since = now.tick;
    }
    let muzzle = hero.muzzle(now.rules);
    // A muzzle that pokes through a thin wall must not shoot from its far side.
    let chest = crate::Rect::dot(Point::new(hero.body.at.x, muzzle.y));
    let reach = now.land.slide_x(chest, muzzle.x - chest.left);
    let path = Glide {
        from: Point::new(chest.left + reach, muzzle.y),
        velocity: Point::new(launch.x * hero.body.facing.sign(), launch.y),
        since: now.tick,
    };
    shots.push(Shot::new(ShotId::new(owner, hero.shots_fired), path, weapon));
}
