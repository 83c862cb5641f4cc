//! Looking the last word up, where any word is allowed, and the party timer that tightens.

use serde_json::json;

use crate::support::{App, Expect};

#[test]
fn a_known_word_shows_its_meaning_at_no_cost() {
    let mut app = App::start("words");
    app.press("<C-o>")
        .shows("no word to look up")
        .enter("tank")
        .press("<C-o>")
        .shows("is in the dictionary: a big container");
    app.enter("kick").shows("Chain · 2 words");
    App::start("words").enter("사과").press("<C-o>").shows("과일");
    App::start("words").enter("γάτα").press("<C-o>").shows("no dictionary for that script");
}

#[test]
fn a_korean_verb_is_said_to_be_no_noun() {
    App::start("words").enter("기쁘다").press("<C-o>").shows("a verb or an adjective, and no noun");
}

#[test]
fn escape_lets_an_unknown_word_stand_and_the_timer_waits() {
    let mut app = App::start("words --timer 10");
    app.enter("tap pzzk").press("ki<C-o>").shows("The table decides").after(60.0).press("x<Esc><Esc>");
    app.no_longer_shows("The table decides")
        .shows("> ki │")
        .shows("10 s")
        .enter("ck")
        .shows("Chain · 3 words");
}

#[test]
fn enter_makes_it_a_fault_and_undo_takes_that_back() {
    let mut app = App::start("words --players Ann,Bo");
    app.enter("tap pzzk")
        .press("<C-o>")
        .after(1.0)
        .press("<Enter>")
        .shows("Bo's \"pzzk\" is not in the dictionary")
        .shows("[2, 1]");
    assert_eq!(
        app.stored_moves().last(),
        Some(&json!({"move": "fault", "text": "pzzk", "reason": "unknown-word"}))
    );
    app.restart("").press("<C-z>").shows("tap → pzzk").shows("starts with k");
}

#[test]
fn with_spare_lives_the_next_player_gets_the_letter_that_it_answered_and_a_lost_life_back() {
    let mut app = App::start("words --players Ann,Bo,Cy --lives 2");
    app.enter("tap pzzk").press("<C-g>").shows("Cy ♥·").after(1.0).press("<C-o>").after(1.0).press("<Enter>");
    app.shows("Bo ♥·").shows("Cy ♥♥").shows("Cy a word that starts with p").shows("Chain · 1 word");
}

#[test]
fn a_party_timer_loses_a_second_each_time_round_and_a_plain_one_does_not() {
    let words = "tank kick know wheel land dream";
    let mut party = App::start("words --rules party --players 3");
    party.enter(words).shows("↓ 18 s a turn");
    party.restart("").shows("Paused at 18 s");
    App::start("words --dictionary --lives 3 --timer 20 --players 3").enter(words).shows("─ 20 s");
}
