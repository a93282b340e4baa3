//! Recordings: whole, cut off, damaged, and made under other rules.

use std::sync::{Arc, LazyLock};

use rivetrun_codec::checksum;
use rivetrun_pack::Pack;
use rivetrun_presenter::{Presenter, Viewer};
use rivetrun_replay::script::Script;
use rivetrun_replay::{
    Ending, Footage, Mark, Moment, Projector, ReadError, Recording, Reel, Spool,
};
use rivetrun_sim::{LevelId, Seat, World, step};
use rivetrun_tests::{
    Mashing, Plan, chunks, eventually, forge, gauntlet, played_by_bots, under_other_rules, workshop,
};

/// A game of comings and goings that is recorded from `skipped` ticks in, and its last world.
fn game(skipped: usize, change: impl FnOnce(&mut Vec<Reel>)) -> (Vec<u8>, World) {
    let (pack, mut inputs) = (Arc::new(gauntlet()), Mashing::new(5));
    let mut world = World::new(&pack.campaign, LevelId(skipped as u16 % 3), 9);
    inputs.by_ref().take(skipped).for_each(|inputs| step(&mut world, &pack.campaign, &inputs));
    let (start, mut spool, mut reels) = (world.clone(), Spool::after(&world), Vec::new());
    for inputs in inputs.take(630) {
        step(&mut world, &pack.campaign, &inputs);
        reels.extend(spool.wind(&inputs, &world));
    }
    reels.extend(spool.cut(&world));
    change(&mut reels);
    (Footage::of(pack).unwrap().record(&start, &reels).unwrap(), world)
}

/// Three bots' way through the whole workshop.
static WORKSHOP: LazyLock<Vec<u8>> =
    LazyLock::new(|| played_by_bots(Arc::new(workshop()), 3, u32::MAX >> 16));

fn projector(file: &[u8]) -> Projector {
    Projector::new(Arc::new(Recording::read(file.to_vec()).unwrap()))
}

#[test]
fn a_recording_printed_as_a_script_runs_to_the_same_checksum() {
    for skipped in [0, 400, 500] {
        let (file, end) = game(skipped, |_| ());
        let recording = Recording::read(file).unwrap();
        let verdict = recording.verify().unwrap();
        assert_eq!(
            (verdict.ticks, verdict.checksum, verdict.first_bad_tick),
            (630, checksum(&end), None)
        );
        let text = Script::of(&recording).unwrap().to_string();
        assert_eq!(text.contains("state "), skipped > 0);
        let script = Script::parse("script", &text).unwrap();
        let mut world = script.start(&recording.pack, None).unwrap();
        script.run(&mut world, &recording.pack.campaign, |_, _| ());
        assert_eq!(world, end);
    }
}

#[test]
fn a_recording_from_before_a_rules_change_shows_the_same_scenes_and_pixels_from_its_film() {
    let mut projectors = [projector(&WORKSHOP), projector(&under_other_rules(&WORKSHOP))];
    assert!(matches!(projectors[1].recording().verify(), Err(ReadError::OtherRules(0))));
    assert!(projectors[1].world(1).is_none() && projectors[0].length() == projectors[1].length());
    let mut presenters =
        projectors.each_ref().map(|it| Presenter::new(it.recording().pack.clone()).unwrap());
    for tick in 1..=projectors[0].length() {
        let scenes = projectors.each_mut().map(|it| it.scene(tick).unwrap());
        assert_eq!(scenes[0], scenes[1]);
        for (presenter, scene) in presenters.iter_mut().zip(&scenes) {
            presenter.advance(scene, &[Seat(0)]);
            if tick % 200 == 0 {
                presenter.draw(scene, &Viewer::default());
            }
        }
        assert!(
            tick % 200 != 0 || presenters[0].canvas().bytes() == presenters[1].canvas().bytes()
        );
    }
    assert!(projectors[0].scene(u32::MAX).unwrap().phase.is_won());
}

#[test]
fn at_16_times_the_speed_or_after_seeking_back_and_forth_the_state_is_that_of_straight_playback() {
    let mut straight = projector(&WORKSHOP);
    let length = straight.length();
    let sums: Vec<u64> =
        (1..=length).map(|tick| checksum(&straight.scene(tick).unwrap())).collect();
    let mut indexed = projector(&WORKSHOP);
    let index = indexed.index_in_background();
    eventually("it is indexed", || index.reach() == length);
    for (mut projector, seeks) in [
        (indexed, 300),
        (projector(&WORKSHOP), 10),
        (projector(&under_other_rules(&WORKSHOP)), 100),
    ] {
        let mut chance = fastrand::Rng::with_seed(2);
        for tick in (1..=length).step_by(16).chain((0..seeks).map(|_| chance.u32(1..=length))) {
            assert_eq!(
                checksum(&projector.scene(tick).unwrap()),
                sums[tick as usize - 1],
                "tick {tick}"
            );
        }
    }
}

#[test]
fn deaths_checkpoints_bosses_and_levels_are_marked_at_their_ticks() {
    let plan = Plan::of(&Plan::flat("^.S.C.D"), &[('D', "door to=b")]).level(
        "b",
        &Plan::flat(".S......B."),
        &[('B', "boss")],
    );
    let (pack, script) =
        (Arc::new(plan.pack()), Script::parse("script", "20 left\n100\n100 right").unwrap());
    let start = script.start(&pack, None).unwrap();
    let reels = script.wind(&mut start.clone(), &pack.campaign, |_| ());
    let file = Footage::of(pack).unwrap().record(&start, &reels).unwrap();
    for mut projector in [projector(&file), projector(&under_other_rules(&file))] {
        let index = projector.index_in_background();
        eventually("it is indexed", || index.reach() == 220);
        let wanted = [
            Mark(14, Moment::Death),
            Mark(134, Moment::Checkpoint),
            Mark(155, Moment::Level),
            Mark(156, Moment::Boss),
        ];
        assert_eq!(index.marks(), wanted);
    }
}

#[test]
fn four_busy_players_take_6_kb_a_minute_of_inputs_and_150_kb_of_film_at_most() {
    let file = played_by_bots(Arc::new(Pack::open(None).unwrap()), 4, 3600);
    let size = |kind| {
        chunks(&file).iter().filter(|it| it.0 == kind).map(|it| it.1.len() + 13).sum::<usize>()
    };
    println!("inputs {} B, film {} B, pack {} B", size(b'R'), size(b'F'), size(b'P'));
    assert!(
        Recording::read(file.clone()).unwrap().length() == 3600
            && size(b'R') <= 6000
            && size(b'F') <= 150_000
    );
}

/// Cutting and changing are tried at every byte of each chunk's frame, and at some of its body.
fn places(file: &[u8]) -> Vec<usize> {
    let chunks = chunks(file).into_iter().take(7).chain(chunks(file).pop());
    let around = chunks.flat_map(|(_, body)| {
        (body.start - 9..body.start + 1)
            .chain([body.start + body.len() / 2])
            .chain(body.end..body.end + 4)
    });
    (0..12).chain(around).collect()
}

#[test]
fn a_file_that_is_cut_at_any_byte_plays_up_to_its_last_whole_chunk() {
    let (file, _) = game(0, |_| ());
    let mut whole = projector(&file);
    for cut in places(&file) {
        let count = |kind| {
            chunks(&file).iter().filter(|it| it.0 == kind && it.1.end + 4 <= cut).count() as u32
        };
        let read = Recording::read(file[..cut].to_vec());
        if count(b'W') == 0 {
            assert!(matches!(read, Err(ReadError::CutOff)), "cut at {cut}: {:?}", read.err());
            continue;
        }
        let recording = Arc::new(read.unwrap());
        let (inputs, film) = ((count(b'R') * 60).min(630), (count(b'F') * 120).min(630));
        assert_eq!(
            (recording.ending, recording.length(), recording.film_length()),
            (Ending::CutOff, inputs, film)
        );
        assert_eq!(recording.verify().unwrap().first_bad_tick, None);
        if film > 0 {
            assert_eq!(
                Projector::of_film(recording).scene(film).unwrap(),
                whole.scene(film).unwrap()
            );
        }
    }
}

#[test]
fn a_changed_byte_is_always_reported() {
    let (file, mut chance) = (game(0, |_| ()).0, fastrand::Rng::with_seed(1));
    for at in places(&file) {
        let mut damaged = file.clone();
        damaged[at] ^= chance.u8(1..);
        let verdict = Recording::read(damaged).and_then(|it| it.verify());
        assert!(!verdict.is_ok_and(|it| it.first_bad_tick.is_none()), "byte {at}");
    }
}

#[test]
fn a_forged_film_or_world_with_good_sums_is_refused_or_shown_without_a_panic() {
    let (file, mut chance) = (game(500, |_| ()).0, fastrand::Rng::with_seed(4));
    let (mut presenter, mut outcomes) = (Presenter::new(Arc::new(gauntlet())).unwrap(), [0; 2]);
    for _ in 0..60 {
        let forged = forge(&file, |kind, body| match kind {
            b'W' => *chance.choice(body.iter_mut()).unwrap() ^= chance.u8(0..4),
            b'F' => {
                let mut strip = zstd::decode_all(&body[1..]).unwrap();
                *chance.choice(strip.iter_mut()).unwrap() ^= 1 << chance.u8(0..8);
                body.splice(1.., zstd::bulk::compress(&strip, 1).unwrap());
            }
            _ => {}
        });
        let Ok(recording) = Recording::read(forged).map(Arc::new) else { continue };
        for mut projector in [Projector::new(recording.clone()), Projector::of_film(recording)] {
            for tick in (1..630).step_by(119) {
                let scene = projector.scene(tick);
                outcomes[usize::from(scene.is_ok())] += 1;
                for scene in scene.iter() {
                    presenter.advance(scene, &[Seat(0)]);
                    presenter.draw(scene, &Viewer::default());
                }
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn inputs_that_give_another_game_are_found_within_the_second() {
    let (file, _) = game(0, |reels| {
        let kept = reels[3].checksum;
        reels[3] = reels[4].clone();
        reels[3].checksum = kept;
    });
    assert_eq!(Recording::read(file).unwrap().verify().unwrap().first_bad_tick, Some(240));
}
