//! Who sits where, what each is called, and which colour each wears.

use rivetrun_net::message::ToClient;
use rivetrun_net::people::{PlayerName, Profile, Roster};
use rivetrun_sim::scene::Roll;
use rivetrun_sim::{Input, Inputs, Presence, SEATS, Seat};

use super::{MemberId, Post, Room};

/// One seat.
#[derive(Default)]
pub(super) struct Place {
    /// Its player's name and colour.
    player: Option<(PlayerName, u8)>,
    /// Whether the last player's hero has yet to be taken out, so that the next gets a new one.
    vacated: bool,
}

impl Room {
    pub(super) fn free_seat(&self) -> Option<Seat> {
        let mut seats = std::iter::once(self.first_seat).chain(Seat::all());
        seats.find(|seat| self.places[seat.index()].player.is_none())
    }

    /// Seats one of a member's players if there is room, or changes how a seated one is shown.
    pub(super) fn sit(&mut self, id: MemberId, player: usize, profile: &Profile) {
        let free = self.free_seat();
        let Some(member) = self.member(id) else { return };
        let Some(seat) = member.couch[player].or(free) else { return };
        member.couch[player] = Some(seat);
        if player == 0 {
            member.name = profile.name.clone();
        }
        self.places[seat.index()].player = None;
        let is_free = |colour: &u8| {
            let mut worn = self.places.iter().flat_map(|place| &place.player);
            usize::from(*colour) < SEATS && worn.all(|(_, worn)| worn != colour)
        };
        let colour = profile.colour.into_iter().chain([seat.0]).chain(0..SEATS as u8).find(is_free);
        self.places[seat.index()].player = Some((profile.name.clone(), colour.unwrap_or(seat.0)));
        self.roll_is_stale = true;
    }

    /// Frees the seat of one of a member's players.
    pub(super) fn stand(&mut self, id: MemberId, player: usize) {
        if let Some(seat) = self.member(id).and_then(|member| member.couch[player].take()) {
            self.vacate(seat);
        }
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        self.places[seat.index()] = Place { player: None, vacated: true };
        self.roll_is_stale = true;
    }

    /// Every seat's part in the next tick.
    pub(super) fn take_inputs(&mut self) -> Inputs {
        let (mut inputs, tick) = (Inputs::default(), self.world.tick + 1);
        for member in self.members.iter_mut().flatten() {
            let hands = member.line_mut().and_then(|line| line.inputs.take(tick));
            if let Some(line) = member.line().filter(|_| hands.is_some() && member.seats() > 0) {
                self.punctuality.inputs += 1;
                self.punctuality.late += u64::from(line.inputs.received() < tick);
            }
            for (player, seat) in member.couch.iter().enumerate() {
                let input =
                    hands.map_or(Input::idle(Presence::Silent), |it| Input::playing(it[player]));
                seat.inspect(|seat| inputs[seat.index()] = input);
            }
        }
        for (input, place) in inputs.iter_mut().zip(&mut self.places) {
            if std::mem::take(&mut place.vacated) {
                *input = Input::idle(Presence::Absent);
            }
        }
        inputs
    }

    /// Everyone who is here.
    pub fn roster(&self) -> Roster {
        let mut roll = Roll::default();
        for (seat, place) in self.places.iter().enumerate() {
            let Some((name, colour)) = &place.player else { continue };
            roll.colours[seat] = *colour;
            if !name.is_empty() {
                roll.names[seat] = name.to_string();
            }
        }
        Roster { roll, people: self.members().map(|(_, member)| member.person()).collect() }
    }

    /// Tells the members and the recording who is here.
    pub(super) fn call_the_roll(&mut self, post: &mut impl Post) {
        let roster = self.roster();
        self.tape.iter_mut().for_each(|tape| tape.name(roster.roll.clone()));
        self.tell_all(&ToClient::Roster(Box::new(roster)), post);
        self.roll_is_stale = false;
    }
}
