//! How the computer's levels fare against each other and against simulated people. Seeded, so it repeats.
//!
//! `cargo bench --bench ladder -- points` runs only the points game, and `-- classic` only the other.

mod classic;
mod points;

use classic::{adult_against, child_against_easy, wins};
use hotseat::unstable::game::Level;
use hotseat::unstable::words::{Lang, Theme};
use points::{Player, Results, pars_stars, results};

const GAMES: u64 = 200;

fn print_classic(games: u64) {
    for lang in [Lang::English, Lang::Korean] {
        let code = lang.code();
        for theme in [None].into_iter().chain(Theme::ALL.map(Some)) {
            let played = child_against_easy(lang, theme, games);
            let (words, won, turns) =
                (theme.map_or("all words", Theme::code), played.persons_wins(), played.median_turns());
            println!(
                "{code}, {words}: a child beats easy in {won} of {games}, and lasts a median of {turns} turns"
            );
        }

        for level in [Level::Hard, Level::Expert] {
            let played = adult_against(lang, level, games);
            let (turns, lost) = (played.median_turns(), games as usize - played.persons_wins());
            let ((letter, ended), early) = (played.favourite_ending(), played.early_dead_ends());
            println!(
                "{code}: an adult lasts a median of {turns} turns against {level:?}, which wins {lost}: \
                 {ended} by {letter}, and {early} by a dead end in its first five turns"
            );
        }
        for pair in Level::ALL.windows(2) {
            let (lower, upper) = (pair[0], pair[1]);
            println!("{code}: {upper:?} beats {lower:?} in {} of {games}", wins(lang, upper, lower, games));
        }
    }
}

fn print_points(games: u64) {
    use Player::*;
    let levels = Level::ALL
        .windows(2)
        .map(|pair| (format!("{:?} against {:?}", pair[1], pair[0]), [Computer(pair[1]), Computer(pair[0])]));
    let people = [
        ("an adult against one who only plays long words", [Adult, LongWords]),
        ("the starter, of two adults", [Adult, Adult]),
        ("a child against Easy", [Child, Computer(Level::Easy)]),
        ("an adult against Normal", [Adult, Computer(Level::Normal)]),
    ];
    let pairings: Vec<_> =
        people.map(|(name, players)| (name.to_owned(), players)).into_iter().chain(levels).collect();
    for lang in [Lang::English, Lang::Korean] {
        let [stars, perfect] = pars_stars(lang, 10 * games).map(|share| 100.0 * share);
        println!(
            "{}, points, the par's player: {stars:.0}% stars; {perfect:.0}% of games are all stars",
            lang.code()
        );
        for (name, players) in &pairings {
            // The starter's share must be known within a few percent, which takes more games.
            let games = if players[0] == players[1] { 10 * games } else { games };
            let Results { won, lost, turns, stars, ahas, misses, points } = results(lang, *players, games);
            let [stars, ahas, misses] = [stars, ahas, misses].map(|count| 100 * count / turns);
            println!(
                "{}, points, {name}: won {won} and lost {lost} of {games}, with {} points a game; \
                 {stars}% stars, {ahas}% ahas, {misses}% misses",
                lang.code(),
                points / games as i32
            );
        }
    }
}

fn main() {
    let is_asked_for = |name: &str| std::env::args().any(|argument| argument == name);
    if !is_asked_for("points") {
        print_classic(GAMES);
    }
    if !is_asked_for("classic") {
        print_points(GAMES);
    }
}
