//! A player that finds its own way through any level, by buttons alone.
//!
//! An [`Atlas`] charts waypoints by trying a set of manoeuvres with the hero's real physics. A
//! [`Bot`] tries the same set from wherever it is, and takes the safe one that gains the most.

mod atlas;
mod errand;
mod manoeuvre;
mod outlook;
mod prover;
mod tactics;
mod trigger;
mod walls;

use std::sync::Arc;

pub use atlas::Atlas;
use atlas::Chart;
use errand::{Errand, Memory};
use manoeuvre::Manoeuvre;
use outlook::Outlook;
pub use prover::{Proof, prove};
use rivetrun_sim::hero::{Body, Hero};
use rivetrun_sim::{Buttons, Campaign, Input, Inputs, Point, Seat, Sub, Tick, World};
use trigger::Trigger;

/// How often a manoeuvre under way is looked at again.
const RETHINK: u32 = 8;
/// How much better another must be to replace it, in ticks of travel.
const LOYALTY: i32 = 12;
/// How long without getting any nearer makes it take risks, and how long makes it warp.
const PATIENCE: u32 = 240;
const DESPAIR: u32 = 900;
/// How far behind a teammate it must be for a warp to help.
const FAR_BEHIND: Sub = Sub::px(300);

/// One seat's player.
pub struct Bot {
    atlas: Arc<Atlas>,
    chance: fastrand::Rng,
    /// The manoeuvre under way, and how many ticks of it are done.
    plan: Option<(Manoeuvre, u32)>,
    memory: Memory,
    /// Where it is going, in the level of which epoch.
    errand: Option<(Errand, Tick)>,
    /// The least cost that it has reached on that errand in this life, and when.
    best: (i32, Tick),
    trigger: Trigger,
    held: Buttons,
}

impl Bot {
    /// One with habits of its own, by `seed`.
    pub fn new(atlas: Arc<Atlas>, seed: u64) -> Bot {
        let (chance, trigger) = (fastrand::Rng::with_seed(seed), Trigger::default());
        Bot {
            atlas,
            chance,
            plan: None,
            memory: Memory::default(),
            errand: None,
            best: (i32::MAX, Tick(0)),
            trigger,
            held: Buttons::empty(),
        }
    }

    /// The inputs of a team of bots, which sit in the first seats.
    pub fn team_inputs(bots: &mut [Bot], world: &World) -> Inputs {
        let mut inputs = Inputs::default();
        for (seat, bot) in Seat::all().zip(bots) {
            inputs[seat.index()] = Input::playing(bot.buttons(world, seat));
        }
        inputs
    }

    /// What it holds in the tick after `world`.
    pub fn buttons(&mut self, world: &World, seat: Seat) -> Buttons {
        if let Some(duel) = &world.duel {
            self.held =
                if world.tick.0 % 8 < 4 { tactics::tap(duel, seat) } else { Buttons::empty() };
            return self.held;
        }
        let atlas = self.atlas.clone();
        let hero = world.hero(seat).filter(|hero| hero.is_alive() && world.phase.is_in_play());
        let moves = hero.map_or(Buttons::empty(), |hero| self.steer(hero, world, &atlas));
        if hero.is_none() {
            (self.plan, self.best) = (None, (i32::MAX, world.tick));
        }
        self.held = moves | self.trigger.pull(hero, world, atlas.campaign(), &mut self.chance);
        self.held
    }

    fn steer(&mut self, hero: &Hero, world: &World, atlas: &Atlas) -> Buttons {
        let errand = self.memory.errand(hero, world, atlas);
        if self.errand != errand.map(|it| (it, world.level_since)) {
            (self.errand, self.best) =
                (errand.map(|it| (it, world.level_since)), (i32::MAX, world.tick));
        }
        let chart = errand.map(|errand| atlas.chart(world.level, errand));
        let stuck_for = world.tick.since(self.best.1.max(hero.fate_since));
        if stuck_for > 0 && stuck_for.is_multiple_of(2 * DESPAIR) {
            self.memory.give_up();
        }
        if stuck_for > DESPAIR
            && stuck_for % 120 < 30
            && chart.as_ref().is_some_and(|it| is_far_behind(hero, world, it))
        {
            self.plan = None;
            return Buttons::WARP;
        }
        if errand.is_some_and(|errand| is_at_the_door(errand, hero, world, atlas.campaign())) {
            self.plan = None;
            return if world.tick.0 % 8 < 4 { Buttons::UP } else { Buttons::empty() };
        }
        self.plan.take_if(|(plan, done)| plan.is_over(*done, &hero.body));
        if self.plan.is_none_or(|(_, done)| done.is_multiple_of(RETHINK)) {
            let outlook = Outlook::new(
                hero,
                world,
                (atlas.campaign(), chart.as_deref()),
                self.held,
                stuck_for > PATIENCE,
            );
            if let Some(cost) = outlook.cost(&hero.body)
                && (cost < self.best.0 || outlook.is_a_fight() || self.best.1 < hero.fate_since)
            {
                self.best = (cost, world.tick);
            }
            self.choose(&outlook, &hero.body, stuck_for);
        }
        let Some((plan, done)) = &mut self.plan else { return Buttons::empty() };
        *done += 1;
        let (campaign, mut buttons) = (atlas.campaign(), plan.buttons(*done - 1));
        // Up would open a door or turn a dial that it is only passing.
        let (level, near) = (
            campaign.level(world.level),
            hero.body.area(&campaign.rules.movement).grown(Point::px(6, 6)),
        );
        if level.doors.within(near).any(|it| it.1.press)
            || level.dials.within(near).next().is_some()
        {
            buttons.remove(Buttons::UP);
        }
        buttons
    }

    fn choose(&mut self, outlook: &Outlook, body: &Body, stuck_for: u32) {
        let current = self.plan.map(|(plan, done)| (outlook.rate(plan, done), plan, done));
        // A manoeuvre that still ends well is seen through.
        if current.is_some_and(|(rating, ..)| rating.is_safe) {
            return;
        }
        let whims: Vec<Manoeuvre> = (0..6).map(|_| Manoeuvre::random(&mut self.chance)).collect();
        let noise = 4 + (stuck_for.saturating_sub(2 * PATIENCE) / 8).min(80) as i32;
        let fresh = Manoeuvre::all_from(body)
            .chain(whims)
            .map(|plan| (outlook.rate(plan, 0).score + self.chance.i32(0..noise), plan, 0));
        let current = current.map(|(rating, plan, done)| (rating.score - LOYALTY, plan, done));
        self.plan = fresh.chain(current).min_by_key(|it| it.0).map(|(_, plan, done)| (plan, done));
    }
}

fn is_far_behind(hero: &Hero, world: &World, chart: &Chart) -> bool {
    let cost = |hero: &Hero| chart.cost(&hero.body).unwrap_or(i32::MAX);
    let distance = |other: &&Hero| (other.body.at - hero.body.at).length();
    let furthest = world.living().max_by_key(distance);
    furthest.is_some_and(|it| distance(&it) > FAR_BEHIND && cost(it) < cost(hero))
}

/// Whether all that is left to do is to press up, or to wait for the others.
fn is_at_the_door(errand: Errand, hero: &Hero, world: &World, campaign: &Campaign) -> bool {
    let level = campaign.level(world.level);
    matches!(errand, Errand::Leave(_))
        && hero.body.stance.is_grounded()
        && !world.doors_are_shut(level)
        && errand.area(level).overlaps(hero.body.area(&campaign.rules.movement))
}
