//! Measuring, cutting and wrapping text by terminal cells.

use ratatui::buffer::CellWidth;
use ratatui::text::Text;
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

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::widgets::Widget;

    use super::*;

    #[test]
    fn wide_letters_are_never_split() {
        assert_eq!(shorten("가나다", 4), "가…");
        let mut buffer = Buffer::empty(Rect::new(0, 0, 5, 3));
        wrapped("ab 가나다라").render(buffer.area, &mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["ab   ", "가나 ", "다라 "]));
    }

    #[test]
    fn half_width_kana_with_a_sound_mark_takes_two_cells() {
        assert_eq!(cells("ｶﾞ"), 2);
    }
}
