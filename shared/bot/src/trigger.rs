//! When a bot shoots: fast at what is in front of it, and now and then at nothing, as people do.

use rivetrun_sim::hero::Hero;
use rivetrun_sim::{Buttons, Campaign, Point, Rect, Sub, World};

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
        if self.down { Buttons::FIRE } else { Buttons::empty() }
    }
}

fn has_a_target(hero: &Hero, world: &World, campaign: &Campaign) -> bool {
    let (level, muzzle) = (campaign.level(world.level), hero.muzzle(&campaign.rules));
    let end = muzzle + Point::new(campaign.rules.gun.range * hero.body.facing.sign(), Sub::ZERO);
    let lane = Rect::dot(muzzle).union(Rect::dot(end)).grown(Point::px(0, 8));
    world.enemies.iter().any(|it| it.is_alive() && it.area(level, world.tick).overlaps(lane))
}
