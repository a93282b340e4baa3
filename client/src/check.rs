//! `rivetrun check`: every problem in a pack, a picture of a level, and proof that it can be finished.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;
use rayon::prelude::*;
use rivetrun_bot::{Atlas, Proof, prove};
use rivetrun_net::home;
use rivetrun_pack::{Finding, Pack, Problem, Severity};
use rivetrun_presenter::{Presenter, clock};
use rivetrun_replay::script::Script;
use rivetrun_replay::{Footage, plain_name};
use rivetrun_sim::{Buttons, Input, LevelId, World};
use rivetrun_sound::Library;
use serde::Serialize;

use crate::files::write_whole;

#[derive(Args)]
pub struct Check {
    /// A folder, a zip or a single map [default: the built-in campaign]
    pack: Option<PathBuf>,
    /// The one level to list, prove or draw [default: all; for a picture, the first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Prints the report as one line of JSON
    #[arg(long)]
    json: bool,
    /// Searches for a way through each level, alone and with the plain shot, and saves it as a recording
    #[arg(long)]
    prove: bool,
    /// Draws a whole level
    #[arg(long, value_name = "OUT.png")]
    picture: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    ok: bool,
    levels: Vec<Level>,
    problems: Vec<Entry>,
}

#[derive(Serialize)]
struct Level {
    name: String,
    width: i32,
    height: i32,
    objects: usize,
    enemies: usize,
    #[serde(flatten)]
    verdict: Option<Verdict>,
}

#[derive(Default, Serialize)]
struct Verdict {
    /// None if the search has neither found a way nor shown that there is none.
    beatable: Option<bool>,
    ticks: Option<usize>,
    /// Of the way through, or else of the way to the furthest place.
    recording: Option<PathBuf>,
    furthest: Option<[i32; 2]>,
}

#[derive(Serialize)]
struct Entry {
    severity: &'static str,
    file: String,
    line: Option<u32>,
    message: String,
}

fn error(problem: Problem) -> Finding {
    Finding { severity: Severity::Error, problem }
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let report = Pack::examine(self.pack.as_deref());
        let (mut findings, mut levels) = (report.findings, Vec::new());
        if let Some(pack) = report.pack.map(Arc::new) {
            levels = self.look_into(&pack, &mut findings)?;
        }
        findings.sort_by(|a, b| {
            (&a.problem.file, a.problem.line).cmp(&(&b.problem.file, b.problem.line))
        });
        let ok = findings.iter().all(|finding| finding.severity == Severity::Warning);
        let entry = |Finding { severity, problem }| Entry {
            severity: if severity == Severity::Error { "error" } else { "warning" },
            file: problem.file,
            line: problem.line,
            message: problem.cause,
        };
        let report = Report { ok, levels, problems: findings.into_iter().map(entry).collect() };
        if self.json {
            writeln!(stdout(), "{}", serde_json::to_string(&report)?)?
        } else {
            report.print()?
        }
        Ok(if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn look_into(&self, pack: &Arc<Pack>, findings: &mut Vec<Finding>) -> Result<Vec<Level>> {
        if let Err(fault) = Library::parse(pack.files.audio()) {
            findings.push(error(Problem {
                file: fault.file,
                line: Some(fault.line as u32),
                cause: fault.cause,
            }));
        }
        let presenter =
            Presenter::new(pack.clone()).map_err(|problem| findings.push(error(problem)));
        let chosen = match pack.level(self.level.as_deref()) {
            Ok(chosen) => chosen,
            Err(unknown) => {
                findings.push(error(Problem::in_file("--level", unknown)));
                return Ok(Vec::new());
            }
        };
        if let Some((path, presenter)) = self.picture.as_ref().zip(presenter.ok()) {
            match presenter.survey(chosen) {
                Ok(picture) => write_whole(path, |draft| {
                    Ok(picture.save_with_format(draft, image::ImageFormat::Png)?)
                })?,
                Err(problem) => findings.push(error(problem)),
            }
        }
        let all = (0..pack.campaign.levels.len() as u16).map(LevelId);
        let ids: Vec<LevelId> = all.filter(|&id| self.level.is_none() || id == chosen).collect();
        let is_playable = findings.iter().all(|finding| finding.severity == Severity::Warning);
        let atlas = Arc::new(Atlas::new(pack.campaign.clone()));
        let proofs: Vec<_> = ids
            .par_iter()
            .with_max_len(1)
            .map(|&id| (self.prove && is_playable).then(|| prove(&atlas, id)))
            .collect();
        let describe = |(id, proof): (LevelId, Option<Proof>)| {
            let level = pack.campaign.level(id);
            let scenery = &pack.scenery[&level.name];
            let verdict = proof.map(|proof| judge(proof, pack, id, findings)).transpose()?;
            Ok(Level {
                name: level.name.to_string(),
                width: scenery.size[0],
                height: scenery.size[1],
                objects: scenery.objects,
                enemies: level.spawns.len(),
                verdict: verdict.or(self.prove.then(Verdict::default)),
            })
        };
        ids.into_iter().zip(proofs).map(describe).collect()
    }
}

fn judge(
    proof: Proof,
    pack: &Arc<Pack>,
    id: LevelId,
    findings: &mut Vec<Finding>,
) -> Result<Verdict> {
    let level = pack.campaign.level(id);
    let path = home::data_dir().join("proofs").join(format!(
        "{}-{}.rvr",
        plain_name(&pack.id),
        plain_name(&level.name)
    ));
    let mut blame = |cause: String| {
        findings.push(error(Problem::in_file(&pack.scenery[&level.name].file, cause)))
    };
    Ok(match proof {
        Proof::Route(route) => {
            save(&route, pack, id, &path)?;
            Verdict {
                beatable: Some(true),
                ticks: Some(route.len()),
                recording: Some(path),
                furthest: None,
            }
        }
        Proof::WalledOff => {
            blame("no door that leads on can be reached: there is none, or walls shut it off from the start".into());
            Verdict { beatable: Some(false), ..Verdict::default() }
        }
        Proof::Furthest(route, at) => {
            save(&route, pack, id, &path)?;
            let [x, y] = [at.x + level.origin.x, at.y + level.origin.y].map(|it| it.to_px());
            blame(format!(
                "no way through was found; the nearest to a door that the hero got is ({x}, {y})"
            ));
            Verdict { recording: Some(path), furthest: Some([x, y]), ..Verdict::default() }
        }
    })
}

fn save(route: &[Buttons], pack: &Arc<Pack>, level: LevelId, path: &Path) -> Result<()> {
    let mut script = Script::default();
    script.heroes[0] = Some(route.iter().map(|&buttons| (1, Input::playing(buttons))).collect());
    let start = World::new(&pack.campaign, level, 0);
    let reels = script.wind(&mut start.clone(), &pack.campaign, |_| ());
    std::fs::create_dir_all(path.parent().ok_or_else(|| anyhow!("there is no data folder"))?)?;
    write_whole(path, |draft| {
        Ok(std::fs::write(draft, Footage::of(pack.clone())?.record(&start, &reels)?)?)
    })
}

impl Report {
    fn print(&self) -> Result<()> {
        let mut lines = Vec::new();
        for Level { name, width, height, objects, enemies, verdict } in &self.levels {
            lines
                .push(format!("{name}: {width}×{height} px, objects {objects}, enemies {enemies}"));
            if let Some(Verdict { ticks, recording: Some(path), .. }) = verdict {
                let what = ticks.map_or("as far as it got".into(), |it| {
                    format!("beatable in {}", clock(it as u32))
                });
                lines.push(format!("  {what}: rivetrun replay watch {}", path.display()));
            }
        }
        for Entry { severity, file, line, message } in &self.problems {
            lines.push(format!(
                "{severity}: {file}{}: {message}",
                line.map_or(String::new(), |line| format!(":{line}"))
            ));
        }
        let errors = self.problems.iter().filter(|it| it.severity == "error").count();
        lines.push(format!("errors {errors}, warnings {}", self.problems.len() - errors));
        Ok(lines
            .iter()
            .try_for_each(|line| writeln!(stdout(), "{}", line.replace(char::is_control, "?")))?)
    }
}
