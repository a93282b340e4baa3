//! The QUIC settings that both ends share: small, steady packets, and no queue of stale ones.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::congestion::{Controller, ControllerFactory};
use quinn::{AckFrequencyConfig, EndpointConfig, TransportConfig, VarInt};
use quinn_proto::RandomConnectionIdGenerator;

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
        .send_window(WINDOW * 8)
        .max_idle_timeout(IDLE.try_into().ok())
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .ack_frequency_config(Some(acks))
        .datagram_send_buffer_size(8 << 10)
        .datagram_receive_buffer_size(Some(window as usize * 4))
        .congestion_controller_factory(Arc::new(FixedWindow));
    Arc::new(config)
}

/// A game sends a few kilobytes a second whatever happens. Backing off on loss only delays them.
#[derive(Clone)]
struct FixedWindow;

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: u64) {}
    fn on_mtu_update(&mut self, _: u16) {}
    fn window(&self) -> u64 {
        WINDOW
    }
    fn initial_window(&self) -> u64 {
        WINDOW
    }
    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(FixedWindow)
    }
    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(FixedWindow)
    }
}
