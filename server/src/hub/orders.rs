//! Does what a game's host or a server's operator asks.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rivetrun_net::message::Farewell;
use rivetrun_net::people::ChatLine;
use rivetrun_pack::Pack;
use rivetrun_replay::Archive;
use rivetrun_store::{Ban, Outcast, StoreError};

use super::Hub;
use crate::admin::{Answer, BanFacts, Command, PlayerFacts, Refusal, Reply, RoomFacts, Status};
use crate::clerk::{Amendment, Clerk};
use crate::gate::{household, mugshot};
use crate::room::{Member, MemberId};
use crate::table::Table;
use crate::{Order, Settings};

/// A member of any room.
#[derive(Clone, Copy)]
struct Somebody<'a> {
    table: &'a Table,
    id: MemberId,
    member: &'a Member,
}

impl Somebody<'_> {
    fn facts(self) -> PlayerFacts {
        let Somebody { table, id, member } = self;
        PlayerFacts {
            id: format!("{}.{}", table.room.number, member.number),
            room: table.room.number,
            seats: member.seats(),
            connected: member.is_connected(),
            round_trip_ms: table.links[id.0].as_ref().map(|it| it.round_trip().as_millis() as u32),
            address: member.address,
            name: member.name.to_string(),
        }
    }
}

/// The one that `wanted` picks out. An id wins, so that nobody escapes by taking one as a name.
fn pick<T: Copy>(
    all: &[T],
    wanted: &str,
    has_the_id: impl Fn(T) -> bool,
    fits: impl Fn(T) -> bool,
) -> Result<Option<T>, Refusal> {
    let mut fitting = all.iter().copied().filter(|&it| fits(it));
    match (all.iter().copied().find(|&it| has_the_id(it)), fitting.next(), fitting.next()) {
        (None, Some(_), Some(_)) => Err(Refusal::Ambiguous(wanted.to_owned())),
        (by_id, only, _) => Ok(by_id.or(only)),
    }
}

impl Hub {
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
            Order::Admin(command, answer) => self.administer(command, answer, now),
        }
    }

    fn administer(&mut self, command: Command, answer: Answer, now: Instant) {
        let reply = match command {
            Command::Status => Ok(self.status(now)),
            Command::Rooms => Ok(Reply::Rooms(self.rooms().collect())),
            Command::Players => Ok(Reply::Players(self.everybody().map(Somebody::facts).collect())),
            Command::Bans => Ok(self.bans()),
            Command::Kick { player } => self.kick(&player, now),
            Command::Ban { player } => return self.amend(self.ban(&player), answer),
            Command::Unban { ban } => return self.amend(self.unban(&ban), answer),
            Command::Say { words } => self.say(words.join(" ")),
            Command::Drain { within } => {
                tracing::info!(rooms = self.tables.len(), within, "draining");
                self.gate.is_draining = true;
                self.deadline = within.map(|seconds| now + Duration::from_secs(seconds.into()));
                Ok(self.status(now))
            }
        };
        answer.send(reply).ok();
    }

    fn status(&self, now: Instant) -> Reply {
        let (players, spectators) =
            self.rooms().fold((0, 0), |sums, it| (sums.0 + it.players, sums.1 + it.spectators));
        Reply::Status(Status {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            pack: self.settings.pack.id.clone(),
            uptime_s: (now - self.began).as_secs(),
            rooms: self.tables.len(),
            max_rooms: self.settings.max_rooms,
            players,
            spectators,
            visitors: self.porch.visitors.len(),
            draining: self.gate.is_draining,
            saves_failing: self.clerk.as_ref().is_some_and(Clerk::is_failing),
        })
    }

    fn rooms(&self) -> impl Iterator<Item = RoomFacts> {
        self.tables.values().filter(|table| !table.has_failed).map(|table| table.room.facts())
    }

    fn everybody(&self) -> impl Iterator<Item = Somebody<'_>> {
        self.tables.values().flat_map(|table| {
            table.room.members().map(move |(id, member)| Somebody { table, id, member })
        })
    }

    fn find(&self, player: &str) -> Result<Somebody<'_>, Refusal> {
        let all = Vec::from_iter(self.everybody());
        let is_so_called = |it: Somebody| !player.is_empty() && *it.member.name == *player;
        pick(&all, player, |it| it.facts().id == player, is_so_called)?
            .ok_or_else(|| Refusal::NoSuchPlayer(player.to_owned()))
    }

    fn kick(&mut self, player: &str, now: Instant) -> Result<Reply, Refusal> {
        let somebody = self.find(player)?;
        let (id, facts) = (somebody.id, somebody.facts());
        tracing::info!(room = facts.room, player = somebody.member.number, "kicked");
        self.tables.entry(facts.room).and_modify(|it| it.expel(id, &Farewell::Kicked, now));
        Ok(Reply::Players(vec![PlayerFacts { connected: false, ..facts }]))
    }

    fn ban(&self, player: &str) -> Result<Amendment, Refusal> {
        if let Ok(address) = player.parse() {
            let address = Some(household(address));
            return Ok(Amendment::Ban(Outcast { address, ..Outcast::default() }));
        }
        let member = self.find(player)?.member;
        Ok(Amendment::Ban(Outcast {
            name: member.name.to_string(),
            player: Some(mugshot(member.token)),
            // Behind a relay on this machine, loopback is everybody.
            address: Some(household(member.address)).filter(|it| !it.is_loopback()),
        }))
    }

    fn unban(&self, wanted: &str) -> Result<Amendment, Refusal> {
        let address = wanted.parse::<IpAddr>().ok().map(household);
        let fits = |ban: &Ban| match address {
            Some(_) => ban.outcast.address == address,
            None => !wanted.is_empty() && ban.outcast.name == wanted,
        };
        let all = Vec::from_iter(&self.gate.bans);
        let ban = pick(&all, wanted, |ban| wanted.parse() == Ok(ban.id), fits)?;
        ban.map(|ban| Amendment::Unban(ban.id)).ok_or_else(|| Refusal::NoSuchBan(wanted.to_owned()))
    }

    /// Has the bans changed in the store. Only then do they change here, and is the answer given.
    fn amend(&mut self, amendment: Result<Amendment, Refusal>, answer: Answer) {
        let refusal = match (amendment, &mut self.clerk) {
            (Ok(amendment), Some(clerk)) => return clerk.amend(amendment, answer),
            (Ok(_), None) => Refusal::NotStored("a hosted game keeps none".to_owned()),
            (Err(refusal), _) => refusal,
        };
        answer.send(Err(refusal)).ok();
    }

    /// Takes up the bans as they are now stored, and sends away those whom they bar.
    pub(super) fn enforce(
        &mut self,
        bans: Result<Vec<Ban>, StoreError>,
        now: Instant,
    ) -> Result<Reply, Refusal> {
        self.gate.bans = bans.map_err(|error| Refusal::NotStored(error.to_string()))?;
        tracing::info!(bans = self.gate.bans.len(), "the bans have changed");
        for table in self.tables.values_mut() {
            let barred =
                table.room.members().filter(|(_, it)| self.gate.bars(it.token, it.address));
            for id in Vec::from_iter(barred.map(|(id, _)| id)) {
                table.expel(id, &Farewell::Banned, now);
            }
        }
        Ok(self.bans())
    }

    fn bans(&self) -> Reply {
        let facts = |Ban { id, outcast, since }| BanFacts {
            id,
            since,
            address: outcast.address,
            name: outcast.name,
        };
        Reply::Bans(self.gate.bans.iter().cloned().map(facts).collect())
    }

    fn say(&mut self, text: String) -> Result<Reply, Refusal> {
        let line = ChatLine::try_from(text).ok().filter(|it| !it.is_empty());
        let line = line.ok_or(Refusal::BadLine)?;
        self.tables.values_mut().for_each(|it| it.room.announce(line.clone(), &mut it.links));
        Ok(Reply::Told { told: self.tables.values().map(|it| it.room.connections()).sum() })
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
        let downloads = self.porch.visitors.values_mut().filter(|it| it.is_downloading());
        downloads.for_each(|visitor| visitor.link.close(&farewell, now));
        Ok(())
    }
}
