//! Chooses a sprite and an animation for each hero, enemy and shot.

use super::{Actor, ActorId, Glow, HeroStatus, fixtures};
use crate::enemy::{Deed, Enemy};
use crate::hero::{Fate, HOP_TICKS, Hero, Stance};
use crate::level::Level;
use crate::rules::Rules;
use crate::{Campaign, Facing, Name, Owner, Point, Presence, Shot, Sub, Tick, World};

/// How long a hero keeps its gun raised, and an enemy shows its attack.
const RECOIL: u32 = 14;
const FLASH: u32 = 4;

pub(super) fn actor(id: ActorId, at: Point, sprite: &str, animation: &str) -> Actor {
    let (sprite, animation) = (Name::new(sprite), Name::new(animation));
    let (facing, glow, since) = (Facing::Right, Glow::None, Tick(0));
    Actor { id, at, facing, glow, gone_for: 0, since, sprite, animation }
}

pub(super) fn actors(world: &World, campaign: &Campaign) -> Vec<Actor> {
    let level = campaign.level(world.level);
    let zones: Vec<_> = crate::enemy::near_team(world).collect();
    let mut actors = fixtures::actors(world, &zones, level, &campaign.rules.gun);
    actors.extend(world.enemies.iter().filter_map(|it| enemy(it, level, world.tick)));
    actors.extend(world.heroes.iter().filter_map(|it| hero(it, world)));
    let flying = world.shots.iter().filter(|shot| shot.is_flying());
    actors.extend(flying.map(|it| shot(it, &campaign.rules, world.tick)));
    actors
}

fn enemy(enemy: &Enemy, level: &Level, tick: Tick) -> Option<Actor> {
    let age = tick.since(enemy.since);
    let kind = &level.spawns.item(enemy.spawn).kind;
    let is_leaping =
        enemy.is_alive() && enemy.boss(level).is_some() && !kind.flies && tick < enemy.until;
    let (animation, since) = match enemy.deed {
        Deed::Exploding if enemy.boss(level).is_some() => ("dying", enemy.since),
        Deed::Exploding => return None,
        Deed::Squashed => ("squashed", enemy.since),
        _ if is_leaping && enemy.path.velocity.y != Sub::ZERO => ("jump", enemy.woke),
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

    let plain = actor(ActorId::Enemy(enemy.spawn), enemy.path.at(tick), &kind.sprite, animation);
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
        Fate::Alive if world.phase.has_ended() => ("cheer", hero.fate_since),
        Fate::Alive => pose(hero, tick),
    };
    let faint = hero.is_alive() && world.phase.is_in_play() && !hero.can_be_hit(tick);
    let glow = if faint { Glow::Faint } else { Glow::None };
    let plain = actor(
        ActorId::Hero(hero.seat),
        at,
        if body.kit.big { "hero-big" } else { "hero" },
        animation,
    );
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
        Stance::Float => ("fall", "fall-fire"),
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

fn shot(shot: &Shot, rules: &Rules, tick: Tick) -> Actor {
    let (sprite, animation) = match (shot.id.owner(), &rules.gun.ammo(shot.weapon).look) {
        (Owner::Enemy(_), _) => ("enemy-shot", "fly"),
        (Owner::Hero(_), (sprite, animation)) => (sprite.as_str(), animation.as_str()),
    };
    let facing = Facing::of(shot.path.velocity.x).unwrap_or(Facing::Right);
    let plain = actor(ActorId::Shot(shot.id), shot.at(rules, tick), sprite, animation);
    Actor { facing, since: shot.path.since, ..plain }
}

pub(super) fn status(hero: &Hero, world: &World, campaign: &Campaign) -> HeroStatus {
    let gun = &campaign.rules.gun;
    let charging = hero.is_alive() && hero.is_charging();
    let held = if charging { world.tick.since(hero.fire_since) } else { 0 };
    let full = gun.charges[2].max(1);
    HeroStatus {
        seat: hero.seat,
        at: hero.body.at,
        facing: hero.body.facing,
        grounded: hero.body.stance.is_grounded() || hero.body.stance == Stance::Climb,
        health: hero.health,
        max_health: hero.max_health,
        big: hero.body.kit.big,
        weapon: hero.weapon,
        lives: hero.lives,
        coins: hero.coins,
        charge: if charging { hero.charge(gun, world.tick) } else { 0 },
        charging: (held.min(full) * 100 / full) as u8,
        silent: hero.input.presence == Presence::Silent,
        tally: hero.tally,
        marker: hero.marker.map(|(at, _)| at),
        secrets: campaign
            .secrets(world.level)
            .filter(|&it| world.kept.has_for(hero.seat, it))
            .count() as u8,
    }
}
