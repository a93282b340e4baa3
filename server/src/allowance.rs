//! A limit on how often something may be done.

use std::time::Instant;

/// So many times a second, and so many at once.
pub(crate) struct Allowance {
    rate: f32,
    burst: f32,
    left: f32,
    since: Instant,
}

impl Allowance {
    pub fn new((rate, burst): (f32, f32), now: Instant) -> Allowance {
        Allowance { rate, burst, left: burst, since: now }
    }

    /// Uses up one time. Returns false if there is none left.
    pub fn spend(&mut self, now: Instant) -> bool {
        let earned = (now - std::mem::replace(&mut self.since, now)).as_secs_f32() * self.rate;
        self.left = (self.left + earned).min(self.burst);
        let has_one = self.left >= 1.0;
        self.left -= f32::from(has_one);
        has_one
    }
}
