//! Words across the picture: a level's name, a door's countdown, a game over and a win.

use rivetrun_sim::level::Prize;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Phase, Seat, TICKS_PER_SECOND};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{GOLD, GREY, INK, RED, WHITE, YELLOW};
use crate::{Viewer, hud, screens};

const MIDDLE: i32 = WIDTH / 2;
const FADE_IN: u32 = 16;
/// How long a level's name stays, and how long its band takes to open and to close.
const TITLE_TICKS: u32 = 150;
const UNFOLD: u32 = 10;
const UPGRADE_TICKS: u32 = 200;

pub(crate) fn draw(
    canvas: &mut Canvas,
    art: &Art,
    scene: &Scene,
    viewer: &Viewer,
    title: &str,
    shown_for: u32,
) {
    let dim = |canvas: &mut Canvas, alpha: u32| {
        canvas.shade([0, 0], [WIDTH, HEIGHT], INK, alpha.min(255) as u8)
    };
    let line = |canvas: &mut Canvas, text: &str, y| {
        art.font.write(canvas, text, [MIDDLE, y], Pen::centred(WHITE))
    };
    match scene.phase {
        // Below the hero, where nothing happens. A boss's bar goes there instead.
        Phase::Playing
            if shown_for < TITLE_TICKS && scene.boss.is_none() && viewer.timeline.is_none() =>
        {
            let open = shown_for.min(TITLE_TICKS - shown_for);
            band(canvas, art, title, Pen::centred(YELLOW), HEIGHT - 22, open);
        }
        Phase::Playing
            if scene.hero(viewer.seat).is_some_and(|hero| hero.lives == 0)
                && scene.heroes.len() > 1 =>
        {
            line(
                canvas,
                "Out of lives: a teammate's touch or the next checkpoint brings you back",
                60,
            );
        }
        Phase::Playing | Phase::Duelling => {}
        Phase::Leaving { at, .. } => {
            let seconds = at.since(scene.tick).div_ceil(TICKS_PER_SECOND).max(1);
            line(canvas, "The door takes everyone in", 54);
            art.font.write(
                canvas,
                &seconds.to_string(),
                [MIDDLE, 66],
                Pen::centred(YELLOW).large(),
            );
        }
        Phase::GameOver { since } => {
            let age = scene.tick.since(since);
            dim(canvas, (age * 4).min(170));
            band(canvas, art, "GAME OVER", Pen::centred(RED[1]), 120, age);
            line(canvas, "Back to the start of the stage...", 146);
        }
        Phase::Won { since } => {
            let age = scene.tick.since(since);
            band(canvas, art, "STAGE CLEAR!", Pen::centred(YELLOW), 62, age);
            if age > 45 {
                draw_results(canvas, art, scene, viewer);
                line(canvas, "A new game begins in a moment", HEIGHT - 24);
            }
        }
    }
    if shown_for < FADE_IN && scene.level_since > scene.began {
        dim(canvas, (FADE_IN - shown_for) * 255 / FADE_IN);
    }
}

pub(crate) fn draw_notice(canvas: &mut Canvas, art: &Art, notice: &str) {
    let lines = art.font.wrap(notice, WIDTH - 40);
    for (y, line) in (0..).map(|up| HEIGHT - 52 - up * 14).zip(lines.iter().rev()) {
        let width = art.font.width(line) + 12;
        canvas.shade([MIDDLE - width / 2, y], [width, 14], INK, 190);
        art.font.write(canvas, line, [MIDDLE, y + 1], Pen::centred(YELLOW));
    }
}

/// Says for a few seconds what an upgrade is, and how to use it.
pub(crate) fn draw_upgrade(
    canvas: &mut Canvas,
    art: &Art,
    viewer: &Viewer,
    prize: Prize,
    age: u32,
) {
    let gun = &art.pack.campaign.rules.gun;
    let (name, usage) = match prize {
        _ if age > UPGRADE_TICKS => return,
        Prize::Weapon(weapon) => {
            let usage = format!("{} and {} change weapon", viewer.key("prev"), viewer.key("next"));
            (gun.ammo(weapon).title.as_str(), usage)
        }
        Prize::Boots => ("Spring Boots", format!("Press {} again in the air", viewer.key("jump"))),
        _ => ("Energy Tank", "More health, for good".to_owned()),
    };
    let width = art.font.width(name).max(art.font.width(&usage)) + 48;
    let [x, y] = [MIDDLE - width / 2, 44 - 10 * (8 - age.min(UPGRADE_TICKS - age).min(8)) as i32];
    screens::panel(canvas, art, [x, y], [width, 38]);
    art.put(canvas, ("pickup", &prize.name(gun)), age, Seat(0), [x + 20, y + 29]);
    art.font.write(canvas, name, [x + 36, y + 7], Pen::left(YELLOW));
    art.font.write(canvas, &usage, [x + 36, y + 19], Pen::left(WHITE));
}

/// A strip across the screen with large words on it, `open` ticks into unfolding.
pub(crate) fn band(canvas: &mut Canvas, art: &Art, text: &str, pen: Pen, y: i32, open: u32) {
    let half = (open.min(UNFOLD) * 16 / UNFOLD) as i32;
    canvas.shade([0, y - half], [WIDTH, half * 2], INK, 190);
    for edge in [y - half - 2, y + half].into_iter().filter(|_| half > 0) {
        canvas.fill([0, edge], [WIDTH, 2], INK);
        for x in (-16..WIDTH).step_by(16) {
            canvas.fill([x + 1, edge], [8, 1], GOLD[1]);
            canvas.fill([x, edge + 1], [8, 1], GOLD[0]);
        }
    }
    if open >= UNFOLD {
        art.font.write(canvas, text, [MIDDLE, y - 12], pen.large());
    }
}

fn draw_results(canvas: &mut Canvas, art: &Art, scene: &Scene, viewer: &Viewer) {
    let columns = if scene.heroes.len() > 4 { 2 } else { 1 };
    let rows = (scene.heroes.len() as i32 + columns - 1) / columns;
    let [left, top] = [MIDDLE - columns * 95 - 8, 88];
    screens::panel(canvas, art, [left, top], [columns * 190 + 16, rows * 18 + 34]);
    art.font.write(
        canvas,
        &format!("Time {}", hud::precise_clock(hud::ticks_since(scene, scene.began))),
        [MIDDLE, top + 8],
        Pen::centred(GREY),
    );
    for (place, hero) in (0..).zip(&scene.heroes) {
        let [x, y] = [left + 12 + place / rows * 190, top + 24 + place % rows * 18];
        hud::draw_face(canvas, art, hero, [x, y]);
        art.font.write(
            canvas,
            &viewer.names[hero.seat.index()],
            [x + 20, y + 2],
            Pen::left(art.colour(hero.seat)),
        );
        for (icon, count, x) in
            [("life", hero.lives.into(), x + 126), ("coin", hero.coins, x + 154)]
        {
            art.put(canvas, ("hud-icon", icon), 0, Seat(0), [x, y + 4]);
            art.font.write(canvas, &count.to_string(), [x + 10, y + 2], Pen::left(WHITE));
        }
    }
}
