//! Keyboards and gamepads: what each control means, and which player each device belongs to.

mod bindings;
mod controls;
pub mod gamepad;
mod layout;

pub use bindings::{Action, Bindings, Control, PadButton};
pub use controls::{Controls, UpJumps};
pub use layout::Layout;

/// Something that a player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Device {
    Keyboard,
    Pad(usize),
}

/// What a control does in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
}
