//! Gives each event its particles, its sound and its shake, once.

use rivetrun_sim::level::Prize;
use rivetrun_sim::rules::Gun;
use rivetrun_sim::scene::{ActorId, Event, Happening, Scene};
use rivetrun_sim::{Facing, Name, Owner, Phase, Seat, TICKS_PER_SECOND, Tick};

use crate::art::Art;
use crate::canvas::{Canvas, WIDTH};
use crate::palette::{GOLD, INK, STEEL};
use crate::panes::Panes;
use crate::{Spot, looks, results, spot};

/// By how many ticks a rollback may move an event that is still the same one.
const DRIFT: u32 = 10;
/// Longer than a scene keeps an event, and than any particle lives.
const MEMORY: u32 = 200;
const DEBRIS_LIFE: u32 = 40;
const PAYOUT_LIFE: u32 = 28;

/// A sound that should begin now.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// Its name in the pack.
    pub sound: Name,
    /// From 0 to 1.
    pub volume: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Cue {
    /// One that comes from no place in particular.
    pub(crate) fn plain(sound: &'static str) -> Cue {
        Cue { sound: Name::new_static(sound), volume: 1.0, pan: 0.0 }
    }
}

struct Particle {
    look: (&'static str, &'static str),
    at: Spot,
    facing: Facing,
    born: Tick,
}

/// A bolt or a spark that flies off an explosion.
struct Debris {
    from: Spot,
    velocity: [f32; 2],
    born: Tick,
}

#[derive(Default)]
pub(crate) struct Effects {
    played: Vec<Event>,
    particles: Vec<Particle>,
    debris: Vec<Debris>,
    /// Until when the view shakes.
    quake: Tick,
    /// What was last announced: the phase, and the seconds left on a door.
    announced: Option<(&'static str, u32)>,
    boss_fell: bool,
    /// The prizes that are rising out of bonus blocks: each one's animation, place and first tick.
    payouts: Vec<(Name, Spot, Tick)>,
    /// The last upgrade that this player got, and when.
    pub upgrade: Option<(Prize, Tick)>,
}

fn is_same(a: &Event, b: &Event) -> bool {
    let drift = a.tick.0.abs_diff(b.tick.0);
    (a.who, a.what) == (b.who, b.what)
        && match a.what {
            // Coins in a row come faster than events drift.
            Happening::Collected(_) | Happening::Paid(_) => a.at == b.at && drift < MEMORY / 2,
            Happening::ChangedWeapon => drift == 0,
            _ => drift <= DRIFT || matches!(a.who, ActorId::Shot(_)),
        }
}

impl Effects {
    pub fn advance(&mut self, scene: &Scene, couch: &[Seat], panes: &Panes, gun: &Gun) -> Vec<Cue> {
        let now = scene.tick;
        self.played.retain(|event| now.since(event.tick) < MEMORY);
        self.particles.retain(|particle| now.since(particle.born) < MEMORY);
        self.debris.retain(|debris| now.since(debris.born) < DEBRIS_LIFE);
        self.payouts.retain(|payout| now.since(payout.2) < PAYOUT_LIFE);
        let mut cues = Vec::from_iter(self.announce(scene));
        for event in &scene.events {
            if self.played.iter().any(|played| is_same(played, event)) {
                continue;
            }
            self.played.push(*event);
            let player = match event.who {
                ActorId::Hero(seat) => Some(seat),
                ActorId::Shot(id) if let Owner::Hero(seat) = id.owner() => Some(seat),
                _ => None,
            };
            let is_a_friends = player.is_some_and(|seat| !couch.contains(&seat));
            // Their coin is still there on this screen.
            if is_a_friends && matches!(event.what, Happening::Collected(_) | Happening::Paid(_)) {
                continue;
            }
            let ((sound, particle), at) = (looks::of(event.what, gun), spot(event.at));
            self.particles.push(Particle {
                look: ("effect", particle),
                at,
                facing: event.facing,
                born: now,
            });
            match event.what {
                Happening::Paid(prize) => self.payouts.push((prize.name(gun), at, now)),
                Happening::Collected(
                    prize @ (Prize::Tank | Prize::Boots | Prize::Secret | Prize::Weapon(_)),
                ) => self.upgrade = Some((prize, now)),
                _ => {}
            }
            let (outside, x) = panes.distance(at);
            let concerns_all = event.who == ActorId::Team
                || matches!(event.what, Happening::Lit | Happening::Opened | Happening::Pointed);
            let nearness = if concerns_all { 1.0 } else { 1.0 - outside as f32 / 80.0 };
            if nearness > 0.0 {
                self.explode(event, is_a_friends, now);
                let volume = nearness * if is_a_friends { 0.4 } else { 1.0 };
                let pan = (x as f32 / WIDTH as f32).clamp(-0.6, 0.6);
                cues.push(Cue { sound, volume, pan });
            }
        }
        cues
    }

    /// The sound of a change in what the team is doing.
    fn announce(&mut self, scene: &Scene) -> Option<Cue> {
        let news = match scene.phase {
            Phase::Playing | Phase::Duelling => ("door", 0),
            Phase::Leaving { at, .. } => ("countdown", at.since(scene.tick) / TICKS_PER_SECOND),
            Phase::GameOver { .. } => ("game-over", 0),
            Phase::Results { since, .. } => match scene.tick.since(since) {
                age if results::is_counting(age) => ("tally", age / 5),
                0..30 => ("results", 0),
                _ => return None,
            },
            Phase::Won { .. } => ("victory", 0),
        };
        let before = self.announced.replace(news);
        let came_by_a_door = before.is_none() && scene.level_since > scene.began;
        (before != Some(news) && (news.0 != "door" || came_by_a_door)).then(|| Cue::plain(news.0))
    }

    /// Adds what the violent events have besides one particle.
    fn explode(&mut self, event: &Event, is_a_friends: bool, now: Tick) {
        let (from, mut chance) = (spot(event.at), fastrand::Rng::with_seed(event.tick.0.into()));
        let (debris, shake, blasts) = match event.what {
            Happening::Hurt if !is_a_friends => (3, 6, 0..0),
            Happening::Exploded | Happening::Squashed => (7, 0, 0..0),
            Happening::Burst => (14, if is_a_friends { 0 } else { 12 }, 0..0),
            Happening::BossWoke | Happening::BossRaged => (0, 30, 0..0),
            Happening::BossLanded => (8, 14, 0..0),
            Happening::Breached => (18, 8, 0..0),
            Happening::BossFell => (16, 140, 0..17),
            Happening::BossBurst => (48, 30, 0..6),
            _ => return,
        };
        self.boss_fell |= event.what == Happening::BossFell;
        self.quake = self.quake.max(now + shake);
        for _ in 0..debris {
            let velocity = [(chance.f32() - 0.5) * 4.5, chance.f32() * -3.5 - 0.5];
            self.debris.push(Debris { from, velocity, born: now });
        }
        for blast in blasts {
            let (look, gap) = match event.what {
                Happening::BossFell => (("effect", "blast"), 8),
                _ => (("big-blast", "blast"), 2),
            };
            let at = [from[0] + chance.i32(-24..=24), from[1] + chance.i32(-28..=28)];
            self.particles.push(Particle {
                look,
                at,
                facing: event.facing,
                born: now + blast * gap,
            });
        }
    }

    pub fn has_seen_a_boss_fall(&self) -> bool {
        self.boss_fell
    }

    pub fn shake(&self, now: Tick) -> Spot {
        const PATH: [Spot; 4] = [[1, -1], [-1, 1], [-1, -1], [1, 1]];
        let strength = self.quake.since(now).div_ceil(8).min(2) as i32;
        PATH[(now.0 / 2 % 4) as usize].map(|part| part * strength)
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art, now: Tick, corner: Spot) {
        for (index, debris) in self.debris.iter().enumerate() {
            let age = now.since(debris.born) as f32;
            let x = debris.from[0] - corner[0] + (debris.velocity[0] * age) as i32;
            let y = debris.from[1] - corner[1] + ((debris.velocity[1] + 0.1 * age) * age) as i32;
            let ramp = if debris.velocity[0].to_bits() % 2 == 0 { GOLD } else { STEEL };
            canvas.fill([x, y], [3, 3], INK);
            canvas.fill([x, y], [2, 2], ramp[1 + (index + now.0 as usize / 4) % 2]);
        }
        for (prize, [x, y], born) in &self.payouts {
            let age = now.since(*born) as i32;
            let at = [x - corner[0], y - corner[1] - age * (36 - age) / 12];
            art.put(canvas, ("pickup", prize), age as u32 * 2, Seat(0), at);
        }
        for Particle { look: (sprite, name), at, facing, born } in &self.particles {
            let age = now.0.checked_sub(born.0).filter(|&age| age < art.length(sprite, name));
            if let Some(pose) = age.and_then(|age| art.pose(sprite, name, age, Seat(0))) {
                pose.draw(canvas, [at[0] - corner[0], at[1] - corner[1]], *facing);
            }
        }
    }
}
