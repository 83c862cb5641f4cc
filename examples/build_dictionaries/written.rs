//! Reads the model-written lists. The README in `assets/dictionaries` describes their columns.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use hotseat::unstable::words::commonness::{Commonness, DEFINED, NOT_OFFERED};

use crate::{Words, phrase_key};

/// What a line says that its word means.
#[derive(Clone, Copy)]
pub enum Meaning {
    Own(&'static str),
    /// The word is only a form of this other word.
    FormOf(&'static str),
    /// The source's meaning is wrong or unfit, so none is shown.
    Withheld,
}

/// What a line says of how well its word is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// The line only mends the meaning.
    Unchanged,
    Offered(Commonness),
    /// People know the word, but the program should not say it.
    NotOffered,
    /// The word is no member of the theme, whatever the sources say.
    Refused,
}

#[derive(Clone)]
pub struct Line {
    pub spelling: String,
    pub meaning: Meaning,
    pub level: Level,
}

/// The lines of one list, by folded key.
pub struct Written(pub BTreeMap<String, Line>);

/// Reads the list of this name in `assets/dictionaries/written`.
macro_rules! written {
    ($name:literal) => {
        crate::written::Written::parse(include_str!(concat!(
            "../../assets/dictionaries/written/",
            $name,
            ".tsv"
        )))
    };
}
pub(crate) use written;

fn parse_line(text: &'static str) -> Result<Line> {
    let (spelling, meaning, level) = match text.split('\t').collect::<Vec<_>>()[..] {
        [spelling, meaning] => (spelling, meaning, Level::Unchanged),
        [spelling, meaning, "no"] => (spelling, meaning, Level::Refused),
        [spelling, meaning, "known"] => (spelling, meaning, Level::NotOffered),
        [spelling, meaning, commonness] => (spelling, meaning, Level::Offered(commonness.parse()?)),
        _ => bail!("a line has two or three columns"),
    };
    let meaning = match meaning.strip_prefix('=') {
        Some(base) => Meaning::FormOf(base),
        None if meaning == "-" => Meaning::Withheld,
        None => Meaning::Own(meaning),
    };
    Ok(Line { spelling: spelling.to_owned(), meaning, level })
}

impl Written {
    pub fn parse(list: &'static str) -> Result<Self> {
        let mut lines = BTreeMap::new();
        let mut plurals = Vec::new();
        for text in list.lines() {
            let mut line = parse_line(text).with_context(|| format!("reading {text}"))?;
            if let Some((singular, _)) = text.split_once("/s\t") {
                line.spelling = singular.to_owned();
                plurals.push(Line {
                    spelling: format!("{singular}s"),
                    meaning: Meaning::FormOf(singular),
                    ..line
                });
            }
            let key = phrase_key(&line.spelling).with_context(|| format!("no word in {text}"))?;
            ensure!(lines.insert(key, line).is_none(), "a second line for the word of {text}");
        }
        for plural in plurals {
            let key = phrase_key(&plural.spelling).context("a plural is a word")?;
            lines.entry(key).or_insert(plural);
        }
        Ok(Self(lines))
    }

    /// Adds the words that the sources lack, and promotes those that they take for rarer than they are.
    pub fn widen(&self, words: &mut Words) {
        for (key, line) in &self.0 {
            match line.level {
                // The program prints keys, so it offers only the words that are spelt as their keys are.
                Level::Offered(commonness) if *key == line.spelling => {
                    crate::add_lowest(words, key.clone(), commonness.into());
                }
                Level::Offered(_) | Level::NotOffered => add_as_known(words, key),
                Level::Unchanged | Level::Refused => {}
            }
        }
    }

    /// Yields the key of each word that is only a form of another.
    pub fn forms(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|(_, line)| matches!(line.meaning, Meaning::FormOf(_))).map(|(key, _)| key)
    }
}

/// Records that people know this word. If it is also an ordinary word, as "china" is, it stays one.
pub fn add_as_known(words: &mut Words, key: &str) {
    if words.get(key).is_none_or(|&commonness| commonness > DEFINED.into()) {
        words.insert(key.to_owned(), NOT_OFFERED.into());
    }
}
