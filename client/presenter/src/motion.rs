//! Places between two ticks, for displays that do not draw sixty frames a second.

use rivetrun_sim::Point;
use rivetrun_sim::scene::{ActorId, Scene};

use crate::{Spot, spot};

/// A step longer than this is a warp or a return.
const LONGEST_STEP: i32 = 32;

/// `lag` of the way from `now` back to `before`. Things that move together are rounded alike.
pub(crate) fn between(now: Spot, before: Spot, lag: f32) -> Spot {
    [0, 1].map(|axis| match before[axis] - now[axis] {
        step if step.abs() <= LONGEST_STEP => now[axis] + (step as f32 * lag).round() as i32,
        _ => now[axis],
    })
}

/// Where the actors that move were in the last two scenes.
#[derive(Default)]
pub(crate) struct Motion {
    before: Vec<(ActorId, Spot)>,
    now: Vec<(ActorId, Spot)>,
}

fn moves(id: ActorId) -> bool {
    matches!(id, ActorId::Hero(_) | ActorId::Enemy(_) | ActorId::Shot(_) | ActorId::Mover(..))
}

impl Motion {
    pub fn advance(&mut self, scene: &Scene) {
        std::mem::swap(&mut self.before, &mut self.now);
        self.now.clear();
        self.now
            .extend(scene.actors.iter().filter(|it| moves(it.id)).map(|it| (it.id, spot(it.at))));
    }

    /// The newest scene, `lag` of the way back to the one before.
    pub fn rewound(&self, scene: &Scene, lag: f32) -> Scene {
        let mut scene = scene.clone();
        let actors = scene.actors.iter_mut().map(|it| (it.id, &mut it.at));
        let heroes = scene.heroes.iter_mut().map(|it| (ActorId::Hero(it.seat), &mut it.at));
        for (id, at) in actors.chain(heroes).filter(|(id, _)| moves(*id)) {
            if let Some(&(_, before)) = self.before.iter().find(|it| it.0 == id) {
                let [x, y] = between(spot(*at), before, lag);
                *at = Point::px(x, y);
            }
        }
        scene
    }
}
