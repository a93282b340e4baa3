//! `rules.toml`: the hero's figures.

use rivetrun_sim::Point;
use rivetrun_sim::rules::{Charge, Gun, Life, Movement, Rules};

use crate::Result;
use crate::files::Shelf;
use crate::tree::Entry;

/// The most health, or damage, that anything can have.
pub(crate) const MOST_HEALTH: i32 = 1_000_000;

pub(crate) fn read(shelf: &mut Shelf) -> Result<Rules> {
    let (own, built_in) = shelf.figures("rules.toml")?;
    own.allow_only_keys_of(&built_in)?;
    let file = own.over(&built_in);
    Ok(Rules {
        movement: movement(file.need("movement")?)?,
        gun: gun(file.need("gun")?)?,
        life: life(file.need("life")?)?,
    })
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
        low_height: table.need("low_height")?.length(4.0..=height)?,
        walk: speed("walk")?,
        acceleration: table.need("acceleration")?.acceleration()?,
        dash: speed("dash")?,
        shortest_dash: ticks("shortest_dash_ticks")?,
        longest_dash: ticks("longest_dash_ticks")?,
        jump: speed("jump")?,
        jump_cut: speed("jump_cut")?,
        gravity: table.need("gravity")?.acceleration()?,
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

fn gun(table: &Entry) -> Result<Gun> {
    let charge = |key| {
        let charge = table.need(key)?;
        Ok(Charge {
            after: charge.maybe("after_ticks", Entry::ticks)?.unwrap_or(0),
            power: charge.need("power")?.whole(0..=MOST_HEALTH)?,
            radius: charge.need("radius")?.length(1.0..=64.0)?,
        })
    };
    Ok(Gun {
        charges: [charge("plain")?, charge("medium")?, charge("full")?],
        speed: table.need("speed")?.speed(10.0)?,
        range: table.need("range")?.length(1.0..=2000.0)?,
        at_once: table.need("at_once")?.whole(1..=32_u8)?.into(),
    })
}

fn life(table: &Entry) -> Result<Life> {
    Ok(Life {
        health: table.need("health")?.whole(1..=MOST_HEALTH)?,
        lives: table.need("lives")?.whole(1..=99)?,
        safety: table.need("safety_ticks")?.ticks()?,
        heart: table.need("heart")?.whole(0..=MOST_HEALTH)?,
        coins_per_life: table.need("coins_per_life")?.whole(1..=9999)?,
    })
}
