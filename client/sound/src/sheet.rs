//! Checks a song's or an effect's file and arranges it into a [`Score`].

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::echo::EchoSettings;
use crate::error::Fault;
use crate::instrument::{Gain, Instrument, Share, Within};
use crate::notation::{Note, Patterns, Phrase, check_note_count};
use crate::score::{Cue, Form, Score};

const MAX_BYTES: usize = 64 * 1024;
const MAX_PARTS: usize = 16;
const MAX_LAYERS: usize = 4;
const MAX_INSTRUMENTS: usize = 32;
const MAX_SONG_SECONDS: f32 = 600.0;
const MAX_EFFECT_SECONDS: f32 = 12.0;

/// At this tempo a step is one tick of the game.
const EFFECT_TEMPO: f32 = 900.0;
const SONG_TEMPO: f32 = 120.0;
const BAR_STEPS: u32 = 16;

type Name = Spanned<String>;
/// Notation, by the instrument that plays it.
type Parts = BTreeMap<Name, Spanned<String>>;
/// The instruments that any file may use without describing them.
pub(crate) type Stock = BTreeMap<String, Instrument>;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Kind {
    Song,
    Effect,
}

/// A file as it is written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sheet {
    tempo: Option<Within<30, 1800>>,
    bar: Option<Spanned<u32>>,
    volume: Option<Gain>,
    echo: Option<EchoSettings>,
    instruments: BTreeMap<Name, Instrument>,
    mix: BTreeMap<Name, Gain>,
    patterns: BTreeMap<Name, Spanned<String>>,
    intro: Vec<Name>,
    order: Vec<Name>,
    sections: BTreeMap<Name, Parts>,
    parts: Parts,
    vary: Option<Spanned<Within<0, 12>>>,
    duck: Option<Spanned<Share>>,
}

/// Notes of several instruments, and the steps that they fill.
#[derive(Default)]
struct Passage {
    cues: Vec<Cue>,
    steps: u32,
}

pub(crate) fn read(kind: Kind, text: &str, stock: &Stock) -> Result<Score, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::whole_file(format!("a file may hold {MAX_BYTES} bytes at most")));
    }
    let sheet: Sheet = toml::from_str(text).map_err(|error| Fault::from_toml(&error, text))?;
    sheet.check_keys_suit(kind)?;
    let arranger = Arranger::new(&sheet, text, stock)?;
    let (cues, form, tempo, limit) = match kind {
        Kind::Song => {
            let (cues, form) = arranger.song(&sheet)?;
            (cues, form, SONG_TEMPO, MAX_SONG_SECONDS)
        }
        Kind::Effect => {
            (arranger.effect(&sheet.parts)?, Form::Once, EFFECT_TEMPO, MAX_EFFECT_SECONDS)
        }
    };
    let mut score = Score {
        cues,
        form,
        instruments: arranger.instruments.into_iter().map(|(_, layers)| layers).collect(),
        step_seconds: 15.0 / sheet.tempo.map_or(tempo, |tempo| tempo.0),
        volume: sheet.volume.map_or(1.0, |volume| volume.0),
        echo: sheet.echo,
        vary: sheet.vary.as_ref().map_or(0.0, |vary| vary.get_ref().0),
        duck: sheet.duck.as_ref().map_or(0.0, |duck| duck.get_ref().0),
    };
    score.cues.sort_by_key(|cue| cue.note.start);
    match score.seconds() {
        seconds if seconds > limit => {
            Err(Fault::whole_file(format!("this lasts {seconds:.1} s; the limit is {limit} s")))
        }
        _ => Ok(score),
    }
}

impl Sheet {
    fn check_keys_suit(&self, kind: Kind) -> Result<(), Fault> {
        let (stray, cause) = match kind {
            Kind::Song => (
                (self.parts.keys().next().map(Spanned::span))
                    .or(self.vary.as_ref().map(Spanned::span))
                    .or(self.duck.as_ref().map(Spanned::span)),
                "`parts`, `vary` and `duck` are for effects, not songs",
            ),
            Kind::Effect => (
                (self.intro.iter().chain(&self.order).chain(self.sections.keys()))
                    .map(Spanned::span)
                    .next(),
                "`intro`, `order` and `sections` are for songs, not effects",
            ),
        };
        stray.map_or(Ok(()), |span| Err(Fault { offset: span.start, cause: cause.into() }))
    }
}

/// What a file's parts may refer to.
struct Arranger<'a> {
    text: &'a str,
    bar: u32,
    instruments: Vec<(&'a str, Instrument)>,
    patterns: Patterns<'a>,
}

impl<'a> Arranger<'a> {
    fn new(sheet: &'a Sheet, text: &'a str, stock: &'a Stock) -> Result<Self, Fault> {
        let bar = match &sheet.bar {
            Some(bar) if (1..=64).contains(bar.get_ref()) => *bar.get_ref(),
            Some(bar) => return Err(Fault::at(bar, "a bar is 1 to 64 steps")),
            None => BAR_STEPS,
        };
        let mut arranger = Self { text, bar, instruments: Vec::new(), patterns: Patterns::new() };
        for (name, layers) in &sheet.instruments {
            if !(1..=MAX_LAYERS).contains(&layers.len()) {
                return Err(Fault::at(name, format!("an instrument has 1 to {MAX_LAYERS} layers")));
            }
            if arranger.instruments.len() == MAX_INSTRUMENTS {
                let cause = format!("a file has {MAX_INSTRUMENTS} instruments at most");
                return Err(Fault::at(name, cause));
            }
            arranger.instruments.push((name.get_ref(), layers.clone()));
        }
        // The stock comes last, so that a file's own instrument of the same name is found first.
        arranger.instruments.extend(stock.iter().map(|(name, layers)| (&**name, layers.clone())));
        for (name, gain) in &sheet.mix {
            let index = arranger.instrument(name)?;
            arranger.instruments[index].1.iter_mut().for_each(|layer| layer.level.0 *= gain.0);
        }
        // Patterns are read before any is known, so none can call another or itself.
        arranger.patterns = (sheet.patterns.iter())
            .map(|(name, notation)| Ok((name.get_ref().as_str(), arranger.phrase(notation)?)))
            .collect::<Result<_, Fault>>()?;
        Ok(arranger)
    }

    fn instrument(&self, name: &Name) -> Result<usize, Fault> {
        (self.instruments.iter().position(|(known, _)| known == name.get_ref()))
            .ok_or_else(|| Fault::at(name, format!("there is no instrument `{name}`")))
    }

    fn phrase(&self, notation: &Spanned<String>) -> Result<Phrase, Fault> {
        Phrase::parse(notation.get_ref(), self.bar, &self.patterns)
            .map_err(|fault| fault.inside(notation, self.text))
    }

    fn parts<'p>(&self, parts: &'p Parts) -> Result<Vec<(&'p Name, usize, Phrase)>, Fault> {
        if let Some(extra) = parts.keys().nth(MAX_PARTS) {
            return Err(Fault::at(extra, format!("{MAX_PARTS} parts at most may play together")));
        }
        (parts.iter())
            .map(|(name, notation)| Ok((name, self.instrument(name)?, self.phrase(notation)?)))
            .collect()
    }

    fn effect(&self, parts: &Parts) -> Result<Vec<Cue>, Fault> {
        let mut cues = Vec::new();
        for (name, instrument, phrase) in self.parts(parts)? {
            cues.extend(phrase.notes.iter().map(|&note| Cue { instrument, note }));
            check_note_count(cues.len()).map_err(|cause| Fault::at(name, cause))?;
        }
        if cues.is_empty() {
            return Err(Fault::whole_file("an effect needs `[parts]` with at least one note"));
        }
        Ok(cues)
    }

    /// Lays a section's parts side by side, repeating the short ones to fill the longest.
    fn section(&self, name: &Name, parts: &Parts) -> Result<Passage, Fault> {
        let parts = self.parts(parts)?;
        let steps = parts.iter().map(|(.., phrase)| phrase.steps).max().unwrap_or(0);
        if steps == 0 || !steps.is_multiple_of(self.bar) {
            let cause = format!("`{name}` lasts {steps} steps, not whole bars of {}", self.bar);
            return Err(Fault::at(name, cause));
        }
        let mut cues = Vec::new();
        for (name, instrument, phrase) in parts {
            if !steps.is_multiple_of(phrase.steps) {
                let cause = format!("{} steps do not repeat evenly in {steps}", phrase.steps);
                return Err(Fault::at(name, cause));
            }
            for note in &phrase.notes {
                let starts = (note.start..steps).step_by(phrase.steps as usize);
                cues.extend(starts.map(|start| Cue { instrument, note: Note { start, ..*note } }));
                check_note_count(cues.len()).map_err(|cause| Fault::at(name, cause))?;
            }
        }
        Ok(Passage { cues, steps })
    }

    fn song(&self, sheet: &Sheet) -> Result<(Vec<Cue>, Form), Fault> {
        let mut sections = BTreeMap::new();
        let mut written = 0;
        for (name, parts) in &sheet.sections {
            let section = self.section(name, parts)?;
            written += section.cues.len();
            check_note_count(written).map_err(|cause| Fault::at(name, cause))?;
            sections.insert(name.get_ref(), section);
        }
        if sheet.order.is_empty() {
            return Err(Fault::whole_file("a song needs an `order` with at least one section"));
        }
        let mut song = Passage::default();
        let mut from = 0;
        for (index, name) in sheet.intro.iter().chain(&sheet.order).enumerate() {
            let section = (sections.get(name.get_ref()))
                .ok_or_else(|| Fault::at(name, format!("there is no section `{name}`")))?;
            if index == sheet.intro.len() {
                from = song.steps;
            }
            song.append(section);
            check_note_count(song.cues.len()).map_err(|cause| Fault::at(name, cause))?;
        }
        Ok((song.cues, Form::Loop { from, to: song.steps, bar: self.bar }))
    }
}

impl Passage {
    fn append(&mut self, next: &Self) {
        for &(mut cue) in &next.cues {
            cue.note.start += self.steps;
            self.cues.push(cue);
        }
        self.steps += next.steps;
    }
}
