//! Each level's waypoints, and how many ticks each is from a door.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::{Arc, OnceLock};

use rivetrun_sim::hero::{Body, Stance};
use rivetrun_sim::level::{Level, Mover, Place, Placed};
use rivetrun_sim::rules::Movement;
use rivetrun_sim::{Buttons, Campaign, LevelId, Point, Sub, Tick};

use crate::manoeuvre::Manoeuvre;

/// The side of the squares that waypoints stand for.
const GRAIN: Sub = Sub::px(8);
/// Keeps the charting of a huge level to seconds.
const MOST_WAYPOINTS: usize = 200_000;
const MOST_STOPS: i64 = 256;

/// The charts of a campaign's levels. Bots share one.
pub struct Atlas {
    campaign: Arc<Campaign>,
    charts: Vec<OnceLock<Chart>>,
}

/// How many ticks each waypoint is from a door.
pub(crate) struct Chart(HashMap<Square, i32>);

type Square = (i32, i32);

fn square(body: &Body) -> Square {
    (body.at.x.0.div_euclid(GRAIN.0), body.at.y.0.div_euclid(GRAIN.0))
}

impl Atlas {
    /// Charts each level when a bot first enters it.
    pub fn new(campaign: Arc<Campaign>) -> Atlas {
        Atlas { charts: campaign.levels.iter().map(|_| OnceLock::new()).collect(), campaign }
    }

    /// Charts every level now, so that no bot stops to do it in the middle of a game.
    pub fn charted(campaign: Arc<Campaign>) -> Atlas {
        let atlas = Atlas::new(campaign);
        for level in 0..atlas.charts.len() {
            atlas.chart(LevelId(level as u16));
        }
        atlas
    }

    pub(crate) fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub(crate) fn chart(&self, level: LevelId) -> &Chart {
        let draw = || Chart::of(self.campaign.level(level), &self.campaign.rules.movement);
        self.charts[usize::from(level.0)].get_or_init(draw)
    }
}

impl Chart {
    fn of(level: &Level, rules: &Movement) -> Chart {
        let level = &Level {
            movers: Placed::new(level.movers.iter().flat_map(stops).collect()),
            ..level.clone()
        };
        let place = Place { level, tick: Tick(0), age: 0 };
        let feet = level.starts.iter().copied().chain(level.checkpoints.iter().map(|it| it.feet()));
        let mut open: Vec<Body> = feet.map(|at| Body::new(at, place.tick)).collect();
        // For each waypoint, those that lead to it and in how many ticks.
        let mut ways_in: HashMap<Square, Vec<(Square, i32)>> = HashMap::new();
        let mut nearest = BinaryHeap::new();
        while let Some(from) = open.pop().filter(|_| ways_in.len() < MOST_WAYPOINTS) {
            if level.doors.within(from.area(rules)).next().is_some() {
                nearest.push(Reverse((0, square(&from))));
            }
            for manoeuvre in Manoeuvre::all_from(&from) {
                let mut to = from;
                let begin = (0, Buttons::empty());
                let Some(ticks) = manoeuvre.rehearse(&mut to, begin, (rules, place), |_, _| ())
                else {
                    continue;
                };
                let known = ways_in.entry(square(&to)).or_insert_with(|| {
                    let stance = if to.stance == Stance::Climb { to.stance } else { Stance::Stand };
                    open.push(Body { stance, low: to.low, ..Body::new(to.at, place.tick) });
                    Vec::new()
                });
                known.push((square(&from), ticks as i32));
            }
        }
        let mut costs = HashMap::new();
        while let Some(Reverse((cost, at))) = nearest.pop() {
            if costs.contains_key(&at) {
                continue;
            }
            costs.insert(at, cost);
            let before = ways_in.get(&at).into_iter().flatten();
            nearest.extend(before.map(|&(from, ticks)| Reverse((cost + ticks, from))));
        }
        Chart(costs)
    }

    /// How far a body with a foothold is from a door, by the nearest waypoint.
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
fn stops(mover: &Mover) -> impl Iterator<Item = Mover> {
    let count = (i64::from(mover.travel.length().0 / (GRAIN.0 * 2)) + 1).min(MOST_STOPS);
    (0..=count).map(move |stop| Mover {
        area: mover.area.moved(mover.travel.scaled(stop, count)),
        travel: Point::ZERO,
        ..*mover
    })
}
