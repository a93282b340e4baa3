//! Decides which room and seat a newcomer gets, or why none.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use rivetrun_net::message::{Farewell, Hello, Secret, Wish};
use rivetrun_store::Ban;

use crate::room::MemberId;
use crate::table::Table;
use crate::{Password, RoomKinds, Settings};

/// How many wrong passwords, and codes of rooms that are not open, one address may try in
/// [`GUESS_WINDOW`].
const MOST_GUESSES: u32 = 10;
const GUESS_WINDOW: Duration = Duration::from_secs(60);

/// The rooms, by their numbers.
pub(crate) type Tables = BTreeMap<u64, Table>;

/// Where a newcomer goes.
pub(crate) enum Placement {
    /// To this place in the room with this number.
    Member(u64, MemberId),
    NewRoom,
}

#[derive(Default)]
pub(crate) struct Gate {
    /// Each address's wrong guesses in this window, and when the window began.
    guesses: HashMap<IpAddr, u32>,
    since: Option<Instant>,
    /// Those whom the host has removed.
    pub removed: HashSet<Secret>,
    pub bans: Vec<Ban>,
    pub is_draining: bool,
}

impl Gate {
    /// Checks what a newcomer claims to know, once for each connection.
    pub fn check(
        &mut self,
        hello: &Hello,
        address: IpAddr,
        tables: &Tables,
        settings: &Settings,
        now: Instant,
    ) -> Result<(), Farewell> {
        if ticketed(hello, tables).is_some() {
            return Ok(());
        }
        if self.since.is_none_or(|since| now - since > GUESS_WINDOW) {
            (self.guesses, self.since) = (HashMap::new(), Some(now));
        }
        let is_locked = settings.only_room.is_some() || settings.password.is_some();
        // The answer to a code tells whether it is in use. Load tests open many from loopback.
        let is_probing = hello.room.is_some() && !address.is_loopback();
        if !is_locked && !is_probing {
            return Ok(());
        }
        // Past the limit a right guess fails too, or the answer would still tell which it was.
        let household = household(address);
        if self.guesses.get(&household).is_some_and(|&guesses| guesses >= MOST_GUESSES) {
            return Err(Farewell::TooManyGuesses);
        }
        let verdict = match (&settings.password, &hello.password) {
            (Some(_), None) => return Err(Farewell::NeedsPassword),
            (Some(right), Some(given)) if *right != Password::new(given) => {
                Err(Farewell::WrongPassword)
            }
            _ if settings.only_room.is_none() => Ok(()),
            _ if settings.only_room == hello.room => return Ok(()),
            _ => Err(Farewell::WrongCode),
        };
        if verdict.is_err() || is_probing && tables.values().all(|it| it.room.code != hello.room) {
            *self.guesses.entry(household).or_default() += 1;
        }
        verdict
    }

    /// Finds a place for one who has passed [`Gate::check`].
    pub fn place(
        &self,
        hello: &Hello,
        address: IpAddr,
        tables: &Tables,
        settings: &Settings,
    ) -> Result<Placement, Farewell> {
        if self.bars(hello.token, address) {
            return Err(Farewell::Banned);
        }
        if let Some(placement) = ticketed(hello, tables) {
            return Ok(placement);
        }
        if self.removed.contains(&hello.token) {
            return Err(Farewell::Removed);
        }
        let rooms = || tables.values().filter(|table| !table.has_failed).map(|table| &table.room);
        let mut asked_for: Vec<_> = rooms().filter(|room| room.code == hello.room).collect();
        // A public player would rather have company.
        asked_for.sort_by_key(|room| room.connections() == 0);
        let is_watching = matches!(hello.wish, Wish::Watch(_));
        let left = asked_for.iter().find_map(|it| Some((it.number, it.left_by(hello.token)?)));
        if let Some((number, id)) = left.filter(|_| !is_watching) {
            return Ok(Placement::Member(number, id));
        }
        match (settings.rooms, &hello.room) {
            _ if self.is_draining => return Err(Farewell::Draining),
            (RoomKinds::Public, Some(_)) => return Err(Farewell::NoPrivateRooms),
            (RoomKinds::Private, None) => return Err(Farewell::NoPublicRooms),
            _ => {}
        }
        // Kept seats count, or one address could fill the server by dropping out again and again.
        let addresses = rooms().flat_map(|room| room.members().map(|(_, member)| member.address));
        if is_crowded(address, addresses, settings.max_per_address) {
            return Err(Farewell::TooManyConnections);
        }
        match asked_for.iter().find(|room| room.has_room_for(&hello.wish)) {
            Some(room) => Ok(Placement::Member(room.number, room.next_member())),
            None if is_watching && asked_for.is_empty() => Err(Farewell::NothingToWatch),
            None if is_watching => Err(Farewell::GalleryFull),
            None if hello.room.is_some() && !asked_for.is_empty() => Err(Farewell::RoomFull),
            None if tables.len() >= settings.max_rooms => Err(Farewell::ServerFull),
            None => Ok(Placement::NewRoom),
        }
    }

    /// Whether a ban keeps this player, or anybody at this address, out.
    pub fn bars(&self, token: Secret, address: IpAddr) -> bool {
        let (player, address) = (Some(mugshot(token)), Some(household(address)));
        self.bans.iter().any(|ban| ban.outcast.player == player || ban.outcast.address == address)
    }
}

fn ticketed(hello: &Hello, tables: &Tables) -> Option<Placement> {
    let ticket = hello.ticket?;
    let mut rooms = tables.values().filter(|table| !table.has_failed).map(|table| &table.room);
    rooms.find_map(|room| Some(Placement::Member(room.number, room.holder_of(ticket)?)))
}

/// What a ban knows a player by. Their token itself would let its reader pose as them.
pub(crate) fn mugshot(token: Secret) -> [u8; 32] {
    blake3::derive_key("rivetrun banned player", &token.0)
}

/// What limits count by. One IPv6 subscriber has a whole /64.
pub(crate) fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
        address => address,
    }
}

/// Whether `most` of `others` are in the household of `address` already. Loopback never is.
pub(crate) fn is_crowded(
    address: IpAddr,
    others: impl Iterator<Item = IpAddr>,
    most: usize,
) -> bool {
    let ours = household(address);
    !ours.is_loopback() && others.filter(|&other| household(other) == ours).count() >= most
}
