//! Simulated darts, for the benchmark.

use crate::catalog::{AnyLog, GameName, Request};
use crate::darts::computer::average_of;
pub use crate::darts::computer::ladder::spread_for;
use crate::darts::computer::ladder::{self, Duel};
use crate::darts::kakao::simulation::Presser;
use crate::darts::{Score, Speed};
use crate::game::{Figures, Level, Log, Skill};
use crate::stats::Detail;
use crate::text::{Ui, names, throwing};

/// Simulates thrown Kakao darts for a player whose timing errs by 50 ms. For each speed it yields the speed's name
/// and three shares:
///
/// 1. The games won against a player who errs by 100 ms.
/// 2. The darts that land in 10T.
/// 3. The games won, by aiming for the prizes, against an equal who ignores them.
pub fn throwing_skill(games: u64) -> impl Iterator<Item = (&'static str, f64, f64, f64)> {
    let steady = Presser { error_seconds: 0.05, weighs_prizes: false };
    Speed::ALL.into_iter().map(move |speed| {
        (
            throwing::speed(speed).get(Ui::English),
            steady.wins_against(Presser { error_seconds: 0.1, ..steady }, speed, games),
            steady.best_beds(speed, games),
            Presser { weighs_prizes: true, ..steady }.wins_against(steady, speed, games),
        )
    })
}

/// Returns the average that a computer really scores, over legs of 501 against an equal, when set to `asked`.
pub fn match_average(asked: u32, legs: u64) -> f64 {
    ladder::match_average(Skill::Average(asked), legs)
}

/// Plays each level against the one below it. Yields its name, its average, and its share of wins at 501, cricket
/// and Kakao darts.
pub fn levels(games: u64) -> impl Iterator<Item = (&'static str, u32, [f64; 3])> {
    Level::ALL.windows(2).map(move |pair| {
        let skills = [pair[1], pair[0]].map(Skill::Named);
        let wins = [Duel::X01, Duel::Cricket, Duel::Kakao].map(|duel| ladder::wins(duel, skills, games));
        (names::level(pair[1]).get(Ui::English), average_of(skills[0]), wins)
    })
}

/// Plays legs of 501 between two computers, and writes each as a line for `hotseat score`. Seat 1 throws first.
pub fn written_legs(average: u32, legs: u64) -> Vec<String> {
    let written = |leg: &crate::darts::matches::Match| {
        leg.visits().iter().map(|visit| visit.spelled()).collect::<Vec<_>>().join(" ")
    };
    ladder::legs(Skill::Average(average), legs).iter().map(written).collect()
}

/// Returns the average, the first-nine average and the checkout percentage over legs of 501 for two players. Each
/// leg is a line as `hotseat score` reads it.
pub fn figures_of<'a>(legs: impl Iterator<Item = &'a str>) -> Option<[f64; 3]> {
    let setup = Request::new(GameName::X01(501)).resolve(0).ok()?;
    let settings: &crate::darts::matches::Settings = setup.settings_of()?;
    let (mut figures, mut detail) = (Figures::default(), Detail::default());
    for leg in legs {
        let log = AnyLog::Board(Log::of_moves(settings.clone(), Score::read_all(leg).flatten()));
        for of_player in log.outcome().figures.iter() {
            figures += of_player;
        }
        for of_player in &Detail::of(&log) {
            detail.add(of_player);
        }
    }
    let rate = f64::from(detail.checkouts) / f64::from(detail.checkout_darts.total());
    Some([figures.scoring.average()?, figures.first_nine.average()?, rate * 100.0])
}
