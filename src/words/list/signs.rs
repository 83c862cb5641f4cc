//! The signs that people type around an entry: a number or a bullet before it, and a dash or the like after it.

use super::markup::SHEET_ERRORS;
use crate::game::typed::{is_space, narrow};
use crate::words::word::is_latin;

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
        Some(' ' | '\u{a0}' | '\u{3000}') => changes_script(),
        _ => false,
    }
}

/// Returns the sign at which a line would be cut by itself. Signs within a quoted first cell do not count.
pub fn own_sign(line: &str) -> Option<char> {
    let line = unmarked(line);
    match line.strip_prefix('"').and_then(|inner| inner.split_once('"')) {
        Some((_, after)) => after.chars().find(|c| DELIMITERS.contains(c)),
        None => first_sign(line, &DELIMITERS).map(|(_, sign, _)| sign),
    }
}

/// Finds the first sign outside brackets, and returns it with what stands before and after it. A delimiter counts only
/// if it is one of those given.
pub fn first_sign<'a>(line: &'a str, delimiters: &[char]) -> Option<(&'a str, char, &'a str)> {
    let mut depth = 0_usize;
    let mut is_in_entity = false;
    for (at, c) in line.char_indices().take(REACH) {
        let (before, rest) = line.split_at(at);
        let after = &rest[c.len_utf8()..];
        match c {
            '(' | '[' | '<' | '{' => depth += 1,
            ')' | ']' | '>' | '}' => depth = depth.saturating_sub(1),
            ';' if is_in_entity => {}
            _ if depth > 0 && c != '\t' => {}
            _ if delimiters.contains(&c) => return Some((before, c, after)),
            _ if at > 0 && parts_pair(before, rest) => {
                return Some((before, c, after.trim_start_matches([c, '>', ' '])));
            }
            _ => {}
        }
        is_in_entity = c == '&' || (is_in_entity && (c.is_ascii_alphanumeric() || c == '#'));
    }
    None
}
