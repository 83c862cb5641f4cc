//! No move is lost, whatever is done to the data folder meanwhile.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{App, Expect, run_in};

const REWRITTEN: &str = "all of it was saved again";

fn after_two_words() -> App {
    let mut app = App::start("words --players Ann,Bo");
    app.enter("tank kick");
    app
}

fn edit(path: &Path, change: impl Fn(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

#[test]
fn a_file_that_is_removed_or_reshaped_is_written_again_and_that_is_said_once() {
    let changes: [fn(&Path); 7] = [
        |file| fs::remove_file(file).unwrap(),
        |file| fs::remove_dir_all(file.ancestors().nth(2).unwrap()).unwrap(),
        |file| edit(file, |text| text.replace('\n', "\r\n")),
        |file| edit(file, |text| format!("\u{feff}{text}\n")),
        |file| edit(file, |text| text[..text.len() - 20].to_owned()),
        |file| edit(file, |text| text[..20].to_owned()),
        |file| edit(file, |_| String::new()),
    ];
    for change in changes {
        let mut app = after_two_words();
        let file = app.newest_file();
        change(&file);
        app.enter("know").shows(REWRITTEN).enter("wheel").no_longer_shows(REWRITTEN);
        assert_eq!((app.saved_moves(), app.newest_file()), (vec![4], file));
        app.restart("").shows("tank → kick → know → wheel");
    }
}

#[test]
fn a_file_replaced_by_its_copy_takes_the_later_moves() {
    let mut app = after_two_words();
    let file = app.newest_file();
    fs::copy(&file, file.with_extension("new")).unwrap();
    fs::rename(file.with_extension("new"), &file).unwrap();
    app.enter("know wheel");
    assert_eq!(app.saved_moves(), [4]);
}

#[test]
fn a_file_with_lines_that_are_not_ours_is_left_and_the_game_takes_a_new_id() {
    let foreign_move = "{\"tag\":\"play\",\"moves\":[{\"move\":\"word\",\"text\":\"kite\"}]}\n";
    for (line, games) in [(foreign_move, &[4, 3][..]), ("a note\n", &[4])] {
        let mut app = after_two_words();
        let file = app.newest_file();
        edit(&file, |text| text + line);
        let theirs = fs::read(&file).unwrap();
        app.enter("know").shows("saved apart").enter("wheel");
        assert_eq!((fs::read(&file).unwrap(), app.saved_moves()), (theirs, games.to_vec()));
        app.restart("").shows("tank → kick → know → wheel");
    }
}

fn with_list(arguments: &str) -> App {
    let home = TempDir::new().unwrap();
    let list = home.path().join("pets.txt");
    fs::write(&list, "cat\ntiger\nrat\n").unwrap();
    App::in_home(home, &format!("words --word-list {} {arguments}", list.display()))
}

#[test]
fn a_word_list_comes_back_with_the_folder() {
    let mut app = with_list("");
    app.enter("cat");
    fs::remove_dir_all(app.home.path()).unwrap();
    app.enter("tiger");
    app.restart("").enter("rhea").shows("not on the list");
}

#[test]
fn a_byte_order_mark_and_crlf_spoil_none_of_our_files() {
    let mut app = with_list("");
    app.enter("rhea").press("<C-a><C-n><Enter>");
    let copy = fs::read_dir(app.home.path().join("lists")).unwrap().next().unwrap().unwrap().path();
    for path in [copy, app.home.path().join("house-words.jsonl"), app.home.path().join("current.json")] {
        edit(&path, |text| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")));
    }
    app.restart("").shows("start with any letter").enter("rhea ant").shows("\"ant\" is not on the list");
}

/// A file where the folder of games should be refuses every write, even root's.
fn with_disk_refusing() -> App {
    let app = App::start("words --players Ann,Bo");
    fs::write(app.home.path().join("games"), "").unwrap();
    app
}

fn mend_disk(app: &App) {
    fs::remove_file(app.home.path().join("games")).unwrap();
}

#[test]
fn every_owed_game_is_kept_warned_of_on_both_screens_and_saved_without_a_key() {
    let mut app = with_disk_refusing();
    app.enter("tank kick a").after(2.0).enter(" echo owl").press("<C-n><Enter>").shows("Not being saved");
    app.press("<Tab>").shows("Not being saved");
    mend_disk(&app);
    app.after(5.0).no_longer_shows("Not being saved");
    assert_eq!(app.saved_moves(), [2, 3]);
    assert_eq!(app.wait(60.0), 0);
}

#[test]
fn a_game_rescued_at_quit_opens_next() {
    let mut app = with_disk_refusing();
    app.enter("tank kick");
    mend_disk(&app);
    app.quit_and_start("").shows("tank → kick");
}

#[test]
fn a_house_word_that_the_disk_refused_counts_and_is_saved_later() {
    let mut app = App::start("words --dictionary");
    let path = app.home.path().join("house-words.jsonl");
    fs::create_dir(&path).unwrap();
    app.enter("zzyzx").press("<C-a>").shows("Not being saved");
    app.press("<C-n><Enter>").enter("zzyzx").shows("Chain · 1 word");
    fs::remove_dir(path).unwrap();
    app.quit_and_start("words --dictionary --players 3").enter("zzyzx").shows("Chain · 1 word");
}

#[test]
fn a_conflict_copy_counts_only_if_it_holds_other_moves_and_goes_with_its_game() {
    let mut app = after_two_words();
    let file = app.newest_file();
    let copy = |suffix: &str| {
        let path = file.with_file_name(format!("{}{suffix}.jsonl", file.file_stem().unwrap().display()));
        fs::copy(&file, &path).unwrap();
        path
    };
    copy(" (conflicted copy)");
    app.enter("know");
    copy(".sync-conflict-20261225-101010");
    assert_eq!((app.saved_moves(), app.newest_file()), (vec![3], file.clone()));
    edit(&copy(" 2"), |text| text.replace("know", "kite"));
    assert_eq!(app.saved_moves(), [3, 3]);
    app.press("<F3><Delete><Enter>");
    assert_eq!(app.saved_moves(), [3]);
}

#[test]
fn of_two_players_the_other_wins_and_only_winners_changes_in_the_export() {
    let mut app = after_two_words();
    app.enter("tank").spells_out("Bo WINS");
    let game = &app.history()[0];
    assert_eq!(json!([game["winners"], game["out"], game["result"]]), json!([[2], 1, "Ann out [1, 2]"]));
}

#[test]
fn excel_gets_the_same_rows_with_a_mark_and_crlf() {
    let mut app = App::start("words --players 민수,Bo");
    app.enter("a");
    let run = |arguments: &[&str]| run_in(app.home.path(), arguments, b"");
    let csv = run(&["history", "--csv"]).out;
    assert_eq!(run(&["history", "--csv", "--excel"]).out, format!("\u{feff}{}", csv.replace('\n', "\r\n")));
    assert_eq!((run(&["history", "--excel"]).code, run(&["history", "--json", "--excel"]).code), (2, 2));
}

#[test]
fn a_file_removed_after_the_last_move_is_written_again_at_quit() {
    let app = after_two_words();
    fs::remove_dir_all(app.home.path()).unwrap();
    app.quit_and_start("").shows("tank → kick");
}

#[test]
fn both_games_resume_when_the_current_file_is_deleted_or_spoiled() {
    for spoil in [|path| std::fs::remove_file(path), |path| std::fs::write(path, "junk")]
        as [fn(std::path::PathBuf) -> _; 2]
    {
        let mut app = App::start("darts --game 501 --players Ann,Bo");
        app.enter("60").press("<Tab>").enter("tank");
        spoil(app.home.path().join("current.json")).unwrap();
        let mut app = app.restart("darts");
        app.shows("Carrying on").shows("Bo total >").press("<Tab>").shows("Chain · 1 word");
    }
}

#[test]
fn undoing_an_allowed_word_takes_it_back_after_a_restart_too() {
    let mut app = App::start("words --dictionary");
    app.enter("tank kiqqa").press("<C-a>");
    let mut app = app.restart("");
    app.press("<F4>").shows("kiqqa English").press("<F4><C-z><F4>").no_longer_shows("kiqqa English");
    let mut app = app.restart("");
    app.press("<C-y><F4>").shows("kiqqa English");

    // A later game only uses the word, so its undo leaves the word alone.
    let mut app = app.restart("words --dictionary --players 3");
    app.enter("tank kiqqa").press("<C-z><F4>").shows("kiqqa English");
}

#[test]
fn the_sample_of_an_allowed_word_opens_whole() {
    let mut app = App::in_home(crate::support::copy_of_samples("v1-allowed-word"), "words");
    app.shows("tank → kiqqa").press("<C-z><F4>").shows("There are none");
}

#[test]
fn no_news_hides_a_dead_end() {
    for (width, height) in [(40, 12), (80, 24), (160, 45)] {
        let mut app = App::start("words --dictionary");
        app.resize(width, height).enter("사과 과꿿").press("<C-a>").shows("A dead end").shows("house word");
        app.restart("").resize(width, height).shows("A dead end").shows("Carrying on");
        let mut app = App::start("words --dictionary --lives 2");
        app.resize(width, height)
            .enter("사과 과꿿")
            .press("<C-a>")
            .shows("too hard to follow")
            .shows("house word");
    }
}
