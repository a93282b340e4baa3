//! Takes a game over into an edited pack, so that a level maker plays on from where they stand.

use crate::rules::Weapon;
use crate::{Campaign, LevelId, Marks, Now, World};

impl World {
    /// This game in `new`. Its level begins afresh, but heroes stay where they are if they can.
    /// If the level is gone, they go to `first`.
    pub fn carried_over(&self, old: &Campaign, new: &Campaign, first: LevelId) -> World {
        let was = old.level(self.level);
        let same =
            new.levels.iter().position(|level| level.name == was.name).map(|it| LevelId(it as u16));
        let mut world = World::beginning_at(self.tick, new, same.unwrap_or(first), self.seed);
        let level = new.level(world.level);
        // An infinite map's corner moves when it is painted on.
        let moved = was.origin - level.origin;
        let renamed = |weapon: Weapon| {
            let name = &old.rules.gun.ammo(weapon).name;
            Weapon(new.rules.gun.ammo.iter().position(|ammo| ammo.name == *name).unwrap_or(0) as u8)
        };
        let won =
            (0..old.rules.gun.ammo.len() as u8).map(Weapon).filter(|&it| self.arsenal.has(it));
        won.map(renamed).filter(|it| it.is_special()).for_each(|weapon| world.arsenal.add(weapon));
        (world.began, world.heroes) = (self.began, self.heroes.clone());
        if same.is_some() {
            let checkpoint = self.checkpoint.map(|index| was.checkpoints.item(index).moved(moved));
            world.checkpoint =
                level.checkpoints.iter().position(|&it| Some(it) == checkpoint).map(|it| it as u16);
            world.level_since = self.level_since;
        }
        let now = Now::of(&world, new, Marks::NONE);
        for hero in &mut world.heroes {
            (hero.weapon, hero.in_doorway) = (renamed(hero.weapon), true);
            hero.body.at += moved;
            let area = hero.body.area(&new.rules.movement);
            if same.is_none()
                || !hero.is_alive() && !hero.away
                || now.land.blocks(area)
                || now.land.kills(area)
            {
                hero.revive(world.entrance, &now);
            }
        }
        world
    }
}
