//! A recording or a script, moved through with a presenter. Watching and exporting share it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Args;
use rivetrun_pack::Pack;
use rivetrun_presenter::{Cue, Presenter, Viewer};
use rivetrun_replay::script::Script;
use rivetrun_replay::{Ending, Projector, Recording};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Seat, World};

use crate::files::blame;
use crate::input::{Bindings, Layout};

/// Where a script is played.
#[derive(Args, Clone, Default)]
pub struct Setting {
    /// A script's pack: a folder, a zip, a map, or a recording that holds it [default: the built-in campaign]
    #[arg(long)]
    pack: Option<PathBuf>,
    /// The level at which a script begins [default: its own, else the pack's first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

impl Setting {
    pub fn pack(&self) -> Result<Arc<Pack>> {
        match self.pack.as_deref() {
            Some(path) if path.is_file() && Recording::is_at(path) => {
                Ok(Recording::open(path).map_err(|it| blame(path, it))?.pack)
            }
            path => Ok(Arc::new(Pack::open(path)?)),
        }
    }

    /// The script at `path`, and the world that it begins from.
    pub fn script(&self, path: &Path, pack: &Pack) -> Result<(Script, World)> {
        let script = Script::open(path)?;
        let advice = if self.pack.is_none() { " (for another pack, give --pack)" } else { "" };
        let start = script
            .start(pack, self.level.as_deref())
            .map_err(|error| blame(path, format!("{error}{advice}")))?;
        Ok((script, start))
    }

    /// The script at `path`, played.
    pub fn play(&self, path: &Path, pack: Arc<Pack>) -> Result<Recording> {
        let (script, start) = self.script(path, &pack)?;
        let reels = script.wind(&mut start.clone(), &pack.campaign, |_| ());
        Ok(Recording::of(pack, start, reels))
    }
}

/// What is amiss with the end of a file, if anything is.
pub fn flaw(ending: Ending) -> Option<String> {
    match ending {
        Ending::Complete => None,
        Ending::CutOff => Some("it was cut off, and ends at its last whole second".into()),
        Ending::Damaged(byte) => Some(format!("it is damaged at byte {byte}, and ends there")),
    }
}

pub struct Screening {
    pub path: PathBuf,
    pub projector: Projector,
    /// The hero that was asked for. While it is not there, the first is followed.
    pub wanted: Seat,
    /// The tick shown, and its scene.
    pub tick: u32,
    pub scene: Scene,
    /// Keeps the file from being pruned.
    _held: File,
}

impl Screening {
    pub fn open(path: &Path, setting: &Setting, hero: u8) -> Result<Screening> {
        let held = rivetrun_replay::hold(path).map_err(|error| blame(path, error))?;
        let recording = match Recording::is_at(path) {
            true if setting.pack.is_some() || setting.level.is_some() => {
                bail!(blame(
                    path,
                    "a recording holds its own pack and level; leave out --pack and --level"
                ))
            }
            true => Recording::open(path).map_err(|error| blame(path, error))?,
            false => setting.play(path, setting.pack()?)?,
        };
        let mut projector = Projector::new(Arc::new(recording));
        let scene = projector.scene(1).map_err(|error| blame(path, error))?;
        Ok(Screening {
            path: path.to_owned(),
            projector,
            wanted: Seat(hero - 1),
            tick: 0,
            scene,
            _held: held,
        })
    }

    pub fn pack(&self) -> Arc<Pack> {
        self.projector.recording().pack.clone()
    }

    /// The hero that is followed now.
    pub fn seat(&self) -> Seat {
        self.scene
            .hero(self.wanted)
            .or(self.scene.heroes.first())
            .map_or(self.wanted, |hero| hero.seat)
    }

    pub fn viewer(&self) -> Viewer {
        let (roll, keys) = (
            self.projector.recording().roll(self.tick),
            Layout::default().labels(&Bindings::default(), false),
        );
        Viewer { roll, keys, ..Viewer::of(self.seat()) }
    }

    /// Moves to `tick`, and returns the sounds that begin there.
    pub fn go_to(&mut self, tick: u32, presenter: &mut Presenter) -> Result<Vec<Cue>> {
        let tick = tick.min(self.projector.length()).max(1);
        if tick < self.tick || tick - self.tick > Presenter::WARM_UP || self.tick == 0 {
            presenter.cut();
            self.tick = tick.saturating_sub(Presenter::WARM_UP);
        }
        let mut cues = Vec::new();
        while self.tick < tick {
            self.scene =
                self.projector.scene(self.tick + 1).map_err(|error| blame(&self.path, error))?;
            self.tick += 1;
            cues = presenter.advance(&self.scene, &[self.seat()]);
        }
        Ok(cues)
    }

    /// Shows the same tick afresh, after a change of hero or of script.
    pub fn again(&mut self, tick: u32, presenter: &mut Presenter) -> Result<()> {
        self.tick = 0;
        self.go_to(tick, presenter).map(drop)
    }
}
