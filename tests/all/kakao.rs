//! The Kakao scoreboard.

use crate::support::{App, Expect};

#[test]
fn a_star_lands_before_enter() {
    let mut app = App::start("darts");
    app.enter("1S").press("2D").shows("1 → 5 on Enter");
    app.press("*").shows("◀━★━").shows("1¹ × 2").shows("1 → 10 on Enter").shows("throw 1 (1 → 2)");
    app.press("<Backspace>").no_longer_shows("◀").press("*<Enter>3T<Enter>").shows("Final total: 37");
}

#[test]
fn a_star_doubles_an_aha() {
    App::start("darts").press("2D#").shows("negative: 4 → −4").press("<Enter>1S*").shows("4 → −4 → −8");
}

#[test]
fn half_a_throw_is_no_error_until_enter_and_a_line_is_played_whole() {
    let mut app = App::start("darts");
    app.enter("10").shows("✗ Throw 1: 10 needs a ring").press("<C-u>10").no_longer_shows("✗").press("<C-u>");
    app.enter("1S2X").shows("is no ring").press("<C-u>").enter("1S 1S2S3S").shows("only 2 throws left");
    assert_eq!(app.history()[0]["moves"], 1);
}

#[test]
fn a_late_prize_replaces_the_last_and_works_after_the_end() {
    let mut app = App::start("darts");
    app.enter("*").shows("A prize needs a throw").press("<C-u>").enter("1S2D3T#").shows("Final total: −22");
    app.press("*")
        .shows("The star replaces the aha on 3T. Total −22 → 63 on Enter")
        .press("<Enter>")
        .shows("The star replaces the aha on 3T.")
        .shows("Final total: 63")
        .press("<C-z>")
        .shows("Final total: −22");
}

#[test]
fn a_late_prize_goes_to_the_player_who_threw() {
    App::start("darts --players Ann,Bo").enter("1S1S5S * 1S1S1S").spells_out("Ann wins with 13");
}

#[test]
fn an_earlier_throw_is_corrected_or_left() {
    let mut app = App::start("darts --rounds 2");
    app.enter("1S2D*3T 1S").press("9<Up><Up><Up>").shows("correct > 2D*").press("<Esc>").shows("> 9");
    app.press("<Up><Up><Up><Up>5S<Enter>").shows("1S is now 5S").shows("38 → 46").shows("> 9");
}

#[test]
fn a_round_stays_until_the_next_digit_which_after_the_end_starts_the_rematch() {
    let mut app = App::start("darts --players Ann,Bo");
    app.enter("1S2D*3T").shows("3³").press("3").no_longer_shows("3³").press("<C-u>").enter("2S2D*2T");
    app.spells_out("Ann wins with 37")
        .press("1")
        .shows("Earlier games (Ann : Bo): 37 : 20")
        .press("<Backspace>")
        .spells_out("Ann wins");
    app.enter("1S1S1S 1S1S1S")
        .shows("A tie: Ann and Bo have 3")
        .shows("Earlier games (Ann : Bo): 37 : 20")
        .shows("Games won: Ann 1 · Bo 0");
}

#[test]
fn a_korean_input_method_types_throws() {
    App::start("darts").enter("１ㄴ２ㅇ＊３ㅅ").shows("Final total: 37");
}

#[test]
fn the_ending_has_the_standings_each_throw_and_the_winning_round() {
    let mut app = App::start("darts --players Ann,Bo,Cy --rounds 2");
    app.enter("1S2D*3T 10T*3D#5S 1S1S1S 1S1S1S 1S1S1S 7D1S1S")
        .shows("Winning round: 1996, by Bo in round 1.");
    app.shows("★ Bo 1996 10T* 3D# 5S 3 1S 1S 1S 1999 2 Cy 3 1S 1S 1S 51 7D 1S 1S 54 3 Ann 37");
}
