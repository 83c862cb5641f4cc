//! `hotseat solve`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Serialize;

use super::input::Input;
use super::options::Vocabulary;
use super::output::{json_line, table};
use crate::words::dictionary::is_avoided;
use crate::words::graph::Position;
use crate::words::solver::{self, BUDGET, Solver, TABLE_BUDGET, Verdict};
use crate::words::{Chain, Dictionary, MIN_PLAYERS, Referee, Start, Word, link};

#[derive(clap::Args)]
pub struct Args {
    /// The chain so far; else read from --file or a pipe. With none, a table of the letters
    words: Vec<String>,
    /// Read the chain from this file
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    vocabulary: Vocabulary,
    /// Print {"verdict", "word"}, or for the table an array of them, each with its "letter"
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<&'a str>,
    verdict: &'static str,
    word: Option<String>,
}

impl Answer<'_> {
    fn of(verdict: Verdict, word: Option<Word>, is_json: bool) -> Self {
        let verdict = match verdict {
            Verdict::Win(_) => "win",
            Verdict::Loss => "loss",
            Verdict::Unknown => "unknown",
        };
        let word = word
            .map(|word| if !is_json && is_avoided(word.key()) { masked(&word) } else { word.to_string() });
        Self { letter: None, verdict, word }
    }
}

fn masked(word: &Word) -> String {
    format!("{}{}", link::head(word.text()), "*".repeat(word.letter_count() - 1))
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let (lang, list) = (self.vocabulary.lang(), self.vocabulary.list()?);
        let dictionary = list.as_ref().unwrap_or_else(|| Dictionary::builtin(lang));
        let mut referee = Referee::new(MIN_PLAYERS, lang, Some(dictionary))?;
        let has_input = !self.words.is_empty() || self.file.is_some() || !io::stdin().is_terminal();
        if has_input
            && let Some(loser) =
                Input::open(&self.words, self.file.as_deref())?.hear_words(|word| referee.hear(word))?
        {
            let (number, reason) =
                (referee.chain().len() + 1, referee.chain().explain(loser.word(), loser.fault()));
            bail!("word {number}: {reason}; give a chain with no fault, as in `hotseat solve tank kick`");
        }
        let chain = referee.chain();
        if chain.is_empty() {
            return Ok(self.print_letters(out, dictionary, chain)?);
        }
        let (verdict, word) = solver::solve_with_word(dictionary, chain, BUDGET);
        let answer = Answer::of(verdict, word, self.json);
        Ok(match &answer.word {
            _ if self.json => json_line(out, &answer),
            Some(word) => writeln!(out, "{} {word}", answer.verdict),
            None => writeln!(out, "{}", answer.verdict),
        }?)
    }

    /// For a player who is handed each letter, with every word unused.
    fn print_letters(&self, out: &mut dyn Write, dictionary: &Dictionary, chain: &Chain) -> io::Result<()> {
        let (graph, position) = (dictionary.graph(), Position::of(dictionary, chain));
        let mut solver = Solver::new(&position, TABLE_BUDGET);
        let answers = graph.last_letters().into_iter().map(|letter| {
            let verdict = solver.verdict(letter);
            let start = Start::new(graph.name(letter), chain.lang());
            let word = match verdict {
                Verdict::Win(ends) => solver.winning_word(dictionary, chain, &start, ends),
                _ => None,
            };
            Answer { letter: Some(graph.name(letter)), ..Answer::of(verdict, word, self.json) }
        });
        if self.json {
            return json_line(out, &answers.collect::<Vec<_>>());
        }
        let rows = answers.map(|answer| {
            vec![
                answer.letter.unwrap_or_default().to_owned(),
                answer.verdict.to_owned(),
                answer.word.unwrap_or_default(),
            ]
        });
        table(out, &["letter", "verdict", "word"], rows)
    }
}
