//! How the computer fares against itself and against simulated people. The benchmarks play the same games.
#![allow(dead_code, reason = "only the benchmarks print every figure")]

#[path = "../../benches/ladder/classic.rs"]
mod classic;
#[path = "../../benches/darts/computer.rs"]
mod computer;
#[path = "../../benches/darts/kakao.rs"]
mod kakao;
#[path = "../../benches/ladder/points.rs"]
mod points;
#[path = "../../benches/darts/real_board.rs"]
mod real_board;

use computer::Duel;
use hotseat::unstable::darts::Speed;
use hotseat::unstable::darts::computer::Thrower;
use hotseat::unstable::darts::games::gate::Gate;
use hotseat::unstable::darts::games::{
    Rules, bobs_27, clock, count_up, cricket, halve_it, killer, shanghai, x01,
};
use hotseat::unstable::game::{Game, Level, Seat, Skill};
use hotseat::unstable::quick_or_full;
use hotseat::unstable::words::{Lang, Theme};

#[test]
fn each_level_beats_the_one_below_in_korean() {
    let (levels, games, least) = quick_or_full((2, 4, 3), (Level::ALL.len(), 10, 6));
    for pair in Level::ALL[..levels].windows(2) {
        assert!(classic::wins(Lang::Korean, pair[1], pair[0], games) >= least, "{pair:?}");
    }
}

#[test]
fn a_child_usually_beats_easy_with_any_words() {
    let all = Vec::from_iter([None].into_iter().chain(Theme::ALL.map(Some)));
    let langs = quick_or_full(&[Lang::English][..], &[Lang::English, Lang::Korean]);
    let (themes, games, expected) =
        quick_or_full((vec![Some(Theme::Animals)], 10, 5..=9), (all, 200, 120..=170));
    for &lang in langs {
        for &theme in &themes {
            let played = classic::child_against_easy(lang, theme, games);
            let (wins, turns) = (played.persons_wins(), played.median_turns());
            assert!(turns >= 8 || theme.is_none(), "{turns} turns in {lang:?} {theme:?}");
            assert!(expected.contains(&wins), "{wins} of {games} in {lang:?} {theme:?}");
        }
    }
}

#[test]
fn hard_gives_an_adult_a_real_game_and_has_no_one_trick() {
    let english = classic::adult_against(Lang::English, Level::Hard, quick_or_full(3, 20));
    let (letter, ended) = english.favourite_ending();
    assert!(english.median_turns() >= 10 && ended <= 7, "{ended} by {letter}");
    if cfg!(feature = "full-tests") {
        assert!(classic::adult_against(Lang::Korean, Level::Hard, 21).median_turns() >= 8);
    }
}

#[test]
fn for_points_the_prizes_matter_and_each_level_beats_the_one_below() {
    use points::Player::{Adult, Computer, LongWords};
    let (count, langs, games, least) =
        quick_or_full((1, &[Lang::English][..], 2, 2), (usize::MAX, &[Lang::English, Lang::Korean], 20, 12));
    let levels = Level::ALL.windows(2).map(|pair| [Computer(pair[1]), Computer(pair[0])]);
    for players in levels.chain([[Adult, LongWords]]).take(count) {
        for &lang in langs {
            let won = points::results(lang, players, games).won;
            assert!(won >= least, "{won} of {games} in {lang:?}");
        }
    }
}

#[test]
fn the_pars_player_finds_a_star_in_about_two_turns_of_three() {
    for lang in [Lang::English, Lang::Korean] {
        let [stars, _] = points::pars_stars(lang, quick_or_full(20, 500));
        assert!((0.55..=0.75).contains(&stars), "{stars} in {lang:?}");
    }
}

#[test]
fn at_darts_it_averages_what_was_asked_for() {
    let (averages, legs, tolerance) =
        quick_or_full((&[27, 66][..], 20, 5.0), (&[20, 27, 45, 66, 100], 500, 2.0));
    for &average in averages {
        let found = computer::match_average(Skill::Average(average), legs);
        assert!((found - f64::from(average)).abs() < tolerance, "{average}: {found}");
    }
}

#[test]
fn at_darts_each_level_beats_the_one_below() {
    let (levels, games, least) = quick_or_full((2, 5, 0.6), (Level::ALL.len(), 100, 0.7));
    for pair in Level::ALL[..levels].windows(2) {
        for duel in [Duel::X01, Duel::Cricket, Duel::Kakao, Duel::RealBoard] {
            let wins = computer::wins(duel, [pair[1], pair[0]].map(Skill::Named), games);
            assert!(wins >= least, "{pair:?} {duel:?}: {wins}");
        }
    }
}

#[test]
fn the_better_thrower_finishes_and_mostly_wins_every_other_game() {
    let games = [
        Rules::X01(x01::Rules { way_in: Gate::Double, way_out: Gate::Master, ..x01::Rules::new(301) }),
        Rules::Cricket(cricket::Rules { is_cut_throat: true, rounds: None }),
        Rules::CountUp(count_up::Rules { rounds: 8 }),
        Rules::Killer(killer::Rules { numbers: vec![3, 14], is_drawn: false, lives: 3 }),
        Rules::Clock(clock::Rules),
        Rules::Shanghai(shanghai::Rules { rounds: 7 }),
        Rules::HalveIt(halve_it::Rules),
        Rules::Bobs27(bobs_27::Rules),
    ];
    let [expert, easy] = [Level::Expert, Level::Easy].map(|level| Thrower::of(Skill::Named(level)));
    let (legs, least) = quick_or_full((5, 4), (20, 17));
    for rules in games {
        let outcomes =
            (0..legs).map(|number| computer::leg(rules.clone(), [&expert, &easy], number).outcome());
        assert!(outcomes.filter(|outcome| outcome.winners() == [Seat(0)]).count() >= least, "{rules:?}");
    }
}

#[test]
fn thrown_kakao_darts_is_a_game_of_skill_in_which_the_prizes_are_worth_weighing() {
    let steady = kakao::Player { error_seconds: 0.05, weighs_prizes: false };
    let shaky = kakao::Player { error_seconds: 0.1, ..steady };
    let thoughtful = kakao::Player { weighs_prizes: true, ..steady };
    assert!((0.70..=0.95).contains(&steady.wins_against(shaky, Speed::Normal, 1000)));
    assert!((0.20..=0.50).contains(&steady.best_beds(Speed::Normal, 500)));
    // Weighing is slow, and its edge is too slight to show in a few games.
    if cfg!(feature = "full-tests") {
        assert!(thoughtful.wins_against(steady, Speed::Normal, 300) >= 0.55);
    }
}

#[test]
fn at_a_real_board_the_prizes_are_worth_weighing() {
    let [won, stars, ahas] = real_board::weighing_against_ignoring(quick_or_full(10, 300));
    assert!(stars > ahas, "{stars} {ahas}");
    if cfg!(feature = "full-tests") {
        assert!(
            won >= 0.62 && (0.10..=0.25).contains(&stars) && (0.03..=0.10).contains(&ahas),
            "{won} {stars} {ahas}"
        );
    }
}
