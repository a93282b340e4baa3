//! Finding a game and getting into it.

use std::cell::RefCell;

use anyhow::{Context, Result};
use rivetrun_net::Invite;

use super::{Sheet, Shell};
use crate::friends::Lookout;
use crate::shell::Stage;

pub fn join(shell: &Shell) -> Sheet {
    let sheet = Sheet::new("Join a game")
        .row("Paste an invite", |shell| {
            let pasted = shell
                .chores
                .pasted()
                .context("There is no text to paste. Copy your friend's invite first.")?;
            pick(shell, &pasted)
        })
        .hint("Copy the invite that your friend has sent, and pick this")
        .simple("Type an address", |shell| {
            shell.ask(("An invite, or HOST:PORT/ROOM", 400), "", pick)
        })
        .row("Find a game on this network", search);
    shell.settings.recent.iter().filter_map(|it| it.parse().ok()).fold(
        sheet,
        |sheet, invite: Invite| {
            sheet.link(invite.server(), move |_| how(&invite)).showing("Recent")
        },
    )
}

fn pick(shell: &mut Shell, text: &str) -> Result<()> {
    let invite: Invite =
        text.parse().map_err(|error| anyhow::anyhow!("That is not an invite: {error}."))?;
    shell.pages.push(move |_| how(&invite));
    Ok(())
}

fn how(invite: &Invite) -> Sheet {
    [("Play", false), ("Watch", true)].into_iter().fold(
        Sheet::new(invite.server()),
        |sheet, (label, is_watching)| {
            let invite = invite.clone();
            sheet.simple(label, move |shell| shell.join(invite.clone(), is_watching))
        },
    )
}

/// The search lasts for as long as its page is open.
fn search(shell: &mut Shell) -> Result<()> {
    let lookout = RefCell::new(Lookout::new()?);
    shell.pages.push(move |_| {
        let sheet = Sheet::new("Games on this network")
            .note("Looking... The host must turn on \"Show on this network\".");
        lookout.borrow_mut().games().cloned().fold(sheet, |sheet, (name, invite)| {
            let (label, server) = (
                if name.is_empty() { "A game".into() } else { format!("{}'s game", &*name) },
                invite.server(),
            );
            sheet.link(label, move |_| how(&invite)).showing(server)
        })
    });
    Ok(())
}

pub fn connecting(shell: &Shell) -> Sheet {
    let Stage::Playing(outing) = &shell.stage else { return Sheet::default() };
    let note = match outing.download {
        Some((done, size)) => format!("Downloading the host's pack: {}%", done * 100 / size.max(1)),
        None => {
            format!("Calling {}...", outing.away.as_ref().map(Invite::server).unwrap_or_default())
        }
    };
    // With no row, a second press of the button that joined does not call it off.
    Sheet::new("Joining").note(note).on_back(Shell::leave)
}
