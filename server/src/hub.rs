//! Routes packets to connections, and connections to rooms.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn_proto::{ConnectionHandle, DatagramEvent, Endpoint, Incoming, Transmit};
use rayon::prelude::*;
use rivetrun_net::home::FileError;
use rivetrun_net::message::{Farewell, Hello};
use rivetrun_pack::Pack;
use rivetrun_replay::Archive;

use crate::gate::{Gate, Placement};
use crate::link::{self, Link};
use crate::room::{MemberId, Room};
use crate::table::Table;
use crate::visitor::Visitor;
use crate::{BEAT, Order, Settings, Socket};

/// Connections that have no seat yet, or none any more. Past the first figure a newcomer must
/// prove its address, and past the second it is refused.
const PORCH_BUSY: usize = 64;
const PORCH_FULL: usize = 512;
/// What all downloads together may send at each turn of the loop, so that they never delay a beat.
const DOWNLOAD_BYTES: usize = 64 << 10;
const MOST_DOWNLOADS: usize = 64;
/// Up to this many rooms, waking other threads would cost more than it saves.
const ROOMS_PER_THREAD: usize = 32;

pub(crate) struct Hub {
    settings: Settings,
    endpoint: Endpoint,
    gate: Gate,
    porch: BTreeMap<ConnectionHandle, Visitor>,
    /// The room and place of each connection that has them, by its handle.
    seated: Vec<Option<(u64, MemberId)>>,
    tables: BTreeMap<u64, Table>,
    rooms_opened: u64,
    is_paused: bool,
    archive: Arc<Archive>,
    buffer: Vec<u8>,
}

impl Hub {
    pub fn new(endpoint: Endpoint, settings: Settings) -> Result<Hub, FileError> {
        // Compressed now, so that no download has to wait for it in the middle of a game.
        settings.pack.packed();
        let archive =
            Archive::new(&settings.data_dir, settings.pack.clone(), settings.replay_budget);
        Ok(Hub {
            archive: Arc::new(archive.map_err(|error| FileError::new(&settings.data_dir, error))?),
            settings,
            endpoint,
            gate: Gate::default(),
            porch: BTreeMap::new(),
            seated: Vec::new(),
            tables: BTreeMap::new(),
            rooms_opened: 0,
            is_paused: false,
            buffer: Vec::new(),
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether any room has a player, and so has to tick.
    pub fn is_in_play(&self) -> bool {
        self.tables.values().any(Table::is_in_play)
    }

    /// With no room in play, how long it may sleep if no packet comes.
    pub fn next_chore(&self) -> Option<Duration> {
        let seats_kept = (!self.tables.is_empty()).then_some(Duration::from_secs(5));
        if self.porch.is_empty() { seats_kept } else { Some(BEAT) }
    }

    /// Hands each packet that has arrived to its connection.
    pub fn receive(&mut self, socket: &mut impl Socket, now: Instant) {
        let mut replies = Vec::new();
        socket.receive(|meta, packet| {
            self.buffer.clear();
            let (from, to) = (meta.addr, meta.dst_ip);
            let reply =
                match self.endpoint.handle(now, from, to, None, packet.into(), &mut self.buffer) {
                    Some(DatagramEvent::ConnectionEvent(handle, event)) => {
                        return self.link(handle).map_or((), |link| link.deliver(event));
                    }
                    Some(DatagramEvent::NewConnection(incoming)) => self.answer(incoming, now),
                    Some(DatagramEvent::Response(transmit)) => Some(transmit),
                    None => None,
                };
            replies.extend(reply.map(|transmit| (transmit, self.buffer.clone())));
        });
        replies.iter().for_each(|(transmit, bytes)| link::send(socket, transmit, bytes));
    }

    fn link(&mut self, handle: ConnectionHandle) -> Option<&mut Box<Link>> {
        match self.seated.get(handle.0).copied().flatten() {
            Some((room, id)) => self.tables.get_mut(&room)?.links[id.0].as_mut(),
            None => Some(&mut self.porch.get_mut(&handle)?.link),
        }
    }

    fn answer(&mut self, incoming: Incoming, now: Instant) -> Option<Transmit> {
        if self.porch.len() >= PORCH_FULL {
            return Some(self.endpoint.refuse(incoming, &mut self.buffer));
        }
        if self.porch.len() >= PORCH_BUSY && incoming.may_retry() {
            return self.endpoint.retry(incoming, &mut self.buffer).ok();
        }
        match self.endpoint.accept(incoming, now, &mut self.buffer, None) {
            Ok((handle, connection)) => self.unseat(Link::new(handle, connection, now), now),
            Err(refusal) => return refusal.response,
        }
        None
    }

    fn unseat(&mut self, link: Box<Link>, now: Instant) {
        self.seated.resize(self.seated.len().max(link.handle.0 + 1), None);
        self.seated[link.handle.0] = None;
        self.porch.insert(link.handle, Visitor::new(link, now));
    }

    /// Runs every room for one snapshot.
    pub fn beat(&mut self, socket: &impl Socket, now: Instant) {
        let mut tables: Vec<&mut Table> = self.tables.values_mut().collect();
        if tables.len() <= ROOMS_PER_THREAD {
            tables
                .iter_mut()
                .for_each(|table| table.beat(socket, &mut self.buffer, now, self.is_paused));
        } else {
            let shares = tables.par_iter_mut().with_min_len(ROOMS_PER_THREAD / 2);
            shares.for_each_init(Vec::new, |buffer, table| {
                table.beat(socket, buffer, now, self.is_paused)
            });
        }
        let mut parted = Vec::new();
        for table in tables {
            parted.extend(std::iter::from_fn(|| table.take_parted(now)));
            table.links.iter_mut().flatten().for_each(|link| link.report(&mut self.endpoint));
        }
        parted.into_iter().for_each(|link| self.unseat(link, now));
        self.tables.retain(|_, table| !table.is_over());
    }

    /// Serves the connections that have no seat. Returns whether any is on its way to one.
    pub fn greet(&mut self, socket: &impl Socket, now: Instant) -> bool {
        let is_downloading = |it: &&Visitor| it.download.is_some() && it.link.parting.is_none();
        let mut downloads = self.porch.values().filter(is_downloading).count();
        for (handle, mut visitor) in std::mem::take(&mut self.porch) {
            visitor.link.read(now);
            match visitor.hello(now).and_then(|hello| self.place(hello, &visitor.link, now)) {
                Ok(Some((hello, _))) if hello.wants_the_pack && downloads >= MOST_DOWNLOADS => {
                    visitor.link.close(&Farewell::ServerFull, now)
                }
                Ok(Some((hello, _))) if hello.wants_the_pack => {
                    (visitor.download, downloads) = (Some(0), downloads + 1)
                }
                Ok(Some((hello, placement))) => {
                    self.seat(&hello, placement, visitor.link, socket, now);
                    continue;
                }
                Ok(None) => {}
                Err(farewell) => visitor.link.close(&farewell, now),
            }
            visitor.send_more(&self.settings.pack, DOWNLOAD_BYTES / downloads.max(1), now);
            visitor.link.write(socket, &mut self.buffer, now);
            visitor.link.report(&mut self.endpoint);
            if !visitor.link.is_over() {
                self.porch.insert(handle, visitor);
            }
        }
        self.porch.values().any(|visitor| visitor.link.parting.is_none())
    }

    fn place(
        &mut self,
        hello: Option<Hello>,
        link: &Link,
        now: Instant,
    ) -> Result<Option<(Hello, Placement)>, Farewell> {
        let Some(hello) = hello else { return Ok(None) };
        let placement =
            self.gate.place(&hello, link.address(), &self.tables, &self.settings, now)?;
        // Only those who could have a seat learn anything of the pack.
        if hello.pack != self.settings.pack.hash {
            return Err(Farewell::OtherPack(self.settings.pack.hash));
        }
        Ok(Some((hello, placement)))
    }

    fn seat(
        &mut self,
        hello: &Hello,
        placement: Placement,
        link: Box<Link>,
        socket: &impl Socket,
        now: Instant,
    ) {
        let (number, id) = match placement {
            Placement::Member(number, id) => (number, id),
            Placement::NewRoom => {
                self.rooms_opened += 1;
                (self.rooms_opened, MemberId(0))
            }
        };
        let open = || Room::new(number, hello, &self.settings, self.archive.clone());
        let table = self.tables.entry(number).or_insert_with(|| Table::new(open()));
        self.seated[link.handle.0] = Some((number, id));
        let ousted = table.admit(id, hello, link, now);
        if let Some(link) = &mut table.links[id.0] {
            link.write(socket, &mut self.buffer, now);
        }
        if let Some(mut ousted) = ousted {
            ousted.close(&Farewell::Replaced, now);
            self.unseat(ousted, now);
        }
    }

    pub fn obey(&mut self, order: Order, now: Instant) {
        match order {
            Order::ChangePack(pack) => self
                .change_pack(pack, now)
                .unwrap_or_else(|error| tracing::error!(%error, "cannot change the pack")),
            Order::Pause(is_paused) => self.is_paused = is_paused,
            Order::Remove(person) => {
                for table in self.tables.values_mut() {
                    let Some((id, token)) = table.room.person(person) else { continue };
                    self.gate.removed.insert(token);
                    table.expel(id, &Farewell::Removed, now);
                }
            }
        }
    }

    /// Carries every game over into another pack. Players fetch it, and resume their seats.
    fn change_pack(&mut self, pack: Arc<Pack>, now: Instant) -> std::io::Result<()> {
        let Settings { data_dir, replay_budget, level, .. } = &self.settings;
        self.archive = Arc::new(Archive::new(data_dir, pack.clone(), *replay_budget)?);
        let level =
            pack.level(Some(&self.settings.pack.campaign.level(*level).name)).unwrap_or(pack.first);
        let farewell = Farewell::OtherPack(pack.hash);
        self.settings = Settings { pack, level, takeover: None, ..self.settings.clone() };
        for table in self.tables.values_mut() {
            table.room.carry_over(&self.settings, self.archive.clone());
            for (id, link) in (0..).map(MemberId).zip(&mut table.links) {
                link.iter_mut().for_each(|link| link.close(&farewell, now));
                table.room.lose(id, now);
            }
        }
        let downloads = self.porch.values_mut().filter(|visitor| visitor.download.is_some());
        downloads.for_each(|visitor| visitor.link.close(&farewell, now));
        Ok(())
    }

    /// Tells everyone. Dropping the rooms and then the archive closes the recordings.
    pub fn shut_down(mut self, socket: &impl Socket, now: Instant) {
        let seated = self.tables.values_mut().flat_map(|table| table.links.iter_mut().flatten());
        for link in seated.chain(self.porch.values_mut().map(|visitor| &mut visitor.link)) {
            link.close(&Farewell::Shutdown, now);
            link.write(socket, &mut self.buffer, now);
        }
    }
}
