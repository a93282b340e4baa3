//! How a level looks. The rules never see any of this. All distances are pixels.

use std::collections::BTreeSet;

use rivetrun_sim::Name;
use rivetrun_sim::level::Ground;

/// One map's pictures.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// The map's path in the pack.
    pub file: String,
    /// How many objects it has.
    pub objects: usize,
    /// Where its starts are.
    pub starts: Vec<[i32; 2]>,
    /// The name that players see.
    pub title: String,
    /// The line above that name.
    pub zone: String,
    /// The lines that roll if the game is won here.
    pub credits: Vec<String>,
    /// The song that plays, by name.
    pub music: Option<String>,
    /// The map's width and height.
    pub size: [i32; 2],
    /// The width and height of a cell.
    pub cell: [i32; 2],
    /// Whether tiles are drawn from right to left, and from the bottom up.
    pub backwards: [bool; 2],
    /// The colour behind everything.
    pub background: Option<[u8; 3]>,
    /// Where the middle of the view is when no layer is displaced by parallax.
    pub parallax_origin: [f32; 2],
    /// The visible layers, from back to front.
    pub layers: Vec<Layer>,
    /// How many of them are behind the actors.
    pub behind_actors: usize,
    /// The picture of each tile in use, by its id in the map.
    pub tiles: foldhash::HashMap<u32, TileArt>,
    /// The furthest that any of them reaches from a corner of its cell.
    pub tile_reach: i32,
    /// The terrain that is given as rectangles.
    pub blocks: Vec<Block>,
    /// Lines of text that float in the level.
    pub hints: Vec<Hint>,
}

/// A rectangle of terrain that has no picture of its own.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// Its top left corner.
    pub at: [i32; 2],
    /// Its width and height.
    pub size: [i32; 2],
    /// What it is.
    pub ground: Ground,
}

/// A layer, with its groups' settings folded in.
#[derive(Clone, Debug)]
pub struct Layer {
    /// How far it is moved.
    pub offset: [f32; 2],
    /// How fast it scrolls; 1 is with the map.
    pub parallax: [f32; 2],
    /// What its red, green, blue and opacity are multiplied by.
    pub tint: [u8; 4],
    /// What it shows.
    pub content: Content,
    /// The ids of the tiles that are bricks in it, and so go when they are broken.
    pub bricks: BTreeSet<u32>,
}

/// What a layer shows.
#[derive(Clone, Debug)]
pub enum Content {
    /// A grid as large as the map, row by row.
    Tiles(Vec<Cell>),
    /// One picture.
    Image {
        /// Which.
        picture: Picture,
        /// Whether it repeats across, and down.
        repeat: [bool; 2],
    },
    /// Tiles placed freely, from back to front.
    Props(Vec<Prop>),
}

/// An image file.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Its path in the pack.
    pub path: Name,
    /// The colour in it that is not drawn.
    pub clear: Option<[u8; 3]>,
}

/// A tile that is placed freely.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    /// Which tile.
    pub cell: Cell,
    /// The point that it is placed by and turns about.
    pub at: [f32; 2],
    /// Its top left corner from there, before it is turned.
    pub corner: [f32; 2],
    /// The width and height that it is stretched to.
    pub size: [f32; 2],
    /// Degrees clockwise.
    pub turn: f32,
}

/// A tile's id in its map, and how it is flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(pub u32);

impl Cell {
    /// The id alone; 0 is no tile.
    pub fn tile(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    /// Whether it is mirrored left to right, top to bottom, and along its diagonal.
    pub fn flips(self) -> [bool; 3] {
        [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1)
    }
}

/// Where a tile's picture is.
#[derive(Clone, Debug)]
pub struct TileArt {
    /// Its width and height.
    pub size: [i32; 2],
    /// How far from its place it is drawn.
    pub offset: [i32; 2],
    /// Its frames; never empty.
    pub frames: Vec<TileFrame>,
}

/// One frame of a tile.
#[derive(Clone, Debug)]
pub struct TileFrame {
    /// The image that it is in.
    pub picture: Picture,
    /// Its top left corner there.
    pub corner: [i32; 2],
    /// Its width and height.
    pub size: [i32; 2],
    /// How many milliseconds it is shown for.
    pub length: u32,
}

/// A line of help. Names in braces, such as `{jump}`, stand for the player's own keys.
#[derive(Clone, Debug)]
pub struct Hint {
    /// Where its middle is.
    pub at: [i32; 2],
    /// What it says.
    pub text: String,
}
