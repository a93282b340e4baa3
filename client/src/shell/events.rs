//! Sends each press to whatever is in front: a line being typed, a page, a replay or the heroes.

use std::time::{Duration, Instant};

use rivetrun_net::message::ToServer;
use winit::keyboard::KeyCode;

use super::{Shell, Stage, pages};
use crate::input::{Action, Control, Device, Nav, PadButton};
use crate::replay::theatre;

/// How long a control is held before it repeats, and how often it then does.
const REPEAT: (Duration, Duration) = (Duration::from_millis(350), Duration::from_millis(70));

/// What the window and the pads have to tell.
#[derive(Clone, Debug)]
pub enum Event {
    Pressed(Device, Control),
    Released(Device, Control),
    Unplugged(Device),
    /// What the key that is about to be pressed writes.
    Typed(String),
    Paste,
    /// The mouse is at this place on the frame.
    Pointed([i32; 2]),
    Clicked(bool),
    Focused(bool),
    Hidden(bool),
    Quit,
}

/// A control that repeats, and when it next does.
pub(super) struct Held(Device, Control, Instant);

impl Shell {
    pub fn handle(&mut self, event: Event, now: Instant) {
        self.now = now;
        match (event, &mut self.stage) {
            // Gamepads reach every window.
            (Event::Pressed(Device::Pad(_), _), _) if !self.has_the_focus => {}
            (Event::Pressed(device, control), _) => {
                self.held = Some(Held(device, control, now + REPEAT.0));
                self.press(device, control);
                if self.has_a_menu() {
                    self.controls.release_all();
                }
            }
            (Event::Released(device, control), _) => {
                self.held.take_if(|held| (held.0, held.1) == (device, control));
                self.controls.release(device, control);
            }
            (Event::Unplugged(device), _) => self.unplug(device),
            (Event::Typed(text), _) => {
                self.typist.iter_mut().for_each(|typist| typist.write(&text))
            }
            (Event::Paste, _) => self.paste(),
            (Event::Pointed(at), Stage::Watching(theatre)) => theatre.point(at),
            (Event::Clicked(is_down), Stage::Watching(theatre)) => theatre.click(is_down),
            (Event::Pointed(_) | Event::Clicked(_), _) => {}
            (Event::Focused(has_the_focus), _) => {
                (self.has_the_focus, self.held) = (has_the_focus, None);
                self.controls.release_all();
            }
            (Event::Hidden(is_hidden), _) => self.is_hidden = is_hidden,
            (Event::Quit, _) => self.quit(),
        }
    }

    pub(super) fn quit(&mut self) {
        self.leave();
        self.outcome.get_or_insert(Ok(()));
    }

    fn unplug(&mut self, device: Device) {
        if self.controls.player_of(device).is_some() && self.outing().is_some() {
            self.chores.say("A gamepad was unplugged. Plug it in again, or press a key");
            if !self.has_a_menu() && self.outing().is_some_and(|outing| outing.can_pause()) {
                self.pages.push(pages::pause::pause);
            }
        }
        self.held = None;
        self.controls.unplug(device);
    }

    /// After a long `gap` since the last look, the release may still be waiting to be read.
    pub(super) fn repeat_what_is_held(&mut self, gap: Duration) {
        self.held.iter_mut().for_each(|held| held.2 += gap.saturating_sub(REPEAT.1));
        let Some(Held(device, control, _)) = self.held.take_if(|held| held.2 <= self.now) else {
            return;
        };
        let repeats = match (self.settings.bindings.nav(control), &self.stage) {
            _ if self.rebinding.is_some() => false,
            _ if self.typist.is_some() && control == Control::Key(KeyCode::Backspace) => true,
            (nav, _) if self.has_a_menu() => {
                matches!(nav, Some(Nav::Up | Nav::Down | Nav::Left | Nav::Right))
            }
            (_, Stage::Watching(_)) => {
                theatre::key_of(control).is_some_and(|key| theatre::REPEATING.contains(&key))
            }
            _ => false,
        };
        if repeats {
            self.held = Some(Held(device, control, self.now + REPEAT.1));
            self.press(device, control);
        }
    }

    fn press(&mut self, device: Device, control: Control) {
        self.device = Some(device);
        match (control, &self.stage) {
            (Control::Key(KeyCode::F11), _) => self.set(|settings| settings.full_screen ^= true),
            (Control::Key(KeyCode::F3), _) => self.shows_overlay ^= true,
            _ if self.rebinding.is_some() => self.rebind(control),
            _ if self.typist.is_some() => self.press_while_typing(control),
            _ if self.has_a_menu() => {
                self.settings.bindings.nav(control).into_iter().for_each(|it| self.navigate(it))
            }
            (_, Stage::Watching(_)) if control.is_menu() => {
                self.pages.push(pages::replays::theatre)
            }
            (_, Stage::Watching(_)) => {
                if let Some(Err(error)) = theatre::key_of(control).map(|key| self.direct(key)) {
                    self.fail(error);
                }
            }
            _ => self.press_in_a_game(device, control),
        }
    }

    fn rebind(&mut self, control: Control) {
        let Some((action, on_a_pad)) = self.rebinding.take() else { return };
        self.held = None;
        if !control.is_menu() && control.is_on_a_pad() == on_a_pad {
            self.set(|settings| settings.bindings.bind(action, control));
        }
        self.pages.pop();
    }

    fn press_in_a_game(&mut self, device: Device, control: Control) {
        let (action, Stage::Playing(outing)) =
            (self.settings.bindings.action(control), &mut self.stage)
        else {
            return;
        };
        let asks_to_join =
            matches!(control, Control::Key(KeyCode::Enter) | Control::Pad(PadButton::Start));
        let buttons = self.settings.bindings.buttons(control);
        if outing.is_spectating() {
            outing.followed +=
                i32::from(action == Some(Action::Right)) - i32::from(action == Some(Action::Left));
        } else if (asks_to_join || !buttons.is_empty())
            && let Some(player) = self.controls.assign(device, asks_to_join, self.now)
        {
            if outing.roster.people.iter().flat_map(|it| it.couch).flatten().count()
                < rivetrun_sim::SEATS
            {
                outing
                    .game
                    .desk
                    .say(ToServer::Sit(player as u8, self.settings.players[player].clone()));
            } else {
                self.controls.dismiss(player);
                self.chores.say("The game is full");
            }
            return;
        }
        match action {
            _ if control.is_menu() => self.pages.push(pages::pause::pause),
            Some(Action::Chat) if control.is_on_a_pad() => self.pages.push(pages::pause::chat),
            Some(Action::Chat) => pages::pause::type_a_line(self),
            Some(Action::Clip) => self.save_a_clip(),
            _ => self.controls.press(device, control, buttons),
        }
    }
}
