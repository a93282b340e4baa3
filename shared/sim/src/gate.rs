//! Gates, which a switch opens, and barriers, which one weapon does. Both stay open for the team.

use crate::level::Switch;
use crate::rules::Weapon;
use crate::scene::{ActorId, Happening};
use crate::{Now, Rect, World};

pub(crate) fn touch_switches(world: &mut World, now: &Now) {
    for index in 0..world.heroes.len() {
        let hero = &world.heroes[index];
        if hero.is_alive() && !now.level.switches.is_empty() {
            work_switches(world, hero.body.area(&now.rules.movement), |_| true, now);
        }
    }
}

/// Lets a hero's shot in `area` work switches and barriers. Returns whether it did.
pub(crate) fn shoot(
    world: &mut World,
    area: Rect,
    weapon: Weapon,
    is_open_to: impl Fn(Rect) -> bool,
    now: &Now,
) -> bool {
    let mut struck = work_switches(world, area, is_open_to, now);
    for (_, barrier) in now.level.gates.within(area).filter(|(_, it)| it.weapon == Some(weapon)) {
        if world.cleared.mark(barrier.piece) {
            world.tell(
                ActorId::Block(barrier.piece, 0),
                Happening::Breached,
                barrier.area.centre(),
            );
            struck = true;
        }
    }
    struck
}

fn work_switches(
    world: &mut World,
    area: Rect,
    is_open_to: impl Fn(Rect) -> bool,
    now: &Now,
) -> bool {
    let mut worked = false;
    for (index, Switch { area, opens }) in now.level.switches.within(area) {
        if !is_open_to(*area) || !world.switched.mark(index.into()) {
            continue;
        }
        worked = true;
        world.tell(ActorId::Switch(index), Happening::Switched, area.centre());
        for gate in opens {
            if world.cleared.mark(gate.piece) {
                world.tell(ActorId::Block(gate.piece, 0), Happening::Opened, gate.area.centre());
            }
        }
    }
    worked
}
