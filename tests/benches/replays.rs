//! Opening, verifying and seeking in a recording of two hours. docs/performance.md has the figures.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use divan::Bencher;
use rivetrun_pack::Pack;
use rivetrun_presenter::{Presenter, Viewer};
use rivetrun_replay::{Footage, Projector, Recording};
use rivetrun_sim::{Seat, TICKS_PER_SECOND};
use rivetrun_tests::{eventually, played_by_bots, under_other_rules};

const TWO_HOURS: u32 = 2 * 3600 * TICKS_PER_SECOND;

fn main() {
    divan::main();
}

/// Four bots who go round the built-in campaign, whose last door is made to lead to its start.
static FILE: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut pack = Pack::open(None).unwrap();
    let map = pack.files.0.get_mut("levels/ending.tmx").unwrap();
    let text = str::from_utf8(map).unwrap();
    let (before, door) = text.split_once("\"door\"").unwrap();
    let door = door.replacen("<properties>", "<properties><property name='to' value='hub'/>", 1);
    *map = format!("{before}\"door\"{door}").into_bytes().into();
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("two-hours.rvr");
    std::fs::write(
        &path,
        played_by_bots(Arc::new(Pack::from_files(pack.files).unwrap()), 4, TWO_HOURS),
    )
    .unwrap();
    assert_eq!(Recording::open(&path).unwrap().length(), TWO_HOURS);
    path
});

#[divan::bench(sample_count = 5)]
fn open_and_verify(bencher: Bencher) {
    let path = &*FILE;
    bencher.bench_local(|| {
        assert_eq!(Recording::open(path).unwrap().verify().unwrap().first_bad_tick, None)
    });
}

fn show(projector: &mut Projector, presenter: &mut Presenter, tick: u32) {
    presenter.cut();
    for tick in tick.saturating_sub(Presenter::WARM_UP) + 1..=tick {
        presenter.advance(&projector.scene(tick).unwrap(), &[Seat(0)]);
    }
    presenter.draw(&projector.scene(tick).unwrap(), &Viewer::default());
}

#[divan::bench(sample_count = 20)]
fn first_picture(bencher: Bencher) {
    let path = &*FILE;
    bencher.bench_local(|| {
        let mut projector = Projector::new(Arc::new(Recording::open(path).unwrap()));
        let mut presenter = Presenter::new(projector.recording().pack.clone()).unwrap();
        show(&mut projector, &mut presenter, 1);
    });
}

#[divan::bench(args = ["rules", "film"], sample_count = 500, sample_size = 1)]
fn seek_and_draw(bencher: Bencher, from: &str) {
    let file = std::fs::read(&*FILE).unwrap();
    let recording =
        Recording::read(if from == "film" { under_other_rules(&file) } else { file }).unwrap();
    let (mut presenter, mut chance) =
        (Presenter::new(recording.pack.clone()).unwrap(), fastrand::Rng::with_seed(1));
    let mut projector = Projector::new(Arc::new(recording));
    let index = projector.index_in_background();
    eventually("it is indexed", || index.reach() == TWO_HOURS);
    bencher.bench_local(|| show(&mut projector, &mut presenter, chance.u32(1..=TWO_HOURS)));
}

#[divan::bench(sample_count = 20)]
fn film_a_minute(bencher: Bencher) {
    let recording = Recording::open(&FILE).unwrap();
    let (start, mut footage) =
        (recording.start().unwrap(), Footage::of(recording.pack.clone()).unwrap());
    let script = rivetrun_replay::script::Script::of(&recording).unwrap();
    let reels = script.wind(&mut start.clone(), &recording.pack.campaign, |_| ());
    bencher.bench_local(|| footage.record(start, &reels[..60]).unwrap());
}
