//! Reads every gamepad on a thread of its own. They may come and go at any time.

use gilrs::{Axis, Button, Gilrs};
use rivetrun_sim::Buttons;

use crate::controls::Controls;

/// How far the stick must lean. Crouching takes more, so that it is not done by accident.
const LEAN: (f32, f32) = (0.35, 0.6);

const BINDINGS: [(Button, Buttons); 12] = [
    (Button::DPadLeft, Buttons::LEFT),
    (Button::DPadRight, Buttons::RIGHT),
    (Button::DPadUp, Buttons::UP),
    (Button::DPadDown, Buttons::DOWN),
    (Button::South, Buttons::JUMP),
    (Button::West, Buttons::FIRE),
    (Button::RightTrigger2, Buttons::FIRE),
    (Button::East, Buttons::DASH),
    (Button::LeftTrigger2, Buttons::DASH),
    (Button::North, Buttons::WARP),
    (Button::LeftTrigger, Buttons::PREV),
    (Button::RightTrigger, Buttons::NEXT),
];

pub fn watch(controls: Controls) {
    std::thread::spawn(move || {
        let mut pads = match Gilrs::new() {
            Ok(pads) => pads,
            Err(error) => return tracing::warn!(%error, "gamepads cannot be used"),
        };
        loop {
            pads.next_event_blocking(None);
            let each = pads.gamepads().map(|(_, pad)| {
                held(
                    |button| pad.is_pressed(button),
                    [Axis::LeftStickX, Axis::LeftStickY].map(|it| pad.value(it)),
                )
            });
            controls.set_pads(each.collect());
        }
    });
}

/// What a pad's buttons and its stick, with y up, amount to.
fn held(is_down: impl Fn(Button) -> bool, [x, y]: [f32; 2]) -> Buttons {
    let pressed = BINDINGS.map(|(button, meaning)| (is_down(button), meaning));
    let leaning = [
        (x < -LEAN.0, Buttons::LEFT),
        (x > LEAN.0, Buttons::RIGHT),
        (y > LEAN.1, Buttons::UP),
        (y < -LEAN.1, Buttons::DOWN),
    ];
    pressed.into_iter().chain(leaning).filter(|it| it.0).map(|it| it.1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_that_sags_while_running_does_not_crouch() {
        assert_eq!(
            held(|button| button == Button::South, [0.8, -0.5]),
            Buttons::RIGHT | Buttons::JUMP
        );
        assert_eq!(held(|_| false, [0.2, -0.9]), Buttons::DOWN);
    }
}
