//! Menus and the on-screen keyboard, in the game's own look.

use rivetrun_sim::Seat;

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{GOLD, GREY, INK, STEEL, WHITE, YELLOW};
use crate::{hud, screens};

const MIDDLE: i32 = WIDTH / 2;
const ROW: i32 = 14;
const LINE: i32 = 12;
const INSIDE: i32 = 320;
/// The height that rows and the note may take together.
const ROOM: i32 = 196;

/// A list of choices.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// Its heading. With none it is the title screen's, which has no panel.
    pub title: String,
    /// Words above the choices.
    pub note: String,
    /// The choices.
    pub rows: Vec<Row>,
    /// The one that is picked.
    pub cursor: usize,
    /// Which keys do what, or what the picked row means.
    pub footer: String,
}

/// One choice.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// What it is called.
    pub label: String,
    /// What it is set to.
    pub value: Value,
}

/// What stands to the right of a row's label.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Value {
    /// Nothing.
    #[default]
    None,
    /// Words.
    Text(String),
    /// Words that left and right change.
    Choice(String),
    /// So many tenths.
    Level(u8),
    /// One of the hero's colours.
    Colour(u8),
}

/// A line that is being typed.
#[derive(Clone, Debug)]
pub struct Typing<'a> {
    /// What it is for.
    pub title: &'a str,
    /// The line so far.
    pub text: &'a str,
    /// The keys of the on-screen keyboard, row by row; none for those who have a real one.
    pub keys: &'a [Vec<String>],
    /// The row and the place in it of the picked one.
    pub cursor: (usize, usize),
    /// Which keys do what.
    pub footer: &'a str,
}

fn draw_footer(canvas: &mut Canvas, art: &Art, footer: &str) {
    if !footer.is_empty() {
        canvas.shade([0, HEIGHT - 15], [WIDTH, 15], INK, 200);
        art.font.write(
            canvas,
            art.font.clip(footer, WIDTH - 8),
            [MIDDLE, HEIGHT - 13],
            Pen::centred(GREY),
        );
    }
}

fn draw_cursor(canvas: &mut Canvas, art: &Art, [x, y]: [i32; 2], clock: u32) {
    art.put(canvas, ("hud-icon", "cursor"), 0, Seat(0), [x + (clock / 12 % 2) as i32, y + 2]);
}

impl Menu {
    pub(crate) fn draw(&self, canvas: &mut Canvas, art: &Art, clock: u32) {
        if self.title.is_empty() {
            self.draw_bare(canvas, art, clock);
        } else {
            self.draw_panel(canvas, art, clock);
        }
        draw_footer(canvas, art, &self.footer);
    }

    fn draw_bare(&self, canvas: &mut Canvas, art: &Art, clock: u32) {
        screens::panel(canvas, art, [MIDDLE - 66, 104], [132, self.rows.len() as i32 * ROW + 14]);
        for ((index, row), y) in self.rows.iter().enumerate().zip((112..).step_by(ROW as usize)) {
            let colour = if index == self.cursor { YELLOW } else { WHITE };
            art.font.write(canvas, &row.label, [MIDDLE - 42, y], Pen::left(colour));
            if index == self.cursor {
                draw_cursor(canvas, art, [MIDDLE - 56, y], clock);
            }
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, art: &Art, clock: u32) {
        let paragraphs = self.note.lines().flat_map(|line| art.font.wrap(line, INSIDE));
        let note: Vec<String> = paragraphs.take(12).collect();
        let above = note.len() as i32 * LINE + if note.is_empty() { 0 } else { 6 };
        let shown = self.rows.len().min(((ROOM - above) / ROW) as usize);
        let first = self.cursor.saturating_sub(shown / 2).min(self.rows.len() - shown);
        let height = 40 + above + shown as i32 * ROW;
        let (left, right, top) =
            (MIDDLE - INSIDE / 2, MIDDLE + INSIDE / 2, (HEIGHT - 14 - height) / 2);
        canvas.shade([0, 0], [WIDTH, HEIGHT], INK, 120);
        screens::panel(canvas, art, [left - 14, top], [INSIDE + 28, height]);
        art.font.write(
            canvas,
            art.font.clip(&self.title, INSIDE),
            [MIDDLE, top + 8],
            Pen::centred(YELLOW),
        );
        canvas.fill([left, top + 23], [INSIDE, 1], STEEL[0]);
        for (y, line) in (top + 29..).step_by(LINE as usize).zip(&note) {
            art.font.write(canvas, line, [left, y], Pen::left(GREY));
        }
        let top = top + 30 + above;
        for (y, index) in (top..).step_by(ROW as usize).zip(first..first + shown) {
            let (Row { label, value }, is_picked) = (&self.rows[index], index == self.cursor);
            if is_picked {
                canvas.shade([left - 4, y - 1], [INSIDE + 6, ROW], WHITE, 26);
                draw_cursor(canvas, art, [left - 1, y], clock);
            }
            let taken = value.draw(canvas, art, [right - 4, y], is_picked);
            let label = art.font.clip(label, INSIDE - taken - 26);
            art.font.write(
                canvas,
                label,
                [left + 12, y],
                Pen::left(if is_picked { YELLOW } else { WHITE }),
            );
        }
        if shown < self.rows.len() {
            let (track, count) = (shown as i32 * ROW, self.rows.len() as i32);
            canvas.fill([right + 4, top], [2, track], INK);
            let thumb = (track * shown as i32 / count).max(4);
            canvas.fill(
                [right + 4, top + (track - thumb) * first as i32 / (count - shown as i32)],
                [2, thumb],
                STEEL[2],
            );
        }
    }
}

impl Value {
    /// Draws it up to `x`, and returns its width.
    fn draw(&self, canvas: &mut Canvas, art: &Art, [x, y]: [i32; 2], is_picked: bool) -> i32 {
        let arrows = |canvas: &mut Canvas, width: i32| {
            for (arrow, x) in [("<", x - width - 14), (">", x)].into_iter().filter(|_| is_picked) {
                art.font.write(canvas, arrow, [x, y], Pen::right(YELLOW));
            }
            width + 20
        };
        let words = |canvas: &mut Canvas, text: &str, x| {
            let text = art.font.clip(text, INSIDE * 3 / 5);
            art.font.write(canvas, text, [x, y], Pen::right(if is_picked { WHITE } else { GREY }));
            art.font.width(text)
        };
        match self {
            Value::None => 0,
            Value::Text(text) => words(canvas, text, x),
            Value::Choice(text) => {
                let width = words(canvas, text, x - 9);
                arrows(canvas, width)
            }
            Value::Level(tenths) => {
                hud::bar(canvas, [x - 69, y + 3], [60, 6], ((*tenths).into(), 10), GOLD);
                (1..10).for_each(|notch| canvas.fill([x - 70 + notch * 6, y + 3], [1, 6], INK));
                arrows(canvas, 60)
            }
            Value::Colour(colour) => {
                if let Some(face) = art.dyed("hud-face", "ok", 0, *colour) {
                    canvas.stamp(&face.stamp, [x - 25, y - 2]);
                }
                arrows(canvas, 16)
            }
        }
    }
}

impl Typing<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, art: &Art, clock: u32) {
        const KEY: i32 = 17;
        let height = 50 + self.keys.len() as i32 * KEY + if self.keys.is_empty() { 0 } else { 4 };
        let (left, top) = (MIDDLE - INSIDE / 2, HEIGHT - 18 - height);
        screens::panel(canvas, art, [left - 14, top], [INSIDE + 28, height]);
        art.font.write(canvas, self.title, [left, top + 7], Pen::left(YELLOW));
        canvas.fill([left - 2, top + 23], [INSIDE + 4, 16], INK);
        let mut tails = self.text.char_indices().map(|(at, _)| &self.text[at..]);
        let tail = tails.find(|tail| art.font.width(tail) <= INSIDE - 10).unwrap_or_default();
        art.font.write(canvas, tail, [left + 2, top + 25], Pen::left(WHITE));
        if clock % 40 < 24 {
            canvas.fill([left + 4 + art.font.width(tail), top + 26], [1, 10], YELLOW);
        }
        for ((row, keys), y) in self.keys.iter().enumerate().zip((top + 45..).step_by(KEY as usize))
        {
            let width = INSIDE / keys.len() as i32;
            for (place, key) in keys.iter().enumerate() {
                let (x, is_picked) = (left + place as i32 * width, (row, place) == self.cursor);
                canvas.fill(
                    [x + 1, y],
                    [width - 2, KEY - 2],
                    if is_picked { GOLD[0] } else { STEEL[0] },
                );
                canvas.fill([x + 1, y], [width - 2, 1], if is_picked { GOLD[2] } else { STEEL[1] });
                art.font.write(canvas, key, [x + width / 2, y + 2], Pen::centred(WHITE));
            }
        }
        draw_footer(canvas, art, self.footer);
    }
}
