//! One couch's buttons, from when they arrive to the tick that they are for.

use std::collections::VecDeque;

use rivetrun_net::message::Farewell;
use rivetrun_net::packet::{InputPacket, MOST_REPEATED};
use rivetrun_net::people::{COUCH, Hands};
use rivetrun_sim::{Latch, TICKS_PER_SECOND, Tick};

/// How long held buttons are repeated when no input comes: 250 ms.
const PATIENCE: u32 = 15;
/// How long a newcomer's first input may take.
const FIRST_PATIENCE: u32 = TICKS_PER_SECOND;

pub(super) struct InputQueue {
    /// The changes that are not yet applied.
    changes: VecDeque<(Tick, Hands)>,
    /// The last tick that has arrived, and its buttons.
    received: (Tick, Hands),
    /// Up to when the player counts as heard.
    heard: Tick,
    latches: [Latch; COUCH],
}

impl InputQueue {
    pub fn new(now: Tick) -> InputQueue {
        let (received, heard) = ((now, Hands::default()), now + FIRST_PATIENCE);
        InputQueue { changes: VecDeque::new(), received, heard, latches: Default::default() }
    }

    pub fn received(&self) -> Tick {
        self.received.0
    }

    /// For how many ticks nothing new has come.
    pub fn silence(&self, now: Tick) -> u32 {
        now.since(self.heard)
    }

    /// Takes in what is new in `packet`. Returns false if a later one has overtaken it.
    pub fn add(&mut self, packet: &InputPacket, now: Tick) -> Result<bool, Farewell> {
        // No client runs this far ahead of its snapshots.
        if packet.last.since(now) > MOST_REPEATED {
            return Err(Farewell::BadMessage);
        }
        for (first, last, buttons) in packet.spans() {
            if last <= self.received.0 {
                continue;
            }
            if buttons != self.received.1 {
                self.changes.push_back((first.max(self.received.0 + 1), buttons));
            }
            self.received = (last, buttons);
            self.heard = last.max(now);
        }
        Ok(packet.last >= self.received.0)
    }

    /// The buttons for `tick`, or none after a silence. Missing ones repeat those that are held,
    /// and a late press counts once.
    pub fn take(&mut self, tick: Tick) -> Option<Hands> {
        while let Some((_, hands)) = self.changes.pop_front_if(|(due, _)| *due <= tick) {
            self.latches.iter_mut().zip(hands).for_each(|(latch, buttons)| latch.set(buttons));
        }
        Some(self.latches.each_mut().map(Latch::take)).filter(|_| self.silence(tick) <= PATIENCE)
    }
}

#[cfg(test)]
mod tests {
    use rivetrun_sim::Buttons;

    use super::*;

    const NONE: Buttons = Buttons::empty();

    fn packet(last: u32, runs: &[(u32, Buttons)]) -> InputPacket {
        InputPacket {
            last: Tick(last),
            ack: None,
            runs: runs.iter().map(|&(ticks, it)| (ticks, [it; COUCH])).collect(),
        }
    }

    fn taken(queue: &mut InputQueue, ticks: std::ops::RangeInclusive<u32>) -> Vec<Buttons> {
        ticks.map(|tick| queue.take(Tick(tick)).unwrap()[3]).collect()
    }

    #[test]
    fn an_input_that_comes_early_waits_for_its_tick() {
        let mut queue = InputQueue::new(Tick(0));
        queue.add(&packet(3, &[(1, NONE), (1, Buttons::JUMP), (1, NONE)]), Tick(0)).unwrap();
        assert_eq!(taken(&mut queue, 1..=3), [NONE, Buttons::JUMP, NONE]);
    }

    #[test]
    fn a_late_press_counts_once_however_often_it_is_repeated() {
        let mut queue = InputQueue::new(Tick(0));
        let late = packet(2, &[(1, Buttons::FIRE), (1, NONE)]);
        queue.add(&late, Tick(5)).unwrap();
        assert_eq!(taken(&mut queue, 6..=7), [Buttons::FIRE, NONE]);
        queue.add(&late, Tick(7)).unwrap();
        assert_eq!(taken(&mut queue, 8..=9), [NONE, NONE]);
    }

    #[test]
    fn held_buttons_are_repeated_for_a_quarter_of_a_second_and_then_the_player_is_silent() {
        let mut queue = InputQueue::new(Tick(0));
        queue.add(&packet(1, &[(1, Buttons::RIGHT)]), Tick(0)).unwrap();
        assert_eq!(taken(&mut queue, 1..=16), [Buttons::RIGHT; 16]);
        assert_eq!(queue.take(Tick(17)), None);
    }
}
