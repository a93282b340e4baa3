//! `enemies.toml` and `bosses.toml`: the kinds that maps can place, and how objects override them.

use rivetrun_sim::enemy::WIND_UP;
use rivetrun_sim::level::Spawn;
use rivetrun_sim::rules::{Attack, Boss, EnemyKind, Gait, Gun, MOST_HEALTH, Mind, Spell, Watcher};
use rivetrun_sim::{Facing, Name, Point, Sub};

use crate::duel::Foes;
use crate::kinds::{self, Kinds, Sprites};
use crate::shelf::Shelf;
use crate::tree::{Entry, Value};
use crate::{Result, gun};

/// Keys that the plain enemy does not set.
const OPTIONAL: [&str; 6] = ["music", "angle", "dx", "dy", "left", "right"];
/// What a row of a timetable may set. All but `until` default to the boss's own.
const ROW_KEYS: [&str; 13] = [
    "until",
    "angle",
    "shot_speed",
    "attack",
    "beat",
    "spread",
    "ring",
    "move",
    "speed",
    "dx",
    "dy",
    "rise",
    "turning",
];
const MOST_ROWS: usize = 256;

/// All that maps can place besides the fixed words.
pub(crate) struct Bestiary<'a> {
    enemies: Kinds,
    bosses: Kinds,
    pub foes: Foes,
    pub gun: &'a Gun,
    sprites: &'a Sprites,
}

impl<'a> Bestiary<'a> {
    pub fn read(shelf: &mut Shelf, sprites: &'a Sprites, gun: &'a Gun) -> Result<Self> {
        let enemies = kinds::read(shelf, "enemies.toml", "enemy", None, &OPTIONAL)?;
        let bosses = kinds::read(shelf, "bosses.toml", "boss", enemies.get("enemy"), &OPTIONAL)?;
        let bestiary =
            Bestiary { enemies, bosses, foes: Foes::read(shelf, sprites)?, gun, sprites };
        for (kinds, is_boss) in [(&bestiary.enemies, false), (&bestiary.bosses, true)] {
            for kind in kinds.values() {
                shelf.note(bestiary.build(kind, is_boss, 0, Point::ZERO));
                shelf.expect_song(kind.given("music"));
            }
        }
        Ok(bestiary)
    }

    /// The classes that place enemies.
    pub fn kinds(&self) -> impl Iterator<Item = &str> + Clone {
        self.enemies.keys().map(String::as_str)
    }

    /// The properties that an object of `class` reads, if it is an enemy or a boss.
    pub fn keys_of(&self, class: &str) -> impl Iterator<Item = &str> {
        let kind = self.enemies.get(class).or(self.bosses.get("boss").filter(|_| class == "boss"));
        kind.into_iter().flat_map(|kind| kind.keys().chain(OPTIONAL).chain(["kind"]))
    }

    /// The sprite that the property `key` names, else the `usual` one.
    pub fn sprite(&self, properties: &Entry, key: &str, usual: &str) -> Result<Name> {
        properties.given(key).map_or(Ok(usual.into()), |name| {
            name.word(self.sprites.keys().map(|it| (it.as_str(), it.clone())))
        })
    }

    /// What an object of `class` wakes as, if that is an enemy or a boss.
    pub fn spawn(
        &self,
        class: &str,
        properties: &Entry,
        id: u32,
        at: Point,
    ) -> Result<Option<Spawn>> {
        let kind = match (class, properties.given("kind")) {
            ("boss", Some(kind)) => Some(kinds::pick(&self.bosses, kind)?),
            ("boss", None) => self.bosses.get(class),
            ("enemy", Some(kind)) => Some(kinds::pick(&self.enemies, kind)?),
            _ => self.enemies.get(class),
        };
        kind.map(|kind| self.build(&properties.over(kind), class == "boss", id, at)).transpose()
    }

    fn build(&self, table: &Entry, is_boss: bool, id: u32, at: Point) -> Result<Spawn> {
        let amount = |key, least| table.need(key)?.whole(least..=MOST_HEALTH);
        let side = |key| table.need(key)?.length(2.0..=512.0);

        let kind = EnemyKind {
            sprite: kinds::sprite(table, self.sprites)?,
            size: Point::new(side("width")?, side("height")?),
            muzzle: table.need("muzzle")?.length(0.0..=512.0)?,
            health: amount("health", 1)?,
            power: amount("power", 0)?,
            contact: amount("contact", 0)?,
            stompable: table.need("stompable")?.flag()?,
            flies: table.need("flies")?.flag()?,
            gait: gait(table, is_boss)?,
            speed: table.need("speed")?.speed(0.0)?,
            angle: angle(table)?,
            shot_speed: table.need("shot_speed")?.speed(1.0)?,
            mind: if is_boss {
                Mind::Boss(boss(table, self.gun)?)
            } else {
                Mind::Watcher(watcher(table)?)
            },
        };
        let facing =
            table.need("facing")?.word([("left", Facing::Left), ("right", Facing::Right)])?;
        Ok(Spawn { id, at, facing, borders: borders(table)?, kind })
    }
}

fn angle(table: &Entry) -> Result<Option<i32>> {
    table.maybe("angle", |it| Ok(it.number(-3600.0..=3600.0)?.round() as i32))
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

fn gait(table: &Entry, is_boss: bool) -> Result<Gait> {
    let along = direction(table)?;
    let mut gaits = vec![
        ("still", Gait::Still),
        ("switch", Gait::Switch { every: table.need("turn")?.seconds()? }),
        ("patrol", Gait::Walk),
        ("walk", Gait::Walk),
        ("bounce", Gait::Bounce { along }),
        ("wander", Gait::Wander { along, turning: table.need("turning")?.odds()? }),
        ("chase", Gait::Chase),
    ];
    if is_boss {
        let up = table.need("rise")?.speed(1.0)?;
        gaits.extend([
            ("rush", Gait::Rush),
            ("leap", Gait::Leap { up }),
            ("go", Gait::Go { to: offset(table)? }),
        ]);
    }
    table.need("move")?.word(gaits)
}

fn offset(table: &Entry) -> Result<Point> {
    let part = |key| Ok(table.maybe(key, Entry::place)?.unwrap_or_default());
    Ok(Point::new(part("dx")?, part("dy")?))
}

/// `dx` and `dy`. With neither, it is the way that the enemy faces.
fn direction(table: &Entry) -> Result<Point> {
    let along = offset(table)?;
    let ahead = table.need("facing")?.word([("left", -1), ("right", 1)])?;
    Ok(if along == Point::ZERO { Point::px(ahead, 0) } else { along })
}

fn attack(table: &Entry) -> Result<Attack> {
    table.need("attack")?.word([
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
        attack: attack(table)?,
        sight: Point::new(reach("range")?, reach("sight")?),
        reload: table.need("reload")?.seconds()?,
    })
}

fn boss(table: &Entry, gun: &Gun) -> Result<Boss> {
    let weapon = |key| {
        let weapons = gun::specials(gun).map(|(name, weapon)| (name, Some(weapon)));
        table.given(key).map_or(Ok(None), |name| name.word(weapons.chain([("none", None)])))
    };
    let spells = timetable(table.need("timetable")?, table)?;
    if spells.is_empty() {
        return Err(table.need("timetable")?.problem("a timetable needs at least one row"));
    }
    Ok(Boss {
        title: table.need("title")?.text()?.into(),
        music: crate::source::key(table.maybe("music", Entry::text)?.unwrap_or("boss")).into(),
        spells,
        rage: timetable(table.need("rage")?, table)?,
        weakness: weapon("weakness")?,
        reward: weapon("reward")?,
        health_per_hero: table.need("health_per_hero")?.whole(0..=1000)?,
        safety: table.need("safety_ticks")?.ticks()?,
    })
}

fn timetable(rows: &Entry, boss: &Entry) -> Result<Vec<Spell>> {
    if rows.text().is_ok() || rows.entries().len() > MOST_ROWS {
        return Err(
            rows.problem(format!("`{}` must be a list of at most {MOST_ROWS} rows", rows.key))
        );
    }
    let figures = boss.entries().iter().filter(|figure| figure.text().is_ok());
    let defaults = boss.beget("", Value::Group(figures.cloned().collect()));
    let mut spells: Vec<Spell> = Vec::new();
    for row in rows.entries() {
        row.allow_only(&ROW_KEYS)?;
        let until = row.need("until")?.duration(0.0..=3600.0)?;
        // A boss picks each row's target a wind-up ahead, during the row before.
        if until < spells.last().map_or(0, |before| before.until) + WIND_UP {
            return Err(row.problem("`until` must be at least 0.6 s later than this row begins"));
        }
        let row = row.over(&defaults);
        spells.push(Spell {
            until,
            attack: attack(&row)?,
            angle: angle(&row)?,
            shot_speed: row.need("shot_speed")?.speed(1.0)?,
            beat: row.need("beat")?.duration(0.05..=3600.0)?,
            gait: gait(&row, true)?,
            speed: row.need("speed")?.speed(0.0)?,
        });
    }
    Ok(spells)
}
