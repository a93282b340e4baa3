//! A room with its players' connections: the unit of work that one thread takes in a beat.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use rivetrun_net::message::{Farewell, Hello};
use rivetrun_net::packet::InputPacket;

use crate::Socket;
use crate::link::{Link, Parting};
use crate::room::{MemberId, Post, Room};

/// Each member's connection, by its id.
type Links = Vec<Option<Box<Link>>>;

pub(crate) struct Table {
    pub room: Room,
    pub links: Links,
    /// Whether the room has panicked.
    failed: bool,
}

impl Post for Links {
    fn datagram(&mut self, to: MemberId, datagram: bytes::Bytes) {
        if let Some(Some(link)) = self.get_mut(to.0) {
            link.send_datagram(datagram);
        }
    }

    fn message(&mut self, to: MemberId, framed: &[u8]) {
        if let Some(Some(link)) = self.get_mut(to.0) {
            link.send_message(framed);
        }
    }
}

impl Table {
    pub fn new(room: Room) -> Table {
        Table { room, links: Links::default(), failed: false }
    }

    /// Makes a connection the member `id`, and returns the one that was.
    pub fn admit(
        &mut self,
        id: MemberId,
        hello: &Hello,
        link: Box<Link>,
        now: Instant,
    ) -> Option<Box<Link>> {
        self.links.resize_with(self.links.len().max(id.0 + 1), || None);
        let ousted = self.links[id.0].replace(link);
        self.room.admit(id, hello, now, &mut self.links);
        ousted
    }

    /// Sends a member away for good, whether it is connected or its seats are kept.
    pub fn expel(&mut self, id: MemberId, farewell: &Farewell, now: Instant) {
        match &mut self.links[id.0] {
            Some(link) => link.close(farewell, now),
            None => self.room.release(id),
        }
    }

    pub fn is_in_play(&self) -> bool {
        self.links.iter().any(Option::is_some)
    }

    pub fn is_over(&self) -> bool {
        !self.is_in_play() && (self.failed || self.room.is_vacant())
    }

    /// Reads inputs, runs the room and sends its snapshots. A panic closes this room alone.
    pub fn beat(
        &mut self,
        socket: &impl Socket,
        buffer: &mut Vec<u8>,
        now: Instant,
        is_paused: bool,
    ) {
        let beat = AssertUnwindSafe(|| {
            for id in (0..self.links.len()).map(MemberId) {
                if let Err(farewell) = self.listen(id, now) {
                    self.expel(id, &farewell, now);
                }
            }
            self.room.beat(now, is_paused, &mut self.links);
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
        let (id, link) = (0..)
            .map(MemberId)
            .zip(&mut self.links)
            .find_map(|(id, link)| Some((id, link.take_if(|link| link.parting.is_some())?)))?;
        match link.parting {
            _ if self.failed => {}
            Some(Parting::Lost) => self.room.lose(id, now),
            _ => self.room.release(id),
        }
        Some(link)
    }

    fn listen(&mut self, id: MemberId, now: Instant) -> Result<(), Farewell> {
        let Some(link) = &mut self.links[id.0] else { return Ok(()) };
        link.read(now);
        while let Some(datagram) = link.datagram(now)? {
            self.room.hear(id, &InputPacket::decode(&datagram)?)?;
        }
        let messages =
            std::iter::from_fn(|| link.message(now).transpose()).collect::<Result<Vec<_>, _>>()?;
        messages
            .into_iter()
            .try_for_each(|message| self.room.obey(id, message, now, &mut self.links))
    }
}
