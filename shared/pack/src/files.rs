//! Finds a pack's files in any letter case, and keeps those that are used.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::tree::Entry;
use crate::{Problem, Result};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/builtin");

const MOST_FILES: usize = Files::MOST;
const MOST_BYTES: u64 = 64 << 20;
const WIDEST_IMAGE: u32 = 8192;
const MOST_DECODED: u64 = 256 << 20;

/// Files by their paths within a pack, in lower case and with forward slashes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Files(pub BTreeMap<String, Cow<'static, [u8]>>);

impl Files {
    /// The most files that a pack may hold.
    pub const MOST: usize = 4096;

    /// The bytes at `path`; none if there is no such file.
    pub fn bytes(&self, path: &str) -> &[u8] {
        self.0.get(path).map_or(&[], |bytes| bytes)
    }

    /// The songs and sound effects, as paths and texts.
    pub fn audio(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_audio = |path: &str| path.starts_with("music/") || path.starts_with("sounds/");
        let audio =
            self.0.iter().filter(move |(path, _)| is_audio(path) && path.ends_with(".toml"));
        audio.filter_map(|(path, bytes)| Some((path.as_str(), str::from_utf8(bytes).ok()?)))
    }

    pub(crate) fn hash(&self) -> [u8; 32] {
        let mut hasher = blake3::Hasher::new();
        for part in self.0.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]) {
            hasher.update(&(part.len() as u64).to_le_bytes()).update(part);
        }
        hasher.finalize().into()
    }
}

enum Source {
    Disk(PathBuf),
    Memory(Cow<'static, [u8]>),
}

/// A pack's own files, in front of the built-in ones.
pub(crate) struct Shelf {
    own: BTreeMap<String, Source>,
    used: Files,
    bytes: u64,
    decoded: u64,
}

fn built_in_files(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let files = folder.files().map(|file| (key(&file.path().to_string_lossy()), file.contents()));
    files.chain(folder.dirs().flat_map(built_in_files)).collect()
}

fn key(path: &str) -> String {
    path.replace('\\', "/").to_lowercase()
}

/// The path that `link` means in the file at `from`, unless it leaves the pack.
pub(crate) fn resolve(from: &str, link: &Entry) -> Result<String> {
    let path = key(link.text()?);
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    let mut outside = path.starts_with('/') || path.contains(':');
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => outside |= parts.pop().is_none(),
            _ => parts.push(part),
        }
    }
    if outside {
        return Err(link.problem(format!("{path:?} is outside the pack; move the file into it")));
    }
    Ok(parts.join("/"))
}

impl Shelf {
    fn new(own: BTreeMap<String, Source>) -> Shelf {
        Shelf { own, used: Files::default(), bytes: 0, decoded: 0 }
    }

    pub fn built_in() -> Shelf {
        let files = built_in_files(&BUILT_IN).into_iter();
        Shelf::new(files.map(|(path, bytes)| (path, Source::Memory(bytes.into()))).collect())
    }

    pub fn memory(files: Files) -> Result<Shelf> {
        if files.0.len() > MOST_FILES {
            return Err(Problem::in_file("pack", format!("more than {MOST_FILES} files")));
        }
        let files = files.0.into_iter();
        Ok(Shelf::new(files.map(|(path, bytes)| (key(&path), Source::Memory(bytes))).collect()))
    }

    pub fn folder(root: &Path) -> Result<Shelf> {
        let problem = |cause: &dyn ToString| Problem::in_file(root.display(), cause.to_string());
        if !root.metadata().map_err(|error| problem(&error))?.is_dir() {
            return Err(problem(&"a pack is a folder"));
        }
        let mut own = BTreeMap::new();
        let visible = |it: &walkdir::DirEntry| !it.file_name().to_string_lossy().starts_with('.');
        for found in walkdir::WalkDir::new(root).min_depth(1).into_iter().filter_entry(visible) {
            let found = found.map_err(|error| problem(&error))?;
            if !found.file_type().is_file() {
                continue;
            }
            let path = key(&found.path().strip_prefix(root).unwrap_or(root).to_string_lossy());
            if own.insert(path.clone(), Source::Disk(found.into_path())).is_some() {
                return Err(Problem::in_file(path, "two files differ only in letter case"));
            }
            if own.len() > MOST_FILES {
                return Err(problem(&format!("a pack holds at most {MOST_FILES} files")));
            }
        }
        let mut shelf = Shelf::new(own);
        // A pack with no maps of its own changes the rules or the art of the built-in levels.
        if shelf.own_paths(".tmx").is_empty() {
            let lent = Shelf::built_in().own.into_iter();
            let mut lent: Vec<_> = lent.filter(|(path, _)| !shelf.own.contains_key(path)).collect();
            if shelf.own_paths("").iter().all(|path| BUILT_IN.get_file(path).is_none()) {
                return Err(problem(&"it holds no .tmx map, and replaces no built-in file"));
            }
            lent.retain(|(path, _)| path.ends_with(".tmx"));
            shelf.own.extend(lent);
        }
        Ok(shelf)
    }

    /// The pack's own files that end in `suffix`.
    pub fn own_paths(&self, suffix: &str) -> Vec<String> {
        self.own.keys().filter(|path| path.ends_with(suffix)).cloned().collect()
    }

    /// The pack's own and borrowed files in `folder` that end in `suffix`.
    pub fn list(&self, folder: &str, suffix: &str) -> Vec<String> {
        let lent = built_in_files(&BUILT_IN).into_iter().map(|(path, _)| path);
        let mut paths: Vec<String> = lent.chain(self.own.keys().cloned()).collect();
        paths.retain(|path| path.starts_with(folder) && path.ends_with(suffix));
        paths.sort();
        paths.dedup();
        paths
    }

    /// Checks that the file that `link` names is there, so that the error can point at the link.
    pub fn follow(&self, from: &str, link: &Entry) -> Result<String> {
        let path = resolve(from, link)?;
        if self.own.contains_key(&path) || BUILT_IN.get_file(&path).is_some() {
            return Ok(path);
        }
        Err(link.problem(format!("there is no file {path:?} in the pack")))
    }

    fn load(&mut self, path: &str) -> Result<Cow<'static, [u8]>> {
        let problem = |cause: &dyn ToString| Problem::in_file(path, cause.to_string());
        let mut count = |size: u64| {
            self.bytes += size;
            let limit = || problem(&format!("a pack holds at most {} MiB", MOST_BYTES >> 20));
            if self.bytes > MOST_BYTES { Err(limit()) } else { Ok(()) }
        };
        match (self.used.0.get(path), self.own.get(path)) {
            (Some(bytes), _) => Ok(bytes.clone()),
            (_, Some(Source::Memory(bytes))) => count(bytes.len() as u64).map(|()| bytes.clone()),
            (_, Some(Source::Disk(file))) => {
                count(file.metadata().map_err(|error| problem(&error))?.len())?;
                Ok(std::fs::read(file).map_err(|error| problem(&error))?.into())
            }
            (None, None) => match BUILT_IN.get_file(path) {
                Some(file) => Ok(file.contents().into()),
                None => Err(problem(&"there is no such file in the pack")),
            },
        }
    }

    /// A text file, kept as UTF-8 with Unix line ends so that its hash is the same everywhere.
    pub fn text(&mut self, path: &str) -> Result<String> {
        let bytes = self.load(path)?;
        let text = decode_text(path, &bytes)?;
        let kept =
            if *bytes == *text.as_bytes() { bytes } else { text.clone().into_bytes().into() };
        self.used.0.insert(path.to_owned(), kept);
        Ok(text)
    }

    /// A PNG file's width and height.
    pub fn image(&mut self, path: &str) -> Result<(u32, u32)> {
        let bytes = self.load(path)?;
        let header =
            png::Decoder::new(std::io::Cursor::new(&bytes)).read_header_info().map(|it| it.size());
        let (width, height) =
            header.map_err(|_| Problem::in_file(path, "it is not a PNG image"))?;
        if self.used.0.insert(path.to_owned(), bytes).is_none() {
            self.decoded += u64::from(width) * u64::from(height) * 4;
        }
        if width.max(height) > WIDEST_IMAGE || self.decoded > MOST_DECODED {
            let most = MOST_DECODED >> 20;
            let limit = format!("images may be {WIDEST_IMAGE} px a side, and {most} MiB in all");
            return Err(Problem::in_file(path, limit));
        }
        Ok((width, height))
    }

    pub fn toml(&mut self, path: &str) -> Result<Entry> {
        Entry::from_toml(path, &self.text(path)?)
    }

    pub fn own_toml(&mut self, path: &str) -> Result<Option<Entry>> {
        self.own.contains_key(path).then(|| self.toml(path)).transpose()
    }

    /// A file of figures and its built-in twin, from which it takes those that it leaves out.
    pub fn figures(&mut self, path: &str) -> Result<(Entry, Entry)> {
        Ok((self.toml(path)?, Shelf::lent_toml(path)?))
    }

    /// A built-in file, which does not become part of the pack.
    pub fn lent_toml(path: &str) -> Result<Entry> {
        let lent = BUILT_IN.get_file(path).map_or(&[][..], |file| file.contents());
        Entry::from_toml(path, &decode_text(path, lent)?)
    }

    pub fn into_used(self) -> Files {
        self.used
    }
}

/// The text of the file at `path`, with Unix line ends and no byte-order mark.
pub fn decode_text(path: &str, bytes: &[u8]) -> Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n")),
        _ => Err(Problem::in_file(path, "it is not UTF-8 text; save it as UTF-8")),
    }
}
