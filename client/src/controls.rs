//! What the player holds down, gathered from every device for the thread that ticks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rivetrun_sim::{Buttons, Latch};
use winit::keyboard::KeyCode;

/// What hints and the help call each action's control.
pub type Labels = &'static [(&'static str, &'static str)];

const KEY_LABELS: Labels = &[
    ("move", "Arrows"),
    ("up", "Up"),
    ("down", "Down"),
    ("jump", "X"),
    ("fire", "Z"),
    ("dash", "C"),
    ("warp", "R"),
];
const PAD_LABELS: Labels = &[
    ("move", "Stick"),
    ("up", "Up"),
    ("down", "Down"),
    ("jump", "(A)"),
    ("fire", "(X)"),
    ("dash", "(B)"),
    ("warp", "(Y)"),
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

    /// The buttons for the next tick. A tap since the last one counts.
    pub fn take(&self) -> Buttons {
        self.devices().latch.take()
    }

    /// Those of the device that was used last.
    pub fn labels(&self) -> Labels {
        if self.devices().pad_was_last { PAD_LABELS } else { KEY_LABELS }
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
    fn losing_the_focus_releases_keys_and_pads() {
        let controls = Controls::default();
        controls.set_key(KeyCode::KeyD, true);
        controls.set_pads(Buttons::FIRE);
        assert_eq!(controls.take(), Buttons::RIGHT | Buttons::FIRE);
        controls.set_focus(false);
        assert_eq!(controls.take(), Buttons::empty());
    }
}
