//! Gets a server's pack: from the cache, or else from the server.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use rivetrun_pack::{Files, Pack};
use tokio::time::timeout;

use crate::guest::Line;
use crate::message::{Farewell, ToClient};
use crate::{Call, JoinError, home};

/// How long a download may stand still.
const PATIENCE: Duration = Duration::from_secs(10);
/// The least recently used packs go when the cache holds more than this.
const CACHE_BYTES: u64 = 256 << 20;

/// Is told how many bytes of a pack have come, and how many there are.
pub type Progress = Arc<dyn Fn(u64, u64) + Send + Sync>;

fn unpack(packed: &[u8], hash: [u8; 32]) -> Result<Pack, JoinError> {
    let files = Files::from_bytes(packed).filter(|files| files.hash() == hash);
    let mut pack = Pack::from_files(files.ok_or(Farewell::BadMessage)?)?;
    // Another build may have more to lend, but it is still the same pack.
    pack.hash = hash;
    Ok(pack)
}

pub(crate) async fn pack(call: &Call, hash: [u8; 32]) -> Result<Pack, JoinError> {
    let cached =
        call.cache.as_ref().map(|folder| folder.join(format!("{}.pack", hex::encode(hash))));
    // One that is damaged is downloaded again.
    if let Some((pack, path)) =
        cached.as_ref().and_then(|it| Some((unpack(&std::fs::read(it).ok()?, hash).ok()?, it)))
    {
        std::fs::File::open(path).and_then(|file| file.set_modified(SystemTime::now())).ok();
        return Ok(pack);
    }
    let packed = download(call, hash).await?;
    let pack = unpack(&packed, hash)?;
    // A cache that cannot be written costs only the next download.
    if let Some(path) = cached.filter(|path| home::replace(path, &packed).is_ok()) {
        path.parent().map(trim);
    }
    Ok(pack)
}

async fn download(call: &Call, hash: [u8; 32]) -> Result<Vec<u8>, JoinError> {
    let stalled = |_| JoinError::Lost("the download of the pack has stalled".into());
    let (mut line, mut packed) = (
        timeout(PATIENCE, Line::open(call, None, Some(hash))).await.map_err(stalled)??,
        Vec::new(),
    );
    loop {
        let ToClient::Pack { size, piece } =
            timeout(PATIENCE, line.message()).await.map_err(stalled)??
        else {
            return Err(Farewell::BadMessage.into());
        };
        packed.extend(&piece);
        if size > Files::MOST_PACKED || packed.len() as u64 > size || piece.is_empty() {
            return Err(Farewell::BadMessage.into());
        }
        (call.progress)(packed.len() as u64, size);
        if packed.len() as u64 == size {
            line.quit();
            return Ok(packed);
        }
    }
}

fn trim(folder: &Path) {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let facts = |entry: std::fs::DirEntry| {
        entry.metadata().ok().map(|it| (it.modified().ok(), it.len(), entry.path()))
    };
    let mut packs: Vec<(Option<SystemTime>, u64, PathBuf)> = entries.filter_map(facts).collect();
    packs.retain(|(.., path)| path.extension().is_some_and(|extension| extension == "pack"));
    packs.sort_by(|a, b| b.cmp(a));
    let mut total = 0;
    for (_, size, path) in packs {
        total += size;
        if total > CACHE_BYTES {
            std::fs::remove_file(path).ok();
        }
    }
}
