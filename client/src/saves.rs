//! The player's save slots.

use std::path::Path;

use anyhow::Result;
use rivetrun_pack::Pack;
use rivetrun_sim::Progress;
use rivetrun_store::Store;

use crate::files::set_aside;

pub const SLOTS: u8 = 3;

/// What a slot holds. A store that cannot be read holds nothing, and nothing is written to it.
pub fn read(data_dir: &Path, pack: &Pack, slot: u8) -> Option<Progress> {
    let progress =
        Store::open(data_dir).and_then(|store| store.progress(&pack.id, &slot.to_string()));
    progress.inspect_err(|error| tracing::warn!(%error, "cannot read the save")).ok()?
}

pub fn erase(data_dir: &Path, pack: &Pack, slot: u8) -> Result<()> {
    Ok(Store::open(data_dir)?.erase(&pack.id, &slot.to_string())?)
}

/// A line that tells how far a save has come.
pub fn summary(progress: &Progress, pack: &Pack) -> String {
    let campaign = &pack.campaign;
    let mut world = rivetrun_sim::World::new(campaign, pack.first, 0);
    world.inherit(progress, campaign);
    let stages = || campaign.ids().filter(|&level| campaign.level(level).home.is_none());
    let secrets = || campaign.ids().flat_map(|level| campaign.secrets(level));
    let done = stages().filter(|level| world.finished.has(level.0.into())).count();
    let found = secrets().filter(|&secret| world.found.has(secret)).count();
    let (word, share) = (progress.difficulty.word(), done * 100 / stages().count().max(1));
    format!("{share}% on {word}, secrets {found}/{}", secrets().count())
}

/// Sets a damaged store aside. Returns what the player should be told about the store.
pub fn rescue(data_dir: &Path) -> Option<String> {
    let Some(damaged) = Store::damaged(data_dir) else {
        return Store::open(data_dir)
            .err()
            .map(|error| format!("{error}. Nothing is saved until that is mended."));
    };
    let begin_again = || -> Result<String> {
        let kept = set_aside(&damaged)?;
        // Which recordings were to be kept is lost with it, so all are.
        let store = Store::open(data_dir)?;
        for file in std::fs::read_dir(rivetrun_replay::folder(data_dir)).into_iter().flatten() {
            store.set_kept(&file?.file_name().to_string_lossy(), true)?;
        }
        Ok(format!(
            "Your saves are damaged, so new ones are begun. The old file is kept as {}",
            kept.display()
        ))
    };
    Some(begin_again().unwrap_or_else(|error| {
        format!("{} is damaged, and cannot be set aside: {error}", damaged.display())
    }))
}
