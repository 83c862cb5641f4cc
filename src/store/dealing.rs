//! Gathers what a points game's deal depends on: the calendar, and the copy of its word list.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Store;
use crate::catalog::{DealContext, OptionError, Setup};
use crate::words::points::Day;
use crate::words::{Lang, Settings, Source};

impl Store {
    /// Makes the store take this for today's date, so that a test does not depend on the calendar.
    pub fn on_day(self, day: Day) -> Self {
        Self { fixed_day: Some(day), ..self }
    }

    /// Deals a points game afresh, and leaves any other as it is. `lang` is the language of the interface.
    pub fn deal(&self, setup: &Setup, lang: Lang, chance: u64) -> Result<Setup, OptionError> {
        let Some(Settings { source, points: Some(_), .. }) = setup.settings_of() else {
            return Ok(setup.clone());
        };
        let list = if let Source::List(list) = source { self.word_list(&list.id) } else { None };
        let today = self
            .fixed_day
            .unwrap_or_else(|| Timestamp::now().to_zoned_datetime(TimeZone::system()).date().into());
        setup.dealt(&DealContext { lang, today, random_seed: chance, list })
    }
}
