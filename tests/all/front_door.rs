//! The first screen of a game, with its ways to play.

use crate::support::{App, Expect};

#[test]
fn it_opens_on_the_classic_game_and_typing_starts_that() {
    let mut app = App::start("");
    app.shows("▶ Classic Party Points Daily Computer More…").shows("Player 1 · Player 2 Ctrl+N names");
    app.spells_out("TANK → KITE").press("t").no_longer_shows("Party").press("<Backspace>").shows("Party");
    app.enter("tank")
        .no_longer_shows("Party")
        .press("<Down>")
        .shows("classic · turn 1")
        .shows("Chain · 1 word");
    app.press("<Tab>").shows("▶ Kakao Real board On screen 501 Cricket More…").spells_out("1S 2D* 3T = 37");
}

#[test]
fn one_key_goes_round_every_way_and_each_is_explained() {
    let words =
        ["Party", "Points", "Daily", "Computer", "Themes", "Korean", "Backwards", "쿵쿵따", "Classic"];
    let darts = [
        "Real board",
        "On screen",
        "501",
        "Cricket",
        "Soft-tip",
        "Computer",
        "Cut-throat",
        "Count-Up",
        "Killer",
    ];
    for (screen, ways) in [("words", &words[..]), ("darts", &darts)] {
        let mut app = App::start(screen);
        for way in ways {
            let text = app.press("<Down>").shows(&format!("▶ {way}")).text();
            let explanation = text.lines().skip_while(|row| !row.contains('▶')).nth(1).unwrap();
            assert!(explanation.trim().len() > 20 && !explanation.contains(" · "), "{text}");
        }
        assert!(app.history().is_empty());
    }
    App::start("darts").press("<Up>").shows("▶ Bob's 27").click("More…").shows("▶ Kakao");
    App::start("").press("<Right><Right><Left>").shows("party · turn 1");
}

#[test]
fn going_round_keeps_the_players_and_their_own_options() {
    let mut app = App::start("words --players Ann,Bo,Cy --lives 2");
    app.shows("Lives: 2")
        .press("<Down>")
        .shows("party")
        .shows("Ann · Bo · Cy")
        .press("<Up>")
        .shows("2 lives");
    let mut app = App::start("words --players Ann --rules points");
    app.press("<Up>").shows("Ann · Player 2").press("<Down><Down><Down>").shows("Ann · Computer");
    app.press("<Down>").shows("easy computer · animals");
    // A full table has no seat for the computer.
    App::start("words --players 10 --daily").press("<Down>").shows("▶ Themes");
}

#[test]
fn the_options_open_on_what_the_way_leaves_to_choose() {
    App::start("").click("More…").press("<C-n><Tab><Right><Enter>").shows("food · turn 1");
    App::start("darts")
        .click("501")
        .press("<C-n><Tab><Right><Enter>")
        .shows("301 · double out")
        .shows("▶ 501");
}

#[test]
fn a_result_leads_back_to_it_and_a_tournament_has_none() {
    let mut app = App::start("darts --game 101 --players Ann,Bo");
    app.enter("101:2").shows("^E other ways").press("<C-e>").shows("Ann · Bo Ctrl+N").shows("Cricket");
    assert_eq!(app.saved_moves(), [1]);
    App::start("darts --tournament league --players 3").no_longer_shows("Cricket");
}

#[test]
fn the_hint_bar_offers_the_challenge_only_for_a_word_in_no_dictionary() {
    App::start("").enter("tank kzzk").shows("^O challenge").enter("kite").no_longer_shows("^O challenge");
}

#[test]
fn in_a_theme_a_letter_is_freed_that_a_child_could_hardly_answer() {
    App::start("words --theme animals").enter("fox").shows("start with any letter");
    App::start("words --theme animals").enter("cat").shows("starts with t");
    let mut app = App::start("words --theme animals");
    app.enter("girafe").shows("✗ Did you mean giraffe? Press Ctrl+D.");
}
