//! Runs the client just far enough ahead that its inputs reach the server in time.
//!
//! Each snapshot tells which input had arrived by its tick. With the time at which that input was
//! sent, this gives the *need*: the clock offset at which it would have arrived with nothing to
//! spare. The need does not depend on the offset in use, so steering by it cannot oscillate.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rivetrun_sim::{TICKS_PER_SECOND, Tick};

const RATE: f64 = TICKS_PER_SECOND as f64;
/// The margin over the usual need, in ticks. Jitter and loss decide where in this it lies.
const MARGIN: (f64, f64) = (2.0, 8.0);
/// The most by which the clock runs fast or slow.
const TRIM: f64 = 0.05;
/// An error that trimming would take too long to mend, in ticks.
const JUMP: f64 = 12.0;
/// How many snapshots are remembered: four seconds.
const HISTORY: usize = 120;
/// How many snapshots in a row mark a lasting change, such as a new route or an outage.
const LASTING: usize = 5;

pub(super) fn ticks(time: Duration) -> f64 {
    time.as_secs_f64() * RATE
}

pub(super) struct Clock {
    began: Instant,
    /// When it was last read, in ticks since it began.
    elapsed: f64,
    /// The tick at which it would have begun, had it always run at the true rate.
    offset: f64,
    target: f64,
    /// The last tick of each packet on its way, and when it left.
    in_flight: VecDeque<(Tick, f64)>,
    needs: VecDeque<f64>,
    /// The input that the last snapshots told of, and how many did.
    repeated: (Tick, usize),
}

impl Clock {
    /// The server was at `tick` half a round trip before `now`.
    pub fn new(tick: Tick, round_trip: Duration, now: Instant) -> Clock {
        let offset = f64::from(tick.0) + ticks(round_trip) + 2.0 * MARGIN.0;
        Clock {
            began: now,
            elapsed: 0.0,
            offset,
            target: offset,
            in_flight: VecDeque::new(),
            needs: VecDeque::new(),
            repeated: (tick, 0),
        }
    }

    /// The newest tick whose input is due.
    pub fn advance(&mut self, now: Instant) -> Tick {
        let elapsed = ticks(now - self.began);
        let (error, trim) = (self.target - self.offset, (elapsed - self.elapsed).max(0.0) * TRIM);
        // Small errors are left alone, so that ticks come evenly.
        self.offset += match error.abs() {
            JUMP.. => error,
            0.25.. => error.clamp(-trim, trim),
            _ => 0.0,
        };
        self.elapsed = elapsed;
        Tick((elapsed + self.offset) as u32)
    }

    /// Stands still from when it was last read until `now`.
    pub fn hold(&mut self, now: Instant) {
        self.began = self.began.max(now - Duration::from_secs_f64(self.elapsed / RATE));
    }

    pub fn next_tick_at(&self) -> Instant {
        // The little extra keeps a clock that is slowing from waking just short of the tick.
        let wait = (1.0 - (self.elapsed + self.offset).rem_euclid(1.0)) * (1.0 + TRIM) + 0.001;
        self.began + Duration::from_secs_f64((self.elapsed + wait) / RATE)
    }

    pub fn note_sent(&mut self, last: Tick, now: Instant) {
        self.in_flight.push_back((last, ticks(now - self.began)));
        self.in_flight.drain(..self.in_flight.len().saturating_sub(HISTORY));
    }

    /// Learns that at `tick` the server had this client's inputs up to `received`.
    pub fn observe(&mut self, tick: Tick, received: Tick) {
        self.repeated =
            (received, if self.repeated.0 == received { self.repeated.1 + 1 } else { 1 });
        self.in_flight.drain(..self.in_flight.partition_point(|&(last, _)| last < received));
        let Some(&(_, sent)) = self.in_flight.front().filter(|it| it.0 == received) else { return };
        // No margin would have covered an outage.
        if self.repeated.1 >= LASTING {
            return;
        }
        self.needs.push_back(f64::from(tick.0) - sent);
        let strays = self.needs.iter().rev().take_while(|need| (*need - self.target).abs() > JUMP);
        let kept = if strays.count() >= LASTING { LASTING } else { HISTORY };
        self.needs.drain(..self.needs.len().saturating_sub(kept));
        let mut needs: Vec<f64> = self.needs.iter().copied().collect();
        needs.sort_by(f64::total_cmp);
        let (usual, worst) = (needs[needs.len() / 2], needs[needs.len() * 99 / 100]);
        self.target = (worst + 1.0).clamp(usual + MARGIN.0, usual + MARGIN.1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many ticks early each snapshot finds the inputs, through an hour in which the client's
    /// clock runs at `rate`. Each way takes six ticks.
    fn leads(rate: f64) -> Vec<i64> {
        let (began, delay) = (Instant::now(), 6);
        let mut clock = Clock::new(Tick(0), Duration::from_millis(200), began);
        let (mut sent, mut leads) = (Vec::new(), Vec::new());
        for beat in 0..3600 * 30 {
            let now = began + Duration::from_secs_f64(beat as f64 / 30.0 * rate);
            sent.push(clock.advance(now));
            clock.note_sent(sent[beat], now);
            if let Some(then) = beat.checked_sub(delay) {
                clock.observe(Tick(2 * beat as u32), sent[then]);
                leads.push(i64::from(sent[then].0) - 2 * beat as i64);
            }
        }
        leads
    }

    #[test]
    fn the_margin_holds_for_an_hour_on_a_clock_that_is_one_percent_off() {
        for rate in [0.99, 1.0, 1.01] {
            let leads = leads(rate);
            let stray = leads[300..].iter().find(|lead| !(0..=8).contains(*lead));
            assert_eq!(stray, None, "at {rate}");
        }
    }
}
