//! Korean as the language of the screens, and the Korean dictionary as players meet it.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{App, Expect, Ran, run, run_with};

const KOREAN_LOCALE: [(&str, &str); 1] = [("LC_ALL", "ko_KR.UTF-8")];

fn run_under(variables: &[(&str, &str)], arguments: &str) -> Ran {
    run_with(TempDir::new().unwrap().path(), variables, &arguments.split(' ').collect::<Vec<_>>(), b"")
}

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn the_flag_outranks_the_variable_and_that_the_locale() {
    let is_korean = |variables: &[_], arguments| run_under(variables, arguments).out.contains("사용법");
    assert!(!is_korean(&[], "--help"));
    assert!(is_korean(&KOREAN_LOCALE, "--help"));
    assert!(!is_korean(&[KOREAN_LOCALE[0], ("HOTSEAT_UI", "en")], "--help"));
    assert!(is_korean(&[("HOTSEAT_UI", "en")], "--ui ko --help"));
    assert!(is_korean(&[], "judge --help --ui=ko"));
}

#[test]
fn the_menu_changes_the_language_and_remembers_it() {
    let mut app = App::start("");
    app.enter("tank").shows("Word chain");
    app.choose("한국어").shows("끝말잇기").shows("tank").no_longer_shows("Word chain");
    let mut app = app.quit_and_start("");
    app.shows("끝말잇기");
    let mut app = app.quit_and_start("--ui en");
    app.shows("Word chain");
    let mut app = app.quit_and_start("");
    app.choose("Switch to English").shows("Word chain");
}

#[test]
fn scripts_see_the_same_under_a_korean_locale() {
    let commands = [
        "judge tank kick tank",
        "judge --explain 사과 포도",
        "judge --json 사과 포도",
        "score --explain 1S2D*3T",
        "score --game 501 =60 T20",
        "checkout 170",
        "solve tank",
        "define 사과",
        "history",
    ];
    for command in commands {
        let english = run_under(&[], command);
        let korean = run_under(&KOREAN_LOCALE, command);
        assert_eq!((english.code, &english.out), (0, &korean.out), "{command}: {}", english.err);
    }
}

#[test]
fn errors_follow_the_locale_and_keep_their_exit_codes() {
    for command in ["score 1X", "checkout x", "words --lives 0", "words --nope", "judge --file missing.txt"] {
        let english = run_under(&[], command);
        let korean = run_under(&KOREAN_LOCALE, command);
        assert!(english.code != 0 && english.code == korean.code, "{command}");
        assert!(!has_hangul(&english.err) && korean.err.lines().all(has_hangul), "{}", korean.err);
    }
}

#[test]
fn no_line_of_any_help_stays_in_english() {
    let overview = run_under(&KOREAN_LOCALE, "--help").out;
    let listed = overview.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<&str> =
        listed.filter(|word| word.starts_with(char::is_alphabetic) && !word.starts_with('h')).collect();
    assert!(commands.contains(&"define"), "{commands:?}");
    for command in commands.into_iter().chain(["history"]) {
        let help = run_under(&KOREAN_LOCALE, &format!("{command} --help")).out;
        let is_syntax = |line: &str| line.trim().is_empty() || line.trim_start().starts_with("hotseat ");
        assert!(help.starts_with(|c: char| !c.is_whitespace()));
        assert_eq!(help.lines().find(|line| !has_hangul(line) && !is_syntax(line)), None, "{command}");
    }
}

/// The rows that hold large letters.
fn large_rows(screen: &str) -> usize {
    screen.lines().filter(|line| line.contains(['▀', '▄', '█'])).count()
}

#[test]
fn the_word_both_forms_and_the_name_are_large_and_grow_with_the_window() {
    let mut app = App::start("words --lang ko --players 지민,다현");
    let both_forms = app.enter("노력").text();
    let without_softening = App::start("words --lang en --players 지민,다현").enter("ab").text();
    let top_ink = |screen: &str| screen.lines().take(8).map(|line| line.trim().chars().count()).skip(2).max();
    // Three syllables of eleven columns or so, and two brackets.
    assert!(top_ink(&both_forms) >= Some(38) && top_ink(&without_softening) < Some(20), "{both_forms}");
    assert!(large_rows(&both_forms) >= 12, "{both_forms}");
    assert!(large_rows(&app.resize(160, 45).text()) >= 20);
}

#[test]
fn the_meaning_follows_each_word_and_a_hint_gives_the_initials() {
    App::start("--ui ko words --lang ko --dictionary")
        .enter("사과")
        .shows("사과: 둥글고")
        .enter("과학 학교")
        .press("<C-t>")
        .shows("힌트: 교ㅇ · 개인의 능력을");
}

#[test]
fn the_expert_and_the_hints_know_the_house_words() {
    let mut app = App::start("words --lang ko --dictionary");
    app.enter("학기 기쁨 쁨기").press("<C-a>").shows("3 words");
    let mut app = app.quit_and_start("words --lang ko --dictionary --players 3");
    app.enter("기쁨").press("<C-t>").shows("쁨ㄱ");
    let mut app = app.quit_and_start("words --lang ko --computer expert");
    app.enter("기쁨").after(5.0).shows("기쁨 → 쁨기");
}

#[test]
fn define_tells_the_meaning_and_how_common_a_word_is() {
    let answers = run("define --json 아버지 apple 코끼릐", "").out;
    let answers: Vec<Value> = answers.lines().map(|line| line.parse().unwrap()).collect();
    let [father, apple, misspelt] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!((&father["known"], &father["commonness"]), (&json!(true), &json!("child")));
    assert!(father["meaning"].as_str().unwrap().contains("남자"));
    assert!(apple["meaning"].as_str().unwrap().contains("fruit"));
    assert_eq!((&misspelt["known"], &misspelt["suggestions"][0]), (&json!(false), &json!("코끼리")));
    assert_eq!(run("define", "사과\r\n").out, run("define 사과", "").out);
    assert_eq!(run("define", "").code, 2);
}
