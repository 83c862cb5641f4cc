//! Tournaments, as an evening goes: on the screen, after a restart, and from `hotseat table`.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::{App, Expect, copy_of_samples, run, run_in, squeezed};

/// The starter wins a leg of 101 with this visit.
const FINISH: &str = "T20 T7 D10";

fn at_101(format: &str, players: &str) -> App {
    App::start(&format!("darts --game 101 --tournament {format} --players {players}"))
}

fn table(app: &App) -> Value {
    run_in(app.home.path(), &["table", "--json"], b"").out.parse().unwrap()
}

/// Each entrant as `place name won-lost`, best first.
fn standings(app: &App) -> Vec<String> {
    let line = |own: &Value| {
        format!("{} {} {}-{}", own["place"], own["name"].as_str().unwrap(), own["won"], own["lost"])
    };
    table(app)["standings"].as_array().unwrap().iter().map(line).collect()
}

fn enter(app: &mut App) {
    app.after(1.2).press("<Enter>");
}

/// Lets the starter win the open match, and goes on to the table.
fn win(app: &mut App) {
    app.after(1.2).enter(FINISH);
    enter(app);
}

#[test]
fn eight_players_at_301_need_two_keys_between_matches() {
    let mut app = App::start("darts --game 301 --tournament league --players Ann,Bo,Cy,Dee,Eli,Fay,Gus,Hal");
    for played in 1..=28 {
        app.after(1.2).enter("180").enter("26").enter("T20 T7 D20").shows("Enter for the table");
        enter(&mut app);
        if played < 28 {
            app.shows(&format!("{played} of 28 played")).shows("Now:");
            enter(&mut app);
        }
    }
    let pairs: std::collections::BTreeSet<_> = app
        .history()
        .iter()
        .map(|game| {
            let mut pair = [0, 1].map(|seat| game["players"][seat].to_string());
            pair.sort();
            pair
        })
        .collect();
    assert_eq!((pairs.len(), app.history().len()), (28, 28));
    let table = table(&app);
    assert_eq!((&table["finished"], &table["next"]), (&json!(true), &Value::Null));
    app.shows(table["winners"][0].as_str().unwrap());
}

#[test]
fn five_players_at_the_word_chain_end_with_a_champion() {
    let mut app = App::start("words --tournament knockout --players Ann,Bo,Cy,Dee,Eli");
    for _ in 0..4 {
        app.after(1.2).enter("tank").enter("apple");
        enter(&mut app);
        enter(&mut app);
    }
    app.shows("Eli is the champion");
    assert_eq!(standings(&app), ["1 Eli 3-0", "2 Cy 1-1", "3 Ann 0-1", "3 Bo 0-1", "5 Dee 0-1"]);
}

#[test]
fn a_restart_opens_just_where_it_was() {
    let mut app = at_101("league", "Ann,Bo,Cy");
    win(&mut app);
    let mut app = app.restart("");
    app.shows("1 of 3 played");
    enter(&mut app);
    app.after(1.2).enter("60");
    let mut app = app.restart("");
    app.shows("league · 101").shows("avg 60.0");
    let mut app = app.restart("darts --game 101 --tournament league --players Ann,Bo,Cy");
    app.shows("avg 60.0");
}

#[test]
fn other_games_leave_it_alone_and_the_history_carries_it_on() {
    let mut app = at_101("league", "Ann,Bo,Cy");
    win(&mut app);
    app.press("<Tab>").enter("tank").press("<Tab>").shows("1 of 3 played");
    let mut app = app.restart("darts --game cricket");
    app.enter("T20").press("<F3>league").shows("league, 1 of 3 played").press("<Enter>");
    app.shows("101 · league · 1 of 3 played");
    assert_eq!(standings(&app), ["1 Ann 1-0", "2 Cy 0-0", "3 Bo 0-1"]);
}

#[test]
fn a_latecomer_meets_everyone_and_a_leaver_gives_walkovers() {
    let mut app = at_101("league", "Ann,Bo,Cy");
    win(&mut app);
    app.choose("Tournament: someone arrives").after(1.2).enter("ann").shows("Two players are called");
    app.after(1.2).enter("Dee").shows("1 of 6 played");
    app.choose("Tournament: someone leaves").press("<Down><Down><Down>");
    enter(&mut app);
    app.shows("Cy has left");
    assert_eq!(standings(&app), ["1 Ann 2-0", "2 Dee 1-0", "3 Bo 1-1", "4 Cy 0-3"]);
    assert_eq!(app.history().len(), 1);
}

#[test]
fn another_due_match_can_be_played_first() {
    let mut app = at_101("knockout", "Ann,Bo,Cy,Dee");
    app.choose("Tournament: play another").shows("1 Cy v Bo").press("1");
    enter(&mut app);
    win(&mut app);
    assert_eq!(app.history()[0]["players"], json!(["Cy", "Bo"]));
    assert_eq!(table(&app)["next"], json!(["Dee", "Ann"]));
}

#[test]
fn reopening_asks_first_where_a_later_match_depends_on_it() {
    let mut app = at_101("knockout", "Ann,Bo,Cy");
    win(&mut app);
    enter(&mut app);
    win(&mut app);
    app.shows("Cy is the champion").after(1.2);
    app.choose("Tournament: reopen").press("2");
    enter(&mut app);
    app.shows("1 later game came of this result");
    enter(&mut app);
    app.after(1.2).press("<C-z>").enter("0 0 0");
    win(&mut app);
    app.shows("Now: Bo v Ann");
    assert_eq!(table(&app)["winners"], json!([]));
}

#[test]
fn a_missing_or_damaged_match_is_named_and_played_again() {
    for (contents, message) in [(None, "is missing"), (Some("{broken\n{}\n"), "cannot be read")] {
        let mut app = at_101("league", "Ann,Bo,Cy");
        win(&mut app);
        let first = app.newest_file();
        enter(&mut app);
        win(&mut app);
        let mut app = app.quit_and_start("demo");
        contents.map_or_else(|| fs::remove_file(&first), |text| fs::write(&first, text)).unwrap();
        assert!(run_in(app.home.path(), &["table"], b"").err.contains(message));
        app = app.restart("");
        app.shows(&format!("The match of Ann, Bo {message}")).shows("1 of 3 played");
        for _ in 0..2 {
            enter(&mut app);
            win(&mut app);
        }
        assert_eq!(table(&app)["finished"], true);
    }
}

#[test]
fn bad_input_names_its_cause() {
    for (arguments, cause) in [
        ("darts --tournament league --players Ann,Bo", "3 to 16"),
        ("words --tournament league --players 17", "3 to 16"),
        ("words --tournament knockout --players Ann,Bo,ann", "are called"),
        ("darts --game 501 --tournament league --players 4 --teams 2", "\"teams\""),
        ("words --tournament league --players 4 --computer easy", "\"computer\""),
        ("darts --tournament league --players 4 --first 2", "a tournament seats two"),
        ("table", "no tournament yet"),
        ("table 1", "no tournament"),
    ] {
        let ran = run(arguments, "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn the_stored_sample_opens_whole() {
    let mut app = App::in_home(copy_of_samples("v1-tournament"), "");
    app.shows("league");
    let printed = squeezed(&run_in(app.home.path(), &["table"], b"").out);
    assert!(printed.contains("1 Ann 2 2 0 1 2–0 60.6 4") && printed.contains("Cy (left)"), "{printed}");
    let darts: Value = run_in(app.home.path(), &["stats", "Ann", "--json"], b"").out.parse().unwrap();
    assert_eq!((&darts["x01"]["checkout_darts"], &darts["x01"]["checkouts"]), (&json!(5), &json!(2)));
}

#[test]
fn a_score_typed_at_the_table_goes_to_the_next_match() {
    let mut app = at_101("league", "Ann,Bo,Cy");
    win(&mut app);
    app.after(1.2).enter("41").enter("26");
    let points: Vec<_> = app.stored_moves().iter().map(|stored| stored["points"].clone()).collect();
    assert_eq!(points, [41, 26]);
}

#[test]
fn a_word_typed_after_a_match_is_not_dropped_without_a_sign() {
    let mut app = App::start("words --tournament league --players Ann,Bo,Cy");
    app.enter("tank x").after(1.2).enter("apple").shows("Not played");
    enter(&mut app);
    app.shows("Now:").shows("> apple").after(1.2).enter("pear");
    assert_eq!(app.stored_moves()[0]["text"], "pear");
}

fn tournament_files(app: &App) -> Vec<PathBuf> {
    let files = fs::read_dir(app.home.path().join("tournaments")).into_iter().flatten();
    files.map(|file| file.unwrap().path()).collect()
}

const LEAGUE: &str = "darts --game 101 --tournament league --players Ann,Bo,Cy";

#[test]
fn the_same_command_finds_its_tournament_after_a_friendly_game_and_says_so() {
    let mut app = App::start(LEAGUE);
    win(&mut app);
    let mut app = app.quit_and_start("darts --game cricket");
    app.enter("T20");
    let mut app = app.quit_and_start(LEAGUE);
    app.shows("Carrying on your unfinished tournament").shows("1 of 3 played");
    assert_eq!(tournament_files(&app).len(), 1);
}

#[test]
fn a_tournament_without_a_move_is_not_kept() {
    let mut app = App::start("darts --game cricket");
    app.enter("T20");
    let mut app = app.quit_and_start(LEAGUE).quit_and_start("");
    app.shows("Carrying on your game");
    assert_eq!(tournament_files(&app).len(), 0);
}

#[test]
fn a_second_terminal_starts_no_other_tournament() {
    let mut app = App::start(LEAGUE);
    app.enter("60");
    let second = run_in(app.home.path(), &Vec::from_iter(LEAGUE.split(' ')), b"");
    assert!(second.code == 2 && second.err.contains("open elsewhere"), "{}", second.err);
    assert_eq!(tournament_files(&app).len(), 1);
}

#[test]
fn after_twelve_hours_it_asks_whether_to_carry_on() {
    for (answer, tournaments) in [("1", 1), ("2", 2)] {
        let mut app = App::start(LEAGUE);
        win(&mut app);
        let game = fs::File::options().write(true).open(app.newest_file()).unwrap();
        game.set_modified(SystemTime::now() - Duration::from_secs(13 * 3600)).unwrap();
        let mut app = app.restart(LEAGUE);
        app.shows("over 12 hours ago").after(2.0).enter(" 60").shows("> 60").shows("over 12 hours ago");
        app.enter(answer).enter("60");
        assert_eq!((tournament_files(&app).len(), app.saved_moves()), (tournaments, vec![1, 3]));
    }
}

#[test]
fn a_match_that_the_disk_refused_for_a_while_counts() {
    let mut app = App::start(LEAGUE);
    fs::write(app.home.path().join("games"), "").unwrap();
    for _ in 0..2 {
        win(&mut app);
        enter(&mut app);
    }
    app.shows("Not being saved");
    fs::remove_file(app.home.path().join("games")).unwrap();
    app.after(5.0).no_longer_shows("Not being saved");
    assert_eq!(standings(&app.restart("")), ["1 Ann 1-0", "2 Bo 1-1", "3 Cy 0-1"]);
}

#[test]
fn a_tournaments_file_that_is_removed_or_cut_short_in_mid_match_is_written_again() {
    for kept in [None, Some(0), Some(40)] {
        let mut app = App::start(LEAGUE);
        win(&mut app);
        app.after(1.2).enter("60");
        let file = tournament_files(&app).remove(0);
        let whole = fs::read(&file).unwrap();
        kept.map_or_else(|| fs::remove_file(&file), |kept| fs::write(&file, &whole[..kept])).unwrap();
        app.press("26<Enter>").shows("saved again");
        assert_eq!(fs::read(&file).unwrap(), whole);
    }
}

#[test]
fn a_match_is_never_carried_on_as_a_casual_game() {
    let mut app = App::start(LEAGUE);
    app.enter("60");
    fs::remove_file(app.home.path().join("current.json")).unwrap();
    let mut app = app.restart("");
    app.shows("league · 101").shows("avg 60.0");
    let mut app = app.restart("darts --game cricket");
    app.press("<F3><End><C-o>").shows("league · 101").shows("avg 60.0");
}

#[test]
fn a_finished_match_that_has_lost_its_end_is_named_and_goes_on() {
    for lost in [5, r#"{"tag":"play","moves":[{"move":"dart","number":10,"ring":"double"}]}"#.len() + 1] {
        let mut app = App::start(LEAGUE);
        win(&mut app);
        let (file, mut app) = (app.newest_file(), app.quit_and_start("demo"));
        let whole = fs::read(&file).unwrap();
        fs::write(&file, &whole[..whole.len() - lost]).unwrap();
        assert!(run_in(app.home.path(), &["table"], b"").err.contains("has lost its end"));
        app = app.restart("");
        app.shows("The match of Ann, Bo has lost its end")
            .press("<Enter>")
            .enter("D10")
            .spells_out("Ann wins");
    }
}

#[test]
fn a_return_that_would_drop_the_final_asks_first() {
    let mut app = at_101("knockout", "Ann,Bo,Cy");
    app.choose("Tournament: someone leaves").enter("2").shows("Bo has left");
    enter(&mut app);
    win(&mut app);
    app.shows("Cy is the champion");
    app.choose("Tournament: someone arrives").enter("Bo");
    app.shows("1 game that came of it would no longer count").after(0.3).press("<Enter><Esc>");
    assert_eq!(table(&app)["winners"], json!(["Cy"]));
    app.choose("Tournament: someone arrives").enter("Bo");
    enter(&mut app);
    app.shows("Now: Cy v Bo");
}

#[test]
fn correcting_a_tie_asks_first_and_drops_its_replay() {
    let mut app = App::start("darts --tournament knockout --players Ann,Bo,Cy --rounds 1");
    for second_round in ["1S1S1S", "0S0S0S", "0S0S0S"] {
        app.enter("1S1S1S").enter(second_round);
        enter(&mut app);
    }
    app.shows("Cy is the champion");
    app.choose("Tournament: reopen").enter("3").shows("2 later games came of this");
    enter(&mut app);
    app.press("<Up>").enter("9T");
    assert_eq!(standings(&app), ["1 Bo 1-0", "1 Ann 0-0", "3 Cy 0-1"]);
}

#[test]
fn the_match_that_was_called_stays_first_when_someone_arrives() {
    for players in ["Ann,Bo,Cy", "Ann,Bo,Cy,Dee", "Ann,Bo,Cy,Dee,Eli"] {
        let mut app = at_101("league", players);
        win(&mut app);
        let called = table(&app)["next"].clone();
        app.choose("Tournament: someone arrives").enter("Zoe");
        assert_eq!(table(&app)["next"], called);
    }
}

#[test]
fn those_who_are_out_are_not_asked_to_leave() {
    let mut app = at_101("knockout", "Ann,Bo,Cy,Dee");
    win(&mut app);
    app.choose("Tournament: someone leaves").shows("1 Bo 2 Cy 3 Dee ┗");
}

#[test]
fn one_match_cannot_change_to_throwing_on_the_screen() {
    let mut app = App::start("darts --tournament league --players 3");
    app.press("<C-t>").enter("1S");
    assert_eq!(app.saved_moves(), [1]);
}

#[test]
fn the_sample_with_a_finished_match_opens_whole() {
    let mut app = App::in_home(copy_of_samples("v1-finished-matches"), "");
    app.shows("league · 101").shows("avg 60.0");
    assert_eq!(standings(&app), ["1 Ann 1-0", "2 Cy 0-0", "3 Bo 0-1"]);
}
