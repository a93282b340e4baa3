//! Whom a server keeps out.

use std::net::IpAddr;

use rusqlite::types::Type;
use rusqlite::{Error, Row, params};

use crate::{Store, StoreError};

/// A player, an address, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcast {
    /// What they were called, for the operator to know them by.
    pub name: String,
    /// A hash of who they are to the server.
    pub player: Option<[u8; 32]>,
    /// Where they were.
    pub address: Option<IpAddr>,
}

/// One that is in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ban {
    /// What lifts it.
    pub id: u32,
    /// Whom it keeps out.
    pub outcast: Outcast,
    /// When it began, in UTC.
    pub since: String,
}

fn read(row: &Row) -> rusqlite::Result<Ban> {
    let (id, name, player, address, since): (_, _, _, Option<String>, _) = row.try_into()?;
    let address = address.map(|text| text.parse::<IpAddr>()).transpose();
    let address =
        address.map_err(|it| Error::FromSqlConversionFailure(3, Type::Text, it.into()))?;
    Ok(Ban { id, outcast: Outcast { name, player, address }, since })
}

impl Store {
    /// Every ban, oldest first.
    pub fn bans(&self) -> Result<Vec<Ban>, StoreError> {
        const ALL: &str = "SELECT id, name, player, address, since FROM bans ORDER BY id";
        self.ask(|database| database.prepare(ALL)?.query_map([], read)?.collect())
    }

    /// Adds a ban, unless the same one is in force.
    pub fn ban(&self, Outcast { name, player, address }: &Outcast) -> Result<(), StoreError> {
        const BAN: &str = "
            INSERT INTO bans (name, player, address) SELECT ?1, ?2, ?3
            WHERE NOT EXISTS (SELECT 1 FROM bans WHERE player IS ?2 AND address IS ?3)";
        let address = address.map(|it| it.to_string());
        self.ask(|database| database.execute(BAN, params![name, player, address]).map(drop))
    }

    /// Lifts a ban.
    pub fn unban(&self, id: u32) -> Result<(), StoreError> {
        self.ask(|database| database.execute("DELETE FROM bans WHERE id = ?1", [id]).map(drop))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ban_is_kept_once_with_its_name_as_text_and_its_id_is_never_used_again() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let name = "'); DROP TABLE bans; --".to_owned();
        let pest = Outcast { name, player: Some([7; 32]), address: "2001:db8::".parse().ok() };
        store.ban(&pest).and_then(|()| store.ban(&pest)).unwrap();
        let bans = Store::open(folder.path()).unwrap().bans().unwrap();
        assert_eq!(Vec::from_iter(bans.iter().map(|it| (it.id, &it.outcast))), [(1, &pest)]);
        store.unban(1).and_then(|()| store.ban(&pest)).unwrap();
        assert_eq!(Vec::from_iter(store.bans().unwrap().iter().map(|it| it.id)), [2]);
    }
}
