//! The commands that open a screen.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

use super::options::{DartsGame, Lang, Vocabulary};
use crate::game::Players;
use crate::game::text::{counted, quoted};
use crate::store::{Setup, Store, Tab, Unsaved};
use crate::tui::{self, Launch};
use crate::words::{self, MIN_PLAYERS, Settings, Source};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play the word chain
    Words(Words),
    /// Keep score at darts
    Darts(Darts),
    /// Show the rules by example
    Demo { screen: Option<Screen> },
    /// Show a saved game move by move
    Replay {
        /// The game's id, as `history` lists it
        id: String,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Screen {
    Words,
    Darts,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Rules {
    /// Any word, one life, no timer
    Classic,
    /// The dictionary, three lives and a 20-second timer
    Party,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Words {
    /// A count (3) or names (Ann,Bo,민수) [default: 2, or 1 with a computer]
    #[arg(long)]
    players: Option<Players>,
    /// The rules, which the flags below override [default: classic]
    #[arg(long)]
    rules: Option<Rules>,
    /// Require real words
    #[arg(long, overrides_with = "no_dictionary")]
    dictionary: bool,
    /// Accept any word, even under party rules
    #[arg(long, conflicts_with_all = ["word_list", "computer"])]
    no_dictionary: bool,
    #[command(flatten)]
    vocabulary: Vocabulary,
    /// With more than one, the last player left wins [default: 1]
    #[arg(long, value_name = "N")]
    lives: Option<u32>,
    /// The time for a turn; 0 is no timer [default: 0]
    #[arg(long, value_name = "SECONDS")]
    timer: Option<u32>,
    /// Hand a faulty word back instead of punishing it
    #[arg(long)]
    assist: bool,
    /// Hide all but the last word until the end
    #[arg(long)]
    memory: bool,
    /// Seat a computer last
    #[arg(long, value_name = "LEVEL")]
    computer: Option<Level>,
    /// Make the computer repeat a game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Words {
    fn launch(self, store: &Store) -> Result<Launch> {
        if self == Self::default() {
            return Ok(Launch::Screen(Tab::Words));
        }
        let humans = self
            .players
            .unwrap_or_else(|| Players::numbered(MIN_PLAYERS - usize::from(self.computer.is_some())));
        let mut settings = Settings {
            assist: self.assist,
            memory: self.memory,
            seed: self.seed,
            ..Settings::classic(humans)
        };
        if self.rules == Some(Rules::Party) {
            settings = settings.with_party_rules();
        }
        if let Some(level) = self.computer {
            settings = settings.with_computer(words::Level::ALL[level as usize])?;
        }
        if self.dictionary || self.no_dictionary {
            settings.source = if self.dictionary { Source::Dictionary } else { Source::Any };
        }
        settings.lang = self.vocabulary.lang.map(Lang::own);
        (settings.lives, settings.timer) =
            (self.lives.unwrap_or(settings.lives), self.timer.unwrap_or(settings.timer));
        if settings.players.count() < MIN_PLAYERS {
            bail!(
                "--players: a word chain takes 2 to 10 players; try --players 2, or --computer easy to play alone"
            );
        }
        let (mut settings, mut news) = (settings.checked()?, None);
        if let Some(path) = &self.vocabulary.word_list {
            (settings.source, news) = store.import_word_list(path)?;
        }
        Ok(Launch::Game(Setup::Words(settings), news))
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Darts {
    #[command(flatten)]
    game: DartsGame,
    /// Kakao: rounds of three throws for each player [default: 1]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
}

impl Darts {
    fn launch(self) -> Result<Launch> {
        Ok(if self == Self::default() {
            Launch::Screen(Tab::Darts)
        } else {
            Launch::Game(self.game.setup(self.rounds)?, None)
        })
    }
}

pub fn launch(command: Option<Command>, store: &Store) -> Result<Launch> {
    match command {
        None => Ok(Launch::Last),
        Some(Command::Words(flags)) => flags.launch(store),
        Some(Command::Darts(flags)) => flags.launch(),
        Some(Command::Demo { screen }) => Ok(Launch::Demo(screen.map(|screen| Tab::BOTH[screen as usize]))),
        Some(Command::Replay { id }) => {
            let missing =
                || format!("no saved game has the id {}; `hotseat history` lists them", quoted(&id));
            Ok(Launch::Replay(store.load(&id)?.with_context(missing)?.saved))
        }
    }
}

fn report(unsaved: Unsaved, cause: String) {
    let what = match unsaved {
        Unsaved::Game { setup, moves } => {
            let players = setup.players().names().join(", ");
            format!("the game of {} ({players}; {})", setup.game_name(), counted(moves, "move"))
        }
        Unsaved::HouseWord(word) => format!("the house word {}", quoted(&word)),
        Unsaved::List(name) => format!("the copy of the word list {}", quoted(&name)),
    };
    super::tell(&format!("{what} could not be saved: {cause}"));
}

pub fn open(command: Option<Command>, is_plain: bool) -> Result<ExitCode> {
    let store = Store::from_env();
    let launch = launch(command, &store)?;
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        bail!(
            "the games need a terminal; without one, try `hotseat judge tank kick` or `hotseat score '1S2D*3T'`"
        );
    }
    tui::run(launch, store, is_plain, report).context("the terminal failed")?;
    Ok(ExitCode::SUCCESS)
}
