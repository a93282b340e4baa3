//! A bot's turn in a duel.

use rivetrun_sim::duel::{Duel, FighterId, Skill, Turn};
use rivetrun_sim::{Buttons, Seat};

/// The button to tap next: it heals when somebody is badly hurt, and else attacks.
pub(crate) fn tap(duel: &Duel, seat: Seat) -> Buttons {
    let is_choosing = |it: &&rivetrun_sim::duel::Fighter| matches!(it.turn, Turn::Choosing { .. });
    let Some(own) = duel.fighter(FighterId(seat.0)).filter(is_choosing) else {
        return Buttons::empty();
    };
    let (heroes, foes): (Vec<&_>, Vec<&_>) =
        duel.fighters.iter().partition(|it| it.id.seat().is_some());
    let hurt =
        heroes.iter().filter(|hero| !hero.absent && hero.health * 5 < hero.max_health * 2).count();
    // The first in line do the healing, one for each who needs it.
    let wanted = match heroes.iter().filter(|hero| hero.is_up() && hero.id < own.id).count() {
        ahead if ahead < hurt => Skill::Heal,
        _ if foes.iter().filter(|foe| foe.is_up()).count() > 1 => Skill::Sweep,
        _ => Skill::Strike,
    };
    if own.skill == wanted { Buttons::FIRE } else { Buttons::DOWN }
}
