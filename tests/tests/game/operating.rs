//! Whom a dedicated server lets in, and what its operator can have it do.

use rivetrun_net::message::{Farewell, Wish};
use rivetrun_net::people::{ChatLine, PlayerName, Profile};
use rivetrun_net::{Call, Guest, JoinError};
use rivetrun_server::admin::{self, Command, Refusal, Reply};
use rivetrun_server::{Password, RoomKinds, Settings};
use rivetrun_tests::{Conditions, Network, Party, Witness};

use crate::joining::{corridor, rightwards, seconds};

pub fn party(change: impl FnOnce(&mut Settings)) -> Party {
    Party::start_with(corridor(), Network::new(Conditions::clean(20)), change)
}

pub async fn refusal(call: Call) -> Option<Farewell> {
    match Guest::join(call).await {
        Ok(_) => None,
        Err(JoinError::Told(farewell)) => Some(farewell),
        Err(other) => panic!("{other}"),
    }
}

pub fn told(witness: &Witness) -> Option<Farewell> {
    witness.failure.as_ref().map(|failure| match failure {
        JoinError::Told(farewell) => farewell.clone(),
        other => panic!("{other}"),
    })
}

pub fn named(name: &str, call: Call) -> Call {
    Call { wish: Wish::Play(Profile { name: PlayerName::cut(name), colour: None }), ..call }
}

async fn order(party: &Party, command: Command) -> Result<Reply, Refusal> {
    admin::ask(&party.orders, command).await
}

#[tokio::test(start_paused = true)]
async fn a_password_is_asked_for_and_guesses_at_it_are_limited() {
    let party = party(|it| it.password = Some(Password::new("sesame")));
    let with = |word: &str, machine| Call { password: Some(word.into()), ..party.call(machine) };
    assert_eq!(refusal(party.call(1)).await, Some(Farewell::NeedsPassword));
    for _ in 0..10 {
        assert_eq!(refusal(with("Sesame", 1)).await, Some(Farewell::WrongPassword));
    }
    assert_eq!(refusal(with("sesame", 1)).await, Some(Farewell::TooManyGuesses));
    assert_eq!(refusal(with("sesame", 2)).await, None);
    seconds(61).await;
    assert_eq!(refusal(with("sesame", 1)).await, None);
}

#[tokio::test(start_paused = true)]
async fn a_server_may_have_only_one_kind_of_room() {
    for (kinds, public, private) in [
        (RoomKinds::Public, None, Some(Farewell::NoPrivateRooms)),
        (RoomKinds::Private, Some(Farewell::NoPublicRooms), None),
    ] {
        let party = party(|it| it.rooms = kinds);
        assert_eq!(refusal(party.call(1)).await, public);
        assert_eq!(refusal(party.call_room(2, "ours")).await, private);
    }
}

#[tokio::test(start_paused = true)]
async fn players_hear_the_message_of_the_day_and_what_the_operator_says() {
    let party = party(|it| it.motd = Some(ChatLine::cut("Hello")));
    let playing = Party::play(party.call(1), 2, rightwards).await;
    let say = |text: &str| order(&party, Command::Say { words: vec![text.into(), "soon".into()] });
    assert!(matches!(say("Closing").await, Ok(Reply::Told { told: 1 })));
    assert_eq!(say("\x1b[2J").await.err(), Some(Refusal::BadLine));
    assert_eq!(
        playing.await.unwrap().chat,
        [(None, "Hello".into()), (None, "Closing soon".into())]
    );
}

#[tokio::test(start_paused = true)]
async fn a_kicked_player_may_come_back_and_a_name_cannot_stand_in_for_an_id() {
    let party = party(|_| ());
    let mut playing = Vec::new();
    for (machine, name) in [(1, "1.3"), (2, "Twin"), (3, "Twin")] {
        playing.push(Party::play(named(name, party.call(machine)), 3, rightwards).await);
    }
    let kick = |player: &str| order(&party, Command::Kick { player: player.into() });
    assert_eq!(kick("Twin").await.err(), Some(Refusal::Ambiguous("Twin".into())));
    assert_eq!(kick("9.9").await.err(), Some(Refusal::NoSuchPlayer("9.9".into())));
    kick("1.3").await.unwrap();
    for (player, fate) in playing.into_iter().zip([None, None, Some(Farewell::Kicked)]) {
        assert_eq!(told(&player.await.unwrap()), fate);
    }
    assert_eq!(refusal(party.call(3)).await, None);
}

#[tokio::test(start_paused = true)]
async fn a_ban_holds_the_player_and_the_address_through_a_restart_until_it_is_lifted() {
    let data = tempfile::tempdir().unwrap();
    let first = party(|it| it.data_dir = data.path().into());
    let pest = Party::play(named("Pest", first.call(1)), 5, rightwards).await;
    order(&first, Command::Ban { player: "Pest".into() }).await.unwrap();
    order(&first, Command::Ban { player: "192.0.2.7".into() }).await.unwrap();
    assert_eq!(told(&pest.await.unwrap()), Some(Farewell::Banned));
    first.end().await;

    let second = party(|it| it.data_dir = data.path().into());
    let from = |who, machine| Call { sockets: second.network.sockets(machine), ..second.call(who) };
    for call in [from(1, 2), from(2, 1), from(7, 7)] {
        assert_eq!(refusal(call).await, Some(Farewell::Banned));
    }
    assert_eq!(refusal(from(2, 2)).await, None);
    for ban in ["1", "192.0.2.7"] {
        order(&second, Command::Unban { ban: ban.into() }).await.unwrap();
    }
    assert_eq!((refusal(from(1, 1)).await, refusal(from(7, 7)).await), (None, None));
}

#[tokio::test(start_paused = true)]
async fn a_draining_server_takes_back_its_own_and_stops_when_the_last_has_left() {
    let party = party(|_| ());
    let playing = Party::play(party.call(1), 30, rightwards).await;
    order(&party, Command::Drain { within: None }).await.unwrap();
    assert_eq!(refusal(party.call(2)).await, Some(Farewell::Draining));
    party.network.plug(1, false);
    seconds(15).await;
    party.network.plug(1, true);
    let witness = playing.await.unwrap();
    assert_eq!((witness.seats.len(), told(&witness)), (2, None));
    seconds(1).await;
    assert!(party.orders.is_closed());
}

#[tokio::test(start_paused = true)]
async fn a_drain_with_a_deadline_does_not_wait_for_ever() {
    let party = party(|_| ());
    let playing = Party::play(party.call(1), 60, rightwards).await;
    order(&party, Command::Drain { within: Some(5) }).await.unwrap();
    let witness = playing.await.unwrap();
    assert_eq!((told(&witness), witness.last().tick.0 / 60), (Some(Farewell::Shutdown), 5));
}
