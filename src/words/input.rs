//! Splits a chain as people bring it: with spaces, commas or arrows, or as a JSON or Python list.

use super::{Word, WordError};
use crate::game::typed::{is_space, unquoted};

fn is_separator(c: char) -> bool {
    !c.is_ascii_alphabetic() && (is_space(c) || matches!(c, ',' | ';' | '→' | '，' | '；' | '、'))
}

/// Takes the first token off the text. It is empty between two separators.
fn take_token<'a>(text: &mut &'a str) -> &'a str {
    let whole = *text;
    let mut from = 0;
    loop {
        from += whole[from..].bytes().take_while(u8::is_ascii_alphabetic).count();
        let separator = match whole[from..].chars().next() {
            None => 0,
            Some('-') if whole[from..].starts_with("->") => "->".len(),
            Some(c) if is_separator(c) => c.len_utf8(),
            Some(c) => {
                from += c.len_utf8();
                continue;
            }
        };
        *text = &whole[from + separator..];
        return &whole[..from];
    }
}

/// Fed line by line, since a pasted list may run over many.
#[derive(Default)]
pub struct Splitter {
    in_list: bool,
}

impl Splitter {
    pub fn words<'a>(&mut self, line: &'a str) -> impl Iterator<Item = Result<Word, WordError>> + use<'a> {
        let mut line = line.trim_matches(is_separator);
        if let Some(rest) = line.strip_prefix('[').filter(|_| !self.in_list) {
            line = rest;
            self.in_list = true;
        }
        if let Some(rest) = line.strip_suffix(']').filter(|_| self.in_list) {
            line = rest;
            self.in_list = false;
        }
        std::iter::from_fn(move || (!line.is_empty()).then(|| take_token(&mut line)))
            .filter(|token| !token.is_empty())
            .map(word)
    }
}

fn word(token: &str) -> Result<Word, WordError> {
    if let Some(word) = Word::of_plain_letters(token) {
        return Ok(word);
    }
    // JSON writers often escape everything outside ASCII.
    let unescaped = token.contains('\\').then(|| serde_json::from_str::<String>(token).ok()).flatten();
    unescaped.as_deref().unwrap_or_else(|| unquoted(token)).parse()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Result<Vec<String>, WordError> {
        let mut splitter = Splitter::default();
        text.lines().flat_map(|line| splitter.words(line)).map(|word| Ok(word?.to_string())).collect()
    }

    #[test]
    fn lists_and_separators() {
        let forms = [
            "don't 사과",
            "don't->사과",
            "[\"don't\", '사과']",
            "[\n \"don't\",\n \"\\uc0ac\\uacfc\"\n]",
            "“don't”;\u{a0}사과,",
        ];
        for form in forms {
            assert_eq!(split(form).unwrap(), ["don't", "사과"], "{form}");
        }
    }

    #[test]
    fn what_is_not_paired_is_no_word() {
        for text in ["'tank kick", "tank kick]", "[\"\"]", "tank - kick"] {
            assert!(split(text).is_err(), "{text}");
        }
    }
}
