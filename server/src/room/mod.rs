//! One game and its seats, as logic: inputs and time in, snapshots and messages out.

mod inputs;
mod seats;
mod snapshots;

use std::sync::Arc;
use std::time::Instant;

use bytes::Bytes;
use rivetrun_net::RoomCode;
use rivetrun_net::message::{Farewell, Secret, ToClient, frame};
use rivetrun_net::packet::InputPacket;
use rivetrun_replay::{Archive, Reel, Spool, Tape};
use rivetrun_sim::{Campaign, Input, LevelId, Phase, SEATS, Seat, TICKS_PER_SECOND, World, step};
use seats::Place;
use snapshots::History;

use crate::{Settings, TICKS_PER_BEAT};

/// How long the team cheers before the room begins a new game.
const VICTORY_TICKS: u32 = 12 * TICKS_PER_SECOND;

/// Takes what a room has to say to its players.
pub(crate) trait Post {
    fn datagram(&mut self, to: Seat, datagram: Bytes);
    fn message(&mut self, to: Seat, framed: &[u8]);
}

pub(crate) struct Room {
    /// What logs call it, since its code is a secret.
    pub number: u64,
    /// None for a public room.
    pub code: Option<RoomCode>,
    campaign: Arc<Campaign>,
    first_level: LevelId,
    world: World,
    places: [Place; SEATS],
    history: History,
    spool: Spool,
    /// None from when a game is won until the next begins.
    tape: Option<Tape>,
    archive: Arc<Archive>,
}

fn random_seed() -> u64 {
    u128::from_le_bytes(Secret::random().0) as u64
}

impl Room {
    pub fn new(
        number: u64,
        code: Option<RoomCode>,
        settings: &Settings,
        archive: Arc<Archive>,
    ) -> Room {
        let campaign = settings.pack.campaign.clone();
        let world = match &settings.takeover {
            Some((world, _)) => world.clone(),
            None => World::new(&campaign, settings.level, random_seed()),
        };
        Room {
            number,
            code,
            campaign,
            first_level: settings.level,
            places: Default::default(),
            history: History::default(),
            spool: Spool::after(&world),
            tape: Some(archive.tape(&world)),
            archive,
            world,
        }
    }

    /// Takes in a player's buttons.
    pub fn hear(&mut self, seat: Seat, packet: &InputPacket) -> Result<(), Farewell> {
        let Some(line) = self.places[seat.index()].line_mut() else { return Ok(()) };
        if line.inputs.add(packet, self.world.tick)? {
            line.feed.acknowledge(packet.ack);
        }
        Ok(())
    }

    /// Runs the ticks of one snapshot, and sends it. With nobody connected, time stands still.
    pub fn beat(&mut self, now: Instant, post: &mut impl Post) {
        self.expire_seats(now);
        if !self.has_company() {
            return self.cut_reel(post);
        }
        for _ in 0..TICKS_PER_BEAT {
            self.tick(post);
        }
        let lines = Seat::all().zip(&mut self.places).filter_map(|(seat, place)| {
            place.line_mut().map(|line| (seat, line.inputs.received(), &mut line.feed))
        });
        self.history.publish(&self.world, lines, post);
    }

    fn tick(&mut self, post: &mut impl Post) {
        if matches!(self.world.phase, Phase::Won { since } if self.world.tick.since(since) >= VICTORY_TICKS)
        {
            self.begin_again(post);
        }
        let inputs: [Input; SEATS] = self.places.each_mut().map(|it| it.input(self.world.tick + 1));
        step(&mut self.world, &self.campaign, &inputs);
        if self.tape.is_some()
            && let Some(reel) = self.spool.wind(&inputs, &self.world)
        {
            self.keep(reel, post);
        }
        if self.world.phase.is_won() && self.tape.take().is_some() {
            tracing::info!(room = self.number, "the game is won");
        }
    }

    fn begin_again(&mut self, post: &mut impl Post) {
        let (tick, level) = (self.world.tick, self.first_level);
        self.world = World::beginning_at(tick, &self.campaign, level, random_seed());
        self.spool = Spool::after(&self.world);
        self.tape = Some(self.archive.tape(&self.world));
        self.tell_all(&ToClient::NewGame(self.world.clone()), post);
        self.call_the_roll(post);
    }

    /// Goes on in the pack of `settings`, with a new recording.
    pub fn carry_over(&mut self, settings: &Settings, archive: Arc<Archive>) {
        self.finish_tape();
        let campaign = settings.pack.campaign.clone();
        self.world = self.world.carried_over(&self.campaign, &campaign, settings.level);
        (self.campaign, self.first_level, self.history) =
            (campaign, settings.level, History::default());
        (self.spool, self.tape) = (Spool::after(&self.world), Some(archive.tape(&self.world)));
        self.archive = archive;
    }

    fn finish_tape(&mut self) {
        // After a panic the world is half-stepped, and its checksum would be wrong.
        if let Some(mut tape) = self.tape.take().filter(|_| self.spool.ends_at(&self.world)) {
            self.spool.cut(&self.world).inspect(|reel| tape.add(reel));
        }
    }

    /// Ends the reel now, so that the next begins at this world.
    fn cut_reel(&mut self, post: &mut impl Post) {
        if let Some(reel) = self.spool.cut(&self.world) {
            self.keep(reel, post);
        }
    }

    fn keep(&mut self, reel: Reel, post: &mut impl Post) {
        self.tape.iter_mut().for_each(|tape| tape.add(&reel));
        self.tell_all(&ToClient::Reel(reel), post);
    }

    fn tell_all(&self, message: &ToClient, post: &mut impl Post) {
        let framed = frame(message);
        let connected = Seat::all().filter(|seat| self.places[seat.index()].is_connected());
        connected.for_each(|seat| post.message(seat, &framed));
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.finish_tape();
    }
}
