//! A map's tilesets: what each tile means, and where its picture is.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::warn_of_looks;
use crate::Result;
use crate::scenery::{Cell, Picture, TileArt, TileFrame};
use crate::shelf::Shelf;
use crate::tree::Entry;

/// Where the ids begin that are given to the tilesets of templates, and how far apart they are.
const ADOPTED: (u32, u32) = (0x0800_0000, 0x0004_0000);

/// The tilesets that are files of their own, each read once for the whole pack.
pub(super) type Library = BTreeMap<String, Result<Rc<Tileset>>>;

/// The tilesets of one map, by their first tile id. One that could not be read has its problem.
pub(super) struct Tilesets<'a> {
    by_id: BTreeMap<u32, Result<Rc<Tileset>>>,
    library: &'a mut Library,
}

pub(super) struct Tileset {
    sheet: Option<Sheet>,
    /// The tiles that have a class, properties, an animation or an image of their own.
    tiles: BTreeMap<u32, Rc<Entry>>,
    offset: [i32; 2],
    alignment: [i32; 2],
}

/// One image, cut into a grid.
struct Sheet {
    picture: Picture,
    size: [i32; 2],
    margin: i32,
    spacing: i32,
    columns: i32,
    rows: i32,
}

/// The picture that an `<image>` names, and its width and height.
pub(super) fn picture(image: &Entry, shelf: &mut Shelf) -> Result<(Picture, [i32; 2])> {
    let path = shelf.follow(image.need("source")?)?;
    let (width, height) = shelf.image(&path)?;
    let clear = image.given("trans").map(Entry::colour).transpose()?;
    Ok((Picture { path: path.into(), clear }, [width as i32, height as i32]))
}

impl<'a> Tilesets<'a> {
    pub fn read(map: &Entry, shelf: &mut Shelf, library: &'a mut Library) -> Result<Self> {
        let mut tilesets = Tilesets { by_id: BTreeMap::new(), library };
        for element in map.all("tileset") {
            let tileset = tilesets.open(element, shelf);
            shelf.note(tileset.clone());
            tilesets.by_id.insert(element.need("firstgid")?.whole(1..=ADOPTED.0 - 1)?, tileset);
        }
        Ok(tilesets)
    }

    fn open(&mut self, element: &Entry, shelf: &mut Shelf) -> Result<Rc<Tileset>> {
        let Some(source) = element.get("source") else { return Tileset::read(element, shelf) };
        let path = shelf.follow(source)?;
        let read = |path: &String| Tileset::read(&shelf.tiled(path, "tileset")?, shelf);
        self.library.entry(path).or_insert_with_key(read).clone()
    }

    /// The map's id for a template's `cell`, which counts from the template's own `<tileset>`.
    pub fn adopt(&mut self, cell: Cell, element: &Entry, shelf: &mut Shelf) -> Result<Cell> {
        let tileset = self.open(element, shelf)?;
        let local = cell.tile().checked_sub(element.need("firstgid")?.whole(1..=u32::MAX)?);
        let mut adopted = self.by_id.range(ADOPTED.0..);
        let known =
            adopted.clone().find(|(_, it)| it.as_ref().is_ok_and(|it| Rc::ptr_eq(it, &tileset)));
        let first = known.map_or_else(
            || adopted.next_back().map_or(ADOPTED.0, |it| it.0 + ADOPTED.1),
            |it| *it.0,
        );
        let id = local
            .filter(|&local| local < ADOPTED.1 && first < 2 * ADOPTED.0)
            .map(|local| first + local);
        let id = id.ok_or_else(|| element.problem("the template's tile is not in this tileset"))?;
        self.by_id.insert(first, Ok(tileset));
        Ok(Cell(cell.0 - cell.tile() + id))
    }

    fn find(&self, id: u32) -> Option<(&Result<Rc<Tileset>>, u32)> {
        self.by_id.range(..=id).next_back().map(|(first, tileset)| (tileset, id - first))
    }

    /// The `<tile>` element for an id, if its tileset has one.
    pub fn element(&self, id: u32) -> Option<&Rc<Entry>> {
        self.find(id).and_then(|(tileset, local)| tileset.as_ref().ok()?.tiles.get(&local))
    }

    /// How many halves of a tile object's width and height lie before its position.
    pub fn alignment(&self, id: u32) -> [i32; 2] {
        self.find(id)
            .and_then(|(tileset, _)| tileset.as_ref().ok())
            .map_or([0, 2], |it| it.alignment)
    }

    /// The picture for an id that `user` places.
    pub fn art(&self, id: u32, user: &Entry, shelf: &mut Shelf) -> Result<TileArt> {
        let missing = || user.problem(format!("tile {id} is in none of the map's tilesets"));
        let (tileset, local) = self.find(id).ok_or_else(missing)?;
        let tileset = tileset.as_ref().map_err(Clone::clone)?;
        let still = tileset.frame(local, 1, shelf)?.ok_or_else(missing)?;
        let animation = tileset.tiles.get(&local).and_then(|tile| tile.get("animation"));
        let frame = |frame: &Entry| {
            let (local, length) = (
                frame.need("tileid")?.whole(0..=u32::MAX)?,
                frame.need("duration")?.whole(0..=3_600_000)?,
            );
            tileset
                .frame(local, length, shelf)?
                .ok_or_else(|| frame.problem("this frame is not in the tileset"))
        };
        let frames: Vec<TileFrame> =
            animation.iter().flat_map(|it| it.all("frame")).map(frame).collect::<Result<_>>()?;
        Ok(TileArt {
            size: still.size,
            offset: tileset.offset,
            frames: if frames.is_empty() { vec![still] } else { frames },
        })
    }
}

impl Tileset {
    fn read(element: &Entry, shelf: &mut Shelf) -> Result<Rc<Tileset>> {
        warn_of_looks(element, &[("tilerendersize", "tile"), ("fillmode", "stretch")], shelf);
        let tile =
            |tile: &Entry| Ok((tile.need("id")?.whole(0..=u32::MAX)?, Rc::new(tile.clone())));
        let shift = |key| {
            element
                .get("tileoffset")
                .and_then(|it| it.get(key))
                .map_or(Ok(0), |it| it.whole(-8192..=8192))
        };
        let alignment = element.maybe("objectalignment", Entry::text)?.unwrap_or_default();
        let side = |first, last| match alignment {
            word if word.contains(first) => 0,
            word if word.contains(last) => 2,
            _ => 1,
        };
        let is_set = !["", "unspecified"].contains(&alignment);
        Ok(Rc::new(Tileset {
            sheet: element.maybe("image", |image| Sheet::read(element, image, shelf))?,
            tiles: element.all("tile").map(tile).collect::<Result<_>>()?,
            offset: [shift("x")?, shift("y")?],
            alignment: if is_set { [side("left", "right"), side("top", "bottom")] } else { [0, 2] },
        }))
    }

    fn frame(&self, local: u32, length: u32, shelf: &mut Shelf) -> Result<Option<TileFrame>> {
        if let Some(sheet) = &self.sheet {
            let frame = |corner| TileFrame {
                picture: sheet.picture.clone(),
                corner,
                size: sheet.size,
                length,
            };
            return Ok(sheet.corner(local).map(frame));
        }
        let Some((tile, image)) =
            self.tiles.get(&local).and_then(|tile| Some((tile, tile.get("image")?)))
        else {
            return Ok(None);
        };
        let (picture, whole) = picture(image, shelf)?;
        // A tile of a collection may be a part of its image.
        let part = |key, range| tile.maybe(key, |it| it.whole(range));
        let corner =
            [part("x", 0..=whole[0] - 1)?.unwrap_or(0), part("y", 0..=whole[1] - 1)?.unwrap_or(0)];
        let side = |key, most| Ok(part(key, 1..=most)?.unwrap_or(most));
        let size = [side("width", whole[0] - corner[0])?, side("height", whole[1] - corner[1])?];
        Ok(Some(TileFrame { picture, corner, size, length }))
    }
}

impl Sheet {
    fn read(tileset: &Entry, image: &Entry, shelf: &mut Shelf) -> Result<Sheet> {
        let (picture, [width, height]) = picture(image, shelf)?;
        let side = |key| tileset.need(key)?.whole(1..=8192);
        let gap = |key| Ok(tileset.maybe(key, |it| it.whole(0..=8192))?.unwrap_or(0));
        let (size, margin, spacing) =
            ([side("tilewidth")?, side("tileheight")?], gap("margin")?, gap("spacing")?);
        let fit = |length: i32, side: i32| (length - margin + spacing).max(0) / (side + spacing);
        Ok(Sheet {
            picture,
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
