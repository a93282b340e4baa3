//! Builds the tree from TOML or XML text.

use std::sync::Arc;

use quick_xml::events::{BytesStart, Event};
use smol_str::{StrExt, ToSmolStr};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{BODY, Entry, Value};
use crate::{Problem, Result};

/// Room for 32 levels of groups, and the elements inside the innermost.
pub(super) const DEEPEST: usize = 40;
/// The most elements and attributes in a file: a hundred for each object that a map may have.
pub(super) const MOST_ENTRIES: usize = 1_000_000;
/// TOML's parser takes some fifty times a file's size.
const LONGEST_TOML: usize = 1 << 20;

/// A file's name and where its lines begin.
pub(super) struct Lines {
    file: Arc<str>,
    starts: Vec<u32>,
}

impl Lines {
    pub fn of(file: &str, text: &str) -> Lines {
        Lines {
            file: file.into(),
            starts: text.match_indices('\n').map(|(at, _)| at as u32 + 1).collect(),
        }
    }

    pub fn entry(&self, offset: usize, key: &str, value: Value) -> Entry {
        let line = self.starts.partition_point(|&start| start as usize <= offset) as u32 + 1;
        Entry { key: key.to_lowercase_smolstr(), value, file: self.file.clone(), line }
    }

    fn group(&self, offset: usize, key: &str) -> Entry {
        self.entry(offset, key, Value::Group(Vec::new()))
    }

    fn toml_table(&self, table: &DeTable) -> Result<Value> {
        let mut entries: Vec<Entry> = table
            .iter()
            .map(|(key, value)| self.toml_value(key.get_ref(), value))
            .collect::<Result<_>>()?;
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        match entries.windows(2).find(|pair| pair[0].key == pair[1].key) {
            Some(pair) => Err(pair[1].problem(format!("{:?} is set twice", pair[1].key))),
            None => Ok(Value::Group(entries)),
        }
    }

    fn toml_value(&self, key: &str, value: &Spanned<DeValue>) -> Result<Entry> {
        let read = match value.get_ref() {
            DeValue::Table(table) => self.toml_table(table)?,
            DeValue::Array(items) => {
                Value::Group(items.iter().map(|it| self.toml_value("", it)).collect::<Result<_>>()?)
            }
            DeValue::String(text) => Value::Text(text.to_smolstr()),
            DeValue::Integer(number) => Value::Text(number.to_smolstr()),
            DeValue::Float(number) => Value::Text(number.to_smolstr()),
            DeValue::Boolean(flag) => Value::Text(flag.to_smolstr()),
            DeValue::Datetime(time) => Value::Text(time.to_smolstr()),
        };
        Ok(self.entry(value.span().start, key, read))
    }

    fn xml_element(&self, offset: usize, tag: &BytesStart) -> Result<Entry> {
        let mut element = self.group(offset, &String::from_utf8_lossy(tag.name().as_ref()));
        for attribute in tag.attributes().with_checks(false).take(64) {
            let attribute = attribute.map_err(|error| element.problem(error))?;
            let text = String::from_utf8_lossy(&attribute.value);
            element.push_text(&String::from_utf8_lossy(attribute.key.as_ref()), &text)?;
        }
        Ok(element)
    }
}

impl Entry {
    pub fn from_toml(file: &str, text: &str) -> Result<Entry> {
        if text.len() > LONGEST_TOML {
            return Err(Problem::in_file(file, "a TOML file may be 1 MiB at most"));
        }
        let lines = Lines::of(file, text);
        let table = DeTable::parse(text).map_err(|error| {
            lines.group(error.span().map_or(0, |span| span.start), "").problem(error.message())
        })?;
        Ok(lines.entry(0, file, lines.toml_table(table.get_ref())?))
    }

    /// A Tiled file's outermost element, which must be a `root`.
    pub fn from_tiled(file: &str, text: &str, root: &str) -> Result<Entry> {
        if !text.trim_start().starts_with('{') {
            return Entry::from_xml(file, text.trim_end(), root);
        }
        Entry::from_json(file, text, root)?
            .ok_or_else(|| Problem::in_file(file, format!("it is not a Tiled {root}")))
    }

    /// The problem with a file that is too deep, or else has too many entries, to read on from here.
    pub(super) fn too_much(&self, depth: usize) -> Problem {
        match depth {
            DEEPEST.. => self.problem("groups may be nested 32 deep at most"),
            _ => self.problem(format!("a file has at most {MOST_ENTRIES} elements and attributes")),
        }
    }

    fn from_xml(file: &str, text: &str, root: &str) -> Result<Entry> {
        let lines = Lines::of(file, text);
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // Each open element, with where its text begins unless it has children.
        let mut open: Vec<(Entry, Option<usize>)> = Vec::new();
        let (mut count, mut cells) = (0, String::new());
        loop {
            let offset = reader.buffer_position() as usize;
            let problem = |cause: &dyn ToString| lines.group(offset, "").problem(cause.to_string());
            match reader.read_event().map_err(|error| problem(&error))? {
                Event::Start(_) if open.len() == DEEPEST || count > MOST_ENTRIES => {
                    return Err(lines.group(offset, "").too_much(open.len()));
                }
                // A layer in plain XML has an element for each cell. They are kept as CSV.
                Event::Start(tag)
                    if tag.name().as_ref() == b"tile"
                        && open.last().is_some_and(|it| matches!(&*it.0.key, "data" | "chunk")) =>
                {
                    let gid = tag.try_get_attribute("gid").map_err(|error| problem(&error))?;
                    cells +=
                        &gid.as_ref().map_or("0".into(), |gid| String::from_utf8_lossy(&gid.value));
                    cells.push(',');
                    reader.read_to_end(tag.name()).map_err(|error| problem(&error))?;
                }
                Event::Start(tag) => {
                    let element = lines.xml_element(offset, &tag)?;
                    count += 1 + element.entries().len();
                    open.push((element, Some(reader.buffer_position() as usize)));
                }
                Event::End(_) => {
                    let Some((mut element, body)) = open.pop() else { continue };
                    if !cells.is_empty() {
                        element.push_text(BODY, &std::mem::take(&mut cells))?;
                    } else if let Some(start) = body.filter(|&start| start < offset) {
                        element.push_text(BODY, &text[start..offset])?;
                    }
                    match open.last_mut() {
                        Some((parent, body)) => {
                            parent.push(element);
                            *body = None;
                        }
                        None if element.key == root => return Ok(element),
                        None => return Err(element.problem(format!("it is not a Tiled {root}"))),
                    }
                }
                Event::Eof => return Err(problem(&format!("it ends before its </{root}>"))),
                _ => {}
            }
        }
    }

    fn push(&mut self, entry: Entry) {
        if let Value::Group(entries) = &mut self.value {
            entries.push(entry);
        }
    }

    fn push_text(&mut self, key: &str, escaped: &str) -> Result<()> {
        let text = quick_xml::escape::unescape(escaped).map_err(|error| self.problem(error))?;
        self.push(self.beget(key, Value::Text(text.into())));
        Ok(())
    }
}
