//! A player's daily games in one language. Only the first finished try of each day counts.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Summary;
use crate::game::{Identity, Seat};
use crate::words::points::ParPlayer;
use crate::words::{Lang, Lexicon, Settings};

#[derive(Clone, Debug)]
pub struct DailyRecord {
    pub lang: Lang,
    days: BTreeMap<Date, Played>,
}

#[derive(Clone, Debug)]
struct Played {
    /// The score of the first finished try.
    score: i32,
    settings: Settings,
    tries: usize,
}

/// One day's score beside its par.
pub struct AgainstPar {
    pub day: Date,
    pub score: i32,
    pub par: i32,
}

impl DailyRecord {
    /// The games must be given newest first.
    pub fn of<'a>(
        games: impl DoubleEndedIterator<Item = &'a Summary>,
        player: &Identity,
        lang: Lang,
    ) -> Self {
        let mut record = Self { lang, days: BTreeMap::new() };
        for game in games.rev().filter(|game| game.outcome.is_final() && game.roster.count() == 1) {
            if let (Some(settings), Some(score)) = (&game.daily, game.outcome.figures[Seat(0)].total)
                && game.kind.lang == Some(lang)
                && game.seat_of(player).is_some()
            {
                record.add(settings, score);
            }
        }
        record
    }

    /// Adds a finished try of the day that these settings were dealt for.
    pub fn add(&mut self, settings: &Settings, score: i32) {
        if let Some(day) = settings.points.as_ref().and_then(|points| points.deal.day) {
            self.days
                .entry(day)
                .or_insert_with(|| Played { score, settings: settings.clone(), tries: 0 })
                .tries += 1;
        }
    }

    pub fn days_played(&self) -> usize {
        self.days.len()
    }

    /// Returns the score that counts for this day, and how many tries of it were finished.
    pub fn on(&self, day: Date) -> Option<(i32, usize)> {
        self.days.get(&day).map(|played| (played.score, played.tries))
    }

    /// Returns the best score of any day but this one.
    pub fn best_except(&self, day: Option<Date>) -> Option<i32> {
        self.days.iter().filter(|(other, _)| Some(**other) != day).map(|(_, played)| played.score).max()
    }

    /// Counts the days running up to `today`. A run is not broken while today's game can still be played.
    pub fn run(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let is_played = |day: &Date| self.days.contains_key(day);
        days.skip(usize::from(!is_played(&today))).take_while(is_played).count()
    }

    /// Plays the par of each of the latest `count` days, and returns them oldest first.
    pub fn against_par(&self, count: usize) -> Vec<AgainstPar> {
        let Some(Played { settings, .. }) = self.days.values().last() else { return Vec::new() };
        let player = ParPlayer::new(settings, &Lexicon::new(settings.source.clone(), settings.mode, None));
        let latest = self.days.iter().skip(self.days.len().saturating_sub(count));
        let with_par = |(&day, played): (&Date, &Played)| {
            Some(AgainstPar { day, score: played.score, par: player.par(&played.settings)?.score })
        };
        latest.filter_map(with_par).collect()
    }
}
