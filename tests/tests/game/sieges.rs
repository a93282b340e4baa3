//! A server's guards: whatever some clients do, a room beside them keeps its tick.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use rivetrun_net::message::{Farewell, Hello, Secret, Versions, Wish, frame};
use rivetrun_net::packet::InputPacket;
use rivetrun_net::{Call, Guest, JoinError, Sockets};
use rivetrun_pack::Pack;
use rivetrun_server::admin;
use rivetrun_sim::{Buttons, Tick};
use rivetrun_tests::{Conditions, Home, Network, Party, Plan, Service, Witness};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::joining::{rightwards, seconds};
use crate::operating::{party, refusal, told};

pub fn hello(call: &Call, wants_the_pack: bool) -> Vec<u8> {
    let hello = Hello {
        pack: call.pack.hash,
        room: call.invite.room.clone(),
        wish: Wish::Play(Default::default()),
        progress: None,
        token: Secret::random(),
        ticket: None,
        wants_the_pack,
        password: None,
    };
    [frame(&Versions::OURS), frame(&hello)].concat()
}

fn assert_undisturbed(witness: &Witness, seconds: u32) {
    assert!(witness.failure.is_none() && witness.seats.len() == 1 && witness.tally.mismatches == 0);
    assert!(witness.tally.snapshots >= seconds * 30 - 5, "{:?}", witness.tally);
}

/// Sockets at a forged address, which hear nothing back.
fn forged(network: &Network, address: SocketAddr) -> Sockets {
    let network = network.clone();
    Arc::new(move |_| {
        let (sender, _true_owner) = (network.bind(address), network.bind(address));
        Ok(Arc::new(sender))
    })
}

#[tokio::test(start_paused = true)]
async fn handshakes_from_forged_addresses_hold_few_places_and_keep_nobody_out() {
    let party = party(|_| ());
    let (honest, mut flood) = (Party::play(party.call(1), 6, rightwards).await, JoinSet::new());
    for number in 0..1500 {
        // Every third poses as the player who comes next.
        let other = Ipv4Addr::new(198, 51, 100, number as u8).into();
        let address = (if number % 3 == 0 { Network::machine(2) } else { other }, number + 1);
        let call = Call { sockets: forged(&party.network, address.into()), ..party.call(9) };
        flood.spawn(async move { call.dial().await.is_ok() });
        sleep(Duration::from_millis(1)).await;
    }
    assert_eq!(admin::status(&party.orders).await.unwrap().visitors, 64);
    assert_eq!(refusal(party.call(2)).await, None);
    assert_undisturbed(&honest.await.unwrap(), 6);
}

#[tokio::test(start_paused = true)]
async fn one_address_cannot_fill_the_porch_with_connections_that_say_nothing() {
    let party = party(|it| it.max_per_address = 2);
    let mut held = Vec::new();
    while let Ok(connection) = party.call(1).dial().await {
        held.push(connection);
    }
    assert_eq!(held.len(), 8);
    assert_eq!(refusal(party.call(2)).await, None);
}

#[tokio::test(start_paused = true)]
async fn seats_that_are_kept_count_against_their_address() {
    let party = party(|it| it.max_per_address = 2);
    let stranger = || Call::new(party.invite.clone(), party.pack.clone(), party.network.sockets(1));
    let held = [Guest::join(stranger()).await.unwrap(), Guest::join(stranger()).await.unwrap()];
    party.network.plug(1, false);
    seconds(30).await;
    drop(held);
    party.network.plug(1, true);
    assert_eq!(refusal(stranger()).await, Some(Farewell::TooManyConnections));
}

#[tokio::test(start_paused = true)]
async fn downloads_are_limited_and_one_that_writes_without_end_is_cut_off() {
    let party = party(|it| it.max_downloads = 1);
    let (_endpoint, connection, _) = party.call(1).dial().await.unwrap();
    let (mut up, _down) = connection.open_bi().await.unwrap();
    up.write_all(&hello(&party.call(1), true)).await.unwrap();
    let other = Arc::new(Plan::of("S. ##", &[]).pack());
    let fetching = || Call { pack: other.clone(), ..party.call(2) };
    assert_eq!(refusal(fetching()).await, Some(Farewell::TooManyDownloads));
    assert!(up.write_all(&vec![0; 1 << 20]).await.is_err());
    assert!(matches!(connection.closed().await.into(), JoinError::Told(Farewell::BadMessage)));
    assert_eq!(refusal(fetching()).await, None);
}

#[tokio::test(start_paused = true)]
async fn a_panic_ends_one_room_and_keeps_its_recording() {
    let plan = Plan::of(&Plan::flat(&format!(".S{}D", ".".repeat(15))), &[('D', "door to=b")]);
    let plan = plan.level("b", "S. ##", &[]);
    // No pack that is read from files can have a level without a start.
    let (mut broken, sound) = (plan.pack(), Arc::new(plan.pack()));
    Arc::make_mut(&mut broken.campaign).levels[1].starts.clear();
    let party = Party::start(broken, Conditions::clean(20));
    let call = |machine, code| Call { pack: sound.clone(), ..party.call_room(machine, code) };
    let calm = Party::play(call(1, "calm"), 8, |_, _| Buttons::empty()).await;
    let doomed = Party::play(call(2, "doomed"), 8, rightwards).await.await.unwrap();
    assert_eq!(told(&doomed), Some(Farewell::RoomFailed));
    assert_undisturbed(&calm.await.unwrap(), 8);
    assert_eq!(refusal(call(2, "doomed")).await, None);
    let recording = &party.end().await[0];
    assert!(recording.length() >= 120 && recording.verify().unwrap().first_bad_tick.is_none());
}

/// Misbehaves in one of several ways, on a real connection, for a moment.
async fn misbehave(call: Call, way: usize) -> Option<()> {
    let (_endpoint, connection, _) = call.dial().await.ok()?;
    let (mut up, _down) = connection.open_bi().await.ok()?;
    let input =
        |last| InputPacket { last: Tick(last), ack: None, runs: vec![(2, [Buttons::JUMP; 4])] };
    let mut nonsense = [0; 1000];
    fastrand::Rng::with_seed(way as u64).fill(&mut nonsense);
    if way > 0 {
        up.write_all(&hello(&call, way == 1)).await.ok()?;
    }
    loop {
        match way {
            1 | 2 => up.write_all(&nonsense).await.ok()?,
            3 => (0..20).try_for_each(|_| connection.send_datagram(input(1).encode())).ok()?,
            4 => connection.send_datagram(input(1 << 30).encode()).ok()?,
            // Stalls, before its hello or in its seat.
            _ => seconds(1).await,
        }
        sleep(Duration::from_millis(5)).await;
    }
}

/// The two packets with which a client begins a handshake.
async fn first_packets(server: &Service, pack: &Arc<Pack>) -> Vec<Vec<u8>> {
    let ear = tokio::net::UdpSocket::bind("127.0.0.1:0").await.unwrap();
    let mut call = server.call(pack, "none");
    call.invite.port = ear.local_addr().unwrap().port();
    let (dialling, mut packets) =
        (tokio::spawn(async move { call.dial().await.is_ok() }), Vec::new());
    for _ in 0..2 {
        let mut packet = Vec::with_capacity(1500);
        ear.recv_buf(&mut packet).await.unwrap();
        packets.push(packet);
    }
    dialling.abort();
    packets
}

/// `RIVETRUN_TEST_SIEGE` sets for how many seconds.
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs /proc")]
async fn a_real_server_under_every_abuse_at_once_serves_its_room_in_bounded_memory() {
    let time = std::env::var("RIVETRUN_TEST_SIEGE").map_or(4, |count| count.parse().unwrap());
    let (home, pack) = (Home::new(), Arc::new(Pack::open(None).unwrap()));
    let server = Service::start(&home, "--metrics 127.0.0.1:0");
    let honest = Party::play(server.call(&pack, "honest"), time, rightwards).await;
    let (calm, mut siege) = (server.peak_memory(), JoinSet::new());
    for pest in 0..24 {
        let call = server.call(&pack, &format!("pest{}", pest % 8));
        siege.spawn(async move {
            loop {
                timeout(Duration::from_secs(2), misbehave(call.clone(), pest % 6)).await.ok();
                sleep(Duration::from_millis(200)).await;
            }
        });
    }
    let socket = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.connect(server.invite.server()).unwrap();
    let mut noise = fastrand::Rng::with_seed(8);
    while !honest.is_finished() {
        for mut packet in first_packets(&server, &pack).await {
            socket.send(&packet).ok();
            noise.fill(&mut packet[6..]);
            (0..4).for_each(|_| drop(socket.send(&packet)));
        }
        sleep(Duration::from_millis(1)).await;
    }
    let (honest, grown) = (honest.await.unwrap(), server.peak_memory() - calm);
    let timely = server.metric("tick_lateness_seconds_bucket{le=\"0.016\"}");
    let beats = server.metric("tick_lateness_seconds_count");
    println!("{:?}; {timely} of {beats} beats within 16 ms; grew by {grown} MiB", honest.tally);
    assert!(honest.failure.is_none() && honest.seats.len() == 1 && honest.tally.mismatches == 0);
    assert!(grown < 64, "it grew by {grown} MiB");
    assert!(server.metric("refusals_total{reason=\"bad_message\"}") > 0.0);
    assert!(server.metric("handshakes_rebuffed_total{how=\"challenged\"}") > 0.0);
}
