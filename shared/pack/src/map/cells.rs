//! A tile layer's data, in each of the encodings that Tiled writes.

use std::io::Read;

use base64::Engine;

use crate::Result;
use crate::scenery::Cell;
use crate::tree::{BODY, Entry};

/// Reads exactly `count` cells from `holder`, which is `data` or one of its chunks.
pub(super) fn read(data: &Entry, holder: &Entry, count: usize) -> Result<Vec<Cell>> {
    let body = holder.maybe(BODY, Entry::text)?.unwrap_or_default();
    let is_csv = data
        .given("encoding")
        .map_or(Ok(true), |it| it.word([("csv", true), ("base64", false)]))?;
    let cells: Vec<Cell> = match is_csv {
        true => {
            let id = |(index, text): (usize, &str)| {
                let cause = || format!("cell {} is {:?}, not a tile id", index + 1, text.trim());
                text.trim().parse().map(Cell).map_err(|_| holder.problem(cause()))
            };
            body.split_terminator(',').take(count + 1).enumerate().map(id).collect::<Result<_>>()?
        }
        false => unpack(data, body, count)?,
    };
    if cells.len() != count {
        let found = if cells.len() > count { "more".to_owned() } else { cells.len().to_string() };
        return Err(
            holder.problem(format!("there should be {count} cells here, but there are {found}"))
        );
    }
    Ok(cells)
}

fn unpack(data: &Entry, body: &str, count: usize) -> Result<Vec<Cell>> {
    let damaged =
        |error: &dyn std::error::Error| data.problem(format!("the data is damaged: {error}"));
    let digits: String = body.split_ascii_whitespace().collect();
    let packed = base64::prelude::BASE64_STANDARD.decode(digits).map_err(|it| damaged(&it))?;
    let reader: Box<dyn Read> = match data.maybe("compression", Entry::text)?.unwrap_or_default() {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(zstd::Decoder::new(&packed[..]).map_err(|it| damaged(&it))?),
        other => return Err(data.problem(format!("unknown compression {other:?}"))),
    };
    let mut bytes = Vec::with_capacity(count * 4 + 4);
    reader.take(count as u64 * 4 + 4).read_to_end(&mut bytes).map_err(|it| damaged(&it))?;
    Ok(bytes.as_chunks().0.iter().map(|&id| Cell(u32::from_le_bytes(id))).collect())
}
