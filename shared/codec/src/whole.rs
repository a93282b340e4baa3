//! Whole values, for control messages, full snapshots and files. The one place that calls bincode.

use bincode::error::DecodeError;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Malformed;

/// Encodes a value.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard())
        .expect("plain data always encodes")
}

/// Decodes a value that takes up all of `bytes`. The caller bounds their length.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    let config = bincode::config::standard().with_limit::<LIMIT>();
    match bincode::serde::decode_from_slice(bytes, config) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        Ok(_) => Err(Malformed::Trailing),
        Err(DecodeError::UnexpectedEnd { .. }) => Err(Malformed::CutOff),
        Err(DecodeError::LimitExceeded) => Err(Malformed::TooLarge),
        Err(error) => Err(Malformed::Nonsense(error.to_string())),
    }
}

/// The most that one value may claim to hold, which bounds what a lying length can allocate.
const LIMIT: usize = 4 << 20;
