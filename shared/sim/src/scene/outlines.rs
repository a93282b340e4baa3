//! The boxes that the rules really use, for an overlay that shows them.

use super::fixtures::pieces_in_view;
use crate::level::{Ground, Located};
use crate::rules::Mind;
use crate::{Campaign, Owner, Rect, World};

/// What a box is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// Solid terrain.
    Wall,
    /// A platform, a ladder or a mover.
    Foothold,
    /// What hurts heroes.
    Danger,
    /// A hero, or its shot.
    Friend,
    /// What a touch works or collects.
    Trigger,
    /// Where an enemy sees the middle of a hero, walls aside.
    Sight,
}

impl Outline {
    /// All of them in `world`, from back to front.
    pub fn all(world: &World, campaign: &Campaign) -> Vec<(Outline, Rect)> {
        let (place, rules, mut all) = (world.place(campaign), &campaign.rules, Vec::new());
        let (level, tick) = (place.level, world.tick);
        for piece in pieces_in_view(world, level, Ground::all())
            .iter()
            .filter(|it| !world.cleared.has(it.id))
        {
            let kind = match piece.ground {
                ground if ground.intersects(Ground::DEADLY) => Outline::Danger,
                ground if ground.contains(Ground::SOLID) => Outline::Wall,
                _ => Outline::Foothold,
            };
            all.push((kind, piece.area));
        }
        all.extend(level.movers.iter().map(|mover| (Outline::Foothold, mover.at(place.age))));
        all.extend(
            level
                .hazards
                .iter()
                .filter(|it| it.rhythm.is_on(place.age))
                .map(|it| (Outline::Danger, it.area)),
        );
        let triggers = (level.checkpoints.iter().map(Located::bounds))
            .chain(level.doors.iter().map(Located::bounds))
            .chain(level.pickups.iter().map(Located::bounds))
            .chain(level.draughts.iter().map(Located::bounds))
            .chain(level.switches.iter().map(Located::bounds))
            .chain(level.challenges.iter().map(Located::bounds));
        all.extend(triggers.map(|area| (Outline::Trigger, area)));
        for enemy in world.enemies.iter().filter(|enemy| enemy.is_alive()) {
            if let Mind::Watcher(watcher) = &level.spawns.item(enemy.spawn).kind.mind
                && watcher.attack != crate::rules::Attack::None
            {
                all.push((Outline::Sight, enemy.sight(watcher, level, tick).1));
            }
            all.push((Outline::Danger, enemy.area(level, tick)));
        }
        for shot in world.shots.iter().filter(|shot| shot.is_flying()) {
            let is_friendly = matches!(shot.id.owner(), Owner::Hero(_));
            all.push((
                if is_friendly { Outline::Friend } else { Outline::Danger },
                shot.area(rules, tick),
            ));
        }
        all.extend(world.living().map(|hero| (Outline::Friend, hero.body.area(&rules.movement))));
        all
    }
}
