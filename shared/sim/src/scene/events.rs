//! Reads recent events off the state, so that snapshots need carry only the rare ones.

use super::fixtures::in_view;
use super::{ActorId, Event, Happening, cast};
use crate::enemy::{BOSS_FADE, Deed, Enemy};
use crate::hero::{Fate, HOP_TICKS, Hero, Stance};
use crate::level::{Ground, Level};
use crate::rules::Rules;
use crate::{Campaign, Facing, Owner, Point, Shot, ShotFate, Sub, Tick, World};

/// How long an event stays in the scene: as long as a client may take to learn of it.
pub(crate) const RECENT: u32 = 40;

struct Log {
    now: Tick,
    events: Vec<Event>,
}

impl Log {
    /// A way to note what happened to `who`.
    fn of(&mut self, who: ActorId, facing: Facing) -> impl FnMut(Happening, Tick, Point) {
        move |what, tick, at| {
            if tick <= self.now && self.now.since(tick) < RECENT {
                self.events.push(Event { who, tick, at, facing, what });
            }
        }
    }
}

pub(super) fn recent(world: &World, campaign: &Campaign) -> Vec<Event> {
    let level = campaign.level(world.level);
    let mut log = Log { now: world.tick, events: world.news.clone() };
    for it in world.heroes.iter().filter(|hero| !hero.away) {
        hero(&mut log, it, &campaign.rules, level);
    }
    world.enemies.iter().for_each(|it| enemy(&mut log, it, level));
    world.shots.iter().for_each(|it| shot(&mut log, it, &campaign.rules));
    machines(&mut log, world, level);
    log.events.sort_by_key(|event| event.tick);
    log.events
}

fn machines(log: &mut Log, world: &World, level: &Level) {
    const TICK_TOCK: u32 = 30;
    let (now, zones): (_, Vec<_>) = (log.now, crate::enemy::near_team(world).collect());
    for (index, hazard) in
        in_view(&zones, &level.hazards).into_iter().filter(|it| it.1.rhythm.off > 0)
    {
        let began =
            Tick(now.0.saturating_sub(hazard.rhythm.since_on(now.since(world.level_since))));
        log.of(ActorId::Hazard(index, 0), Facing::Right)(
            Happening::Surged,
            began,
            hazard.area.centre(),
        );
    }
    for timer in world.timers.iter().filter(|timer| timer.until > now) {
        let at = level.switches.item(timer.switch).area.centre();
        log.of(ActorId::Switch(timer.switch), Facing::Right)(
            Happening::Ticked,
            Tick(now.0 - now.0 % TICK_TOCK),
            at,
        );
    }
}

fn hero(log: &mut Log, hero: &Hero, rules: &Rules, level: &Level) {
    let (now, body) = (log.now, &hero.body);
    let middle = body.area(&rules.movement).centre();
    let mut note = log.of(ActorId::Hero(hero.seat), body.facing);
    hero.marker.iter().for_each(|&(at, since)| note(Happening::Pointed, since, at));
    match hero.fate {
        Fate::Alive => note(Happening::Arrived, hero.fate_since, middle),
        Fate::Warping { .. } => return note(Happening::Warped, hero.fate_since, middle),
        Fate::Ghost => return,
        Fate::Dying => {
            let top = middle - Point::new(Sub::ZERO, cast::hop(HOP_TICKS));
            note(Happening::Died, hero.fate_since, middle);
            level.terrain.each(body.area(&rules.movement), Ground::WATER, |water| {
                note(Happening::Splashed, hero.fate_since, Point::new(middle.x, water.area.top));
            });
            return note(Happening::Burst, hero.fate_since + HOP_TICKS, top);
        }
    }
    match body.stance {
        Stance::Jump if body.air_jumps > 0 => note(Happening::AirJumped, body.since, body.at),
        Stance::Jump => note(Happening::Jumped, body.since, body.at),
        Stance::Landed => note(Happening::Landed, body.since, body.at),
        Stance::Dash => note(Happening::Dashed, body.since, body.at),
        Stance::Hurt if hero.shrank_at == body.since => note(Happening::Shrank, body.since, middle),
        Stance::Hurt => note(Happening::Hurt, body.since, middle),
        _ => {}
    }
    if let charge @ 1.. = hero.charge(&rules.gun, now) {
        let reached = hero.fire_since + rules.gun.charges[usize::from(charge)];
        note(Happening::Charged(charge), reached, middle);
    }
}

fn enemy(log: &mut Log, enemy: &Enemy, level: &Level) {
    let middle = enemy.area(level, log.now).centre();
    let is_boss = enemy.boss(level).is_some();
    let mut note = log.of(ActorId::Enemy(enemy.spawn), enemy.facing);
    if is_boss {
        note(Happening::BossWoke, enemy.woke, middle);
    }
    match enemy.deed {
        Deed::Roaming => {}
        Deed::WindingUp => note(Happening::WoundUp, enemy.since, middle),
        Deed::Reloading => note(Happening::Attacked, enemy.since, middle),
        Deed::Squashed => note(Happening::Squashed, enemy.since, middle),
        Deed::Exploding if is_boss => {
            note(Happening::BossFell, enemy.since, middle);
            note(Happening::BossBurst, enemy.since + (BOSS_FADE - 8), middle);
        }
        Deed::Exploding => note(Happening::Exploded, enemy.since, middle),
    }
}

fn shot(log: &mut Log, shot: &Shot, rules: &Rules) {
    let facing = Facing::of(shot.path.velocity.x).unwrap_or(Facing::Right);
    let now = log.now;
    let mut note = log.of(ActorId::Shot(shot.id), facing);
    if let Owner::Hero(_) = shot.id.owner() {
        note(Happening::Fired(shot.weapon), shot.path.since, shot.path.from);
    }
    if let Some(ended) = shot.ended() {
        let walled = matches!(shot.fate, ShotFate::Wall(_));
        let what = if walled { Happening::Ricocheted } else { Happening::Struck };
        note(what, ended, shot.at(rules, ended.min(now)));
    }
}
