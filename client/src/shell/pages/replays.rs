//! The recordings in the data folder, and the menu of one that is being watched.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, ensure};
use rivetrun_store::Store;
use winit::keyboard::KeyCode;

use super::{Sheet, Shell};
use crate::replay::theatre::{self, Theatre};
use crate::shell::sheet::on_or_off;

const PAGE: usize = 100;

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    name: String,
    /// When it was made, and where it begins.
    label: String,
    size: String,
    is_kept: bool,
    holds_a_best_time: bool,
}

fn list(shell: &Shell) -> Result<Vec<Entry>> {
    let store = Store::open(&shell.data_dir)?;
    let (kept, best) = (store.kept()?, store.best_times()?);
    let entry = |file: std::fs::DirEntry| {
        let (name, facts) = (file.file_name().into_string().ok()?, file.metadata().ok()?);
        let (time, level) = rivetrun_replay::describe(name.strip_suffix(".rvr")?);
        let title = shell.plan.pack.scenery.get(level).map_or(level, |it| &it.title);
        Some(Entry {
            label: format!("{time}  {title}").trim().to_owned(),
            size: format!("{:.1} MB", facts.len() as f64 / 1e6),
            is_kept: kept.contains(&name),
            holds_a_best_time: best.iter().any(|run| run.recording == name),
            path: file.path(),
            name,
        })
    };
    let files = std::fs::read_dir(rivetrun_replay::folder(&shell.data_dir)).into_iter().flatten();
    let mut entries: Vec<Entry> = files.flatten().filter_map(entry).collect();
    entries.sort_by(|a, b| b.name.cmp(&a.name));
    Ok(entries)
}

pub fn open(shell: &mut Shell) -> Result<()> {
    let entries: Rc<[Entry]> = list(shell)?.into();
    shell.pages.push(move |_| shelf(&entries, 0));
    Ok(())
}

fn shelf(entries: &Rc<[Entry]>, first: usize) -> Sheet {
    let sheet = Sheet::new("Replays")
        .when(entries.is_empty(), |it| it.note("Nothing has been played yet.").back("OK"));
    let sheet = entries.iter().skip(first).take(PAGE).cloned().fold(sheet, |sheet, entry| {
        let mark = if entry.holds_a_best_time {
            "Best time"
        } else if entry.is_kept {
            "Kept"
        } else {
            &entry.size
        }
        .to_owned();
        sheet.link(entry.label.clone(), move |_| one(&entry)).showing(mark)
    });
    let older = entries.clone();
    sheet.when(entries.len() > first + PAGE, |sheet| {
        sheet.link("Older", move |_| shelf(&older, first + PAGE))
    })
}

/// Shows the list afresh, after a change to it.
fn reopen(shell: &mut Shell) -> Result<()> {
    shell.pages.clear();
    open(shell)
}

fn one(entry: &Entry) -> Sheet {
    let [watched, kept, filmed, animated, doomed] = [(); 5].map(|()| entry.clone());
    Sheet::new(&entry.label)
        .row("Watch", move |shell| shell.watch(Theatre::of(&watched.path)?))
        .dial("Keep it for good", on_or_off(entry.is_kept), move |shell, _| {
            Store::open(&shell.data_dir)?.set_kept(&kept.name, !kept.is_kept)?;
            reopen(shell)
        })
        .hint("Otherwise the oldest go when they take too much room")
        .row("Export a video", move |shell| shell.export(&filmed.path, "mp4"))
        .hint("An MP4 with sound. It needs the ffmpeg program")
        .row("Export a GIF", move |shell| shell.export(&animated.path, "gif"))
        .link("Delete", move |_| deleting(doomed.clone()))
}

fn deleting(entry: Entry) -> Sheet {
    let loss =
        if entry.holds_a_best_time { " Its best time stays, but loses its ghost." } else { "" };
    Sheet::new("Delete this recording?")
        .note(format!("This cannot be undone.{loss}"))
        .back("Keep it")
        .row("Delete it", move |shell| {
            ensure!(
                rivetrun_replay::remove(&entry.path)?,
                "another window is using this recording"
            );
            Store::open(&shell.data_dir)?.set_kept(&entry.name, false)?;
            reopen(shell)
        })
}

pub fn theatre(shell: &Shell) -> Sheet {
    let add = |sheet: Sheet, &(label, key, _): &(&str, KeyCode, _)| {
        let direct = move |shell: &mut Shell| {
            shell.pages.clear();
            shell.direct(key)
        };
        sheet.row(label, direct).showing(theatre::name_of(key, shell.is_on_a_pad(), &shell.layout))
    };
    let sheet = theatre::CONTROLS.iter().fold(Sheet::new("Replay").back("Back to the replay"), add);
    sheet
        .row("Stop watching", |shell| {
            shell.leave();
            open(shell)
        })
        .simple("Quit", Shell::quit)
}
