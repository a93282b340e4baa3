//! Doors: one hero starts a countdown, and the door takes everyone.

use crate::hero::Hero;
use crate::level::Door;
use crate::{Buttons, Now, Phase, TICKS_PER_SECOND, World};

const COUNTDOWN: u32 = 3 * TICKS_PER_SECOND;

/// Starts a door's countdown, and cuts it short once all who can walk there have.
pub(crate) fn watch(world: &mut World, now: &Now) {
    let area = |hero: &Hero| hero.body.area(&now.rules.movement);
    if world.phase == Phase::Playing && !world.doors_are_shut(now.level) {
        let opens =
            |hero: &Hero, door: &Door| !door.press || hero.input.buttons.contains(Buttons::UP);
        let opened = world.living().find_map(|hero| {
            now.level.doors.within(area(hero)).find(|(_, door)| opens(hero, door))
        });
        if let Some((door, _)) = opened {
            world.phase = Phase::Leaving { door, at: now.tick + COUNTDOWN };
        }
    }
    if let Phase::Leaving { door, .. } = world.phase {
        let doorway = now.level.doors.item(door).area;
        if world.living().all(|hero| area(hero).overlaps(doorway)) {
            world.phase = Phase::Leaving { door, at: now.tick };
        }
    }
}

impl World {
    /// Doors stay shut while a boss is awake.
    pub fn doors_are_shut(&self, level: &crate::level::Level) -> bool {
        self.enemies.iter().any(|enemy| enemy.boss(level).is_some())
    }
}
