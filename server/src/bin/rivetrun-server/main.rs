//! `rivetrun-server`: the dedicated server, its console, and the load that tests one.

mod agones;
mod console;
mod load;
mod local;
mod logs;
mod monitor;
mod options;
mod serve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use options::Options;

const SOURCES: &str = "Each option is also a key of the config file, as in `max_rooms = 100`, and \
    a variable, as in RIVETRUN_MAX_ROOMS=100. A flag wins over a variable, and that over the file.";

/// The dedicated server of Rivetrun. It prints an invite, and serves until it is stopped.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = SOURCES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A TOML file of options [default: RIVETRUN_CONFIG, else none]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Looks into a server that runs on this machine, or tells it what to do
    Admin(console::Admin),
    /// Plays bots on a server over real connections, and reports what they saw
    Load(load::Load),
    Manuals(rivetrun_manual::Manuals),
}

fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|it| it.exit());
    let outcome = match cli.command {
        Some(Command::Admin(admin)) => console::run(admin),
        Some(Command::Load(load)) => load::run(load),
        Some(Command::Manuals(manuals)) => {
            manuals.write(Cli::command()).map(|()| ExitCode::SUCCESS).map_err(Into::into)
        }
        None => Options::gather(cli.config, &matches).and_then(serve::run),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("rivetrun-server: {error}");
        ExitCode::FAILURE
    })
}
