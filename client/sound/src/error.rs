//! Says what is wrong with a file, and where.

use toml::Spanned;

/// Why a song or an effect was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct SoundError {
    /// The file's path in its pack.
    pub file: String,
    /// The line at fault, counted from 1. It is 1 when the whole file is at fault.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

/// A mistake at a byte of some text whose name is not known yet.
#[derive(Debug)]
pub(crate) struct Fault {
    pub offset: usize,
    pub cause: String,
}

impl Fault {
    pub fn whole_file(cause: impl Into<String>) -> Self {
        Self { offset: 0, cause: cause.into() }
    }

    pub fn at<T>(value: &Spanned<T>, cause: impl Into<String>) -> Self {
        Self { offset: value.span().start, cause: cause.into() }
    }

    /// Words an error in `text` for a musician rather than a programmer.
    pub fn from_toml(error: &toml::de::Error, text: &str) -> Self {
        let offset = error.span().map_or(0, |span| span.start);
        let mut cause = (error.message())
            .replace("expected f32", "expected a number")
            .replace("expected u32", "expected a whole number");
        let line = text.lines().nth(newlines(text.get(..offset)));
        if line.is_some_and(|line| line.contains('\u{a0}')) {
            cause += "; this line has a no-break space, so retype its spaces";
        }
        Self { offset, cause }
    }

    /// Moves a fault found inside a TOML string to the start of its line in `file`.
    pub fn inside(self, string: &Spanned<String>, file: &str) -> Self {
        // Counted from the end, because TOML drops a newline that follows the opening quotes.
        let lines_after = newlines(string.get_ref().get(self.offset..));
        let source = file.get(string.span()).unwrap_or_default();
        let line_start = source.rmatch_indices('\n').nth(lines_after).map_or(0, |(at, _)| at + 1);
        Self { offset: string.span().start + line_start, ..self }
    }

    pub fn in_file(self, path: &str, text: &str) -> SoundError {
        let line = 1 + newlines(text.get(..self.offset));
        SoundError { file: path.to_owned(), line, cause: self.cause }
    }
}

fn newlines(text: Option<&str>) -> usize {
    text.map_or(0, |text| text.matches('\n').count())
}
