//! Progress, by the id that a pack declares and the name of a slot.

use rivetrun_sim::Progress;
use rusqlite::types::Type;
use rusqlite::{Connection, Error, OptionalExtension, Transaction, TransactionBehavior};

use crate::{Store, StoreError};

fn read(database: &Connection, pack: &str, slot: &str) -> rusqlite::Result<Option<Progress>> {
    const READ: &str = "SELECT progress FROM saves WHERE (pack, slot) = (?1, ?2)";
    let text: Option<String> =
        database.query_row(READ, [pack, slot], |row| row.get(0)).optional()?;
    let progress = text.map(|text| serde_json::from_str(&text)).transpose();
    progress.map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

pub(crate) fn write(
    database: &Connection,
    pack: &str,
    slot: &str,
    progress: &Progress,
) -> rusqlite::Result<()> {
    const WRITE: &str = "INSERT OR REPLACE INTO saves VALUES (?1, ?2, ?3, unixepoch())";
    let text = serde_json::to_string(progress)
        .map_err(|error| Error::ToSqlConversionFailure(error.into()))?;
    database.execute(WRITE, [pack, slot, &text]).map(drop)
}

impl Store {
    /// What a slot holds.
    pub fn progress(&self, pack: &str, slot: &str) -> Result<Option<Progress>, StoreError> {
        self.ask(|database| read(database, pack, slot))
    }

    /// Changes a slot, whole or not at all, whoever else is saving to it.
    pub fn save(
        &self,
        pack: &str,
        slot: &str,
        change: impl FnOnce(&mut Progress),
    ) -> Result<(), StoreError> {
        self.ask(|database| {
            let writing = Transaction::new_unchecked(database, TransactionBehavior::Immediate)?;
            let mut progress = read(&writing, pack, slot)?.unwrap_or_default();
            change(&mut progress);
            write(&writing, pack, slot, &progress)?;
            writing.commit()
        })
    }

    /// Empties a slot.
    pub fn erase(&self, pack: &str, slot: &str) -> Result<(), StoreError> {
        const ERASE: &str = "DELETE FROM saves WHERE (pack, slot) = (?1, ?2)";
        self.ask(|database| database.execute(ERASE, [pack, slot]).map(drop))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::*;

    const SAVER: &str = "RIVETRUN_TEST_SAVER";

    /// Each save adds a level, and notes how many there are.
    fn save_for_ever(store: &Store) -> ! {
        loop {
            let add = |it: &mut Progress| {
                it.finished.insert(format!("{:0500}", it.finished.len()).into());
                it.level = it.finished.len().to_string().into();
            };
            store.save("pack", "1", add).unwrap();
            eprintln!("saved");
        }
    }

    #[test]
    fn a_process_that_is_killed_while_it_saves_leaves_the_old_save_or_the_new() {
        if let Some(folder) = std::env::var_os(SAVER) {
            save_for_ever(&Store::open(folder.as_ref()).unwrap());
        }
        let (folder, mut told) = (tempfile::tempdir().unwrap(), 0);
        for round in 1..=12 {
            let mut itself = Command::new(std::env::current_exe().unwrap());
            itself.args(["killed_while_it_saves", "--nocapture"]).env(SAVER, folder.path());
            let mut saver = itself.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            let mut lines = BufReader::new(saver.stderr.take().unwrap()).lines();
            told += lines.by_ref().take(round).count();
            std::thread::sleep(std::time::Duration::from_micros(round as u64 * 170));
            saver.kill().and_then(|()| saver.wait()).unwrap();
            let save = Store::open(folder.path()).unwrap().progress("pack", "1").unwrap().unwrap();
            assert!(save.finished.len() >= told && save.level == save.finished.len().to_string());
        }
    }
}
