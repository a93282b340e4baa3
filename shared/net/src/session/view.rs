//! Turns a prediction into a scene that hides its mistakes.
//!
//! Heroes glide to where a correction puts them. What would be jarring to take back waits for the
//! server: a hero's or a boss's death, leaving a level, and a duel with all its rolls.

use rivetrun_sim::duel::{FighterId, Turn};
use rivetrun_sim::hero::Fate;
use rivetrun_sim::scene::{ActorId, Scene};
use rivetrun_sim::{Campaign, Point, SEATS, Sub, World};

use crate::people::Couch;

/// A correction longer than this is a warp or a return, and is shown at once.
const LONGEST_GLIDE: Sub = Sub::px(96);
/// The percentage of a correction that is left after a tick, for the own hero and for others.
const OWN_FADE: i64 = 70;
const OTHERS_FADE: i64 = 85;

#[derive(Default)]
pub(super) struct View {
    /// How far from its predicted place each hero is drawn.
    offsets: [Point; SEATS],
    shown: Option<Scene>,
}

impl View {
    /// Keeps each hero where it was drawn, when one tick's prediction changes.
    pub fn correct(&mut self, before: &World, after: &World) {
        for hero in &after.heroes {
            let offset = &mut self.offsets[hero.seat.index()];
            let was = before.hero(hero.seat).filter(|was| was.fate == hero.fate);
            *offset = was.map_or(Point::ZERO, |was| *offset + was.body.at - hero.body.at);
            if offset.length() > LONGEST_GLIDE || before.tick != after.tick {
                *offset = Point::ZERO;
            }
        }
    }

    pub fn show(
        &mut self,
        predicted: &World,
        confirmed: &World,
        own: &Couch,
        campaign: &Campaign,
    ) -> &Scene {
        let has_left = predicted.level_since != confirmed.level_since
            || predicted.phase.has_ended() != confirmed.phase.has_ended()
            || predicted.duel.is_some();
        let scene = match self.shown.take() {
            _ if confirmed.duel.is_some() => confirmed_duel(predicted, confirmed, own, campaign),
            Some(shown) if has_left => shown,
            shown => {
                let mut scene = Scene::of(predicted, campaign);
                self.smooth(&mut scene, own);
                if let Some(shown) = shown.filter(|shown| shown.level_since == scene.level_since) {
                    for id in unconfirmed_deaths(predicted, confirmed, campaign) {
                        withhold(&mut scene, &shown, id);
                    }
                }
                scene
            }
        };
        self.shown.insert(scene)
    }

    fn smooth(&mut self, scene: &mut Scene, own: &Couch) {
        for hero in &mut scene.heroes {
            let offset = &mut self.offsets[hero.seat.index()];
            *offset = offset
                .scaled(if own.contains(&Some(hero.seat)) { OWN_FADE } else { OTHERS_FADE }, 100);
            hero.at += *offset;
        }
        for actor in &mut scene.actors {
            if let ActorId::Hero(seat) = actor.id {
                actor.at += self.offsets[seat.index()];
            }
        }
    }
}

/// A duel as the server has it. Only the own menu runs ahead, so that it answers at once.
fn confirmed_duel(predicted: &World, confirmed: &World, own: &Couch, campaign: &Campaign) -> Scene {
    let mut scene = Scene::of(confirmed, campaign);
    let is_own = |id: FighterId| id.seat().is_some() && own.contains(&id.seat());
    for shown in scene.duel.iter_mut().flat_map(|duel| &mut duel.state.fighters) {
        let ahead = predicted.duel.as_ref().and_then(|duel| duel.fighter(shown.id));
        if let Some(ahead) =
            ahead.filter(|_| is_own(shown.id) && matches!(shown.turn, Turn::Choosing { .. }))
        {
            (shown.skill, shown.target) = (ahead.skill, ahead.target);
            if !matches!(ahead.turn, Turn::Choosing { .. }) {
                shown.turn = Turn::Ready;
            }
        }
    }
    scene
}

fn unconfirmed_deaths(predicted: &World, confirmed: &World, campaign: &Campaign) -> Vec<ActorId> {
    let level = campaign.level(predicted.level);
    let heroes = predicted.heroes.iter().filter(|hero| {
        hero.fate == Fate::Dying
            && confirmed.hero(hero.seat).is_none_or(|it| it.fate != Fate::Dying)
    });
    let bosses = predicted.enemies.iter().filter(|it| {
        !it.is_alive() && it.boss(level).is_some() && !confirmed.defeated.has(it.spawn.into())
    });
    let heroes = heroes.map(|hero| ActorId::Hero(hero.seat));
    heroes.chain(bosses.map(|boss| ActorId::Enemy(boss.spawn))).collect()
}

/// Shows one actor as it was last shown.
fn withhold(scene: &mut Scene, shown: &Scene, id: ActorId) {
    scene.events.retain(|event| event.who != id);
    scene.actors.retain(|actor| actor.id != id);
    scene.actors.extend(shown.actors.iter().filter(|actor| actor.id == id).cloned());
    let ActorId::Hero(seat) = id else {
        // Its reward waits too.
        scene.events.retain(|event| event.who != ActorId::Team);
        return scene.boss.clone_from(&shown.boss);
    };
    if let Some(was) = shown.hero(seat) {
        scene.heroes.iter_mut().filter(|it| it.seat == seat).for_each(|it| it.clone_from(was));
    }
}
