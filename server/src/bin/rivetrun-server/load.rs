//! `rivetrun-server load`: plays bots on a server, and prints what they saw.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use rivetrun_pack::Pack;
use rivetrun_server::load;

#[derive(Args)]
pub struct Load {
    /// The server; an invite with a room code puts all the bots in that room
    #[arg(value_name = "INVITE|HOST[:PORT]")]
    server: String,
    /// How many private rooms to open
    #[arg(long, value_parser = value_parser!(u32).range(1..=4096))]
    rooms: u32,
    /// How many bots go in each
    #[arg(long, value_parser = value_parser!(u32).range(1..=8))]
    per_room: u32,
    /// How long they play
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// The server's pack, to save each bot the download
    #[arg(long)]
    pack: Option<PathBuf>,
    /// The server's password
    #[arg(long, env = "RIVETRUN_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    /// Prints the report as one line of JSON
    #[arg(long)]
    json: bool,
}

#[tokio::main]
pub async fn run(args: Load) -> Result<ExitCode> {
    let plan = load::Plan {
        invite: args.server.parse()?,
        pack: Arc::new(Pack::open_to_serve(args.pack.as_deref())?),
        rooms: args.rooms,
        per_room: args.per_room,
        time: Duration::from_secs(args.seconds.into()),
        password: args.password,
        sockets: rivetrun_net::udp(),
    };
    let (report, mut out) = (load::run(plan).await, std::io::stdout());
    report.errors.iter().for_each(|error| eprintln!("rivetrun-server: {error}"));
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        for (name, value) in serde_json::to_value(&report)?.as_object().into_iter().flatten() {
            let Some(figure) = value.as_f64() else { continue };
            writeln!(out, "{:<22}{}", name.replace('_', " "), (figure * 1000.0).round() / 1000.0)?;
        }
    }
    Ok(if report.is_clean() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
