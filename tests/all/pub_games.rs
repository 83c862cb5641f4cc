//! Count-Up and Killer, on the screen and in `score`.

use serde_json::{Value, json};

use crate::support::{App, Expect, run};

#[test]
fn count_up_takes_totals_and_darts_for_eight_rounds() {
    let mut app = App::start("darts --game count-up --players Ann,Bo");
    app.shows("round 1 of 8").shows("Every dart scores").enter("60 T20 5 1").shows("Bo scored 66, making 66");
    app.enter(".").shows("no busts").enter(&["26"; 13].join(" ")).shows("round 8 of 8");
    app.press("26")
        .shows("would end the game")
        .press("<Enter>")
        .spells_out("Bo wins! The winning total: 248");
    let game = &app.history()[0];
    assert_eq!(
        json!([game["game"], game["winners"], game["averages"]]),
        json!(["count-up", [2], [null, null]])
    );
}

#[test]
fn a_tie_is_no_win_and_a_correction_that_breaks_it_asks_first() {
    let mut app = App::start("darts --game count-up --rounds 1 --players Ann,Bo");
    app.enter("60 60").shows("A tie: Ann and Bo have 60");
    app.press("<Up><Up>61<Enter>")
        .shows("the game would go to Ann")
        .after(1.0)
        .press("<Enter>")
        .spells_out("Ann wins!");
}

fn killer() -> App {
    App::start("darts --game killer --numbers 20,3,7 --players Ann,Bo,Cy")
}

#[test]
fn killer_tells_each_feat_skips_who_is_out_and_resumes() {
    let mut app = killer();
    app.enter("D20")
        .shows("Ann is a killer!")
        .shows("KILLER")
        .enter("D3")
        .shows("Bo is hit, and has 2 lives left");
    app.enter("D3 0 0 0 0 0 0 D3").shows("Bo is out!").enter("D7 D7").shows("Cy darts >");
    let mut app = app.restart("");
    app.enter("0 0 0 D7").spells_out("Ann wins! The last one alive");
    assert_eq!(app.history()[0]["result"], "Ann won");
}

#[test]
fn a_correction_in_killer_says_who_would_be_in_or_out() {
    let mut app = killer();
    app.enter("D20 D3 D3 0 0 0 0 0 0 D3 0 0 1")
        .press("<Up><Up><Up><Up>3<Enter>")
        .shows("Bo would still be in");
    app.after(1.0).press("<Enter>").shows("Cy darts >");
    assert_eq!(app.saved_moves(), [16]);
}

fn numbers(app: &App) -> Value {
    let current = std::fs::read_to_string(app.home.path().join("current.json")).unwrap();
    current.parse::<Value>().unwrap()["darts"]["settings"]["numbers"].clone()
}

#[test]
fn numbers_are_drawn_again_for_a_rematch_but_not_for_a_restart() {
    let mut app = App::start("darts --game killer");
    let drawn = numbers(&app);
    app.enter(&format!("D{0} D{1} D{1}", drawn[0], drawn[1]));
    let mut app = app.restart("darts --game killer");
    app.shows("Carrying on").enter(&format!("0 0 0 D{}", drawn[1])).after(2.0).press("<Enter>");
    assert_ne!(numbers(&app), drawn);
}

#[test]
fn a_seed_repeats_the_numbers() {
    let seeded = |seed| numbers(&App::start(&format!("darts --game killer --players 10 --seed {seed}")));
    assert_eq!(seeded(4), seeded(4));
    assert_ne!(seeded(4), seeded(5));
}

#[test]
fn score_refuses_what_does_not_fit_the_game() {
    let refusals = [
        ("--game killer D20", "needs each player's number"),
        ("--game killer --numbers 20,3 --players 3 D20", "each of the 3 players needs a number"),
        ("--game killer --numbers 20,25 D20", "from 1 to 20, not 25"),
        ("--game killer --numbers 20,x D20", "no list of numbers"),
        ("--game killer --numbers 20 D20", "takes 2 to 10 players"),
        ("--game killer --numbers 20,3 =60", "no totals"),
        ("--game count-up --legs 2 20", "--legs is no option of count-up"),
        ("--game count-up --rounds 1 =1 =2 =3", "the match is over"),
        ("--rounds 2 1S1S1S", "--rounds do not apply"),
    ];
    for (arguments, cause) in refusals {
        let ran = run(&format!("score {arguments}"), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}
