//! When a bot shoots: fast at what is in front of it, and now and then at nothing, as people do.
//! It changes to the weapon that a barrier ahead needs.

use rivetrun_sim::hero::Hero;
use rivetrun_sim::rules::Weapon;
use rivetrun_sim::{Buttons, Campaign, Point, Rect, Sub, World};

/// How far ahead an enemy is worth shooting at.
const SIGHT: Sub = Sub::px(280);

#[derive(Default)]
pub(crate) struct Trigger {
    down: bool,
    /// Ticks until it changes.
    left: u32,
}

impl Trigger {
    pub fn pull(
        &mut self,
        hero: Option<&Hero>,
        world: &World,
        campaign: &Campaign,
        chance: &mut fastrand::Rng,
    ) -> Buttons {
        if self.left == 0 {
            self.down = !self.down;
            let aims = hero.is_some_and(|hero| has_a_target(hero, world, campaign));
            self.left = if aims { chance.u32(5..9) } else { chance.u32(8..14) };
        }
        self.left -= 1;
        let is_wrong = |hero: &Hero| hero.weapon != best_weapon(hero, world, campaign);
        match self.down {
            true => Buttons::FIRE,
            false if self.left % 4 == 1 && hero.is_some_and(is_wrong) => Buttons::NEXT,
            false => Buttons::empty(),
        }
    }
}

fn best_weapon(hero: &Hero, world: &World, campaign: &Campaign) -> Weapon {
    let near =
        campaign.level(world.level).gates.within(Rect::around(hero.body.at, Point::px(120, 24)));
    let mut needed =
        near.filter(|(_, gate)| !world.cleared.has(gate.piece)).filter_map(|it| it.1.weapon);
    needed.find(|&weapon| world.arsenal.has(weapon)).unwrap_or(Weapon::PLAIN)
}

fn has_a_target(hero: &Hero, world: &World, campaign: &Campaign) -> bool {
    let (level, muzzle) = (campaign.level(world.level), hero.muzzle(&campaign.rules));
    let end = muzzle + Point::new(SIGHT * hero.body.facing.sign(), Sub::ZERO);
    let lane = Rect::dot(muzzle).union(Rect::dot(end)).grown(Point::px(0, 8));
    world.enemies.iter().any(|it| it.is_alive() && it.area(level, world.tick).overlaps(lane))
}
