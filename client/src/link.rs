//! What a desktop hands the game when an invite or a recording is clicked.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use rivetrun_net::Invite;
use url::Url;

#[derive(Debug, PartialEq)]
pub enum Link {
    Invite(Invite),
    Recording(PathBuf),
}

fn has_scheme(text: &Path, scheme: &str) -> bool {
    let text = text.to_string_lossy();
    text.split_once(':').is_some_and(|(found, _)| found.eq_ignore_ascii_case(scheme))
}

impl Link {
    pub fn read(text: &Path) -> Result<Link> {
        if has_scheme(text, "rivetrun") {
            let invite = text.to_string_lossy().parse();
            invite.map(Link::Invite).map_err(|fault| anyhow!("the invite is faulty: {fault}"))
        } else if has_scheme(text, "file") {
            let url = Url::parse(&text.to_string_lossy()).ok();
            let path = url.and_then(|url| url.to_file_path().ok());
            path.map(Link::Recording).ok_or_else(|| anyhow!("that file is not on this computer"))
        } else {
            Ok(Link::Recording(text.to_owned()))
        }
    }
}

/// Puts `open` before a link that stands where the command should. Any other word is left for the
/// parser, which suggests the command that was meant.
pub fn with_its_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_a_link = |text: &Path| {
        ["rivetrun", "file"].iter().any(|scheme| has_scheme(text, scheme))
            || text.extension().is_some_and(|it| it.eq_ignore_ascii_case("rvr"))
            || text.is_absolute()
    };
    if words.get(1).is_some_and(|word| is_a_link(word.as_ref())) {
        words.insert(1, "open".into());
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_needs_no_command_and_a_command_is_never_taken_for_a_link() {
        let opens = |word: &str| with_its_command(vec!["rivetrun".into(), word.into()]).len() == 3;
        assert_eq!(["RIVETRUN://a/", "file:///a", "a b.RVR"].map(opens), [true; 3]);
        assert_eq!(["play", "plya", "--help"].map(opens), [false; 3]);
    }

    #[test]
    fn a_file_url_is_decoded_and_a_path_is_taken_as_it_is() {
        let path = std::path::absolute("été #1 %41.rvr").unwrap();
        let url = Url::from_file_path(&path).unwrap();
        for text in [Path::new(url.as_str()), &path] {
            assert_eq!(Link::read(text).unwrap(), Link::Recording(path.clone()));
        }
    }
}
