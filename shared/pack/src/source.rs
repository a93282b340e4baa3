//! Where a pack's own files are: in a folder, in a zip, round a single map, or in memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::Dir;
use unicode_normalization::UnicodeNormalization;

use crate::files::{MOST_BYTES, MOST_FILES};
use crate::{Files, Problem, Result};

/// How many folders above a single map its `pack.toml` is looked for.
const MANIFEST_REACH: usize = 3;

pub(crate) enum Source {
    Disk(PathBuf),
    Memory(Cow<'static, [u8]>),
}

/// A pack's own files, by their keys.
#[derive(Default)]
pub(crate) struct Listing {
    pub files: BTreeMap<String, Source>,
    /// The folder from which files that are not listed can still be reached.
    pub root: Option<PathBuf>,
    /// Whether all of that folder is the pack.
    pub is_whole_folder: bool,
    /// The map that was named, if one was.
    pub chosen: Option<String>,
    /// The folder, zip or map on the disk that is the pack.
    pub place: Option<PathBuf>,
}

/// The form of a path that is the same however Windows, macOS or Linux spells it.
pub(crate) fn key(path: &str) -> String {
    path.replace('\\', "/").to_lowercase().nfc().collect()
}

/// Whether a name is one that a system or an editor leaves about.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') && name != ".."
        || name.eq_ignore_ascii_case("__macosx")
        || name.ends_with(".tiled-session")
}

pub(crate) fn too_many_files(pack: impl ToString) -> Problem {
    Problem::in_file(pack, format!("a pack holds at most {MOST_FILES} files"))
}

pub(crate) fn too_many_bytes(file: impl ToString) -> Problem {
    Problem::in_file(file, format!("a pack holds at most {} MiB", MOST_BYTES >> 20))
}

pub(crate) fn embedded(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let files = folder
        .files()
        .map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    files.chain(folder.dirs().flat_map(embedded)).collect()
}

/// Every file in a folder. Links are left out, since they could lead anywhere.
pub(crate) fn walk(root: &Path) -> impl Iterator<Item = walkdir::Result<walkdir::DirEntry>> {
    let all = walkdir::WalkDir::new(root).min_depth(1).into_iter();
    all.filter_entry(|it| !is_litter(&it.file_name().to_string_lossy()))
        .filter(|found| found.as_ref().map_or(true, |it| it.file_type().is_file()))
}

impl Listing {
    pub fn of(path: &Path) -> Result<Listing> {
        let problem = |cause: &dyn ToString| Problem::in_file(path.display(), cause.to_string());
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_a_folder = path.metadata().map_err(|error| problem(&error))?.is_dir();
        let listing = match (is_a_folder, extension.to_str()) {
            (true, _) => Listing::folder(path),
            (_, Some("zip")) => Listing::zip(path),
            (_, Some("tmx" | "tmj" | "json")) => {
                Listing::map(&std::path::absolute(path).map_err(|it| problem(&it))?)
            }
            _ => Err(problem(&"a pack is a folder, a .zip, or a .tmx, .tmj or .json map")),
        }?;
        let place = listing.root.as_deref().filter(|_| listing.is_whole_folder).unwrap_or(path);
        Ok(Listing { place: place.canonicalize().ok(), ..listing })
    }

    pub fn memory(files: Files) -> Listing {
        let files = files.0.into_iter().map(|(path, bytes)| (key(&path), Source::Memory(bytes)));
        Listing { files: files.collect(), ..Listing::default() }
    }

    fn add(&mut self, path: &str, source: Source) -> Result<()> {
        match self.files.insert(key(path), source) {
            Some(_) => Err(Problem::in_file(path, "two files differ only in letter case")),
            None if self.files.len() > MOST_FILES => Err(too_many_files(path)),
            None => Ok(()),
        }
    }

    fn folder(root: &Path) -> Result<Listing> {
        let mut listing =
            Listing { root: Some(root.to_owned()), is_whole_folder: true, ..Listing::default() };
        for found in walk(root) {
            let path = found.map_err(|error| Problem::in_file(root.display(), error))?.into_path();
            let inside = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().into_owned();
            listing.add(&inside, Source::Disk(path))?;
        }
        Ok(listing)
    }

    /// A map in a pack brings the whole pack. Any other brings only what it refers to.
    fn map(path: &Path) -> Result<Listing> {
        let mut above = path.ancestors().skip(1).take(MANIFEST_REACH);
        let home = above.find(|folder| find(folder, "pack.toml").is_some());
        let root = home.or(path.parent()).unwrap_or(path);
        let name = key(&path.strip_prefix(root).unwrap_or(path).to_string_lossy());
        let mut listing = home.map_or_else(|| Ok(Listing::default()), Listing::folder)?;
        listing.files.insert(name.clone(), Source::Disk(path.to_owned()));
        Ok(Listing { root: Some(root.to_owned()), chosen: Some(name), ..listing })
    }

    fn zip(path: &Path) -> Result<Listing> {
        let damaged = |error: &dyn ToString| {
            Problem::in_file(
                path.display(),
                format!("it cannot be unzipped: {}", error.to_string()),
            )
        };
        let file = std::fs::File::open(path).map_err(|error| damaged(&error))?;
        if file.metadata().is_ok_and(|it| it.len() > Files::MOST_PACKED) {
            return Err(too_many_bytes(path.display()));
        }
        let mut zip =
            zip::ZipArchive::new(std::io::BufReader::new(file)).map_err(|error| damaged(&error))?;
        // Folders and macOS's twins are entries too.
        if zip.len() > 4 * MOST_FILES {
            return Err(too_many_files(path.display()));
        }
        let (mut found, mut left) = (Vec::new(), MOST_BYTES);
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(|error| damaged(&error))?;
            // macOS writes UTF-8 without saying so.
            let name = key(str::from_utf8(entry.name_raw()).unwrap_or(entry.name()));
            let name = name.trim_start_matches("./");
            if name.starts_with('/') || name.split('/').any(|part| part == "..") {
                return Err(Problem::in_file(name, "this path leaves the pack"));
            }
            if name.is_empty()
                || name.ends_with('/')
                || entry.is_symlink()
                || name.split('/').any(is_litter)
            {
                continue;
            }
            let (name, size, mut bytes) = (name.to_owned(), entry.size(), Vec::new());
            left = left.checked_sub(size).ok_or_else(|| too_many_bytes(&name))?;
            if entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))? as u64
                != size
            {
                return Err(damaged(&"a file's size is not the one that it declares"));
            }
            found.push((name, bytes));
        }
        let (top, mut listing) =
            (top_folder(found.iter().map(|it| &*it.0)).len(), Listing::default());
        found.into_iter().try_for_each(|(name, bytes)| {
            listing.add(&name[top..], Source::Memory(bytes.into()))
        })?;
        Ok(listing)
    }
}

/// The one folder that holds all of a zip's files, with its slash, unless it is one of a pack's own.
fn top_folder<'a>(mut names: impl Iterator<Item = &'a str>) -> &'a str {
    let top = names.next().and_then(|name| name.get(..=name.find('/')?)).unwrap_or_default();
    let is_own = ["levels/", "sprites/", "music/", "sounds/"].contains(&top);
    if !is_own && names.all(|name| name.starts_with(top)) { top } else { "" }
}

/// The file that a key means from `root`, in any letter case.
pub(crate) fn find(root: &Path, path: &str) -> Option<PathBuf> {
    let step = |at: PathBuf, part: &str| {
        if part == ".." {
            return Some(at.join(part));
        }
        let is_it = |it: &std::fs::DirEntry| key(&it.file_name().to_string_lossy()) == part;
        at.read_dir()
            .ok()?
            .flatten()
            .find(is_it)
            .filter(|it| !it.path().is_symlink())
            .map(|it| it.path())
    };
    path.split('/').try_fold(root.to_owned(), step).filter(|found| found.is_file())
}
