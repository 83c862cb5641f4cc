//! The flags that several commands share. Those that set a game's options are all made from the catalog's entries.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};
use encoding_rs::Encoding;

use super::failure::{Result, print_message};
use super::language::{help, refusal};
use crate::catalog::{
    DART_GAMES, Entry, Flag, FlagForm, FlagScope, GameName, Key, Kind, Request, Tab, Value,
};
use crate::game::Roster;
use crate::game::roster::MAX_PLAYERS;
use crate::rules::typed::quoted;
use crate::store::text_file::{Decoding, encoding_named};
use crate::store::{ListOptions, read_word_list};
use crate::text::{Phrase, Ui, cli, files, lists, options, usage};
use crate::words::{self, Choices, Dictionary, Lang, ListReport, MIN_PLAYERS, Mode, Separator, Source};

pub fn roster(text: &str) -> std::result::Result<Roster, String> {
    Roster::read_within(text, MIN_PLAYERS..=MAX_PLAYERS).map_err(refusal)
}

/// Reads one of these values by its code.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    code: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(code))
        .try_map(move |typed| values.iter().copied().find(|&value| code(value) == typed).ok_or(typed))
}

/// Reads the code of a language, for the commands that take no other option of the word chain.
pub fn lang() -> impl TypedValueParser<Value = Lang> {
    one_of(&[Lang::English, Lang::Korean], Lang::code)
}

/// Reads a column as people count it, from 1, and returns it counted from 0.
fn column(text: &str) -> std::result::Result<usize, String> {
    text.parse().map(|number: NonZeroUsize| number.get() - 1).map_err(|_| refusal(lists::NO_COLUMN_NUMBER))
}

fn separator(text: &str) -> std::result::Result<Separator, String> {
    Separator::named(text).ok_or_else(|| refusal(lists::EMPTY_SEPARATOR))
}

fn encoding(label: &str) -> std::result::Result<&'static Encoding, String> {
    encoding_named(label).ok_or_else(|| refusal(files::unknown_encoding(quoted(label))))
}

// These structs have plain comments, because clap would show a doc comment as help.

// Every command that reads a text file takes this.
#[derive(clap::Args)]
pub struct EncodingFlag {
    #[arg(long, value_name = "NAME", value_parser = encoding, help = help(usage::ENCODING))]
    encoding: Option<&'static Encoding>,
}

impl EncodingFlag {
    /// `lang` is the language of the words, where it was given.
    pub fn decoding(&self, lang: Option<Lang>, ui: Ui) -> Decoding {
        let expects_korean = ui == Ui::Korean || lang == Some(Lang::Korean);
        Decoding { encoding: self.encoding, expects_korean }
    }
}

// Every command that reads a word list takes these.
#[derive(clap::Args)]
#[group(id = "list-flags")]
pub struct ListFlags {
    #[arg(long, value_name = "N", value_parser = column, help = help(usage::COLUMN))]
    column: Option<usize>,
    #[arg(long, value_name = "N", value_parser = column, help = help(usage::MEANING_COLUMN))]
    meaning_column: Option<usize>,
    #[arg(long, value_name = "TEXT", value_parser = separator, allow_hyphen_values = true, help = help(usage::SEPARATOR))]
    separator: Option<Separator>,
    #[arg(long, value_name = "NAME", help = help(usage::SHEET))]
    sheet: Option<String>,
}

impl ListFlags {
    pub fn options(&self, decoding: Decoding) -> ListOptions {
        let choices = Choices {
            separator: self.separator.clone(),
            column: self.column,
            meaning_column: self.meaning_column,
        };
        ListOptions { choices, sheet: self.sheet.clone(), decoding }
    }
}

/// Says on standard error what was assumed of a list, what is in doubt and which lines were skipped.
pub fn print_remarks(path: &Path, report: &ListReport, ui: Ui) {
    if report.has_remarks() {
        print_message(cli::at(files::verbatim(path.display()), report), ui);
    }
}

// `words`, `judge` and `solve` take these.
#[derive(clap::Args)]
#[command(mut_group("list-flags", |flags| flags.requires("word-list").conflicts_with("theme")))]
pub struct WordFlags<S: FlagSet> {
    #[command(flatten)]
    options: OptionFlags<S>,
    #[arg(id = "word-list", long, value_name = "FILE", help = help(usage::WORD_LIST))]
    pub word_list: Option<PathBuf>,
    #[command(flatten)]
    pub list: ListFlags,
    #[command(flatten)]
    encoding: EncodingFlag,
}

/// What a chain is judged by, where there is no screen.
pub struct ChainRules {
    /// Without a screen, the language is never guessed from the words.
    pub lang: Lang,
    pub mode: Mode,
    /// `None` lets any word count.
    pub dictionary: Option<Dictionary>,
    pub decoding: Decoding,
}

impl<S: FlagSet> WordFlags<S> {
    pub fn is_empty(&self) -> bool {
        self.options.is_empty() && self.word_list.is_none()
    }

    /// Asks for all but the word list, which must be read first.
    pub fn request(&self) -> Result<Request> {
        self.options.request(GameName::Words)
    }

    pub fn decoding(&self, request: &Request, ui: Ui) -> Decoding {
        let lang = if let Some(Value::Lang(lang)) = request.value(Key::Language) { Some(lang) } else { None };
        self.encoding.decoding(lang, ui)
    }

    /// Refuses what the screen would refuse, and reports the lines of a list that are skipped.
    pub fn chain_rules(&self, ui: Ui) -> Result<ChainRules> {
        let request = self.request()?;
        let decoding = self.decoding(&request, ui);
        let setup = request.resolve(0)?;
        let settings: &words::Settings = setup.settings_of().expect("the request is for a word chain");
        let (lang, mode) = (settings.lang.unwrap_or_default(), settings.mode);
        let dictionary = match (&self.word_list, &settings.source) {
            (Some(path), _) => {
                let reading = read_word_list(path, &self.list.options(decoding))?.reading;
                print_remarks(path, &reading.report, ui);
                Some(Dictionary::from_list(reading.entries).adapted(mode, []))
            }
            (None, Source::Theme(theme)) => Some(theme.dictionary(lang).adapted(mode, [])),
            (None, Source::Dictionary) => Some(Dictionary::builtin(lang).adapted(mode, [])),
            (None, Source::Any | Source::List(_)) => None,
        };
        Ok(ChainRules { lang, mode, dictionary, decoding })
    }
}

// `darts` and `score` take these.
#[derive(clap::Args)]
pub struct DartFlags<S: FlagSet> {
    #[arg(long, value_parser = SuggestedValues::of(DART_GAMES), hide_possible_values = true, help = help(usage::GAME))]
    game: Option<String>,
    #[arg(long, help = help(usage::DARTS_PLAYERS))]
    pub players: Option<String>,
    #[command(flatten)]
    options: OptionFlags<S>,
}

impl<S: FlagSet> DartFlags<S> {
    pub fn is_empty(&self) -> bool {
        self.game.is_none() && self.players.is_none() && self.options.is_empty()
    }

    /// Asks for the game and its options, but seats nobody.
    pub fn options(&self) -> Result<Request> {
        self.options.request(self.game.as_deref().map_or(Ok(GameName::Kakao), str::parse)?)
    }

    pub fn request(&self) -> Result<Request> {
        let mut request = self.options()?;
        request.people = self.players.as_deref().map(str::parse).transpose()?;
        Ok(request)
    }
}

/// Which of the catalog's flags a command takes.
pub trait FlagSet {
    const TAB: Tab;
    const SCOPE: FlagScope;
}

/// Declares a marker type for each command, because clap builds a command's flags from a type alone.
macro_rules! flag_sets {
    ($($name:ident: $tab:ident, $scope:ident;)+) => {$(
        pub struct $name;

        impl FlagSet for $name {
            const TAB: Tab = Tab::$tab;
            const SCOPE: FlagScope = FlagScope::$scope;
        }
    )+};
}

flag_sets! {
    OfWords: Words, Screen;
    OfJudge: Words, Judging;
    OfSolve: Words, Solving;
    OfDarts: Darts, Screen;
    OfScore: Darts, Judging;
}

/// The flags that were given, each with the text after it. What they mean depends on the game.
pub struct OptionFlags<S> {
    given: Vec<(&'static str, String)>,
    flag_set: PhantomData<S>,
}

/// Lists the command's flags, each with its entry. A flag that several entries share is listed once, with the first
/// of them.
fn flags_of<S: FlagSet>() -> Vec<(&'static Entry, &'static Flag)> {
    let mut flags: Vec<(&Entry, &Flag)> = Vec::new();
    for entry in S::TAB.options() {
        for flag in &entry.flags {
            if flag.scope >= S::SCOPE && flags.iter().all(|(_, earlier)| earlier.name != flag.name) {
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
        Kind::Skill => arg.value_parser(SuggestedValues::of(entry.codes())).hide_possible_values(true),
        Kind::Numbers | Kind::Prizes | Kind::Wedges => arg,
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

impl<S: FlagSet> clap::Args for OptionFlags<S> {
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

impl<S: FlagSet> FromArgMatches for OptionFlags<S> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let text_of = |flag: &Flag| match flag.form {
            FlagForm::Sets(_) => matches.get_flag(flag.name).then(String::new),
            FlagForm::Takes(_) => Some(matches.get_raw(flag.name)?.next()?.to_string_lossy().into_owned()),
        };
        let given = flags_of::<S>().into_iter().filter_map(|(_, flag)| Some((flag.name, text_of(flag)?)));
        Ok(Self { given: given.collect(), flag_set: PhantomData })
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
            request.set(entry.key, value);
        }
        Ok(request)
    }
}

/// Takes any text, and offers its usual values to a shell. The flag's own reader then says what is wrong.
#[derive(Clone)]
pub struct SuggestedValues(Vec<String>);

impl SuggestedValues {
    pub fn of(values: impl IntoIterator<Item = impl ToString>) -> Self {
        Self(values.into_iter().map(|value| value.to_string()).collect())
    }
}

impl TypedValueParser for SuggestedValues {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        text: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
