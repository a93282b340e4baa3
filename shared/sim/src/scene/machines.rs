//! The actors of movers, belts, draughts and hazards, which are drawn from square pieces.

use super::cast::actor;
use super::fixtures::in_view;
use super::{Actor, ActorId, Glow};
use crate::enemy::WIND_UP;
use crate::level::Level;
use crate::{Point, Rect, Sub, Tick, World};

/// The side of a piece.
pub(super) const PIECE: Sub = Sub::px(16);

/// The corners of the pieces that cover `area`. The last of a row is moved back to end with it.
pub(super) fn pieces(area: Rect) -> impl Iterator<Item = (u16, Point)> {
    let cuts = |from: Sub, to: Sub| {
        (0..=((to - from).0 - 1) / PIECE.0).map(move |piece| (from + PIECE * piece).min(to - PIECE))
    };
    let row = move |y| cuts(area.left, area.right).map(move |x| Point::new(x, y));
    (0..=u16::MAX).zip(cuts(area.top, area.bottom).flat_map(row))
}

/// The pieces along the top of `area`, each with its place: 0 is left, 1 middle and 2 right.
fn strip(area: Rect) -> impl Iterator<Item = (u16, Point, usize)> {
    let place =
        move |piece, at: Point| if at.x == area.right - PIECE { 2 } else { usize::from(piece > 0) };
    pieces(Rect { bottom: area.top + PIECE, ..area })
        .map(move |(piece, at)| (piece, at, place(piece, at)))
}

pub(super) fn actors(world: &World, zones: &[Rect], level: &Level) -> Vec<Actor> {
    const ENDS: [&str; 3] = ["left", "middle", "right"];
    let (age, mut actors) = (world.tick.since(world.level_since), Vec::new());
    for (index, draught) in in_view(zones, &level.draughts) {
        let way = match draught.blow {
            Point { x, y } if y >= x.abs() => "up",
            Point { x, .. } => {
                if x < Sub::ZERO {
                    "left"
                } else {
                    "right"
                }
            }
        };
        let piece = |(piece, at)| actor(ActorId::Draught(index, piece), at, "draught", way);
        actors.extend(pieces(draught.area).map(piece));
    }
    for (index, hazard) in in_view(zones, &level.hazards) {
        let state = match hazard.rhythm {
            rhythm if rhythm.is_on(age) => "on",
            rhythm if rhythm.changes_within(age, WIND_UP) => "warning",
            _ => "off",
        };
        let piece = |(piece, at)| actor(ActorId::Hazard(index, piece), at, &hazard.sprite, state);
        actors.extend(pieces(hazard.area).map(piece));
    }
    for (index, belt) in in_view(zones, &level.belts) {
        let ends =
            if belt.speed < Sub::ZERO { ["left-back", "middle-back", "right-back"] } else { ENDS };
        let since = if belt.speed == Sub::ZERO { world.tick } else { Tick(0) };
        let piece = |(piece, at, place): (u16, Point, usize)| Actor {
            since,
            ..actor(ActorId::Belt(index, piece), at, "belt", ends[place])
        };
        actors.extend(strip(belt.area).map(piece));
    }
    for (index, mover) in in_view(zones, &level.movers) {
        let is_on = mover.rhythm.is_on(age);
        let glow = if is_on && mover.rhythm.changes_within(age, WIND_UP) {
            Glow::Faint
        } else {
            Glow::None
        };
        actors.extend(strip(mover.at(age)).map(|(piece, at, place)| {
            let (sprite, animation) =
                if is_on { (&*mover.sprite, ENDS[place]) } else { ("blinker", "ghost") };
            Actor { glow, ..actor(ActorId::Mover(index, piece), at, sprite, animation) }
        }));
    }
    actors
}
