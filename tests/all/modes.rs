//! Playing on, the ways to play, and the result that leads into the next game.

use hotseat::unstable::quick_or_full;
use serde_json::Value;

use crate::support::{App, Expect, run};

#[test]
fn the_rest_play_on_with_the_chain_kept_until_one_wins() {
    let mut app = App::start("words --players Ann,Bo,Cy");
    app.enter("tank apple").shows("Bo is out on turn 1: [2, 1]").shows("Enter play on");
    app.press("<Enter>").shows("[2, 1]").after(2.0).press("<Enter>").shows("Cy a word that starts with k");
    app.press("<C-z>").shows("[2, 1]").press("<C-y>").enter("kite");
    let mut app = app.restart("");
    app.shows("tank → kite").press("<C-g>").spells_out("Cy WINS").shows("1. Cy 2. Ann 3. Bo");
    assert_eq!(app.history()[0]["winners"], serde_json::json!([3]));
}

#[test]
fn the_flag_plays_on_without_asking() {
    let mut app = App::start("words --players Ann,Bo,Cy --play-on");
    app.enter("tank apple").shows("Bo is out.").shows("Cy a word that starts with k");
    app.restart("").press("<C-g>").spells_out("Ann WINS");
}

#[test]
fn a_word_typed_at_the_result_plays_on_or_opens_the_rematch() {
    let mut app = App::start("words --players Ann,Bo,Cy");
    app.enter("tank apple kite").shows("has just ended").after(2.0).enter("kite").shows("tank → kite");
    app.press("<C-g>").after(2.0).enter("melon").shows("Bo a word that starts with n");
    assert_eq!(app.saved_moves(), [1, 5]);
}

#[test]
fn ctrl_r_is_the_rematch_where_enter_plays_on() {
    App::start("words --players 3")
        .enter("tank apple")
        .after(2.0)
        .press("<C-r>")
        .shows("begin with any word");
}

#[test]
fn backwards_asks_for_the_end_and_hints_at_it() {
    let mut app = App::start("words --reverse --dictionary --players Ann,Bo");
    app.enter("tank").shows("Bo a word that ends with t").press("<C-t>").shows("Hint: _");
    app.press("cat").shows("✓ ends with t").press("<Enter>").enter("cow");
    app.restart("").shows("\"cow\" ends with w, but c was needed");
}

#[test]
fn the_computer_keeps_to_every_mode_in_both_languages() {
    let games = [
        ("--reverse", "tank"),
        ("--length 4", "tank"),
        ("--base-words --dead-ends ban", "tank"),
        ("--theme animals --reverse", "tiger"),
        ("--theme places --lives 2", "Spain"),
        ("--lang ko --length 3", "기러기"),
        ("--lang ko --reverse --dead-ends ban", "사과"),
        ("--theme countries", "프랑스"),
    ];
    for (mode, opening) in games.into_iter().skip(quick_or_full(3, 0)).step_by(quick_or_full(4, 1)) {
        for level in ["normal", "expert"] {
            let mut app = App::start(&format!("words --computer {level} --seed 1 {mode}"));
            app.enter(opening).after(2.0).shows("Chain · 2 words");
            app.restart("").shows("Chain · 2 words");
        }
    }
}

#[test]
fn a_dead_end_cannot_open_and_is_announced_where_it_wins() {
    let korean = |flags| App::start(&format!("words --lang ko --dictionary {flags}"));
    korean("").enter("나트륨").shows("cannot open a game");
    korean("")
        .enter("누나 나트륨")
        .shows("No common word is left for 륨(윰)")
        .press("<C-g>")
        .spells_out("Player 2 WINS");
    korean("--dead-ends free").enter("누나 나트륨").shows("start with any letter");
    korean("--dead-ends ban").enter("누나 나트륨").shows("dead ends are banned").shows("Chain · 1 word");
}

#[test]
fn a_theme_takes_phrases_and_counts_the_words_left() {
    let mut app = App::start("words --theme countries");
    app.enter("Spain").press("New Zealand<Enter>").shows("Spain → New Zealand").shows("words left");
    app.enter("dog").shows("not on the Countries list");
    app.restart("").shows("Spain → New Zealand");
    App::start("words --dictionary").press("ice cream<Enter>").shows("Chain · 1 word");
}

#[test]
fn a_refusal_suggests_the_near_word_or_names_the_inflection() {
    App::start("words --dictionary").enter("elefant").shows("Did you mean elephant?");
    App::start("words --base-words").enter("pens").shows("is no base word");
}

#[test]
fn a_family_game_hands_a_rude_word_back() {
    App::start("words --family").enter("fuck").shows("Not that word").shows("begin with any word");
    App::start("words --computer easy").enter("fuck").shows("Not that word");
    App::start("words").enter("fuck").shows("Chain · 1 word");
}

#[test]
fn among_people_each_has_one_hint() {
    let mut app = App::start("words --dictionary --players Ann,Bo");
    app.press("<C-t><C-t>").shows("_").enter("tank").press("<C-t>").shows("Hint: k").enter("kite");
    app.restart("").press("<C-t>").shows("yours is spent");
}

#[test]
fn a_time_out_rings_the_bell_unless_the_menu_has_silenced_it() {
    let mut app = App::start("words --timer 5 --lives 3");
    assert!(!app.enter("tank").after(4.0).has_rung());
    assert!(app.after(1.5).has_rung());
    app.choose("Silence");
    let mut app = app.quit_and_start("words --timer 6 --lives 3");
    assert!(!app.enter("tank").after(6.5).shows("loses a life").has_rung());
}

#[test]
fn judge_names_the_new_reasons_and_solve_keeps_to_the_mode() {
    let field =
        |command, name| run(command, "").out.parse::<Value>().unwrap()[name].as_str().unwrap().to_owned();
    assert_eq!(field("judge --json --reverse tank kick", "reason"), "wrong-end");
    assert_eq!(field("judge --json --length 4 tank tan", "reason"), "wrong-length");
    assert_eq!(field("judge --json --length 4 tank a", "reason"), "too-short");
    let word = field("solve --json --reverse --length 4 tank", "word");
    assert!(word.len() == 4 && word.ends_with('t'), "{word}");
}

#[test]
fn options_that_cannot_go_together_are_refused_with_their_cause() {
    let refusals = [
        ("judge --length 1 tank", "length must be from 2 to 50"),
        ("judge --base-words --lang ko 사과", "need the English dictionary"),
        ("words --base-words --theme food", "need the English dictionary"),
        ("words --dead-ends ban --no-dictionary", "needs a dictionary"),
        ("solve --theme food --word-list x", "cannot be used with"),
    ];
    for (command, cause) in refusals {
        let ran = run(command, "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{command}: {}", ran.err);
    }
}
