//! Kakao darts at a real board.

use serde_json::{Value, json};

use crate::support::{App, Expect, copy_of_samples, run};

const GAME: &str = "darts --real-board --prizes 4/9+2,7/10+1 --players Ann,Bo";

fn stored(app: &App, field: &str) -> Value {
    app.stored_moves().iter().map(|stored| stored[field].clone()).collect()
}

#[test]
fn the_game_announces_the_prizes_and_awards_them() {
    let mut app = App::start(GAME);
    app.shows("real board · Kakao · round 1 of 3").spells_out("★ 4·14 # 9·19·2·12");
    app.enter("T20").shows("T20").shows("10³").shows("★ doubles your 1000");
    app.enter("14").shows("The star doubles throw 2 (4 → 8) and throw 1 (1000 → 2000)");
    app.enter("D19").shows("Ann 1927").shows("Bo > a dart");
    assert_eq!(
        app.stored_moves()[1],
        json!({"move": "throw", "points": 4, "ring": "single", "prize": "star", "dart": "S14"})
    );
    app.press("*20+4 25<Enter>").shows("Bo 2042").shows("★ 7 · 17 # 10 · 20 · 1 · 11");
    let mut app = app.restart(GAME);
    app.shows("Carrying on").enter("T20").shows("−1000");
}

#[test]
fn a_line_that_is_no_darts_is_handed_back() {
    let mut app = App::start(GAME);
    app.enter("20");
    for (line, reason) in [
        ("4D*", "awards the prizes"),
        ("*", "awards the prizes"),
        ("#", "awards the prizes"),
        ("60", "is no dart"),
        ("=60", "no totals"),
        ("1 2 3", "only 2 throws left; type one as T20"),
    ] {
        app.press(line).press("<Enter>").shows(reason).shows(&format!("> {line}"));
        assert!(app.has_rung(), "{line}");
    }
    app.press("<C-u>").after(1.0).press("<Enter>").shows("Bo >");
    app.after(1.5).press("/").shows("Ann >");
    assert_eq!(stored(&app, "dart"), json!(["S20", "MISS", "MISS", "MISS", "MISS", "MISS"]));
}

#[test]
fn its_demo_opens_on_its_own_scene_and_a_plain_screen_shows_no_decimal_points() {
    App::start(GAME).press("<F2>").shows("8/16 Kakao darts at a real board");
    App::start(&format!("{GAME} --plain")).shows("4, 14 # 9, 19, 2, 12");
}

#[test]
fn a_correction_works_the_prize_out_again_by_its_own_round() {
    let mut app = App::start("darts --real-board --prizes 4/9+2,7/10+1");
    app.press("T20 14 D19<Enter>17<Enter><Up><Up><Up>").shows("> S14").shows("★ 4 · 14");
    app.enter("17").shows("S14 is now S17").shows("1941 → 940");
    app.press("<C-z>").shows("1941");
}

#[test]
fn the_mouse_enters_darts_on_the_pad_and_on_the_board() {
    let mut app = App::start(GAME);
    app.click("Darts").click(" T ").click(" 15 ").click("BULL");
    assert_eq!(stored(&app, "points"), json!([5, 10]));
    assert_eq!(stored(&app, "dart"), json!(["T15", "BULL"]));
    let mut app = App::start(GAME);
    app.resize(160, 45).draw();
    app.click_at((130, 12));
    assert_eq!(app.stored_moves()[0]["points"], 10);
}

#[test]
fn the_result_keeps_the_last_stars_sentence_and_names_the_deciding_round() {
    let mut app = App::start("darts --players Ann,Bo");
    app.enter("10T1S1S 1S2S3S*").shows("The star doubles throw 3").shows("Winning round: 1002, by Ann");
    let mut app = App::start("darts --real-board --prizes 4/9 --rounds 2 --players Ann,Bo");
    app.press("T7 1 1<Enter>T8 19 1<Enter>T7 T7 1<Enter>T20 T19 1<Enter>");
    app.spells_out("Ann wins with 1032").shows("Winning round: 687, by Ann in round 2").shows("7³");
    app.after(1.0).enter("T20").shows("> T20");
    assert_eq!(app.stored_moves().len(), 12);
    app.after(1.0).press("<Enter>").shows("round 1 of 2").shows("Bo > T20");
}

#[test]
fn the_typed_game_offers_a_real_board_for_its_darts() {
    for line in ["T20", "11", "BULL"] {
        let mut app = App::start("darts --players Ann,Bo");
        app.enter(line).shows("At a real board?").after(1.0).press("<C-r>");
        app.shows("real board · Kakao · round 1 of 3").shows(&format!("Ann > {line}"));
        app.after(1.0).press("<Enter>");
        assert_eq!(app.stored_moves().len(), 1);
    }
    App::start("darts").enter("1S T20").shows("For a real board, press Ctrl+E");
}

#[test]
fn the_seed_draws_the_prizes_and_a_saved_game_keeps_them() {
    let prizes = |arguments: &str| {
        let mut app = App::start(arguments);
        app.enter("20");
        let header =
            std::fs::read_to_string(app.newest_file()).unwrap().lines().next().unwrap().parse::<Value>();
        header.unwrap()["settings"]["real_board"].clone()
    };
    let drawn = prizes("darts --real-board --seed 1");
    assert_eq!((&drawn["drawn"], drawn["prizes"].as_str().unwrap().split(',').count()), (&json!(true), 3));
    assert_eq!(drawn, prizes("darts --real-board --seed 1"));
    assert_ne!(drawn, prizes("darts --real-board --seed 2"));
    let mut app = App::in_home(copy_of_samples("v1-real-board"), "darts");
    app.shows("Ann 1927 T20 S14* D19#").enter("4").shows("(1000 → 2000)");
}

#[test]
fn the_computer_throws_at_the_standard_board_for_the_same_prizes() {
    let mut app = App::start("darts --real-board --prizes 10/9 --computer expert --seed 1");
    app.press("1 1 1<Enter>").after(5.0);
    let moves = app.stored_moves();
    assert!(moves.len() == 6 && moves[3..].iter().all(|dart| dart["dart"].is_string()), "{moves:?}");
    assert!(moves[3..].iter().any(|dart| dart["prize"] == "star" && dart["points"] == 10), "{moves:?}");
}

#[test]
fn the_form_offers_a_computer_only_where_the_prizes_are_shared() {
    let mut app = App::start("darts");
    assert!(!app.press("<C-n><Tab>").shows("Real board").shows("Throw off").text().contains("Computer"));
    app.press("<Down><Down><Right>").shows("Computer");
    app.press("<Enter>").shows("real board · Kakao");
}

#[test]
fn it_has_bests_of_its_own() {
    let mut app = App::start("darts --rounds 1 --players Ann");
    app.enter("10T10T10T");
    let mut app = app.restart("darts --real-board --rounds 1 --players Ann");
    app.press("BULL 25 0<Enter>").press("<F3><Tab><Enter>").shows("Kakao, 1 round, real board: 110");
}

#[test]
fn flags_that_do_not_go_with_it_are_refused() {
    for (arguments, reason) in [
        ("darts --real-board --throw", "leave out --throw"),
        ("darts --real-board --prizes 4/9,14/2", "\"14/2\" is no round of prizes"),
        ("darts --prizes 4/9", "--real-board"),
        ("darts --game 501 --real-board", "add --game kakao"),
    ] {
        let ran = run(arguments, "");
        assert!(ran.code == 2 && ran.err.contains(reason), "{arguments}: {}", ran.err);
    }
}
