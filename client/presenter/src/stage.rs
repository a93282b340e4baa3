//! Draws what stands in the level: hints, actors, and the tags that tell heroes apart.

use rivetrun_pack::scenery::Scenery;
use rivetrun_sim::scene::{Actor, ActorId, Glow, Scene};
use rivetrun_sim::{Point, Seat, Tick};

use crate::art::Art;
use crate::canvas::{Canvas, Dye, HEIGHT, WIDTH};
use crate::font::Pen;
use crate::palette::{BLUE, INK, WHITE, YELLOW};
use crate::{Spot, Viewer, spot};

/// From a hero's feet to its middle, and to the air above its head.
const CHEST: i32 = 12;
const OVERHEAD: i32 = 29;

fn on_screen(at: Point, corner: Spot) -> Spot {
    let [x, y] = spot(at);
    [x - corner[0], y - corner[1]]
}

/// Writes each hint, with the player's own keys picked out.
pub(crate) fn draw_hints(
    canvas: &mut Canvas,
    art: &Art,
    scenery: &Scenery,
    viewer: &Viewer,
    corner: Spot,
) {
    for hint in &scenery.hints {
        let at = [hint.at[0] - corner[0], hint.at[1] - corner[1] - 6];
        if !(-WIDTH..2 * WIDTH).contains(&at[0]) || !(-20..HEIGHT).contains(&at[1]) {
            continue;
        }

        let parts = (0..).zip(hint.text.split(['{', '}'])).map(|(index, part)| match index % 2 {
            0 => (part, WHITE),
            _ => (viewer.key(part), YELLOW),
        });
        let width: i32 = parts.clone().map(|(part, _)| art.font.width(part) + 1).sum();
        let mut x = at[0] - width / 2;
        canvas.shade([x - 4, at[1] - 1], [width + 7, 14], INK, 130);
        for (part, colour) in parts {
            art.font.write(canvas, part, [x, at[1]], Pen::left(colour));
            x += art.font.width(part) + 1;
        }
    }
}

/// The hero of the best run: a pale shape that nobody takes for a teammate.
pub(crate) fn draw_ghost(canvas: &mut Canvas, art: &Art, ghost: &Actor, now: Tick, corner: Spot) {
    let Some(mut pose) = art.pose(&ghost.sprite, &ghost.animation, now.since(ghost.since), Seat(0))
    else {
        return;
    };
    for (dye, opacity) in [(Dye::None, 110), (Dye::Solid(BLUE[2]), 90)] {
        (pose.stamp.dye, pose.stamp.tint[3]) = (dye, opacity);
        pose.draw(canvas, on_screen(ghost.at, corner), ghost.facing);
    }
}

pub(crate) fn draw_actors(
    canvas: &mut Canvas,
    art: &Art,
    scene: &Scene,
    (own, is_calm): (&[Seat], bool),
    corner: Spot,
) {
    let is_gone =
        |it: &Actor| !own.is_empty() && own.iter().all(|seat| it.gone_for >> seat.0 & 1 == 1);
    let mut actors: Vec<&Actor> = scene.actors.iter().filter(|it| !is_gone(it)).collect();
    // The own hero is never hidden by another, and shots are never hidden at all.
    actors.sort_by_key(|actor| match actor.id {
        ActorId::Shot(_) => 2,
        ActorId::Hero(seat) => i32::from(own.contains(&seat)),
        _ => 0,
    });
    for actor in actors {
        let seat = if let ActorId::Hero(seat) = actor.id { Some(seat) } else { None };
        let (at, age) = (on_screen(actor.at, corner), scene.tick.since(actor.since));
        if let Some(mut pose) =
            art.pose(&actor.sprite, &actor.animation, age, seat.unwrap_or_default())
        {
            match actor.glow {
                Glow::None | Glow::Flash => {}
                Glow::Faint if is_calm => pose.stamp.tint[3] = 150,
                Glow::Faint => pose.stamp.tint[3] = if scene.tick.0 % 8 < 4 { 110 } else { 220 },
            }
            pose.draw(canvas, at, actor.facing);
            // A team hits a boss many times a second, and its wind-up must still show.
            if actor.glow == Glow::Flash {
                let is_large = pose.stamp.size[1] > 48;
                (pose.stamp.dye, pose.stamp.tint[3]) =
                    (Dye::Solid(WHITE), if is_large || is_calm { 70 } else { 220 });
                pose.draw(canvas, at, actor.facing);
            }
        }
        if let Some(hero) = seat.and_then(|seat| scene.hero(seat)).filter(|hero| hero.charge > 0) {
            let aura = ("effect", if hero.charge == 1 { "charge-1" } else { "charge-2" });
            art.put(canvas, aura, scene.tick.0, hero.seat, [at[0], at[1] - CHEST]);
        }
    }
}

/// In company, marks the own hero, names the others, and points at those who are off the screen.
pub(crate) fn draw_tags(
    canvas: &mut Canvas,
    art: &Art,
    scene: &Scene,
    viewer: &Viewer,
    own: &[Seat],
    corner: Spot,
) {
    let [width, height] = canvas.size();
    draw_markers(canvas, art, scene, corner);
    let is_shown = |seat| scene.actors.iter().any(|actor| actor.id == ActorId::Hero(seat));
    let mut heroes: Vec<_> = scene.heroes.iter().filter(|hero| is_shown(hero.seat)).collect();
    heroes.sort_by_key(|hero| !own.contains(&hero.seat));
    // Where tags already are. One that would cover another goes above it.
    let mut taken: Vec<(Spot, i32)> = Vec::new();
    for hero in heroes.into_iter().filter(|_| scene.heroes.len() > 1) {
        let (seat, [x, y]) = (hero.seat, on_screen(hero.at, corner));
        let name = &viewer.roll.names[seat.index()];
        let arrow = match () {
            () if own.contains(&seat) => None,
            () if x < -4 => Some("arrow-left"),
            () if x > width + 4 => Some("arrow-right"),
            () if y < 0 => Some("arrow-up"),
            () if y > height + OVERHEAD => Some("arrow-down"),
            () => None,
        };
        let (mut at, half) = match arrow {
            Some(_) => ([x.clamp(8, width - 8), (y - 6).clamp(48, height - 4)], 6),
            None => (
                [x, y - OVERHEAD - if hero.big { 8 } else { 0 }],
                if own.contains(&seat) { 6 } else { art.font.width(name) / 2 + 1 },
            ),
        };
        while taken
            .iter()
            .any(|(it, reach)| (it[0] - at[0]).abs() < reach + half && (it[1] - at[1]).abs() < 10)
        {
            at[1] -= 10;
        }
        // In a crowd, a tower of names would hide more than it tells.
        if arrow.is_none() && y - at[1] > OVERHEAD + 20 {
            continue;
        }
        taken.push((at, half));
        match arrow.or((own.contains(&seat)).then_some("own")) {
            Some(marker) => art.put(canvas, ("marker", marker), scene.tick.0, seat, at),
            None => {
                art.font.write(canvas, name, [at[0], at[1] - 11], Pen::centred(art.colour(seat)))
            }
        }
    }
}

/// Where players have asked the team to look. One that is out of view stays at the edge.
fn draw_markers(canvas: &mut Canvas, art: &Art, scene: &Scene, corner: Spot) {
    let [width, height] = canvas.size();
    for hero in &scene.heroes {
        let Some([x, y]) = hero.marker.map(|at| on_screen(at, corner)) else { continue };
        let at = [x.clamp(10, width - 10), (y - 8).clamp(60, height - 4)];
        art.put(canvas, ("marker", "look"), scene.tick.0, hero.seat, at);
    }
}
