//! How simulated throwers fare at darts. Seeded, so it repeats.
//!
//! `-- calibrate` finds the computer's spreads instead. `LEGS` may name a file of real legs of 501, one on each
//! line, to compare it with.

mod computer;
mod kakao;
mod real_board;

use computer::{Duel, legs, match_average, spread_for, wins};
use hotseat::unstable::catalog::{AnyLog, GameName, Request};
use hotseat::unstable::darts::computer::average_of;
use hotseat::unstable::darts::matches::{self, Match};
use hotseat::unstable::darts::{Score, Speed};
use hotseat::unstable::game::{Figures, Level, Log, Skill};
use kakao::Player;

const GAMES: u64 = 2000;

/// Returns the average, the first-nine average and the checkout percentage over legs of 501 for two players. Each
/// leg is a line as `hotseat score` reads it.
fn figures_of<'a>(legs: impl Iterator<Item = &'a str>) -> Option<[f64; 3]> {
    let setup = Request::new(GameName::X01(501)).resolve(0).ok()?;
    let settings: &matches::Settings = setup.settings_of()?;
    let mut figures = Figures::default();
    for leg in legs {
        let log = AnyLog::Board(Log::of_moves(settings.clone(), Score::read_all(leg).flatten()));
        for of_player in log.outcome().figures.iter() {
            figures += of_player;
        }
    }
    Some([figures.scoring.average()?, figures.first_nine.average()?, figures.checkout_rate()?])
}

/// Writes a leg as a line for `hotseat score`.
fn written(leg: &Match) -> String {
    leg.visits().iter().map(|visit| visit.spelled()).collect::<Vec<_>>().join(" ")
}

fn print_figures<'a>(who: &str, legs: impl Iterator<Item = &'a str>) {
    let [average, first_nine, checkouts] = figures_of(legs).expect("the legs have darts");
    println!("{who}: average {average:.1}, first nine {first_nine:.1}, checkouts {checkouts:.1}%");
}

fn main() {
    if std::env::args().any(|argument| argument == "calibrate") {
        let averages = (20..60).step_by(5).chain((60..=100).step_by(10));
        return averages.for_each(|average| println!("({average}, {:.2}),", spread_for(average, GAMES)));
    }
    let steady = Player { error_seconds: 0.05, weighs_prizes: false };
    for speed in Speed::ALL {
        println!(
            "thrown, {speed:?}: 50 ms beats 100 ms in {:.1}%, hits 10T with {:.1}%, and wins {:.1}% by weighing the prizes",
            steady.wins_against(Player { error_seconds: 0.1, ..steady }, speed, GAMES) * 100.0,
            steady.best_beds(speed, GAMES) * 100.0,
            Player { weighs_prizes: true, ..steady }.wins_against(steady, speed, GAMES) * 100.0,
        );
    }
    let [won, stars, ahas] = real_board::weighing_against_ignoring(GAMES).map(|share| share * 100.0);
    println!(
        "real board, 40 mm: weighing the prizes wins {won:.1}%, with {stars:.1}% stars and {ahas:.1}% ahas"
    );
    let errors =
        (20..=100).map(|asked| (match_average(Skill::Average(asked), GAMES) - f64::from(asked), asked));
    let (error, asked) =
        errors.max_by(|one, other| one.0.abs().total_cmp(&other.0.abs())).expect("there are levels");
    println!("of the averages from 20 to 100, the furthest off is {asked}, by {error:+.2}");
    for pair in Level::ALL.windows(2) {
        let skills = [pair[1], pair[0]].map(Skill::Named);
        let (level, average) = (pair[1], average_of(skills[0]));
        let [x01, cricket, kakao, real] = [Duel::X01, Duel::Cricket, Duel::Kakao, Duel::RealBoard]
            .map(|duel| wins(duel, skills, GAMES) * 100.0);
        println!(
            "{level:?} ({average}) beats the level below in {x01:.1}% at 501, {cricket:.1}% at cricket, {kakao:.1}% at Kakao, {real:.1}% at a real board"
        );
    }
    let own_legs: Vec<String> = legs(Skill::Average(95), GAMES).iter().map(written).collect();
    print_figures("the computer at 95", own_legs.iter().map(String::as_str));
    if let Some(file) = std::env::var_os("LEGS") {
        print_figures(
            "the real legs",
            std::fs::read_to_string(file).expect("LEGS names a text file").lines(),
        );
    }
}
