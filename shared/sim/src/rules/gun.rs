//! The figures of the gun, and of the weapons that a team wins.

use serde::{Deserialize, Serialize};

use crate::{Name, Point, Sub};

/// An index into [`Gun::ammo`]: the plain shot, its two charges, and then the pack's weapons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon(pub u8);

impl Weapon {
    /// What every hero has.
    pub const PLAIN: Weapon = Weapon(0);
    /// The first of those that are won.
    pub const FIRST_SPECIAL: Weapon = Weapon(3);
    /// How many there can be in all.
    pub const MOST: usize = 32;

    /// Whether it is one that is won.
    pub fn is_special(self) -> bool {
        self.0 >= Weapon::FIRST_SPECIAL.0
    }
}

/// The weapons that a team has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arsenal(u32);

impl Arsenal {
    /// Whether heroes can change to `weapon`.
    pub fn has(self, weapon: Weapon) -> bool {
        weapon == Weapon::PLAIN || self.0 >> (weapon.0 % 32) & 1 == 1
    }

    pub(crate) fn add(&mut self, weapon: Weapon) {
        self.0 |= 1 << weapon.0;
    }

    pub(crate) fn fits(self, gun: &Gun) -> bool {
        u64::from(self.0) >> gun.ammo.len() == 0
    }

    /// The one after `weapon` if `way` is 1, or before it if -1, wrapping round.
    pub(crate) fn beside(self, weapon: Weapon, way: i32) -> Weapon {
        let count = Weapon::MOST as i32;
        let others = (1..count).map(|far| (i32::from(weapon.0) + far * way).rem_euclid(count));
        others.map(|index| Weapon(index as u8)).find(|&it| self.has(it)).unwrap_or(weapon)
    }
}

/// How heroes shoot.
#[derive(Clone, Debug)]
pub struct Gun {
    /// How long fire must be held for the plain shot and for each stronger one.
    pub charges: [u32; 3],
    /// What each [`Weapon`] fires.
    pub ammo: Vec<Ammo>,
    /// How many times as hard a boss's weakness hits it.
    pub weakness: i32,
}

impl Gun {
    /// What `weapon` fires.
    pub fn ammo(&self, weapon: Weapon) -> &Ammo {
        &self.ammo[usize::from(weapon.0)]
    }
}

/// One kind of shot. Its figures are for a hero who faces right.
#[derive(Clone, Debug)]
pub struct Ammo {
    /// What maps call it.
    pub name: Name,
    /// What players see it called.
    pub title: Name,
    /// The sprite that shows it, and the animation.
    pub look: (Name, Name),
    /// The health that it takes.
    pub power: i32,
    /// Half the side of its hit box.
    pub radius: Sub,
    /// How many of a hero's shots may be in the air when one more is asked for.
    pub at_once: usize,
    /// How long it flies.
    pub life: u32,
    /// Its first velocity.
    pub launch: Point,
    /// What is added to that in each tick.
    pub pull: Point,
    /// How far it swings above and below its path.
    pub sway: Sub,
    /// How long one whole swing takes; at least a tick.
    pub sway_ticks: u32,
    /// Whether walls let it through.
    pub passes_walls: bool,
    /// Whether it breaks the bricks that it meets.
    pub breaks_bricks: bool,
}
