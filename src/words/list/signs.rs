//! The signs that people type around an entry: a number or a bullet before it, and a dash or the like after it.

use super::markup::SHEET_ERRORS;
use crate::rules::typed::{is_space, narrow};
use crate::rules::word::is_latin;

/// These part any number of cells. Every other sign parts a word from its meaning, once.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
const BULLETS: &str = "•·∙‣▪▫◦●○■□◆◇▶►☐☑✓✔★☆※\u{f0b7}\u{f0a7}";
/// No word reaches further into its line.
const REACH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Latin,
    Other,
}

pub fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
}

/// Whether the line is a comment, or a directive of Anki's or Excel's.
pub fn is_aside(line: &str) -> bool {
    let line = line.trim_start_matches(|c| c == '"' || is_space(c));
    // A lone # heads a column of numbers, in which #1 may stand.
    let is_cell = |rest: &str| {
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.trim_start_matches(['"', ' ']).starts_with(DELIMITERS)
    };
    let is_comment = line.strip_prefix('#').is_some_and(|rest| !is_cell(rest));
    (is_comment && !SHEET_ERRORS.iter().any(|error| line.starts_with(error))) || line.starts_with("sep=")
}

/// Returns the script of the first letter.
pub fn script(text: &str) -> Option<Script> {
    text.chars().find(|c| c.is_alphabetic()).map(|c| if is_latin(c) { Script::Latin } else { Script::Other })
}

fn is_blank(c: char) -> bool {
    is_space(c) && !matches!(c, '\t' | '\n' | '\r')
}

fn after_number(text: &str) -> Option<&str> {
    let opened = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let rest = opened.trim_start_matches(|c| narrow(c).is_ascii_digit());
    if rest.len() == opened.len() {
        let rest = opened.strip_prefix(|c: char| c.is_ascii_lowercase())?;
        return rest.strip_prefix(") ").or(rest.strip_prefix(". "));
    }
    let closed = rest.strip_prefix(|c| matches!(narrow(c), '.' | ')' | ']' | ':'));
    closed.or(rest.strip_prefix(is_blank)).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn after_bullet(text: &str) -> Option<&str> {
    let drawn = text.strip_prefix(|c| BULLETS.contains(c) || matches!(c, '①'..='⒛'));
    let typed = || text.strip_prefix(['-', '*', '+', '>', '–', '—'])?.strip_prefix(is_blank);
    drawn.or_else(typed).or(text.strip_prefix("[ ]")).or(text.strip_prefix("[x] "))
}

/// Returns the text without the numbers and bullets before it, as long as something follows those.
pub fn unmarked(text: &str) -> &str {
    let mut text = text.trim_start_matches(is_blank);
    while let Some(rest) = after_number(text).or_else(|| after_bullet(text))
        && !rest.trim_start_matches(is_blank).is_empty()
    {
        text = rest.trim_start_matches(is_blank);
    }
    text
}

pub fn is_marked(line: &str) -> bool {
    unmarked(line).trim_start().len() < line.trim_start().len()
}

/// Whether `rest` starts with a sign that parts `before` from a meaning.
fn parts_pair(before: &str, rest: &str) -> bool {
    let mut chars = rest.chars();
    let sign = chars.next().map(narrow);
    let after = chars.as_str();
    let changes_script = || {
        let next = after.trim_start_matches(['~', ' ']);
        let is_word =
            before.chars().nth(1).is_some() && next.len() > 1 && next.starts_with(char::is_alphabetic);
        is_word && script(before).is_some_and(|own| Some(own) != script(next))
    };
    match sign {
        Some(':' | '=' | '–' | '—' | '→') => true,
        Some('-') => before.ends_with(is_space) || after.starts_with([' ', '-', '>']) || changes_script(),
        Some('/') => {
            changes_script()
                || (after.starts_with(' ')
                    && after.trim().contains(' ')
                    && !after.contains('/')
                    && !before.contains('/'))
        }
        Some(' ' | '\u{a0}' | '\u{3000}') => {
            changes_script() || is_number(after) && after.starts_with(char::is_numeric)
        }
        _ => false,
    }
}

/// Splits a line at its first dash, colon or change of script outside brackets, if a meaning follows that.
pub fn dash_in(line: &str) -> Option<(&str, &str)> {
    let mut depth = 0_usize;
    for (at, c) in line.char_indices().take(REACH) {
        let (before, rest) = line.split_at(at);
        match c {
            '(' | '[' | '<' | '{' => depth += 1,
            ')' | ']' | '>' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && script(before).is_some() && parts_pair(before, rest) => {
                let meaning = rest.trim_start_matches([c, '>', ' ']);
                return (!meaning.trim().is_empty()).then_some((before, meaning));
            }
            _ => {}
        }
    }
    None
}
