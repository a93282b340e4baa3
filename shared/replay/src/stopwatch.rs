//! Times each level that a recording holds from its first tick to a door.

use rivetrun_pack::Pack;
use rivetrun_sim::{Buttons, LevelId, Phase, Tick, World};
use rivetrun_store::Run;

pub(crate) struct Stopwatch {
    /// Where the recording begins.
    start: Tick,
    /// The level being played and when it was entered, unless it cannot count.
    lap: Option<(LevelId, Tick)>,
    epoch: Tick,
    /// The seat of the hero who is nearest a door's opening.
    leader: Option<u8>,
    /// Whether anyone has used an assist in this level.
    is_assisted: bool,
}

impl Stopwatch {
    pub fn new(start: &World) -> Stopwatch {
        let lap = (start.level_since == start.tick).then_some((start.level, start.tick));
        Stopwatch {
            start: start.tick,
            lap,
            epoch: start.level_since,
            leader: None,
            is_assisted: false,
        }
    }

    /// Looks at the world after a tick. Returns the run that has ended, without its file's name.
    pub fn watch(&mut self, world: &World, pack: &Pack) -> Option<Run> {
        self.is_assisted |=
            world.heroes.iter().any(|it| it.input.buttons.intersects(Buttons::ASSISTS));
        let has_left = world.level_since != self.epoch;
        if !has_left && !world.phase.has_ended() {
            if let (Phase::Leaving { door, .. }, None) = (world.phase, self.leader) {
                let doorway = pack.campaign.level(world.level).doors.item(door).area.feet();
                let nearest =
                    world.heroes.iter().min_by_key(|hero| (hero.body.at - doorway).length());
                self.leader = nearest.map(|hero| hero.seat.0);
            }
            return None;
        }
        let next = has_left.then_some((world.level, world.tick));
        let (lap, leader) = (std::mem::replace(&mut self.lap, next), self.leader.take());
        self.epoch = world.level_since;
        let assisted = std::mem::take(&mut self.is_assisted);
        let (level, since) = lap?;
        let exit = world.exit_from(level, &pack.campaign)?;
        // A hub is no race.
        let level = Some(pack.campaign.level(level)).filter(|level| level.home.is_none())?;
        Some(Run {
            pack: pack.id.clone(),
            level: level.name.to_string(),
            exit: exit.map(|exit| pack.campaign.level(exit).name.to_string()).unwrap_or_default(),
            difficulty: world.difficulty.word().to_owned(),
            assisted,
            ticks: world.tick.since(since),
            heroes: world.heroes.len() as u8,
            recording: String::new(),
            first_tick: since.since(self.start),
            seat: leader.or(world.heroes.first().map(|hero| hero.seat.0))?,
        })
    }
}
