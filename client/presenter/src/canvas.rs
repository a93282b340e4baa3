//! The frame, and the two ways to put pixels on it.

use image::RgbaImage;

use crate::Spot;
use crate::palette::Colour;

/// The frame's width.
pub const WIDTH: i32 = 480;
/// The frame's height.
pub const HEIGHT: i32 = 270;

/// One frame.
pub struct Canvas(Vec<[u8; 4]>);

/// A rectangle of an image, and how it is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Stamp<'a> {
    pub image: &'a RgbaImage,
    pub from: Spot,
    pub size: Spot,
    /// Mirrored left to right, top to bottom, and along its diagonal.
    pub flips: [bool; 3],
    pub opacity: u8,
    /// Replaces every colour.
    pub tint: Option<Colour>,
    pub scale: i32,
}

impl<'a> Stamp<'a> {
    pub fn new(image: &'a RgbaImage, from: Spot, size: Spot) -> Self {
        Stamp { image, from, size, flips: [false; 3], opacity: 255, tint: None, scale: 1 }
    }
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas(vec![[0, 0, 0, 255]; (WIDTH * HEIGHT) as usize])
    }
}

#[inline]
fn blend(under: &mut [u8; 4], [r, g, b]: Colour, alpha: u8) {
    let mix = |over: u8, under: u8| {
        let alpha = u32::from(alpha);
        ((u32::from(over) * alpha + u32::from(under) * (255 - alpha) + 127) / 255) as u8
    };
    match alpha {
        0 => {}
        255 => *under = [r, g, b, 255],
        _ => *under = [mix(r, under[0]), mix(g, under[1]), mix(b, under[2]), 255],
    }
}

impl Canvas {
    /// Its pixels as RGBA, row by row.
    pub fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    /// The rows of a rectangle that are on the frame, each with its offset in the rectangle.
    fn rows(&mut self, at: Spot, size: Spot) -> impl Iterator<Item = (Spot, &mut [[u8; 4]])> {
        let (left, right) = (at[0].clamp(0, WIDTH), (at[0] + size[0].max(0)).clamp(0, WIDTH));
        let (top, bottom) = (at[1].clamp(0, HEIGHT), (at[1] + size[1]).clamp(0, HEIGHT));
        let rows = self.0.chunks_exact_mut(WIDTH as usize).skip(top as usize);
        (top..if left < right { bottom } else { top }).zip(rows).map(move |(y, row)| {
            ([left - at[0], y - at[1]], &mut row[left as usize..right as usize])
        })
    }

    pub(crate) fn shade(&mut self, at: Spot, size: Spot, colour: Colour, alpha: u8) {
        self.rows(at, size).flat_map(|(_, row)| row).for_each(|it| blend(it, colour, alpha));
    }

    pub(crate) fn fill(&mut self, at: Spot, size: Spot, colour: Colour) {
        self.shade(at, size, colour, 255);
    }

    /// Draws with the stamp's top left corner at `at`.
    pub(crate) fn stamp(&mut self, stamp: &Stamp, at: Spot) {
        let Stamp { image, from, size, flips: [across, down, diagonal], opacity, tint, scale } =
            *stamp;
        let [width, height] = if diagonal { [size[1], size[0]] } else { size };
        let (pixels, pitch) = (image.as_chunks::<4>().0, image.width() as i32);
        let is_plain = !across && !diagonal && scale == 1 && tint.is_none() && opacity == 255;
        for ([first, y], row) in self.rows(at, [width * scale, height * scale]) {
            let y = if down { height - 1 - y / scale } else { y / scale };
            // Nearly every pixel of a frame takes this path.
            if is_plain {
                let source = &pixels[((from[1] + y) * pitch + from[0] + first) as usize..];
                row.iter_mut().zip(source).for_each(|(it, &[r, g, b, a])| blend(it, [r, g, b], a));
                continue;
            }
            for (x, under) in (first..).zip(row) {
                let x = if across { width - 1 - x / scale } else { x / scale };
                let (x, y) = if diagonal { (y, x) } else { (x, y) };
                let [r, g, b, a] = pixels[((from[1] + y) * pitch + from[0] + x) as usize];
                let alpha = (u16::from(a) * u16::from(opacity) / 255) as u8;
                blend(under, tint.unwrap_or([r, g, b]), alpha);
            }
        }
    }
}
