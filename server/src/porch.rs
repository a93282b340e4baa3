//! The connections that have no seat yet or none any more, and which handshakes may join them.
//!
//! Handshakes are worked out on the thread that ticks, so their rate is bounded as well as their
//! number. Under a flood joining gets slow, and rooms do not.

use std::collections::BTreeMap;
use std::time::Instant;

use quinn_proto::{ConnectionHandle, Incoming};

use crate::allowance::Allowance;
use crate::gate::is_crowded;
use crate::meters::Rebuff;
use crate::visitor::Visitor;

/// With this many visitors a newcomer must prove its address, and with this many it is refused.
const BUSY: usize = 64;
const FULL: usize = 512;
/// First packets that are decrypted: so many a second, and so many at once.
const KNOCKS: (f32, f32) = (4000.0, 256.0);
/// The same, for handshakes from an address that may be forged, and from one that is proven.
const UNPROVEN: (f32, f32) = (100.0, 16.0);
const PROVEN: (f32, f32) = (400.0, 32.0);

pub(crate) struct Porch {
    pub visitors: BTreeMap<ConnectionHandle, Visitor>,
    most_from_an_address: usize,
    knocks: Allowance,
    unproven: Allowance,
    proven: Allowance,
}

impl Porch {
    pub fn new(seats_for_an_address: usize, now: Instant) -> Porch {
        Porch {
            visitors: BTreeMap::new(),
            // On its way to a seat a client may be told of the pack, and then download it.
            most_from_an_address: 3 * seats_for_an_address,
            knocks: Allowance::new(KNOCKS, now),
            unproven: Allowance::new(UNPROVEN, now),
            proven: Allowance::new(PROVEN, now),
        }
    }

    /// Whether a packet is worth decrypting. Any is, but for QUIC's Initial ones in a flood.
    pub fn heeds(&mut self, packet: &[u8], now: Instant) -> bool {
        let is_initial = packet.first().is_some_and(|first| first & 0b1011_0000 == 0b1000_0000);
        !is_initial || self.knocks.spend(now)
    }

    /// Whether a handshake may begin.
    pub fn judge(&mut self, incoming: &Incoming, now: Instant) -> Result<(), Rebuff> {
        let (address, most) = (incoming.remote_address().ip(), self.most_from_an_address);
        let visitors = self.visitors.values();
        if !incoming.remote_address_validated() {
            let is_calm = visitors.len() < BUSY
                && !is_crowded(address, visitors.map(|it| it.link.address()), most / 3)
                && self.unproven.spend(now);
            return if is_calm { Ok(()) } else { Err(Rebuff::Challenged) };
        }
        // Only proven ones count, so that forged packets cannot lock an address out.
        let proven = visitors.filter(|it| it.is_proven).map(|it| it.link.address());
        if self.visitors.len() >= FULL || is_crowded(address, proven, most) {
            return Err(Rebuff::Refused);
        }
        if self.proven.spend(now) { Ok(()) } else { Err(Rebuff::Ignored) }
    }
}
