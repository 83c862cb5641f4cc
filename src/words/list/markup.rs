//! The text of a cell, without its quotes, HTML, Markdown, and Anki's sounds and clozes.

use std::borrow::Cow;

use crate::game::typed::{is_space, printable, unquoted};

/// What a spreadsheet saves for a formula that has failed.
pub const SHEET_ERRORS: [&str; 10] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#DATA!", "#SPILL!", "#CALC!"];
const MAX_MEANING_CHARS: usize = 300;
/// These tags part two words. Any other may stand within one.
const BLOCK_TAGS: [&str; 14] =
    ["br", "hr", "p", "div", "li", "ul", "ol", "dd", "dt", "tr", "td", "img", "h1", "h2"];

/// Replaces each stretch from `open` to `close` by what `replace` makes of its inside, unless that is `None`.
pub fn replace_between<'a>(
    mut text: &'a str,
    (open, close): (&str, &str),
    replace: impl Fn(&'a str) -> Option<&'a str>,
) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        let whole = &text[before.len()..text.len() - after.len()];
        kept.extend([before, replace(inside).unwrap_or(whole)]);
        text = after;
    }
    kept + text
}

fn instead_of_tag(tag: &str) -> Option<&str> {
    let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
    let is_block = BLOCK_TAGS.iter().any(|block| block.eq_ignore_ascii_case(name));
    name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(if is_block { " " } else { "" })
}

fn without_markup(text: &str) -> String {
    let text = replace_between(text, ("<", ">"), instead_of_tag);
    let text = replace_between(&text, ("[sound:", "]"), |_| Some(""));
    let text = replace_between(&text, ("{{c", "}}"), |cloze| cloze.split("::").nth(1));
    let text = replace_between(&text, ("**", "**"), Some);
    html_escape::decode_html_entities(&text).into_owned()
}

/// Returns the cell's text on one line, with single spaces.
pub fn plain(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim_matches(is_space);
    if cell.chars().all(char::is_alphanumeric) {
        return cell.into();
    }
    let inner = cell.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    let mut text = inner.map_or_else(|| unquoted(cell).to_owned(), |inner| inner.replace("\"\"", "\""));
    if text.contains(['<', '[', '{', '*', '&']) {
        text = without_markup(&text);
    }
    text.split(is_space).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ").into()
}

/// Cuts plain text to the length of a meaning, and makes it safe to show.
pub fn meaning(text: &str) -> Option<String> {
    let end = text.char_indices().nth(MAX_MEANING_CHARS).map_or(text.len(), |(at, _)| at);
    Some(printable(text[..end].trim_matches(is_space)))
        .filter(|meaning| !meaning.is_empty() && !SHEET_ERRORS.contains(&text))
}
