//! `hotseat judge`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::Serialize;

use super::input::Input;
use super::options::Vocabulary;
use super::output::json_line;
use crate::game::Players;
use crate::game::text::counted;
use crate::words::{Dictionary, Elimination, Fault, Referee};

#[derive(clap::Args)]
pub struct Args {
    /// The chain; else read from --file, else from standard input
    words: Vec<String>,
    /// Read the chain from this file
    #[arg(long)]
    file: Option<PathBuf>,
    /// A count (3) or names (Ann,Bo,민수)
    #[arg(long, default_value = "2")]
    players: Players,
    /// A word that is not in the dictionary is a fault
    #[arg(long)]
    dictionary: bool,
    #[command(flatten)]
    vocabulary: Vocabulary,
    /// Add why
    #[arg(long)]
    explain: bool,
    /// Print {"player", "turn", "word", "reason"}
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Answer {
    player: usize,
    turn: usize,
    word: Option<String>,
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

impl Answer {
    fn of(out: &Elimination) -> Self {
        let reason = match out.fault() {
            Fault::TooShort => "too-short",
            Fault::Repeat => "repeat",
            Fault::WrongStart => "wrong-start",
            Fault::UnknownWord => "unknown-word",
        };
        Self {
            player: out.player(),
            turn: out.turn(),
            word: Some(out.word().to_string()),
            reason: Some(reason),
            explanation: None,
        }
    }
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let (lang, list) = (self.vocabulary.lang(), self.vocabulary.list()?);
        let dictionary = list.as_ref().or_else(|| self.dictionary.then(|| Dictionary::builtin(lang)));
        let mut referee =
            Referee::new(self.players.count(), lang, dictionary).context("--players, as in --players 3")?;
        let loser = Input::open(&self.words, self.file.as_deref())?.hear_words(|word| referee.hear(word))?;
        let explanation = match &loser {
            Some(loser) => {
                let reason = referee.chain().explain(loser.word(), loser.fault());
                format!("{} is out on turn {}: {reason}.", &self.players[loser.player() - 1], loser.turn())
            }
            None if referee.chain().is_empty() => {
                bail!("there are no words to judge; give some, as in `hotseat judge tank kick`")
            }
            None => format!("Nobody is out after {}.", counted(referee.chain().len(), "word")),
        };
        let answer = Answer {
            explanation: self.explain.then_some(explanation),
            ..loser.as_ref().map(Answer::of).unwrap_or_default()
        };
        if self.json {
            return Ok(json_line(out, &answer)?);
        }
        writeln!(out, "[{}, {}]", answer.player, answer.turn)?;
        Ok(answer.explanation.map_or(Ok(()), |explanation| writeln!(out, "{explanation}"))?)
    }
}
