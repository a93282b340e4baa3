//! Datagrams: inputs going up and snapshots coming down. Any may be lost, late or doubled.

use bytes::{Buf, BufMut, Bytes};
use rivetrun_codec::{BitReader, BitWriter, Malformed};
use rivetrun_sim::{Buttons, Tick};

use crate::people::{COUCH, Hands};

/// The most ticks that one input packet repeats.
pub const MOST_REPEATED: u32 = 120;
/// The most bytes of a delta in one datagram. Every path carries this much.
pub const PIECE: usize = 1100;
/// The most datagrams that one delta may take.
pub const MOST_PIECES: usize = 4;

/// The buttons that are seldom down come last, and cost one bit while none of them is.
const USUAL_BITS: u32 = 5;
const RARE_BITS: u32 = Buttons::all().bits().count_ones() - USUAL_BITS;

/// A couch's buttons for every tick that the server has not acknowledged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputPacket {
    /// The last tick that it covers.
    pub last: Tick,
    /// The newest snapshot that the client holds.
    pub ack: Option<Tick>,
    /// How many ticks each set of buttons lasts, oldest first.
    pub runs: Vec<(u32, Hands)>,
}

impl InputPacket {
    /// Its bytes.
    pub fn encode(&self) -> Bytes {
        let mut bytes = Vec::with_capacity(16);
        let mut out = BitWriter::new(&mut bytes);
        out.bits(self.last.0, 32);
        out.count(self.ack.map_or(0, |ack| self.last.since(ack) as usize + 1));
        let last_used = |hands: &Hands| hands.iter().rposition(|it| !it.is_empty());
        let last_player =
            self.runs.iter().filter_map(|(_, hands)| last_used(hands)).max().unwrap_or(0);
        out.count(last_player);
        out.count(self.runs.len());
        for (ticks, hands) in &self.runs {
            out.count(*ticks as usize - 1);
            for bits in hands[..=last_player].iter().map(|it| u32::from(it.bits())) {
                let rare = bits >> USUAL_BITS;
                out.bits(
                    (bits % (1 << USUAL_BITS)) | (u32::from(rare > 0) << USUAL_BITS),
                    USUAL_BITS + 1,
                );
                if rare > 0 {
                    out.bits(rare, RARE_BITS);
                }
            }
        }
        drop(out);
        bytes.into()
    }

    /// Reads a whole datagram.
    pub fn decode(bytes: &[u8]) -> Result<InputPacket, Malformed> {
        let mut input = BitReader::new(bytes);
        let last = Tick(input.bits(32)?);
        let ack = input.count()?.checked_sub(1).map(|age| Tick(last.0.saturating_sub(age as u32)));
        let players =
            Some(input.count()? + 1).filter(|&it| it <= COUCH).ok_or(Malformed::TooLarge)?;
        let (mut runs, mut length) = (Vec::new(), 0);
        for _ in 0..input.count()? {
            let ticks = input.count()? as u32 + 1;
            length += ticks;
            if length > MOST_REPEATED.min(last.0) {
                return Err(Malformed::TooLarge);
            }
            let mut hands = Hands::default();
            for buttons in &mut hands[..players] {
                let usual = input.bits(USUAL_BITS)?;
                let rare = if input.bits(1)? == 1 { input.bits(RARE_BITS)? } else { 0 };
                *buttons = Buttons::from_bits_truncate((usual | rare << USUAL_BITS) as u16);
            }
            runs.push((ticks, hands));
        }
        input.finish().map(|()| InputPacket { last, ack, runs })
    }

    /// Each run's first and last tick, and its buttons.
    pub fn spans(&self) -> impl Iterator<Item = (Tick, Tick, Hands)> {
        let mut before = Tick(self.last.0 - self.runs.iter().map(|run| run.0).sum::<u32>());
        self.runs.iter().map(move |&(ticks, buttons)| {
            let first = before + 1;
            before += ticks;
            (first, before, buttons)
        })
    }
}

/// How a delta says what has changed since its baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Word by word. This works from any baseline, and from none.
    State,
    /// By the inputs that the server has applied since, which the client runs through the same
    /// rules. This takes a tenth of the bytes, however much is moving.
    Inputs,
}

/// The size of a [`SnapshotHead`] and of a piece's place.
const HEAD: usize = 9;
/// The bit beside a piece's place that marks [`Form::Inputs`].
const BY_INPUTS: u8 = 1 << 7;

/// What goes before each piece of a snapshot's delta.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnapshotHead {
    /// The tick of the world that it holds.
    pub tick: Tick,
    /// How many ticks older its baseline is; 0 means that it has none.
    pub age: u8,
    /// How its delta is written.
    pub form: Form,
    /// How many ticks past `tick` the server has this client's inputs. `i8::MIN` is "or fewer".
    pub lead: i8,
    /// The low bits of the world's checksum. A difference lasts, so it does not slip by twice.
    pub checksum: u16,
}

/// One datagram of a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The snapshot that it belongs to.
    pub head: SnapshotHead,
    /// Which piece it is, from 0.
    pub index: usize,
    /// How many there are.
    pub count: usize,
    /// Its part of the delta.
    pub delta: Bytes,
}

impl SnapshotHead {
    /// The datagrams that carry `delta`, which must fit in [`MOST_PIECES`].
    pub fn datagrams(self, delta: &[u8]) -> impl Iterator<Item = Bytes> {
        let last = delta.len().div_ceil(PIECE) as u8 - 1;
        let form = if self.form == Form::Inputs { BY_INPUTS } else { 0 };
        (0..).zip(delta.chunks(PIECE)).map(move |(index, piece)| {
            let mut bytes = Vec::with_capacity(HEAD + piece.len());
            bytes.put_u32_le(self.tick.0);
            bytes.put_u16_le(self.checksum);
            bytes.put_slice(&[self.age, self.lead as u8, index | last << 2 | form]);
            bytes.put_slice(piece);
            bytes.into()
        })
    }
}

impl Piece {
    /// Reads a whole datagram.
    pub fn decode(mut bytes: Bytes) -> Result<Piece, Malformed> {
        if bytes.len() <= HEAD {
            return Err(Malformed::CutOff);
        }
        let (tick, checksum) = (Tick(bytes.get_u32_le()), bytes.get_u16_le());
        let (age, lead, place) = (bytes.get_u8(), bytes.get_i8(), bytes.get_u8());
        let form = if place & BY_INPUTS == 0 { Form::State } else { Form::Inputs };
        let (head, place) =
            (SnapshotHead { tick, age, form, lead, checksum }, usize::from(place & !BY_INPUTS));
        let (index, count) = (place & 3, (place >> 2) + 1);
        if index >= count || count > MOST_PIECES {
            return Err(Malformed::TooLarge);
        }
        Ok(Piece { head, index, count, delta: bytes })
    }
}
