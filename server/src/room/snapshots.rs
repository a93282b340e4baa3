//! Sends each player the world, as a delta against the last one that they acknowledged.

use std::collections::VecDeque;
use std::ops::Range;

use rivetrun_codec::{Flat, delta};
use rivetrun_net::message::{ToClient, frame};
use rivetrun_net::packet::{MOST_PIECES, PIECE, SnapshotHead};
use rivetrun_sim::{Tick, World};

use super::{MemberId, Post};

/// The oldest baseline that is built on, in ticks.
const OLDEST: u32 = 120;

/// What one player has been sent.
#[derive(Default)]
pub(super) struct Feed {
    acknowledged: Option<Tick>,
    /// The last whole snapshot that went on the stream.
    streamed: Option<Tick>,
}

impl Feed {
    pub fn acknowledge(&mut self, tick: Option<Tick>) {
        self.acknowledged = tick;
        self.streamed.take_if(|streamed| Some(*streamed) <= tick);
    }
}

/// The snapshots that some player may still acknowledge.
#[derive(Default)]
pub(super) struct History {
    past: VecDeque<(Tick, Flat)>,
    /// The buffers of a snapshot that is gone.
    spare: Flat,
    /// This beat's deltas, end to end.
    deltas: Vec<u8>,
    /// Where each is, by the age of its baseline.
    encoded: Vec<(u8, Range<usize>)>,
}

impl History {
    /// Sends `world` to each player, of whom it is told the last input received.
    pub fn publish<'a>(
        &mut self,
        world: &World,
        players: impl Iterator<Item = (MemberId, Tick, &'a mut Feed)>,
        post: &mut impl Post,
    ) {
        let (tick, mut flat) = (world.tick, std::mem::take(&mut self.spare));
        flat.fill(world);
        let checksum = flat.checksum() as u32;

        let mut oldest_needed = tick;
        self.deltas.clear();
        self.encoded.clear();
        for (member, received, feed) in players {
            let base = self.past.iter().find(|(then, _)| Some(*then) == feed.acknowledged);
            let age = base.map_or(0, |(then, _)| tick.since(*then) as u8);
            // Players who share a baseline share a delta.
            let shared =
                self.encoded.iter().find(|(other, _)| *other == age).map(|it| it.1.clone());
            let range = shared.unwrap_or_else(|| {
                let start = self.deltas.len();
                delta::encode(base.map_or(&Flat::default(), |it| &it.1), &flat, &mut self.deltas);
                self.encoded.push((age, start..self.deltas.len()));
                start..self.deltas.len()
            });
            if range.len() <= PIECE * MOST_PIECES {
                let lead = (i64::from(received.0) - i64::from(tick.0)).clamp(-128, 127) as i8;
                let head = SnapshotHead { tick, age, lead, checksum };
                head.datagrams(&self.deltas[range]).for_each(|it| post.datagram(member, it));
            } else if feed.streamed.is_none() {
                feed.streamed = Some(tick);
                post.message(member, &frame(&ToClient::Snapshot(world.clone())));
            }
            oldest_needed = oldest_needed.min(feed.acknowledged.unwrap_or_default());
        }
        self.past.push_back((tick, flat));
        let unneeded =
            |(then, _): &mut (Tick, Flat)| *then < oldest_needed || tick.since(*then) >= OLDEST;
        while let Some((_, flat)) = self.past.pop_front_if(unneeded) {
            self.spare = flat;
        }
    }
}
