//! The options: names and colours, controls, sound, the picture and assists.

use rivetrun_net::message::ToServer;
use rivetrun_net::people::{COUCH, PlayerName, Profile};
use rivetrun_presenter::Value;
use rivetrun_sim::SEATS;

use super::{Sheet, Shell};
use crate::input::Action;
use crate::settings::Settings;

pub fn options(shell: &Shell) -> Sheet {
    let volume = |sheet: Sheet, label, option: fn(&mut Settings) -> &mut u8| {
        sheet.dial(label, Value::Level(*option(&mut shell.settings.clone())), move |shell, way| {
            shell.set(|settings| {
                *option(settings) = option(settings).saturating_add_signed(way as i8).min(10)
            });
            Ok(())
        })
    };
    let sheet = Sheet::new("Options")
        .link("Names and colours", players)
        .link("Keys", |shell| controls(shell, false))
        .link("Gamepad", |shell| controls(shell, true))
        .link("Assists", assists);
    volume(volume(sheet, "Music", |it| &mut it.music), "Sound effects", |it| &mut it.effects)
        .switch("Full screen", shell, |it| &mut it.full_screen)
        .hint("F11 does this anywhere")
        .switch("Whole-pixel scaling", shell, |it| &mut it.whole_pixels)
        .hint("Keeps every pixel the same size, with a border if need be")
        .switch("Less shake and flashing", shell, |it| &mut it.calm)
        .switch("The best run's ghost", shell, |it| &mut it.ghost)
        .switch("Up jumps", shell, |it| &mut it.up_jumps)
        .hint("Except at ladders and doors")
}

fn assists(shell: &Shell) -> Sheet {
    Sheet::new("Assists")
        .note("They help everyone at this computer. A best time that is set with one is marked, and kept apart.")
        .switch("Auto-charge", shell, |it| &mut it.auto_charge)
        .hint("The shot charges without holding the button")
        .switch("Double health", shell, |it| &mut it.double_health)
        .switch("Unlimited lives", shell, |it| &mut it.unlimited_lives)
}

fn players(shell: &Shell) -> Sheet {
    (0..COUCH).fold(Sheet::new("Names and colours"), |sheet, player| {
        let Profile { name, colour } = shell.settings.players[player].clone();
        let (shown, colour) = (name.to_string(), colour.unwrap_or(player as u8));
        let rename = move |shell: &mut Shell, name: &str| {
            dress(shell, player, |profile| profile.name = PlayerName::cut(name));
            Ok(())
        };
        sheet
            .simple(format!("Player {}", player + 1), move |shell| {
                shell.ask(("Name", PlayerName::LONGEST), &name, rename)
            })
            .showing(if shown.is_empty() { "No name" } else { &shown })
            .dial("   Colour", Value::Colour(colour), move |shell, way| {
                let next = (i32::from(colour) + way).rem_euclid(SEATS as i32) as u8;
                dress(shell, player, |profile| profile.colour = Some(next));
                Ok(())
            })
            .hint("If a teammate has it already, you get another")
    })
}

fn dress(shell: &mut Shell, player: usize, change: impl FnOnce(&mut Profile)) {
    shell.set(|settings| change(&mut settings.players[player]));
    let own = shell.outing().and_then(|outing| outing.person(outing.number).cloned());
    if own.is_some_and(|own| own.couch[player].is_some()) {
        shell.tell_the_server(ToServer::Sit(player as u8, shell.settings.players[player].clone()));
    }
}

fn controls(shell: &Shell, on_a_pad: bool) -> Sheet {
    let (title, prompt) = match on_a_pad {
        true => ("Gamepad", "Press its new button, or Start to leave it as it is."),
        false => ("Keys", "Press its new key, or Esc to leave it as it is."),
    };
    let add = |sheet: Sheet, (action, label): (Action, &'static str)| {
        let names: Vec<String> = shell
            .settings
            .bindings
            .of(action, on_a_pad)
            .into_iter()
            .map(|it| shell.layout.name(it))
            .collect();
        let rebind = move |shell: &mut Shell| {
            shell.rebinding = Some((action, on_a_pad));
            shell.pages.push(move |_| Sheet::new(label).note(prompt));
        };
        sheet.simple(label, rebind).showing(names.join(", "))
    };
    let sheet = Action::ALL.iter().map(|it| (it.action, it.title)).fold(Sheet::new(title), add);
    sheet.simple("Back to the usual ones", move |shell| {
        shell.set(|settings| settings.bindings.reset(on_a_pad))
    })
}
