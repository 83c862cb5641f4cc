//! What this terminal can show: from the environment and, in East Asia, by asking it.

use std::io;

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

use super::events::Events;
use crate::text::Ui;
use crate::tui::look::{Look, Palette};

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn palette(variable: impl Fn(&str) -> Option<String>) -> Palette {
    let term = variable("TERM").unwrap_or_default();
    let is_one_of = |names: &[&str]| names.iter().any(|name| term.starts_with(name));
    // Many terminals with 256 colours call themselves plain xterm, and say more in another variable.
    let claims_more = ["COLORTERM", "XTERM_VERSION"].iter().any(|name| variable(name).is_some());
    match term.as_str() {
        _ if variable("NO_COLOR").is_some() => Palette::None,
        _ if term.contains("256") || term.contains("direct") => Palette::Full,
        "xterm" if !claims_more => Palette::Basic,
        _ if term.ends_with("color")
            || is_one_of(&["screen", "tmux", "linux", "ansi", "vt", "rxvt", "cons"]) =>
        {
            Palette::Basic
        }
        _ => Palette::Full,
    }
}

/// Whether the terminal understands escape codes at all. An old Windows console does not.
pub fn has_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// Measures how wide the terminal draws an arrow: two cells with wide ambiguous characters, three without UTF-8.
fn arrow_width(events: &Events) -> Option<u16> {
    execute!(io::stdout(), cursor::MoveTo(0, 0), Print("→")).ok()?;
    let column = events.ask_for_cursor_column();
    execute!(io::stdout(), Clear(ClearType::All)).ok()?;
    column
}

/// Works out how to draw on this terminal, which must already be in raw mode.
pub fn look(ui: Ui, is_plain: bool, events: &Events) -> Look {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default().to_lowercase();
    let lacks_utf8 = locale.split_once('.').is_some_and(|(_, charset)| !charset.starts_with("utf"));
    // The probe costs a round trip before the first frame, so only those who may need it pay.
    let is_east_asian = ui == Ui::Korean
        || ["ko", "ja", "zh"].contains(&locale.split(['_', '.', '-']).next().unwrap_or_default());
    let arrow_width = if is_east_asian { arrow_width(events).unwrap_or(1) } else { 1 };
    Look {
        ui,
        palette: palette(variable),
        is_plain: is_plain || lacks_utf8 || arrow_width > 1,
        is_wide: arrow_width == 2,
    }
}

/// crossterm writes even the eight basic colours in the form for 256, which small terminals do not know.
pub fn with_basic_colours(frame: &[u8]) -> Vec<u8> {
    let frame = String::from_utf8_lossy(frame);
    let mut pieces = frame.split('\x1b');
    let mut basic = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (codes, rest) = piece.split_at(piece.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(0));
        basic.extend(["\x1b", &codes.replace("38;5;", "3").replace("48;5;", "4"), rest]);
    }
    basic.into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palette_follows_the_terminals_name() {
        let of = |pairs: &str| {
            palette(|name| pairs.split(' ').find_map(|pair| Some(pair.strip_prefix(name)?[1..].to_owned())))
        };
        for pairs in ["TERM=screen COLORTERM=truecolor", "TERM=linux", "TERM=xterm", "TERM=xterm-16color"] {
            assert_eq!(of(pairs), Palette::Basic, "{pairs}");
        }
        for pairs in ["", "TERM=screen.xterm-256color", "TERM=xterm COLORTERM=truecolor", "TERM=alacritty"] {
            assert_eq!(of(pairs), Palette::Full, "{pairs}");
        }
        assert_eq!(of("TERM=xterm-256color NO_COLOR=1"), Palette::None);
    }

    #[test]
    fn only_colour_codes_are_rewritten() {
        assert_eq!(with_basic_colours(b"\x1b[38;5;4;49m38;5;4\x1b[3;5H"), b"\x1b[34;49m38;5;4\x1b[3;5H");
    }
}
