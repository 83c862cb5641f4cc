use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::correction::{Change, Consequence, correct};
use super::*;
use crate::darts::games::gate::{Gate, fewest_darts};
use crate::darts::games::{Column, Rules, count_up, cricket, killer, x01};
use crate::darts::{Dart, Ending, Score};
use crate::game::{Game, Roster, Seat, Side, Verdict};

fn single_leg(players: usize, rules: Rules) -> Settings {
    Settings::single_leg(Roster::guests(players), rules)
}

fn x01(start: u32, legs: u32) -> Settings {
    Settings { legs, ..single_leg(2, Rules::X01(x01::Rules::new(start))) }
}

fn killer(numbers: &[u32]) -> Settings {
    single_leg(
        numbers.len(),
        Rules::Killer(killer::Rules { numbers: numbers.to_vec(), is_drawn: false, lives: 3 }),
    )
}

fn figures(game: &Match, seat: usize, columns: &[Column]) -> String {
    let spelled = columns.iter().map(|&column| game.figure(Seat(seat), column).spelled(1));
    spelled.collect::<Vec<_>>().join(" ")
}

fn scores(line: &str) -> Vec<Score> {
    Score::read_all(line).map(Result::unwrap).collect()
}

fn played(settings: Settings, line: &str) -> Match {
    Match::replay(settings, &scores(line)).unwrap()
}

fn corrected(game: &Match, target: usize, line: &str) -> (Vec<Score>, Vec<Consequence>) {
    let correction = correct(game, target, &Change::Replace(scores(line)), false).unwrap();
    (correction.moves, correction.consequences)
}

#[test]
fn exactly_nine_totals_up_to_180_cannot_be_made() {
    let impossible: Vec<u32> =
        (1..=180).filter(|&total| fewest_darts(total, Gate::Straight, Gate::Straight).is_none()).collect();
    assert_eq!(impossible, [163, 166, 169, 172, 173, 175, 176, 178, 179]);
}

#[test]
fn a_bust_undoes_the_opening_double() {
    let rules = Rules::X01(x01::Rules { way_in: Gate::Double, ..x01::Rules::new(101) });
    let mut game = played(single_leg(1, rules), "BULL T20 20 20 20");
    assert_eq!(game.board().standing(Side(0)), 101);
    assert!(game.apply(&scores("=1")[0]).is_err());
}

#[test]
fn figures_over_several_legs() {
    use Column::*;
    let game = played(x01(301, 2), "=180 =100 =121 =140 =60 =26 =141 =35 =100:2");
    assert_eq!(game.outcome().winners(), [Seat(0)]);
    let columns = [Darts, BestLeg, TopFinish, Tons, TonForties, Maximums, Average, FirstNine];
    assert_eq!(figures(&game, 0, &columns), "14 6 121 2 1 1 129.0 129.0");
}

#[test]
fn partners_share_a_score_and_keep_their_own_figures() {
    let settings = Settings { roster: Roster::guests(4).in_teams(Some(2)), ..x01(101, 1) };
    let game = played(settings, "20 20 20 1 1 1 1 D20");
    let columns = [Column::Standing, Column::Scored, Column::Legs];
    assert_eq!(
        [0, 1, 2, 3].map(|seat| figures(&game, seat, &columns)),
        ["0 60 1", "98 3 0", "0 41 1", "98 0 0"]
    );
    assert_eq!(game.outcome().placings, [[Seat(0), Seat(2)], [Seat(1), Seat(3)]]);
}

#[test]
fn count_up_ends_after_its_rounds_and_can_tie() {
    let settings = single_leg(3, Rules::CountUp(count_up::Rules { rounds: 2 }));
    let mut game = played(settings, "=60 =26 =100 =45 =26 1 1");
    assert_eq!((game.round(), game.to_move()), (2, Some(Seat(2))));
    game.apply(&scores("3")[0]).unwrap();
    assert_eq!(game.outcome().placings, [vec![Seat(0), Seat(2)], vec![Seat(1)]]);
    assert_eq!(game.outcome().verdict, Verdict::Points(105));
    assert_eq!(corrected(&game, 0, "=61").1, [Consequence::OtherWinner { leg: 1, winner: Some(Side(0)) }]);
}

#[test]
fn killer_places_the_players_by_how_long_they_lasted() {
    let game = played(killer(&[20, 3, 7]), "D20 D7 D7  0 0 0  0 0 0  D7 D7 D3  0 0 0  D3 D3");
    assert_eq!(game.outcome().placings, [[Seat(0)], [Seat(1)], [Seat(2)]]);
    assert_eq!(game.round(), 3);
}

#[test]
fn in_killer_a_player_who_is_back_in_gets_misses_for_the_visits_skipped() {
    let game = played(killer(&[20, 3, 7]), "D20 D3 D3  1 1 1  2 2 2  D3 4 4  5 5 5  6");
    let moves = scores("D20 D3 D3  1 1 1  2 2 2  3 4 4  0 0 0  5 5 5  6");
    assert_eq!(corrected(&game, 9, "3"), (moves, vec![Consequence::StaysIn(Side(1))]));
}

#[test]
fn in_killer_a_player_who_is_now_out_loses_their_later_darts() {
    let game = played(killer(&[20, 3, 7]), "D20 D3 D3  1 1 1  2 2 2  3 4 4  8 8 8  5 5 5  6");
    let moves = scores("D20 D3 D3  1 1 1  2 2 2  D3 4 4  5 5 5  6");
    let consequences = vec![Consequence::GoesOut(Side(1)), Consequence::Dropped { scores: 3 }];
    assert_eq!(corrected(&game, 9, "D3"), (moves, consequences));
}

#[test]
fn in_cut_throat_another_player_can_win_on_your_dart() {
    let settings = single_leg(3, Rules::Cricket(cricket::Rules { is_cut_throat: true, rounds: None }));
    let rounds = [
        "0 0 0  T20 20 0  0 0 0",
        "T20 T19 T18  0 0 0  T19 0 0",
        "T17 T16 T15  0 0 0  0 0 0",
        "BULL 25 0  0 0 0",
    ];
    let mut game = played(settings, &rounds.join(" "));
    assert_eq!(game.to_move(), Some(Seat(2)));
    game.apply(&scores("D19")[0]).unwrap();
    assert_eq!(game.outcome().winners(), [Seat(0)]);
}

#[test]
fn a_plain_correction_asks_nothing() {
    let game = played(x01(501, 1), "=60 T20 5 1 =45");
    assert_eq!(corrected(&game, 2, "T5"), (scores("=60 T20 T5 1 =45"), vec![]));
    assert_eq!(corrected(&game, 2, "=100"), (scores("=60 =100 =45"), vec![]));
    assert_eq!(corrected(&game, 0, "T20"), (scores("T20 0 0 T20 5 1 =45"), vec![]));
    assert!(correct(&game, 0, &Change::Replace(scores("=179")), false).is_err());
    assert!(correct(&game, 3, &Change::Replace(scores("1 1")), false).is_err());
}

#[test]
fn a_visit_that_no_longer_busts_is_filled_with_misses() {
    let game = played(x01(101, 1), "=60 =0 T20 =45");
    assert_eq!(corrected(&game, 0, "=26"), (scores("=26 =0 T20 0 0 =45"), vec![]));
}

#[test]
fn a_visit_that_now_busts_loses_its_later_darts() {
    let (moves, warning) = corrected(&played(x01(101, 1), "=26 =0 T20 1 1 =45"), 0, "=60");
    assert_eq!(moves, scores("=60 =0 T20 =45"));
    assert_eq!(warning, [Consequence::Busts { leg: 1, seat: Seat(0) }, Consequence::Dropped { scores: 2 }]);
}

#[test]
fn a_leg_that_ends_sooner_keeps_the_next_leg() {
    let (moves, warning) = corrected(&played(x01(101, 2), "=51 =0 D20 0 0 =0 =10:1 =45"), 0, "=61");
    assert_eq!(moves, scores("=61 =0 D20 =45"));
    assert_eq!(warning[0], Consequence::EndsSooner { leg: 1, winner: Side(0) });
}

#[test]
fn a_leg_that_no_longer_ends_drops_the_next() {
    let (moves, warning) = corrected(&played(x01(101, 2), "=61 =0 =40:1 =45 =45"), 0, "=41");
    assert_eq!(moves, scores("=41 =0 =40"));
    assert_eq!(warning, [Consequence::Unfinished { leg: 1 }, Consequence::Dropped { scores: 2 }]);
}

#[test]
fn an_earlier_leg_can_keep_its_result_and_the_later_legs() {
    let game = played(x01(101, 2), "=61 =60 =40:1 =45 =45");
    let kept = |target, line| correct(&game, target, &Change::Replace(scores(line)), true).unwrap().moves;
    assert_eq!(kept(0, "=41"), scores("=41 =60 =40 LEG:1 =45 =45"));
    assert_eq!(kept(1, "=101:2"), scores("=61 LEG:1 =45 =45"));
}

#[test]
fn a_skipped_visit_is_inserted_and_a_doubled_one_deleted() {
    let game = played(x01(501, 1), "=60 =100 T20 5 1 =26");
    let inserted = correct(&game, 1, &Change::Insert(scores("=45")), false).unwrap();
    assert_eq!(inserted.moves, scores("=60 =45 =100 T20 5 1 =26"));
    assert_eq!(inserted.consequences, [Consequence::Redealt { visits: 3 }]);
    assert_eq!(correct(&game, 3, &Change::Delete, false).unwrap().moves, scores("=60 =100 =26"));
    assert_eq!(correct(&game, 5, &Change::Delete, false).unwrap().consequences, []);
    assert_eq!(
        correct(&game, 5, &Change::Insert(scores("T20")), false).unwrap().moves,
        scores("=60 =100 T20 5 1 T20 0 0 =26")
    );
}

#[test]
fn rulings_outlast_a_correction_and_can_be_changed_or_deleted() {
    let settings = Settings { roster: Roster::guests(3), ..x01(101, 2) };
    let game = played(settings, "=60 RETIRE:2 =45 LEG:3 =26");
    assert_eq!(corrected(&game, 0, "=61"), (scores("=61 RETIRE:2 =45 LEG:3 =26"), vec![]));
    assert_eq!(corrected(&game, 3, "LEG:1").0, scores("=60 RETIRE:2 =45 LEG:1 =26"));
    assert_eq!(corrected(&game, 0, "=101:2").0, scores("=101:2 RETIRE:2 =26"));
    assert!(correct(&game, 3, &Change::Replace(scores("=60")), false).is_err());
    let back_in = correct(&game, 1, &Change::Delete, false).unwrap();
    assert_eq!(back_in.moves[..6], scores("=60 0 0 0 =45 LEG:3"));
}

#[test]
fn after_a_retirement_the_rest_play_on_and_a_partner_throws_for_both() {
    let game = played(Settings { roster: Roster::guests(3), ..x01(101, 2) }, "=1 RETIRE:2 =1 =100:2 =1");
    assert_eq!(game.visits().iter().map(|visit| visit.seat.number()).collect::<Vec<_>>(), [1, 2, 3, 1, 3]);
    let doubles = Settings { roster: Roster::guests(4).in_teams(Some(2)), ..x01(101, 1) };
    let mut game = played(doubles, "RETIRE:1 =1 =1");
    assert_eq!((game.visits()[1].seat, game.to_move()), (Seat(2), Some(Seat(2))));
    game.apply(&Score::Retire(Seat(2))).unwrap();
    assert_eq!(
        (game.outcome().verdict, game.outcome().winners()),
        (Verdict::Walkover, &[Seat(1), Seat(3)][..])
    );
}

#[test]
fn a_side_that_has_retired_keeps_no_cricket_number_open() {
    let settings = single_leg(3, Rules::Cricket(cricket::Rules { is_cut_throat: false, rounds: None }));
    let game = played(settings, "T20 0 0  T20 0 0  RETIRE:3  T20");
    assert_eq!((game.board().standing(Side(0)), game.board().grid().unwrap()[0].is_dead), (0, true));
}

/// Generates any dart, with plenty of the doubles that matter at Killer.
fn dart() -> impl Strategy<Value = Dart> {
    let doubles = Dart::targets().filter(|dart| dart.number() <= 3 && dart.points() == 2 * dart.number());
    let doubles: Vec<Dart> = doubles.collect();
    prop::sample::select(Dart::targets().chain([Dart::MISS]).chain(doubles.repeat(8)).collect::<Vec<_>>())
}

fn settings() -> impl Strategy<Value = Settings> {
    let gate = |gates: &'static [Gate]| prop::sample::select(gates);
    let ways = (gate(&[Gate::Straight, Gate::Double]), gate(&[Gate::Straight, Gate::Double, Gate::Master]));
    let x01 = (101..200u32, ways).prop_map(|(start, (way_in, way_out))| {
        Rules::X01(x01::Rules { way_in, way_out, ..x01::Rules::new(start) })
    });
    let cricket = (any::<bool>(), prop::option::of(1..4u32))
        .prop_map(|(is_cut_throat, rounds)| Rules::Cricket(cricket::Rules { is_cut_throat, rounds }));
    let in_legs = |(rules, players, sets)| Settings { legs: 2, sets, ..single_leg(players, rules) };
    prop_oneof![
        4 => (prop_oneof![4 => x01, 1 => cricket], 1..4usize, 1..3u32).prop_map(in_legs),
        1 => (1..4usize, 1..9u32).prop_map(|(players, rounds)| single_leg(players, Rules::CountUp(count_up::Rules { rounds }))),
        1 => Just(killer(&[1, 2, 3])),
    ]
}

fn throw_all(settings: &Settings, darts: &[Dart]) -> (Match, Vec<Score>) {
    let mut game = Match::new(settings.clone());
    let moves =
        darts.iter().map(|&dart| Score::Dart(dart)).filter(|score| game.apply(score).is_ok()).collect();
    (game, moves)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: crate::unstable::quick_or_full(500, 3000), ..ProptestConfig::default() })]

    #[test]
    fn a_visit_as_darts_and_as_a_total_agree(settings in settings(), darts in prop::collection::vec(dart(), 0..90)) {
        let (by_darts, _) = throw_all(&settings, &darts);
        let totals = by_darts.visits().iter().flat_map(|visit| match (by_darts.profile().takes_totals, visit.ending) {
            (false, _) => visit.scores.clone(),
            (_, Some(Ending::Bust)) => vec![Score::BUST],
            (_, Some(Ending::Leg(_))) if by_darts.profile().has_legs => vec![Score::Total { points: visit.points, darts: Some(visit.darts), at_double: None }],
            _ => vec![Score::total(visit.points)],
        });
        let totals: Vec<Score> = totals.chain(by_darts.current().scores.clone()).collect();
        let by_totals = Match::replay(settings.clone(), &totals).unwrap();
        prop_assert_eq!((by_totals.leg(), by_totals.won_legs()), (by_darts.leg(), by_darts.won_legs()));
        for seat in 0..settings.roster.count() {
            // A total does not tell how many of its darts were at a double.
            let columns = &Vec::from_iter(by_darts.reviewed_columns());
            prop_assert_eq!(figures(&by_totals, seat, columns), figures(&by_darts, seat, columns));
        }
    }

    #[test]
    fn a_correction_equals_the_match_entered_right(
        settings in settings(),
        darts in prop::collection::vec(dart(), 1..90),
        target: prop::sample::Index,
        right in dart(),
    ) {
        let (wrong, mut moves) = throw_all(&settings, &darts);
        let target = target.index(moves.len());
        let correction = correct(&wrong, target, &Change::Replace(vec![Score::Dart(right)]), false).unwrap();
        let corrected = Match::replay(settings.clone(), &correction.moves).unwrap();
        moves[target] = Score::Dart(right);
        let ends = |game: &Match| game.visits().iter().map(|visit| (visit.moves().end, visit.leg, visit.seat)).collect::<Vec<_>>();
        let place = |game: &Match| (game.current().leg, game.to_move());
        match Match::replay(settings, &moves) {
            Ok(right) if (ends(&right), place(&right)) == (ends(&wrong), place(&wrong)) => prop_assert_eq!(corrected, right),
            _ => prop_assert!(correction.moves.len() >= moves.len() || !correction.consequences.is_empty()),
        }
    }
}
