//! The text of a pack's song or sound effect.

use rivetrun_sound::{Library, Mixer};

use super::PACK;

/// Reads it as each, and listens to its beginning.
pub fn trial(bytes: &[u8]) -> Option<()> {
    let text = str::from_utf8(bytes).ok()?;
    let read = |path| Library::parse([(path, text)]).ok();
    let mut mixer = Mixer::new(read("sounds/a.toml").or_else(|| read("music/a.toml"))?);
    mixer.play("a", 1.0, 0.0);
    mixer.music(Some("a"));
    for frame in (0..2000).map(|_| mixer.frame()) {
        assert!(frame.left.abs() <= 1.0 && frame.right.abs() <= 1.0, "{frame:?}");
    }
    Some(())
}

/// The built-in ones.
pub fn seeds() -> Vec<Vec<u8>> {
    PACK.files.audio().map(|(_, text)| text.into()).collect()
}
