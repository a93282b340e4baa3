//! Getting a seat, being refused one, and getting it back.

use std::sync::Arc;
use std::time::Duration;

use rivetrun_net::message::Farewell;
use rivetrun_net::trust::{Fingerprint, Pins};
use rivetrun_net::{Call, Guest, Invite, JoinError};
use rivetrun_pack::Pack;
use rivetrun_sim::{Buttons, Presence, Seat, World};
use rivetrun_tests::{Conditions, Network, Party, Plan};
use tokio::time::{Instant, sleep};

pub fn corridor() -> Pack {
    let (air, floor) = (".".repeat(200), "#".repeat(200));
    Plan::of(&format!("{air} {air} .S.o{} {floor}", &air[4..]), &[]).pack()
}

pub fn rightwards(_: &World, _: Seat) -> Buttons {
    Buttons::RIGHT
}

pub async fn seconds(count: u64) {
    sleep(Duration::from_secs(count)).await;
}

/// Why `call` fails, which it must learn within five seconds.
async fn refusal(call: Call) -> String {
    let began = Instant::now();
    let error = Guest::join(call).await.err().expect("it was let in");
    assert!(began.elapsed() < Duration::from_secs(5));
    error.to_string()
}

#[tokio::test(start_paused = true)]
async fn a_wrong_fingerprint_is_refused_and_named() {
    let party = Party::start(corridor(), Conditions::ROUGH);
    let invite = Invite { fingerprint: Some(Fingerprint::of(b"another")), ..party.invite.clone() };
    let message = refusal(Call { invite, ..party.call(1) }).await;
    assert!(message.contains("not the one in the invite"), "{message}");
    assert!(message.contains(&party.invite.fingerprint.unwrap().to_string()));
}

#[tokio::test(start_paused = true)]
async fn no_server_is_reported_with_its_address() {
    let party = Party::start(corridor(), Conditions::ROUGH);
    let invite = Invite { port: 9, ..party.invite.clone() };
    let message = refusal(Call { invite, ..party.call(1) }).await;
    assert!(message.starts_with("no server answers at 192.0.2.200:9"), "{message}");
}

#[tokio::test(start_paused = true)]
async fn a_ninth_player_is_refused_a_private_room_and_opens_another_public_one() {
    let party = Party::start(corridor(), Conditions::ROUGH);
    for machine in 1..=8 {
        Party::play(party.call_room(machine, "ours"), 60, rightwards).await;
        Party::play(party.call(machine), 60, rightwards).await;
    }
    assert!(refusal(party.call_room(9, "OURS")).await.contains("room is full"));
    assert!(Guest::join(party.call(9)).await.unwrap().opened_the_room());
}

#[tokio::test(start_paused = true)]
async fn a_server_with_no_room_to_spare_says_that_it_is_full() {
    let party =
        Party::start_with(corridor(), Network::new(Conditions::ROUGH), |it| it.max_rooms = 1);
    Party::play(party.call(1), 60, rightwards).await;
    assert_eq!(refusal(party.call_room(2, "new")).await, "the server is full");
}

#[tokio::test(start_paused = true)]
async fn one_address_holds_sixteen_seats_at_most() {
    let party = Party::start(corridor(), Conditions::clean(20));
    for _ in 0..16 {
        Party::play(party.call(1), 60, rightwards).await;
    }
    assert!(refusal(party.call(1)).await.contains("too many connections"));
    assert!(Guest::join(party.call(2)).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_hosted_game_needs_its_code_and_limits_guesses() {
    let network = Network::new(Conditions::clean(20));
    let party = Party::start_with(corridor(), network, |it| it.only_room = "secret".parse().ok());
    let invite = Invite { room: None, ..party.invite.clone() };
    assert!(refusal(Call { invite, ..party.call(1) }).await.contains("private"));
    for guess in 1..10 {
        assert!(refusal(party.call_room(1, &format!("g{guess}"))).await.contains("private"));
    }
    assert!(refusal(party.call_room(1, "secret")).await.contains("wait a minute"));
    assert!(Guest::join(party.call_room(2, "secret")).await.is_ok());
    seconds(61).await;
    assert!(Guest::join(party.call_room(1, "secret")).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_bare_address_is_pinned_and_a_changed_key_needs_a_new_invite() {
    let (network, home) = (Network::new(Conditions::clean(20)), tempfile::tempdir().unwrap());
    let call = |party: &Party, fingerprint| Call {
        invite: Invite { fingerprint, ..party.invite.clone() },
        pins: Arc::new(Pins::keep(home.path())),
        ..party.call(1)
    };
    let first = Party::start_with(corridor(), network.clone(), |_| ());
    assert!(Guest::join(call(&first, None)).await.is_ok());
    first.end().await;
    let second = Party::start_with(corridor(), network, |_| ());
    assert!(refusal(call(&second, None)).await.contains("has changed its key"));
    assert!(Guest::join(call(&second, second.invite.fingerprint)).await.is_ok());
    assert!(Guest::join(call(&second, None)).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_player_who_joins_in_mid_stage_arrives_beside_the_team() {
    let party = Party::start(corridor(), Conditions::ROUGH);
    Party::play(party.call(1), 20, rightwards).await;
    seconds(10).await;
    let second = Party::play(party.call(2), 2, rightwards).await.await.unwrap();
    let heroes = &second.snapshots[0].heroes;
    assert!(heroes[1].body.at.x.to_px() > 800);
    assert!((heroes[0].body.at - heroes[1].body.at).length().to_px() < 16);
}

#[tokio::test(start_paused = true)]
async fn a_player_whose_line_drops_gets_the_same_seat_and_hero_back() {
    let party = Party::start(corridor(), Conditions::ROUGH);
    let stayer = Party::play(party.call(1), 50, |_, _| Buttons::empty()).await;
    let dropper = Party::play(party.call(2), 45, rightwards).await;
    seconds(3).await;
    party.network.plug(2, false);
    seconds(30).await;
    let third = Party::play(party.call(3), 1, rightwards).await.await.unwrap();
    assert_eq!(third.seats[0].0, Seat(2), "the dropped player's seat is kept");
    party.network.plug(2, true);
    let dropper = dropper.await.unwrap();
    assert_eq!(dropper.seats.iter().map(|it| it.0).collect::<Vec<_>>(), [Seat(1); 2]);
    let (kept, last) = (dropper.seats[1].1.hero(Seat(1)).unwrap(), dropper.last().heroes[1]);
    assert!(kept.away && (200..400).contains(&kept.body.at.x.to_px()));
    assert_eq!((last.coins, last.lives, last.input.presence), (1, 3, Presence::Playing));
    assert!(last.body.at.x > kept.body.at.x);
    assert_eq!(stayer.await.unwrap().seats.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn an_identity_reclaims_a_dropped_seat_but_two_windows_are_two_players() {
    let party = Party::start(corridor(), Conditions::clean(20));
    let crashing = Party::play(party.call(1), 60, rightwards).await;
    let twin = Party::play(party.call(1), 3, rightwards).await.await.unwrap();
    assert_eq!(twin.seats[0].0, Seat(1));
    party.network.plug(1, false);
    crashing.abort();
    seconds(3).await;
    let restarted = Call { sockets: party.network.sockets(2), ..party.call(1) };
    let back = Party::play(restarted, 1, |_, _| Buttons::empty()).await.await.unwrap();
    assert_eq!((back.seats[0].0, back.last().heroes[0].coins), (Seat(0), 1));
}

#[tokio::test(start_paused = true)]
async fn a_dropped_seat_is_kept_for_ten_minutes_in_a_room_that_does_not_tick() {
    let party = Party::start(corridor(), Conditions::clean(20));
    let mut ticks = Vec::new();
    for away in [590, 620, 0] {
        party.network.plug(1, true);
        let playing = Party::play(party.call(1), 2, rightwards).await;
        seconds(1).await;
        party.network.plug(1, false);
        ticks.push(playing.await.unwrap().seats[0].1.tick.0);
        seconds(away).await;
    }
    assert!(matches!(ticks[..], [0, 600..900, 0]), "{ticks:?}");
}

#[tokio::test(start_paused = true)]
async fn quitting_frees_the_seat_for_a_new_hero() {
    let party = Party::start(corridor(), Conditions::clean(20));
    Party::play(party.call(1), 60, |_, _| Buttons::empty()).await;
    let quitter = Party::play(party.call(2), 2, rightwards).await.await.unwrap();
    assert_eq!(quitter.last().heroes[1].coins, 1);
    let next = Party::play(party.call(3), 1, |_, _| Buttons::empty()).await.await.unwrap();
    assert_eq!((next.seats[0].0, next.last().heroes[1].coins), (Seat(1), 0));
}

#[tokio::test(start_paused = true)]
async fn play_goes_on_in_the_same_connection_when_the_clients_address_changes() {
    let party = Party::start(corridor(), Conditions::clean(60));
    let playing = Party::play(party.call(1), 10, rightwards).await;
    seconds(3).await;
    party.network.renumber(1, 77);
    let witness = playing.await.unwrap();
    assert_eq!(witness.seats.len(), 1);
    assert!(witness.last().heroes[0].body.at.x.to_px() > 850);
}

#[tokio::test(start_paused = true)]
async fn players_are_told_when_the_server_shuts_down() {
    let party = Party::start(corridor(), Conditions::clean(60));
    let playing = Party::play(party.call(1), 60, rightwards).await;
    seconds(2).await;
    assert_eq!(party.end().await.len(), 1);
    assert!(matches!(playing.await.unwrap().failure, Some(JoinError::Told(Farewell::Shutdown))));
}

#[tokio::test(start_paused = true)]
async fn a_game_in_which_nobody_pressed_a_key_leaves_no_recording() {
    let party = Party::start(corridor(), Conditions::clean(60));
    Party::play(party.call(1), 3, |_, _| Buttons::empty()).await.await.unwrap();
    assert!(party.end().await.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_client_that_has_tired_of_waiting_keeps_its_seat_and_one_that_quits_does_not() {
    for (farewell, is_kept) in [(Farewell::TooSlow, true), (Farewell::Quit, false)] {
        let party = Party::start(corridor(), Conditions::clean(20));
        let (_endpoint, connection, _) = party.call(1).dial().await.unwrap();
        let (mut up, _down) = connection.open_bi().await.unwrap();
        up.write_all(&crate::sieges::hello(&party.call(1), false)).await.unwrap();
        seconds(1).await;
        connection.close(rivetrun_net::quic::CLOSE, &rivetrun_codec::whole::encode(&farewell));
        seconds(1).await;
        assert_eq!(!Guest::join(party.call(2)).await.unwrap().opened_the_room(), is_kept);
    }
}
