//! What the player holds down, gathered from every device for the thread that ticks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rivetrun_sim::{Buttons, Latch};
use winit::keyboard::KeyCode;

/// What hints and the help call each action's control.
pub type Labels = &'static [(&'static str, &'static str)];

pub const KEY_LABELS: Labels = &[
    ("move", "Arrows"),
    ("up", "Up"),
    ("down", "Down"),
    ("jump", "X"),
    ("fire", "Z"),
    ("dash", "C"),
    ("warp", "R"),
    ("prev", "Q"),
    ("next", "E"),
];
const PAD_LABELS: Labels = &[
    ("move", "Stick"),
    ("up", "Up"),
    ("down", "Down"),
    ("jump", "(A)"),
    ("fire", "(X)"),
    ("dash", "(B)"),
    ("warp", "(Y)"),
    ("prev", "LB"),
    ("next", "RB"),
];

/// Keys go by their position, so every layout has them in the same place.
fn binding(key: KeyCode) -> Buttons {
    use KeyCode::*;
    match key {
        ArrowLeft | KeyA => Buttons::LEFT,
        ArrowRight | KeyD => Buttons::RIGHT,
        ArrowUp | KeyW => Buttons::UP,
        ArrowDown | KeyS => Buttons::DOWN,
        KeyZ | KeyJ => Buttons::FIRE,
        KeyX | KeyK | Space => Buttons::JUMP,
        KeyC | KeyL | ShiftLeft | ShiftRight => Buttons::DASH,
        KeyQ => Buttons::PREV,
        KeyE => Buttons::NEXT,
        KeyR => Buttons::WARP,
        _ => Buttons::empty(),
    }
}

/// Shared by the window, the gamepads' thread and the game's.
#[derive(Clone, Default)]
pub struct Controls(Arc<Mutex<Devices>>);

#[derive(Default)]
struct Devices {
    keys: HashMap<KeyCode, Buttons>,
    pads: Buttons,
    pad_was_last: bool,
    /// Gamepads reach every window, so one that has lost the focus ignores them.
    unfocused: bool,
    shows_overlay: bool,
    hides_ghost: bool,
    latch: Latch,
}

impl Controls {
    fn devices(&self) -> MutexGuard<'_, Devices> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Devices)) {
        let devices = &mut *self.devices();
        change(devices);
        let pads = if devices.unfocused { Buttons::empty() } else { devices.pads };
        devices.latch.set(devices.keys.values().fold(pads, |all, &key| all | key));
    }

    pub fn set_key(&self, key: KeyCode, down: bool) {
        self.change(|devices| {
            devices.keys.insert(key, if down { binding(key) } else { Buttons::empty() });
            devices.pad_was_last = false;
            devices.shows_overlay ^= down && key == KeyCode::F3;
            devices.hides_ghost ^= down && key == KeyCode::KeyG;
        });
    }

    pub fn set_pads(&self, held: Buttons) {
        self.change(|devices| {
            devices.pad_was_last |= !(held - devices.pads).is_empty();
            devices.pads = held;
        });
    }

    /// Keys that are down when the focus goes would otherwise stay down.
    pub fn set_focus(&self, focused: bool) {
        self.change(|devices| {
            devices.unfocused = !focused;
            devices.keys.retain(|_, _| focused);
        });
    }

    /// Drops the presses that no tick has taken.
    pub fn forget(&self) {
        self.devices().latch = Latch::default();
        self.change(|_| ());
    }

    /// The buttons for the next tick. A tap since the last one counts.
    pub fn take(&self) -> Buttons {
        self.devices().latch.take()
    }

    pub fn hides_ghost(&self) -> bool {
        self.devices().hides_ghost
    }

    pub fn shows_overlay(&self) -> bool {
        self.devices().shows_overlay
    }

    /// Those of the device that was used last.
    pub fn labels(&self) -> Labels {
        if self.devices().pad_was_last { PAD_LABELS } else { KEY_LABELS }
    }
}

/// The option that makes up a second jump button, wherever it has no other use.
#[derive(Default)]
pub struct UpJumps {
    /// Whether the press of up that is being held is a jump.
    press: Option<bool>,
}

impl UpJumps {
    pub fn apply(&mut self, held: Buttons, has_another_use: bool) -> Buttons {
        self.press = held.contains(Buttons::UP).then(|| self.press.unwrap_or(!has_another_use));
        if self.press == Some(true) { held | Buttons::JUMP } else { held }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_stays_down_until_all_its_keys_are_up() {
        let controls = Controls::default();
        controls.set_key(KeyCode::KeyD, true);
        controls.set_key(KeyCode::ArrowRight, true);
        controls.take();
        controls.set_key(KeyCode::KeyD, false);
        assert_eq!(controls.take(), Buttons::RIGHT);
    }

    #[test]
    fn up_jumps_unless_it_was_pressed_at_a_ladder_even_when_held_past_the_top() {
        let (mut option, up) = (UpJumps::default(), Buttons::UP);
        assert_eq!([option.apply(up, true), option.apply(up, false)], [up, up]);
        option.apply(Buttons::empty(), false);
        assert_eq!([option.apply(up, false), option.apply(up, true)], [up | Buttons::JUMP; 2]);
    }

    #[test]
    fn losing_the_focus_releases_keys_and_pads() {
        let controls = Controls::default();
        controls.set_key(KeyCode::KeyD, true);
        controls.set_pads(Buttons::FIRE);
        assert_eq!(controls.take(), Buttons::RIGHT | Buttons::FIRE);
        controls.set_focus(false);
        assert_eq!(controls.take(), Buttons::empty());
    }
}
