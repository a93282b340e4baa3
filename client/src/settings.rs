//! The options that last, in `settings.toml` in the data folder.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, bail};
use rivetrun_net::people::{COUCH, Profile};
use rivetrun_net::{Invite, home};
use rivetrun_pack::decode_text;
use rivetrun_sim::Buttons;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::files::{blame, set_aside};
use crate::input::Bindings;

const FILE: &str = "settings.toml";
const VERSION: u32 = 1;
const MOST_RECENT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// The save that was last played, from 1. What a guest wins goes there.
    pub slot: u8,
    /// In tenths.
    pub music: u8,
    pub effects: u8,
    pub full_screen: bool,
    pub whole_pixels: bool,
    pub calm: bool,
    pub ghost: bool,
    pub up_jumps: bool,
    pub auto_charge: bool,
    pub double_health: bool,
    pub unlimited_lives: bool,
    /// The invites of the last games joined, newest first.
    pub recent: Vec<String>,
    #[serde(deserialize_with = "up_to_a_couch")]
    pub players: [Profile; COUCH],
    pub bindings: Bindings,
    /// Whether the file must be left as it is.
    #[serde(skip)]
    is_foreign: bool,
    /// These options as TOML, when they were last loaded or saved.
    #[serde(skip)]
    as_saved: String,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            slot: 1,
            music: 8,
            effects: 8,
            full_screen: false,
            whole_pixels: true,
            calm: false,
            ghost: true,
            up_jumps: false,
            auto_charge: false,
            double_health: false,
            unlimited_lives: false,
            recent: Vec::new(),
            players: Default::default(),
            bindings: Bindings::default(),
            is_foreign: false,
            as_saved: String::new(),
        }
    }
}

fn up_to_a_couch<'a, D: Deserializer<'a>>(from: D) -> Result<[Profile; COUCH], D::Error> {
    let mut players = Vec::deserialize(from)?;
    players.resize_with(players.len().max(COUCH), Profile::default);
    players.try_into().map_err(|_| D::Error::custom(format!("there are {COUCH} players at most")))
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

impl Settings {
    /// With a message if the file could not be used. A damaged one is set aside.
    pub fn load(data_dir: &Path) -> (Settings, Option<String>) {
        let path = data_dir.join(FILE);
        let untouched = |cause: &str| {
            let message =
                format!("{}. It is left as it is, and changes are not saved.", blame(&path, cause));
            (Settings { is_foreign: true, ..Settings::default() }, Some(message))
        };
        let text = match std::fs::read(&path) {
            Ok(bytes) => {
                decode_text(FILE, &bytes).map(String::from).map_err(|problem| problem.to_string())
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return (Settings::default(), None);
            }
            Err(error) => return untouched(&error.to_string()),
        };
        if text
            .as_ref()
            .is_ok_and(|it| toml::from_str(it).is_ok_and(|it: Version| it.version > VERSION))
        {
            return untouched("it was saved by a later version of Rivetrun");
        }
        match text.and_then(|text| Settings::parse(&text)) {
            Ok(settings) => {
                let as_saved = toml::to_string(&settings).unwrap_or_default();
                (Settings { as_saved, ..settings }, None)
            }
            Err(fault) => match set_aside(&path) {
                Ok(kept) => (
                    Settings::default(),
                    Some(format!(
                        "{fault}.\nThe usual options are used, and that file is kept as {}",
                        kept.display()
                    )),
                ),
                Err(_) => untouched(&fault),
            },
        }
    }

    fn parse(text: &str) -> Result<Settings, String> {
        toml::from_str(text).map_err(|error| {
            let line = text
                .bytes()
                .take(error.span().map_or(0, |it| it.start))
                .filter(|&it| it == b'\n')
                .count();
            format!("{FILE}:{}: {}", line + 1, error.message().replace(char::is_control, "?"))
        })
    }

    /// Writes what has been changed here, and keeps what an editor or another window has changed.
    pub fn save(&mut self, data_dir: &Path) -> Result<()> {
        if self.is_foreign {
            return Ok(());
        }
        let (theirs, complaint) = Settings::load(data_dir);
        if theirs.is_foreign {
            bail!(complaint.unwrap_or_default());
        }
        let before = toml::Table::try_from(toml::from_str::<Settings>(&self.as_saved)?)?;
        let mut merged = toml::Table::try_from(&*self)?;
        for (key, value) in theirs.as_saved.parse::<toml::Table>()? {
            if merged.get(&key) == before.get(&key) {
                merged.insert(key, value);
            }
        }
        home::replace(&data_dir.join(FILE), toml::to_string(&merged.try_into::<Settings>()?)?)?;
        self.as_saved = toml::to_string(self)?;
        Ok(())
    }

    /// The assists, as the buttons that they hold down.
    pub fn assists(&self) -> Buttons {
        let all = [
            (self.auto_charge, Buttons::AUTOCHARGE),
            (self.double_health, Buttons::TOUGH),
            (self.unlimited_lives, Buttons::IMMORTAL),
        ];
        all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    /// Puts a game first among the recent ones.
    pub fn remember(&mut self, invite: &Invite) {
        let is_another =
            |old: Invite| (old.server(), old.room) != (invite.server(), invite.room.clone());
        self.recent.retain(|old| old.parse().is_ok_and(is_another));
        self.recent.insert(0, invite.to_string());
        self.recent.truncate(MOST_RECENT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loaded(text: &str) -> (Settings, String, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(FILE), text).unwrap();
        let (mut settings, message) = Settings::load(folder.path());
        settings.save(folder.path()).unwrap();
        let files = std::fs::read_dir(&folder)
            .unwrap()
            .map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap());
        (settings, message.unwrap_or_default(), files.collect())
    }

    #[test]
    fn settings_as_notepad_saves_them_are_read() {
        let (settings, message, _) =
            loaded("\u{feff}music = 3\r\n\r\n[bindings.keys]\r\njump = ['KeyV']\r\n");
        assert_eq!((settings.music, settings.effects, &*message), (3, 8, ""));
        assert_ne!(settings.bindings, Bindings::default());
    }

    #[test]
    fn one_player_may_be_given_alone() {
        let (settings, message, _) = loaded("[[players]]\nname = 'Rivet'");
        assert_eq!((&*settings.players[0].name, &*message), ("Rivet", ""));
    }

    #[test]
    fn damaged_settings_are_set_aside_and_the_line_is_named() {
        let damaged = "music = 3\nmusik = 4";
        let (settings, message, files) = loaded(damaged);
        assert!(message.starts_with("settings.toml:2: unknown field `musik`"), "{message}");
        assert_eq!(Settings { as_saved: String::new(), ..settings }, Settings::default());
        assert!(files.len() == 2 && files.contains(&damaged.into()));
    }

    #[test]
    fn a_save_keeps_what_was_changed_in_the_file_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut own) = (folder.path().join(FILE), Settings::load(folder.path()).0);
        std::fs::write(&path, "music = 1\neffects = 1").unwrap();
        for effects in [2, 8] {
            own.effects = effects;
            own.save(folder.path()).unwrap();
            let saved = Settings::load(folder.path()).0;
            assert_eq!((saved.music, saved.effects), (1, effects));
        }
        std::fs::write(&path, "version = 2").unwrap();
        assert!(own.save(folder.path()).is_err());
        assert_eq!(std::fs::read_to_string(path).unwrap(), "version = 2");
    }

    #[test]
    fn the_stored_settings_open_whole() {
        let stored = include_str!("../../tests/stored/settings.toml");
        let (settings, message, _) = loaded(stored);
        assert_eq!((settings.slot, &*settings.players[1].name, &*message), (2, "Zoë", ""));
        let read = toml::Table::try_from(settings).unwrap();
        for (key, value) in stored.parse::<toml::Table>().unwrap() {
            assert_eq!(read[&key], value, "{key}");
        }
    }

    #[test]
    fn settings_from_a_later_version_are_left_as_they_are() {
        let (_, message, files) = loaded("version = 2\nnew = true");
        assert!(message.contains("a later version") && files == ["version = 2\nnew = true"]);
    }
}
