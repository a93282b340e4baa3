//! The built-in campaign can be finished, is fair, and is not trivial.

use std::sync::{Arc, LazyLock};

use rivetrun_bot::Atlas;
use rivetrun_pack::Pack;
use rivetrun_presenter::Presenter;
use rivetrun_replay::script::Script;
use rivetrun_replay::{Footage, Recording};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{LevelId, Seat, World};
use rivetrun_tests::fairness::{mindless, play_late};
use rivetrun_tests::route_file;

const STALE: &str = "if the level or the rules have changed, run the example `routes`";

static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| Arc::new(Pack::open(None).unwrap()));

fn script(name: &str) -> Script {
    Script::parse(name, &std::fs::read_to_string(route_file(name)).unwrap()).unwrap()
}

/// Every world along a level's stored route.
fn route(level: LevelId) -> Vec<World> {
    let (script, mut worlds) = (script(&PACK.campaign.level(level).name), Vec::new());
    let mut world = script.start(&PACK, None).unwrap();
    script.run(&mut world, &PACK.campaign, |_, world| worlds.push(world.clone()));
    worlds
}

fn levels_ending_in(endings: &[&str]) -> Vec<LevelId> {
    let is_one =
        |id: &LevelId| endings.iter().any(|it| PACK.campaign.level(*id).name.ends_with(it));
    PACK.campaign.ids().filter(is_one).collect()
}

#[test]
fn every_level_is_finished_alone_with_the_plain_shot() {
    for id in PACK.campaign.ids() {
        let (name, worlds) = (&PACK.campaign.level(id).name, route(id));
        assert!(worlds[0].progress(&PACK.campaign).weapons.is_empty());
        assert!(worlds.last().unwrap().finished.has(id.0.into()), "{name}: {STALE}");
    }
}

#[test]
fn a_run_from_the_hub_to_the_ending_verifies() {
    let script = script("campaign");
    let start = script.start(&PACK, None).unwrap();
    let mut world = start.clone();
    let reels = script.wind(&mut world, &PACK.campaign, |_| ());
    assert!(start.level == PACK.first && world.phase.is_won(), "{STALE}");
    assert_eq!(world.finished.count() as usize, PACK.campaign.levels.len());
    let file = Footage::of(PACK.clone()).unwrap().record(&start, &reels).unwrap();
    let verdict = Recording::read(file).unwrap().verify().unwrap();
    assert_eq!((verdict.first_bad_tick, verdict.ticks), (None, world.tick.0));
}

#[test]
fn a_bot_that_sees_a_quarter_of_a_second_late_beats_each_boss_unhurt() {
    let (atlas, bosses) =
        (Arc::new(Atlas::new(PACK.campaign.clone())), levels_ending_in(&["-boss"]));
    assert_eq!(bosses.len(), 5);
    for id in bosses {
        let mut tries = (0..40).map(|seed| play_late(&PACK.campaign, &atlas, id, seed));
        assert!(tries.any(|it| it.won && it.hurts == 0), "{}", PACK.campaign.level(id).name);
    }
}

#[test]
fn no_stage_or_boss_is_beaten_by_standing_and_firing_or_by_running_and_jumping() {
    let levels = levels_ending_in(&["-1", "-2", "-boss"]);
    assert_eq!(levels.len(), 14);
    for id in levels {
        for (way, bout) in mindless(&PACK.campaign, id) {
            assert!(!bout.won, "{}: {way}", PACK.campaign.level(id).name);
        }
    }
}

/// A jump must see its landing when it leaves the ground. A drop may learn it on the way down, a
/// quarter of a second ahead.
#[test]
fn no_leap_lands_on_something_that_the_camera_did_not_show() {
    let (mut presenter, mut leaps, mut blind) =
        (Presenter::new(PACK.clone()).unwrap(), 0, Vec::new());
    for id in PACK.campaign.ids() {
        let scenes = route(id).into_iter().filter(|world| world.level == id);
        let scenes: Vec<Scene> = scenes.map(|world| Scene::of(&world, &PACK.campaign)).collect();
        let is_grounded = |scene: &Scene| scene.heroes[0].grounded;
        presenter.cut();
        let mut runs = scenes.chunk_by(|a, b| is_grounded(a) == is_grounded(b)).peekable();
        while let Some(run) = runs.next() {
            let landing = runs.peek().map(|next| next[0].heroes[0].at);
            let mut first_seen = None;
            for (tick, scene) in run.iter().enumerate() {
                presenter.advance(scene, &[Seat(0)]);
                first_seen = first_seen
                    .or(landing.filter(|&at| presenter.distance_to(at) == 0).map(|_| tick));
            }
            let Some(landing) = landing.filter(|_| !is_grounded(&run[0])) else { continue };
            leaps += 1;
            if first_seen.is_none_or(|tick| tick > run.len().saturating_sub(15)) {
                blind.push((
                    run[0].level.clone(),
                    landing.x.to_px(),
                    landing.y.to_px(),
                    run.len(),
                    first_seen,
                ));
            }
        }
    }
    assert!(leaps > 500 && blind.is_empty(), "of {leaps}: {blind:?}");
}
