//! Each level's waypoints, and how many ticks each is from where a bot is going.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rivetrun_sim::hero::{Body, Stance};
use rivetrun_sim::level::{Level, Mover, Place, Placed, Prize};
use rivetrun_sim::rules::Movement;
use rivetrun_sim::{Buttons, Campaign, LevelId, Marks, Point, Rect, Sub};

use crate::errand::Errand;
use crate::manoeuvre::Manoeuvre;

/// The side of the squares that waypoints stand for.
const GRAIN: Sub = Sub::px(8);
/// Keeps the charting of a huge level to seconds.
const MOST_WAYPOINTS: usize = 200_000;
const MOST_STOPS: usize = 256;

/// The charts of a campaign's levels. Bots share one.
pub struct Atlas {
    campaign: Arc<Campaign>,
    surveys: Vec<OnceLock<Survey>>,
    charts: Mutex<HashMap<(u16, Errand), Arc<Chart>>>,
}

/// A level's waypoints, as if every gate were open.
struct Survey {
    /// Each waypoint, and the space that a hero takes up there.
    waypoints: Vec<(Square, Rect)>,
    /// For each, those that lead to it and in how many ticks.
    ways_in: HashMap<Square, Vec<(Square, i32)>>,
}

/// How many ticks each waypoint is from one errand.
pub(crate) struct Chart(HashMap<Square, i32>);

type Square = (i32, i32);

fn square(body: &Body) -> Square {
    (body.at.x.0.div_euclid(GRAIN.0), body.at.y.0.div_euclid(GRAIN.0))
}

impl Atlas {
    /// Charts each level when a bot first enters it.
    pub fn new(campaign: Arc<Campaign>) -> Atlas {
        Atlas {
            surveys: campaign.levels.iter().map(|_| OnceLock::new()).collect(),
            charts: Mutex::default(),
            campaign,
        }
    }

    /// Charts every level now, so that no bot stops to do it in the middle of a game.
    pub fn charted(campaign: Arc<Campaign>) -> Atlas {
        let atlas = Atlas::new(campaign);
        for level in 0..atlas.surveys.len() {
            atlas.survey(LevelId(level as u16));
        }
        atlas
    }

    pub(crate) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    fn survey(&self, level: LevelId) -> &Survey {
        let make = || Survey::of(self.campaign.level(level), &self.campaign.rules.movement);
        self.surveys[usize::from(level.0)].get_or_init(make)
    }

    pub(crate) fn chart(&self, level: LevelId, errand: Errand) -> Arc<Chart> {
        let draw = || Arc::new(self.survey(level).chart(errand.area(self.campaign.level(level))));
        let mut charts = self.charts.lock().unwrap_or_else(PoisonError::into_inner);
        charts.entry((level.0, errand)).or_insert_with(draw).clone()
    }
}

impl Survey {
    fn of(level: &Level, rules: &Movement) -> Survey {
        let level = &Level {
            movers: Placed::new(level.movers.iter().flat_map(stops).collect()),
            ..level.clone()
        };
        let mut open_gates = Marks::default();
        // A barrier is a wall, unless its weapon lies in this level.
        let is_here = |weapon| level.pickups.iter().any(|it| it.prize == Prize::Weapon(weapon));
        level
            .gates
            .iter()
            .filter(|gate| gate.weapon.is_none_or(is_here))
            .for_each(|gate| _ = open_gates.mark(gate.piece));
        let place = Place::new(level, &open_gates);
        let feet = level.starts.iter().copied().chain(level.checkpoints.iter().map(|it| it.feet()));
        let mut open: Vec<Body> = feet.map(|at| Body::new(at, place.tick)).collect();

        let mut ways_in: HashMap<Square, Vec<(Square, i32)>> = HashMap::new();
        let mut waypoints = Vec::new();
        while let Some(from) = open.pop().filter(|_| ways_in.len() < MOST_WAYPOINTS) {
            waypoints.push((square(&from), from.area(rules)));
            for manoeuvre in Manoeuvre::all_from(&from) {
                let mut to = from;
                let begin = (0, Buttons::empty());
                let Some(ticks) = manoeuvre.rehearse(&mut to, begin, (rules, place), |_, _| ())
                else {
                    continue;
                };
                let known = ways_in.entry(square(&to)).or_insert_with(|| {
                    let stance = if to.stance.is_grounded() { Stance::Stand } else { to.stance };
                    open.push(Body { stance, low: to.low, ..Body::new(to.at, place.tick) });
                    Vec::new()
                });
                known.push((square(&from), ticks as i32));
            }
        }
        Survey { waypoints, ways_in }
    }

    fn chart(&self, goal: Rect) -> Chart {
        // All of a waypoint's square must touch the goal, or a bot could stop just short.
        let goal = goal.grown(Point::new(-GRAIN.min(goal.size().x / 2 - Sub::HAIR), Sub::ZERO));
        let there = self.waypoints.iter().filter(|(_, area)| area.overlaps(goal));
        let mut nearest: BinaryHeap<_> = there.map(|&(at, _)| Reverse((0, at))).collect();
        let mut costs = HashMap::new();
        while let Some(Reverse((cost, at))) = nearest.pop() {
            if costs.contains_key(&at) {
                continue;
            }
            costs.insert(at, cost);
            let before = self.ways_in.get(&at).into_iter().flatten();
            nearest.extend(before.map(|&(from, ticks)| Reverse((cost + ticks, from))));
        }
        Chart(costs)
    }
}

impl Chart {
    /// How far a body with a foothold is from the errand, by the nearest waypoint.
    pub fn cost(&self, body: &Body) -> Option<i32> {
        const NEAR: [Square; 11] = [
            (0, 0),
            (0, 1),
            (0, -1),
            (1, 0),
            (-1, 0),
            (1, 1),
            (-1, 1),
            (1, -1),
            (-1, -1),
            (0, 2),
            (0, -2),
        ];
        let (x, y) = square(body);
        (0..).zip(NEAR).find_map(|(rank, (dx, dy))| Some(self.0.get(&(x + dx, y + dy))? + rank))
    }
}

/// A mover as platforms that stand still all along its way. A bot waits for the real one.
fn stops(mover: &Mover) -> Vec<Mover> {
    let mut areas = vec![mover.area];
    for age in (0..mover.round()).step_by((mover.round() as usize / (MOST_STOPS * 16)).max(1)) {
        let (area, gap) = (mover.at(age), |a: &Rect, b: Rect| (a.corner() - b.corner()).length());
        if areas.len() < MOST_STOPS && areas.iter().all(|other| gap(other, area) >= GRAIN * 2) {
            areas.push(area);
        }
    }
    areas.into_iter().map(|area| Mover::new(mover.id, area, [], Sub::HAIR)).collect()
}
