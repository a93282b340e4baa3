//! What a player or a server remembers between games, in one SQLite file.
//!
//! Several programs may have it open at once. One that is damaged, or from a later version, is
//! reported and left as it is.

mod bans;
mod rooms;
mod saves;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use bans::{Ban, Outcast};
pub use rooms::RoomKey;
use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};

/// Each takes the store from the version of its index to the next. Add to the end; never edit one.
const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/1-best-times.sql"),
    include_str!("migrations/2-saves.sql"),
    include_str!("migrations/3-bans.sql"),
];

/// Why the store cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct StoreError {
    path: PathBuf,
    cause: String,
    is_damage: bool,
}

impl StoreError {
    fn new(path: &Path, cause: &(dyn std::error::Error + 'static)) -> StoreError {
        let code = cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
        let is_damage = matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
        StoreError { path: path.to_owned(), cause: cause.to_string(), is_damage }
    }
}

/// One way through a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The id that the pack declares.
    pub pack: String,
    /// The level's name.
    pub level: String,
    /// The level that it left for; empty if that ended the game.
    pub exit: String,
    /// How long it took.
    pub ticks: u32,
    /// How many heroes were there at its end.
    pub heroes: u8,
    /// The name of its recording in the `replays` folder.
    pub recording: String,
    /// The tick of that recording after which it begins.
    pub first_tick: u32,
    /// The hero who got to the door first, from 0.
    pub seat: u8,
    /// What it was played on. Each difficulty has its own best.
    pub difficulty: String,
    /// Whether anyone used an assist. Such a run never replaces one without.
    pub assisted: bool,
}

/// An open store.
pub struct Store {
    path: PathBuf,
    database: Connection,
}

type Failure = Box<dyn std::error::Error>;

impl Store {
    /// The one in `data_dir`, which is made or brought up to date first.
    pub fn open(data_dir: &Path) -> Result<Store, StoreError> {
        let path = data_dir.join("saves.sqlite");
        let open = || -> Result<Connection, Failure> {
            std::fs::create_dir_all(data_dir)?;
            let is_new = !path.try_exists()?;
            let mut database = Connection::open(&path)?;
            database.busy_timeout(Duration::from_secs(5))?;
            // With the usual setting, a power cut just after a commit may undo it.
            database.pragma_update(None, "synchronous", "EXTRA")?;
            migrate(&mut database, &MIGRATIONS)?;
            if is_new {
                keep_private(&path);
            }
            Ok(database)
        };
        match open() {
            Ok(database) => Ok(Store { path, database }),
            Err(cause) => Err(StoreError::new(&path, &*cause)),
        }
    }

    /// The file in `data_dir`, if it is damaged. One from a later version is not.
    pub fn damaged(data_dir: &Path) -> Option<PathBuf> {
        let check = |it: &Connection| {
            it.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))
        };
        match Store::open(data_dir).and_then(|store| Ok((store.ask(check)?, store.path))) {
            Ok((verdict, path)) => (verdict != "ok").then_some(path),
            Err(error) => error.is_damage.then_some(error.path),
        }
    }

    fn ask<T>(
        &self,
        question: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        question(&self.database).map_err(|cause| StoreError::new(&self.path, &cause))
    }

    /// Keeps `run` if it is the quickest of its kind. Returns whether it is.
    pub fn offer(&self, run: &Run) -> Result<bool, StoreError> {
        const OFFER: &str = "
            INSERT OR REPLACE INTO best_times SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10
            WHERE NOT EXISTS (
                SELECT 1 FROM best_times
                WHERE (pack, level, exit, difficulty, assisted) = (?1, ?2, ?3, ?9, ?10) AND ticks <= ?4
            )";
        let Run {
            pack,
            level,
            exit,
            ticks,
            heroes,
            recording,
            first_tick,
            seat,
            difficulty,
            assisted,
        } = run;
        let values = params![
            pack, level, exit, ticks, heroes, recording, first_tick, seat, difficulty, assisted
        ];
        self.ask(|database| Ok(database.execute(OFFER, values)? > 0))
    }

    /// Every best time, with the one that was set last at the end.
    pub fn best_times(&self) -> Result<Vec<Run>, StoreError> {
        self.ask(|database| {
            let mut all = database.prepare("SELECT * FROM best_times ORDER BY rowid")?;
            let runs = all.query_map([], |row| {
                let (
                    pack,
                    level,
                    exit,
                    ticks,
                    heroes,
                    recording,
                    first_tick,
                    seat,
                    difficulty,
                    assisted,
                ) = row.try_into()?;
                Ok(Run {
                    pack,
                    level,
                    exit,
                    ticks,
                    heroes,
                    recording,
                    first_tick,
                    seat,
                    difficulty,
                    assisted,
                })
            });
            runs?.collect()
        })
    }

    /// Marks a recording as one that is never removed, or takes the mark off.
    pub fn set_kept(&self, recording: &str, kept: bool) -> Result<(), StoreError> {
        let change = match kept {
            true => "INSERT OR IGNORE INTO kept_recordings VALUES (?1)",
            false => "DELETE FROM kept_recordings WHERE recording = ?1",
        };
        self.ask(|database| database.execute(change, [recording]).map(drop))
    }

    /// The recordings that are kept.
    pub fn kept(&self) -> Result<BTreeSet<String>, StoreError> {
        self.ask(|database| {
            database
                .prepare("SELECT recording FROM kept_recordings")?
                .query_map([], |row| row.get(0))?
                .collect()
        })
    }

    /// The recordings that are kept, or that hold a best time.
    pub fn treasured(&self) -> Result<BTreeSet<String>, StoreError> {
        const ALL: &str =
            "SELECT recording FROM kept_recordings UNION SELECT recording FROM best_times";
        self.ask(|database| database.prepare(ALL)?.query_map([], |row| row.get(0))?.collect())
    }
}

/// Bans hold addresses. A disk with no owners, such as a memory stick, has nothing to set, and on
/// Windows a user's folders are private already.
#[cfg_attr(not(unix), expect(unused_variables))]
fn keep_private(path: &Path) {
    #[cfg(unix)]
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600)).ok();
}

/// Applies the migrations that it lacks: all of them, or none.
fn migrate(database: &mut Connection, migrations: &[&str]) -> Result<(), Failure> {
    let version =
        |it: &Connection| it.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
    if version(database)? as usize == migrations.len() {
        return Ok(());
    }
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let missing = migrations.get(version(&change)? as usize..);
    for migration in
        missing.ok_or("it was saved by a later version of Rivetrun; update this one")?
    {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(change.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(ticks: u32, recording: &str) -> Run {
        let (pack, level) = ("p".into(), "'; DROP TABLE best_times; --".into());
        Run {
            pack,
            level,
            exit: String::new(),
            ticks,
            heroes: 1,
            recording: recording.into(),
            first_tick: 0,
            seat: 0,
            difficulty: "normal".into(),
            assisted: false,
        }
    }

    #[test]
    fn only_a_quicker_run_replaces_a_best_time() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let offers = [run(90, "a"), run(90, "b"), run(80, "c"), run(99, "d")];
        assert_eq!(
            offers.each_ref().map(|it| store.offer(it).unwrap()),
            [true, false, true, false]
        );
        let reopened = Store::open(folder.path()).unwrap();
        assert_eq!(reopened.best_times().unwrap(), [run(80, "c")]);
        reopened.set_kept("a", true).unwrap();
        assert_eq!(Vec::from_iter(store.treasured().unwrap()), ["a", "c"]);
    }

    #[test]
    fn a_migration_keeps_the_data_and_one_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path()).unwrap();
        store.offer(&run(5, "a")).unwrap();
        let and_then = |next| [&MIGRATIONS[..], &[next]].concat();
        assert!(
            migrate(&mut store.database, &and_then("DELETE FROM best_times; nonsense")).is_err()
        );
        migrate(&mut store.database, &and_then("CREATE TABLE more (x)")).unwrap();
        assert_eq!(store.best_times().unwrap(), [run(5, "a")]);
        assert!(Store::open(folder.path()).err().unwrap().to_string().contains("a later version"));
        assert_eq!(Store::damaged(folder.path()), None);
    }

    #[test]
    #[cfg(unix)]
    fn a_new_store_is_its_owners_alone() {
        use std::os::unix::fs::MetadataExt;
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(Store::open(folder.path()).unwrap().path.metadata().unwrap().mode() & 0o077, 0);
    }

    #[test]
    fn a_damaged_store_is_named_and_left_as_it_is() {
        let (folder, junk) = (tempfile::tempdir().unwrap(), "not a database".repeat(99));
        let path = folder.path().join("saves.sqlite");
        std::fs::write(&path, &junk).unwrap();
        assert!(Store::open(folder.path()).err().unwrap().to_string().contains("saves.sqlite: "));
        assert_eq!(Store::damaged(folder.path()).as_ref(), Some(&path));
        assert_eq!(std::fs::read_to_string(path).unwrap(), junk);
    }
}
