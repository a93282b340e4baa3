//! The sounds of a duel, from what has changed since it was last shown.

use rivetrun_sim::Seat;
use rivetrun_sim::duel::{Blow, Duel, Ending, Feat, FighterId, Turn};

use crate::duel::describe;

pub(crate) fn sounds(before: Option<&Duel>, now: &Duel, seat: Seat) -> Vec<&'static str> {
    let Some(before) = before else { return vec!["duel-begin"] };
    let mut sounds = Vec::new();
    if let Some(action) = now.action.filter(|_| now.action != before.action) {
        sounds.push(if let Feat::Skill(_) = action.deed { "dash" } else { "windup" });
    }
    for fighter in &now.fighters {
        let Some(was) = before.fighter(fighter.id) else { continue };
        match (fighter.blow.filter(|_| fighter.blow != was.blow), now.action.map(|it| it.deed)) {
            (None, _) => {}
            (Some((Blow::Critical(_), _)), _) => sounds.push("critical"),
            (Some((Blow::Dodged, _)), _) => sounds.push("dodge"),
            (Some((Blow::Cornered, _)), _) => sounds.push("bump"),
            (Some((Blow::Mended(_), _)), _) => sounds.push("heal"),
            (Some(_), Some(Feat::Skill(skill))) => sounds.push(describe(skill).0),
            (Some(_), _) => sounds.push("hurt"),
        }
        if fighter.health == 0 && was.health > 0 {
            sounds.push(if fighter.id.foe().is_some() { "foe-down" } else { "die" });
        }
        match (was.turn, fighter.turn) {
            _ if fighter.id != FighterId(seat.0) => {}
            (Turn::Waiting, Turn::Choosing { .. }) => sounds.push("duel-turn"),
            (Turn::Choosing { .. }, Turn::Ready) => sounds.push("weapon-switch"),
            _ if (was.skill, was.target) != (fighter.skill, fighter.target) => {
                sounds.push("cursor")
            }
            _ => {}
        }
    }
    if let Some((ending, _)) = now.ending.filter(|_| before.ending.is_none()) {
        sounds.push(match ending {
            Ending::Won => "duel-win",
            Ending::Lost => "game-over",
            Ending::Escaped => "flee",
        });
    }
    sounds
}
