//! The state of a game: only what changes, as plain data.

use serde::{Deserialize, Serialize};

use crate::enemy::{Enemy, Wound};
use crate::hero::Hero;
use crate::level::{Level, Place};
use crate::rules::Rules;
use crate::{Glide, Input, Inputs, Marks, Point, SEATS, Seat, Shot, Sub, Tick};

/// How long a game over is shown before the level begins again.
const GAME_OVER_TICKS: u32 = 240;

/// All of a game that never changes.
#[derive(Clone, Debug)]
pub struct Campaign {
    /// The figures.
    pub rules: Rules,
    /// The levels, in order of name.
    pub levels: Vec<Level>,
}

/// An index into [`Campaign::levels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelId(pub u16);

impl Campaign {
    /// The level with this id.
    pub fn level(&self, id: LevelId) -> &Level {
        &self.levels[usize::from(id.0)]
    }
}

/// What a whole team is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Playing a level.
    Playing,
    /// Playing while a door counts down.
    Leaving {
        /// Its index in the level.
        door: u16,
        /// When it takes everyone.
        at: Tick,
    },
    /// Everyone is out of lives.
    GameOver {
        /// When the last one fell.
        since: Tick,
    },
    /// The game has ended.
    Won {
        /// When it did.
        since: Tick,
    },
}

impl Phase {
    /// Whether heroes and enemies act.
    pub fn is_in_play(self) -> bool {
        matches!(self, Phase::Playing | Phase::Leaving { .. })
    }

    /// Whether the game has ended.
    pub fn is_won(self) -> bool {
        matches!(self, Phase::Won { .. })
    }
}

/// One game at one tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    /// The last tick that was stepped. It runs on through level changes.
    pub tick: Tick,
    /// The root of all chance.
    pub seed: u64,
    /// When the game began.
    pub began: Tick,
    /// The level being played.
    pub level: LevelId,
    /// When it was entered. No two visits share this, so it serves as the level's epoch.
    pub level_since: Tick,
    /// Where heroes entered it.
    pub entrance: Point,
    /// The last checkpoint that anyone touched, and when.
    pub checkpoint: Option<(u16, Tick)>,
    /// The heroes, in order of seat.
    pub heroes: Vec<Hero>,
    /// The enemies that are awake or dying, in order of spawn.
    pub enemies: Vec<Enemy>,
    /// The shots, oldest first.
    pub shots: Vec<Shot>,
    /// The health of enemies that fell asleep hurt.
    pub wounds: Vec<Wound>,
    /// The spawns whose enemies are dead.
    pub defeated: Marks,
    /// The checkpoints that have been touched.
    pub lit: Marks,
    /// The pickups that each seat has collected.
    pub collected: Marks,
    /// What the team is doing.
    pub phase: Phase,
}

impl World {
    /// A game that nobody has joined yet.
    pub fn new(campaign: &Campaign, level: LevelId, seed: u64) -> World {
        World::beginning_at(Tick(0), campaign, level, seed)
    }

    /// A new game that carries on the count of ticks from an earlier one.
    pub fn beginning_at(tick: Tick, campaign: &Campaign, level: LevelId, seed: u64) -> World {
        World {
            tick,
            seed,
            began: tick,
            level,
            level_since: tick,
            entrance: campaign.level(level).starts[0],
            checkpoint: None,
            heroes: Vec::new(),
            enemies: Vec::new(),
            shots: Vec::new(),
            wounds: Vec::new(),
            defeated: Marks::default(),
            lit: Marks::default(),
            collected: Marks::default(),
            phase: Phase::Playing,
        }
    }

    /// The hero in `seat`.
    pub fn hero(&self, seat: Seat) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.seat == seat)
    }

    /// The inputs of the last tick, which are the best guess at those of the next.
    pub fn last_inputs(&self) -> Inputs {
        let mut inputs = [Input::default(); SEATS];
        for hero in &self.heroes {
            inputs[hero.seat.index()] = hero.input;
        }
        inputs
    }

    /// The level as it stands at this tick.
    pub fn place<'a>(&self, campaign: &'a Campaign) -> Place<'a> {
        let age = self.tick.since(self.level_since);
        Place { level: campaign.level(self.level), tick: self.tick, age }
    }

    /// Whether this world can be stepped in `campaign`. Ask before using one from outside.
    pub fn fits(&self, campaign: &Campaign) -> bool {
        const FAR: Sub = Sub::px(2_000_000);
        const FAST: Sub = Sub::px(100);
        let Some(level) = campaign.levels.get(usize::from(self.level.0)) else { return false };
        let below =
            |limit: Sub, at: Point| [at.x, at.y].iter().all(|v| (-limit..=limit).contains(v));
        let glides = |glide: &Glide| {
            let speed =
                i64::from(glide.velocity.x.0).abs().max(i64::from(glide.velocity.y.0).abs());
            below(FAR, glide.from)
                && below(FAST, glide.velocity)
                && speed * i64::from(self.tick.since(glide.since)) <= FAR.0.into()
        };
        let among = |index: u16, count: usize| usize::from(index) < count;
        below(FAR, self.entrance)
            && self.checkpoint.is_none_or(|(index, _)| among(index, level.checkpoints.len()))
            && !matches!(self.phase, Phase::Leaving { door, .. } if !among(door, level.doors.len()))
            && self.heroes.is_sorted_by(|a, b| a.seat < b.seat)
            && self.heroes.iter().all(|hero| {
                hero.seat.index() < SEATS
                    && below(FAR, hero.body.at)
                    && below(FAST, hero.body.velocity)
                    && hero.last_pickup.is_none_or(|(index, _)| among(index, level.pickups.len()))
            })
            && self.enemies.iter().all(|enemy| {
                among(enemy.spawn, level.spawns.len())
                    && glides(&enemy.path)
                    && below(FAR, enemy.aim)
            })
            && self.shots.iter().all(|shot| {
                glides(&shot.path)
                    && usize::from(shot.charge) < campaign.rules.gun.charges.len()
                    && shot.id.spawn().is_none_or(|spawn| among(spawn, level.spawns.len()))
            })
    }

    /// The heroes who are in the world and can act.
    pub fn living(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.is_alive())
    }

    /// Where the dead return.
    pub(crate) fn respawn_point(&self, level: &Level) -> Point {
        self.checkpoint.map_or(self.entrance, |(index, _)| level.checkpoints.item(index).feet())
    }

    /// Makes the changes of level that have come due.
    pub(crate) fn end_tick(&mut self, campaign: &Campaign) {
        match self.phase {
            Phase::Leaving { door, at } if at <= self.tick => {
                match campaign.level(self.level).doors.item(door).to {
                    Some((to, start)) => self.enter(campaign, to, campaign.level(to).starts[start]),
                    None => self.phase = Phase::Won { since: self.tick },
                }
            }
            Phase::GameOver { since } if self.tick.since(since) >= GAME_OVER_TICKS => {
                self.heroes.iter_mut().for_each(|hero| hero.lives = campaign.rules.life.lives);
                self.enter(campaign, self.level, self.entrance);
            }
            _ => {}
        }
    }

    fn enter(&mut self, campaign: &Campaign, level: LevelId, entrance: Point) {
        let fresh = World::beginning_at(self.tick, campaign, level, self.seed);
        let heroes = std::mem::take(&mut self.heroes);
        *self = World { began: self.began, entrance, heroes, ..fresh };
        for hero in &mut self.heroes {
            hero.last_pickup = None;
            hero.revive(entrance, self.tick, &campaign.rules);
        }
    }
}

/// What every rule needs to know about the tick in hand.
pub(crate) struct Now<'a> {
    pub rules: &'a Rules,
    pub place: Place<'a>,
}

impl<'a> Now<'a> {
    pub fn of(world: &World, campaign: &'a Campaign) -> Self {
        Now { rules: &campaign.rules, place: world.place(campaign) }
    }
}

impl<'a> std::ops::Deref for Now<'a> {
    type Target = Place<'a>;
    fn deref(&self) -> &Place<'a> {
        &self.place
    }
}
