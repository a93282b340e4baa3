//! Turns a game's inputs into the bytes of its recording. It runs the game again to film it.

use std::io::{self, Write};
use std::sync::Arc;

use rivetrun_codec::whole;
use rivetrun_pack::Pack;
use rivetrun_sim::scene::Roll;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Inputs, RULES_VERSION, TICKS_PER_SECOND, World, step};
use rivetrun_store::Run;

use crate::chunk::{self, kind};
use crate::film::{Camera, FILM_VERSION};
use crate::stopwatch::Stopwatch;
use crate::{Head, Reel};

/// How long a strip is, and so the most of the film that is lost if the recorder is killed.
const STRIP: u32 = 2 * TICKS_PER_SECOND;

/// What all the recordings of one pack share: the pack and a compressor.
pub struct Footage {
    pack: Arc<Pack>,

    compressor: zstd::bulk::Compressor<'static>,
}

/// One recording while it is being made.
pub(crate) struct Encoder {
    /// The game so far.
    pub world: World,
    held: Inputs,
    camera: Camera,
    stopwatch: Stopwatch,
    /// The levels that have been finished, for the caller to take.
    pub runs: Vec<Run>,
}

impl Footage {
    /// Prepares to record games in `pack`.
    pub fn of(pack: Arc<Pack>) -> io::Result<Footage> {
        Ok(Footage { pack, compressor: zstd::bulk::Compressor::new(3)? })
    }

    /// A whole recording of `reels`, played from `start`.
    pub fn record(&mut self, start: &World, reels: &[Reel]) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = self.begin(start, &mut file)?;
        reels.iter().try_for_each(|reel| encoder.add(reel, self, &mut file))?;
        encoder.end(self, &mut file).map(|()| file)
    }

    pub(crate) fn begin(&self, start: &World, file: &mut impl Write) -> io::Result<Encoder> {
        let head = Head::of(start, &self.pack);
        file.write_all(&[&chunk::MAGIC[..], &chunk::FORMAT.to_le_bytes()].concat())?;
        chunk::write(file, kind::HEAD, &whole::encode(&head))?;
        chunk::write(file, kind::PACK, self.pack.packed())?;
        chunk::write(file, kind::WORLD, &whole::encode(start))?;
        let (camera, stopwatch) = (Camera::default(), Stopwatch::new(start));
        Ok(Encoder { world: start.clone(), held: head.held, camera, stopwatch, runs: Vec::new() })
    }

    pub(crate) fn pack(&self) -> &Pack {
        &self.pack
    }
}

impl Head {
    pub(crate) fn of(start: &World, pack: &Pack) -> Head {
        let level = pack.campaign.level(start.level).name.to_string();
        Head {
            rules: RULES_VERSION,
            film: FILM_VERSION,
            seed: start.seed,
            level,
            held: start.last_inputs(),
        }
    }
}

impl Encoder {
    pub fn add(
        &mut self,
        reel: &Reel,
        footage: &mut Footage,
        file: &mut Vec<u8>,
    ) -> io::Result<()> {
        chunk::append(file, kind::REEL, &reel.to_bytes());
        for inputs in reel.inputs(self.held) {
            self.held = inputs;
            step(&mut self.world, &footage.pack.campaign, &inputs);
            self.camera.shoot(Scene::of(&self.world, &footage.pack.campaign));
            self.runs.extend(self.stopwatch.watch(&self.world, &footage.pack));
            if self.camera.is_full() {
                self.cut(footage, file)?;
            }
        }
        if self.camera.frames() >= STRIP { self.cut(footage, file) } else { Ok(()) }
    }

    pub fn name(&self, names: &Roll, file: &mut Vec<u8>) {
        chunk::append(file, kind::NAMES, &whole::encode(names));
    }

    pub fn end(&mut self, footage: &mut Footage, file: &mut Vec<u8>) -> io::Result<()> {
        self.cut(footage, file).map(|()| chunk::append(file, kind::END, &[]))
    }

    fn cut(&mut self, footage: &mut Footage, file: &mut Vec<u8>) -> io::Result<()> {
        if let frames @ 1.. = self.camera.frames() {
            let strip = footage.compressor.compress(&self.camera.cut())?;
            chunk::append(file, kind::FILM, &[&[frames as u8], &strip[..]].concat());
        }
        Ok(())
    }
}
