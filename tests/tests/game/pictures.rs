//! What the presenter makes of scenes.

use std::collections::BTreeSet;
use std::sync::Arc;

use rivetrun_presenter::{Overlay, Presenter, Viewer, WIDTH};
use rivetrun_sim::scene::{Outline, Scene};
use rivetrun_sim::{LevelId, Seat, World, step};
use rivetrun_sound::Library;
use rivetrun_tests::{Drill, Mashing, Plan, gauntlet};

#[test]
fn whatever_happens_has_its_picture_and_its_sound() {
    let pack = Arc::new(gauntlet());
    let (library, mut presenter) =
        (Library::parse(pack.files.audio()).unwrap(), Presenter::new(pack.clone()).unwrap());
    let mut heard = BTreeSet::new();
    for seed in 0..24 {
        let mut world = World::new(&pack.campaign, LevelId(seed as u16 % 3), seed);
        for mut inputs in Mashing::new(seed).take(3000) {
            // A game over needs a small team.
            if seed >= 21 {
                inputs[1..].fill(Default::default());
            }
            step(&mut world, &pack.campaign, &inputs);
            let scene = Scene::of(&world, &pack.campaign);
            for actor in &scene.actors {
                assert!(
                    pack.sprites[&actor.sprite].animations.contains_key(&actor.animation),
                    "{actor:?}"
                );
            }
            heard.extend(
                presenter.advance(&scene, &[Seat(0)]).into_iter().map(|cue| cue.sound.to_string()),
            );
            assert!(presenter.song(&scene).is_none_or(|song| library.song(song).is_some()));
            if world.tick.0.is_multiple_of(150) {
                let overlay = Overlay {
                    outlines: Outline::all(&world, &pack.campaign),
                    figures: vec!["é✓".into()],
                };
                presenter.draw(&scene, &Viewer { overlay: Some(overlay), ..Viewer::of(Seat(0)) });
            }
        }
    }
    // These levels cannot be won, and mashing seldom gets down the duel's menu.
    heard.extend(["victory", "guard", "gamble"].map(String::from));
    // These belong to menus.
    heard.extend(["menu-pick", "menu-back", "chat", "shutter"].map(String::from));
    assert_eq!(heard, library.effects().map(|(name, _)| name.to_owned()).collect());
}

/// The last picture of a game, as one seat sees it.
fn picture(plan: &Plan, script: &str, seat: u8) -> Vec<[u8; 4]> {
    let pack = Arc::new(plan.pack());
    let (drill, mut presenter) =
        (Drill::in_pack(&pack).play(script), Presenter::new(pack).unwrap());
    let scenes: Vec<Scene> =
        drill.past.iter().map(|world| Scene::of(world, &drill.campaign)).collect();
    scenes.iter().for_each(|scene| drop(presenter.advance(scene, &[Seat(seat)])));
    presenter.draw(scenes.last().unwrap(), &Viewer::of(Seat(seat)));
    presenter.canvas().bytes().as_chunks().0.to_vec()
}

/// Whether anything is drawn in the middle of a cell of a level of 10 by 10, which is centred.
fn shows(picture: &[[u8; 4]], column: i32, row: i32) -> bool {
    let pixel = |x: i32, y: i32| picture[(y * WIDTH + x) as usize];
    (6..11).any(|dx| pixel(160 + column * 16 + dx, 55 + row * 16 + 8) != pixel(100, 100))
}

#[test]
fn a_broken_brick_is_gone_from_the_picture() {
    let plan = Plan::of(&Plan::flat(".S...%.%.."), &[]);
    let (whole, broken) = (picture(&plan, "300", 0), picture(&plan, "77 fire, 223", 0));
    assert_eq!(
        [shows(&whole, 5, 8), shows(&broken, 5, 8), shows(&broken, 7, 8)],
        [true, false, true]
    );
}

#[test]
fn a_coin_is_gone_only_from_the_screen_of_the_hero_who_took_it() {
    let (plan, script) = (Plan::of(&Plan::flat(".S...o...."), &[]), "300 right; hero 2");
    assert_eq!([0, 1].map(|seat| shows(&picture(&plan, script, seat), 5, 8)), [false, true]);
}

#[test]
fn an_event_that_a_rollback_moves_is_heard_once() {
    let pack = Arc::new(Plan::of(&Plan::flat(".S."), &[]).pack());
    let mut presenter = Presenter::new(pack.clone()).unwrap();
    let mut jumps = 0;
    for script in ["100, 5 jump", "103, 3 jump", "103, 4 jump"] {
        let scene = Scene::of(&Drill::in_pack(&pack).play(script).world, &pack.campaign);
        jumps +=
            presenter.advance(&scene, &[Seat(0)]).iter().filter(|cue| cue.sound == "jump").count();
    }
    assert_eq!(jumps, 1);
}

#[test]
fn the_level_scrolls_at_the_same_even_pace_at_any_refresh_rate() {
    let pack = Arc::new(Plan::of(&Plan::flat(&format!("{0}S{0}%{0}", ".".repeat(20))), &[]).pack());
    let past = Drill::in_pack(&pack).play("180 right").past;
    for rate in [50.0, 60.0, 75.0, 144.0] {
        let (mut presenter, mut shown) = (Presenter::new(pack.clone()).unwrap(), 0);
        // Where the brick is, in each frame of a second, and how far 90 px a second would take it.
        let places = (0..rate as u32).map(|frame| {
            let time = 110.0 + frame as f32 * 60.0 / rate;
            let scene = |tick: usize| Scene::of(&past[tick], &pack.campaign);
            (shown..=time as usize)
                .for_each(|tick| drop(presenter.advance(&scene(tick), &[Seat(0)])));
            shown = time as usize + 1;
            presenter.draw(
                &scene(shown - 1),
                &Viewer { lag: 1.0 - time.fract(), ..Viewer::of(Seat(0)) },
            );
            let row = &presenter.canvas().bytes().as_chunks::<4>().0[191 * WIDTH as usize..]
                [..WIDTH as usize];
            row.iter().rposition(|pixel| *pixel != row[0]).unwrap() as f32 + time * 1.5
        });
        let (least, most) = places.fold((f32::MAX, 0.0_f32), |(a, b), it| (a.min(it), b.max(it)));
        assert!(most - least <= 1.5, "at {rate} Hz it strays by {} px", most - least);
    }
}
