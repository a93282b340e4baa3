//! Gates, which a switch opens, and barriers, which one weapon does. Both stay open for the team,
//! unless the switch has a timer.

use serde::{Deserialize, Serialize};

use crate::level::{Gate, Switch};
use crate::rules::Weapon;
use crate::scene::{ActorId, Happening};
use crate::{Now, Rect, Tick, World};

/// A switch whose gates will shut again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    /// Its index in the level.
    pub switch: u16,
    /// When it runs out.
    pub until: Tick,
}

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
    for (index, Switch { area, opens, time }) in now.level.switches.within(area) {
        if !is_open_to(*area) {
            continue;
        }
        if let Some(time) = time {
            world.timers.retain(|timer| timer.switch != index);
            world.timers.push(Timer { switch: index, until: now.tick + *time });
        }
        if !world.switched.mark(index.into()) {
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

/// Lets switches whose time is up go off. A gate never shuts on anyone.
pub(crate) fn shut(world: &mut World, now: &Now) {
    let is_clear = |world: &World, gate: &Gate| {
        let heroes = world.heroes.iter().map(|hero| hero.body.area(&now.rules.movement));
        let enemies = world.enemies.iter().map(|enemy| enemy.area(now.level, now.tick));
        !heroes.chain(enemies).any(|body| body.overlaps(gate.area))
    };
    let gates = |switch: u16| &now.level.switches.item(switch).opens;
    while let Some(at) = world.timers.iter().position(|timer| {
        timer.until <= now.tick && gates(timer.switch).iter().all(|gate| is_clear(world, gate))
    }) {
        let Timer { switch, .. } = world.timers.remove(at);
        world.switched.unmark(switch.into());
        for gate in gates(switch) {
            let holds = |other: u32| {
                now.level
                    .switches
                    .get(other as usize)
                    .is_some_and(|it| it.opens.iter().any(|it| it.piece == gate.piece))
            };
            if !world.switched.iter().any(holds) {
                world.cleared.unmark(gate.piece);
                world.tell(ActorId::Block(gate.piece, 0), Happening::Shut, gate.area.centre());
            }
        }
    }
}
