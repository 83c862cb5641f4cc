//! Resuming, the history and replays.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::driver::Driver;
use crate::support::{App, Expect, copy_of_samples, history, run_in, squeezed};

#[test]
fn both_games_come_back_with_their_undo_history_on_the_last_screen() {
    let mut app = App::start("");
    app.enter("tank kick know").press("<C-z><Tab>").enter("1S2D*3T");
    let mut app = app.restart("");
    app.shows("Final total: 37")
        .press("<Tab>")
        .shows("Carrying on")
        .shows("Chain · 2 words")
        .press("<C-y>")
        .shows("know");
}

#[test]
fn the_same_options_resume_and_others_start_afresh() {
    let mut app = App::start("words --players Ann,Bo");
    app.enter("tank");
    let mut app = app.restart("words --players Ann,Bo");
    app.shows("Carrying on");
    let mut app = app.restart("words");
    app.shows("Carrying on");
    let mut app = app.restart("words --players Ann,Bo --lives 2");
    app.shows("waits under F3").enter("echo");
    assert_eq!(app.history().len(), 2);
}

#[test]
fn the_same_command_resumes_a_rematch_with_the_seats_moved() {
    let mut app = App::start("words --players Ann,Bo");
    app.enter("tank a").press("<C-l>").enter("cat");
    app.restart("words --players Ann,Bo").shows("Carrying on").shows("1 Bo · 1 word");
}

#[test]
fn a_second_copy_starts_a_game_of_its_own() {
    let mut first = App::start("");
    first.enter("tank");
    Driver::start(first.home.path(), "", true).unwrap().shows("open elsewhere").shows("begin with any word");
    first.enter("kick");
    first.restart("").shows("Chain · 2 words");
}

#[test]
fn a_damaged_game_is_named_and_left_and_the_other_still_opens() {
    let mut app = App::start("darts");
    app.enter("1S").press("<Tab>").enter("tank kick");
    let path = app.newest_file();
    let damaged = fs::read_to_string(&path).unwrap().replace("\"tank\"", "tank");
    fs::write(&path, &damaged).unwrap();
    let mut app = app.restart("");
    app.resize(200, 24)
        .shows(&format!("{} is damaged at line 2", path.display()))
        .enter("echo")
        .press("<Tab>")
        .shows("Carrying on");
    assert_eq!(fs::read_to_string(path).unwrap(), damaged);
}

#[test]
fn an_unwritable_folder_is_said_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut app = Driver::start(&file.path().join("home"), "", true).unwrap();
    app.enter("tank kick").shows("Not being saved").enter("tank").shows("[1, 2]");
}

#[test]
fn a_replay_plays_every_entry_and_changes_nothing() {
    let mut app = App::start("darts");
    app.enter("1S 2D *").press("<C-z>").enter("3T");
    let path = app.newest_file();
    let id = app.history()[0]["id"].as_str().unwrap().to_owned();
    let before = fs::read(&path).unwrap();
    let mut app = app.restart(&format!("replay {id}"));
    app.press("<Right><Right><Right>")
        .shows("Step 3 of 5: a correction")
        .shows("◀━★━")
        .press(" ")
        .after(9.0)
        .shows("Final total: 32");
    app.press("<Enter><C-z>").enter("9T");
    assert_eq!((fs::read(path).unwrap(), app.history().len()), (before, 1));
}

#[test]
fn the_history_replays_carries_on_and_deletes_after_asking() {
    let mut app = App::start("");
    app.enter("tank")
        .press("<C-n><Enter>")
        .enter("echo")
        .press("<F3><Down><C-o>")
        .enter("kick")
        .shows("tank → kick");
    app.press("<F3><Enter>")
        .shows("Replay")
        .press("<Esc><F3><Down><Delete>")
        .shows("for good?")
        .press("<Esc>")
        .shows("2 games");
    app.press("<Delete><Enter>").shows("1 game").press("<F3>").shows("begin with any word");
    assert_eq!(app.history()[0]["result"], "unfinished, 1 word");
}

#[test]
fn the_tally_follows_names_through_a_change_of_seats() {
    let mut app = App::start("words --players Ann,Bo");
    app.enter("tank tank").press("<C-l>").enter("a").shows("Games won: Bo 0 · Ann 2");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let mut app = App::start("words --players =1+1,Bo");
    app.enter("a");
    let csv = run_in(app.home.path(), &["history", "--csv"], b"").out;
    assert!(csv.contains(",1,\"'=1+1\",2,"), "{csv}");
    assert_eq!(app.history()[0]["players"], json!(["=1+1", "Bo"]));
}

/// `tests/saved-games/v1` is a data folder as format 1 wrote it. Never change it: every release must open it.
#[test]
fn the_samples_of_format_1_open_whole() {
    let home = copy_of_samples("v1");
    let games = history(home.path())
        .into_iter()
        .map(|game| json!([game["game"], game["moves"], game["winners"], game["out"]]));
    let expected = json!([
        ["words", 3, [], null],
        ["cut-throat", 3, [], null],
        ["cricket", 14, [1], null],
        ["101", 10, [1], null],
        ["kakao", 6, [1], null],
        ["words", 3, [2], 1],
        ["words", 6, [1], null],
        ["words", 4, [], 1],
    ]);
    assert_eq!(json!(games.collect::<Vec<_>>()), expected);

    let mut app = App::in_home(home, "");
    app.shows("animals").shows("cat → tiger → rhea").press("<C-z>").press("<C-t>").shows("ra____: long ears");
    app.press("<F4>").shows("rhea").press("<F4><Tab>").shows("Cut-throat");
}

/// The games added since the first release, as they are written. Never change these either.
#[test]
fn the_later_samples_of_format_1_open_whole() {
    let home = copy_of_samples("v1-later");
    let games =
        history(home.path()).into_iter().map(|game| json!([game["game"], game["moves"], game["result"]]));
    let expected = json!([
        ["301", 4, "unfinished, leg 1"],
        ["301", 4, "unfinished, leg 1"],
        ["count-up", 2, "unfinished, round 1"],
        ["bobs-27", 1, "unfinished, round 1"],
        ["halve-it", 1, "unfinished, round 1"],
        ["shanghai", 3, "Ann won"],
        ["clock", 1, "unfinished, round 1"],
        ["501", 4, "Bo and Di won 2-0"],
        ["kakao", 3, "total 2006"],
        ["words", 3, "every word played, 3 words"],
        ["killer", 7, "Ann won"],
        ["count-up", 4, "Ann and Bo tied on 66"],
        ["words", 5, "Cy won, 2 words"],
        ["words", 2, "Ann won, 1 word"]
    ]);
    assert_eq!(json!(games.collect::<Vec<_>>()), expected);
}

#[test]
fn a_games_moves_are_written_as_in_the_samples() {
    let games = [
        ("094413-810", "words --players Ann,Bo,민수", "tank kick <C-z><C-y>know tank"),
        ("094419-884", "darts --players Ann,Bo", "1S2D3T <Up><Up>2D* 1D2S#10S"),
        ("094421-646", "darts --game cut-throat --players Ann,Bo,민수", "T20,20,0"),
    ];
    let records = |path: &Path| -> Vec<serde_json::Value> {
        fs::read_to_string(path).unwrap().lines().skip(1).map(|line| line.parse().unwrap()).collect()
    };
    for (time, arguments, lines) in games {
        let mut app = App::start(arguments);
        app.enter(lines);
        let sample =
            format!("{}/tests/saved-games/v1/games/20261225-{time}.jsonl", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(records(&app.newest_file()), records(Path::new(&sample)));
    }
}

#[test]
fn each_level_of_the_computer_has_its_own_record_and_tally() {
    let mut app = App::start("words --players Ann --computer easy");
    app.press("<C-g>");
    let mut app = app.restart("words --players Ann --computer hard");
    app.press("<C-g>")
        .after(2.0)
        .press("<Enter><C-g>")
        .shows("Ann 0 · Computer 2")
        .press("<F3><Tab>")
        .shows("Ann 3 games");
    app.shows("Computer (easy) 1 game · 1 win").shows("Computer (hard) 2 games · 2 wins");
}

#[test]
fn a_league_and_a_daily_game_of_0_3_open_whole() {
    let home = copy_of_samples("v1-from-0.3");
    let stats = squeezed(&run_in(home.path(), &["stats", "Ann"], b"").out);
    assert!(stats.contains("2027-01-01 63, par 208"), "{stats}");
    Driver::start_on("2027-01-01", home.path(), "words --daily", true).unwrap().shows("en: 63, par 208");
    let mut app = App::in_home(home, "darts");
    app.shows("league").enter("101:3").after(1.2).press("<Enter>").shows("champion");
    let table = squeezed(&run_in(app.home.path(), &["table"], b"").out);
    assert!(table.contains("1 Ann 2 2 0 2–0 101.0 4 2 민수 2 1 1"), "{table}");
}

#[test]
fn soft_tip_a_round_limit_a_bare_score_and_an_ended_tournament_of_0_4_open_whole() {
    let home = copy_of_samples("v1-from-0.4");
    let printed = |arguments: &[&str]| squeezed(&run_in(home.path(), arguments, b"").out);
    assert!(printed(&["table"]).contains("winner stays · 101 · Ann is the champion"));
    let league = printed(&["table", "20270101-050419-696"]);
    assert!(league.contains("1 Ann 1 1 0 1–0 101.0 2 on leg difference 2 Bo 2 1 1 1–1 – 2"), "{league}");
    assert!(printed(&["history"]).contains("cricket Ann, Bo Ann won 1-0"));
}
