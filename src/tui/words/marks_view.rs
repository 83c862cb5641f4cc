//! Shows with ticks and crosses whether a word links, is long enough and is new.

use ratatui::text::{Line, Span};

use crate::text::words as text;
use crate::tui::look::Look;
use crate::tui::widgets::cells;
use crate::words::{Chain, Marks};

pub fn line(marks: Marks, chain: &Chain, look: Look, width: u16) -> Line<'static> {
    // Each of the three labels has a sign and three spaces around it. The last two spaces need not fit.
    const AROUND_LABELS: u16 = 3 * 4 - 2;
    let used = chain.len();
    let long = [
        match chain.start() {
            Some(end) if end.is_end() => look.say(text::ends_with(end)),
            Some(start) => look.say(text::starts_with(start)),
            None => look.say(text::ANY_START),
        },
        chain
            .word_length()
            .map_or_else(|| look.say(text::TWO_LETTERS), |count| look.say(text::letters(count))),
        look.say(text::is_new(used)),
    ];
    let labels = if cells(&long.concat()) + AROUND_LABELS <= width {
        long
    } else {
        [
            chain.start().map_or_else(|| look.say(text::ANY_START_SHORT), ToString::to_string),
            chain
                .word_length()
                .map_or_else(|| look.say(text::TWO_LETTERS_SHORT), |count| format!("={count}")),
            look.say(text::is_new_short(used)),
        ]
    };
    Line::from_iter([marks.start, marks.length, marks.is_new].into_iter().zip(labels).map(|(mark, label)| {
        match mark {
            Some(true) => Span::styled(format!("✓ {label}  "), look.good()),
            Some(false) => Span::styled(format!("✗ {label}  "), look.bad()),
            None => Span::styled(format!("· {label}  "), look.faint()),
        }
    }))
}
