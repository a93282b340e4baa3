//! A frame, and the ways to put pixels on it.

use image::RgbaImage;

use crate::Spot;
use crate::palette::Colour;

/// The screen's width.
pub const WIDTH: i32 = 480;
/// The screen's height.
pub const HEIGHT: i32 = 270;

type Pixel = [u8; 4];

/// One frame.
pub struct Canvas(RgbaImage);

/// A rectangle of an image, and how it is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Stamp<'a> {
    pub image: &'a RgbaImage,
    pub from: Spot,
    pub size: Spot,
    /// Mirrored left to right, top to bottom, and along its diagonal.
    pub flips: [bool; 3],
    /// What its red, green, blue and opacity are multiplied by.
    pub tint: [u8; 4],
    pub dye: Dye<'a>,
    pub scale: i32,
}

/// A change of colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dye<'a> {
    None,
    /// Every colour becomes this one.
    Solid(Colour),
    /// Each of the first becomes its twin in the second.
    Swap(&'a [Colour], &'a [Colour]),
    /// This colour is not drawn.
    Clear(Colour),
}

impl<'a> Stamp<'a> {
    pub fn new(image: &'a RgbaImage, from: Spot, size: Spot) -> Self {
        Stamp { image, from, size, flips: [false; 3], tint: [255; 4], dye: Dye::None, scale: 1 }
    }

    /// Its width and height once it is flipped.
    pub fn flipped_size(&self) -> Spot {
        if self.flips[2] { [self.size[1], self.size[0]] } else { self.size }
    }

    /// Its pixel at a place that is counted after flipping.
    #[inline]
    fn pixel(&self, [x, y]: Spot) -> Pixel {
        let ([width, height], [across, down, diagonal]) = (self.flipped_size(), self.flips);
        let (x, y) =
            (if across { width - 1 - x } else { x }, if down { height - 1 - y } else { y });
        let (x, y) = if diagonal { (y, x) } else { (x, y) };
        self.dyed(self.image[((self.from[0] + x) as u32, (self.from[1] + y) as u32)].0)
    }

    #[inline(always)]
    fn dyed(&self, [r, g, b, a]: Pixel) -> Pixel {
        let [r, g, b] = match self.dye {
            _ if a == 0 => return [0; 4],
            Dye::Clear(key) if key == [r, g, b] => return [0; 4],
            Dye::None | Dye::Clear(_) => [r, g, b],
            Dye::Solid(colour) => colour,
            Dye::Swap(from, to) => {
                from.iter().zip(to).find(|it| *it.0 == [r, g, b]).map_or([r, g, b], |it| *it.1)
            }
        };
        std::array::from_fn(|part| {
            (u16::from([r, g, b, a][part]) * u16::from(self.tint[part]) / 255) as u8
        })
    }
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas(RgbaImage::from_pixel(WIDTH as u32, HEIGHT as u32, [0, 0, 0, 255].into()))
    }
}

#[inline]
fn blend(under: &mut Pixel, over: Pixel) {
    let (alpha, through) = (u32::from(over[3]), u32::from(255 - over[3]));
    let mix = |part: usize, weights: [u32; 2]| {
        let whole = weights[0] + weights[1];
        ((u32::from(over[part]) * weights[0] + u32::from(under[part]) * weights[1] + whole / 2)
            / whole) as u8
    };
    *under = match (over[3], under[3]) {
        (0, _) => return,
        (255, _) => over,
        // The screen is opaque, and dividing by a constant is quick.
        (_, 255) => [
            mix(0, [alpha, 255 - alpha]),
            mix(1, [alpha, 255 - alpha]),
            mix(2, [alpha, 255 - alpha]),
            255,
        ],
        (_, below) => {
            let weights = [alpha * 255, u32::from(below) * through];
            [
                mix(0, weights),
                mix(1, weights),
                mix(2, weights),
                ((weights[0] + weights[1] + 127) / 255) as u8,
            ]
        }
    };
}

/// Whether `test` holds for every opacity. It does not stop early, so that it is vectorised.
#[inline]
fn every_alpha(pixels: &[Pixel], test: impl Fn(u32) -> bool) -> bool {
    pixels.iter().fold(true, |all, &it| all & test(u32::from_le_bytes(it) >> 24))
}

/// [`blend`] for a whole row. Its first two cases have no branch, and nearly every row is one.
#[inline]
fn blend_row(under: &mut [Pixel], over: &[Pixel]) {
    if every_alpha(over, |alpha| alpha == 0 || alpha == 255) {
        for (under, &over) in under.iter_mut().zip(over) {
            let (old, new) = (u32::from_le_bytes(*under), u32::from_le_bytes(over));
            let mask = (new as i32 >> 31) as u32;
            *under = (new & mask | old & !mask).to_le_bytes();
        }
    } else if every_alpha(under, |alpha| alpha == 255) {
        for (under, &over) in under.iter_mut().zip(over) {
            let (old, new) = (u32::from_le_bytes(*under), u32::from_le_bytes(over));
            // Two channels at a time, each divided by 255 and rounded.
            let mix = |shift: u32| {
                let (lanes, alpha) = (|it: u32| it >> shift & 0x00ff_00ff, new >> 24);
                let sum = lanes(new) * alpha + lanes(old) * (255 - alpha) + 0x0080_0080;
                ((sum + (sum >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff) << shift
            };
            *under = (mix(0) | mix(8) | 0xff00_0000).to_le_bytes();
        }
    } else {
        under.iter_mut().zip(over).for_each(|(under, &over)| blend(under, over));
    }
}

impl Canvas {
    pub(crate) fn clear([width, height]: Spot) -> Canvas {
        Canvas(RgbaImage::new(width as u32, height as u32))
    }

    /// Its pixels as RGBA, row by row.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The same, as an image.
    pub fn image(&self) -> &RgbaImage {
        &self.0
    }

    pub(crate) fn into_image(self) -> RgbaImage {
        self.0
    }

    pub(crate) fn size(&self) -> Spot {
        [self.0.width() as i32, self.0.height() as i32]
    }

    /// The rows of a rectangle that are on the frame, each with its offset in the rectangle.
    fn rows(&mut self, at: Spot, size: Spot) -> impl Iterator<Item = (Spot, &mut [Pixel])> {
        let [width, height] = self.size();
        let (left, right) =
            (at[0].clamp(0, width), at[0].saturating_add(size[0].max(0)).clamp(0, width));
        let (top, bottom) =
            (at[1].clamp(0, height), at[1].saturating_add(size[1]).clamp(0, height));
        let rows =
            self.0.as_chunks_mut::<4>().0.chunks_exact_mut(width as usize).skip(top as usize);
        (top..if left < right { bottom } else { top }).zip(rows).map(move |(y, row)| {
            ([left - at[0], y - at[1]], &mut row[left as usize..right as usize])
        })
    }

    pub(crate) fn shade(&mut self, at: Spot, size: Spot, [r, g, b]: Colour, alpha: u8) {
        let wash = [[r, g, b, alpha]; 64];
        for part in self.rows(at, size).flat_map(|(_, row)| row.chunks_mut(wash.len())) {
            blend_row(part, &wash[..part.len()]);
        }
    }

    pub(crate) fn fill(&mut self, at: Spot, size: Spot, [r, g, b]: Colour) {
        self.rows(at, size).for_each(|(_, row)| row.fill([r, g, b, 255]));
    }

    /// Draws with the stamp's top left corner at `at`.
    pub(crate) fn stamp(&mut self, stamp: &Stamp, at: Spot) {
        let Stamp { image, from, size, flips: [across, down, diagonal], tint, dye, scale } = *stamp;
        let (pixels, pitch) = (image.as_chunks::<4>().0, image.width() as i32);
        for ([first, y], row) in self.rows(at, stamp.flipped_size().map(|side| side * scale)) {
            if diagonal || scale != 1 {
                (first..)
                    .zip(row)
                    .for_each(|(x, under)| blend(under, stamp.pixel([x / scale, y / scale])));
                continue;
            }
            let x = if across { size[0] - first - row.len() as i32 } else { first };
            let y = if down { size[1] - 1 - y } else { y };
            let source = &pixels[((from[1] + y) * pitch + from[0] + x) as usize..][..row.len()];
            let paint = |(under, &over): (&mut Pixel, &Pixel)| blend(under, stamp.dyed(over));
            match across {
                false if dye == Dye::None && tint == [255; 4] => blend_row(row, source),
                false => row.iter_mut().zip(source).for_each(paint),
                true => row.iter_mut().zip(source.iter().rev()).for_each(paint),
            }
        }
    }

    /// Draws the stamp stretched over a rectangle, which is then turned by degrees about `pivot`.
    /// The rectangle's `corner` is measured from there.
    pub(crate) fn stamp_turned(
        &mut self,
        stamp: &Stamp,
        pivot: [f32; 2],
        corner: [f32; 2],
        size: [f32; 2],
        turn: f32,
    ) {
        let ((sin, cos), source) = (turn.to_radians().sin_cos(), stamp.flipped_size());
        let corners = [[0.0, 0.0], [size[0], 0.0], [0.0, size[1]], size].map(|[x, y]| {
            let (x, y) = (corner[0] + x, corner[1] + y);
            [pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos]
        });
        let bound = |pick: fn(f32, f32) -> f32| {
            [0, 1].map(|axis| {
                corners.iter().map(|it| it[axis]).fold(corners[0][axis], pick).floor() as i32
            })
        };
        let (least, most) = (bound(f32::min), bound(f32::max));
        for ([first, y], row) in self.rows(least, [most[0] - least[0] + 1, most[1] - least[1] + 1])
        {
            for (x, under) in (first..).zip(row) {
                let (x, y) = (
                    (least[0] + x) as f32 + 0.5 - pivot[0],
                    (least[1] + y) as f32 + 0.5 - pivot[1],
                );
                let inside = [x * cos + y * sin - corner[0], y * cos - x * sin - corner[1]];
                let at = [0, 1]
                    .map(|axis| (inside[axis] * source[axis] as f32 / size[axis]).floor() as i32);
                if (0..source[0]).contains(&at[0]) && (0..source[1]).contains(&at[1]) {
                    blend(under, stamp.pixel(at));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_blended_as_its_pixels_are() {
        for (alpha, below) in (0..=255).flat_map(|alpha| [(alpha, 255), (alpha, 90)]) {
            let over: Vec<Pixel> = (0..=255).map(|it| [it, 255 - it, it / 3, alpha]).collect();
            let mut row: Vec<Pixel> =
                (0..=255_u8).map(|it| [it.wrapping_mul(7), it, 255, below]).collect();
            let mut each = row.clone();
            each.iter_mut().zip(&over).for_each(|(under, &over)| blend(under, over));
            blend_row(&mut row, &over);
            assert_eq!(row, each, "at {alpha} over {below}");
        }
    }
}
