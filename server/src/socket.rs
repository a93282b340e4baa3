//! The server's one UDP socket. Tests put a simulated one in its place.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use quinn_udp::{BATCH_SIZE, RecvMeta, Transmit, UdpSocketState};
use rivetrun_net::DEFAULT_PORT;
use socket2::{Domain, Type};

use crate::StartError;

/// Holds all that comes between two beats.
const RECEIVE_BUFFER: usize = 4 << 20;
/// The most that the kernel hands over as one run of datagrams. Pages are only used if touched.
const SLOT: usize = 64 << 10;
/// The most reads in one go, so that a flood cannot keep the rooms from ticking.
const MOST_BATCHES: usize = 512;

/// Carries a server's datagrams.
pub trait Socket: Send + Sync {
    /// The address that players are told.
    fn public_address(&self) -> SocketAddr;
    /// Sends a datagram, or drops it if there is no room.
    fn send(&self, transmit: &Transmit);
    /// Shows `each` the datagrams that have arrived, without waiting for more.
    fn receive(&mut self, each: impl FnMut(&RecvMeta, &[u8]));
    /// Waits until a datagram may have arrived.
    fn readable(&self) -> impl Future<Output = ()> + Send;
}

/// A real socket.
pub struct Udp {
    socket: UdpSocket,
    address: SocketAddr,
    state: UdpSocketState,
    slots: Vec<u8>,
}

impl Udp {
    /// Listens on `address`, or else on the default port of every address that the machine has.
    pub fn bind(address: Option<SocketAddr>) -> Result<Udp, StartError> {
        let has_ipv6 = || socket2::Socket::new(Domain::IPV6, Type::DGRAM, None).is_ok();
        let address = address.unwrap_or_else(|| match has_ipv6() {
            true => (Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            false => (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
        });
        Udp::open(address).map_err(|error| StartError::Listen(address, error))
    }

    fn open(address: SocketAddr) -> io::Result<Udp> {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // Linux trims a size that is over its limit; macOS refuses it, and keeps its own.
        socket.set_recv_buffer_size(RECEIVE_BUFFER).ok();
        socket.bind(&address.into())?;
        let socket = UdpSocket::from(socket);
        let state = UdpSocketState::new((&socket).into())?;
        Ok(Udp { address: socket.local_addr()?, socket, state, slots: vec![0; SLOT * BATCH_SIZE] })
    }

    /// The address from which this machine reaches it.
    pub fn local_address(&self) -> SocketAddr {
        self.or_else(|| Ipv4Addr::LOCALHOST.into())
    }

    fn or_else(&self, host: impl FnOnce() -> IpAddr) -> SocketAddr {
        let is_wildcard = self.address.ip().is_unspecified();
        if is_wildcard { (host(), self.address.port()).into() } else { self.address }
    }
}

/// The address of the interface that leads out. Asking for a route sends nothing.
fn lan_address() -> io::Result<IpAddr> {
    let probe = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    probe.connect((Ipv4Addr::new(192, 0, 2, 1), DEFAULT_PORT))?;
    Ok(probe.local_addr()?.ip())
}

impl Socket for Udp {
    fn public_address(&self) -> SocketAddr {
        self.or_else(|| lan_address().unwrap_or(Ipv4Addr::LOCALHOST.into()))
    }

    fn send(&self, transmit: &Transmit) {
        self.state.send((&self.socket).into(), transmit).ok();
    }

    fn receive(&mut self, mut each: impl FnMut(&RecvMeta, &[u8])) {
        let mut metas = [RecvMeta::default(); BATCH_SIZE];
        let mut slots: Vec<IoSliceMut> = self.slots.chunks_mut(SLOT).map(IoSliceMut::new).collect();
        for _ in 0..MOST_BATCHES {
            let count = match self.state.recv((&self.socket).into(), &mut slots, &mut metas) {
                // Windows tells so of each datagram that found nobody, with others waiting behind.
                Err(error) if error.kind() == io::ErrorKind::ConnectionReset => continue,
                read => read.unwrap_or(0),
            };
            for (meta, slot) in metas.iter().zip(&slots).take(count) {
                slot[..meta.len]
                    .chunks(meta.stride.max(1))
                    .for_each(|datagram| each(meta, datagram));
            }
            if count < BATCH_SIZE {
                return;
            }
        }
    }

    /// The reactor knows the socket only during this wait. Otherwise every packet would wake it.
    async fn readable(&self) {
        match self.socket.try_clone().and_then(tokio::net::UdpSocket::from_std) {
            Ok(watched) => watched.readable().await.unwrap_or_default(),
            Err(_) => tokio::time::sleep(crate::BEAT).await,
        }
    }
}
