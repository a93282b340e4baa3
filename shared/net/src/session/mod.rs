//! A client's side of a game, with no I/O: time and snapshots in, inputs and scenes out.

mod clock;
mod predictor;
mod receiver;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use clock::Clock;
use predictor::Predictor;
use receiver::{Outcome, Receiver};
use rivetrun_codec::Malformed;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Buttons, Campaign, SEATS, Seat, Sub, Tick, World};
use view::View;

use crate::message::Welcome;
use crate::packet::{InputPacket, Piece};
use crate::people::Couch;

/// The round trip that prediction hides, in ticks. Input delay takes up the rest of a longer one.
const HIDDEN_ROUND_TRIP: f64 = 18.0;
const SPECTATORS_LEAD: f64 = -3.0;
const MOST_DELAY: f64 = 30.0;
/// How far the client runs ahead of the last snapshot before it waits for another.
const MOST_PREDICTED: u32 = 60;
/// Ticks from one input packet to the next.
const SEND_EVERY: u32 = 2;
const NOTICEABLE: Sub = Sub::px(2);

/// Counts of what a session has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Snapshots that were decoded.
    pub snapshots: u32,
    /// Snapshots that decoded to something other than the server's checksum.
    pub mismatches: u32,
    /// Ticks that those snapshots covered, but which the server ran without this player's input.
    pub late_ticks: u32,
    /// How often a snapshot has moved an own hero by more than 2 px from where it was shown.
    pub corrections: u32,
    /// The bytes of all the datagrams that have come.
    pub bytes: u64,
}

/// One computer in one game.
pub struct Session {
    campaign: Arc<Campaign>,
    clock: Clock,
    receiver: Receiver,
    predictor: Predictor,
    view: View,
    round_trip: Duration,
    /// How many ticks the shown world is behind the newest input.
    delay: u32,
    /// The last tick whose input has been sent, and the last that the server has.
    sent: Tick,
    acknowledged: Tick,
    /// When the last packet went, by the clock.
    sent_at: Tick,
    lead: i8,
    pub(crate) tally: Tally,
}

impl Session {
    /// Begins where `welcome` left off, which arrived `now`.
    pub fn new(
        campaign: Arc<Campaign>,
        welcome: &Welcome,
        round_trip: Duration,
        now: Instant,
    ) -> Result<Session, Malformed> {
        let Welcome { couch, world, .. } = welcome;
        check_couch(couch)?;
        check(world, &campaign)?;
        Ok(Session {
            campaign,
            clock: Clock::new(world.tick, round_trip, now),
            receiver: Receiver::default(),
            predictor: Predictor::new(world.clone(), *couch),
            view: View::default(),
            round_trip,
            delay: 0,
            sent: world.tick,
            acknowledged: world.tick,
            sent_at: Tick(0),
            lead: 0,
            tally: Tally::default(),
        })
    }

    /// Takes in a datagram from the server.
    pub fn receive(&mut self, datagram: Bytes) -> Result<(), Malformed> {
        self.tally.bytes += datagram.len() as u64;
        let piece = Piece::decode(datagram)?;
        let head = piece.head;
        if head.tick <= self.confirmed().tick {
            return Ok(());
        }
        match self.receiver.receive(piece, self.predictor.confirmed(), &self.campaign)? {
            Outcome::Waiting => return Ok(()),
            Outcome::Mismatch => self.tally.mismatches += 1,
            Outcome::Decoded(world) => self.confirm(*world)?,
        }
        self.lead = head.lead;
        self.tally.late_ticks += (-i32::from(head.lead)).clamp(0, SEND_EVERY as i32) as u32;
        if head.lead > i8::MIN {
            let received = Tick(head.tick.0.saturating_add_signed(head.lead.into()));
            self.acknowledged = self.acknowledged.max(received);
            self.clock.observe(head.tick, received);
        }
        Ok(())
    }

    /// Takes in a whole snapshot from the stream.
    pub fn accept(&mut self, world: World) -> Result<(), Malformed> {
        self.receiver.keep(&world);
        if world.tick > self.confirmed().tick { self.confirm(world) } else { Ok(()) }
    }

    fn confirm(&mut self, world: World) -> Result<(), Malformed> {
        check(&world, &self.campaign)?;
        self.tally.snapshots += 1;
        self.predictor.confirm(world);
        Ok(())
    }

    /// Tells it how long the way to the server and back takes.
    pub fn set_round_trip(&mut self, round_trip: Duration) {
        self.round_trip = round_trip;
    }

    /// Predicts up to `now`, asking `buttons` for each new tick's. Returns the packet that is due.
    pub fn advance(
        &mut self,
        now: Instant,
        mut buttons: impl FnMut(&World, Seat) -> Buttons,
    ) -> Option<InputPacket> {
        let due = self.clock.advance(now);
        let couch = self.couch();
        self.predictor.reconcile(&self.campaign, |before, after| {
            self.view.correct(before, after);
            let is_moved = |seat| {
                before
                    .hero(seat)
                    .zip(after.hero(seat))
                    .is_some_and(|(was, is)| (was.body.at - is.body.at).length() > NOTICEABLE)
            };
            // A new level is not a correction.
            let is_alike = (before.tick, before.level_since) == (after.tick, after.level_since);
            self.tally.corrections +=
                u32::from(is_alike && couch.into_iter().flatten().any(is_moved));
        });
        let furthest = self.confirmed().tick + MOST_PREDICTED + self.delay;
        while self.predictor.newest_input() < due.min(furthest) {
            let world = self.predictor.predicted();
            let hands =
                self.couch().map(|seat| seat.map(|seat| buttons(world, seat)).unwrap_or_default());
            self.predictor.push(hands);
            self.tune_delay();
            let shown = Tick(self.predictor.newest_input().0.saturating_sub(self.delay));
            self.predictor.run_to(shown, &self.campaign);
        }
        if due.0.abs_diff(self.sent_at.0) < SEND_EVERY {
            return None;
        }
        self.sent_at = due;
        let last = self.predictor.newest_input();
        if last > self.sent {
            self.sent = last;
            self.clock.note_sent(last, now);
        }
        Some(self.packet())
    }

    fn packet(&self) -> InputPacket {
        let (last, runs) =
            (self.predictor.newest_input(), self.predictor.runs_after(self.acknowledged));
        InputPacket { last, ack: self.receiver.newest(), runs }
    }

    /// Lets time pass up to `now` while the game is paused. Returns a packet that changes nothing.
    pub fn hold(&mut self, now: Instant) -> InputPacket {
        self.clock.hold(now);
        self.packet()
    }

    /// Plays these seats from now on.
    pub fn set_couch(&mut self, couch: Couch) -> Result<(), Malformed> {
        check_couch(&couch).map(|()| self.predictor.couch = couch)
    }

    /// Moves the input delay a tick at a time, so that the picture never jumps.
    fn tune_delay(&mut self) {
        if self.predictor.newest_input().0.is_multiple_of(8) {
            // A spectator has nothing to gain from a guess, so it stays near the snapshots.
            let hidden =
                if self.couch() == Couch::default() { SPECTATORS_LEAD } else { HIDDEN_ROUND_TRIP };
            let wanted = (clock::ticks(self.round_trip) - hidden).clamp(0.0, MOST_DELAY);
            let off = wanted - f64::from(self.delay);
            self.delay = self.delay.saturating_add_signed((off as i32).signum());
        }
    }

    /// When [`Session::advance`] next has something to do.
    pub fn next_tick_at(&self) -> Instant {
        self.clock.next_tick_at()
    }

    /// What the player should see now.
    pub fn scene(&mut self) -> &Scene {
        let (predicted, confirmed) = (self.predictor.predicted(), self.predictor.confirmed());
        self.view.show(predicted, confirmed, &self.predictor.couch, &self.campaign)
    }

    /// The seats that it plays.
    pub fn couch(&self) -> Couch {
        self.predictor.couch
    }

    /// The newest world that the server has sent.
    pub fn confirmed(&self) -> &World {
        self.predictor.confirmed()
    }

    /// The world as it is shown.
    pub fn predicted(&self) -> &World {
        self.predictor.predicted()
    }

    /// How many ticks early the server last had this player's input.
    pub fn lead(&self) -> i8 {
        self.lead
    }

    /// The time to the server and back.
    pub fn round_trip(&self) -> Duration {
        self.round_trip
    }

    /// Whether it has stopped predicting because no snapshot comes.
    pub fn is_starved(&self) -> bool {
        self.predicted().tick.since(self.confirmed().tick) >= MOST_PREDICTED
    }

    /// The rules and levels.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// Counts of what it has seen.
    pub fn tally(&self) -> Tally {
        self.tally
    }
}

fn check(world: &World, campaign: &Campaign) -> Result<(), Malformed> {
    let unfit = || Malformed::Nonsense("a world that does not fit the pack".into());
    world.fits(campaign).then_some(()).ok_or_else(unfit)
}

fn check_couch(couch: &Couch) -> Result<(), Malformed> {
    couch.iter().flatten().all(|seat| seat.index() < SEATS).then_some(()).ok_or(Malformed::TooLarge)
}
