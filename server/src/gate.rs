//! Decides which room and seat a newcomer gets, or why none.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::net::IpAddr;
use std::time::{Duration, Instant};

use rivetrun_net::message::{Farewell, Hello, Secret, Wish};

use crate::Settings;
use crate::room::MemberId;
use crate::table::Table;

/// The most seats that one address may hold, loopback aside.
const MOST_FROM_AN_ADDRESS: usize = 16;
/// How many codes of rooms that do not exist one address may try in [`GUESS_WINDOW`].
const MOST_GUESSES: u32 = 10;
const GUESS_WINDOW: Duration = Duration::from_secs(60);

/// Where a newcomer goes.
pub(crate) enum Placement {
    /// To this place in the room with this number.
    Member(u64, MemberId),
    NewRoom,
}

#[derive(Default)]
pub(crate) struct Gate {
    /// Each address's wrong codes in this window, and when the window began.
    guesses: HashMap<IpAddr, u32>,
    since: Option<Instant>,
    /// Those whom the host has removed.
    pub removed: HashSet<Secret>,
}

impl Gate {
    pub fn place(
        &mut self,
        hello: &Hello,
        address: IpAddr,
        tables: &BTreeMap<u64, Table>,
        settings: &Settings,
        now: Instant,
    ) -> Result<Placement, Farewell> {
        let rooms = || tables.values().map(|table| &table.room);
        let ticketed = rooms().find_map(|room| Some((room.number, room.holder_of(hello.ticket?)?)));
        if let Some((number, id)) = ticketed {
            return Ok(Placement::Member(number, id));
        }
        if self.removed.contains(&hello.token) {
            return Err(Farewell::Removed);
        }
        let links = tables.values().flat_map(|table| table.links.iter().flatten());
        let neighbours = links.filter(|link| household(link.address()) == household(address));
        if !address.is_loopback() && neighbours.count() >= MOST_FROM_AN_ADDRESS {
            return Err(Farewell::TooManyConnections);
        }
        let mut asked_for: Vec<_> = rooms().filter(|room| room.code == hello.room).collect();
        self.check_code(hello, household(address), !asked_for.is_empty(), settings, now)?;
        // A public player would rather have company.
        asked_for.sort_by_key(|room| room.connections() == 0);
        let is_watching = matches!(hello.wish, Wish::Watch(_));
        let left = asked_for.iter().find_map(|it| Some((it.number, it.left_by(hello.token)?)));
        let free = asked_for.iter().find(|room| room.has_room_for(&hello.wish));
        match left.filter(|_| !is_watching).or(free.map(|room| (room.number, room.next_member()))) {
            Some((number, id)) => Ok(Placement::Member(number, id)),
            None if is_watching && asked_for.is_empty() => Err(Farewell::NothingToWatch),
            None if is_watching => Err(Farewell::GalleryFull),
            None if hello.room.is_some() && !asked_for.is_empty() => Err(Farewell::RoomFull),
            None if tables.len() >= settings.max_rooms => Err(Farewell::ServerFull),
            None => Ok(Placement::NewRoom),
        }
    }

    fn check_code(
        &mut self,
        hello: &Hello,
        address: IpAddr,
        exists: bool,
        settings: &Settings,
        now: Instant,
    ) -> Result<(), Farewell> {
        if self.since.is_none_or(|since| now - since > GUESS_WINDOW) {
            (self.guesses, self.since) = (HashMap::new(), Some(now));
        }
        let hosted = settings.only_room.is_some();
        if !hosted && (hello.room.is_none() || address.is_loopback()) {
            return Ok(());
        }
        // Past the limit a right code fails too, or the answer would still tell which it was.
        if self.guesses.get(&address).is_some_and(|&guesses| guesses >= MOST_GUESSES) {
            return Err(Farewell::TooManyGuesses);
        }
        let wrong = if hosted { hello.room != settings.only_room } else { !exists };
        if wrong {
            *self.guesses.entry(address).or_default() += 1;
        }
        if wrong && hosted { Err(Farewell::WrongCode) } else { Ok(()) }
    }
}

/// What limits count by. One IPv6 subscriber has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(ip) if !ip.is_loopback() => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
        _ => address,
    }
}
