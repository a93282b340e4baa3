//! The charge shot, and the weapons.

use rivetrun_sim::ShotFate;
use rivetrun_tests::Drill;

use super::span;

const DUMMY: (char, &str) = ('e', "enemy health=1000");

fn range() -> Drill {
    Drill::flat(".S......e", &[DUMMY])
}

fn damage(drill: Drill) -> i32 {
    1000 - drill.play("90").enemy().health
}

#[test]
fn pressing_fire_shoots_once_for_10() {
    assert_eq!(damage(range().play("1 fire")), 10);
    assert_eq!(range().play("200 fire").hero_shots().len(), 1);
}

#[test]
fn a_release_shoots_for_20_after_20_ticks_and_for_40_after_77() {
    let released = |ticks: u32| damage(range().play(&format!("{ticks} fire"))) - 10;
    assert_eq!([19, 20, 76, 77, 300].map(released), [0, 20, 20, 40, 40]);
}

fn open_field(weapon: &str) -> Drill {
    let row = format!("{0}S2{0}", ".".repeat(30));
    Drill::flat(&row, &[('2', &format!("weapon kind={weapon}"))])
}

/// Where the first shot is after each tick of its flight, from where it began.
fn flight(drill: &Drill) -> Vec<(f64, f64)> {
    let flying = drill
        .past
        .iter()
        .filter_map(|it| Some((it.tick, *it.shots.first()?)).filter(|it| it.1.is_flying()));
    flying
        .map(|(tick, shot)| Drill::pixels(shot.at(&drill.campaign.rules, tick) - shot.path.from))
        .collect()
}

#[test]
fn a_shot_flies_at_400_px_a_second_and_ends_after_300_px() {
    let path = flight(&open_field("saw").play("1 fire, 90"));
    assert_eq!((path[30], path.last()), ((200.0, 0.0), Some(&(300.0, 0.0))));
}

#[test]
fn a_shot_ends_at_a_wall_even_from_right_beside_it() {
    assert_eq!(damage(Drill::flat(".S..#...e", &[DUMMY]).play("1 fire")), 0);
    assert_eq!(damage(Drill::flat(".S#e", &[DUMMY]).play("20 right, 1 fire")), 0);
}

#[test]
fn three_shots_fly_at_a_time_but_a_charged_release_always_fires() {
    let taps = "1 fire, 1, ".repeat(3);
    assert_eq!(open_field("saw").play(&taps.repeat(3)).hero_shots().len(), 3);
    assert_eq!(open_field("saw").play(&format!("{taps} 20 fire, 1")).hero_shots().len(), 4);
}

#[test]
fn weapons_cycle_both_ways_and_wrap_round_among_those_that_are_won() {
    let name = |drill: &Drill| drill.campaign.rules.gun.ammo(drill.hero().weapon).name.to_string();
    assert_eq!(name(&range().play("1 next")), "plain");
    let mut drill = Drill::flat(".S23..", &[('2', "weapon kind=saw"), ('3', "weapon kind=arc")])
        .play("40 right");
    for (button, wanted) in
        [("next", "arc"), ("next", "saw"), ("next", "plain"), ("prev", "saw"), ("prev", "arc")]
    {
        drill = drill.play(&format!("5 {button}, 1"));
        assert_eq!(name(&drill), wanted);
    }
}

const TAKE: &str = "10 right, 10, 1 next";

fn flight_of(weapon: &str) -> Vec<(f64, f64)> {
    flight(&open_field(weapon).play(TAKE).play("1 fire, 150"))
}

#[test]
fn the_ladle_is_lobbed() {
    let path = flight_of("ladle");
    assert_eq!(span(path.iter().map(|it| it.1)).0, -34.0);
    assert!((100.0..120.0).contains(&path.last().unwrap().0));
}

#[test]
fn the_saw_comes_back() {
    let (behind, ahead) = span(flight_of("saw").iter().map(|it| it.0));
    assert!(behind < -100.0 && (110.0..130.0).contains(&ahead), "{behind} {ahead}");
}

#[test]
fn the_arc_waves_and_passes_walls() {
    let (top, bottom) = span(flight_of("arc").iter().map(|it| it.1));
    assert!(top < -13.0 && bottom > 13.0);
    let tall = ('e', "enemy health=1000 height=48");
    assert_eq!(
        damage(
            Drill::flat(".S2.#..e", &[tall, ('2', "weapon kind=arc")]).play(TAKE).play("1 fire")
        ),
        10
    );
}

#[test]
fn the_drill_speeds_up_and_breaks_bricks() {
    let path = flight_of("drill");
    assert!(path[41].0 - path[40].0 > 6.0 * (path[1].0 - path[0].0));
    let through = Drill::flat(".S2..%..e", &[DUMMY, ('2', "weapon kind=drill")]).play(TAKE);
    assert_eq!(damage(through.play("1 fire, 60, 1 fire")), 10);
}

const WEAPONS: [&str; 4] = ["arc", "drill", "ladle", "saw"];

#[test]
fn every_weapon_does_10_and_does_not_charge() {
    for weapon in WEAPONS {
        let legend =
            [('e', "enemy health=1000 height=80"), ('2', &format!("weapon kind={weapon}"))];
        assert_eq!(
            damage(Drill::flat(".S2...e", &legend).play(TAKE).play("90 fire")),
            10,
            "{weapon}"
        );
    }
}

#[test]
fn a_barrier_opens_to_its_own_weapon_alone() {
    for (weapon, barrier) in WEAPONS.into_iter().flat_map(|weapon| WEAPONS.map(|it| (weapon, it))) {
        let legend =
            [('x', &*format!("barrier weapon={barrier}")), ('2', &format!("weapon kind={weapon}"))];
        let drill =
            Drill::flat(".S2.x......", &legend).play("80 fire, 30 right, 1 next, 1 fire, 60 right");
        assert_eq!(drill.at().0 > 80.0, weapon == barrier, "{weapon} on {barrier}");
        assert!(
            drill
                .past
                .iter()
                .flat_map(|it| &it.shots)
                .any(|it| matches!(it.fate, ShotFate::Wall(_)))
        );
    }
}

#[test]
fn a_full_charge_does_not_reach_through_a_thin_wall() {
    let legend = [('w', "solid w=4"), ('e', "enemy health=1000 width=40")];
    assert_eq!(damage(Drill::flat(".Swe.", &legend).play("20 right, 80 fire")), 0);
}
