//! Chance with no hidden state, so that one wrong guess in a prediction reshuffles nothing else.

/// What a roll decides. Each has a stream of its own.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Turn,
    Side,
    Move,
    Target,
    Dodge,
    Critical,
    Luck,
}

/// Whose rolls these are, and which of their occasions it is.
#[derive(Clone, Copy)]
pub(crate) struct Dice {
    pub seed: u64,
    pub id: u32,
    pub count: u32,
}

/// How likely something is, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds(pub u32);

impl Odds {
    /// Certainty.
    pub const WHOLE: u32 = 1_000_000;
}

/// The finaliser of SplitMix64.
fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

impl Dice {
    /// A number from 0 to just under `sides`.
    pub fn roll(self, purpose: Purpose, sides: u32) -> u32 {
        let stream = scramble(self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15)) ^ purpose as u64;
        let bits = scramble(scramble(stream) ^ (u64::from(self.id) << 32 | u64::from(self.count)));
        (((bits >> 32) * u64::from(sides)) >> 32) as u32
    }

    pub fn hits(self, purpose: Purpose, odds: Odds) -> bool {
        self.roll(purpose, Odds::WHOLE) < odds.0
    }
}
