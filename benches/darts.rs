//! How simulated throwers fare at darts. Seeded, so it repeats.
//!
//! `-- calibrate` finds the computer's spreads instead. `LEGS` may name a file of real legs of 501, one on each
//! line, to compare it with.

use hotseat::unstable::darts::{figures_of, levels, match_average, spread_for, throwing_skill, written_legs};

const GAMES: u64 = 2000;

fn print_figures<'a>(who: &str, legs: impl Iterator<Item = &'a str>) {
    let [average, first_nine, checkouts] = figures_of(legs).expect("the legs have darts");
    println!("{who}: average {average:.1}, first nine {first_nine:.1}, checkouts {checkouts:.1}%");
}

fn main() {
    if std::env::args().any(|argument| argument == "calibrate") {
        let averages = (20..60).step_by(5).chain((60..=100).step_by(10));
        return averages.for_each(|average| println!("({average}, {:.2}),", spread_for(average, GAMES)));
    }
    for (speed, against_shaky, best_beds, by_weighing) in throwing_skill(GAMES) {
        println!(
            "thrown, {speed}: 50 ms beats 100 ms in {:.1}%, hits 10T with {:.1}%, and wins {:.1}% by weighing the prizes",
            against_shaky * 100.0,
            best_beds * 100.0,
            by_weighing * 100.0,
        );
    }
    let errors = (20..=100).map(|asked| (match_average(asked, GAMES) - f64::from(asked), asked));
    let (error, asked) =
        errors.max_by(|one, other| one.0.abs().total_cmp(&other.0.abs())).expect("there are levels");
    println!("of the averages from 20 to 100, the furthest off is {asked}, by {error:+.2}");
    for (level, average, wins) in levels(GAMES) {
        let [x01, cricket, kakao] = wins.map(|share| share * 100.0);
        println!(
            "{level} ({average}) beats the level below in {x01:.1}% at 501, {cricket:.1}% at cricket, {kakao:.1}% at Kakao"
        );
    }
    print_figures("the computer at 95", written_legs(95, GAMES).iter().map(String::as_str));
    if let Some(file) = std::env::var_os("LEGS") {
        print_figures(
            "the real legs",
            std::fs::read_to_string(file).expect("LEGS names a text file").lines(),
        );
    }
}
