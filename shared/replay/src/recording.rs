//! Reads a `.rvr` file, and checks that running it again gives the same game.

use std::io::Read;
use std::path::Path;

use rivetrun_codec::{checksum, whole};
use rivetrun_pack::{Files, Pack, Problem};
use rivetrun_sim::{Inputs, RULES_VERSION, Tick, World, step};
use serde::{Deserialize, Serialize};

use crate::Reel;
use crate::chunk::{self, Flaw, kind};

const MOST_BYTES: u64 = 256 << 20;
/// A pack's limit, and room for its files' names.
const MOST_UNPACKED: u64 = 66 << 20;

/// What a recording says of itself, whichever rules it was made under.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Head {
    /// The version of the rules.
    pub rules: u32,
    /// The root of all chance.
    pub seed: u64,
    /// The level in which it begins.
    pub level: String,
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
    /// The pack that it was played in.
    pub pack: Pack,
    /// The world before its first tick.
    pub start: World,
    /// Its inputs, up to the last whole chunk.
    pub reels: Vec<Reel>,
    /// How the file ends.
    pub ending: Ending,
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
        Recording::read(&std::fs::read(path)?)
    }

    /// Reads a file's bytes.
    pub fn read(file: &[u8]) -> Result<Recording, ReadError> {
        let rest = file.strip_prefix(chunk::MAGIC).ok_or(ReadError::Foreign)?;
        let (format, mut rest) = rest.split_first_chunk().ok_or(ReadError::CutOff)?;
        if u32::from_le_bytes(*format) != chunk::FORMAT {
            return Err(ReadError::Newer(u32::from_le_bytes(*format)));
        }
        let head: Head = opening(file, &mut rest, kind::HEAD, |body| whole::decode(body).ok())?;
        if head.rules != RULES_VERSION {
            return Err(ReadError::OtherRules(head.rules));
        }
        let pack = Pack::from_files(opening(file, &mut rest, kind::PACK, unpack)?)?;
        let fits = |world: &World| world.fits(&pack.campaign);
        let start =
            opening(file, &mut rest, kind::WORLD, |it| whole::decode(it).ok().filter(fits))?;
        let mut reels = Vec::new();
        let ending = loop {
            let damaged = Ending::Damaged(file.len() - rest.len());
            match chunk::next(&mut rest) {
                Ok((kind::REEL, body)) => match whole::decode(body) {
                    Ok(reel) => reels.push(reel),
                    Err(_) => break damaged,
                },
                Ok((kind::END, _)) if rest.is_empty() => break Ending::Complete,
                Err(Flaw::CutOff) => break Ending::CutOff,
                Ok(_) | Err(Flaw::Damaged) => break damaged,
            }
        };
        Ok(Recording { pack, start, reels, ending })
    }

    /// Each tick's inputs.
    pub fn inputs(&self) -> impl Iterator<Item = Inputs> {
        let mut last = self.start.last_inputs();
        self.reels.iter().flat_map(move |reel| {
            let inputs: Vec<Inputs> = reel.inputs(last).collect();
            last = inputs.last().copied().unwrap_or(last);
            inputs
        })
    }

    /// Runs it again, and compares each second's checksum with the recorded one.
    pub fn verify(&self) -> Verdict {
        let (mut world, mut inputs) = (self.start.clone(), self.inputs());
        let (mut seats, mut first_bad) = (0_u8, None);
        for reel in &self.reels {
            for inputs in inputs.by_ref().take(reel.ticks() as usize) {
                step(&mut world, &self.pack.campaign, &inputs);
                world.heroes.iter().for_each(|hero| seats |= 1 << hero.seat.0);
            }
            if first_bad.is_none() && checksum(&world) != reel.checksum {
                first_bad = Some(world.tick);
            }
        }
        let damaged = matches!(self.ending, Ending::Damaged(_)).then_some(world.tick + 1);
        let count = |tick: Tick| tick.since(self.start.tick);
        Verdict {
            ticks: count(world.tick),
            heroes: seats.count_ones(),
            checksum: checksum(&world),
            first_bad_tick: first_bad.or(damaged).map(count),
        }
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

fn unpack(packed: &[u8]) -> Option<Files> {
    let mut bytes = Vec::new();
    zstd::Decoder::new(packed).ok()?.take(MOST_UNPACKED).read_to_end(&mut bytes).ok()?;
    let (mut rest, mut files) = (&bytes[..], Files::default());
    while !rest.is_empty() && files.0.len() <= Files::MOST {
        let mut part = || {
            let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
            rest.split_off(..length as usize)
        };
        files.0.insert(str::from_utf8(part()?).ok()?.to_owned(), part()?.to_vec().into());
    }
    Some(files)
}
