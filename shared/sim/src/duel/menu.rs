//! A player's choice of skill and target.

use super::{Duel, FighterId, Skill, Turn};
use crate::{Buttons, Tick};

/// Up and down pick a skill, left and right pick a foe, and fire or jump takes them.
pub(super) fn choose(duel: &mut Duel, id: FighterId, pressed: Buttons, tick: Tick) {
    let foes: Vec<FighterId> = duel.side(false).map(|foe| foe.id).collect();
    let Some(hero) = duel.fighters.iter_mut().find(|it| it.id == id) else { return };
    let Turn::Choosing { until } = &mut hero.turn else { return };
    if hero.absent || hero.health == 0 {
        // The time to choose runs only for those who can.
        *until += 1;
        return;
    }
    if tick >= *until {
        (hero.skill, hero.turn) = (Skill::Guard, Turn::Ready);
        return;
    }
    hero.skill = beside(&Skill::ALL, hero.skill, pressed.axis(Buttons::UP, Buttons::DOWN));
    hero.target = beside(&foes, hero.target, pressed.axis(Buttons::LEFT, Buttons::RIGHT));
    if pressed.intersects(Buttons::FIRE | Buttons::JUMP) {
        hero.turn = Turn::Ready;
    }
}

/// The item that is `way` places from `current`, wrapping round. One that is gone counts as the first.
fn beside<T: Copy + PartialEq>(items: &[T], current: T, way: i32) -> T {
    let at = items.iter().position(|&item| item == current).unwrap_or(0) as i32;
    items.get((at + way).rem_euclid(items.len().max(1) as i32) as usize).copied().unwrap_or(current)
}
