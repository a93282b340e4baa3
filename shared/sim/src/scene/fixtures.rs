//! The actors that stand for a level's objects, and the terrain that has changed.

use super::cast::actor;
use super::machines::{PIECE, pieces};
use super::{Actor, ActorId, Happening, machines};
use crate::level::{Ground, Level, Located, Piece, Placed, Prize};
use crate::rules::Gun;
use crate::{Facing, Name, Point, Rect, World, enemy};

/// The objects in any of `zones`.
pub(super) fn in_view<'a, T: Located>(zones: &[Rect], all: &'a Placed<T>) -> Vec<(u16, &'a T)> {
    let mut seen: Vec<_> = zones.iter().flat_map(|&zone| all.within(zone)).collect();
    seen.sort_by_key(|&(index, _)| index);
    seen.dedup_by_key(|&mut (index, _)| index);
    seen
}

/// The terrain of `kinds` that some hero can see, whether it still stands or not.
pub(super) fn pieces_in_view(world: &World, level: &Level, kinds: Ground) -> Vec<Piece> {
    let mut seen = Vec::new();
    enemy::near_team(world).for_each(|zone| level.terrain.each(zone, kinds, |it| seen.push(it)));
    seen.sort_by_key(|piece| piece.id);
    seen.dedup();
    seen
}

/// The top left corners of the bricks in view that are broken.
pub(super) fn broken(world: &World, level: &Level) -> Vec<Point> {
    let bricks = if world.cleared.is_empty() {
        Vec::new()
    } else {
        pieces_in_view(world, level, Ground::BRICK)
    };
    bricks.iter().filter(|it| world.cleared.has(it.id)).map(|it| it.area.corner()).collect()
}

pub(super) fn actors(world: &World, zones: &[Rect], level: &Level, gun: &Gun) -> Vec<Actor> {
    let mut actors = machines::actors(world, zones, level);
    let lamp = |is_on: bool| if is_on { "on" } else { "off" };
    let doorway = if world.doors_are_shut(level) { "closed" } else { "open" };
    for (index, door) in in_view(zones, &level.doors) {
        let doorway = if door.is_locked(&world.finished) { "locked" } else { doorway };
        actors.push(actor(ActorId::Door(index), door.area.feet(), &door.sprite, doorway));
    }
    for (index, area) in in_view(zones, &level.checkpoints) {
        actors.push(actor(
            ActorId::Checkpoint(index),
            area.feet(),
            "checkpoint",
            lamp(world.lit.has(index.into())),
        ));
    }
    for (index, switch) in in_view(zones, &level.switches) {
        let lamp = match (switch.time, world.switched.has(index.into())) {
            (None, is_on) => lamp(is_on),
            (_, true) => "ticking",
            (_, false) => "timed",
        };
        actors.push(actor(ActorId::Switch(index), switch.area.feet(), "switch", lamp));
    }
    for (index, site) in
        in_view(zones, &level.challenges).into_iter().filter(|it| !world.settled.has(it.0.into()))
    {
        let foe = actor(ActorId::Challenge(index), site.area.feet(), &site.foes[0].sprite, "idle");
        actors.push(Actor { facing: Facing::Left, ..foe });
    }
    for (index, dial) in in_view(zones, &level.dials) {
        let lit = if dial.difficulty == world.difficulty { "-on" } else { "" };
        let animation = smol_str::format_smolstr!("{}{lit}", dial.difficulty.word());
        actors.push(actor(ActorId::Dial(index), dial.area.feet(), "dial", &animation));
    }
    gates(world, zones, level, gun, &mut actors);
    let seats_without = |has: &dyn Fn(crate::Seat) -> bool| {
        world.heroes.iter().filter(|hero| !has(hero.seat)).map(|hero| 1 << hero.seat.0).sum()
    };
    let blocks = if world.bumped.is_empty() {
        Vec::new()
    } else {
        pieces_in_view(world, level, Ground::BONUS)
    };
    for block in blocks {
        let gone_for = seats_without(&|seat| world.bumped.has_for(seat, block.id));
        let spent = actor(
            ActorId::Block(block.id, 0),
            block.area.centre() - Point::new(PIECE, PIECE) / 2,
            "block",
            "spent",
        );
        actors.push(Actor { gone_for, ..spent });
    }
    for (index, pickup) in in_view(zones, &level.pickups) {
        let gone_for = seats_without(&|seat| !world.has_collected(seat, index, pickup.prize));
        let plain =
            actor(ActorId::Pickup(index), pickup.area.feet(), "pickup", &pickup.prize.name(gun));
        actors.push(Actor { gone_for, ..plain });
    }
    actors
}

impl Prize {
    /// Its animation in the `pickup` sprite.
    pub fn name(self, gun: &Gun) -> Name {
        Name::new_static(match self {
            Prize::Coin => "coin",
            Prize::Heart => "heart",
            Prize::Life => "life",
            Prize::Mushroom => "mushroom",
            Prize::Tank => "tank",
            Prize::Boots => "boots",
            Prize::Secret => "secret",
            Prize::Weapon(weapon) => {
                return smol_str::format_smolstr!("weapon-{}", gun.ammo(weapon).name);
            }
        })
    }
}

fn gates(world: &World, zones: &[Rect], level: &Level, gun: &Gun, actors: &mut Vec<Actor>) {
    for (_, gate) in in_view(zones, &level.gates) {
        let whole = ActorId::Block(gate.piece, 0);
        let opened = world.news.iter().find(|it| it.who == whole && it.what == Happening::Opened);
        let (sprite, animation) = match (gate.weapon, opened) {
            (_, Some(_)) => ("gate", "opening"),
            _ if world.cleared.has(gate.piece) => continue,
            (Some(weapon), _) => ("barrier", gun.ammo(weapon).name.as_str()),
            (None, _) => ("gate", "closed"),
        };
        let since = opened.map(|it| it.tick).unwrap_or_default();
        let piece = |(piece, at)| Actor {
            since,
            ..actor(ActorId::Block(gate.piece, piece), at, sprite, animation)
        };
        actors.extend(pieces(gate.area).map(piece));
    }
}
