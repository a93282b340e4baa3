//! What the window costs, short of the graphics card. docs/performance.md has the figures.

use std::sync::Arc;

use divan::Bencher;
use rivetrun_pack::Pack;
use rivetrun_presenter::{Presenter, Viewer};
use rivetrun_replay::{Projector, Recording};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Point, Seat, World};
use rivetrun_sound::Library;
use rivetrun_tests::{campaign_from, played_by_bots};

const STAGES: [&str; 5] = ["foundry-1", "docks-2", "deeps-2", "grid-2", "office-1"];

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 10)]
fn from_nothing_to_the_title() {
    let pack = Arc::new(Pack::open(None).unwrap());
    divan::black_box(Library::parse(pack.files.audio()).unwrap());
    Presenter::new(pack).unwrap().draw_title(0, true);
}

#[divan::bench(args = STAGES, sample_count = 20)]
fn from_a_door_to_the_first_frame(bencher: Bencher, stage: &str) {
    let pack = Arc::new(campaign_from(stage));
    let mut presenter = Presenter::new(pack.clone()).unwrap();
    bencher.bench_local(|| {
        let scene = Scene::of(&World::new(&pack.campaign, pack.first, 0), &pack.campaign);
        presenter.cut();
        presenter.advance(&scene, &[Seat(0)]);
        presenter.draw(&scene, &Viewer::of(Seat(0)));
    });
}

/// Each frame of the first 50 seconds of eight bots, with `panes` of them kept apart at this computer.
fn frames(bencher: Bencher, stage: &str, panes: u8) {
    let recording =
        Recording::read(played_by_bots(Arc::new(campaign_from(stage)), 8, 3000)).unwrap();
    let mut presenter = Presenter::new(recording.pack.clone()).unwrap();
    let mut projector = Projector::new(Arc::new(recording));
    let viewer = Viewer { couch: (0..panes).map(Seat).collect(), ..Viewer::default() };
    let scenes = (1..=3000).cycle().map(|tick| {
        let mut scene = projector.scene(tick).unwrap();
        let lead = scene.heroes[0].at;
        for (place, hero) in (1..).zip(&mut scene.heroes[1..panes.into()]) {
            hero.at = lead + Point::px(400 * place, 0);
        }
        scene
    });
    let scenes = std::cell::RefCell::new(scenes);
    bencher.with_inputs(|| scenes.borrow_mut().next().unwrap()).bench_local_refs(|scene| {
        presenter.advance(scene, &viewer.couch);
        presenter.draw(scene, &viewer);
    });
}

#[divan::bench(args = STAGES, sample_count = 3000, sample_size = 1)]
fn a_frame_with_eight_heroes(bencher: Bencher, stage: &str) {
    frames(bencher, stage, 1);
}

#[divan::bench(args = STAGES, sample_count = 3000, sample_size = 1)]
fn the_same_split_four_ways(bencher: Bencher, stage: &str) {
    frames(bencher, stage, 4);
}
