//! All that one player's page shows.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use tiny_sort::stable::sort_by_key;

use super::{Detail, Record, Summary};
use crate::catalog::GameName;
use crate::darts::spread::Fit;
use crate::game::{Outcome, Participant, Rate, Seat};
use crate::stats::{AgainstPar, DailyRecord};
use crate::words::Lang;

const DAILY_GAMES_SHOWN: usize = 14;

/// A player's results against one other player.
pub struct Rivalry {
    pub rival: Participant,
    /// The number of games in which the player was placed above the rival.
    pub ahead: usize,
    /// The number of games in which the player was placed below the rival.
    pub behind: usize,
}

/// One player's statistics over all their games.
pub struct Career {
    pub record: Record,
    /// The record in word chains only.
    pub words: Record,
    pub different_words: usize,
    /// The latest daily games and the whole record, for each language that has any.
    pub daily: Vec<(Vec<AgainstPar>, DailyRecord)>,
    pub detail: Detail,
    /// The scoring at X01 on each day that has any, oldest first.
    pub days: Vec<(Date, Rate)>,
    /// The same for the marks at cricket.
    pub cricket_days: Vec<(Date, Rate)>,
    /// The rival with the most games ahead or behind comes first.
    pub rivalries: Vec<Rivalry>,
    /// How widely the player's darts scatter, as estimated from their scoring darts.
    pub fit: Option<Fit>,
}

/// Returns a seat's place in a game, where 0 is the best. If the rules name only a loser, the rest are level.
fn place(outcome: &Outcome, seat: Seat) -> usize {
    let placed = outcome.placed_above(seat);
    placed.unwrap_or(usize::from(outcome.knocked_out() == Some(seat)))
}

impl Career {
    /// Sums up a player's games, which must be given newest first.
    pub fn of(player: &Participant, games: &[Summary], zone: &TimeZone) -> Self {
        let identity = player.identity();
        let mut record = Record::new(player.clone());
        let mut words = record.clone();
        let mut detail = Detail::default();
        let mut trends: [BTreeMap<Date, Rate>; 2] = Default::default();
        let mut rivalries = BTreeMap::new();
        for game in games.iter().rev().filter(|game| !player.is_guest() || game.is_nameless_daily()) {
            let Some(seat) = game.seat_of(&identity) else { continue };
            record.add(game, seat);
            if game.kind.game == GameName::Words {
                words.add(game, seat);
            }
            if game.counts_for_averages(seat) {
                let figures = &game.outcome.figures[seat];
                detail.add(&game.details[seat]);
                for (days, rate) in trends
                    .iter_mut()
                    .zip([figures.scoring, figures.marking])
                    .filter(|(_, rate)| rate.darts > 0)
                {
                    *days.entry(game.started().to_zoned_datetime(zone.clone()).date()).or_default() += rate;
                }
            }
            for other in game.roster.seats().filter(|&other| !game.roster[other].is_guest()) {
                let order = place(&game.outcome, seat).cmp(&place(&game.outcome, other));
                if order.is_ne() {
                    let rival = &game.roster[other];
                    let new = || Rivalry { rival: rival.clone(), ahead: 0, behind: 0 };
                    let rivalry = rivalries.entry(rival.identity()).or_insert_with(new);
                    if order == Ordering::Less {
                        rivalry.ahead += 1;
                    } else {
                        rivalry.behind += 1;
                    }
                }
            }
        }
        let mut rivalries: Vec<Rivalry> = rivalries.into_values().collect();
        sort_by_key(&mut rivalries, |rivalry| Reverse(rivalry.ahead + rivalry.behind));
        detail.words.sort_unstable();
        detail.words.dedup();
        let [days, cricket_days] = trends.map(Vec::from_iter);
        let daily = [Lang::English, Lang::Korean].map(|lang| DailyRecord::of(games.iter(), &identity, lang));
        let daily = daily.into_iter().filter(|daily| daily.days_played() > 0);
        Self {
            daily: daily.map(|daily| (daily.against_par(DAILY_GAMES_SHOWN), daily)).collect(),
            record,
            words,
            different_words: detail.words.len(),
            fit: Fit::of(&Vec::from_iter(detail.scoring.clone())),
            detail,
            days,
            cricket_days,
            rivalries,
        }
    }
}
