//! The rules of the soft-tip machines, and round limits.

use serde_json::{Value, json};

use crate::support::{App, Expect, run};

fn scored(flags: &str, darts: &str) -> Value {
    run(&format!("score --json {flags}"), darts).out.parse().unwrap()
}

#[test]
fn x01_has_a_fat_bull_and_any_finish_unless_out_says_otherwise() {
    assert_eq!(scored("--game 101 --soft-tip", "25 25 1")["winner"], 1);
    assert_eq!(scored("--game 101 --soft-tip --out master", "25 25 1")["winner"], Value::Null);
    assert_eq!(scored("--game cricket --soft-tip", "25 0 0")["players"][0]["marks"], 1);
}

#[test]
fn after_fifteen_rounds_the_lowest_remainder_wins_and_is_no_finish() {
    let darts = "=1 =2 ".repeat(15);
    assert_eq!(scored("--game 501 --soft-tip", &darts)["winner"], 2);
    assert_eq!(scored("--game 501 --rounds 15", &darts)["winner"], Value::Null);
    let mut app = App::start("darts --game 501 --soft-tip --rounds 1 --legs 2 --players Ann,Bo");
    app.enter("45 60").shows("That was the last round. The leg goes to Bo.").enter("60 45");
    app.shows("on score").shows("Bo 2 60.00 20.00 60.00 – –");
}

#[test]
fn cricket_goes_to_the_best_score_and_equal_scores_ask_for_a_bull_off() {
    let darts = "T20 20 0 19 0 0";
    assert_eq!(scored("--game cricket --rounds 1", darts)["winner"], 1);
    assert_eq!(scored("--game cut-throat --rounds 1", darts)["winner"], 1);
    let mut app = App::start("darts --game cricket --rounds 1 --players Ann,Bo");
    app.enter("T20 0 0 T19 0 0").shows("throw for the bull");
    let mut app = app.restart("");
    app.enter("2");
    assert_eq!(app.history()[0]["winners"], json!([2]));
}

#[test]
fn the_screen_has_points_per_dart_calls_a_hat_trick_and_reads_korean() {
    let mut app = App::start("darts --players Ann,Bo");
    app.click("More…").shows("▶ Soft-tip");
    app.press("불 더블불 싱글불<Enter>")
        .shows("HAT TRICK! Three bulls for Ann")
        .shows("avg 150.0 · ppd 50.00");
    app.press("트리플20 미스 더블16<Enter>").shows("Bo scored 92");
    app.restart("").shows("soft-tip · straight out · round 2 of 15");
}

#[test]
fn crickets_marks_have_a_trend_and_aiming_needs_single_darts() {
    let mut app = App::start("darts --game cricket --rounds 1 --players Ann,Bo");
    app.enter("T20 20 0 19 0 0").press("<F3><Tab>").shows("mpr: 4.00 · 4.00 over 3 darts");
    app.press("<Enter>").shows("Where to aim").press("<Right>").shows("Marks per round by day");
    let mut app = App::start("darts --game 101 --players Ann");
    app.enter("101:3").press("<F3><Tab><Enter>").shows("Averages").no_longer_shows("Where to aim");
}
