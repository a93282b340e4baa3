//! The state of a game: only what changes, as plain data.

use serde::{Deserialize, Serialize};

use crate::duel::Duel;
use crate::enemy::{Enemy, Wound};
use crate::gate::Timer;
use crate::hero::Hero;
use crate::level::{Level, Place};
use crate::rules::{Arsenal, Difficulty, Handicap, Rules};
use crate::scene::{ActorId, Event, Happening, RECENT};
use crate::{Facing, Input, Inputs, Marks, Point, SEATS, Seat, Shot, Tally, Tick, results};

/// How long a game over is shown before the level begins again.
const GAME_OVER_TICKS: u32 = 240;
/// The most events that a world holds at once. Further ones happen unseen.
const MOST_NEWS: usize = 64;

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

    /// Every level's id.
    pub fn ids(&self) -> impl Iterator<Item = LevelId> + use<> {
        (0..self.levels.len() as u16).map(LevelId)
    }

    /// The level with exactly this name.
    pub fn find(&self, name: &str) -> Option<LevelId> {
        self.ids().find(|&id| self.level(id).name == name)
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
    /// Looking at what each hero has done in the level.
    Results {
        /// The index of the door that it has been left by.
        door: u16,
        /// When that was.
        since: Tick,
    },
    /// Fighting [`World::duel`].
    Duelling,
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

    /// Whether the level is over, and the team is shown how it did.
    pub fn has_ended(self) -> bool {
        matches!(self, Phase::Results { .. } | Phase::Won { .. })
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
    /// The last checkpoint that anyone touched.
    pub checkpoint: Option<u16>,
    /// The weapons that the team has won.
    pub arsenal: Arsenal,
    /// How hard it plays.
    pub difficulty: Difficulty,
    /// The levels that it has finished.
    pub finished: Marks,
    /// The tanks, boots and secrets that anyone has found, in every level.
    pub found: Marks,
    /// Until when no duel begins, after one that was not won.
    pub truce: Tick,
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
    /// Those of them that last through the game, from every level.
    pub kept: Marks,
    /// The bonus blocks that have paid each seat.
    pub bumped: Marks,
    /// The pieces of terrain that are gone: bricks, gates and barriers.
    pub cleared: Marks,
    /// The switches that have been worked.
    pub switched: Marks,
    /// Those of them that will go off again.
    pub timers: Vec<Timer>,
    /// The duels that have been won.
    pub settled: Marks,
    /// Recent events that the rest of the state does not show. No rule reads them.
    pub news: Vec<Event>,
    /// What the team is doing.
    pub phase: Phase,
    /// The duel, while there is one.
    pub duel: Option<Duel>,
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
            arsenal: Arsenal::default(),
            difficulty: Difficulty::Normal,
            finished: Marks::default(),
            found: Marks::default(),
            timers: Vec::new(),
            truce: tick,
            heroes: Vec::new(),
            enemies: Vec::new(),
            shots: Vec::new(),
            wounds: Vec::new(),
            defeated: Marks::default(),
            lit: Marks::default(),
            collected: Marks::default(),
            kept: Marks::default(),
            bumped: Marks::default(),
            cleared: Marks::default(),
            switched: Marks::default(),
            settled: Marks::default(),
            news: Vec::new(),
            phase: Phase::Playing,
            duel: None,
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
    pub fn place<'a>(&'a self, campaign: &'a Campaign) -> Place<'a> {
        Now::of(self, campaign, &self.cleared).place
    }

    /// The heroes who are in the world and can act.
    pub fn living(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.is_alive())
    }

    /// Where the dead return.
    pub(crate) fn respawn_point(&self, level: &Level) -> Point {
        self.checkpoint.map_or(self.entrance, |index| level.checkpoints.item(index).feet())
    }

    /// Notes an event for the scenes of the next moments.
    pub(crate) fn tell(&mut self, who: ActorId, what: Happening, at: Point) {
        if self.news.len() < MOST_NEWS {
            self.news.push(Event { tick: self.tick, who, at, facing: Facing::Right, what });
        }
    }

    /// Makes the changes of level that have come due.
    pub(crate) fn end_tick(&mut self, campaign: &Campaign) {
        self.news.retain(|event| self.tick.since(event.tick) < RECENT);
        if !self.phase.is_in_play() {
            // Their places depend on the tick, and nothing moves them on or ends them now.
            self.shots.clear();
            self.enemies.iter_mut().for_each(|enemy| enemy.halt(self.tick));
        }
        match self.phase {
            Phase::Leaving { door, at } if at <= self.tick => {
                let level = campaign.level(self.level);
                let finishes = level.doors.item(door).finishes;
                if finishes {
                    self.finished.mark(self.level.0.into());
                }
                if finishes && level.has_results {
                    self.phase = Phase::Results { door, since: self.tick };
                } else {
                    self.go_through(door, campaign);
                }
            }
            Phase::Results { door, since } if results::are_over(self, since) => {
                self.go_through(door, campaign)
            }
            Phase::GameOver { since } if self.tick.since(since) >= GAME_OVER_TICKS => {
                self.heroes.iter_mut().for_each(|hero| hero.lives = campaign.rules.life.lives);
                self.enter(campaign, self.level, self.entrance);
            }
            _ => {}
        }
    }

    fn go_through(&mut self, door: u16, campaign: &Campaign) {
        match campaign.level(self.level).doors.item(door).to {
            // The level goes on as it is, and the dead return to where the door has led.
            Some((to, start)) if to == self.level => {
                (self.phase, self.checkpoint) = (Phase::Playing, None);
                self.gather(campaign.level(to).starts[start], campaign);
            }
            Some((to, start)) => self.enter(campaign, to, campaign.level(to).starts[start]),
            None => self.phase = Phase::Won { since: self.tick },
        }
    }

    fn enter(&mut self, campaign: &Campaign, level: LevelId, entrance: Point) {
        let fresh = World::beginning_at(self.tick, campaign, level, self.seed);
        let World { began, arsenal, heroes, kept, difficulty, finished, found, .. } =
            std::mem::replace(self, fresh);
        *self = World { began, arsenal, heroes, kept, difficulty, finished, found, ..self.clone() };
        self.heroes.iter_mut().for_each(|hero| hero.tally = Tally::default());
        self.gather(entrance, campaign);
    }

    fn gather(&mut self, entrance: Point, campaign: &Campaign) {
        let cleared = self.cleared.clone();
        self.entrance = entrance;
        let now = Now::of(self, campaign, &cleared);
        for hero in &mut self.heroes {
            (hero.in_doorway, hero.marker) = (true, None);
            hero.revive(entrance, &now);
        }
    }
}

/// What every rule needs to know about the tick in hand.
pub(crate) struct Now<'a> {
    pub campaign: &'a Campaign,
    pub rules: &'a Rules,
    pub handicap: Handicap,
    pub place: Place<'a>,
}

impl<'a> Now<'a> {
    pub fn of(world: &World, campaign: &'a Campaign, cleared: &'a Marks) -> Self {
        let (tick, age) = (world.tick, world.tick.since(world.level_since));
        let place = Place { tick, age, ..Place::new(campaign.level(world.level), cleared) };
        let handicap = campaign.rules.handicaps[world.difficulty as usize];
        Now { campaign, rules: &campaign.rules, handicap, place }
    }
}

impl<'a> std::ops::Deref for Now<'a> {
    type Target = Place<'a>;
    fn deref(&self) -> &Place<'a> {
        &self.place
    }
}
