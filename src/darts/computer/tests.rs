use super::{Aims, number_on_grid, *};
use crate::darts::games::{Rules, cricket, x01};
use crate::darts::matches::Settings;
use crate::game::Roster;

fn played(rules: Rules, players: usize, line: &str) -> Match {
    let scores: Vec<Score> = Score::read_all(line).map(Result::unwrap).collect();
    Match::replay(Settings::single_leg(Roster::guests(players), rules), &scores).unwrap()
}

#[test]
fn it_aims_as_suits_its_spread_and_the_darts_in_hand() {
    let aim = |aims: &Aims, start, line| {
        Board::Standard.bed_at(aims.choose(&played(Rules::X01(x01::Rules::new(start)), 1, line))).to_string()
    };
    let (good, poor) = (Aims::new(8.0), Aims::new(25.0));
    assert_eq!([&aim(&good, 501, ""), &aim(&poor, 501, "")[1..]], ["T20", "19"]);
    assert_eq!(
        [aim(&good, 101, "=61"), aim(&good, 101, "=41"), aim(&good, 101, "=51 0 0")],
        ["D20", "S20", "BULL"]
    );
    assert!(aim(&good, 101, "=51").starts_with('S'));
}

#[test]
fn at_cricket_it_closes_when_ahead_and_scores_when_behind() {
    let number = |line| {
        let game = played(Rules::Cricket(cricket::Rules { is_cut_throat: false, rounds: None }), 2, line);
        number_on_grid(&game, &game.board().grid().unwrap())
    };
    assert_eq!(number(""), 20);
    assert_eq!(number("T20 T20 0  T18 0 0"), 18);
    assert_eq!(number("T20 0 0  T18 T18 0"), 20);
    assert_eq!(number("0 0 0  T20 T20 0"), 19);
}
