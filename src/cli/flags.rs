//! Flags that several commands share. Those that set a game up become a [`Request`], as the form's choices do.

use std::path::PathBuf;
use std::str::FromStr;

use clap::ValueEnum;

use super::completions::Suggesting;
use super::failure::{Result, tell};
use super::language::{help, refusal};
use crate::catalog::{Choice, DART_GAMES, GameName, Key, Request, Vocabulary};
use crate::darts::games::gate::Gate;
use crate::game::Roster;
use crate::store::read_word_list;
use crate::text::{Ui, cli, files, lists, usage};
use crate::words::{self, Dictionary, Mode, Reading, Theme, WordList};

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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ThemeFlag {
    Animals,
    Food,
    Countries,
    Places,
}

/// A column of a word list, as it is typed: from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Column(usize);

impl Column {
    pub fn index(self) -> usize {
        self.0 - 1
    }
}

impl FromStr for Column {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        text.parse()
            .ok()
            .filter(|&number| number > 0)
            .map(Self)
            .ok_or_else(|| refusal(lists::NO_COLUMN_NUMBER))
    }
}

// What `words`, `judge` and `solve` share. clap would show a doc comment as help.
#[derive(clap::Args, Default, PartialEq)]
pub struct WordRules {
    #[arg(long, help = help(usage::LANG))]
    pub lang: Option<Lang>,
    #[arg(long, value_name = "FILE", help = help(usage::WORD_LIST))]
    pub word_list: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "word_list", conflicts_with = "theme", help = help(usage::COLUMN))]
    pub column: Option<Column>,
    #[arg(long, conflicts_with = "word_list", help = help(usage::THEME))]
    theme: Option<ThemeFlag>,
    #[arg(long, help = help(usage::REVERSE))]
    reverse: bool,
    #[arg(long, value_name = "N", help = help(usage::LENGTH))]
    length: Option<u32>,
}

impl WordRules {
    fn theme(&self) -> Option<Theme> {
        self.theme.map(|theme| match theme {
            ThemeFlag::Animals => Theme::Animals,
            ThemeFlag::Food => Theme::Food,
            ThemeFlag::Countries => Theme::Countries,
            ThemeFlag::Places => Theme::Places,
        })
    }

    /// All but the word list, which must be read first.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        let told = [
            self.lang.map(|lang| Choice::Language(Some(lang.into_domain()))),
            self.theme().map(|theme| Choice::Words(Vocabulary::Theme(theme))),
            self.reverse.then_some(Choice::Reverse(true)),
            self.length.map(|letters| Choice::Length(Some(letters))),
        ];
        told.into_iter().flatten()
    }

    /// Without a screen, the language is never guessed.
    pub fn lang(&self) -> words::Lang {
        self.lang.map(Lang::into_domain).unwrap_or_default()
    }

    /// Refuses what the screen would refuse.
    pub fn mode(&self, base_words: bool) -> Result<Mode> {
        Request::new(GameName::Words, self.choices().chain([Choice::BaseWords(base_words)])).resolve(0)?;
        Ok(Mode { reverse: self.reverse, length: self.length.map(|letters| letters as usize), base_words })
    }

    /// The theme or the word list, if there is one. Reports the lines of a list that are skipped.
    pub fn list(&self, mode: Mode, ui: Ui) -> Result<Option<Dictionary>> {
        let Some(path) = &self.word_list else {
            return Ok(self.theme().map(|theme| theme.dictionary(self.lang()).adapted(mode, [])));
        };
        let Reading { entries, report, .. } = read_word_list(path, self.column.map(Column::index))?;
        if report.assumed.is_some() || !report.skipped.is_empty() {
            tell(cli::at(files::verbatim(path.display()), report), ui);
        }
        Ok(WordList::new(entries).map(|list| Dictionary::from_list(list).adapted(mode, [])))
    }

    pub fn builtin(&self, mode: Mode) -> Dictionary {
        Dictionary::builtin(self.lang()).adapted(mode, [])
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
    #[arg(long, value_parser = Suggesting::of(DART_GAMES), hide_possible_values = true, help = help(usage::GAME))]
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
    #[arg(long, value_name = "SEAT", help = help(usage::FIRST))]
    first: Option<u32>,
    #[arg(long, value_name = "N", help = help(usage::TEAMS))]
    teams: Option<u32>,
    #[arg(long, value_name = "N,N", help = help(usage::STARTS))]
    starts: Option<String>,
    #[arg(long, help = help(usage::FAT_BULL))]
    fat_bull: bool,
}

impl DartsGame {
    pub fn request(&self) -> Result<Request> {
        let game = self.game.as_deref().map_or(Ok(GameName::Kakao), str::parse)?;
        let has_limit = game.entry().options.contains(&Key::RoundLimit);
        let told = [
            self.way_in.map(|way| Choice::In(if way == In::Double { Gate::Double } else { Gate::Straight })),
            self.out.map(|way| Choice::Out(way.into_domain())),
            self.legs.map(Choice::Legs),
            self.sets.map(Choice::Sets),
            self.rounds.map(|rounds| {
                if has_limit { Choice::RoundLimit(Some(rounds)) } else { Choice::Rounds(rounds) }
            }),
            self.first.map(Choice::First),
            self.teams.map(|teams| Choice::Teams(Some(teams))),
            self.starts.as_deref().and_then(|text| Key::Starts.read(text)).transpose()?,
            self.fat_bull.then_some(Choice::FatBull(true)),
            self.numbers.as_deref().and_then(|text| Key::Numbers.read(text)).transpose()?,
        ];
        let mut request = Request::new(game, told.into_iter().flatten());
        request.people.clone_from(&self.players);
        Ok(request)
    }
}
