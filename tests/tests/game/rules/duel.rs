//! The duel. Chances are counted over many seeds.

use rivetrun_sim::duel::{Blow, Duel, Ending, Feat, Fighter, FighterId, Skill, Turn};
use rivetrun_sim::{Phase, Tick};
use rivetrun_tests::{Drill, Plan};

const NO_LUCK: &str = "critical = 0\ndodge = 0";
const FOE: FighterId = FighterId(8);

/// A duel that has just begun against these foes, which are of a kind `x` with its own figures.
fn begun(foes: &str, hero_figures: &str, foe_figures: &str) -> Drill {
    let plan = Plan::of(&Plan::flat(".SC..Q..."), &[('Q', &format!("duel foes={foes}"))])
        .file("rules.toml", format!("[duel]\n{hero_figures}"))
        .file("foes.toml", format!("[x]\n{foe_figures}"));
    let drill = Drill::in_pack(&plan.pack()).play("30 right");
    assert_eq!(drill.world.phase, Phase::Duelling);
    drill
}

/// Against foes who have 1,000 health and take 100 s for a turn, with no luck on either side.
fn sparring(foes: &str) -> Drill {
    begun(foes, NO_LUCK, &format!("{NO_LUCK}\nhealth = 1000\nspeed = 1"))
}

fn duel(drill: &Drill) -> &Duel {
    drill.world.duel.as_ref().expect("there is no duel")
}

fn healths(drill: &Drill) -> Vec<i32> {
    duel(drill).fighters.iter().map(|fighter| fighter.health).collect()
}

fn is_choosing(fighter: &Fighter) -> bool {
    matches!(fighter.turn, Turn::Choosing { .. })
}

/// Waits for the lone hero's turn, takes `skill`, and waits until that has landed.
fn take(mut drill: Drill, skill: Skill) -> Drill {
    while !is_choosing(&duel(&drill).fighters[0]) {
        drill = drill.play("1");
    }
    while duel(&drill).fighters[0].skill != skill {
        drill = drill.play("1 down, 1");
    }
    drill.play("1 fire, 20")
}

/// The percentage of 1,000 seeds in which something happens.
fn percent(start: &Drill, happens: impl Fn(Drill) -> bool) -> f64 {
    let start = Drill { past: Vec::new(), ..start.clone() };
    (0..1000).filter(|&seed| happens(start.clone().seeded(seed))).count() as f64 / 10.0
}

fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 4.0, "{found}% is not about {wanted}%");
}

#[test]
fn one_heros_touch_brings_in_the_whole_team_at_100_health_each() {
    let drill =
        Drill::flat(".S...Q.", &[('Q', "duel foes=clerk,Auditor")]).play("30 right; hero 2");
    assert_eq!(healths(&drill), [100, 100, 76, 304]);
}

#[test]
fn a_gauge_fills_by_its_fighters_speed_and_a_full_one_gives_a_turn() {
    let first_turn = |speed| {
        let drill = begun("x", &format!("speed = {speed}"), "speed = 1").play("400");
        drill
            .past
            .iter()
            .filter_map(|it| it.duel.as_ref())
            .position(|it| is_choosing(&it.fighters[0]))
            .unwrap()
    };
    assert_eq!(first_turn(25) - first_turn(50), 120);
}

#[test]
fn a_foe_twice_as_fast_takes_twice_as_many_turns() {
    let start = begun("x", "speed = 30\nhealth = 9999", "speed = 60\nhealth = 9999");
    let drill = (0..6).fold(start, |drill, _| take(drill, Skill::Strike)).play("60");
    assert_eq!(duel(&drill).fighters.iter().map(|it| it.turns).collect::<Vec<_>>(), [6, 12]);
}

#[test]
fn a_strike_hits_the_chosen_foe_and_a_sweep_hits_all() {
    assert_eq!(
        healths(&take(sparring("x,x,x").play("170, 1 left"), Skill::Strike)),
        [100, 1000, 1000, 976]
    );
    assert_eq!(healths(&take(sparring("x,x,x"), Skill::Sweep)), [100, 986, 986, 986]);
}

fn against_a_slugger() -> Drill {
    begun(
        "x",
        NO_LUCK,
        &format!("{NO_LUCK}\nhealth = 1000\nspeed = 50\nmain_chance = 100\nmain.power = 60"),
    )
}

#[test]
fn a_guard_keeps_off_three_quarters_until_the_heros_next_action() {
    let guarded = take(against_a_slugger(), Skill::Guard).play("100");
    assert_eq!(healths(&guarded)[0], 85);
    assert_eq!(healths(&take(guarded, Skill::Strike).play("110"))[0], 25);
}

#[test]
fn healing_gives_45_but_not_past_full_health() {
    let hurt = take(against_a_slugger(), Skill::Strike).play("100");
    assert_eq!((healths(&hurt)[0], healths(&take(hurt, Skill::Heal))[0]), (40, 85));
    assert_eq!(healths(&take(sparring("x"), Skill::Heal))[0], 100);
}

#[test]
fn healing_brings_back_a_teammate_who_is_down() {
    let mut drill = sparring("x").play("170; hero 2");
    drill.world.duel.as_mut().unwrap().fighters[1].health = 0;
    assert_eq!(healths(&drill.play("1 up; 1; 1 up; 1; 1 up; 1 fire; 30; hero 2"))[..2], [100, 45]);
}

#[test]
fn a_gamble_hits_hard_half_the_time_and_otherwise_backfires() {
    let start = sparring("x").play("170");
    assert_near(percent(&start, |it| healths(&take(it, Skill::Gamble)) == [100, 936]), 50.0);
    assert_near(percent(&start, |it| healths(&take(it, Skill::Gamble)) == [84, 1000]), 50.0);
}

#[test]
fn hits_are_critical_for_double_and_dodged_as_often_as_the_figures_say() {
    let start = begun("x", "critical = 25", "dodge = 20\nspeed = 1").play("170");
    let share = |blow| {
        percent(&start, |it| duel(&take(it, Skill::Strike)).fighters[1].blow.unwrap().0 == blow)
    };
    assert_near(share(Blow::Dodged), 20.0);
    assert_near(share(Blow::Critical(48)), 20.0);
    assert_near(share(Blow::Hit(24)), 60.0);
}

/// How often a foe with so much of its 100 health left opens with each of its five moves.
fn choices(health: i32) -> [f64; 5] {
    let mut start = begun("x", "speed = 1", "health = 100\nspeed = 1000");
    start.world.duel.as_mut().unwrap().fighters[1].health = health;
    [0, 1, 2, 3, 4].map(|index| {
        percent(&start, |it| {
            duel(&it.play("75"))
                .action
                .is_some_and(|it| (it.by, it.deed) == (FOE, Feat::Move(index)))
        })
    })
}

#[test]
fn a_foe_above_20_percent_uses_its_main_attack_80_percent_of_the_time_and_its_second_20() {
    let [main, second, desperate @ ..] = choices(21);
    assert_near(main, 80.0);
    assert_near(second, 20.0);
    assert_eq!(desperate, [0.0; 3]);
}

#[test]
fn a_foe_at_20_percent_makes_one_of_three_desperate_moves() {
    let [main, second, desperate @ ..] = choices(20);
    assert_eq!([main, second], [0.0; 2]);
    desperate.into_iter().for_each(|share| assert_near(share, 33.3));
}

#[test]
fn a_pause_shows_each_action_in_turn() {
    let drill = sparring("x").play("170; 1 fire; 150; hero 2; 170; 1 fire");
    let mut starts: Vec<Tick> =
        drill.past.iter().filter_map(|it| Some(it.duel.as_ref()?.action?.since)).collect();
    starts.dedup();
    assert_eq!((starts.len(), starts[1].since(starts[0])), (2, 55));
}

#[test]
fn a_player_who_idles_for_20_seconds_guards() {
    let drill = sparring("x").play("1400");
    let heroes: Vec<Fighter> =
        drill.past.iter().filter_map(|it| Some(it.duel.as_ref()?.fighters[0])).collect();
    assert_eq!(heroes.iter().filter(|it| is_choosing(it)).count(), 1200);
    assert!(heroes.last().unwrap().guarding);
}

#[test]
fn a_win_lets_the_team_go_on_from_where_the_foes_stood() {
    let won = take(begun("x", NO_LUCK, "health = 5\ndodge = 0"), Skill::Strike).play("200");
    assert_eq!((won.world.phase, won.at().0, won.hero().lives), (Phase::Playing, 88.0, 3));
    assert_eq!(won.play("300").world.phase, Phase::Playing);
}

#[test]
fn a_loss_costs_a_life_and_the_foes_wait_for_another_try() {
    let lost =
        begun("x", "speed = 1\ndodge = 0", "speed = 500\nmain.power = 200\nsecond.power = 200")
            .play("500");
    assert_eq!((lost.world.phase, lost.at().0, lost.hero().lives), (Phase::Playing, 40.0, 2));
    assert_eq!(lost.play("100, 30 right").world.phase, Phase::Duelling);
}

#[test]
fn fleeing_works_half_the_time_and_leads_back_to_the_checkpoint_unhurt() {
    let start = sparring("x").play("170");
    let has_fled = |drill: Drill| {
        let tried = take(drill, Skill::Flee);
        let fled = matches!(duel(&tried).ending, Some((Ending::Escaped, _)));
        let later = tried.play("130");
        assert_eq!(
            fled,
            (later.world.phase, later.at().0, later.hero().lives) == (Phase::Playing, 40.0, 3)
        );
        fled
    };
    assert_near(percent(&start, has_fled), 50.0);
}

#[test]
fn heroes_join_and_leave_in_the_middle_and_a_silent_one_holds_nobody_up() {
    let joined = take(sparring("x"), Skill::Strike).play("1; hero 2; hero 3");
    assert_eq!(healths(&joined), [100, 100, 100, 2732]);
    let strikes = "1 fire; 9; ".repeat(60);
    let fought = joined.play(&format!("1 absent; hero 2; 1 silent; hero 3; {strikes}"));
    assert_eq!(
        duel(&fought).fighters.iter().map(|it| (it.id.0, it.turns)).collect::<Vec<_>>()[..2],
        [(1, 0), (2, 3)]
    );
}
