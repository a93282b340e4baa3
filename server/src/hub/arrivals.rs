//! Takes visitors from the porch to their seats.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use rivetrun_net::message::{Farewell, Hello};

use super::Hub;
use crate::Socket;
use crate::clerk::{self, Memory};
use crate::gate::{Placement, is_crowded};
use crate::link::Link;
use crate::room::{MemberId, Room};
use crate::table::Table;
use crate::visitor::{Request, Stage, Visitor};

/// What all downloads together may send at each turn of the loop, so that they never delay a beat.
const DOWNLOAD_BYTES: usize = 64 << 10;

/// A place that is ready for the sender of a hello: a room's number, and a member's id there.
type Admission = (Hello, u64, MemberId);

impl Hub {
    /// Serves the connections that have no seat. Returns whether any is on its way to one.
    pub fn greet(&mut self, socket: &impl Socket, now: Instant) -> bool {
        let share = (DOWNLOAD_BYTES / self.downloads().count().max(1)).max(1);
        for handle in Vec::from_iter(self.porch.visitors.keys().copied()) {
            let Some(mut visitor) = self.porch.visitors.remove(&handle) else { continue };
            visitor.link.read(now);
            match self.attend(&mut visitor, now) {
                Ok(Some(admission)) => {
                    self.seat(admission, visitor.link, socket, now);
                    continue;
                }
                Ok(None) => {}
                Err(farewell) => visitor.link.close(&farewell, now),
            }
            visitor.send_more(&self.settings.pack, share, now);
            visitor.link.write(socket, &mut self.buffer, now);
            visitor.link.report(&mut self.endpoint);
            // Every connection that the server ends, seated or not, passes through here.
            if let (Some(meters), Some(it)) = (&self.settings.meters, visitor.link.told.take()) {
                meters.refuse(&it);
            }
            if !visitor.link.is_over() {
                self.porch.visitors.insert(handle, visitor);
            }
        }
        self.porch.visitors.values().any(|visitor| visitor.link.parting.is_none())
    }

    fn downloads(&self) -> impl Iterator<Item = &Link> {
        self.porch.visitors.values().filter(|it| it.is_downloading()).map(|it| &*it.link)
    }

    /// Takes a visitor a step further, if it is ready for one.
    fn attend(
        &mut self,
        visitor: &mut Visitor,
        now: Instant,
    ) -> Result<Option<Admission>, Farewell> {
        let (address, settings) = (visitor.link.address(), &self.settings);
        let (hello, memory) = match visitor.request(now)? {
            None => return Ok(None),
            Some(Request::Recalled(hello, memory)) => (hello, Some(memory)),
            Some(Request::New(hello)) => {
                self.gate.check(&hello, address, &self.tables, settings, now)?;
                (hello, None)
            }
        };
        let placement = self.gate.place(&hello, address, &self.tables, settings)?;
        // Only those who could have a seat learn anything of the pack.
        if hello.pack != settings.pack.hash {
            return Err(Farewell::OtherPack(settings.pack.hash));
        }
        if hello.wants_the_pack {
            if self.downloads().count() >= settings.max_downloads {
                return Err(Farewell::TooManyDownloads);
            }
            if is_crowded(address, self.downloads().map(Link::address), settings.max_per_address) {
                return Err(Farewell::TooManyConnections);
            }
            visitor.stage = Stage::Downloading(0);
            return Ok(None);
        }
        let clerk = self.clerk.as_mut().filter(|_| settings.saves_rooms() && memory.is_none());
        match (placement, clerk.zip(hello.room.as_ref())) {
            (Placement::Member(number, id), _) => Ok(Some((hello, number, id))),
            (Placement::NewRoom, Some((clerk, code))) => {
                let memory = clerk.recall(clerk::key(&settings.pack, code));
                visitor.stage = Stage::Recalling(Box::new(hello), memory);
                Ok(None)
            }
            (Placement::NewRoom, None) => {
                self.open(&hello, memory).map(|number| Some((hello, number, MemberId(0))))
            }
        }
    }

    fn open(&mut self, hello: &Hello, memory: Option<Memory>) -> Result<u64, Farewell> {
        // Compressed before the first game begins, so that no download does it in the middle of one.
        self.settings.pack.packed();
        self.rooms_opened += 1;
        let number = self.rooms_opened;
        let open = || Room::new(number, hello, memory, &self.settings, self.archive.clone());
        let room = catch_unwind(AssertUnwindSafe(open)).map_err(|_| Farewell::RoomFailed)?;
        self.tables.insert(number, Table::new(room));
        Ok(number)
    }

    fn seat(&mut self, to: Admission, link: Box<Link>, socket: &impl Socket, now: Instant) {
        let (hello, number, id) = to;
        let Some(table) = self.tables.get_mut(&number) else { return self.unseat(link, true, now) };
        self.settings.meters.iter().for_each(|meters| meters.joins.inc());
        self.seated[link.handle.0] = Some((number, id));
        let ousted = table.admit(id, &hello, link, now);
        if let Some(link) = &mut table.links[id.0] {
            link.write(socket, &mut self.buffer, now);
        }
        if let Some(mut ousted) = ousted {
            ousted.close(&Farewell::Replaced, now);
            self.unseat(ousted, true, now);
        }
    }
}
