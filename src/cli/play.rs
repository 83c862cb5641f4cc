//! The commands that open a screen.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::ValueEnum;

use super::completions::Suggesting;
use super::demo::{Demo, Quiz};
use super::failure::{Result, tell};
use super::flags::{Column, DartsGame, WordRules, roster};
use super::language::help;
use crate::catalog::{Choice, GameName, Key, Preset, Request, Tab, Vocabulary};
use crate::game::typed::quoted;
use crate::game::{self, Roster};
use crate::store::Store;
use crate::text::files::DiskError;
use crate::text::{Ui, cli, usage};
use crate::tui::{self, AskedLook, Launch};
use crate::{darts, words};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = help(usage::WORDS))]
    Words(Words),
    #[command(about = help(usage::DARTS))]
    Darts(Darts),
    #[command(about = help(usage::DEMO))]
    Demo(Demo),
    #[command(about = help(usage::QUIZ))]
    Quiz(Quiz),
    #[command(about = help(usage::REPLAY))]
    Replay {
        #[arg(help = help(usage::REPLAY_ID))]
        id: String,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Rules {
    Classic,
    Party,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    fn into_domain(self) -> game::Level {
        match self {
            Self::Easy => game::Level::Easy,
            Self::Normal => game::Level::Normal,
            Self::Hard => game::Level::Hard,
            Self::Expert => game::Level::Expert,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Speed {
    Child,
    Normal,
    Fast,
}

impl Speed {
    fn into_domain(self) -> darts::Speed {
        match self {
            Self::Child => darts::Speed::Child,
            Self::Normal => darts::Speed::Normal,
            Self::Fast => darts::Speed::Fast,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum DeadEnds {
    Win,
    Free,
    Ban,
}

impl DeadEnds {
    fn into_domain(self) -> words::DeadEnds {
        match self {
            Self::Win => words::DeadEnds::Win,
            Self::Free => words::DeadEnds::Free,
            Self::Ban => words::DeadEnds::Ban,
        }
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Words {
    #[arg(long, value_parser = roster, help = help(usage::WORDS_PLAYERS))]
    players: Option<Roster>,
    #[arg(long, help = help(usage::RULES))]
    rules: Option<Rules>,
    #[arg(long, overrides_with = "no_dictionary", help = help(usage::DICTIONARY))]
    dictionary: bool,
    #[arg(long, conflicts_with_all = ["word_list", "theme"], help = help(usage::NO_DICTIONARY))]
    no_dictionary: bool,
    #[command(flatten)]
    word_rules: WordRules,
    #[arg(long, requires = "word_list", conflicts_with_all = ["computer", "theme", "no_dictionary", "base_words"], help = help(usage::WORD_BANK))]
    word_bank: bool,
    #[arg(long, value_name = "N", help = help(usage::LIVES))]
    lives: Option<u32>,
    #[arg(long, value_name = "SECONDS", help = help(usage::TIMER))]
    timer: Option<u32>,
    #[arg(long, overrides_with = "no_assist", help = help(usage::ASSIST))]
    assist: bool,
    #[arg(long, help = help(usage::NO_ASSIST))]
    no_assist: bool,
    #[arg(long, help = help(usage::MEMORY))]
    memory: bool,
    #[arg(long, value_name = "LEVEL", help = help(usage::COMPUTER))]
    computer: Option<Level>,
    #[arg(long, value_name = "N", help = help(usage::WORDS_SEED))]
    seed: Option<u64>,
    #[arg(long, help = help(usage::PLAY_ON))]
    play_on: bool,
    #[arg(long, conflicts_with = "word_list", help = help(usage::BASE_WORDS))]
    base_words: bool,
    #[arg(long, value_name = "RULE", help = help(usage::DEAD_ENDS))]
    dead_ends: Option<DeadEnds>,
    #[arg(long, overrides_with = "no_family", help = help(usage::FAMILY))]
    family: bool,
    #[arg(long, help = help(usage::NO_FAMILY))]
    no_family: bool,
}

impl Words {
    fn launch(self, store: &Store, chance: u64) -> Result<Launch> {
        let told = [
            self.rules.map(|rules| {
                Choice::Rules(if rules == Rules::Party { Preset::Party } else { Preset::Classic })
            }),
            self.computer.map(|level| Choice::Computer(Some(level.into_domain()))),
            self.dictionary.then_some(Choice::Words(Vocabulary::Dictionary)),
            self.no_dictionary.then_some(Choice::Words(Vocabulary::Any)),
            self.word_bank.then_some(Choice::Bank(true)),
            self.lives.map(Choice::Lives),
            self.timer.map(Choice::timer),
            (self.assist || self.no_assist).then_some(Choice::Assist(self.assist)),
            self.memory.then_some(Choice::Memory(true)),
            self.seed.map(|seed| Choice::Seed(Some(seed))),
            self.play_on.then_some(Choice::PlayOn(true)),
            self.base_words.then_some(Choice::BaseWords(true)),
            self.dead_ends.map(|rule| Choice::DeadEnds(rule.into_domain())),
            (self.family || self.no_family).then_some(Choice::Family(self.family)),
        ];
        let mut request =
            Request::new(GameName::Words, told.into_iter().flatten().chain(self.word_rules.choices()));
        request.people = self.players;
        // Bad flags are refused before a list is copied into the data folder.
        let setup = request.resolve(chance)?;
        let Some(path) = &self.word_rules.word_list else { return Ok(Launch::Game(setup, None)) };
        let list = store.read_list(path, self.word_rules.column.map(Column::index))?;
        request.tell(Choice::Words(Vocabulary::List));
        request.tell(Choice::List(Some(store.import_list(&list))));
        Ok(Launch::Game(request.resolve(chance)?, Some(list.reading.report)))
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Darts {
    #[command(flatten)]
    game: DartsGame,
    #[arg(long, value_name = "LEVEL", help = help(usage::OPPONENT))]
    #[arg(value_parser = Suggesting::of(Level::value_variants().iter().filter_map(Level::to_possible_value).map(|level| level.get_name().to_owned()).chain(["me".to_owned()])), hide_possible_values = true)]
    computer: Option<String>,
    #[arg(long, help = help(usage::THROW))]
    throw: bool,
    #[arg(long, requires = "throw", help = help(usage::SPEED))]
    speed: Option<Speed>,
    #[arg(long, value_name = "N", help = help(usage::DARTS_SEED))]
    seed: Option<u64>,
}

impl Darts {
    fn launch(self, chance: u64) -> Result<Launch> {
        let mut request = self.game.request()?;
        if let Some(choice) = self.computer.as_deref().and_then(|text| Key::Opponent.read(text)) {
            request.tell(choice?);
        }
        if self.throw {
            let speed = self.speed.map(Speed::into_domain);
            request.tell(Choice::Throw(Some(speed.unwrap_or_default())));
        }
        if self.seed.is_some() {
            request.tell(Choice::Seed(self.seed));
        }
        Ok(Launch::Game(request.resolve(chance)?, None))
    }
}

impl Command {
    pub fn launch(self, store: &Store, ui: Ui, chance: u64) -> Result<Launch> {
        match self {
            Self::Words(flags) if flags == Words::default() => Ok(Launch::Screen(Tab::Words)),
            Self::Darts(flags) if flags == Darts::default() => Ok(Launch::Screen(Tab::Darts)),
            Self::Words(flags) => flags.launch(store, chance),
            Self::Darts(flags) => flags.launch(chance),
            Self::Demo(demo) => demo.launch(ui),
            Self::Quiz(quiz) => Ok(quiz.launch()),
            Self::Replay { id } => {
                let loaded = store.load(&id)?.ok_or_else(|| cli::no_such_game(quoted(&id)))?;
                Ok(Launch::Replay(Box::new(loaded.saved)))
            }
        }
    }
}

pub fn open(mut command: Option<Command>, store: Store, ui: Ui, is_flagged_plain: bool) -> Result<ExitCode> {
    let seed = RandomState::new().hash_one(0);
    let is_piped = !io::stdin().is_terminal();
    if is_piped
        && io::stdout().is_terminal()
        && let Some(Command::Demo(demo)) = &mut command
    {
        demo.unnamed_file().into_iter().for_each(|file| *file = Some("-".into()));
    }
    let launch = command.map_or(Ok(Launch::Last), |command| command.launch(&store, ui, seed))?;
    // An example may have come by the pipe. Its keys then come from the terminal itself.
    if is_piped && !matches!(launch, Launch::Examples(..)) || !io::stdout().is_terminal() {
        return Err(cli::NEEDS_TERMINAL.into());
    }
    if !tui::has_escape_codes() {
        return Err(cli::NEEDS_ESCAPE_CODES.into());
    }
    let by_variable =
        std::env::var_os("HOTSEAT_PLAIN").filter(|value| !value.is_empty()).map(|value| value != "0");
    let is_plain = is_flagged_plain || by_variable.unwrap_or_else(|| store.preferences().plain);
    let outcome = tui::run(launch, store, AskedLook { ui, is_plain }, seed, tell);
    outcome.map_err(|error| cli::terminal_failed(DiskError::from(error)))?;
    Ok(ExitCode::SUCCESS)
}
