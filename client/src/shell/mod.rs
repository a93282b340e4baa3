//! All that the window shows, as logic: presses and time in, a picture and sounds out.
//!
//! A stage (the title, a game or a replay) is at the back, and a stack of pages is over it.

mod chores;
mod events;
mod outing;
mod pages;
mod sheet;
mod stage;
#[cfg(test)]
mod tests;
mod typing;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use chores::Chores;
pub use events::Event;
use events::Held;
use outing::Outing;
use rivetrun_pack::Pack;
use rivetrun_presenter::{Canvas, Presenter, Viewer};
use rivetrun_sim::TICKS_PER_SECOND;
use rivetrun_sound::{Library, Speaker};
use sheet::Stack;
pub use stage::Opening;
use stage::Stage;
use typing::Typist;

use crate::game::{Bell, Plan};
use crate::input::{Action, Controls, Device, Layout};
use crate::settings::Settings;

pub struct Shell {
    pub settings: Settings,
    pub layout: Layout,
    pub bell: Bell,
    /// Set once the program should end.
    pub outcome: Option<Result<()>>,
    /// How a game of one's own begins, before any choice.
    plan: Plan,
    data_dir: PathBuf,
    stage: Stage,
    pages: Stack,
    typist: Option<Typist>,
    /// The action that the next key, or else the next pad button, is for.
    rebinding: Option<(Action, bool)>,
    /// The device that was used last.
    device: Option<Device>,
    held: Option<Held>,
    controls: Controls,
    chores: Chores,
    /// The pack that the presenter and the speaker have.
    pack: Arc<Pack>,
    presenter: Presenter,
    speaker: Speaker,
    began: Instant,
    now: Instant,
    has_the_focus: bool,
    is_hidden: bool,
    shows_overlay: bool,
}

impl Shell {
    /// At the title, with a message about any file that had to be set aside.
    pub fn new(plan: Plan) -> Result<Shell> {
        let (data_dir, pack, now) = (plan.data_dir.clone(), plan.pack.clone(), Instant::now());
        let (settings, complaint) = Settings::load(&data_dir);
        let mut shell = Shell {
            settings,
            layout: Layout::default(),
            bell: Bell::default(),
            outcome: None,
            plan,
            data_dir,
            stage: Stage::Title,
            pages: Stack::default(),
            typist: None,
            rebinding: None,
            device: None,
            held: None,
            controls: Controls::default(),
            chores: Chores::default(),
            presenter: Presenter::new(pack.clone())?,
            speaker: Speaker::new(Library::parse(pack.files.audio())?),
            pack,
            began: now,
            now,
            has_the_focus: true,
            is_hidden: false,
            shows_overlay: false,
        };
        for complaint in complaint.into_iter().chain(crate::saves::rescue(&shell.data_dir)) {
            eprintln!("rivetrun: {complaint}");
            shell.explain("A file could not be used", complaint);
        }
        Ok(shell)
    }

    /// Catches up with the game, or with the time on the screens that have no game.
    pub fn update(&mut self, now: Instant) {
        let gap = now - std::mem::replace(&mut self.now, now);
        self.repeat_what_is_held(gap);
        self.chores.update(now, &self.speaker);
        let volumes = [self.settings.music, self.settings.effects];
        self.speaker.volumes(volumes.map(|tenths| (f32::from(tenths.min(10)) / 10.0).powi(2)));
        if let Err(error) = self.update_stage() {
            self.fail(error);
        }
    }

    /// Whether a game rings the bell for each tick, so that frames need no timer of their own.
    pub fn is_paced_by_a_game(&self) -> bool {
        matches!(&self.stage, Stage::Playing(outing) if outing.is_ticking()) && !self.has_a_menu()
    }

    /// Draws the picture as it is `now`: between two ticks if it `is_smooth`, else at the last.
    pub fn draw(&mut self, now: Instant, is_smooth: bool) -> &Canvas {
        let clock = ((now - self.began).as_secs_f64() * f64::from(TICKS_PER_SECOND)) as u32;
        let (keys, is_calm) =
            (self.layout.labels(&self.settings.bindings, self.is_on_a_pad()), self.settings.calm);
        let has_a_menu = self.has_a_menu();
        let shown = match &mut self.stage {
            Stage::Title => None,
            Stage::Playing(outing) => {
                outing.picture(now, self.settings.ghost, self.typist.is_some())
            }
            Stage::Watching(theatre) => {
                Some((theatre.viewer(self.shows_overlay), &theatre.screening.scene))
            }
        };
        match shown {
            Some((viewer, scene)) => {
                let lag = if is_smooth && !has_a_menu { viewer.lag } else { 0.0 };
                let timeline = viewer.timeline.filter(|_| !has_a_menu);
                self.presenter.draw(scene, &Viewer { keys, is_calm, lag, timeline, ..viewer });
            }
            None => self.presenter.draw_title(clock, self.pages.is_empty()),
        }
        if let Some(typist) = &self.typist {
            self.presenter.draw_typing(&typist.picture(), clock);
        } else if let Some(menu) = self.menu() {
            self.presenter.draw_menu(&menu, clock);
        }
        self.chores.toast().inspect(|toast| self.presenter.draw_toast(toast));
        self.presenter.canvas()
    }

    fn has_a_menu(&self) -> bool {
        !self.pages.is_empty() || self.typist.is_some() || matches!(self.stage, Stage::Title)
    }

    fn is_on_a_pad(&self) -> bool {
        matches!(self.device, Some(Device::Pad(_)))
    }

    /// Changes the options, and saves them.
    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        if let Err(error) = self.settings.save(&self.data_dir) {
            self.chores.say(format!("The options could not be saved: {error}"));
        }
    }

    fn use_pack(&mut self, pack: &Arc<Pack>) -> Result<()> {
        if pack.hash != self.pack.hash {
            if !pack.files.audio().eq(self.pack.files.audio()) {
                self.speaker = Speaker::new(Library::parse(pack.files.audio())?);
            }
            self.presenter.change_pack(pack.clone())?;
            self.pack = pack.clone();
        }
        Ok(())
    }

    fn outing(&mut self) -> Option<&mut Outing> {
        if let Stage::Playing(outing) = &mut self.stage { Some(outing) } else { None }
    }
}
