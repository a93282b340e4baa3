//! Moves a [`Session`]'s bytes over QUIC, and gets its seat back when the connection is lost.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use quinn::{Connection, Endpoint, ReadError, RecvStream, SendStream};
use rivetrun_codec::whole;
use rivetrun_pack::Pack;
use rivetrun_replay::Reel;
use rivetrun_sim::{Buttons, Progress, Seat, World};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::message::{
    Farewell, Hello, Inbox, MOST_DOWN, MOST_UP, Secret, ToClient, ToServer, Versions, Welcome,
    frame,
};
use crate::people::{ChatLine, Roster};
use crate::{Call, JoinError, Session, fetch, quic};

/// How long a server has to answer a call, and then again to give a seat or a refusal.
const PATIENCE: Duration = Duration::from_secs(4);
/// How long the server may be unheard before a new connection is tried. The old one recovers from
/// a shorter outage in one round trip, and a new one takes several.
const SILENCE: Duration = Duration::from_secs(7);
/// How often a paused game looks whether it may go on.
const PAUSE_POLL: Duration = Duration::from_millis(50);
/// How long after a failed call the next is made, and how long if the server was too busy.
const REDIAL: Duration = Duration::from_millis(250);
const REDIAL_BUSY: Duration = Duration::from_secs(2);
const MOST_FETCHES: u32 = 20;
/// How long a server keeps a dropped player's seat, and so how long it is worth trying.
pub const SEAT_KEPT: Duration = Duration::from_secs(600);

/// Whoever plays: the people at a computer, or a bot.
pub trait Pilot {
    /// One seat's buttons for the next tick, given the world as predicted.
    fn buttons(&mut self, world: &World, seat: Seat) -> Buttons;
    /// The prediction has moved on.
    fn show(&mut self, _session: &mut Session) {}
    /// Something other than the world has changed.
    fn hear(&mut self, _news: News) {}
    /// The next thing that it has to say to the server.
    fn speak(&mut self) -> Option<ToServer> {
        None
    }
    /// Whether it has stopped the server, which only one in the same process can.
    fn is_paused(&mut self) -> bool {
        false
    }
}

/// What a [`Pilot`] hears of.
#[derive(Debug)]
pub enum News<'a> {
    /// The player has a seat, for the first time or again, in a game of this pack.
    Seated(&'a Welcome, &'a Arc<Pack>),
    /// Who is in the room.
    Roster(&'a Roster),
    /// A line from the person with this number, or else from the server.
    Chat(Option<u32>, &'a ChatLine),
    /// The next inputs that the server applied.
    Reel(&'a Reel),
    /// A new game begins from this world.
    NewGame(&'a World),
    /// A snapshot was decoded to this world.
    Confirmed(&'a World),
    /// The connection is lost, and another is being tried.
    Dropped,
    /// The server has saved the room and stopped. It is being called until it is back.
    Restarting,
    /// The server has this on its disk, and the room goes on from there after a restart.
    Saved(&'a Progress),
}

/// A player with a seat on a server.
pub struct Guest {
    call: Call,
    line: Line,
    welcome: Welcome,
    session: Session,
}

pub(crate) struct Line {
    endpoint: Endpoint,
    connection: Connection,
    /// Dropping it would end the stream, which the server takes for a cut-off message.
    up: SendStream,
    down: RecvStream,
    inbox: Inbox,
}

fn now() -> std::time::Instant {
    Instant::now().into_std()
}

impl Guest {
    /// Asks for a seat. With no server there, it gives up after four seconds.
    pub async fn join(call: Call) -> Result<Guest, JoinError> {
        Guest::resume(call, None).await
    }

    async fn resume(mut call: Call, ticket: Option<Secret>) -> Result<Guest, JoinError> {
        let mut fetches = 0;
        let (line, welcome) = loop {
            let ask = async {
                let late = |_| JoinError::NoAnswer(call.invite.server());
                let mut line =
                    timeout(PATIENCE, Line::open(&call, ticket, None)).await.map_err(late)??;
                let answer = timeout(PATIENCE, line.message()).await;
                if answer.is_err() && ticket.is_some() {
                    // Dropping it would close it as one who quits does, and so free the seat.
                    line.close(&Farewell::TooSlow);
                }
                match answer.map_err(late)?? {
                    ToClient::Welcome(welcome) => Ok((line, welcome)),
                    _ => Err(Farewell::BadMessage.into()),
                }
            };
            match ask.await {
                Err(JoinError::Told(Farewell::OtherPack(hash))) if fetches < MOST_FETCHES => {
                    fetches += 1;
                    match fetch::pack(&call, hash).await {
                        // The host has saved again.
                        Err(JoinError::Told(Farewell::OtherPack(_))) => {}
                        fetched => {
                            let mut pack = fetched?;
                            ticket.inspect(|_| pack.succeed(&call.pack));
                            call.pack = Arc::new(pack);
                        }
                    }
                }
                answer => break answer?,
            }
        };
        let (campaign, round_trip) = (call.pack.campaign.clone(), line.connection.rtt());
        let session =
            Session::new(campaign, &welcome, round_trip, now()).map_err(Farewell::from)?;
        Ok(Guest { call, line, welcome, session })
    }

    /// The pack that is being played.
    pub fn pack(&self) -> &Arc<Pack> {
        &self.call.pack
    }

    /// Whether the room was opened for this player.
    pub fn opened_the_room(&self) -> bool {
        self.welcome.opened
    }

    /// The game as this player knows it.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Plays until `stop`, and then frees the seat. A lost connection is made again.
    pub async fn play(
        &mut self,
        pilot: &mut impl Pilot,
        stop: impl Future<Output = ()>,
    ) -> Result<(), JoinError> {
        let mut stop = pin!(stop);
        let outcome = tokio::select! {
            biased;
            () = &mut stop => Ok(()),
            failure = self.keep_playing(pilot) => Err(failure),
        };
        self.line.quit();
        timeout(Duration::from_millis(200), self.line.endpoint.wait_idle()).await.ok();
        outcome
    }

    async fn keep_playing(&mut self, pilot: &mut impl Pilot) -> JoinError {
        loop {
            pilot.hear(News::Seated(&self.welcome, &self.call.pack));
            let Err(mut failure) = self.exchange(pilot).await;
            let dropped = Instant::now();
            let is_a_restart = matches!(failure, JoinError::Told(Farewell::Restarting));
            // If the room has to be opened again, it must not begin from this player's own save.
            self.call.saved = Some(self.session.confirmed().progress(&self.call.pack.campaign));
            loop {
                let passing = failure.may_pass();
                let is_a_reload = matches!(failure, JoinError::Told(Farewell::OtherPack(_)));
                if !passing && !is_a_reload || dropped.elapsed() > SEAT_KEPT {
                    return failure;
                }
                if passing {
                    pilot.hear(if is_a_restart { News::Restarting } else { News::Dropped });
                    let was_refused =
                        matches!(&failure, JoinError::Told(it) if *it != Farewell::Restarting);
                    sleep(if was_refused { REDIAL_BUSY } else { REDIAL }).await;
                }
                match Guest::resume(self.call.clone(), Some(self.welcome.ticket)).await {
                    Ok(mut guest) => {
                        guest.session.tally = self.session.tally;
                        break *self = guest;
                    }
                    Err(error) => failure = error,
                }
            }
        }
    }

    async fn exchange(
        &mut self,
        pilot: &mut impl Pilot,
    ) -> Result<std::convert::Infallible, JoinError> {
        let (session, connection) = (&mut self.session, self.line.connection.clone());
        let mut heard = Instant::now();
        let mut tick = pin!(sleep_until(heard));
        loop {
            let confirmed = session.confirmed().tick;
            tokio::select! {
                biased;
                datagram = connection.read_datagram() => {
                    session.receive(datagram?).map_err(Farewell::from)?;
                    heard = Instant::now();
                }
                message = self.line.message() => {
                    match message? {
                        ToClient::Snapshot(world) => session.accept(world).map_err(Farewell::from)?,
                        ToClient::Roster(roster) => {
                            let own = roster.people.iter().find(|it| it.number == self.welcome.number);
                            let couch = own.ok_or(Farewell::BadMessage)?.couch;
                            session.set_couch(couch).map_err(Farewell::from)?;
                            pilot.hear(News::Roster(&roster));
                        }
                        ToClient::Chat(from, line) => pilot.hear(News::Chat(from, &line)),
                        ToClient::Saved(progress) => pilot.hear(News::Saved(&progress)),
                        ToClient::Reel(reel) => pilot.hear(News::Reel(&reel)),
                        ToClient::NewGame(world) if world.fits(&self.call.pack.campaign) => {
                            pilot.hear(News::NewGame(&world));
                        }
                        _ => return Err(Farewell::BadMessage.into()),
                    }
                    heard = Instant::now();
                }
                () = &mut tick => {
                    while let Some(message) = pilot.speak() {
                        self.line.up.write_all(&frame(&message)).await.ok();
                    }
                    session.set_round_trip(connection.rtt());
                    let (packet, next) = if pilot.is_paused() {
                        heard = Instant::now();
                        (Some(session.hold(now())), heard + PAUSE_POLL)
                    } else if heard.elapsed() > SILENCE {
                        return Err(JoinError::Lost("the server has gone quiet".into()));
                    } else {
                        let packet = session.advance(now(), |world, seat| pilot.buttons(world, seat));
                        (packet, session.next_tick_at().into())
                    };
                    // A closed connection is noticed, with its reason, on the next read.
                    packet.map(|packet| connection.send_datagram(packet.encode()));
                    pilot.show(session);
                    tick.as_mut().reset(next);
                }
            }
            if session.confirmed().tick != confirmed {
                pilot.hear(News::Confirmed(session.confirmed()));
            }
        }
    }
}

impl Line {
    /// Asks for a seat, or else for the pack that is `wanted`.
    pub async fn open(
        call: &Call,
        ticket: Option<Secret>,
        wanted: Option<[u8; 32]>,
    ) -> Result<Line, JoinError> {
        let (endpoint, connection, fingerprint) = call.dial().await?;
        let hello = Hello {
            pack: wanted.unwrap_or(call.pack.hash),
            wants_the_pack: wanted.is_some(),
            room: call.invite.room.clone(),
            wish: call.wish.clone(),
            // One too large to send leaves room for the rest.
            progress: call.saved.clone().filter(|it| frame(it).len() < MOST_UP - 1024),
            token: call.identity.token(fingerprint),
            ticket,
            password: call.password.clone(),
        };
        let (mut up, down) = connection.open_bi().await?;
        // If this fails, so does the read, which knows why.
        up.write_all(&[frame(&Versions::OURS), frame(&hello)].concat()).await.ok();
        Ok(Line { endpoint, connection, up, down, inbox: Inbox::default() })
    }

    pub fn quit(&self) {
        self.close(&Farewell::Quit);
    }

    fn close(&self, farewell: &Farewell) {
        self.connection.close(quic::CLOSE, &whole::encode(farewell));
    }

    pub async fn message(&mut self) -> Result<ToClient, JoinError> {
        loop {
            if let Some(message) = self.inbox.take(MOST_DOWN).map_err(Farewell::from)? {
                return Ok(message);
            }
            match self.down.read_chunk(usize::MAX, true).await {
                Ok(Some(chunk)) => self.inbox.extend(&chunk.bytes),
                Err(ReadError::ConnectionLost(error)) => return Err(error.into()),
                Ok(None) | Err(_) => return Err(Farewell::BadMessage.into()),
            }
        }
    }
}
