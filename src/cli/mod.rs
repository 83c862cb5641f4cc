//! The command line: a file for each command, or for a few that share their flags.

mod check;
mod checkout;
mod completions;
mod define;
mod failure;
mod flags;
mod history;
mod input;
mod judge;
mod language;
mod licences;
mod list;
mod output;
mod play;
mod rename;
mod score;
mod solve;
mod stats;
mod table;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::failure::{Failure, Result, print_message};
use self::language::{Languages, help, set_help_language, translated_help};
use crate::store::{DiskError, Store};
use crate::text::{Ui, cli, usage};

/// The exit code of a command that fails, which is the one that clap uses.
const BAD_INPUT: u8 = 2;

#[derive(Parser)]
#[command(name = "hotseat", version, about = help(usage::ABOUT), after_help = help(usage::AFTER))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, display_order = 100, value_parser = ["en", "ko"], help = help(usage::UI))]
    ui: Option<String>,
    #[arg(long, global = true, display_order = 100, help = help(usage::PLAIN))]
    plain: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(flatten)]
    Play(play::Command),
    #[command(about = help(usage::JUDGE))]
    Judge(judge::Args),
    #[command(about = help(usage::SCORE))]
    Score(score::Args),
    #[command(about = help(usage::CHECK))]
    Check(check::Args),
    #[command(about = help(usage::CHECKOUT))]
    Checkout(checkout::Args),
    #[command(about = help(usage::SOLVE))]
    Solve(solve::Args),
    #[command(about = help(usage::DEFINE))]
    Define(define::Args),
    #[command(about = help(usage::LIST))]
    List(list::Args),
    #[command(about = help(usage::HISTORY))]
    History(history::Args),
    #[command(about = help(usage::STATS))]
    Stats(stats::Args),
    #[command(about = help(usage::RENAME))]
    Rename(rename::Args),
    #[command(about = help(usage::TABLE))]
    Table(table::Args),
    #[command(about = help(usage::LICENCES), alias = "licenses")]
    Licences,
    #[command(about = help(usage::COMPLETIONS))]
    Completions {
        #[arg(help = help(usage::SHELL))]
        shell: clap_complete::Shell,
    },
}

/// Runs the `hotseat` program with the process's own arguments, and returns its exit code.
pub fn run() -> ExitCode {
    let store = Store::from_env();
    let languages = Languages::choose(&store);
    let ui = languages.as_ref().map_or(Ui::English, |languages| languages.interface);
    let outcome = languages.and_then(|languages| match Cli::try_parse() {
        Ok(cli) => dispatch(cli, store, languages),
        Err(error) => answer_for_clap(error, ui),
    });
    outcome.unwrap_or_else(|failure| {
        match failure {
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Failure::Output(error) => print_message(cli::error(DiskError::from(error)), ui),
            Failure::BadInput(cause) => print_message(cli::error(cause), ui),
        }
        BAD_INPUT.into()
    })
}

/// Prints what clap has returned as an error. That includes the help and the version.
fn answer_for_clap(error: clap::Error, ui: Ui) -> Result<ExitCode> {
    match ui {
        _ if error.use_stderr() => {
            print_message(error, ui);
            return Ok(BAD_INPUT.into());
        }
        Ui::English => error.print(),
        Ui::Korean => io::stdout().write_all(translated_help(&error, ui).as_bytes()),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Returns what `hotseat ARGUMENTS` would open and how it would look, ignoring the environment. Errors are in English.
#[cfg(feature = "internals")]
pub fn launch_of(
    arguments: &str,
    store: &Store,
) -> std::result::Result<(crate::tui::Launch, crate::tui::LookOptions), String> {
    let launch = || {
        let cli = Cli::try_parse_from(["hotseat"].into_iter().chain(arguments.split_whitespace()))?;
        let preferences = store.preferences();
        let ui = cli.ui.or(preferences.ui).as_deref().and_then(Ui::from_code).unwrap_or_default();
        let look = crate::tui::LookOptions { ui, is_plain: cli.plain || preferences.plain };
        match cli.command {
            None => Ok((crate::tui::Launch::Open(crate::tui::Opening::Last, None), look)),
            Some(Command::Play(command)) => Ok((command.launch(store, ui, 1)?, look)),
            Some(_) => Err(cli::NEEDS_TERMINAL.into()),
        }
    };
    launch().map_err(|failure: Failure| failure.message(Ui::English))
}

fn dispatch(cli: Cli, store: Store, languages: Languages) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout());
    let mut code = ExitCode::SUCCESS;
    let outcome = match cli.command {
        // The screens return early, because the flush below would fail if the terminal window has been closed.
        None => return play::open(None, store, languages.interface, cli.plain),
        Some(Command::Play(command)) => {
            return play::open(Some(command), store, languages.interface, cli.plain);
        }
        Some(Command::Judge(args)) => args.run(&mut out, languages),
        Some(Command::Score(args)) => args.run(&mut out, languages),
        Some(Command::Check(args)) => {
            args.run(&mut out, languages.interface).map(|exit_code| code = exit_code)
        }
        Some(Command::Checkout(args)) => {
            args.run(&mut out, languages.answers).map(|exit_code| code = exit_code)
        }
        Some(Command::Solve(args)) => args.run(&mut out, languages),
        Some(Command::Define(args)) => args.run(&mut out, languages),
        Some(Command::List(args)) => args.run(&mut out, languages),
        Some(Command::History(args)) => args.run(&mut out, &store, languages),
        Some(Command::Stats(args)) => args.run(&mut out, &store, languages),
        Some(Command::Rename(args)) => args.run(&mut out, &store, languages),
        Some(Command::Table(args)) => args.run(&mut out, &store, languages),
        Some(Command::Licences) => licences::print(&mut out, languages.answers).map_err(Into::into),
        Some(Command::Completions { shell }) => {
            set_help_language(languages.answers);
            completions::print(shell, Cli::command(), &mut out).map_err(Into::into)
        }
    };
    // The answers before a bad line still count.
    let flushed = out.flush();
    outcome?;
    flushed?;
    Ok(code)
}
