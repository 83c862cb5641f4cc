//! Text as people type and paste it, and how to make it safe to show.

use unicode_segmentation::UnicodeSegmentation;

/// Whether the character would act on a terminal instead of showing. Control characters do, and so do those
/// that reorder or break a line.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces each unprintable character with U+FFFD.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_unprintable(c) { '\u{fffd}' } else { c }).collect()
}

/// Returns the text in quotes, safe to print and cut to a length that suits a message.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let start: String = text.chars().take(SHOWN * 4).collect();
    let shown: String = start.graphemes(true).take(SHOWN).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", printable(&shown))
}

/// Turns a full-width letter, digit or sign, as East Asian input methods send them, into ASCII.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

/// The opening and the closing character of each kind of quote.
pub const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];

/// Strips quotes that stand in pairs around the text.
pub fn unquoted(mut text: &str) -> &str {
    while let Some(inner) =
        QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
    {
        text = inner;
    }
    text
}

/// Whether this is a space of any kind, including the invisible ones that web pages and editors leave behind.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_defuses_escapes_and_cuts_long_text() {
        assert_eq!(quoted("a\x1b[2J\u{9b}\u{202e}"), "\"a\u{fffd}[2J\u{fffd}\u{fffd}\"");
        assert_eq!(quoted(&"x".repeat(5000)), format!("\"{}…\"", "x".repeat(24)));
    }

    #[test]
    fn only_paired_quotes_are_stripped() {
        assert_eq!(unquoted("\"'tank'\""), "tank");
        assert_eq!(unquoted("'tank"), "'tank");
        assert_eq!(unquoted("'"), "'");
    }
}
