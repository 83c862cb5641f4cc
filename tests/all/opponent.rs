//! The computer at darts.

use serde_json::Value;

use crate::support::{App, Expect, run};

fn computers_darts(app: &App) -> Vec<Value> {
    app.stored_moves().into_iter().filter(|played| played["at"].is_array()).collect()
}

#[test]
fn its_darts_land_one_by_one_and_a_key_finishes_the_visit_without_being_lost() {
    let mut app = App::start("darts --game 501 --computer hard");
    app.enter("60").shows("Computer is throwing").after(0.9);
    assert_eq!(app.saved_moves(), [2]);
    app.after(0.5);
    assert_eq!(app.saved_moves(), [3]);
    app.enter("45").shows("45 │ 396").after(2.0).shows("Player 1 total >");
    assert_eq!((app.saved_moves(), app.wait(60.0)), (vec![8], 0));
}

#[test]
fn it_waits_while_the_game_is_covered() {
    let mut app = App::start("darts --game cricket --computer easy");
    app.enter("20 20 20").press("<F1>").after(10.0);
    assert_eq!(app.saved_moves(), [3]);
}

#[test]
fn an_undo_or_a_restart_does_not_make_it_throw_differently() {
    for (game, visit) in [("501", "60"), ("cricket", "1 1 1"), ("kakao --rounds 2", "1S1S1S")] {
        let mut app = App::start(&format!("darts --computer easy --game {game}"));
        app.enter(visit).after(3.0).press("<C-z>");
        assert_eq!(app.saved_moves(), [visit.matches(' ').count() as u64]);
        let mut app = app.restart("");
        app.enter(visit.split(' ').next_back().unwrap()).after(3.0);
        let darts = computers_darts(&app);
        assert_eq!((darts.len(), &darts[..3]), (6, &darts[3..]), "{game}");
    }
}

#[test]
fn a_seed_repeats_a_game() {
    let darts = |seed: u32| {
        let mut app = App::start(&format!("darts --game 301 --computer 50 --seed {seed}"));
        app.enter("26 26 26").after(3.0);
        computers_darts(&app)
    };
    assert_eq!(darts(1), darts(1));
    assert_ne!(darts(1), darts(2));
}

#[test]
fn it_plays_every_game_to_the_end() {
    for game in [
        "kakao",
        "501",
        "cricket",
        "cut-throat",
        "count-up",
        "killer",
        "clock",
        "shanghai",
        "halve-it",
        "bobs-27",
    ] {
        let mut app = App::start(&format!("darts --game {game} --computer expert --seed 1"));
        for _ in 0..40 {
            if app.press("miss miss miss<Enter>").after(100.0).text().contains("Enter rematch") {
                break;
            }
        }
        assert_eq!(app.history()[0]["winners"], serde_json::json!([2]), "{game}");
    }
}

#[test]
fn its_darts_cannot_be_typed_corrected_or_given_a_prize() {
    let mut app = App::start("darts --game 501 --computer easy");
    app.press("60 45<Enter>")
        .shows("would be the computer's")
        .enter("60")
        .after(3.0)
        .press("<Up>")
        .shows("correct > =60");
    let mut app = App::start("darts --computer easy --rounds 2");
    app.enter("1S1S5S").after(3.0).enter("#").shows("1S 1S 5S#");
}

#[test]
fn me_matches_the_first_players_form_or_says_that_it_cannot() {
    let mut app = App::start("darts --game 501 --computer me --players Ann");
    app.shows("Ann has too few darts of X01 saved to match, so the computer plays easy.")
        .enter("60")
        .after(3.0);
    let mut app = app.restart("darts --game 1001 --players ann");
    app.enter(&["45"; 15].join(" "));
    let mut app = app.restart("darts --game 501 --computer me --players Ann");
    app.shows("will average 46, to match the recent form of Ann").shows("Computer (me, 46)").enter("60");
    app.restart("darts --game 501 --computer me --players Ann").shows("Carrying on").shows("(me, 46)");
}

#[test]
fn a_level_that_does_not_exist_is_refused() {
    for (level, cause) in [("19", "from 20 to 100, not 19"), ("good", "try easy, normal, hard, expert, me")] {
        let ran = run(&format!("darts --computer {level}"), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn the_hint_bar_offers_to_skip_the_computers_visit() {
    let mut app = App::start("darts --game 501 --computer easy");
    app.enter("60").shows("Enter skip ahead").press("<Enter>").no_longer_shows("skip ahead");
    assert_eq!(app.saved_moves(), [4]);
}

#[test]
fn easy_answers_the_first_korean_animal_that_a_child_thinks_of() {
    for (seed, word) in (1..=5).flat_map(|seed| [(seed, "고양이"), (seed, "사자"), (seed, "돼지")]) {
        let mut app = App::start(&format!("words --lang ko --theme animals --computer easy --seed {seed}"));
        app.enter(word).wait(5.0);
        assert_eq!(app.stored_moves()[1]["move"], "word", "{word}");
    }
}
