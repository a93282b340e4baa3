//! Hands out a pack's files, keeps those that are used, and gathers the problems that are found.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::files::{MOST_BYTES, MOST_FILES};
use crate::source::{self, Listing, Source, key};
use crate::tree::Entry;
use crate::{Files, Finding, Origin, Problem, Purpose, Result, Severity, decode_text};

static BUILT_IN: LazyLock<BTreeMap<String, &[u8]>> = LazyLock::new(|| {
    static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/builtin");
    source::embedded(&FOLDER).into_iter().collect()
});

const WIDEST_IMAGE: u32 = 8192;
const MOST_DECODED: u64 = 256 << 20;
/// After so many errors reading stops, and further warnings are dropped.
const MOST_FINDINGS: usize = 200;

/// A pack's own files, in front of the built-in ones.
pub(crate) struct Shelf {
    own: Listing,
    used: Files,
    bytes: u64,
    decoded: u64,
    pub findings: Vec<Finding>,
    pub origin: Origin,
    pub purpose: Purpose,
}

fn lent(path: &str) -> Option<&'static [u8]> {
    BUILT_IN.get(path).copied()
}

/// The key that `link` means in the file at `from`. One that leaves the pack begins with `../`.
fn resolve(from: &str, link: &Entry) -> Result<String> {
    let path = key(link.text()?);
    if path.starts_with('/') || path.get(1..2) == Some(":") {
        return Err(link.problem(format!("{path:?} is outside the pack; move the file into it")));
    }
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in path.split('/').filter(|part| !["", "."].contains(part)) {
        if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
            parts.push(part);
        }
    }
    Ok(parts.join("/"))
}

impl Shelf {
    pub fn new(own: Listing, purpose: Purpose) -> Shelf {
        let origin =
            Origin { folder: own.root.clone().filter(|_| own.is_whole_folder), files: Vec::new() };
        Shelf {
            own,
            used: Files::default(),
            bytes: 0,
            decoded: 0,
            findings: Vec::new(),
            origin,
            purpose,
        }
    }

    pub fn built_in() -> Files {
        Files(BUILT_IN.iter().map(|(path, &bytes)| (path.clone(), bytes.into())).collect())
    }

    /// Makes the built-in levels its own, if it replaces any built-in file. Returns whether it does.
    pub fn borrow_levels(&mut self) -> bool {
        let changes_something =
            self.own.files.keys().any(|path| lent(path).is_some() && path != "pack.toml");
        let maps = Shelf::built_in()
            .0
            .into_iter()
            .filter(|it| changes_something && it.0.ends_with(".tmx"));
        self.own.files.extend(maps.map(|(path, bytes)| (path, Source::Memory(bytes))));
        changes_something
    }

    /// The map that was given as the pack, if one was.
    pub fn chosen(&self) -> Option<&str> {
        self.own.chosen.as_deref()
    }

    /// Where the pack is, if it is on the disk.
    pub fn place(&self) -> Option<&std::path::Path> {
        self.own.place.as_deref()
    }

    /// Whether every file that has been used is a built-in one, unchanged.
    pub fn is_all_lent(&self) -> bool {
        let is_lent = |path: &str, bytes: &[u8]| {
            let is_its_text = |it| decode_text(path, it).is_ok_and(|it| it.as_bytes() == bytes);
            lent(path).is_some_and(|it| it == bytes || is_its_text(it))
        };
        self.used.0.iter().all(|(path, bytes)| is_lent(path, bytes))
    }

    /// Notes an error, so that reading can go on and find the next.
    pub fn note<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|problem| self.find(Severity::Error, problem)).ok()
    }

    pub fn warn(&mut self, problem: Problem) {
        self.find(Severity::Warning, problem);
    }

    fn find(&mut self, severity: Severity, problem: Problem) {
        let finding = Finding { severity, problem };
        let alike = self.findings.iter().filter(|it| it.severity == severity);
        if alike.count() < MOST_FINDINGS && !self.findings.contains(&finding) {
            self.findings.push(finding);
        }
    }

    /// Whether there are so many errors that more would help nobody.
    pub fn is_swamped(&self) -> bool {
        self.findings.iter().filter(|it| it.severity == Severity::Error).count() >= MOST_FINDINGS
    }

    /// The pack's own files that end in `suffix`.
    pub fn own_paths(&self, suffix: &str) -> Vec<String> {
        self.own.files.keys().filter(|path| path.ends_with(suffix)).cloned().collect()
    }

    /// The pack's own and borrowed files in `folder` that end in `suffix`.
    pub fn list(&self, folder: &str, suffix: &str) -> Vec<String> {
        let paths = BUILT_IN.keys().chain(self.own.files.keys());
        let mut paths: Vec<String> = paths
            .filter(|path| path.starts_with(folder) && path.ends_with(suffix))
            .cloned()
            .collect();
        paths.sort();
        paths.dedup();
        paths
    }

    pub fn has(&self, path: &str) -> bool {
        self.own.files.contains_key(path) || lent(path).is_some()
    }

    /// Warns if `name` is given, and is not a song's.
    pub fn expect_song(&mut self, name: Option<&Entry>) {
        let Some((name, song)) = name.and_then(|name| Some((name, key(name.text().ok()?)))) else {
            return;
        };
        if !self.has(&format!("music/{song}.toml")) {
            self.warn(name.problem(format!("there is no song {song:?} in the folder music")));
        }
    }

    /// Checks that the file that `link` names is there, so that the error can point at the link.
    pub fn follow(&mut self, link: &Entry) -> Result<String> {
        let path = resolve(link.file(), link)?;
        let unlisted = self.own.root.as_ref().filter(|_| !self.own.files.contains_key(&path));
        if let Some(file) = unlisted.and_then(|root| source::find(root, &path)) {
            if self.own.files.len() >= MOST_FILES {
                return Err(source::too_many_files(path));
            }
            self.own.files.insert(path.clone(), Source::Disk(file));
        }
        match self.has(&path) {
            true => Ok(path),
            false if path.starts_with("../") && self.own.root.is_none() => {
                Err(link.problem(format!("{path:?} is outside the pack; move the file into it")))
            }
            false => Err(link.problem(format!("there is no file {path:?}"))),
        }
    }

    /// A file's bytes. It becomes part of the pack only once it has been read as its type.
    fn load(&mut self, path: &str) -> Result<Cow<'static, [u8]>> {
        let problem = |cause: &dyn ToString| Problem::in_file(path, cause.to_string());
        let mut count = |size: u64| {
            self.bytes += size;
            if self.bytes > MOST_BYTES { Err(source::too_many_bytes(path)) } else { Ok(()) }
        };
        match (self.used.0.get(path), self.own.files.get(path)) {
            (Some(bytes), _) => Ok(bytes.clone()),
            (_, Some(Source::Memory(bytes))) if lent(path) == Some(bytes) => Ok(bytes.clone()),
            (_, Some(Source::Memory(bytes))) => count(bytes.len() as u64).map(|()| bytes.clone()),
            (_, Some(Source::Disk(file))) => {
                self.origin.files.push(file.clone());
                count(file.metadata().map_err(|error| problem(&error))?.len())?;
                Ok(std::fs::read(file).map_err(|error| problem(&error))?.into())
            }
            (None, None) => Ok(lent(path).ok_or_else(|| problem(&"there is no such file"))?.into()),
        }
    }

    /// Reads a text file. If that gives something, the file is kept, as UTF-8 with Unix line ends
    /// so that its hash is the same everywhere.
    pub fn parse<T>(
        &mut self,
        path: &str,
        read: impl FnOnce(&str) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let bytes = self.load(path)?;
        let text = decode_text(path, &bytes)?;
        let parsed = read(&text)?;
        if parsed.is_some() {
            let kept = if *bytes == *text.as_bytes() {
                bytes.clone()
            } else {
                text.into_owned().into_bytes().into()
            };
            self.used.0.insert(path.to_owned(), kept);
        }
        Ok(parsed)
    }

    fn tree(&mut self, path: &str, read: impl FnOnce(&str) -> Result<Entry>) -> Result<Entry> {
        self.parse(path, |text| read(text).map(Some))?
            .ok_or_else(|| Problem::in_file(path, "it is empty"))
    }

    /// A Tiled file of either format, whose outermost element must be a `root`.
    pub fn tiled(&mut self, path: &str, root: &str) -> Result<Entry> {
        self.tree(path, |text| Entry::from_tiled(path, text, root))
    }

    pub fn toml(&mut self, path: &str) -> Result<Entry> {
        self.tree(path, |text| Entry::from_toml(path, text))
    }

    /// Keeps a song or an effect. The synthesiser reads it; a server only knows that it is TOML.
    pub fn keep_score(&mut self, path: &str) -> Result<()> {
        let check = |text: &str| match lent(path) == Some(text.as_bytes()) {
            true => Ok(Some(())),
            false => Entry::from_toml(path, text).map(|_| Some(())),
        };
        self.parse(path, check).map(drop)
    }

    /// A PNG file's width and height.
    pub fn image(&mut self, path: &str) -> Result<(u32, u32)> {
        let known = self.used.0.get(path).map(|bytes| png_size(bytes));
        if let Some(size) = known.flatten() {
            return Ok(size);
        }
        let bytes = self.load(path)?;
        let (width, height) =
            png_size(&bytes).ok_or_else(|| Problem::in_file(path, "it is not a PNG image"))?;
        self.decoded +=
            u64::from(width.min(WIDEST_IMAGE)) * u64::from(height.min(WIDEST_IMAGE)) * 4;
        if width.max(height) > WIDEST_IMAGE || self.decoded > MOST_DECODED {
            let most = MOST_DECODED >> 20;
            return Err(Problem::in_file(
                path,
                format!("images may be {WIDEST_IMAGE} px a side, and {most} MiB in all"),
            ));
        }
        self.used.0.insert(path.to_owned(), bytes);
        Ok((width, height))
    }

    pub fn own_toml(&mut self, path: &str) -> Result<Option<Entry>> {
        self.own.files.contains_key(path).then(|| self.toml(path)).transpose()
    }

    /// A file of figures and its built-in twin, from which it takes those that it leaves out.
    /// If it cannot be read, that is noted, and the twin stands in for it.
    pub fn figures(&mut self, path: &str) -> Result<(Entry, Entry)> {
        let (own, lent) = (self.toml(path), Shelf::lent_toml(path)?);
        Ok((self.note(own).unwrap_or_else(|| lent.clone()), lent))
    }

    /// A built-in file, which does not become part of the pack.
    pub fn lent_toml(path: &str) -> Result<Entry> {
        Entry::from_toml(path, &decode_text(path, lent(path).unwrap_or_default())?)
    }

    pub fn take_used(&mut self) -> Files {
        std::mem::take(&mut self.used)
    }
}

fn png_size(bytes: &[u8]) -> Option<(u32, u32)> {
    png::Decoder::new(std::io::Cursor::new(bytes))
        .read_header_info()
        .ok()
        .map(|header| header.size())
}
