//! Routes packets to connections, and runs the rooms.

mod arrivals;
mod orders;

use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn_proto::{ConnectionHandle, DatagramEvent, Endpoint, Incoming, Transmit};
use rayon::prelude::*;
use rivetrun_net::home::FileError;
use rivetrun_net::message::Farewell;
use rivetrun_replay::Archive;
use rivetrun_store::Store;

use crate::clerk::{self, Clerk};
use crate::gate::{Gate, Tables};
use crate::link::{self, Link};
use crate::meters::Rebuff;
use crate::porch::Porch;
use crate::room::MemberId;
use crate::table::Table;
use crate::visitor::Visitor;
use crate::{BEAT, Settings, Socket, StartError};

/// Up to this many rooms, waking other threads would cost more than it saves.
const ROOMS_PER_THREAD: usize = 32;
/// How often kept seats and a drain's deadline are looked at while no room is in play.
const SEAT_WATCH: Duration = Duration::from_secs(1);
/// How often connections are measured.
const SAMPLING: Duration = Duration::from_secs(1);

pub(crate) struct Hub {
    settings: Settings,
    endpoint: Endpoint,
    gate: Gate,
    porch: Porch,
    /// The room and place of each connection that has them, by its handle.
    seated: Vec<Option<(u64, MemberId)>>,
    tables: Tables,
    rooms_opened: u64,
    is_paused: bool,
    began: Instant,
    sampled: Instant,
    /// When a drain stops waiting for rooms to close.
    deadline: Option<Instant>,
    archive: Arc<Archive>,
    /// None in a hosted game.
    clerk: Option<Clerk>,
    buffer: Vec<u8>,
}

impl Hub {
    pub fn new(endpoint: Endpoint, settings: Settings, now: Instant) -> Result<Hub, StartError> {
        let archive =
            Archive::new(&settings.data_dir, settings.pack.clone(), settings.replay_budget);
        let (mut gate, mut clerk) = (Gate::default(), None);
        if settings.only_room.is_none() {
            let store = Store::open(&settings.data_dir)?;
            gate.bans = store.bans()?;
            clerk = Some(Clerk::new(store, settings.max_saved_rooms));
        }
        Ok(Hub {
            archive: Arc::new(archive.map_err(|error| FileError::new(&settings.data_dir, error))?),
            porch: Porch::new(settings.max_per_address, now),
            settings,
            endpoint,
            gate,
            seated: Vec::new(),
            tables: Tables::new(),
            rooms_opened: 0,
            is_paused: false,
            began: now,
            sampled: now,
            deadline: None,
            clerk,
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

    /// Whether it was told to drain, and has nothing left to wait for.
    pub fn is_drained(&self, now: Instant) -> bool {
        self.gate.is_draining
            && (self.tables.is_empty() || self.deadline.is_some_and(|it| it <= now))
    }

    /// With no room in play, how long it may sleep if no packet or order comes.
    pub fn next_chore(&self) -> Option<Duration> {
        let visitors = (!self.porch.visitors.is_empty()).then_some(BEAT);
        let seats_kept = (!self.tables.is_empty()).then_some(SEAT_WATCH);
        let errands = self.clerk.as_ref().and_then(Clerk::next_chore);
        [visitors, seats_kept, errands].into_iter().flatten().min()
    }

    /// Hands each packet that has arrived to its connection.
    pub fn receive(&mut self, socket: &mut impl Socket, now: Instant) {
        let mut replies = Vec::new();
        socket.receive(|meta, packet| {
            if !self.porch.heeds(packet, now) {
                return self.count(Rebuff::Ignored);
            }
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
            None => Some(&mut self.porch.visitors.get_mut(&handle)?.link),
        }
    }

    fn answer(&mut self, incoming: Incoming, now: Instant) -> Option<Transmit> {
        let is_proven = incoming.remote_address_validated();
        match self.porch.judge(&incoming, now).inspect_err(|&rebuff| self.count(rebuff)) {
            Ok(()) => match self.endpoint.accept(incoming, now, &mut self.buffer, None) {
                Ok((handle, it)) => self.unseat(Link::new(handle, it, now), is_proven, now),
                Err(refusal) => return refusal.response,
            },
            Err(Rebuff::Challenged) => return self.endpoint.retry(incoming, &mut self.buffer).ok(),
            Err(Rebuff::Refused) => return Some(self.endpoint.refuse(incoming, &mut self.buffer)),
            Err(Rebuff::Ignored) => self.endpoint.ignore(incoming),
        }
        None
    }

    fn count(&self, rebuff: Rebuff) {
        self.settings.meters.iter().for_each(|meters| meters.rebuff(rebuff));
    }

    fn unseat(&mut self, link: Box<Link>, is_proven: bool, now: Instant) {
        self.seated.resize(self.seated.len().max(link.handle.0 + 1), None);
        self.seated[link.handle.0] = None;
        self.porch.visitors.insert(link.handle, Visitor::new(link, is_proven, now));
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
        if let Some(meters) = &self.settings.meters
            && now - self.sampled >= SAMPLING
        {
            self.sampled = now;
            tables.iter_mut().for_each(|table| table.measure(meters));
        }
        let mut parted = Vec::new();
        for table in tables {
            parted.extend(std::iter::from_fn(|| table.take_parted(now)));
            table.links.iter_mut().flatten().for_each(|link| link.report(&mut self.endpoint));
            if let Some(progress) = table.room.take_unsaved()
                && let (Some(clerk), Some(code)) = (&mut self.clerk, &table.room.code)
            {
                clerk.save(clerk::key(&self.settings.pack, code), table.room.number, progress);
            }
        }
        parted.into_iter().for_each(|link| self.unseat(link, true, now));
        self.tables.retain(|_, table| !table.is_over());
    }

    /// Acts on what has reached the disk, and sends more there.
    pub fn file(&mut self, now: Instant) {
        let Some(receipts) = self.clerk.as_mut().map(|clerk| clerk.turn(now)) else { return };
        for (number, progress) in receipts.saved {
            self.settings.meters.iter().for_each(|meters| meters.saves.inc());
            if let Some(table) = self.tables.get_mut(&number) {
                table.room.confirm_save(progress, &mut table.links);
            }
        }
        for (bans, answer) in receipts.amended {
            answer.send(self.enforce(bans, now)).ok();
        }
    }

    /// Tells everyone, and saves what is unsaved. Dropping the rooms and then the archive closes
    /// the recordings.
    pub async fn shut_down(mut self, socket: &impl Socket, now: Instant) {
        let mut part = |link: &mut Link, farewell| {
            link.close(&farewell, now);
            link.write(socket, &mut self.buffer, now);
        };
        for table in self.tables.values_mut() {
            let lasts = self.settings.saves_rooms() && table.room.code.is_some();
            for link in table.links.iter_mut().flatten() {
                part(link, if lasts { Farewell::Restarting } else { Farewell::Shutdown });
            }
        }
        self.porch.visitors.values_mut().for_each(|it| part(&mut it.link, Farewell::Shutdown));
        if let Some(clerk) = self.clerk.take() {
            clerk.finish(now).await;
        }
    }
}
