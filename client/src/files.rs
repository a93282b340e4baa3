//! Saving the user's files, and naming them in errors.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

pub fn blame(path: &Path, error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("{}: {error}", path.display().to_string().replace(char::is_control, "?"))
}

/// Lets `write` fill a draft, which then takes the place of `path`. A failure leaves that as it was.
pub fn write_whole(path: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let folder = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
    if !folder.is_dir() {
        bail!(blame(path, "its folder does not exist"));
    }
    // A device or a pipe is written to, and never replaced.
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return write(path).map_err(|error| blame(path, error));
    }
    let create = |draft: &Path| std::fs::File::create_new(draft);
    let draft = tempfile::Builder::new()
        .make_in(folder, create)
        .map_err(|error| blame(path, error.kind()))?;
    write(draft.path()).map_err(|error| blame(path, error))?;
    draft.persist(path).map(drop).map_err(|failure| blame(path, failure.error))
}

/// Moves a damaged file to a name that nothing has, and returns that.
pub fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let aside = unused(|twin| path.with_added_extension(format!("damaged-{twin}")));
    std::fs::rename(path, &aside).map(|()| aside)
}

/// The first of a series of names that no file has.
pub fn unused(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|path| !path.exists()).unwrap_or_default()
}
