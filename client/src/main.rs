//! `rivetrun`: the game, and the tools for its recordings.

mod controls;
mod game;
mod gamepad;
mod meter;
mod replay;

mod rival;
mod window;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use game::{Options, Plan, Venue};
use rivetrun_net::message::PlayerName;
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
        /// The folder of the server's pack [default: the built-in campaign]
        #[arg(long)]
        pack: Option<PathBuf>,
    },
    /// Watches, exports and checks recordings, and runs input scripts
    #[command(subcommand)]
    Replay(replay::Command),
}

#[derive(Args, Default)]
struct Start {
    /// A pack's folder [default: the built-in campaign]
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
    let open = |pack: Option<PathBuf>| Pack::open(pack.as_deref()).map(Arc::new);
    let alone = |Start { pack, level }| -> Result<Plan> {
        let pack = open(pack)?;
        Ok(Plan::alone(pack.level(level.as_deref())?, pack, options))
    };
    let opening = match command {
        None => Opening::Title(alone(Start::default())?),
        Some(Command::Play(start)) => Opening::Game(alone(start)?),
        Some(Command::Host { start, listen, player }) => {
            let (venue, name) = (Venue::Hosted(listen), player.name.unwrap_or_default());
            Opening::Game(Plan { venue, name, ..alone(start)? })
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
        Some(Command::Replay(command)) => {
            return command
                .run(|theatre| window::run(Opening::Theatre(Box::new(theatre), options)));
        }
    };
    window::run(opening).map(|()| ExitCode::SUCCESS)
}
