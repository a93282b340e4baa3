//! The duel's table in `rules.toml`, and `foes.toml`.

use std::collections::BTreeMap;

use rivetrun_sim::TICKS_PER_SECOND;
use rivetrun_sim::duel::{FULL_GAUGE, MOST_FOES};
use rivetrun_sim::rules::{Duelling, Foe, FoeMove, Knack, MOST_HEALTH};

use crate::Result;
use crate::kinds::{self, Sprites};
use crate::shelf::Shelf;
use crate::tree::{Entry, Value};

const MOST_DESPERATE: usize = 16;

pub(crate) fn rules(table: &Entry) -> Result<Duelling> {
    let amount = |key| table.need(key)?.whole(0..=MOST_HEALTH);
    Ok(Duelling {
        hero: knack(table)?,
        critical_factor: table.need("critical_factor")?.whole(1..=100)?,
        strike: table.need("strike")?.whole(1..=MOST_HEALTH)?,
        sweep: amount("sweep")?,
        guard: table.need("guard")?.whole(0..=100)?,
        heal: amount("heal")?,
        gamble: amount("gamble")?,
        gamble_odds: table.need("gamble_chance")?.odds()?,
        backfire: amount("backfire")?,
        flee: table.need("flee_chance")?.odds()?,
        patience: table.need("patience")?.duration(1.0..=3600.0)?,
        pause: table.need("pause")?.duration(0.4..=10.0)?,
    })
}

fn knack(table: &Entry) -> Result<Knack> {
    Ok(Knack {
        health: table.need("health")?.whole(1..=MOST_HEALTH)?,
        speed: table.need("speed")?.whole(1..=1000)? * FULL_GAUGE / 100 / TICKS_PER_SECOND,
        critical: table.need("critical")?.odds()?,
        dodge: table.need("dodge")?.odds()?,
    })
}

/// Every kind of foe, by name.
pub(crate) struct Foes(BTreeMap<String, Result<Foe>>);

impl Foes {
    pub fn read(shelf: &mut Shelf, sprites: &Sprites) -> Result<Foes> {
        let kinds = kinds::read(shelf, "foes.toml", "foe", None, &[])?;
        let foes =
            Foes(kinds.into_iter().map(|(name, kind)| (name, foe(&kind, sprites))).collect());
        foes.0.values().for_each(|foe| _ = shelf.note(foe.clone()));
        Ok(foes)
    }

    /// Those that a `duel` object lists. One that lists none has the plain foe.
    pub fn listed(&self, properties: &Entry) -> Result<Vec<Foe>> {
        let plain = properties.beget("foes", Value::Text("foe".into()));
        let list = properties.given("foes").unwrap_or(&plain);
        let names = list.list()?;
        if !(1..=MOST_FOES).contains(&names.len()) {
            return Err(list.problem(format!("a duel has 1 to {MOST_FOES} foes")));
        }
        let find = |name: &Entry| {
            name.word(self.0.iter().map(|(name, foe)| (name.as_str(), foe)))?.clone()
        };
        names.iter().map(find).collect()
    }
}

fn foe(table: &Entry, sprites: &Sprites) -> Result<Foe> {
    let desperate = table.need("desperate")?;
    if !(1..=MOST_DESPERATE).contains(&desperate.entries().len()) {
        return Err(desperate.problem(format!("`desperate` must list 1 to {MOST_DESPERATE} moves")));
    }
    let moves = [table.need("main")?, table.need("second")?].into_iter().chain(desperate.entries());
    Ok(Foe {
        title: table.need("title")?.text()?.into(),
        sprite: kinds::sprite(table, sprites)?,
        knack: knack(table)?,
        health_per_hero: table.need("health_per_hero")?.whole(0..=1000)?,
        moves: moves.map(foe_move).collect::<Result<_>>()?,
        main_odds: table.need("main_chance")?.odds()?,
        desperate_at: table.need("desperate_at")?.whole(0..=100)?,
    })
}

fn foe_move(table: &Entry) -> Result<FoeMove> {
    table.allow_only(&["name", "power", "all", "mends"])?;
    let amount = |key| Ok(table.maybe(key, |it| it.whole(0..=MOST_HEALTH))?.unwrap_or(0));
    Ok(FoeMove {
        name: table.need("name")?.text()?.into(),
        power: amount("power")?,
        hits_all: table.maybe("all", Entry::flag)?.unwrap_or(false),
        mends: amount("mends")?,
    })
}
