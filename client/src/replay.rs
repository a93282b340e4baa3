//! `rivetrun replay`: checks recordings, turns them into scripts, and runs scripts.

use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Subcommand;
use rivetrun_codec::checksum;
use rivetrun_pack::Pack;
use rivetrun_replay::script::Script;
use rivetrun_replay::{Ending, Footage, ReadError, Recording, Spool};
use rivetrun_sim::TICKS_PER_SECOND;
use serde::Serialize;

use crate::trace::Line;

#[derive(Subcommand)]
pub enum Command {
    /// Runs recordings again, and checks that each gives the same game
    Verify {
        /// The .rvr files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Prints a line of JSON for each file
        #[arg(long)]
        json: bool,
    },
    /// Prints a recording as an input script
    Inputs {
        /// The .rvr file
        file: PathBuf,
    },
    /// Runs an input script, and prints its final checksum
    Run {
        /// The script's file
        script: PathBuf,
        /// A pack's folder [default: the built-in campaign]
        #[arg(long)]
        pack: Option<PathBuf>,
        /// The level to begin at [default: the script's, else the pack's first]
        #[arg(long, value_name = "NAME")]
        level: Option<String>,
        /// Saves the run as a recording
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Prints the state after each tick, as a line of JSON
        #[arg(long)]
        trace: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let mut out = BufWriter::new(stdout().lock());
        let mut succeeded = true;
        match self {
            Command::Verify { files, json } => {
                for report in files.iter().map(|file| Report::on(file)) {
                    succeeded &= report.ok == Some(true);
                    report.print(json, &mut out)?;
                }
            }
            Command::Inputs { file } => succeeded = print_inputs(&file, &mut out)?,
            Command::Run { script, pack, level, output, trace } => {
                let run = Run {
                    script,
                    pack: Arc::new(Pack::open(pack.as_deref())?),
                    level,
                    output,
                    trace,
                };
                run.go(&mut out)?;
            }
        }
        out.flush()?;
        Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// What `verify` says of one file.
#[derive(Default, Serialize)]
struct Report {
    file: String,
    /// None if this program cannot tell.
    ok: Option<bool>,
    complete: bool,
    ticks: Option<u32>,
    heroes: Option<u32>,
    checksum: Option<String>,
    first_bad_tick: Option<u32>,
    error: Option<String>,
}

impl Report {
    fn on(path: &Path) -> Report {
        let file = path.display().to_string();
        let recording = match Recording::open(path) {
            Ok(recording) => recording,
            Err(error) => {
                let can_tell = !matches!(error, ReadError::OtherRules(_) | ReadError::Newer(_));
                let (ok, error) = (can_tell.then_some(false), Some(error.to_string()));
                return Report { file, ok, error, ..Report::default() };
            }
        };
        let verdict = recording.verify();
        let error = verdict.first_bad_tick.map(|tick| match recording.ending {
            Ending::Damaged(byte) if tick > verdict.ticks => {
                format!("it is damaged at byte {byte}, tick {tick}")
            }
            _ => format!("by tick {tick} its inputs give another game than was recorded"),
        });
        Report {
            file,
            ok: Some(error.is_none()),
            complete: recording.ending == Ending::Complete,
            ticks: Some(verdict.ticks),
            heroes: Some(verdict.heroes),
            checksum: Some(format!("{:016x}", verdict.checksum)),
            first_bad_tick: verdict.first_bad_tick,
            error,
        }
    }

    fn print(&self, json: bool, out: &mut impl Write) -> Result<()> {
        let file = self.file.replace(char::is_control, "?");
        if json {
            writeln!(out, "{}", serde_json::to_string(self)?)?;
        }
        match self {
            Report { error: Some(error), .. } => eprintln!("rivetrun: {file}: {error}"),
            Report { ticks: Some(ticks), heroes: Some(heroes), checksum: Some(sum), .. }
                if !json =>
            {
                let state = if self.complete { "ok" } else { "ok, but cut off" };
                writeln!(
                    out,
                    "{file}: {state}; {}, heroes {heroes}, checksum {sum}",
                    length(*ticks)
                )?;
            }
            _ => {}
        }
        Ok(out.flush()?)
    }
}

fn length(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{ticks} ticks ({}:{:02})", seconds / 60, seconds % 60)
}

/// Returns false if the file is damaged. The script then holds what came before the damage.
fn print_inputs(file: &Path, out: &mut impl Write) -> Result<bool> {
    let name = file.display();
    let recording = Recording::open(file).map_err(|error| anyhow!("{name}: {error}"))?;
    write!(out, "{}", Script::of(&recording))?;
    match recording.ending {
        Ending::Complete => {}
        Ending::CutOff => {
            eprintln!("rivetrun: {name}: it is cut off; the script ends where it does")
        }
        Ending::Damaged(byte) => {
            eprintln!("rivetrun: {name}: it is damaged at byte {byte}; the script ends there")
        }
    }
    Ok(!matches!(recording.ending, Ending::Damaged(_)))
}

struct Run {
    script: PathBuf,
    pack: Arc<Pack>,
    level: Option<String>,
    output: Option<PathBuf>,
    trace: bool,
}

impl Run {
    fn go(self, out: &mut impl Write) -> Result<()> {
        let (script, campaign) = (Script::open(&self.script)?, &self.pack.campaign);
        let start = script.start(&self.pack, self.level.as_deref());
        let start = start.map_err(|error| anyhow!("{}: {error}", self.script.display()))?;
        let (mut world, mut spool, mut reels) = (start.clone(), Spool::after(&start), Vec::new());
        // A reader that stops early, such as `head`, must not cost the recording.
        let mut traced = Ok(());
        script.run(&mut world, campaign, |inputs, world| {
            if self.output.is_some() {
                reels.extend(spool.wind(inputs, world));
            }
            if self.trace && traced.is_ok() {
                traced = Line::of(world, campaign, start.tick).write(out);
            }
        });
        reels.extend(spool.cut(&world));
        if let Some(path) = &self.output {
            self.save(path, &Footage::of(self.pack.clone())?.record(&start, &reels))?;
        }
        traced?;
        let summary =
            format!("{}, checksum {:016x}", length(world.tick.since(start.tick)), checksum(&world));
        if self.trace {
            eprintln!("{summary}")
        } else {
            writeln!(out, "{summary}")?
        }
        Ok(())
    }

    fn save(&self, path: &Path, recording: &[u8]) -> Result<()> {
        if path
            .canonicalize()
            .is_ok_and(|path| self.script.canonicalize().is_ok_and(|it| it == path))
        {
            return Err(anyhow!("{}: the recording would replace its own script", path.display()));
        }
        std::fs::write(path, recording).map_err(|error| anyhow!("{}: {error}", path.display()))
    }
}
