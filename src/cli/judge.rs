//! `hotseat judge`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::failure::Result;
use super::flags::{WordRules, roster};
use super::input::Input;
use super::language::{Languages, help};
use super::output::json_line;
use crate::game::{Roster, Seat};
use crate::text::{Say, Ui, cli, export, usage};
use crate::words::{Chain, Elimination, Referee};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::JUDGE_WORDS))]
    words: Vec<String>,
    #[arg(long, help = help(usage::CHAIN_FILE))]
    file: Option<PathBuf>,
    #[arg(long, default_value = "2", value_parser = roster, help = help(usage::JUDGE_PLAYERS))]
    players: Roster,
    #[arg(long, help = help(usage::JUDGE_DICTIONARY))]
    dictionary: bool,
    #[command(flatten)]
    word_rules: WordRules,
    #[arg(long, conflicts_with = "word_list", help = help(usage::BASE_WORDS))]
    base_words: bool,
    #[arg(long, help = help(usage::JUDGE_EXPLAIN))]
    explain: bool,
    #[arg(long, help = help(usage::JUDGE_JSON))]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    player: usize,
    turn: usize,
    word: Option<String>,
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, languages: Languages) -> Result<()> {
        let rules = &self.word_rules;
        let mode = rules.mode(self.base_words)?;
        let builtin = || (self.dictionary || self.base_words).then(|| rules.builtin(mode));
        let dictionary = rules.list(mode, languages.interface)?.or_else(builtin);
        let mut referee = Referee::new(self.players.count(), mode.chain(rules.lang()), dictionary.as_ref())
            .map_err(cli::bad_player_count)?;
        let mut input = Input::open(&self.words, self.file.as_deref(), languages.interface)?;
        let loser = input.hear_words(|word| referee.hear(word))?;
        let loser = loser.as_ref();
        if loser.is_none() && referee.chain().is_empty() {
            return Err(cli::NOTHING_TO_JUDGE.into());
        }
        let answer = Answer {
            player: loser.map_or(0, Elimination::player),
            turn: loser.map_or(0, Elimination::turn),
            word: loser.map(|loser| loser.word().to_string()),
            reason: loser.map(|loser| export::reason(loser.fault())),
            explanation: self.explain.then(|| self.explanation(loser, referee.chain(), languages.answers)),
        };
        if self.json {
            return Ok(json_line(out, &answer)?);
        }
        writeln!(out, "[{}, {}]", answer.player, answer.turn)?;
        Ok(answer.explanation.map_or(Ok(()), |explanation| writeln!(out, "{explanation}"))?)
    }

    fn explanation(&self, loser: Option<&Elimination>, chain: &Chain, ui: Ui) -> String {
        let Some(loser) = loser else {
            return if self.json {
                export::nobody_out(chain.len())
            } else {
                cli::nobody_out(chain.len()).say(ui)
            };
        };
        let who = &self.players[Seat(loser.player() - 1)];
        let breach = chain.breach(loser.word(), loser.fault());
        if self.json {
            export::explanation(&who.name, loser.turn(), &breach)
        } else {
            cli::out_on_turn(who, loser.turn(), &breach).say(ui)
        }
    }
}
