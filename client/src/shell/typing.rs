//! A line that is typed on a keyboard, or picked letter by letter with a pad.

use anyhow::Result;
use rivetrun_presenter::Typing;
use winit::keyboard::KeyCode;

use super::Shell;
use crate::input::{Control, PadButton};

const LETTERS: [&str; 4] = ["1234567890-_", "qwertyuiop:/", "asdfghjkl'!?", "zxcvbnm,.#[]"];
const COMMANDS: [&str; 5] = ["Shift", "Space", "Delete", "Paste", "Done"];

type Ending = Box<dyn FnOnce(&mut Shell, &str) -> Result<()>>;

pub struct Typist {
    title: &'static str,
    text: String,
    longest: usize,
    /// The keys on the screen; none until a pad is used.
    keys: Vec<Vec<String>>,
    cursor: (usize, usize),
    is_shifted: bool,
    done: Ending,
}

impl Typist {
    pub fn write(&mut self, text: &str) {
        let room = self.longest.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
    }

    pub fn picture(&self) -> Typing<'_> {
        let footer = match self.keys.is_empty() {
            true => "Enter: done    Ctrl+V: paste    Esc: cancel",
            false => "(A) writes    (X) deletes    (Y) space    Start: done    (B) cancel",
        };
        Typing {
            title: self.title,
            text: &self.text,
            keys: &self.keys,
            cursor: self.cursor,
            footer,
        }
    }

    fn lay_out(&mut self) {
        let key = |letter: char| {
            if self.is_shifted { letter.to_ascii_uppercase() } else { letter }.to_string()
        };
        let rows = LETTERS.map(|row| row.chars().map(key).collect());
        self.keys = rows.into_iter().chain([COMMANDS.map(String::from).into()]).collect();
    }

    fn steer(&mut self, down: isize, right: isize) {
        let (row, place) = self.cursor;
        let next = (row as isize + down).rem_euclid(self.keys.len() as isize) as usize;
        let (before, after) = (self.keys[row].len(), self.keys[next].len());
        let place = (2 * place + 1) * after / (2 * before);
        self.cursor = (next, (place as isize + right).rem_euclid(after as isize) as usize);
    }
}

impl Shell {
    /// Asks for a line of up to `longest` characters, and gives it to `done`.
    pub(super) fn ask(
        &mut self,
        (title, longest): (&'static str, usize),
        text: &str,
        done: impl FnOnce(&mut Shell, &str) -> Result<()> + 'static,
    ) {
        let (text, done) = (text.to_owned(), Box::new(done));
        let mut typist = Typist {
            title,
            text,
            longest,
            keys: Vec::new(),
            cursor: (1, 0),
            is_shifted: false,
            done,
        };
        if self.is_on_a_pad() {
            typist.lay_out();
        }
        (self.typist, self.held) = (Some(typist), None);
    }

    pub(super) fn paste(&mut self) {
        if let Some((typist, text)) = self.typist.as_mut().zip(self.chores.pasted()) {
            typist.write(text.trim());
        }
    }

    pub(super) fn press_while_typing(&mut self, control: Control) {
        use Control::{Key, Pad};
        let Some(typist) = &mut self.typist else { return };
        if control.is_on_a_pad() {
            typist.lay_out();
        }
        let key = match control {
            Key(KeyCode::Enter | KeyCode::NumpadEnter) | Pad(PadButton::Start) => "Done".into(),
            Key(KeyCode::Backspace) | Pad(PadButton::X) => "Delete".into(),
            Key(KeyCode::Escape) | Pad(PadButton::B) => return self.typist = None,
            Pad(PadButton::Y) => "Space".into(),
            Pad(PadButton::A) => typist.keys[typist.cursor.0][typist.cursor.1].clone(),
            Pad(PadButton::Up) => return typist.steer(-1, 0),
            Pad(PadButton::Down) => return typist.steer(1, 0),
            Pad(PadButton::Left) => return typist.steer(0, -1),
            Pad(PadButton::Right) => return typist.steer(0, 1),
            _ => return,
        };
        match key.as_str() {
            "Shift" => {
                typist.is_shifted ^= true;
                typist.lay_out();
            }
            "Space" => typist.write(" "),
            "Delete" => _ = typist.text.pop(),
            "Paste" => self.paste(),
            "Done" => {
                if let Some(Err(error)) = self.typist.take().map(|it| (it.done)(self, &it.text)) {
                    self.explain("That did not work", error.to_string());
                }
            }
            letter => typist.write(letter),
        }
    }
}
