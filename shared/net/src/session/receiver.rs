//! Puts snapshots together from their datagrams, and keeps the baselines that they build on.

use std::collections::BTreeMap;

use bytes::Bytes;
use rivetrun_codec::{Flat, Malformed, delta};
use rivetrun_replay::Presses;
use rivetrun_sim::{Campaign, Inputs, Tick, World, step};

use crate::packet::{Form, MOST_PIECES, Piece};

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
    /// Each world, and the inputs of its tick.
    baselines: BTreeMap<Tick, (Flat, Inputs)>,
    unfinished: BTreeMap<Tick, [Option<Bytes>; MOST_PIECES]>,
}

impl Receiver {
    /// The snapshot to acknowledge.
    pub fn newest(&self) -> Option<Tick> {
        self.baselines.keys().next_back().copied()
    }

    pub fn keep(&mut self, world: &World) {
        self.remember(world, Flat::of(world));
    }

    fn remember(&mut self, world: &World, flat: Flat) {
        self.baselines.insert(world.tick, (flat, world.last_inputs()));
        if self.baselines.len() > MOST_BASELINES {
            self.baselines.pop_first();
        }
    }

    /// `confirmed` is the newest world that is known, and is older than the piece's.
    pub fn receive(
        &mut self,
        piece: Piece,
        confirmed: &World,
        campaign: &Campaign,
    ) -> Result<Outcome, Malformed> {
        let head = piece.head;
        let Some(delta) = self.assemble(piece) else { return Ok(Outcome::Waiting) };
        let (empty, since) =
            (Default::default(), Tick(head.tick.0.saturating_sub(head.age.into())));
        let base = if head.age == 0 { Some(&empty) } else { self.baselines.get(&since) };
        let Some((base, held)) = base else { return Ok(Outcome::Waiting) };
        let (flat, stepped) = match head.form {
            Form::State => (delta::apply(base, &delta)?, None),
            Form::Inputs => {
                // The ticks from the baseline to the confirmed world have been run already.
                let (mut world, done) = (confirmed.clone(), confirmed.tick.since(since) as usize);
                Presses::decode(&delta)?
                    .inputs(*held)
                    .skip(done)
                    .for_each(|it| step(&mut world, campaign, &it));
                (Flat::of(&world), Some(world))
            }
        };
        if flat.checksum() as u16 != head.checksum {
            // With nothing acknowledged, the server starts again from nothing.
            self.baselines.clear();
            return Ok(Outcome::Mismatch);
        }
        let world = stepped.map_or_else(|| flat.value(), Ok)?;
        self.remember(&world, flat);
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
