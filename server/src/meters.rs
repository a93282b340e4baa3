//! What a dedicated server counts for Prometheus. No label comes from a player.

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};
use rivetrun_net::message::Farewell;
use strum::VariantNames;

use crate::admin::Status;

const LOOP_SECONDS: &[f64] = &[0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.066, 0.125, 0.25, 1.0];
const ROUND_TRIP_SECONDS: &[f64] = &[0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.25, 0.5, 1.0];

/// How a first packet is met when it is not simply accepted.
#[derive(Clone, Copy, strum::IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Rebuff {
    /// Its sender must first prove its address.
    Challenged,
    /// It is told that there is no room.
    Refused,
    /// It is dropped, and an honest sender tries again.
    Ignored,
}

/// A server's metrics.
pub struct Meters {
    registry: Registry,
    pub(crate) lateness: Histogram,
    pub(crate) work: Histogram,
    pub(crate) round_trip: Histogram,
    pub(crate) packets_sent: IntCounter,
    pub(crate) packets_lost: IntCounter,
    pub(crate) inputs: IntCounter,
    pub(crate) late_inputs: IntCounter,
    pub(crate) joins: IntCounter,
    pub(crate) saves: IntCounter,
    refusals: IntCounterVec,
    rebuffs: IntCounterVec,
}

fn enrol<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<M>,
) -> prometheus::Result<M> {
    metric.and_then(|metric| registry.register(Box::new(metric.clone())).map(|()| metric))
}

fn registry() -> prometheus::Result<Registry> {
    Registry::new_custom(Some("rivetrun".to_owned()), None)
}

impl Meters {
    /// All at zero.
    pub fn new() -> prometheus::Result<Meters> {
        let registry = registry()?;
        let counter = |name, help| enrol(&registry, IntCounter::new(name, help));
        let histogram = |name, help, buckets: &[f64]| {
            let options = HistogramOpts::new(name, help).buckets(buckets.to_vec());
            enrol(&registry, Histogram::with_opts(options))
        };
        let counters = |name, help, label, values: &[&str]| {
            let all = enrol(&registry, IntCounterVec::new(Opts::new(name, help), &[label]))?;
            // A series that begins at its first event hides that event from `rate`.
            values.iter().for_each(|value| drop(all.with_label_values(&[value])));
            prometheus::Result::Ok(all)
        };
        Ok(Meters {
            lateness: histogram(
                "tick_lateness_seconds",
                "How long after its time each pair of ticks began.",
                LOOP_SECONDS,
            )?,
            work: histogram(
                "tick_work_seconds",
                "How long each pair of ticks took, for all rooms. There are 33 ms.",
                LOOP_SECONDS,
            )?,
            round_trip: histogram(
                "round_trip_seconds",
                "Each connection's round trip, once a second.",
                ROUND_TRIP_SECONDS,
            )?,
            packets_sent: counter("packets_sent_total", "Packets sent to those in rooms.")?,
            packets_lost: counter("packets_lost_total", "Those of them that were lost.")?,
            inputs: counter("inputs_total", "Ticks that were run for a playing connection.")?,
            late_inputs: counter("late_inputs_total", "Those run before its input had come.")?,
            joins: counter("joins_total", "Connections that were let into a room.")?,
            saves: counter("saves_total", "Saves of private rooms that reached the disk.")?,
            refusals: counters(
                "refusals_total",
                "Connections that the server refused or ended.",
                "reason",
                Farewell::VARIANTS,
            )?,
            rebuffs: counters(
                "handshakes_rebuffed_total",
                "First packets that were not accepted as they came.",
                "how",
                Rebuff::VARIANTS,
            )?,
            registry,
        })
    }

    pub(crate) fn refuse(&self, farewell: &Farewell) {
        self.refusals.with_label_values(&[<&str>::from(farewell)]).inc();
    }

    pub(crate) fn rebuff(&self, how: Rebuff) {
        self.rebuffs.with_label_values(&[<&str>::from(how)]).inc();
    }

    /// All of them, and how the server stands now, in Prometheus's text format.
    pub fn render(&self, status: &Status) -> prometheus::Result<String> {
        let present = registry()?;
        for (name, help, value) in [
            ("rooms", "Rooms that are open.", status.rooms),
            ("max_rooms", "The most rooms that it holds.", status.max_rooms),
            ("players", "Seats whose players are connected.", status.players),
            ("spectators", "Connections that only watch.", status.spectators),
            ("visitors", "Connections that are joining, downloading or leaving.", status.visitors),
            ("draining", "1 while it admits nobody new.", status.draining.into()),
            ("saves_failing", "1 while progress cannot be saved.", status.saves_failing.into()),
        ] {
            enrol(&present, IntGauge::new(name, help))?.set(value as i64);
        }
        TextEncoder.encode_to_string(&[present.gather(), self.registry.gather()].concat())
    }
}
