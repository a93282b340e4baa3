//! `rivetrun replay watch`: what the keys and the mouse do to a screening.

use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use rivetrun_net::home;
use rivetrun_presenter::{Cue, Overlay, Pin, Presenter, Timeline, Viewer};
use rivetrun_replay::{Index, Moment, Projector, Recording};
use rivetrun_sim::scene::Outline;
use rivetrun_sim::{Seat, TICKS_PER_SECOND, World};
use winit::keyboard::KeyCode;

use super::screening::{Screening, Setting, flaw};
use crate::input::{Control, Layout, PadButton};

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const SKIP: u32 = 5 * TICKS_PER_SECOND;
/// How much is shown before a mark that is jumped to.
const LEAD_IN: u32 = 2 * TICKS_PER_SECOND;
const NOTICE_TIME: Duration = Duration::from_secs(5);
/// How often a script's file is looked at.
const POLL: Duration = Duration::from_millis(150);

/// The keys that go on working while they are held.
pub const REPEATING: [KeyCode; 4] =
    [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::Comma, KeyCode::Period];

/// What each key does, and the pad button that does the same.
#[rustfmt::skip]
pub const CONTROLS: [(&str, KeyCode, Option<PadButton>); 15] = [
    ("Pause", KeyCode::Space, Some(PadButton::A)),
    ("Take over this hero", KeyCode::KeyT, None),
    ("Follow the next hero", KeyCode::Tab, Some(PadButton::Y)),
    ("Keep this recording", KeyCode::KeyK, None),
    ("Faster", KeyCode::ArrowUp, Some(PadButton::Up)),
    ("Slower", KeyCode::ArrowDown, Some(PadButton::Down)),
    ("Five seconds on", KeyCode::ArrowRight, Some(PadButton::Right)),
    ("Five seconds back", KeyCode::ArrowLeft, Some(PadButton::Left)),
    ("One tick on", KeyCode::Period, Some(PadButton::RT)),
    ("One tick back", KeyCode::Comma, Some(PadButton::LT)),
    ("To the next mark", KeyCode::PageDown, Some(PadButton::RB)),
    ("To the last mark", KeyCode::PageUp, Some(PadButton::LB)),
    ("To the start", KeyCode::Home, None),
    ("To the end", KeyCode::End, None),
    ("Hide the timeline", KeyCode::KeyH, Some(PadButton::X)),
];

/// The key that a control stands for.
pub fn key_of(control: Control) -> Option<KeyCode> {
    match control {
        Control::Key(key) => Some(key),
        Control::Pad(button) => CONTROLS.iter().find(|it| it.2 == Some(button)).map(|it| it.1),
    }
}

/// What a key is called, or the pad button that stands for it.
pub fn name_of(key: KeyCode, on_a_pad: bool, layout: &Layout) -> String {
    let button = CONTROLS.iter().find(|it| it.1 == key).and_then(|it| it.2).map(Control::Pad);
    if on_a_pad { button } else { Some(Control::Key(key)) }
        .map(|it| layout.name(it))
        .unwrap_or_default()
}

pub struct Theatre {
    pub screening: Screening,
    index: Index,
    /// For a script: where it is played, when it was last saved, and when that was looked at.
    script: Option<(Setting, Option<SystemTime>, Instant)>,
    speed: usize,
    paused: bool,
    /// When it was last moved on, and the part of a tick that was left over.
    clock: (Instant, f32),
    /// The tick that the keys or the mouse have asked for.
    sought: Option<u32>,
    pointer: [i32; 2],
    dragging: bool,
    hides_timeline: bool,
    /// A line, and when it goes.
    notice: Option<(String, Option<Instant>)>,
}

impl Theatre {
    pub fn new(mut screening: Screening, setting: Setting) -> Theatre {
        let recording = screening.projector.recording();
        let from_film =
            recording.start().err().map(|why| format!("{why}, so it plays from its film"));
        let greeting = flaw(recording.ending).or(from_film).map(|line| format!("Note: {line}"));
        greeting.iter().for_each(|line| eprintln!("{line}"));
        let greeting = greeting.unwrap_or_else(|| "Esc or Start shows the controls".into());
        let saved = screening.path.metadata().and_then(|it| it.modified()).ok();
        Theatre {
            index: screening.projector.index_in_background(),
            script: (!Recording::is_at(&screening.path)).then(|| (setting, saved, Instant::now())),
            screening,
            speed: 3,
            paused: false,
            clock: (Instant::now(), 0.0),
            sought: Some(1),
            pointer: [0, 0],
            dragging: false,
            hides_timeline: false,
            notice: Some((greeting, Some(Instant::now() + NOTICE_TIME))),
        }
    }

    /// For a recording, from its start.
    pub fn of(path: &std::path::Path) -> Result<Theatre> {
        Ok(Theatre::new(Screening::open(path, &Setting::default(), 1)?, Setting::default()))
    }

    /// Lets time pass while a menu covers it.
    pub fn hold(&mut self) {
        self.clock.0 = Instant::now();
    }

    fn say(&mut self, line: impl ToString) {
        self.notice = Some((line.to_string(), Some(Instant::now() + NOTICE_TIME)));
    }

    fn is_playing(&self) -> bool {
        !self.paused && !self.dragging && self.screening.tick < self.screening.projector.length()
    }

    /// Whether it plays at a speed at which sound makes sense.
    pub fn is_audible(&self) -> bool {
        self.is_playing() && (0.5..=2.0).contains(&SPEEDS[self.speed])
    }

    /// Moves on to now, and returns the sounds on the way.
    pub fn update(&mut self, presenter: &mut Presenter) -> Result<Vec<Cue>> {
        self.notice.take_if(|(_, until)| until.is_some_and(|until| until < Instant::now()));
        self.reload(presenter)?;
        // After a stall it goes on from where it was.
        let seconds = self.clock.0.elapsed().as_secs_f32().min(0.25);
        let due = self.clock.1 + seconds * SPEEDS[self.speed] * TICKS_PER_SECOND as f32;
        self.clock = (Instant::now(), due.fract());
        let mut cues = Vec::new();
        if let Some(tick) = self.sought.take() {
            self.screening.go_to(tick, presenter)?;
        } else if self.is_playing() {
            for _ in 0..due as u32 {
                cues.extend(self.screening.go_to(self.screening.tick + 1, presenter)?);
            }
        }
        Ok(if self.is_audible() { cues } else { Vec::new() })
    }

    /// Plays a script again once it has been saved. A broken one leaves the last on the screen.
    fn reload(&mut self, presenter: &mut Presenter) -> Result<()> {
        let Some((setting, saved, looked)) =
            self.script.as_mut().filter(|it| it.2.elapsed() > POLL)
        else {
            return Ok(());
        };
        *looked = Instant::now();
        // An editor may take the file away for a moment, or empty it.
        let found = self
            .screening
            .path
            .metadata()
            .ok()
            .filter(|it| it.len() > 0)
            .and_then(|it| it.modified().ok());
        if found.is_none() || std::mem::replace(saved, found) == found {
            return Ok(());
        }
        match setting.play(&self.screening.path, self.screening.pack()) {
            Ok(recording) => {
                self.paused = !self.is_playing();
                self.screening.projector = Projector::new(recording.into());
                self.index = self.screening.projector.index_in_background();
                self.say("The script was reloaded");
                self.screening.again(self.screening.tick, presenter)?;
            }
            Err(error) => {
                eprintln!("rivetrun: {error}");
                self.notice = Some((error.to_string(), None));
            }
        }
        Ok(())
    }

    /// Acts on a key. Returns the world and the seat to play on from, if it asks for that.
    pub fn press(
        &mut self,
        key: KeyCode,
        presenter: &mut Presenter,
    ) -> Result<Option<(World, Seat)>> {
        use KeyCode::*;
        let (now, length) =
            (self.sought.unwrap_or(self.screening.tick), self.screening.projector.length());
        let marks = || self.index.marks().into_iter().map(|mark| mark.0.saturating_sub(LEAD_IN));
        let digit = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8]
            .iter()
            .position(|&it| it == key);
        match key {
            Space if now >= length => (self.sought, self.paused) = (Some(1), false),
            Space => self.paused = !self.paused,
            ArrowUp => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            ArrowDown => self.speed = self.speed.saturating_sub(1),
            ArrowLeft => self.sought = Some(now.saturating_sub(SKIP)),
            ArrowRight => self.sought = Some((now + SKIP).min(length)),
            Comma => (self.sought, self.paused) = (Some(now.saturating_sub(1).max(1)), true),
            Period => (self.sought, self.paused) = (Some((now + 1).min(length)), true),
            PageUp => {
                self.sought = marks().rfind(|&tick| tick + TICKS_PER_SECOND < now).or(Some(1))
            }
            PageDown => self.sought = marks().find(|&tick| tick > now),
            Home => self.sought = Some(1),
            End => self.sought = Some(length),
            KeyH => self.hides_timeline = !self.hides_timeline,
            KeyK => self.keep(),
            KeyT => {
                self.screening.go_to(now, presenter)?;
                return Ok(self.take_over());
            }
            Tab => {
                let seats = self.screening.scene.heroes.iter().map(|hero| hero.seat);
                self.follow(
                    seats.clone().find(|&seat| seat > self.screening.seat()).or(seats.min()),
                    presenter,
                )?;
            }
            _ => self.follow(digit.map(|seat| Seat(seat as u8)), presenter)?,
        }
        Ok(None)
    }

    fn follow(&mut self, seat: Option<Seat>, presenter: &mut Presenter) -> Result<()> {
        let Some(seat) = seat else { return Ok(()) };
        self.screening.wanted = seat;
        self.screening.again(self.screening.tick, presenter)
    }

    fn keep(&mut self) {
        match super::keep(&self.screening.path, &home::data_dir(), true) {
            Ok(()) => self.say("This recording is kept: it will never be removed"),
            Err(error) => self.say(error),
        }
    }

    fn take_over(&mut self) -> Option<(World, Seat)> {
        let (tick, seat) = (self.screening.tick, self.screening.seat());
        let other_rules = self.screening.projector.recording().start().err();
        let why_not = match (other_rules, self.screening.projector.world(tick)) {
            (Some(error), _) => error.to_string(),
            (_, Some(world)) if world.phase.is_won() => {
                "the game has ended; go back a little".into()
            }
            (_, Some(world)) if world.hero(seat).is_some() => return Some((world.clone(), seat)),
            _ => "no hero is there at this tick".into(),
        };
        eprintln!("Cannot take over: {why_not}");
        self.say(format!("Cannot take over: {why_not}"));
        None
    }

    /// The mouse is at this place on the frame.
    pub fn point(&mut self, at: [i32; 2]) {
        self.pointer = at;
        if self.dragging {
            self.sought = Some(Timeline::tick_at(at, self.screening.projector.length()));
        }
    }

    pub fn click(&mut self, down: bool) {
        self.dragging = down && !self.hides_timeline && Timeline::is_at(self.pointer);
        self.point(self.pointer);
    }

    pub fn viewer(&mut self, shows_overlay: bool) -> Viewer {
        let (viewer, tick) = (self.screening.viewer(), self.screening.tick);
        let recording = self.screening.projector.recording().clone();
        let held = recording.inputs_after(tick.saturating_sub(1)).next().unwrap_or_default()
            [viewer.seat().index()]
        .buttons;
        let pin = |moment| match moment {
            Moment::Level => Pin::Level,
            Moment::Death => Pin::Death,
            Moment::Checkpoint => Pin::Checkpoint,
            Moment::Boss => Pin::Boss,
        };
        let timeline = (!self.hides_timeline).then(|| Timeline {
            tick,
            length: self.screening.projector.length(),
            indexed: self.index.reach(),
            pins: self.index.marks().into_iter().map(|mark| (mark.0, pin(mark.1))).collect(),
            speed: self.is_playing().then_some(SPEEDS[self.speed]),
            followed: (viewer.seat(), viewer.roll.name(viewer.seat()).to_owned(), held),
        });
        let world = if shows_overlay { self.screening.projector.world(tick) } else { None };
        let overlay = world.map(|it| Overlay {
            outlines: Outline::all(it, &recording.pack.campaign),
            figures: Vec::new(),
        });
        let lag =
            if self.is_playing() && SPEEDS[self.speed] <= 1.0 { 1.0 - self.clock.1 } else { 0.0 };
        Viewer {
            timeline,
            overlay,
            lag,
            notice: self.notice.as_ref().map(|it| it.0.clone()),
            ..viewer
        }
    }
}
