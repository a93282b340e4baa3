//! Opening a game to friends, and closing it again.

use std::net::SocketAddr;

use anyhow::{Context, Result};
use rivetrun_net::Invite;
use rivetrun_server::Order;

use super::{Sheet, Shell};
use crate::friends::{Advert, Mapping, Outlook, Welcome};
use crate::shell::Stage;
use crate::shell::sheet::on_or_off;

impl Shell {
    /// Lets friends in, if it does not yet, and copies the invite.
    pub(in crate::shell) fn open_to_friends(
        &mut self,
        listen: Option<SocketAddr>,
    ) -> Result<Invite> {
        let outing = self.outing().context("there is no game")?;
        let invite = match (&outing.welcome, &outing.host, &outing.away) {
            (Some(welcome), ..) => welcome.invite(),
            (_, Some(host), _) => outing.welcome.insert(Welcome::open(host, listen)?).invite(),
            (.., away) => away.clone().context("the game has not begun")?,
        };
        let is_copied = self.chores.copy(invite.to_string());
        self.chores.say(if is_copied {
            "The invite is copied. Send it to your friends"
        } else {
            "There is no clipboard, so read the address out to your friends"
        });
        Ok(invite)
    }

    fn welcome(&mut self) -> Result<&mut Welcome> {
        self.outing().and_then(|outing| outing.welcome.as_mut()).context("the game is closed")
    }
}

/// Asks first, if friends would be sent files from outside the pack's folder.
pub fn invite(shell: &mut Shell) -> Result<()> {
    let files = Vec::from_iter(shell.pack.files.outsiders()).join(", ");
    let is_closed = shell.outing().is_some_and(|it| it.host.is_some() && it.welcome.is_none());
    if files.is_empty() || !is_closed {
        return let_in(shell);
    }
    shell.pages.push(move |_| {
        Sheet::new("Send these files too?")
            .note(format!(
                "Friends get the pack, and it takes these from outside its folder: {files}"
            ))
            .back("No")
            .row("Send them", |shell| {
                shell.pages.pop();
                let_in(shell)
            })
    });
    Ok(())
}

fn let_in(shell: &mut Shell) -> Result<()> {
    if shell.welcome().is_err() {
        shell.plan.workbench.iter().for_each(|workbench| workbench.consent.give(&shell.pack));
    }

    shell.open_to_friends(None)?;
    if shell.welcome().is_ok() {
        shell.pages.push(friends);
    }
    Ok(())
}

fn friends(shell: &Shell) -> Sheet {
    let Stage::Playing(outing) = &shell.stage else { return Sheet::default() };
    let Some(welcome) = &outing.welcome else { return Sheet::default() };
    let (invite, port) = (welcome.invite(), welcome.local.port);
    let reach = match welcome.mapping.as_ref().map(Mapping::outlook) {
        None => "It works on this network. For friends elsewhere, ask the router below.".into(),
        Some(None) => "Asking the router...".into(),
        Some(Some(Outlook::Open(_))) => {
            "The router has opened the port. Copy the invite again: it now works from anywhere."
                .into()
        }
        Some(Some(Outlook::Shut(why))) => format!(
            "{why} In its settings, forward UDP port {port} to {}, and give friends your public address in place of that one. Or let a friend host.",
            welcome.local.host
        ),
    };
    let room = invite.room.as_ref().map(ToString::to_string).unwrap_or_default();
    Sheet::new("Open to friends")
        .note(format!("Address: {}/{room}\n{reach}", invite.server()))
        .simple("Back to the game", |shell| shell.pages.clear())
        .row("Copy the invite", |shell| shell.open_to_friends(None).map(drop))
        .dial("Show on this network", on_or_off(welcome.advert.is_some()), |shell, _| {
            let name = shell.settings.players[0].name.clone();
            let welcome = shell.welcome()?;
            welcome.advert =
                welcome.advert.is_none().then(|| Advert::new(&welcome.local, &name)).transpose()?;
            Ok(())
        })
        .hint("Anyone on this network can then find the game and join it")
        .dial("Open the router's port", on_or_off(welcome.mapping.is_some()), move |shell, _| {
            let welcome = shell.welcome()?;
            welcome.mapping = welcome.mapping.is_none().then(|| Mapping::ask(port));
            Ok(())
        })
        .hint("Asks by UPnP, and closes it again when you stop")
        .when(outing.roster.people.len() == 1, |sheet| {
            sheet.simple("Close the game to friends", close)
        })
}

fn close(shell: &mut Shell) {
    shell.pages.pop();
    let Some(outing) = shell.outing() else { return };
    outing.welcome = None;
    outing.host.iter().for_each(|host| host.doors.close());
}

pub fn remove(shell: &mut Shell, person: u32) {
    let host = shell.outing().and_then(|outing| outing.host.as_ref());
    host.map(|host| host.orders.send(Order::Remove(person)));
    shell.pages.clear();
}
