//! What is typed is read as it was meant, and a slip of the keyboard or the window costs nothing.

use crate::support::{App, Expect, run};

fn x01() -> App {
    App::start("darts --game 501 --players Ann,Bo")
}

#[test]
fn a_sum_is_previewed_and_scores_for_one_player() {
    for (line, points) in [("20+5+1", 26), ("3*20", 60), ("26+19", 45)] {
        let mut app = x01();
        app.press(line).shows(&format!("That makes {points}. That would leave {}", 501 - points));
        app.press("<Enter>").shows(&format!("Ann scored {points},")).shows("Bo total >");
    }
    x01().enter("*20+5+1").shows("Ann scored 72,");
    x01().enter("60").press("<Up>20+5").shows("That makes 25").press("<Enter>").shows("60 → 25");
}

#[test]
fn a_line_for_two_players_shows_who_gets_what() {
    x01().press("60 45").shows("60 for Ann, then 45 for Bo");
    x01().press("100 D19").shows("100 for Ann, then D19 for Bo");
    x01().press("T20 T20 T20 T20").shows("That is 2 visits");
    x01().enter("T20").press("T20 T20 T20").no_longer_shows("That is 2 visits");
    let mut app = App::start("darts --game cricket --players Ann,Bo");
    app.press("20 20 20 19").shows("S20 S20 S20 for Ann, then S19 for Bo");
}

#[test]
fn a_minus_soon_after_deleting_never_undoes_however_long_it_is_held() {
    let mut app = x01();
    app.enter("60 45").press("6---").after(0.5);
    for _ in 0..100 {
        app.press("-").after(0.03);
    }
    app.press("6<Backspace>").after(0.9).press("-");
    assert_eq!(app.saved_moves(), [2]);
    app.after(1.1).press("-").shows("Taken back from Bo: 45");
}

#[test]
fn every_undo_says_what_it_took_back() {
    x01().enter("60").press("<Up>26<Enter><C-z>").shows("from a throw of Ann on: 26 → 60");
    App::start("darts --players Ann").enter("1S2D*").press("<C-z>").shows("Taken back from Ann: 1S, 2D*");
    let mut app = App::start("words --players Ann,Bo");
    app.enter("tank").press("<C-g><C-z>").shows("Taken back from Bo: giving up");
    app.press("<C-z>").shows("from Ann: \"tank\"").press("<C-y>").shows("Played again for Ann: \"tank\"");
}

#[test]
fn a_refused_line_is_replaced_by_typing_and_edited_by_backspace_or_an_arrow() {
    let refused = || {
        let mut app = App::start("words --dictionary");
        app.enter("tigre");
        app
    };
    refused().press("tiger").shows("> tiger ");
    refused().press("<Backspace><Backspace>er").shows("> tiger ");
    refused().press("<Left>h").shows("> tigrhe ");
    x01().enter("450 45").shows("Ann scored 45,");
    x01().enter("450").press("-<Enter>").shows("Ann scored 45,");
    App::start("darts").enter("11S 1S1S1S").shows("Final total: 3");
    App::start("").press("<C-n>").enter("Ann ann Bo").shows("2 Bo");
}

#[test]
fn a_throw_that_lacks_its_ring_is_never_glued_to_the_next() {
    App::start("darts").enter("1 0S 2D3").press("<End>T<Enter>").shows("Final total: 31");
}

#[test]
fn the_kakao_screen_takes_misses_and_rings_first_but_score_does_not() {
    App::start("darts").enter("0 D7 miss").shows("Final total: 49");
    App::start("darts").enter("1S 2D 11S").shows("Throw 3: points run");
    for line in ["0 1S 1S", "D7 1S 1S", "miss 1S 1S"] {
        assert_eq!(run("score", line).code, 2, "{line}");
    }
}

#[test]
fn kana_link_across_scripts_small_letters_and_long_marks() {
    for chain in ["りんご ゴリラ らっぱ", "コーヒー ひこうき", "でんしゃ やま", "きょう うき きよう"]
    {
        assert_eq!(run("judge", chain).out, "[0, 0]\n", "{chain}");
    }
    assert_eq!(run("judge", "ねこ こね ネコ").out, "[1, 2]\n");
}

#[test]
fn a_stored_verdict_on_kana_stands() {
    let mut app = App::start("");
    app.enter("りんご ごま");
    let file = app.newest_file();
    let fault = "\"move\":\"fault\",\"text\":\"ゴリラ\",\"reason\":\"wrong-start\"";
    let text = std::fs::read_to_string(&file).unwrap().replace("\"move\":\"word\",\"text\":\"ごま\"", fault);
    std::fs::write(file, text).unwrap();
    app.restart("").shows("[2, 1]");
}

#[test]
fn undoing_a_word_that_was_just_allowed_takes_back_the_house_word() {
    let mut app = App::start("words --dictionary");
    app.enter("zzyzx").press("<C-a><C-z>").shows("no longer a house word");
    app.enter("zzyzx").shows("not in the dictionary").press("<Esc><F4>").shows("There are none");
    app.press("<F4><C-y><C-n><Enter>").enter("zzyzx").shows("Chain · 1 word");
}

#[test]
fn a_message_keeps_the_case_of_a_files_name() {
    let mut app = App::start("");
    app.press("<C-n><Tab><Down><Down><Down><Left><Down>tests/cases/lists/throws.xlsx<Enter>")
        .shows("file tests/cases/lists/throws.xlsx holds");
}

fn timed(arguments: &str, first_word: &str) -> App {
    let mut app = App::start(&format!("words --timer 10 --lives 3 --players Ann,Bo {arguments}"));
    app.enter(first_word);
    app
}

#[test]
fn the_timer_stops_while_the_window_is_too_small() {
    timed("", "tank")
        .after(2.0)
        .resize(30, 8)
        .after(60.0)
        .resize(80, 24)
        .shows("8 s")
        .after(1.0)
        .shows("7 s");
}

#[test]
fn a_suspended_game_comes_back_paused() {
    timed("", "tank").after(2.0).suspend(60.0).after(60.0).shows("Paused at 8 s");
}

#[test]
fn a_syllable_left_in_the_input_method_costs_the_next_player_nothing() {
    for wait in [0.0, 9.0, 600.0] {
        let mut app = timed("", "사과");
        // The input method sends its last syllable with the Enter, and may send that Enter twice.
        app.press("과").after(10.8 + wait).press("일<Enter><Enter>").shows("> 과일").shows("Ann ♥♥♥");
        app.enter("과자").shows("사과 → 과자");
    }
}

#[test]
fn forgetting_the_input_method_is_handed_back() {
    let mut app = App::start("");
    app.enter("사과 rhkdlf").shows("make \"과일\"").enter("과일").shows("사과 → 과일");
    App::start("words --lang ko").enter("tkrhk").shows("make \"사과\"").shows("begin with any word");
    App::start("").enter("dog 해").shows("make \"go\"").enter("사과").shows("[2, 1]");
    x01().enter("ㅠㅕㅣㅣ").shows("451");
}

#[test]
fn where_a_paste_looks_like_typing_it_stops_at_the_first_line_that_would_cost() {
    let mut app = App::start("");
    app.without_paste_events().enter("tank kick apple know").shows("> apple").shows("paste stops here");
    assert_eq!(app.saved_moves(), [2]);
    app.after(1.0).press("<Enter>").shows("[1, 2]");

    for (lines, moves) in [("60 179 45", 1), ("180 0 180 0 180 26", 4)] {
        let mut app = x01();
        app.without_paste_events().enter(lines).shows("paste stops here");
        assert_eq!(app.saved_moves(), [moves]);
    }
}
