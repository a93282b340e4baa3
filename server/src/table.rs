//! A room with its players' connections: the unit of work that one thread takes in a beat.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use rivetrun_net::message::{Farewell, Hello};
use rivetrun_net::packet::InputPacket;

use crate::link::{Link, Parting};
use crate::room::{MemberId, Post, Punctuality, Room};
use crate::{Meters, Socket};

/// Each member's connection, by its id.
type Links = Vec<Option<Box<Link>>>;

pub(crate) struct Table {
    pub room: Room,
    pub links: Links,
    /// Whether the room has panicked.
    pub has_failed: bool,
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
        Table { room, links: Links::default(), has_failed: false }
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
        let address = link.address();
        let ousted = self.links[id.0].replace(link);
        self.guard(now, |table| table.room.admit(id, hello, address, now, &mut table.links));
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
        !self.is_in_play() && (self.has_failed || self.room.is_vacant())
    }

    /// Reads inputs, runs the room and sends its snapshots.
    pub fn beat(
        &mut self,
        socket: &impl Socket,
        buffer: &mut Vec<u8>,
        now: Instant,
        is_paused: bool,
    ) {
        self.guard(now, |table| {
            for id in (0..table.links.len()).map(MemberId) {
                if let Err(farewell) = table.listen(id, now) {
                    table.expel(id, &farewell, now);
                }
            }
            table.room.beat(now, is_paused, &mut table.links);
            table.links.iter_mut().flatten().for_each(|link| link.write(socket, buffer, now));
        });
    }

    /// Runs the room's logic. A panic in it closes this room alone.
    fn guard(&mut self, now: Instant, work: impl FnOnce(&mut Table)) {
        if !self.has_failed && catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            tracing::error!(room = self.room.number, "the room has failed; its recording is kept");
            self.has_failed = true;
            self.links.iter_mut().flatten().for_each(|link| link.close(&Farewell::RoomFailed, now));
        }
    }

    pub fn measure(&mut self, meters: &Meters) {
        let Punctuality { inputs, late } = std::mem::take(&mut self.room.punctuality);
        meters.inputs.inc_by(inputs);
        meters.late_inputs.inc_by(late);
        self.links.iter_mut().flatten().for_each(|link| link.measure(meters));
    }

    /// Takes out a connection that has ended, if there is one.
    pub fn take_parted(&mut self, now: Instant) -> Option<Box<Link>> {
        let (id, link) = (0..)
            .map(MemberId)
            .zip(&mut self.links)
            .find_map(|(id, link)| Some((id, link.take_if(|link| link.parting.is_some())?)))?;
        match link.parting {
            _ if self.has_failed => {}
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
