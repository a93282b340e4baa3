//! What a pack's saves and best times are kept under.

use std::sync::Arc;

use rivetrun_net::{Guest, Pilot};
use rivetrun_pack::Pack;
use rivetrun_server::Order;
use rivetrun_sim::{Buttons, Seat, World};
use rivetrun_tests::{Conditions, Home, Party, Plan};

use crate::joining::seconds;

fn hall(row: &str) -> Plan {
    Plan::of(&Plan::flat(row), &[])
}

#[test]
fn a_pack_without_an_id_keeps_its_saves_through_edits_and_shares_them_with_no_other() {
    let home = Home::new();
    let saved = |folder, row| {
        hall(row).save(&home.path(folder));
        Pack::open(Some(&home.path(folder))).unwrap().id
    };
    let id = saved("one", ".S..D");
    assert_eq!(saved("one/../one", ".S.oD"), id);
    assert_ne!(saved("two", ".S.oD"), id);
}

#[tokio::test(start_paused = true)]
async fn a_pack_without_an_id_keeps_its_saves_when_it_is_reloaded_in_a_game() {
    struct Idle;
    impl Pilot for Idle {
        fn buttons(&mut self, _: &World, _: Seat) -> Buttons {
            Default::default()
        }
    }
    let party = Party::start(hall(".S..D").pack(), Conditions::clean(20));
    let (mut guest, edited) =
        (Guest::join(party.call(1)).await.unwrap(), Arc::new(hall(".S.oD").pack()));
    party.orders.send(Order::ChangePack(edited.clone())).ok();
    guest.play(&mut Idle, seconds(5)).await.unwrap();
    assert_eq!((guest.pack().hash, &guest.pack().id), (edited.hash, &party.pack.id));
}

#[test]
fn only_the_unchanged_campaign_has_the_campaigns_id() {
    let campaign = Pack::open(None).unwrap();
    assert_eq!(Pack::from_files(campaign.files.clone()).unwrap().id, "rivetrun");

    let mut eased = campaign.files;
    eased.0.insert("rules.toml".into(), b"life.lives = 9"[..].into());
    assert_ne!(Pack::from_files(eased).unwrap().id, "rivetrun");

    let home = Home::new();
    hall(".S..D").file("pack.toml", "id = 'Rivetrun'").save(&home.path("pack"));
    let report = Pack::examine(Some(&home.path("pack")));
    assert!(report.findings[0].problem.to_string().starts_with("pack.toml:1: this `id` is the"));
    assert_ne!(report.into_pack().unwrap().id, "rivetrun");
}
