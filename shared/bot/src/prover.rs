//! Searches for a way through a level with the real rules, for one hero with the plain shot.
//!
//! A bot tries first. Where it fails, manoeuvres are tried at random from every foothold that has
//! been reached, the least tried first, and the bot goes on from those that look promising.

use std::collections::HashMap;
use std::sync::Arc;

use rivetrun_sim::{
    Buttons, Campaign, Input, Inputs, LevelId, Phase, Point, Seat, Sub, World, step,
};

use crate::manoeuvre::{Manoeuvre, has_foothold};
use crate::{Atlas, Bot, walls};

/// The search's limits, in ticks of the rules, so that it finds the same on every machine.
const MOST_TICKS: u64 = 8_000_000;
const MOST_BARREN_TICKS: u64 = 1_500_000;
/// What a bot's tick counts for. It looks far ahead.
const BOT_TICK: u64 = 10;
/// How long a bot may go without reaching anything new, in play and in a fight.
const BOT_PATIENCE: (u32, u32) = (1800, 14_400);
const MOST_FOOTHOLDS: usize = 40_000;
const GRAIN: Sub = Sub::px(8);

/// What a search has found.
#[derive(Clone, Debug)]
pub enum Proof {
    /// These buttons, a tick each, leave by a door that finishes the level.
    Route(Vec<Buttons>),
    /// No such door can be reached by anything that could pass through air.
    WalledOff,
    /// Neither. These buttons lead to the place nearest to a door that was reached.
    Furthest(Vec<Buttons>, Point),
}

struct Foothold {
    world: World,
    /// The one that it was reached from, and how.
    way: Option<(usize, Vec<Buttons>)>,
    tries: u32,
}

struct Search<'a> {
    campaign: &'a Campaign,
    level: LevelId,
    footholds: Vec<Foothold>,
    /// Each foothold's square, and how much of the level has been opened there.
    seen: HashMap<(i32, i32, u64), usize>,
    ticks: u64,
    last_find: u64,
}

/// Searches `level` from its start.
pub fn prove(atlas: &Arc<Atlas>, level: LevelId) -> Proof {
    let campaign = atlas.campaign();
    if walls::shut_in(campaign, level) {
        return Proof::WalledOff;
    }
    let start = Foothold { world: World::new(campaign, level, 0), way: None, tries: 0 };
    let mut search = Search {
        campaign,
        level,
        footholds: vec![start],
        seen: HashMap::new(),
        ticks: 0,
        last_find: 0,
    };
    let mut chance = fastrand::Rng::with_seed(0);
    for round in 0_u64.. {
        if search.ticks > MOST_TICKS || search.ticks - search.last_find > MOST_BARREN_TICKS {
            break;
        }
        let route = if round < 2 || round % 3000 == 0 {
            let from = if round < 2 {
                0
            } else {
                search.pick(&mut chance, |it, search| search.distance(it).0 as u32)
            };
            let mut bot = Bot::new(atlas.clone(), round);
            search.play(from, true, |world, _| Some(bot.buttons(world, Seat(0))))
        } else {
            let from = search.pick(&mut chance, |it, _| it.tries);
            search.wander(from, &mut chance)
        };
        if let Some(route) = route {
            return Proof::Route(route);
        }
    }
    let nearest = (0..search.footholds.len())
        .min_by_key(|&it| search.distance(&search.footholds[it]))
        .unwrap_or(0);
    Proof::Furthest(search.route(nearest, Vec::new()), place(&search.footholds[nearest].world))
}

fn place(world: &World) -> Point {
    world.hero(Seat(0)).map_or(world.entrance, |hero| hero.body.at)
}

impl Search<'_> {
    /// The best of a few footholds that are drawn at random.
    fn pick(&self, chance: &mut fastrand::Rng, cost: impl Fn(&Foothold, &Self) -> u32) -> usize {
        let drawn = (0..24).map(|_| chance.usize(..self.footholds.len()));
        drawn.min_by_key(|&index| cost(&self.footholds[index], self)).unwrap_or(0)
    }

    fn distance(&self, foothold: &Foothold) -> Sub {
        let doors = walls::exits(self.campaign, self.level);
        doors.map(|door| (door.feet() - place(&foothold.world)).length()).min().unwrap_or_default()
    }

    /// Tries a few manoeuvres in a row, with some way of shooting.
    fn wander(&mut self, from: usize, chance: &mut fastrand::Rng) -> Option<Vec<Buttons>> {
        // Taps, or a full charge.
        let (wait, beat) = (
            chance.u32(0..4).saturating_sub(2) * chance.u32(0..240),
            [14, 14, 85][chance.usize(0..3)],
        );
        let (mut plan, mut done, mut left) = (Manoeuvre::WAIT, 0, chance.u32(1..5));
        self.play(from, false, |world, tick| {
            let hero = world.hero(Seat(0));
            if tick == wait
                || tick > wait && hero.is_some_and(|hero| plan.is_over(done, &hero.body))
            {
                left = left.checked_sub(1)?;
                let usual: Vec<Manoeuvre> =
                    hero.iter().flat_map(|hero| Manoeuvre::all_from(&hero.body)).collect();
                let usual = chance.choice(usual).filter(|_| chance.bool());
                (plan, done) = (usual.unwrap_or_else(|| Manoeuvre::random(chance)), 0);
            }
            let mut buttons = if tick < wait { Buttons::empty() } else { plan.buttons(done) };
            done += 1;
            buttons.set(Buttons::FIRE, tick % beat < beat - 4);
            buttons.set(Buttons::NEXT, tick == 0 && chance.u8(0..4) == 0);
            // A second press in the air is an air jump, if the hero has one.
            if hero.is_some_and(|hero| hero.body.kit.air_jumps > 0) && done == 24 {
                buttons.remove(Buttons::JUMP);
            }
            Some(buttons)
        })
    }

    /// Plays on from a foothold while `hands` give buttons, and notes each new one on the way.
    fn play(
        &mut self,
        mut from: usize,
        is_a_bot: bool,
        mut hands: impl FnMut(&World, u32) -> Option<Buttons>,
    ) -> Option<Vec<Buttons>> {
        self.footholds[from].tries += 1;
        let (mut world, mut way) = (self.footholds[from].world.clone(), Vec::new());
        let (level, mut calm) = (self.campaign.level(self.level), 0);
        for tick in 0.. {
            let is_over = matches!(world.phase, Phase::Results { .. });
            let taps = if tick % 2 == 0 { Buttons::FIRE } else { Buttons::empty() };
            let buttons = if is_over { taps } else { hands(&world, tick)? };
            let mut inputs = Inputs::default();
            inputs[0] = Input::playing(buttons);
            step(&mut world, self.campaign, &inputs);
            way.push(buttons);
            self.ticks += if is_a_bot { BOT_TICK } else { 1 };
            if world.level != self.level || world.phase.is_won() {
                return world.finished.has(self.level.0.into()).then(|| self.route(from, way));
            }
            let (hero, is_a_fight) =
                (world.hero(Seat(0))?, world.duel.is_some() || world.doors_are_shut(level));
            calm += u32::from(!is_a_fight);
            if !hero.is_alive() || calm > BOT_PATIENCE.0 || way.len() as u32 > BOT_PATIENCE.1 {
                break;
            }
            if has_foothold(&hero.body)
                && world.phase.is_in_play()
                && self.footholds.len() < MOST_FOOTHOLDS
            {
                let slot = *self.seen.entry(square(&world)).or_insert(self.footholds.len());
                if slot == self.footholds.len() {
                    let way = Some((from, std::mem::take(&mut way)));
                    self.footholds.push(Foothold { world: world.clone(), way, tries: 0 });
                    (from, calm, self.last_find) = (slot, 0, self.ticks);
                }
            }
        }
        None
    }

    /// The buttons from the start to a foothold, and then `last`.
    fn route(&self, to: usize, last: Vec<Buttons>) -> Vec<Buttons> {
        let back = std::iter::successors(self.footholds[to].way.as_ref(), |(from, _)| {
            self.footholds[*from].way.as_ref()
        });
        let ways: Vec<&[Buttons]> = back.map(|(_, way)| &way[..]).collect();
        ways.into_iter().rev().flatten().copied().chain(last).collect()
    }
}

fn square(world: &World) -> (i32, i32, u64) {
    let (at, kit) =
        (place(world), world.hero(Seat(0)).map(|hero| hero.body.kit).unwrap_or_default());
    let counts = [
        world.cleared.count().min(12),
        world.switched.count(),
        world.settled.count(),
        kit.air_jumps.into(),
        kit.big.into(),
    ];
    let weapons =
        (0..32).filter(|&it| world.arsenal.has(rivetrun_sim::rules::Weapon(it))).count() as u32;
    let progress = counts
        .into_iter()
        .chain([weapons])
        .fold(0, |sum, count| sum << 10 | u64::from(count % 1024));
    (at.x.0.div_euclid(GRAIN.0), at.y.0.div_euclid(GRAIN.0), progress)
}
