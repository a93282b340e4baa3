//! The inputs that a game applied, a second at a time.

use rivetrun_codec::{BitReader, BitWriter, Malformed};
use rivetrun_sim::{Buttons, Inputs, Presence, SEATS, Seat, TICKS_PER_SECOND, Tick, World};
use serde::{Deserialize, Serialize};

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

/// Up to a second of applied inputs, and the checksum of the world that they led to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Reel {
    ticks: u8,
    changes: Vec<Change>,
    /// The world's checksum after the last tick.
    pub checksum: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Change {
    /// Ticks into the reel.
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

impl From<Reel> for Vec<u8> {
    fn from(reel: Reel) -> Vec<u8> {
        reel.to_bytes()
    }
}

impl TryFrom<Vec<u8>> for Reel {
    type Error = Malformed;
    fn try_from(bytes: Vec<u8>) -> Result<Reel, Malformed> {
        Reel::from_bytes(&bytes)
    }
}

impl Reel {
    /// How many ticks it covers.
    pub fn ticks(&self) -> u32 {
        self.ticks.into()
    }

    /// Each tick's inputs, given those of the tick before the reel.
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

    pub(crate) fn has_a_press(&self) -> bool {
        self.changes.iter().any(|change| matches!(change.toggle, Toggle::Button(it) if !Buttons::ASSISTS.contains(BY_USE[usize::from(it)])))
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.checksum.to_le_bytes().to_vec();
        let (mut out, mut last) = (BitWriter::new(&mut bytes), 0);
        out.bits(self.ticks.into(), 6);
        out.count(self.changes.len());
        for &Change { at, seat, toggle } in &self.changes {
            out.count((at - std::mem::replace(&mut last, at)).into());
            out.bits(seat.0.into(), SEATS.ilog2());
            out.count(match toggle {
                Toggle::Button(button) => button.into(),
                Toggle::Presence(presence) => BY_USE.len() + usize::from(presence),
            });
        }
        drop(out);
        bytes
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Reel, Malformed> {
        let (checksum, bits) = bytes.split_first_chunk().ok_or(Malformed::CutOff)?;
        let (mut input, mut at) = (BitReader::new(bits), 0);
        let mut reel = Reel {
            ticks: input.bits(6)? as u8,
            changes: Vec::new(),
            checksum: u64::from_le_bytes(*checksum),
        };
        let count = input.count()?;
        if count > usize::from(reel.ticks) * SEATS * (BY_USE.len() + 1) {
            return Err(Malformed::TooLarge);
        }
        for _ in 0..count {
            at += input.count()?;
            let (seat, code) = (Seat(input.bits(SEATS.ilog2())? as u8), input.count()?);
            if at >= reel.ticks.into() || code >= BY_USE.len() + PRESENCES.len() {
                return Err(Malformed::TooLarge);
            }
            let toggle = code
                .checked_sub(BY_USE.len())
                .map_or(Toggle::Button(code as u8), |it| Toggle::Presence(it as u8));
            reel.changes.push(Change { at: at as u8, seat, toggle });
        }
        input.finish().map(|()| reel)
    }
}

/// Winds a game's inputs on to reels.
#[derive(Debug)]
pub struct Spool {
    reel: Reel,
    last: Inputs,
    tick: Tick,
}

impl Spool {
    /// Begins after the last tick of `world`.
    pub fn after(world: &World) -> Spool {
        Spool { reel: Reel::default(), last: world.last_inputs(), tick: world.tick }
    }

    /// Adds the tick in which `inputs` led to `world`. Returns the reel if that fills or ends it.
    pub fn wind(&mut self, inputs: &Inputs, world: &World) -> Option<Reel> {
        for (seat, (new, old)) in
            Seat::all().zip(inputs.iter().zip(&self.last)).filter(|(_, it)| it.0 != it.1)
        {
            let presences =
                (0..).zip(PRESENCES).filter(|&(_, it)| it == new.presence && it != old.presence);
            let buttons =
                (0..).zip(BY_USE).filter(|&(_, it)| (new.buttons ^ old.buttons).contains(it));
            let toggles = presences
                .map(|it| Toggle::Presence(it.0))
                .chain(buttons.map(|it| Toggle::Button(it.0)));
            self.reel.changes.extend(toggles.map(|toggle| Change {
                at: self.reel.ticks,
                seat,
                toggle,
            }));
        }
        (self.last, self.tick) = (*inputs, world.tick);
        self.reel.ticks += 1;
        let full = world.tick.0.is_multiple_of(TICKS_PER_SECOND);
        if full || world.phase.is_won() { self.cut(world) } else { None }
    }

    /// Whether `world` is the one that its last tick led to.
    pub fn ends_at(&self, world: &World) -> bool {
        self.tick == world.tick
    }

    /// Ends the reel early, at `world`. Returns it unless it is empty.
    pub fn cut(&mut self, world: &World) -> Option<Reel> {
        let reel = std::mem::take(&mut self.reel);
        (reel.ticks > 0).then(|| Reel { checksum: rivetrun_codec::checksum(world), ..reel })
    }
}
