//! A tournament: its entrants, its format and its matches. The table and the next pairing follow from the matches'
//! outcomes alone, so nothing here knows one game from another.

pub mod knockout;
mod league;
mod standings;
mod winner_stays;

pub use league::results;
pub use standings::{Standing, TableResult, TieBreak};

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::roster::{Cause, MAX_ENTRANTS, check_count_within};
use super::{Outcome, Participant, PlayersError, Roster, Seat};
use crate::game::Rate;

pub const MIN_ENTRANTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    League,
    Knockout,
    WinnerStays,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::League, Self::Knockout, Self::WinnerStays];
}

/// An entrant's place in the order of the names, counted from 0.
pub type Entrant = usize;

/// The two who meet in a match. The first of them starts, and sits in seat 1.
pub type Pair = [Entrant; 2];

/// How a match ended, with its players in the order of its pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Played {
    /// This is `None` for a tie.
    pub winner: Option<Seat>,
    pub legs: [u32; 2],
    pub scoring: [Rate; 2],
}

impl Played {
    /// Returns `None` unless this is the outcome of a finished game for two.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let [first, second] = &outcome.figures[..] else { return None };
        let winner = if let &[winner] = outcome.winners() { Some(winner) } else { None };
        let (legs, scoring) =
            ([first, second].map(|own| own.legs.unwrap_or(0)), [first.scoring, second.scoring]);
        outcome.is_final().then_some(Self { winner, legs, scoring })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub pair: Pair,
    /// The id of its saved game, which it has from its first move on.
    pub game: Option<String>,
    /// This comes from the saved game, and is `None` while that is unfinished or cannot be read.
    pub played: Option<Played>,
}

impl Match {
    pub fn winner(&self) -> Option<Entrant> {
        Some(self.pair[self.played?.winner?.0])
    }

    fn is_between(&self, [one, other]: Pair) -> bool {
        self.pair == [one, other] || self.pair == [other, one]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub format: Format,
    /// Those who came late are last.
    pub entrants: Roster,
    /// For each entrant who came late, how many matches had been finished by then.
    pub late_after: Vec<usize>,
    /// Those who have left, in the order in which they did.
    pub left: Vec<Entrant>,
    /// The matches, in the order in which they were begun.
    pub matches: Vec<Match>,
    /// The match that was opened last, counted from 0.
    pub open: Option<usize>,
    /// Leg difference comes before head to head. A league that was begun the other way round stays so.
    pub breaks_ties_by_legs: bool,
    /// The players have ended a winner-stays, which never ends by itself.
    pub is_ended: bool,
}

impl Tournament {
    pub fn new(format: Format, entrants: Roster) -> Result<Self, PlayersError> {
        check_count_within(entrants.count(), MIN_ENTRANTS..=MAX_ENTRANTS)?;
        Ok(Self {
            format,
            entrants,
            late_after: Vec::new(),
            left: Vec::new(),
            matches: Vec::new(),
            open: None,
            breaks_ties_by_legs: true,
            is_ended: false,
        })
    }

    fn count(&self) -> usize {
        self.entrants.count()
    }

    pub fn entrant(&self, entrant: Entrant) -> &Participant {
        &self.entrants[Seat(entrant)]
    }

    pub fn is_present(&self, entrant: Entrant) -> bool {
        !self.left.contains(&entrant)
    }

    pub fn present(&self) -> impl Iterator<Item = Entrant> {
        (0..self.count()).filter(|&entrant| self.is_present(entrant))
    }

    /// Returns who takes this match without playing it: the one who stayed, or else who stayed longer.
    fn walkover(&self, pair: Pair) -> Option<Entrant> {
        let first_to_leave = self.left.iter().find(|gone| pair.contains(gone))?;
        pair.into_iter().find(|entrant| entrant != first_to_leave)
    }

    /// Yields the matches that have a result.
    fn finished(&self) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(|played| played.played.is_some())
    }

    /// Returns the matches that could be played now, in the order in which they should be. The open one comes
    /// first, and then those that were begun.
    pub fn due(&self) -> Vec<Pair> {
        let mut due = match self.format {
            Format::League => league::due(self),
            Format::Knockout => knockout::due(self),
            Format::WinnerStays if self.is_ended => Vec::new(),
            Format::WinnerStays => winner_stays::due(self),
        };
        sort_by_key(&mut due, |&pair| {
            let unfinished = self.unfinished_between(pair);
            let is_open = unfinished.is_some() && unfinished == self.open;
            (!is_open, unfinished.is_none_or(|number| self.matches[number].game.is_none()))
        });
        due
    }

    fn unfinished_between(&self, pair: Pair) -> Option<usize> {
        self.matches.iter().position(|other| other.played.is_none() && other.is_between(pair))
    }

    /// Opens this pair's unfinished match, or a new one. Returns its number, counted from 0.
    pub fn begin(&mut self, pair: Pair) -> usize {
        // A match that was set aside before its first move leaves nothing to keep.
        self.matches.pop_if(|last| last.game.is_none() && last.played.is_none());
        let number = self.unfinished_between(pair).unwrap_or_else(|| {
            self.matches.push(Match { pair, game: None, played: None });
            self.matches.len() - 1
        });
        *self.open.insert(number)
    }

    pub fn has_move(&self) -> bool {
        self.matches.iter().any(|begun| begun.game.is_some())
    }

    /// Returns those who are present and not knocked out.
    pub fn still_in(&self) -> Vec<Entrant> {
        let mut still_in: Vec<Entrant> = self.present().collect();
        if self.format == Format::Knockout {
            let standings = self.standings();
            still_in.retain(|&entrant| standings.iter().any(|own| own.entrant == entrant && own.lost == 0));
        }
        still_in
    }

    pub fn is_finished(&self) -> bool {
        if self.format == Format::WinnerStays { self.is_ended } else { self.due().is_empty() }
    }

    /// Returns everyone's standing, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        match self.format {
            Format::League => league::standings(self),
            Format::Knockout => knockout::standings(self),
            Format::WinnerStays => winner_stays::standings(self),
        }
    }

    /// Returns those in first place, once the tournament is finished.
    pub fn winners(&self) -> Vec<Entrant> {
        if !self.is_finished() {
            return Vec::new();
        }
        let first = self.standings().into_iter().filter(|standing| standing.place == 1);
        first.map(|standing| standing.entrant).collect()
    }

    /// A knockout's bracket is fixed by its first names.
    pub fn takes_latecomers(&self) -> bool {
        self.format != Format::Knockout
    }

    /// Adds someone who has come late. Someone who has left comes back under their old name.
    pub fn admit(&mut self, name: &str) -> Result<(), PlayersError> {
        let identity = Roster::named(&[name])?[Seat(0)].identity();
        if let Some(place) = self.left.iter().position(|&gone| self.entrant(gone).is(&identity)) {
            self.left.remove(place);
            return Ok(());
        }
        if !self.takes_latecomers() {
            return Err(PlayersError(Cause::TooLate));
        }
        let names = [self.entrants.names(), vec![name.to_owned()]].concat();
        self.entrants = Roster::named_within(&names, MIN_ENTRANTS..=MAX_ENTRANTS)?;
        self.late_after.push(self.finished().count());
        Ok(())
    }

    /// Whether this match has a place in the tournament. In a knockout, a correction may have taken that away.
    fn has_place(&self, number: usize) -> bool {
        self.format != Format::Knockout || knockout::has_place(self, number)
    }

    /// Yields the numbers of the matches whose results count.
    pub fn counting(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.matches.len())
            .filter(|&number| self.matches[number].played.is_some() && self.has_place(number))
    }

    /// Counts the begun matches that would lose their place if the tournament became the `changed` one.
    pub fn dropped_by(&self, changed: &Self) -> usize {
        let is_dropped = |&number: &usize| {
            self.matches[number].game.is_some() && self.has_place(number) && !changed.has_place(number)
        };
        (0..self.matches.len()).filter(is_dropped).count()
    }

    /// Counts the most matches that another result of this one would drop.
    pub fn depending_on(&self, number: usize) -> usize {
        let dropped = [None, Some(Seat(0)), Some(Seat(1))].map(|winner| {
            let mut changed = self.clone();
            changed.matches[number].played = Some(Played { winner, ..Played::default() });
            self.dropped_by(&changed)
        });
        dropped.into_iter().max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn tournament(format: Format, count: usize) -> Tournament {
        let names: Vec<String> = ('A'..).take(count).map(String::from).collect();
        Tournament::new(format, Roster::named_within(&names, 1..=MAX_ENTRANTS).unwrap()).unwrap()
    }

    fn play(tournament: &mut Tournament, pair: Pair, winner: Option<Entrant>, legs: [u32; 2]) {
        let number = tournament.begin(pair);
        let played = &mut tournament.matches[number];
        played.game = Some(number.to_string());
        played.played = Some(Played {
            winner: played.pair.iter().position(|&entrant| Some(entrant) == winner).map(Seat),
            legs,
            ..Played::default()
        });
    }

    /// Plays the next match, which the earlier named wins. Returns its pair.
    fn play_next(tournament: &mut Tournament) -> Pair {
        let pair = tournament.due()[0];
        play(tournament, pair, pair.into_iter().min(), [0; 2]);
        pair
    }

    fn places(tournament: &Tournament) -> Vec<(Entrant, usize)> {
        tournament.standings().iter().map(|standing| (standing.entrant, standing.place)).collect()
    }

    /// Plays to the end. Each choice picks one of the due matches and its result, of which one in five is a tie.
    fn play_out(tournament: &mut Tournament, choices: &[usize]) {
        for choice in choices.iter().copied().chain(std::iter::repeat(0)) {
            let due = tournament.due();
            let Some(&pair) = due.get(choice / 5 % due.len().max(1)) else { return };
            play(tournament, pair, (choice % 5 < 4).then(|| pair[choice % 2]), [1, 2]);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_league_has_each_pair_once_and_even_starts(choices in prop::collection::vec(0..1000usize, 120)) {
            for count in MIN_ENTRANTS..=MAX_ENTRANTS {
                let mut league = tournament(Format::League, count);
                play_out(&mut league, &choices);
                let pairs: BTreeSet<_> = league.matches.iter().map(|played| BTreeSet::from(played.pair)).collect();
                prop_assert_eq!((league.matches.len(), pairs.len()), (count * (count - 1) / 2, count * (count - 1) / 2));
                for standing in league.standings() {
                    let starts = league.matches.iter().filter(|played| played.pair[0] == standing.entrant).count();
                    prop_assert!(standing.played() == count - 1 && (2 * starts).abs_diff(count - 1) <= 1);
                }
                prop_assert!(league.is_finished() && !league.winners().is_empty());
            }
        }

        #[test]
        fn a_knockout_has_one_decided_match_fewer_than_players(choices in prop::collection::vec(0..1000usize, 40)) {
            for count in MIN_ENTRANTS..=MAX_ENTRANTS {
                let mut knockout = tournament(Format::Knockout, count);
                play_out(&mut knockout, &choices);
                prop_assert_eq!(knockout.matches.iter().filter_map(Match::winner).count(), count - 1);
                let unbeaten = knockout.standings().into_iter().filter(|standing| standing.lost == 0);
                prop_assert_eq!(unbeaten.map(|standing| standing.entrant).collect::<Vec<_>>(), knockout.winners());
                prop_assert_eq!(knockout.winners().len(), 1);
            }
        }
    }

    #[test]
    fn in_a_league_of_five_or_more_nobody_plays_twice_running() {
        for count in 5..=MAX_ENTRANTS {
            let mut league = tournament(Format::League, count);
            let pairs: Vec<Pair> = (0..count * (count - 1) / 2).map(|_| play_next(&mut league)).collect();
            assert_eq!(pairs[0], [0, 1]);
            assert!(
                pairs.windows(2).all(|two| !two[0].iter().any(|entrant| two[1].contains(entrant))),
                "{count}: {pairs:?}"
            );
        }
    }

    #[test]
    fn ties_are_broken_by_leg_difference_first_except_in_a_league_that_began_otherwise() {
        let mut league = tournament(Format::League, 4);
        for (winner, loser, legs) in
            [(1, 0, [3, 2]), (0, 2, [3, 0]), (0, 3, [3, 0]), (1, 2, [3, 2]), (3, 1, [3, 0]), (2, 3, [3, 2])]
        {
            play(&mut league, [winner, loser], Some(winner), legs);
        }
        assert_eq!(places(&league), [(0, 1), (1, 2), (3, 3), (2, 4)]);
        league.breaks_ties_by_legs = false;
        assert_eq!(places(&league), [(1, 1), (0, 2), (2, 3), (3, 4)]);
        let mut circle = tournament(Format::League, 3);
        for (winner, loser, legs) in [(0, 1, [2, 1]), (1, 2, [2, 1]), (2, 0, [2, 1])] {
            play(&mut circle, [winner, loser], Some(winner), legs);
        }
        assert_eq!(circle.winners(), [0, 1, 2]);
        circle.matches[1].played = Some(Played { winner: Some(Seat(0)), legs: [2, 0], ..Played::default() });
        assert_eq!(places(&circle), [(1, 1), (0, 2), (2, 3)]);
    }

    #[test]
    fn those_still_level_go_by_their_own_match_and_then_by_legs_won() {
        let reasons = |results: &[(Entrant, Entrant, [u32; 2])], count| {
            let mut league = tournament(Format::League, count);
            for &(winner, loser, legs) in results {
                play(&mut league, [winner, loser], Some(winner), legs);
            }
            Vec::from_iter(league.standings().iter().take(2).map(|own| (own.entrant, own.tie_break)))
        };
        let level = [(1, 0, [3, 2]), (0, 2, [3, 2]), (1, 3, [3, 0]), (0, 3, [3, 0]), (2, 1, [3, 2])];
        assert_eq!(reasons(&level, 4), [(1, Some(TieBreak::HeadToHead)), (0, None)]);
        assert_eq!(reasons(&[(0, 2, [2, 1]), (1, 3, [3, 2])], 4), [(1, Some(TieBreak::LegsWon)), (0, None)]);
    }

    #[test]
    fn a_latecomer_meets_everyone_and_whoever_leaves_gives_walkovers() {
        let mut league = tournament(Format::League, 3);
        play_next(&mut league);
        league.admit("Di").unwrap();
        league.left.push(0);
        assert_eq!(league.due().len(), 3);
        play_out(&mut league, &[]);
        let gone = league.standings().into_iter().find(|standing| standing.entrant == 0).unwrap();
        assert_eq!((league.matches.len(), gone.won, gone.lost), (4, 1, 2));
        assert!(league.admit("di").is_err() && league.admit("a").is_ok() && league.due().len() == 2);
    }

    #[test]
    fn a_knockout_is_seeded_and_the_first_named_get_the_byes() {
        assert_eq!(tournament(Format::Knockout, 4).due(), [[3, 0], [2, 1]]);
        let mut six = tournament(Format::Knockout, 6);
        assert_eq!(std::array::from_fn(|_| play_next(&mut six)), [[4, 3], [5, 2], [3, 0], [2, 1], [1, 0]]);
        assert_eq!(places(&six), [(0, 1), (1, 2), (2, 3), (3, 3), (4, 5), (5, 5)]);
    }

    #[test]
    fn a_corrected_knockout_match_voids_only_what_depended_on_it() {
        let mut four = tournament(Format::Knockout, 4);
        play_out(&mut four, &[1, 1, 1]);
        assert_eq!(([0, 1, 2].map(|number| four.depending_on(number)), four.winners()), ([1, 1, 0], vec![0]));
        four.matches[0].played = Some(Played { winner: Some(Seat(0)), ..Played::default() });
        assert_eq!((four.due(), Vec::from_iter(four.counting())), (vec![[3, 1]], vec![0, 1]));
    }

    #[test]
    fn the_winner_stays_and_after_a_tie_both_go_with_the_starter_last() {
        let mut evening = tournament(Format::WinnerStays, 4);
        assert_eq!(play_next(&mut evening), [1, 0]);
        evening.admit("Ed").unwrap();
        play(&mut evening, [2, 0], None, [0; 2]);
        assert_eq!(std::array::from_fn(|_| play_next(&mut evening)), [[1, 3], [4, 1], [0, 1], [2, 0]]);
        assert!(!evening.is_finished() && evening.winners().is_empty() && places(&evening)[0] == (0, 1));
    }
}
