//! Reads a script from text.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rivetrun_codec::whole;
use rivetrun_pack::{Problem, advice, decode_text};
use rivetrun_sim::rules::Difficulty;
use rivetrun_sim::{Buttons, Input, Name, Presence, SEATS, TICKS_PER_SECOND};

use super::Script;

const MOST_BYTES: u64 = 64 << 20;
/// The longest that one hero's list may last: a day.
const MOST_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
const KEYWORDS: [&str; 7] = ["hero", "level", "seed", "state", "difficulty", "weapons", "finished"];

/// A fault in a script: its file, its line and its cause.
pub type ScriptError = Problem;

/// A script while it is being read.
#[derive(Default)]
struct Draft {
    script: Script,
    seat: usize,
    lengths: [u32; SEATS],
    said: Vec<String>,
}

impl Script {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Script, ScriptError> {
        let name = path.display().to_string();
        let unreadable = |error| Problem::in_file(&name, error);
        if path.metadata().map_err(unreadable)?.len() > MOST_BYTES {
            let cause = format!("a script may be {} MiB at most", MOST_BYTES >> 20);
            return Err(Problem::in_file(&name, cause));
        }
        if crate::Recording::is_at(path) {
            return Err(Problem::in_file(
                &name,
                "it is a recording; `rivetrun replay inputs` prints its script",
            ));
        }
        Script::parse(&name, &decode_text(&name, &std::fs::read(path).map_err(unreadable)?)?)
    }

    /// Reads `text`, and blames its faults on `file`.
    pub fn parse(file: &str, text: &str) -> Result<Script, ScriptError> {
        let mut draft = Draft::default();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let blame = |cause| Problem { file: file.to_owned(), line: Some(number), cause };
            draft.read(line.split('#').next().unwrap_or_default().trim()).map_err(blame)?;
        }
        Ok(draft.script)
    }
}

impl Draft {
    fn read(&mut self, line: &str) -> Result<(), String> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (first, rest) = (first.to_lowercase(), rest.trim());
        if KEYWORDS[1..].contains(&&*first) {
            if self.said.contains(&first) {
                return Err(format!("`{first}` is set twice"));
            }
            self.said.push(first.clone());
        }
        match first.as_str() {
            "" => {}
            "level" if rest.is_empty() => return Err("`level` needs a name".into()),
            "level" => self.script.level = Some(rest.to_owned()),
            "seed" => {
                let unfit = |_| format!("`seed` is {}, but must be a whole number", quote(rest));
                self.script.seed = rest.parse().map_err(unfit)?;
            }
            "difficulty" => {
                let found = Difficulty::ALL.into_iter().find(|it| it.0.eq_ignore_ascii_case(rest));
                let unfit =
                    || format!("`difficulty` is {}, but must be easy, normal or hard", quote(rest));
                self.script.progress.difficulty = found.ok_or_else(unfit)?.1;
            }
            "weapons" => self.script.progress.weapons = names(rest).collect(),
            "finished" => self.script.progress.finished = names(rest).collect(),
            "state" => {
                let state =
                    BASE64_STANDARD.decode(rest).ok().and_then(|it| whole::decode(&it).ok());
                let unfit = "`state` is damaged, or comes from another version of the rules";
                self.script.state = Some(state.ok_or(unfit)?);
            }
            "hero" => {
                let number = rest.parse().ok().filter(|number| (1..=SEATS).contains(number));
                let unfit = || format!("`hero` is {}, but must be 1 to {SEATS}", quote(rest));
                self.seat = number.ok_or_else(unfit)? - 1;
                self.script.heroes[self.seat].get_or_insert_default();
            }
            _ => self.hold(&first, rest)?,
        }
        Ok(())
    }

    fn hold(&mut self, count: &str, words: &str) -> Result<(), String> {
        if !count.bytes().all(|digit| digit.is_ascii_digit()) {
            let advice = match Buttons::from_name(&count.to_uppercase()) {
                Some(_) => format!("put the ticks first, as in `1 {count}`"),
                None => advice(count, KEYWORDS.into_iter()),
            };
            return Err(format!(
                "{} is not a number of ticks or a keyword; {advice}",
                quote(count)
            ));
        }
        let length = &mut self.lengths[self.seat];
        let ticks = count.parse().ok().filter(|&ticks| ticks <= MOST_TICKS - *length);
        let ticks = ticks.ok_or(format!("a hero's lines may last {MOST_TICKS} ticks at most"))?;
        *length += ticks;
        let mut input = Input::idle(Presence::Playing);
        for word in words.to_uppercase().split_whitespace() {
            match word {
                "ABSENT" => input.presence = Presence::Absent,
                "SILENT" => input.presence = Presence::Silent,
                _ => input.buttons |= Buttons::from_name(word).ok_or_else(|| no_button(word))?,
            }
        }
        if input.presence != Presence::Playing && !input.buttons.is_empty() {
            return Err("a hero who is absent or silent holds no buttons".into());
        }
        self.script.heroes[self.seat].get_or_insert_default().push((ticks, input));
        Ok(())
    }
}

fn names(list: &str) -> impl Iterator<Item = Name> {
    list.split(',')
        .map(|name| name.trim().to_lowercase().into())
        .filter(|name: &Name| !name.is_empty())
}

fn no_button(word: &str) -> String {
    let names: Vec<String> = Buttons::all().iter_names().map(|it| it.0.to_lowercase()).collect();
    let advice = advice(word, names.iter().map(String::as_str));
    format!("{} is not a button; {advice}", quote(&word.to_lowercase()))
}

fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
