//! Which keys and pad buttons do what. Keys go by their position, so every layout has them in the
//! same place.

use std::collections::BTreeMap;

use rivetrun_sim::Buttons;
use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode;

use super::Nav;

/// A pad's button, by its place. The left stick counts as the first four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    LS,
    RS,
    Select,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Key(KeyCode),
    Pad(PadButton),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Fire,
    Dash,
    Prev,
    Next,
    Warp,
    Point,
    Chat,
    Clip,
}

/// All that is known of an action.
pub struct Meaning {
    pub action: Action,
    /// What hints call it.
    pub word: &'static str,
    pub title: &'static str,
    buttons: Buttons,
    keys: &'static [KeyCode],
    pad: &'static [PadButton],
}

const fn means(
    action: Action,
    (word, title): (&'static str, &'static str),
    buttons: Buttons,
    keys: &'static [KeyCode],
    pad: &'static [PadButton],
) -> Meaning {
    Meaning { action, word, title, buttons, keys, pad }
}

impl Action {
    #[rustfmt::skip]
    pub const ALL: [Meaning; 13] = {
        use {Action as Do, KeyCode::*, PadButton::*};
        [
            means(Do::Left, ("left", "Left"), Buttons::LEFT, &[ArrowLeft, KeyA], &[Left]),
            means(Do::Right, ("right", "Right"), Buttons::RIGHT, &[ArrowRight, KeyD], &[Right]),
            means(Do::Up, ("up", "Up, or go in"), Buttons::UP, &[ArrowUp, KeyW], &[Up]),
            means(Do::Down, ("down", "Down, or crouch"), Buttons::DOWN, &[ArrowDown, KeyS], &[Down]),
            means(Do::Jump, ("jump", "Jump"), Buttons::JUMP, &[KeyX, KeyK, Space], &[A]),
            means(Do::Fire, ("fire", "Shoot; hold to charge"), Buttons::FIRE, &[KeyZ, KeyJ], &[X, RT]),
            means(Do::Dash, ("dash", "Dash"), Buttons::DASH, &[KeyC, KeyL, ShiftLeft], &[B, LT]),
            means(Do::Prev, ("prev", "Previous weapon"), Buttons::PREV, &[KeyQ], &[LB]),
            means(Do::Next, ("next", "Next weapon"), Buttons::NEXT, &[KeyE], &[RB]),
            means(Do::Warp, ("warp", "Hold to fly to a friend"), Buttons::WARP, &[KeyR], &[Y]),
            means(Do::Point, ("point", "Look here!"), Buttons::POINT, &[KeyF], &[PadButton::Select]),
            means(Do::Chat, ("chat", "Chat"), Buttons::empty(), &[KeyT], &[LS]),
            means(Do::Clip, ("clip", "Save the last ten seconds"), Buttons::empty(), &[F9], &[RS]),
        ]
    };

    fn meaning(self) -> &'static Meaning {
        &Action::ALL[self as usize]
    }
}

/// The actions that the player has moved to other controls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    keys: BTreeMap<Action, Vec<KeyCode>>,
    pad: BTreeMap<Action, Vec<PadButton>>,
}

impl Control {
    pub fn is_on_a_pad(self) -> bool {
        matches!(self, Control::Pad(_))
    }

    /// Whether it opens and closes the menu.
    pub fn is_menu(self) -> bool {
        matches!(self, Control::Key(KeyCode::Escape) | Control::Pad(PadButton::Start))
    }
}

impl Bindings {
    /// An action's pad buttons, or else its keys.
    pub fn of(&self, action: Action, on_a_pad: bool) -> Vec<Control> {
        let usual = action.meaning();
        match on_a_pad {
            true => self
                .pad
                .get(&action)
                .map_or(usual.pad, Vec::as_slice)
                .iter()
                .copied()
                .map(Control::Pad)
                .collect(),
            false => self
                .keys
                .get(&action)
                .map_or(usual.keys, Vec::as_slice)
                .iter()
                .copied()
                .map(Control::Key)
                .collect(),
        }
    }

    pub fn action(&self, control: Control) -> Option<Action> {
        let mut actions = Action::ALL.iter().map(|it| it.action);
        actions.find(|&action| self.of(action, control.is_on_a_pad()).contains(&control))
    }

    pub fn buttons(&self, control: Control) -> Buttons {
        self.action(control).map(|action| action.meaning().buttons).unwrap_or_default()
    }

    /// Makes `control` the action's only one. An action that is left with none gets its old one.
    pub fn bind(&mut self, action: Action, control: Control) {
        let on_a_pad = control.is_on_a_pad();
        if let Some(other) = self.action(control) {
            let mut left = self.of(other, on_a_pad);
            left.retain(|&it| it != control);
            if left.is_empty() {
                left.extend(self.of(action, on_a_pad).first());
            }
            self.set(other, on_a_pad, &left);
        }
        self.set(action, on_a_pad, &[control]);
    }

    fn set(&mut self, action: Action, on_a_pad: bool, controls: &[Control]) {
        let (mut keys, mut pad) = (Vec::new(), Vec::new());
        for control in controls {
            match *control {
                Control::Key(key) => keys.push(key),
                Control::Pad(button) => pad.push(button),
            }
        }
        if on_a_pad { _ = self.pad.insert(action, pad) } else { _ = self.keys.insert(action, keys) }
    }

    pub fn reset(&mut self, on_a_pad: bool) {
        if on_a_pad { self.pad.clear() } else { self.keys.clear() }
    }

    /// The arrows, Enter, Esc, A and B always work in menus, whatever has been rebound.
    pub fn nav(&self, control: Control) -> Option<Nav> {
        use Control::{Key, Pad};
        Some(match (control, self.action(control)) {
            (Key(KeyCode::ArrowUp) | Pad(PadButton::Up), _) => Nav::Up,
            (Key(KeyCode::ArrowDown) | Pad(PadButton::Down), _) => Nav::Down,
            (Key(KeyCode::ArrowLeft) | Pad(PadButton::Left), _) => Nav::Left,
            (Key(KeyCode::ArrowRight) | Pad(PadButton::Right), _) => Nav::Right,
            (Key(KeyCode::Enter | KeyCode::NumpadEnter) | Pad(PadButton::A), _) => Nav::Accept,
            (
                Key(KeyCode::Escape | KeyCode::Backspace) | Pad(PadButton::B | PadButton::Start),
                _,
            ) => Nav::Back,
            (Key(_), Some(Action::Up)) => Nav::Up,
            (Key(_), Some(Action::Down)) => Nav::Down,
            (Key(_), Some(Action::Left)) => Nav::Left,
            (Key(_), Some(Action::Right)) => Nav::Right,
            (Key(_), Some(Action::Jump)) => Nav::Accept,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_actions_is_in_their_order() {
        assert!(Action::ALL.iter().enumerate().all(|(place, it)| it.action as usize == place));
    }

    #[test]
    fn no_action_is_ever_left_without_a_control() {
        let (mut bindings, warp) = (Bindings::default(), Control::Key(KeyCode::KeyR));
        bindings.bind(Action::Jump, warp);
        assert_eq!(bindings.of(Action::Jump, false), [warp]);
        assert_eq!(bindings.of(Action::Warp, false), [Control::Key(KeyCode::KeyX)]);
        assert_eq!(bindings.of(Action::Jump, true), [Control::Pad(PadButton::A)]);
    }
}
