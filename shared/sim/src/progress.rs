//! What a team keeps from one evening to the next.
//!
//! It goes by names and by objects' ids, so it outlasts edits to the pack.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::level::{Door, Level};
use crate::rules::{Difficulty, Mind, Weapon};
use crate::{Campaign, LevelId, Name, Phase, Point, World, pickup};

/// How far a team has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// How hard it plays.
    pub difficulty: Difficulty,
    /// The level that it was last in.
    pub level: Name,
    /// The checkpoint or start there at which it goes on, in the map's pixels. Only a
    /// [`World::bookmark`] has one.
    pub checkpoint: Option<(i32, i32)>,
    /// The levels that it has finished.
    pub finished: BTreeSet<Name>,
    /// The weapons that it has won.
    pub weapons: BTreeSet<Name>,
    /// The tanks, boots and secrets that it has found: each one's level, and its id there.
    pub found: BTreeSet<(Name, u32)>,
}

impl Progress {
    /// Adds all that `other` has done. Nothing is ever taken away.
    pub fn absorb(&mut self, other: &Progress) {
        self.finished.extend(other.finished.iter().cloned());
        self.weapons.extend(other.weapons.iter().cloned());
        self.found.extend(other.found.iter().cloned());
    }
}

/// Where the map has a point of a level, which painting on an infinite map does not change.
fn on_the_map(at: Point, level: &Level) -> (i32, i32) {
    let at = at + level.origin;
    (at.x.to_px(), at.y.to_px())
}

impl World {
    /// How far this team has come.
    pub fn progress(&self, campaign: &Campaign) -> Progress {
        let name = |level: LevelId| campaign.level(level).name.clone();
        let weapons = (0..).map(Weapon).zip(&campaign.rules.gun.ammo);
        let won = weapons.filter(|&(it, _)| it.is_special() && self.arsenal.has(it));
        let found = self.found.iter().filter_map(|key| pickup::find(campaign, key));
        let finished = campaign.ids().filter(|level| self.finished.has(level.0.into()));
        Progress {
            difficulty: self.difficulty,
            level: name(self.level),
            checkpoint: None,
            finished: finished.map(name).collect(),
            weapons: won.map(|(_, ammo)| ammo.name.clone()).collect(),
            found: found.map(|(level, pickup)| (name(level), pickup.id)).collect(),
        }
    }

    /// Its progress, with the very place at which it would go on if it were cut off now.
    pub fn bookmark(&self, campaign: &Campaign) -> Progress {
        let here = campaign.level(self.level);
        let onward = match self.phase {
            Phase::Results { door, .. } => here.doors.item(door).to,
            _ => None,
        };
        let (level, at) = onward.map_or((here, self.respawn_point(here)), |(to, start)| {
            (campaign.level(to), campaign.level(to).starts[start])
        });
        let checkpoint = Some(on_the_map(at, level));
        Progress { level: level.name.clone(), checkpoint, ..self.progress(campaign) }
    }

    /// A game that goes on from a bookmark. If its level is gone it begins in `first`, and if its
    /// checkpoint is, at the level's start.
    pub fn recalled(bookmark: &Progress, campaign: &Campaign, first: LevelId, seed: u64) -> World {
        let same = campaign.find(&bookmark.level);
        let mut world = World::new(campaign, same.unwrap_or(first), seed);
        world.inherit(bookmark, campaign);
        let level = campaign.level(world.level);
        let is_it = |at| same.is_some() && bookmark.checkpoint == Some(on_the_map(at, level));
        world.entrance =
            level.starts.iter().copied().find(|&at| is_it(at)).unwrap_or(world.entrance);
        if let Some(index) = level.checkpoints.iter().position(|area| is_it(area.feet())) {
            world.checkpoint = Some(index as u16);
            world.lit.mark(index as u32);
        }
        world
    }

    /// Whether the team has finished `level`, in which it was a moment ago, and where it went.
    /// A game over, a wrong puzzle door and a way back finish nothing.
    pub fn exit_from(&self, level: LevelId, campaign: &Campaign) -> Option<Option<LevelId>> {
        let doors = &campaign.level(level).doors;
        let exit = match self.phase {
            _ if self.level != level => Some(self.level),
            Phase::Results { door, .. } => doors.item(door).to.map(|to| to.0),
            Phase::Won { .. } => None,
            _ => return None,
        };
        let is_the_way = |door: &Door| door.finishes && door.to.map(|to| to.0) == exit;
        (self.finished.has(level.0.into()) && doors.iter().any(is_the_way)).then_some(exit)
    }

    /// What a player has earned who saw the team get here from `before`. What it had when they
    /// joined is theirs only once they have finished its level too.
    pub fn earned_since(&self, before: &World, campaign: &Campaign) -> Progress {
        let (had, mut earned) = (before.progress(campaign), self.progress(campaign));
        let done = self.exit_from(before.level, campaign).map(|_| campaign.level(before.level));
        let rewards = done.iter().flat_map(|level| level.spawns.iter()).filter_map(|spawn| {
            match &spawn.kind.mind {
                Mind::Boss(boss) => boss.reward,
                Mind::Watcher(_) => None,
            }
        });
        let rewards: Vec<&Name> =
            rewards.map(|weapon| &campaign.rules.gun.ammo(weapon).name).collect();
        let is_done = |name: &Name| done.is_some_and(|level| level.name == *name);
        earned.finished.retain(|it| !had.finished.contains(it) || is_done(it));
        earned.weapons.retain(|it| !had.weapons.contains(it) || rewards.contains(&it));
        earned.found.retain(|it| !had.found.contains(it) || is_done(&it.0));
        earned
    }

    /// Gives a new game what an earlier team had. What the pack no longer has is passed over.
    pub fn inherit(&mut self, progress: &Progress, campaign: &Campaign) {
        self.difficulty = progress.difficulty;
        for (weapon, ammo) in (0..).map(Weapon).zip(&campaign.rules.gun.ammo) {
            if weapon.is_special() && progress.weapons.contains(&ammo.name) {
                self.arsenal.add(weapon);
            }
        }
        for level in progress.finished.iter().filter_map(|name| campaign.find(name)) {
            self.finished.mark(level.0.into());
        }
        for (name, id) in &progress.found {
            let Some(level) = campaign.find(name) else { continue };
            let pickups = &campaign.level(level).pickups;
            if let Some(index) = pickups.iter().position(|it| it.id == *id && it.prize.is_saved()) {
                self.found.mark(pickup::key(level, index as u16));
            }
        }
        let here = campaign.level(self.level);
        if let Some(home) = here.home.filter(|_| self.finished.has(self.level.0.into())) {
            self.entrance = here.starts[home];
        }
    }
}

impl Campaign {
    /// Where a team goes on: in the first level if that is a hub, else where it last was.
    pub fn resumes_at(&self, progress: &Progress, first: LevelId) -> LevelId {
        self.find(&progress.level).filter(|_| self.level(first).home.is_none()).unwrap_or(first)
    }
}
