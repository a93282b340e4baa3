//! Chooses a sprite and an animation for everything near the team.

use super::{Actor, ActorId, Glow, HeroStatus};
use crate::enemy::{self, Deed, Enemy};
use crate::hero::{Fate, HOP_TICKS, Hero, Stance};
use crate::level::{Level, Located, Placed, Prize};
use crate::{
    Buttons, Campaign, Facing, Name, Owner, Point, Presence, Rect, Shot, Sub, Tick, World,
};

/// How long a hero keeps its gun raised, and an enemy shows its attack.
const RECOIL: u32 = 14;
const FLASH: u32 = 4;
const MOVER_PIECE: Sub = Sub::px(16);

fn actor(id: ActorId, at: Point, sprite: &str, animation: &str) -> Actor {
    let (sprite, animation) = (Name::new(sprite), Name::new(animation));
    let (facing, glow, since) = (Facing::Right, Glow::None, Tick(0));
    Actor { id, at, facing, glow, gone_for: 0, since, sprite, animation }
}

pub(super) fn actors(world: &World, campaign: &Campaign) -> Vec<Actor> {
    let level = campaign.level(world.level);
    let mut actors = fixtures(world, level);
    actors.extend(world.enemies.iter().filter_map(|it| enemy(it, level, world.tick)));
    actors.extend(world.heroes.iter().filter_map(|it| hero(it, world)));
    if world.phase.is_in_play() {
        actors
            .extend(world.shots.iter().filter(|it| it.is_flying()).map(|it| shot(it, world.tick)));
    }
    actors
}

/// The objects that some hero can see.
fn in_view<'a, T: Located>(world: &World, all: &'a Placed<T>) -> Vec<(u16, &'a T)> {
    let mut seen: Vec<_> = enemy::near_team(world).flat_map(|zone| all.within(zone)).collect();
    seen.sort_by_key(|&(index, _)| index);
    seen.dedup_by_key(|&mut (index, _)| index);
    seen
}

fn fixtures(world: &World, level: &Level) -> Vec<Actor> {
    let mut actors = Vec::new();
    let doorway = if world.doors_are_shut(level) { "closed" } else { "open" };
    for (index, door) in in_view(world, &level.doors) {
        actors.push(actor(ActorId::Door(index), door.area.feet(), "door", doorway));
    }
    for (index, area) in in_view(world, &level.checkpoints) {
        let lamp = if world.lit.has(index.into()) { "on" } else { "off" };
        actors.push(actor(ActorId::Checkpoint(index), area.feet(), "checkpoint", lamp));
    }
    for (index, mover) in in_view(world, &level.movers) {
        actors.extend(mover_pieces(index, mover.at(world.tick.since(world.level_since))));
    }
    for (index, pickup) in in_view(world, &level.pickups) {
        let animation = match pickup.prize {
            Prize::Coin => "coin",
            Prize::Heart => "heart",
            Prize::Life => "life",
        };
        let takers = world.heroes.iter().filter(|hero| world.has_collected(hero.seat, index));
        let gone_for = takers.map(|hero| 1 << hero.seat.0).sum();
        let plain = actor(ActorId::Pickup(index), pickup.area.feet(), "pickup", animation);
        actors.push(Actor { gone_for, ..plain });
    }
    actors
}

fn mover_pieces(index: u16, area: Rect) -> impl Iterator<Item = Actor> {
    let last = (area.size().x.0 - 1) / MOVER_PIECE.0;
    (0..=last).map(move |piece| {
        let (x, animation) = match piece {
            _ if piece == last => (area.right - MOVER_PIECE, "right"),
            0 => (area.left, "left"),
            _ => (area.left + MOVER_PIECE * piece, "middle"),
        };
        actor(ActorId::Mover(index, piece as u16), Point::new(x, area.top), "mover", animation)
    })
}

fn enemy(enemy: &Enemy, level: &Level, tick: Tick) -> Option<Actor> {
    let age = tick.since(enemy.since);
    let (animation, since) = match enemy.deed {
        Deed::Exploding if enemy.boss(level).is_some() => ("dying", enemy.since),
        Deed::Exploding => return None,
        Deed::Squashed => ("squashed", enemy.since),
        Deed::WindingUp => ("windup", enemy.since),
        Deed::Reloading if age < RECOIL => ("attack", enemy.since),
        _ if enemy.path.velocity == Point::ZERO => ("idle", enemy.woke),
        _ => ("move", enemy.woke),
    };
    let glow = match enemy.deed {
        Deed::Squashed if age > 15 => Glow::Faint,
        _ if enemy.hit_at > Tick(0) && tick.since(enemy.hit_at) < FLASH => Glow::Flash,
        _ => Glow::None,
    };
    let sprite = &level.spawns.item(enemy.spawn).kind.sprite;
    let plain = actor(ActorId::Enemy(enemy.spawn), enemy.path.at(tick), sprite, animation);
    Some(Actor { facing: enemy.facing, glow, since, ..plain })
}

fn hero(hero: &Hero, world: &World) -> Option<Actor> {
    let (tick, body) = (world.tick, &hero.body);
    let age = tick.since(hero.fate_since);
    let mut at = body.at;
    let (animation, since) = match hero.fate {
        _ if hero.away => return None,
        Fate::Dying if age >= HOP_TICKS => return None,
        Fate::Dying => {
            at.y += -hop(age);
            ("die", hero.fate_since)
        }
        Fate::Ghost => ("ghost", hero.fate_since),
        Fate::Warping { .. } => ("warp", hero.fate_since),
        Fate::Alive if world.phase.is_won() => ("cheer", hero.fate_since),
        Fate::Alive => pose(hero, tick),
    };
    let faint = hero.is_alive() && world.phase.is_in_play() && !hero.can_be_hit(tick);
    let glow = if faint { Glow::Faint } else { Glow::None };
    let plain = actor(ActorId::Hero(hero.seat), at, "hero", animation);
    Some(Actor { facing: body.facing, glow, since, ..plain })
}

/// How high a dying hero is, `age` ticks in.
pub(super) fn hop(age: u32) -> Sub {
    let age = age as i32;
    Sub::px(age * (48 - age)) / 16
}

fn pose(hero: &Hero, tick: Tick) -> (&'static str, Tick) {
    let body = &hero.body;
    let (calm, firing) = match body.stance {
        Stance::Hurt => ("hurt", "hurt"),
        Stance::Dash => ("dash", "dash-fire"),
        Stance::Climb => ("climb", "climb-fire"),
        _ if body.low => ("crouch", "crouch-fire"),
        stance if !stance.is_grounded() && body.velocity.y < Sub::ZERO => ("jump", "jump-fire"),
        stance if !stance.is_grounded() => ("fall", "fall-fire"),
        _ if body.velocity.x != Sub::ZERO => ("run", "run-fire"),
        _ if hero.input.presence == Presence::Silent => ("offline", "offline"),
        _ => ("idle", "idle-fire"),
    };
    let fired = hero.fired_at > Tick(0) && tick.since(hero.fired_at) < RECOIL;
    // On a ladder the hands move with the height, not with time.
    let rung = body.at.y.to_px().unsigned_abs() % 256;
    let since = match calm {
        "climb" => Tick(tick.0.saturating_sub(rung)),
        "idle" | "crouch" if fired => hero.fired_at,
        _ => body.since,
    };
    (if fired { firing } else { calm }, since)
}

fn shot(shot: &Shot, tick: Tick) -> Actor {
    let (sprite, animation) = match (shot.id.owner(), shot.charge) {
        (Owner::Enemy(_), _) => ("enemy-shot", "fly"),
        (_, 0) => ("shot", "small"),
        (_, 1) => ("shot", "medium"),
        _ => ("shot", "large"),
    };
    let facing = Facing::of(shot.path.velocity.x).unwrap_or(Facing::Right);
    let plain = actor(ActorId::Shot(shot.id), shot.path.at(tick), sprite, animation);
    Actor { facing, since: shot.path.since, ..plain }
}

pub(super) fn status(hero: &Hero, world: &World, campaign: &Campaign) -> HeroStatus {
    let gun = &campaign.rules.gun;
    let charging = hero.is_alive() && hero.input.buttons.contains(Buttons::FIRE);
    let held = if charging { world.tick.since(hero.fire_since) } else { 0 };
    let full = gun.charges[2].after.max(1);
    HeroStatus {
        seat: hero.seat,
        at: hero.body.at,
        facing: hero.body.facing,
        grounded: hero.body.stance.is_grounded() || hero.body.stance == Stance::Climb,
        health: hero.health,
        max_health: campaign.rules.life.health,
        lives: hero.lives,
        coins: hero.coins,
        charge: if charging { hero.charge(gun, world.tick) } else { 0 },
        charging: (held.min(full) * 100 / full) as u8,
        silent: hero.input.presence == Presence::Silent,
    }
}
