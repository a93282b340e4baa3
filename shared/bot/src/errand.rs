//! Decides where a bot is going: to a weapon or a switch while there is one, and then to a door.

use rivetrun_sim::hero::Hero;
use rivetrun_sim::level::{Door, Level, Prize, Switch};
use rivetrun_sim::{LevelId, Point, Rect, Sub, Tick, World};

use crate::Atlas;

/// Something in a level to go to, by its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Errand {
    Fetch(u16),
    Switch(u16),
    Leave(u16),
}

impl Errand {
    pub fn area(self, level: &Level) -> Rect {
        match self {
            Errand::Fetch(index) => level.pickups.item(index).area,
            Errand::Switch(index) => level.switches.item(index).area,
            Errand::Leave(index) => level.doors.item(index).area,
        }
    }
}

/// What a bot remembers of its game.
#[derive(Default)]
pub(crate) struct Memory {
    /// When the game began, and when the level did.
    epoch: (Tick, Tick),
    visited: Vec<LevelId>,
    /// The errands that it has given up in this level.
    hopeless: Vec<Errand>,
    current: Option<Errand>,
    /// The timed switches that it has seen on.
    timed: Vec<u16>,
    /// Where the team last came in, and the doors that have brought it to another place in this level.
    entrance: Point,
    tried: Vec<Errand>,
}

impl Memory {
    /// The errand to run now. One that it has begun is kept until it is done.
    pub fn errand(&mut self, hero: &Hero, world: &World, atlas: &Atlas) -> Option<Errand> {
        if self.epoch != (world.began, world.level_since) || self.visited.is_empty() {
            let visited = if self.epoch.0 == world.began {
                std::mem::take(&mut self.visited)
            } else {
                Vec::new()
            };
            *self =
                Memory { epoch: (world.began, world.level_since), visited, ..Memory::default() };
            self.visited.push(world.level);
        }
        if std::mem::replace(&mut self.entrance, world.entrance) != world.entrance {
            self.tried.extend(self.current.take());
        }
        let level = atlas.campaign().level(world.level);
        for timer in &world.timers {
            if !self.timed.contains(&timer.switch) {
                self.timed.push(timer.switch);
            }
        }
        // A timed gate that has shut in its face sends it back to the switch.
        let is_in_the_way = |switch: &Switch| {
            switch.opens.iter().any(|gate| {
                let side = |at: Point| {
                    let (way, size) = (at - gate.area.centre(), gate.area.size());
                    if size.x <= size.y { way.x > Sub::ZERO } else { way.y > Sub::ZERO }
                };
                gate.area.grown(Point::px(24, 24)).overlaps(Rect::dot(hero.body.at))
                    && side(hero.body.at) == side(switch.area.centre())
                    && !world.cleared.has(gate.piece)
            })
        };
        if let Some(&index) = self.timed.iter().find(|&&it| is_in_the_way(level.switches.item(it)))
            && !self.hopeless.contains(&Errand::Switch(index))
        {
            self.current = Some(Errand::Switch(index));
        }
        let is_open = |errand: &Errand| match *errand {
            _ if self.hopeless.contains(errand) => false,
            Errand::Fetch(index) => {
                matches!(level.pickups.item(index).prize, Prize::Weapon(it) if !world.arsenal.has(it))
            }
            Errand::Switch(index) => {
                !world.switched.has(index.into())
                    && (!self.timed.contains(&index) || self.current == Some(*errand))
            }
            Errand::Leave(index) => {
                let door = level.doors.item(index);
                (door.finishes || door.to.is_some_and(|to| to.0 == world.level))
                    && !door.is_locked(&world.finished)
            }
        };
        if self.current.as_ref().is_some_and(is_open) {
            return self.current;
        }
        let visits = |door: &Door| {
            self.visited.iter().filter(|&&it| door.to.is_some_and(|to| to.0 == it)).count()
                + usize::from(
                    door.finishes && door.to.is_some_and(|to| world.finished.has(to.0.0.into())),
                )
        };
        let rank = |errand: Errand| {
            let order = if let Errand::Leave(door) = errand {
                1 + visits(level.doors.item(door))
                    + self.tried.iter().filter(|&&it| it == errand).count()
            } else {
                0
            };
            Some(((order, atlas.chart(world.level, errand).cost(&hero.body)?), errand))
        };
        let all = |count: usize, errand: fn(u16) -> Errand| (0..count as u16).map(errand);
        let errands = all(level.pickups.len(), Errand::Fetch)
            .chain(all(level.switches.len(), Errand::Switch))
            .chain(all(level.doors.len(), Errand::Leave));
        self.current =
            errands.filter(is_open).filter_map(rank).min_by_key(|it| it.0).map(|it| it.1);
        self.current
    }

    /// Tries another errand. A door is never given up for good.
    pub fn give_up(&mut self) {
        match self.current.take() {
            Some(Errand::Leave(_)) | None => self.hopeless.clear(),
            Some(errand) => self.hopeless.push(errand),
        }
    }
}
