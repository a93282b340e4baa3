//! The gun's table in `rules.toml`, and `weapons.toml`.

use rivetrun_sim::rules::{Ammo, Gun, MOST_HEALTH, Weapon};
use rivetrun_sim::{Point, Sub};

use crate::Result;
use crate::kinds::{self, Sprites};
use crate::shelf::Shelf;
use crate::tree::Entry;

const MOST_WEAPONS: usize = Weapon::MOST - Weapon::FIRST_SPECIAL.0 as usize;

pub(crate) fn read(table: &Entry) -> Result<Gun> {
    let (speed, range) =
        (table.need("speed")?.speed(10.0)?, table.need("range")?.length(1.0..=2000.0)?);
    let (mut charges, mut ammo) = ([0; 3], Vec::new());
    for (after, (key, size)) in
        charges.iter_mut().zip([("plain", "small"), ("medium", "medium"), ("full", "large")])
    {
        let charge = table.need(key)?;
        *after = charge.maybe("after_ticks", Entry::ticks)?.unwrap_or(0);
        ammo.push(Ammo {
            name: key.into(),
            title: "Rivet Gun".into(),
            look: ("shot".into(), size.into()),
            power: charge.need("power")?.whole(0..=MOST_HEALTH)?,
            radius: charge.need("radius")?.length(1.0..=64.0)?,
            at_once: table.need("at_once")?.whole(1..=32_u8)?.into(),
            life: (range.0 / speed.0) as u32,
            launch: Point::new(speed, Sub::ZERO),
            pull: Point::ZERO,
            sway: Sub::ZERO,
            sway_ticks: 1,
            passes_walls: false,
            breaks_bricks: key == "full",
        });
    }
    if charges[1] >= charges[2] {
        return Err(table
            .need("full")?
            .problem("a full charge must take longer than a medium one"));
    }
    Ok(Gun { charges, ammo, weakness: table.need("weakness")?.whole(1..=100)? })
}

pub(crate) fn add_weapons(
    Gun { ammo, .. }: &mut Gun,
    shelf: &mut Shelf,
    sprites: &Sprites,
) -> Result<()> {
    let weapons = kinds::read(shelf, "weapons.toml", "weapon", None, &[])?;
    for (name, kind) in weapons.iter().filter(|(name, _)| *name != "weapon") {
        if ammo.len() == Weapon::MOST {
            return Err(kind.problem(format!("a pack has at most {MOST_WEAPONS} weapons")));
        }
        if name == "none" || ammo.iter().any(|it| it.name == name) {
            return Err(kind.problem(format!("a weapon cannot be called {name:?}")));
        }
        let blank = Ammo { name: name.into(), ..ammo[0].clone() };
        ammo.push(shelf.note(weapon(name, kind, sprites)).unwrap_or(blank));
    }
    Ok(())
}

fn weapon(name: &str, table: &Entry, sprites: &Sprites) -> Result<Ammo> {
    let pull = |key| table.need(key)?.acceleration(-3000.0..=3000.0);
    Ok(Ammo {
        name: name.into(),
        title: table.need("title")?.text()?.into(),
        look: (kinds::sprite(table, sprites)?, "fly".into()),
        power: table.need("power")?.whole(0..=MOST_HEALTH)?,
        radius: table.need("radius")?.length(1.0..=64.0)?,
        at_once: table.need("at_once")?.whole(1..=32_u8)?.into(),
        life: table.need("time")?.duration(0.02..=10.0)?,
        launch: Point::new(table.need("speed")?.speed(1.0)?, -table.need("rise")?.speed(-3000.0)?),
        pull: Point::new(pull("thrust")?, pull("gravity")?),
        sway: table.need("sway")?.length(0.0..=128.0)?,
        sway_ticks: table.need("sway_time")?.duration(0.1..=10.0)?,
        passes_walls: table.need("passes_walls")?.flag()?,
        breaks_bricks: table.need("breaks_bricks")?.flag()?,
    })
}

/// Each weapon that can be won, by name.
pub(crate) fn specials(gun: &Gun) -> impl Iterator<Item = (&str, Weapon)> {
    let all = gun.ammo.iter().zip(0..).map(|(ammo, index)| (ammo.name.as_str(), Weapon(index)));
    all.filter(|(_, weapon)| weapon.is_special())
}
