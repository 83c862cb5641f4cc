//! What a league's scorer needs: who starts a leg, darts at a double, a visit of misses, and Killer's lives.

use serde_json::{Value, json};

use crate::support::{App, Expect, run, run_in};

fn scored(arguments: &str) -> Value {
    run(&format!("score --json {arguments}"), "").out.parse().unwrap()
}

#[test]
fn the_starts_of_a_set_pass_on_from_a_chosen_starter() {
    let to_throw = |legs: &str| scored(&format!("--game 101 --legs 3 --sets 2 {legs}"))["to_throw"].clone();
    assert_eq!(to_throw("=101"), 2);
    assert_eq!(to_throw("=101 FIRST:1"), 1);
    assert_eq!(to_throw("=101 FIRST:1 =101"), 2);
    assert_eq!(to_throw("=101 FIRST:1 =101 FIRST:1 =101"), 2);
    assert!(run("score --game 101 --legs 3 =60 FIRST:1", "").err.contains("this leg has begun"));
}

#[test]
fn the_arrow_chooses_a_later_starter_and_enter_does_not() {
    let mut app = App::start("darts --game 101 --legs 2 --players Ann,Bo");
    app.enter("T20 T7 D10").after(1.2).press("<Enter>").shows("●Bo");
    app.after(1.2).press("<Right>").shows("●Ann");
    app.restart("").shows("●Ann");
}

#[test]
fn an_impossible_count_of_doubles_is_an_error() {
    for (visits, cause) in [
        ("--game 501 =20@1", "could not have reached a double"),
        ("--game 101 =61 =0 =40:1@2", "at a double"),
        ("--game 101 --out straight =61@1", "double out"),
        ("--game 101 =61@4", "0 to 3"),
    ] {
        let ran = run(&format!("score {visits}"), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{visits}: {}", ran.err);
    }
    assert_eq!(scored("--game 101 =61 =0 =40@1")["players"][0]["darts"], 6);
}

#[test]
fn the_question_offers_only_the_possible_counts_and_feeds_the_checkout_rate() {
    let mut app = App::start("darts --game 201 --count-doubles --players Ann,Bo");
    app.enter("161").enter("26").shows("avg 26.0");
    app.enter("20").shows("Type 0, 1, 2 or 3").enter("2").enter("26");
    app.enter("=20:2").shows("Type 1 or 2").enter("2").spells_out("Ann wins");
    let record: Value = run_in(app.home.path(), &["stats", "Ann", "--json"], b"").out.parse().unwrap();
    assert_eq!((&record["x01"]["checkout_darts"], &record["x01"]["checkouts"]), (&json!(4), &json!(1)));
}

#[test]
fn a_slash_is_a_cricket_visit_with_no_mark() {
    App::start("darts --game cricket").shows("/ 3 misses").press("/").shows("MISS MISS MISS, 0 marks");
}

#[test]
fn killer_takes_lives() {
    let winner =
        |lives: u32| scored(&format!("--game killer --numbers 1,2 --lives {lives} D1 D2"))["winner"].clone();
    assert_eq!([winner(1), winner(2)], [json!(1), Value::Null]);
    assert_eq!(run("darts --game killer --lives 10", "").code, 2);
}
