//! What makes a recording quick to move about in: worlds to start from, and the moments that matter.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rivetrun_sim::scene::{Happening, Scene};
use rivetrun_sim::{Tick, World};

use crate::Projector;

/// Ticks from one kept world to the next.
pub(crate) const STRIDE: u32 = 600;
/// How often a scene is looked at. Each holds its events for longer than this.
const GLANCE: u32 = 30;
/// Kept worlds are dropped in favour of every second one when they take more than this.
const MOST_BYTES: usize = 32 << 20;

/// What happened at a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A level began.
    Level,
    /// A hero died.
    Death,
    /// A checkpoint was reached.
    Checkpoint,
    /// A boss woke, or a duel began.
    Boss,
}

/// A moment, and its tick in the recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u32, pub Moment);

/// An index that may still be growing. Clones share it.
#[derive(Clone, Default)]
pub struct Index(Arc<Mutex<Pages>>);

#[derive(Default)]
struct Pages {
    worlds: Vec<(u32, World)>,
    marks: Vec<Mark>,
    reach: u32,
}

impl Index {
    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tick up to which it is complete.
    pub fn reach(&self) -> u32 {
        self.pages().reach
    }

    /// The moments so far, in order.
    pub fn marks(&self) -> Vec<Mark> {
        self.pages().marks.clone()
    }

    /// The last kept world that is after `after` and not after `tick`.
    pub(crate) fn world_between(&self, after: Option<u32>, tick: u32) -> Option<(u32, World)> {
        let worlds = &self.pages().worlds;
        let nearest = worlds[..worlds.partition_point(|it| it.0 <= tick)].last();
        nearest.filter(|it| after < Some(it.0)).cloned()
    }

    /// Plays the whole recording once. It stops early if all other clones are dropped.
    pub(crate) fn build(self, mut projector: Projector) {
        let (length, mut stride, mut bytes) = (projector.length(), STRIDE, 0);
        let mut before = 0;
        while before < length && Arc::strong_count(&self.0) > 1 {
            let tick = (before + GLANCE).min(length);
            let Ok(scene) = projector.scene(tick) else { return };
            let world = projector.world(tick).filter(|_| tick.is_multiple_of(stride)).cloned();
            let mut pages = self.pages();
            pages.marks.extend(marks(&scene, tick, tick - before));
            (pages.reach, before) = (tick, tick);
            bytes +=
                world.as_ref().map_or(0, |it| 2048 + 128 * it.enemies.len() + 40 * it.shots.len());
            pages.worlds.extend(world.map(|world| (tick, world)));
            if bytes > MOST_BYTES {
                (stride, bytes) = (stride * 2, bytes / 2);
                pages.worlds.retain(|it| it.0.is_multiple_of(stride));
            }
        }
    }
}

/// What has happened in the last `span` ticks before `scene`, which is at `tick`.
fn marks(scene: &Scene, tick: u32, span: u32) -> Vec<Mark> {
    let events = scene.events.iter().filter_map(|event| match event.what {
        Happening::Died => Some((event.tick, Moment::Death)),
        Happening::Lit => Some((event.tick, Moment::Checkpoint)),
        Happening::BossWoke => Some((event.tick, Moment::Boss)),
        _ => None,
    });
    let duel = scene.duel.as_ref().map(|duel| (duel.state.since, Moment::Boss));
    let all = events.chain(duel).chain([(scene.level_since, Moment::Level)]);
    let mark = |(then, moment): (Tick, Moment)| {
        let age = scene.tick.since(then);
        (age < span).then(|| Mark(tick - age, moment))
    };
    let mut marks: Vec<Mark> = all.filter_map(mark).collect();
    marks.sort_by_key(|mark| mark.0);
    marks
}
