//! Health, lives, size and stomping.

use rivetrun_sim::hero::Fate;
use rivetrun_sim::{Phase, Sub};
use rivetrun_tests::Drill;

const PEST: (char, &str) = ('e', "enemy");

fn figures(drill: &Drill) -> (i32, u8) {
    (drill.hero().health, drill.hero().lives)
}

#[test]
fn a_hero_begins_with_100_health_and_3_lives() {
    assert_eq!(figures(&Drill::flat(".S.", &[]).play("1")), (100, 3));
}

#[test]
fn a_hit_knocks_back_and_gives_60_ticks_of_safety() {
    let drill = Drill::flat("...S....e#", &[PEST]).play("200 right");
    let hits: Vec<_> = drill
        .past
        .windows(2)
        .filter(|it| it[1].heroes[0].health < it[0].heroes[0].health)
        .collect();
    assert_eq!(hits[1][1].tick.since(hits[0][1].tick), 60);
    let body = hits[0][1].heroes[0].body;
    assert!(body.velocity.x < Sub::ZERO && body.velocity.y < Sub::ZERO);
    assert_eq!(hits[0][1].heroes[0].health, 90);
}

#[test]
fn water_spikes_and_falling_off_the_map_each_cost_a_life_even_when_big() {
    for hazard in ["~", "^", "."] {
        let drill = Drill::new(&format!("...... ...... .SM... ###{0}{0}#", hazard), &[])
            .play("40 right, 180");
        assert_eq!(
            (figures(&drill), drill.at(), drill.hero().body.kit.big),
            ((100, 2), (24.0, 48.0), false)
        );
    }
}

#[test]
fn the_last_of_its_health_costs_a_life() {
    let drill = Drill::flat(".S.....e", &[('e', "enemy contact=100")]).play("70 right");
    assert_eq!((figures(&drill), drill.hero().fate), ((0, 2), Fate::Dying));
}

#[test]
fn a_hero_returns_at_the_last_checkpoint() {
    assert_eq!(Drill::flat(".S.C.C..^^", &[]).play("90 right, 100").at().0, 88.0);
}

#[test]
fn out_of_lives_is_game_over_and_the_stage_begins_again_from_its_start() {
    let over = Drill::flat(".S.eC.^^", &[PEST]).play("1 fire, 9, 1 fire, 400 right");
    assert!(matches!(over.world.phase, Phase::GameOver { .. }) && over.world.defeated.has(0));
    let again = over.play("300");
    assert_eq!((figures(&again), again.at().0, again.enemy().health), ((100, 3), 24.0, 20));
}

#[test]
fn a_mushroom_makes_a_hero_big_and_the_next_hit_shrinks_it_at_no_cost() {
    let big = Drill::flat(".SM.....e#", &[PEST]).play("30 right");
    let size = |it: &Drill| Drill::pixels(it.hero().body.area(&it.campaign.rules.movement).size());
    assert_eq!(size(&big), (12.0, 30.0));
    let shrunk = big.play("60 right");
    assert_eq!((size(&shrunk), figures(&shrunk)), ((12.0, 22.0), (100, 3)));
    assert_eq!(figures(&shrunk.play("60 right")), (90, 3));
}

#[test]
fn a_hero_who_grows_under_a_low_ceiling_stays_low_until_there_is_room() {
    let low = Drill::new("......... ...###... .S..M.... #########", &[]).play("14 dash, 5");
    assert!(low.hero().body.kit.big && low.hero().body.low);
    assert!(!low.play("40 right").hero().body.low);
}

fn drop_on(enemy: &str) -> Drill {
    Drill::new(&format!(".S. {} .e. ###", "... ".repeat(12)), &[('e', enemy)])
}

#[test]
fn landing_on_an_enemy_bounces_the_hero_and_the_enemy_fades_in_half_a_second() {
    let drill = drop_on("enemy health=500").play("100");
    let stomp = drill.past.iter().position(|world| !world.enemies[0].is_alive()).unwrap();
    assert!(drill.past[stomp].heroes[0].body.velocity.y < Sub::ZERO);
    assert_eq!([29, 30].map(|after| drill.past[stomp + after].enemies.len()), [1, 0]);
    assert_eq!(figures(&drill), (100, 3));
}

#[test]
fn landing_on_an_enemy_that_is_not_stompable_hurts() {
    let drill = drop_on("enemy stompable=false").play("60");
    assert_eq!((figures(&drill), drill.enemy().health), ((90, 3), 20));
}

#[test]
fn one_landing_squashes_two_enemies_side_by_side() {
    let wide = [('e', "enemy width=40")];
    let drill = Drill::new(&format!(".S.. {} .ee. ####", ".... ".repeat(12)), &wide).play("100");
    assert_eq!((figures(&drill), drill.world.defeated.count()), ((100, 3), 2));
}
