//! The word list that is named in the form. It is read in the background, as its rows say.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::{Row, Table};

use crate::rules::typed::{printable, quoted, unquoted};
use crate::store::text_file::encoding_named;
use crate::store::{ListError, ListOptions, ReadList, Sheets, Stamp};
use crate::text::lists::{self, ListControl};
use crate::text::{Say, Ui, boxed, files, sentence};
use crate::tui::context::Context;
use crate::tui::look::BOLD;
use crate::tui::task::Task;
use crate::tui::widgets::{Pen, shorten, widest};
use crate::words::{Choices, Reading, Separator};

/// Enter waits this long for the reading, so that a path and Enter in one go start a game.
const PATIENCE: Duration = Duration::from_millis(250);
const USUAL_SEPARATORS: [&str; 6] = ["tab", ",", ";", "space", "line", "none"];

/// What a reading is of. The file may be mended in another window while the form is open.
#[derive(PartialEq)]
struct Subject {
    path: PathBuf,
    options: ListOptions,
    stamp: Option<Stamp>,
}

#[derive(Default)]
pub struct NamedList {
    /// The path as it was typed.
    pub path: String,
    options: ListOptions,
    /// The separator as it was chosen or typed. It is empty while that is left to the evidence.
    separator: String,
    subject: Option<Subject>,
    read: Task<Result<ReadList, ListError>>,
    /// These outlast a reading that fails, so that a column or a sheet without words can be left again.
    columns: Vec<String>,
    word_column: usize,
    sheets: Option<Sheets>,
}

impl NamedList {
    /// Starts reading a file with the options that were given for it.
    pub fn new(path: String, options: ListOptions, cx: &Context) -> Self {
        let separator =
            options.choices.separator.as_ref().map(Separator::name).unwrap_or_default().to_owned();
        let mut list = Self { path, options, separator, ..Self::default() };
        list.refresh(cx);
        list
    }

    /// Reads what the text names as soon as that is a file.
    pub fn follow(&mut self, typed: &str, cx: &Context) {
        if typed.trim() != self.path {
            *self = Self { path: typed.trim().to_owned(), ..Self::default() };
            if typed_path(&self.path).is_file() {
                self.refresh(cx);
            }
        }
    }

    fn refresh(&mut self, cx: &Context) {
        self.options.decoding.expects_korean |= cx.look.ui == Ui::Korean;
        let (path, options) = (typed_path(&self.path), self.options.clone());
        let stamp = path.metadata().ok().map(|file| Stamp::of(&file));
        let subject = Some(Subject { path: path.clone(), options: options.clone(), stamp });
        if subject != self.subject || matches!(self.read.answer(), Some(Err(_))) {
            let store = cx.store.clone();
            self.subject = subject;
            self.read = Task::start(&cx.workers, move || store.read_list(&path, &options));
        }
    }

    /// Returns the list as the file is now, or `None` if the preview has something to say first. A doubt must have
    /// been in view before a game starts.
    pub fn for_start(&mut self, is_in_view: bool, cx: &Context) -> Option<&ReadList> {
        self.refresh(cx);
        let was_seen = is_in_view && self.read.answer().is_some();
        self.read.wait(PATIENCE);
        self.note_shape();
        self.read.answer()?.as_ref().ok().filter(|list| was_seen || !list.reading.report.needs_a_look())
    }

    /// Returns whether the reading has just come.
    pub fn update(&mut self) -> bool {
        let has_come = self.read.poll();
        if has_come {
            self.note_shape();
        }
        has_come
    }

    fn note_shape(&mut self) {
        match self.read.answer() {
            Some(Ok(list)) => {
                self.columns.clone_from(&list.reading.columns);
                self.word_column = list.reading.word_column;
                self.sheets.clone_from(&list.sheets);
            }
            Some(Err(ListError::Empty { sheets, .. })) => self.sheets.clone_from(sheets),
            Some(Err(_)) | None => {}
        }
    }

    pub fn has_preview(&self) -> bool {
        !self.read.is_unasked()
    }

    /// Draws how the list was read, so that it can be checked before the game starts.
    pub fn draw_preview(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        match self.read.answer() {
            Some(Ok(list)) => draw_reading(&list.reading, pen, area),
            Some(Err(error)) => {
                pen.text(area, Span::styled(format!("✗ {}", look.say(sentence(error))), look.bad()))
            }
            None => pen.text(area, Span::styled(look.say(lists::READING), look.faint())),
        }
    }

    /// Whether the control can change anything about this file.
    pub fn has(&self, control: ListControl) -> bool {
        match control {
            ListControl::Column | ListControl::MeaningColumn => self.columns.len() > 1,
            ListControl::Separator => {
                self.has_preview()
                    && (self.sheets.is_none() || self.columns.len() < 2 || !self.separator.is_empty())
            }
            ListControl::Sheet => self.sheets.as_ref().is_some_and(|sheets| sheets.filled.len() > 1),
            ListControl::Encoding => self.has_preview() && self.sheets.is_none(),
        }
    }

    /// Returns the values that the control's row steps through.
    pub fn steps(&self, control: ListControl, ui: Ui) -> Vec<String> {
        let automatic = [lists::AUTOMATIC.say(ui)].into_iter();
        let columns = (1..).zip(&self.columns).map(|(number, name)| format!("{number} {name}"));
        match control {
            ListControl::Column => columns.collect(),
            ListControl::MeaningColumn => automatic.chain(columns).collect(),
            ListControl::Separator => automatic.chain(USUAL_SEPARATORS.map(String::from)).collect(),
            ListControl::Sheet => {
                self.sheets.iter().flat_map(|sheets| &sheets.filled).map(|name| printable(name)).collect()
            }
            ListControl::Encoding => Vec::new(),
        }
    }

    pub fn value(&self, control: ListControl, ui: Ui) -> String {
        let step = |place: usize| self.steps(control, ui).into_iter().nth(place).unwrap_or_default();
        let ListOptions { choices, sheet, decoding } = &self.options;
        match control {
            ListControl::Column => step(choices.column.unwrap_or(self.word_column)),
            ListControl::MeaningColumn => step(choices.meaning_column.map_or(0, |column| column + 1)),
            ListControl::Separator if self.separator.is_empty() => step(0),
            ListControl::Separator => self.separator.clone(),
            ListControl::Sheet => sheet.as_deref().map_or_else(|| step(0), printable),
            ListControl::Encoding => {
                decoding.encoding.map(|encoding| encoding.name().to_lowercase()).unwrap_or_default()
            }
        }
    }

    /// Goes to the value at this place among the control's steps.
    pub fn step_to(&mut self, control: ListControl, place: usize, cx: &Context) {
        match control {
            ListControl::Column => self.options.choices.column = Some(place),
            ListControl::MeaningColumn => self.options.choices.meaning_column = place.checked_sub(1),
            ListControl::Separator => {
                self.set_separator(place.checked_sub(1).map_or("", |place| USUAL_SEPARATORS[place]))
            }
            ListControl::Sheet => {
                self.options.sheet =
                    self.sheets.as_ref().and_then(|sheets| sheets.filled.get(place).cloned());
                self.set_separator("");
            }
            ListControl::Encoding => {}
        }
        self.refresh(cx);
    }

    /// Another separator gives other columns, so those that were picked are forgotten.
    fn set_separator(&mut self, name: &str) {
        self.separator = name.to_owned();
        self.options.choices = Choices { separator: Separator::named(name), ..Choices::default() };
    }

    /// Takes what was typed in the control's row.
    pub fn read_typed(&mut self, control: ListControl, text: &str, cx: &Context) -> Result<(), Box<dyn Say>> {
        match control {
            ListControl::Separator => {
                self.set_separator(if text == lists::AUTOMATIC.get(cx.look.ui) { "" } else { text })
            }
            ListControl::Encoding if text.trim().is_empty() => self.options.decoding.encoding = None,
            ListControl::Encoding => {
                let unknown = || boxed(files::unknown_encoding(quoted(text)));
                self.options.decoding.encoding = Some(encoding_named(text).ok_or_else(unknown)?);
            }
            ListControl::Column | ListControl::MeaningColumn | ListControl::Sheet => {}
        }
        self.refresh(cx);
        Ok(())
    }
}

fn draw_reading(reading: &Reading, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let style = if reading.report.is_sure() { look.good() } else { BOLD };
    pen.text_at_top(&mut area, Span::styled(lists::summary(reading, look.ui), style));
    pen.text_at_top(
        &mut area,
        Text::from_iter(lists::doubts_in_form(&reading.report, look.ui)).style(look.gold()),
    );
    let remarks = lists::remarks(&reading.report, look.ui).into_iter().enumerate().map(|(place, remark)| {
        Span::styled(
            remark,
            if place < reading.report.assumed.iter().len() { look.gold() } else { look.faint() },
        )
    });
    pen.text_at_bottom(&mut area, Text::from_iter(remarks));
    let first = &reading.entries[..reading.entries.len().min(area.height.into())];
    let width = widest(first.iter().map(|entry| entry.word.text())).min(area.width / 2);
    let rows = first.iter().map(|entry| {
        let meaning =
            shorten(entry.meaning.as_deref().unwrap_or_default(), area.width.saturating_sub(width + 2));
        Row::new([Span::styled(entry.word.text(), BOLD), meaning.into()])
    });
    pen.render(Table::new(rows, [Constraint::Length(width), Constraint::Fill(1)]).column_spacing(2), area);
}

fn expanded(path: &str) -> PathBuf {
    let in_home = || Some(etcetera::home_dir().ok()?.join(path.strip_prefix("~/")?));
    in_home().unwrap_or_else(|| path.into())
}

/// Reads a path that no shell has read: typed, or dragged into the terminal. It takes the text as it is, unless only its reading as a shell word names a file.
/// A backslash may be a shell's escape, or Windows's separator.
fn typed_path(text: &str) -> PathBuf {
    // PowerShell puts its call operator, `&`, before a quoted path.
    let text = text.trim().trim_start_matches("& ");
    let as_typed = expanded(unquoted(text));
    // PowerShell doubles an apostrophe within single quotes.
    let others = [shlex::split(text).unwrap_or_default().concat(), unquoted(text).replace("''", "'")];
    let mut others = others.iter().map(|other| expanded(other));
    if as_typed.exists() { as_typed } else { others.find(|other| other.is_file()).unwrap_or(as_typed) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_dragged_file_is_found() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Ann's words (1).txt");
        std::fs::write(&path, "").unwrap();
        let folder = folder.path().display();
        for dragged in [
            format!(r"{folder}/Ann\'s\ words\ \(1\).txt "),
            format!(r"'{folder}/Ann'\''s words (1).txt'"),
            format!("& '{folder}/Ann''s words (1).txt'"),
            format!("& \"{folder}/Ann's words (1).txt\""),
        ] {
            assert_eq!(typed_path(&dragged), path, "{dragged}");
        }
        assert_eq!(typed_path(r"C:\lists\words.txt"), PathBuf::from(r"C:\lists\words.txt"));
    }
}
