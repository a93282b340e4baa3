//! What is behind the menus, and the ways from one to another: the title, a game and a replay.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rivetrun_net::message::{Farewell, Wish};
use rivetrun_net::{Invite, JoinError};
use rivetrun_presenter::Cue;
use winit::keyboard::KeyCode;

use super::{Outing, Shell, pages};
use crate::game::{Game, Plan, Word};
use crate::link::Link;
use crate::replay::theatre::Theatre;
use crate::saves;

pub(super) enum Stage {
    Title,
    Playing(Box<Outing>),
    Watching(Box<Theatre>),
}

/// What the command line asks for.
pub enum Opening {
    Title,
    /// With the last save, unless a level is named.
    Play {
        is_saved: bool,
    },
    Host {
        is_saved: bool,
        listen: Option<SocketAddr>,
    },
    Join {
        invite: Invite,
        is_watching: bool,
        password: Option<String>,
    },
    Theatre(Box<Theatre>),
    /// Something that was clicked, by somebody who may have no terminal to read a fault in.
    Link(PathBuf),
}

impl Shell {
    /// Returns once a game has a seat, so that a refusal is printed before any window opens.
    pub fn open(&mut self, opening: Opening) -> Result<()> {
        let messages = std::mem::take(&mut self.pages);
        let slot = |is_saved: bool| is_saved.then_some(self.settings.slot);
        match opening {
            Opening::Title => {}
            Opening::Link(link) => {
                if let Err(error) = self.follow(&link) {
                    eprintln!("rivetrun: {error}");
                    self.explain("Could not open it", error.to_string());
                }
                self.pages.cover_with(messages);
                return Ok(());
            }
            Opening::Theatre(theatre) => self.watch(*theatre)?,
            Opening::Play { is_saved } => {
                self.play(slot(is_saved), None).and_then(|()| self.wait_for_a_seat())?
            }
            Opening::Host { is_saved, listen } => {
                self.play(slot(is_saved), None).and_then(|()| self.wait_for_a_seat())?;
                println!("{}", self.open_to_friends(listen)?);
            }
            Opening::Join { invite, is_watching, password } => {
                self.join_with(invite, is_watching, password);
                self.wait_for_a_seat()?;
            }
        }
        self.pages = messages;
        Ok(())
    }

    fn follow(&mut self, link: &Path) -> Result<()> {
        match Link::read(link)? {
            Link::Invite(invite) => self.join(invite, false),
            Link::Recording(path) => self.watch(Theatre::of(&path)?)?,
        }
        Ok(())
    }

    fn wait_for_a_seat(&mut self) -> Result<()> {
        let style =
            ProgressStyle::with_template("Downloading the pack {wide_bar} {bytes}/{total_bytes}")?;
        let bar = ProgressBar::no_length().with_style(style);
        while let Some(outing) = self.outing().filter(|outing| outing.number.is_none()) {
            if let Some((done, size)) = outing.download {
                bar.set_length(size);
                bar.set_position(done);
            }
            std::thread::sleep(Duration::from_millis(2));
            self.update_stage()?;
        }
        bar.finish_and_clear();
        Ok(())
    }

    /// Begins a game of one's own, from a save or from the start.
    pub(super) fn play(
        &mut self,
        slot: Option<u8>,
        new: Option<rivetrun_sim::Progress>,
    ) -> Result<()> {
        let saved = slot.map(|slot| saves::read(&self.data_dir, &self.plan.pack, slot));
        // A store that cannot be read has been reported, and must not keep anyone from playing.
        let save = slot.map(|slot| (slot, new.or(saved.flatten())));
        self.start(Plan {
            save,
            wish: Wish::Play(self.settings.players[0].clone()),
            ..self.plan.clone()
        })
    }

    pub(super) fn join(&mut self, invite: Invite, is_watching: bool) {
        self.join_with(invite, is_watching, None);
    }

    /// The password is kept for this game alone, so that no other server is ever sent it.
    fn join_with(&mut self, invite: Invite, is_watching: bool, password: Option<String>) {
        let (slot, profile) = (self.settings.slot, self.settings.players[0].clone());
        let plan = Plan {
            save: Some((slot, saves::read(&self.data_dir, &self.plan.pack, slot))),
            wish: if is_watching { Wish::Watch(profile.name) } else { Wish::Play(profile) },
            away: Some(invite),
            password,
            workbench: None,
            ..self.plan.clone()
        };
        self.start(plan).unwrap_or_else(|error| self.fail(error));
        self.outing().into_iter().for_each(|outing| outing.came_to_watch = is_watching);
    }

    fn start(&mut self, plan: Plan) -> Result<()> {
        self.leave();
        self.use_pack(&plan.pack)?;
        self.controls.begin(self.device, self.now);
        let away = plan.away.clone();
        if away.is_some() {
            self.pages.push(pages::joining::connecting);
        }
        let game = Game::start(plan, self.controls.clone(), self.bell.clone());
        self.stage = Stage::Playing(Box::new(Outing::new(game, away)));
        Ok(())
    }

    pub(super) fn watch(&mut self, theatre: Theatre) -> Result<()> {
        self.leave();
        self.use_pack(&theatre.screening.pack())?;
        self.stage = Stage::Watching(Box::new(theatre));
        Ok(())
    }

    /// Goes back to the title.
    pub(super) fn leave(&mut self) {
        (self.stage, self.typist, self.rebinding) = (Stage::Title, None, None);
        self.pages.clear();
        self.presenter.cut();
    }

    pub(super) fn fail(&mut self, error: anyhow::Error) {
        let question = match error.downcast_ref() {
            Some(JoinError::Told(Farewell::NeedsPassword)) => Some("The server's password"),
            Some(JoinError::Told(Farewell::WrongPassword)) => Some("Wrong password. Try again"),
            _ => None,
        };
        let call = self.outing().and_then(|it| Some((it.away.clone()?, it.came_to_watch)));
        if let Some((question, (invite, is_watching))) = question.zip(call) {
            self.leave();
            return self.ask((question, 128), "", move |shell, password| {
                shell.join_with(invite, is_watching, Some(password.into()));
                Ok(())
            });
        }
        eprintln!("rivetrun: {error}");
        let had_begun = self.outing().is_none_or(|outing| outing.number.is_some());
        self.leave();
        let title = if had_begun { "The game has ended" } else { "Could not join" };
        self.explain(title, error.to_string());
    }

    /// Acts on one of the theatre's keys, which may take the replay over.
    pub(super) fn direct(&mut self, key: KeyCode) -> Result<()> {
        let Stage::Watching(theatre) = &mut self.stage else { return Ok(()) };
        let Some(takeover) = theatre.press(key, &mut self.presenter)? else { return Ok(()) };
        let (pack, wish) = (theatre.screening.pack(), Wish::Play(self.settings.players[0].clone()));
        self.start(Plan {
            level: pack.first,
            pack,
            wish,
            takeover: Some(takeover),
            workbench: None,
            ..self.plan.clone()
        })
    }

    pub(super) fn update_stage(&mut self) -> Result<()> {
        let (cues, song) = match &mut self.stage {
            Stage::Title => {
                self.use_pack(&self.plan.pack.clone())?;
                (Vec::new(), Some("title".to_owned()))
            }
            Stage::Watching(theatre) if self.is_hidden || !self.pages.is_empty() => {
                theatre.hold();
                (Vec::new(), None)
            }
            Stage::Watching(theatre) => {
                let cues = theatre.update(&mut self.presenter)?;
                (
                    cues,
                    self.presenter
                        .song(&theatre.screening.scene)
                        .filter(|_| theatre.is_audible())
                        .map(str::to_owned),
                )
            }
            Stage::Playing(_) => self.update_game()?,
        };
        cues.iter().for_each(|cue| self.speaker.play(&cue.sound, cue.volume, cue.pan));
        self.speaker.music(song.as_deref().filter(|_| !self.is_hidden));
        Ok(())
    }

    fn update_game(&mut self) -> Result<(Vec<Cue>, Option<String>)> {
        let pause = self.has_a_menu() || self.is_hidden;
        let Stage::Playing(outing) = &mut self.stage else { return Ok(Default::default()) };
        outing.game.desk.want(|wants| {
            (wants.pause, wants.no_scenes, wants.overlay) =
                (pause, self.is_hidden, self.shows_overlay);
            (wants.up_jumps, wants.assists) = (self.settings.up_jumps, self.settings.assists());
        });
        let (words, glimpses) = outing.game.desk.take();
        words.into_iter().try_for_each(|word| self.hear(word, Instant::now()))?;
        let Stage::Playing(outing) = &mut self.stage else { return Ok(Default::default()) };
        let mut cues = Vec::new();
        for glimpse in glimpses {
            cues.extend(self.presenter.advance(&glimpse.scene, &outing.couch(&glimpse.scene)));
            outing.see(glimpse);
        }
        Ok((cues, outing.scene().and_then(|scene| self.presenter.song(scene)).map(str::to_owned)))
    }

    fn hear(&mut self, word: Word, now: Instant) -> Result<()> {
        match &word {
            Word::Seated { pack, .. } => {
                let is_another = pack.hash != self.pack.hash;
                self.use_pack(pack)?;
                let Some(outing) = self.outing() else { return Ok(()) };
                if is_another {
                    outing.forget_scenes();
                }
                if let Some(invite) = outing.away.clone().filter(|_| outing.number.is_none()) {
                    self.pages.clear();
                    self.set(|settings| settings.remember(&invite));
                }
            }
            Word::Ended(Ok(())) => self.leave(),
            _ => {}
        }
        if self.outing().map(|outing| outing.hear(word, now)).transpose()? == Some(true) {
            self.speaker.play("chat", 1.0, 0.0);
        }
        Ok(())
    }
}
