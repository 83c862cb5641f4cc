use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::correction::correct;
use super::x01::Gate;
use super::*;
use crate::game::{Game, Players};

fn x01(start: u32, legs: u32) -> Settings {
    Settings { legs, ..Settings::new(Rules::X01(x01::Rules::new(start))) }
}

fn scores(line: &str) -> Vec<Score> {
    Score::read_all(line).map(Result::unwrap).collect()
}

fn played(settings: Settings, line: &str) -> Match {
    Match::replay(settings, &scores(line)).unwrap()
}

/// The corrected moves, and the warnings.
fn corrected(game: &Match, target: usize, line: &str) -> (Vec<Score>, String) {
    let correction = correct(game, target, &scores(line)).unwrap();
    (correction.moves, correction.warnings.join("; "))
}

#[test]
fn exactly_nine_totals_up_to_180_cannot_be_made() {
    let impossible: Vec<u32> = (1..=180)
        .filter(|&total| x01::fewest_darts(total, Gate::Straight, Gate::Straight).is_none())
        .collect();
    assert_eq!(impossible, [163, 166, 169, 172, 173, 175, 176, 178, 179]);
}

#[test]
fn a_bust_undoes_the_opening_double() {
    let rules = Rules::X01(x01::Rules { double_in: true, ..x01::Rules::new(101) });
    let mut game =
        played(Settings { players: Players::numbered(1), ..Settings::new(rules) }, "BULL T20 20 20 20");
    assert_eq!(game.board().standing(0), 101);
    assert!(game.apply(&scores("=1")[0]).is_err());
}

#[test]
fn figures_over_several_legs() {
    let game = played(x01(301, 2), "=180 =100 =121 =140 =60 =26 =141 =35 =100:2");
    let stats = game.stats(0);
    assert_eq!(
        (game.winner(), stats.darts, stats.best_leg, stats.highest_finish),
        (Some(0), 14, Some(6), Some(121))
    );
    assert_eq!((stats.big_visits, stats.average(), stats.first9()), ([2, 1, 1], 129.0, 129.0));
}

#[test]
fn in_cut_throat_another_player_can_win_on_your_dart() {
    let settings =
        Settings { players: Players::numbered(3), ..Settings::new(Rules::Cricket { cut_throat: true }) };
    let rounds = [
        "0 0 0  T20 20 0  0 0 0",
        "T20 T19 T18  0 0 0  T19 0 0",
        "T17 T16 T15  0 0 0  0 0 0",
        "BULL 25 0  0 0 0",
    ];
    let mut game = played(settings, &rounds.join(" "));
    assert_eq!((game.winner(), game.to_throw()), (None, Some(2)));
    game.apply(&scores("D19")[0]).unwrap();
    assert_eq!(game.winner(), Some(0));
}

#[test]
fn a_plain_correction_asks_nothing() {
    let game = played(x01(501, 1), "=60 T20 5 1 =45");
    assert_eq!(corrected(&game, 2, "T5"), (scores("=60 T20 T5 1 =45"), String::new()));
    assert_eq!(corrected(&game, 2, "=100"), (scores("=60 =100 =45"), String::new()));
    assert_eq!(corrected(&game, 0, "T20"), (scores("T20 0 0 T20 5 1 =45"), String::new()));
    assert!(correct(&game, 0, &scores("=179")).is_err());
    assert!(correct(&game, 3, &scores("1 1")).is_err());
}

#[test]
fn a_visit_that_no_longer_busts_is_filled_with_misses() {
    let game = played(x01(101, 1), "=60 =0 T20 =45");
    assert_eq!(corrected(&game, 0, "=26"), (scores("=26 =0 T20 0 0 =45"), String::new()));
}

#[test]
fn a_visit_that_now_busts_loses_its_later_darts() {
    let (moves, warning) = corrected(&played(x01(101, 1), "=26 =0 T20 1 1 =45"), 0, "=60");
    assert_eq!(moves, scores("=60 =0 T20 =45"));
    assert_eq!(warning, "a visit of Player 1 in leg 1 would bust; 2 later scores would no longer count");
}

#[test]
fn a_leg_that_ends_sooner_keeps_the_next_leg() {
    let (moves, warning) = corrected(&played(x01(101, 2), "=51 =0 D20 0 0 =0 =10:1 =45"), 0, "=61");
    assert_eq!(moves, scores("=61 =0 D20 =45"));
    assert!(warning.starts_with("leg 1 would end sooner, won by Player 1"), "{warning}");
}

#[test]
fn a_leg_that_no_longer_ends_drops_the_next() {
    let (moves, warning) = corrected(&played(x01(101, 2), "=61 =0 =40:1 =45 =45"), 0, "=41");
    assert_eq!(moves, scores("=41 =0 =40"));
    assert_eq!(warning, "leg 1 would not be finished; 2 later scores would no longer count");
}

fn dart() -> impl Strategy<Value = Dart> {
    prop::sample::select(Dart::targets().chain([Dart::MISS]).collect::<Vec<_>>())
}

fn settings() -> impl Strategy<Value = Settings> {
    let out = prop::sample::select(vec![Gate::Straight, Gate::Double, Gate::Master]);
    (101..200u32, any::<bool>(), out, 1..4usize, 1..3u32, 0..5).prop_map(
        |(start, double_in, out, players, sets, kind)| {
            let rules = if kind == 0 {
                Rules::Cricket { cut_throat: double_in }
            } else {
                Rules::X01(x01::Rules { start, double_in, out })
            };
            Settings { players: Players::numbered(players), rules, legs: 2, sets }
        },
    )
}

fn throw_all(settings: &Settings, darts: &[Dart]) -> (Match, Vec<Score>) {
    let mut game = Match::new(settings.clone());
    let moves =
        darts.iter().map(|&dart| Score::Dart(dart)).filter(|score| game.apply(score).is_ok()).collect();
    (game, moves)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 3000, ..ProptestConfig::default() })]

    #[test]
    fn a_visit_as_darts_and_as_a_total_agree(settings in settings(), darts in prop::collection::vec(dart(), 0..90)) {
        let (by_darts, _) = throw_all(&settings, &darts);
        let totals = by_darts.visits().iter().flat_map(|visit| match (settings.rules, visit.ending) {
            (Rules::Cricket { .. }, _) => visit.scores.clone(),
            (_, Some(Ending::Bust)) => vec![Score::Bust],
            (_, Some(Ending::Won(_))) => vec![Score::Total { points: visit.points, darts: Some(visit.darts) }],
            _ => vec![Score::Total { points: visit.points, darts: None }],
        });
        let totals: Vec<Score> = totals.chain(by_darts.current().scores.clone()).collect();
        let by_totals = Match::replay(settings.clone(), &totals).unwrap();
        prop_assert_eq!((by_totals.board(), by_totals.legs()), (by_darts.board(), by_darts.legs()));
        for seat in 0..settings.players.count() {
            prop_assert_eq!(by_totals.stats(seat), by_darts.stats(seat));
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
        let correction = correct(&wrong, target, &[Score::Dart(right)]).unwrap();
        let corrected = Match::replay(settings.clone(), &correction.moves).unwrap();
        moves[target] = Score::Dart(right);
        let ends = |game: &Match| game.visits().iter().map(|visit| (visit.moves().end, visit.leg, visit.seat)).collect::<Vec<_>>();
        let place = |game: &Match| (game.current().leg, game.to_throw());
        match Match::replay(settings, &moves) {
            Ok(right) if (ends(&right), place(&right)) == (ends(&wrong), place(&wrong)) => prop_assert_eq!(corrected, right),
            _ => prop_assert!(correction.moves.len() >= moves.len() || !correction.warnings.is_empty()),
        }
    }
}
