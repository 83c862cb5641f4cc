//! The word list that is named in the form: it is read in the background, and shown before the game starts.

use std::path::PathBuf;
use std::time::Duration;

use encoding_rs::Encoding;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::typed_path::typed_path;
use crate::game::typed::quoted;
use crate::store::text_file::{Decoding, encoding_named};
use crate::store::{ListError, ReadList, Stamp};
use crate::text::{Say, Ui, files, lists, sentence};
use crate::tui::context::Context;
use crate::tui::look::{BOLD, Look};
use crate::tui::task::Task;
use crate::tui::widgets::{Cut, Pen, padded, shorten, widest, wrap};
use crate::words::Reading;

/// Enter waits this long for the reading, so that a path and Enter in one go start a game.
const PATIENCE: Duration = Duration::from_millis(250);
const FEWEST_WORDS_SHOWN: u16 = 3;

/// What a reading is of. The file may be mended in another window while the form is open.
#[derive(PartialEq)]
struct Subject {
    path: PathBuf,
    column: Option<usize>,
    decoding: Decoding,
    stamp: Option<Stamp>,
}

#[derive(Default)]
pub struct ListFile {
    /// As it was typed.
    pub path: String,
    /// `None` leaves it to a guess.
    pub encoding: Option<&'static Encoding>,
    subject: Option<Subject>,
    read: Task<Result<ReadList, ListError>>,
    /// They outlast a reading, so that a column without words can be left again.
    columns: Vec<String>,
    /// Counted from 0.
    column: usize,
    is_column_picked: bool,
}

impl ListFile {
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
        let path = typed_path(&self.path);
        let column = self.is_column_picked.then_some(self.column);
        let stamp = path.metadata().ok().map(|file| Stamp::of(&file));
        let decoding = Decoding {
            encoding: self.encoding,
            expects_korean: cx.look.ui == Ui::Korean,
            ..Decoding::default()
        };
        let subject = Some(Subject { path: path.clone(), column, decoding, stamp });
        if subject != self.subject || matches!(self.read.answer(), Some(Err(_))) {
            let store = cx.store.clone();
            self.subject = subject;
            self.read = Task::start(&cx.workers, move || store.read_list(&path, column, decoding));
        }
    }

    /// The list as the file is now. `None` where there is none yet, and then the preview says why.
    pub fn for_start(&mut self, cx: &Context) -> Option<&ReadList> {
        self.refresh(cx);
        self.read.wait(PATIENCE);
        self.note_columns();
        self.read.answer()?.as_ref().ok()
    }

    /// Returns whether the reading has just come.
    pub fn update(&mut self) -> bool {
        let has_come = self.read.poll();
        if has_come {
            self.note_columns();
        }
        has_come
    }

    fn note_columns(&mut self) {
        if let Some(Ok(list)) = self.read.answer() {
            self.columns.clone_from(&list.reading.columns);
            self.column = list.reading.word_column;
        }
    }

    pub fn has_preview(&self) -> bool {
        !self.read.is_unasked()
    }

    pub fn has_columns(&self) -> bool {
        self.columns.len() > 1
    }

    pub fn column_names(&self) -> Vec<String> {
        (1..).zip(&self.columns).map(|(number, name)| format!("{number} {name}")).collect()
    }

    pub fn column_name(&self) -> String {
        self.column_names().into_iter().nth(self.column).unwrap_or_default()
    }

    pub fn set_encoding(&mut self, label: &str, cx: &Context) -> Result<(), Box<dyn Say>> {
        self.encoding = match encoding_named(label) {
            None if !label.trim().is_empty() => return Err(Box::new(files::unknown_encoding(quoted(label)))),
            named => named,
        };
        self.refresh(cx);
        Ok(())
    }

    pub fn pick_column(&mut self, column: usize, cx: &Context) {
        self.column = column;
        self.is_column_picked = true;
        self.refresh(cx);
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let news = match self.read.answer() {
            Some(Ok(list)) => return draw_reading(&list.reading, pen, area),
            Some(Err(error)) => Span::styled(format!("✗ {}", look.say(sentence(error))), look.bad()),
            None => Span::styled(look.say(lists::READING), look.faint()),
        };
        pen.lines(area, wrap(news, area.width));
    }
}

/// Wrapped where all fit so, or else on a row each.
fn remark_lines(reading: &Reading, look: Look, area: Rect) -> Vec<Line<'static>> {
    let remarks = lists::remarks(&reading.report, look.ui);
    let wrapped: Vec<_> =
        remarks.iter().flat_map(|remark| wrap(Span::styled(remark, look.gold()), area.width)).collect();
    if wrapped.len() <= area.height.saturating_sub(FEWEST_WORDS_SHOWN).into() {
        return wrapped;
    }
    remarks.iter().map(|remark| Line::styled(shorten(remark, area.width), look.gold())).collect()
}

fn draw_reading(reading: &Reading, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let summary = wrap(Span::styled(lists::summary(reading, look.ui), look.good()), area.width);
    pen.lines(area.cut_top(summary.len() as u16), summary);
    let remarks = remark_lines(reading, look, area);
    let rows = usize::from(area.height).saturating_sub(remarks.len()).min(reading.entries.len());
    let is_cut = rows < reading.report.words && rows > FEWEST_WORDS_SHOWN.into();
    let first = &reading.entries[..rows - usize::from(is_cut)];
    let width = widest(first.iter().map(|entry| entry.word.text())).min(area.width / 2);
    let words = first.iter().map(|entry| {
        let meaning =
            shorten(entry.meaning.as_deref().unwrap_or_default(), area.width.saturating_sub(width + 4));
        Line::from(vec![
            Span::styled(format!("  {}  ", padded(entry.word.text(), width)), BOLD),
            meaning.into(),
        ])
    });
    let more = look.say(lists::more_words(reading.report.words - first.len()));
    let more = is_cut.then(|| Line::styled(format!("  {more}"), look.faint()));
    pen.lines(area, words.chain(more).chain(remarks));
}
