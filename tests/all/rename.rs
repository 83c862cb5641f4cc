//! Renaming a player.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use hotseat::unstable::store::Store;
use tempfile::TempDir;

use crate::support::{App, Expect, run_in};

fn rename(app: &App, old: &str, new: &str) -> (i32, String) {
    let ran = run_in(app.home.path(), &["rename", old, new], b"");
    (ran.code, ran.out + &ran.err)
}

/// Jhon has a game, and two matches of a league. John has a game of his own. None of them is open.
fn with_two_spellings() -> App {
    let mut app = App::start("darts --game 101 --tournament league --players Jhon,Bo,Cy");
    app.enter("101:2").after(2.0).press("<Enter>").after(1.0).enter("1-0 1-0");
    let mut app = app.quit_and_start("words --players jhon,Bo");
    app.enter("tank kick");
    let mut app = app.quit_and_start("darts --players John");
    app.enter("1S2D*3T");
    app.quit_and_start("words --players Jhon,Cy")
}

fn all_that_is_shown(home: &TempDir) -> String {
    let printed =
        ["history", "table"].map(|command| run_in(home.path(), &[command, "--json"], b"").out).concat();
    printed + &std::fs::read_to_string(home.path().join("current.json")).unwrap()
}

#[test]
fn the_command_merges_two_spellings_and_says_how_many_games_it_changed() {
    let app = with_two_spellings();
    assert_eq!(rename(&app, "JHON", "John"), (0, "JHON is now John, in 3 games.\n".into()));
    assert!(run_in(app.home.path(), &["stats", "John", "--json"], b"").out.contains("\"games\":3"));
    assert!(!all_that_is_shown(&app.home).to_lowercase().contains("jhon"));
}

#[test]
fn a_refusal_changes_nothing() {
    let mut app = with_two_spellings().restart("words --players Jhon,Dee");
    app.enter("tank");
    let before = all_that_is_shown(&app.home);
    let refusals = [
        ("Jhon", "cy", "both names play in"),
        ("Jhon", "John", "open elsewhere"),
        ("Zed", "Zoe", "nobody called"),
        ("Player 1", "Zoe", "give real names"),
        ("Bo", " ", "name"),
    ];
    for (old, new, cause) in refusals {
        let (code, message) = rename(&app, old, new);
        assert!(code == 2 && message.contains(cause), "{old} {new}: {message}");
    }
    assert_eq!(all_that_is_shown(&app.home), before);
}

#[test]
fn stopped_at_any_write_it_loses_nothing_and_running_it_again_finishes() {
    // The writes are current.json, three games and the league.
    for writes in 0..5 {
        let app = with_two_spellings();
        let spelled_right = |home| all_that_is_shown(home).replace("Jhon", "John").replace("jhon", "John");
        let (store, expected) = (Store::at(app.home.path()), spelled_right(&app.home));
        let mut left = writes;
        let stop = || left = u32::checked_sub(left, 1).unwrap_or_else(|| resume_unwind(Box::new(())));
        let renaming = store.plan_renaming("Jhon", "John").unwrap();
        assert!(catch_unwind(AssertUnwindSafe(|| store.rename(&renaming, stop))).is_err());
        assert_eq!(spelled_right(&app.home), expected);
        assert_eq!(rename(&app, "Jhon", "John").0, 0);
        assert_eq!(all_that_is_shown(&app.home), expected);
    }
}

#[test]
fn on_the_players_page_a_merge_asks_first() {
    let mut app = with_two_spellings();
    app.press("<F3><Tab><Down><Down>")
        .shows("▶jhon")
        .press("<Enter><C-r>John<Enter>")
        .shows("John has played already");
    app.after(0.3).press("<Enter>").shows("read the question first");
    app.after(1.2).press("<Enter>").shows("is now John, in 3 games").shows("John · Cy");
}

#[test]
fn a_tournament_that_has_not_begun_is_renamed_too() {
    let mut app = App::start("darts --game 301 --tournament league --players Jhon,Bo,Cy");
    app.choose("Rename")
        .enter("bo")
        .shows("✗")
        .after(1.0)
        .enter("John")
        .shows("league · 301")
        .shows("John total >");
}

#[test]
fn the_other_tabs_line_is_kept() {
    let mut app = App::start("darts --players Cy");
    app.press("1S2D<Tab><C-n>Jhon<Enter>Bo<Enter><Enter>").after(1.0).choose("Rename").enter("John");
    app.shows("is now John").press("<Tab>").shows("> 1S2D");
}

#[test]
fn a_game_whose_file_an_editor_began_with_a_blank_line_is_renamed_too() {
    let app = with_two_spellings();
    for entry in std::fs::read_dir(app.home.path().join("games")).unwrap() {
        let path = entry.unwrap().path();
        std::fs::write(&path, format!("\u{feff}\r\n{}", std::fs::read_to_string(&path).unwrap())).unwrap();
    }
    assert_eq!(rename(&app, "Jhon", "John"), (0, "Jhon is now John, in 3 games.\n".into()));
    assert!(!all_that_is_shown(&app.home).to_lowercase().contains("jhon"));
}
