//! `enemies.toml` and `bosses.toml`: the kinds that maps can place, and how objects override them.

use std::collections::BTreeMap;

use rivetrun_sim::level::Spawn;
use rivetrun_sim::rules::{Attack, Boss, EnemyKind, Gait, Mind, Spell, Watcher};
use rivetrun_sim::{Facing, Name, Point, Sub};

use crate::Result;
use crate::files::Shelf;
use crate::rules::MOST_HEALTH;
use crate::sprite::Sprite;
use crate::tree::Entry;

/// Keys that the plain enemy does not set.
const OPTIONAL: [&str; 5] = ["angle", "dx", "dy", "left", "right"];

/// Each kind's table, with its defaults filled in.
pub(crate) struct Bestiary<'a> {
    enemies: BTreeMap<String, Entry>,
    bosses: BTreeMap<String, Entry>,
    sprites: &'a BTreeMap<Name, Sprite>,
}

impl<'a> Bestiary<'a> {
    pub fn read(shelf: &mut Shelf, sprites: &'a BTreeMap<Name, Sprite>) -> Result<Self> {
        let enemies = kinds(shelf, "enemies.toml", "enemy", None)?;
        let bosses = kinds(shelf, "bosses.toml", "boss", enemies.get("enemy"))?;
        let bestiary = Bestiary { enemies, bosses, sprites };
        for (kinds, is_boss) in [(&bestiary.enemies, false), (&bestiary.bosses, true)] {
            for kind in kinds.values() {
                bestiary.build(kind, is_boss, 0, Point::ZERO)?;
            }
        }
        Ok(bestiary)
    }

    /// What an object of `class` wakes as, if that is an enemy or a boss.
    pub fn spawn(
        &self,
        class: &str,
        properties: &Entry,
        id: u32,
        at: Point,
    ) -> Result<Option<Spawn>> {
        let kind = match properties.get("kind").filter(|kind| kind.text() != Ok("")) {
            _ if class != "boss" => self.enemies.get(class),
            Some(kind) => {
                Some(kind.word(self.bosses.iter().map(|(name, it)| (name.as_str(), it)))?)
            }
            None => self.bosses.get(class),
        };
        kind.map(|kind| self.build(&properties.over(kind), class == "boss", id, at)).transpose()
    }

    fn build(&self, table: &Entry, is_boss: bool, id: u32, at: Point) -> Result<Spawn> {
        let amount = |key, least| table.need(key)?.whole(least..=MOST_HEALTH);
        let side = |key| table.need(key)?.length(2.0..=512.0);
        let sprites = self.sprites.keys().map(|name| (name.as_str(), name.clone()));
        let kind = EnemyKind {
            sprite: table.need("sprite")?.word(sprites)?,
            size: Point::new(side("width")?, side("height")?),
            muzzle: table.need("muzzle")?.length(0.0..=512.0)?,
            health: amount("health", 1)?,
            power: amount("power", 0)?,
            contact: amount("contact", 0)?,
            stompable: table.need("stompable")?.flag()?,
            gait: gait(table)?,
            speed: table.need("speed")?.speed(0.0)?,
            angle: table.maybe("angle", |it| Ok(it.number(-3600.0..=3600.0)?.round() as i32))?,
            shot_speed: table.need("shot_speed")?.speed(1.0)?,
            mind: if is_boss { Mind::Boss(boss(table)?) } else { Mind::Watcher(watcher(table)?) },
        };
        let facing =
            table.need("facing")?.word([("left", Facing::Left), ("right", Facing::Right)])?;
        Ok(Spawn { id, at, facing, borders: borders(table)?, kind })
    }
}

fn kinds(
    shelf: &mut Shelf,
    path: &str,
    plain: &str,
    base: Option<&Entry>,
) -> Result<BTreeMap<String, Entry>> {
    let (own, built_in) = shelf.figures(path)?;
    let based = |table: &Entry| base.map_or_else(|| table.clone(), |base| table.over(base));
    let model = based(built_in.need(plain)?);
    let keys: Vec<&str> = model.keys().chain(OPTIONAL).collect();
    own.entries().iter().try_for_each(|kind| kind.allow_only(&keys))?;
    let file = own.over(&built_in);
    let plain = based(file.need(plain)?);
    Ok(file.entries().iter().map(|kind| (kind.key.clone(), kind.over(&plain))).collect())
}

fn borders(table: &Entry) -> Result<(Sub, Sub)> {
    const OPEN: Sub = Sub::px(2_000_000);
    let left = table.maybe("left", Entry::place)?.unwrap_or(-OPEN);
    let right = table.maybe("right", Entry::place)?.unwrap_or(OPEN);
    if left > right {
        return Err(table.need("left")?.problem("`left` must not be greater than `right`"));
    }
    Ok((left, right))
}

fn gait(table: &Entry) -> Result<Gait> {
    table.need("move")?.word([
        ("still", Gait::Still),
        ("switch", Gait::Switch { every: table.need("turn")?.seconds()? }),
        ("patrol", Gait::Patrol),
        ("walk", Gait::Walk),
        ("bounce", Gait::Bounce { along: direction(table)? }),
    ])
}

/// `dx` and `dy`. With neither, it is the way that the enemy faces.
fn direction(table: &Entry) -> Result<Point> {
    let part = |key| Ok(table.maybe(key, Entry::place)?.unwrap_or_default());
    let along = Point::new(part("dx")?, part("dy")?);
    let ahead = table.need("facing")?.word([("left", -1), ("right", 1)])?;
    Ok(if along == Point::ZERO { Point::px(ahead, 0) } else { along })
}

fn attack(word: &Entry, table: &Entry) -> Result<Attack> {
    word.word([
        ("none", Attack::None),
        ("single", Attack::Single),
        ("three-way", Attack::ThreeWay { spread: table.need("spread")?.whole(1..=180)? }),
        ("ring", Attack::Ring { count: table.need("ring")?.whole(2..=64)? }),
        ("aimed", Attack::Aimed),
    ])
}

fn watcher(table: &Entry) -> Result<Watcher> {
    let reach = |key| table.need(key)?.length(0.0..=10_000.0);
    Ok(Watcher {
        attack: attack(table.need("attack")?, table)?,
        sight: Point::new(reach("range")?, reach("sight")?),
        reload: table.need("reload")?.seconds()?,
    })
}

fn boss(table: &Entry) -> Result<Boss> {
    let timetable = table.need("timetable")?;
    let mut spells: Vec<Spell> = Vec::new();
    for row in timetable.entries() {
        row.allow_only(&["until", "attack"])?;
        let until = row.need("until")?.seconds()?;
        if spells.last().is_some_and(|before| before.until >= until) {
            return Err(row.problem("`until` must be later than in the row before"));
        }
        spells.push(Spell { until, attack: attack(row.need("attack")?, table)? });
    }
    if spells.is_empty() {
        return Err(timetable.problem("a timetable needs at least one row"));
    }
    Ok(Boss {
        title: table.need("title")?.text()?.into(),
        spells,
        beat: table.need("beat")?.seconds()?,
        health_per_hero: table.need("health_per_hero")?.whole(0..=1000)?,
        safety: table.need("safety_ticks")?.ticks()?,
    })
}
