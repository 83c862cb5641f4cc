//! Flags that several commands share.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;

use crate::darts::board::x01::Gate;
use crate::darts::board::{self, Rules};
use crate::darts::kakao;
use crate::game::Players;
use crate::game::text::quoted;
use crate::store::{Setup, read_word_list};
use crate::words::{self, Dictionary};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub fn own(self) -> words::Lang {
        if self == Self::Ko { words::Lang::Korean } else { words::Lang::English }
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Vocabulary {
    /// The dictionary's language; ko also applies 두음법칙
    #[arg(long)]
    pub lang: Option<Lang>,
    /// Only the words of this file count: one on each line, or a spreadsheet's export
    #[arg(long, value_name = "FILE")]
    pub word_list: Option<PathBuf>,
}

impl Vocabulary {
    /// Without a screen, the language is never guessed.
    pub fn lang(&self) -> words::Lang {
        self.lang.map(Lang::own).unwrap_or_default()
    }

    /// Reads the word list, if there is one, and reports the lines that it skips.
    pub fn list(&self) -> Result<Option<Dictionary>> {
        let Some(path) = &self.word_list else { return Ok(None) };
        let (list, report) = read_word_list(path)?;
        report.into_iter().for_each(|report| super::tell(&format!("{}: {report}", path.display())));
        Ok(Some(Dictionary::from_list(list)))
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum In {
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
    pub fn gate(self) -> Gate {
        match self {
            Self::Double => Gate::Double,
            Self::Master => Gate::Master,
            Self::Straight => Gate::Straight,
        }
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct DartsGame {
    /// kakao (the default), cricket, cut-throat, or an X01 start from 101 to 1001
    #[arg(long)]
    game: Option<String>,
    /// A count (3) or names (Ann,Bo); 1 for kakao and 2 for the others unless told
    #[arg(long)]
    players: Option<Players>,
    /// X01: how a leg opens [default: straight]
    #[arg(long = "in", value_name = "IN")]
    way_in: Option<In>,
    /// X01: how a leg ends [default: double]
    #[arg(long)]
    out: Option<Out>,
    /// X01 and cricket: first to this many legs [default: 1]
    #[arg(long, value_name = "N")]
    legs: Option<u32>,
    /// X01 and cricket: first to this many sets [default: 1]
    #[arg(long, value_name = "N")]
    sets: Option<u32>,
}

impl DartsGame {
    pub fn setup(&self, rounds: Option<u32>) -> Result<Setup> {
        let game = self.game.as_deref().unwrap_or("kakao").to_lowercase();
        let mut rules = Rules::named(&game);
        match &mut rules {
            None if game != "kakao" => bail!(
                "--game {}: there is no such game; try kakao, 301, 501, cricket or cut-throat",
                quoted(&game)
            ),
            Some(Rules::X01(x01)) => {
                (x01.double_in, x01.out) =
                    (self.way_in == Some(In::Double), self.out.map_or(x01.out, Out::gate))
            }
            _ if self.way_in.is_some() || self.out.is_some() => {
                bail!("--in and --out are for X01, not {game}; add --game 501")
            }
            _ => {}
        }
        let setup = match rules {
            None if self.legs.or(self.sets).is_some() => {
                bail!("--legs and --sets are for X01 and cricket; add --game 501")
            }
            Some(_) if rounds.is_some() => bail!("--rounds is for the Kakao game; for {game}, try --legs 3"),
            None => {
                let usual = kakao::Settings::default();
                Setup::Kakao(kakao::Settings {
                    players: self.players.clone().unwrap_or(usual.players),
                    rounds: rounds.unwrap_or(usual.rounds),
                })
            }
            Some(rules) => {
                let usual = board::Settings::new(rules);
                let (legs, sets) = (self.legs.unwrap_or(usual.legs), self.sets.unwrap_or(usual.sets));
                Setup::Board(board::Settings {
                    players: self.players.clone().unwrap_or(usual.players),
                    rules,
                    legs,
                    sets,
                })
            }
        };
        Ok(setup.checked()?)
    }
}
