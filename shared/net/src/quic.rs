//! The QUIC settings that both ends share: small, steady packets, and no queue of stale ones.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::congestion::{Controller, ControllerFactory, CubicConfig};
use quinn::{AckFrequencyConfig, EndpointConfig, TransportConfig, VarInt};
use quinn_proto::{RandomConnectionIdGenerator, RttEstimator};

/// Names the application to TLS. Versions are compared later, where a mismatch can be explained.
pub const ALPN: &[u8] = b"rivetrun";
/// The code of every close. Its reason is a [`Farewell`](crate::message::Farewell).
pub const CLOSE: VarInt = VarInt::from_u32(0);
/// How long a connection lasts with nothing heard.
pub const IDLE: Duration = Duration::from_secs(10);

const WINDOW: u64 = 32 << 10;

/// The cryptography that both ends use.
pub fn provider() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::aws_lc_rs::default_provider())
}

/// An endpoint whose connection ids have `id_length` bytes.
pub fn endpoint(id_length: usize) -> EndpointConfig {
    let mut config = EndpointConfig::default();
    config.cid_generator(move || Box::new(RandomConnectionIdGenerator::new(id_length)));
    config
}

/// A connection on which the peer may open `streams`, and send `window` bytes unread.
pub fn transport(streams: u8, window: u32) -> Arc<TransportConfig> {
    let mut acks = AckFrequencyConfig::default();
    // Acknowledgements wait for the next snapshot or input, and lost ones need no haste.
    acks.ack_eliciting_threshold(10_u8.into())
        .reordering_threshold(0_u8.into())
        .max_ack_delay(Some(Duration::from_millis(50)));
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0_u8.into())
        .stream_receive_window(window.into())
        .receive_window(window.into())
        .send_window(WINDOW * 32)
        .max_idle_timeout(IDLE.try_into().ok())
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .ack_frequency_config(Some(acks))
        .datagram_send_buffer_size(8 << 10)
        .datagram_receive_buffer_size(Some((window as usize * 4).min(1 << 20)))
        .congestion_controller_factory(Arc::new(FlooredCubic));
    Arc::new(config)
}

/// Cubic, but never below [`WINDOW`]. A game stays under that whatever happens, and backing off on
/// loss would only delay it. A download gets real congestion control above it.
struct FlooredCubic;

struct Floored(Box<dyn Controller>);

impl ControllerFactory for FlooredCubic {
    fn build(self: Arc<Self>, now: Instant, mtu: u16) -> Box<dyn Controller> {
        Box::new(Floored(Arc::new(CubicConfig::default()).build(now, mtu)))
    }
}

impl Controller for Floored {
    fn on_ack(&mut self, now: Instant, sent: Instant, bytes: u64, idle: bool, rtt: &RttEstimator) {
        self.0.on_ack(now, sent, bytes, idle, rtt);
    }
    fn on_congestion_event(&mut self, now: Instant, sent: Instant, lasting: bool, lost: u64) {
        self.0.on_congestion_event(now, sent, lasting, lost);
    }
    fn on_mtu_update(&mut self, mtu: u16) {
        self.0.on_mtu_update(mtu);
    }
    fn window(&self) -> u64 {
        self.0.window().max(WINDOW)
    }
    fn initial_window(&self) -> u64 {
        WINDOW
    }
    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Floored(self.0.clone_box()))
    }
    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}
