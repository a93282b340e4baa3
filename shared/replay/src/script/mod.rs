//! Input scripts: a game as lines of text that people can read and write.

mod parse;
mod print;

use rivetrun_pack::{Pack, UnknownLevel};
use rivetrun_sim::{Campaign, Input, Inputs, Presence, Progress, SEATS, World, step};

pub use self::parse::ScriptError;
use crate::{ReadError, Recording, Reel, Spool};

/// One game, written down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// The level in which it begins; none is the pack's first.
    pub level: Option<String>,
    /// The root of all chance.
    pub seed: u64,
    /// The difficulty, and the weapons and levels that the team begins with.
    pub progress: Progress,
    /// A world to begin from, in place of the start of a level.
    pub state: Option<World>,
    /// For each seat, how many ticks each input lasts. A seat with no list is empty.
    pub heroes: [Option<Vec<(u32, Input)>>; SEATS],
}

/// Why a script cannot be run in a pack.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// Its level is not in the pack.
    #[error(transparent)]
    Level(#[from] UnknownLevel),
    /// A weapon or a level in its progress is not in the pack.
    #[error("the pack has no weapon or level {0:?}")]
    Unknown(String),
    /// Its `state` belongs to another pack.
    #[error("the script's `state` does not fit this pack; give the pack that it was recorded in")]
    State,
}

impl Script {
    /// The script that plays `recording` again.
    pub fn of(recording: &Recording) -> Result<Script, ReadError> {
        let (start, campaign) = (recording.start()?, &recording.pack.campaign);
        let mut lists: [Vec<(u32, Input)>; SEATS] = Default::default();
        for inputs in recording.inputs_after(0) {
            for (list, input) in lists.iter_mut().zip(inputs) {
                match list.last_mut() {
                    Some((ticks, last)) if *last == input => *ticks += 1,
                    _ => list.push((1, input)),
                }
            }
        }
        let played = |list: &Vec<(u32, Input)>| list.iter().any(|it| it.1 != Input::default());
        let progress = Progress {
            level: Default::default(),
            found: Default::default(),
            ..start.progress(campaign)
        };
        let mut plain = World::new(campaign, start.level, start.seed);
        plain.inherit(&progress, campaign);
        let is_plain = *start == plain;
        Ok(Script {
            level: Some(campaign.level(start.level).name.to_string()),
            seed: start.seed,
            progress: if is_plain { progress } else { Progress::default() },
            state: (!is_plain).then(|| start.clone()),
            heroes: lists.map(|list| Some(list).filter(played)),
        })
    }

    /// The world before its first tick. A `level` given here wins over the script's own start.
    pub fn start(&self, pack: &Pack, level: Option<&str>) -> Result<World, StartError> {
        let id = pack.level(level.or(self.level.as_deref()))?;
        match &self.state {
            Some(state) if !state.fits(&pack.campaign) => Err(StartError::State),
            Some(state) if level.is_none() || state.level == id => Ok(state.clone()),
            _ => {
                let mut world = World::new(&pack.campaign, id, self.seed);
                world.inherit(&self.progress, &pack.campaign);
                let known = world.progress(&pack.campaign);
                let mut unknown = self
                    .progress
                    .weapons
                    .difference(&known.weapons)
                    .chain(self.progress.finished.difference(&known.finished));
                unknown.next().map_or(Ok(world), |name| Err(StartError::Unknown(name.to_string())))
            }
        }
    }

    /// Each tick's inputs, to the end of the longest list. After its own, a hero stands idle.
    pub fn inputs(&self) -> impl Iterator<Item = Inputs> {
        let length = |list: &Vec<(u32, Input)>| list.iter().map(|&(ticks, _)| ticks).sum();
        let ticks: u32 = self.heroes.iter().flatten().map(length).max().unwrap_or(0);
        let mut seats = self.heroes.each_ref().map(|list| {
            let last = |list: &Vec<(u32, Input)>| list.last().map(|(_, input)| input.presence);
            let after = list.as_ref().map(|list| last(list).unwrap_or(Presence::Playing));
            let runs = list.iter().flatten();
            let own = runs.flat_map(|&(ticks, input)| std::iter::repeat_n(input, ticks as usize));
            own.chain(std::iter::repeat(Input::idle(after.unwrap_or_default())))
        });
        (0..ticks).map(move |_| seats.each_mut().map(|seat| seat.next().unwrap_or_default()))
    }

    /// The same as [`Script::run`], which also returns the reels of a recording of it.
    pub fn wind(
        &self,
        world: &mut World,
        campaign: &Campaign,
        mut watch: impl FnMut(&World),
    ) -> Vec<Reel> {
        let (mut spool, mut reels) = (Spool::after(world), Vec::new());
        self.run(world, campaign, |inputs, world| {
            reels.extend(spool.wind(inputs, world));
            watch(world);
        });
        reels.extend(spool.cut(world));
        reels
    }

    /// Steps `world` to the end of the script or of the game, and shows `watch` each tick.
    pub fn run(
        &self,
        world: &mut World,
        campaign: &Campaign,
        mut watch: impl FnMut(&Inputs, &World),
    ) {
        for inputs in self.inputs() {
            if world.phase.is_won() {
                break;
            }
            step(world, campaign, &inputs);
            watch(&inputs, world);
        }
    }
}
