//! The controls of a replay: where it is, what lies ahead, and what the followed player holds.

use rivetrun_sim::{Buttons, Seat};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{BLUE, GOLD, GREEN, GREY, INK, RED, STEEL, WHITE, YELLOW};
use crate::{Spot, hud};

const TOP: i32 = HEIGHT - 30;
const LEFT: i32 = 8;
const LENGTH: i32 = WIDTH - 2 * LEFT;

/// What a pin on the timeline stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Pin {
    Level,
    Death,
    Checkpoint,
    Boss,
}

/// The state of a replay.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    /// The tick shown.
    pub tick: u32,
    /// The last one.
    pub length: u32,
    /// The tick up to which the pins are known.
    pub indexed: u32,
    /// The moments that matter.
    pub pins: Vec<(u32, Pin)>,
    /// How fast it plays; none while it is paused.
    pub speed: Option<f32>,
    /// Whom it follows, their name, and what they hold.
    pub followed: (Seat, String, Buttons),
}

impl Timeline {
    /// Whether a place on the frame is on the timeline.
    pub fn is_at([_, y]: Spot) -> bool {
        y >= TOP - 4
    }

    /// The tick under a place on the frame, in a replay of `length`.
    pub fn tick_at([x, _]: Spot, length: u32) -> u32 {
        ((x - LEFT).clamp(0, LENGTH) as u64 * u64::from(length) / LENGTH as u64) as u32
    }

    fn x(&self, tick: u32) -> i32 {
        LEFT + (u64::from(tick.min(self.length)) * LENGTH as u64 / u64::from(self.length.max(1)))
            as i32
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, art: &Art) {
        canvas.shade([0, TOP], [WIDTH, HEIGHT - TOP], INK, 225);
        hud::bar(
            canvas,
            [LEFT, TOP + 9],
            [LENGTH, 4],
            (self.tick.into(), self.length.into()),
            BLUE,
        );
        let unknown = self.x(self.indexed.max(self.tick));
        canvas.shade([unknown, TOP + 9], [LEFT + LENGTH - unknown, 4], INK, 150);
        for kind in [Pin::Level, Pin::Checkpoint, Pin::Death, Pin::Boss] {
            let mut xs: Vec<i32> =
                self.pins.iter().filter(|it| it.1 == kind).map(|it| self.x(it.0)).collect();
            xs.dedup();
            xs.into_iter().for_each(|x| draw_pin(canvas, art, kind, x));
        }
        canvas.fill([self.x(self.tick) - 2, TOP + 6], [5, 10], INK);
        canvas.fill([self.x(self.tick) - 1, TOP + 7], [3, 8], WHITE);

        let (y, (seat, name, held)) = (TOP + 16, &self.followed);
        let speed = self.speed.map_or("Paused".to_owned(), |speed| format!("{speed}x"));
        art.font.write(canvas, &speed, [LEFT, y], Pen::left(YELLOW));
        let time = format!("{} / {}", hud::clock(self.tick), hud::clock(self.length));
        art.font.write(canvas, &time, [LEFT + 48, y], Pen::left(WHITE));
        let after = LEFT + 58 + art.font.width(&format!("{0} / {0}", hud::clock(self.length)));
        art.font.write(canvas, &format!("#{}", self.tick), [after, y], Pen::left(GREY));
        art.font.write(canvas, art.font.clip(name, 70), [282, y], Pen::right(art.colour(*seat)));
        draw_buttons(canvas, art, *held, [288, y]);
    }
}

fn draw_pin(canvas: &mut Canvas, art: &Art, kind: Pin, x: i32) {
    match kind {
        Pin::Level => canvas.fill([x, TOP + 3], [1, 10], WHITE),
        Pin::Checkpoint => {
            canvas.fill([x, TOP + 2], [1, 7], GREY);
            canvas.fill([x + 1, TOP + 2], [4, 3], GREEN[1]);
        }
        Pin::Death => (-2..=2).for_each(|at| {
            canvas.fill([x + at, TOP + 5 + at], [1, 1], RED[1]);
            canvas.fill([x + at, TOP + 5 - at], [1, 1], RED[1]);
        }),
        Pin::Boss => art.put(canvas, ("hud-icon", "skull"), 0, Seat(0), [x - 4, TOP]),
    }
}

fn draw_buttons(canvas: &mut Canvas, art: &Art, held: Buttons, [left, y]: Spot) {
    let colour = |button| if held.contains(button) { GOLD[2] } else { STEEL[1] };
    let pad = [
        (Buttons::LEFT, [0, 4]),
        (Buttons::UP, [4, 0]),
        (Buttons::DOWN, [4, 8]),
        (Buttons::RIGHT, [8, 4]),
    ];
    pad.into_iter()
        .for_each(|(button, [dx, dy])| canvas.fill([left + dx, y + dy], [4, 4], colour(button)));
    let mut x = left + 17;
    for (button, name) in [
        (Buttons::JUMP, "Jump"),
        (Buttons::FIRE, "Fire"),
        (Buttons::DASH, "Dash"),
        (Buttons::WARP, "Warp"),
        (Buttons::PREV, "«"),
        (Buttons::NEXT, "»"),
    ] {
        art.font.write(canvas, name, [x, y], Pen::left(colour(button)));
        x += art.font.width(name) + 6;
    }
}
