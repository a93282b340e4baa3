//! `rivetrun replay`: all that can be done with recordings and input scripts.

pub mod animation;
mod export;
mod screening;
pub mod theatre;
mod trace;
mod verify;

use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{Subcommand, value_parser};
use rivetrun_codec::checksum;
use rivetrun_net::home;
use rivetrun_presenter::{clock, precise_clock};
use rivetrun_replay::script::Script;
use rivetrun_replay::{Ending, Footage, Recording};
use rivetrun_store::Store;
use screening::{Screening, Setting, flaw};
use theatre::Theatre;
use trace::Line;

use crate::files::{blame, write_whole};

#[derive(Subcommand)]
pub enum Command {
    /// Shows a recording or a script, which can be scrubbed and taken over
    Watch {
        /// A recording, or an input script, which is reloaded when it is saved
        file: PathBuf,
        /// The hero to follow
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=8))]
        hero: u8,
        #[command(flatten)]
        setting: Setting,
    },
    /// Runs recordings again, and checks that each gives the same game
    Verify {
        /// The .rvr files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Prints a line of JSON for each file
        #[arg(long)]
        json: bool,
    },
    /// Makes a picture, an animation or a video of a recording
    Export(export::Export),
    /// Prints a recording as an input script
    Inputs {
        /// The .rvr file
        file: PathBuf,
    },
    /// Runs an input script, and prints its final checksum
    Run {
        /// The script's file
        script: PathBuf,
        #[command(flatten)]
        setting: Setting,
        /// Saves the run as a recording
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Prints the state after each tick, as a line of JSON
        #[arg(long)]
        trace: bool,
    },
    /// Lists the best times, each with its recording
    Best,
    /// Marks automatic recordings so that they are never removed
    Keep {
        /// The .rvr files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Takes the mark off again
        #[arg(long)]
        undo: bool,
    },
}

impl Command {
    /// Does the job. A theatre is handed to `watch`, which has the window.
    pub fn run(self, watch: impl FnOnce(Theatre) -> Result<()>) -> Result<ExitCode> {
        let (mut out, mut succeeded) = (BufWriter::new(stdout()), true);
        match self {
            Command::Watch { file, hero, setting } => {
                watch(Theatre::new(Screening::open(&file, &setting, hero)?, setting))?
            }
            Command::Verify { files, json } => succeeded = verify::all(&files, json, &mut out)?,
            Command::Export(export) => export.run()?,
            Command::Inputs { file } => succeeded = print_inputs(&file, &mut out)?,
            Command::Run { script, setting, output, trace } => {
                run(&script, &setting, output.as_deref(), trace, &mut out)?
            }
            Command::Best => print_best(&home::data_dir(), &mut out)?,
            Command::Keep { files, undo } => {
                files.iter().try_for_each(|it| keep(it, &home::data_dir(), !undo))?
            }
        }
        out.flush()?;
        Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn length(ticks: u32) -> String {
    format!("{ticks} ticks ({})", clock(ticks))
}

/// Returns false if the file is damaged. The script then holds what came before the damage.
fn print_inputs(file: &Path, out: &mut impl Write) -> Result<bool> {
    let read = Recording::open(file).and_then(|it| Ok((Script::of(&it)?, it.ending)));
    let (script, ending) = read.map_err(|error| blame(file, error))?;
    write!(out, "{script}")?;
    flaw(ending).iter().for_each(|flaw| eprintln!("rivetrun: {}", blame(file, flaw)));
    Ok(!matches!(ending, Ending::Damaged(_)))
}

fn run(
    path: &Path,
    setting: &Setting,
    output: Option<&Path>,
    trace: bool,
    out: &mut impl Write,
) -> Result<()> {
    let pack = setting.pack()?;
    let (script, start) = setting.script(path, &pack)?;
    let is_something_else =
        |it: &&Path| it.metadata().is_ok_and(|it| it.len() > 0) && !Recording::is_at(it);
    if let Some(output) = output.filter(is_something_else) {
        bail!(blame(
            output,
            "this file is not a recording, so it is not replaced; end the name in .rvr"
        ));
    }
    // A reader that stops early, such as `head`, must not cost the recording.
    let (mut world, mut traced) = (start.clone(), Ok(()));
    let reels = script.wind(&mut world, &pack.campaign, |world| {
        if trace && traced.is_ok() {
            traced = Line::of(world, &pack.campaign, start.tick).write(out);
        }
    });
    if let Some(output) = output {
        write_whole(output, |draft| {
            Ok(std::fs::write(draft, Footage::of(pack)?.record(&start, &reels)?)?)
        })?;
    }
    traced?;
    let summary =
        format!("{}, checksum {:016x}", length(world.tick.since(start.tick)), checksum(&world));
    if trace {
        eprintln!("{summary}")
    } else {
        writeln!(out, "{summary}")?
    }
    Ok(())
}

fn print_best(data_dir: &Path, out: &mut impl Write) -> Result<()> {
    let mut runs = Store::open(data_dir)?.best_times()?;
    runs.sort_by(|a, b| (&a.pack, &a.level, &a.exit).cmp(&(&b.pack, &b.level, &b.exit)));
    if runs.is_empty() {
        eprintln!("No level has been finished yet.");
    }
    for run in runs {
        let (exit, file) = (
            if run.exit.is_empty() { "the end" } else { &run.exit },
            rivetrun_replay::folder(data_dir).join(&run.recording),
        );
        let line = format!(
            "{:>9}  {}: {} to {exit}, on {}{}, heroes {}  {}",
            precise_clock(run.ticks),
            run.pack,
            run.level,
            run.difficulty,
            if run.assisted { ", assisted" } else { "" },
            run.heroes,
            file.display()
        );
        writeln!(out, "{}", line.replace(char::is_control, "?"))?;
    }
    Ok(())
}

fn keep(path: &Path, data_dir: &Path, kept: bool) -> Result<()> {
    let file = path.canonicalize().map_err(|error| blame(path, error))?;
    if !Recording::is_at(&file) {
        bail!(blame(path, "it is not a recording"));
    }
    // A server's folder has a store of its own.
    let home = file.parent().filter(|folder| folder.ends_with("replays")).and_then(Path::parent);
    let is_pruned = |home: &&Path| {
        home.join("saves.sqlite").exists() || data_dir.canonicalize().is_ok_and(|it| it == *home)
    };
    match home.filter(is_pruned).zip(file.file_name().and_then(|name| name.to_str())) {
        Some((home, name)) => Ok(Store::open(home)?.set_kept(name, kept)?),
        // Nothing removes a file from anywhere else.
        None => Ok(()),
    }
}
