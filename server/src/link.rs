//! One client's QUIC connection, driven by hand: packets in, messages out, and back.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use bytes::Bytes;
use quinn_proto::{
    Connection, ConnectionError, ConnectionEvent, ConnectionHandle, Dir, Endpoint, Event,
    ReadError, StreamEvent, StreamId,
};
use rivetrun_codec::whole;
use rivetrun_net::message::{Farewell, Inbox, MOST_UP, ToServer};
use rivetrun_net::quic;

use crate::allowance::Allowance;
use crate::{Meters, Socket};

/// A client sends 30 datagrams a second. It may send this many, and so many at once.
const DATAGRAMS: (f32, f32) = (120.0, 600.0);
/// The same, for messages on its stream.
const MESSAGES: (f32, f32) = (10.0, 50.0);
/// Enough for the longest line of chat.
const LONGEST_REQUEST: usize = 1024;
/// The most that may wait for a client that does not read its stream.
const MOST_UNSENT: usize = 2 << 20;
/// The most that a client may write while nobody reads it, as during a download.
const MOST_UNREAD: usize = 2 * MOST_UP;
/// The most packets that wait for one connection's turn. Further ones are lost.
const MOST_ARRIVED: usize = 128;

/// How a connection has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    /// On purpose, by either side.
    Closed,
    /// By going quiet, or to fetch a new pack. The player may be back.
    Lost,
}

pub(crate) struct Link {
    pub handle: ConnectionHandle,
    connection: Connection,
    /// Packets that the endpoint has routed here. They are decrypted on the room's thread.
    arrived: Vec<ConnectionEvent>,
    stream: Option<StreamId>,
    /// What the client has written on its stream.
    pub inbox: Inbox,
    unsent: Vec<u8>,
    datagrams: Allowance,
    messages: Allowance,
    pub parting: Option<Parting>,
    /// Why the server has ended it, until that is counted.
    pub told: Option<Farewell>,
    /// How many packets were sent and lost when it was last measured.
    measured: (u64, u64),
}

impl Link {
    pub fn new(handle: ConnectionHandle, connection: Connection, now: Instant) -> Box<Link> {
        Box::new(Link {
            handle,
            connection,
            arrived: Vec::new(),
            stream: None,
            inbox: Inbox::default(),
            unsent: Vec::new(),
            datagrams: Allowance::new(DATAGRAMS, now),
            messages: Allowance::new(MESSAGES, now),
            parting: None,
            told: None,
            measured: (0, 0),
        })
    }

    pub fn address(&self) -> IpAddr {
        self.connection.remote_address().ip().to_canonical()
    }

    pub fn round_trip(&self) -> Duration {
        self.connection.rtt()
    }

    pub fn measure(&mut self, meters: &Meters) {
        let path = self.connection.stats().path;
        let (sent, lost) =
            std::mem::replace(&mut self.measured, (path.sent_packets, path.lost_packets));
        meters.packets_sent.inc_by(path.sent_packets.saturating_sub(sent));
        meters.packets_lost.inc_by(path.lost_packets.saturating_sub(lost));
        meters.round_trip.observe(path.rtt.as_secs_f64());
    }

    pub fn deliver(&mut self, event: ConnectionEvent) {
        if self.arrived.len() < MOST_ARRIVED {
            self.arrived.push(event);
        }
    }

    /// Takes in the packets that have arrived, and the time that has passed.
    pub fn read(&mut self, now: Instant) {
        self.arrived.drain(..).for_each(|event| self.connection.handle_event(event));
        if self.connection.poll_timeout().is_some_and(|due| due <= now) {
            self.connection.handle_timeout(now);
        }
        while let Some(event) = self.connection.poll() {
            match event {
                Event::Stream(StreamEvent::Opened { .. } | StreamEvent::Readable { .. }) => {
                    let is_sound = self.read_stream();
                    if !is_sound {
                        self.close(&Farewell::BadMessage, now);
                    }
                }
                Event::ConnectionLost { reason } => {
                    // A client that has tired of waiting for its seat is about to call again.
                    let meant = matches!(reason, ConnectionError::ApplicationClosed(close)
                        if whole::decode(&close.reason) != Ok(Farewell::TooSlow));
                    self.parting.get_or_insert(if meant { Parting::Closed } else { Parting::Lost });
                }
                _ => {}
            }
        }
    }

    /// Returns false if the client has ended its stream or overfilled it, which it never should.
    fn read_stream(&mut self) -> bool {
        self.stream = self.stream.or_else(|| self.connection.streams().accept(Dir::Bi));
        let Some(stream) = self.stream else { return true };
        let mut stream = self.connection.recv_stream(stream);
        let Ok(mut chunks) = stream.read(true) else { return false };
        loop {
            match chunks.next(usize::MAX) {
                Ok(Some(chunk)) => self.inbox.extend(&chunk.bytes),
                Err(ReadError::Blocked) => return self.inbox.len() <= MOST_UNREAD,
                Ok(None) | Err(ReadError::Reset(_)) => return false,
            }
        }
    }

    /// The next datagram from the client.
    pub fn datagram(&mut self, now: Instant) -> Result<Option<Bytes>, Farewell> {
        let Some(datagram) = self.connection.datagrams().recv() else { return Ok(None) };
        if self.datagrams.spend(now) { Ok(Some(datagram)) } else { Err(Farewell::TooFast) }
    }

    /// The next message from a client that is in a room.
    pub fn message(&mut self, now: Instant) -> Result<Option<ToServer>, Farewell> {
        let Some(message) = self.inbox.take(LONGEST_REQUEST)? else { return Ok(None) };
        if self.messages.spend(now) { Ok(Some(message)) } else { Err(Farewell::TooFast) }
    }

    /// Queues a datagram. If older ones still wait, they give way.
    pub fn send_datagram(&mut self, datagram: Bytes) {
        self.connection.datagrams().send(datagram, true).ok();
    }

    pub fn send_message(&mut self, framed: &[u8]) {
        self.unsent.extend(framed);
    }

    /// Whether QUIC has taken every message.
    pub fn is_flushed(&self) -> bool {
        self.unsent.is_empty()
    }

    pub fn close(&mut self, farewell: &Farewell, now: Instant) {
        if self.parting.is_none() {
            tracing::debug!(reason = %farewell, "closing a connection");
            self.connection.close(now, quic::CLOSE, whole::encode(farewell).into());
            self.told = Some(farewell.clone());
            let will_be_back = matches!(farewell, Farewell::OtherPack(_));
            self.parting = Some(if will_be_back { Parting::Lost } else { Parting::Closed });
        }
    }

    /// Sends all that is due. `buffer` is scratch space.
    pub fn write(&mut self, socket: &impl Socket, buffer: &mut Vec<u8>, now: Instant) {
        if let Some(stream) = self.stream.filter(|_| !self.unsent.is_empty()) {
            let written = self.connection.send_stream(stream).write(&self.unsent).unwrap_or(0);
            self.unsent = self.unsent.split_off(written);
            if self.unsent.len() > MOST_UNSENT {
                self.close(&Farewell::TooSlow, now);
            }
        }
        buffer.clear();
        while let Some(transmit) = self.connection.poll_transmit(now, 1, buffer) {
            send(socket, &transmit, buffer);
            buffer.clear();
        }
    }

    /// Lets the endpoint know of retired connection ids, and of the connection's end.
    pub fn report(&mut self, endpoint: &mut Endpoint) {
        while let Some(event) = self.connection.poll_endpoint_events() {
            self.arrived.extend(endpoint.handle_event(self.handle, event));
        }
    }

    /// Whether nothing more can come of it.
    pub fn is_over(&self) -> bool {
        self.connection.is_drained()
    }
}

pub(crate) fn send(socket: &impl Socket, transmit: &quinn_proto::Transmit, buffer: &[u8]) {
    socket.send(&quinn_udp::Transmit {
        destination: transmit.destination,
        ecn: None,
        contents: &buffer[..transmit.size],
        segment_size: None,
        src_ip: transmit.src_ip,
    });
}
