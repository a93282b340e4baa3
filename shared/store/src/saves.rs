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
