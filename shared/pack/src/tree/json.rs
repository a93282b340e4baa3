//! Reads Tiled's JSON into the tree that its XML gives, so that maps are understood in one place.

use std::cell::Cell;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::parse::{DEEPEST, Lines, MOST_ENTRIES};
use super::{BODY, Entry, Value};
use crate::{Problem, Result};

type Fields<'a> = BTreeMap<String, &'a RawValue>;

struct Reader<'a> {
    text: &'a str,
    lines: Lines,
    entries: Cell<usize>,
}

impl Entry {
    /// The outermost object, unless it is something other than a Tiled `root`.
    pub fn from_json(file: &str, text: &str, root: &str) -> Result<Option<Entry>> {
        let whole: &RawValue = serde_json::from_str(text).map_err(|error| Problem {
            line: Some(error.line().max(1) as u32),
            ..Problem::in_file(
                file,
                error.to_string().split(" at line ").next().unwrap_or_default(),
            )
        })?;
        let reader = Reader { text, lines: Lines::of(file, text), entries: Cell::new(0) };
        let Ok(fields) = reader.read::<Fields>(whole) else { return Ok(None) };
        let sign = match root {
            "map" => "layers",
            "tileset" => "tilewidth",
            _ => "object",
        };
        let is_a_map = fields.contains_key("layers") && fields.contains_key("tilewidth");
        let is_it = fields.contains_key(sign) && is_a_map == (root == "map");
        is_it.then(|| reader.element(root, whole, fields, 0)).transpose()
    }
}

impl<'a> Reader<'a> {
    fn entry(&self, key: &str, raw: &RawValue, value: Value) -> Entry {
        self.entries.set(self.entries.get() + 1);
        self.lines.entry(raw.get().as_ptr().addr() - self.text.as_ptr().addr(), key, value)
    }

    fn group(&self, key: &str, raw: &RawValue, entries: Vec<Entry>) -> Entry {
        self.entry(key, raw, Value::Group(entries))
    }

    fn read<T: Deserialize<'a>>(&self, raw: &'a RawValue) -> Result<T> {
        let unfit = |_| self.group("", raw, Vec::new()).problem("this is not as Tiled writes it");
        serde_json::from_str(raw.get()).map_err(unfit)
    }

    fn scalar(&self, key: &str, raw: &'a RawValue) -> Result<Entry> {
        let text = if raw.get().starts_with('"') { self.read(raw)? } else { raw.get().to_owned() };
        Ok(self.entry(key, raw, Value::Text(text.into())))
    }

    fn items(&self, key: &str, list: &'a RawValue, depth: usize) -> Result<Vec<Entry>> {
        let item = |raw| {
            let mut fields: Fields = self.read(raw)?;
            let kind =
                fields.remove("type").filter(|_| key == "layer").map(|it| self.read::<String>(it));
            let kind = kind.transpose()?.filter(|kind| kind != "tilelayer");
            let fields = if key == "layer" { fields } else { self.read(raw)? };
            self.element(kind.as_deref().unwrap_or(key), raw, fields, depth + 1)
        };
        self.read::<Vec<&RawValue>>(list)?.into_iter().map(item).collect()
    }

    fn element(
        &self,
        key: &str,
        raw: &'a RawValue,
        fields: Fields<'a>,
        depth: usize,
    ) -> Result<Entry> {
        if depth >= DEEPEST || self.entries.get() > MOST_ENTRIES {
            return Err(self.group(key, raw, Vec::new()).too_much(depth));
        }
        let mut entries = Vec::new();
        for (name, &value) in &fields {
            let wrapped = |key, items| {
                self.items(items, value, depth).map(|items| self.group(key, value, items))
            };
            match (name.as_str(), value.get().as_bytes()[0]) {
                ("layers" | "objects" | "tilesets" | "tiles", b'[') => {
                    entries.extend(self.items(name.trim_end_matches('s'), value, depth)?);
                }
                ("properties", b'[') => entries.push(wrapped("properties", "property")?),
                ("properties", b'{') => entries.push(self.old_properties(value)?),
                ("animation", b'[') => entries.push(wrapped("animation", "frame")?),
                ("polyline" | "polygon", b'[') => entries.push(self.shape(name, value)?),
                ("chunks", b'[') | ("data", _) if key == "layer" => {
                    entries.push(self.data(&fields, value, depth)?)
                }
                ("data", _) => entries.push(self.cells(value)?),
                ("image", _) => {
                    let trans = fields.get("transparentcolor").map(|it| self.scalar("trans", it));
                    let attributes = [self.scalar("source", value)].into_iter().chain(trans);
                    entries.push(self.group("image", value, attributes.collect::<Result<_>>()?));
                }
                ("object" | "tileset" | "tileoffset", b'{') => {
                    entries.push(self.element(name, value, self.read(value)?, depth + 1)?)
                }
                (_, b'[' | b'{' | b'n') => {}
                _ => entries.push(self.scalar(name, value)?),
            }
        }
        Ok(self.group(key, raw, entries))
    }

    /// Before Tiled 1.2 they were one table of names and values.
    fn old_properties(&self, table: &'a RawValue) -> Result<Entry> {
        let property = |(name, value): (String, &'a RawValue)| {
            let name = self.entry("name", value, Value::Text(name.into()));
            Ok(self.group("property", value, vec![name, self.scalar("value", value)?]))
        };
        let all = self.read::<Fields>(table)?.into_iter().take(64).map(property);
        Ok(self.group("properties", table, all.collect::<Result<_>>()?))
    }

    fn shape(&self, key: &str, list: &'a RawValue) -> Result<Entry> {
        let points: Vec<BTreeMap<&str, f64>> = self.read(list)?;
        let part = |point: &BTreeMap<&str, f64>, axis| point.get(axis).copied().unwrap_or(0.0);
        let text = points
            .iter()
            .map(|point| format!("{},{} ", part(point, "x"), part(point, "y")))
            .collect();
        Ok(self.group(key, list, vec![self.entry("points", list, Value::Text(text))]))
    }

    /// A list of ids is the same as CSV, once its brackets are off.
    fn cells(&self, value: &'a RawValue) -> Result<Entry> {
        match value.get().strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
            Some(ids) => Ok(self.entry(BODY, value, Value::Text(ids.into()))),
            None => self.scalar(BODY, value),
        }
    }

    fn data(&self, layer: &Fields<'a>, value: &'a RawValue, depth: usize) -> Result<Entry> {
        let csv = || Ok(self.entry("encoding", value, Value::Text("csv".into())));
        let mut entries =
            vec![layer.get("encoding").map_or_else(csv, |it| self.scalar("encoding", it))?];
        entries
            .extend(layer.get("compression").map(|it| self.scalar("compression", it)).transpose()?);
        if layer.contains_key("chunks") {
            entries.extend(self.items("chunk", value, depth)?);
        } else {
            entries.push(self.cells(value)?);
        }
        Ok(self.group("data", value, entries))
    }
}
