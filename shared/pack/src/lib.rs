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
mod shelf;
mod source;
pub mod sprite;
mod starter;
mod tree;
mod watch;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};

pub use files::{Files, decode_text};
use rivetrun_sim::{Campaign, LevelId, Name};
use scenery::Scenery;
use shelf::Shelf;
use source::Listing;
use sprite::Sprite;
pub use starter::write_starter;
pub use tree::advice;
use tree::{Entry, Value};
pub use watch::{Origin, Stamp};

/// Something wrong with a pack: where it is, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {cause}", file.replace(char::is_control, "?"), line.map_or(String::new(), |line| format!(":{line}")))]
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

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The pack cannot be played.
    Error,
    /// It can, but perhaps not as was meant.
    Warning,
}

/// A problem, and how much it matters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the types say it")]
pub struct Finding {
    pub severity: Severity,
    pub problem: Problem,
}

/// All that reading a pack has found.
#[derive(Debug)]
pub struct Report {
    /// As much of it as could be read, which is fit to be drawn even if not to be played.
    pub pack: Option<Pack>,
    /// Its problems.
    pub findings: Vec<Finding>,
    /// The files that it was read from.
    pub origin: Origin,
}

impl Report {
    /// The pack, or else its first error.
    pub fn into_pack(self) -> Result<Pack> {
        let mut errors = self.findings.into_iter().filter(|it| it.severity == Severity::Error);
        match (errors.next(), errors.count()) {
            (None, _) => self.pack.ok_or_else(|| Problem::in_file("the pack", "it has no levels")),
            (Some(Finding { problem, .. }), 0) => Err(problem),
            (Some(Finding { problem, .. }), more) => Err(Problem {
                cause: format!("{} (`rivetrun check` shows {more} more)", problem.cause),
                ..problem
            }),
        }
    }
}

type Result<T, E = Problem> = std::result::Result<T, E>;

/// What a pack is read for. It is checked in full either way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Showing,
    Serving,
}

/// A pack, read and checked.
#[derive(Debug)]
pub struct Pack {
    /// What saves and best times know it by: the `id` that it declares, or else a sum of its place
    /// on the disk, or else the start of its hash.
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
    declares_its_id: bool,
    packed: OnceLock<Vec<u8>>,
}

impl Pack {
    /// The pack at `path`, which is a folder, a zip or a map, or else the built-in one.
    pub fn open(path: Option<&Path>) -> Result<Pack> {
        Pack::examine(path).into_pack()
    }

    /// The same for a server, which draws nothing: its scenery has no layers, and so takes little memory.
    pub fn open_to_serve(path: Option<&Path>) -> Result<Pack> {
        Pack::report(Pack::listing(path), Purpose::Serving).into_pack()
    }

    fn listing(path: Option<&Path>) -> Result<Listing> {
        path.map_or_else(|| Ok(Listing::memory(Shelf::built_in())), Listing::of)
    }

    /// The pack at `path`, with every problem that it has.
    pub fn examine(path: Option<&Path>) -> Report {
        let mut report = Pack::report(Pack::listing(path), Purpose::Showing);
        report.origin.files.extend(path.map(Path::to_owned).filter(|path| !path.is_dir()));
        report
    }

    /// The pack made of `files`, such as a recording or a server gives.
    pub fn from_files(files: Files) -> Result<Pack> {
        Pack::report(Ok(Listing::memory(files)), Purpose::Showing).into_pack()
    }

    /// Says that it is an edit of `earlier`. If neither declares an id, it goes by the same one.
    pub fn succeed(&mut self, earlier: &Pack) {
        if !self.declares_its_id && !earlier.declares_its_id {
            self.id.clone_from(&earlier.id);
        }
    }

    /// Its files, compressed, for [`Files::from_bytes`] to read.
    pub fn packed(&self) -> &[u8] {
        self.packed.get_or_init(|| self.files.to_bytes())
    }

    fn report(listing: Result<Listing>, purpose: Purpose) -> Report {
        let (listing, problem) =
            listing.map_or_else(|it| (Listing::default(), Some(it)), |it| (it, None));
        let mut shelf = Shelf::new(listing, purpose);
        let pack = problem.map_or_else(|| Pack::read(&mut shelf), Err);
        Report { pack: shelf.note(pack).flatten(), findings: shelf.findings, origin: shelf.origin }
    }

    /// The level called `name`, or else the first.
    pub fn level(&self, name: Option<&str>) -> Result<LevelId, UnknownLevel> {
        let Some(name) = name else { return Ok(self.first) };
        let levels = self.campaign.levels.iter().map(|level| level.name.as_str());
        let found = levels.clone().position(|level| level == map::level_name(name));
        let advice = || format!("there is no level {name:?}; {}", advice(name, levels));
        found.map(|index| LevelId(index as u16)).ok_or_else(|| UnknownLevel(advice()))
    }

    fn read(shelf: &mut Shelf) -> Result<Option<Pack>> {
        let sprites = sprite::read_all(shelf)?;
        let rules = rules::read(shelf, &sprites)?;
        let bestiary = bestiary::Bestiary::read(shelf, &sprites, &rules.gun)?;
        let (levels, scenery) = map::read_all(shelf, &bestiary, &rules)?;
        let manifest = shelf.own_toml("pack.toml");
        let manifest = shelf.note(manifest).flatten();
        for path in [shelf.list("music/", ".toml"), shelf.list("sounds/", ".toml")].concat() {
            let kept = shelf.keep_score(&path);
            shelf.note(kept);
        }
        if levels.is_empty() {
            return Ok(None);
        }
        let find = |name: &Entry| {
            let name = name.beget(&name.key, Value::Text(map::level_name(name.text()?)));
            name.word((0..).map(LevelId).zip(&levels).map(|(id, level)| (level.name.as_str(), id)))
        };
        // A pack that only changes the built-in levels begins where they do.
        let built_in = Shelf::lent_toml("pack.toml")?;
        let (mut first, mut id) = (find(built_in.need("first")?).unwrap_or(LevelId(0)), None);
        if let Some(manifest) = &manifest {
            shelf.note(manifest.allow_only(&["id", "first"]));
            id = manifest.given("id").and_then(|it| shelf.note(it.text().map(str::to_lowercase)));
            if id.as_deref() == Some(built_in.need("id")?.text()?) && !shelf.is_all_lent() {
                let cause =
                    "this `id` is the built-in campaign's, so it is not used; choose another";
                shelf.warn(manifest.need("id")?.problem(cause));
                id = None;
            }
            first =
                manifest.given("first").and_then(|name| shelf.note(find(name))).unwrap_or(first);
            map::lint_routes(&levels, first, |level| scenery[&level.name].file.clone(), shelf);
        }
        let chosen = shelf
            .chosen()
            .and_then(|path| levels.iter().position(|it| it.name == map::level_name(path)));
        let (first, files) =
            (chosen.map_or(first, |index| LevelId(index as u16)), shelf.take_used());
        let (campaign, hash) = (Arc::new(Campaign { rules, levels }), files.hash());
        let place = shelf.place().map(|it| blake3::hash(it.as_os_str().as_encoded_bytes()));
        Ok(Some(Pack {
            declares_its_id: id.is_some(),
            id: id.unwrap_or_else(|| place.unwrap_or(hash.into()).to_hex()[..16].to_owned()),
            campaign,
            first,
            scenery,
            sprites,
            hash,
            files,
            packed: OnceLock::new(),
        }))
    }
}

/// A level that was asked for and is not in the pack.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownLevel(String);
