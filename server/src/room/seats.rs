//! Who sits where: joining, quitting, dropping out and coming back.

use std::time::Instant;

use rivetrun_net::SEAT_KEPT;
use rivetrun_net::message::{Hello, PlayerName, Secret, ToClient, Welcome, frame};
use rivetrun_sim::{Input, Presence, Seat, TICKS_PER_SECOND, Tick};

use super::inputs::InputQueue;
use super::snapshots::Feed;
use super::{Post, Room};

/// How long a connection must be quiet before its player's identity alone can take its seat.
const ABANDONED: u32 = 2 * TICKS_PER_SECOND;

/// One seat.
#[derive(Default)]
pub(super) struct Place {
    player: Option<Player>,
    /// Whether the last player's hero has yet to be taken out, so that the next gets a new one.
    vacated: bool,
}

struct Player {
    name: PlayerName,
    token: Secret,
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

impl Place {
    fn line(&self) -> Option<&Line> {
        match &self.player.as_ref()?.contact {
            Contact::Connected(line) => Some(line),
            Contact::Lost { .. } => None,
        }
    }

    pub fn line_mut(&mut self) -> Option<&mut Line> {
        match &mut self.player.as_mut()?.contact {
            Contact::Connected(line) => Some(line),
            Contact::Lost { .. } => None,
        }
    }

    pub fn is_connected(&self) -> bool {
        self.line().is_some()
    }

    pub fn input(&mut self, tick: Tick) -> Input {
        if std::mem::take(&mut self.vacated) || self.player.is_none() {
            return Input::idle(Presence::Absent);
        }
        self.line_mut().map_or(Input::idle(Presence::Silent), |line| line.inputs.take(tick))
    }
}

impl Room {
    fn find_seat(&self, wanted: impl Fn(&Place) -> bool) -> Option<Seat> {
        Seat::all().find(|seat| wanted(&self.places[seat.index()]))
    }

    pub fn free_seat(&self) -> Option<Seat> {
        self.find_seat(|place| place.player.is_none())
    }

    pub fn seat_of(&self, ticket: Secret) -> Option<Seat> {
        self.find_seat(|place| place.player.as_ref().is_some_and(|player| player.ticket == ticket))
    }

    /// A seat that this player has dropped out of. One that they are playing is not it.
    pub fn seat_left_by(&self, token: Secret) -> Option<Seat> {
        self.find_seat(|place| {
            place.player.as_ref().is_some_and(|player| player.token == token)
                && place.line().is_none_or(|it| it.inputs.silence(self.world.tick) >= ABANDONED)
        })
    }

    /// Whether anyone is connected.
    pub fn has_company(&self) -> bool {
        self.places.iter().any(Place::is_connected)
    }

    /// Whether no seat is taken or kept.
    pub fn is_vacant(&self) -> bool {
        self.places.iter().all(|place| place.player.is_none())
    }

    /// Gives `seat` to a new connection. If it was kept, its hero goes on.
    pub fn admit(&mut self, seat: Seat, hello: &Hello, post: &mut impl Post) {
        let opened = self.is_vacant();
        let before = self.places[seat.index()].player.take();
        self.cut_reel(post);
        // The ticket stays the same, in case this welcome is lost with its connection too.
        let ticket = before.as_ref().map_or_else(Secret::random, |player| player.ticket);
        let line = Line { inputs: InputQueue::new(self.world.tick), feed: Feed::default() };
        let (name, contact) = (hello.name.clone(), Contact::Connected(line));
        let (room, resumed) = (self.number, before.is_some());
        tracing::info!(room, seat = seat.0 + 1, name = ?name.or_seat(seat), resumed, "joined");
        self.places[seat.index()].player =
            Some(Player { name, token: hello.token, ticket, contact });
        let welcome = Welcome { seat, ticket, opened, world: self.world.clone() };
        post.message(seat, &frame(&ToClient::Welcome(welcome)));
        self.call_the_roll(post);
    }

    /// Tells the players and the recording who is in each seat.
    pub(super) fn call_the_roll(&mut self, post: &mut impl Post) {
        let name = |place: &Place| place.player.as_ref().map(|player| player.name.clone());
        let names = self.places.each_ref().map(|place| name(place).unwrap_or_default());
        self.tape.iter_mut().for_each(|tape| tape.name(PlayerName::of_seats(&names)));
        self.tell_all(&ToClient::Roster(Box::new(names)), post);
    }

    /// Keeps the seat of a player whose connection is gone.
    pub fn lose(&mut self, seat: Seat, now: Instant) {
        let connected = |player: &&mut Player| matches!(player.contact, Contact::Connected(_));
        if let Some(player) = self.places[seat.index()].player.as_mut().filter(connected) {
            tracing::info!(room = self.number, seat = seat.0 + 1, "dropped; the seat is kept");
            player.contact = Contact::Lost { since: now };
        }
    }

    /// Frees a seat.
    pub fn release(&mut self, seat: Seat) {
        tracing::info!(room = self.number, seat = seat.0 + 1, "left");
        self.places[seat.index()] = Place { player: None, vacated: true };
    }

    pub(super) fn expire_seats(&mut self, now: Instant) {
        while let Some(seat) = self.find_seat(|place| {
            let contact = place.player.as_ref().map(|player| &player.contact);
            matches!(contact, Some(&Contact::Lost { since }) if now - since >= SEAT_KEPT)
        }) {
            self.release(seat);
        }
    }
}
