//! Rates a manoeuvre by playing it ahead: where it ends, and what it runs into on the way.

use rivetrun_sim::enemy::Enemy;
use rivetrun_sim::hero::{Body, Hero, Outcome};
use rivetrun_sim::level::Place;
use rivetrun_sim::rules::Rules;
use rivetrun_sim::{Buttons, Campaign, Facing, Owner, Point, Rect, Shot, Sub, World};

use crate::atlas::Chart;
use crate::manoeuvre::{Manoeuvre, has_foothold};

/// What things cost, in ticks of travel.
const DEATH: i32 = 1_000_000;
const LOST: i32 = 100_000;
const HIT: i32 = 150;
const RECKLESS_HIT: i32 = 10;
/// How long it must be able to stand where a manoeuvre ends.
const LINGER: u32 = 10;
/// How far off a danger is worth looking at.
const REACH: Point = Point::px(220, 140);
/// How far from a boss it likes to stand.
const FIGHTING_DISTANCE: Sub = Sub::px(130);

#[derive(Clone, Copy)]
pub(crate) struct Rating {
    /// Lower is better.
    pub score: i32,
    pub is_safe: bool,
}

/// One hero's view of one tick.
pub(crate) struct Outlook<'a> {
    hero: &'a Hero,
    held: Buttons,
    rules: &'a Rules,
    place: Place<'a>,
    chart: Option<&'a Chart>,
    enemies: Vec<&'a Enemy>,
    shots: Vec<&'a Shot>,
    boss: Option<Rect>,
    hit: i32,
}

impl<'a> Outlook<'a> {
    pub fn new(
        hero: &'a Hero,
        world: &'a World,
        (campaign, chart): (&'a Campaign, Option<&'a Chart>),
        held: Buttons,
        reckless: bool,
    ) -> Self {
        let place = world.place(campaign);
        let near = |at: Point| Rect::around(hero.body.at, REACH).overlaps(Rect::dot(at));
        let enemies = world.enemies.iter().filter(|enemy| enemy.is_alive());
        let hostile = |shot: &&Shot| shot.is_flying() && matches!(shot.id.owner(), Owner::Enemy(_));
        let boss = enemies.clone().find(|enemy| enemy.boss(place.level).is_some());
        Outlook {
            hero,
            held,
            rules: &campaign.rules,
            place,
            chart,
            enemies: enemies.filter(|enemy| near(enemy.path.at(world.tick))).collect(),
            shots: world
                .shots
                .iter()
                .filter(hostile)
                .filter(|it| near(it.path.at(world.tick)))
                .collect(),
            boss: boss.map(|boss| boss.area(place.level, world.tick)),
            hit: if reckless { RECKLESS_HIT } else { HIT },
        }
    }

    pub fn is_a_fight(&self) -> bool {
        self.boss.is_some()
    }

    /// How far a body is from where it should be: its errand, or a good place to shoot a boss from.
    pub fn cost(&self, body: &Body) -> Option<i32> {
        let Some(boss) = self.boss else {
            return self.chart.map_or(Some(0), |chart| chart.cost(body));
        };
        let way = boss.centre() - body.at;
        let muzzle = Hero { body: *body, ..*self.hero }.muzzle(self.rules).y;
        let off_line = (boss.top - muzzle).max(muzzle - boss.bottom).max(Sub::ZERO);
        let off_range = ((way.x.abs() - FIGHTING_DISTANCE).abs().to_px() - 30).max(0);
        let turned_away = Facing::of(way.x) != Some(body.facing);
        Some(off_range + off_line.to_px() * 2 + if turned_away { 40 } else { 0 })
    }

    /// Rates the rest of `manoeuvre`, of which `done` ticks are done.
    pub fn rate(&self, manoeuvre: Manoeuvre, done: u32) -> Rating {
        let (mut body, mut place, mut hit) = (self.hero.body, self.place, false);
        let movement = &self.rules.movement;
        let ticks =
            manoeuvre.rehearse(&mut body, (done, self.held), (movement, place), |body, then| {
                hit = hit || self.is_hit(body, then);
                place = then;
            });
        let Some(ticks) = ticks else {
            // Of all the ways to die, the slowest leaves the most time to find another.
            return Rating {
                score: DEATH - place.tick.since(self.place.tick) as i32,
                is_safe: false,
            };
        };
        let cost = self.cost(&body).unwrap_or(LOST);
        // It must be possible to stop there for long enough to think again.
        let stays = (0..LINGER).all(|_| {
            place = place.next();
            hit = hit || self.is_hit(&body, place);
            body.step(movement, place, Buttons::empty(), Buttons::empty()) != Outcome::Died
        }) && has_foothold(&body);
        let risk = if stays { 0 } else { DEATH / 2 } + if hit { self.hit } else { 0 };
        Rating { score: cost + ticks as i32 / 2 + risk, is_safe: risk == 0 && cost < LOST }
    }

    fn is_hit(&self, body: &Body, then: Place) -> bool {
        let tick = then.tick;
        let area = body.area(&self.rules.movement).grown(Point::px(2, 1));
        tick >= self.hero.safe_until
            && (then.hazard_in(area).is_some()
                || self.shots.iter().any(|shot| shot.area(self.rules, tick).overlaps(area))
                || self.enemies.iter().any(|it| it.area(self.place.level, tick).overlaps(area)))
    }
}
