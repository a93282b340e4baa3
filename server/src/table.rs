//! A room with its players' connections: the unit of work that one thread takes in a beat.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use rivetrun_net::message::{Farewell, Hello};
use rivetrun_net::packet::InputPacket;
use rivetrun_sim::{SEATS, Seat};

use crate::Socket;
use crate::link::{Link, Parting};
use crate::room::{Post, Room};

type Links = [Option<Box<Link>>; SEATS];

pub(crate) struct Table {
    pub room: Room,
    pub links: Links,
    /// Whether the room has panicked.
    failed: bool,
}

impl Post for Links {
    fn datagram(&mut self, to: Seat, datagram: bytes::Bytes) {
        if let Some(link) = &mut self[to.index()] {
            link.send_datagram(datagram);
        }
    }

    fn message(&mut self, to: Seat, framed: &[u8]) {
        if let Some(link) = &mut self[to.index()] {
            link.send_message(framed);
        }
    }
}

impl Table {
    pub fn new(room: Room) -> Table {
        Table { room, links: Links::default(), failed: false }
    }

    /// Gives `seat` to a connection, and returns the one that had it.
    pub fn admit(&mut self, seat: Seat, hello: &Hello, link: Box<Link>) -> Option<Box<Link>> {
        let ousted = self.links[seat.index()].replace(link);
        self.room.admit(seat, hello, &mut self.links);
        ousted
    }

    pub fn is_in_play(&self) -> bool {
        self.links.iter().any(Option::is_some)
    }

    pub fn is_over(&self) -> bool {
        !self.is_in_play() && (self.failed || self.room.is_vacant())
    }

    /// Reads inputs, runs the room and sends its snapshots. A panic closes this room alone.
    pub fn beat(&mut self, socket: &impl Socket, buffer: &mut Vec<u8>, now: Instant) {
        let beat = AssertUnwindSafe(|| {
            for (seat, link) in Seat::all().zip(&mut self.links) {
                let Some(link) = link else { continue };
                listen(link, seat, &mut self.room, now);
            }
            self.room.beat(now, &mut self.links);
            self.links.iter_mut().flatten().for_each(|link| link.write(socket, buffer, now));
        });
        if catch_unwind(beat).is_err() {
            tracing::error!(room = self.room.number, "the room has failed; its recording is kept");
            self.failed = true;
            self.links.iter_mut().flatten().for_each(|link| link.close(&Farewell::RoomFailed, now));
        }
    }

    /// Takes out a connection that has ended, if there is one.
    pub fn take_parted(&mut self, now: Instant) -> Option<Box<Link>> {
        let (seat, link) = Seat::all()
            .zip(&mut self.links)
            .find_map(|(seat, link)| Some((seat, link.take_if(|link| link.parting.is_some())?)))?;
        match link.parting {
            _ if self.failed => {}
            Some(Parting::Lost) => self.room.lose(seat, now),
            _ => self.room.release(seat),
        }
        Some(link)
    }
}

fn listen(link: &mut Link, seat: Seat, room: &mut Room, now: Instant) {
    link.read(now);
    let mut hear = || {
        while let Some(datagram) = link.datagram(now)? {
            room.hear(seat, &InputPacket::decode(&datagram)?)?;
        }
        // A client has nothing to say on its stream after its hello.
        link.inbox.is_empty().then_some(()).ok_or(Farewell::BadMessage)
    };
    if let Err(farewell) = hear() {
        link.close(&farewell, now);
    }
}
