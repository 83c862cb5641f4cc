//! What comes out of an evening at a club: the table, results from a second board, and the exports.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{App, Expect, copy_of_samples, run_in, squeezed};

fn printed(app: &App, arguments: &str) -> String {
    run_in(app.home.path(), &Vec::from_iter(arguments.split(' ')), b"").out
}

fn csv(app: &App, arguments: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(printed(app, arguments).as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn league(players: &str) -> App {
    App::start(&format!("darts --game 301 --legs 2 --tournament league --players {players}"))
}

/// The starter wins 2-1, with 301 in six darts each time.
fn play_match(app: &mut App) {
    for _ in 0..3 {
        app.after(1.2).enter("180 26 121:3");
    }
    app.after(1.2).press("<Enter>");
}

#[test]
fn an_evening_of_six_with_a_latecomer_a_second_board_and_a_misspelt_name() {
    let mut app = league("Ann,Jhon,Cy,Dee,Eli");
    app.enter("180")
        .choose("Rename a player")
        .press("<Down>John<Enter>")
        .shows("Jhon is now John, in 1 game.");
    app.shows("John total >").press("<C-z>");
    play_match(&mut app);
    app.choose("Tournament: someone arrives")
        .enter("Fay")
        .shows("1 of 15 played")
        .press("<Right>")
        .shows("Still to play");
    for second_board in [true, false].repeat(7) {
        if second_board {
            app.after(1.2).enter("0-2");
        } else {
            app.after(1.2).press("<Enter>");
            play_match(&mut app);
        }
    }
    let mut legs = BTreeMap::<String, u32>::new();
    for row in csv(&app, "history --csv") {
        assert!(!row["tournament"].is_empty());
        *legs.entry(row["player"].clone()).or_default() += row["legs"].parse::<u32>().unwrap();
    }
    let table = csv(&app, "table --csv");
    assert_eq!(
        legs,
        table.iter().map(|row| (row["name"].clone(), row["legs_won"].parse().unwrap())).collect()
    );
    assert_eq!((legs.len(), legs.values().sum::<u32>(), legs.contains_key("John")), (6, 8 * 3 + 7 * 2, true));
}

#[test]
fn a_bare_score_counts_in_the_table_and_in_games_won_and_in_no_average() {
    let mut app = league("Ann,Bo,Cy,Dee");
    app.enter("100")
        .choose("Tournament: a score from")
        .shows("1 Cy v Dee")
        .enter("1")
        .shows("the legs, as 2-0");
    for impossible in ["3-1", "2-2", "1-0", "2-1 2-1", "two"] {
        app.after(1.0).press(impossible).press("<Enter>").shows("not how this match ends");
    }
    app.enter("1-2")
        .shows("Cy v Dee: Dee won. It is entered as 1-2")
        .shows("Now: Ann v Bo")
        .shows("1 Dee 1 1 0 2–1");
    app.after(1.0).press("<Enter>").shows("Bo total >");
    let stats: Value = printed(&app, "stats Dee --json").parse().unwrap();
    assert_eq!(json!([stats["wins"], stats["x01"]["darts"], stats["x01"]["average"]]), json!([1, 0, null]));
}

#[test]
fn a_bare_score_is_never_taken_for_a_visit_and_can_be_mended() {
    let mut app = league("Ann,Bo,Cy,Dee");
    app.press("1-1<Enter>").shows("not how this match ends");
    assert!(!app.after(1.0).press("2-1<Enter>").text().contains("average"));
    assert_eq!(app.history()[0]["result"], "Ann won 2-1");
    app.after(1.2).press("2-0<Enter>").after(1.0).press("<Enter>").after(1.0).press("<Enter>");
    app.shows("Cy v Dee: Cy won").press("<C-z>").shows("1 Cy v Dee").enter("1");
    app.after(1.2).press("<C-z>").press("0-2<Enter>");
    assert_eq!(app.history()[0]["result"], "Dee won 2-0");
    // The number pad's minus still deletes.
    app.after(1.2).press("<Enter>").after(1.2).press("<Enter>").press("14--60<Enter>").shows("scored 60");
}

#[test]
fn a_leg_that_ends_at_the_round_limit_has_no_game_shot() {
    let explained = |darts| {
        printed(
            &league("Ann,Bo,Cy"),
            &format!("score --game 101 --soft-tip --rounds 1 --players 2 --explain {darts}"),
        )
    };
    assert_eq!(["=60 =20", "=60 =101"].map(|darts| explained(darts).contains("game shot")), [false, true]);
}

#[test]
fn a_match_of_sets_takes_a_score_for_each() {
    let mut app =
        App::start("darts --game 301 --legs 2 --sets 2 --tournament knockout --players Ann,Bo,Cy,Dee");
    app.choose("Tournament: show").press("2-1<Enter>").shows("not how this match ends");
    app.press("2-1 0-2 2-0<Enter>").shows("is entered");
    assert_eq!(app.history()[0]["result"], "Dee won 2-1");
    let table = printed(&app, "table");
    assert!(table.contains("in     Dee") && table.contains("4–3") && !table.contains("\n1 "), "{table}");
}

#[test]
fn the_table_says_what_decided_and_has_only_the_columns_that_apply() {
    let mut app = league("Ann,Bo,Cy");
    app.choose("Tournament: show").shows("Now: Ann v Bo").enter("2-0 2-1 2-1");
    app.shows("champion, on leg difference").shows("player played won lost legs points");
    app.press("<Right>").shows("against 1 2 3").shows("1 Ann 1–2 2–0");
    let table: Value = printed(&app, "table --json").parse().unwrap();
    let first = json!({"name": "Ann", "place": 1, "played": 2, "won": 1, "tied": 0, "lost": 1, "points": 2,
        "legs_won": 3, "legs_lost": 2, "walkovers": 0, "average": null});
    assert_eq!(table["standings"][0], first);
    assert_eq!(
        (&*csv(&app, "table --csv")[0]["legs_won"], &*csv(&app, "table --csv")[0]["average"]),
        ("3", "")
    );
}

#[test]
fn walkovers_are_told_from_matches_that_were_played() {
    let mut app = league("Ann,Bo,Cy");
    play_match(&mut app);
    app.choose("Tournament: someone leaves")
        .enter("3")
        .shows("w/o legs average points")
        .shows("Ann 2 2 0 1 2–1 125.6");
    assert!(squeezed(&printed(&app, "table")).contains("2–1 w/o 2 Bo 1–2 w/o 3 Cy left left"));
}

#[test]
fn winner_stays_can_be_ended_and_taken_up_again() {
    let mut app = App::start("words --tournament winner-stays --players Ann,Bo,Cy");
    app.enter("tank tank").choose("Tournament: end it").shows("Bo is the champion");
    let mut app = app.restart("");
    assert!(printed(&app, "table --json").contains("\"legs_won\":null"));
    app.shows("Bo is the champion").choose("Tournament: play on").shows("Now: Cy v Bo");
}

#[test]
fn the_export_has_a_row_for_each_player_and_leaves_empty_what_does_not_apply() {
    let mut app = App::start("darts --game 201 --count-doubles --players 007,=Bo");
    app.enter("161 26 =40:2@2").shows("checkouts").shows("50%");
    let mut app = app.restart("darts --players Ann,Bo");
    app.enter("1S2D*3T 1S1S9S#");
    let lines = Vec::from_iter(printed(&app, "history --csv").lines().map(|line| line.replace('"', "")));
    let header = "id,started,game,finished,tournament,seat,player,place,won,score,legs,darts,average,first9,\
                  visits_180,top_finish,checkout_darts,checkouts,mpr";
    assert_eq!(lines[0], header);
    let rows = Vec::from_iter(lines[1..].iter().map(|line| line.splitn(3, ',').last().unwrap()));
    let expected = [
        "kakao,true,,1,Ann,1,true,37,,3,,,,,,,",
        "kakao,true,,2,Bo,2,false,-7,,3,,,,,,,",
        "201,true,,1,'007,1,true,,1,5,120.6,120.6,0,40,2,1,",
        "201,true,,2,'=Bo,2,false,,0,3,26.0,26.0,0,,,,",
    ];
    assert_eq!(rows, expected);
    assert_eq!(app.history()[0]["scores"], json!([37, -7]));
    assert_eq!(printed(&app, "history").lines().count(), 3);
    assert_eq!(printed(&app, "history --csv --player Zed").replace('"', "").trim_end(), header);
}

#[test]
fn a_league_that_was_saved_earlier_keeps_its_order_through_a_rename() {
    let app = App::in_home(copy_of_samples("v1-tournament"), "words");
    let before = printed(&app, "table");
    assert!(printed(&app, "rename Ann Ada").starts_with("Ann is now Ada, in "));
    assert_eq!(printed(&app, "table"), before.replace("Ann", "Ada"));
    let file = std::fs::read_dir(app.home.path().join("tournaments")).unwrap().next().unwrap().unwrap();
    assert!(std::fs::read_to_string(file.path()).unwrap().contains("\"legs_first\":false"));
}
