//! The window: it passes keys to the shell, and shows the shell's picture at the display's pace.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use pixels::{Pixels, ScalingMode, SurfaceTexture};
use rivetrun_presenter::{HEIGHT, WIDTH};
use rivetrun_server::termination;
use rivetrun_sim::TICKS_PER_SECOND;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{KeyEvent, MouseButton, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::{Fullscreen, Window, WindowId};

use crate::input::{Control, Device, Layout, gamepad};
use crate::shell::{Event, Shell};

const NO_DISPLAY: &str = "cannot open a window. The game needs a display, X11 or Wayland. On Debian, \
    install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0. To host without one, use rivetrun-server";
const NO_GRAPHICS: &str = "cannot draw, because there is no usable graphics driver. On Debian, install \
    libvulkan1 and mesa-vulkan-drivers; elsewhere, your graphics card's latest driver";
/// How often a window that nobody sees looks at the game.
const HIDDEN_POLL: Duration = Duration::from_millis(500);

struct App {
    shell: Shell,
    surface: Option<(Arc<Window>, Pixels<'static>)>,
    modifiers: ModifiersState,
    /// The display's frames a second.
    rate: f64,
    next_frame: Instant,
    is_hidden: bool,
    /// What the window has been told of the options: full screen, and whole pixels.
    applied: (bool, bool),
}

/// Runs until the player quits.
pub fn run(mut shell: Shell) -> Result<()> {
    // None is the game's bell.
    let events =
        EventLoop::<Option<Event>>::with_user_event().build().map_err(|_| anyhow!(NO_DISPLAY))?;
    let [bell, pads, signals] = [(); 3].map(|()| events.create_proxy());
    shell.bell.get_or_init(|| Box::new(move || _ = bell.send_event(None)));
    shell.layout = Layout::of_the_desktop().unwrap_or_default();
    gamepad::watch(move |event| _ = pads.send_event(Some(event)));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let terminated = runtime.block_on(async { termination() })?;
    std::thread::spawn(move || {
        runtime.block_on(terminated);
        signals.send_event(Some(Event::Quit)).ok();
    });
    let mut app = App {
        shell,
        surface: None,
        modifiers: ModifiersState::empty(),
        rate: TICKS_PER_SECOND.into(),
        next_frame: Instant::now(),
        is_hidden: false,
        applied: (false, true),
    };
    events.run_app(&mut app)?;
    app.shell.outcome.take().unwrap_or(Ok(()))
}

fn open(events: &ActiveEventLoop) -> Result<(Arc<Window>, Pixels<'static>)> {
    let attributes = Window::default_attributes()
        .with_title("Rivetrun")
        .with_inner_size(LogicalSize::new(WIDTH * 2, HEIGHT * 2))
        .with_min_inner_size(PhysicalSize::new(WIDTH, HEIGHT));
    // By this name X11 and Wayland desktops find the window's entry, and so its icon.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "rivetrun", "rivetrun");
    let window = Arc::new(events.create_window(attributes)?);
    let size = window.inner_size();
    let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
    let pixels = Pixels::new(WIDTH as u32, HEIGHT as u32, texture)
        .map_err(|error| anyhow!("{NO_GRAPHICS} ({error})"))?;
    Ok((window, pixels))
}

impl App {
    /// Whether frames must be drawn between ticks for motion to be even.
    fn is_off_the_beat(&self) -> bool {
        (self.rate - f64::from(TICKS_PER_SECOND)).abs() > 1.0
    }

    fn measure_the_display(&mut self) {
        let monitor = self.surface.as_ref().and_then(|(window, _)| window.current_monitor());
        let rate =
            monitor.and_then(|it| it.refresh_rate_millihertz()).filter(|&rate| rate >= 20_000);
        self.rate = rate.map_or(TICKS_PER_SECOND.into(), |rate| f64::from(rate) / 1000.0);
    }

    fn tell(&mut self, event: Event) {
        if let Event::Hidden(is_hidden) = event {
            self.is_hidden = is_hidden;
        }
        self.shell.handle(event, Instant::now());
    }

    /// Lets the shell catch up, and asks for a frame if one is due.
    fn update(&mut self, has_rung: bool) {
        let now = Instant::now();
        self.shell.update(now);
        let Some((window, pixels)) = &mut self.surface else { return };
        let wanted = (self.shell.settings.full_screen, self.shell.settings.whole_pixels);
        if std::mem::replace(&mut self.applied, wanted) != wanted {
            window.set_fullscreen(wanted.0.then_some(Fullscreen::Borderless(None)));
            window.set_cursor_visible(!wanted.0);
            pixels.set_scaling_mode(if wanted.1 {
                ScalingMode::PixelPerfect
            } else {
                ScalingMode::Fill
            });
        }
        let (window, frame) = (window.clone(), Duration::from_secs_f64(1.0 / self.rate));
        // On the beat, a frame follows each tick at once. The timer then only covers a stall.
        let follows_ticks = self.shell.is_paced_by_a_game() && !self.is_off_the_beat();
        if self.is_hidden {
            self.next_frame = now + HIDDEN_POLL;
        } else if follows_ticks && has_rung {
            self.next_frame = now + 3 * frame;
            window.request_redraw();
        } else if now >= self.next_frame {
            // Counted from the last deadline, so that drawing takes nothing off the frame rate.
            self.next_frame = (self.next_frame + frame).clamp(now, now + frame);
            window.request_redraw();
        }
    }

    fn draw(&mut self) -> Result<()> {
        let is_smooth = self.is_off_the_beat();
        let Some((window, pixels)) = &mut self.surface else { return Ok(()) };
        pixels.frame_mut().copy_from_slice(self.shell.draw(Instant::now(), is_smooth).bytes());
        window.pre_present_notify();
        Ok(pixels.render()?)
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if !event.state.is_pressed() {
            return self.tell(Event::Released(Device::Keyboard, Control::Key(key)));
        }
        let letter = if let Key::Character(text) = event.key_without_modifiers() {
            text.chars().next()
        } else {
            None
        };
        letter.inspect(|&letter| self.shell.layout.learn(key, letter));
        // Windows reports AltGr as Ctrl and Alt.
        let is_a_command =
            self.modifiers.control_key() && !self.modifiers.alt_key() || self.modifiers.super_key();
        match &event.text {
            _ if is_a_command && letter == Some('v') => self.tell(Event::Paste),
            Some(text) if !is_a_command => self.tell(Event::Typed(text.to_string())),
            _ => {}
        }
        if !event.repeat {
            self.tell(Event::Pressed(Device::Keyboard, Control::Key(key)));
        }
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.tell(Event::Quit),
            WindowEvent::RedrawRequested => return self.draw(),
            WindowEvent::Focused(focused) => self.tell(Event::Focused(focused)),
            WindowEvent::Occluded(is_hidden) => self.tell(Event::Hidden(is_hidden)),
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.measure_the_display()
            }
            WindowEvent::Resized(PhysicalSize { width: width @ 1.., height: height @ 1.. }) => {
                self.tell(Event::Hidden(false));
                self.surface.iter_mut().try_for_each(|it| it.1.resize_surface(width, height))?;
            }
            // That is how Windows tells of minimising.
            WindowEvent::Resized(_) => self.tell(Event::Hidden(true)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                if let Some((_, pixels)) = &self.surface {
                    let inside = pixels.window_pos_to_pixel(position.into());
                    let (x, y) = inside.unwrap_or_else(|outside| pixels.clamp_pixel_pos(outside));
                    self.tell(Event::Pointed([x as i32, y as i32]));
                }
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                self.tell(Event::Clicked(state.is_pressed()))
            }
            _ => return Ok(()),
        }
        self.next_frame =
            self.next_frame.min(Instant::now() + Duration::from_secs_f64(1.0 / self.rate));
        Ok(())
    }

    fn exit_on(&mut self, outcome: Result<()>) {
        if outcome.is_err() {
            self.shell.outcome = Some(outcome);
        }
    }
}

impl ApplicationHandler<Option<Event>> for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        // winit may say so twice in a row.
        if self.surface.is_some() {
            return;
        }
        let opened = open(events).map(|surface| self.surface = Some(surface));
        self.exit_on(opened);
        self.measure_the_display();
        self.update(false);
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if Instant::now() >= self.next_frame {
            self.update(false);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: Option<Event>) {
        match event {
            Some(event) => self.tell(event),
            None => self.update(true),
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let outcome = self.handle(event);
        self.exit_on(outcome);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        if self.shell.outcome.is_some() {
            events.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
    }
}
