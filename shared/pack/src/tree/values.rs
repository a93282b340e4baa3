//! Reads an entry as a number, a word or a colour, and converts people's units to the rules'.

use std::ops::RangeInclusive;

use rivetrun_sim::rules::Odds;
use rivetrun_sim::{Sub, TICKS_PER_SECOND};

use super::{Entry, Value, advice};
use crate::{Problem, Result};

const RATE: f64 = TICKS_PER_SECOND as f64;
/// No position is further than this from a map's corner, in pixels.
pub(crate) const FARTHEST: f64 = 500_000.0;

fn sub(pixels: f64) -> Sub {
    Sub((pixels * f64::from(Sub::PER_PIXEL)).round() as i32)
}

impl Entry {
    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Text(text) => Ok(text.trim()),
            Value::Group(_) => Err(self.problem(format!("{:?} must be a single value", self.key))),
        }
    }

    fn unfit(&self, wanted: impl std::fmt::Display) -> Problem {
        let found: String = self.text().unwrap_or_default().chars().take(64).collect();
        self.problem(format!("`{}` is {found:?}, but must be {wanted}", self.key.escape_debug()))
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let number = self.text()?.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.unfit(format_args!("a number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T>
    where
        T: Copy + Into<f64> + TryFrom<i64>,
    {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let number = self.number(least..=most).ok().filter(|number| number.fract() == 0.0);
        let number = number.and_then(|number| T::try_from(number as i64).ok());
        number.ok_or_else(|| self.unfit(format_args!("a whole number from {least} to {most}")))
    }

    pub fn flag(&self) -> Result<bool> {
        match self.text()?.to_lowercase().as_str() {
            "true" | "yes" | "1" => Ok(true),
            "false" | "no" | "0" => Ok(false),
            _ => Err(self.unfit("true or false")),
        }
    }

    /// The meaning of one of `choices`, in any letter case.
    pub fn word<'a, T>(&self, choices: impl IntoIterator<Item = (&'a str, T)>) -> Result<T> {
        let text = crate::source::key(self.text()?);
        let mut words = Vec::new();
        for (word, meaning) in choices {
            if word == text {
                return Ok(meaning);
            }
            words.push(word);
        }
        let advice = advice(&text, words.into_iter());
        Err(self.problem(format!("`{}` cannot be {text:?}; {advice}", self.key.escape_debug())))
    }

    /// `#rrggbb`, or Tiled's `#aarrggbb`, without its alpha.
    pub fn colour(&self) -> Result<[u8; 3]> {
        self.colour_and_alpha().map(|[r, g, b, _]| [r, g, b])
    }

    pub fn colour_and_alpha(&self) -> Result<[u8; 4]> {
        let digits = self.text()?.trim_start_matches('#');
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| matches!(digits.len(), 6 | 8));
        let [a, r, g, b] =
            value.ok_or_else(|| self.unfit("a colour such as #43b9f0"))?.to_be_bytes();
        Ok([r, g, b, if digits.len() == 6 { 255 } else { a }])
    }

    /// A position or an offset, given in pixels.
    pub fn place(&self) -> Result<Sub> {
        self.length(-FARTHEST..=FARTHEST)
    }

    /// Given in pixels.
    pub fn length(&self, range: RangeInclusive<f64>) -> Result<Sub> {
        self.number(range).map(sub)
    }

    /// Given in pixels a second, from `least` up.
    pub fn speed(&self, least: f64) -> Result<Sub> {
        Ok(sub(self.number(least..=3000.0)? / RATE))
    }

    /// Given in pixels a second, each second.
    pub fn acceleration(&self, range: RangeInclusive<f64>) -> Result<Sub> {
        Ok(sub(self.number(range)? / RATE / RATE))
    }

    /// A time of at least one tick, given in seconds.
    pub fn seconds(&self) -> Result<u32> {
        self.duration(0.01..=3600.0)
    }

    /// A time, given in seconds.
    pub fn duration(&self, range: RangeInclusive<f64>) -> Result<u32> {
        Ok((self.number(range)? * RATE).round() as u32)
    }

    /// A chance, given in percent.
    pub fn odds(&self) -> Result<Odds> {
        Ok(Odds((self.number(0.0..=100.0)? * f64::from(Odds::WHOLE) / 100.0).round() as u32))
    }

    /// The words of a list that is written with commas.
    pub fn list(&self) -> Result<Vec<Entry>> {
        let words = self.text()?.split(',').filter(|word| !word.trim().is_empty());
        Ok(words.map(|word| self.beget(&self.key, Value::Text(word.into()))).collect())
    }

    /// A time given in ticks.
    pub fn ticks(&self) -> Result<u32> {
        self.whole(0..=3600)
    }
}
