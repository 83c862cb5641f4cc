//! The classic word chain, the form and help.

use hotseat::unstable::made_up_chain;

use crate::support::{App, Expect, PUBLISHED};

#[test]
fn what_is_no_word_stays_in_the_line_and_puts_nobody_out() {
    let mut app = App::start("");
    app.press("<Enter>").shows("empty: type a word first");
    app.press("k9<Enter>").shows("> k9").shows("\"9\" is not a letter").shows("turn 1");
    app.press("<C-u>ice cream<Enter>").shows("> ice cream").shows("more than one word");
}

#[test]
fn two_marks_follow_the_typing_and_enter_settles_the_third() {
    let mut app = App::start("");
    app.enter("tank").shows("✓ was new (1 used)");
    app.press("k").shows("✓ starts with k · two letters · new (1 used)");
    app.press("<Backspace>tank").shows("✗ starts with k ✓ two letters · new (1 used)");
    app.press("<Enter>").shows("✗ new (1 used)");
}

#[test]
fn giving_up_ends_the_game_and_undo_crosses_the_end() {
    let mut app = App::start("words --players Ann,Bo,Cy");
    app.enter("tank").press("<C-g>").shows("Bo is out on turn 1: [2, 1]").shows("Gave up on k");
    app.press("<C-z>").shows("Bo a word that starts with k").press("<C-y>").shows("[2, 1]");
}

#[test]
fn a_bounced_or_held_enter_is_no_rematch() {
    let mut app = App::start("");
    app.enter("tank tank").press("<Enter>").after(0.6);
    for _ in 0..60 {
        app.press("<Enter>").after(0.03).shows("[2, 1]");
    }
    app.after(0.5).press("<Enter>").shows("0 words").enter("tank").shows("(1 used)");
}

#[test]
fn the_loser_can_take_seat_one() {
    let mut app = App::start("words --players Ann,Bo,Cy");
    app.enter("tank apple").press("<C-l>").shows("▶ 1 Bo").shows("2 Cy").shows("3 Ann");
}

#[test]
fn a_long_chain_follows_its_end_scrolls_and_shows_the_earlier_copy() {
    let (mut app, words) = (App::start(""), made_up_chain(450));
    app.enter(&words.join(" ")).shows(&words[449]).lacks(&words[300]);
    app.press(&"<PageUp>".repeat(20)).shows(&words[0]).press(&"<Down>".repeat(120)).shows(&words[449]);
    app.enter(&words[120]).shows(&format!("▶ {}", words[120])).shows("as word 121");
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
    app.paste("tank\r\nki\x1bck\n").shows("> tank kick").shows("0 words").press("<C-u>");
    app.paste(&"a".repeat(4097)).shows("at most 4 KiB").paste(&"a".repeat(4096)).lacks("4 KiB");
}

#[test]
fn the_form_opens_on_names_and_remembers_them() {
    let mut app = App::start("");
    app.press("<C-n>").lacks("Lives").enter("Ann ann").shows("Two players are called");
    app.press("<C-u><Enter>").shows("Add a second player").enter("민수 ").shows("2 민수 0 words");
    let mut app = app.restart("");
    app.press("<C-n>")
        .shows("1 Ann")
        .shows("2 민수")
        .press("<Up><Delete>Bo<Enter><Backspace>b<Enter><Enter>")
        .shows("2 Bob 0 words");
}

#[test]
fn the_form_offers_the_options_one_step_in() {
    let mut app = App::start("");
    app.press("<C-n>4<Tab><Right><Enter>").shows("party · turn 1").shows("4 Player 4 ♥♥♥");
    app.press("<Tab><C-n><Tab>170<Down><Right><Enter>")
        .shows("170 · double out · first to 2 legs")
        .shows("Player 2");
    app.press("<C-n><Tab>99<Enter>").shows("from 101 to 1001");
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
