//! Times each level that a recording holds from its first tick to a door.

use rivetrun_pack::Pack;
use rivetrun_sim::{LevelId, Phase, Tick, World};
use rivetrun_store::Run;

pub(crate) struct Stopwatch {
    /// Where the recording begins.
    start: Tick,
    /// The level being played and when it was entered, unless it cannot count.
    lap: Option<(LevelId, Tick)>,
    epoch: Tick,
    /// The seat of the hero who is nearest a door's opening.
    leader: Option<u8>,
}

impl Stopwatch {
    pub fn new(start: &World) -> Stopwatch {
        let lap = (start.level_since == start.tick).then_some((start.level, start.tick));
        Stopwatch { start: start.tick, lap, epoch: start.level_since, leader: None }
    }

    /// Looks at the world after a tick. Returns the run that has ended, without its file's name.
    pub fn watch(&mut self, world: &World, pack: &Pack) -> Option<Run> {
        let has_left = world.level_since != self.epoch;
        if !has_left && !matches!(world.phase, Phase::Won { .. } | Phase::Results { .. }) {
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
        let (level, since) = lap.map(|(level, since)| (pack.campaign.level(level), since))?;
        let exit = match world.phase {
            Phase::Results { door, .. } => level.doors.item(door).to.map(|to| to.0),
            _ => has_left.then_some(world.level),
        };
        // A game over, a wrong puzzle door and a way back finish nothing, and a hub is no race.
        level
            .doors
            .iter()
            .find(|door| door.finishes && door.to.map(|to| to.0) == exit)
            .filter(|_| level.home.is_none())?;
        Some(Run {
            pack: pack.id.clone(),
            level: level.name.to_string(),
            exit: exit.map(|exit| pack.campaign.level(exit).name.to_string()).unwrap_or_default(),
            ticks: world.tick.since(since),
            heroes: world.heroes.len() as u8,
            recording: String::new(),
            first_tick: since.since(self.start),
            seat: leader.or(world.heroes.first().map(|hero| hero.seat.0))?,
        })
    }
}
