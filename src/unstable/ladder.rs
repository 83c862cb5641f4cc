//! The figures of the ladder benchmark, as lines of text.

use crate::game::Level;
use crate::words::computer::ladder::{adult_against, child_against_easy, wins};
use crate::words::computer::points_ladder::{Player, Results, results};
use crate::words::{Lang, Theme};

/// Plays this many games for each figure, and hands each line to `report` as soon as it is known.
pub fn classic(games: u64, report: impl Fn(String)) {
    for lang in [Lang::English, Lang::Korean] {
        let code = lang.code();
        for theme in [None].into_iter().chain(Theme::ALL.map(Some)) {
            let bouts = child_against_easy(lang, theme, games);
            let (words, won, turns) =
                (theme.map_or("all words", Theme::code), bouts.persons_wins(), bouts.median_turns());
            report(format!(
                "{code}, {words}: a child beats easy in {won} of {games}, and lasts a median of {turns} turns"
            ));
        }

        for level in [Level::Hard, Level::Expert] {
            let bouts = adult_against(lang, level, games);
            let (turns, lost) = (bouts.median_turns(), games as usize - bouts.persons_wins());
            let ((letter, ended), early) = (bouts.favourite_ending(), bouts.early_dead_ends());
            report(format!(
                "{code}: an adult lasts a median of {turns} turns against {level:?}, which wins {lost}: \
                 {ended} by {letter}, and {early} by a dead end in its first five turns"
            ));
        }
        for pair in Level::ALL.windows(2) {
            let (lower, upper) = (pair[0], pair[1]);
            report(format!(
                "{code}: {upper:?} beats {lower:?} in {} of {games}",
                wins(lang, upper, lower, games)
            ));
        }
    }
}

/// Does the same for the points game.
pub fn points(games: u64, report: impl Fn(String)) {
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
        for (name, players) in &pairings {
            // The starter's share must be known within a few percent, which takes more games.
            let games = if players[0] == players[1] { 10 * games } else { games };
            let Results { won, lost, turns, stars, ahas, misses, points } = results(lang, *players, games);
            let [stars, ahas, misses] = [stars, ahas, misses].map(|count| 100 * count / turns);
            report(format!(
                "{}, points, {name}: won {won} and lost {lost} of {games}, with {} points a game; \
                 {stars}% stars, {ahas}% ahas, {misses}% misses",
                lang.code(),
                points / games as i32
            ));
        }
    }
}
