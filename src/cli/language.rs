//! Chooses the language of the interface, and brings clap's help and errors into it.

use std::cell::Cell;
use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

use super::failure::Result;
use crate::rules::typed::quoted;
use crate::store::Store;
use crate::text::usage::{CLAP_WORDS, korean};
use crate::text::{Phrase, Say, Ui, cli};

thread_local! {
    /// The language of clap's text. It is kept here because nothing can be passed to clap's help or value parsers.
    static CLAP_UI: Cell<Ui> = const { Cell::new(Ui::English) };
}

#[derive(Clone, Copy)]
pub struct Languages {
    /// The language of screens, help and messages.
    pub interface: Ui,
    /// The language of standard output. Scripts read that, so only `--ui` changes it.
    pub answers: Ui,
}

/// Finds `--ui` in the raw arguments, because help needs its language before clap has parsed anything.
fn ui_flag() -> Option<Ui> {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let mut arguments = arguments.take_while(|argument| argument != "--");
    let mut ui = None;
    while let Some(argument) = arguments.next() {
        let value = if argument == "--ui" {
            arguments.next()
        } else {
            argument.strip_prefix("--ui=").map(String::from)
        };
        ui = value.and_then(|value| Ui::from_code(&value)).or(ui);
    }
    ui
}

/// Reads an environment variable. An empty one counts as not set.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The first of the system's preferred languages that hotseat speaks.
fn system_language() -> Option<Ui> {
    if cfg!(any(windows, target_os = "macos")) {
        return sys_locale::get_locales().find_map(|locale| Ui::from_code(&locale));
    }
    // Only LANGUAGE is a list of choices. Each of the other variables overrules the ones after it.
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // As in gettext, LANGUAGE counts for nothing in the C locale, which is also the locale where none is set.
    let locale = locale.filter(|locale| !matches!(locale.as_str(), "C" | "POSIX"))?;
    variable("LANGUAGE").unwrap_or_default().split(':').chain([locale.as_str()]).find_map(Ui::from_code)
}

impl Languages {
    /// Takes the first that is set of `--ui`, `HOTSEAT_UI`, the choice made in the menu and the system's language.
    pub fn choose(store: &Store) -> Result<Self> {
        let from_flag = ui_flag();
        let from_variable = if from_flag.is_none()
            && let Some(value) = variable("HOTSEAT_UI")
        {
            Some(Ui::from_code(&value).ok_or_else(|| cli::bad_ui_variable(quoted(&value)))?)
        } else {
            None
        };

        let interface = from_flag
            .or(from_variable)
            .or_else(|| Ui::from_code(&store.preferences().ui?))
            .or_else(system_language)
            .unwrap_or_default();
        set_help_language(interface);
        Ok(Self { interface, answers: from_flag.unwrap_or_default() })
    }
}

pub fn set_help_language(ui: Ui) {
    CLAP_UI.set(ui);
}

pub fn help(phrase: Phrase) -> &'static str {
    phrase.get(CLAP_UI.get())
}

/// Words the error of a value parser in the language of the help.
pub fn refusal(cause: impl Say) -> String {
    cause.say(CLAP_UI.get())
}

/// Translates the fixed words that clap puts into help, such as its headings.
pub fn translated_help(help: &clap::Error, ui: Ui) -> String {
    CLAP_WORDS
        .iter()
        .fold(help.to_string(), |text, words| text.replace(words.get(Ui::English), words.get(ui)))
}

impl Say for clap::Error {
    fn say(&self, ui: Ui) -> String {
        match ui {
            Ui::English => self.to_string().trim_end().to_owned(),
            Ui::Korean => cli::error(crate::text::files::verbatim(in_korean(self))).say(ui),
        }
    }
}

fn in_korean(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let problem = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => korean::unknown(&argument),
        (ErrorKind::ArgumentConflict, _) => {
            korean::conflict(&argument, &part(ContextKind::PriorArg).unwrap_or_default())
        }
        (_, Some(value)) => korean::bad_value(&argument, &value),
        (_, None) => korean::missing(&argument),
    };
    // Our own parsers answer in Korean already. The only others are clap's for numbers.
    let cause = error.source().map(ToString::to_string);
    let cause = cause.map(|cause| if cause.is_ascii() { korean::NEEDS_NUMBER.to_owned() } else { cause });
    let guess = part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand));
    let lines = [
        Some(problem),
        cause,
        part(ContextKind::ValidValue).map(|values| korean::possible(&values)),
        guess.map(|guess| korean::did_you_mean(&guess)),
        Some(korean::SEE_HELP.to_owned()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
