//! The flags that set a game's options. They are all made from the catalog's entries.

use std::marker::PhantomData;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};

use super::completions::Suggesting;
use super::failure::Result;
use super::language::help;
use crate::catalog::{Entry, Flag, FlagForm, GameName, Kind, Reach, Request, Tab};
use crate::text::{Phrase, options};

/// Which of the catalog's flags a command takes.
pub trait Selection {
    const TAB: Tab;
    const REACH: Reach;
}

/// Declares a marker type for each command, because clap builds a command's flags from a type alone.
macro_rules! selections {
    ($($name:ident: $tab:ident, $reach:ident;)+) => {$(
        pub struct $name;

        impl Selection for $name {
            const TAB: Tab = Tab::$tab;
            const REACH: Reach = Reach::$reach;
        }
    )+};
}

selections! {
    OfWords: Words, Screen;
    OfJudge: Words, Judging;
    OfSolve: Words, Solving;
    OfDarts: Darts, Screen;
    OfScore: Darts, Judging;
}

/// The flags that were given, each with the text after it. What they mean depends on the game.
pub struct OptionFlags<S> {
    given: Vec<(&'static str, String)>,
    selection: PhantomData<S>,
}

/// Lists the command's flags, each with its entry. A flag that several entries share is listed once, with the first
/// of them.
fn flags_of<S: Selection>() -> Vec<(&'static Entry, &'static Flag)> {
    let mut flags: Vec<(&Entry, &Flag)> = Vec::new();
    for entry in S::TAB.options() {
        for flag in &entry.flags {
            if flag.reach >= S::REACH && flags.iter().all(|(_, earlier)| earlier.name != flag.name) {
                flags.push((entry, flag));
            }
        }
    }
    flags
}

fn with_parser(arg: Arg, entry: &Entry) -> Arg {
    match entry.kind {
        Kind::Choice => arg.value_parser(PossibleValuesParser::new(entry.codes())),
        Kind::Number => arg.value_parser(value_parser!(u32)),
        Kind::Seed => arg.value_parser(value_parser!(u64)),
        Kind::Skill => arg.value_parser(Suggesting::of(entry.codes())).hide_possible_values(true),
        Kind::Numbers | Kind::Prizes => arg,
    }
}

/// Builds the clap argument for a flag. `is_present` says whether the command has another flag, since clap panics on
/// a conflict with one that it lacks.
fn arg_for(entry: &Entry, flag: &Flag, about: Phrase, is_present: impl Fn(&str) -> bool) -> Arg {
    let arg = Arg::new(flag.name)
        .long(flag.name)
        .help(help(about))
        .requires_all(flag.requires)
        .conflicts_with_all(flag.conflicts_with.iter().filter(|other| is_present(other)));
    match flag.form {
        FlagForm::Takes(placeholder) => with_parser(arg.value_name(placeholder), entry),
        // Of a pair such as `--assist` and `--no-assist`, the one that is given last wins.
        FlagForm::Sets(_) => {
            let opposites = entry.flags.iter().filter(|other| {
                matches!(other.form, FlagForm::Sets(_)) && other.name != flag.name && is_present(other.name)
            });
            arg.action(ArgAction::SetTrue).overrides_with_all(opposites.map(|other| other.name))
        }
    }
}

impl<S: Selection> clap::Args for OptionFlags<S> {
    fn augment_args(command: Command) -> Command {
        let flags = flags_of::<S>();
        // Every command that takes the word chain's options takes a list too.
        let is_present = |name: &str| name == "word-list" || flags.iter().any(|(_, flag)| flag.name == name);
        command.args(flags.iter().map(|&(entry, flag)| {
            arg_for(entry, flag, options::about(entry.key, S::TAB).help(flag.name), is_present)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Selection> FromArgMatches for OptionFlags<S> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let text_of = |flag: &Flag| match flag.form {
            FlagForm::Sets(_) => matches.get_flag(flag.name).then(String::new),
            FlagForm::Takes(_) => Some(matches.get_raw(flag.name)?.next()?.to_string_lossy().into_owned()),
        };
        let given = flags_of::<S>().into_iter().filter_map(|(_, flag)| Some((flag.name, text_of(flag)?)));
        Ok(Self { given: given.collect(), selection: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl<S> OptionFlags<S> {
    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// Turns the flags into a request for this game. A flag that the game does not take is an error.
    pub fn request(&self, game: GameName) -> Result<Request> {
        let mut request = Request::new(game);
        for (name, text) in &self.given {
            let (entry, flag) = game.option_with_flag(name)?;
            let value = match &flag.form {
                FlagForm::Sets(value) => value.clone(),
                FlagForm::Takes(_) => entry.read(text)?,
            };
            request.tell(entry.key, value);
        }
        Ok(request)
    }
}
