//! The team: who joins and leaves, and how the fallen and the far get back to the others.

use crate::hero::{Body, Fate, Hero, Stance};
use crate::level::Ground;
use crate::rules::{Handicap, percent};
use crate::scene::{ActorId, Happening};
use crate::{Buttons, Inputs, Now, Phase, Point, Presence, Rect, Seat, Sub, World, pickup};

/// How long the server waits for input before it calls a player silent.
const SILENCE_LAG: u32 = 16;
/// How long after falling silent a hero leaves the world: five seconds after its last input.
const AWAY_AFTER: u32 = 285;
/// From death to the return.
const DYING_TICKS: u32 = 90;
/// How long warp must be held.
const WARP_HOLD: u32 = 20;
/// A teammate nearer than this is not worth a warp.
const WARP_LEAST: Sub = Sub::px(48);
/// Where a ghost hovers: out of the way, but within a teammate's jump.
const GHOST_HOVER: Point = Point::px(0, -44);

/// Adds, removes and sets aside heroes as their players come and go.
pub(crate) fn seat(world: &mut World, now: &Now, inputs: &Inputs) {
    let has_left = |hero: &mut Hero| inputs[hero.seat.index()].presence == Presence::Absent;
    for Hero { seat, .. } in world.heroes.extract_if(.., has_left) {
        // The seat's next player finds pickups of their own.
        for marks in [&mut world.collected, &mut world.kept, &mut world.bumped] {
            marks.forget(seat);
        }
    }
    let taken = Seat::all().filter(|seat| inputs[seat.index()].presence != Presence::Absent);
    for (index, seat) in taken.enumerate() {
        if world.heroes.get(index).is_none_or(|hero| hero.seat != seat) {
            let body = meeting_point(world, now);
            let mut hero = Hero::new(seat, body.at, now.tick, now.rules);
            pickup::hand_down(&mut hero, world, now);
            if now.age > 1 {
                hero.in_doorway = true;
                hero.arrive(body, now);
            }
            world.heroes.insert(index, hero);
        }
        follow_presence(world, index, now, inputs[seat.index()].presence);
    }
}

fn follow_presence(world: &mut World, index: usize, now: &Now, presence: Presence) {
    let hero = &mut world.heroes[index];
    if presence == hero.input.presence {
        hero.away =
            presence == Presence::Silent && now.tick.since(hero.presence_since) >= AWAY_AFTER;
        return;
    }
    let mut hero = *hero;
    // A death while the server was still repeating the last buttons was not the player's doing.
    let just_paid = hero.fate == Fate::Dying
        && hero.fate_since >= hero.presence_since
        && now.tick.since(hero.fate_since) <= SILENCE_LAG;
    if presence == Presence::Silent && just_paid {
        hero.lives = hero.lives.saturating_add(1);
    }
    if hero.away && hero.fate == Fate::Alive {
        let body = if stands_firm(&hero, now) { hero.body } else { meeting_point(world, now) };
        hero.arrive(body, now);
    }
    hero.away = false;
    hero.input.presence = presence;
    hero.presence_since = now.tick;
    world.heroes[index] = hero;
}

/// Keeps this tick's buttons, by which the next tick tells presses from holds.
pub(crate) fn remember(world: &mut World, inputs: &Inputs) {
    for hero in &mut world.heroes {
        hero.input.buttons = inputs[hero.seat.index()].buttons;
    }
}

/// Lights checkpoints, brings heroes back, and calls a game over when nobody can come back.
pub(crate) fn regroup(world: &mut World, now: &Now) {
    light_checkpoint(world, now);
    for index in 0..world.heroes.len() {
        let hero = &world.heroes[index];
        if hero.away || hero.fate == Fate::Alive && !hero.input.buttons.contains(Buttons::WARP) {
            continue;
        }
        let mut hero = *hero;
        match hero.fate {
            Fate::Alive => begin_warp(&mut hero, world, now),
            Fate::Dying if now.tick.since(hero.fate_since) < DYING_TICKS => continue,
            Fate::Dying if hero.lives == 0 => hero.meet(Fate::Ghost, now.tick),
            Fate::Dying => hero.revive(world.respawn_point(now.level), now),
            Fate::Ghost => float(&mut hero, world, now),
            Fate::Warping { to } => warp(&mut hero, to, world, now),
        }
        world.heroes[index] = hero;
    }
    let mut present = world.heroes.iter().filter(|hero| !hero.away).peekable();
    if world.phase == Phase::Playing
        && present.peek().is_some()
        && present.all(|hero| hero.fate == Fate::Ghost)
    {
        world.phase = Phase::GameOver { since: now.tick };
    }
}

/// A checkpoint counts once, so that a straggler does not move the team's back.
fn light_checkpoint(world: &mut World, now: &Now) {
    let touched = world
        .living()
        .flat_map(|hero| now.level.checkpoints.within(hero.body.area(&now.rules.movement)))
        .find(|&(index, _)| !world.lit.has(index.into()));
    let Some((index, area)) = touched else { return };
    world.lit.mark(index.into());
    world.checkpoint = Some(index);
    world.tell(ActorId::Checkpoint(index), Happening::Lit, area.centre());
    for ghost in world.heroes.iter_mut().filter(|hero| hero.fate == Fate::Ghost) {
        ghost.revive(area.feet(), now);
    }
}

fn float(ghost: &mut Hero, world: &mut World, now: &Now) {
    let Some(friend) = world.living().min_by_key(|hero| (hero.body.at - ghost.body.at).length())
    else {
        return;
    };
    let movement = &now.rules.movement;
    if friend.body.area(movement).overlaps(Rect::standing(ghost.body.at, movement.size)) {
        ghost.revive(friend.body.at, now);
        world.tell(ActorId::Hero(ghost.seat), Happening::Revived, ghost.body.at);
    } else {
        ghost.body.at += (friend.body.at + GHOST_HOVER - ghost.body.at) / 32;
    }
}

fn begin_warp(hero: &mut Hero, world: &World, now: &Now) {
    if now.tick.since(hero.warp_since) != WARP_HOLD {
        return;
    }
    let distance = |other: &&Hero| (other.body.at - hero.body.at).length();
    if let Some(friend) = world.living().max_by_key(distance).filter(|it| distance(it) > WARP_LEAST)
    {
        hero.meet(Fate::Warping { to: friend.seat }, now.tick);
    }
}

fn warp(hero: &mut Hero, to: Seat, world: &World, now: &Now) {
    let friend = world.hero(to).filter(|friend| friend.is_alive());
    let goal = friend.map_or_else(|| meeting_point(world, now), |friend| friend.body);
    let way = goal.at - hero.body.at;
    let speed = Sub::px(6) + way.length() / 16;
    if way.length() > speed {
        hero.body.at += way.with_length(speed);
    } else if goal.stance.is_grounded() || goal.stance == Stance::Climb {
        hero.arrive(beside(goal, now), now);
    } else {
        hero.body.at = goal.at;
    }
}

/// Where a hero joins the team: with a teammate on firm ground, else at the last checkpoint.
fn meeting_point(world: &World, now: &Now) -> Body {
    match world.living().find(|hero| stands_firm(hero, now)) {
        Some(friend) => beside(friend.body, now),
        None => Body::new(world.respawn_point(now.level), now.tick),
    }
}

fn beside(friend: Body, now: &Now) -> Body {
    Body { facing: friend.facing, ..Body::new(friend.at, now.tick) }
}

fn stands_firm(hero: &Hero, now: &Now) -> bool {
    let area = hero.body.area(&now.rules.movement);
    now.land.floor(area, Sub::ZERO, Ground::FLOORS).is_some()
}

impl World {
    /// The health of an opponent that has `alone` against one hero, and a percentage more for each other.
    pub(crate) fn scaled_to_team(&self, alone: i32, percent_each: i32, handicap: Handicap) -> i32 {
        let alone = percent(alone, handicap.boss_health);
        let others = self.heroes.iter().filter(|hero| !hero.away).count().saturating_sub(1) as i64;
        (i64::from(alone) * (100 + i64::from(percent_each) * others) / 100).min(i32::MAX.into())
            as i32
    }
}

/// The same share of `new_whole` as `part` is of `whole`. Something never becomes nothing.
pub(crate) fn share(part: i32, whole: i32, new_whole: i32) -> i32 {
    let share = i64::from(part) * i64::from(new_whole) / i64::from(whole).max(1);
    share.clamp(i64::from(part > 0), new_whole.max(1).into()) as i32
}
