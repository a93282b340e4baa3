//! Sends each player the world, as a delta against the last one that they acknowledged.

use std::collections::VecDeque;
use std::ops::Range;

use rivetrun_codec::{Flat, delta};
use rivetrun_net::message::{ToClient, frame};
use rivetrun_net::packet::{Form, MOST_PIECES, PIECE, SnapshotHead};
use rivetrun_replay::Presses;
use rivetrun_sim::{Inputs, Tick, World};

use super::{MemberId, Post};

/// The oldest baseline that is built on, in ticks.
const OLDEST: u32 = 120;

/// What one player has been sent.
#[derive(Default)]
pub(super) struct Feed {
    acknowledged: Option<Tick>,
    /// The last whole snapshot that went on the stream.
    streamed: Option<Tick>,
    /// Whether it has ever thrown its baselines away, which it does after a wrong checksum. Its
    /// rules are not relied on again.
    has_strayed: bool,
}

impl Feed {
    pub fn acknowledge(&mut self, tick: Option<Tick>) {
        self.has_strayed |= self.acknowledged.is_some() && tick.is_none();
        self.acknowledged = tick;
        self.streamed.take_if(|streamed| Some(*streamed) <= tick);
    }
}

/// A snapshot that was sent.
struct Baseline {
    tick: Tick,
    flat: Flat,
    held: Inputs,
}

/// The snapshots that some player may still acknowledge.
#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Baseline>,
    /// The inputs of the last ticks, back to when the world last changed by anything else.
    applied: VecDeque<Inputs>,
    /// The buffers of a snapshot that is gone.
    spare: Flat,
    /// This beat's deltas, end to end.
    deltas: Vec<u8>,
    /// Where each is, by the age of its baseline and its form.
    encoded: Vec<((u8, Form), Range<usize>)>,
}

impl History {
    /// Notes the inputs of a tick.
    pub fn apply(&mut self, inputs: Inputs) {
        self.applied.push_back(inputs);
    }

    /// Notes that the world has been replaced, so that no inputs lead from the past to it.
    pub fn break_off(&mut self) {
        self.applied.clear();
    }

    /// Sends `world` to each player, of whom it is told the last input received.
    pub fn publish<'a>(
        &mut self,
        world: &World,
        players: impl Iterator<Item = (MemberId, Tick, &'a mut Feed)>,
        post: &mut impl Post,
    ) {
        let (tick, mut flat) = (world.tick, std::mem::take(&mut self.spare));
        flat.fill(world);
        let checksum = flat.checksum() as u16;

        let mut oldest_needed = tick;
        self.deltas.clear();
        self.encoded.clear();
        for (member, received, feed) in players {
            let ((age, form), range) = self.encode(tick, &flat, feed);
            if range.len() <= PIECE * MOST_PIECES {
                let lead = (i64::from(received.0) - i64::from(tick.0)).clamp(-128, 127) as i8;
                let head = SnapshotHead { tick, age, form, lead, checksum };
                head.datagrams(&self.deltas[range]).for_each(|it| post.datagram(member, it));
            } else if feed.streamed.is_none() {
                feed.streamed = Some(tick);
                post.message(member, &frame(&ToClient::Snapshot(world.clone())));
            }
            oldest_needed = oldest_needed.min(feed.acknowledged.unwrap_or_default());
        }
        self.past.push_back(Baseline { tick, flat, held: world.last_inputs() });
        let unneeded = |it: &mut Baseline| it.tick < oldest_needed || tick.since(it.tick) >= OLDEST;
        while let Some(gone) = self.past.pop_front_if(unneeded) {
            self.spare = gone.flat;
        }
        let wanted = tick.since(oldest_needed).min(Presses::LONGEST) as usize + 1;
        self.applied.drain(..self.applied.len().saturating_sub(wanted));
    }

    /// The delta that takes one player to `new`. Players who share a baseline share a delta.
    fn encode(&mut self, tick: Tick, new: &Flat, feed: &Feed) -> ((u8, Form), Range<usize>) {
        let base = self.past.iter().find(|it| Some(it.tick) == feed.acknowledged);
        let age = base.map_or(0, |it| tick.since(it.tick));
        let is_unbroken = age <= Presses::LONGEST && (age as usize) < self.applied.len();
        let start = base.filter(|_| is_unbroken && !feed.has_strayed);
        let key = (age as u8, if start.is_some() { Form::Inputs } else { Form::State });
        if let Some(shared) = self.encoded.iter().find(|it| it.0 == key) {
            return shared.clone();
        }
        let from = self.deltas.len();
        if let Some(start) = start {
            let (mut presses, mut old) = (Presses::default(), &start.held);
            for new in self.applied.range(self.applied.len() - age as usize..) {
                presses.push(std::mem::replace(&mut old, new), new);
            }
            presses.encode(&mut self.deltas);
        } else {
            delta::encode(base.map_or(&Flat::default(), |it| &it.flat), new, &mut self.deltas);
        }
        self.encoded.push((key, from..self.deltas.len()));
        (key, from..self.deltas.len())
    }
}

#[cfg(test)]
mod tests {
    use bytes::Bytes;
    use rivetrun_net::packet::Piece;
    use rivetrun_pack::Pack;

    use super::*;

    impl Post for Option<Form> {
        fn datagram(&mut self, _: MemberId, datagram: Bytes) {
            *self = Some(Piece::decode(datagram).unwrap().head.form);
        }

        fn message(&mut self, _: MemberId, _: &[u8]) {}
    }

    /// The forms of six snapshots to a player who acknowledges each, if `mishap` follows the third.
    fn forms(mishap: fn(&mut History, &mut Feed)) -> [Form; 6] {
        let pack = Pack::open_to_serve(None).unwrap();
        let mut world = World::new(&pack.campaign, pack.first, 0);
        let (mut history, mut feed) = (History::default(), Feed::default());
        std::array::from_fn(|beat| {
            let mut sent = None;
            world.tick += 1;
            history.apply(Inputs::default());
            history.publish(&world, [(MemberId(0), Tick(0), &mut feed)].into_iter(), &mut sent);
            feed.acknowledge(Some(world.tick));
            if beat == 2 {
                mishap(&mut history, &mut feed);
            }
            sent.unwrap()
        })
    }

    #[test]
    fn state_is_sent_at_first_after_a_new_game_and_for_good_to_a_player_who_has_strayed() {
        use Form::{Inputs, State};
        assert_eq!(forms(|_, _| ()), [State, Inputs, Inputs, Inputs, Inputs, Inputs]);
        assert_eq!(forms(|it, _| it.break_off()), [State, Inputs, Inputs, State, Inputs, Inputs]);
        assert_eq!(
            forms(|_, it| it.acknowledge(None)),
            [State, Inputs, Inputs, State, State, State]
        );
    }
}
