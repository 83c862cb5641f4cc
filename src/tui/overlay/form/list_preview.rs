//! Draws how a word list was read, so that it can be checked before the game starts.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::store::{ListError, ReadList};
use crate::text::{lists, sentence};
use crate::tui::look::{BOLD, Look};
use crate::tui::widgets::{Cut, Pen, padded, shorten, widest, wrap};
use crate::words::Reading;

const FEWEST_WORDS_SHOWN: u16 = 3;

pub fn draw(answer: Option<&Result<ReadList, ListError>>, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let news = match answer {
        Some(Ok(list)) => return draw_reading(&list.reading, pen, area),
        Some(Err(error)) => Span::styled(format!("✗ {}", look.say(sentence(error))), look.bad()),
        None => Span::styled(look.say(lists::READING), look.faint()),
    };
    pen.lines(area, wrap(news, area.width));
}

/// The remarks are wrapped where all of them fit so, and otherwise cut to a row each.
fn remark_lines(reading: &Reading, look: Look, area: Rect) -> Vec<Line<'static>> {
    let remarks = lists::remarks(&reading.report, look.ui);
    let wrapped: Vec<_> =
        remarks.iter().flat_map(|remark| wrap(Span::styled(remark, look.faint()), area.width)).collect();
    if wrapped.len() <= area.height.saturating_sub(FEWEST_WORDS_SHOWN).into() {
        return wrapped;
    }
    remarks.iter().map(|remark| Line::styled(shorten(remark, area.width), look.faint())).collect()
}

fn draw_reading(reading: &Reading, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let style = if reading.report.is_sure() { look.good() } else { BOLD };
    let summary = Span::styled(lists::summary(reading, look.ui), style);
    let doubts = lists::doubts_in_form(&reading.report, look.ui)
        .into_iter()
        .map(|doubt| Span::styled(doubt, look.gold()));
    let head: Vec<_> = [summary].into_iter().chain(doubts).flat_map(|text| wrap(text, area.width)).collect();
    pen.lines(area.cut_top(head.len() as u16), head);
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
