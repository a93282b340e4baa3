//! Reads a pack's scores from disk and measures them, for the tests and the WAV example.

use std::error::Error;
use std::fs;
use std::path::Path;

use rivetrun_sound::{Frame, Library, SAMPLE_RATE};

/// The songs and effects of the pack in `root`.
pub fn read(root: &Path) -> Result<Library, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root).map_err(|error| format!("{}: {error}", root.display()))? {
        let folder = entry?.path();
        if folder.ends_with("music") || folder.ends_with("sounds") {
            for entry in fs::read_dir(folder)? {
                let path = entry?.path();
                if path.extension().is_some_and(|extension| extension == "toml") {
                    let name = path.strip_prefix(root)?.display().to_string();
                    files.push((name, fs::read_to_string(path)?));
                }
            }
        }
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
