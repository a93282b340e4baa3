//! The three difficulties, and what each changes.

use serde::{Deserialize, Serialize};

/// How hard a team plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// From the easiest up, each with what packs, scripts and flags call it.
    pub const ALL: [(&str, Difficulty); 3] =
        [("easy", Difficulty::Easy), ("normal", Difficulty::Normal), ("hard", Difficulty::Hard)];

    /// What it is called.
    pub fn word(self) -> &'static str {
        Difficulty::ALL[self as usize].0
    }
}

/// What a difficulty makes of a pack's figures, in percent.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    /// Of the health that a hit takes from a hero.
    pub harm: i32,
    /// Of the health of bosses and of foes in duels.
    pub boss_health: i32,
    /// Of the time between an enemy's attacks.
    pub reload: i32,
}

impl Handicap {
    /// The figures as they are.
    pub const NONE: Handicap = Handicap { harm: 100, boss_health: 100, reload: 100 };
}

/// `share` percent of `amount`. Something never becomes nothing.
pub(crate) fn percent(amount: i32, share: i32) -> i32 {
    (i64::from(amount) * i64::from(share) / 100).clamp((amount > 0).into(), i32::MAX.into()) as i32
}
