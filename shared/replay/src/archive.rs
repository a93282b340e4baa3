//! Writes recordings: straight to any writer, or to a folder from a thread of its own.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use rivetrun_codec::whole;
use rivetrun_pack::Pack;
use rivetrun_sim::{RULES_VERSION, World};

use crate::chunk::{self, kind};
use crate::{Head, Reel};

/// A pack as recordings hold it. It is compressed once, however many of them there are.
#[derive(Clone)]
pub struct Footage {
    pack: Arc<Pack>,
    packed: Arc<[u8]>,
}

impl Footage {
    /// Prepares to record games in `pack`.
    pub fn of(pack: Arc<Pack>) -> io::Result<Footage> {
        let mut files = zstd::Encoder::new(Vec::new(), 3)?;
        // A larger window saves 1% of the file, and costs megabytes.
        files.window_log(17)?;
        for part in pack.files.0.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]) {
            files.write_all(&(part.len() as u32).to_le_bytes())?;
            files.write_all(part)?;
        }
        Ok(Footage { packed: files.finish()?.into(), pack })
    }

    /// A whole recording of `reels`, played from `start`.
    pub fn record(&self, start: &World, reels: &[Reel]) -> Vec<u8> {
        let mut file = self.opening(start);
        for reel in reels {
            chunk::append(&mut file, kind::REEL, &whole::encode(reel));
        }
        chunk::append(&mut file, kind::END, &[]);
        file
    }

    fn opening(&self, start: &World) -> Vec<u8> {
        let mut file = [&chunk::MAGIC[..], &chunk::FORMAT.to_le_bytes()].concat();
        chunk::append(&mut file, kind::HEAD, &whole::encode(&self.head(start)));
        chunk::append(&mut file, kind::PACK, &self.packed);
        chunk::append(&mut file, kind::WORLD, &whole::encode(start));
        file
    }

    fn head(&self, start: &World) -> Head {
        let level = self.pack.campaign.level(start.level).name.to_string();
        Head { rules: RULES_VERSION, seed: start.seed, level }
    }
}

/// A folder of recordings. Its games never wait for the disk; dropping it does.
pub struct Archive {
    jobs: Sender<Option<Job>>,
    scribe: Option<JoinHandle<()>>,
}

/// Bytes for the end of a recording.
type Job = (Arc<Mutex<Medium>>, Vec<u8>);

/// Where a tape's bytes go. Only the archive's thread looks inside.
enum Medium {
    Blank(World),
    Open(File, PathBuf),
    /// After a failed write nothing more is added, so the file stays readable up to there.
    Failed,
}

impl Archive {
    /// Keeps recordings of games in `pack` in the `replays` folder of `data_dir`.
    pub fn new(data_dir: &Path, pack: Arc<Pack>) -> io::Result<Archive> {
        let (folder, footage) = (data_dir.join("replays"), Footage::of(pack)?);
        let (jobs, inbox) = mpsc::channel::<Option<Job>>();
        let scribe = std::thread::Builder::new().name("recorder".into()).spawn(move || {
            for (medium, bytes) in inbox.iter().map_while(|job| job) {
                let Ok(mut medium) = medium.lock() else { continue };
                if let Err(error) = medium.write(&bytes, &folder, &footage) {
                    tracing::error!(?folder, %error, "cannot write a recording; the game goes on");
                    *medium = Medium::Failed;
                }
            }
        })?;
        Ok(Archive { jobs, scribe: Some(scribe) })
    }

    /// Begins a recording at `start`.
    pub fn tape(&self, start: &World) -> Tape {
        let medium = Arc::new(Mutex::new(Medium::Blank(start.clone())));
        Tape { jobs: self.jobs.clone(), medium, unsent: Vec::new(), played: false }
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        self.jobs.send(None).ok();
        self.scribe.take().map(JoinHandle::join);
    }
}

impl Medium {
    fn write(&mut self, bytes: &[u8], folder: &Path, footage: &Footage) -> io::Result<()> {
        if let Medium::Blank(start) = self {
            let (mut file, path) = create(folder, &footage.head(start).level)?;
            file.write_all(&footage.opening(start))?;
            *self = Medium::Open(file, path);
        }
        let Medium::Open(file, path) = self else { return Ok(()) };
        file.write_all(bytes).map_err(|error| io::Error::other(format!("{path:?}: {error}")))
    }
}

/// A new file that is named after the time, in UTC, and the level.
fn create(folder: &Path, level: &str) -> io::Result<(File, PathBuf)> {
    std::fs::create_dir_all(folder)?;
    let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
    let safe = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    let level: String = level.chars().take(40).map(safe).collect();
    let mut path = folder.join(format!("{time}-{level}.rvr"));
    for twin in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{time}-{level}-{twin}.rvr"));
            }
            file => return Ok((file?, path)),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// One game's recording. It makes no file until somebody presses a button, and ends when dropped.
pub struct Tape {
    jobs: Sender<Option<Job>>,
    medium: Arc<Mutex<Medium>>,
    unsent: Vec<u8>,
    played: bool,
}

impl Tape {
    /// Adds the next reel.
    pub fn add(&mut self, reel: &Reel) {
        self.played |= reel.has_a_press();
        self.append(kind::REEL, &whole::encode(reel));
    }

    fn append(&mut self, kind: u8, body: &[u8]) {
        chunk::append(&mut self.unsent, kind, body);
        if self.played {
            self.jobs.send(Some((self.medium.clone(), std::mem::take(&mut self.unsent)))).ok();
        }
    }
}

impl Drop for Tape {
    fn drop(&mut self) {
        self.append(kind::END, &[]);
    }
}
