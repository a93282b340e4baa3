//! A game that is played by script, a few lines at a time.

use std::sync::Arc;

use rivetrun_pack::Pack;
use rivetrun_replay::script::Script;
use rivetrun_sim::enemy::Enemy;
use rivetrun_sim::hero::Hero;
use rivetrun_sim::{Campaign, Owner, Point, Seat, Shot, Sub, World};

use crate::Plan;

/// One game, and every tick of it so far.
#[derive(Clone)]
pub struct Drill {
    /// Its rules and levels.
    pub campaign: Arc<Campaign>,
    /// The world now.
    pub world: World,
    /// The world after each tick.
    pub past: Vec<World>,
}

impl Drill {
    /// In a level drawn as [`Plan`] describes.
    pub fn new(drawing: &str, legend: &[(char, &str)]) -> Drill {
        Drill::in_pack(&Plan::of(drawing, legend).pack())
    }

    /// On a floor that is drawn as one row, with eight cells of air above it. Its top is at y 144.
    pub fn flat(row: &str, legend: &[(char, &str)]) -> Drill {
        Drill::new(&Plan::flat(row), legend)
    }

    /// At the start of a pack.
    pub fn in_pack(pack: &Pack) -> Drill {
        let world = World::new(&pack.campaign, pack.first, 0);
        Drill { campaign: pack.campaign.clone(), world, past: Vec::new() }
    }

    /// Plays an input script whose lines are parted by commas or semicolons.
    #[must_use]
    pub fn play(mut self, lines: &str) -> Drill {
        let script = Script::parse("script", &lines.replace([',', ';'], "\n")).unwrap();
        script.run(&mut self.world, &self.campaign, |_, world| self.past.push(world.clone()));
        self
    }

    /// With another root of chance.
    #[must_use]
    pub fn seeded(mut self, seed: u64) -> Drill {
        self.world.seed = seed;
        self
    }

    /// The name of the level being played.
    pub fn level(&self) -> &str {
        &self.campaign.level(self.world.level).name
    }

    /// The first enemy's feet after each tick.
    pub fn enemy_path(&self) -> impl Iterator<Item = (f64, f64)> {
        self.past.iter().filter_map(|it| Some(Drill::pixels(it.enemies.first()?.path.at(it.tick))))
    }

    /// The first hero.
    pub fn hero(&self) -> &Hero {
        &self.world.heroes[0]
    }

    /// The hero of this number, from 1.
    pub fn nth(&self, number: u8) -> &Hero {
        self.world.hero(Seat(number - 1)).expect("no such hero")
    }

    /// The first hero's feet, in pixels.
    pub fn at(&self) -> (f64, f64) {
        Drill::pixels(self.hero().body.at)
    }

    /// A point in pixels.
    pub fn pixels(point: Point) -> (f64, f64) {
        let pixels = |part: Sub| f64::from(part.0) / f64::from(Sub::PER_PIXEL);
        (pixels(point.x), pixels(point.y))
    }

    /// The first hero's feet after each tick.
    pub fn path(&self) -> impl Iterator<Item = (f64, f64)> {
        self.past.iter().map(|world| Drill::pixels(world.heroes[0].body.at))
    }

    /// How far above where it began the first hero has been.
    pub fn highest(&self) -> f64 {
        let start = Drill::pixels(self.past[0].entrance).1;
        self.path().map(|(_, y)| start - y).fold(0.0, f64::max)
    }

    /// The first enemy that is awake.
    pub fn enemy(&self) -> &Enemy {
        &self.world.enemies[0]
    }

    /// Every shot that heroes have fired, as it was at birth.
    pub fn hero_shots(&self) -> Vec<Shot> {
        self.shots().filter(|shot| matches!(shot.id.owner(), Owner::Hero(_))).collect()
    }

    /// Every shot that enemies have fired, as it was at birth.
    pub fn enemy_shots(&self) -> Vec<Shot> {
        self.shots().filter(|shot| matches!(shot.id.owner(), Owner::Enemy(_))).collect()
    }

    fn shots(&self) -> impl Iterator<Item = Shot> {
        self.past
            .iter()
            .flat_map(|world| world.shots.iter().filter(|it| it.path.since == world.tick))
            .copied()
    }
}
