//! Notices when a pack's files are saved.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files::MOST_FILES;
use crate::source;

/// The files from which a pack was read.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub(crate) folder: Option<PathBuf>,
    pub(crate) files: Vec<PathBuf>,
}

/// Differs from an earlier one if any file has been saved, added or removed since.
#[derive(Debug, PartialEq, Eq)]
pub struct Stamp(Vec<(PathBuf, u64, Option<SystemTime>)>);

impl Origin {
    /// Takes in the files of a later reading. One that has failed may not have got to them all.
    pub fn add(&mut self, later: Origin) {
        self.folder = later.folder.or(self.folder.take());
        self.files.extend(later.files);
        self.files.sort();
        self.files.dedup();
    }

    /// How its files stand now.
    pub fn stamp(&self) -> Stamp {
        let listed =
            self.folder.iter().flat_map(|it| source::walk(it)).flatten().take(2 * MOST_FILES);
        let paths = listed.map(|found| found.into_path()).chain(self.files.iter().cloned());
        let stamp = |path: &Path| {
            path.metadata().ok().map(|it| (path.to_owned(), it.len(), it.modified().ok()))
        };
        Stamp(paths.filter_map(|path| stamp(&path)).collect())
    }
}
