//! `rivetrun replay verify`: runs recordings again, on every core.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use rivetrun_replay::{Ending, ReadError, Recording};
use serde::Serialize;

use super::length;

/// How many files are verified before their reports are printed.
const BATCH: usize = 64;

/// Prints a report on each file, in order. Returns whether all are sound.
pub fn all(files: &[PathBuf], json: bool, out: &mut impl Write) -> Result<bool> {
    let mut sound = true;
    for batch in files.chunks(BATCH) {
        for report in
            batch.par_iter().with_max_len(1).map(|file| Report::on(file)).collect::<Vec<_>>()
        {
            sound &= report.ok == Some(true);
            report.print(json, out)?;
        }
    }
    Ok(sound)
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
        let (verdict, ending) =
            match Recording::open(path).and_then(|it| Ok((it.verify()?, it.ending))) {
                Ok(verified) => verified,
                Err(error) => {
                    use ReadError::{Newer, NewerPack, OtherRules};
                    let can_tell = !matches!(error, OtherRules(_) | Newer(_) | NewerPack(_));
                    let (ok, error) = (can_tell.then_some(false), Some(error.to_string()));
                    return Report { file, ok, error, ..Report::default() };
                }
            };

        let error = verdict.first_bad_tick.map(|tick| match ending {
            Ending::Damaged(byte) if tick > verdict.ticks => {
                format!("it is damaged at byte {byte}, tick {tick}")
            }
            _ => format!("by tick {tick} its inputs give another game than was recorded"),
        });
        Report {
            file,
            ok: Some(error.is_none()),
            complete: ending == Ending::Complete,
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
