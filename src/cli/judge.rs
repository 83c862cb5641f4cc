//! `hotseat judge`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::failure::{Result, print_message};
use super::flags::{ChainRules, OfJudge, WordFlags, roster};
use super::input::Input;
use super::language::{Languages, help};
use super::output::json_line;
use crate::game::roster::check_count;
use crate::game::{Roster, Seat};
use crate::lesson::{ChainLesson, Lesson};
use crate::text::{Say, Ui, cli, export, usage};
use crate::words::{self, Elimination, MIN_PLAYERS, Referee};

// The demo shares these arguments. This is not a doc comment, because clap would show that as help.
#[derive(clap::Args)]
#[command(mut_arg("dictionary", |flag| flag.help(help(usage::JUDGE_DICTIONARY))))]
pub struct Chain {
    #[arg(help = help(usage::JUDGE_WORDS))]
    words: Vec<String>,
    #[arg(long, help = help(usage::CHAIN_FILE))]
    pub file: Option<PathBuf>,
    #[arg(long, value_parser = roster, help = help(usage::JUDGE_PLAYERS))]
    players: Option<Roster>,
    #[command(flatten)]
    pub flags: WordFlags<OfJudge>,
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

    /// Opens the input and finds the players, from `--players` or from a number before the words. They are `None` if
    /// neither is given.
    fn open(&self, rules: &ChainRules, ui: Ui) -> Result<(Input, Option<Roster>)> {
        let mut input = Input::open(&self.words, self.file.as_deref(), rules.decoding, ui)?;
        let players = match (input.take_players(), &self.players) {
            (Some(count), Some(players)) if count != players.count() => {
                return Err(cli::players_disagree(count, players.count()).into());
            }
            (Some(count), None) => {
                check_count(count, MIN_PLAYERS).map_err(cli::bad_count_in_input)?;
                Some(Roster::guests(count))
            }
            _ => self.players.clone(),
        };
        Ok((input, players))
    }

    pub fn lesson(self, ui: Ui) -> Result<Lesson> {
        let rules = self.flags.chain_rules(ui)?;
        let (input, players) = self.open(&rules, ui)?;
        let ChainRules { lang, mode, dictionary, .. } = rules;
        let players = players.unwrap_or_else(|| Roster::guests(MIN_PLAYERS));
        let mut referee = Referee::new(players.count(), mode.chain(lang), dictionary.as_ref())?;
        let mut words = Vec::new();
        let mut is_decided = false;
        let read = input.for_each_word(dictionary.as_ref().as_slice(), |word| {
            words.push(word.clone());
            // One word after the fault is enough to show that the rest do not count.
            if is_decided {
                return Err(());
            }
            is_decided = referee.play(word).is_err();
            Ok(())
        });
        match read {
            Err(failure) if !is_decided => return Err(failure),
            _ if words.is_empty() => return Err(cli::NOTHING_TO_JUDGE.into()),
            _ => {}
        }
        let lesson = ChainLesson::new(players, lang, mode, dictionary.as_ref(), words)?;
        Ok(Lesson::Chain(lesson.into()))
    }
}

impl Args {
    pub fn run(self, out: &mut dyn Write, languages: Languages) -> Result<()> {
        let rules = self.chain.flags.chain_rules(languages.interface)?;
        let (input, players) = self.chain.open(&rules, languages.interface)?;
        let ChainRules { lang, mode, dictionary, .. } = rules;
        let is_count_assumed = players.is_none();
        let players = players.unwrap_or_else(|| Roster::guests(MIN_PLAYERS));
        let mut referee = Referee::new(players.count(), mode.chain(lang), dictionary.as_ref())?;
        let loser = input.for_each_word(dictionary.as_ref().as_slice(), |word| referee.play(word))?;
        let loser = loser.as_ref();
        if loser.is_none() && referee.chain().is_empty() {
            return Err(cli::NOTHING_TO_JUDGE.into());
        }
        if self.explain && is_count_assumed {
            print_message(cli::ASSUMING_TWO_PLAYERS, languages.interface);
        }
        let ui = if self.json { Ui::English } else { languages.answers };
        let answer = Answer {
            player: loser.map_or(0, Elimination::player),
            turn: loser.map_or(0, Elimination::turn),
            word: loser.map(|loser| loser.word().to_string()),
            reason: loser.map(|loser| export::reason(loser.fault())),
            explanation: self.explain.then(|| explanation(loser, &players, referee.chain(), ui)),
        };
        if self.json {
            return Ok(json_line(out, &answer)?);
        }
        writeln!(out, "[{}, {}]", answer.player, answer.turn)?;
        if let Some(explanation) = answer.explanation {
            writeln!(out, "{explanation}")?;
        }
        Ok(())
    }
}

fn explanation(loser: Option<&Elimination>, players: &Roster, chain: &words::Chain, ui: Ui) -> String {
    let Some(loser) = loser else { return cli::nobody_out(chain.len()).say(ui) };
    let who = &players[Seat(loser.player() - 1)];
    cli::out_on_turn(who, loser.turn(), &chain.violation(loser.word(), loser.fault())).say(ui)
}
