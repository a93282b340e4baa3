//! Collects a pack's songs and effects by name.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::error::{Fault, SoundError};
use crate::score::Score;
use crate::sheet::{self, Kind, Stock};

const MAX_FILES: usize = 512;
const MAX_PACK_NOTES: usize = 500_000;
const STOCK: &str = include_str!("stock.toml");

/// Every song and effect of a pack. The default is empty, and cloning shares the scores.
#[derive(Debug, Clone, Default)]
pub struct Library {
    songs: BTreeMap<String, Arc<Score>>,
    effects: BTreeMap<String, Arc<Score>>,
}

impl Library {
    /// Reads `(path in the pack, text)` pairs: songs from `music/NAME.toml` and effects from
    /// `sounds/NAME.toml`. Other paths are skipped, and a later file replaces an earlier one.
    ///
    /// # Errors
    /// The first mistake or broken limit, with its file and line.
    pub fn parse<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Library, SoundError> {
        let stock: Stock = toml::from_str(STOCK)
            .map_err(|error| Fault::from_toml(&error, STOCK).in_file("stock.toml", STOCK))?;
        let mut library = Self::default();
        let (mut count, mut notes) = (0, 0);
        for (path, text) in files {
            let Some((kind, name)) = classify(path) else { continue };
            let text = text.trim_start_matches('\u{feff}');
            let score = sheet::read(kind, text, &stock).map_err(|it| it.in_file(path, text))?;
            count += 1;
            notes += score.cues.len();
            if count > MAX_FILES || notes > MAX_PACK_NOTES {
                let cause =
                    format!("a pack has at most {MAX_FILES} scores and {MAX_PACK_NOTES} notes");
                return Err(Fault::whole_file(cause).in_file(path, text));
            }
            let shelf = match kind {
                Kind::Song => &mut library.songs,
                Kind::Effect => &mut library.effects,
            };
            shelf.insert(name.to_owned(), Arc::new(score));
        }
        Ok(library)
    }

    /// The song of this name.
    pub fn song(&self, name: &str) -> Option<&Arc<Score>> {
        self.songs.get(name)
    }

    /// The effect of this name.
    pub fn effect(&self, name: &str) -> Option<&Arc<Score>> {
        self.effects.get(name)
    }

    /// Every song, in order of name.
    pub fn songs(&self) -> impl Iterator<Item = (&str, &Arc<Score>)> {
        self.songs.iter().map(|(name, score)| (name.as_str(), score))
    }

    /// Every effect, in order of name.
    pub fn effects(&self) -> impl Iterator<Item = (&str, &Arc<Score>)> {
        self.effects.iter().map(|(name, score)| (name.as_str(), score))
    }
}

fn classify(path: &str) -> Option<(Kind, &str)> {
    let mut pieces = path.strip_suffix(".toml")?.split(['/', '\\']);
    let kind = match pieces.next()? {
        "music" => Kind::Song,
        "sounds" => Kind::Effect,
        _ => return None,
    };
    Some((kind, pieces.next_back()?))
}
