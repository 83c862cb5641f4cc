//! All that one player's page shows.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Detail, Record, Summary};
use crate::catalog::GameName;
use crate::darts::spread::Fit;
use crate::game::{Outcome, Participant, Rate, Seat};

/// Their games against one other player.
pub struct Rivalry {
    pub rival: Participant,
    /// In which they were placed above the rival.
    pub ahead: usize,
    pub behind: usize,
}

pub struct Career {
    pub record: Record,
    /// Of the word chain alone.
    pub words: Record,
    pub different_words: usize,
    pub detail: Detail,
    /// At X01, oldest first.
    pub days: Vec<(Date, Rate)>,
    /// Those whom they have met most come first.
    pub rivalries: Vec<Rivalry>,
    pub fit: Option<Fit>,
}

/// The lower, the better. Where the rules name only a loser, the rest are level.
fn place(outcome: &Outcome, seat: Seat) -> usize {
    let placed = outcome.placings.iter().position(|tied| tied.contains(&seat));
    placed.unwrap_or(usize::from(outcome.knocked_out() == Some(seat)))
}

impl Career {
    /// The games come newest first.
    pub fn of(player: &Participant, games: &[Summary], zone: &TimeZone) -> Self {
        let identity = player.identity();
        let mut record = Record::new(player.clone());
        let mut words = record.clone();
        let mut detail = Detail::default();
        let mut days = BTreeMap::<Date, Rate>::new();
        let mut rivalries = BTreeMap::new();
        for (game, seat) in games.iter().rev().filter_map(|game| Some((game, game.seat_of(&identity)?))) {
            record.add(game, seat);
            if game.contest.game == GameName::Words {
                words.add(game, seat);
            }
            let scoring = game.outcome.figures[seat].scoring;
            if game.counts_for_averages(seat) {
                detail.add(&game.details[seat]);
                if scoring.darts > 0 {
                    *days.entry(game.started().to_zoned_datetime(zone.clone()).date()).or_default() +=
                        scoring;
                }
            }
            for other in game.roster.seats().filter(|&other| !game.roster[other].is_guest()) {
                let order = place(&game.outcome, seat).cmp(&place(&game.outcome, other));
                if order.is_ne() {
                    let rival = &game.roster[other];
                    let new = || Rivalry { rival: rival.clone(), ahead: 0, behind: 0 };
                    let rivalry = rivalries.entry(rival.identity()).or_insert_with(new);
                    *if order == Ordering::Less { &mut rivalry.ahead } else { &mut rivalry.behind } += 1;
                }
            }
        }
        let mut rivalries: Vec<Rivalry> = rivalries.into_values().collect();
        rivalries.sort_by_key(|rivalry| Reverse(rivalry.ahead + rivalry.behind));
        detail.words.sort_unstable();
        detail.words.dedup();
        Self {
            record,
            words,
            different_words: detail.words.len(),
            fit: Fit::of(detail.scoring.each()),
            detail,
            days: days.into_iter().collect(),
            rivalries,
        }
    }

    /// As a share. `None` before the first dart at a finish.
    pub fn checkout_rate(&self) -> Option<f64> {
        let darts = self.detail.checkout_darts.total();
        (darts > 0).then(|| f64::from(self.detail.checkouts) / f64::from(darts))
    }
}
