//! The framing of a `.rvr` file, which tells one that was cut off from one that is damaged.
//!
//! After [`MAGIC`] and the format's version come chunks. Each is a length, a kind, the CRC-32 of
//! those two, a body, and the CRC-32 of the body. Numbers are four bytes, low byte first.

use std::io::{self, Write};

pub(crate) const MAGIC: &[u8; 8] = b"RIVETRUN";
pub(crate) const FORMAT: u32 = 1;
/// The bytes before a chunk's body.
pub(crate) const LABEL: usize = 9;

/// What a chunk holds. A file has the first three once and in order, then any of the next three,
/// then the end.
pub(crate) mod kind {
    pub const HEAD: u8 = b'H';
    pub const PACK: u8 = b'P';
    pub const WORLD: u8 = b'W';
    pub const REEL: u8 = b'R';
    pub const FILM: u8 = b'F';
    pub const NAMES: u8 = b'N';
    pub const END: u8 = b'E';
}

/// Why there is no next chunk.
pub(crate) enum Flaw {
    CutOff,
    Damaged,
}

pub(crate) fn append(file: &mut Vec<u8>, kind: u8, body: &[u8]) {
    write(file, kind, body).expect("writing to memory cannot fail");
}

pub(crate) fn write(file: &mut impl Write, kind: u8, body: &[u8]) -> io::Result<()> {
    let label = [&(body.len() as u32).to_le_bytes()[..], &[kind]].concat();
    [&label, body].into_iter().try_for_each(|part| {
        file.write_all(part)?;
        file.write_all(&crc32fast::hash(part).to_le_bytes())
    })
}

/// Takes one chunk off the front of `rest`: its kind and its body.
pub(crate) fn next<'a>(rest: &mut &'a [u8]) -> Result<(u8, &'a [u8]), Flaw> {
    let &[a, b, c, d, kind] = checked(rest, 5)? else { return Err(Flaw::CutOff) };
    Ok((kind, checked(rest, u32::from_le_bytes([a, b, c, d]) as usize)?))
}

fn checked<'a>(rest: &mut &'a [u8], length: usize) -> Result<&'a [u8], Flaw> {
    let part = rest.split_off(..length).ok_or(Flaw::CutOff)?;
    let sum = rest.split_off(..4).ok_or(Flaw::CutOff)?;
    if sum == crc32fast::hash(part).to_le_bytes() { Ok(part) } else { Err(Flaw::Damaged) }
}
