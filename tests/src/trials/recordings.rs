//! A recording's chunks, each as its kind and its body, or else a whole file.
//!
//! The trial adds the sums and compresses the film, which no fuzzer would get right by chance.

use std::sync::Arc;

use rivetrun_replay::script::Script;
use rivetrun_replay::{Footage, Projector, Recording, Spool};
use rivetrun_sim::scene::Roll;
use rivetrun_sim::{World, step};

use super::{PACK, SEAM, WORLDS, parts, show};
use crate::forgery::{OPENING, seal};
use crate::{Mashing, chunks};

/// Longer ones are read but not played, since they would only be slow.
const LONGEST: u32 = 200;

/// Reads it, verifies it, and plays it both by its inputs and from its film.
pub fn trial(bytes: &[u8]) -> Option<()> {
    let file = if bytes.starts_with(OPENING) { bytes.to_vec() } else { sealed(bytes) };
    let recording = Arc::new(Recording::read_with(file, |_| Some(Ok(PACK.clone()))).ok()?);
    if recording.length() <= LONGEST && recording.verify().is_ok() {
        Script::of(&recording).unwrap().to_string();
        let mut projector = Projector::new(recording.clone());
        assert!([2, 1].into_iter().all(|tick| projector.scene(tick).is_ok()));
    }
    let mut projector = Projector::of_film(recording.clone());
    let ticks = 0..=projector.length().min(LONGEST);
    let scenes: Vec<_> = ticks.map(|tick| projector.scene(tick).ok()).collect::<Option<_>>()?;
    show(&scenes, recording.roll(projector.length()));
    Some(())
}

fn sealed(bytes: &[u8]) -> Vec<u8> {
    let mut file = OPENING.to_vec();
    for part in parts(bytes) {
        match part {
            [b'F', frames, strip @ ..] => {
                let strip = zstd::bulk::compress(strip, 1).unwrap();
                seal(&mut file, b'F', &[&[*frames], &strip[..]].concat());
            }
            [kind, body @ ..] => seal(&mut file, *kind, body),
            [] => {}
        }
    }
    file
}

/// A few ticks from each of the worlds.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut footage = Footage::of(PACK.clone()).unwrap();
    let seed = |start: &World| {
        let (mut world, mut spool, mut reels) = (start.clone(), Spool::after(start), Vec::new());
        for inputs in Mashing::new(start.seed).take(4) {
            step(&mut world, &PACK.campaign, &inputs);
            reels.extend(spool.wind(&inputs, &world));
        }
        reels.extend(spool.cut(&world));
        let file = footage.record(start, &reels).unwrap();
        let loose = chunks(&file).into_iter().map(|(kind, body)| match (kind, &file[body]) {
            (b'P', _) => vec![kind],
            (b'F', body) => [&[kind, body[0]][..], &zstd::decode_all(&body[1..]).unwrap()].concat(),
            (_, body) => [&[kind], body].concat(),
        });
        let mut loose: Vec<Vec<u8>> = loose.collect();
        loose.insert(3, [vec![b'N'], rivetrun_codec::whole::encode(&Roll::default())].concat());
        loose.join(SEAM)
    };
    let mut seeds: Vec<_> = WORLDS.iter().map(seed).collect();
    seeds.push(sealed(&seeds[0]));
    seeds
}
