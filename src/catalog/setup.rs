//! Settings that have passed the checks. Every game is opened with these, so whatever is saved can be opened again.

use std::sync::Arc;

use jiff::civil::Date;
use tiny_sort::stable::sort_by_key;

use super::entry::Entry;
use super::error::OptionError;
use super::games::{GameName, Tab, X01_STARTS};
use super::settings::{OfOneGame, Settings};
use super::value::{Key, Setting, Value};
use crate::darts::kakao::Kakao;
use crate::darts::matches::Match;
use crate::game::roster::check_count;
use crate::game::{Game, Level, Log, Outcome, Roster, Seat};
use crate::words::points::{Deal, Points};
use crate::words::{self, Dictionary, Lang, ListName, Source, WordGame};

/// The field is private to this file, so [`Setup::checked`] is the only way to make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup(Settings);

impl Setup {
    pub fn checked(settings: Settings) -> Result<Self, OptionError> {
        let game = settings.name();
        let roster = settings.roster();
        if matches!(&settings, Settings::Words(words) if words.points.is_none()) && roster.count() == 1 {
            return Err(OptionError::NoOpponent);
        }
        check_count(roster.count(), game.least_players()).map_err(OptionError::Players)?;
        if let GameName::X01(start) = game
            && !X01_STARTS.contains(&start)
        {
            return Err(OptionError::Start { value: start, range: X01_STARTS });
        }
        // Teams are kept in the roster, so a saved game could give them to a game that has no such option.
        if roster.teams().is_some() {
            game.option_with_flag("teams")?;
        }
        // All limits come first, so that no check meets a number such as 0 teams.
        for entry in game.options() {
            for &number in (entry.field.read)(&settings).numbers() {
                OptionError::unless_within(entry.key, number, &entry.limits)?;
            }
        }
        for entry in game.options() {
            if let Some(exclusion) = (entry.excluded)(&settings)
                && !entry.is_at_default(&settings)
            {
                return Err(OptionError::Excluded(entry.key, exclusion));
            }
            (entry.check)(&settings)?;
        }
        Ok(Self(settings))
    }

    /// Returns a copy with one option changed. An option that the game does not take changes nothing.
    pub fn with(&self, key: Key, setting: impl Setting) -> Result<Self, OptionError> {
        let mut settings = self.0.clone();
        if let Some(entry) = self.name().option(key) {
            (entry.field.write)(&mut settings, setting.to_value());
        }
        Self::checked(settings)
    }

    /// Gives a points game what no option says: its language, its date and its prizes.
    /// Any other game stays as it is.
    pub fn dealt(&self, context: &DealContext) -> Result<Self, OptionError> {
        let Settings::Words(settings @ words::Settings { points: Some(points), .. }) = self.settings() else {
            return Ok(self.clone());
        };
        let deal = deal(settings, points, context);
        // A list may be in any script, so its letters are not checked.
        if context.list.is_none()
            && let Some(letter) =
                points.explicit_prizes.as_ref().and_then(|prizes| prizes.letter_outside(deal.lang))
        {
            return Err(OptionError::PrizeOutside(letter.to_owned(), deal.lang));
        }
        let (is_daily, points) = (points.is_daily, Box::new(Points { deal, ..Points::clone(points) }));
        let mut settings = words::Settings { points: Some(points), ..settings.clone() };
        // An earlier release's daily game may lack this, and a new one can be made from its settings.
        settings.mode.base_words |= is_daily && settings.lang != Some(Lang::Korean);
        Self::checked(Settings::Words(settings))
    }

    pub fn settings(&self) -> &Settings {
        &self.0
    }

    /// The settings as one kind of game has them, or `None` if this is another kind.
    pub fn settings_of<S: OfOneGame>(&self) -> Option<&S> {
        S::of(&self.0)
    }

    pub fn name(&self) -> GameName {
        self.0.name()
    }

    pub fn tab(&self) -> Tab {
        self.name().tab()
    }

    pub fn roster(&self) -> &Roster {
        self.0.roster()
    }

    pub fn first(&self) -> Seat {
        self.0.first()
    }

    /// What was dealt for a points game. Other games have no deal.
    pub fn deal(&self) -> Option<&Deal> {
        Some(&self.0.points()?.deal)
    }

    pub fn list(&self) -> Option<&ListName> {
        if let Source::List(list) = &self.settings_of::<words::Settings>()?.source {
            Some(list)
        } else {
            None
        }
    }

    /// The date of a daily game.
    pub fn day(&self) -> Option<Date> {
        self.deal()?.day
    }

    fn read(&self, entry: &Entry) -> Value {
        (entry.field.read)(&self.0)
    }

    /// Returns `None` if the game does not take this option.
    pub fn value(&self, key: Key) -> Option<Value> {
        self.name().option(key).map(|entry| self.read(entry))
    }

    /// The value of each of the game's options.
    pub(super) fn values(&self) -> impl Iterator<Item = (Key, Value)> {
        self.name().options().map(|entry| (entry.key, self.read(entry)))
    }

    /// The options that a screen's header line may name, from left to right.
    pub fn header_values(&self) -> impl Iterator<Item = (Key, Value)> {
        let mut entries: Vec<_> =
            self.name().options().filter(|entry| entry.header_place.is_some()).collect();
        sort_by_key(&mut entries, |entry| entry.header_place);
        entries.into_iter().map(|entry| (entry.key, self.read(entry)))
    }

    /// Whether a handicap or an unusual rule makes its result unfit for a personal best.
    pub fn excludes_personal_best(&self) -> bool {
        let mut entries = self.name().options().filter(|entry| entry.excludes_personal_best);
        entries.any(|entry| !entry.is_at_default(&self.0))
    }

    /// Whether a saved game with the `other` setup can be carried on when this one is asked for. A rematch may have
    /// rotated the seats of a word chain, or passed on the start of a dart game, and still counts.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let asks_who_starts = self.first() != Seat(0);
        let is_compared = |(key, _): &(Key, Value)| *key != Key::First || asks_who_starts;
        let roster = self.roster();
        let rotations = if self.tab() == Tab::Words { roster.count() } else { 1 };
        let mut openers = roster.seats().take(rotations);
        let dealt = |setup: &Self| setup.deal().map(|deal| (deal.lang, deal.day));
        self.name() == other.name()
            && dealt(self) == dealt(other)
            && self.values().filter(is_compared).eq(other.values().filter(is_compared))
            && openers.any(|seat| roster.starting_from(seat).names() == other.roster().names())
    }
}

/// What a deal depends on, beside the settings.
pub struct DealContext {
    /// The language of the interface.
    pub lang: Lang,
    pub today: Date,
    pub random_seed: u64,
    /// The game's word list, if it has one.
    pub list: Option<Arc<Dictionary>>,
}

/// A list is Korean if most of its words are in Hangul.
fn lang_of(list: &Dictionary) -> Lang {
    let in_hangul = list.entries().iter().filter(|entry| entry.word.is_hangul()).count();
    if in_hangul * 2 > list.len() { Lang::Korean } else { Lang::English }
}

fn deal(settings: &words::Settings, points: &Points, context: &DealContext) -> Deal {
    let list = context.list.as_deref();
    let lang = settings.lang.or(list.map(lang_of)).unwrap_or(context.lang);
    let seed = settings.seed.unwrap_or(context.random_seed);
    let few_words =
        if let Source::Theme(theme) = settings.source { Some(theme.dictionary(lang)) } else { list };
    match few_words {
        _ if points.is_daily => Deal::of_day(lang, context.today),
        _ if points.explicit_prizes.is_some() => Deal { lang, ..Deal::default() },
        Some(words) => Deal::of_words(lang, words, settings.mode.link_rule(lang), points.rounds, seed),
        None => Deal::of_language(
            lang,
            settings.roster.computer_level() == Some(Level::Easy),
            points.rounds,
            seed,
        ),
    }
}

/// The log of any game, for the code that handles all games alike.
#[allow(clippy::large_enum_variant, reason = "one is held at a time, on its way to a screen")]
#[derive(Clone)]
pub enum AnyLog {
    Words(Log<WordGame>),
    Kakao(Log<Kakao>),
    Board(Log<Match>),
}

/// Evaluates the same expression for whichever kind of log this is.
macro_rules! with_log {
    ($any:expr, $log:ident => $body:expr) => {
        match $any {
            AnyLog::Words($log) => $body,
            AnyLog::Kakao($log) => $body,
            AnyLog::Board($log) => $body,
        }
    };
}

impl AnyLog {
    pub fn new(setup: &Setup) -> Self {
        match setup.settings().clone() {
            Settings::Words(settings) => Self::Words(Log::new(settings)),
            Settings::Kakao(settings) => Self::Kakao(Log::new(settings)),
            Settings::Board(settings) => Self::Board(Log::new(settings)),
        }
    }

    pub fn is_over(&self) -> bool {
        with_log!(self, log => log.game().is_over())
    }

    pub fn outcome(&self) -> Outcome {
        with_log!(self, log => log.game().outcome())
    }

    pub fn move_count(&self) -> usize {
        with_log!(self, log => log.moves().len())
    }
}
