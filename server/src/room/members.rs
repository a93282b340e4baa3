//! The connections in a room: joining, quitting, dropping out and coming back.

use std::net::IpAddr;
use std::time::Instant;

use rivetrun_net::SEAT_KEPT;
use rivetrun_net::message::{Hello, Secret, ToClient, Welcome, Wish, frame};
use rivetrun_net::people::{Couch, MOST_SPECTATORS, Person, PlayerName};
use rivetrun_sim::TICKS_PER_SECOND;

use super::inputs::InputQueue;
use super::snapshots::Feed;
use super::{Post, Room};
use crate::admin::RoomFacts;
use crate::allowance::Allowance;

/// How long a connection must be quiet before its player's identity alone can take its seats.
const ABANDONED: u32 = 2 * TICKS_PER_SECOND;
/// Lines of chat: one a second, and five at once.
const CHAT: (f32, f32) = (1.0, 5.0);

/// A member's place among a room's members. The next to come may get it once it is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MemberId(pub usize);

/// One computer, with up to four players.
pub(crate) struct Member {
    pub number: u32,
    pub name: PlayerName,
    pub couch: Couch,
    pub(super) chat: Allowance,
    /// Where it last joined from.
    pub address: IpAddr,
    pub token: Secret,
    ticket: Secret,
    contact: Contact,
}

enum Contact {
    Connected(Line),
    Lost { since: Instant },
}

/// What a room knows of one connection.
pub(super) struct Line {
    pub inputs: InputQueue,
    pub feed: Feed,
}

impl Member {
    pub(super) fn line(&self) -> Option<&Line> {
        match &self.contact {
            Contact::Connected(line) => Some(line),
            Contact::Lost { .. } => None,
        }
    }

    pub(super) fn line_mut(&mut self) -> Option<&mut Line> {
        match &mut self.contact {
            Contact::Connected(line) => Some(line),
            Contact::Lost { .. } => None,
        }
    }

    pub fn is_connected(&self) -> bool {
        self.line().is_some()
    }

    pub fn seats(&self) -> usize {
        self.couch.iter().flatten().count()
    }

    fn is_watching(&self) -> bool {
        self.couch.iter().all(Option::is_none)
    }

    pub fn person(&self) -> Person {
        let (number, name, couch) = (self.number, self.name.clone(), self.couch);
        Person { number, name, couch, is_connected: self.is_connected() }
    }
}

impl Room {
    pub fn members(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        (0..).map(MemberId).zip(&self.members).filter_map(|(id, it)| Some((id, it.as_ref()?)))
    }

    pub(super) fn member(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.get_mut(id.0)?.as_mut()
    }

    fn find(&self, wanted: impl Fn(&Member) -> bool) -> Option<MemberId> {
        self.members().find(|(_, member)| wanted(member)).map(|(id, _)| id)
    }

    pub fn holder_of(&self, ticket: Secret) -> Option<MemberId> {
        self.find(|member| member.ticket == ticket)
    }

    /// The member that chat and the roster know by `number`, and who it is to this server.
    pub fn person(&self, number: u32) -> Option<(MemberId, Secret)> {
        self.members().find(|(_, it)| it.number == number).map(|(id, it)| (id, it.token))
    }

    /// Seats that this player has dropped out of. Those that they are playing are not it.
    pub fn left_by(&self, token: Secret) -> Option<MemberId> {
        let is_gone = |line: &Line| line.inputs.silence(self.world.tick) >= ABANDONED;
        self.find(|it| it.token == token && !it.is_watching() && it.line().is_none_or(is_gone))
    }

    /// Whether a newcomer could have what it wishes for.
    pub fn has_room_for(&self, wish: &Wish) -> bool {
        match wish {
            Wish::Play(_) => self.free_seat().is_some(),
            Wish::Watch(_) => {
                self.members().filter(|it| it.1.is_watching()).count() < MOST_SPECTATORS
            }
        }
    }

    /// How many computers are connected.
    pub fn connections(&self) -> usize {
        self.members().filter(|(_, member)| member.is_connected()).count()
    }

    /// What its operator is shown of it.
    pub fn facts(&self) -> RoomFacts {
        let those = |connected| {
            self.members().map(|it| it.1).filter(move |it| it.is_connected() == connected)
        };
        RoomFacts {
            id: self.number,
            private: self.code.is_some(),
            level: self.pack.campaign.level(self.world.level).name.to_string(),
            tick: self.world.tick.0,
            players: those(true).map(Member::seats).sum(),
            spectators: those(true).filter(|it| it.is_watching()).count(),
            kept_seats: those(false).map(Member::seats).sum(),
        }
    }

    /// Whether nobody is here, and no seat is kept.
    pub fn is_vacant(&self) -> bool {
        self.members().next().is_none()
    }

    /// The place that the next new member gets.
    pub fn next_member(&self) -> MemberId {
        MemberId(self.members.iter().position(Option::is_none).unwrap_or(self.members.len()))
    }

    /// Gives a place to a new connection. If it was kept, its heroes go on.
    pub fn admit(
        &mut self,
        id: MemberId,
        hello: &Hello,
        address: IpAddr,
        now: Instant,
        post: &mut impl Post,
    ) {
        let opened = self.is_vacant();
        self.members.resize_with(self.members.len().max(id.0 + 1), || None);
        let before = self.members[id.0].take();
        self.cut_reel(post);
        let line = Line { inputs: InputQueue::new(self.world.tick), feed: Feed::default() };
        let (resumed, contact) = (before.is_some(), Contact::Connected(line));
        self.members[id.0] = Some(match before {
            // The ticket stays the same, in case this welcome is lost with its connection too.
            Some(member) => Member { address, contact, ..member },
            None => {
                self.arrivals += 1;
                Member {
                    number: self.arrivals,
                    name: hello.wish.name().clone(),
                    couch: Couch::default(),
                    chat: Allowance::new(CHAT, now),
                    address,
                    token: hello.token,
                    ticket: Secret::random(),
                    contact,
                }
            }
        });
        if let (Wish::Play(profile), false) = (&hello.wish, resumed) {
            self.sit(id, 0, profile);
        }
        let (room, world) = (self.number, self.world.clone());
        let Some(&mut Member { number, couch, ticket, ref name, .. }) = self.member(id) else {
            return;
        };
        tracing::info!(room, player = number, name = &**name, resumed, "joined");
        let welcome = Welcome { number, couch, ticket, opened, world };
        post.message(id, &frame(&ToClient::Welcome(welcome)));
        self.call_the_roll(post);
        for line in self.notices.iter().filter(|_| !resumed) {
            post.message(id, &frame(&ToClient::Chat(None, line.clone())));
        }
    }

    /// Keeps the seats of a member whose connection is gone.
    pub fn lose(&mut self, id: MemberId, now: Instant) {
        let room = self.number;
        match self.member(id).filter(|member| member.line().is_some()) {
            Some(member) if member.is_watching() => self.release(id),
            Some(member) => {
                tracing::info!(room, player = member.number, "dropped; the seat is kept");
                member.contact = Contact::Lost { since: now };
                self.roll_is_stale = true;
                if self.connections() == 0 {
                    // The room may now wait for ten minutes, and nobody will build on these.
                    self.history = Default::default();
                }
            }
            None => {}
        }
    }

    /// Frees a member's seats.
    pub fn release(&mut self, id: MemberId) {
        let Some(member) = self.members.get_mut(id.0).and_then(Option::take) else { return };
        tracing::info!(room = self.number, player = member.number, "left");
        member.couch.into_iter().flatten().for_each(|seat| self.vacate(seat));
        self.roll_is_stale = true;
    }

    pub(super) fn expire_seats(&mut self, now: Instant) {
        while let Some(id) = self
            .find(|it| matches!(it.contact, Contact::Lost { since } if now - since >= SEAT_KEPT))
        {
            self.release(id);
        }
    }
}
