//! `rivetrun new`, `rivetrun check` and the prover.

use std::sync::Arc;

use rivetrun_bot::{Atlas, Proof, prove};
use rivetrun_replay::Recording;
use rivetrun_sim::LevelId;
use rivetrun_tests::{Home, Plan};
use serde_json::{Value, json};

#[test]
fn a_new_pack_has_no_problems_and_its_proof_is_a_recording_of_a_win() {
    let home = Home::new();
    home.run("rivetrun new mine").succeeded();
    assert!(home.run("rivetrun new mine").failed().contains("not empty"));
    let report: Value =
        serde_json::from_str(&home.run("rivetrun check mine --prove --json").succeeded()).unwrap();
    let level = &report["levels"][0];
    assert_eq!(
        (&report["problems"], &level["name"], &level["beatable"]),
        (&json!([]), &json!("level-1"), &json!(true))
    );
    let proof = Recording::open(level["recording"].as_str().unwrap().as_ref()).unwrap();
    assert_eq!(
        (json!(proof.length()), proof.verify().unwrap().first_bad_tick),
        (level["ticks"].clone(), None)
    );
    assert!(
        rivetrun_replay::Projector::new(Arc::new(proof)).scene(u32::MAX).unwrap().phase.is_won()
    );
}

#[test]
fn the_packs_that_ship_have_no_problems_and_every_level_is_beatable() {
    let home = Home::new();
    let mut proving = home.command("rivetrun check --prove");
    proving.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/pack/workshop"));
    for outcome in [home.run("rivetrun check"), Home::finish(proving)] {
        assert!(outcome.out.ends_with("errors 0, warnings 0\n"), "{}", outcome.out);
    }
}

#[test]
fn every_problem_is_listed_at_once_and_the_picture_is_drawn_all_the_same() {
    let home = Home::new();
    let legend = [
        ('d', "door to=nowhere"),
        ('x', "chekpoint"),
        ('e', "enemy health=0"),
        ('f', "beetle helth=5"),
        ('g', "gate"),
    ];
    let plan = Plan::of(&Plan::flat(".d.x.e.f.g"), &legend).level("b", "### #S# ###", &[]);
    plan.file("rules.toml", "[life]\nlives = 0").save(&home.path("pack"));
    let outcome = home.run("rivetrun check pack --json --picture out.png");
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    let line = |it: &Value| {
        format!(
            "{} {}:{} {}",
            it["severity"].as_str().unwrap(),
            it["file"].as_str().unwrap(),
            it["line"],
            it["message"].as_str().unwrap()
        )
    };
    assert_eq!(
        report["problems"].as_array().unwrap().iter().map(line).collect::<Vec<_>>(),
        [
            "error a.tmx:1 the map has no object of the class `start`",
            "error a.tmx:11 `to` cannot be \"nowhere\"; the choices are [\"a\", \"b\"]",
            "warning a.tmx:12 the class \"chekpoint\" means nothing; did you mean \"checkpoint\"?",
            "error a.tmx:13 `health` is \"0\", but must be a whole number from 1 to 1000000",
            "warning a.tmx:14 the property \"helth\" is not read; did you mean \"health\"?",
            "warning a.tmx:15 no switch opens this gate",
            "warning b.tmx:1 the map has no `door`, so it cannot be finished",
            "error b.tmx:11 a hero at (24, 32) would be inside a wall",
            "error rules.toml:2 `lives` is \"0\", but must be a whole number from 1 to 99",
        ]
    );
    assert_eq!(
        (outcome.status, &report["levels"][0]),
        (1, &json!({"name": "a", "width": 160, "height": 160, "objects": 5, "enemies": 1}))
    );
    let picture = image::open(home.path("out.png")).unwrap().into_rgba8();
    assert_eq!(
        (picture.dimensions(), picture[(2, 2)][3], picture[(120, 138)][3]),
        ((160, 160), 0, 255)
    );
}

fn proof(drawing: &str, legend: &[(char, &str)]) -> Proof {
    prove(&Arc::new(Atlas::new(Plan::of(drawing, legend).pack().campaign)), LevelId(0))
}

fn gap(cells: usize) -> Proof {
    let air = ".".repeat(cells + 10);
    proof(&format!("{0} {0} {0} {0} {0} .S{1}D. #####{2}#####", air, &air[4..], &air[10..]), &[])
}

#[test]
fn a_gap_that_takes_a_perfect_dash_jump_is_crossed_and_a_wider_one_is_never_called_beatable() {
    assert!(matches!(gap(10), Proof::Route(_)));
    for cells in [14, 20] {
        let Proof::Furthest(_, at) = gap(cells) else { panic!("a gap of {cells} has a verdict") };
        assert!((75..=86).contains(&at.x.to_px()));
    }
}

#[test]
fn the_prover_breaks_bricks_takes_boots_and_rides_movers() {
    assert!(matches!(proof("######### ....%.... .S..%..D. #########", &[]), Proof::Route(_)));
    let cliff = format!("{} .....D {} k.S.## ######", "...... ".repeat(3), "....## ".repeat(4));
    assert!(matches!(proof(&cliff, &[('k', "boots")]), Proof::Route(_)));
    assert!(matches!(proof(&cliff, &[]), Proof::Furthest(..)));
    let air = ".".repeat(30);
    let ferry = format!("{air} {air} .S{}D. ###m{}###", &air[4..], &air[7..]);
    assert!(matches!(proof(&ferry, &[('m', "mover w=32 dx=340 speed=50")]), Proof::Route(_)));
}

#[test]
fn an_exit_is_walled_off_only_if_nothing_can_open_the_way() {
    let with = |legend: &[(char, &str)]| proof("######## .!..w... .S..w.D. ########", legend);
    assert!(matches!(with(&[('w', "solid w=3")]), Proof::WalledOff));
    assert!(matches!(with(&[('w', "gate w=16 name=g")]), Proof::WalledOff));
    assert!(matches!(with(&[('w', "gate w=16 name=g"), ('!', "switch opens=g")]), Proof::Route(_)));
    assert!(matches!(with(&[('w', "barrier w=16 weapon=saw")]), Proof::Furthest(..)));
    assert!(matches!(proof(".S.D ####", &[('D', "door to=a")]), Proof::WalledOff));
}
