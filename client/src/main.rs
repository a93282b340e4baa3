//! `rivetrun`: the game, and the tools for its recordings.

mod check;
mod files;
mod friends;
mod game;
mod input;
mod link;
mod replay;
mod saves;
mod settings;
mod shell;
mod window;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use game::Plan;
use game::reload::{self, Workbench};
use rivetrun_net::message::Wish;
use rivetrun_net::people::{PlayerName, Profile};
use rivetrun_net::{Invite, RoomCode, home};
use rivetrun_pack::Pack;
use shell::{Opening, Shell};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// A co-op run-and-gun platformer. With no command it shows the title screen.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A folder or a zip to show the title screen of [default: the built-in campaign]
    #[arg(long)]
    pack: Option<PathBuf>,
    /// How much of the disk automatic recordings may take; the oldest are removed
    #[arg(long, global = true, display_order = 100, value_name = "MIB")]
    #[arg(env = "RIVETRUN_REPLAY_BUDGET", default_value_t = 1024)]
    replay_budget: u32,
}

#[derive(Subcommand)]
enum Command {
    /// Plays alone or on one couch, from the last save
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
        /// The server's password, if it has one
        #[arg(long)]
        password: Option<String>,
        #[command(flatten)]
        player: Player,
        /// Watches, and takes no seat
        #[arg(long)]
        spectate: bool,
        /// The server's pack, if you have it; otherwise it is downloaded
        #[arg(long)]
        pack: Option<PathBuf>,
    },
    /// Opens an invite or a recording as a click on it does, and shows any fault in the window
    ///
    /// The word `open` may be left out.
    Open {
        /// An invite in quotes, or a recording's path or file:// URL
        #[arg(value_name = "INVITE|FILE")]
        link: PathBuf,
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
    Manuals(rivetrun_manual::Manuals),
}

#[derive(Args, Default)]
struct Start {
    /// A folder, a zip or a single map; saving a file reloads it [default: the built-in campaign]
    #[arg(long)]
    pack: Option<PathBuf>,
    /// The level to begin at, with nothing loaded or saved [default: the last save]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

impl Start {
    /// A level that is asked for by its name or by its map is played, whatever has been saved.
    fn is_saved(&self) -> bool {
        let is_a_zip =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        self.level.is_none() && self.pack.as_deref().is_none_or(|it| it.is_dir() || is_a_zip(it))
    }
}

#[derive(Args)]
struct Player {
    /// What teammates see over your hero, in up to 16 characters [default: the last one]
    #[arg(long, value_parser = |name: &str| PlayerName::try_from(name.to_owned()))]
    name: Option<PlayerName>,
}

fn main() -> ExitCode {
    let cli = Cli::parse_from(link::with_its_command(std::env::args_os().collect()));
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

fn run(Cli { command, pack, replay_budget }: Cli) -> Result<ExitCode> {
    let plan = |Start { pack: path, level }: &Start| -> Result<Plan> {
        let mut report = Pack::examine(path.as_deref());
        let origin = std::mem::take(&mut report.origin);
        let pack = Arc::new(report.into_pack()?);
        Ok(Plan {
            away: None,
            password: None,
            wish: Wish::Play(Profile::default()),
            level: pack.level(level.as_deref())?,
            pack,
            takeover: None,
            workbench: path.clone().map(|path| Workbench {
                path,
                origin,
                consent: Default::default(),
            }),
            save: None,
            data_dir: home::data_dir(),
            replay_budget: u64::from(replay_budget) << 20,
        })
    };
    match command {
        None => show(plan(&Start { pack, level: None })?, Opening::Title, None)?,
        Some(_) if pack.is_some() => {
            Cli::command().error(ErrorKind::ArgumentConflict, "put --pack after the command").exit()
        }
        Some(Command::Play(start)) => {
            show(plan(&start)?, Opening::Play { is_saved: start.is_saved() }, None)?
        }
        Some(Command::Host { start, listen, share_outside, player }) => {
            let plan = plan(&start)?;
            if !share_outside {
                reload::ask_to_share(&plan.pack)?;
                plan.workbench.iter().for_each(|workbench| workbench.consent.give(&plan.pack));
            }
            show(plan, Opening::Host { is_saved: start.is_saved(), listen }, player.name)?;
        }
        Some(Command::Join { server, room, password, player, spectate, pack }) => {
            let invite: Invite = server.parse()?;
            let invite = Invite { room: room.or(invite.room), ..invite };
            show(
                plan(&Start { pack, level: None })?,
                Opening::Join { invite, is_watching: spectate, password },
                player.name,
            )?;
        }
        Some(Command::Open { link }) => show(plan(&Start::default())?, Opening::Link(link), None)?,
        Some(Command::Manuals(manuals)) => manuals.write(Cli::command())?,
        Some(Command::Check(check)) => return check.run(),
        Some(Command::New { folder }) => begin_a_pack(&folder)?,
        Some(Command::Replay(command)) => {
            return command.run(|theatre| {
                show(plan(&Start::default())?, Opening::Theatre(Box::new(theatre)), None)
            });
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn show(plan: Plan, opening: Opening, name: Option<PlayerName>) -> Result<()> {
    let mut shell = Shell::new(plan)?;
    if let Some(name) = name {
        shell.settings.players[0].name = name;
    }
    shell.open(opening)?;
    window::run(shell)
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
