//! Play on a bad connection. The benchmark `links` takes the same figures over the whole campaign.

use std::time::Duration;

use rivetrun_server::load::Report;
use rivetrun_sim::{Buttons, Tick, World};
use rivetrun_tests::{Conditions, Party, Plan, campaign_from};

use crate::joining::{corridor, seconds};

fn assert_is_fair(report: &Report) {
    assert!(report.is_clean() && report.hits > 0, "{report:?}");
    assert!(report.late_input_share < 0.005 && report.corrected_share < 0.005, "{report:?}");
}

#[tokio::test(start_paused = true)]
async fn on_a_rough_link_inputs_are_in_time_and_heroes_stay_put_even_beside_a_dire_one() {
    let party = Party::start(campaign_from("docks-1"), Conditions::ROUGH);
    party.network.set_for(2, Conditions::DIRE);
    let [three, one] = [party.bots(1, 3, 150), party.bots(2, 1, 150)];
    assert_is_fair(&three.await.unwrap());
    let one = one.await.unwrap();
    assert!(one.is_clean() && one.late_input_share > 0.0, "{one:?}");
}

#[tokio::test(start_paused = true)]
async fn on_a_dire_link_every_turn_shows_in_the_next_frame() {
    let party = Party::start(corridor(), Conditions::DIRE);
    let goes_right = |tick: Tick| tick.0 % 60 < 30;
    let hands =
        move |world: &World, _| if goes_right(world.tick) { Buttons::RIGHT } else { Buttons::LEFT };
    let witness = Party::play(party.call(1), 60, hands).await.await.unwrap();
    let scenes = witness.scenes[300..].iter().map(|it| &it.0);
    let turns: Vec<_> = scenes.filter(|scene| scene.tick.0 % 30 == 1).collect();
    assert!(turns.len() > 100);
    assert!(turns.iter().all(|it| (it.heroes[0].facing.sign() > 0) == goes_right(it.tick)));
}

#[tokio::test(start_paused = true)]
async fn within_a_second_of_an_outage_play_is_back_and_no_life_is_lost() {
    for outage in [2000, 4800, 5000, 5300] {
        let gunner = [('e', "enemy attack=single range=400 power=30 reload=3")];
        let party =
            Party::start(Plan::of(&Plan::flat(".S........e"), &gunner).pack(), Conditions::ROUGH);
        let playing = Party::play(party.call(1), 9, |world: &World, _| {
            if world.tick.0 % 40 < 20 { Buttons::JUMP } else { Buttons::empty() }
        })
        .await;
        seconds(2).await;
        party.network.plug(1, false);
        tokio::time::sleep(Duration::from_millis(outage)).await;
        party.network.plug(1, true);
        let back = Tick((2000 + outage as u32) * 60 / 1000);
        let witness = playing.await.unwrap();
        let is_played = |world: &&World| {
            world.tick > back && world.heroes[0].input.presence == rivetrun_sim::Presence::Playing
        };
        let first = witness.snapshots.iter().find(is_played).unwrap();
        assert!(
            first.tick.since(back) <= 60,
            "{outage} ms: back after {} ticks",
            first.tick.since(back)
        );
        assert_eq!(witness.last().heroes[0].lives, 3);
    }
}

#[tokio::test(start_paused = true)]
async fn a_name_whose_first_address_is_dead_is_joined_by_its_second_within_a_second() {
    let party = Party::start(corridor(), Conditions::clean(100));
    let (dead, live) =
        ("[2001:db8::1]:4450".parse().unwrap(), party.invite.server().parse().unwrap());
    let began = tokio::time::Instant::now();
    let (_, connection, _) = party.call(1).dial_any([dead, live]).await.unwrap();
    assert!(connection.remote_address() == live && began.elapsed() < Duration::from_secs(1));
}
