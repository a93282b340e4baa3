//! Doors, which can only be settled once every map in the pack is read.

use std::collections::BTreeMap;

use rivetrun_sim::level::Door;
use rivetrun_sim::{LevelId, Name, Rect};

use super::{Sheet, level_name};
use crate::Result;
use crate::bestiary::Bestiary;
use crate::shelf::Shelf;
use crate::tree::{Entry, Value};

/// All that a door can name.
pub(super) struct Ways<'a> {
    /// The maps that could be read, in order of name.
    pub sheets: &'a [Sheet],
    /// Every map's path.
    pub paths: &'a BTreeMap<Name, String>,
    pub bestiary: &'a Bestiary<'a>,
}

impl Ways<'_> {
    /// None if that map could not be read, which has been reported already.
    fn level(&self, name: &Entry) -> Result<Option<LevelId>> {
        let name = name.beget(&name.key, Value::Text(level_name(name.text()?)));
        let name = name.word(self.paths.keys().map(|name| (name.as_str(), name)))?;
        Ok(self
            .sheets
            .binary_search_by(|sheet| sheet.name.cmp(name))
            .ok()
            .map(|id| LevelId(id as u16)))
    }

    fn target(&self, door: &Entry) -> Result<Option<(LevelId, usize)>> {
        let Some(id) = door.maybe("to", |to| self.level(to))?.flatten() else { return Ok(None) };
        let starts = self.sheets[usize::from(id.0)].things.starts.iter();
        let named = starts.map(|start| start.name.as_str()).zip(0..).filter(|it| !it.0.is_empty());
        Ok(Some((id, door.given("at").map_or(Ok(0), |at| at.word(named))?)))
    }
}

pub(super) fn read(sheet: &Sheet, ways: &Ways, shelf: &mut Shelf) -> Vec<Door> {
    let door = |(area, set): &(Rect, Entry)| {
        let to = shelf.note(ways.target(set)).flatten();
        let [press, back] = ["press", "back"]
            .map(|key| shelf.note(set.maybe(key, Entry::flag)).flatten().unwrap_or(false));
        let needs = shelf.note(set.maybe("needs", Entry::list)).flatten().unwrap_or_default();
        let stays = to.is_some_and(|(to, _)| ways.sheets[usize::from(to.0)].name == sheet.name);
        Door {
            area: *area,
            to,
            press,
            finishes: !back && !stays,
            needs: needs.iter().filter_map(|name| shelf.note(ways.level(name)).flatten()).collect(),
            sign: shelf.note(set.maybe("sign", Entry::text)).flatten().unwrap_or_default().into(),
            sprite: shelf.note(ways.bestiary.sprite(set, "look", "door")).unwrap_or("door".into()),
        }
    };
    sheet.things.doors.iter().map(door).collect()
}
