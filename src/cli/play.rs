//! The commands that open a screen. `demo` reads an example as `judge` and `score` read theirs.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use super::failure::{Result, print_message};
use super::flags::{self, DartFlags, OfDarts, OfWords, WordFlags, print_remarks};
use super::language::help;
use super::{judge, score};
use crate::catalog::{Plan, Request, Setup, Tab};
use crate::game::Roster;
use crate::game::roster::MAX_ENTRANTS;
use crate::game::tournament::{Format, MIN_ENTRANTS, Tournament};
use crate::rules::typed::quoted;
use crate::store::{DiskError, Store};
use crate::text::{Ui, cli, usage};
use crate::tui::{self, GivenList, Launch, LookOptions, Opening, QuizPlan};
use crate::words::{Lang, ListName};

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

// These structs have plain comments, because clap would show a doc comment as help.

// Both games take this.
#[derive(clap::Args)]
struct TournamentFlag {
    #[arg(long = "tournament", value_name = "FORMAT", value_parser = flags::one_of(&Format::ALL, Format::into), help = help(usage::TOURNAMENT))]
    format: Option<Format>,
}

impl TournamentFlag {
    /// Seats the players or, in a tournament, the first two of its entrants.
    fn seat(&self, mut request: Request, players: Option<&str>) -> Result<(Request, Option<Tournament>)> {
        let Some(format) = self.format else {
            request.people = players.map(str::parse).transpose()?;
            return Ok((request, None));
        };
        let entrants = Roster::read_within(players.unwrap_or("0"), MIN_ENTRANTS..=MAX_ENTRANTS)?;
        let (request, tournament) = request.for_tournament(format, entrants)?;
        Ok((request, Some(tournament)))
    }
}

fn launch_of(
    setup: Setup,
    tournament: Option<Tournament>,
    list: Option<GivenList>,
    store: &Store,
) -> Result<Launch> {
    let list = list.map(Box::new);
    let Some(tournament) = tournament else { return Ok(Launch::Open(Opening::Game(setup), list)) };
    let plan = Box::new(Plan { tournament, setup });
    let unfinished = store.resume_tournament_like(&plan)?.map(Box::new);
    Ok(Launch::Open(Opening::Tournament(plan, unfinished), list))
}

#[derive(clap::Args)]
#[command(mut_arg("encoding", |flag| flag.requires("word-list")))]
pub struct Words {
    #[arg(long, help = help(usage::WORDS_PLAYERS))]
    players: Option<String>,
    #[command(flatten)]
    flags: WordFlags<OfWords>,
    #[command(flatten)]
    tournament: TournamentFlag,
}

impl Words {
    fn launch(self, store: &Store, ui: Ui, random_seed: u64) -> Result<Launch> {
        if self.players.is_none() && self.flags.is_empty() && self.tournament.format.is_none() {
            return Ok(Launch::Open(Opening::Unfinished(Tab::Words), None));
        }
        let (mut request, tournament) =
            self.tournament.seat(self.flags.request()?, self.players.as_deref())?;
        store.seat_daily_players(&mut request);
        // Bad flags are refused before a list is copied into the data folder.
        match self.flags.word_list {
            Some(_) => request.clone().with_list(ListName::default()).refuse_excluded()?,
            None => request.refuse_excluded()?,
        }
        let setup = request.resolve(random_seed)?;
        let deal = |setup| store.deal(&setup, ui.into(), random_seed);
        let Some(path) = &self.flags.word_list else {
            return launch_of(deal(setup)?, tournament, None, store);
        };
        let options = self.flags.list.options(self.flags.decoding(&request, ui));
        let list = store.read_list(path, &options)?;
        print_remarks(path, &list.reading.report, ui);
        let setup = deal(request.with_list(store.import_list(&list)).resolve(random_seed)?)?;
        let given = GivenList { path: path.display().to_string(), options, report: list.reading.report };
        launch_of(setup, tournament, Some(given), store)
    }
}

#[derive(clap::Args)]
pub struct Darts {
    #[command(flatten)]
    flags: DartFlags<OfDarts>,
    #[command(flatten)]
    tournament: TournamentFlag,
}

impl Darts {
    fn launch(self, store: &Store, random_seed: u64) -> Result<Launch> {
        if self.flags.is_empty() && self.tournament.format.is_none() {
            return Ok(Launch::Open(Opening::Unfinished(Tab::Darts), None));
        }
        let (request, tournament) =
            self.tournament.seat(self.flags.options()?, self.flags.players.as_deref())?;
        request.refuse_excluded()?;
        launch_of(request.resolve(random_seed)?, tournament, None, store)
    }
}

impl Command {
    pub fn launch(self, store: &Store, ui: Ui, random_seed: u64) -> Result<Launch> {
        match self {
            Self::Words(words) => words.launch(store, ui, random_seed),
            Self::Darts(darts) => darts.launch(store, random_seed),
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
    let (is_piped, has_screen) = (!io::stdin().is_terminal(), io::stdout().is_terminal());
    if is_piped
        && has_screen
        && let Some(Command::Demo(demo)) = &mut command
        && let Some(file) = demo.unnamed_file()
    {
        *file = Some("-".into());
    }
    let launch =
        command.map_or(Ok(Launch::Open(Opening::Last, None)), |command| command.launch(&store, ui, seed))?;
    match launch {
        _ if !has_screen => return Err(cli::NEEDS_TERMINAL.into()),
        // An example may have come by the pipe. Its keys then come from the terminal itself.
        Launch::Examples(..) => {}
        Launch::Demo(None) if is_piped => return Err(cli::WHICH_DEMO.into()),
        _ if is_piped => return Err(cli::NEEDS_TERMINAL.into()),
        _ => {}
    }
    if !tui::has_escape_codes() {
        return Err(cli::NEEDS_ESCAPE_CODES.into());
    }
    let by_variable =
        std::env::var_os("HOTSEAT_PLAIN").filter(|value| !value.is_empty()).map(|value| value != "0");
    let is_plain = is_flagged_plain || by_variable.unwrap_or_else(|| store.preferences().plain);
    let outcome = tui::run(launch, store, LookOptions { ui, is_plain }, seed, print_message);
    outcome.map_err(|error| cli::terminal_failed(DiskError::from(error)))?;
    Ok(ExitCode::SUCCESS)
}

#[derive(clap::Args)]
pub struct Demo {
    #[command(subcommand)]
    subject: Option<Subject>,
}

#[derive(clap::Subcommand)]
enum Subject {
    #[command(about = help(usage::DEMO_WORDS))]
    Words(judge::Chain),
    #[command(about = help(usage::DEMO_DARTS))]
    Darts(score::Games),
}

impl Demo {
    /// Returns the `--file` argument if no example was given, so that the caller can point it at a pipe.
    fn unnamed_file(&mut self) -> Option<&mut Option<PathBuf>> {
        match self.subject.as_mut()? {
            Subject::Words(chain) => (!chain.is_given()).then_some(&mut chain.file),
            Subject::Darts(games) => (!games.is_given()).then_some(&mut games.file),
        }
    }

    fn launch(self, ui: Ui) -> Result<Launch> {
        Ok(match self.subject {
            None => Launch::Demo(None),
            Some(Subject::Words(chain)) if chain.is_given() => {
                Launch::Examples(Tab::Words, vec![chain.lesson(ui)?])
            }
            Some(Subject::Darts(games)) if games.is_given() => {
                Launch::Examples(Tab::Darts, games.lessons(ui)?)
            }
            Some(Subject::Words(chain)) => {
                // The scenes do not use the flags, but bad ones are still refused.
                chain.flags.chain_rules(ui)?;
                Launch::Demo(Some(Tab::Words.classic().into()))
            }
            Some(Subject::Darts(games)) => Launch::Demo(Some(games.setup()?.into())),
        })
    }
}

#[derive(clap::Args)]
pub struct Quiz {
    #[arg(value_parser = flags::one_of(&Tab::BOTH, Tab::command), help = help(usage::QUIZ_SCREEN))]
    screen: Option<Tab>,
    #[arg(long, value_parser = flags::lang(), help = help(usage::QUIZ_LANG))]
    lang: Option<Lang>,
    #[arg(long, value_name = "N", help = help(usage::QUIZ_SEED))]
    seed: Option<u64>,
}

impl Quiz {
    fn launch(self) -> Launch {
        Launch::Quiz(QuizPlan { tab: self.screen, lang: self.lang, seed: self.seed })
    }
}
