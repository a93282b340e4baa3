//! The window: keys in, and a picture and its sounds out for each scene.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pixels::{Pixels, SurfaceTexture};
use rivetrun_presenter::{HEIGHT, Presenter, Viewer, WIDTH};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Buttons, TICKS_PER_SECOND};
use rivetrun_sound::{Library, Speaker};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

use crate::controls::Controls;
use crate::game::{Bell, Game, Plan};
use crate::gamepad;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// How long the reason for a game's end is shown before the window closes.
const LAST_WORDS: Duration = Duration::from_secs(4);
const HELP: [&str; 11] = [
    "Move, climb, crouch\tArrows or W A S D",
    "Jump\tX, K or Space",
    "Shoot; hold to charge\tZ or J",
    "Dash\tC, L or Shift",
    "Change weapon\tQ and E",
    "Drop through a platform\tDown and jump",
    "Fly to a teammate\tHold R",
    "Hit boxes and network\tF3",
    "Full screen\tF11",
    "",
    "Esc: back to the game        Enter: quit",
];

enum Screen {
    Title { since: Instant },
    Playing(Game),
    Ended { at: Instant },
}

struct App {
    plan: Plan,
    screen: Screen,
    controls: Controls,
    bell: Bell,
    presenter: Presenter,
    speaker: Speaker,
    surface: Option<(Arc<Window>, Pixels<'static>)>,
    scene: Option<Scene>,
    viewer: Viewer,
    shows_help: bool,
    outcome: Result<()>,
}

/// Plays `plan` until the window is closed or the game ends.
pub fn run(plan: Plan, shows_title: bool) -> Result<()> {
    let (presenter, library) =
        (Presenter::new(plan.pack.clone())?, Library::parse(plan.pack.files.audio())?);
    let (controls, bell) = (Controls::default(), Bell::default());
    // A refusal is printed before any window opens.
    let screen = match shows_title {
        true => Screen::Title { since: Instant::now() },
        false => Screen::Playing(Game::start(plan.clone(), controls.clone(), bell.clone())?),
    };
    let events =
        EventLoop::new().map_err(|_| anyhow!("cannot open a window; is there a display?"))?;
    let proxy = events.create_proxy();
    bell.get_or_init(|| Box::new(move || proxy.send_event(()).unwrap_or_default()));
    gamepad::watch(controls.clone());
    let mut app = App {
        plan,
        screen,
        controls,
        bell,
        presenter,
        speaker: Speaker::new(library),
        surface: None,
        scene: None,
        viewer: Viewer::default(),
        shows_help: false,
        outcome: Ok(()),
    };
    events.run_app(&mut app)?;
    app.outcome
}

fn open(events: &ActiveEventLoop) -> Result<(Arc<Window>, Pixels<'static>)> {
    let attributes = Window::default_attributes()
        .with_title("Rivetrun")
        .with_inner_size(LogicalSize::new(WIDTH * 2, HEIGHT * 2))
        .with_min_inner_size(PhysicalSize::new(WIDTH, HEIGHT));
    let window = Arc::new(events.create_window(attributes)?);
    let size = window.inner_size();
    let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
    let pixels = Pixels::new(WIDTH as u32, HEIGHT as u32, texture)
        .map_err(|error| anyhow!("cannot draw: {error} On Debian, install mesa-vulkan-drivers."))?;
    Ok((window, pixels))
}

impl App {
    fn fail(&mut self, error: anyhow::Error) {
        self.outcome = Err(error);
        self.screen = Screen::Ended { at: Instant::now() };
    }

    /// Catches up with the game, or with the time on the screens that have no game.
    fn update(&mut self, events: &ActiveEventLoop) {
        match &self.screen {
            Screen::Title { .. }
                if self.controls.take().intersects(Buttons::JUMP | Buttons::FIRE) =>
            {
                self.begin()
            }
            Screen::Title { .. } => self.speaker.music(Some("title")),
            Screen::Ended { at } if at.elapsed() > LAST_WORDS => events.exit(),
            Screen::Ended { .. } => self.speaker.music(None),
            Screen::Playing(game) => {
                let feed = game.take();
                self.viewer = Viewer { keys: self.controls.labels(), ..feed.viewer };
                if let Some(scene) = feed.scene {
                    for cue in self.presenter.advance(&scene, self.viewer.seat) {
                        self.speaker.play(&cue.sound, cue.volume, cue.pan);
                    }
                    self.speaker.music(self.presenter.song(&scene));
                    self.scene = Some(scene);
                }
                match feed.outcome {
                    Some(Ok(())) => events.exit(),
                    Some(Err(error)) => self.fail(error),
                    None => {}
                }
            }
        }
        // A game rings for each scene, which paces the frames.
        events.set_control_flow(match self.screen {
            Screen::Playing(_) => ControlFlow::Wait,
            _ => ControlFlow::wait_duration(FRAME),
        });
        self.surface.iter().for_each(|(window, _)| window.request_redraw());
    }

    fn begin(&mut self) {
        match Game::start(self.plan.clone(), self.controls.clone(), self.bell.clone()) {
            Ok(game) => self.screen = Screen::Playing(game),
            Err(error) => self.fail(error),
        }
    }

    fn draw(&mut self) -> Result<()> {
        match (&self.screen, &self.scene) {
            (Screen::Title { since }, _) => {
                let ticks = since.elapsed().div_duration_f32(FRAME) as u32;
                self.presenter.draw_title(ticks, "Press X or Enter to play");
            }
            (_, Some(scene)) => self.presenter.draw(scene, &self.viewer),
            (_, None) => self.presenter.draw_title(0, ""),
        }
        if let Err(error) = &self.outcome {
            self.presenter.draw_dialogue("The game has ended", &[error.to_string()]);
        } else if self.shows_help {
            self.presenter.draw_dialogue("The game goes on behind this", &HELP.map(String::from));
        }
        let Some((window, pixels)) = &mut self.surface else { return Ok(()) };
        pixels.frame_mut().copy_from_slice(self.presenter.canvas().bytes());
        window.pre_present_notify();
        Ok(pixels.render()?)
    }

    /// The keys that belong to the window and not to the hero.
    fn command(&mut self, key: KeyCode, events: &ActiveEventLoop) {
        match (key, &self.screen) {
            (KeyCode::Escape, Screen::Playing(_)) => self.shows_help = !self.shows_help,
            (KeyCode::Enter, Screen::Title { .. }) => self.begin(),
            (KeyCode::Enter, Screen::Playing(_)) if !self.shows_help => {}
            (KeyCode::Escape | KeyCode::Enter, _) => events.exit(),
            (KeyCode::F11, _) => {
                let Some((window, _)) = &self.surface else { return };
                window.set_fullscreen(
                    window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
                );
            }
            _ => {}
        }
    }

    fn handle(&mut self, event: WindowEvent, events: &ActiveEventLoop) -> Result<()> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => self.draw()?,
            WindowEvent::Focused(focused) => self.controls.set_focus(focused),
            WindowEvent::Resized(PhysicalSize { width: width @ 1.., height: height @ 1.. }) => {
                self.surface.iter_mut().try_for_each(|it| it.1.resize_surface(width, height))?;
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat: false, .. },
                is_synthetic,
                ..
            } => {
                self.controls.set_key(key, state.is_pressed());
                if state.is_pressed() && !is_synthetic {
                    self.command(key, events);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn exit_on(&mut self, outcome: Result<()>, events: &ActiveEventLoop) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let opened = open(events).map(|surface| self.surface = Some(surface));
        self.exit_on(opened, events);
        self.update(events);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: winit::event::StartCause) {
        if let winit::event::StartCause::ResumeTimeReached { .. } = cause {
            self.update(events);
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, (): ()) {
        self.update(events);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let outcome = self.handle(event, events);
        self.exit_on(outcome, events);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
    }
}
