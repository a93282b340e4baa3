//! TOML, XML and JSON as one tree in which every value knows its file and line.
//!
//! A figure is therefore checked in one place, whether a pack's table or a map's property set it.

mod json;
mod parse;
mod values;

use std::sync::Arc;

use smol_str::{SmolStr, StrExt};
pub(crate) use values::FARTHEST;

use crate::{Problem, Result};

/// A TOML key or table, or an XML attribute or element.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// In lower case; empty for an item of a list.
    pub key: SmolStr,
    pub value: Value,
    file: Arc<str>,
    line: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(SmolStr),
    Group(Vec<Entry>),
}

/// The key under which an XML element keeps the text between its tags.
pub(crate) const BODY: &str = "#text";

impl Entry {
    pub fn problem(&self, cause: impl ToString) -> Problem {
        Problem { file: self.file.to_string(), line: Some(self.line), cause: cause.to_string() }
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    /// A new entry that is blamed on this one's line.
    pub fn beget(&self, key: &str, value: Value) -> Entry {
        Entry {
            key: key.trim().to_lowercase_smolstr(),
            value,
            file: self.file.clone(),
            line: self.line,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        match &self.value {
            Value::Group(entries) => entries,
            Value::Text(_) => &[],
        }
    }

    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a Entry> {
        self.entries().iter().filter(move |entry| entry.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.key == key)
    }

    /// The value at `key`, unless it is blank, which is how Tiled saves one that is not set.
    pub fn given(&self, key: &str) -> Option<&Entry> {
        self.get(key).filter(|entry| entry.text() != Ok(""))
    }

    pub fn need(&self, key: &str) -> Result<&Entry> {
        self.get(key).ok_or_else(|| self.problem(format!("`{key}` is missing")))
    }

    /// Reads the value at `key` if there is one.
    pub fn maybe<'a, T>(
        &'a self,
        key: &str,
        read: impl FnOnce(&'a Entry) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Checks that this is a table, and that no key in it is misspelt.
    pub fn allow_only(&self, keys: &[&str]) -> Result<()> {
        if let Value::Text(text) = &self.value {
            return Err(self.problem(format!("{:?} must be a table, not {text:?}", self.key)));
        }
        let Some(stray) = self.entries().iter().find(|entry| !keys.contains(&&*entry.key)) else {
            return Ok(());
        };
        let advice = advice(&stray.key, keys.iter().copied());
        Err(stray.problem(format!("unknown key {:?}; {advice}", stray.key)))
    }

    /// Checks that this table and those in it have no keys that `model` lacks.
    pub fn allow_only_keys_of(&self, model: &Entry) -> Result<()> {
        self.allow_only(&model.keys().collect::<Vec<_>>())?;
        let mut tables = model.entries().iter().filter(|table| !table.entries().is_empty());
        tables.try_for_each(|table| {
            self.get(&table.key).map_or(Ok(()), |own| own.allow_only_keys_of(table))
        })
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries().iter().map(|entry| entry.key.as_str())
    }

    /// This table, with what it leaves out taken from `base`. Lists are not mixed, and nor are
    /// things with a `name`: a new name is a new thing.
    pub fn over(&self, base: &Entry) -> Entry {
        let is_list = |entry: &Entry| entry.entries().iter().any(|item| item.key.is_empty());
        let Value::Group(own) = &self.value else { return self.clone() };
        if is_list(self)
            || is_list(base)
            || self.get("name").is_some() && base.get("name").is_some()
        {
            return self.clone();
        }
        let own =
            own.iter().map(|it| base.get(&it.key).map_or_else(|| it.clone(), |base| it.over(base)));
        let lent = base.entries().iter().filter(|it| self.get(&it.key).is_none()).cloned();
        self.beget(&self.key, Value::Group(own.chain(lent).collect()))
    }
}

/// The valid word that `word` is a likely slip for.
pub(crate) fn nearest<'a>(word: &str, valid: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let may_be_near =
        |it: &&str| it.len() <= 256 && it.len().abs_diff(word.len()) <= it.len().div_ceil(3);
    let distances = valid.filter(may_be_near).map(|it| (strsim::osa_distance(&word, it), it));
    distances.min().filter(|(distance, near)| *distance <= near.len().div_ceil(3)).map(|it| it.1)
}

/// Names the valid word that `word` most resembles, or else lists some.
pub fn advice<'a>(word: &str, valid: impl Iterator<Item = &'a str>) -> String {
    let valid: Vec<&str> = valid.collect();
    match nearest(word, valid.iter().copied()) {
        Some(near) => format!("did you mean {near:?}?"),
        None if valid.is_empty() => "there are none to choose from".into(),
        None => format!("the choices are {:?}", &valid[..valid.len().min(30)]),
    }
}
