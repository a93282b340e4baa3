//! Ways for friends to reach a hosted game. None of them sends a packet until the player asks.

mod lan;
mod router;

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;
pub use lan::{Advert, Lookout};
use rivetrun_net::Invite;
pub use router::{Mapping, Outlook};

use crate::game::Host;

/// A game that is open to friends. Dropping it takes back what it has told the network.
pub struct Welcome {
    /// How those on the same network reach it.
    pub local: Invite,
    pub advert: Option<Advert>,
    pub mapping: Option<Mapping>,
}

impl Welcome {
    /// Listens on `listen`, or else on the usual port, or on any if that is taken.
    pub fn open(host: &Host, listen: Option<SocketAddr>) -> Result<Welcome> {
        let address = match host.doors.open(listen) {
            Err(_) if listen.is_none() => {
                host.doors.open(Some((Ipv4Addr::UNSPECIFIED, 0).into()))?
            }
            opened => opened?,
        };
        let local =
            Invite { host: address.ip().to_string(), port: address.port(), ..host.invite.clone() };
        Ok(Welcome { local, advert: None, mapping: None })
    }

    /// The invite that reaches furthest.
    pub fn invite(&self) -> Invite {
        match self.mapping.as_ref().and_then(Mapping::outlook) {
            Some(Outlook::Open(outside)) => Invite {
                host: outside.ip().to_string(),
                port: outside.port(),
                ..self.local.clone()
            },
            _ => self.local.clone(),
        }
    }
}
