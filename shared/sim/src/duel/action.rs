//! What each action does, and how foes choose theirs.

use super::{Action, Blow, Duel, Ending, Feat, Fighter, FighterId, Skill, Terms, Turn};
use crate::chance::{Dice, Purpose};
use crate::rules::Foe;

/// The rolls of one turn, as they bear on `other`.
fn dice(actor: &Fighter, other: FighterId, terms: Terms) -> Dice {
    Dice {
        seed: terms.seed,
        id: u32::from(actor.id.0) << 8 | u32::from(other.0),
        count: actor.turns,
    }
}

pub(super) fn begin(duel: &mut Duel, by: FighterId, terms: Terms) {
    let Some(actor) = duel.fighters.iter_mut().find(|fighter| fighter.id == by) else { return };
    *actor = Fighter {
        gauge: 0,
        turns: actor.turns.wrapping_add(1),
        guarding: false,
        turn: Turn::Waiting,
        ..*actor
    };
    let deed = match by.foe() {
        Some(foe) => Feat::Move(pick_move(actor, &terms.site.foes[foe], dice(actor, by, terms))),
        None => Feat::Skill(actor.skill),
    };
    duel.action = Some(Action { by, deed, since: terms.tick });
}

fn pick_move(actor: &Fighter, foe: &Foe, dice: Dice) -> u8 {
    let is_desperate =
        i64::from(actor.health) * 100 <= i64::from(actor.max_health) * i64::from(foe.desperate_at);
    if is_desperate {
        2 + dice.roll(Purpose::Move, foe.moves.len() as u32 - 2) as u8
    } else {
        u8::from(!dice.hits(Purpose::Move, foe.main_odds))
    }
}

pub(super) fn land(duel: &mut Duel, action: Action, terms: Terms) {
    // A hero may have left since it began.
    let Some(&actor) = duel.fighter(action.by) else { return };
    let (rules, luck) = (terms.rules, dice(&actor, actor.id, terms));
    let opponents: Vec<Fighter> = duel.side(actor.id.seat().is_none()).copied().collect();
    let hit = |target: &Fighter, power| (target.id, blow(&actor, target, power, terms));
    let all = |power| opponents.iter().map(|target| hit(target, power)).collect();
    let chosen = opponents.iter().find(|foe| foe.id == actor.target).or(opponents.first());
    let one = |power| Vec::from_iter(chosen.map(|target| hit(target, power)));
    let blows: Vec<(FighterId, Blow)> = match action.deed {
        Feat::Skill(Skill::Strike) => one(rules.strike),
        Feat::Skill(Skill::Sweep) => all(rules.sweep),
        Feat::Skill(Skill::Guard) => vec![(actor.id, Blow::Braced)],
        Feat::Skill(Skill::Heal) => {
            let friends = duel.fighters.iter().filter(|it| it.id.seat().is_some() && !it.absent);
            let patient = friends.min_by_key(|friend| (friend.health, friend.id != actor.id));
            vec![(patient.unwrap_or(&actor).id, Blow::Mended(rules.heal))]
        }
        Feat::Skill(Skill::Gamble) if luck.hits(Purpose::Luck, rules.gamble_odds) => {
            one(rules.gamble)
        }
        Feat::Skill(Skill::Gamble) => vec![(actor.id, Blow::Hit(rules.backfire))],
        Feat::Skill(Skill::Flee) if luck.hits(Purpose::Luck, rules.flee) => {
            duel.ending = Some((Ending::Escaped, terms.tick));
            Vec::new()
        }
        Feat::Skill(Skill::Flee) => vec![(actor.id, Blow::Cornered)],
        Feat::Move(index) => {
            let foe = &terms.site.foes[actor.id.foe().unwrap_or_default()];
            let it = &foe.moves[usize::from(index)];
            let victim = opponents.get(luck.roll(Purpose::Target, opponents.len() as u32) as usize);
            let mut blows = match victim {
                _ if it.power == 0 => Vec::new(),
                Some(victim) if !it.hits_all => vec![hit(victim, it.power)],
                _ => all(it.power),
            };
            blows.extend((it.mends > 0).then_some((actor.id, Blow::Mended(it.mends))));
            blows
        }
    };
    for (id, blow) in blows {
        duel.fighters.iter_mut().filter(|it| it.id == id).for_each(|it| it.suffer(blow, terms));
    }
}

fn blow(actor: &Fighter, target: &Fighter, power: i32, terms: Terms) -> Blow {
    let dice = dice(actor, target.id, terms);
    let kept_off = if target.guarding { terms.rules.guard } else { 0 };
    let harm = if actor.id.foe().is_some() { terms.handicap.harm } else { 100 };
    let power = crate::rules::percent(power, harm) * (100 - kept_off) / 100;
    if dice.hits(Purpose::Dodge, terms.knack(target.id).dodge) {
        Blow::Dodged
    } else if dice.hits(Purpose::Critical, terms.knack(actor.id).critical) {
        Blow::Critical(power * terms.rules.critical_factor)
    } else {
        Blow::Hit(power)
    }
}

impl Fighter {
    fn suffer(&mut self, mut blow: Blow, terms: Terms) {
        match &mut blow {
            Blow::Hit(power) | Blow::Critical(power) => self.health = (self.health - *power).max(0),
            Blow::Mended(amount) => {
                *amount = (*amount).min(self.max_health - self.health);
                self.health += *amount;
            }
            Blow::Braced => self.guarding = true,
            Blow::Dodged | Blow::Cornered => {}
        }
        if self.health == 0 {
            (self.gauge, self.turn, self.guarding) = (0, Turn::Waiting, false);
        }
        self.blow = Some((blow, terms.tick));
    }
}
