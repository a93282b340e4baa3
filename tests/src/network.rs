//! A network in memory that delays, loses, doubles and reorders datagrams, on tokio's clock.

use std::collections::{HashMap, VecDeque};
use std::io::{self, IoSliceMut};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use quinn::{AsyncUdpSocket, UdpPoller};
use quinn_udp::{RecvMeta, Transmit};
use rivetrun_net::Sockets;
use tokio::runtime::Handle;
use tokio::time::Instant;

/// What IP and UDP add to a datagram.
const HEADERS: u64 = 28;
/// A burst of loss does not outlast a pause of this length.
const LULL: Duration = Duration::from_millis(100);

/// What happens to each datagram, in either direction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// The mean time there and back, in milliseconds.
    pub round_trip: u64,
    /// By how many milliseconds each way may be quicker or slower.
    pub jitter: u64,
    /// The share that is lost.
    pub loss: f64,
    /// How many are lost in a row, on average. With 0 each is lost by itself.
    pub burst: u8,
    /// The share that comes twice.
    pub doubled: f64,
    /// The share that is held back until later ones have overtaken it.
    pub overtaken: f64,
}

impl Conditions {
    /// A poor connection from far away.
    pub const ROUGH: Conditions = Conditions {
        round_trip: 150,
        jitter: 20,
        loss: 0.03,
        burst: 0,
        doubled: 0.02,
        overtaken: 0.02,
    };

    /// The worst that the game is made for.
    pub const DIRE: Conditions =
        Conditions { round_trip: 250, loss: 0.1, burst: 3, ..Conditions::ROUGH };

    /// Nothing but a delay.
    pub fn clean(round_trip: u64) -> Conditions {
        Conditions { round_trip, ..Conditions::default() }
    }
}

/// The whole network. Its chance is seeded.
#[derive(Clone, Debug)]
pub struct Network(Arc<Mutex<State>>);

#[derive(Debug)]
struct State {
    conditions: Conditions,
    chance: fastrand::Rng,
    runtime: Handle,
    ports: Vec<Port>,
    /// Which port has each address.
    routes: HashMap<SocketAddr, usize>,
    unplugged: Vec<IpAddr>,
    /// The machines whose line has conditions of its own.
    lines: HashMap<IpAddr, Conditions>,
    /// The bytes that have gone from servers, and to them.
    carried: [u64; 2],
    /// The ways on which the last datagram was lost, and when.
    losing: HashMap<(SocketAddr, SocketAddr), Instant>,
}

#[derive(Debug)]
struct Port {
    address: SocketAddr,
    inbox: VecDeque<(SocketAddr, Vec<u8>)>,
    waker: Option<Waker>,
}

/// One socket on a [`Network`].
#[derive(Debug)]
pub struct Socket(Network, usize);

impl Network {
    /// An empty network.
    pub fn new(conditions: Conditions) -> Network {
        Network(Arc::new(Mutex::new(State {
            conditions,
            chance: fastrand::Rng::with_seed(1),
            runtime: Handle::current(),
            ports: Vec::new(),
            routes: HashMap::new(),
            unplugged: Vec::new(),
            lines: HashMap::new(),
            carried: [0; 2],
            losing: HashMap::new(),
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// The address of the machine with this number, from a range that is kept for documentation.
    pub fn machine(number: u8) -> IpAddr {
        Ipv4Addr::new(192, 0, 2, number).into()
    }

    /// A socket at `address`, which takes the place of any that was there.
    pub fn bind(&self, address: SocketAddr) -> Socket {
        let mut state = self.state();
        let index = state.ports.len();
        state.ports.push(Port { address, inbox: VecDeque::new(), waker: None });
        state.routes.insert(address, index);
        Socket(self.clone(), index)
    }

    /// The sockets of a client on one machine.
    pub fn sockets(&self, machine: u8) -> Sockets {
        let network = self.clone();
        Arc::new(move |_| {
            let port = 10_000 + network.state().ports.len() as u16;
            Ok(Arc::new(network.bind((Network::machine(machine), port).into())))
        })
    }

    /// Changes the conditions from now on.
    pub fn set(&self, conditions: Conditions) {
        self.state().conditions = conditions;
    }

    /// Gives one machine's line other conditions than the rest.
    pub fn set_for(&self, machine: u8, conditions: Conditions) {
        self.state().lines.insert(Network::machine(machine), conditions);
    }

    /// How many bytes have gone down from servers, and up to them, with their headers.
    pub fn carried(&self) -> [u64; 2] {
        self.state().carried
    }

    /// Cuts a machine off, or connects it again.
    pub fn plug(&self, machine: u8, plugged: bool) {
        let unplugged = &mut self.state().unplugged;
        unplugged.retain(|it| *it != Network::machine(machine));
        unplugged.extend((!plugged).then(|| Network::machine(machine)));
    }

    /// Gives a machine another address without telling it, as a router or a phone does.
    pub fn renumber(&self, machine: u8, to: u8) {
        let state = &mut *self.state();
        for port in state.ports.iter_mut().filter(|it| it.address.ip() == Network::machine(machine))
        {
            let index = state.routes.remove(&port.address);
            port.address.set_ip(Network::machine(to));
            state.routes.extend(index.map(|index| (port.address, index)));
        }
    }
}

impl Socket {
    fn post(&self, transmit: &Transmit) {
        let mut state = self.0.state();
        let (from, to) = (state.ports[self.1].address, transmit.destination);
        let odds =
            *state.lines.get(&from.ip()).or(state.lines.get(&to.ip())).unwrap_or(&state.conditions);
        let is_in_a_burst = state.losing.remove(&(from, to)).is_some_and(|it| it.elapsed() < LULL);
        let loss = match (f64::from(odds.burst), is_in_a_burst) {
            (0.0, _) => odds.loss,
            (burst, true) => 1.0 - 1.0 / burst,
            (burst, false) => odds.loss / (1.0 - odds.loss) / burst,
        };
        let is_unplugged = state.unplugged.iter().any(|it| [from.ip(), to.ip()].contains(it));
        if is_unplugged || state.chance.f64() < loss {
            state.losing.insert((from, to), Instant::now());
            return;
        }
        state.carried[usize::from(to.port() == rivetrun_net::DEFAULT_PORT)] +=
            transmit.contents.len() as u64 + HEADERS;
        for _ in 0..=u8::from(state.chance.f64() < odds.doubled) {
            let held_back = if state.chance.f64() < odds.overtaken { 60 } else { 0 };
            let delay = odds.round_trip / 2 + state.chance.u64(0..=odds.jitter * 2) + held_back
                - odds.jitter;
            let (network, datagram) = (self.0.clone(), transmit.contents.to_vec());
            state.runtime.spawn(async move {
                tokio::time::sleep(Duration::from_millis(delay)).await;
                let state = &mut *network.state();
                let Some(port) = state.routes.get(&to).map(|&it| &mut state.ports[it]) else {
                    return;
                };
                port.inbox.push_back((from, datagram));
                port.waker.take().into_iter().for_each(Waker::wake);
            });
        }
    }

    fn poll_arrival(&self, context: &mut Context) -> Poll<()> {
        let port = &mut self.0.state().ports[self.1];
        port.waker = Some(context.waker().clone());
        if port.inbox.is_empty() { Poll::Pending } else { Poll::Ready(()) }
    }

    fn take(&self) -> Option<(RecvMeta, Vec<u8>)> {
        let (addr, datagram) = self.0.state().ports[self.1].inbox.pop_front()?;
        Some((
            RecvMeta { addr, len: datagram.len(), stride: datagram.len(), ecn: None, dst_ip: None },
            datagram,
        ))
    }
}

impl rivetrun_server::Socket for Socket {
    fn public_address(&self) -> SocketAddr {
        self.0.state().ports[self.1].address
    }

    fn send(&self, transmit: &Transmit) {
        self.post(transmit);
    }

    fn receive(&mut self, mut each: impl FnMut(&RecvMeta, &[u8])) {
        std::iter::from_fn(|| self.take()).for_each(|(meta, datagram)| each(&meta, &datagram));
    }

    async fn readable(&self) {
        std::future::poll_fn(|context| self.poll_arrival(context)).await;
    }
}

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

impl AsyncUdpSocket for Socket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.post(transmit);
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context,
        slots: &mut [IoSliceMut],
        metas: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        self.poll_arrival(context).map(|()| {
            let (meta, datagram) = self.take().unwrap();
            slots[0][..meta.len].copy_from_slice(&datagram);
            metas[0] = meta;
            Ok(1)
        })
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(rivetrun_server::Socket::public_address(self))
    }
}
