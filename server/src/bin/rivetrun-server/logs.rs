//! The log on stderr, as text or as JSON. Either way a player's words stay inside their field.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use serde::Deserialize;
use tracing::callsite::Identifier;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

/// How long a fault that lasts, such as a full disk, is not logged again.
const HUSH: Duration = Duration::from_secs(600);
/// The most lines that wait for a slow reader. Further ones are lost, so that no room waits too.
const BACKLOG: usize = 2048;

#[derive(Clone, Copy, Default, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

/// Lets each place in the code report an `error` once in a while, and not once for every room.
#[derive(Default)]
struct Hush(Mutex<HashMap<Identifier, Instant>>);

impl<S: Subscriber> Layer<S> for Hush {
    fn event_enabled(&self, event: &Event, _: Context<S>) -> bool {
        if event.metadata().fields().field("error").is_none() {
            return true;
        }
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.retain(|_, then| then.elapsed() < HUSH);
        let now = Instant::now();
        *last.entry(event.metadata().callsite()).or_insert(now) == now
    }
}

/// Begins the log. Its last lines go out when the guard is dropped.
pub fn begin(format: Format, level: Level) -> WorkerGuard {
    let level = match level {
        Level::Error => LevelFilter::ERROR,
        Level::Warn => LevelFilter::WARN,
        Level::Info => LevelFilter::INFO,
        Level::Debug => LevelFilter::DEBUG,
    };
    let (stderr, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(BACKLOG).finish(std::io::stderr());
    // Reporting that stderr cannot be written, on stderr, would panic.
    let lines = tracing_subscriber::fmt::layer().log_internal_errors(false);
    let lines = lines.with_writer(stderr).with_target(false);
    let lines = match format {
        Format::Text => lines.boxed(),
        Format::Json => lines.json().flatten_event(true).boxed(),
    };
    // Libraries' lines can hold addresses and the words of peers.
    let ours = tracing_subscriber::filter::Targets::new().with_target("rivetrun", level);
    tracing_subscriber::registry().with(lines).with(ours).with(Hush::default()).init();
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(place, cause = panic.payload_as_str(), "a panic");
    }));
    guard
}
