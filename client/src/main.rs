//! `rivetrun`: the game, and the tools for its recordings.

mod controls;
mod game;
mod gamepad;
mod meter;
mod replay;
mod trace;
mod window;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use game::{Plan, Venue};
use rivetrun_net::message::PlayerName;
use rivetrun_net::{Invite, RoomCode};
use rivetrun_pack::Pack;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// A co-op run-and-gun platformer. With no command it shows the title screen.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Makes up jump too, except at ladders and doors
    #[arg(long, global = true)]
    up_jumps: bool,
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
    /// Checks recordings, and runs input scripts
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

#[derive(Args, Default)]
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

fn run(Cli { command, up_jumps }: Cli) -> Result<ExitCode> {
    let alone = Some((Ipv4Addr::LOCALHOST, 0).into());
    let shows_title = command.is_none();
    let plan = match command.unwrap_or(Command::Play(Start::default())) {
        Command::Replay(command) => return command.run(),
        Command::Play(start) => start.plan(alone, false, Player::default())?,
        Command::Host { start, listen, player } => start.plan(listen, true, player)?,
        Command::Join { server, room, player, pack } => {
            let invite: Invite = server.parse()?;
            Plan {
                venue: Venue::Away(Invite { room: room.or(invite.room), ..invite }),
                pack: Arc::new(Pack::open(pack.as_deref())?),
                name: player.name.unwrap_or_default(),
                up_jumps,
            }
        }
    };
    window::run(Plan { up_jumps, ..plan }, shows_title).map(|()| ExitCode::SUCCESS)
}

impl Start {
    fn plan(self, listen: Option<SocketAddr>, invites: bool, player: Player) -> Result<Plan> {
        let pack = Arc::new(Pack::open(self.pack.as_deref())?);
        let venue = Venue::Here { level: pack.level(self.level.as_deref())?, listen, invites };
        Ok(Plan { venue, pack, name: player.name.unwrap_or_default(), up_jumps: false })
    }
}
