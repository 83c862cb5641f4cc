//! A rematch keeps what the players chose, and whatever settings it comes to are saved and open again.

use hotseat::unstable::quick_or_full;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{App, Expect, copy_of_samples, history, run_in};

fn stored_settings(app: &App) -> Value {
    let file = std::fs::read_to_string(app.newest_file()).unwrap();
    file.lines().next().unwrap().parse::<Value>().unwrap()["settings"].take()
}

#[test]
fn a_party_game_keeps_the_options_that_party_rules_do_not_set() {
    let mut app = App::start("words --dead-ends ban --reverse --length 4 --assist --memory --family");
    app.enter("tank").press("<C-g>").after(2.0).press("<C-p>").enter("tank");
    let settings = stored_settings(&app);
    let kept = ["dead_ends", "reverse", "length", "assist", "memory", "family", "lives", "timer"];
    assert_eq!(json!(kept.map(|name| &settings[name])), json!(["ban", true, 4, true, true, true, 3, 20]));

    let mut app = App::start("words --theme animals --dead-ends win");
    app.enter("tiger").press("<C-g>").after(2.0).press("<C-p>").enter("tiger");
    assert_eq!(stored_settings(&app)["dead_ends"], "win");
}

#[test]
fn a_korean_game_that_a_release_saved_with_base_words_opens_whole() {
    let home = copy_of_samples("v1-korean-base-words");
    assert_eq!(run_in(home.path(), &["history"], b"").err, "");
    assert_eq!(history(home.path()).iter().map(|game| &game["moves"]).collect::<Vec<_>>(), [1, 4]);
    App::in_home(home, "words").shows("Carrying on your game after 1 move");
}

#[test]
fn a_game_whose_moves_were_all_undone_is_not_left_in_the_history() {
    for (arguments, line, replace) in [
        ("darts --game 501", "60", "<Right>"),
        ("darts --game 501 --players 3", "60", "<Right><Right>"),
        ("darts --game 501", "60", "<C-n><Enter>"),
        ("darts --players 2", "1S", "<Right>"),
        ("darts", "1S", "<Down>"),
    ] {
        let mut app = App::start(arguments);
        app.enter(line).press("<C-z>").press(replace);
        assert_eq!(app.quit_and_start("").saved_moves(), [0; 0], "{arguments}: {replace}");
    }
    let mut app = App::start("darts --game 501");
    app.enter("60").press("<C-z>");
    let mut app = app.restart("darts --game 301");
    app.enter("45");
    assert_eq!(app.saved_moves(), [1]);
}

/// Keys that step through the ways to play, and then through the form's options.
fn form_keys() -> impl Strategy<Value = String> {
    let change = (0..16usize, 1..4usize).prop_map(|(row, steps)| {
        format!("{}{}{}", "<Up>".repeat(20), "<Down>".repeat(row), "<Right>".repeat(steps))
    });
    (0..15usize, prop::collection::vec(change, 0..5)).prop_map(|(way, changes)| {
        format!("{}<C-n><Tab>{}<Enter><Esc>", "<Down>".repeat(way), changes.concat())
    })
}

fn word_flags() -> impl Strategy<Value = String> {
    let flags = vec![
        "--base-words",
        "--computer normal",
        "--dead-ends ban",
        "--players 3",
        "--lives 2",
        "--timer 30",
        "--play-on",
        "--reverse",
        "--family",
    ];
    subsequence(flags, 0..5).prop_map(|flags| format!("words --seed 1 {}", flags.join(" ")))
}

fn is_finished(app: &App) -> bool {
    app.standing().is_some_and(|standing| !standing.contains("Unfinished"))
}

/// Answers the computer with a made-up word that it cannot follow, so that the computer is the loser.
fn stump_the_computer(app: &mut App) {
    let Some(word) = app.stored_moves().last().and_then(|last| last["text"].as_str().map(String::from))
    else {
        return;
    };
    app.enter(&format!("{}꿿", word.chars().last().unwrap())).press("<C-a>").after(2.0);
}

fn play_words_to_the_end(app: &mut App, first_word: &str, tries_to_win: bool) {
    app.after(2.0).enter(first_word).after(2.0);
    if tries_to_win && !app.history().is_empty() {
        stump_the_computer(app);
    }
    for _ in 0..100 {
        if !is_finished(app) {
            app.press("<Esc><C-g>").after(2.0);
        }
    }
}

/// Retires the seats one by one at the board, and misses at Kakao darts.
fn play_darts_to_the_end(app: &mut App) {
    for step in 0..400 {
        if !is_finished(app) {
            let keys = if app.text().contains("Space") { " ".to_owned() } else { "0<Enter>".to_owned() };
            app.press(&keys).after(1.0);
            if step % 3 == 2 && app.text().contains("darts >") | app.text().contains("total >") {
                app.enter(&format!("retire:{}", step / 3 % 10 + 1)).press("<Esc>");
            }
        }
    }
    app.after(2.0);
}

fn assert_opens_again(app: App) {
    let listed = run_in(app.home.path(), &["history"], b"");
    assert_eq!((listed.code, listed.err.as_str()), (0, ""));
    let stood = app.standing();
    assert!(stood.is_some());
    assert_eq!(app.restart("").standing(), stood);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: quick_or_full(4, 150), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_rematch_of_a_word_chain_opens_again(
        flags in word_flags(),
        form in prop::option::weighted(0.3, form_keys()),
        first_word in select(vec!["사과", "tank"]),
        games in prop::collection::vec((any::<bool>(), select(vec!["<C-l>", "<C-p>", "<C-r>"])), 1..4),
    ) {
        let mut app = App::start(&flags);
        app.press(&form.unwrap_or_default());
        for (tries_to_win, rematch) in games {
            play_words_to_the_end(&mut app, first_word, tries_to_win);
            app.press(rematch);
        }
        play_words_to_the_end(&mut app, first_word, false);
        assert_opens_again(app);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: quick_or_full(3, 30), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_rematch_of_darts_opens_again(
        players in select(vec!["Ann", "Ann,Bo", "4"]),
        form in form_keys(),
        changes in prop::collection::vec(select(vec!["", "<Right>", "<C-t>"]), 1..3),
    ) {
        let mut app = App::start(&format!("darts --players {players}"));
        app.press(&form);
        for change in changes {
            play_darts_to_the_end(&mut app);
            app.press("<Enter>").after(0.2).press(change);
        }
        play_darts_to_the_end(&mut app);
        assert_opens_again(app);
    }
}
