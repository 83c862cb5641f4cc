//! `hotseat define`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::failure::Result;
use super::flags::{self, EncodingFlag};
use super::input::Input;
use super::language::{Languages, help};
use super::output::json_line;
use crate::text::{Ui, cli, usage};
use crate::words::labels::is_korean_verb;
use crate::words::lookup::{Familiarity, familiarity, near_words};
use crate::words::{Dictionary, Lang, Word};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::DEFINE_WORDS))]
    words: Vec<String>,
    #[arg(long, help = help(usage::DEFINE_FILE))]
    file: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[arg(long, value_parser = flags::lang(), help = help(usage::DEFINE_LANG))]
    lang: Option<Lang>,
    #[arg(long, help = help(usage::DEFINE_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    word: String,
    known: bool,
    meaning: Option<String>,
    commonness: Option<Familiarity>,
    /// Similar words are suggested only for an unknown word.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<Vec<String>>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, languages: Languages) -> Result<()> {
        let mut is_empty = true;
        let dictionaries = [Lang::English, Lang::Korean].map(Dictionary::builtin);
        let decoding = self.encoding.decoding(self.lang, languages.interface);
        let input = Input::open(&self.words, self.file.as_deref(), decoding, languages.interface)?;
        let failure = input.for_each_word(&dictionaries, |word| {
            is_empty = false;
            self.define(out, word, languages.answers)
        })?;
        match failure {
            Some(error) => Err(error.into()),
            None if is_empty => Err(cli::NOTHING_TO_DEFINE.into()),
            None => Ok(()),
        }
    }

    fn define(&self, out: &mut dyn Write, word: &Word, ui: Ui) -> std::io::Result<()> {
        let by_script = if word.is_hangul() { Lang::Korean } else { Lang::English };
        let dictionary = Dictionary::builtin(self.lang.unwrap_or(by_script));
        let familiarity = familiarity(dictionary, word);
        let meaning = if familiarity.is_some() { dictionary.meaning(word) } else { None };
        let near = || near_words(dictionary, word).iter().map(Word::to_string).collect::<Vec<_>>();
        if !self.json {
            let line = match familiarity {
                Some(familiarity) => cli::definition(word, familiarity, meaning.as_deref(), ui),
                None if is_korean_verb(word.key()) => cli::no_noun(word, ui),
                None => cli::no_definition(word, &near(), ui),
            };
            return writeln!(out, "{line}");
        }
        let answer = Answer {
            word: word.to_string(),
            known: familiarity.is_some(),
            meaning,
            commonness: familiarity,
            suggestions: familiarity.is_none().then(near),
        };
        json_line(out, &answer)
    }
}
