//! A client that breaks the protocol loses its connection, and nobody else notices.

use std::time::Duration;

use quinn::{Connection, SendStream};
use rivetrun_net::JoinError;
use rivetrun_net::message::{Farewell, PROTOCOL_VERSION, Versions, frame};
use rivetrun_net::packet::InputPacket;
use rivetrun_sim::{Buttons, Tick};
use rivetrun_tests::{Conditions, Party};
use tokio::time::timeout;

use crate::joining::{corridor, rightwards, seconds};
use crate::sieges::hello;

/// Lets `misbehave` loose beside an honest player, and returns what the server says to it.
async fn verdict(misbehave: impl AsyncFnOnce(Vec<u8>, &Connection, &mut SendStream)) -> Farewell {
    let party = Party::start(corridor(), Conditions::clean(40));
    let honest = Party::play(party.call(1), 8, rightwards).await;
    let (_endpoint, connection, _) = party.call(2).dial().await.unwrap();
    let (mut up, _down) = connection.open_bi().await.unwrap();
    misbehave(hello(&party.call(2), false), &connection, &mut up).await;
    let closed = timeout(Duration::from_secs(5), connection.closed()).await.expect("still open");
    let honest = honest.await.unwrap();
    assert!(honest.failure.is_none() && honest.seats.len() == 1);
    assert!(honest.tally.snapshots >= 235 && honest.tally.mismatches == 0, "{:?}", honest.tally);
    assert_eq!(honest.last().heroes.len(), 1);
    assert_eq!(party.end().await[0].verify().unwrap().first_bad_tick, None);
    let JoinError::Told(farewell) = closed.into() else { panic!("it was given no reason") };
    farewell
}

async fn verdict_on_stream(bytes: impl FnOnce(Vec<u8>) -> Vec<u8>) -> Farewell {
    verdict(async |hello, _, up| up.write_all(&bytes(hello)).await.unwrap()).await
}

async fn verdict_on_datagrams(datagrams: Vec<Vec<u8>>) -> Farewell {
    verdict(async |hello, connection, up| {
        up.write_all(&hello).await.unwrap();
        seconds(1).await;
        for datagram in datagrams {
            connection.send_datagram(datagram.into()).ok();
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    })
    .await
}

fn input(last: u32) -> Vec<u8> {
    InputPacket { last: Tick(last), ack: None, runs: vec![(2, [Buttons::JUMP; 4])] }.encode().into()
}

#[tokio::test(start_paused = true)]
async fn a_hello_that_stops_halfway_costs_the_connection() {
    assert_eq!(verdict_on_stream(|hello| hello[..30].to_vec()).await, Farewell::BadMessage);
}

#[tokio::test(start_paused = true)]
async fn a_stream_that_ends_halfway_costs_the_connection() {
    let cut = verdict(async |hello, _, up| {
        up.write_all(&hello[..30]).await.unwrap();
        up.finish().unwrap();
    });
    assert_eq!(cut.await, Farewell::BadMessage);
}

#[tokio::test(start_paused = true)]
async fn saying_nothing_costs_the_connection() {
    assert_eq!(verdict(async |_, _, _| ()).await, Farewell::BadMessage);
}

#[tokio::test(start_paused = true)]
async fn an_oversized_message_costs_the_connection() {
    assert_eq!(verdict_on_stream(|_| vec![0xff; 4]).await, Farewell::BadMessage);
}

#[tokio::test(start_paused = true)]
async fn a_hello_of_nonsense_costs_the_connection() {
    let nonsense = |_| [frame(&Versions::OURS), frame(&[0xfe_u8; 32])].concat();
    assert_eq!(verdict_on_stream(nonsense).await, Farewell::BadMessage);
}

#[tokio::test(start_paused = true)]
async fn a_name_with_terminal_codes_in_it_costs_the_connection() {
    let named = |hello: Vec<u8>| {
        let pack: [u8; 32] = hello[10..42].try_into().unwrap();
        let hello = (
            pack,
            None::<String>,
            1_u8,
            "\x1b[2J",
            None::<u8>,
            [0_u8; 16],
            None::<u8>,
            false,
            None::<u8>,
        );
        [frame(&Versions::OURS), frame(&hello)].concat()
    };
    assert_eq!(verdict_on_stream(named).await, Farewell::BadMessage);
}

#[tokio::test(start_paused = true)]
async fn nonsense_after_a_hello_cost_the_connection() {
    assert_eq!(
        verdict_on_stream(|hello| [hello, frame(&[0xfe_u8; 9])].concat()).await,
        Farewell::BadMessage
    );
}

#[tokio::test(start_paused = true)]
async fn a_cut_off_oversized_or_impossible_input_costs_the_connection() {
    for datagram in
        [input(60)[..5].to_vec(), [input(60), vec![1; 1000]].concat(), input(1_000_000), vec![]]
    {
        assert_eq!(verdict_on_datagrams(vec![datagram]).await, Farewell::BadMessage);
    }
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_inputs_costs_the_connection() {
    assert_eq!(verdict_on_datagrams(vec![input(60); 2000]).await, Farewell::TooFast);
}

#[tokio::test(start_paused = true)]
async fn another_version_is_told_who_must_update() {
    let newer = |_| frame(&Versions { protocol: PROTOCOL_VERSION + 1, ..Versions::OURS });
    assert_eq!(verdict_on_stream(newer).await, Farewell::OtherVersion(Versions::OURS));
    let told = |rules| Farewell::OtherVersion(Versions { rules, ..Versions::OURS }).to_string();
    assert!(told(Versions::OURS.rules + 1).ends_with("; you must update Rivetrun"));
    assert!(told(Versions::OURS.rules - 1).ends_with("operator must update Rivetrun"));
}

#[test]
fn random_bytes_never_panic_a_decoder() {
    use rivetrun_codec::{Flat, delta, whole};
    use rivetrun_net::message::ToClient;
    use rivetrun_net::packet::Piece;
    let (mut chance, mut accepted) = (fastrand::Rng::with_seed(3), 0);
    let pack = corridor();
    let base = Flat::of(&rivetrun_tests::Drill::in_pack(&pack).play("5 fire").world);
    for _ in 0..50_000 {
        let bytes: Vec<u8> =
            (0..chance.usize(0..24)).map(|_| chance.u8(..) & chance.u8(..)).collect();
        accepted += InputPacket::decode(&bytes).map_or(0, |packet| packet.spans().count());
        accepted += usize::from(whole::decode::<ToClient>(&bytes).is_ok());
        accepted += usize::from(delta::apply(&base, &bytes).is_ok());
        accepted += usize::from(Piece::decode(bytes.into()).is_ok());
    }
    assert!(accepted > 100, "the bytes never got past the first check");
}
