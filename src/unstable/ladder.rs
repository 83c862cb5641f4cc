//! The figures of the ladder benchmark, as lines of text.

use crate::game::Level;
use crate::words::computer::ladder::{adult_against, child_against_easy, wins};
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
