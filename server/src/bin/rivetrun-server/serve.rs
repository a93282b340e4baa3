//! Runs a dedicated server, with its admin socket, its metrics and its reports to Agones.

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use rivetrun_server::{Meters, Server, Udp, termination};
use tokio::net::TcpListener;

use crate::agones::{Sidecar, Steward};
use crate::options::Options;
use crate::{local, logs, monitor};

/// All of it shares one thread, so /healthz and Agones's pings stop if the tick loop does.
#[tokio::main(flavor = "current_thread")]
pub async fn run(options: Options) -> Result<ExitCode> {
    let (mut settings, sidecar) = (options.settings()?, Sidecar::from_env()?);
    if sidecar.is_some() {
        // No later server has this one's address, so players must not be told to wait for it.
        settings.max_saved_rooms = 0;
    }
    let mut watched = None;
    if let Some(address) = options.metrics {
        let listener = TcpListener::bind(address).await.map_err(|error| {
            anyhow!("cannot serve metrics on {address}: {error}; choose another with --metrics")
        })?;
        let meters = Arc::new(Meters::new()?);
        settings.meters = Some(meters.clone());
        watched = Some((listener, meters));
    }
    let (data_dir, pack, stop) = (settings.data_dir.clone(), settings.pack.clone(), termination()?);
    let socket = Udp::bind(options.listen)?;
    let port = socket.local_address().port();
    let server = Server::new(settings, socket)?;
    let mut invite = server.invite();
    options.public_host.iter().for_each(|host| host.direct(&mut invite));

    let _log =
        logs::begin(options.log_format.unwrap_or_default(), options.log_level.unwrap_or_default());
    let admin = local::offer(&data_dir, server.orders());
    if let Some((listener, meters)) = watched {
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(monitor::serve(listener, meters, server.orders()));
    }
    let steward = sidecar.map(|sidecar| {
        let steward = Steward::new(sidecar, server.orders(), options.agones_linger);
        tokio::spawn(steward.run(invite.clone(), options.public_host.is_some()))
    });
    tracing::info!(version = env!("CARGO_PKG_VERSION"), port, pack = pack.id, "ready");
    writeln!(std::io::stdout(), "{invite}")?;

    server.run(stop).await;
    if let Some((steward, sidecar)) = steward.zip(sidecar) {
        steward.abort();
        sidecar.shut_down().await;
    }
    admin.close().await;
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}
