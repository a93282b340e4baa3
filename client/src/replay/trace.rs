//! One tick's state in people's units, for `replay run --trace`.

use std::io::{self, Write};

use rivetrun_sim::duel::{self, FULL_GAUGE, Turn};
use rivetrun_sim::hero::Fate;
use rivetrun_sim::{Campaign, Facing, Owner, Phase, Point, Sub, TICKS_PER_SECOND, Tick, World};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Line<'a> {
    tick: u32,
    level: &'a str,
    phase: &'static str,
    heroes: Vec<Hero<'a>>,
    enemies: Vec<Enemy>,
    movers: Vec<Mover>,
    shots: Vec<Shot>,
    /// The fighters, while there is a duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    duel: Option<Vec<Fighter>>,
}

#[derive(Serialize)]
struct Fighter {
    id: String,
    health: i32,
    max_health: i32,
    /// In percent.
    gauge: u32,
    choosing: bool,
}

#[derive(Serialize)]
struct Hero<'a> {
    seat: u8,
    #[serde(flatten)]
    at: Place,
    facing: Facing,
    alive: bool,
    health: i32,
    max_health: i32,
    lives: u8,
    coins: u16,
    big: bool,
    weapon: &'a str,
}

#[derive(Serialize)]
struct Enemy {
    id: u32,
    #[serde(flatten)]
    at: Place,
    facing: Facing,
    health: i32,
}

#[derive(Serialize)]
struct Mover {
    id: u32,
    #[serde(flatten)]
    at: Place,
}

#[derive(Serialize)]
struct Shot {
    id: String,
    by: &'static str,
    #[serde(flatten)]
    at: Place,
    vx: Pixels,
    vy: Pixels,
    power: i32,
}

#[derive(Serialize)]
struct Place {
    x: Pixels,
    y: Pixels,
}

/// Printed without a fraction when it has none, and else to a thousandth.
struct Pixels(Sub);

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let pixels = f64::from(self.0.0) / f64::from(Sub::PER_PIXEL);
        if pixels.fract() == 0.0 {
            out.serialize_i32(pixels as i32)
        } else {
            out.serialize_f64((pixels * 1000.0).round() / 1000.0)
        }
    }
}

fn fighter(it: &duel::Fighter) -> Fighter {
    Fighter {
        id: it.id.foe().map_or(format!("h{}", it.id.0 + 1), |foe| format!("f{}", foe + 1)),
        health: it.health,
        max_health: it.max_health,
        gauge: it.gauge.min(FULL_GAUGE) * 100 / FULL_GAUGE,
        choosing: matches!(it.turn, Turn::Choosing { .. }),
    }
}

impl<'a> Line<'a> {
    /// Its tick is counted from `start`.
    pub fn of(world: &'a World, campaign: &'a Campaign, start: Tick) -> Line<'a> {
        let (now, rules) = (world.place(campaign), &campaign.rules);
        let place = |at: Point| Place {
            x: Pixels(at.x + now.level.origin.x),
            y: Pixels(at.y + now.level.origin.y),
        };
        let spawn_id = |spawn| now.level.spawns.item(spawn).id;
        let heroes = world.heroes.iter().map(|hero| Hero {
            seat: hero.seat.0 + 1,
            at: place(hero.body.at),
            facing: hero.body.facing,
            alive: !matches!(hero.fate, Fate::Dying | Fate::Ghost),
            health: hero.health,
            max_health: hero.max_health,
            lives: hero.lives,
            coins: hero.coins,
            big: hero.body.kit.big,
            weapon: &rules.gun.ammo(hero.weapon).name,
        });
        let enemies = world.enemies.iter().filter(|enemy| enemy.is_alive()).map(|enemy| Enemy {
            id: spawn_id(enemy.spawn),
            at: place(enemy.path.at(now.tick)),
            facing: enemy.facing,
            health: enemy.health,
        });
        let movers = now
            .level
            .movers
            .iter()
            .map(|it| Mover { id: it.id, at: place(it.at(now.age).corner()) });
        let flying = world.shots.iter().filter(|shot| shot.is_flying());
        let shots = flying.map(|shot| {
            let (by, owner) = match shot.id.owner() {
                Owner::Hero(seat) => ("hero", format!("h{}", seat.0 + 1)),
                Owner::Enemy(spawn) => ("enemy", format!("e{}", spawn_id(spawn))),
            };
            let at = shot.at(rules, now.tick);
            let velocity = (shot.at(rules, now.tick + 1) - at) * TICKS_PER_SECOND as i32;
            Shot {
                id: format!("{owner}.{}", shot.id.sequence()),
                by,
                at: place(at),
                vx: Pixels(velocity.x),
                vy: Pixels(velocity.y),
                power: shot.power(rules, now.level),
            }
        });
        Line {
            tick: world.tick.since(start),
            level: &now.level.name,
            phase: match world.phase {
                Phase::Playing => "playing",
                Phase::Leaving { .. } => "leaving",
                Phase::Results { .. } => "results",
                Phase::Duelling => "duel",
                Phase::GameOver { .. } => "game-over",
                Phase::Won { .. } => "won",
            },
            heroes: heroes.collect(),
            enemies: enemies.collect(),
            movers: movers.collect(),
            shots: shots.collect(),
            duel: world.duel.as_ref().map(|duel| duel.fighters.iter().map(fighter).collect()),
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}
