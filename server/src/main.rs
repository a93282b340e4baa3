//! `rivetrun-server`: the dedicated server, and the load that tests one.

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, Parser, Subcommand, value_parser};
use rivetrun_net::{Invite, home};
use rivetrun_pack::Pack;
use rivetrun_server::{Server, Settings, Udp, check_sharing, load, termination};

/// The dedicated server of Rivetrun. It prints an invite, and serves until it is stopped.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
}

#[derive(Args)]
struct Serve {
    /// The UDP address to listen on; port 0 picks a free one [default: port 4450 of every address]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// The name or address that the invite gives, such as the router's [default: the LAN address]
    #[arg(long, value_name = "HOST")]
    public_host: Option<String>,
    /// Where the key and the recordings are kept [default: RIVETRUN_DATA_DIR, else the user's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A folder, a zip or a single map [default: the built-in campaign]
    #[arg(long)]
    pack: Option<PathBuf>,
    /// Lets players download the files that the pack takes from outside its folder
    #[arg(long)]
    share_outside: bool,
    /// The level at which new rooms begin [default: the pack's first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// The most rooms to hold at once
    #[arg(long, value_name = "COUNT", default_value_t = 512, value_parser = value_parser!(u16).range(1..))]
    max_rooms: u16,
    /// How much of the disk automatic recordings may take; the oldest are removed
    #[arg(long, value_name = "MIB", env = "RIVETRUN_REPLAY_BUDGET", default_value_t = 1024)]
    replay_budget: u32,
}

#[derive(Subcommand)]
enum Command {
    /// Plays bots on a server over real connections, and reports what they saw
    Load(Load),
}

#[derive(Args)]
struct Load {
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
    /// Prints the report as one line of JSON
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
    let outcome = match cli.command {
        Some(Command::Load(load)) => run_load(load),
        None => serve(cli.serve),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("rivetrun-server: {error}");
        ExitCode::FAILURE
    })
}

#[tokio::main(flavor = "current_thread")]
async fn serve(args: Serve) -> Result<ExitCode> {
    let pack = Arc::new(Pack::open(args.pack.as_deref())?);
    if !args.share_outside {
        check_sharing(&pack, &[])?;
    }
    let settings = Settings {
        level: pack.level(args.level.as_deref())?,
        max_rooms: args.max_rooms.into(),
        replay_budget: u64::from(args.replay_budget) << 20,
        ..Settings::new(pack, args.data_dir.unwrap_or_else(home::data_dir))
    };
    let stop = termination()?;
    let server = Server::new(settings, Udp::bind(args.listen)?)?;
    let mut invite = server.invite();
    if let Some(host) = args.public_host {
        invite.host = host.parse::<Invite>()?.host;
    }
    writeln!(std::io::stdout(), "{invite}")?;
    server.run(stop).await;
    Ok(ExitCode::SUCCESS)
}

#[tokio::main]
async fn run_load(args: Load) -> Result<ExitCode> {
    let plan = load::Plan {
        invite: args.server.parse()?,
        pack: Arc::new(Pack::open(args.pack.as_deref())?),
        rooms: args.rooms,
        per_room: args.per_room,
        time: Duration::from_secs(args.seconds.into()),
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
