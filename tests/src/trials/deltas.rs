//! A byte that picks a baseline, and a delta against it.

use std::sync::LazyLock;

use rivetrun_codec::{Flat, delta};
use rivetrun_sim::{World, step};

use super::{PACK, WORLDS, play};

/// Nothing, and then each of the worlds.
static BASELINES: LazyLock<Vec<Flat>> =
    LazyLock::new(|| [Flat::default()].into_iter().chain(WORLDS.iter().map(Flat::of)).collect());

/// Applies it, and plays on in the world that it makes.
pub fn trial(bytes: &[u8]) -> Option<()> {
    let (&base, bytes) = bytes.split_first()?;
    let base = BASELINES.get(usize::from(base))?;
    let world: World = delta::apply(base, bytes).ok()?.value().ok()?;
    let mut again = Vec::new();
    delta::encode(base, &Flat::of(&world), &mut again);
    assert_eq!(delta::apply(base, &again).unwrap().value().as_ref(), Ok(&world));
    world.fits(&PACK.campaign).then(|| _ = play(world, &PACK.campaign))
}

/// Each world from nothing, and the next tick from it.
pub fn seeds() -> Vec<Vec<u8>> {
    let pair = |(number, world): (u8, &World)| {
        let mut next = world.clone();
        step(&mut next, &PACK.campaign, &world.last_inputs());
        [0, number].map(|base| {
            let mut bytes = vec![base];
            delta::encode(&BASELINES[usize::from(base)], &Flat::of(&next), &mut bytes);
            bytes
        })
    };
    (1..).zip(WORLDS.iter()).flat_map(pair).collect()
}
