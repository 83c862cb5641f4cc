//! The command line: a file for each command.

mod board;
mod checkout;
mod history;
mod input;
mod judge;
mod licences;
mod options;
mod output;
mod play;
mod score;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::game::text::printable;
use crate::store::Store;
use crate::tui::Launch;

const BAD_INPUT: u8 = 2;

/// Games for friends at one keyboard: a word chain and a dart scoreboard.
///
/// With no command, opens the screen last used. Games save themselves, under HOTSEAT_HOME if that is set.
#[derive(Parser)]
#[command(name = "hotseat", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Draw with ASCII only, for a terminal that garbles the screen; or set HOTSEAT_PLAIN=1
    #[arg(long, global = true)]
    plain: bool,
}

impl Cli {
    fn is_plain(&self) -> bool {
        self.plain || std::env::var_os("HOTSEAT_PLAIN").is_some_and(|value| !value.is_empty() && value != "0")
    }
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Play(play::Command),
    /// Say who is out of a word chain, as [player, turn]
    Judge(judge::Args),
    /// Score a round of Kakao darts, or a match of X01 or cricket
    Score(score::Args),
    /// Give the best route to finish a leg of X01
    Checkout(checkout::Args),
    /// Say who wins a word chain for two with best play
    Solve(solve::Args),
    /// List the saved games, and each player's record
    History(history::Args),
    /// Print the notices of the code and of the data in it
    #[command(alias = "licenses")]
    Licences,
    /// Print shell completions
    Completions { shell: clap_complete::Shell },
}

/// Runs the `hotseat` program with the process's own arguments, and returns its exit code.
pub fn run() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => dispatch(cli),
        Err(help) if !help.use_stderr() => help.print().map(|()| ExitCode::SUCCESS).map_err(Into::into),
        Err(error) => {
            tell(error.to_string().trim_end());
            Ok(BAD_INPUT.into())
        }
    };
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell(&format!("error: {error:#}"));
        BAD_INPUT.into()
    })
}

/// What `hotseat ARGUMENTS` would open, and whether plainly.
pub fn launch_of(arguments: &str, store: &Store) -> Result<(Launch, bool)> {
    let cli = Cli::try_parse_from(["hotseat"].into_iter().chain(arguments.split_whitespace()))?;
    let launch = match cli.command {
        None => play::launch(None, store),
        Some(Command::Play(command)) => play::launch(Some(command), store),
        Some(_) => anyhow::bail!("that command opens no screen"),
    };
    Ok((launch?, cli.plain))
}

/// Messages quote what they were given, so they are made safe for a terminal here, all in one place.
fn tell(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    let is_plain = cli.is_plain();
    let mut out = BufWriter::new(io::stdout());
    let mut code = ExitCode::SUCCESS;
    let outcome = match cli.command {
        // Not by the flush below, which would fail on a window that has been closed.
        None => return play::open(None, is_plain),
        Some(Command::Play(command)) => return play::open(Some(command), is_plain),
        Some(Command::Judge(args)) => args.run(&mut out),
        Some(Command::Score(args)) => args.run(&mut out),
        Some(Command::Checkout(args)) => args.run(&mut out).map(|own| code = own),
        Some(Command::Solve(args)) => args.run(&mut out),
        Some(Command::History(args)) => args.run(&mut out),
        Some(Command::Licences) => licences::print(&mut out).map_err(Into::into),
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hotseat", &mut script);
            out.write_all(&script).map_err(Into::into)
        }
    };
    // The answers before a bad line still count.
    let flushed = out.flush();
    outcome?;
    flushed?;
    Ok(code)
}
