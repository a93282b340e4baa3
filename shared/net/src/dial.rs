//! Reaches a server, and checks that it is the one that was meant.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use quinn::crypto::rustls::QuicClientConfig;
use quinn::{AsyncUdpSocket, Connection, ConnectionError, Endpoint, Runtime, TokioRuntime};
use rivetrun_codec::whole;
use rivetrun_pack::{Pack, Problem};
use tokio::task::JoinSet;

use crate::home::FileError;
use crate::message::{Farewell, Secret, Wish};
use crate::people::Profile;
use crate::trust::{Fingerprint, Identity, Pinned, Pins};
use crate::{Invite, Progress, quic};

/// How long one of a name's addresses is tried before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(200);

/// Makes a socket from which to reach an address.
pub type Sockets = Arc<dyn Fn(SocketAddr) -> io::Result<Arc<dyn AsyncUdpSocket>> + Send + Sync>;

/// Real UDP sockets. One for a server on this machine is bound to loopback.
pub fn udp() -> Sockets {
    Arc::new(|server| {
        let local: IpAddr = match server.ip() {
            IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_loopback() => ip.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        TokioRuntime.wrap_udp_socket(std::net::UdpSocket::bind((local, 0))?)
    })
}

/// All that it takes to join a game.
#[derive(Clone)]
pub struct Call {
    /// Where the game is.
    pub invite: Invite,
    /// Whether to play or to watch, and under which name.
    pub wish: Wish,
    /// Where a private room begins, if it is opened for this player and the server has no save.
    pub saved: Option<rivetrun_sim::Progress>,
    /// The server's password, if it has one.
    pub password: Option<String>,
    /// Who the player is.
    pub identity: Identity,
    /// The servers that the player knows.
    pub pins: Arc<Pins>,
    /// The pack that the player has. If the server's is another, that is fetched.
    pub pack: Arc<Pack>,
    /// The folder in which fetched packs are kept, if any.
    pub cache: Option<std::path::PathBuf>,
    /// Is told how a download is getting on.
    pub progress: Progress,
    /// How to reach the network.
    pub sockets: Sockets,
}

/// Why a game could not be joined, or has ended.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum JoinError {
    #[error("cannot find {0}: {1}")]
    Lookup(String, io::Error),
    #[error("no server answers at {0}; check that it is running and that its UDP port is open")]
    NoAnswer(String),
    #[error(
        "the server at {server} is not the one in the invite: its fingerprint is {seen}; \
         ask the host for a new invite"
    )]
    WrongFingerprint { server: String, seen: Fingerprint },
    #[error(
        "the server at {server} has changed its key since you last joined, to the fingerprint \
         {seen}; it was reinstalled, or someone is posing as it; join with a new invite from its host"
    )]
    ChangedKey { server: String, seen: Fingerprint },
    #[error(transparent)]
    Told(#[from] Farewell),
    #[error("the connection was lost: {0}")]
    Lost(String),
    #[error("the server's pack has a fault: {0}")]
    Pack(#[from] Problem),
    #[error(transparent)]
    File(#[from] FileError),
}

impl JoinError {
    /// Whether a player who had a seat may get one again by calling again.
    pub(crate) fn may_pass(&self) -> bool {
        use Farewell::{Restarting, ServerFull, TooManyDownloads, TooManyGuesses};
        match self {
            JoinError::Lost(_) | JoinError::NoAnswer(_) | JoinError::Lookup(..) => true,
            // After a restart everybody calls at once, and no room is open yet.
            JoinError::Told(it) => {
                matches!(it, Restarting | ServerFull | TooManyDownloads | TooManyGuesses)
            }
            _ => false,
        }
    }
}

impl From<ConnectionError> for JoinError {
    fn from(error: ConnectionError) -> JoinError {
        match error {
            ConnectionError::ApplicationClosed(close) => match whole::decode(&close.reason) {
                Ok(farewell) => JoinError::Told(farewell),
                Err(_) => JoinError::Lost("the server closed it".into()),
            },
            ConnectionError::ConnectionClosed(close)
                if close.error_code == quinn::TransportErrorCode::CONNECTION_REFUSED =>
            {
                Farewell::ServerFull.into()
            }
            // It can quote the peer, whose text must not reach a terminal as it is.
            other => JoinError::Lost(other.to_string().escape_debug().to_string()),
        }
    }
}

impl Call {
    /// By a nameless player whom nobody knows, and who keeps nothing.
    pub fn new(invite: Invite, pack: Arc<Pack>, sockets: Sockets) -> Call {
        let (wish, pins, identity) =
            (Wish::Play(Profile::default()), Arc::default(), Identity(Secret::random()));
        Call {
            invite,
            wish,
            saved: None,
            password: None,
            identity,
            pins,
            pack,
            cache: None,
            progress: Arc::new(|_, _| ()),
            sockets,
        }
    }

    /// A connection to whichever of the host's addresses answers first, and its certificate.
    pub async fn dial(&self) -> Result<(Endpoint, Connection, Fingerprint), JoinError> {
        let Invite { host, port, .. } = &self.invite;
        let found = tokio::net::lookup_host((host.as_str(), *port)).await;
        self.dial_any(found.map_err(|error| JoinError::Lookup(host.clone(), error))?).await
    }

    /// The same, given the addresses.
    pub async fn dial_any(
        &self,
        addresses: impl IntoIterator<Item = SocketAddr>,
    ) -> Result<(Endpoint, Connection, Fingerprint), JoinError> {
        let server = self.invite.server();
        let expected =
            self.invite.fingerprint.map_or_else(|| self.pins.get(&server), |it| Ok(Some(it)))?;
        let mut tries = JoinSet::new();
        for (index, address) in (0..8).zip(addresses) {
            let call = self.clone();
            tries.spawn(async move {
                tokio::time::sleep(HEAD_START * index).await;
                call.reach(address, expected).await
            });
        }
        let mut failure = JoinError::NoAnswer(server.clone());
        while let Some(Ok(outcome)) = tries.join_next().await {
            match outcome {
                Ok((endpoint, connection, seen)) => {
                    let lasts = !connection.remote_address().ip().to_canonical().is_loopback();
                    self.pins.set(&server, seen, lasts)?;
                    return Ok((endpoint, connection, seen));
                }
                Err(lost @ JoinError::Lost(_)) => failure = lost,
                Err(answer) => return Err(answer),
            }
        }
        Err(failure)
    }

    async fn reach(
        &self,
        address: SocketAddr,
        expected: Option<Fingerprint>,
    ) -> Result<(Endpoint, Connection, Fingerprint), JoinError> {
        let verifier = Arc::new(Pinned::new(expected));
        let begin = || -> Result<_, Box<dyn std::error::Error>> {
            let (socket, runtime) = ((self.sockets)(address)?, Arc::new(TokioRuntime));
            let endpoint =
                Endpoint::new_with_abstract_socket(quic::endpoint(0), None, socket, runtime)?;
            let connecting =
                endpoint.connect_with(config(verifier.clone())?, address, "rivetrun")?;
            Ok((endpoint, connecting))
        };
        let (endpoint, connecting) = begin().map_err(|error| JoinError::Lost(error.to_string()))?;
        let (outcome, server) = (connecting.await, self.invite.server());
        match (outcome, verifier.seen.get().copied()) {
            (Ok(connection), Some(seen)) => Ok((endpoint, connection, seen)),
            (_, Some(seen)) if self.invite.fingerprint.is_some_and(|it| it != seen) => {
                Err(JoinError::WrongFingerprint { server, seen })
            }
            (_, Some(seen)) if expected.is_some_and(|it| it != seen) => {
                Err(JoinError::ChangedKey { server, seen })
            }
            (Err(error), _) => Err(error.into()),
            (Ok(_), None) => Err(JoinError::Lost("the server showed no certificate".into())),
        }
    }
}

fn config(verifier: Arc<Pinned>) -> Result<quinn::ClientConfig, Box<dyn std::error::Error>> {
    let mut tls = rustls::ClientConfig::builder_with_provider(quic::provider())
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .dangerous()
        .with_custom_certificate_verifier(verifier)
        .with_no_client_auth();
    tls.alpn_protocols = vec![quic::ALPN.to_vec()];
    let mut config = quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls)?));
    config.transport_config(quic::transport(0, 1 << 20));
    Ok(config)
}
