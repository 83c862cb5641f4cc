//! The real program beside ttyper, and how it scales. `TTYPER` names the peer, if it is not on the path.

mod program;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use hotseat::unstable::{made_up_chain, real_chain};
use program::{Program, peak_mib};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::tempdir;

const HOTSEAT: &str = env!("CARGO_BIN_EXE_hotseat");
const BACKSPACE: u8 = 0x7f;

/// Takes the samples in turns, so that a busy moment falls on all alike. Returns their medians.
fn medians<const N: usize>(rounds: usize, mut sample: impl FnMut(usize, usize) -> f64) -> [f64; N] {
    let mut samples = [(); N].map(|()| Vec::new());
    for round in 0..rounds {
        (0..N).for_each(|which| samples[which].push(sample(which, round)));
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    })
}

fn report(what: &str, value: f64, base: f64, unit: &str) {
    println!("{what:<58}{value:>9.2} {unit:<3} against {base:>8.2}  {:>5.2}×", value / base);
}

fn first_frames(starts: [(&str, &str, Option<&Path>); 2]) -> [f64; 2] {
    medians(41, |which, _| {
        let (program, arguments, home) = starts[which];
        let empty = tempdir().unwrap();
        Program::start(program, arguments, home.unwrap_or(empty.path())).first_frame_ms
    })
}

fn screen(peer: &str, arguments: &str, typed: &str, thousand_moves: &[String]) {
    let [ours, theirs] = first_frames([(HOTSEAT, arguments, None), (peer, "", None)]);
    report(&format!("{arguments}: first frame"), ours, theirs, "ms");

    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let start = |home: usize| Program::start(HOTSEAT, arguments, homes[home].path());
    let mut programs = [start(0), start(1), Program::start(peer, "", homes[0].path())];
    programs[1].play(thousand_moves);
    let keys: Vec<u8> = typed.bytes().chain(typed.bytes().map(|_| BACKSPACE)).collect();
    let [new, old, theirs] = medians(400, |which, round| programs[which].key_ms(keys[round % keys.len()]));
    report("  key to frame", new, theirs, "ms");
    report("  key to frame after 1,000 moves, against a new game", old, new, "ms");
    report("  peak memory", peak_mib(programs[0].id()), peak_mib(programs[2].id()), "MiB");
    let (bytes, cpu) = programs[0].idle(Duration::from_secs(2));
    println!("  idle for 2 s: {bytes} bytes, {cpu:.2} ms of CPU");
}

fn dictionary(peer: &str, lang: &str) {
    let arguments = format!("words --dictionary --lang {lang}");
    let words = real_chain(lang, 50);
    assert_eq!(words.len(), 50);
    let [with, without] = first_frames([(HOTSEAT, &arguments, None), (HOTSEAT, "words", None)]);
    report(&format!("{arguments}: first frame, against none"), with, without, "ms");
    let peak = |program, arguments, words| {
        let home = tempdir().unwrap();
        let mut program = Program::start(program, arguments, home.path());
        program.play(words);
        peak_mib(program.id())
    };
    let with = peak(HOTSEAT, &arguments, &words);
    report("  peak memory after 50 words, against none", with, peak(HOTSEAT, "words", &words), "MiB");
    report("  peak memory after 50 words", with, peak(peer, "", &[]), "MiB");
}

fn aiming() {
    for (arguments, size) in [("darts", (80, 24)), ("darts", (160, 45)), ("darts --game 501", (160, 45))] {
        let home = tempdir().unwrap();
        let (load, frames) =
            Program::start(HOTSEAT, &format!("{arguments} --throw"), home.path()).load_after(b' ', size);
        println!(
            "{arguments}: aiming at {size:?} takes {:.1}% of a core, at {frames:.0} writes a second",
            load * 100.0
        );
    }
}

fn run_ms(home: &Path, arguments: &str) -> f64 {
    let mut command = Command::new(HOTSEAT);
    let started = Instant::now();
    command.args(arguments.split(' ')).current_dir(home).env("HOTSEAT_HOME", home).stdout(Stdio::null());
    assert!(command.status().unwrap().success());
    started.elapsed().as_secs_f64() * 1000.0
}

fn saved_games() {
    let homes = [10_000, 1_000].map(|count| {
        let home = tempdir().unwrap();
        Program::start(HOTSEAT, "words", home.path()).play(&made_up_chain(20));
        let games = home.path().join("games");
        let mut files = fs::read_dir(&games).unwrap().map(|entry| entry.unwrap().path());
        let game =
            fs::read(files.find(|path| path.extension().is_some_and(|it| it == "jsonl")).unwrap()).unwrap();
        (1..count).for_each(|number| fs::write(games.join(format!("{number}.jsonl")), &game).unwrap());
        home
    });
    let [many, none] = first_frames([(HOTSEAT, "", Some(homes[0].path())), (HOTSEAT, "", None)]);
    report("first frame with 10,000 saved games, against none", many, none, "ms");
    let [many, fewer] = medians(9, |which, _| run_ms(homes[which].path(), "history"));
    report("history of 10,000 games, against 1,000", many, fewer, "ms");
}

fn ten_times_the_input(command: &str, lines: &[String]) {
    let home = tempdir().unwrap();
    for (which, count) in [lines.len(), lines.len() / 10].into_iter().enumerate() {
        fs::write(home.path().join(which.to_string()), lines[..count].join("\n")).unwrap();
    }
    let [long, short] = medians(9, |which, _| run_ms(home.path(), &format!("{command} --file {which}")));
    report(&format!("{command}: {} lines, against a tenth", lines.len()), long, short, "ms");
}

fn memory_of_score() {
    let [long, short] = [4_000_000, 400_000].map(|lines| {
        let mut child =
            Command::new(HOTSEAT).arg("score").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all("1S2D*3T\n".repeat(lines).as_bytes()).unwrap();
        let peak = peak_mib(child.id());
        assert!(child.wait().unwrap().success());
        peak
    });
    report("score: peak memory for 4000000 lines, against a tenth", long, short, "MiB");
}

fn single_answers() {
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

fn main() {
    let peer = std::env::var("TTYPER").unwrap_or_else(|_| "ttyper".to_owned());
    let repeated = |lines: &[&str], count| -> Vec<String> {
        lines.iter().cycle().take(count).map(ToString::to_string).collect()
    };
    screen(&peer, "words", "tank", &made_up_chain(1000));
    screen(&peer, "darts --players 2 --rounds 200", "2D*", &repeated(&["1S", "2D*", "3T"], 1000));
    screen(
        &peer,
        "darts --game 501 --legs 99",
        "60",
        &repeated(&["100", "45", "100", "60", "100", "26", "100", "81", "101:3"], 1000),
    );
    for lang in ["en", "ko"] {
        dictionary(&peer, lang);
    }
    let [korean, english] =
        first_frames([(HOTSEAT, "words --ui ko --lang ko", None), (HOTSEAT, "words --ui en", None)]);
    report("first frame in Korean, against English", korean, english, "ms");
    aiming();
    saved_games();
    ten_times_the_input("judge", &made_up_chain(100_000));
    ten_times_the_input("judge", &made_up_chain(1_000_000));
    ten_times_the_input("score", &repeated(&["1S2D*3T"], 1_000_000));
    ten_times_the_input(
        "score --game 501 --json",
        &repeated(&["T20 T20 T20 =60 T20 T20 T20 =45 T20 T19 D12"], 100_000),
    );
    memory_of_score();
    single_answers();
}
