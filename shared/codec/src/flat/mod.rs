//! Any plain data as a list of 32-bit words, cut into records that a delta can line up.

mod read;
mod write;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Malformed;

/// A value's numbers, in the order in which serde visits them.
///
/// Each item of a list is a record, and so is each stretch of fields between lists. An item is
/// known by its first word, so put its id first.
#[derive(Clone, Debug, Default)]
pub struct Flat {
    pub(crate) words: Vec<i32>,
    pub(crate) records: Vec<Record>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    pub start: u32,
    /// Rises through the value: odd for the items of a list, even for the fields between lists.
    /// It only guides the encoder, and a decoded `Flat` does not have it.
    pub section: u32,
}

impl Flat {
    /// Flattens `value`.
    pub fn of(value: &impl Serialize) -> Flat {
        let mut flat = Flat::default();
        flat.fill(value);
        flat
    }

    /// Flattens `value` into this one's buffers.
    ///
    /// # Panics
    /// If it holds floats or maps, which have no place in deterministic state.
    pub fn fill(&mut self, value: &impl Serialize) {
        self.words.clear();
        self.records.clear();
        value.serialize(&mut write::Writer::new(self)).expect("state is integers and lists");
    }

    /// The value again.
    pub fn value<T: DeserializeOwned>(&self) -> Result<T, Malformed> {
        let mut reader = read::Reader(&self.words);
        let value = T::deserialize(&mut reader)?;
        if reader.0.is_empty() { Ok(value) } else { Err(Malformed::Trailing) }
    }

    /// A sum of every word.
    pub fn checksum(&self) -> u64 {
        let bytes: Vec<[u8; 4]> = self.words.iter().map(|word| word.to_le_bytes()).collect();
        xxhash_rust::xxh3::xxh3_64(bytes.as_flattened())
    }

    /// The words of a record; none past the last.
    pub(crate) fn record(&self, index: usize) -> &[i32] {
        let start = |index| {
            self.records.get(index).map_or(self.words.len(), |it: &Record| it.start as usize)
        };
        &self.words[start(index)..start(index + 1)]
    }

    pub(crate) fn open_record(&mut self, section: u32) {
        self.records.push(Record { start: self.words.len() as u32, section });
    }
}

impl serde::ser::Error for Malformed {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Malformed::Nonsense(message.to_string())
    }
}

impl serde::de::Error for Malformed {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Malformed::Nonsense(message.to_string())
    }
}
