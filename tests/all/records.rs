//! A player's page, `stats`, and the history's filters.

use std::fs;

use serde_json::{Value, json};

use crate::support::{App, Expect, run_in};

fn output(app: &App, arguments: &str) -> String {
    run_in(app.home.path(), &arguments.split(' ').collect::<Vec<_>>(), b"").out
}

fn stats(app: &App, name: &str) -> Value {
    output(app, &format!("stats {name} --json")).parse().unwrap()
}

/// Ann beats Bo at 301 and at words, and Bo beats Ann at words.
fn an_evening() -> App {
    let mut app = App::start("darts --game 301 --players Ann,Bo");
    app.press("/").enter("T20 T20 T20 =60 T20 1 20 =45 20 0 D10");
    let mut app = app.restart("words --players Ann,Bo");
    app.enter("tank kick know x").after(2.0).enter("tank koala").press("<C-g>");
    app
}

#[test]
fn stats_counts_darts_at_a_double_and_totals_only_for_the_average() {
    let app = an_evening();
    // Read from text, as the answer is, since reading may round the last digit.
    let average: Value = (301.0_f64 / 3.0).to_string().parse().unwrap();
    let x01 = json!({
        "darts": 9, "average": average, "first9": average, "checkout_darts": 3, "checkouts": 1,
        "spread_mm": null, "best_aim": null,
    });
    assert_eq!(stats(&app, "ANN"), json!({"name": "Ann", "games": 3, "wins": 2, "x01": x01}));
    assert_eq!(stats(&app, "Bo")["x01"]["average"], 52.5);
    assert_eq!(output(&app, "stats --json").lines().count(), 2);
    let page = output(&app, "stats Ann");
    let parts = [
        "Different words: 2",
        "Caught out on: a ×1",
        "D10 1/2  D20 0/1",
        "301: 9 darts",
        "2–1 against Bo",
        "2 of the 100 needed",
    ];
    assert_eq!(parts.iter().find(|part| !page.contains(*part)), None, "{page}");
    assert!(page.contains("Where to aim") && !output(&app, "stats Bo").contains("Where to aim"));
    assert_eq!(run_in(app.home.path(), &["stats", "Cy"], b"").code, 2);
}

#[test]
fn the_history_leads_to_tonights_standings_and_each_players_page() {
    let mut app = an_evening();
    app.press("<F3><Tab>").shows("1 Ann: 3 games · 2 wins").shows("2 Bo: 3 games · 1 win");
    app.press("<Enter>")
        .shows("2–1 against Bo")
        .press("<Right>")
        .shows("checkouts 1 of 3, 33%")
        .shows("100.3");
    app.click("Where to aim").shows("Too few darts").press("<Esc>").shows("History · players");
}

#[test]
fn a_thrower_who_sprays_treble_20_is_told_to_try_treble_19() {
    let mut app = App::start("darts --game 1001 --legs 9 --players Ann");
    let spray = "20 20 20 20 20 20 20 20 20 20 20 20 5 5 5 5 5 1 1 1 1 1 T20 T5 T1 12 18 12 18 20";
    app.press("/").enter(spray).enter(spray).enter("=0 ".repeat(3).trim());
    let mut app = app.restart("darts --game 1001 --legs 8 --players Ann");
    app.enter(spray).enter(spray);
    let x01 = &stats(&app, "Ann")["x01"];
    assert!((22.0..34.0).contains(&x01["spread_mm"].as_f64().unwrap()) && x01["best_aim"] == "T19", "{x01}");
    app.press("<F3><Tab><Enter><Right>").shows("Where they would score most").shows("Aiming at T19");
}

#[test]
fn guests_have_no_record_each_computer_level_has_its_own_and_thrown_darts_are_no_average() {
    let mut app = App::start("darts --game 501 --computer 40");
    app.enter("60").after(3.0);
    let mut app = app.restart("darts --game 501 --computer easy --players Ann --throw");
    for _ in 0..8 {
        app.after(0.7).press(" ");
    }
    let records: Vec<Value> =
        output(&app, "stats --json").lines().map(|line| line.parse().unwrap()).collect();
    let darts: Vec<_> =
        records.iter().map(|record| json!([record["name"], record["x01"]["darts"]])).collect();
    assert_eq!(json!(darts), json!([["Ann", 0], ["Computer (easy)", 3], ["Computer (40)", 3]]));
}

#[test]
fn a_game_alone_ends_against_ones_own_best() {
    let mut app = App::start("darts --game 101 --players Me");
    app.enter("41 60:2").shows("Finished in 5 darts").shows("Your first mark to beat: 5 darts");
    app.after(2.0).enter(" 0 41 60:2").shows("Your best is 5 darts");
    app.after(2.0).enter(" 101:3").shows("A new best: 3 darts! It was 5 darts.");
    app.press("<F3><Tab>").shows("Me 3 games · 3 alone");
    App::start("darts --game 101 --players 1").enter("101:3").shows("Enter a name");
}

#[test]
fn the_history_is_narrowed_by_player_and_by_game() {
    let mut app = an_evening().restart("darts --players Cy");
    app.enter("1S1S1S").press("<F3>ann").shows("3 of 4 games").press(" 301").shows("1 of 4 games");
    app.press("<Delete><Enter>")
        .shows("No game has all")
        .press(&"<Backspace>".repeat(9))
        .shows("History · 3 games");
    let count = |flags: &str| {
        output(&app, &format!("history --json {flags}")).parse::<Value>().unwrap().as_array().unwrap().len()
    };
    assert_eq!(
        ["--player cy", "--game words", "--game 301", "--game kakao --player Bo"].map(count),
        [1, 2, 0, 0]
    );
}

#[test]
fn the_records_follow_the_games_files_and_ignore_an_old_cache() {
    let app = an_evening();
    let game = fs::read_to_string(app.newest_file()).unwrap();
    let file = |number: u32| app.home.path().join(format!("games/{number}.jsonl"));
    (0..3).for_each(|number| fs::write(file(number), &game).unwrap());
    fs::write(app.home.path().join("summaries.cache"), "from an earlier release").unwrap();
    assert_eq!(stats(&app, "Ann")["games"], 6);
    fs::write(file(1), game.replace("Ann", "Amy")).unwrap();
    fs::remove_file(file(2)).unwrap();
    assert_eq!([&stats(&app, "Amy")["games"], &stats(&app, "Ann")["games"]], [1, 4]);
}

#[test]
fn a_single_that_finishes_a_straight_out_is_a_checkout_but_no_double_hit() {
    let mut app = App::start("darts --game 101 --out straight --players Ann");
    app.enter("81 S20");
    assert_eq!(stats(&app, "Ann")["x01"]["checkouts"], 1);
    assert!(output(&app, "stats Ann").contains("D10 0/1"));
}
