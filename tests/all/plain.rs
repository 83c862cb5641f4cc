//! `--plain`, for terminals that garble anything but ASCII.

use ratatui::style::Modifier;

use crate::support::{App, Expect};

/// The menu and the form name Korean things in Hangul, whose width is never in doubt.
fn is_our_hangul(c: char) -> bool {
    "한국어로보기끝말잇기 앞 쿵따두음법칙".contains(c)
}

#[test]
fn every_screen_is_ascii_but_for_the_players_own_letters() {
    let games = [
        ("words --rules party --players Ann,민수", "tank kick tank"),
        ("words --players Ann,민수", "tank kick tank"),
        ("darts --players Ann,민수", "1S#2D*3T 1S1S1S"),
        ("darts --game 301 --legs 2 --players Ann,민수", "180 0 T20"),
        ("darts --game 101 --players Ann,민수", "101:2"),
        ("darts --game cricket --players Ann,민수", "T20 D19 18 T20"),
        ("darts --game killer --numbers 20,3 --players Ann,민수", "D20 D3 0"),
    ];
    for (arguments, lines) in games {
        let mut app = App::start(&format!("{arguments} --plain"));
        app.enter(lines);
        for keys in
            ["?", "?", "<Up>", "<F1>", "<F3>", "<Tab>", "<F4>", "<C-n>", "<Tab>", "<Tab>", "<F2>", "<End>"]
        {
            for (width, height) in [(40, 12), (80, 24), (160, 45)] {
                let screen = app.resize(width, height).text();
                assert!(
                    screen.chars().all(|c| c.is_ascii() || "민수".contains(c) || is_our_hangul(c)),
                    "{screen}"
                );
                assert!(!screen.contains("??"), "{screen}");
            }
            app.press(keys);
        }
    }
}

#[test]
fn powers_and_arrow_keys_are_spelled_out() {
    App::start("darts --plain").enter("2D*").shows("2^2 x 2").shows("Up correct");
}

#[test]
fn large_text_is_made_of_reversed_spaces() {
    let mut app = App::start("darts --game 501 --players 1 --plain");
    let screen = app.resize(68, 21).draw();
    let is_ink =
        |x, y| screen[(x, y)].symbol() == " " && screen[(x, y)].modifier.contains(Modifier::REVERSED);
    let row =
        |y| String::from_iter((0..68).map(|x| if is_ink(x, y) { '#' } else { ' ' })).trim_end().to_owned();
    insta::assert_snapshot!(Vec::from_iter((2..14).map(row)).join("\n"));
}
