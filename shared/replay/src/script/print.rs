//! Writes a script as text.

use std::fmt::{Display, Formatter, Result};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rivetrun_codec::whole;
use rivetrun_sim::{Presence, Progress};

use super::Script;

impl Display for Script {
    fn fmt(&self, out: &mut Formatter) -> Result {
        if let Some(level) = &self.level {
            writeln!(out, "level {level}")?;
        }
        writeln!(out, "seed {}", self.seed)?;
        let Progress { difficulty, weapons, finished, .. } = &self.progress;
        if *difficulty != Default::default() {
            writeln!(out, "difficulty {}", difficulty.word())?;
        }
        for (keyword, names) in [("weapons", weapons), ("finished", finished)] {
            if !names.is_empty() {
                writeln!(out, "{keyword} {}", Vec::from_iter(names.iter().cloned()).join(", "))?;
            }
        }
        if let Some(state) = &self.state {
            writeln!(out, "state {}", BASE64_STANDARD.encode(whole::encode(state)))?;
        }
        for (number, list) in (1..).zip(&self.heroes) {
            let Some(list) = list else { continue };
            writeln!(out, "hero {number}")?;
            for (ticks, input) in list {
                write!(out, "{ticks}")?;
                match input.presence {
                    Presence::Playing => {}
                    Presence::Absent => write!(out, " absent")?,
                    Presence::Silent => write!(out, " silent")?,
                }
                for (button, _) in input.buttons.iter_names() {
                    write!(out, " {}", button.to_lowercase())?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
