//! The text of a cell, without the markup that its file declares.

use crate::rules::typed::{is_space, printable};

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

/// The kinds of markup that a file says that it has.
#[derive(Clone, Copy)]
pub struct Markup {
    /// Anki has marks of its own for sounds and clozes.
    pub is_anki: bool,
    pub is_html: bool,
    pub is_markdown: bool,
}

impl Markup {
    pub fn dropped_from(self, mut text: String) -> String {
        if self.is_anki {
            text = replace_between(&text, ("[sound:", "]"), |_| Some(""));
            text = replace_between(&text, ("{{c", "}}"), |cloze| cloze.split("::").nth(1));
        }
        if self.is_markdown {
            text =
                ["**", "`"].into_iter().fold(text, |text, mark| replace_between(&text, (mark, mark), Some));
        }
        if self.is_html || self.is_markdown {
            text = html_escape::decode_html_entities(&replace_between(&text, ("<", ">"), instead_of_tag))
                .into_owned();
        }
        text
    }
}

/// Puts the text on one line, cuts it to the length of a meaning, and makes it safe to show.
pub fn meaning(text: &str) -> Option<String> {
    let parts: Vec<&str> =
        text.split(is_space).filter(|part| !part.is_empty()).take(MAX_MEANING_CHARS).collect();
    let text: String = parts.join(" ").chars().take(MAX_MEANING_CHARS).collect();
    Some(printable(text.trim_end())).filter(|meaning| !meaning.is_empty() && !SHEET_ERRORS.contains(&&*text))
}
