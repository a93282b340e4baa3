//! Pages, and the way through them. A page is a function that lists its rows, each with what it does.

use std::rc::Rc;

use anyhow::Result;
use rivetrun_presenter::{Menu, Row, Value};

use super::{Shell, Stage, pages};
use crate::input::Nav;
use crate::settings::Settings;

type Page = Rc<dyn Fn(&Shell) -> Sheet>;
/// Is given 1 when its row is picked or moved right, and -1 when it is moved left.
type Deed = Box<dyn Fn(&mut Shell, i32) -> Result<()>>;

/// A page as it stands now.
#[derive(Default)]
pub struct Sheet {
    title: String,
    note: String,
    items: Vec<Item>,
    /// What going back does, besides closing it.
    on_back: Option<fn(&mut Shell)>,
}

struct Item {
    row: Row,
    hint: String,
    deed: Deed,
}

impl Sheet {
    pub fn new(title: impl Into<String>) -> Sheet {
        Sheet { title: title.into(), ..Sheet::default() }
    }

    pub fn note(self, note: impl Into<String>) -> Sheet {
        Sheet { note: note.into(), ..self }
    }

    pub fn on_back(self, on_back: fn(&mut Shell)) -> Sheet {
        Sheet { on_back: Some(on_back), ..self }
    }

    /// Adds a row that left and right change, if its value is of such a kind.
    pub fn dial(
        mut self,
        label: impl Into<String>,
        value: Value,
        deed: impl Fn(&mut Shell, i32) -> Result<()> + 'static,
    ) -> Sheet {
        self.items.push(Item {
            row: Row { label: label.into(), value },
            hint: String::new(),
            deed: Box::new(deed),
        });
        self
    }

    /// Adds a row that does something.
    pub fn row(
        self,
        label: impl Into<String>,
        deed: impl Fn(&mut Shell) -> Result<()> + 'static,
    ) -> Sheet {
        self.dial(label, Value::None, move |shell, _| deed(shell))
    }

    /// Adds a row that does something that cannot fail.
    pub fn simple(self, label: impl Into<String>, deed: impl Fn(&mut Shell) + 'static) -> Sheet {
        self.row(label, move |shell| {
            deed(shell);
            Ok(())
        })
    }

    /// Adds a row that opens a page.
    pub fn link(
        self,
        label: impl Into<String>,
        page: impl Fn(&Shell) -> Sheet + Clone + 'static,
    ) -> Sheet {
        self.simple(label, move |shell| shell.pages.push(page.clone()))
    }

    /// Adds a row that turns an option on and off.
    pub fn switch(
        self,
        label: &str,
        shell: &Shell,
        option: fn(&mut Settings) -> &mut bool,
    ) -> Sheet {
        self.dial(label, on_or_off(*option(&mut shell.settings.clone())), move |shell, _| {
            shell.set(|settings| *option(settings) ^= true);
            Ok(())
        })
    }

    /// Adds a row that closes the page.
    pub fn back(self, label: &str) -> Sheet {
        self.simple(label, |shell| shell.pages.pop())
    }

    /// Puts words to the right of the last row.
    pub fn showing(mut self, text: impl Into<String>) -> Sheet {
        self.items
            .last_mut()
            .into_iter()
            .zip([text.into()])
            .for_each(|(it, text)| it.row.value = Value::Text(text));
        self
    }

    /// Says what the last row means, for when it is picked.
    pub fn hint(mut self, hint: &str) -> Sheet {
        self.items.last_mut().into_iter().for_each(|item| hint.clone_into(&mut item.hint));
        self
    }

    /// Adds more, if it is `wanted`.
    pub fn when(self, wanted: bool, more: impl FnOnce(Sheet) -> Sheet) -> Sheet {
        if wanted { more(self) } else { self }
    }
}

pub fn on_or_off(is_on: bool) -> Value {
    Value::Choice(if is_on { "On" } else { "Off" }.into())
}

/// The pages that are open, each with its cursor. The title's own menu is under them all.
#[derive(Default)]
pub struct Stack {
    pages: Vec<(Page, usize)>,
    title_cursor: usize,
}

impl Stack {
    pub fn cover_with(&mut self, others: Stack) {
        self.pages.extend(others.pages);
    }

    pub fn push(&mut self, page: impl Fn(&Shell) -> Sheet + 'static) {
        self.pages.push((Rc::new(page), 0));
    }

    pub fn pop(&mut self) {
        self.pages.pop();
    }

    pub fn clear(&mut self) {
        self.pages.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn cursor(&mut self) -> &mut usize {
        self.pages.last_mut().map_or(&mut self.title_cursor, |(_, cursor)| cursor)
    }
}

impl Shell {
    /// The page on top, and its cursor.
    fn sheet(&self) -> Option<(Sheet, usize)> {
        let (sheet, cursor) = match (self.pages.pages.last(), &self.stage) {
            (Some((page, cursor)), _) => (page(self), *cursor),
            (None, Stage::Title) => (pages::title(self), self.pages.title_cursor),
            _ => return None,
        };
        let last = sheet.items.len().saturating_sub(1);
        Some((sheet, cursor.min(last)))
    }

    pub(super) fn menu(&self) -> Option<Menu> {
        let (Sheet { title, note, items, .. }, cursor) = self.sheet()?;
        let keys = match (self.is_on_a_pad(), items.is_empty()) {
            (true, false) => "(A) picks, (B) goes back",
            (true, true) => "(B) goes back",
            (false, false) => "Enter picks, Esc goes back",
            (false, true) => "Esc goes back",
        };
        let footer = items
            .get(cursor)
            .map(|item| &*item.hint)
            .filter(|hint| !hint.is_empty())
            .unwrap_or(keys);
        let footer = if self.rebinding.is_some() { "" } else { footer }.to_owned();
        Some(Menu {
            title,
            note,
            footer,
            cursor,
            rows: items.into_iter().map(|item| item.row).collect(),
        })
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        let Some((sheet, cursor)) = self.sheet() else { return };
        let (count, item) = (sheet.items.len().max(1), sheet.items.get(cursor));
        let turns = |item: &&Item| !matches!(item.row.value, Value::None | Value::Text(_));
        let (sound, deed) = match nav {
            Nav::Up | Nav::Down => {
                *self.pages.cursor() =
                    (cursor + if nav == Nav::Up { count - 1 } else { 1 }) % count;
                ("cursor", None)
            }
            Nav::Left | Nav::Right => ("cursor", item.filter(turns)),
            Nav::Accept => ("menu-pick", item),
            Nav::Back => {
                self.pages.pop();
                sheet.on_back.inspect(|on_back| on_back(self));
                ("menu-back", None)
            }
        };
        self.speaker.play(sound, 1.0, 0.0);
        if let Some(Err(error)) =
            deed.map(|item| (item.deed)(self, if nav == Nav::Left { -1 } else { 1 }))
        {
            self.explain("That did not work", error.to_string());
        }
    }

    /// Opens a page with a message.
    pub(super) fn explain(&mut self, title: &'static str, mut message: String) {
        message.get_mut(..1).map(str::make_ascii_uppercase);
        self.pages.push(move |_| Sheet::new(title).note(&message).back("OK"));
    }
}
