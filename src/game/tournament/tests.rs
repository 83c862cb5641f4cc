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
fn equal_points_are_parted_by_their_own_matches_and_then_by_legs() {
    let mut league = tournament(Format::League, 4);
    for (winner, loser, legs) in
        [(1, 0, [3, 2]), (0, 2, [3, 0]), (0, 3, [3, 0]), (1, 2, [3, 2]), (3, 1, [3, 0]), (2, 3, [3, 2])]
    {
        play(&mut league, [winner, loser], Some(winner), legs);
    }
    assert_eq!(places(&league), [(1, 1), (0, 2), (2, 3), (3, 4)]);
    let mut circle = tournament(Format::League, 3);
    for (winner, loser, legs) in [(0, 1, [2, 1]), (1, 2, [2, 1]), (2, 0, [2, 1])] {
        play(&mut circle, [winner, loser], Some(winner), legs);
    }
    assert_eq!(circle.winners(), [0, 1, 2]);
    circle.matches[1].played = Some(Played { winner: Some(Seat(0)), legs: [2, 0] });
    assert_eq!(places(&circle), [(1, 1), (0, 2), (2, 3)]);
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
    four.matches[0].played = Some(Played { winner: Some(Seat(0)), legs: [0; 2] });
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
