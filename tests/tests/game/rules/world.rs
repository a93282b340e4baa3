//! Blocks, pickups, movers, gates and doors.

use rivetrun_tests::{Drill, Plan};

const HOP: &str = "30 jump, 20,";

fn under(block: &str, floor: &str, legend: &[(char, &str)]) -> Drill {
    Drill::new(&format!(".... .... .... .... ..{block}. .... .... .S{floor}. ####"), legend)
        .play("11 right, 9")
}

#[test]
fn a_big_hero_breaks_a_brick_from_below_and_a_small_one_does_not() {
    assert_eq!(under("%", ".", &[]).play(&HOP.repeat(2)).highest(), 26.0);
    assert!(under("%", "M", &[]).play(&HOP.repeat(2)).highest() > 48.0);
}

#[test]
fn a_full_charge_breaks_bricks_and_a_lesser_shot_does_not() {
    let wall = |ticks: u32| {
        Drill::new("....#... ....%... .S..%... ########", &[])
            .play(&format!("{ticks} fire, 20, 60 right"))
    };
    assert_eq!((wall(76).at().0, wall(77).at().0 > 80.0), (58.0, true));
}

#[test]
fn bricks_given_as_one_rectangle_break_one_at_a_time() {
    let drill = Drill::flat(".S..b.....", &[('b', "brick w=48")]).play("77 fire, 20, 90 right");
    assert_eq!(drill.at().0, 74.0);
}

#[test]
fn a_bonus_block_gives_a_coin_once_and_stays() {
    let drill = under("?", "M", &[]).play(&HOP.repeat(3));
    assert_eq!((drill.hero().coins, drill.highest()), (1, 18.0));
}

#[test]
fn a_bonus_block_may_hold_a_mushroom() {
    let drill = under("b", ".", &[('b', "bonus w=16 holds=Mushroom")]).play(HOP);
    assert_eq!((drill.hero().body.kit.big, drill.hero().coins), (true, 0));
}

#[test]
fn a_hundred_coins_give_a_life() {
    let drill = Drill::flat(&format!(".S{}.", "o".repeat(102)), &[]).play("1200 right");
    assert_eq!((drill.hero().lives, drill.hero().coins), (4, 2));
}

#[test]
fn a_heart_heals_but_not_past_full_health() {
    let after = |contact: i32| {
        let drill = Drill::flat(".S.....e...+.", &[('e', &format!("enemy contact={contact}"))]);
        drill.play("200 right").hero().health
    };
    assert_eq!([after(70), after(10)], [70, 100]);
}

#[test]
fn an_extra_life_counts_once() {
    assert_eq!(Drill::flat(".S.1..", &[]).play("60 right, 60 left").hero().lives, 4);
}

#[test]
fn a_tank_raises_full_health_for_good_and_does_not_come_back_after_a_game_over() {
    let drill = Drill::flat(".S.T.^^", &[]).play("800 right, 200");
    assert!(drill.world.level_since.0 > 0);
    assert_eq!((drill.hero().health, drill.hero().max_health), (120, 120));
}

fn corners(shape: &str, seconds: &[u32]) -> Vec<(f64, f64)> {
    let path = format!("anything name=way {shape}=5,5;35,5;35,45");
    let drill = Drill::flat(".S.m.p", &[('m', "mover w=32 path=Way speed=10"), ('p', &path)]);
    let mover = &drill.campaign.levels[0].movers[0];
    seconds
        .iter()
        .map(|second| Drill::pixels(mover.at(second * 60).corner() - mover.area.corner()))
        .collect()
}

#[test]
fn a_mover_goes_out_and_back_along_a_polyline_and_round_a_polygon() {
    assert_eq!(
        corners("polyline", &[3, 7, 11, 14]),
        [(30.0, 0.0), (30.0, 40.0), (30.0, 0.0), (0.0, 0.0)]
    );
    assert_eq!(
        corners("polygon", &[3, 7, 11, 12]),
        [(30.0, 0.0), (30.0, 40.0), (6.0, 8.0), (0.0, 0.0)]
    );
}

const GATES: [(char, &str); 4] = [
    ('!', "switch opens=first"),
    ('a', "gate name=first"),
    ('b', "gate name=second"),
    ('2', "switch opens=4"),
];

#[test]
fn a_touch_works_a_switch_which_opens_its_own_gate_alone() {
    assert_eq!(Drill::flat(".S..a..b.", &GATES[1..3]).play("200 right").at().0, 58.0);
    assert_eq!(Drill::flat(".S!.a..b.", &GATES).play("200 right").at().0, 106.0);
}

#[test]
fn a_shot_works_a_switch_and_a_switch_may_refer_to_its_gate_by_id() {
    let by_id = Drill::flat("2..S.o.b...", &GATES).play("1 left, 1 fire, 30, 200 right");
    assert_eq!(by_id.at().0, 170.0);
}

fn hall_of_doors() -> Drill {
    let legend = [
        ('a', "door press=true to=hall at=back"),
        ('b', "door press=true to=vault"),
        ('r', "start name=back"),
        ('c', "door to=hall"),
    ];
    let plan = Plan::default().level("hall", &Plan::flat(".S.a.b.r"), &legend);
    Drill::in_pack(&plan.level("vault", &Plan::flat("c..S..D"), &legend).pack())
}

#[test]
fn a_press_door_needs_up() {
    assert_eq!(hall_of_doors().play("200 right").world.level_since.0, 0);
}

#[test]
fn each_door_leads_to_its_own_level_and_a_wrong_one_leads_back_to_a_named_start() {
    let wrong = hall_of_doors().play("22 right, 1 up");
    assert_eq!((wrong.level(), wrong.at().0, wrong.world.level_since.0), ("hall", 120.0, 0));
    assert_eq!(wrong.play("22 left, 1 up").level(), "vault");
}

#[test]
fn a_door_to_nowhere_ends_the_game() {
    let drill = hall_of_doors().play("43 right, 1 up, 500 right");
    assert!(drill.world.phase.is_won() && drill.world.tick.0 < 100);
}

#[test]
fn a_hero_who_comes_out_on_a_door_is_not_sent_straight_back() {
    let both = |to| [('d', to), ('s', "start w=32 name=door")];
    let plan = Plan::of(&Plan::flat(".S.sd.."), &both("door to=b at=door"));
    let arrived =
        Drill::in_pack(&plan.level("b", &Plan::flat("...sd..."), &both("door to=a")).pack())
            .play("28 right, 200");
    assert_eq!(arrived.level(), "b");
    assert_eq!(arrived.play("20 left, 20 right").level(), "a");
}

#[test]
fn size_and_weapons_go_through_a_door() {
    let plan = Plan::of(&Plan::flat(".SM2.D"), &[('2', "weapon kind=saw"), ('D', "door to=b")]);
    let drill =
        Drill::in_pack(&plan.level("b", &Plan::flat(".S."), &[]).pack()).play("60 right, 1 next");
    assert!(drill.level() == "b" && drill.hero().body.kit.big && drill.hero().weapon.is_special());
}

#[test]
fn nothing_comes_back_through_a_door_that_leads_back() {
    let drill = Drill::flat(".S1oD", &[('D', "door to=a")]).play("200 right");
    assert!(drill.hero().fate_since.0 > 150, "it has not been round");
    assert_eq!((drill.hero().lives, drill.hero().coins), (4, 1));
}
