//! What a player sees while the server's answer is on its way.

use std::ops::RangeInclusive;

use rivetrun_sim::scene::{Happening, Scene};
use rivetrun_sim::{Buttons, Seat, Tick, World};
use rivetrun_tests::{Conditions, Party, Plan, Witness};

use crate::joining::{corridor, rightwards, seconds};

const PRESS: Tick = Tick(600);

/// How many frames after a press the hero is first seen to move.
async fn frames_to_answer(round_trip: u64) -> usize {
    let party = Party::start(corridor(), Conditions::clean(round_trip));
    let hands =
        |world: &World, _| if world.tick >= PRESS { Buttons::RIGHT } else { Buttons::empty() };
    let witness = Party::play(party.call(1), 12, hands).await.await.unwrap();
    let start = witness.scenes[0].0.heroes[0].at;
    let after = witness.scenes.iter().filter(|(scene, _)| scene.tick > PRESS);
    after.take_while(|(scene, _)| scene.heroes[0].at == start).count() + 1
}

#[tokio::test(start_paused = true)]
async fn the_hero_answers_in_the_next_frame_up_to_250_ms_and_input_delay_takes_up_the_rest() {
    for round_trip in [0, 80, 250] {
        assert_eq!(frames_to_answer(round_trip).await, 1, "at {round_trip} ms");
    }
    assert!((8..=16).contains(&frames_to_answer(500).await));
}

fn usual_lead(scenes: &[(Scene, i8)]) -> i8 {
    let mut leads: Vec<i8> = scenes.iter().map(|it| it.1).collect();
    leads.sort_unstable();
    leads[leads.len() / 2]
}

#[tokio::test(start_paused = true)]
async fn the_margin_grows_with_jitter_and_follows_a_change_of_route() {
    let party = Party::start(corridor(), Conditions::clean(40));
    let playing = Party::play(party.call(1), 60, rightwards).await;
    for conditions in [Conditions::ROUGH, Conditions::clean(240), Conditions::clean(10)] {
        seconds(15).await;
        party.network.set(conditions);
    }
    let scenes = playing.await.unwrap().scenes;
    let wanted: [RangeInclusive<i8>; 4] = [1..=3, 3..=8, 1..=3, 1..=3];
    for (stretch, wanted) in scenes.chunks(scenes.len().div_ceil(4)).zip(wanted) {
        let lead = usual_lead(&stretch[stretch.len() / 2..]);
        assert!(wanted.contains(&lead), "{lead} is not in {wanted:?}");
    }
}

/// The longest step that a hero is seen to take between two frames, in pixels a tick.
fn longest_step(witness: &Witness, seat: Seat) -> f64 {
    let frames = witness.scenes[240..].windows(2).filter_map(|pair| {
        let (before, after) = (&pair[0].0, &pair[1].0);
        let step = (after.hero(seat)?.at - before.hero(seat)?.at).length();
        Some(f64::from(step.0) / 120.0 / f64::from(after.tick.since(before.tick).max(1)))
    });
    frames.fold(0.0, f64::max)
}

#[tokio::test(start_paused = true)]
async fn a_teammate_who_keeps_turning_round_glides_and_the_own_hero_is_never_corrected() {
    let party = Party::start(corridor(), Conditions::clean(200));
    let zigzag =
        |world: &World, _| if world.tick.0 % 100 < 60 { Buttons::RIGHT } else { Buttons::LEFT };
    let first = Party::play(party.call(1), 20, zigzag).await;
    let second = Party::play(party.call(2), 18, zigzag).await.await.unwrap();
    // Unsmoothed, each turn would be a jump of about 50 px.
    assert!(longest_step(&second, Seat(0)) < 10.0, "{}", longest_step(&second, Seat(0)));
    assert_eq!(longest_step(&first.await.unwrap(), Seat(0)), 1.5);
}

#[tokio::test(start_paused = true)]
async fn a_teammate_who_stops_short_of_the_spikes_is_never_seen_to_die() {
    let pack = Plan::of(".................. .S..............^^ ##################", &[]).pack();
    let party = Party::start(pack, Conditions::clean(250));
    let watcher = Party::play(party.call(1), 8, |_, _| Buttons::empty()).await;
    let daredevil = |world: &World, seat| match world.hero(seat) {
        Some(hero) if hero.body.at.x.to_px() < 244 => Buttons::RIGHT,
        _ => Buttons::empty(),
    };
    Party::play(party.call(2), 8, daredevil).await;
    let watcher = watcher.await.unwrap();
    let (stop, scenes) = (watcher.last().heroes[1].body.at.x.to_px(), &watcher.scenes);
    assert!((244..250).contains(&stop) && watcher.last().heroes[1].lives == 3);
    assert!(scenes.iter().flat_map(|it| &it.0.events).all(|event| event.what != Happening::Died));
    assert!(scenes.iter().flat_map(|it| &it.0.heroes).all(|hero| hero.lives == 3));
}

#[tokio::test(start_paused = true)]
async fn a_shot_that_is_dodged_on_the_screen_does_not_hit() {
    let gunner = [('e', "enemy attack=single range=400 shot_speed=240")];
    let plan = Plan::of(
        "............ ............ ............ ............ ............ .S.........e ############",
        &gunner,
    );
    let party = Party::start(plan.pack(), Conditions::clean(250));
    let dodger = |world: &World, seat| {
        let x = world.hero(seat).map_or(0, |hero| hero.body.at.x.to_px());
        let is_close =
            |it: &rivetrun_sim::Shot| (-20..24).contains(&(it.path.at(world.tick).x.to_px() - x));
        if world.shots.iter().any(is_close) { Buttons::JUMP } else { Buttons::empty() }
    };
    let witness = Party::play(party.call(1), 20, dodger).await.await.unwrap();
    assert!(witness.last().enemies[0].shots_fired >= 10);
    assert_eq!(witness.last().heroes[0].health, 100);
}

#[tokio::test(start_paused = true)]
async fn a_client_whose_rules_give_other_bits_still_gets_the_servers_state() {
    let party = Party::start(corridor(), Conditions::clean(80));
    let mut faulty = corridor();
    let campaign = std::sync::Arc::get_mut(&mut faulty.campaign).unwrap();
    campaign.rules.movement.walk += rivetrun_sim::Sub::HAIR;
    let call = rivetrun_net::Call { pack: faulty.into(), ..party.call(1) };
    let witness = Party::play(call, 6, rightwards).await.await.unwrap();
    assert!(witness.tally.mismatches == 1 && witness.tally.snapshots > 160, "{:?}", witness.tally);
    crate::online::assert_all_saw_the_truth(&party.end().await[0], &[witness]);
}
