//! `rules.toml`: the hero's figures.

use rivetrun_sim::Point;
use rivetrun_sim::rules::{Handicap, Life, MOST_HEALTH, Movement, Rules};

use crate::kinds::Sprites;
use crate::shelf::Shelf;
use crate::tree::Entry;
use crate::{Result, duel, gun};

pub(crate) fn read(shelf: &mut Shelf, sprites: &Sprites) -> Result<Rules> {
    let (own, built_in) = shelf.figures("rules.toml")?;
    shelf.note(own.allow_only_keys_of(&built_in));
    let file = own.over(&built_in);
    // After a fault in one table the built-in one stands in, so that the rest can be checked.
    let (movement, life) = (
        table("movement", movement, [&file, &built_in], shelf)?,
        table("life", life, [&file, &built_in], shelf)?,
    );
    let duel = table("duel", duel::rules, [&file, &built_in], shelf)?;
    let mut gun = table("gun", gun::read, [&file, &built_in], shelf)?;
    gun::add_weapons(&mut gun, shelf, sprites)?;
    let [easy, hard] = ["easy", "hard"].map(|key| table(key, handicap, [&file, &built_in], shelf));
    Ok(Rules { movement, gun, life, duel, handicaps: [easy?, Handicap::NONE, hard?] })
}

fn table<T>(
    key: &str,
    read: fn(&Entry) -> Result<T>,
    [own, lent]: [&Entry; 2],
    shelf: &mut Shelf,
) -> Result<T> {
    shelf.note(own.need(key).and_then(read)).map_or_else(|| read(lent.need(key)?), Ok)
}

fn movement(table: &Entry) -> Result<Movement> {
    let speed = |key| table.need(key)?.speed(0.0);
    let ticks = |key| table.need(key)?.ticks();
    let height = table.need("height")?.number(4.0..=128.0)?;
    Ok(Movement {
        size: Point::new(
            table.need("width")?.length(4.0..=128.0)?,
            table.need("height")?.length(4.0..=128.0)?,
        ),
        big_height: table
            .need("big_height")?
            .length(4.0..=160.0)?
            .max(table.need("height")?.length(4.0..=128.0)?),
        low_height: table.need("low_height")?.length(4.0..=height)?,
        walk: speed("walk")?,
        acceleration: table.need("acceleration")?.acceleration(30.0..=100_000.0)?,
        dash: speed("dash")?,
        shortest_dash: ticks("shortest_dash_ticks")?,
        longest_dash: ticks("longest_dash_ticks")?,
        jump: speed("jump")?,
        jump_cut: speed("jump_cut")?,
        gravity: table.need("gravity")?.acceleration(30.0..=100_000.0)?,
        apex: speed("apex")?,
        fall: table.need("fall")?.speed(1.0)?,
        climb: speed("climb")?,
        air_jumps: table.need("air_jumps")?.whole(0..=u8::MAX)?,
        ledge_grace: ticks("ledge_grace_ticks")?,
        landing_grace: ticks("landing_grace_ticks")?,
        corner_slip: table.need("corner_slip")?.length(0.0..=16.0)?,
        stomp_bounce: speed("stomp_bounce")?,
        knock_back: Point::new(speed("knock_back")?, speed("knock_up")?),
        stun: ticks("stun_ticks")?,
    })
}

fn life(table: &Entry) -> Result<Life> {
    Ok(Life {
        health: table.need("health")?.whole(1..=MOST_HEALTH)?,
        lives: table.need("lives")?.whole(1..=99)?,
        safety: table.need("safety_ticks")?.ticks()?,
        heart: table.need("heart")?.whole(0..=MOST_HEALTH)?,
        tank: table.need("tank")?.whole(0..=MOST_HEALTH)?,
        coins_per_life: table.need("coins_per_life")?.whole(1..=9999)?,
    })
}

fn handicap(table: &Entry) -> Result<Handicap> {
    let percent = |key| table.need(key)?.whole(1..=1000);
    Ok(Handicap {
        harm: percent("harm")?,
        boss_health: percent("boss_health")?,
        reload: percent("reload")?,
    })
}
