//! Files in which each table is a kind of something, and one plain kind holds the defaults.

use std::collections::BTreeMap;

use rivetrun_sim::Name;

use crate::Result;
use crate::shelf::Shelf;
use crate::sprite::Sprite;
use crate::tree::Entry;

/// Each kind's table by name, with its defaults filled in.
pub(crate) type Kinds = BTreeMap<String, Entry>;
pub(crate) type Sprites = BTreeMap<Name, Sprite>;

/// Reads the kinds at `path`. The `plain` one takes what it leaves out from `base`, and any may
/// have the `optional` keys, which have no default.
pub(crate) fn read(
    shelf: &mut Shelf,
    path: &str,
    plain: &str,
    base: Option<&Entry>,
    optional: &[&str],
) -> Result<Kinds> {
    let (own, built_in) = shelf.figures(path)?;
    let based = |table: &Entry| base.map_or_else(|| table.clone(), |base| table.over(base));
    let model = based(built_in.need(plain)?);
    let keys: Vec<&str> = model.keys().chain(optional.iter().copied()).collect();
    own.entries().iter().for_each(|kind| _ = shelf.note(kind.allow_only(&keys)));
    let file = own.over(&built_in);
    let plain = based(file.need(plain)?);
    Ok(file.entries().iter().map(|kind| (kind.key.to_string(), kind.over(&plain))).collect())
}

/// The kind that `name` asks for.
pub(crate) fn pick<'a>(kinds: &'a Kinds, name: &Entry) -> Result<&'a Entry> {
    name.word(kinds.iter().map(|(name, kind)| (name.as_str(), kind)))
}

/// The sprite that a kind names.
pub(crate) fn sprite(kind: &Entry, sprites: &Sprites) -> Result<Name> {
    kind.need("sprite")?.word(sprites.keys().map(|name| (name.as_str(), name.clone())))
}
