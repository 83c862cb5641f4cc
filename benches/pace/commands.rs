//! Presses every command of every screen at 160×45, and reports the slowest against an ordinary letter.

use std::time::Duration;

use tempfile::{TempDir, tempdir};

use crate::driver::{Command, Driver};
use crate::program::Program;
use crate::screens::LARGE;
use crate::{hotseat, report};

const SLOWEST_SHOWN: usize = 5;
/// One sample of each command picks this many, which are then measured properly.
const FINALISTS: usize = 12;
const SAMPLES: usize = 7;

/// The arguments of each screen, and the keys that lead to it.
const SCREENS: [(&str, &str); 36] = [
    ("words", ""),
    ("words --rules points --seed 1", ""),
    ("darts", ""),
    ("darts --real-board --players 3 --seed 1", "T20<Enter>4"),
    ("darts --game 101 --tournament league --players 16", "101:3<Enter>"),
    ("words", "tank<Enter>"),
    ("words", "tank<Enter>x<Enter>"),
    ("words --dictionary", ""),
    ("words --dictionary", "bus<Enter>"),
    ("words --dictionary", "bus<Enter>strawbery"),
    ("words --dictionary", "bus<Enter>strawbery<Enter>"),
    ("words --dictionary", "bus<Enter><C-g>"),
    ("words --dictionary --lang ko --ui ko", ""),
    ("words --dictionary --lang ko --ui ko", "의사<Enter>"),
    ("words --dictionary --lang ko --ui ko", "의사<Enter>사과나므"),
    ("words --dictionary --lang ko --reverse", "사과<Enter>"),
    ("words --dictionary --reverse", "sun<Enter>"),
    ("words --rules points --seed 1 --assist", "bus<Enter>"),
    ("words --rules points --seed 1 --assist --lang ko", "의사<Enter>"),
    ("words --theme animals --computer easy --seed 1", "cat"),
    ("words --tournament league --players 8", ""),
    ("darts", "1S<Enter>2D*"),
    ("darts", "1S<Enter>2D*<Enter>3T<Enter>"),
    ("darts --throw --seed 1", ""),
    ("darts --game 501", "180<Enter>60<Enter>180<Enter>60"),
    ("darts --game 501", "180<Enter>60<Enter><Up>"),
    ("darts --game cricket", "T20<Enter>T19"),
    ("demo", " "),
    ("quiz --seed 1", "1 2"),
    ("quiz darts --seed 1", "1<Enter>"),
    ("words", "<C-n>Ann"),
    ("words", "<C-n><Tab>"),
    ("words", "<F1>"),
    ("words", "tank<Enter>x<Enter><F3>"),
    ("words --players Ann,Bo", "tank<Enter>x<Enter><F3><Tab>"),
    ("words", "<F4>"),
];

/// The keys that open a screen and lead up to a command, and the key that runs it.
#[derive(Clone)]
struct Press {
    arguments: &'static str,
    to_screen: String,
    lead_up: String,
    key: String,
    name: String,
}

/// Turns a script of keys, as the driver reads them, into the bytes that a terminal sends.
fn bytes_of(script: &str) -> String {
    let named = [
        ("Enter", "\r"),
        ("Tab", "\t"),
        ("Esc", "\x1b"),
        ("Backspace", "\x7f"),
        ("Delete", "\x1b[3~"),
        ("Up", "\x1b[A"),
        ("Down", "\x1b[B"),
        ("Right", "\x1b[C"),
        ("Left", "\x1b[D"),
        ("Home", "\x1b[H"),
        ("End", "\x1b[F"),
        ("PageUp", "\x1b[5~"),
        ("PageDown", "\x1b[6~"),
        ("F1", "\x1bOP"),
        ("F2", "\x1bOQ"),
        ("F3", "\x1bOR"),
        ("F4", "\x1bOS"),
        ("F5", "\x1b[15~"),
    ];
    let named = named.map(|(name, bytes)| (name.to_owned(), bytes.to_owned()));
    let control =
        (b'a'..=b'z').map(|letter| (format!("C-{}", char::from(letter)), char::from(letter & 0x1f).into()));
    let replace =
        |script: String, (name, bytes): (String, String)| script.replace(&format!("<{name}>"), &bytes);
    let bytes = named.into_iter().chain(control).fold(script.to_owned(), replace);
    assert!(!bytes.contains('<'), "{script}");
    bytes
}

/// An ordinary letter, and then every command that the screen offers.
fn presses_on((arguments, keys): (&'static str, &str)) -> Vec<Press> {
    let home = tempdir().unwrap();
    let mut app = Driver::start(home.path(), arguments, true).unwrap();
    app.resize(LARGE.0, LARGE.1).press(keys).wait(1.5);
    let letter = Command { name: "a letter".into(), lead_up: String::new(), key: "a".into() };
    let commands = [letter].into_iter().chain(app.commands());
    let press = |Command { name, lead_up, key }| Press {
        arguments,
        to_screen: bytes_of(keys),
        lead_up: bytes_of(&lead_up),
        key: bytes_of(&key),
        name: format!("{name} in `{arguments}` after `{keys}`"),
    };
    commands.map(press).collect()
}

/// Each press has a program of its own, so that it is the first of its kind there.
fn times_of(presses: &[Press]) -> Vec<f64> {
    let start = |press: &Press| {
        let home = tempdir().unwrap();
        let mut program = Program::start_at(LARGE, hotseat(), press.arguments, home.path());
        program.send(&press.to_screen);
        (program, home)
    };
    let mut programs: Vec<(Program, TempDir)> = presses.iter().map(start).collect();
    // By then every motion has ended, and a result takes keys.
    std::thread::sleep(Duration::from_millis(1500));
    programs.iter_mut().zip(presses).for_each(|((program, _), press)| program.send(&press.lead_up));
    std::thread::sleep(Duration::from_millis(200));
    programs
        .iter_mut()
        .zip(presses)
        .map(|((program, _), press)| program.first_answer_ms(&press.key))
        .collect()
}

fn median_of(press: &Press) -> f64 {
    let mut times = times_of(&vec![press.clone(); SAMPLES]);
    times.sort_by(f64::total_cmp);
    times[SAMPLES / 2]
}

pub fn slowest() {
    let mut sampled = Vec::new();
    for presses in SCREENS.map(presses_on) {
        let letter = &presses[0];
        sampled.extend(
            times_of(&presses)
                .into_iter()
                .zip(&presses)
                .map(|(time, press)| (time, press.clone(), letter.clone())),
        );
    }
    println!(
        "the slowest of {} commands on {} screens, against a letter there:",
        sampled.len() - SCREENS.len(),
        SCREENS.len()
    );
    sampled.sort_by(|one, other| other.0.total_cmp(&one.0));
    let measure =
        |(_, press, letter): (f64, Press, Press)| (median_of(&press), median_of(&letter), press.name);
    let mut finalists: Vec<_> = sampled.into_iter().take(FINALISTS).map(measure).collect();
    finalists.sort_by(|one, other| (other.0 / other.1).total_cmp(&(one.0 / one.1)));
    for (time, letter, name) in finalists.into_iter().take(SLOWEST_SHOWN) {
        report(&format!("  {name}"), time, letter, "ms");
    }
}
