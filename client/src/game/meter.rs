//! Works out the figures that F3 and the connection mark show.

use rivetrun_net::{Session, Tally};
use rivetrun_presenter::{Link, Overlay};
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

    /// By the round trip, and by how many of the last second's snapshots and inputs went astray.
    pub fn link(&self, session: &Session) -> Link {
        let (ping, Meter { before, last, .. }) = (session.round_trip().as_millis() as u32, self);
        let missed = (TICKS_PER_SECOND / 2).saturating_sub(last.snapshots - before.snapshots);
        let astray =
            if before.snapshots == 0 { 0 } else { missed + last.late_ticks - before.late_ticks };
        let bars = match (ping, astray) {
            (..=120, ..=2) => 3,
            (..=260, ..=6) => 2,
            _ => 1,
        };
        Link { ping, bars: if session.is_starved() { 1 } else { bars } }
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
