//! Puts snapshots together from their datagrams, and keeps the baselines that they build on.

use std::collections::BTreeMap;

use bytes::Bytes;
use rivetrun_codec::{Flat, Malformed, delta};
use rivetrun_sim::{Tick, World};

use crate::packet::{MOST_PIECES, Piece};

/// More than a server ever builds on.
const MOST_BASELINES: usize = 64;
/// How many snapshots may wait for their missing pieces.
const MOST_UNFINISHED: usize = 4;

pub(super) enum Outcome {
    /// Pieces are missing, or the baseline is.
    Waiting,
    /// It decoded to something that the server did not have.
    Mismatch,
    Decoded(Box<World>),
}

#[derive(Default)]
pub(super) struct Receiver {
    baselines: BTreeMap<Tick, Flat>,
    unfinished: BTreeMap<Tick, [Option<Bytes>; MOST_PIECES]>,
}

impl Receiver {
    /// The snapshot to acknowledge.
    pub fn newest(&self) -> Option<Tick> {
        self.baselines.keys().next_back().copied()
    }

    pub fn keep(&mut self, world: &World) {
        self.remember(world.tick, Flat::of(world));
    }

    fn remember(&mut self, tick: Tick, flat: Flat) {
        self.baselines.insert(tick, flat);
        if self.baselines.len() > MOST_BASELINES {
            self.baselines.pop_first();
        }
    }

    pub fn receive(&mut self, piece: Piece) -> Result<Outcome, Malformed> {
        let head = piece.head;
        let Some(delta) = self.assemble(piece) else { return Ok(Outcome::Waiting) };
        let (empty, base) = (Flat::default(), Tick(head.tick.0.saturating_sub(head.age.into())));
        let base = if head.age == 0 { Some(&empty) } else { self.baselines.get(&base) };
        let Some(base) = base else { return Ok(Outcome::Waiting) };
        let flat = delta::apply(base, &delta)?;
        if flat.checksum() as u32 != head.checksum {
            // With nothing acknowledged, the server starts again from nothing.
            self.baselines.clear();
            return Ok(Outcome::Mismatch);
        }
        let world: World = flat.value()?;
        self.remember(world.tick, flat);
        Ok(Outcome::Decoded(Box::new(world)))
    }

    fn assemble(&mut self, piece: Piece) -> Option<Bytes> {
        if piece.count == 1 {
            return Some(piece.delta);
        }
        if self.unfinished.len() > MOST_UNFINISHED {
            self.unfinished.pop_first();
        }
        let pieces = self.unfinished.entry(piece.head.tick).or_default();
        pieces[piece.index] = Some(piece.delta);
        let all: Option<Vec<&[u8]>> = pieces[..piece.count].iter().map(Option::as_deref).collect();
        Some(all?.concat().into())
    }
}
