//! Gives a points game what no option says: its language, its date and its prizes.

use std::sync::Arc;

use super::error::OptionError;
use super::settings::Settings;
use super::setup::Setup;
use crate::game::Level;
use crate::words::points::{Day, Deal, Points};
use crate::words::{self, Dictionary, Lang, Source};

/// What a deal depends on, beside the settings.
pub struct Occasion {
    /// The language of the interface.
    pub lang: Lang,
    pub today: Day,
    pub chance: u64,
    /// The game's word list, if it has one.
    pub list: Option<Arc<Dictionary>>,
}

/// A list is Korean if most of its words are in Hangul.
fn lang_of(list: &Dictionary) -> Lang {
    let in_hangul = list.entries().iter().filter(|entry| entry.word.is_hangul()).count();
    if in_hangul * 2 > list.len() { Lang::Korean } else { Lang::English }
}

fn deal(settings: &words::Settings, points: &Points, occasion: &Occasion) -> Deal {
    let list = occasion.list.as_deref();
    let lang = settings.lang.or(list.map(lang_of)).unwrap_or(occasion.lang);
    let seed = settings.seed.unwrap_or(occasion.chance);
    let few_words =
        if let Source::Theme(theme) = settings.source { Some(theme.dictionary(lang)) } else { list };
    match few_words {
        _ if points.is_daily => Deal::of_day(lang, occasion.today),
        _ if points.told_prizes.is_some() => Deal { lang, ..Deal::default() },
        Some(words) => Deal::of_words(lang, words, settings.mode.link_rule(lang), points.rounds, seed),
        None => Deal::of_language(
            lang,
            settings.roster.computer_level() == Some(Level::Easy),
            points.rounds,
            seed,
        ),
    }
}

impl Setup {
    /// Deals a points game afresh. Any other game stays as it is.
    pub fn dealt(&self, occasion: &Occasion) -> Result<Self, OptionError> {
        let Settings::Words(settings @ words::Settings { points: Some(points), .. }) = self.settings() else {
            return Ok(self.clone());
        };
        let deal = deal(settings, points, occasion);
        // A list may be in any script, so its letters are not checked.
        if occasion.list.is_none()
            && let Some(letter) =
                points.told_prizes.as_ref().and_then(|prizes| prizes.letter_outside(deal.lang))
        {
            return Err(OptionError::PrizeOutside(letter.to_owned(), deal.lang));
        }
        let points = Some(Box::new(Points { deal, ..Points::clone(points) }));
        Self::checked(Settings::Words(words::Settings { points, ..settings.clone() }))
    }
}
