//! `rivetrun`: the game, and the tools for its recordings.

mod check;
mod controls;
mod files;
mod game;
mod gamepad;
mod meter;
mod reload;
mod replay;

mod rival;
mod window;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use game::{Options, Plan, Venue};
use reload::Workbench;
use rivetrun_net::people::PlayerName;
use rivetrun_net::{Invite, RoomCode};
use rivetrun_pack::Pack;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use window::Opening;

/// A co-op run-and-gun platformer. With no command it shows the title screen.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Plays alone
    Play(Start),
    /// Plays, and prints an invite with which friends can join
    Host {
        #[command(flatten)]
        start: Start,
        /// The UDP address to listen on [default: port 4450 of every address]
        #[arg(long, value_name = "ADDR")]
        listen: Option<SocketAddr>,
        /// Sends friends the files that the pack takes from outside its folder, without asking
        #[arg(long)]
        share_outside: bool,
        #[command(flatten)]
        player: Player,
    },
    /// Joins a friend's game or a dedicated server
    Join {
        /// Where the game is; put an invite in quotes
        #[arg(value_name = "INVITE|HOST[:PORT]")]
        server: String,
        /// The code of a private room [default: the invite's, else any public room]
        #[arg(long, value_name = "CODE")]
        room: Option<RoomCode>,
        #[command(flatten)]
        player: Player,
        /// The server's pack, if you have it; otherwise it is downloaded
        #[arg(long)]
        pack: Option<PathBuf>,
    },
    /// Watches, exports and checks recordings, and runs input scripts
    #[command(subcommand)]
    Replay(replay::Command),
    /// Lists every problem in a pack, draws its levels, and proves that they can be finished
    Check(check::Check),
    /// Makes a pack to begin with: a Tiled project and a small level
    New {
        /// A folder that is new or empty
        folder: PathBuf,
    },
}

#[derive(Args, Default)]
struct Start {
    /// A folder, a zip or a single map; saving a file reloads it [default: the built-in campaign]
    #[arg(long)]
    pack: Option<PathBuf>,
    /// The level to begin at [default: the pack's first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

#[derive(Args)]
struct Player {
    /// What teammates see over your hero, in up to 16 characters
    #[arg(long, value_parser = |name: &str| PlayerName::try_from(name.to_owned()))]
    name: Option<PlayerName>,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let log = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .without_time();
    tracing_subscriber::registry()
        .with(log)
        .with(Targets::new().with_target("rivetrun", tracing::Level::WARN))
        .init();
    run(cli).unwrap_or_else(|error| {
        let is_a_closed_pipe = |it: &std::io::Error| it.kind() == std::io::ErrorKind::BrokenPipe;
        if error.downcast_ref().is_some_and(is_a_closed_pipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("rivetrun: {error}");
        ExitCode::FAILURE
    })
}

fn run(Cli { command, options }: Cli) -> Result<ExitCode> {
    let alone = |Start { pack: path, level }| -> Result<Plan> {
        let mut report = Pack::examine(path.as_deref());
        let origin = std::mem::take(&mut report.origin);
        let (pack, workbench) = (
            Arc::new(report.into_pack()?),
            path.map(|path| Workbench { path, origin, is_shared: false }),
        );
        Ok(Plan { workbench, ..Plan::alone(pack.level(level.as_deref())?, pack, options) })
    };
    let opening = match command {
        None => Opening::Title(alone(Start::default())?),
        Some(Command::Play(start)) => Opening::Game(alone(start)?),
        Some(Command::Host { start, listen, share_outside, player }) => {
            let mut plan = alone(start)?;
            if !share_outside {
                reload::ask_to_share(&plan.pack)?;
                plan.workbench.iter_mut().for_each(|workbench| workbench.is_shared = true);
            }
            let (venue, name) = (Venue::Hosted(listen), player.name.unwrap_or_default());
            Opening::Game(Plan { venue, name, ..plan })
        }
        Some(Command::Join { server, room, player, pack }) => {
            let invite: Invite = server.parse()?;
            let venue = Venue::Away(Invite { room: room.or(invite.room), ..invite });
            Opening::Game(Plan {
                venue,
                name: player.name.unwrap_or_default(),
                ..alone(Start { pack, level: None })?
            })
        }
        Some(Command::Check(check)) => return check.run(),
        Some(Command::New { folder }) => return begin_a_pack(&folder).map(|()| ExitCode::SUCCESS),
        Some(Command::Replay(command)) => {
            return command
                .run(|theatre| window::run(Opening::Theatre(Box::new(theatre), options)));
        }
    };
    window::run(opening).map(|()| ExitCode::SUCCESS)
}

fn begin_a_pack(folder: &Path) -> Result<()> {
    // Two people's packs may well have the same name.
    let name =
        rivetrun_replay::plain_name(&folder.file_name().unwrap_or_default().to_string_lossy());
    let id = format!("{name}-{}", RoomCode::random()).to_lowercase();
    rivetrun_pack::write_starter(folder, &id).map_err(|error| files::blame(folder, error))?;
    let (project, folder) = (folder.join("rivetrun.tiled-project"), folder.display());
    println!("Open {} in Tiled, and play with: rivetrun play --pack {folder}", project.display());
    Ok(())
}
