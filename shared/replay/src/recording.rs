//! Reads a `.rvr` file, and checks that running it again gives the same game.

use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use rivetrun_codec::{checksum, whole};
use rivetrun_pack::{Files, Pack, Problem};
use rivetrun_sim::scene::Roll;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Inputs, RULES_VERSION, Tick, World, step};
use serde::{Deserialize, Serialize};

use crate::Reel;
use crate::chunk::{self, Flaw, kind};
use crate::film::{self, FILM_VERSION};

const MOST_BYTES: u64 = 512 << 20;

const LARGEST_STRIP: usize = 4 << 20;

/// What a recording says of itself, whichever rules it was made under.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Head {
    /// The version of the rules.
    pub rules: u32,
    /// The version of the film.
    pub film: u32,
    /// The root of all chance.
    pub seed: u64,
    /// The level in which it begins.
    pub level: String,
    /// The inputs of the tick before its first.
    pub held: Inputs,
}

/// Why a file cannot be played.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("a recording may be {} MiB at most", MOST_BYTES >> 20)]
    TooLarge,
    #[error("it is not a Rivetrun recording")]
    Foreign,
    #[error("it has format {0}, and this program reads format {max}; update Rivetrun", max = chunk::FORMAT)]
    Newer(u32),
    #[error(
        "it was recorded under rules version {0}, and this program has version {RULES_VERSION}"
    )]
    OtherRules(u32),
    #[error("it is cut off before the game begins")]
    CutOff,
    #[error("it is damaged at byte {0}, before the game begins")]
    Damaged(usize),
    #[error("its film is damaged at byte {0}")]
    Film(usize),
    #[error(
        "its film has version {0}, and this program shows version {FILM_VERSION}; update Rivetrun"
    )]
    NewerFilm(u32),
    #[error("its pack is from a later version ({0}); update Rivetrun")]
    NewerPack(Problem),
    #[error("its pack has a fault: {0}")]
    Pack(#[from] Problem),
}

/// How a recording's file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It was closed.
    Complete,
    /// Its recorder stopped before closing it, or is still at work.
    CutOff,
    /// The chunk at this byte has been changed.
    Damaged(usize),
}

/// A game as it was recorded.
#[derive(Debug)]
pub struct Recording {
    /// What it says of itself.
    pub head: Head,
    /// The pack that it was played in.
    pub pack: Arc<Pack>,
    /// How the file ends.
    pub ending: Ending,
    start: Option<World>,
    /// Each reel, with the tick before it and that tick's inputs.
    reels: Vec<(u32, Inputs, Reel)>,
    /// Each strip's last tick, and where it is in `film`.
    strips: Vec<(u32, Range<usize>)>,
    /// The whole file, from which strips are developed as they are needed.
    film: Vec<u8>,
    names: Vec<(u32, Roll)>,
}

/// What running a recording again showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How many ticks it holds.
    pub ticks: u32,
    /// How many seats were played.
    pub heroes: u32,
    /// The checksum of the last world.
    pub checksum: u64,
    /// The first tick, counted from its start, that is damaged or has another checksum.
    pub first_bad_tick: Option<u32>,
}

impl Recording {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Recording, ReadError> {
        if path.metadata()?.len() > MOST_BYTES {
            return Err(ReadError::TooLarge);
        }
        Recording::read(std::fs::read(path)?)
    }

    /// Whether a file is meant to be a recording, and not a script.
    pub fn is_at(path: &Path) -> bool {
        let mut first = [0; chunk::MAGIC.len()];
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rvr"))
            || std::fs::File::open(path)
                .and_then(|mut it| it.read_exact(&mut first))
                .is_ok_and(|()| first == *chunk::MAGIC)
    }

    /// One with no file and no film, such as a script makes.
    pub fn of(pack: Arc<Pack>, start: World, reels: Vec<Reel>) -> Recording {
        let mut recording = Recording::empty(Head::of(&start, &pack), pack, Some(start));
        reels.into_iter().for_each(|reel| recording.push(reel));
        recording
    }

    fn empty(head: Head, pack: Arc<Pack>, start: Option<World>) -> Recording {
        let (reels, strips, film, names) = Default::default();
        Recording { head, pack, ending: Ending::Complete, start, reels, strips, film, names }
    }

    /// Reads a file's bytes.
    pub fn read(file: Vec<u8>) -> Result<Recording, ReadError> {
        let unpack =
            |packed: &[u8]| Some(Pack::from_files(Files::from_bytes(packed)?).map(Arc::new));
        Recording::read_with(file, unpack)
    }

    /// The same, with `unpack` to make a pack of the file's bytes for one, unless they are damaged.
    pub fn read_with(
        file: Vec<u8>,
        unpack: impl FnOnce(&[u8]) -> Option<Result<Arc<Pack>, Problem>>,
    ) -> Result<Recording, ReadError> {
        let unknown =
            if chunk::MAGIC.starts_with(&file) { ReadError::CutOff } else { ReadError::Foreign };
        let rest = file.strip_prefix(chunk::MAGIC).ok_or(unknown)?;
        let (format, mut rest) = rest.split_first_chunk().ok_or(ReadError::CutOff)?;
        if u32::from_le_bytes(*format) != chunk::FORMAT {
            return Err(ReadError::Newer(u32::from_le_bytes(*format)));
        }
        let head: Head = opening(&file, &mut rest, kind::HEAD, |body| whole::decode(body).ok())?;
        let pack = opening(&file, &mut rest, kind::PACK, unpack)?.map_err(|problem| {
            let is_later = head.rules > RULES_VERSION || head.film > FILM_VERSION;
            if is_later { ReadError::NewerPack(problem) } else { ReadError::Pack(problem) }
        })?;
        let start = opening(&file, &mut rest, kind::WORLD, |body| match head.rules {
            RULES_VERSION => {
                whole::decode(body).ok().filter(|it: &World| it.fits(&pack.campaign)).map(Some)
            }
            _ => Some(None),
        })?;
        let mut recording = Recording::empty(head, pack, start);
        recording.ending = loop {
            let at = file.len() - rest.len();
            let is_sound = match chunk::next(&mut rest) {
                Ok((kind::END, _)) if rest.is_empty() => break Ending::Complete,
                Ok((kind, body)) => recording.take_in(kind, body, at + chunk::LABEL).is_some(),
                Err(Flaw::CutOff) => break Ending::CutOff,
                Err(Flaw::Damaged) => false,
            };
            if !is_sound {
                break Ending::Damaged(at);
            }
        };
        Ok(Recording { film: file, ..recording })
    }

    /// Adds a chunk whose body is `at` in the file, unless it is nonsense.
    fn take_in(&mut self, kind: u8, body: &[u8], at: usize) -> Option<()> {
        match kind {
            kind::REEL => self.push(Reel::from_bytes(body).ok().filter(|reel| reel.ticks() > 0)?),
            kind::FILM => {
                let frames = u32::from(*body.first().filter(|&&frames| frames > 0)?);
                self.strips
                    .push((self.film_length().checked_add(frames)?, at + 1..at + body.len()));
            }
            kind::NAMES if body.len() < 1024 => {
                self.names.push((self.length(), whole::decode(body).ok()?))
            }
            _ => return None,
        }
        Some(())
    }

    fn push(&mut self, reel: Reel) {
        let last = self.reels.last().and_then(|(_, held, reel)| reel.inputs(*held).last());
        self.reels.push((self.length(), last.unwrap_or(self.head.held), reel));
    }

    /// The world before its first tick, which only the rules that it was made under can read.
    pub fn start(&self) -> Result<&World, ReadError> {
        self.start.as_ref().ok_or(ReadError::OtherRules(self.head.rules))
    }

    /// How many ticks of inputs it holds.
    pub fn length(&self) -> u32 {
        self.reels.last().map_or(0, |(before, _, reel)| before + reel.ticks())
    }

    /// How many ticks of film. In one that is cut off it may be a little shorter.
    pub fn film_length(&self) -> u32 {
        self.strips.last().map_or(0, |(last, _)| *last)
    }

    /// The inputs of each tick after `tick`.
    pub fn inputs_after(&self, tick: u32) -> impl Iterator<Item = Inputs> {
        let reels = &self.reels[self.reels.partition_point(|it| it.0 <= tick).saturating_sub(1)..];
        let skipped = reels.first().map_or(0, |first| tick - first.0);
        reels.iter().flat_map(|(_, held, reel)| reel.inputs(*held)).skip(skipped as usize)
    }

    /// What the players are called at `tick`.
    pub fn roll(&self, tick: u32) -> Roll {
        let known = self.names[..self.names.partition_point(|it| it.0 <= tick)].last();
        known.map(|(_, roll)| roll.clone()).unwrap_or_default()
    }

    /// The scenes of the strip that holds `tick`, and the tick before them.
    pub(crate) fn strip_with(&self, tick: u32) -> Result<(u32, Vec<Scene>), ReadError> {
        if self.head.film != FILM_VERSION {
            return Err(ReadError::NewerFilm(self.head.film));
        }
        let index = self.strips.partition_point(|(last, _)| *last < tick);
        let (last, range) = self.strips.get(index).ok_or(ReadError::CutOff)?;
        let before = index.checked_sub(1).map_or(0, |it| self.strips[it].0);
        let strip = zstd::bulk::decompress(&self.film[range.clone()], LARGEST_STRIP).ok();
        let is_sound = |scenes: &Vec<Scene>| {
            scenes.len() as u32 == last - before
                && scenes.iter().all(|it| it.fits(&self.pack.campaign))
        };
        let scenes = strip.and_then(|strip| film::develop(&strip).ok()).filter(is_sound);
        Ok((before, scenes.ok_or(ReadError::Film(range.start))?))
    }

    /// Runs it again, and compares each second's checksum with the recorded one.
    pub fn verify(&self) -> Result<Verdict, ReadError> {
        let start = self.start()?;
        let (mut world, mut seats, mut first_bad) = (start.clone(), 0_u8, None);
        for (_, held, reel) in &self.reels {
            for inputs in reel.inputs(*held) {
                step(&mut world, &self.pack.campaign, &inputs);
                world.heroes.iter().for_each(|hero| seats |= 1 << hero.seat.0);
            }
            if first_bad.is_none() && checksum(&world) != reel.checksum {
                first_bad = Some(world.tick);
            }
        }
        let damaged = matches!(self.ending, Ending::Damaged(_)).then_some(world.tick + 1);
        Ok(Verdict {
            ticks: self.length(),
            heroes: seats.count_ones(),
            checksum: checksum(&world),
            first_bad_tick: first_bad.or(damaged).map(|tick: Tick| tick.since(start.tick)),
        })
    }
}

/// Reads one of the chunks without which nothing can be played.
fn opening<T>(
    file: &[u8],
    rest: &mut &[u8],
    wanted: u8,
    read: impl FnOnce(&[u8]) -> Option<T>,
) -> Result<T, ReadError> {
    let damaged = ReadError::Damaged(file.len() - rest.len());
    match chunk::next(rest) {
        Ok((kind, body)) if kind == wanted => read(body).ok_or(damaged),
        Err(Flaw::CutOff) => Err(ReadError::CutOff),
        Ok(_) | Err(Flaw::Damaged) => Err(damaged),
    }
}
