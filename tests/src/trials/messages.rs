//! A byte that picks a kind of traffic, and the traffic.

use std::time::{Duration, Instant};

use bytes::Bytes;
use rivetrun_codec::{Flat, delta, whole};
use rivetrun_net::Session;
use rivetrun_net::message::{
    Farewell, Hello, Inbox, MOST_DOWN, MOST_UP, Secret, ToClient, ToServer, Versions, Welcome,
    Wish, frame,
};
use rivetrun_net::packet::{Form, InputPacket, SnapshotHead};
use rivetrun_net::people::{ChatLine, Person, PlayerName, Profile, Roster};
use rivetrun_replay::{Presses, Spool};
use rivetrun_sim::{Buttons, Inputs, Seat, Tick, World, step};

use super::{PACK, SEAM, WORLDS, parts, play, show};

const STREAM_UP: u8 = 0;
const STREAM_DOWN: u8 = 1;
const INPUTS: u8 = 2;
const PIECES: u8 = 3;
const PRESSES: u8 = 4;
const FAREWELL: u8 = 5;

/// Reads it as its receiver would.
pub fn trial(bytes: &[u8]) -> Option<()> {
    match bytes.split_first()? {
        (&STREAM_UP, bytes) => stream_up(bytes),
        (&STREAM_DOWN, bytes) => stream_down(bytes),
        (&INPUTS, bytes) => {
            let packet = InputPacket::decode(bytes).ok()?;
            assert!(packet.spans().all(|(first, last, _)| first <= last && last <= packet.last));
            assert_eq!(InputPacket::decode(&packet.encode()), Ok(packet));
            Some(())
        }
        (&PIECES, bytes) => {
            let (mut session, mut now) = join(&welcome(&WORLDS[0]))?;
            session.accept(WORLDS[0].clone()).unwrap();
            parts(bytes).take(8).try_for_each(|datagram| {
                session.receive(Bytes::copy_from_slice(datagram)).ok()?;
                predict(&mut session, &mut now);
                Some(())
            })
        }
        (&PRESSES, bytes) => {
            let (presses, mut again) = (Presses::decode(bytes).ok()?, Vec::new());
            assert_eq!(presses.inputs(Inputs::default()).count() as u32, presses.ticks());
            presses.encode(&mut again);
            assert_eq!(again, bytes);
            Some(())
        }
        (&FAREWELL, bytes) => whole::decode(bytes).ok().map(|it: Farewell| _ = it.to_string()),
        _ => None,
    }
}

fn stream_up(bytes: &[u8]) -> Option<()> {
    let mut inbox = Inbox::default();
    inbox.extend(bytes);
    inbox.take::<Versions>(MOST_UP).ok()??;
    let hello: Hello = inbox.take(MOST_UP).ok()??;
    if let Some(progress) = hello.progress {
        let world = World::recalled(&progress, &PACK.campaign, PACK.first, 0);
        assert!(world.fits(&PACK.campaign));
        play(world, &PACK.campaign);
    }
    while inbox.take::<ToServer>(MOST_UP).ok()?.is_some() {}
    Some(())
}

/// The messages are framed here, so that one can change its length.
fn stream_down(bytes: &[u8]) -> Option<()> {
    let mut inbox = Inbox::default();
    for body in parts(bytes).take(8) {
        inbox.extend(&(body.len() as u32).to_be_bytes());
        inbox.extend(body);
    }
    let ToClient::Welcome(welcome) = inbox.take(MOST_DOWN).ok()?? else { return None };
    let (mut session, mut now) = join(&welcome)?;
    predict(&mut session, &mut now);
    let mut roster = Roster::default();
    while let Some(message) = inbox.take(MOST_DOWN).ok()? {
        match message {
            ToClient::Snapshot(world) => session.accept(world).ok()?,
            ToClient::Roster(new) => roster = *new,
            ToClient::Reel(reel) => _ = reel.inputs(Inputs::default()).count(),
            _ => {}
        }
        predict(&mut session, &mut now);
    }
    show(&[session.scene().clone()], roster.roll);
    Some(())
}

fn join(welcome: &Welcome) -> Option<(Session, Instant)> {
    let now = Instant::now();
    Some((Session::new(PACK.campaign.clone(), welcome, Duration::ZERO, now).ok()?, now))
}

fn predict(session: &mut Session, now: &mut Instant) {
    *now += Duration::from_millis(50);
    session.advance(*now, |_, _| Buttons::RIGHT | Buttons::FIRE).map(|packet| packet.encode());
    session.scene();
}

fn welcome(world: &World) -> Welcome {
    let (couch, ticket) = ([Some(Seat(0)), None, None, None], Secret([1; 16]));
    Welcome { number: 1, couch, ticket, opened: true, world: world.clone() }
}

/// Some of each kind.
pub fn seeds() -> Vec<Vec<u8>> {
    let (start, mut next) = (&WORLDS[0], WORLDS[0].clone());
    let (held, name) = (start.last_inputs(), PlayerName::cut("Zoë"));
    step(&mut next, &PACK.campaign, &held);
    let profile = Profile { name: name.clone(), colour: Some(3) };
    let hello = Hello {
        pack: PACK.hash,
        room: "ROOM".parse().ok(),
        wish: Wish::Play(profile.clone()),
        progress: Some(WORLDS[6].bookmark(&PACK.campaign)),
        token: Secret([2; 16]),
        ticket: Some(Secret([1; 16])),
        wants_the_pack: false,
        password: Some("word".into()),
    };
    let said = [ToServer::Sit(1, profile), ToServer::Stand(1), ToServer::Chat(ChatLine::cut("hi"))];
    let up = [frame(&Versions::OURS), frame(&hello), said.map(|it| frame(&it)).concat()].concat();

    let mut spool = Spool::after(start);
    spool.wind(&Inputs::default(), &next);
    let person = Person { number: 1, name, couch: welcome(start).couch, is_connected: true };
    let news = [
        ToClient::Welcome(welcome(start)),
        ToClient::Roster(Box::new(Roster { people: vec![person], ..Roster::default() })),
        ToClient::Chat(Some(1), ChatLine::cut("hi")),
        ToClient::Snapshot(next.clone()),
        ToClient::Reel(spool.cut(&next).unwrap()),
        ToClient::Pack { size: 3, piece: vec![1, 2, 3] },
        ToClient::Saved(next.progress(&PACK.campaign)),
    ];

    let (mut presses, mut by_inputs, mut by_state) = (Presses::default(), Vec::new(), Vec::new());
    presses.push(&Inputs::default(), &Inputs::default());
    presses.encode(&mut by_inputs);
    delta::encode(&Flat::of(start), &Flat::of(&next), &mut by_state);
    let pieces = |form, delta: &[u8]| {
        let checksum = rivetrun_codec::checksum(&next) as u16;
        let head = SnapshotHead { tick: next.tick, age: 1, form, lead: 2, checksum };
        head.datagrams(delta).collect::<Vec<_>>().join(SEAM)
    };
    let runs = vec![(2, [Buttons::JUMP; 4]), (3, [Buttons::WARP; 4])];
    let inputs = InputPacket { last: Tick(9), ack: Some(Tick(4)), runs };
    let welcomes = WORLDS.iter().map(|it| whole::encode(&ToClient::Welcome(welcome(it))));
    let seeds = [
        (STREAM_UP, up),
        (STREAM_DOWN, news.map(|it| whole::encode(&it)).join(SEAM)),
        (INPUTS, inputs.encode().into()),
        (PIECES, pieces(Form::State, &by_state)),
        (PIECES, pieces(Form::Inputs, &by_inputs)),
        (PRESSES, by_inputs),
        (FAREWELL, whole::encode(&Farewell::OtherVersion(Versions::OURS))),
    ];
    let seeds = seeds.into_iter().chain(welcomes.map(|it| (STREAM_DOWN, it)));
    seeds.map(|(kind, bytes)| [vec![kind], bytes].concat()).collect()
}
