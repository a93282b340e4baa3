//! What goes on beside the game: clips and exports in the background, the clipboard, and a line
//! that tells how they went.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use arboard::Clipboard;
use rivetrun_pack::Pack;
use rivetrun_presenter::{Presenter, Viewer};
use rivetrun_sim::scene::Scene;
use rivetrun_sound::Speaker;

use super::Shell;
use super::outing::CLIP;
use crate::files::{unused, write_whole};
use crate::replay::animation;

const TOAST_TIME: Duration = Duration::from_secs(5);

type Job = JoinHandle<Result<PathBuf>>;

#[derive(Default)]
pub struct Chores {
    /// A line, and when it was first shown.
    toast: Option<(String, Option<Instant>)>,
    clip: Option<Job>,
    exports: Vec<Job>,
    /// On X11 what was copied is only there while this is.
    clipboard: Option<Clipboard>,
}

impl Chores {
    pub fn say(&mut self, line: impl Into<String>) {
        self.toast = Some((line.into(), None));
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|(line, _)| &**line)
    }

    pub fn update(&mut self, now: Instant, speaker: &Speaker) {
        self.toast.take_if(|(_, since)| now - *since.get_or_insert(now) > TOAST_TIME);
        let exports: Vec<Job> = self.exports.extract_if(.., |job| job.is_finished()).collect();
        for job in exports.into_iter().chain(self.clip.take_if(|job| job.is_finished())) {
            speaker.play("shutter", 1.0, 0.0);
            self.say(match job.join() {
                Ok(Ok(path)) => format!("Saved {}", path.display()),
                Ok(Err(error)) => format!("Not saved: {error}"),
                Err(_) => "Not saved".into(),
            });
        }
    }

    fn clipboard(&mut self) -> Option<&mut Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut()
    }

    /// Returns false if there is no clipboard.
    pub fn copy(&mut self, text: String) -> bool {
        self.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    pub fn pasted(&mut self) -> Option<String> {
        self.clipboard()?.get_text().ok()
    }
}

impl Drop for Chores {
    fn drop(&mut self) {
        self.clip.take().map(JoinHandle::join);
    }
}

fn film(scenes: &[Scene], viewer: &Viewer, pack: Arc<Pack>, path: &Path) -> Result<()> {
    let (mut presenter, first) = (Presenter::new(pack)?, scenes.len().saturating_sub(CLIP));
    let frames = scenes.iter().enumerate().filter_map(|(index, scene)| {
        presenter.advance(scene, &viewer.couch);
        (index >= first && index % 2 == 0).then(|| {
            presenter.draw(scene, viewer);
            Ok(presenter.canvas().image().clone())
        })
    });
    write_whole(path, |draft| animation::write(draft, 1, frames))
}

impl Shell {
    /// A name in the folder of exports that no file has.
    fn export_path(&self, stem: &str, extension: &str) -> Result<PathBuf> {
        let folder = self.data_dir.join("exports");
        std::fs::create_dir_all(&folder)?;
        Ok(unused(|twin| folder.join(format!("{stem}-{twin}.{extension}"))))
    }

    /// Saves the last ten seconds as a GIF.
    pub(super) fn save_a_clip(&mut self) {
        let clip = self.outing().and_then(|outing| outing.clip());
        let Some((scenes, viewer)) = clip.filter(|_| self.chores.clip.is_none()) else { return };
        let viewer = Viewer {
            keys: self.layout.labels(&self.settings.bindings, self.is_on_a_pad()),
            ..viewer
        };
        let (pack, path) = (self.pack.clone(), self.export_path("clip", "gif"));
        self.chores.clip = Some(std::thread::spawn(move || {
            path.and_then(|path| film(&scenes, &viewer, pack, &path).map(|()| path))
        }));
        self.chores.say("Saving the last ten seconds...");
    }

    /// Exports a recording in a process of its own, which goes on if the game is closed.
    pub(super) fn export(&mut self, recording: &Path, extension: &str) -> Result<()> {
        let path = self
            .export_path(&recording.file_stem().unwrap_or_default().to_string_lossy(), extension)?;
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(["replay", "export", "-o"])
            .arg(&path)
            .arg("--")
            .arg(recording)
            .stdin(Stdio::null());
        self.chores.exports.push(std::thread::spawn(move || {
            let output = command.output()?;
            ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
            Ok(path)
        }));
        self.chores.say("Exporting. You can go on playing");
        Ok(())
    }
}
