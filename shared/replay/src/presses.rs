//! A short run of every seat's inputs, as the changes in them.

use rivetrun_codec::{BitReader, BitWriter, Malformed};
use rivetrun_sim::{Buttons, Inputs, Presence, SEATS, Seat};

/// The buttons, with those that change most often first, since those get the shortest codes.
const BY_USE: [Buttons; 14] = [
    Buttons::FIRE,
    Buttons::JUMP,
    Buttons::RIGHT,
    Buttons::DASH,
    Buttons::LEFT,
    Buttons::UP,
    Buttons::DOWN,
    Buttons::NEXT,
    Buttons::PREV,
    Buttons::WARP,
    Buttons::POINT,
    Buttons::AUTOCHARGE,
    Buttons::TOUGH,
    Buttons::IMMORTAL,
];
const PRESENCES: [Presence; 3] = [Presence::Absent, Presence::Playing, Presence::Silent];
const LENGTH_BITS: u32 = 6;

/// The inputs of up to [`Presses::LONGEST`] ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presses {
    ticks: u8,
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Change {
    /// Ticks into the run.
    at: u8,
    seat: Seat,
    toggle: Toggle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Toggle {
    /// An index into [`BY_USE`].
    Button(u8),
    /// An index into [`PRESENCES`].
    Presence(u8),
}

impl Presses {
    /// The most ticks that one can hold.
    pub const LONGEST: u32 = (1 << LENGTH_BITS) - 1;

    /// Adds a tick whose inputs are `new`, after one whose inputs were `old`.
    pub fn push(&mut self, old: &Inputs, new: &Inputs) {
        for (seat, (new, old)) in
            Seat::all().zip(new.iter().zip(old)).filter(|(_, it)| it.0 != it.1)
        {
            let presences =
                (0..).zip(PRESENCES).filter(|&(_, it)| it == new.presence && it != old.presence);
            let buttons =
                (0..).zip(BY_USE).filter(|&(_, it)| (new.buttons ^ old.buttons).contains(it));
            let toggles = presences
                .map(|it| Toggle::Presence(it.0))
                .chain(buttons.map(|it| Toggle::Button(it.0)));
            self.changes.extend(toggles.map(|toggle| Change { at: self.ticks, seat, toggle }));
        }
        self.ticks += 1;
    }

    /// How many ticks it covers.
    pub fn ticks(&self) -> u32 {
        self.ticks.into()
    }

    /// Each tick's inputs, given those of the tick before the first.
    pub fn inputs(&self, mut inputs: Inputs) -> impl Iterator<Item = Inputs> {
        let mut changes = self.changes.iter().peekable();
        (0..self.ticks).map(move |tick| {
            while let Some(change) = changes.next_if(|change| change.at <= tick) {
                let input = &mut inputs[change.seat.index()];
                match change.toggle {
                    Toggle::Button(button) => input.buttons.toggle(BY_USE[usize::from(button)]),
                    Toggle::Presence(presence) => input.presence = PRESENCES[usize::from(presence)],
                }
            }
            inputs
        })
    }

    /// Whether a player did anything. An assist is no button of theirs.
    pub(crate) fn has_any(&self) -> bool {
        let is_played = |button: u8| !Buttons::ASSISTS.contains(BY_USE[usize::from(button)]);
        self.changes.iter().any(|it| matches!(it.toggle, Toggle::Button(it) if is_played(it)))
    }

    /// Appends its bytes.
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        let (mut out, mut last) = (BitWriter::new(bytes), 0);
        out.bits(self.ticks.into(), LENGTH_BITS);
        out.count(self.changes.len());
        for &Change { at, seat, toggle } in &self.changes {
            out.count((at - std::mem::replace(&mut last, at)).into());
            out.bits(seat.0.into(), SEATS.ilog2());
            out.count(match toggle {
                Toggle::Button(button) => button.into(),
                Toggle::Presence(presence) => BY_USE.len() + usize::from(presence),
            });
        }
    }

    /// Reads all of `bytes`.
    pub fn decode(bytes: &[u8]) -> Result<Presses, Malformed> {
        let (mut input, mut at) = (BitReader::new(bytes), 0);
        let mut run = Presses { ticks: input.bits(LENGTH_BITS)? as u8, changes: Vec::new() };
        let count = input.count()?;
        if count > usize::from(run.ticks) * SEATS * (BY_USE.len() + 1) {
            return Err(Malformed::TooLarge);
        }
        for _ in 0..count {
            at += input.count()?;
            let (seat, code) = (Seat(input.bits(SEATS.ilog2())? as u8), input.count()?);
            if at >= run.ticks.into() || code >= BY_USE.len() + PRESENCES.len() {
                return Err(Malformed::TooLarge);
            }
            let toggle = code
                .checked_sub(BY_USE.len())
                .map_or(Toggle::Button(code as u8), |it| Toggle::Presence(it as u8));
            run.changes.push(Change { at: at as u8, seat, toggle });
        }
        input.finish().map(|()| run)
    }
}
