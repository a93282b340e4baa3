//! The `replays` folder: what automatic recordings are called, and which go when there are too many.

use std::collections::BTreeSet;
use std::fs::{File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;

/// How many bytes of automatic recordings are kept, unless the user says otherwise.
pub const DEFAULT_BUDGET: u64 = 1 << 30;

const TIME: &str = "%Y-%m-%d-%H%M%S";
const TIME_LENGTH: usize = 17;

/// Where a data folder's recordings are.
pub fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("replays")
}

/// Opens a recording. No program removes it until the file that is returned is dropped.
pub fn hold(path: &Path) -> io::Result<File> {
    open_held(path, File::options().read(true))
}

#[cfg(unix)]
fn open_held(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    // A file system without locks plays on.
    options.open(path).inspect(|file| _ = file.try_lock_shared())
}

/// A lock would keep the recorder from writing, so the file is opened without leave to delete it.
#[cfg(windows)]
fn open_held(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    const SHARE_READ_AND_WRITE: u32 = 3;
    std::os::windows::fs::OpenOptionsExt::share_mode(options, SHARE_READ_AND_WRITE).open(path)
}

/// A user's words, made safe to be part of a file's name.
pub fn plain_name(words: &str) -> String {
    words
        .chars()
        .take(40)
        .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
        .collect()
}

/// A new file that is named after the time, in UTC, and the level.
pub(crate) fn create(folder: &Path, level: &str) -> io::Result<(File, String)> {
    std::fs::create_dir_all(folder)?;
    let time = jiff::Timestamp::now().strftime(TIME);
    let level = plain_name(level);
    let mut name = format!("{time}-{level}.rvr");
    for twin in 2.. {
        match open_held(
            &folder.join(&name),
            File::options().read(true).write(true).create_new(true),
        ) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                name = format!("{time}-{level}-{twin}.rvr")
            }
            file => return Ok((file?, name)),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

fn time_of(name: &str) -> Option<jiff::civil::DateTime> {
    jiff::civil::DateTime::strptime(TIME, name.get(..TIME_LENGTH)?).ok()
}

fn is_automatic(name: &str) -> bool {
    name.ends_with(".rvr") && time_of(name).is_some()
}

/// When the recording with this name was made, by the local clock, and the rest of the name.
pub fn describe(name: &str) -> (String, &str) {
    let time = time_of(name).and_then(|time| time.to_zoned(TimeZone::UTC).ok());
    let local = time
        .map(|time| time.with_time_zone(TimeZone::system()).strftime("%-d %b %H:%M").to_string());
    local.map_or((String::new(), name), |time| (time, name[TIME_LENGTH..].trim_start_matches('-')))
}

/// Removes a recording, unless some program has it open. Returns whether it did.
#[cfg(unix)]
pub fn remove(path: &Path) -> io::Result<bool> {
    let file = File::open(path)?;
    file.try_lock().map_or(Ok(false), |()| std::fs::remove_file(path).map(|()| true))
}

/// Removes a recording, unless some program has it open. Returns whether it did.
#[cfg(windows)]
pub fn remove(path: &Path) -> io::Result<bool> {
    const SHARING_VIOLATION: i32 = 32;
    match std::fs::remove_file(path) {
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => Ok(false),
        removed => removed.map(|()| true),
    }
}

/// Removes the oldest automatic recordings that are neither open nor `treasured`, until they are
/// within `budget`. Returns how many bytes are left to spare.
pub(crate) fn prune(folder: &Path, budget: u64, treasured: &BTreeSet<String>) -> io::Result<u64> {
    let mut files: Vec<(String, u64)> = std::fs::read_dir(folder)?
        .filter_map(|entry| {
            let entry = entry.ok()?;
            let size = entry.metadata().ok().filter(|it| it.is_file())?.len();
            Some((entry.file_name().into_string().ok()?, size))
        })
        .filter(|(name, _)| is_automatic(name) && !treasured.contains(name))
        .collect();
    files.sort();
    let mut total: u64 = files.iter().map(|(_, size)| size).sum();
    for (name, size) in files {
        if total <= budget {
            break;
        }
        if remove(&folder.join(name)).unwrap_or(false) {
            total -= size;
        }
    }
    Ok(budget.saturating_sub(total))
}
