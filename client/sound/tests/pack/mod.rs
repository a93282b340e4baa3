//! Reads a pack's scores from disk and measures them, for the tests and the WAV example.

use std::error::Error;
use std::fs;
use std::path::Path;

use rivetrun_sound::{Frame, Library, SAMPLE_RATE};
use walkdir::{DirEntry, WalkDir};

/// The songs and effects of the pack in `root`, found and decoded as the game does it.
pub fn read(root: &Path) -> Result<Library, Box<dyn Error>> {
    let mut files = Vec::new();
    let visible = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    for entry in WalkDir::new(root).min_depth(1).into_iter().filter_entry(visible) {
        let path = entry?.into_path();
        let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/").to_lowercase();
        if (name.starts_with("music/") || name.starts_with("sounds/")) && name.ends_with(".toml") {
            let bytes = fs::read(&path).map_err(|error| format!("{name}: {error}"))?;
            let (text, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
                return Err(format!("{name}: it is not UTF-8 text; save it as UTF-8").into());
            };
            files.push((name, text.into_owned()));
        }
    }
    if files.is_empty() {
        let cause = "it holds no music/NAME.toml or sounds/NAME.toml";
        return Err(format!("{}: {cause}", root.display()).into());
    }
    Ok(Library::parse(files.iter().map(|(path, text)| (path.as_str(), text.as_str())))?)
}

/// The largest sample.
pub fn peak(frames: &[Frame]) -> f32 {
    frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max)
}

/// The RMS level, in dB of full scale.
pub fn level(frames: &[Frame]) -> f32 {
    let power = frames.iter().map(|frame| f64::from(frame.left.powi(2) + frame.right.powi(2)));
    10.0 * (power.sum::<f64>() / (2 * frames.len()) as f64).log10() as f32
}

/// The RMS level of the loudest tenth of a second, in dB of full scale.
pub fn loudest(frames: &[Frame]) -> f32 {
    let window = frames.len().min(SAMPLE_RATE as usize / 10);
    frames.windows(window).step_by(window / 4).map(level).fold(f32::NEG_INFINITY, f32::max)
}
