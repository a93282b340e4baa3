//! Loading large maps, and proving a stage. docs/performance.md has the figures.

use std::sync::Arc;

use divan::Bencher;
use rivetrun_bot::{Atlas, Proof, prove};
use rivetrun_pack::Pack;

fn main() {
    divan::main();
}

/// A whole pack from the disk, whose one map is 200 cells high. It has three full layers of
/// scattered tiles, and an enemy and a coin for every ten columns.
#[divan::bench(args = [1000, 10_000], sample_count = 20)]
fn load_a_map_of_width(bencher: Bencher, width: usize) {
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut layer = |class: &str| {
        let id =
            |cell: usize| if cell < width * 3 || chance.bool() { 0 } else { chance.u32(1..200) };
        let ids: Vec<String> = (0..width * 200).map(id).map(|id| id.to_string()).collect();
        format!("<layer class='{class}'><data encoding='csv'>{}</data></layer>", ids.join(","))
    };
    let layers = ["back", "solid", "front"].map(&mut layer).concat();
    let object = |class, column: usize| {
        format!("<object class='{class}' x='{}' y='40'/>", column * 160 + 20)
    };
    let objects: String =
        (1..width / 10).flat_map(|it| [object("beetle", it), object("coin", it)]).collect();
    let map = format!(
        "<map width='{width}' height='200' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' \
         tileheight='16'><image source='sprites/hero.png'/></tileset>{layers}<objectgroup>{}{objects}</objectgroup></map>",
        object("start", 0)
    );
    std::fs::write(folder.path().join("a.tmx"), map).unwrap();
    bencher.bench_local(|| Pack::open(Some(folder.path())).unwrap());
}

#[divan::bench(sample_count = 30)]
fn load_the_campaign_to_serve_it() -> Pack {
    Pack::open_to_serve(None).unwrap()
}

#[divan::bench(sample_count = 5)]
fn prove_the_first_stage(bencher: Bencher) {
    let pack = rivetrun_tests::campaign_from("foundry-1");
    bencher.bench_local(|| {
        assert!(matches!(
            prove(&Arc::new(Atlas::new(pack.campaign.clone())), pack.first),
            Proof::Route(_)
        ))
    });
}
