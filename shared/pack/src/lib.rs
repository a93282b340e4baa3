//! Turns a pack's Tiled, TOML and PNG files into checked levels, rules and scenery.
//!
//! A pack borrows whatever it does not define from the built-in one, which is embedded here.

mod bestiary;
mod duel;
mod files;
mod gun;
mod kinds;
mod map;
mod rules;
pub mod scenery;
pub mod sprite;
mod tree;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use files::Shelf;
pub use files::{Files, decode_text};
use rivetrun_sim::{Campaign, LevelId, Name};
use scenery::Scenery;
use sprite::Sprite;
pub use tree::advice;

/// Something wrong with a pack: where it is, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {cause}", file.escape_debug(), line.map_or(String::new(), |line| format!(":{line}")))]
pub struct Problem {
    /// The file, as a path within the pack.
    pub file: String,
    /// The line, where there is one.
    pub line: Option<u32>,
    /// What is wrong.
    pub cause: String,
}

impl Problem {
    /// A problem with a whole file.
    pub fn in_file(file: impl ToString, cause: impl ToString) -> Problem {
        Problem { file: file.to_string(), line: None, cause: cause.to_string() }
    }
}

type Result<T, E = Problem> = std::result::Result<T, E>;

/// A pack, read and checked.
#[derive(Debug)]
pub struct Pack {
    /// What best times know it by: the `id` that it declares, or else the start of its hash.
    pub id: String,
    /// Its rules and levels.
    pub campaign: Arc<Campaign>,
    /// The level at which a new game begins.
    pub first: LevelId,
    /// How each level looks, by name.
    pub scenery: BTreeMap<Name, Scenery>,
    /// Its sprites, by name.
    pub sprites: BTreeMap<Name, Sprite>,
    /// Every file that it uses, borrowed ones included.
    pub files: Files,
    /// The sum of those files, by which two machines know that they have the same pack.
    pub hash: [u8; 32],
}

impl Pack {
    /// The pack in `folder`, or else the built-in one.
    pub fn open(folder: Option<&Path>) -> Result<Pack> {
        Pack::read(folder.map_or_else(|| Ok(Shelf::built_in()), Shelf::folder)?)
    }

    /// The pack made of `files`, such as a recording holds.
    pub fn from_files(files: Files) -> Result<Pack> {
        Pack::read(Shelf::memory(files)?)
    }

    /// The level called `name`, or else the first.
    pub fn level(&self, name: Option<&str>) -> Result<LevelId, UnknownLevel> {
        let Some(name) = name else { return Ok(self.first) };
        let levels = self.campaign.levels.iter().map(|level| level.name.as_str());
        let found = levels.clone().position(|level| level == name.to_lowercase());
        let advice = || format!("there is no level {name:?}; {}", advice(name, levels));
        found.map(|index| LevelId(index as u16)).ok_or_else(|| UnknownLevel(advice()))
    }

    fn read(mut shelf: Shelf) -> Result<Pack> {
        let sprites = sprite::read_all(&mut shelf)?;
        let rules = rules::read(&mut shelf, &sprites)?;
        let bestiary = bestiary::Bestiary::read(&mut shelf, &sprites, &rules.gun)?;
        let (levels, scenery) = map::read_all(&mut shelf, &bestiary, &rules)?;
        let (mut first, mut id) = (LevelId(0), None);
        // A pack that only changes the built-in levels begins where they do, under an id of its own.
        let lent = Shelf::lent_toml("pack.toml")?;
        if let Some(at) = levels
            .iter()
            .position(|it| lent.get("first").is_some_and(|first| first.text() == Ok(&it.name)))
        {
            first = LevelId(at as u16);
        }
        if let Some(manifest) = shelf.own_toml("pack.toml")? {
            manifest.allow_only(&["id", "first"])?;
            id = manifest.given("id").map(|it| it.text().map(str::to_lowercase)).transpose()?;
            if let Some(entry) = manifest.get("first") {
                let ids = (0..).map(LevelId).zip(&levels);
                first = entry.word(ids.map(|(id, level)| (level.name.as_str(), id)))?;
            }
        }
        for path in [shelf.list("music/", ".toml"), shelf.list("sounds/", ".toml")].concat() {
            shelf.text(&path)?;
        }
        let files = shelf.into_used();
        let campaign = Arc::new(Campaign { rules, levels });
        let hash = files.hash();
        let id = id.unwrap_or_else(|| blake3::Hash::from(hash).to_hex()[..16].to_owned());
        Ok(Pack { id, campaign, first, scenery, sprites, hash, files })
    }
}

/// A level that was asked for and is not in the pack.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownLevel(String);
