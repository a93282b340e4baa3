//! Words across the picture: a level's name, a boss's entrance, a prize, a countdown, a game over.

use rivetrun_pack::scenery::Scenery;
use rivetrun_sim::level::Prize;
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Phase, Seat, TICKS_PER_SECOND};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{GOLD, GREY, INK, RED, WHITE, YELLOW};
use crate::{Remark, Viewer, results, screens};

const MIDDLE: i32 = WIDTH / 2;
const FADE_IN: u32 = 22;
const ENTRANCE_TICKS: u32 = 100;
/// How long a level's name stays, and how long its band takes to open and to close.
const TITLE_TICKS: u32 = 150;
const UNFOLD: u32 = 10;
const UPGRADE_TICKS: u32 = 280;

pub(crate) fn draw(
    canvas: &mut Canvas,
    art: &Art,
    scene: &Scene,
    viewer: &Viewer,
    scenery: &Scenery,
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
            band(canvas, art, &scenery.title, Pen::centred(YELLOW), HEIGHT - 22, open);
            if open >= UNFOLD && !scenery.zone.is_empty() {
                let width = art.font.width(&scenery.zone) + 16;
                canvas.fill([MIDDLE - width / 2, HEIGHT - 50], [width, 13], INK);
                line(canvas, &scenery.zone, HEIGHT - 49);
            }
        }
        Phase::Playing
            if scene.hero(viewer.seat()).is_some_and(|hero| hero.lives == 0)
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
            dim(canvas, age.saturating_mul(4).min(170));
            band(canvas, art, "GAME OVER", Pen::centred(RED[1]), 120, age);
            line(canvas, "Back to the start of the stage...", 146);
        }
        Phase::Won { since } => {
            let age = scene.tick.since(since);
            match scenery.credits.is_empty() {
                true => results::draw(canvas, art, scene, viewer, age),
                false => results::roll_credits(canvas, art, scene, &scenery.credits, age),
            }
        }
        Phase::Results { since, .. } => {
            results::draw(canvas, art, scene, viewer, scene.tick.since(since))
        }
    }
    if let Some(boss) = scene.boss.as_ref().filter(|_| scene.phase.is_in_play()) {
        draw_entrance(canvas, art, &boss.title, scene.tick.since(boss.since), viewer.is_calm);
    }
    if shown_for < FADE_IN && scene.level_since > scene.began {
        wipe(canvas, shown_for);
    }
}

pub(crate) fn draw_notice(canvas: &mut Canvas, art: &Art, notice: &str, y: i32) {
    let lines = art.font.wrap(notice, WIDTH - 40);
    for (y, line) in (0..).map(|up| y - up * 14).zip(lines.iter().rev()) {
        let width = art.font.width(line) + 12;
        canvas.shade([MIDDLE - width / 2, y], [width, 14], INK, 190);
        art.font.write(canvas, line, [MIDDLE, y + 1], Pen::centred(YELLOW));
    }
}

/// The last lines of chat, from the bottom left up.
pub(crate) fn draw_chat(canvas: &mut Canvas, art: &Art, chat: &[Remark]) {
    const MOST_LINES: usize = 7;
    let lines = chat.iter().flat_map(|remark| {
        let name =
            if remark.name.is_empty() { String::new() } else { format!("{}: ", remark.name) };
        let lines = art.font.wrap(&format!("{name}{}", remark.text), WIDTH * 3 / 5);
        lines.into_iter().enumerate().map(move |(index, line)| (remark, index == 0, line))
    });
    let lines: Vec<_> = lines.collect();
    for (up, (remark, is_first, line)) in (0..).zip(lines.iter().rev().take(MOST_LINES)) {
        let y = HEIGHT - 66 - up * 12;
        canvas.shade([2, y], [art.font.width(line) + 8, 12], INK, 150);
        art.font.write(
            canvas,
            line,
            [6, y],
            Pen::left(if remark.name.is_empty() { YELLOW } else { WHITE }),
        );
        if *is_first {
            let colour = remark.seat.map_or(GREY, |seat| art.colour(seat));
            art.font.write(canvas, &remark.name, [6, y], Pen::left(colour));
        }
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
    let (heading, name, usage) = match prize {
        _ if age > UPGRADE_TICKS => return,
        Prize::Weapon(weapon) => {
            let usage = format!("{} and {} change weapon", viewer.key("prev"), viewer.key("next"));
            ("NEW WEAPON", gun.ammo(weapon).title.as_str(), usage)
        }
        Prize::Boots => {
            ("UPGRADE", "Spring Boots", format!("Press {} again in the air", viewer.key("jump")))
        }
        Prize::Secret => ("SECRET", "Golden Rivet", "One more for the collection".to_owned()),
        _ => ("UPGRADE", "Energy Tank", "More health, for good".to_owned()),
    };
    let width = (art.font.width(name) * 2).max(art.font.width(&usage)) + 80;
    let [x, y] = [MIDDLE - width / 2, 42 - 14 * (8 - age.min(UPGRADE_TICKS - age).min(8)) as i32];
    screens::panel(canvas, art, [x, y], [width, 62]);
    if let Some(mut icon) = art.pose("pickup", &prize.name(gun), age, Seat(0)) {
        icon.stamp.scale = 2;
        canvas.stamp(&icon.stamp, [x + 9, y + 4]);
    }
    art.font.write(
        canvas,
        heading,
        [x + 64, y + 7],
        Pen::left(if age % 30 < 20 { GOLD[1] } else { WHITE }),
    );
    art.font.write(canvas, name, [x + 64, y + 17], Pen::left(YELLOW).large());
    art.font.write(canvas, &usage, [x + 64, y + 43], Pen::left(WHITE));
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

/// Two doors that part, as a level begins.
fn wipe(canvas: &mut Canvas, age: u32) {
    for row in 0..HEIGHT / 10 {
        let open = ((age * age) as i32 * MIDDLE / (FADE_IN * FADE_IN) as i32 - row % 2 * 12).max(0);
        canvas.fill([0, row * 10], [MIDDLE - open, 10], INK);
        canvas.fill([MIDDLE + open, row * 10], [MIDDLE - open, 10], INK);
    }
}

/// A red alert and the boss's name, high enough to leave the fight in view.
fn draw_entrance(canvas: &mut Canvas, art: &Art, title: &str, age: u32, is_calm: bool) {
    let Some(left) = ENTRANCE_TICKS.checked_sub(age) else { return };
    let pulse = if is_calm { 0 } else { (age % 40).min(40 - age % 40) * 2 };
    canvas.shade([0, 0], [WIDTH, HEIGHT], RED[0], pulse as u8);
    band(canvas, art, &title.to_uppercase(), Pen::centred(WHITE), 70, age.min(left));
    if age.min(left) >= UNFOLD {
        for x in (-(age as i32 % 120)..WIDTH).step_by(120) {
            art.font.write(canvas, "WARNING", [x + 30, 40], Pen::left(RED[1]));
            art.font.write(canvas, "WARNING", [WIDTH - 30 - x, 89], Pen::right(RED[1]));
        }
    }
}
