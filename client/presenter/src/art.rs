//! A pack's pictures, decoded.

use std::collections::BTreeMap;
use std::sync::Arc;

use image::RgbaImage;
use rivetrun_pack::sprite::FONT;
use rivetrun_pack::{Pack, Problem};
use rivetrun_sim::scene::Roll;
use rivetrun_sim::{Facing, SEATS, Seat};

use crate::Spot;
use crate::canvas::{Canvas, Dye, Stamp};
use crate::font::Font;
use crate::palette::{Colour, WHITE};

pub(crate) struct Art {
    pub pack: Arc<Pack>,
    pub images: BTreeMap<String, RgbaImage>,
    pub font: Font,
    /// Which of the hero's colours each seat wears.
    pub colours: [u8; SEATS],
}

/// One frame of a sprite, ready to be placed by its anchor.
#[derive(Clone, Copy)]
pub(crate) struct Pose<'a> {
    pub stamp: Stamp<'a>,
    anchor: Spot,
}

impl Art {
    pub fn decode(pack: Arc<Pack>) -> Result<Art, Problem> {
        let mut images = BTreeMap::new();
        for (path, bytes) in pack.files.0.iter().filter(|(_, bytes)| bytes.starts_with(b"\x89PNG"))
        {
            let image = image::load_from_memory(bytes).map_err(|it| Problem::in_file(path, it))?;
            images.insert(path.clone(), image.into_rgba8());
        }
        Ok(Art {
            font: Font::new(images[FONT].clone()),
            pack,
            images,
            colours: Roll::default().colours,
        })
    }

    /// The frame that shows `age` ticks into an animation. A missing one falls back on `idle`,
    /// else on any.
    pub fn pose(&self, name: &str, animation: &str, age: u32, seat: Seat) -> Option<Pose<'_>> {
        self.dyed(name, animation, age, self.colours[seat.index()])
    }

    /// The same, in one of the hero's colours.
    pub fn dyed(&self, name: &str, animation: &str, age: u32, colour: u8) -> Option<Pose<'_>> {
        let sprite = self.pack.sprites.get(name)?;
        let all = &sprite.animations;
        let animation = all.get(animation).or(all.get("idle")).or(all.values().next())?;
        let dye = sprite
            .team
            .get(usize::from(colour))
            .filter(|_| colour > 0)
            .map_or(Dye::None, |ramp| Dye::Swap(&sprite.team[0], ramp));
        let from =
            [animation.frame(age) as i32 * sprite.size[0], animation.row as i32 * sprite.size[1]];
        Some(Pose {
            stamp: Stamp { dye, ..Stamp::new(&self.images[&sprite.image], from, sprite.size) },
            anchor: sprite.anchor,
        })
    }

    /// Draws a frame as it is.
    pub fn put(
        &self,
        canvas: &mut Canvas,
        (name, animation): (&str, &str),
        age: u32,
        seat: Seat,
        at: Spot,
    ) {
        if let Some(pose) = self.pose(name, animation, age, seat) {
            pose.draw(canvas, at, Facing::Right);
        }
    }

    /// How many ticks an animation takes to play once.
    pub fn length(&self, name: &str, animation: &str) -> u32 {
        let animation = self.pack.sprites.get(name).and_then(|it| it.animations.get(animation));
        animation.map_or(0, |animation| animation.frames * animation.ticks)
    }

    /// The lightest of a seat's colours.
    pub fn colour(&self, seat: Seat) -> Colour {
        let ramp = self
            .pack
            .sprites
            .get("hero")
            .and_then(|hero| hero.team.get(usize::from(self.colours[seat.index()])));
        ramp.and_then(|ramp| ramp.last().copied()).unwrap_or(WHITE)
    }
}

impl Pose<'_> {
    pub fn draw(mut self, canvas: &mut Canvas, at: Spot, facing: Facing) {
        self.stamp.flips[0] = facing == Facing::Left;
        let x =
            if self.stamp.flips[0] { self.stamp.size[0] - self.anchor[0] } else { self.anchor[0] };
        canvas.stamp(&self.stamp, [at[0] - x, at[1] - self.anchor[1]]);
    }
}
