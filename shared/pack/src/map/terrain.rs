//! The words that make tiles, layers and rectangles into terrain.

use rivetrun_sim::level::Ground;
use rivetrun_sim::{Point, Rect, Sub};

use smol_str::SmolStr;

use super::shape::Object;
use super::{Draft, px};
use crate::Result;
use crate::scenery::Block;
use crate::tree::Entry;

/// The most single blocks that a map's rectangles may be cut into.
const MOST_BLOCKS: usize = 100_000;
/// What bricks and bonus blocks that are given as rectangles are cut into.
const BLOCK: Point = Point::px(16, 16);

/// The terrain that `word` means, on something with these properties.
pub(super) fn ground(word: &str, properties: &Entry) -> Result<Option<Ground>> {
    Ok(Some(match word {
        "solid" => Ground::SOLID,
        "platform" => Ground::PLATFORM,
        "ladder" => Ground::LADDER,
        "water" => Ground::WATER,
        "spikes" => Ground::SPIKES,
        "brick" => Ground::SOLID | Ground::BRICK,
        "bonus" => {
            let holds =
                |it: &Entry| it.word([("coin", Ground::empty()), ("mushroom", Ground::MUSHROOM)]);
            Ground::SOLID
                | Ground::BONUS
                | properties.given("holds").map_or(Ok(Ground::empty()), holds)?
        }
        _ => return Ok(None),
    }))
}

/// The terrain of the first of `words` that means any.
pub(super) fn first_ground(
    mut words: impl Iterator<Item = SmolStr>,
    properties: &Entry,
) -> Result<Option<Ground>> {
    words.find_map(|word| ground(&word, properties).transpose()).transpose()
}

impl Draft<'_> {
    /// Adds a rectangle of terrain, and returns the id that the world will know it by.
    pub(super) fn patch(&mut self, area: Rect, ground: Ground) -> u32 {
        self.patches.push((area, ground));
        (self.ground.len() + self.patches.len() - 1) as u32
    }

    /// Adds an object as terrain. One that is not a tile has no picture, so it gets a plain one.
    pub(super) fn lay(&mut self, object: &Object, ground: Ground, is_tile: bool) -> Result<()> {
        let is_blocks = ground.intersects(Ground::BRICK | Ground::BONUS);
        let area = if is_blocks { object.or_size(BLOCK) } else { object.area };
        let step = if is_blocks && !is_tile { BLOCK } else { area.size() };
        for top in (area.top.0..area.bottom.0).step_by(step.y.0.max(1) as usize) {
            for left in (area.left.0..area.right.0).step_by(step.x.0.max(1) as usize) {
                let piece = Rect::new(Point::new(Sub(left), Sub(top)), step);
                let piece = Rect {
                    right: piece.right.min(area.right),
                    bottom: piece.bottom.min(area.bottom),
                    ..piece
                };
                self.patch(piece, ground);
                if !is_tile {
                    self.scenery.blocks.push(Block {
                        at: px(piece.corner()),
                        size: px(piece.size()),
                        ground,
                    });
                }
                if self.scenery.blocks.len() > MOST_BLOCKS {
                    return Err(object
                        .properties
                        .problem(format!("a map's rectangles hold at most {MOST_BLOCKS} blocks")));
                }
            }
        }
        Ok(())
    }
}
