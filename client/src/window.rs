//! The window: keys in, and a picture and its sounds out for each scene.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pixels::{Pixels, SurfaceTexture};
use rivetrun_pack::Pack;
use rivetrun_presenter::{Cue, HEIGHT, Presenter, Viewer, WIDTH};
use rivetrun_sim::scene::Scene;
use rivetrun_sim::{Buttons, TICKS_PER_SECOND};
use rivetrun_sound::{Library, Speaker};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowId};

use crate::controls::Controls;
use crate::game::{Bell, Game, Options, Plan};
use crate::gamepad;
use crate::replay::theatre::{self, Theatre};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// How long the reason for a game's end is shown before the window closes.
const LAST_WORDS: Duration = Duration::from_secs(4);
const HELP: &[&str] = &[
    "Move, climb, crouch\tArrows or W A S D",
    "Jump\tX, K or Space",
    "Shoot; hold to charge\tZ or J",
    "Dash\tC, L or Shift",
    "Change weapon\tQ and E",
    "Drop through a platform\tDown and jump",
    "Fly to a teammate\tHold R",
    "The best run's ghost\tG",
    "Hit boxes and network\tF3",
    "Full screen\tF11",
    "",
    "Esc: back to the game        Enter: quit",
];

/// What the window begins with.
pub enum Opening {
    Title(Plan),
    Game(Plan),
    Theatre(Box<Theatre>, Options),
}

enum Screen {
    Title { since: Instant },
    Playing(Game),
    Watching(Box<Theatre>),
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
    next_frame: Instant,
    outcome: Result<()>,
}

/// Runs until the window is closed or the game ends.
pub fn run(opening: Opening) -> Result<()> {
    let plan = match &opening {
        Opening::Title(plan) | Opening::Game(plan) => plan.clone(),
        Opening::Theatre(theatre, options) => {
            let pack = theatre.screening.pack();
            Plan::alone(pack.first, pack, *options)
        }
    };
    let (presenter, library) =
        (Presenter::new(plan.pack.clone())?, Library::parse(plan.pack.files.audio())?);
    let (controls, bell) = (Controls::default(), Bell::default());
    // A refusal is printed before any window opens.
    let screen = match opening {
        Opening::Title(_) => Screen::Title { since: Instant::now() },
        Opening::Game(plan) => Screen::Playing(Game::start(plan, controls.clone(), bell.clone())?),
        Opening::Theatre(theatre, _) => Screen::Watching(theatre),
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
        next_frame: Instant::now(),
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
        let sound = |speaker: &Speaker, cues: Vec<Cue>| {
            cues.iter().for_each(|it| speaker.play(&it.sound, it.volume, it.pan))
        };
        match &mut self.screen {
            Screen::Watching(theatre) => match theatre.update(&mut self.presenter) {
                Ok(cues) => {
                    sound(&self.speaker, cues);
                    self.speaker.music(
                        self.presenter
                            .song(&theatre.screening.scene)
                            .filter(|_| theatre.is_audible()),
                    );
                    self.viewer = theatre.viewer(self.controls.shows_overlay());
                    self.scene = Some(theatre.screening.scene.clone());
                }
                Err(error) => self.fail(error),
            },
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
                if let Err(error) = feed.pack.map_or(Ok(()), |pack| self.change_pack(pack)) {
                    self.fail(error);
                    return self.update(events);
                }
                self.viewer = Viewer { keys: self.controls.labels(), ..feed.viewer };
                if let Some(scene) = feed.scene {
                    sound(&self.speaker, self.presenter.advance(&scene, self.viewer.seat));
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
            _ => {
                // Counted from the last deadline, so that drawing takes nothing off the frame rate.
                self.next_frame =
                    (self.next_frame + FRAME).clamp(Instant::now(), Instant::now() + FRAME);
                ControlFlow::WaitUntil(self.next_frame)
            }
        });
        self.surface.iter().for_each(|(window, _)| window.request_redraw());
    }

    fn change_pack(&mut self, pack: Arc<Pack>) -> Result<()> {
        if !pack.files.audio().eq(self.plan.pack.files.audio()) {
            self.speaker = Speaker::new(Library::parse(pack.files.audio())?);
        }
        self.presenter.change_pack(pack.clone())?;
        (self.plan.pack, self.scene) = (pack, None);
        Ok(())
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
            // The last picture stays until there is a scene.
            (_, None) => {}
        }
        if let Err(error) = &self.outcome {
            self.presenter.draw_dialogue("Rivetrun has to stop", &[&error.to_string()]);
        } else if self.shows_help {
            let (heading, rows) = match self.screen {
                Screen::Watching(_) => ("Replay", theatre::HELP),
                _ => ("The game goes on behind this", HELP),
            };
            self.presenter.draw_dialogue(heading, rows);
        }
        let Some((window, pixels)) = &mut self.surface else { return Ok(()) };
        pixels.frame_mut().copy_from_slice(self.presenter.canvas().bytes());
        window.pre_present_notify();
        Ok(pixels.render()?)
    }

    /// The keys that belong to the window and not to the hero.
    fn command(&mut self, key: KeyCode, events: &ActiveEventLoop) -> Result<()> {
        match (key, &mut self.screen) {
            (KeyCode::Escape, Screen::Playing(_) | Screen::Watching(_)) => {
                self.shows_help = !self.shows_help
            }
            (KeyCode::Enter, Screen::Title { .. }) => self.begin(),
            (KeyCode::Enter, Screen::Playing(_) | Screen::Watching(_)) if !self.shows_help => {}
            (KeyCode::Escape | KeyCode::Enter, _) => events.exit(),
            (KeyCode::F11, _) => {
                let Some((window, _)) = &self.surface else { return Ok(()) };
                window.set_fullscreen(
                    window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
                );
            }
            (_, Screen::Watching(theatre)) => {
                if let Some(takeover) = theatre.press(key, &mut self.presenter)? {
                    (self.plan.takeover, self.shows_help) = (Some(takeover), false);
                    // The keys that were pressed while watching are not the hero's.
                    self.controls.forget();
                    self.begin();
                }
            }
            _ => {}
        }
        Ok(())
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
                event: KeyEvent { physical_key: PhysicalKey::Code(key), state, repeat, .. },
                is_synthetic,
                ..
            } => {
                if !repeat {
                    self.controls.set_key(key, state.is_pressed());
                }
                if state.is_pressed()
                    && !is_synthetic
                    && (!repeat || theatre::REPEATING.contains(&key))
                {
                    self.command(key, events)?;
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                if let (Screen::Watching(theatre), Some((_, pixels))) =
                    (&mut self.screen, &self.surface)
                {
                    let inside = pixels.window_pos_to_pixel(position.into());
                    let (x, y) = inside.unwrap_or_else(|outside| pixels.clamp_pixel_pos(outside));
                    theatre.point([x as i32, y as i32]);
                }
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                if let Screen::Watching(theatre) = &mut self.screen {
                    theatre.click(state.is_pressed());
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
