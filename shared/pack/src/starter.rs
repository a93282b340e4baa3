//! The pack that a level maker begins with.

use std::io;
use std::path::Path;

use include_dir::{Dir, include_dir};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/starter");

/// Writes the starter pack, with this id, into a folder that is new or empty.
pub fn write_starter(folder: &Path, id: &str) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    if folder.read_dir()?.next().is_some() {
        return Err(io::Error::other("the folder is not empty; choose a new one"));
    }
    STARTER.extract(folder)?;
    let manifest = folder.join("pack.toml");
    std::fs::write(&manifest, std::fs::read_to_string(&manifest)?.replace("my-pack", id))
}
