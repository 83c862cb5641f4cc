//! A player's record in the daily game, where only the first finished try of each day counts.

use std::collections::BTreeMap;

use super::Summary;
use crate::game::{Identity, Seat};
use crate::words::Lang;
use crate::words::points::Day;

/// How a daily game that has just ended stands among its player's others, in the same language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    /// Which finished try of its day this is, counted from 1.
    pub try_number: usize,
    /// The score that counts for the day. After a second try, it is still that of the first.
    pub counted: i32,
    /// The best score of any other day.
    pub best_of_others: Option<i32>,
    /// How many days running have been played, up to this one.
    pub run: usize,
}

impl DailyRecord {
    /// `others` are all the other saved games, newest first.
    pub fn of<'a>(
        others: impl Iterator<Item = &'a Summary>,
        player: &Identity,
        lang: Lang,
        day: Day,
        score: i32,
    ) -> Self {
        let is_own_try = |game: &&Summary| {
            game.outcome.is_final()
                && game.contest.lang == Some(lang)
                && game.roster.count() == 1
                && game.seat_of(player).is_some()
        };
        let tries: Vec<(Day, i32)> = others
            .filter(is_own_try)
            .filter_map(|game| game.day.zip(game.outcome.figures[Seat(0)].total))
            .collect();
        // A later entry replaces an earlier one, so each day is left with its oldest try.
        let mut first_tries: BTreeMap<Day, i32> = tries.iter().copied().collect();
        let counted = first_tries.remove(&day).unwrap_or(score);
        let days_before = std::iter::successors(Some(day.before()), |day| Some(day.before()));
        Self {
            try_number: 1 + tries.iter().filter(|(tried, _)| *tried == day).count(),
            counted,
            best_of_others: first_tries.values().copied().max(),
            run: 1 + days_before.take_while(|day| first_tries.contains_key(day)).count(),
        }
    }
}
