//! What each player holds down, gathered by the window for the thread that ticks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rivetrun_net::people::COUCH;
use rivetrun_sim::{Buttons, Latch};

use super::{Control, Device};

/// A second device that is used this soon after the first is in somebody else's hands.
const SAME_HANDS: Duration = Duration::from_secs(3);

/// Shared by the window's thread and the game's.
#[derive(Clone, Default)]
pub struct Controls(Arc<Mutex<Devices>>);

#[derive(Default)]
struct Devices {
    down: HashMap<(Device, Control), Buttons>,
    players: [Option<Hand>; COUCH],
    latches: [Latch; COUCH],
}

/// A player's device.
#[derive(Clone, Copy)]
struct Hand {
    /// None while it is unplugged.
    device: Option<Device>,
    used: Instant,
}

impl Devices {
    fn player_of(&self, device: Device) -> Option<usize> {
        self.players.iter().position(|hand| hand.is_some_and(|it| it.device == Some(device)))
    }
}

impl Controls {
    fn devices(&self) -> MutexGuard<'_, Devices> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Devices)) {
        let devices = &mut *self.devices();
        change(devices);
        for (hand, latch) in devices.players.iter().zip(&mut devices.latches) {
            let own = devices
                .down
                .iter()
                .filter(|((it, _), _)| hand.is_some_and(|hand| hand.device == Some(*it)));
            latch.set(own.map(|(_, &buttons)| buttons).collect());
        }
    }

    /// Begins a game with one player, whose device is the next one used unless it is given.
    pub fn begin(&self, device: Option<Device>, now: Instant) {
        let mut fresh = Devices::default();
        fresh.players[0] = Some(Hand { device, used: now });
        *self.devices() = fresh;
    }

    pub fn player_of(&self, device: Device) -> Option<usize> {
        self.devices().player_of(device)
    }

    /// Finds a player for a device that has been used, and returns them if they are new.
    ///
    /// It replaces one that was unplugged, or that a lone player has put down. Otherwise, or if
    /// it `asks_to_join`, it is a new player's.
    pub fn assign(&self, device: Device, asks_to_join: bool, now: Instant) -> Option<usize> {
        let devices = &mut *self.devices();
        let is_alone = devices.players.iter().flatten().count() == 1;
        let is_held = |hand: Hand| {
            devices.down.keys().any(|it| Some(it.0) == hand.device) || now - hand.used < SAME_HANDS
        };
        let is_free =
            |hand: Hand| hand.device.is_none() || is_alone && !asks_to_join && !is_held(hand);
        let known = devices
            .player_of(device)
            .or(devices.players.iter().position(|it| it.is_some_and(is_free)));
        let player = known.or(devices.players.iter().position(Option::is_none))?;
        devices.players[player] = Some(Hand { device: Some(device), used: now });
        known.is_none().then_some(player)
    }

    pub fn dismiss(&self, player: usize) {
        self.change(|devices| devices.players[player] = None);
    }

    pub fn unplug(&self, device: Device) {
        self.change(|devices| {
            devices.down.retain(|(it, _), _| *it != device);
            let hands = devices.players.iter_mut().flatten();
            hands.for_each(|hand| hand.device = hand.device.filter(|&it| it != device));
        });
    }

    pub fn press(&self, device: Device, control: Control, buttons: Buttons) {
        self.change(|devices| _ = devices.down.insert((device, control), buttons));
    }

    pub fn release(&self, device: Device, control: Control) {
        self.change(|devices| _ = devices.down.remove(&(device, control)));
    }

    /// For when a menu opens or the focus goes, after which no release would be heard of.
    pub fn release_all(&self) {
        self.change(|devices| devices.down.clear());
    }

    /// A player's buttons for the next tick. A tap since the last one counts.
    pub fn take(&self, player: usize) -> Buttons {
        self.devices().latches[player].take()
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
    use winit::keyboard::KeyCode;

    use super::*;
    use crate::input::PadButton;

    const A: Control = Control::Pad(PadButton::A);

    fn on_keys() -> (Controls, Instant) {
        let (controls, now) = (Controls::default(), Instant::now());
        controls.begin(Some(Device::Keyboard), now);
        (controls, now)
    }

    #[test]
    fn a_button_stays_down_until_all_its_keys_are_up() {
        let ((controls, _), keys) =
            (on_keys(), [KeyCode::KeyD, KeyCode::ArrowRight].map(Control::Key));
        keys.iter().for_each(|&key| controls.press(Device::Keyboard, key, Buttons::RIGHT));
        controls.take(0);
        controls.release(Device::Keyboard, keys[0]);
        assert_eq!(controls.take(0), Buttons::RIGHT);
    }

    #[test]
    fn up_jumps_unless_it_was_pressed_at_a_ladder_even_when_held_past_the_top() {
        let (mut option, up) = (UpJumps::default(), Buttons::UP);
        assert_eq!([option.apply(up, true), option.apply(up, false)], [up, up]);
        option.apply(Buttons::empty(), false);
        assert_eq!([option.apply(up, false), option.apply(up, true)], [up | Buttons::JUMP; 2]);
    }

    #[test]
    fn a_lone_player_can_change_devices_and_a_friend_beside_them_joins() {
        let (controls, now) = on_keys();
        let later = now + 2 * SAME_HANDS;
        assert_eq!(controls.assign(Device::Pad(0), false, later), None);
        assert_eq!(controls.player_of(Device::Pad(0)), Some(0));
        let joined = [1, 2, 3, 4].map(|pad| controls.assign(Device::Pad(pad), false, later));
        assert_eq!(joined, [Some(1), Some(2), Some(3), None]);
        assert_eq!(controls.player_of(Device::Pad(4)), None);
    }

    #[test]
    fn a_pad_that_is_unplugged_lets_go_and_comes_back_to_the_same_hero() {
        let (controls, now) = on_keys();
        assert_eq!(controls.assign(Device::Pad(0), true, now), Some(1));
        controls.press(Device::Pad(0), A, Buttons::JUMP);
        assert_eq!(controls.take(1), Buttons::JUMP);
        controls.unplug(Device::Pad(0));
        assert_eq!(controls.take(1), Buttons::empty());
        assert_eq!(controls.assign(Device::Pad(7), true, now), None);
        controls.press(Device::Pad(7), A, Buttons::JUMP);
        assert_eq!([controls.take(0), controls.take(1)], [Buttons::empty(), Buttons::JUMP]);
    }
}
