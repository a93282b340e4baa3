//! The menu in a game: the people who are there, and chat.

use rivetrun_net::message::ToServer;
use rivetrun_net::people::{ChatLine, Person};

use super::{Sheet, Shell, hosting, options};
use crate::shell::Stage;
use crate::shell::outing::name_of;
use crate::shell::sheet::on_or_off;

const PHRASES: [&str; 6] =
    ["Wait for me!", "Go on without me", "Over here!", "Nice one!", "Sorry!", "One more stage?"];

pub fn pause(shell: &Shell) -> Sheet {
    let Stage::Playing(outing) = &shell.stage else { return Sheet::default() };
    let has_company = outing.roster.people.len() > 1;
    let player = shell.device.and_then(|device| shell.controls.player_of(device));
    let leaver = player.filter(|_| outing.seats().len() > 1);
    Sheet::new(if outing.can_pause() { "Paused" } else { "The game goes on" })
        .back("Back to the game")
        .row(
            if outing.host.is_some() { "Invite friends" } else { "Copy the invite" },
            hosting::invite,
        )
        .hint("A friend on this couch just presses Start, or Enter")
        .when(outing.is_spectating(), |sheet| sheet.simple("Join in", join_in))
        .when(has_company, |sheet| sheet.link("Chat", chat).link("Players", people))
        .link("Options", options::options)
        .when(leaver.is_some(), |sheet| {
            sheet
                .simple(format!("Player {} stops playing", leaver.unwrap_or(0) + 1), move |shell| {
                    drop_out(shell, leaver.unwrap_or(0))
                })
        })
        .simple("Leave the game", Shell::leave)
        .hint(if has_company && outing.host.is_some() {
            "This ends it for everyone. Progress is saved"
        } else {
            "Progress is saved"
        })
        .simple("Quit", Shell::quit)
}

impl Shell {
    pub(in crate::shell) fn tell_the_server(&mut self, message: ToServer) {
        self.outing().into_iter().zip([message]).for_each(|(outing, it)| outing.game.desk.say(it));
    }
}

fn join_in(shell: &mut Shell) {
    shell.controls.begin(shell.device, shell.now);
    shell.tell_the_server(ToServer::Sit(0, shell.settings.players[0].clone()));
    shell.pages.clear();
}

fn drop_out(shell: &mut Shell, player: usize) {
    shell.controls.dismiss(player);
    shell.tell_the_server(ToServer::Stand(player as u8));
    shell.pages.clear();
}

fn say(shell: &mut Shell, line: &str) {
    if let Some(line) = Some(ChatLine::cut(line)).filter(|line| !line.is_empty()) {
        shell.tell_the_server(ToServer::Chat(line));
    }
    shell.pages.clear();
}

pub fn type_a_line(shell: &mut Shell) {
    shell.ask(("Say", ChatLine::LONGEST), "", |shell, line| {
        say(shell, line);
        Ok(())
    });
}

pub fn chat(_: &Shell) -> Sheet {
    let sheet = Sheet::new("Chat").simple("Write a line", type_a_line);
    PHRASES.into_iter().fold(sheet, |sheet, line| sheet.simple(line, move |shell| say(shell, line)))
}

fn people(shell: &Shell) -> Sheet {
    let Stage::Playing(outing) = &shell.stage else { return Sheet::default() };
    let others = outing.roster.people.iter().filter(|it| Some(it.number) != outing.number);
    let note = if outing.roster.people.len() > 1 { "" } else { "Nobody else is here." };
    others.fold(Sheet::new("Players").note(note), |sheet, it @ &Person { number, .. }| {
        let state = match it.couch.iter().flatten().count() {
            _ if outing.muted.contains(&number) => "Muted".into(),
            _ if !it.is_connected => "Connection lost".into(),
            0 => "Watching".into(),
            1 => "Playing".into(),
            count => format!("{count} on a couch"),
        };
        sheet.link(name_of(it, &outing.roster), move |shell| person(shell, number)).showing(state)
    })
}

fn person(shell: &Shell, number: u32) -> Sheet {
    let Stage::Playing(outing) = &shell.stage else { return Sheet::default() };
    let Some(person) = outing.person(Some(number)) else {
        return Sheet::new("They have left").back("OK");
    };
    Sheet::new(name_of(person, &outing.roster))
        .dial("Mute their chat", on_or_off(outing.muted.contains(&number)), move |shell, _| {
            if let Some(outing) = shell.outing()
                && !outing.muted.remove(&number)
            {
                outing.muted.insert(number);
            }
            Ok(())
        })
        .when(outing.host.is_some(), |sheet| {
            sheet
                .simple("Remove from the game", move |shell| hosting::remove(shell, number))
                .hint("They cannot come back to this game")
        })
}
