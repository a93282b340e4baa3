//! `sprites/NAME.toml`: how the picture beside it is cut into animations.

use std::collections::BTreeMap;

use rivetrun_sim::Name;

use crate::Result;
use crate::shelf::Shelf;
use crate::tree::Entry;

/// The font: 16 by 14 cells, for code points 32 to 255.
pub const FONT: &str = "sprites/font.png";

/// A sheet of equal frames, one animation to a row. The art faces right.
#[derive(Clone, Debug, Default)]
pub struct Sprite {
    /// The picture's path in the pack.
    pub image: String,
    /// A frame's width and height.
    pub size: [i32; 2],
    /// The point of a frame that is put at the actor's position.
    pub anchor: [i32; 2],
    /// Each seat's colours, dark to light. The art is drawn in the first seat's.
    pub team: Vec<Vec<[u8; 3]>>,
    /// Its animations, by name.
    pub animations: BTreeMap<Name, Animation>,
}

/// One row of a sprite.
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    /// Which row, from 0.
    pub row: u32,
    /// How many frames it has.
    pub frames: u32,
    /// How long each is shown.
    pub ticks: u32,
    /// Whether it holds its last frame instead of looping.
    pub once: bool,
}

impl Animation {
    /// The frame that shows `age` ticks in.
    pub fn frame(&self, age: u32) -> u32 {
        let count = age / self.ticks;
        if self.once { count.min(self.frames - 1) } else { count % self.frames }
    }
}

pub(crate) fn read_all(shelf: &mut Shelf) -> Result<BTreeMap<Name, Sprite>> {
    shelf.image(FONT)?;
    let paths = shelf.list("sprites/", ".toml");
    let named = paths.iter().filter_map(|path| {
        let stem = path.trim_end_matches(".toml");
        let sprite = shelf.toml(path).and_then(|file| read(&file, format!("{stem}.png"), shelf));
        // A blank one stands in, so that what refers to it is not blamed too.
        Some((stem.strip_prefix("sprites/")?.into(), shelf.note(sprite).unwrap_or_default()))
    });
    Ok(named.collect())
}

fn read(file: &Entry, image: String, shelf: &mut Shelf) -> Result<Sprite> {
    file.allow_only(&["size", "anchor", "team", "animations"])?;
    let (width, height) = shelf.image(&image)?;
    let size = pair(file.need("size")?, 1)?;
    let (columns, rows) = (width / size[0] as u32, height / size[1] as u32);
    if columns == 0 || rows == 0 {
        return Err(file.need("size")?.problem(format!("{image} is only {width} by {height} px")));
    }
    let animation = |entry: &Entry| {
        entry.allow_only(&["row", "frames", "ticks", "once"])?;
        let animation = Animation {
            row: entry.need("row")?.whole(0..=rows - 1)?,
            frames: entry.need("frames")?.whole(1..=columns)?,
            ticks: entry.need("ticks")?.whole(1..=3600)?,
            once: entry.maybe("once", Entry::flag)?.unwrap_or(false),
        };
        Ok((entry.key.as_str().into(), animation))
    };
    let ramp = |ramp: &Entry| ramp.entries().iter().map(Entry::colour).collect();
    let team = file.get("team").map_or(&[][..], Entry::entries);
    Ok(Sprite {
        size,
        anchor: pair(file.need("anchor")?, -1024)?,
        team: team.iter().map(ramp).collect::<Result<_>>()?,
        animations: file
            .need("animations")?
            .entries()
            .iter()
            .map(animation)
            .collect::<Result<_>>()?,
        image,
    })
}

fn pair(entry: &Entry, least: i32) -> Result<[i32; 2]> {
    let part = |part: &Entry| part.beget(&entry.key, part.value.clone()).whole(least..=1024);
    match entry.entries() {
        [x, y] => Ok([part(x)?, part(y)?]),
        _ => Err(entry.problem(format!("`{}` must be two numbers, such as [16, 16]", entry.key))),
    }
}
