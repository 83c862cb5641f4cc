//! The menu, and the hint bar and help, which come from the same list of commands.

use crate::support::{App, Expect};

#[test]
fn it_opens_only_on_an_empty_line_and_closes_with_its_own_key_or_esc() {
    let mut app = App::start("");
    let before = app.enter("tank").text();
    for closer in ["?", "？", "<Esc>"] {
        app.press("?").shows("Give up ^G");
        assert_eq!(app.press(closer).text(), before);
    }
    app.press("k?").shows("> k?");
}

#[test]
fn it_lists_only_what_applies_now() {
    let mut app = App::start("words --dictionary");
    app.enter("zzyzx").press("?").shows("Allow the unknown word ^A").shows("Give up ^G");
    app.press("<C-a>?").shows("Undo ^Z").no_longer_shows("Allow the unknown word");
    app.press("<C-g>?").shows("Rematch, the loser first ^L").no_longer_shows("Give up");
}

/// Some terminals keep F1, F3, Ctrl+A, Ctrl+G and Ctrl+P for themselves.
#[test]
fn a_game_needs_no_key_but_those_of_the_menu() {
    let mut app = App::start("words --rules party --players Ann,Bo");
    app.enter("tank");
    app.choose("Pause").shows("Paused at 20 s");
    app.choose("Get a hint").shows("Hint: k");
    app.choose("Give up").shows("Bo loses a life");
    app.choose("Undo").shows("Taken back from Bo");
    app.choose("Rules and keys").shows("Take turns");
    app.choose("History").shows("History · 1 game");
    app.choose("Delete this game").shows("for good?");
    app.choose("Cancel");
    app.choose("Close");
    app.choose("Go to the darts").enter("1S2D");
    app.choose("Star").shows("1¹ × 2");
    app.choose("Demo");
    app.choose("To the end").shows("The total is 37");
}

#[test]
fn the_scorers_commands_are_there_too() {
    let mut app = App::start("darts --game 101 --players Ann,Bo");
    app.choose("Record a bust").shows("BUST! Ann").enter("61 0 40");
    app.enter("2").spells_out("Bo wins!");
}

#[test]
fn the_timer_waits_under_it() {
    App::start("words --timer 5").enter("tank").press("?").after(60.0).press("?").shows("5 s");
}

#[test]
fn its_switch_for_a_plain_screen_is_remembered() {
    let mut app = App::start("");
    app.enter("tank kick");
    app.choose("Draw with plain").shows("tank > kick");
    let mut app = app.restart("");
    app.shows("tank > kick");
    app.choose("Draw with all").shows("tank → kick");
}

#[test]
fn a_key_that_does_not_apply_says_why() {
    App::start("").press("<C-z>").shows("nothing to undo").press("<C-t>").shows("Hints need a dictionary");
}

#[test]
fn enter_straight_after_opening_it_costs_nothing() {
    let mut app = App::start("");
    app.enter("tank ?").shows("Take turns");
    assert_eq!(app.saved_moves(), [1]);
}
