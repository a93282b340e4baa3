//! How a hero moves.

use rivetrun_sim::Facing;
use rivetrun_sim::hero::Stance;
use rivetrun_tests::{Drill, Plan};

use super::span;

fn field() -> Drill {
    Drill::flat(&format!(".S{}", ".".repeat(40)), &[])
}

fn last_step(drill: &Drill) -> (f64, f64) {
    let path: Vec<_> = drill.path().collect();
    let [.., before, after] = path[..] else { panic!("too short") };
    (after.0 - before.0, after.1 - before.1)
}

#[test]
fn a_hero_reaches_a_walk_of_one_and_a_half_pixels_a_tick_in_three_ticks() {
    assert_eq!(last_step(&field().play("1, 1 right")).0, 0.5);
    assert_eq!(last_step(&field().play("3 right")).0, 1.5);
    assert_eq!(last_step(&field().play("50 right")).0, 1.5);
}

#[test]
fn a_hero_faces_where_it_last_moved() {
    assert_eq!(field().play("5 right, 2 left, 30").hero().body.facing, Facing::Left);
}

#[test]
fn a_dash_goes_three_and_a_half_pixels_a_tick_and_ends_by_itself() {
    assert_eq!(last_step(&field().play("20 dash")).0, 3.5);
    assert_eq!(last_step(&field().play("60 dash")).0, 0.0);
}

#[test]
fn a_jump_leaves_at_five_pixels_a_tick_and_climbs_48_px_but_never_64() {
    assert_eq!(last_step(&field().play("1, 1 jump")).1, -5.0);
    assert!((48.0..64.0).contains(&field().play("60 jump").highest()));
}

#[test]
fn letting_go_cuts_a_jump_short() {
    assert!(field().play("3 jump, 60").highest() < 24.0);
}

#[test]
fn gravity_is_a_quarter_pixel_and_half_that_at_the_top_of_a_held_jump() {
    let speeds: Vec<i32> =
        field().play("30 jump").past.iter().map(|it| it.heroes[0].body.velocity.y.0).collect();
    assert_eq!((speeds[1] - speeds[0], speeds[21] - speeds[20]), (30, 15));
}

#[test]
fn a_fall_is_never_faster_than_five_and_three_quarter_pixels_a_tick() {
    let shaft = Drill::new(&format!(".S. {} ###", "... ".repeat(30)), &[]).play("60");
    assert_eq!(last_step(&shaft).1, 5.75);
}

/// Whether any moment of take-off carries a hero over a gap of so many cells.
fn crosses(cells: usize, run_up: &str, with: &str) -> bool {
    let floor = format!("#####{}##########", ".".repeat(cells));
    let air = ".".repeat(floor.len());
    let start = Drill::new(&format!("{0} {0} {0} {0} {0} .S{1} {floor}", air, &air[2..]), &[]);
    (0..60).any(|wait| {
        let leap = start.clone().play(&format!("{wait} right, {run_up}, 70 right jump {with}"));
        leap.hero().lives == 3
            && leap.at().0 > 80.0 + cells as f64 * 16.0 - 6.0
            && leap.at().1 == 96.0
    })
}

#[test]
fn a_walking_jump_crosses_64_px_and_never_112() {
    assert!(crosses(4, "1 right", "") && !crosses(7, "1 right", ""));
}

#[test]
fn a_dash_jump_crosses_128_px_and_never_224() {
    assert!(crosses(8, "3 right dash", "dash") && !crosses(14, "3 right dash", "dash"));
}

fn ledge() -> Drill {
    Drill::new(&format!("...... ...... .S.... ##.... {} ######", "...... ".repeat(6)), &[])
}

fn jumped(drill: &Drill) -> bool {
    drill.past.iter().any(|world| world.heroes[0].body.stance == Stance::Jump)
}

#[test]
fn a_jump_works_for_six_ticks_after_leaving_a_ledge() {
    let walk = ledge().play("30 right");
    let edge =
        walk.past.iter().position(|it| it.heroes[0].body.stance == Stance::Fall).unwrap() + 1;
    let jumps_after =
        |ticks: usize| jumped(&ledge().play(&format!("{} right, 1 jump", edge + ticks - 1)));
    assert!(jumps_after(6) && !jumps_after(7));
}

#[test]
fn a_jump_may_be_pressed_five_ticks_before_landing() {
    let fall = ledge().play("80 right");
    let landing =
        fall.past.iter().position(|it| it.heroes[0].body.stance == Stance::Landed).unwrap() + 1;
    let jumps =
        |early: usize| jumped(&ledge().play(&format!("{} right, 20 jump", landing - early - 1)));
    assert!(jumps(5) && !jumps(6));
}

#[test]
fn a_head_that_clips_a_corner_by_four_pixels_slides_past_and_otherwise_bumps() {
    let under = |ticks: u32| {
        Drill::new(".... .... .... ..#. .... .... .S.. ####", &[])
            .play(&format!("{ticks} right, 5, 40 jump"))
    };
    let (grazed, blocked) = (under(4), under(5));
    assert_eq!((grazed.path().nth(8).unwrap().0, blocked.path().nth(9).unwrap().0), (30.0, 31.5));
    assert!(grazed.highest() > 48.0);
    assert_eq!(blocked.highest(), 26.0);
}

#[test]
fn there_is_no_air_jump_until_boots_or_the_rules_give_one() {
    let twice = "20 jump, 1, 20 jump, 1, 40 jump";
    assert!(field().play(twice).highest() < 64.0);
    let booted = Drill::flat(".Sk....", &[('k', "boots")]).play("10 right, 5");
    let ruled = Plan::of(&Plan::flat(".S."), &[]).file("rules.toml", "[movement]\nair_jumps = 1");
    for drill in [booted, Drill::in_pack(&ruled.pack())] {
        assert!((96.0..112.0).contains(&drill.play(twice).highest()));
    }
}

#[test]
fn a_crouching_hero_lets_a_high_shot_pass() {
    let range = || Drill::flat(".S.....e", &[('e', "enemy attack=single muzzle=19")]);
    assert_eq!(range().play("120 down").hero().health, 100);
    assert_eq!(range().play("120").hero().health, 90);
}

#[test]
fn a_hero_dashes_into_a_low_gap_and_stays_low_until_it_is_through() {
    let gap = || Drill::new("........... ...####.... .S......... ###########", &[]);
    assert_eq!(gap().play("60 right").at().0, 42.0);
    let inside = gap().play("10 dash, 10");
    assert!(inside.hero().body.low);
    assert!(!inside.play("60 right").hero().body.low);
}

fn tower() -> Drill {
    Drill::new("..... ..... ##H## ..H.. ..H.. .SH.. #####", &[])
}

#[test]
fn a_hero_climbs_a_ladder_stands_on_its_top_and_climbs_down_again() {
    let top = tower().play("10 right, 70 up, 10");
    assert_eq!((top.at(), top.hero().body.stance), ((40.0, 32.0), Stance::Stand));
    assert_eq!(top.play("70 down").at(), (40.0, 96.0));
}

#[test]
fn a_hero_hangs_on_a_ladder_until_it_jumps_off() {
    let hanging = tower().play("10 right, 15 up, 60");
    assert_eq!(hanging.at().1, 76.0);
    assert_eq!(hanging.play("2 jump right, 40 right").at().1, 96.0);
}

#[test]
fn a_hero_who_dashes_or_crouches_on_to_a_ladders_top_in_a_low_passage_is_never_in_a_wall() {
    let passage =
        Drill::new("...###### ...###### .S....... #####H### #####H### #####H### #########", &[]);
    for dash in 8..26 {
        for then in ["40 down, 60 up", "20 up", "5 down, 9 up, 9 jump", "9 down right, 20 up left"]
        {
            for world in passage.clone().play(&format!("{dash} dash, {then}, 10")).past {
                let body = world.heroes[0].body.area(&passage.campaign.rules.movement);
                assert!(!world.place(&passage.campaign).land.blocks(body), "{dash} dash, {then}");
            }
        }
    }
}

#[test]
fn a_platform_lets_a_hero_up_holds_it_and_lets_it_drop_on_down_and_jump() {
    let up = Drill::new("... ... ... === ... .S. ###", &[]).play("60 jump");
    assert_eq!(up.at().1, 48.0);
    assert_eq!(up.clone().play("30 down").at().1, 48.0);
    assert_eq!(up.play("1, 1 down jump, 40").at().1, 96.0);
}

#[test]
fn a_mover_carries_its_rider_in_any_direction() {
    for (dx, dy) in [(60.0, 0.0), (-30.0, 0.0), (0.0, -60.0), (0.0, 40.0), (30.0, -40.0)] {
        let mover = format!("mover w=32 dx={dx} dy={dy} speed={}", f64::hypot(dx, dy));
        let air = "........... ".repeat(6);
        let ride = Drill::new(&format!("{air} ....S...... ....m...... {air}"), &[('m', &mover)])
            .play("60");
        assert_eq!(ride.at(), (72.0 + dx, 112.0 + dy));
    }
}

#[test]
fn a_fast_lift_carries_a_hero_unhurt_and_crushes_it_only_against_a_ceiling() {
    let shaft = |top: &str| {
        let drawing = format!("{} {top} {} .S. .m.", "... ".repeat(6), "... ".repeat(12));
        Drill::new(&drawing, &[('m', "mover w=32 dy=-240 speed=900")]).play("64")
    };
    let ride = shaft("===");
    assert_eq!((ride.hero().lives, span(ride.path().map(|it| it.1)).0), (3, 80.0));
    assert_eq!(shaft("###").hero().lives, 2);
}

#[test]
fn a_wall_that_reaches_the_top_of_the_map_cannot_be_jumped_over() {
    assert_eq!(Drill::new("..#... .S#... ######", &[]).play("90 right jump").at().0, 26.0);
}
