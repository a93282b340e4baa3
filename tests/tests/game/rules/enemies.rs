//! How enemies move, see and attack.

use rivetrun_sim::enemy::{CROWD_LIMIT, Deed};
use rivetrun_sim::{Facing, Owner};
use rivetrun_tests::{Drill, Plan};

use super::{angles, span};

fn facing(enemy: &str) -> Drill {
    Drill::flat("...S......e.......", &[('e', &format!("enemy {enemy}"))])
}

/// A cage of 96 by 80 px round the enemy, which the hero is outside.
fn caged(enemy: &str) -> Drill {
    let cage = "..######## ..#......# ..#......# ..#..e...# ..#......# S.#......# ##########";
    Drill::new(cage, &[('e', &format!("enemy {enemy}"))])
}

#[test]
fn a_plain_enemy_stays_faces_left_and_falls_if_it_does_not_fly() {
    let drill = caged("").play("300");
    assert_eq!(
        (drill.enemy_path().last(), drill.enemy().facing),
        (Some((88.0, 96.0)), Facing::Left)
    );
    assert_eq!(caged("flies=true").play("60").enemy_path().last(), Some((88.0, 64.0)));
}

#[test]
fn a_switch_enemy_turns_round_every_4_seconds() {
    let drill = facing("move=switch").play("800");
    let turns =
        drill.past.windows(2).filter(|it| it[0].enemies[0].facing != it[1].enemies[0].facing);
    assert_eq!(turns.map(|it| it[1].tick.0).collect::<Vec<_>>(), [241, 481, 721]);
}

#[test]
fn a_patrol_walks_between_its_borders_at_its_speed() {
    let drill = facing("move=patrol left=140 right=200").play("900");
    assert_eq!(span(drill.enemy_path().map(|it| it.0)), (140.0, 200.0));
    assert_eq!(drill.enemy_path().nth(39), Some((148.0, 144.0)));
}

#[test]
fn a_walker_turns_at_walls_and_ledges() {
    let drill = Drill::new("S...e..# #..#####", &[('e', "enemy move=walk")]).play("900");
    assert_eq!(span(drill.enemy_path().map(|it| it.0)), (56.0, 104.0));
}

#[test]
fn a_bouncer_flies_level_upright_or_diagonal_and_reverses_at_walls() {
    let reach = |way: &str| {
        let drill = caged(&format!("move=bounce speed=60 {way}")).play("600");
        [
            span(drill.enemy_path().map(|it| it.0.round())),
            span(drill.enemy_path().map(|it| it.1.round())),
        ]
    };
    assert_eq!(reach("dx=5"), [(56.0, 136.0), (64.0, 64.0)]);
    assert_eq!(reach("dy=-1"), [(88.0, 88.0), (32.0, 96.0)]);
    assert_eq!(reach("dx=9 dy=9"), [(57.0, 120.0), (33.0, 96.0)]);
}

/// Each turn of a wanderer, as the cross product of its steps: its sign is the side.
fn turns(drill: &Drill) -> Vec<i64> {
    let steps: Vec<_> = drill.past.iter().map(|world| world.enemies[0].path.velocity).collect();
    let turns = steps.windows(2).filter(|it| it[0] != it[1]);
    turns.map(|it| i64::from(it[0].x.0 * it[1].y.0 - it[0].y.0 * it[1].x.0).signum()).collect()
}

#[test]
fn a_wanderer_turns_at_right_angles_at_walls_and_stays_in_its_cage() {
    let drill = caged("move=wander speed=60 turning=0").play("2000");
    assert!(turns(&drill).len() > 20 && !turns(&drill).contains(&0));
    assert_eq!(span(drill.enemy_path().map(|it| it.0)), (56.0, 136.0));
}

#[test]
fn a_wanderer_turns_as_often_as_its_chance_says_and_to_either_side() {
    let open = caged("move=wander speed=2 turning=5");
    let all: Vec<i64> =
        (0..100).flat_map(|seed| turns(&open.clone().seeded(seed).play("401"))).collect();
    assert!((1850..2150).contains(&all.len()), "{} turns in 40,000 ticks", all.len());
    assert!(all.iter().sum::<i64>().abs() < 150);
}

#[test]
fn a_chaser_finds_its_way_through_a_maze_to_the_hero() {
    let maze = "
        ################
        #....#.........#
        #.##.#.#######.#
        #..#.#.#.e...#.#
        #..#...#####.#.#
        #S.#####.......#
        ################";
    for size in ["speed=60", "speed=60 width=8 height=8", "speed=200"] {
        let drill = Drill::new(maze, &[('e', &format!("enemy move=chase {size}"))]).play("700");
        assert!(drill.hero().health < 100, "{size}: {:?}", drill.enemy_path().last());
    }
}

#[test]
fn a_large_chaser_takes_the_gap_that_it_fits() {
    let wall = "............ ............ ............ ......#..... ......#..... ......#..... .S........e. ############";
    let drill =
        Drill::new(wall, &[('e', "enemy move=chase width=28 height=28 speed=90")]).play("300");
    assert!(drill.hero().health < 100, "{:?}", drill.enemy_path().last());
}

#[test]
fn a_chaser_waits_behind_a_gate_and_comes_when_it_opens() {
    let legend =
        [('e', "enemy move=chase speed=90"), ('g', "gate name=g"), ('!', "switch opens=g")];
    let shut = Drill::new("########### ........... !.S..g...e. ###########", &legend).play("200");
    assert_eq!((shut.enemy_path().last().unwrap().0, shut.hero().health), (104.0, 100));
    assert!(shut.play("20 left, 200").hero().health < 100);
}

#[test]
fn an_enemy_sees_a_hero_only_in_front_within_range_near_its_height_and_in_the_open() {
    let fires = |drill: Drill| !drill.play("100").enemy_shots().is_empty();
    assert!(fires(facing("attack=single")) && fires(facing("attack=single range=112")));
    assert!(
        !fires(facing("attack=single facing=right")) && !fires(facing("attack=single range=111"))
    );
    let gunner = [('e', "enemy attack=single")];
    assert!(!fires(Drill::new("...#... .S.#..e #######", &gunner)));
    assert!(fires(Drill::new("....... .S..... .=....e #######", &gunner)));
    assert!(!fires(Drill::new("....... .S..... .=..... ......e #######", &gunner)));
    assert!(!fires(facing("attack=none")));
}

fn volley(enemy: &str) -> Vec<i32> {
    angles(&facing(enemy).play("60").enemy_shots())
}

#[test]
fn a_single_shot_goes_straight_ahead_or_along_its_angle() {
    assert_eq!(
        (volley("attack=single"), volley("attack=single angle=225")),
        (vec![180], vec![225])
    );
}

#[test]
fn a_three_way_spreads_30_degrees_each_side() {
    assert_eq!(volley("attack=three-way"), [150, 180, 210]);
    assert_eq!(volley("attack=three-way angle=-90"), [240, 270, 300]);
}

#[test]
fn a_ring_is_10_shots_36_degrees_apart() {
    let mut ring = volley("attack=ring");
    ring.sort_unstable();
    assert_eq!(ring, (0..10).map(|shot| shot * 36).collect::<Vec<_>>());
}

#[test]
fn an_aimed_shot_goes_to_where_the_target_was_when_the_wind_up_began() {
    let still = volley("attack=aimed");
    assert_eq!(still, [181]);
    assert_eq!(angles(&facing("attack=aimed").play("12, 40 jump").enemy_shots()), still);
}

#[test]
fn an_enemy_winds_up_for_36_ticks_and_reloads_for_as_long_as_it_says() {
    let drill = facing("attack=single power=0 reload=2").play("300");
    assert_eq!(
        drill.past.iter().take_while(|it| it.enemies[0].deed == Deed::WindingUp).count(),
        36
    );
    assert_eq!(
        drill.enemy_shots().iter().map(|it| it.path.since.0).collect::<Vec<_>>(),
        [37, 157, 277]
    );
}

#[test]
fn every_way_to_move_works_with_every_attack() {
    for gait in ["still", "switch", "patrol", "walk", "bounce", "wander", "chase"] {
        for (attack, count) in
            [("single", 1), ("three-way", 3), ("ring", 10), ("aimed", 1), ("none", 0)]
        {
            let drill = facing(&format!("move={gait} attack={attack} turning=0")).play("100");
            let has_moved = drill.enemy_path().last() != Some((168.0, 144.0));
            assert_eq!(
                (drill.enemy_shots().len(), has_moved),
                (count, !["still", "switch"].contains(&gait)),
                "{gait} {attack}"
            );
        }
    }
}

#[test]
fn properties_override_a_kinds_values() {
    let drill =
        Drill::flat(".S......e", &[('e', "welder move=still health=7 power=33 shot_speed=600")])
            .play("60");
    assert_eq!((drill.enemy().health, drill.hero().health), (7, 67));
}

#[test]
fn an_enemy_is_harmless_for_36_ticks_after_waking() {
    let touching = Drill::flat(".Se", &[('e', "enemy width=40")]).play("36");
    assert_eq!((touching.hero().health, touching.play("1").hero().health), (100, 90));
}

#[test]
fn an_enemy_shot_ends_a_screen_past_the_heroes() {
    let drill = Drill::flat(
        &format!("{}S...e", ".".repeat(90)),
        &[('e', "enemy attack=single muzzle=40 reload=60")],
    )
    .play("600");
    let shots = drill
        .past
        .iter()
        .flat_map(|it| it.shots.iter().map(|shot| Drill::pixels(shot.path.at(it.tick)).0));
    assert!(
        (476.0..=480.0).contains(&(drill.at().0 - span(shots).0)) && drill.world.shots.is_empty()
    );
}

#[test]
fn enemies_wake_within_480_px_are_not_knocked_back_and_stay_dead_or_hurt() {
    let row = format!("{}S..e..f{}g", ".".repeat(40), ".".repeat(24));
    let drill = Drill::flat(&row, &[('e', "enemy health=10"), ('f', "enemy"), ('g', "enemy")])
        .play("1 fire, 20, 1 fire, 60");
    assert_eq!((drill.world.enemies.len(), drill.enemy_path().last()), (1, Some((744.0, 144.0))));
    assert_eq!(drill.clone().play("12 right").world.enemies.len(), 2);
    let away = drill.play("400 left");
    assert!(away.world.enemies.is_empty());
    let back = away.play("400 right");
    assert_eq!((back.world.enemies.len(), back.enemy().health), (1, 10));
}

#[test]
fn a_room_holds_512_enemies_and_their_shots_and_heroes_can_still_shoot() {
    let crowd = format!(
        "{}S{} {}",
        format!("{} ", "e".repeat(30)).repeat(15),
        ".".repeat(29),
        "#".repeat(30)
    );
    let drill =
        Drill::new(&crowd, &[('e', "enemy flies=true attack=ring sight=300 power=0 contact=0")])
            .play("60, 1 fire");
    let hostile = |it: &rivetrun_sim::World| {
        it.enemies.len()
            + it.shots.iter().filter(|it| matches!(it.id.owner(), Owner::Enemy(_))).count()
    };
    assert!(
        (CROWD_LIMIT - 9..=CROWD_LIMIT).contains(&drill.past.iter().map(hostile).max().unwrap())
    );
    assert_eq!(drill.hero_shots().len(), 1);
}

#[test]
fn a_chaser_gets_through_a_gap_of_its_own_size_at_any_speed() {
    let wall = ".......#.... ............ .......#.... .......#..e. .S.....#.... ############";
    for speed in [23, 30, 47, 60, 110] {
        let drill =
            Drill::new(wall, &[('e', &format!("enemy move=chase speed={speed}"))]).play("900");
        assert!(
            drill.past.iter().any(|it| it.heroes[0].health < 100),
            "at {speed}: {:?}",
            drill.enemy_path().last()
        );
    }
}

#[test]
fn an_enemy_that_is_placed_a_little_way_into_the_floor_stands_on_it() {
    for floor in ["solid", "platform"] {
        let map = format!(
            "<map width='20' height='9' tilewidth='16' tileheight='16'><objectgroup>\
             <object class='{floor}' x='0' y='100' width='320' height='40'/><object class='start' x='20' y='100.4'/>\
             <object class='enemy' x='200' y='103.3'/></objectgroup></map>"
        );
        let drill = Drill::in_pack(&Plan::default().file("a.tmx", map).pack()).play("60");
        assert_eq!((drill.at(), drill.enemy_path().last()), ((20.0, 100.0), Some((200.0, 100.0))));
    }
}
