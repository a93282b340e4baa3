//! What a tick looks like. It is all that the presenter sees, and it knows no camera.

mod cast;
mod events;
mod fixtures;
mod machines;
mod outlines;
mod roll;

pub(crate) use events::RECENT;
pub use outlines::Outline;
pub use roll::Roll;

use serde::{Deserialize, Serialize};

use crate::duel::{Duel, Feat};
use crate::level::Prize;
use crate::rules::{Boss, Difficulty, Weapon};
use crate::{
    Campaign, Facing, LevelId, Marks, Name, Phase, Point, Rect, Seat, ShotId, Tally, Tick, World,
};

/// One tick, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// The tick shown.
    pub tick: Tick,
    /// When the game began.
    pub began: Tick,
    /// The level's name.
    pub level: Name,
    /// When the level was entered.
    pub level_since: Tick,
    /// What the team is doing.
    pub phase: Phase,
    /// How hard it plays.
    pub difficulty: Difficulty,
    /// The levels that it has finished.
    pub finished: Marks,
    /// What it has found; see [`Campaign::secrets`].
    pub found: Marks,
    /// All that is drawn over the map, from back to front.
    pub actors: Vec<Actor>,
    /// The top left corners of the bricks near the team that are broken.
    pub broken: Vec<Point>,
    /// Each hero's figures, in order of seat.
    pub heroes: Vec<HeroStatus>,
    /// The boss's, while one is awake.
    pub boss: Option<BossStatus>,
    /// What happened lately, oldest first. An event stays for some ticks, so a late screen still gets it.
    pub events: Vec<Event>,
    /// The duel, which takes the whole screen while there is one.
    pub duel: Option<DuelStatus>,
}

/// A duel, with the names that go with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelStatus {
    /// Each foe's title and sprite.
    pub foes: Vec<(Name, Name)>,
    /// The name of the move that a foe is making, if one is.
    pub foes_move: Name,
    /// Who stands how.
    pub state: Duel,
}

/// Which thing an actor or event belongs to. It is the same before and after a rollback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each holds a seat, a shot's id or an index into the level")]
pub enum ActorId {
    Hero(Seat),
    Enemy(u16),
    Shot(ShotId),
    Pickup(u16),
    Checkpoint(u16),
    Door(u16),
    /// A mover, and one of the pieces that it is drawn from.
    Mover(u16, u16),
    Switch(u16),
    Challenge(u16),
    Dial(u16),
    /// A belt, a draught or a hazard, and one of the pieces that it is drawn from.
    Belt(u16, u16),
    Draught(u16, u16),
    Hazard(u16, u16),
    /// A piece of terrain, and one of the pieces that it is drawn from.
    Block(u32, u16),
    Team,
}

/// One sprite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    /// What it shows.
    pub id: ActorId,
    /// Where its anchor is.
    pub at: Point,
    /// Which way it looks.
    pub facing: Facing,
    /// How it is shaded.
    pub glow: Glow,
    /// A bit for each seat on whose screen it is gone, such as a coin already collected.
    pub gone_for: u8,
    /// When its animation began.
    pub since: Tick,
    /// The sprite's name in the pack.
    pub sprite: Name,
    /// The animation's name in the sprite.
    pub animation: Name,
}

/// How an actor is shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Glow {
    /// As drawn.
    None,
    /// White, from a hit.
    Flash,
    /// Half there: safe from hits, or fading.
    Faint,
}

/// One hero's figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroStatus {
    /// Its seat.
    pub seat: Seat,
    /// Its feet.
    pub at: Point,
    /// Which way it looks.
    pub facing: Facing,
    /// Whether it has a floor or a ladder.
    pub grounded: bool,
    /// What is left of its health.
    pub health: i32,
    /// Its full health.
    pub max_health: i32,
    /// Whether it is big.
    pub big: bool,
    /// What it shoots with.
    pub weapon: Weapon,
    /// Its lives.
    pub lives: u8,
    /// Its coins.
    pub coins: u16,
    /// The strength that its shot has charged to.
    pub charge: u8,
    /// How far it is on the way to a full charge, in percent.
    pub charging: u8,
    /// Whether its player's connection has gone quiet.
    pub silent: bool,
    /// Where its player has asked the team to look.
    pub marker: Option<Point>,
    /// What it has done in this level.
    pub tally: Tally,
    /// How many of the level's secrets it has.
    pub secrets: u8,
}

/// A boss's figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BossStatus {
    /// What is left of its health.
    pub health: i32,
    /// Its full health.
    pub max_health: i32,
    /// When it woke.
    pub since: Tick,
    /// Its name.
    pub title: Name,
    /// Its song.
    pub music: Name,
}

/// Something that deserves a sound or a particle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// When.
    pub tick: Tick,
    /// Whom it happened to.
    pub who: ActorId,
    /// Where.
    pub at: Point,
    /// Which way it points.
    pub facing: Facing,
    /// What happened.
    pub what: Happening,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Happening {
    Arrived,
    Jumped,
    Landed,
    Dashed,
    Charged(u8),
    Fired(Weapon),
    ChangedWeapon,
    AirJumped,
    Bumped,
    Paid(Prize),
    Shrank,
    Splashed,
    Collected(Prize),
    Hurt,
    Died,
    Burst,
    Warped,
    Revived,
    Ricocheted,
    Struck,
    WoundUp,
    Attacked,
    Exploded,
    Squashed,
    BossWoke,
    BossFell,
    BossBurst,
    BossRaged,
    BossLanded,
    Weakened,
    Lit,
    Crumbled,
    Switched,
    Opened,
    Breached,
    Shut,
    Ticked,
    Dialled,
    Surged,
    Pointed,
}

impl Scene {
    /// What `world` looks like.
    pub fn of(world: &World, campaign: &Campaign) -> Scene {
        let level = campaign.level(world.level);
        let boss = world.enemies.iter().find_map(|enemy| {
            let Boss { title, music, .. } = enemy.boss(level)?;
            let (health, max_health) = (enemy.health, enemy.max_health);
            Some(BossStatus {
                health,
                max_health,
                since: enemy.woke,
                title: title.clone(),
                music: music.clone(),
            })
        });
        let duel = world.duel.as_ref().map(|duel| {
            let foes = &level.challenges.item(duel.site).foes;
            let foes_move = duel.action.and_then(|action| match action.deed {
                Feat::Move(index) => {
                    Some(foes[action.by.foe()?].moves[usize::from(index)].name.clone())
                }
                Feat::Skill(_) => None,
            });
            DuelStatus {
                foes: foes.iter().map(|foe| (foe.title.clone(), foe.sprite.clone())).collect(),
                foes_move: foes_move.unwrap_or_default(),
                state: duel.clone(),
            }
        });
        Scene {
            duel,
            broken: fixtures::broken(world, level),
            tick: world.tick,
            began: world.began,
            level: level.name.clone(),
            level_since: world.level_since,
            phase: world.phase,
            difficulty: world.difficulty,
            finished: world.finished.clone(),
            found: world.found.clone(),
            actors: cast::actors(world, campaign),
            heroes: world.heroes.iter().map(|hero| cast::status(hero, world, campaign)).collect(),
            boss,
            events: events::recent(world, campaign),
        }
    }

    /// A whole level before anyone has entered it, with every enemy in its place.
    pub fn survey(campaign: &Campaign, id: LevelId) -> Scene {
        let (world, level) = (World::new(campaign, id, 0), campaign.level(id));
        let everywhere = Rect::new(Point::ZERO, level.terrain.size()).grown(Point::px(256, 256));
        let mut actors = fixtures::actors(&world, &[everywhere], level, &campaign.rules.gun);
        for (index, spawn) in (0..).zip(level.spawns.iter()) {
            let enemy = cast::actor(ActorId::Enemy(index), spawn.at, &spawn.kind.sprite, "idle");
            actors.push(Actor { facing: spawn.facing, ..enemy });
        }
        Scene { actors, ..Scene::of(&world, campaign) }
    }

    /// The figures of the hero in `seat`.
    pub fn hero(&self, seat: Seat) -> Option<&HeroStatus> {
        self.heroes.iter().find(|hero| hero.seat == seat)
    }
}
