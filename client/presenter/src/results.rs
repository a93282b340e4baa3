//! What follows a stage, and what follows the game: each player's figures, and the credits.

use rivetrun_sim::scene::Scene;
use rivetrun_sim::{SHORTEST_RESULTS, Seat};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{BLUE, GREY, INK, WHITE, YELLOW};
use crate::{Viewer, banners, hud, screens};

const MIDDLE: i32 = WIDTH / 2;
const ROW: i32 = 18;
/// When the figures begin to count up, and how long they take.
const COUNTING: (u32, u32) = (50, 60);

/// Whether the figures tick up, `age` ticks after the stage was left.
pub(crate) fn is_counting(age: u32) -> bool {
    (COUNTING.0..COUNTING.0 + COUNTING.1).contains(&age)
}

pub(crate) fn draw(canvas: &mut Canvas, art: &Art, scene: &Scene, viewer: &Viewer, age: u32) {
    const COLUMNS: [(&str, &str, i32); 4] =
        [("Coins", "coin", -12), ("Foes", "foe", 40), ("Falls", "skull", 88), ("Secret", "", 136)];
    let height = scene.heroes.len() as i32 * ROW + 50;
    let top = (HEIGHT - height) / 2 + 12;
    canvas.shade([0, 0], [WIDTH, HEIGHT], INK, age.saturating_mul(6).min(130) as u8);
    banners::band(canvas, art, "STAGE CLEAR!", Pen::centred(YELLOW), top - 26, age);
    if age < 30 {
        return;
    }
    screens::panel(canvas, art, [MIDDLE - 172, top], [344, height]);
    let ticks = hud::ticks_since(scene, scene.level_since);
    let time = format!("Time {}", hud::precise_clock(ticks));
    art.font.write(canvas, &time, [MIDDLE - 160, top + 8], Pen::left(WHITE));
    let best = viewer.best.as_ref().map(|best| match ticks <= best.ticks {
        true => ("A new best time!".to_owned(), YELLOW),
        false => (format!("Best {}", hud::precise_clock(best.ticks)), BLUE[2]),
    });
    if let Some((text, colour)) = best {
        art.font.write(canvas, &text, [MIDDLE - 160, top + 21], Pen::left(colour));
    }
    let campaign = &art.pack.campaign;
    let secrets = campaign.find(&scene.level).map_or(0, |level| campaign.secrets(level).count());
    for (heading, _, x) in COLUMNS.into_iter().take(3 + secrets.min(1)) {
        art.font.write(canvas, heading, [MIDDLE + x, top + 21], Pen::centred(GREY));
    }
    let counted =
        |count: u16| u32::from(count) * age.saturating_sub(COUNTING.0).min(COUNTING.1) / COUNTING.1;
    for (y, hero) in (top + 38..).step_by(ROW as usize).zip(&scene.heroes) {
        let icon = |canvas: &mut Canvas, name, x| {
            art.put(canvas, ("hud-icon", name), 0, Seat(0), [MIDDLE + x, y + 4])
        };
        if viewer.couch.contains(&hero.seat) {
            canvas.shade([MIDDLE - 164, y - 1], [328, ROW], WHITE, 24);
        }
        hud::draw_face(canvas, art, hero, [MIDDLE - 160, y]);
        let name = art.font.clip(&viewer.roll.names[hero.seat.index()], 90);
        art.font.write(canvas, name, [MIDDLE - 140, y + 2], Pen::left(art.colour(hero.seat)));
        let counts = [hero.tally.coins, hero.tally.foes, hero.tally.falls.into()];
        for ((_, name, x), count) in COLUMNS.into_iter().zip(counts) {
            icon(canvas, name, x - 13);
            art.font.write(
                canvas,
                &counted(count).to_string(),
                [MIDDLE + x - 2, y + 2],
                Pen::left(WHITE),
            );
        }
        for place in 0..secrets.min(4) as i32 {
            let name = if i32::from(hero.secrets) > place { "secret" } else { "no-secret" };
            icon(canvas, name, COLUMNS[3].2 - secrets.min(4) as i32 * 5 + place * 10);
        }
        if hero.tally.ready {
            icon(canvas, "done", -48);
        }
    }
    let line = match viewer
        .couch
        .iter()
        .filter_map(|&seat| scene.hero(seat))
        .min_by_key(|hero| hero.tally.ready)
    {
        _ if scene.phase.is_won() => "A new game begins in a moment".to_owned(),
        _ if age < SHORTEST_RESULTS => return,
        Some(own) if !own.tally.ready => format!("Press {} to go on", viewer.key("jump")),
        _ => "Waiting for the others...".to_owned(),
    };
    art.font.write(canvas, &line, [MIDDLE, top + height + 6], Pen::centred(WHITE));
}

/// Rolls the logo and `lines` up the screen, and ends on what the team has done.
pub(crate) fn roll_credits(
    canvas: &mut Canvas,
    art: &Art,
    scene: &Scene,
    lines: &[String],
    age: u32,
) {
    const LINE: i32 = 16;
    const LOGO: i32 = 110;
    let length = LOGO + lines.len() as i32 * LINE + HEIGHT / 2;
    let rest = length + HEIGHT / 2 + 50;
    let rolled = i64::from(age) * i64::from(rest) / i64::from(rivetrun_sim::CREDITS_TICKS * 4 / 5);
    let top = HEIGHT - rolled.min(rest.into()) as i32;
    canvas.shade([0, 0], [WIDTH, HEIGHT], INK, age.saturating_mul(2).min(120) as u8);
    art.put(canvas, ("logo", "idle"), age, Seat(0), [MIDDLE, top + 44]);
    let after_a_gap = std::iter::once(true).chain(lines.iter().map(String::is_empty));
    for ((y, line), is_a_heading) in
        (top + LOGO..).step_by(LINE as usize).zip(lines).zip(after_a_gap)
    {
        art.font.write(
            canvas,
            line,
            [MIDDLE, y],
            Pen::centred(if is_a_heading { YELLOW } else { WHITE }),
        );
    }
    let campaign = &art.pack.campaign;
    let secrets = || campaign.ids().flat_map(|level| campaign.secrets(level));
    let found = secrets().filter(|&it| scene.found.has(it)).count();
    let summary = format!(
        "Finished on {}, with {found} of {} secrets",
        scene.difficulty.word(),
        secrets().count()
    );
    art.font.write(canvas, "THE END", [MIDDLE, top + length], Pen::centred(YELLOW).large());
    art.font.write(canvas, &summary, [MIDDLE, top + length + 32], Pen::centred(WHITE));
}
