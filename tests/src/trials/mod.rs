//! What `scripts/fuzz` does with each kind of input from strangers.
//!
//! Each module has a `trial`, which reads any bytes and uses what they hold as the game would, and
//! the `seeds` from which the fuzzer starts. A trial gives `None` if the bytes are refused, and
//! panics only at a fault in the game.

pub mod deltas;
pub mod invites;
pub mod messages;
pub mod packs;
pub mod recordings;
pub mod scripts;
pub mod songs;

use std::cell::RefCell;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use rivetrun_pack::Pack;
use rivetrun_presenter::{Presenter, Viewer};
use rivetrun_sim::scene::{Roll, Scene};
use rivetrun_sim::{Campaign, LevelId, Seat, World, step};

use crate::{Mashing, gauntlet};

/// The pack of every trial but that of packs. Reading one each time would leave time for little else.
pub static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| Arc::new(gauntlet()));

/// Moments of games in each of its levels.
pub static WORLDS: LazyLock<Vec<World>> = LazyLock::new(|| {
    let game = |seed: u64| {
        let level = LevelId(seed as u16 % 3);
        let mut world = World::new(&PACK.campaign, level, seed);
        let worlds = Mashing::new(seed).map(move |inputs| {
            step(&mut world, &PACK.campaign, &inputs);
            world.clone()
        });
        worlds.skip(90).step_by(250).take(7)
    };
    (0..6).flat_map(game).collect()
});

thread_local! {
    static SCREEN: RefCell<Presenter> = Presenter::new(PACK.clone()).unwrap().into();
}

/// Adds `seeds` to the corpus of the fuzz target called `name`.
pub fn sow(name: &str, seeds: Vec<Vec<u8>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/corpus").join(name);
    std::fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds.iter().enumerate() {
        std::fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}

/// Plays on from a world that fits, and returns its first and last scenes.
pub fn play(mut world: World, campaign: &Campaign) -> [Scene; 2] {
    let first = Scene::of(&world, campaign);
    for inputs in Mashing::new(world.seed).take(20) {
        step(&mut world, campaign, &inputs);
    }
    [first, Scene::of(&world, campaign)]
}

/// Shows the last of these scenes of [`PACK`].
pub fn show(scenes: &[Scene], roll: Roll) {
    SCREEN.with_borrow_mut(|screen| show_on(screen, scenes, roll));
}

fn show_on(screen: &mut Presenter, scenes: &[Scene], roll: Roll) {
    let viewer = Viewer { couch: vec![Seat(0)], roll, ..Viewer::default() };
    screen.cut();
    for scene in scenes {
        screen.advance(scene, &viewer.couch);
        screen.song(scene);
    }
    scenes.last().inspect(|scene| screen.draw(scene, &viewer));
}

/// Parts of one input lie between these, so that a part can grow without a length being mended.
const SEAM: &[u8] = b"\n--8<--";

fn parts(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(bytes);
    std::iter::from_fn(move || {
        let bytes = rest?;
        let seam = bytes.windows(SEAM.len()).position(|it| it[0] == SEAM[0] && it == SEAM);
        rest = seam.map(|at| &bytes[at + SEAM.len()..]);
        Some(&bytes[..seam.unwrap_or(bytes.len())])
    })
}
