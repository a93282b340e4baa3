//! A map's tilesets: what each tile means, and where its picture is.

use std::collections::BTreeMap;

use crate::Result;
use crate::files::Shelf;
use crate::scenery::TileArt;
use crate::tree::Entry;

/// The tilesets of one map, by their first tile id.
pub(super) struct Tilesets(BTreeMap<u32, Tileset>);

struct Tileset {
    sheet: Option<Sheet>,
    /// The tiles that have a class, properties, an animation or an image of their own.
    tiles: BTreeMap<u32, Entry>,
}

/// One image, cut into a grid.
struct Sheet {
    image: String,
    size: [i32; 2],
    margin: i32,
    spacing: i32,
    columns: i32,
    rows: i32,
}

impl Tilesets {
    pub fn read(map: &Entry, shelf: &mut Shelf) -> Result<Tilesets> {
        let tileset = |element: &Entry| {
            let first = element.need("firstgid")?.whole(1..=0x0fff_ffff)?;
            let Some(source) = element.get("source") else {
                return Ok((first, Tileset::read(element, shelf)?));
            };
            let path = shelf.follow(map.file(), source)?;
            let external = Entry::from_xml(&path, &shelf.text(&path)?, "tileset")?;
            Ok((first, Tileset::read(&external, shelf)?))
        };
        map.all("tileset").map(tileset).collect::<Result<_>>().map(Tilesets)
    }

    fn find(&self, id: u32) -> Option<(&Tileset, u32)> {
        self.0.range(..=id).next_back().map(|(first, tileset)| (tileset, id - first))
    }

    /// The `<tile>` element for an id, if its tileset has one.
    pub fn element(&self, id: u32) -> Option<&Entry> {
        self.find(id).and_then(|(tileset, local)| tileset.tiles.get(&local))
    }

    /// The picture for an id that `user` places.
    pub fn art(&self, id: u32, user: &Entry, shelf: &mut Shelf) -> Result<TileArt> {
        let missing = || user.problem(format!("tile {id} is in none of the map's tilesets"));
        let (tileset, local) = self.find(id).ok_or_else(missing)?;
        let element = tileset.tiles.get(&local);
        let Some(sheet) = &tileset.sheet else {
            let source =
                element.and_then(|tile| tile.get("image")).ok_or_else(missing)?.need("source")?;
            let image = shelf.follow(source.file(), source)?;
            let (width, height) = shelf.image(&image)?;
            return Ok(TileArt {
                image,
                size: [width as i32, height as i32],
                frames: vec![([0, 0], 1)],
            });
        };
        let mut frames = Vec::new();
        for frame in
            element.and_then(|tile| tile.get("animation")).iter().flat_map(|it| it.all("frame"))
        {
            let corner = sheet.corner(frame.need("tileid")?.whole(0..=u32::MAX)?);
            let corner = corner.ok_or_else(|| frame.problem("this frame is not in the tileset"))?;
            frames.push((corner, frame.need("duration")?.whole(0..=3_600_000)?));
        }
        if frames.is_empty() {
            frames.push((sheet.corner(local).ok_or_else(missing)?, 1));
        }
        Ok(TileArt { image: sheet.image.clone(), size: sheet.size, frames })
    }
}

impl Tileset {
    fn read(element: &Entry, shelf: &mut Shelf) -> Result<Tileset> {
        let tile = |tile: &Entry| Ok((tile.need("id")?.whole(0..=u32::MAX)?, tile.clone()));
        Ok(Tileset {
            sheet: element
                .maybe("image", |image| Sheet::read(element, image.need("source")?, shelf))?,
            tiles: element.all("tile").map(tile).collect::<Result<_>>()?,
        })
    }
}

impl Sheet {
    fn read(tileset: &Entry, source: &Entry, shelf: &mut Shelf) -> Result<Sheet> {
        let image = shelf.follow(tileset.file(), source)?;
        let (width, height) = shelf.image(&image)?;
        let side = |key| tileset.need(key)?.whole(1..=8192);
        let gap = |key| Ok(tileset.maybe(key, |it| it.whole(0..=8192))?.unwrap_or(0));
        let (size, margin, spacing) =
            ([side("tilewidth")?, side("tileheight")?], gap("margin")?, gap("spacing")?);
        let fit =
            |length: u32, side: i32| (length as i32 - margin + spacing).max(0) / (side + spacing);
        Ok(Sheet {
            image,
            size,
            margin,
            spacing,
            columns: fit(width, size[0]),
            rows: fit(height, size[1]),
        })
    }

    fn corner(&self, tile: u32) -> Option<[i32; 2]> {
        let tile = i32::try_from(tile).ok().filter(|&tile| tile < self.columns * self.rows)?;
        let at = |index: i32, side: i32| self.margin + index * (side + self.spacing);
        Some([at(tile % self.columns, self.size[0]), at(tile / self.columns, self.size[1])])
    }
}
