//! The duel: a turn-based battle of the whole team against a few foes.
//!
//! Gauges fill until somebody has a turn. All heroes who have one choose at the same time, and
//! their actions are then shown one by one.

mod action;
mod menu;

use serde::{Deserialize, Serialize};

use crate::hero::{Body, Fate};
use crate::level::{Challenge, Level};
use crate::rules::{Duelling, Handicap, Knack};
use crate::{Inputs, Now, Phase, SEATS, Seat, Tick, World, enemy, team};

/// The gauge that gives a turn.
pub const FULL_GAUGE: u32 = 6000;
/// The most foes in one duel.
pub const MOST_FOES: usize = 4;
/// How long the fighters take to step up, and how long the end is shown.
pub const INTRO: u32 = 60;
const OUTRO: u32 = 120;
/// How long after a duel that was not won no other begins.
const TRUCE: u32 = 240;

/// A duel under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    /// The index of its challenge in the level.
    pub site: u16,
    /// When it began.
    pub since: Tick,
    /// The action being shown.
    pub action: Option<Action>,
    /// How it ended, and when.
    pub ending: Option<(Ending, Tick)>,
    /// The heroes and then the foes, in order.
    pub fighters: Vec<Fighter>,
}

/// A hero's seat, or [`SEATS`] more than a foe's place among the foes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FighterId(pub u8);

impl FighterId {
    const FIRST_FOE: FighterId = FighterId(SEATS as u8);

    /// Its seat, if it is a hero.
    pub fn seat(self) -> Option<Seat> {
        (self < FighterId::FIRST_FOE).then_some(Seat(self.0))
    }

    /// Its place among the foes, if it is one.
    pub fn foe(self) -> Option<usize> {
        usize::from(self.0).checked_sub(SEATS)
    }
}

/// A hero or a foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    /// Who it is.
    pub id: FighterId,
    /// What is left of its health. With none it is down.
    pub health: i32,
    /// Its full health.
    pub max_health: i32,
    /// How near it is to a turn.
    pub gauge: u32,
    /// How many turns it has taken, which numbers its rolls.
    pub turns: u32,
    /// Whether it guards until its next action.
    pub guarding: bool,
    /// Whether its player's connection has gone quiet. It then sits out.
    pub absent: bool,
    /// The skill under its cursor.
    pub skill: Skill,
    /// The foe under its cursor.
    pub target: FighterId,
    /// How far its turn has come.
    pub turn: Turn,
    /// What last happened to it, and when.
    pub blow: Option<(Blow, Tick)>,
}

/// How far a fighter's turn has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// Its gauge is filling.
    Waiting,
    /// Its player is choosing.
    Choosing {
        /// When the hero guards, if nothing is chosen.
        until: Tick,
    },
    /// It acts as soon as the stage is free.
    Ready,
}

/// What a hero can do with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// Hits one foe.
    Strike,
    /// Hits every foe, less hard.
    Sweep,
    /// Keeps most of each hit off.
    Guard,
    /// Gives health to the hero who needs it most, even one who is down.
    Heal,
    /// Hits one foe very hard, or else the gambler.
    Gamble,
    /// May take the team out of the duel.
    Flee,
}

impl Skill {
    /// In the order of the menu.
    pub const ALL: [Skill; 6] =
        [Skill::Strike, Skill::Sweep, Skill::Guard, Skill::Heal, Skill::Gamble, Skill::Flee];
}

/// One fighter's turn, while it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    /// Whose it is.
    pub by: FighterId,
    /// What they do.
    pub deed: Feat,
    /// When it began. It takes effect [`IMPACT`] ticks later.
    pub since: Tick,
}

/// How long an action takes to land.
pub const IMPACT: u32 = 18;

/// What a fighter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    /// A hero's.
    Skill(Skill),
    /// A foe's: an index into its moves.
    Move(u8),
}

/// What an action did to one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each holds the health that was lost or gained")]
pub enum Blow {
    Hit(i32),
    Critical(i32),
    Mended(i32),
    Dodged,
    Braced,
    Cornered,
}

/// How a duel ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Every foe is down. The team goes on from where they stood.
    Won,
    /// Every hero is down, which costs each a life.
    Lost,
    /// The team is back at its checkpoint, unhurt.
    Escaped,
}

impl Fighter {
    fn new(id: FighterId, health: i32) -> Fighter {
        Fighter {
            id,
            health,
            max_health: health,
            gauge: 0,
            turns: 0,
            guarding: false,
            absent: false,
            skill: Skill::Strike,
            target: FighterId::FIRST_FOE,
            turn: Turn::Waiting,
            blow: None,
        }
    }

    /// Whether it can act and be hit.
    pub fn is_up(&self) -> bool {
        self.health > 0 && !self.absent
    }
}

/// The figures of everyone in one duel.
#[derive(Clone, Copy)]
struct Terms<'a> {
    rules: &'a Duelling,
    site: &'a Challenge,
    handicap: Handicap,
    seed: u64,
    tick: Tick,
}

impl Terms<'_> {
    fn knack(&self, id: FighterId) -> Knack {
        id.foe().map_or(self.rules.hero, |foe| self.site.foes[foe].knack)
    }
}

impl Duel {
    /// The fighter with this id.
    pub fn fighter(&self, id: FighterId) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.id == id)
    }

    /// The heroes or the foes that are up.
    fn side(&self, heroes: bool) -> impl Iterator<Item = &Fighter> + Clone {
        self.fighters.iter().filter(move |it| it.is_up() && it.id.seat().is_some() == heroes)
    }

    pub(crate) fn fits(&self, level: &Level) -> bool {
        let Some(site) = level.challenges.get(usize::from(self.site)) else { return false };

        let is_known = |action: Action| match (action.deed, action.by.foe()) {
            (Feat::Move(index), Some(foe)) => {
                site.foes.get(foe).is_some_and(|it| usize::from(index) < it.moves.len())
            }
            (deed, foe) => matches!((deed, foe), (Feat::Skill(_), None)),
        };
        self.has_a_cast_of(site.foes.len()) && self.action.is_none_or(is_known)
    }

    /// Whether it names nobody but heroes and so many foes.
    pub(crate) fn has_a_cast_of(&self, foes: usize) -> bool {
        let exists = |id: FighterId| id.foe().is_none_or(|foe| foe < foes);
        (1..=MOST_FOES).contains(&foes)
            && self.fighters.is_sorted_by(|a, b| a.id < b.id)
            && self
                .fighters
                .iter()
                .all(|it| exists(it.id) && (0..=it.max_health).contains(&it.health))
            && self.action.is_none_or(|action| exists(action.by))
    }

    /// Lets heroes come and go. Foes keep the same share of their health.
    fn muster(&mut self, world: &World, terms: Terms) {
        self.fighters.retain(|it| it.id.seat().is_none_or(|seat| world.hero(seat).is_some()));
        for (index, hero) in world.heroes.iter().enumerate() {
            let id = FighterId(hero.seat.0);
            if self.fighter(id).is_none() {
                // In step with the others, so that all choose at once.
                let gauge = self.side(true).next().map_or(0, |friend| friend.gauge);
                self.fighters
                    .insert(index, Fighter { gauge, ..Fighter::new(id, terms.rules.hero.health) });
            }
            self.fighters[index].absent = hero.input.presence == crate::Presence::Silent;
        }
        for fighter in &mut self.fighters {
            let Some(foe) = fighter.id.foe().map(|foe| &terms.site.foes[foe]) else { continue };
            let full = world.scaled_to_team(foe.knack.health, foe.health_per_hero, terms.handicap);
            fighter.health = team::share(fighter.health, fighter.max_health, full);
            fighter.max_health = full;
        }
    }

    /// Fills the gauges, until somebody has a turn.
    fn wait(&mut self, terms: Terms) {
        for fighter in self.fighters.iter_mut().filter(|fighter| fighter.is_up()) {
            fighter.gauge =
                fighter.gauge.saturating_add(terms.knack(fighter.id).speed).min(FULL_GAUGE);
            if fighter.gauge == FULL_GAUGE {
                let until = terms.tick + terms.rules.patience;
                fighter.turn = if fighter.id.seat().is_some() {
                    Turn::Choosing { until }
                } else {
                    Turn::Ready
                };
            }
        }
    }

    fn advance(&mut self, terms: Terms) {
        if let Some(action) = self.action {
            match terms.tick.since(action.since) {
                IMPACT => action::land(self, action, terms),
                shown if shown >= terms.rules.pause => self.action = None,
                _ => {}
            }
            return;
        }
        let up = || self.fighters.iter().filter(|fighter| fighter.is_up());
        let is_choosing = up().any(|fighter| matches!(fighter.turn, Turn::Choosing { .. }));
        // A foe waits for those who are choosing, so that nobody loses a turn by reading the menu.
        let next =
            up().find(|it| it.turn == Turn::Ready && (it.id.seat().is_some() || !is_choosing));
        let present = || self.fighters.iter().filter(|it| it.id.seat().is_some() && !it.absent);
        if self.side(false).next().is_none() {
            self.ending = Some((Ending::Won, terms.tick));
        } else if present().next().is_none() {
            // With nobody there, it waits.
        } else if present().all(|hero| hero.health == 0) {
            self.ending = Some((Ending::Lost, terms.tick));
        } else if let Some(by) = next.map(|fighter| fighter.id) {
            action::begin(self, by, terms);
        } else if !is_choosing {
            self.wait(terms);
        }
    }
}

/// Begins a duel for the whole team when any hero touches its foes.
pub(crate) fn challenge(world: &mut World, now: &Now) {
    if now.level.challenges.is_empty() || world.phase != Phase::Playing || now.tick < world.truce {
        return;
    }
    let touched = world
        .living()
        .flat_map(|hero| now.level.challenges.within(hero.body.area(&now.rules.movement)))
        .find(|&(site, _)| !world.settled.has(site.into()));
    let Some((site, challenge)) = touched.filter(|_| !world.doors_are_shut(now.level)) else {
        return;
    };
    enemy::all_sleep(world, now);
    let foes = (FighterId::FIRST_FOE.0..).zip(&challenge.foes);
    let fighters = foes.map(|(id, foe)| Fighter::new(FighterId(id), foe.knack.health)).collect();
    let mut duel = Duel { site, since: now.tick, action: None, ending: None, fighters };
    duel.muster(
        world,
        Terms {
            rules: &now.rules.duel,
            handicap: now.handicap,
            site: challenge,
            seed: 0,
            tick: now.tick,
        },
    );
    (world.phase, world.duel) = (Phase::Duelling, Some(duel));
}

/// Runs the duel for one tick.
pub(crate) fn fight(world: &mut World, now: &Now, inputs: &Inputs) {
    let Some(mut duel) = world.duel.take() else { return };
    let site = now.level.challenges.item(duel.site);
    // A duel that is fought again has other luck.
    let seed = world.seed ^ u64::from(duel.since.0) << 32;
    let terms =
        Terms { rules: &now.rules.duel, handicap: now.handicap, site, seed, tick: now.tick };
    duel.muster(world, terms);
    match duel.ending {
        Some((ending, at)) if now.tick.since(at) >= OUTRO => {
            return leave(world, &duel, ending, now);
        }
        None if now.tick.since(duel.since) >= INTRO => {
            for hero in &world.heroes {
                let pressed = inputs[hero.seat.index()].buttons - hero.input.buttons;
                menu::choose(&mut duel, FighterId(hero.seat.0), pressed, now.tick);
            }
            duel.advance(terms);
        }
        _ => {}
    }
    world.duel = Some(duel);
}

/// Puts the team back in the level.
fn leave(world: &mut World, duel: &Duel, ending: Ending, now: &Now) {
    let mut at = world.respawn_point(now.level);
    if ending == Ending::Won {
        world.settled.mark(duel.site.into());
        at = now.level.challenges.item(duel.site).area.feet();
    } else {
        world.truce = now.tick + TRUCE;
    }
    for hero in &mut world.heroes {
        match (ending, hero.fate) {
            (Ending::Lost, Fate::Alive | Fate::Warping { .. }) => hero.die(now.tick),
            (Ending::Lost, _) | (Ending::Escaped, Fate::Ghost | Fate::Dying) => {}
            (_, Fate::Ghost | Fate::Dying) => hero.revive(at, now),
            _ => hero.arrive(Body::new(at, now.tick), now),
        }
    }
    world.phase = Phase::Playing;
}
