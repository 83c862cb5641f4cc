//! The three rules as ticks and crosses.

use ratatui::text::{Line, Span};

use crate::text::words as text;
use crate::tui::theme::Theme;
use crate::tui::widgets::cells;
use crate::words::{Chain, Marks};

/// `is_settled`: the third mark is the verdict on the word just played, and not on the one being typed.
pub fn line(marks: Marks, chain: &Chain, is_settled: bool, theme: Theme, width: u16) -> Line<'static> {
    const AROUND_LABELS: u16 = 3 * 4 - 2;
    let used = chain.len();
    let long = [
        chain.start().map_or_else(|| theme.say(text::ANY_START), |start| theme.say(text::starts_with(start))),
        theme.say(text::TWO_LETTERS),
        if is_settled { theme.say(text::was_new(used)) } else { theme.say(text::is_new(used)) },
    ];
    let labels = if cells(&long.concat()) + AROUND_LABELS <= width {
        long
    } else {
        [
            chain.start().map_or_else(|| theme.say(text::ANY_START_SHORT), ToString::to_string),
            theme.say(text::TWO_LETTERS_SHORT),
            theme.say(text::is_new_short(used)),
        ]
    };
    Line::from_iter([marks.start, marks.length, marks.is_new].into_iter().zip(labels).map(|(mark, label)| {
        match mark {
            Some(true) => Span::styled(format!("✓ {label}  "), theme.good()),
            Some(false) => Span::styled(format!("✗ {label}  "), theme.bad()),
            None => Span::styled(format!("· {label}  "), theme.faint()),
        }
    }))
}
