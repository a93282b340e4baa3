//! Changes recordings as no program should, by the layout that docs/recordings.md gives.

use std::ops::Range;

/// What comes before the first chunk.
pub(crate) const OPENING: &[u8] = b"RIVETRUN\x01\0\0\0";

/// Each chunk's kind, and where its body is.
pub fn chunks(file: &[u8]) -> Vec<(u8, Range<usize>)> {
    let (mut at, mut found) = (12, Vec::new());
    while at < file.len() {
        let length = u32::from_le_bytes(file[at..at + 4].try_into().unwrap()) as usize;
        found.push((file[at + 4], at + 9..at + 9 + length));
        at += 13 + length;
    }
    found
}

/// A copy in which `change` has seen each chunk's body, with sums to match.
pub fn forge(file: &[u8], mut change: impl FnMut(u8, &mut Vec<u8>)) -> Vec<u8> {
    let mut forged = file[..12].to_vec();
    for (kind, range) in chunks(file) {
        let mut body = file[range].to_vec();
        change(kind, &mut body);
        seal(&mut forged, kind, &body);
    }
    forged
}

/// Appends a chunk, with its sums.
pub(crate) fn seal(file: &mut Vec<u8>, kind: u8, body: &[u8]) {
    for part in [&[&(body.len() as u32).to_le_bytes()[..], &[kind]].concat(), body] {
        file.extend(part);
        file.extend(crc32fast::hash(part).to_le_bytes());
    }
}

/// A copy as other rules would have left it: with their version, and a world that these cannot read.
pub fn under_other_rules(file: &[u8]) -> Vec<u8> {
    forge(file, |kind, body| match kind {
        b'H' => body[0] -= 1,
        b'W' => *body = b"another layout".to_vec(),
        _ => {}
    })
}
