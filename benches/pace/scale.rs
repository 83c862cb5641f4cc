//! How the commands and the records fare with much input.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, made_up_chain};
use crate::program::peak_mib;
use crate::screens::first_frames;
use crate::{hotseat, medians, report};

const DUEL: &str = "darts --game 301 --players Ann,Bo";
const LEG: &str = "T20,20,20 T20,5,1 T20,T20,S1 S20,20,20 S20,S20,D20";

fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

fn time_of(command: &mut Command) -> f64 {
    milliseconds(|| assert!(command.stdout(Stdio::null()).status().unwrap().success()))
}

fn run_ms(home: &Path, arguments: &str) -> f64 {
    time_of(Command::new(hotseat()).args(arguments.split(' ')).current_dir(home).env("HOTSEAT_HOME", home))
}

/// Half of them are word chains, and half legs of 301.
fn home_with_games(count: usize) -> TempDir {
    let chain = format!("{} x", made_up_chain(20).join(" "));
    let games = [("words --players Ann,Bo", &*chain), (DUEL, LEG)].map(|(arguments, lines)| {
        let home = tempdir().unwrap();
        Driver::start(home.path(), arguments, true).unwrap().enter(lines);
        let mut files = fs::read_dir(home.path().join("games")).unwrap().map(|entry| entry.unwrap().path());
        fs::read(files.find(|path| path.extension().is_some_and(|it| it == "jsonl")).unwrap()).unwrap()
    });
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    for number in 0..count {
        fs::write(home.path().join(format!("games/20250101-{number:06}-000.jsonl")), &games[number % 2])
            .unwrap();
    }
    home
}

pub fn saved_games() {
    let home = home_with_games(10_000);
    let [many, none] = first_frames([(hotseat(), "", Some(home.path())), (hotseat(), "", None)]);
    report("first frame with 10,000 saved games, against none", many, none, "ms");
    let last_dart = format!("{}<Enter>", LEG.replace(' ', "<Enter>"));
    let pages = [
        ("the tally", &*last_dart, "Games won"),
        ("the history", "<F3>", "Ann"),
        ("a page", "<F3><Tab><Enter>", "Where to aim"),
    ];
    for (what, keys, sign) in pages {
        let [time] = medians(7, |_, _| {
            let mut app = Driver::start(home.path(), DUEL, true).unwrap();
            milliseconds(|| assert!(app.press(keys).text().contains(sign), "{}", app.text()))
        });
        println!("  {what}: {time:.0} ms");
    }
    let [time] = medians(7, |_, _| {
        let mut app = Driver::start(home.path(), "words --rules points", true).unwrap();
        milliseconds(|| assert!(app.press("<Down>").text().contains("daily")))
    });
    println!("  the front door's step to the daily game: {time:.0} ms");
    for arguments in ["history --csv", "stats Ann"] {
        println!("  {arguments}: {:.0} ms", medians::<1>(5, |_, _| run_ms(home.path(), arguments))[0]);
    }
    let renamings = ["rename Bo Cy", "rename Cy Bo"];
    println!("  rename: {:.0} ms", medians::<1>(3, |_, round| run_ms(home.path(), renamings[round % 2]))[0]);
}

pub fn club_night() {
    let home = tempdir().unwrap();
    let mut app =
        Driver::start(home.path(), "darts --game 101 --tournament league --players 16", true).unwrap();
    let mut slowest: f64 = 0.0;
    for keys in ["101:3<Enter>", "<Enter>", "<Enter>"].repeat(120) {
        app.wait(1.2);
        slowest = slowest.max(milliseconds(|| drop(app.press(keys).text())));
    }
    assert!(app.text().contains("champion"), "{}", app.text());
    let [table] = medians(7, |_, _| run_ms(home.path(), "table"));
    println!("a league of sixteen: its slowest step takes {slowest:.1} ms, and `table` {table:.0} ms");
}

pub fn class() {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/right");
    for name in ["darts-regex.py", "darts-arrow.js", "darts-inner-class.java", "darts-globals.cpp"] {
        let home = tempdir().unwrap();
        for number in 0..30 {
            fs::copy(solutions.join(name), home.path().join(format!("{number}{name}"))).unwrap();
        }
        let [one] = medians(3, |_, _| run_ms(home.path(), &format!("check darts 0{name}")));
        println!(
            "check {name}: {one:.0} ms, and thirty of it {:.0} ms",
            run_ms(home.path(), "check darts .")
        );
    }
}

pub fn judge_beside_python() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("words"), made_up_chain(1_000_000).join("\n")).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/plain_judge.py");
    let [ours, python] = medians(11, |which, _| match which {
        0 => run_ms(home.path(), "judge --file words"),
        _ => time_of(Command::new("python3").args([script, "words"]).current_dir(&home)),
    });
    report("judge: 1000000 words, against a Python loop", ours, python, "ms");
}

pub fn ten_times_the_input(command: &str, lines: &[String]) {
    let home = tempdir().unwrap();
    for (which, count) in [lines.len(), lines.len() / 10].into_iter().enumerate() {
        fs::write(home.path().join(which.to_string()), lines[..count].join("\n")).unwrap();
    }
    let [long, short] = medians(9, |which, _| run_ms(home.path(), &format!("{command} --file {which}")));
    report(&format!("{command}: {} lines, against a tenth", lines.len()), long, short, "ms");
}

/// In MiB, once it has answered the last line and waits for another.
fn peak_of_score(arguments: &str, line: &str, count: usize) -> f64 {
    let mut command = Command::new(hotseat());
    let mut child =
        command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let reader = std::thread::spawn(move || assert!(answers.nth(count - 1).is_some()));
    child.stdin.as_mut().unwrap().write_all(format!("{line}\n").repeat(count).as_bytes()).unwrap();
    reader.join().unwrap();
    let peak = peak_mib(child.id());
    assert!(child.wait().unwrap().success());
    peak
}

pub fn memory_of_score() {
    let [long, short] = [4_000_000, 400_000].map(|count| peak_of_score("score", "1S2D*3T", count));
    report("score: peak memory for 4000000 lines, against a tenth", long, short, "MiB");
    let peak = peak_of_score("score --game 501 --json", &"0 ".repeat((32 << 20) - 1), 1);
    println!("score: peak memory for one match of 64 MiB: {peak:.0} MiB");
}

pub fn single_answers() {
    let home = tempdir().unwrap();
    // So many letters with so few words each that the search runs out of budget.
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let mut letter = || chance.random_range('\u{4e00}'..'\u{59b8}');
    let list: Vec<String> = (0..32_000).map(|_| String::from_iter([letter(), letter()])).collect();
    fs::write(home.path().join("list"), list.join("\n")).unwrap();
    for chain in ["tank", "--lang ko 사과", &format!("--word-list list {}", list[0])] {
        let [time] = medians(5, |_, _| run_ms(home.path(), &format!("solve {chain}")));
        println!("solve {chain}: {time:.0} ms");
    }
}
