//! What one bot has done and met, as its snapshots and its screen show it.

use std::collections::VecDeque;

use rivetrun_net::Tally;
use rivetrun_sim::hero::{Hero, Stance};
use rivetrun_sim::{Seat, Tick, World};

/// How many ticks before a hit, and after it, the screen may have shown it for it to be foreseen.
/// One that only a snapshot brings is shown a round trip late.
const FORESIGHT: (u32, u32) = (30, 4);

#[derive(Default)]
pub(super) struct Counts {
    pub seconds: f64,
    pub tally: Tally,
    pub disconnects: u32,
    pub enemies: f64,
    pub input_changes: u32,
    pub shots: u32,
    pub jumps: u32,
    pub wins: u32,
    pub hits: u32,
    pub unseen_hits: u32,
    /// Its hero in the last snapshot, and whether that showed a win.
    confirmed: Option<(Hero, Tick, bool)>,
    /// Its hero on the last screen, and the last ticks at which a screen showed it being hit.
    shown: Option<Hero>,
    shown_hits: VecDeque<Tick>,
    /// The confirmed hits that a screen may yet show in time.
    fresh_hits: VecDeque<Tick>,
}

fn is_hit(was: &Hero, is: &Hero) -> bool {
    was.is_alive() && (!is.is_alive() || is.health < was.health || is.shrank_at > was.shrank_at)
}

impl Counts {
    pub fn see(&mut self, predicted: &World, seat: Seat) {
        let was = std::mem::replace(&mut self.shown, predicted.hero(seat).copied());
        if was.zip(self.shown).is_some_and(|(was, is)| is_hit(&was, &is)) {
            self.shown_hits.push_back(predicted.tick);
            self.shown_hits.drain(..self.shown_hits.len().saturating_sub(8));
        }
        while let Some(hit) = self.fresh_hits.pop_front_if(|it| *it + FORESIGHT.1 <= predicted.tick)
        {
            let is_it =
                |&shown: &Tick| hit.since(shown) <= FORESIGHT.0 && shown.since(hit) <= FORESIGHT.1;
            self.hits += 1;
            self.unseen_hits += u32::from(!self.shown_hits.iter().any(is_it));
        }
    }

    pub fn confirm(&mut self, world: &World, seat: Seat) {
        let won = world.phase.is_won();
        self.enemies += world.enemies.iter().filter(|enemy| enemy.is_alive()).count() as f64;
        let Some(hero) = world.hero(seat) else { return };
        let Some((was, then, had_won)) = self.confirmed.replace((*hero, world.tick, won)) else {
            return;
        };
        self.input_changes += u32::from(hero.input != was.input);
        self.shots += u32::from(hero.shots_fired.saturating_sub(was.shots_fired));
        self.jumps += u32::from(hero.body.stance == Stance::Jump && hero.body.since > then);
        self.wins += u32::from(won && !had_won && seat == Seat(0));
        self.fresh_hits.extend(is_hit(&was, hero).then_some(world.tick));
    }
}
