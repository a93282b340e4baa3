//! Bosses and their timetables.

use rivetrun_sim::Facing;
use rivetrun_sim::enemy::Deed;
use rivetrun_sim::rules::Weapon;
use rivetrun_tests::{Drill, Plan};

use super::span;

const ROW: &str = "D..S2.........B.....";

pub fn arena(boss: &str) -> Drill {
    Drill::flat(ROW, &[('B', &format!("boss power=0 {boss}")), ('2', "weapon kind=arc")])
}

/// A boss that is nothing but a table in the pack.
fn custom(table: &str) -> Drill {
    let plan = Plan::of(&Plan::flat(ROW), &[('B', "boss kind=new")]);
    Drill::in_pack(
        &plan.file("bosses.toml", format!("[new]\npower = 0\ncontact = 0\n{table}")).pack(),
    )
}

/// When it fired, in ticks from waking, and how many shots.
fn volleys(drill: &Drill) -> Vec<(u32, usize)> {
    let shots = drill.enemy_shots();
    shots
        .chunk_by(|a, b| a.path.since == b.path.since)
        .map(|it| (it[0].path.since.0 - 1, it.len()))
        .collect()
}

#[test]
fn the_default_boss_rests_until_2_fires_singles_until_5_three_ways_until_6_and_rings_until_7() {
    let round = [
        (120, 1),
        (150, 1),
        (180, 1),
        (210, 1),
        (240, 1),
        (270, 1),
        (300, 3),
        (330, 3),
        (360, 10),
        (390, 10),
    ];
    let twice: Vec<_> =
        round.into_iter().chain(round.map(|(tick, count)| (tick + 420, count))).collect();
    assert_eq!(volleys(&arena("").play("840")), twice);
    assert_eq!(
        volleys(&arena("facing=right").play("840")),
        twice,
        "it fires whether or not it sees anyone"
    );
}

#[test]
fn a_boss_winds_up_for_36_ticks_before_it_opens_fire() {
    let drill = arena("").play("120");
    assert_eq!(
        drill.past.iter().rev().take_while(|it| it.enemies[0].deed == Deed::WindingUp).count(),
        36
    );
}

#[test]
fn a_boss_turns_to_the_heroes_when_it_next_rests() {
    let drill = arena("facing=right").play("420");
    assert_eq!(
        (drill.enemy().facing, drill.play("1").enemy().facing),
        (Facing::Right, Facing::Left)
    );
}

#[test]
fn its_weakness_hits_a_boss_four_times_as_hard() {
    let damage =
        |weakness| 700 - arena(weakness).play("10 right, 1 next, 1 fire, 90").enemy().health;
    assert_eq!(["weakness=arc", "weakness=saw", "weakness=none"].map(damage), [40, 10, 10]);
}

#[test]
fn the_door_is_shut_until_the_boss_falls_and_the_team_wins_its_reward() {
    let waiting = arena("health=10 reward=drill").play("60 left");
    assert!(!waiting.world.phase.is_won() && !waiting.world.arsenal.has(Weapon(4)));
    let won = waiting.play("1 right, 1 fire, 300");
    assert!(won.world.phase.is_won() && won.world.arsenal.has(Weapon(4)));
}

#[test]
fn a_boss_changes_its_timetable_at_half_health_after_a_wind_up() {
    let table = "health = 40\ntimetable = [{ until = 1 }]\nrage = [{ until = 1, attack = 'three-way', beat = 0.2 }]";
    let hurt = custom(table).play("1 fire, 200");
    assert!(volleys(&hurt).is_empty());
    let enraged = hurt.play("1 fire, 80");
    let since = enraged.enemy().enraged.unwrap().0 - 1;
    assert_eq!(volleys(&enraged)[..2], [(since + 36, 3), (since + 48, 3)]);
}

#[test]
fn a_boss_rushes_to_where_its_target_was_a_wind_up_before() {
    let drill = custom("timetable = [{ until = 2 }, { until = 9, move = 'rush', speed = 240 }]")
        .play("90, 150 right");
    assert!((drill.enemy_path().last().unwrap().0 - 56.0).abs() < 1.0);
}

#[test]
fn a_boss_leaps_on_to_its_target_and_lands() {
    let drill = custom(
        "timetable = [{ until = 1 }, { until = 9, move = 'leap', speed = 400, rise = 300 }]",
    )
    .play("150");
    let (x, y) = drill.enemy_path().last().unwrap();
    assert!(
        (x - 56.0).abs() < 1.0 && y == 144.0 && span(drill.enemy_path().map(|it| it.1)).0 < 100.0
    );
}

#[test]
fn a_flying_boss_goes_to_a_place_and_back() {
    let table = "flies = true\nspeed = 100\ntimetable = [{ until = 2, move = 'go', dx = -80, dy = -60 }, { until = 4, move = 'go' }]";
    let path: Vec<_> = custom(table).play("240").enemy_path().collect();
    assert_eq!([path[119], path[239]], [(152.0, 84.0), (232.0, 144.0)]);
}

#[test]
fn a_boss_may_use_any_enemys_way_to_move() {
    for gait in ["patrol", "walk", "bounce", "wander", "chase"] {
        let drill = custom(&format!("turning = 0\ntimetable = [{{ until = 9, move = '{gait}' }}]"))
            .play("150");
        assert!(drill.enemy_path().last().unwrap().0 < 200.0, "{gait}");
    }
}
