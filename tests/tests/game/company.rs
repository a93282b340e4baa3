//! Couches, spectators, names, chat, and what a host can do.

use rivetrun_net::message::{Farewell, ToServer, Wish};
use rivetrun_net::people::{ChatLine, PlayerName, Profile};
use rivetrun_net::{Call, Guest, JoinError};
use rivetrun_server::Order;
use rivetrun_sim::rules::Difficulty;
use rivetrun_sim::{Buttons, Progress, Seat, World};
use rivetrun_tests::{Conditions, Party};

use crate::joining::{corridor, rightwards, seconds};

fn profile(name: &str, colour: u8) -> Profile {
    Profile { name: PlayerName::cut(name), colour: Some(colour) }
}

fn watching(party: &Party, machine: u8) -> Call {
    Call { wish: Wish::Watch(PlayerName::cut("Eye")), ..party.call(machine) }
}

async fn refusal(call: Call) -> Option<Farewell> {
    match Guest::join(call).await {
        Err(JoinError::Told(farewell)) => Some(farewell),
        _ => None,
    }
}

#[tokio::test(start_paused = true)]
async fn four_players_share_a_connection_and_each_hero_answers_at_once() {
    let party = Party::start(corridor(), Conditions::clean(250));
    let friend = Party::play(party.call(1), 12, rightwards).await;
    let sit = |player| (10, ToServer::Sit(player, Profile::default()));
    let script = vec![sit(1), sit(2), sit(3), (500, ToServer::Stand(2))];
    let hands = |world: &World, seat: Seat| match world.tick.0 >= 200 + 40 * u32::from(seat.0) {
        true => Buttons::FIRE,
        false => Buttons::empty(),
    };
    let couch = Party::play_and_say(party.call(2), 11, hands, script).await.await.unwrap();
    for seat in 1..=4 {
        let is_firing = |(scene, _): &&(rivetrun_sim::scene::Scene, i8)| {
            scene.hero(Seat(seat)).is_some_and(|it| it.charging > 0)
        };
        let seen = couch.scenes.iter().find(is_firing).unwrap().0.tick.0;
        assert!(seen - (200 + 40 * u32::from(seat)) <= 3, "seat {seat} at {seen}");
    }
    let seats = |world: &World| Vec::from_iter(world.heroes.iter().map(|hero| hero.seat.0));
    assert_eq!((seats(couch.last()), couch.tally.mismatches), (vec![0, 1, 2, 4], 0));
    assert_eq!(seats(friend.await.unwrap().last()), [0]);
    assert_eq!(party.end().await[0].verify().unwrap().first_bad_tick, None);
}

#[tokio::test(start_paused = true)]
async fn a_whole_couch_gets_its_seats_back_after_an_outage() {
    let party = Party::start(corridor(), Conditions::clean(40));
    let script = vec![(5, ToServer::Sit(3, profile("Bo", 6)))];
    let couch = Party::play_and_say(party.call(1), 30, rightwards, script).await;
    seconds(3).await;
    party.network.plug(1, false);
    seconds(15).await;
    party.network.plug(1, true);
    let couch = couch.await.unwrap();
    let roster = couch.rosters.last().unwrap();
    assert_eq!(roster.people[0].couch, [Some(Seat(0)), None, None, Some(Seat(1))]);
    assert_eq!((couch.seats.len(), roster.roll.name(Seat(1))), (2, "Bo"));
    assert!(couch.last().heroes.iter().all(|hero| hero.is_alive()));
}

#[tokio::test(start_paused = true)]
async fn a_colour_that_is_taken_gives_way_and_the_recording_keeps_names_and_colours() {
    let party = Party::start(corridor(), Conditions::clean(40));
    let call = |machine, name| Call { wish: Wish::Play(profile(name, 5)), ..party.call(machine) };
    let first = Party::play(call(1, "Ada"), 4, rightwards).await;
    Party::play(call(2, "Bo"), 3, rightwards).await.await.unwrap();
    first.await.unwrap();
    let roll = party.end().await[0].roll(120);
    assert_eq!(
        (&roll.names[..2], &roll.colours[..2]),
        (&["Ada".into(), "Bo".into()][..], &[5, 1][..])
    );
}

#[tokio::test(start_paused = true)]
async fn sixteen_may_watch_a_game_and_none_of_them_has_a_hero() {
    let party = Party::start(corridor(), Conditions::ROUGH);
    assert_eq!(refusal(watching(&party, 9)).await, Some(Farewell::NothingToWatch));
    let player = Party::play(party.call(1), 30, rightwards).await;
    let mut gallery = Vec::new();
    for machine in 10..26 {
        gallery.push(Party::play(watching(&party, machine), 20, rightwards).await);
    }
    assert_eq!(refusal(watching(&party, 9)).await, Some(Farewell::GalleryFull));
    let spectator = gallery.pop().unwrap().await.unwrap();
    let most_heroes = spectator.snapshots.iter().map(|world| world.heroes.len()).max();
    assert_eq!((most_heroes, spectator.tally.mismatches), (Some(1), 0));
    assert!(spectator.scenes.windows(2).all(|two| two[0].0.tick <= two[1].0.tick));
    assert!(player.await.unwrap().rosters.iter().any(|roster| roster.people.len() == 17));
}

#[tokio::test(start_paused = true)]
async fn chat_reaches_the_room_and_a_flood_of_it_does_not() {
    let party = Party::start(corridor(), Conditions::clean(40));
    let listener = Party::play(party.call(1), 3, rightwards).await;
    let lines = (0..9).map(|count| (30, ToServer::Chat(ChatLine::cut(&format!("'\"{count}")))));
    let talker = Party::play_and_say(party.call(2), 2, rightwards, lines.collect()).await;
    let heard = listener.await.unwrap().chat;
    assert_eq!(heard, Vec::from_iter((0..5).map(|count| (Some(2), format!("'\"{count}")))));
    assert!(talker.await.unwrap().chat.last().unwrap().1.contains("too fast"));
}

#[tokio::test(start_paused = true)]
async fn a_player_whom_the_host_removes_is_told_and_stays_out() {
    let party = Party::start(corridor(), Conditions::clean(40));
    let host = Party::play(party.call(1), 5, rightwards).await;
    let pest = Party::play(party.call(2), 5, rightwards).await;
    party.orders.send(Order::Remove(2)).ok();
    assert!(matches!(pest.await.unwrap().failure, Some(JoinError::Told(Farewell::Removed))));
    assert_eq!(refusal(party.call(2)).await, Some(Farewell::Removed));
    assert_eq!(host.await.unwrap().last().heroes.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_pause_holds_one_computer_and_ends_when_a_second_comes() {
    let party = Party::start(corridor(), Conditions::clean(2));
    let host = Party::play(party.call(1), 9, rightwards).await;
    seconds(1).await;
    party.orders.send(Order::Pause(true)).ok();
    seconds(3).await;
    let friend = Party::play(party.call(2), 2, rightwards).await.await.unwrap();
    assert!((55..70).contains(&friend.seats[0].1.tick.0) && friend.last().tick.0 > 170);
    host.abort();
}

#[tokio::test(start_paused = true)]
async fn a_private_room_begins_with_its_openers_progress_and_a_public_one_afresh() {
    let party = Party::start(corridor(), Conditions::clean(40));
    let saved = Some(Progress { difficulty: Difficulty::Hard, ..Progress::default() });
    let mut difficulties = Vec::new();
    for call in [party.call_room(1, "ours"), party.call(2)] {
        let guest = Guest::join(Call { saved: saved.clone(), ..call }).await.unwrap();
        difficulties.push(guest.session().confirmed().difficulty);
    }
    assert_eq!(difficulties, [Difficulty::Hard, Difficulty::Normal]);
}
