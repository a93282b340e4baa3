//! What is printed on the keys, so that prompts show the player's own letters.

use std::collections::HashMap;

use rivetrun_presenter::Labels;
use winit::keyboard::KeyCode;

use super::{Action, Bindings, Control};

/// The letters of the keys that are known. The others go by their American names.
#[derive(Default)]
pub struct Layout(HashMap<KeyCode, char>);

impl Layout {
    /// Asks the X server, which Wayland desktops have too.
    #[cfg(all(unix, not(target_os = "macos")))]
    pub fn of_the_desktop() -> Option<Layout> {
        use winit::keyboard::PhysicalKey;
        use winit::platform::scancode::PhysicalKeyExtScancode;
        use x11rb::protocol::xproto::ConnectionExt;
        // X numbers the keys from 8, and its symbols below 256 are Latin-1.
        let (server, _) = x11rb::connect(None).ok()?;
        let map = server.get_keyboard_mapping(8, 120).ok()?.reply().ok()?;
        let mut layout = Layout::default();
        for (scancode, symbols) in
            (0..).zip(map.keysyms.chunks(map.keysyms_per_keycode.max(1).into()))
        {
            if let (PhysicalKey::Code(key), Ok(letter)) =
                (PhysicalKey::from_scancode(scancode), u8::try_from(symbols[0]))
            {
                layout.learn(key, letter.into());
            }
        }
        Some(layout)
    }

    /// Elsewhere a key's letter is learnt when it is first pressed.
    #[cfg(not(all(unix, not(target_os = "macos"))))]
    pub fn of_the_desktop() -> Option<Layout> {
        None
    }

    /// Notes a key's letter, if the font has it.
    pub fn learn(&mut self, key: KeyCode, letter: char) {
        if matches!(letter, '!'..='~' | '¡'..='þ') {
            self.0.insert(key, letter);
        }
    }

    pub fn name(&self, control: Control) -> String {
        match control {
            Control::Pad(button) => match format!("{button:?}") {
                letter if letter.len() == 1 => format!("({letter})"),
                name => name,
            },
            Control::Key(key) => self.0.get(&key).map_or_else(
                || {
                    ["Key", "Digit", "Arrow"]
                        .iter()
                        .fold(format!("{key:?}"), |name, word| name.replace(word, ""))
                },
                |letter| letter.to_uppercase().collect(),
            ),
        }
    }

    /// What hints call each action.
    pub fn labels(&self, bindings: &Bindings, on_a_pad: bool) -> Labels {
        let name = |action| {
            bindings.of(action, on_a_pad).first().map(|&it| self.name(it)).unwrap_or_default()
        };
        let moves = match [name(Action::Left), name(Action::Right)] {
            usual if usual == ["Left", "Right"] => {
                if on_a_pad { "Stick" } else { "Arrows" }.to_owned()
            }
            [left, right] => format!("{left} and {right}"),
        };
        Action::ALL.iter().map(|it| (it.word, name(it.action))).chain([("move", moves)]).collect()
    }
}
