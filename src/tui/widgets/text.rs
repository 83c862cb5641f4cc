//! Measuring, cutting and wrapping text by terminal cells.

use ratatui::buffer::CellWidth;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};
use unicode_segmentation::UnicodeSegmentation;

/// Returns the width of the text in terminal cells.
pub fn cells(text: &str) -> u16 {
    text.cell_width()
}

pub fn wrapped<'t>(text: impl Into<Text<'t>>) -> Paragraph<'t> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// Returns how many rows the text takes when it is wrapped.
pub fn wrapped_height<'t>(text: impl Into<Text<'t>>, width: u16) -> u16 {
    wrapped(text).line_count(width) as u16
}

pub fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> u16 {
    texts.into_iter().map(|text| cells(text.as_ref())).max().unwrap_or(0)
}

/// Returns the longest start of the text that fits.
fn fitting_prefix(text: &str, width: u16) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, letter)| {
        used += cells(letter);
        used > width
    });
    overflow.map_or(text, |(at, _)| &text[..at])
}

/// Cuts text that is too wide, and ends it with `…`.
pub fn shorten(text: &str, width: u16) -> String {
    if cells(text) <= width {
        text.to_owned()
    } else {
        format!("{}…", fitting_prefix(text, width.saturating_sub(1)))
    }
}

/// Shortens the text, or pads it on the right, to exactly this width.
pub fn padded(text: &str, width: u16) -> String {
    let text = shorten(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(cells(&text)).into()))
}

/// Pads the text on the left to this width. Wider text is left whole.
pub fn right_aligned(text: &str, width: u16) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(cells(text)).into()))
}

/// Returns the first of these forms that fits, or else the last.
pub fn first_fitting<T: AsRef<str> + Default>(forms: impl IntoIterator<Item = T>, width: u16) -> T {
    let mut chosen = T::default();
    for form in forms {
        chosen = form;
        if cells(chosen.as_ref()) <= width {
            break;
        }
    }
    chosen
}

/// Breaks at spaces, and within a word only if it is wider than a row.
pub fn wrap<'a>(line: impl Into<Line<'a>>, width: u16) -> Vec<Line<'static>> {
    let line = line.into();
    let width = width.max(2);
    let mut rows = Vec::new();
    let mut row = Line::default();
    let mut used = 0;
    for span in &line.spans {
        for mut word in span.content.split_inclusive(' ') {
            while !word.is_empty() {
                if used > 0 && used + cells(word.trim_end()) > width {
                    rows.push(std::mem::take(&mut row));
                    used = 0;
                }
                let part = if cells(word.trim_end()) > width { fitting_prefix(word, width) } else { word };
                let (part, rest) = word.split_at(if part.is_empty() { word.len() } else { part.len() });
                row.push_span(Span::styled(part.to_owned(), line.style.patch(span.style)));
                used = if rest.is_empty() { used + cells(part) } else { width };
                word = rest;
            }
        }
    }
    rows.push(row);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_are_never_split() {
        assert_eq!(padded("가나다", 4), "가… ");
        let rows: Vec<String> = wrap("ab 가나다라 c", 5).iter().map(ToString::to_string).collect();
        assert_eq!(rows, ["ab ", "가나", "다라 ", "c"]);
    }

    #[test]
    fn half_width_kana_with_a_sound_mark_takes_two_cells() {
        assert_eq!(cells("ｶﾞ"), 2);
    }
}
