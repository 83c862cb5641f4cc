//! A click does what the thing under it says.

use std::collections::BTreeSet;

use hotseat::unstable::quick_or_full;

use crate::support::{App, Expect};

#[test]
fn tabs_hints_and_the_menu() {
    let mut app = App::start("");
    app.click("Darts").shows("Kakao rules").click("Darts").shows("Kakao rules").enter("2D").click("undo");
    app.shows("Taken back").click("menu").shows("Menu").click_at((0, 2)).no_longer_shows("Menu");
    app.click("menu").click("Go to the word chain").shows("begin with any word");
}

#[test]
fn the_form() {
    let mut app = App::start("darts");
    app.click("501").click("Ctrl+N").click("options").click("Out").click("master");
    app.click("Legs").click(" 3 ").click("start").shows("501 · master out · first to 3 legs");
    app.click("More…").click("Count-Up").shows("round 1 of 8");
}

#[test]
fn the_history_by_a_click_and_by_the_wheel() {
    let mut app = App::start("darts");
    app.enter("1S1S1S 2S2S2S 3S3S3S").press("<F3>").click("total 3").click("total 3").press("<End>");
    app.shows("Replay").shows("Final total: 3").press("<Esc><F3>").scroll(1).press("<Enter><End>");
    app.shows("Final total: 6");
}

#[test]
fn the_wheel_scrolls_the_chain_but_chooses_no_throw() {
    let mut app = App::start("");
    app.enter(&crate::driver::made_up_chain(200).join(" ")).scroll(-100).shows("aaaaaaa →");
    app.press("<Tab>")
        .enter("1S2S3S")
        .press("<Up>")
        .shows("correct >")
        .scroll(-1)
        .shows("> 2S")
        .press("<Esc>");
    app.scroll(-1).no_longer_shows("correct >");
}

#[test]
fn a_throw_is_clicked_to_correct_it() {
    let mut app = App::start("darts --players Ann,Bo --rounds 2");
    app.enter("1S7D3T 4S5S6S")
        .click("7D")
        .shows("Ann correct > 7D")
        .click(" T ")
        .click(" 9 ")
        .shows("7D is now 9T");
    App::start("darts --game 501").enter("60 45 26").click("45 │").shows("Player 2 correct > =45");
}

#[test]
fn a_small_window_has_a_pad() {
    let mut app = App::start("darts");
    assert!(!app.text().contains("miss"));
    app.click("Kakao rules")
        .click(" T ")
        .click(" 10 ")
        .click("miss")
        .click("# aha")
        .click(" 2 ")
        .click("★ star")
        .shows("Final total: 1004");
    let mut app = App::start("darts --game cricket");
    app.click("Cricket").shows("D T 15 16 17 18 19 20 25 BULL miss");
    app.click(" T ").click(" 20 ").click(" 19 ").click(" 18 ").shows("T20 S19 S18, 5 marks");
}

#[test]
fn every_bed_of_both_boards_can_be_hit_in_a_large_window() {
    for (arguments, keys, count) in
        [("darts --rounds 999", "", 30), ("darts --game count-up --rounds 999", "/", 62)]
    {
        let mut app = App::start(arguments);
        app.resize(160, 45).press(keys);
        for place in (100..160).flat_map(|x| (2..36).map(move |y| (x, y))).step_by(quick_or_full(23, 1)) {
            app.click_at(place).press("<Esc>");
        }
        let moves = app.stored_moves();
        let beds = moves.iter().filter(|dart| dart["points"] != 0 && dart["number"] != 0);
        let beds: BTreeSet<String> =
            beds.map(|dart| format!("{} {} {}", dart["points"], dart["number"], dart["ring"])).collect();
        assert!((quick_or_full(count / 4, count)..=count).contains(&beds.len()), "{beds:?}");
    }
}

#[test]
fn the_menus_switch_takes_the_buttons_away_and_lasts() {
    let mut app = App::start("darts");
    app.click("Kakao rules").shows("9 10 miss");
    app.choose("Leave the mouse").no_longer_shows("9 10 miss");
    app.restart("darts").click("Word chain").shows("Kakao rules");
}

#[test]
fn the_wheel_chooses_no_throw_in_a_window_that_is_too_small() {
    let mut app = App::start("darts --game 501");
    app.enter("60").resize(39, 12).scroll(-1).resize(80, 24).enter("45");
    assert_eq!(app.saved_moves(), [2]);
}

#[test]
fn a_click_on_the_pad_leaves_what_is_typed() {
    let mut app = App::start("darts --game cricket");
    app.click_at((0, 1)).press("T2").click("BULL").shows("has not been played yet").enter("0");
    assert_eq!(app.stored_moves(), [serde_json::json!({ "move": "dart", "number": 20, "ring": "treble" })]);
}

#[test]
fn the_menu_is_as_wide_as_its_longest_entry() {
    let mut app = App::start("darts --game 101 --tournament league --players 3");
    app.click("menu").shows("Tournament: a score from another board");
}

#[test]
fn a_click_on_a_sign_or_the_menu_keeps_what_is_typed() {
    let mut app = App::start("darts");
    app.click("Kakao rules").enter("1S").press("2D").click("★ star").shows("> 2D*");
    app.press("<Enter>").enter("3T").shows("Final total: 37");
    let mut app = App::start("darts --game 501");
    app.press("T20 ")
        .click("bust")
        .shows("> T20 .")
        .click("menu")
        .shows("Menu")
        .press("<Esc>")
        .shows("> T20 .");
    assert!(!app.text().contains(".?") && app.saved_moves().is_empty());
}

#[test]
fn the_wheel_keeps_a_name_that_is_being_typed() {
    App::start("words --players Jhon,Bo")
        .choose("Rename")
        .press("Joh")
        .scroll(1)
        .enter("n")
        .shows("Jhon is now John");
}
