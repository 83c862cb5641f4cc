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
use crate::lesson::{ChainLesson, Lesson};
use crate::text::{Say, Ui, cli, export, usage};
use crate::words::{self, Dictionary, Elimination, Mode, Referee};

// A chain and its rules, for the demo too. clap would show a doc comment as help.
#[derive(clap::Args)]
pub struct Chain {
    #[arg(help = help(usage::JUDGE_WORDS))]
    words: Vec<String>,
    #[arg(long, help = help(usage::CHAIN_FILE))]
    pub file: Option<PathBuf>,
    #[arg(long, default_value = "2", value_parser = roster, help = help(usage::JUDGE_PLAYERS))]
    players: Roster,
    #[arg(long, help = help(usage::JUDGE_DICTIONARY))]
    dictionary: bool,
    #[command(flatten)]
    word_rules: WordRules,
    #[arg(long, conflicts_with = "word_list", help = help(usage::BASE_WORDS))]
    base_words: bool,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    chain: Chain,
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

impl Chain {
    pub fn is_given(&self) -> bool {
        !self.words.is_empty() || self.file.is_some()
    }

    pub fn rules(&self, ui: Ui) -> Result<(Mode, Option<Dictionary>)> {
        let rules = &self.word_rules;
        let mode = rules.mode(self.base_words)?;
        let builtin = || (self.dictionary || self.base_words).then(|| rules.builtin(mode));
        Ok((mode, rules.list(mode, ui)?.or_else(builtin)))
    }

    fn referee<'a>(&self, mode: Mode, dictionary: Option<&'a Dictionary>) -> Result<Referee<'a>> {
        let chain = mode.chain(self.word_rules.lang());
        Ok(Referee::new(self.players.count(), chain, dictionary).map_err(cli::bad_player_count)?)
    }

    pub fn lesson(self, ui: Ui) -> Result<Lesson> {
        let (mode, dictionary) = self.rules(ui)?;
        let mut referee = self.referee(mode, dictionary.as_ref())?;
        let mut words = Vec::new();
        let mut is_decided = false;
        let read = Input::open(&self.words, self.file.as_deref(), ui)?.hear_words(|word| {
            words.push(word.clone());
            // One word after the fault is enough to show that the rest do not count.
            if is_decided {
                return Err(());
            }
            is_decided = referee.hear(word).is_err();
            Ok(())
        });
        match read {
            Err(failure) if !is_decided => return Err(failure),
            _ if words.is_empty() => return Err(cli::NOTHING_TO_JUDGE.into()),
            _ => {}
        }
        let lesson =
            ChainLesson::new(self.players, self.word_rules.lang(), mode, dictionary.as_ref(), words)?;
        Ok(Lesson::Chain(lesson.into()))
    }
}

impl Args {
    pub fn run(self, out: &mut dyn Write, languages: Languages) -> Result<()> {
        let (mode, dictionary) = self.chain.rules(languages.interface)?;
        let mut referee = self.chain.referee(mode, dictionary.as_ref())?;
        let mut input = Input::open(&self.chain.words, self.chain.file.as_deref(), languages.interface)?;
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

    fn explanation(&self, loser: Option<&Elimination>, chain: &words::Chain, ui: Ui) -> String {
        let Some(loser) = loser else {
            return if self.json {
                export::nobody_out(chain.len())
            } else {
                cli::nobody_out(chain.len()).say(ui)
            };
        };
        let who = &self.chain.players[Seat(loser.player() - 1)];
        let breach = chain.breach(loser.word(), loser.fault());
        if self.json {
            export::explanation(&who.name, loser.turn(), &breach)
        } else {
            cli::out_on_turn(who, loser.turn(), &breach).say(ui)
        }
    }
}
