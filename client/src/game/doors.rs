//! The sockets of a server in this process: one on loopback for its own players, and one for
//! friends that is only there while the game is open to them.

use std::collections::HashSet;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use quinn_udp::{RecvMeta, Transmit};
use rivetrun_server::{Socket, StartError, Udp};

#[derive(Clone)]
pub struct Doors(Arc<Mutex<Sockets>>);

struct Sockets {
    own: Udp,
    /// Those who have come by it.
    own_callers: HashSet<SocketAddr>,
    public: Option<Udp>,
}

impl Doors {
    pub fn new() -> Result<Doors, StartError> {
        let own = Udp::bind(Some((Ipv4Addr::LOCALHOST, 0).into()))?;
        Ok(Doors(Arc::new(Mutex::new(Sockets { own, own_callers: HashSet::new(), public: None }))))
    }

    fn sockets(&self) -> MutexGuard<'_, Sockets> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Listens for friends, and returns the address that they are to be told.
    pub fn open(&self, listen: Option<SocketAddr>) -> Result<SocketAddr, StartError> {
        Ok(self.sockets().public.insert(Udp::bind(listen)?).public_address())
    }

    pub fn close(&self) {
        self.sockets().public = None;
    }
}

impl Socket for Doors {
    fn public_address(&self) -> SocketAddr {
        self.sockets().own.public_address()
    }

    fn send(&self, transmit: &Transmit) {
        let Sockets { own, own_callers, public } = &*self.sockets();
        let socket =
            if own_callers.contains(&transmit.destination) { Some(own) } else { public.as_ref() };
        socket.inspect(|socket| socket.send(transmit));
    }

    fn receive(&mut self, mut each: impl FnMut(&RecvMeta, &[u8])) {
        let Sockets { own, own_callers, public } = &mut *self.sockets();
        own.receive(|meta, datagram| {
            own_callers.insert(meta.addr);
            each(meta, datagram);
        });
        public.iter_mut().for_each(|public| public.receive(&mut each));
    }

    /// The server is only idle for the moment before its own players join.
    async fn readable(&self) {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
}
