use super::aims::{Aims, number_on_grid};
use super::ladder::{self, Duel};
use super::*;
use crate::darts::games::gate::Gate;
use crate::darts::games::{Rules, bobs_27, clock, count_up, cricket, halve_it, killer, shanghai, x01};
use crate::darts::matches::Settings;
use crate::game::Roster;

fn played(rules: Rules, players: usize, line: &str) -> Match {
    let scores: Vec<Score> = Score::read_all(line).map(Result::unwrap).collect();
    Match::replay(Settings::single_leg(Roster::guests(players), rules), &scores).unwrap()
}

#[test]
fn it_averages_what_was_asked_for() {
    for average in [20, 27, 45, 66, 100] {
        let found = ladder::match_average(Skill::Average(average), 500);
        assert!((found - f64::from(average)).abs() < 2.0, "{average}: {found}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        for duel in [Duel::X01, Duel::Cricket, Duel::Kakao] {
            let wins = ladder::wins(duel, [pair[1], pair[0]].map(Skill::Named), 100);
            assert!(wins >= 0.7, "{pair:?} {duel:?}: {wins}");
        }
    }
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
        let game = played(Rules::Cricket(cricket::Rules { is_cut_throat: false }), 2, line);
        number_on_grid(&game, &game.board().grid().unwrap())
    };
    assert_eq!(number(""), 20);
    assert_eq!(number("T20 T20 0  T18 0 0"), 18);
    assert_eq!(number("T20 0 0  T18 T18 0"), 20);
    assert_eq!(number("0 0 0  T20 T20 0"), 19);
}

#[test]
fn the_better_thrower_finishes_and_mostly_wins_every_other_game() {
    let games = [
        Rules::X01(x01::Rules { way_in: Gate::Double, way_out: Gate::Master, ..x01::Rules::new(301) }),
        Rules::Cricket(cricket::Rules { is_cut_throat: true }),
        Rules::CountUp(count_up::Rules { rounds: 8 }),
        Rules::Killer(killer::Rules { numbers: vec![3, 14], is_drawn: false, lives: 3 }),
        Rules::Clock(clock::Rules),
        Rules::Shanghai(shanghai::Rules { rounds: 7 }),
        Rules::HalveIt(halve_it::Rules),
        Rules::Bobs27(bobs_27::Rules),
    ];
    let [expert, easy] = [Level::Expert, Level::Easy].map(|level| Thrower::of(Skill::Named(level)));
    for rules in games {
        let outcomes = (0..20).map(|number| ladder::leg(rules.clone(), [&expert, &easy], number).outcome());
        assert!(
            outcomes.filter(|outcome| outcome.winners() == [crate::game::Seat(0)]).count() >= 17,
            "{rules:?}"
        );
    }
}
