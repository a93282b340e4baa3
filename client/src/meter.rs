//! Works out the figures that F3 shows.

use rivetrun_net::{Session, Tally};
use rivetrun_presenter::Overlay;
use rivetrun_sim::scene::Outline;
use rivetrun_sim::{TICKS_PER_SECOND, Tick};

/// A session's counts at the start of the last two seconds.
#[derive(Default)]
pub struct Meter {
    before: Tally,
    last: Tally,
    since: Tick,
}

impl Meter {
    pub fn update(&mut self, session: &Session) {
        let now = session.predicted().tick;
        if now.0.abs_diff(self.since.0) >= TICKS_PER_SECOND {
            *self = Meter { before: self.last, last: session.tally(), since: now };
        }
    }

    pub fn overlay(&self, session: &Session) -> Overlay {
        let (world, Meter { before, last, .. }) = (session.predicted(), self);
        let figures = vec![
            format!("Round trip {} ms", session.round_trip().as_millis()),
            format!(
                "Predicting {} ticks, margin {}",
                world.tick.since(session.confirmed().tick),
                session.lead()
            ),
            format!(
                "Snapshots {}/s, {} B/s",
                last.snapshots - before.snapshots,
                last.bytes - before.bytes
            ),
            format!("Late ticks {}, mismatches {}", last.late_ticks, last.mismatches),
            format!(
                "Tick {}, enemies {}, shots {}",
                world.tick.0,
                world.enemies.len(),
                world.shots.len()
            ),
        ];
        Overlay { outlines: Outline::all(world, session.campaign()), figures }
    }
}
