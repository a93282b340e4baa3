//! Locks, results, difficulties, assists, and what a team keeps.

use rivetrun_pack::Pack;
use rivetrun_sim::rules::Difficulty;
use rivetrun_sim::{Phase, Progress, Tally, World};
use rivetrun_tests::{Drill, Plan};

/// A hub with a locked door on the left, and a stage on the right that has a way back.
fn town() -> Pack {
    let hub =
        [('L', "door to=vault needs=stage"), ('D', "door to=stage"), ('h', "start name=home")];
    let stage = [('B', "door to=a back=true"), ('D', "door to=a"), ('*', "secret"), ('e', "enemy")];
    Plan::of(&Plan::flat("L.S.h.D"), &hub)
        .level("stage", &Plan::flat("B.SooT*.e.D"), &stage)
        .with_results("stage")
        .level("vault", &Plan::flat("S..D"), &[])
        .pack()
}

const IN_THE_STAGE: &str = "40 right, 30";
const THROUGH_IT: &str = "1 fire, 20, 1 fire, 20, 120 right";

#[test]
fn a_door_is_locked_until_the_level_that_it_needs_is_finished() {
    assert_eq!(Drill::in_pack(&town()).play("100 left").level(), "a");
    let back = Drill::in_pack(&town()).play(IN_THE_STAGE).play("20 left, 100 left");
    assert_eq!(back.level(), "a", "a way back finishes nothing");
    let done = Drill::in_pack(&town()).play(IN_THE_STAGE).play(THROUGH_IT).play("800, 20 left");
    assert_eq!(done.level(), "vault");
}

#[test]
fn results_count_each_heros_deeds_and_wait_for_every_player() {
    let drill =
        Drill::in_pack(&town()).play(&format!("{IN_THE_STAGE}, 180, {THROUGH_IT}, 600; hero 2"));
    let shown = drill.past.iter().find(|it| matches!(it.phase, Phase::Results { .. })).unwrap();
    let tallies: Vec<Tally> = shown.heroes.iter().map(|hero| hero.tally).collect();
    assert_eq!(tallies, [Tally { coins: 2, foes: 1, ..Tally::default() }, Tally::default()]);
    let after =
        |script| Drill { world: shown.clone(), ..drill.clone() }.play(script).level() == "a";
    assert!(!after("130, 1 jump, 9; hero 2"));
    assert!(after("130, 1 jump, 9; hero 2, 135, 1 fire"));
    assert!(after("720; hero 2"));
}

fn finished() -> (Pack, Drill) {
    let drill = Drill::in_pack(&town()).play(IN_THE_STAGE).play(THROUGH_IT).play("800");
    (town(), drill)
}

#[test]
fn a_saved_game_goes_on_at_the_hubs_home_with_its_tanks_and_open_doors() {
    let (pack, drill) = finished();
    let saved = serde_json::to_string(&drill.world.progress(&pack.campaign)).unwrap();
    let mut next = Drill::in_pack(&pack);
    next.world.inherit(&serde_json::from_str(&saved).unwrap(), &pack.campaign);
    let next = next.play("1");
    assert_eq!((next.at().0, next.hero().max_health, next.world.found.count()), (72.0, 120, 2));
    assert_eq!(next.play("60 left").level(), "vault");
}

#[test]
fn progress_in_levels_that_are_gone_is_passed_over() {
    let (pack, drill) = finished();
    let (saved, other) = (drill.world.progress(&pack.campaign), Plan::of("S. ##", &[]).pack());
    let saved = Progress { level: "stage".into(), ..saved };
    assert_eq!(other.campaign.resumes_at(&saved, other.first), other.first);
    let mut world = World::new(&other.campaign, other.first, 0);
    world.inherit(&saved, &other.campaign);
    assert_eq!((world.finished.count(), world.found.count()), (1, 0));
}

#[test]
fn a_guest_earns_what_the_team_does_with_them_and_not_what_it_did_before() {
    let (pack, joined) = finished();
    let earned = |drill: &Drill| {
        let mut all = Progress::default();
        for pair in drill.past[joined.past.len()..].windows(2) {
            all.absorb(&pair[1].earned_since(&pair[0], &pack.campaign));
        }
        (all.finished.contains("stage"), all.found.len())
    };
    let entered = joined.clone().play(IN_THE_STAGE);
    assert_eq!(earned(&entered), (false, 0));
    assert_eq!(earned(&entered.play(THROUGH_IT)), (true, 2));
}

#[test]
fn a_dial_sets_the_difficulty_which_changes_harm_and_a_bosses_health() {
    let figures = ["easy", "normal", "hard"].map(|word| {
        let dial = format!("dial difficulty={word}");
        let legend = [('d', &*dial), ('e', "enemy contact=20"), ('B', "boss power=0")];
        let drill = Drill::flat("Sd..e...............B", &legend).play("8 right, 1 up, 60 right");
        (drill.world.difficulty, drill.hero().health, drill.world.enemies[1].max_health)
    });
    use Difficulty::*;
    assert_eq!(figures, [(Easy, 90, 490), (Normal, 80, 700), (Hard, 65, 910)]);
}

#[test]
fn assists_halve_harm_spare_lives_and_charge_the_shot() {
    let touch = |script| Drill::flat("S.e", &[('e', "enemy")]).play(script).hero().health;
    assert_eq!([touch("50 right"), touch("50 right tough")], [90, 95]);
    let fall = |script| Drill::flat("S.~", &[]).play(script).hero().lives;
    assert_eq!([fall("50 right"), fall("50 right immortal")], [2, 3]);
    let taps = "80 autocharge, 1 fire autocharge, 5 autocharge, 1 fire autocharge, 30 autocharge, 1 fire autocharge";
    let drill = Drill::flat("S.........", &[]).play(taps);
    assert_eq!(Vec::from_iter(drill.hero_shots().iter().map(|it| it.weapon.0)), [2, 0, 1]);
}

#[test]
fn a_marker_goes_ahead_of_the_hero_and_stays_four_seconds() {
    let drill = Drill::flat(".S........", &[]).play("1 point, 239");
    assert_eq!(drill.hero().marker.map(|it| Drill::pixels(it.0)), Some((80.0, 144.0)));
    assert_eq!(drill.play("1").hero().marker, None);
}
