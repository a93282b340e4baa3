//! Text, in the pack's proportional font, with an outline that keeps it readable on anything.

use image::RgbaImage;

use crate::Spot;
use crate::canvas::{Canvas, Dye, Stamp};
use crate::palette::{Colour, INK};

const COLUMNS: i32 = 16;
const ROWS: i32 = 14;

pub(crate) struct Font {
    image: RgbaImage,
    cell: Spot,
    /// How far each letter moves the pen.
    advances: Vec<i32>,
}

/// How a line is set.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub colour: Colour,
    pub scale: i32,
    /// How many halves of its width the line reaches to the left of its place.
    pub halves: i32,
}

impl Pen {
    pub fn left(colour: Colour) -> Pen {
        Pen { colour, scale: 1, halves: 0 }
    }

    pub fn centred(colour: Colour) -> Pen {
        Pen { halves: 1, ..Pen::left(colour) }
    }

    pub fn right(colour: Colour) -> Pen {
        Pen { halves: 2, ..Pen::left(colour) }
    }

    pub fn large(self) -> Pen {
        Pen { scale: 2, ..self }
    }
}

fn glyph(letter: char) -> i32 {
    i32::from(u8::try_from(letter).ok().filter(|&code| code >= b' ').unwrap_or(b'?') - b' ')
}

impl Font {
    pub fn new(image: RgbaImage) -> Font {
        let cell = [image.width() as i32 / COLUMNS, image.height() as i32 / ROWS];
        let advance = |glyph: i32| {
            let (left, top) = (glyph % COLUMNS * cell[0], glyph / COLUMNS * cell[1]);
            let is_inked =
                |x: &i32| (top..top + cell[1]).any(|y| image[((left + x) as u32, y as u32)][3] > 0);
            (0..cell[0]).rfind(is_inked).map_or(cell[0] / 2, |last| last + 2)
        };
        Font { advances: (0..COLUMNS * ROWS).map(advance).collect(), image, cell }
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|letter| self.advances[glyph(letter) as usize]).sum::<i32>() - 1
    }

    /// As much of `text` as fits `width`.
    pub fn clip<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut used = -1;
        let overflows = |(_, letter): &(usize, char)| {
            used += self.advances[glyph(*letter) as usize];
            used > width
        };
        &text[..text.char_indices().find(overflows).map_or(text.len(), |it| it.0)]
    }

    /// Breaks `text` into lines that fit `width`. A longer word is broken too.
    pub fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines = vec![String::new()];
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if line.is_empty() => line.push_str(word),
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
            while let Some(long) = lines.last_mut().filter(|line| self.width(line) > width) {
                let first = long.chars().next().map_or(0, char::len_utf8);
                let rest = long.split_off(self.clip(long, width).len().max(first));
                lines.push(rest);
            }
        }
        lines
    }

    /// Writes one line, with the top of its cells at `at`.
    pub fn write(&self, canvas: &mut Canvas, text: &str, at: Spot, pen: Pen) {
        const OUTLINE: [Spot; 8] =
            [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, 1], [1, 1], [-1, -1], [1, -1]];
        let left = at[0] - self.width(text) * pen.scale * pen.halves / 2;
        let outline = OUTLINE.map(|[x, y]| ([x, if y > 0 { pen.scale } else { y }], INK));
        for ([dx, dy], colour) in outline.into_iter().chain([([0, 0], pen.colour)]) {
            let mut x = left + dx;
            for glyph in text.chars().map(glyph) {
                let from = [glyph % COLUMNS * self.cell[0], glyph / COLUMNS * self.cell[1]];
                let plain = Stamp::new(&self.image, from, self.cell);
                canvas.stamp(
                    &Stamp { dye: Dye::Solid(colour), scale: pen.scale, ..plain },
                    [x, at[1] + dy],
                );
                x += self.advances[glyph as usize] * pen.scale;
            }
        }
    }
}
