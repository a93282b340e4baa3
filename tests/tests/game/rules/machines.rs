//! Belts, draughts, hazards, blinking platforms and timed gates.

use rivetrun_tests::Drill;

use super::span;

const BELT: &str = ".......... ..S....... .B........ ##########";

#[test]
fn a_belt_carries_a_hero_who_stands_and_adds_to_one_who_walks() {
    let on_belt = |speed: i32, script| {
        let belt = format!("belt w=144 speed={speed}");
        Drill::new(BELT, &[('B', &belt)]).play(script).at().0
    };
    assert_eq!([on_belt(60, "30"), on_belt(-30, "30")], [70.0, 25.0]);
    assert_eq!(on_belt(60, "30 right") - on_belt(0, "30 right"), 30.0);
}

#[test]
fn a_belt_never_carries_a_hero_into_a_wall_or_while_it_jumps() {
    let legend = [('B', "belt w=144 speed=600")];
    assert_eq!(Drill::new(".......... ..S..#.... .B........", &legend).play("60").at().0, 74.0);
    let jump = Drill::new(BELT, &legend).play("30 jump");
    assert_eq!(jump.at().0, jump.path().nth(1).unwrap().0);
}

#[test]
fn a_draught_lifts_a_hero_to_its_top_and_holds_it_there() {
    let shaft = "..... ..... ..... ..... .F... ..... ..... ..... ..... ..S.. #####";
    let drill = Drill::new(shaft, &[('F', "draught w=48 h=96")]).play("300");
    let (highest, lowest) = span(drill.path().skip(120).map(|(_, y)| y));
    assert!(highest > 30.0 && lowest < 80.0, "{highest}..{lowest}");
    assert_eq!(drill.play("60 right, 60").at().1, 160.0);
}

#[test]
fn a_wind_pushes_a_hero_unless_it_crouches() {
    let gale = || Drill::flat("F.S.......", &[('F', "draught w=160 lift=0 wind=60")]);
    assert_eq!(
        [gale().play("30").at(), gale().play("30 down").at()],
        [(70.0, 144.0), (40.0, 144.0)]
    );
}

#[test]
fn a_hazard_hurts_only_while_it_is_on() {
    let drill = Drill::flat("ZS#", &[('Z', "hazard w=32 on=0.5 off=2 phase=2 power=15")]);
    let health: Vec<i32> = drill.play("300").past.iter().map(|it| it.heroes[0].health).collect();
    assert_eq!([health[118], health[119], health[268], health[269]], [100, 85, 85, 70]);
}

#[test]
fn a_blinking_platform_bears_a_hero_until_it_goes_off() {
    let drill = Drill::new("... ... .S. P.. ... ###", &[('P', "mover w=48 on=1 off=1")]).play("59");
    assert_eq!(drill.at().1, 48.0);
    assert_eq!(drill.play("30").at().1, 80.0);
}

const TIMED: [(char, &str); 2] = [('!', "switch opens=bars time=1"), ('|', "gate w=16 name=bars")];

#[test]
fn a_timed_gate_lets_a_dash_through_but_shuts_on_a_walk() {
    let through = |script| Drill::flat("S.!........|...", &TIMED).play(script).at().0 > 192.0;
    assert!(!through("200 right"));
    assert!(through("20 right, 25 right dash, 1 right, 25 right dash, 30 right"));
}

#[test]
fn a_teammate_who_stays_on_a_timed_switch_holds_its_gate_open() {
    let drill = Drill::flat("S.!........|...", &TIMED).play("22 right; hero 2, 200, 200 right");
    assert!(drill.nth(2).body.at.x.to_px() > 192);
}

#[test]
fn a_timed_gate_waits_for_whoever_is_in_it() {
    let inside = Drill::flat("S!.|...", &TIMED).play("32 right, 300");
    assert_eq!((inside.at().0.round(), inside.world.cleared.count()), (56.0, 1));
    assert_eq!(inside.play("20 right").world.cleared.count(), 0);
}
