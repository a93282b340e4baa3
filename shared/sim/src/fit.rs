//! Checks a world or a scene that comes from outside, so that stepping or showing it cannot panic.

use crate::level::Prize;
use crate::rules::Weapon;
use crate::scene::{ActorId, Event, Happening, Scene};
use crate::{Campaign, Glide, Phase, Point, SEATS, Sub, World};

const FAR: Sub = Sub::px(2_000_000);
const FAST: Sub = Sub::px(100);

fn below(limit: Sub, at: Point) -> bool {
    [at.x, at.y].iter().all(|part| (-limit..=limit).contains(part))
}

fn among(index: u16, count: usize) -> bool {
    usize::from(index) < count
}

fn exists(weapon: Weapon, campaign: &Campaign) -> bool {
    among(weapon.0.into(), campaign.rules.gun.ammo.len())
}

impl Event {
    fn fits(&self, campaign: &Campaign) -> bool {
        let weapon = match self.what {
            Happening::Fired(it)
            | Happening::Collected(Prize::Weapon(it))
            | Happening::Paid(Prize::Weapon(it)) => it,
            _ => Weapon::PLAIN,
        };
        below(FAR, self.at) && exists(weapon, campaign)
    }
}

impl Scene {
    /// Whether this scene can be shown with the pack of `campaign`.
    pub fn fits(&self, campaign: &Campaign) -> bool {
        let is_seated = |id| !matches!(id, ActorId::Hero(seat) if seat.index() >= SEATS);
        self.actors.iter().all(|actor| below(FAR, actor.at) && is_seated(actor.id))
            && self.heroes.iter().all(|it| {
                it.seat.index() < SEATS
                    && below(FAR, it.at)
                    && exists(it.weapon, campaign)
                    && it.marker.is_none_or(|at| below(FAR, at))
            })
            && self.broken.iter().all(|&at| below(FAR, at))
            && self.events.iter().all(|event| event.fits(campaign))
            && self.duel.as_ref().is_none_or(|duel| duel.state.has_a_cast_of(duel.foes.len()))
    }
}

impl World {
    /// Whether this world can be stepped in `campaign`.
    pub fn fits(&self, campaign: &Campaign) -> bool {
        let Some(level) = campaign.levels.get(usize::from(self.level.0)) else { return false };
        let glides = |glide: &Glide| {
            let speed =
                i64::from(glide.velocity.x.0).abs().max(i64::from(glide.velocity.y.0).abs());
            let age = self.tick.since(glide.since);
            below(FAR, glide.from)
                && below(FAST, glide.velocity)
                && speed * i64::from(age) <= FAR.0.into()
        };
        let exists = |weapon| exists(weapon, campaign);
        let heroes = self.heroes.iter().all(|hero| {
            hero.seat.index() < SEATS
                && below(FAR, hero.body.at)
                && below(FAST, hero.body.velocity)
                && exists(hero.weapon)
                && hero.marker.is_none_or(|(at, _)| below(FAR, at))
        });
        let enemies = self.enemies.iter().all(|enemy| {
            among(enemy.spawn, level.spawns.len())
                && glides(&enemy.path)
                && below(FAR, enemy.aim)
                && below(FAR, enemy.next_aim)
                && below(FAST, enemy.course)
        });
        let shots = self.shots.iter().all(|shot| {
            glides(&shot.path)
                && exists(shot.weapon)
                && shot.id.spawn().is_none_or(|spawn| among(spawn, level.spawns.len()))
        });
        let news = self.news.iter().all(|event| event.fits(campaign));
        let phase = match self.phase {
            Phase::Leaving { door, .. } | Phase::Results { door, .. } => {
                among(door, level.doors.len())
            }
            Phase::Duelling => self.duel.is_some(),
            _ => true,
        };
        let checkpoint = self.checkpoint.is_none_or(|index| among(index, level.checkpoints.len()));
        heroes
            && enemies
            && shots
            && news
            && phase
            && checkpoint
            && self.timers.iter().all(|timer| among(timer.switch, level.switches.len()))
            && self.arsenal.fits(&campaign.rules.gun)
            && below(FAR, self.entrance)
            && self.heroes.is_sorted_by(|a, b| a.seat < b.seat)
            && self.duel.as_ref().is_none_or(|duel| duel.fits(level))
    }
}
