//! Reads every gamepad on a thread of its own. They may come and go at any time.

use std::collections::HashMap;

use gilrs::{Axis, Button, EventType, Gilrs};

use super::{Control, Device, PadButton};
use crate::shell::Event;

/// How far the stick must lean. Crouching takes more, so that it is not done by accident.
const LEAN: (f32, f32) = (0.35, 0.6);

const PLACES: [(Button, PadButton); 16] = [
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::South, PadButton::A),
    (Button::East, PadButton::B),
    (Button::West, PadButton::X),
    (Button::North, PadButton::Y),
    (Button::LeftTrigger, PadButton::LB),
    (Button::RightTrigger, PadButton::RB),
    (Button::LeftTrigger2, PadButton::LT),
    (Button::RightTrigger2, PadButton::RT),
    (Button::LeftThumb, PadButton::LS),
    (Button::RightThumb, PadButton::RS),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
];

pub fn watch(tell: impl Fn(Event) + Send + 'static) {
    std::thread::spawn(move || {
        let mut pads = match Gilrs::new() {
            Ok(pads) => pads,
            Err(error) => return tracing::warn!(%error, "gamepads cannot be used"),
        };
        let mut down: HashMap<Device, Vec<PadButton>> = HashMap::new();
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let (device, pad) = (Device::Pad(event.id.into()), pads.gamepad(event.id));
            if event.event == EventType::Disconnected {
                down.remove(&device);
                tell(Event::Unplugged(device));
                continue;
            }
            let stick = [Axis::LeftStickX, Axis::LeftStickY].map(|axis| pad.value(axis));
            let now = held(|button| pad.is_pressed(button), stick);
            let before = down.insert(device, now.clone()).unwrap_or_default();
            for (_, button) in
                PLACES.iter().filter(|(_, it)| now.contains(it) != before.contains(it))
            {
                let event = if now.contains(button) { Event::Pressed } else { Event::Released };
                tell(event(device, Control::Pad(*button)));
            }
        }
    });
}

/// What a pad's buttons and its stick, with y up, amount to.
fn held(is_down: impl Fn(Button) -> bool, [x, y]: [f32; 2]) -> Vec<PadButton> {
    let pressed = PLACES.map(|(button, place)| (is_down(button), place));
    let leaning = [
        (x < -LEAN.0, PadButton::Left),
        (x > LEAN.0, PadButton::Right),
        (y > LEAN.1, PadButton::Up),
        (y < -LEAN.1, PadButton::Down),
    ];
    pressed.into_iter().chain(leaning).filter(|it| it.0).map(|it| it.1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_that_sags_while_running_does_not_crouch() {
        assert_eq!(held(|it| it == Button::South, [0.8, -0.5]), [PadButton::A, PadButton::Right]);
        assert_eq!(held(|_| false, [0.2, -0.9]), [PadButton::Down]);
    }
}
