//! Flags that several commands share. Those that set a game up become a [`Request`], as the form's choices do.

use std::path::PathBuf;

use clap::ValueEnum;

use super::failure::{Result, tell};
use super::language::{help, refusal};
use crate::catalog::{Choice, GameName, Key, Request};
use crate::darts::games::gate::Gate;
use crate::game::Roster;
use crate::store::read_word_list;
use crate::text::{Ui, cli, files, usage};
use crate::words::{self, Dictionary};

pub fn roster(text: &str) -> std::result::Result<Roster, String> {
    text.parse().map_err(refusal)
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub fn into_domain(self) -> words::Lang {
        if self == Self::Ko { words::Lang::Korean } else { words::Lang::English }
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct WordSource {
    #[arg(long, help = help(usage::LANG))]
    pub lang: Option<Lang>,
    #[arg(long, value_name = "FILE", help = help(usage::WORD_LIST))]
    pub word_list: Option<PathBuf>,
}

impl WordSource {
    /// Without a screen, the language is never guessed.
    pub fn lang(&self) -> words::Lang {
        self.lang.map(Lang::into_domain).unwrap_or_default()
    }

    /// Reads the word list, if there is one, and reports the lines that it skips.
    pub fn list(&self, ui: Ui) -> Result<Option<Dictionary>> {
        let Some(path) = &self.word_list else { return Ok(None) };
        let (list, skipped) = read_word_list(path)?;
        if let Some(skipped) = skipped {
            tell(cli::at(files::verbatim(path.display()), skipped), ui);
        }
        Ok(Some(Dictionary::from_list(list)))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum In {
    Straight,
    Double,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Out {
    Double,
    Master,
    Straight,
}

impl Out {
    pub fn into_domain(self) -> Gate {
        match self {
            Self::Double => Gate::Double,
            Self::Master => Gate::Master,
            Self::Straight => Gate::Straight,
        }
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct DartsGame {
    #[arg(long, help = help(usage::GAME))]
    game: Option<String>,
    #[arg(long, value_parser = roster, help = help(usage::DARTS_PLAYERS))]
    players: Option<Roster>,
    #[arg(long = "in", value_name = "IN", help = help(usage::IN))]
    way_in: Option<In>,
    #[arg(long, help = help(usage::OUT))]
    out: Option<Out>,
    #[arg(long, value_name = "N", help = help(usage::LEGS))]
    legs: Option<u32>,
    #[arg(long, value_name = "N", help = help(usage::SETS))]
    sets: Option<u32>,
    #[arg(long, value_name = "N", help = help(usage::ROUNDS))]
    rounds: Option<u32>,
    #[arg(long, value_name = "N,N", help = help(usage::NUMBERS))]
    numbers: Option<String>,
}

impl DartsGame {
    pub fn request(&self) -> Result<Request> {
        let game = self.game.as_deref().map_or(Ok(GameName::Kakao), str::parse)?;
        let told = [
            self.way_in.map(|way| Choice::In(if way == In::Double { Gate::Double } else { Gate::Straight })),
            self.out.map(|way| Choice::Out(way.into_domain())),
            self.legs.map(Choice::Legs),
            self.sets.map(Choice::Sets),
            self.rounds.map(Choice::Rounds),
            self.numbers.as_deref().and_then(|text| Key::Numbers.read(text)).transpose()?,
        ];
        let mut request = Request::new(game, told.into_iter().flatten());
        request.people.clone_from(&self.players);
        Ok(request)
    }
}
