//! Asks the router, by UPnP, to pass a port on to this computer, and later to stop.

use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use igd_next::{Gateway, PortMappingProtocol, SearchOptions, search_gateway};

const PATIENCE: Duration = Duration::from_secs(3);
/// If the game is killed, the router forgets the port after this long.
const LEASE: Duration = Duration::from_secs(1200);
const UDP: PortMappingProtocol = PortMappingProtocol::UDP;
const LABEL: &str = "Rivetrun";

/// What the router has said.
#[derive(Clone, Debug)]
pub enum Outlook {
    /// The internet reaches the game at this address.
    Open(SocketAddr),
    Shut(String),
}

/// Dropping it waits until the router has been told to close the port.
pub struct Mapping {
    outlook: Arc<OnceLock<Outlook>>,
    wanted: Option<Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Mapping {
    pub fn ask(port: u16) -> Mapping {
        let (outlook, (wanted, dropped)) = (Arc::<OnceLock<Outlook>>::default(), mpsc::channel());
        let answer = outlook.clone();
        let thread = std::thread::spawn(move || match open(port) {
            Ok((router, inside, outside)) => {
                answer.get_or_init(|| Outlook::Open(outside));
                keep_open(&router, inside, outside.port(), &dropped);
            }
            Err(error) => _ = answer.set(Outlook::Shut(error.to_string())),
        });
        Mapping { outlook, wanted: Some(wanted), thread: Some(thread) }
    }

    /// None until the router has answered, or has failed to.
    pub fn outlook(&self) -> Option<Outlook> {
        self.outlook.get().cloned()
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        self.wanted.take();
        self.thread.take().map(JoinHandle::join);
    }
}

fn open(port: u16) -> Result<(Gateway, SocketAddr, SocketAddr)> {
    let mut options = SearchOptions::default();
    (options.timeout, options.single_search_timeout) = (Some(PATIENCE), Some(PATIENCE));
    let router = search_gateway(options).context("No router answered. Its UPnP may be off.")?;
    let outside = router.get_external_ip().context("The router does not know its own address.")?;
    ensure!(!is_private(outside), "The router is behind another, as with some providers.");
    let probe = UdpSocket::bind("0.0.0.0:0")?;
    probe.connect(router.addr)?;
    let (inside, lease) = (SocketAddr::new(probe.local_addr()?.ip(), port), LEASE.as_secs() as u32);
    let same = router.add_port(UDP, port, inside, lease, LABEL).map(|()| port);
    let mapped = same.or_else(|_| router.add_any_port(UDP, inside, lease, LABEL));
    Ok((router, inside, SocketAddr::new(outside, mapped.context("The router refused.")?)))
}

fn keep_open(router: &Gateway, inside: SocketAddr, port: u16, dropped: &Receiver<()>) {
    while dropped.recv_timeout(LEASE / 2) == Err(RecvTimeoutError::Timeout) {
        router.add_port(UDP, port, inside, LEASE.as_secs() as u32, LABEL).ok();
    }
    if let Err(error) = router.remove_port(UDP, port) {
        tracing::warn!(%error, port, "the router has not closed the port; it will when its lease ends");
    }
}

/// Whether it is an address of a home, or of a provider that shares one among its customers.
fn is_private(address: IpAddr) -> bool {
    matches!(address, IpAddr::V4(ip) if ip.is_private() || ip.is_unspecified() || ip.octets()[0] == 100 && ip.octets()[1] >> 6 == 1)
}
