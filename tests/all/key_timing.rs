//! A held key acts once, and every press that was meant counts, however quick.

use crate::driver::Driver;
use crate::support::{App, Expect};

/// Sends a key as a terminal does while it is held: once, again after a delay, and then at short gaps.
fn hold_with<'a>(app: &'a mut Driver, key: &str, delay: f64, gap: f64) -> &'a mut Driver {
    app.press(key).after(delay);
    (0..60).fold(app, |app, _| app.press(key).after(gap))
}

fn hold<'a>(app: &'a mut Driver, key: &str) -> &'a mut Driver {
    hold_with(app, key, 0.5, 0.033)
}

#[test]
fn a_quick_second_enter_ends_a_cricket_visit() {
    for gap in [0.11, 0.15, 0.24] {
        let mut app = App::start("darts --game cricket --players Ann,Bo");
        app.enter("T20").after(gap).press("<Enter>").shows("Ann: T20 MISS MISS");
        app.enter("T19").shows("Bo darts >");
        assert_eq!(app.saved_moves(), [4]);
    }
}

#[test]
fn holding_the_key_that_gives_up_costs_one_life_on_any_keyboard() {
    for (delay, gap) in [(0.5, 0.033), (0.25, 0.1), (0.5, 0.2), (1.0, 0.033), (1.0, 0.4)] {
        let mut app = App::start("words --players 4 --lives 2");
        hold_with(app.enter("tank"), "<C-g>", delay, gap).shows("^G ignored").shows("Player 2 loses a life");
        assert_eq!(app.saved_moves(), [2]);
    }
}

#[test]
fn the_next_player_can_give_up_after_a_moment_or_after_another_key() {
    let mut app = App::start("words --players 4 --lives 2");
    app.enter("tank").press("<C-g>").after(1.05).press("<C-g>").shows("^G ignored: held or doubled");
    assert_eq!(app.saved_moves(), [2]);
    app.after(1.1).press("<C-g>").no_longer_shows("^G ignored").press("k<C-g>");
    assert_eq!(app.saved_moves(), [4]);
}

#[test]
fn an_ignored_key_leaves_the_verdict_and_its_sign_goes_by_itself() {
    for (arguments, sign) in [("", "Enter ignored"), ("--ui ko", "Enter 무시")] {
        for (width, height) in [(40, 12), (80, 24), (160, 45)] {
            let mut app = App::start(arguments);
            let verdict = app.resize(width, height).enter("tank tank").text();
            app.press("<Enter>").shows(sign).shows("[2, 1]");
            assert_eq!(app.wait(60.0), 1);
            assert_eq!(app.text(), verdict);
        }
    }
}

#[test]
fn an_input_methods_second_enter_after_a_word_is_no_news() {
    let mut app = App::start("words --dictionary --players Ann,Bo");
    let screen = app.enter("사과 과꽉").press("<Enter>").shows("not in the dictionary").text();
    assert!(!screen.contains("ignored"), "{screen}");
}

#[test]
fn each_guard_shows_the_key_that_it_drops() {
    App::start("").enter("tank tank").after(0.8).press("<Enter>").shows("Enter ignored: the game just ended");
    App::start("darts --game 501").enter("60").press("6--").shows("- ignored: the line is empty");
}

#[test]
fn a_held_undo_stops_but_quick_presses_all_count() {
    let mut app = App::start("darts --game 501");
    hold(app.enter("60 45 26 41 85 100 30 7"), "<C-z>");
    // The first repeat cannot be told from a press.
    assert_eq!(app.saved_moves(), [6]);
    (0..4).for_each(|_| drop(app.after(0.11).press("<C-z>").text()));
    assert_eq!(app.saved_moves(), [2]);
    (0..3).for_each(|_| drop(app.after(0.11).press("<C-y>").text()));
    assert_eq!(app.saved_moves(), [5]);
}

#[test]
fn a_held_key_still_edits_and_scrolls() {
    let mut app = App::start("darts --game 501 --players Ann,Bo");
    hold(app.enter("60 45 26 41").press("123456"), "<Backspace>").shows("Ann total > ");
    hold(&mut app, "<Up>").enter("100").shows("60 → 100");
}

#[test]
fn holding_delete_does_not_empty_the_house_words() {
    let mut app = App::start("words --dictionary");
    for word in ["aqqa", "aqqqa", "aqqqqa", "aqqqqqa"] {
        app.enter(word).press("<C-a>");
    }
    hold(app.press("<F4>"), "<Delete>").shows("aqqqqa English").shows("aqqqqqa English");
}

#[test]
fn holding_the_key_that_steps_gives_no_answer_of_the_quiz_away() {
    for key in ["<Right>", "<PageDown>"] {
        let mut app = App::start("quiz darts --seed 7");
        hold(app.enter("1"), key).shows("Quiz 2/10").shows("What is the total");
    }
}
