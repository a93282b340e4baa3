//! The difference between two [`Flat`]s, record by record.
//!
//! A delta walks the baseline. Each step is a count of records that are unchanged, then one of:
//!
//! | Bits  | Step                                                                    |
//! |-------|-------------------------------------------------------------------------|
//! | `1`   | The next record, with changes to some words and perhaps to its length   |
//! | `01`  | A new record, as changes to zeros or to the record just before it       |
//! | `001` | A count of records that are gone                                        |
//! | `000` | The end; the rest of the baseline is gone                               |

use crate::{BitReader, BitWriter, Flat, Malformed};

/// The most words, and the most records, that a delta may build.
const LIMIT: usize = 1 << 17;

/// Appends to `bytes` what turns `base` into `new`. Both must come from [`Flat::fill`].
pub fn encode(base: &Flat, new: &Flat, bytes: &mut Vec<u8>) {
    let mut out = BitWriter::new(bytes);
    let (mut cursor, mut unchanged) = (0, 0);
    let step = |out: &mut BitWriter, unchanged: &mut usize, code, width| {
        out.count(std::mem::take(unchanged));
        out.bits(code, width);
    };
    for index in 0..new.records.len() {
        let words = new.record(index);
        let Some(twin) = find_twin(base, cursor, new, index) else {
            step(&mut out, &mut unchanged, 0b10, 2);
            let alike = index > 0 && new.records[index - 1].section == new.records[index].section;
            out.flag(alike);
            write_record(&mut out, if alike { new.record(index - 1) } else { &[] }, words);
            continue;
        };
        if twin > cursor {
            step(&mut out, &mut unchanged, 0b100, 3);
            out.count(twin - cursor - 1);
        }
        cursor = twin + 1;
        if base.record(twin) == words {
            unchanged += 1;
        } else {
            step(&mut out, &mut unchanged, 0b1, 1);
            write_record(&mut out, base.record(twin), words);
        }
    }
    step(&mut out, &mut unchanged, 0b000, 3);
}

/// The record of `base`, from `cursor` on, that stands for the same thing as one of `new`.
fn find_twin(base: &Flat, cursor: usize, new: &Flat, index: usize) -> Option<usize> {
    let section = new.records[index].section;
    let is_item = section % 2 == 1;
    (cursor..base.records.len())
        .take_while(|&at| base.records[at].section <= section)
        .filter(|&at| base.records[at].section == section)
        .find(|&at| !is_item || base.record(at).first() == new.record(index).first())
}

/// The word of `old` that a word of a record of `length` is compared with.
///
/// An enum or option that changes size shifts the fields behind it, so from `split` on the two
/// are lined up by their ends.
fn counterpart(old: &[i32], length: usize, split: usize, at: usize) -> i32 {
    let from = if at < split { Some(at) } else { (at + old.len()).checked_sub(length) };
    from.and_then(|from| old.get(from)).copied().unwrap_or(0)
}

fn write_record(out: &mut BitWriter, old: &[i32], new: &[i32]) {
    let length = new.len();
    let mut split = length;
    out.flag(length != old.len());
    if length != old.len() {
        let fits = |split, at| i32::from(counterpart(old, length, split, at) == new[at]);
        let mut gain = 0;
        let gains = (0..length).rev().map(|at| {
            gain += fits(0, at) - fits(length, at);
            (gain, at)
        });
        split = gains.chain([(0, length)]).max().map_or(length, |(_, at)| at);
        out.change(length as i32 - old.len() as i32);
        out.count(length - split);
    }
    let mut next = 0;
    for (at, word) in new.iter().enumerate() {
        let change = word.wrapping_sub(counterpart(old, length, split, at));
        if change != 0 {
            out.flag(true);
            out.count(at - next);
            out.change(change);
            next = at + 1;
        }
    }
    out.flag(false);
}

/// Builds the [`Flat`] that `bytes` make of `base`.
pub fn apply(base: &Flat, bytes: &[u8]) -> Result<Flat, Malformed> {
    let mut input = BitReader::new(bytes);
    let mut new = Flat::default();
    new.words.reserve(base.words.len());
    let mut cursor = 0;
    let mut advance = |count: usize| {
        cursor += count;
        if cursor <= base.records.len() {
            Ok(cursor - count..cursor)
        } else {
            Err(Malformed::CutOff)
        }
    };
    loop {
        for unchanged in advance(input.count()?)? {
            new.open_record(0);
            new.words.extend_from_slice(base.record(unchanged));
        }
        if input.flag()? {
            read_record(&mut input, base.record(advance(1)?.start), &mut new)?;
        } else if input.flag()? {
            let before = new.record(new.records.len().saturating_sub(1));
            let old = if input.flag()? { before.to_vec() } else { Vec::new() };
            read_record(&mut input, &old, &mut new)?;
        } else if input.flag()? {
            advance(input.count()? + 1)?;
        } else {
            return input.finish().map(|()| new);
        }
    }
}

fn read_record(input: &mut BitReader, old: &[i32], new: &mut Flat) -> Result<(), Malformed> {
    let (mut length, mut split) = (old.len(), old.len());
    if input.flag()? {
        length = length.checked_add_signed(input.change()? as isize).ok_or(Malformed::CutOff)?;
        split = length.saturating_sub(input.count()?);
    }
    let start = new.words.len();
    if start.saturating_add(length) > LIMIT || new.records.len() >= LIMIT {
        return Err(Malformed::TooLarge);
    }
    new.open_record(0);
    new.words.extend((0..length).map(|at| counterpart(old, length, split, at)));
    let mut at = start;
    while input.flag()? {
        at += input.count()?;
        let word = new.words.get_mut(at).ok_or(Malformed::Trailing)?;
        *word = word.wrapping_add(input.change()?);
        at += 1;
    }
    Ok(())
}
