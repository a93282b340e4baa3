//! Shows a game to the local network, and finds those that are shown, by multicast DNS.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use mdns_sd::{Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};
use rivetrun_net::people::PlayerName;
use rivetrun_net::{Invite, RoomCode};

const SERVICE: &str = "_rivetrun._udp.local.";
const MOST_GAMES: usize = 64;

/// Stops its thread when it is dropped.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        // It says goodbye first, so that the game leaves other people's lists at once.
        self.0.shutdown().map(|done| done.recv_timeout(Duration::from_millis(500))).ok();
    }
}

/// Tells everyone on the network a game's invite, until it is dropped.
pub struct Advert {
    _daemon: Daemon,
}

impl Advert {
    pub fn new(invite: &Invite, name: &str) -> Result<Advert> {
        let (daemon, id) = (Daemon(ServiceDaemon::new()?), RoomCode::random().to_string());
        let words = [("name", name), ("invite", &invite.to_string())];
        let service =
            ServiceInfo::new(SERVICE, &id, &format!("{id}.local."), (), invite.port, &words[..])?;
        daemon.0.register(service.enable_addr_auto())?;
        Ok(Advert { _daemon: daemon })
    }
}

/// Listens for games, until it is dropped.
pub struct Lookout {
    events: Receiver<ServiceEvent>,
    games: BTreeMap<String, (PlayerName, Invite)>,
    _daemon: Daemon,
}

impl Lookout {
    pub fn new() -> Result<Lookout> {
        let daemon = Daemon(ServiceDaemon::new()?);
        Ok(Lookout { events: daemon.0.browse(SERVICE)?, games: BTreeMap::new(), _daemon: daemon })
    }

    /// Each game's host and invite.
    pub fn games(&mut self) -> impl Iterator<Item = &(PlayerName, Invite)> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.games.len() < MOST_GAMES => {
                    let word = |key| service.get_property_val_str(key).unwrap_or_default();
                    // The address from which it was heard is the one that this network can reach.
                    let heard = service
                        .get_addresses_v4()
                        .into_iter()
                        .min_by_key(|it| (it.is_loopback(), *it));
                    if let (Ok(invite), Some(heard)) = (word("invite").parse(), heard) {
                        let invite = Invite { host: heard.to_string(), ..invite };
                        self.games.insert(
                            service.fullname.clone(),
                            (PlayerName::cut(word("name")), invite),
                        );
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.games.remove(&name),
                _ => {}
            }
        }
        self.games.values()
    }
}
