//! Runs the whole world ahead of the server, and rolls it back on each snapshot.

use std::collections::VecDeque;

use rivetrun_sim::{Campaign, Input, Tick, World, step};

use crate::packet::MOST_REPEATED;
use crate::people::{Couch, Hands};

pub(super) struct Predictor {
    pub couch: Couch,
    confirmed: World,
    predicted: World,
    /// Whether `predicted` grew from an older snapshot than `confirmed`.
    stale: bool,
    /// The couch's buttons for the ticks up to `newest`.
    inputs: VecDeque<Hands>,
    newest: Tick,
}

impl Predictor {
    pub fn new(world: World, couch: Couch) -> Predictor {
        let (predicted, newest) = (world.clone(), world.tick);
        Predictor {
            couch,
            confirmed: world,
            predicted,
            stale: false,
            inputs: VecDeque::new(),
            newest,
        }
    }

    pub fn confirmed(&self) -> &World {
        &self.confirmed
    }

    pub fn predicted(&self) -> &World {
        &self.predicted
    }

    pub fn newest_input(&self) -> Tick {
        self.newest
    }

    pub fn confirm(&mut self, world: World) {
        // After a stall the server is ahead. It went on with the last buttons, so those stand.
        let held = self.inputs.back().copied().unwrap_or_default();
        for _ in 0..world.tick.since(self.newest).min(MOST_REPEATED) {
            self.push(held);
        }
        self.newest = self.newest.max(world.tick);
        self.confirmed = world;
        self.stale = true;
    }

    /// Adds the couch's buttons for the next tick.
    pub fn push(&mut self, buttons: Hands) {
        self.inputs.push_back(buttons);
        self.inputs.drain(..self.inputs.len().saturating_sub(MOST_REPEATED as usize));
        self.newest += 1;
    }

    /// Predicts the same tick again from the newest snapshot, and shows `corrected` the change.
    pub fn reconcile(&mut self, campaign: &Campaign, corrected: impl FnOnce(&World, &World)) {
        if std::mem::take(&mut self.stale) {
            let before = std::mem::replace(&mut self.predicted, self.confirmed.clone());
            self.run_to(before.tick, campaign);
            corrected(&before, &self.predicted);
        }
    }

    /// Steps on to `tick`. Everyone else is taken to hold what they held.
    pub fn run_to(&mut self, tick: Tick, campaign: &Campaign) {
        while self.predicted.tick < tick {
            let age = self.newest.since(self.predicted.tick + 1) as usize;
            let own = self.inputs.iter().nth_back(age).copied().unwrap_or_default();
            let mut inputs = self.predicted.last_inputs();
            for (seat, buttons) in self.couch.into_iter().zip(own) {
                seat.inspect(|seat| inputs[seat.index()] = Input::playing(buttons));
            }
            step(&mut self.predicted, campaign, &inputs);
        }
    }

    /// The couch's buttons for the ticks after `tick`, as runs.
    pub fn runs_after(&self, tick: Tick) -> Vec<(u32, Hands)> {
        let known = self.inputs.len().saturating_sub(self.newest.since(tick) as usize);
        let buttons: Vec<Hands> = self.inputs.range(known..).copied().collect();
        buttons.chunk_by(|a, b| a == b).map(|run| (run.len() as u32, run[0])).collect()
    }
}
