//! The daily game.

use tempfile::TempDir;

use crate::driver::Driver;
use crate::support::{App, Expect, run_in, squeezed};

fn start(home: &TempDir, day: &str, arguments: &str) -> Driver {
    Driver::start_on(day, home.path(), arguments, true).unwrap()
}

/// Plays a day's game by its hints, after giving up this many rounds. Returns the screen at the end.
fn play_daily(home: &TempDir, day: &str, given_up: usize) -> String {
    let mut app = Driver::start_on(day, home.path(), "words --daily --players Ann", true).unwrap();
    if app.after(2.0).text().contains("try again") {
        app.press("<C-r>");
    }
    for round in 0..8 {
        app.wait(1.1);
        if round < given_up {
            app.press("<C-g>");
            continue;
        }
        let screen = app.press("<C-t>").after(1.0).press("<C-t>").text();
        let word = screen.split_once("Hint: ").unwrap().1.split([':', ' ']).next().unwrap().to_owned();
        app.enter(&word);
    }
    squeezed(&app.after(1.0).text())
}

#[test]
fn only_a_days_first_try_counts_and_days_running_are_counted() {
    let home = TempDir::new().unwrap();
    let first = play_daily(&home, "2026-12-28", 8);
    assert!(first.contains("hotseat 2026-12-28 en: -40, par ") && first.contains("××××××××"), "{first}");
    assert!(
        first.contains("Your daily best is −40.") && !first.contains("in a row") && !first.contains("hint)"),
        "{first}"
    );
    let again = play_daily(&home, "2026-12-28", 0);
    assert!(
        again.contains("Your first try, −40, is the one that counts") && again.contains("(try 2, hint)"),
        "{again}"
    );
    let next_day = play_daily(&home, "2026-12-29", 4);
    assert!(next_day.contains("A new daily best! It was −40. 2 days in a row."), "{next_day}");
    assert!(!play_daily(&home, "2026-12-31", 8).contains("in a row"));
}

#[test]
fn the_line_tells_of_an_undo() {
    let mut app = App::start("words --daily");
    app.press("<C-g>").after(1.0).press("<C-z>");
    for _ in 0..8 {
        app.after(1.1).press("<C-g>");
    }
    app.shows("×××××××× (undo)").after(2.0).press("<Enter>").shows("points · round 1 of 8");
}

#[test]
fn the_line_tells_of_a_hint_that_was_taken_before_a_restart() {
    let home = TempDir::new().unwrap();
    start(&home, "2026-12-28", "words --daily --players Ann").press("<C-t>").shows("Hint: ");
    let result = play_daily(&home, "2026-12-28", 8);
    assert!(result.contains("×××××××× (hint)"), "{result}");
}

#[test]
fn todays_unfinished_game_is_carried_on_and_yesterdays_is_not() {
    let home = TempDir::new().unwrap();
    let start = |day| Driver::start_on(day, home.path(), "words --daily", true).unwrap();
    start("2026-12-28").shows("a word that starts with").press("<C-g>");
    start("2026-12-28").shows("daily 2026-12-28 · round 2 of 8").shows("goes on where you left it");
    let without_flags = Driver::start_on("2026-12-29", home.path(), "", true);
    without_flags.unwrap().shows("daily 2026-12-29 · round 1 of 8").shows("F3");
    start("2026-12-29").shows("daily 2026-12-29 · round 1 of 8");
}

#[test]
fn it_takes_no_word_that_the_players_allow() {
    let mut app = App::start("words --dictionary");
    app.enter("mzzzz").press("<C-a>").shows("house word");
    let mut app = app.restart("words --daily");
    app.shows("starts with m").enter("mzzzz").shows("not in the dictionary. Try another.").press("<C-a>");
    app.shows("no word can be allowed");
    assert_eq!(app.saved_moves(), [1]);
}

#[test]
fn a_finished_day_stands_and_opens_on_its_result() {
    let home = TempDir::new().unwrap();
    assert!(play_daily(&home, "2026-12-28", 8).contains("made par with: "));
    let mut app = start(&home, "2026-12-28", "words --daily");
    app.shows("en: -40, par")
        .press("<C-z>")
        .shows("cannot be undone")
        .press("<C-n><Enter>")
        .shows("en: -40, par");
    // The ways to play lead through the result, and on.
    app.press("<C-e>")
        .shows("▶ Classic")
        .press("<Down><Down><Down>")
        .shows("en: -40")
        .press("<Down>")
        .shows("▶ Computer");
}

#[test]
fn a_try_that_was_left_is_taken_up_again_with_its_undos() {
    let mut app = App::start("words --daily");
    app.press("<C-g>").after(1.1).press("<C-z><Down>").enter("tank");
    let mut app = app.quit_and_start("words --daily");
    for _ in 0..8 {
        app.after(1.1).press("<C-g>");
    }
    app.shows("(undo)");
}

#[test]
fn a_later_day_opens_on_its_own_game_for_whoever_played_last() {
    let home = TempDir::new().unwrap();
    play_daily(&home, "2026-12-28", 8);
    start(&home, "2026-12-29", "").shows("daily 2026-12-29 · round 1 of 8").shows("Ann a word");
    start(&home, "2026-12-29", "words --daily").shows("Ann a word");
    start(&home, "2026-12-29", "words").press("<Down><Down><Down>").shows("Ann a word");
    start(&home, "2026-12-29", "words --daily --players 1").shows("Player 1 a word").press("<C-g>");
    start(&home, "2026-12-30", "words --daily").shows("Player 1 a word");
}

#[test]
fn the_records_have_the_days_the_run_the_best_and_the_par() {
    let home = TempDir::new().unwrap();
    for day in ["2026-12-27", "2026-12-28"] {
        play_daily(&home, day, 8);
    }
    let mut app = start(&home, "2026-12-29", "");
    app.press("<F3>").shows("Daily Ann total -40").press("<Tab><Enter>");
    app.shows("English: 2 days played · 2 in a row · best −40").shows("12-27 12-28");
    let stats = run_in(home.path(), &["stats", "Ann"], b"").out;
    assert!(stats.contains("2 days played") && stats.contains("2026-12-28   -40, par "), "{stats}");
}

#[test]
fn the_opponent_of_a_classic_game_does_not_follow_a_player_into_the_daily_game() {
    let home = TempDir::new().unwrap();
    play_daily(&home, "2026-12-28", 8);
    start(&home, "2026-12-28", "").press("<C-e>").shows("Ann · Player 2");
    let screen = start(&home, "2026-12-29", "").press("<Down><Down><Down>").shows("▶ Daily").text();
    assert!(screen.contains("Ann") && !screen.contains("Player 2"), "{screen}");
}
