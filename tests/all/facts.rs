//! A fact has one answer, wherever it is asked for.

use tempfile::TempDir;

use crate::support::{App, Expect, Ran, run, run_in};

fn answer(arguments: &[&str]) -> Ran {
    run_in(TempDir::new().unwrap().path(), arguments, b"")
}

#[test]
fn a_plain_timer_is_fixed_and_makes_no_party() {
    let mut app = App::start("words --dictionary --lives 3 --timer 20");
    app.enter("tank kick know wheel land dream mother").shows("3 lives · 20 s · turn 4").shows("─ 20 s");
    let mut app = app.restart("");
    app.shows("3 lives · 20 s · turn 4").shows("Paused at 20 s").press("<C-n><Enter>").shows("▶ Classic");
}

#[test]
fn a_party_names_what_it_changes_of_its_rules() {
    let mut app = App::start("words --rules party --lives 5 --timer 30");
    app.enter("tank kick").shows("party · 5 lives · 30 s · turn 2").shows("↓ 29 s a turn");
    App::start("words --rules party --lives 1 --timer 0").shows("party · 1 life · no timer · turn 1");
    App::start("words --rules party --no-dictionary").shows("party · any word · turn 1");
}

#[test]
fn the_screen_takes_a_phrase_only_as_it_is_spelled() {
    let taken = [
        ("--dictionary", "ICE  créam"),
        ("--dictionary", "guinea pig"),
        ("--dictionary", "new zealand"),
        ("--dictionary", "yo yo"),
        ("--theme food", "hot dog"),
        ("--theme countries", "Papua NewGuinea"),
        ("--theme countries", "도미니카 공화국"),
    ];
    for (rules, phrase) in taken {
        App::start(&format!("words {rules}")).press(&format!("{phrase}<Enter>")).shows("Chain · 1 word");
    }
    let refused = [
        ("--dictionary", "car pet"),
        ("--dictionary", "t h e rapist"),
        ("--dictionary", "icec ream"),
        ("--dictionary", "사 과"),
        ("--theme countries", "Den mark"),
    ];
    for (rules, phrase) in refused {
        App::start(&format!("words {rules}")).press(&format!("{phrase}<Enter>")).shows("more than one word");
    }
}

#[test]
fn only_a_phrase_that_would_be_taken_is_previewed() {
    let is_previewed =
        |line| App::start("words --rules points --prizes tm/z").press(line).text().contains(" × ");
    assert_eq!(["carpet", "ice cream", "car pet"].map(is_previewed), [true, true, false]);
}

#[test]
fn commands_take_a_phrase_only_as_it_is_spelled() {
    assert_eq!(answer(&["judge", "--dictionary", "car pet", "tank"]).out, "[2, 1]\n");
    assert!(answer(&["judge", "--dictionary", r#"["car pet", "tank"]"#]).err.contains("more than one word"));
    assert_eq!(run("judge --dictionary", "taxi\nice cream\nmom\n").out, "[0, 0]\n");
    assert_eq!(answer(&["define", "car pet", "tank"]).out, answer(&["define", "car", "pet", "tank"]).out);
    assert_eq!(answer(&["define", "ice cream"]).out.lines().count(), 1);
}

#[test]
fn the_winners_legs_and_sets_come_first_in_every_form_of_the_history() {
    for (rules, legs, result) in [("--legs 1", 1, "Bo won 1-0"), ("--legs 1 --sets 2", 2, "Bo won 2-0")] {
        let mut app = App::start(&format!("darts --game 301 --players Ann,Bo {rules}"));
        for _ in 0..legs {
            app.enter("LEG:2").after(2.0);
        }
        for arguments in [&["history"][..], &["history", "--json"]] {
            let out = run_in(app.home.path(), arguments, b"").out;
            assert!(out.contains(result), "{out}");
        }
    }
}

#[test]
fn a_refused_dart_is_quoted_as_it_was_typed() {
    App::start("darts --game 501 --ui ko").enter("패스").shows("\"패스\"");
    for (arguments, quote) in [("--game 501 패스", "\"패스\""), ("1s2d스", "\"스\""), ("1s2x3t", "\"x\"")]
    {
        let err = run(&format!("score --ui ko {arguments}"), "").err;
        assert!(err.contains(quote), "{err}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_list_of_languages_is_ignored_in_the_c_locale() {
    let is_korean = |locale| {
        let variables = [("LANGUAGE", "ko"), ("LC_ALL", locale), ("LC_MESSAGES", ""), ("LANG", "")];
        crate::support::run_with(TempDir::new().unwrap().path(), &variables, &["--help"], b"")
            .out
            .contains("사용법")
    };
    assert_eq!(["C", "POSIX", "", "en_US.UTF-8"].map(is_korean), [false, false, false, true]);
}
