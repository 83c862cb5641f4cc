//! `hotseat solve`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::failure::Result;
use super::flags::{ChainRules, OfSolve, WordFlags};
use super::input::Input;
use super::language::{Languages, help};
use super::output::{json_line, table};
use crate::rules::link;
use crate::text::{Ui, cli, usage};
use crate::words::labels::is_avoided;
use crate::words::solver::{self, BUDGET, Position, Solver, TABLE_BUDGET, Verdict};
use crate::words::{Chain, Dictionary, MIN_PLAYERS, Referee, Word};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::SOLVE_WORDS))]
    words: Vec<String>,
    #[arg(long, help = help(usage::CHAIN_FILE))]
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: WordFlags<OfSolve>,
    #[arg(long, help = help(usage::SOLVE_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<&'a str>,
    verdict: &'static str,
    word: Option<String>,
}

/// Hides all but the first letter of a rude word.
fn masked(word: &Word) -> String {
    format!("{}{}", link::head(word.text()), "*".repeat(word.letter_count() - 1))
}

impl Args {
    pub fn run(self, out: &mut dyn Write, languages: Languages) -> Result<()> {
        let ChainRules { lang, mode, dictionary, decoding } = self.flags.chain_rules(languages.interface)?;
        let dictionary = &dictionary.unwrap_or_else(|| Dictionary::builtin(lang).adapted(mode, []));
        let mut referee = Referee::new(MIN_PLAYERS, mode.chain(lang), Some(dictionary))?;
        if !self.words.is_empty() || self.file.is_some() || !io::stdin().is_terminal() {
            let mut input = Input::open(&self.words, self.file.as_deref(), decoding, languages.interface)?;
            if let Some(players) = input.take_players().filter(|&players| players != MIN_PLAYERS) {
                return Err(cli::solved_for_two(players).into());
            }
            if let Some(loser) = input.for_each_word(&[dictionary], |word| referee.play(word))? {
                let chain = referee.chain();
                return Err(cli::chain_has_fault(
                    chain.len() + 1,
                    chain.violation(loser.word(), loser.fault()),
                )
                .into());
            }
        }
        let chain = referee.chain();
        if chain.is_empty() {
            return Ok(self.print_letters(out, dictionary, chain, languages.answers)?);
        }
        let (verdict, word) = solver::solve_with_word(dictionary, chain, BUDGET);
        let answer = self.answer(verdict, word, languages.answers);
        Ok(match &answer.word {
            _ if self.json => json_line(out, &answer),
            Some(word) => writeln!(out, "{} {word}", answer.verdict),
            None => writeln!(out, "{}", answer.verdict),
        }?)
    }

    fn answer(&self, verdict: Verdict, word: Option<Word>, ui: Ui) -> Answer<'static> {
        let (field, phrase) = match verdict {
            Verdict::Win(_) => ("win", cli::WIN),
            Verdict::Loss => ("loss", cli::LOSS),
            Verdict::Unknown => ("unknown", cli::UNKNOWN),
        };
        let word = word
            .map(|word| if !self.json && is_avoided(word.key()) { masked(&word) } else { word.to_string() });
        Answer { letter: None, verdict: if self.json { field } else { phrase.get(ui) }, word }
    }

    /// Prints, for each letter, whether a player who must start with it wins while every word is unused.
    fn print_letters(
        &self,
        out: &mut dyn Write,
        dictionary: &Dictionary,
        chain: &Chain,
        ui: Ui,
    ) -> io::Result<()> {
        let graph = dictionary.graph();
        let position = Position::of(dictionary, chain);
        let mut solver = Solver::new(&position, TABLE_BUDGET);
        let letters = graph.last_letters();
        let verdicts = solver.verdicts(&letters);
        let answers = letters.into_iter().zip(verdicts).map(|(letter, verdict)| {
            let start = chain.rule().start(graph.name(letter));
            let word = match verdict {
                Verdict::Win(ends) => solver.winning_word(dictionary, chain, &start, ends),
                _ => None,
            };
            Answer { letter: Some(graph.name(letter)), ..self.answer(verdict, word, ui) }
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
        table(out, &cli::LETTER_HEADINGS.map(|heading| heading.get(ui)), rows)
    }
}
