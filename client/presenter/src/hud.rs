//! The figures round the edge of the screen: the own hero, the teammates, the time and the boss.

use rivetrun_sim::scene::{ActorId, BossStatus, Event, Happening, HeroStatus, Scene};
use rivetrun_sim::{Phase, Seat, TICKS_PER_SECOND, Tick};

use crate::art::Art;
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{BLUE, GOLD, GREEN, GREY, INK, NIGHT, RED, Ramp, STEEL, WHITE};
use crate::screens::panel;
use crate::{Link, Spot, Viewer};

/// How long a boss's bar takes to fill when it wakes.
const BOSS_ENTRANCE: i64 = 60;
const OWN_WIDTH: i32 = 119;

pub(crate) fn draw(canvas: &mut Canvas, art: &Art, scene: &Scene, viewer: &Viewer) {
    let own: Vec<&HeroStatus> = viewer.couch.iter().filter_map(|&seat| scene.hero(seat)).collect();
    for (place, hero) in (0..).zip(&own) {
        draw_own(
            canvas,
            art,
            hero,
            if viewer.is_calm { 0 } else { scene.tick.0 },
            place * OWN_WIDTH,
        );
        let changed =
            |it: &Event| it.who == ActorId::Hero(hero.seat) && it.what == Happening::ChangedWeapon;
        if scene.events.iter().any(changed) {
            let weapon = &art.pack.campaign.rules.gun.ammo(hero.weapon).title;
            art.font.write(canvas, weapon, [8 + place * OWN_WIDTH, 36], Pen::left(WHITE));
        }
    }
    // A couch takes the top row, so the others and the clock move down.
    let ([left, top], in_a_row) = if own.len() > 1 { ([3, 38], 6) } else { ([126, 4], 4) };
    let friends = scene.heroes.iter().filter(|hero| !viewer.couch.contains(&hero.seat));
    for (place, friend) in (0..).zip(friends) {
        let at = [left + place % in_a_row * 76, top + place / in_a_row * 20];
        draw_friend(canvas, art, friend, viewer.roll.name(friend.seat), at);
    }
    let top = if own.len() > 3 { HEIGHT - 40 } else { 5 };
    let time = clock(ticks_since(scene, scene.level_since));
    let left = WIDTH - 5 - art.font.width(&time.replace(|it: char| it.is_ascii_digit(), "0"));
    let is_a_race = art
        .pack
        .campaign
        .find(&scene.level)
        .is_some_and(|it| art.pack.campaign.level(it).home.is_none());
    if is_a_race {
        art.put(canvas, ("hud-icon", "clock"), 0, Seat(0), [left - 11, top + 2]);
        art.font.write(canvas, &time, [left, top], Pen::left(WHITE));
    }
    if let Some(best) = &viewer.best {
        let text = format!(
            "{} {}",
            if best.assisted { "Assisted best" } else { "Best" },
            precise_clock(best.ticks)
        );
        art.font.write(canvas, &text, [WIDTH - 5, top + 12], Pen::right(BLUE[2]));
    }
    if let Some(Link { ping, bars }) = viewer.link {
        art.put(
            canvas,
            ("hud-icon", &format!("ping-{bars}")),
            0,
            Seat(0),
            [WIDTH - 12, HEIGHT - 12],
        );
        art.font.write(canvas, &format!("{ping} ms"), [WIDTH - 15, HEIGHT - 14], Pen::right(GREY));
    }
    if let Some(boss) = &scene.boss {
        // A replay's timeline has the bottom of the screen.
        let y = if viewer.timeline.is_some() { 60 } else { HEIGHT - 13 };
        draw_boss(canvas, art, boss, scene.tick.since(boss.since), y);
    }
}

/// The time since `start`. The clock stops when the level is left.
pub(crate) fn ticks_since(scene: &Scene, start: Tick) -> u32 {
    match scene.phase {
        Phase::Won { since } | Phase::Results { since, .. } => since.since(start),
        _ => scene.tick.since(start),
    }
}

/// So many ticks as minutes and seconds, with hours if there are any.
pub fn clock(ticks: u32) -> String {
    match ticks / TICKS_PER_SECOND {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// The same, to a hundredth of a second.
pub fn precise_clock(ticks: u32) -> String {
    format!("{}.{:02}", clock(ticks), ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}

/// A gauge with `filled` of `whole` in it. Anything more than nothing shows.
pub(crate) fn bar(
    canvas: &mut Canvas,
    [x, y]: Spot,
    [width, height]: Spot,
    (filled, whole): (i64, i64),
    ramp: Ramp,
) {
    let whole = whole.max(1);
    let length = ((filled.clamp(0, whole) * i64::from(width) + whole - 1) / whole) as i32;
    canvas.fill([x - 1, y - 1], [width + 2, height + 2], INK);
    canvas.fill([x, y], [width, height], STEEL[0]);
    canvas.fill([x, y], [width, 1], NIGHT);
    canvas.fill([x, y], [length, height], ramp[0]);
    canvas.fill([x, y], [length, height - 1], ramp[1]);
    canvas.fill([x, y], [length, 1], ramp[2]);
}

pub(crate) fn health_bar(canvas: &mut Canvas, (health, full): (i32, i32), at: Spot, size: Spot) {
    let (health, full) = (i64::from(health), i64::from(full));
    let ramp = match health * 100 / full.max(1) {
        51.. => GREEN,
        26.. => GOLD,
        _ => RED,
    };
    bar(canvas, at, size, (health, full), ramp);
}

pub(crate) fn draw_face(canvas: &mut Canvas, art: &Art, hero: &HeroStatus, at: Spot) {
    let mood = match hero.health {
        health if health <= 0 || hero.silent => "out",
        health if health <= hero.max_health / 4 => "hurt",
        _ => "ok",
    };
    art.put(canvas, ("hud-face", mood), 0, hero.seat, at);
}

fn draw_own(canvas: &mut Canvas, art: &Art, hero: &HeroStatus, clock: u32, left: i32) {
    panel(canvas, art, [left + 2, 2], [118, 34]);
    draw_face(canvas, art, hero, [left + 9, 11]);
    health_bar(canvas, (hero.health, hero.max_health), [left + 30, 9], [81, 6]);
    // A notch for every ten, so that a tank shows.
    let notches = (hero.max_health / 10).clamp(1, 20);
    for notch in 1..notches {
        canvas.shade([left + 30 + notch * 81 / notches, 9], [1, 6], INK, 90);
    }
    let icon = |canvas: &mut Canvas, name: &str, x| {
        art.put(canvas, ("hud-icon", name), 0, hero.seat, [left + x, 20])
    };
    let weapon = format!("weapon-{}", art.pack.campaign.rules.gun.ammo(hero.weapon).name);
    icon(canvas, &weapon, 29);
    let charge = match hero.charge {
        0 => [STEEL[1], STEEL[2], GREY],
        1 => BLUE,
        _ if clock % 8 < 4 => GOLD,
        _ => [GOLD[2], WHITE, WHITE],
    };

    bar(canvas, [left + 40, 22], [18, 4], (hero.charging.into(), 100), charge);
    icon(canvas, "life", 63);
    art.font.write(canvas, &hero.lives.to_string(), [left + 73, 18], Pen::left(WHITE));
    icon(canvas, "coin", 88);
    art.font.write(canvas, &format!("{:02}", hero.coins), [left + 98, 18], Pen::left(WHITE));
}

fn draw_friend(canvas: &mut Canvas, art: &Art, hero: &HeroStatus, name: &str, [x, y]: Spot) {
    canvas.shade([x - 1, y - 1], [74, 18], INK, 220);
    draw_face(canvas, art, hero, [x, y]);
    let name = art.font.clip(name, 53);
    let colour = if hero.silent { STEEL[2] } else { art.colour(hero.seat) };
    art.font.write(canvas, name, [x + 18, y - 2], Pen::left(colour));
    health_bar(canvas, (hero.health, hero.max_health), [x + 28, y + 11], [42, 3]);
    art.font.write(canvas, &hero.lives.min(9).to_string(), [x + 18, y + 7], Pen::left(WHITE));
}

fn draw_boss(canvas: &mut Canvas, art: &Art, boss: &BossStatus, awake_for: u32, y: i32) {
    let (x, full) = (WIDTH / 2 - 110, i64::from(boss.max_health));
    let shown = i64::from(boss.health).min(full * i64::from(awake_for) / BOSS_ENTRANCE);
    panel(canvas, art, [x - 20, y - 10], [248, 22]);
    art.put(canvas, ("hud-icon", "skull"), 0, Seat(0), [x - 13, y - 3]);
    bar(canvas, [x, y - 2], [220, 6], (shown, full), RED);
    art.font.write(canvas, &boss.title, [WIDTH / 2, y - 19], Pen::centred(WHITE));
}
