//! Doors: one hero starts a countdown, and the door takes everyone. Dials work as doors do.

use crate::level::{Door, Ground, Level};
use crate::scene::{ActorId, Happening};
use crate::{Buttons, Campaign, Inputs, Marks, Now, Phase, Point, Seat, TICKS_PER_SECOND, World};

const COUNTDOWN: u32 = 3 * TICKS_PER_SECOND;

/// Starts a door's countdown, and cuts it short once all who can walk there have.
pub(crate) fn watch(world: &mut World, now: &Now, inputs: &Inputs) {
    let movement = &now.rules.movement;
    let mut opened = None;
    for hero in world.heroes.iter_mut().filter(|hero| hero.is_alive()) {
        let up = inputs[hero.seat.index()].buttons.contains(Buttons::UP);
        let door = now
            .level
            .doors
            .within(hero.body.area(movement))
            .find(|(_, it)| (up || !it.press) && !it.is_locked(&world.finished));
        // A hero who has come out on a door must leave it, or let go of up, before it works.
        hero.in_doorway &= door.is_some();
        opened = opened.or(door.filter(|_| !hero.in_doorway));
    }
    if let Some((door, _)) = opened
        && world.phase == Phase::Playing
        && !world.doors_are_shut(now.level)
    {
        world.phase = Phase::Leaving { door, at: now.tick + COUNTDOWN };
    }
    if let Phase::Leaving { door, .. } = world.phase {
        let doorway = now.level.doors.item(door).area;
        if world.living().all(|hero| hero.body.area(movement).overlaps(doorway)) {
            world.phase = Phase::Leaving { door, at: now.tick };
        }
    }
}

pub(crate) fn turn_dials(world: &mut World, now: &Now, inputs: &Inputs) {
    if now.level.dials.is_empty() {
        return;
    }
    let turned = world
        .living()
        .filter(|hero| {
            (inputs[hero.seat.index()].buttons - hero.input.buttons).contains(Buttons::UP)
        })
        .find_map(|hero| now.level.dials.within(hero.body.area(&now.rules.movement)).next());
    if let Some((index, dial)) = turned.filter(|(_, it)| it.difficulty != world.difficulty) {
        world.difficulty = dial.difficulty;
        world.tell(ActorId::Dial(index), Happening::Dialled, dial.area.centre());
    }
}

impl Door {
    /// Whether it waits for a level that is not among the `finished`.
    pub fn is_locked(&self, finished: &Marks) -> bool {
        self.needs.iter().any(|level| !finished.has(level.0.into()))
    }
}

impl World {
    /// Doors stay shut while a boss is awake.
    pub fn doors_are_shut(&self, level: &Level) -> bool {
        self.enemies.iter().any(|enemy| enemy.boss(level).is_some())
    }

    /// Whether up would climb, open a door or move a cursor for this seat, and so should not jump.
    pub fn has_a_use_for_up(&self, seat: Seat, campaign: &Campaign) -> bool {
        let place = self.place(campaign);
        let area = self.hero(seat).map(|hero| hero.body.area(&campaign.rules.movement));
        self.phase == Phase::Duelling
            || area.is_some_and(|area| {
                place.land.find(area.grown(Point::px(2, 0)), Ground::LADDER).is_some()
                    || place.level.dials.within(area).next().is_some()
                    || place.level.doors.within(area).any(|(_, door)| door.press)
            })
    }
}
