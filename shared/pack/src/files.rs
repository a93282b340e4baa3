//! The files that a pack uses, as they are hashed, sent and recorded.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Read, Write};

use crate::{Problem, Result};

pub(crate) const MOST_FILES: usize = 4096;
pub(crate) const MOST_BYTES: u64 = 64 << 20;

/// Files by their paths within a pack, in lower case and with forward slashes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(pub BTreeMap<String, Cow<'static, [u8]>>);

impl Files {
    /// The most that [`Files::to_bytes`] gives: a pack's own files, the borrowed ones and their names.
    pub const MOST_PACKED: u64 = MOST_BYTES + (8 << 20);

    /// The songs and sound effects, as paths and texts.
    pub fn audio(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_audio = |path: &str| path.starts_with("music/") || path.starts_with("sounds/");
        let audio =
            self.0.iter().filter(move |(path, _)| is_audio(path) && path.ends_with(".toml"));
        audio.filter_map(|(path, bytes)| Some((path.as_str(), str::from_utf8(bytes).ok()?)))
    }

    /// The paths of those that came from outside the pack's folder.
    pub fn outsiders(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|path| path.starts_with("../"))
    }

    fn parts(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes])
    }

    /// A sum of every path and byte.
    pub fn hash(&self) -> [u8; 32] {
        let mut hasher = blake3::Hasher::new();
        self.parts()
            .for_each(|part| _ = hasher.update(&(part.len() as u64).to_le_bytes()).update(part));
        hasher.finalize().into()
    }

    /// All of them, compressed.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let compress = || {
            let mut packed = zstd::Encoder::new(Vec::new(), 3)?;
            // A larger window would cost a server megabytes.
            packed.window_log(17)?;
            for part in self.parts() {
                packed.write_all(&(part.len() as u32).to_le_bytes())?;
                packed.write_all(part)?;
            }
            packed.finish()
        };
        compress().expect("compressing into memory cannot fail")
    }

    /// Reads what [`Pack::packed`](crate::Pack::packed) gave. Nothing in it ever touches the disk.
    pub fn from_bytes(packed: &[u8]) -> Option<Files> {
        let mut unpacked = zstd::Decoder::new(packed).ok()?;
        unpacked.window_log_max(20).ok()?;
        let (mut unpacked, mut files) = (unpacked.take(Files::MOST_PACKED), Files::default());
        let mut part = || {
            let (mut length, mut part) = (Vec::new(), Vec::new());
            unpacked.by_ref().take(4).read_to_end(&mut length).ok()?;
            if length.is_empty() && unpacked.limit() > 0 {
                return Some(None);
            }
            let length = u64::from(u32::from_le_bytes(length.try_into().ok()?));
            let is_whole = length <= unpacked.limit()
                && unpacked.by_ref().take(length).read_to_end(&mut part).ok()? as u64 == length;
            is_whole.then_some(Some(part))
        };
        for _ in 0..2 * MOST_FILES {
            let Some(path) = part()? else { return Some(files) };
            files.0.insert(String::from_utf8(path).ok()?, part()??.into());
        }
        None
    }
}

/// The text of the file at `path`, with Unix line ends and no byte-order mark.
pub fn decode_text<'a>(path: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if text.contains('\r') => Ok(text.replace("\r\n", "\n").into()),
        (text, _, false) => Ok(text),
        _ => Err(Problem::in_file(path, "it is not UTF-8 text; save it as UTF-8")),
    }
}
