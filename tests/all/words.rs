//! The classic word chain and its overlays.

use crate::driver::made_up_chain;
use crate::support::{App, Expect, PUBLISHED};

#[test]
fn what_is_no_word_stays_in_the_line_and_puts_nobody_out() {
    let mut app = App::start("");
    app.press("<Enter>").shows("type a word, and then press Enter");
    app.press("k9<Enter>").shows("> k9").shows("\"9\" is not a letter").shows("turn 1");
    app.press("<C-u>ice cream<Enter>").shows("> ice cream").shows("more than one word");
}

#[test]
fn the_marks_describe_only_the_word_being_typed() {
    let mut app = App::start("");
    app.enter("tank").shows("· starts with k · 2+ letters · new (1 used)");
    app.press("k").shows("✓ starts with k · 2+ letters · new (1 used)");
    app.press("<Backspace>tank").shows("✗ starts with k ✓ 2+ letters · new (1 used)");
    app.press("<Enter>").shows("\"tank\" was already played");
}

#[test]
fn giving_up_ends_the_game_and_undo_crosses_the_end() {
    let mut app = App::start("words --players Ann,Bo,Cy");
    app.enter("tank").press("<C-g>").shows("Bo is out on turn 1: [2, 1]").shows("gave up on \"k\"");
    app.press("<C-z>").shows("Bo a word that starts with k").press("<C-y>").shows("[2, 1]");
}

#[test]
fn a_bounced_or_held_enter_is_no_rematch() {
    let mut app = App::start("");
    app.enter("tank tank").press("<Enter>").after(0.6);
    for _ in 0..60 {
        app.press("<Enter>").after(0.03).shows("[2, 1]");
    }
    app.after(0.5).press("<Enter>").shows("begin with any word").enter("tank").shows("(1 used)");
}

#[test]
fn the_loser_can_take_seat_one() {
    let mut app = App::start("words --players Ann,Bo,Cy");
    app.enter("tank apple").press("<C-l>").shows("Bo · Cy · Ann");
}

#[test]
fn a_long_chain_follows_its_end_scrolls_and_shows_the_earlier_copy() {
    let mut app = App::start("");
    let words = made_up_chain(450);
    app.resize(80, 27);
    app.enter(&words[..301].join(" "))
        .shows(&words[300])
        .enter(&words[301..].join(" "))
        .shows(&words[449])
        .no_longer_shows(&words[300]);
    app.press(&"<PageUp>".repeat(90)).shows(&words[0]).press(&"<Down>".repeat(120)).shows(&words[449]);
    app.enter(&words[120]).shows(&format!("▶ {}", words[120])).shows("as word 121");
}

#[test]
fn the_line_keeps_its_place_from_the_rules_to_the_result() {
    for (width, height) in [(40, 12), (80, 24), (160, 45)] {
        let mut app = App::start("words --dictionary");
        let place = app.resize(width, height).cursor();
        assert_eq!(app.enter("kite").cursor(), place);
        assert_eq!(app.enter("elephent").press("<Home>").shows("Did you mean").cursor(), place);
        assert_eq!(app.press("<Esc><C-g>").shows("[2, 1]").cursor(), place);
    }
}

#[test]
fn tab_keeps_both_half_typed_lines() {
    let mut app = App::start("");
    app.press("tan<Tab>2D<Tab>").shows("> tan").press("<Tab>").shows("> 2D");
}

#[test]
fn the_line_is_edited_by_letter_and_measured_in_cells() {
    let mut app = App::start("");
    let (start, _) = app.cursor().unwrap();
    assert_eq!(app.press("가나다<Left>").cursor().unwrap().0, start + 4);
    app.press("<Backspace>\u{1105}\u{1161}").shows("> 가라다");
    assert_eq!(app.press("<C-u>ｶﾞ").cursor().unwrap().0, start + 2);
}

#[test]
fn a_paste_only_fills_the_line_and_has_a_limit() {
    let mut app = App::start("");
    app.paste("tank\r\nki\x1bck\n").shows("> tank kick").shows("(0 used)").press("<C-u>");
    app.paste(&"a".repeat(4097)).shows("at most 4 KiB").paste(&"a".repeat(4096)).no_longer_shows("4 KiB");
}

#[test]
fn every_overlay_closes_with_the_key_that_opened_it_and_with_esc() {
    let mut app = App::start("");
    let before = app.enter(PUBLISHED).press("ta").text();
    for key in ["<F1>", "<F2>", "<F3>", "<F4>", "<C-n>"] {
        for closer in [key, "<Esc>"] {
            assert_ne!(app.press(key).text(), before);
            assert_eq!(app.press(closer).text(), before, "{key}");
        }
    }
}

#[test]
fn a_popup_keeps_its_border_over_wide_letters() {
    for width in [80, 81, 82, 83] {
        let mut app = App::start("");
        let screen = app
            .resize(width, 24)
            .enter(&["가".repeat(20), "가".repeat(21), "가".repeat(22)].join(" "))
            .press("<C-n>")
            .text();
        assert!(screen.lines().skip(4).take(8).all(|row| row.matches('┃').count() == 2), "{screen}");
    }
}

#[test]
fn a_korean_verb_is_told_that_only_nouns_count() {
    App::start("words --dictionary --lang ko").enter("예쁘다").shows("only nouns count");
    assert!(crate::support::run("define 예쁘다", "").out.contains("only nouns count"));
}

#[test]
fn a_dead_end_with_rare_words_left_says_so() {
    let mut app = App::start("words --dictionary --lang ko");
    app.enter("이름").shows("No common word could follow").press("<C-u>");
    app.enter("아이 이름").shows("No common word is left for 름(늠)");
}

#[test]
fn a_saved_game_keeps_a_verdict_that_the_dictionary_would_no_longer_give() {
    let mut app = App::in_home(crate::support::copy_of_samples("v1-old-verdicts"), "");
    app.shows("예쁘다 → 다수").shows("수칙").shows("any letter will do");
}

#[test]
fn either_every_card_has_its_count_of_words_or_none_has() {
    let mut app = App::start("words --lives 3 --players Ann,Bo,Cy,Dee");
    let cards = app.enter("ab bc cd de ef").text().lines().nth(1).unwrap().to_owned();
    assert!([0, 4].contains(&cards.matches("word").count()), "{cards}");
}
