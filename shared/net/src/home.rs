//! The data folder, and the files in it that only their owner may read.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Moves either program's keys and recordings from the platform's usual folder.
pub const DATA_DIR_VARIABLE: &str = "RIVETRUN_DATA_DIR";

/// A file that could not be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// What went wrong.
    pub cause: String,
}

impl FileError {
    /// Blames `path`.
    pub fn new(path: &Path, cause: impl ToString) -> FileError {
        FileError { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Where a player's keys and recordings are kept.
pub fn data_dir() -> PathBuf {
    data_dir_of("rivetrun")
}

/// Where a dedicated server's are. Among a player's, strangers' games would set their best times
/// and push out their recordings.
pub fn server_dir() -> PathBuf {
    data_dir_of("rivetrun-server")
}

fn data_dir_of(program: &str) -> PathBuf {
    let chosen = std::env::var_os(DATA_DIR_VARIABLE).filter(|dir| !dir.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", program)?.data_dir().to_owned());
    chosen.map(PathBuf::from).or_else(usual).unwrap_or_else(|| format!("{program}-data").into())
}

/// The secret at `path`, which `make` supplies the first time. Of two programs that race, both
/// get the winner's.
pub fn keep_secret(
    path: &Path,
    make: impl FnOnce() -> io::Result<String>,
) -> Result<String, FileError> {
    let keep = || {
        if !path.try_exists()? {
            let kept = draft(path, make()?.as_bytes())?.persist_noclobber(path);
            if let Some(lost) = kept.err().filter(|_| !path.exists()) {
                return Err(lost.error);
            }
        }
        std::fs::read_to_string(path)
    };
    keep().map_err(|error| FileError::new(path, error))
}

/// Replaces the file at `path`. A crash leaves the old one or the new one, whole.
pub fn replace(path: &Path, text: impl AsRef<[u8]>) -> Result<(), FileError> {
    let replace = || draft(path, text.as_ref())?.persist(path).map_err(|failure| failure.error);
    replace().map(drop).map_err(|error| FileError::new(path, error))
}

/// An owner-only file beside `path` that holds `text`.
fn draft(path: &Path, text: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text)?;
    file.as_file().sync_all()?;
    Ok(file)
}
