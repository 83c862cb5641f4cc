//! The new-game form, and that it gives what the flags give.

use std::collections::BTreeSet;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{App, Expect, run};

#[test]
fn it_opens_on_names_and_remembers_them() {
    let mut app = App::start("");
    app.press("<C-n>").shows("who plays?").enter("Ann ann").shows("Two players are called");
    app.press("<C-u><Enter>").shows("add a second player").enter("민수 ").shows("Ann · 민수");
    let mut app = app.restart("");
    app.press("<C-n>").shows("1 Ann").shows("2 민수");
    app.press("<Up><Delete>Bo<Enter><Backspace>b<Enter><Enter>").shows("Ann · Bob");
}

#[test]
fn names_with_spaces_between_them_are_offered_as_several() {
    let mut app = App::start("");
    app.press("<C-n>Ann Bo Cy Dee").shows("Enter seats 4 players").press("<Enter>").shows("4 Dee");
    app.press("Mary Jo").shows("Enter seats one player").press("<Enter>").shows("5 Mary Jo");
    app.press("Eve Flo<C-o>").shows("7 Flo").press("Kim Min Su<C-o>").shows("8 Kim Min Su");
}

#[test]
fn a_dart_game_can_be_typed_in_any_case() {
    App::start("darts").press("<C-n><Tab>Cricket<Enter>").shows("mpr 0.00");
    App::start("darts")
        .press("<C-n><Tab>170<Down><Down><Right><Enter>")
        .shows("170 · double out · first to 2 legs");
    App::start("darts")
        .press("<C-n><Tab>99<Enter>")
        .shows("from 101 to 1001")
        .press("x<Enter>")
        .shows("no game \"x\"");
}

fn options(arguments: &str) -> App {
    let mut app = App::start(arguments);
    app.press("<C-n><Tab>");
    app
}

#[test]
fn stepping_the_computer_on_and_off_changes_nothing_else() {
    options("words --dictionary").press("<Down><Right><Left><Enter>").shows("dictionary · turn 1");
}

#[test]
fn any_word_with_a_computer_is_refused_in_the_form_as_by_the_flags() {
    let refusal = "computer needs a dictionary or a word list";
    options("words --computer hard").press("<Down><Down><Left><Enter>").shows(refusal);
    assert!(run("words --computer hard --no-dictionary", "").err.contains(refusal));
}

/// The flags, and the keys that ask for the same from the form's first option.
const PAIRS: [(&str, &str); 47] = [
    ("words --tournament league --players Ann,Bo,Cy", "<Tab>Ann,Bo,Cy<Enter><C-t>"),
    ("darts --tournament knockout --players Ann,Bo,Cy", "<Tab>Ann,Bo,Cy<Enter><C-t><C-t>"),
    ("darts --game 301 --count-doubles", "<Tab>2<Enter><Tab>301↓↓↓↓↓↓↓↓↓↓↓↓ "),
    ("darts --game killer --lives 5 --seed 5", "killer↓↓↓↓5↓5"),
    ("words --rules points --rounds 5 --prizes p/e,/t", "<Left>↓↓5↓↓↓↓↓p/e,/t"),
    ("words --rules points --no-base-words", "<Left>↓↓↓↓↓↓↓↓↓↓↓↓↓ "),
    ("words --daily", "<Left>↓ "),
    ("words --word-list LIST --separator none", "↓↓↓<Left>↓LIST↓↓↓<Left>"),
    ("words --word-list LIST --meaning-column 1", "↓↓↓<Left>↓LIST↓↓<Right>"),
    ("words --word-list BOOK --sheet 3", "↓↓↓<Left>↓BOOK↓<Right>"),
    ("words --word-list LIST --encoding gbk", "↓↓↓<Left>↓LIST↓↓↓↓gbk"),
    ("words --players Ann,Bo,Cy", "<Tab>Ann,Bo,Cy<Enter>"),
    ("words --rules party", "<Right>"),
    ("words --rules party --no-dictionary", "<Right>↓↓↓<Left>"),
    ("words --computer easy", "↓<Right>"),
    ("words --computer easy --no-assist", "↓<Right>↓↓↓↓↓<Left>"),
    ("words --computer expert --seed 7", "↓<Left>↓↓↓↓↓↓↓7"),
    ("words --lang ko", "↓↓<Left>"),
    ("words --dictionary", "↓↓↓<Right>"),
    ("words --word-list LIST", "↓↓↓<Left>↓LIST"),
    ("words --word-list LIST --column 2 --word-bank", "↓↓↓<Left>↓LIST↓<Right>↓↓↓↓<Right>"),
    ("words --lives 4 --timer 45", "↓↓↓↓4↓45"),
    ("words --assist --memory", "↓↓↓↓↓↓ ↓ "),
    ("words --theme food", "↓↓↓<Right><Right><Right>"),
    ("words --play-on --reverse", "↓↓↓↓↓↓↓↓ ↓ "),
    ("words --length 3", "↓↓↓↓↓↓↓↓↓↓3"),
    ("words --base-words", "↓↓↓↓↓↓↓↓↓↓↓ "),
    ("words --dictionary --dead-ends ban --family", "↓↓↓<Right>↓↓↓↓↓↓↓↓↓<Left>↓ "),
    ("words --computer easy --no-family", "↓<Right>↓↓↓↓↓↓↓↓↓↓↓↓↓ "),
    ("darts --throw --seed 4", "↓↓↓<Right><Right>↓4"),
    ("darts --game cricket --throw --speed child", "cricket↓↓↓↓<Right>"),
    (
        "darts --game 501 --teams 2 --starts 501,301 --first 3",
        "<Tab>4<Enter><Tab>501↓↓↓↓↓↓↓↓<Right>↓501.301↓3",
    ),
    ("darts --game 301 --rounds 15 --fat-bull", "<Tab>2<Enter><Tab>301↓↓↓↓↓↓↓↓↓↓15↓ "),
    ("darts --game cricket --soft-tip --rounds 20", "cricket↓↓↓↓↓ ↓↓20"),
    ("darts --game bobs-27", "Bob's 27"),
    ("darts --game clock", "Around the Clock"),
    ("darts --throw --computer hard --seed 3", "↓↓↓<Right><Right><Up><Up><Up><Right><Right><Right>↓↓↓↓3"),
    ("darts --game 501 --computer 47", "501↓47"),
    ("darts --rounds 12", "↓12"),
    ("darts --real-board --prizes 4/9+2", "↓↓<Right>↓4/9+2"),
    ("darts --game 301 --legs 3 --sets 2", "<Right><Right>↓↓3↓<Right>"),
    ("darts --game 170 --in double --out master", "170↓↓↓↓<Right>↓↓↓<Right>"),
    ("darts --game cut-throat --players 3", "Cut-throat<Tab>3<Enter>"),
    ("darts --game count-up", "count up"),
    ("darts --game count-up --rounds 9", "<Right><Right><Right><Right><Right>↓↓<Right>"),
    ("darts --game killer --numbers 20,3,7", "killer↓↓20, 3, 7"),
    ("darts --game killer --seed 5", "killer↓↓↓↓5"),
];

#[test]
fn the_form_and_the_flags_give_the_same_settings_for_every_option() {
    let folder = TempDir::new().unwrap();
    let list = folder.path().join("pets.txt");
    std::fs::write(&list, b"cat,gato\ntiger,tigre\ntea,caf\xe9s\n").unwrap();
    let book = folder.path().join("weeks.xlsx");
    std::fs::write(&book, crate::lists::two_sheets()).unwrap();
    let settings = |app: &mut App, screen: &str| {
        // A tournament is remembered from its first move on.
        if !app.home.path().join("current.json").exists() {
            app.enter("1S tank");
        }
        let current = std::fs::read_to_string(app.home.path().join("current.json")).unwrap();
        current.parse::<Value>().unwrap()[screen]["settings"].clone()
    };
    for (flags, keys) in PAIRS {
        let fill = |text: &str| {
            text.replace("LIST", list.to_str().unwrap())
                .replace("BOOK", book.to_str().unwrap())
                .replace('↓', "<Down>")
        };
        let screen = &flags[..5];
        let mut by_form = options(screen);
        by_form.shows("· options").press(&fill(keys)).press("<Enter>").no_longer_shows("· options");
        assert_eq!(
            settings(&mut by_form, screen),
            settings(&mut App::start(&fill(flags)), screen),
            "{flags}"
        );
    }
}

#[test]
fn no_flag_is_missing_from_those_pairs() {
    let flags = |text: &str| -> BTreeSet<String> {
        text.split_whitespace().filter(|word| word.starts_with("--")).map(String::from).collect()
    };
    for command in ["words", "darts"] {
        let pairs = PAIRS.iter().map(|(flags, _)| *flags).filter(|flags| flags.starts_with(command));
        let tested = pairs.chain(["--help --ui --plain"]).collect::<Vec<_>>().join(" ");
        assert_eq!(flags(&run(&format!("{command} --help"), "").out), flags(&tested));
    }
}

#[test]
fn no_other_page_throws_away_what_was_typed() {
    App::start("").press("<C-n>Ann<Enter><F1><F3><F2>").shows("who plays?").shows("1 Ann");
}

#[test]
fn one_name_and_a_theme_bring_the_easy_computer() {
    App::start("words")
        .press("<C-n>Mia<Tab><Down><Down><Down><Right><Right><Enter>")
        .shows("easy computer · animals");
}

#[test]
fn a_thrown_game_of_one_round_is_offered_again_as_it_was() {
    App::start("darts --throw --rounds 1").press("<C-n><Enter>").shows("thrown · Kakao rules");
}

#[test]
fn the_arrows_move_within_a_value_that_is_being_typed() {
    let mut app = App::start("words");
    app.press("<C-n>").click("options").click("Timer").press("5<Left>4<Enter>").shows("45 s");
}
