//! Where a room's games begin, and what it asks to have saved.

use rivetrun_net::message::{Secret, ToClient};
use rivetrun_pack::Pack;
use rivetrun_sim::rules::{Arsenal, Difficulty};
use rivetrun_sim::{LevelId, Marks, Point, Progress, Tick, World};

use super::{Post, Room};

/// Follows the progress of a room that outlasts its server.
pub(super) struct Ledger {
    /// How the world stood when it was last looked at.
    gist: Gist,
    /// What was last noted for saving.
    noted: Progress,
    is_handed_over: bool,
}

/// All that progress depends on. Comparing it allocates nothing, so it is done at every beat.
struct Gist {
    standing: Standing,
    finished: Marks,
    found: Marks,
}

type Standing = (LevelId, Point, Option<u16>, Arsenal, Difficulty, bool, bool);

impl Gist {
    fn standing(world: &World) -> Standing {
        let World { level, entrance, checkpoint, arsenal, difficulty, phase, .. } = *world;
        (level, entrance, checkpoint, arsenal, difficulty, phase.has_ended(), phase.is_won())
    }

    fn of(world: &World) -> Gist {
        let (finished, found) = (world.finished.clone(), world.found.clone());
        Gist { standing: Gist::standing(world), finished, found }
    }

    fn matches(&self, world: &World) -> bool {
        self.standing == Gist::standing(world)
            && self.finished == world.finished
            && self.found == world.found
    }
}

impl Ledger {
    /// Nothing is saved until the team gets somewhere, so idle rooms push no others out.
    pub fn opened_at(world: &World, pack: &Pack) -> Ledger {
        Ledger {
            gist: Gist::of(world),
            noted: world.bookmark(&pack.campaign),
            is_handed_over: true,
        }
    }
}

pub(super) fn random_seed() -> u64 {
    u128::from_le_bytes(Secret::random().0) as u64
}

/// The world in which a team with this progress begins.
pub(super) fn beginning(
    tick: Tick,
    progress: Option<&Progress>,
    first: LevelId,
    pack: &Pack,
) -> World {
    let campaign = &pack.campaign;
    let level =
        progress.filter(|_| first == pack.first).map_or(first, |it| campaign.resumes_at(it, first));
    let mut world = World::beginning_at(tick, campaign, level, random_seed());
    progress.inspect(|progress| world.inherit(progress, campaign));
    world
}

impl Room {
    /// The game that follows this one once it is won.
    pub(super) fn next_game(&self) -> World {
        let campaign = &self.pack.campaign;
        // Friends keep what they have won, if there is a hub from which to go back for more.
        let keeps = self.code.is_some() && campaign.level(self.first_level).home.is_some();
        let progress = keeps.then(|| self.world.progress(campaign));
        beginning(self.world.tick, progress.as_ref(), self.first_level, &self.pack)
    }

    pub(super) fn note_progress(&mut self) {
        if self.ledger.as_ref().is_none_or(|ledger| ledger.gist.matches(&self.world)) {
            return;
        }
        let next = self.world.phase.is_won().then(|| self.next_game());
        let progress = next.as_ref().unwrap_or(&self.world).bookmark(&self.pack.campaign);
        let Some(ledger) = &mut self.ledger else { return };
        ledger.is_handed_over &= progress == ledger.noted;
        (ledger.gist, ledger.noted) = (Gist::of(&self.world), progress);
    }

    /// Progress that is to be saved, once.
    pub fn take_unsaved(&mut self) -> Option<Progress> {
        let ledger = self.ledger.as_mut().filter(|ledger| !ledger.is_handed_over)?;
        ledger.is_handed_over = true;
        Some(ledger.noted.clone())
    }

    /// Tells the players what has reached the disk.
    pub fn confirm_save(&self, progress: Progress, post: &mut impl Post) {
        self.tell_all(&ToClient::Saved(progress), post);
    }
}
