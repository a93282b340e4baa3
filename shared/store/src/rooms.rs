//! The progress of a server's private rooms, which shares a table with players' own saves.

use rivetrun_sim::Progress;
use rusqlite::{Transaction, TransactionBehavior};

use crate::{Store, StoreError, saves};

/// What a room is stored under.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomKey {
    /// The id of its pack.
    pub pack: String,
    /// A hash of its code.
    pub code: [u8; 16],
}

impl RoomKey {
    fn slot(&self) -> String {
        format!("room:{:032x}", u128::from_be_bytes(self.code))
    }
}

impl Store {
    /// How far a room has come.
    pub fn room(&self, key: &RoomKey) -> Result<Option<Progress>, StoreError> {
        self.progress(&key.pack, &key.slot())
    }

    /// Saves all of `rooms` or none, and forgets those beyond the `most` that were saved last.
    pub fn save_rooms<'a>(
        &self,
        rooms: impl IntoIterator<Item = (&'a RoomKey, &'a Progress)>,
        most: usize,
    ) -> Result<(), StoreError> {
        // A row that is replaced gets a new rowid, so these are in the order of saving.
        const FORGET: &str = "
            DELETE FROM saves WHERE rowid IN (
                SELECT rowid FROM saves WHERE slot GLOB 'room:*' ORDER BY rowid DESC LIMIT -1 OFFSET ?1
            )";
        self.ask(|database| {
            let writing = Transaction::new_unchecked(database, TransactionBehavior::Immediate)?;
            for (key, progress) in rooms {
                saves::write(&writing, &key.pack, &key.slot(), progress)?;
            }
            writing.execute(FORGET, [most])?;
            writing.commit()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rooms_that_were_saved_longest_ago_are_forgotten_and_a_players_save_never_is() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        store.save("p", "1", |_| ()).unwrap();
        let key = |code| RoomKey { pack: "p".into(), code: [code; 16] };
        for code in [1, 2, 1, 3] {
            store.save_rooms([(&key(code), &Progress::default())], 2).unwrap();
        }
        assert_eq!(
            [1, 2, 3].map(|it| store.room(&key(it)).unwrap().is_some()),
            [true, false, true]
        );
        assert!(store.progress("p", "1").unwrap().is_some());
    }
}
