//! Reads the note notation, such as `e5:3 b4 ~g5:2 r | x..X riff@a2`.

use std::collections::BTreeMap;

use crate::error::Fault;

/// The most notes in a file, with every pattern and section written out.
pub(crate) const MAX_NOTES: usize = 20_000;
const MAX_STEPS: u32 = 4096;
const MAX_CHORD: usize = 6;

/// The MIDI number of `c4`.
pub(crate) const MIDDLE_C: i16 = 60;
/// From `c0` to `b8`.
const KEYS: std::ops::RangeInclusive<i16> = 12..=119;

const SOFT: f32 = 0.4;
const PLAIN: f32 = 0.75;
const LOUD: f32 = 1.0;

/// One note, timed in steps.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Note {
    pub start: u32,
    pub length: u32,
    /// A MIDI number.
    pub key: i16,
    /// Semitones away from `key` at which the note starts.
    pub glide: i16,
    pub force: f32,
}

/// A run of notes and rests.
#[derive(Debug, Default)]
pub(crate) struct Phrase {
    pub notes: Vec<Note>,
    pub steps: u32,
}

/// Named phrases that other phrases can call.
pub(crate) type Patterns<'a> = BTreeMap<&'a str, Phrase>;

impl Phrase {
    /// Reads `text`, in which a bar line may only follow a multiple of `bar` steps.
    pub fn parse(text: &str, bar: u32, patterns: &Patterns) -> Result<Self, Fault> {
        let mut reader = Reader { phrase: Self::default(), length: 1, bar, patterns };
        let mut offset = 0;
        for piece in text.split_inclusive(char::is_whitespace) {
            let word = piece.trim_end();
            reader.word(word).map_err(|why| Fault { offset, cause: format!("`{word}`: {why}") })?;
            offset += piece.len();
        }
        if reader.phrase.steps == 0 {
            return Err(Fault { offset: 0, cause: "there are no notes or rests here".into() });
        }
        Ok(reader.phrase)
    }
}

struct Reader<'a> {
    phrase: Phrase,
    /// The last length written, which holds until the next.
    length: u32,
    bar: u32,
    patterns: &'a Patterns<'a>,
}

impl Reader<'_> {
    fn word(&mut self, word: &str) -> Result<(), String> {
        if word == "|" {
            self.bar_line()?;
        } else if let Some((name, root)) = word.split_once('@') {
            self.pattern(name, root)?;
        } else if word.chars().all(|mark| "Xxo.".contains(mark)) {
            self.hits(word);
        } else if word.starts_with(['X', 'x', 'O', 'o', '.']) {
            return Err("drum hits are X, x and a small o, with a dot for a rest".into());
        } else {
            self.notes(word)?;
        }
        if self.phrase.steps > MAX_STEPS {
            return Err(format!("a part may last {MAX_STEPS} steps at most"));
        }
        check_note_count(self.phrase.notes.len())
    }

    fn bar_line(&self) -> Result<(), String> {
        match self.phrase.steps % self.bar {
            0 => Ok(()),
            over => Err(format!("this bar line comes {over} steps into a bar of {}", self.bar)),
        }
    }

    fn pattern(&mut self, name: &str, root: &str) -> Result<(), String> {
        let pattern = self.patterns.get(name).ok_or("no such pattern can be used here")?;
        let shift = if root.is_empty() { 0 } else { key(root)? - MIDDLE_C };
        for note in &pattern.notes {
            let start = self.phrase.steps + note.start;
            self.phrase.notes.push(Note { start, key: playable(note.key + shift)?, ..*note });
        }
        self.phrase.steps += pattern.steps;
        Ok(())
    }

    fn hits(&mut self, grid: &str) {
        for mark in grid.chars() {
            let start = self.phrase.steps;
            self.phrase.steps += 1;
            let force = match mark {
                'X' => LOUD,
                'x' => PLAIN,
                'o' => SOFT,
                _ => continue,
            };
            self.phrase.notes.push(Note { start, length: 1, key: MIDDLE_C, glide: 0, force });
        }
    }

    fn notes(&mut self, word: &str) -> Result<(), String> {
        let (word, force) = match (word.strip_suffix('!'), word.strip_suffix('?')) {
            (Some(word), _) => (word, LOUD),
            (_, Some(word)) => (word, SOFT),
            _ => (word, PLAIN),
        };
        let (word, glide_from) = match word.strip_prefix('~') {
            Some(word) => (word, self.phrase.notes.last().map(|note| note.key)),
            None => (word, None),
        };
        let mut chord = word;
        if let Some((names, length)) = word.split_once(':') {
            chord = names;
            self.length = (length.parse().ok())
                .filter(|length| (1..=256).contains(length))
                .ok_or("a length is 1 to 256 steps")?;
        }
        let (start, length) = (self.phrase.steps, self.length);
        self.phrase.steps += length;
        if chord.eq_ignore_ascii_case("r") {
            return Ok(());
        }
        if chord.split('+').count() > MAX_CHORD {
            return Err(format!("a chord has {MAX_CHORD} notes at most"));
        }
        for name in chord.split('+') {
            let key = key(name)?;
            let glide = glide_from.map_or(0, |from| from - key);
            self.phrase.notes.push(Note { start, length, key, glide, force });
        }
        Ok(())
    }
}

pub(crate) fn check_note_count(count: usize) -> Result<(), String> {
    if count > MAX_NOTES {
        Err(format!("a file may play {MAX_NOTES} notes at most"))
    } else {
        Ok(())
    }
}

fn key(name: &str) -> Result<i16, String> {
    let (letter, accidental, octave) = match *name.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'g', octave @ b'0'..=b'9'] => (letter, 0, octave),
        [letter @ b'a'..=b'g', b'#', octave @ b'0'..=b'9'] => (letter, 1, octave),
        [letter @ b'a'..=b'g', b'b', octave @ b'0'..=b'9'] => (letter, -1, octave),
        _ => return Err("not a note; write one like c4, f#5 or bb2".into()),
    };
    let above_c = [9, 11, 0, 2, 4, 5, 7][usize::from(letter - b'a')];
    playable(12 * (i16::from(octave - b'0') + 1) + above_c + accidental)
}

fn playable(key: i16) -> Result<i16, String> {
    if KEYS.contains(&key) { Ok(key) } else { Err("notes run from c0 to b8".into()) }
}
