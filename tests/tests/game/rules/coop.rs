//! Playing together.

use rivetrun_sim::hero::Fate;
use rivetrun_sim::{Phase, Presence};
use rivetrun_tests::{Drill, Plan};

use super::bosses::arena;

fn x(drill: &Drill, hero: u8) -> i32 {
    drill.nth(hero).body.at.x.to_px()
}

#[test]
fn there_is_no_player_one() {
    let drill =
        Drill::flat(".S..o.e..D", &[('e', "enemy health=10")]).play("hero 7; 1 fire; 200 right");
    assert!(drill.world.phase.is_won() && drill.world.defeated.has(0) && drill.nth(7).coins == 1);
}

#[test]
fn heroes_pass_through_each_other_and_cannot_hurt_each_other() {
    let drill =
        Drill::flat(".S........", &[]).play("40 right; 30 left; hero 2; 40; 1 fire; 39 right");
    assert!(x(&drill, 2) > x(&drill, 1) && drill.nth(1).health == 100);
}

#[test]
fn a_coin_a_mushroom_and_a_bonus_block_wait_for_everyone() {
    let both = "11 right; 9; 30 jump; 20; 30 right";
    let drill = Drill::new("..?... ...... ...... .S.oM. ######", &[])
        .play(&format!("{both}; hero 2; 200; {both}"));
    assert_eq!([1, 2].map(|it| (drill.nth(it).coins, drill.nth(it).body.kit.big)), [(2, true); 2]);
}

#[test]
fn a_new_player_in_an_old_seat_finds_the_pickups_again() {
    let drill = Drill::flat(".SoT..", &[]).play("40 right; 1 absent; 40 right");
    assert_eq!((drill.hero().coins, drill.hero().max_health), (1, 120));
}

#[test]
fn checkpoints_switches_and_weapons_belong_to_the_team() {
    let legend = [('!', "switch opens=g"), ('g', "gate name=g"), ('2', "weapon kind=saw")];
    let drill =
        Drill::flat("^.g.S.!2.C.", &legend).play("70 right; hero 2; 70; 1 next; 50 left; 100");
    assert_eq!(
        (x(&drill, 2), drill.nth(2).lives, drill.nth(2).weapon.is_special()),
        (152, 2, true)
    );
}

/// The second hero has thrown its lives away, and floats above the first.
fn with_a_ghost() -> Drill {
    let drill = Drill::flat("^^.S......C.", &[]).play("hero 1; hero 2; 800 left");
    assert_eq!((drill.nth(2).fate, drill.world.phase), (Fate::Ghost, Phase::Playing));
    drill
}

#[test]
fn a_hero_out_of_lives_floats_along_until_a_teammate_touches_it() {
    let followed = with_a_ghost().play("40 right; 200; hero 2");
    assert!((x(&followed, 2) - x(&followed, 1)).abs() < 4 && followed.nth(2).fate == Fate::Ghost);
    let revived = followed.play("20 jump; hero 2");
    assert_eq!(
        (revived.nth(2).fate, revived.nth(2).lives, revived.nth(2).health),
        (Fate::Alive, 1, 100)
    );
}

#[test]
fn the_next_checkpoint_revives_a_hero_who_is_out_of_lives() {
    let drill = with_a_ghost().play("80 right; hero 2");
    assert_eq!((drill.nth(2).fate, x(&drill, 2)), (Fate::Alive, 168));
}

#[test]
fn it_is_game_over_when_the_last_living_hero_leaves_a_ghost_behind() {
    assert!(matches!(with_a_ghost().play("hero 2; 2").world.phase, Phase::GameOver { .. }));
}

#[test]
fn holding_warp_flies_a_hero_through_walls_to_a_teammate_and_a_tap_does_not() {
    let apart = Drill::flat(".S.#...........", &[]).play("40 right jump; 100 right; hero 2");
    assert_eq!(x(&apart.clone().play("hero 1; hero 2; 10 warp; 90"), 2), 24);
    let together = apart.play("hero 1; hero 2; 30 warp; 90");
    assert_eq!((x(&together, 2), together.nth(2).fate), (x(&together, 1), Fate::Alive));
}

fn before_a_door() -> Drill {
    let plan = Plan::of(&Plan::flat("^^...S...D"), &[('D', "door to=b")]);
    Drill::in_pack(&plan.level("b", &Plan::flat(".S.....B."), &[('B', "boss")]).pack())
}

#[test]
fn a_door_counts_down_3_seconds_and_takes_everyone() {
    let drill = before_a_door().play("300 right; hero 2");
    let touched = drill.past.iter().find(|it| it.phase != Phase::Playing).unwrap().tick;
    assert_eq!(
        (drill.world.level_since.since(touched), drill.level(), x(&drill, 2)),
        (180, "b", 24)
    );
}

#[test]
fn a_door_goes_at_once_when_all_are_there() {
    assert!(before_a_door().play("90 right; hero 2; 30; 60 right").world.level_since.0 < 70);
}

#[test]
fn a_hero_who_is_dead_when_another_enters_the_boss_door_arrives_too() {
    for wait in [20, 700] {
        let drill = before_a_door().play(&format!("{wait}; 40 right; hero 2; {} left", wait + 30));
        assert_eq!((drill.level(), drill.world.living().count()), ("b", 2));
    }
}

#[test]
fn boss_health_grows_with_the_team_and_keeps_its_share_as_heroes_come_and_go() {
    let figures = |drill: &Drill| (drill.enemy().health, drill.enemy().max_health);
    let alone = arena("health=100").play("1 fire; 40");
    let joined = alone.clone().play("1; hero 2; hero 3");
    assert_eq!(
        [figures(&alone), figures(&joined), figures(&joined.play("1"))],
        [(90, 100), (216, 240), (90, 100)]
    );
}

#[test]
fn a_bosss_moment_of_safety_is_for_each_attacker() {
    let damage = |script| {
        let drill = arena("health_per_hero=0").play(script);
        700 - drill.enemy().health
    };
    assert_eq!(
        [damage("1 fire; 1; 1 fire; 60"), damage("1 fire; 60; hero 2; 2; 1 fire")],
        [10, 20]
    );
}

#[test]
fn a_boss_fights_on_and_rewards_the_rest_when_the_first_hero_leaves() {
    let drill = arena("health=20").play("60; 1 absent; hero 2; 200");
    assert_eq!(drill.enemy_shots().len(), 3);
    let won = drill.play("hero 2; 1 fire; 20; 1 fire; 60; 1 next");
    assert_eq!(won.campaign.rules.gun.ammo(won.nth(2).weapon).name, "ladle");
}

#[test]
fn a_silent_hero_cannot_be_hurt_after_a_second_and_leaves_the_world_after_five_with_its_state() {
    let drill =
        Drill::flat(".So.....e", &[('e', "enemy attack=single")]).play("15 right; 284 silent");
    assert_eq!((drill.hero().health, drill.hero().away), (100, false));
    let gone = drill.play("2 silent");
    assert!(gone.hero().away);
    let back = gone.play("1");
    assert_eq!(
        (back.hero().coins, back.hero().away, back.hero().input.presence),
        (1, false, Presence::Playing)
    );
}

#[test]
fn a_lost_connection_never_costs_a_life() {
    for last in [20, 26, 40] {
        let drill = Drill::new("...... .S.... ###^^# ######", &[])
            .play(&format!("{last} right; 200 silent"));
        assert_eq!((drill.hero().lives, x(&drill, 1)), (3, 24), "after {last} ticks");
    }
}
