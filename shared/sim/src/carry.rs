//! Takes a game over into an edited pack, so that a level maker plays on from where they stand.

use crate::rules::Weapon;
use crate::{Campaign, LevelId, Marks, Now, World};

impl World {
    /// This game in `new`. Its level begins afresh, but heroes stay where they are if they can.
    /// If the level is gone, they go to `first`.
    pub fn carried_over(&self, old: &Campaign, new: &Campaign, first: LevelId) -> World {
        let was = old.level(self.level);
        let same = new.find(&was.name);
        let mut world = World::beginning_at(self.tick, new, same.unwrap_or(first), self.seed);
        let level = new.level(world.level);
        // An infinite map's corner moves when it is painted on.
        let moved = was.origin - level.origin;
        let renamed = |weapon: Weapon| {
            let name = &old.rules.gun.ammo(weapon).name;
            Weapon(new.rules.gun.ammo.iter().position(|ammo| ammo.name == *name).unwrap_or(0) as u8)
        };
        world.inherit(&self.progress(old), new);
        for (hero, key) in
            self.heroes.iter().flat_map(|hero| world.found.iter().map(move |key| (hero, key)))
        {
            world.kept.mark_for(hero.seat, key);
        }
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
