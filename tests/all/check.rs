//! `hotseat check`. Its mechanism is tested with hotseat's own `score` and `judge` as the solution.
//!
//! The tests that need Python or Node are ignored unless asked for, as `.ci/run` does.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{App, Expect, Ran, program, run, run_in, run_with};

/// Checks hotseat itself, run with `command`, as a solution.
fn check_hotseat(arguments: &str, command: &str) -> Ran {
    let program = program().into_string().unwrap();
    let arguments = ["check"].into_iter().chain(arguments.split(' ')).chain(["--", &program]);
    run_in(TempDir::new().unwrap().path(), &Vec::from_iter(arguments.chain(command.split(' '))), b"")
}

fn check_source(exercise: &str, name: &str, source: impl AsRef<[u8]>) -> Ran {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(name), source).unwrap();
    run_in(home.path(), &["check", exercise, name], b"")
}

fn summary(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}{}", ran.out, ran.err))
}

#[track_caller]
fn assert_says(ran: &Ran, code: i32, words: &str) {
    let said = if code == 2 { &ran.err } else { &ran.out };
    assert!(ran.code == code && said.contains(words), "{}: {}{}", ran.code, ran.out, ran.err);
}

#[test]
#[cfg_attr(not(feature = "full-tests"), ignore = "it starts a process for each case")]
fn a_right_program_passes_a_few_hundred_cases() {
    assert_says(&check_hotseat("darts", "score"), 0, "cases pass. That is good evidence, but no proof.");
    let ran = check_hotseat("words --json --seed 9", "judge");
    let cases = summary(&ran)["cases"].as_u64().unwrap();
    assert_eq!((ran.code, summary(&ran)), (0, json!({ "passed": true, "cases": cases })));
    assert!(cases > 300);
}

#[test]
fn a_wrong_answer_is_shrunk_and_handed_to_the_demo() {
    let ran = check_hotseat("words --json", "judge --reverse");
    let found = summary(&ran);
    let input = found["input"].as_str().unwrap();
    assert_eq!((ran.code, input.len(), &found["passed"]), (1, "2 ab bc".len(), &json!(false)));
    assert_eq!(serde_json::from_str::<Value>(&run("judge", input).out).unwrap(), found["expected"]);
    assert_eq!(serde_json::from_str::<Value>(&run("judge --reverse", input).out).unwrap(), found["got"]);
    assert!(found["slip"].is_null());

    let told = check_hotseat("words", "judge --reverse").out;
    let demo = told.lines().last().unwrap().split_once(": hotseat ").unwrap().1;
    App::start(demo).press("<Right>").shows(&input[2..4]);
    assert_says(&check_hotseat("words --ui ko", "judge --reverse"), 1, "내 답은");
}

#[test]
fn a_program_that_fails_or_prints_no_answer_is_told_so() {
    assert_says(&check_hotseat("darts", "judge"), 1, "0S0S0S: yours gives no answer, and the answer is 0.");
    assert_says(&check_hotseat("darts", "judge"), 1, "It exits with code 2.\n  > error: ");
    assert!(summary(&check_hotseat("darts --json", "judge"))["got"].is_null());
    assert_says(&check_hotseat("words", "--version"), 1, "An answer is two whole numbers");
}

#[test]
fn a_solution_that_cannot_be_started_is_named() {
    assert_says(&run("check darts -- ./no-such-program", ""), 2, "cannot start ./no-such-program");
    assert_says(&run("check darts missing.py", ""), 2, "missing.py");
    assert_says(&run("check darts Solution.java", ""), 2, "after --");
    assert_eq!(run("check darts", "").code, 2);
    let home = TempDir::new().unwrap();
    for (name, interpreter) in [("a.py", "python3 is needed"), ("a.js", "node is needed")] {
        fs::write(home.path().join(name), "").unwrap();
        let empty_path = [("PATH", home.path().to_str().unwrap())];
        assert_says(&run_with(home.path(), &empty_path, &["check", "darts", name], b""), 2, interpreter);
    }
}

#[cfg(unix)]
mod in_a_shell {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Starts a child that holds the pipe `alive` open, and never answers.
    const HANGS: &str = "(echo started; exec sleep 600) > alive & wait";

    #[test]
    fn a_flood_is_stopped() {
        assert_says(&run("check darts -- yes", ""), 1, "far too much output");
    }

    #[test]
    fn nothing_is_left_running_after_a_time_out_or_ctrl_c() {
        // The time-out takes five seconds.
        for &is_interrupted in hotseat::unstable::quick_or_full(&[true][..], &[false, true]) {
            let home = TempDir::new().unwrap();
            assert!(Command::new("mkfifo").arg(home.path().join("alive")).status().unwrap().success());
            let mut check = Command::new(program());
            check.args(["check", "darts", "--json", "--", "sh", "-c", HANGS]).current_dir(home.path());
            let check =
                check.env("HOTSEAT_HOME", home.path()).stdout(std::process::Stdio::piped()).spawn().unwrap();
            let alive = fs::File::open(home.path().join("alive")).unwrap();
            if is_interrupted {
                kill_process(Pid::from_child(&check), Signal::INT).unwrap();
            }
            let output = check.wait_with_output().unwrap();
            if is_interrupted {
                assert_eq!(output.status.signal(), Some(Signal::INT.as_raw()));
            } else {
                let expected = json!({ "passed": false, "cases": 1, "input": "1S2S3S", "expected": 6, "got": null, "slip": null });
                assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), expected);
            }
            // The pipe ends only when the last process that holds it has gone.
            let (sender, ended) = std::sync::mpsc::channel();
            std::thread::spawn(move || sender.send(std::io::read_to_string(alive).is_ok()));
            assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(120)), Ok(true));
        }
    }
}

fn solutions(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(folder);
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// A solution's name starts with its exercise.
fn check_file(path: &Path) -> Value {
    let exercise = &path.file_name().unwrap().to_str().unwrap()[..5];
    summary(&run_in(
        TempDir::new().unwrap().path(),
        &["check", exercise, path.to_str().unwrap(), "--json"],
        b"",
    ))
}

#[test]
#[ignore = "needs python3 and node"]
fn no_right_solution_is_refused() {
    assert!(solutions("right").len() >= 5);
    for path in solutions("right") {
        let found = check_file(&path);
        assert_eq!(found["passed"], true, "{path:?}: {found}");
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn every_wrong_solution_is_caught_on_a_small_case_with_its_own_slip() {
    assert!(solutions("wrong").len() >= 15);
    for path in solutions("wrong") {
        let source = fs::read_to_string(&path).unwrap();
        let slip = source.lines().find_map(|line| line.split_once("slip: ")).unwrap().1;
        let found = check_file(&path);
        assert_eq!(
            (&found["passed"], found["slip"].as_str().unwrap_or("none")),
            (&json!(false), slip),
            "{path:?}"
        );
        assert!(found["input"].as_str().unwrap().len() <= "2 mc constructor".len(), "{path:?}: {found}");
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn each_mishap_is_told_with_the_learners_own_line() {
    let mishaps = [
        (
            "a.py",
            "def solution(r):\n    import json\n    return json.loads('')",
            1,
            "At line 3: JSONDecodeError",
        ),
        ("a.py", "def solution(r):\n    return solution(r)", 1, "At line 2: RecursionError"),
        ("a.py", "def solution(r):\n    return input()", 1, "At line 2: It reads standard input"),
        ("a.py", "def solution(r):\n    exit(3)", 1, "At line 2: It exits with code 3."),
        (
            "a.py",
            "import os\ndef solution(r):\n    os._exit(0 if '1' in r else 4)",
            1,
            "It exits with code 4.",
        ),
        ("a.py", "def solution(r):\n    while True: print(r * 99)", 1, "far too much output"),
        ("a.py", "def solution(r):\n    while True: pass", 1, "ran out of time"),
        (
            "a.py",
            "def solution(r):\n    print(6)",
            1,
            "yours gives None, and the answer is 0.\n  Return the answer",
        ),
        ("a.py", "def solution(r):\n    return '\x1b[2J'", 1, r"yours gives '\x1b[2J'"),
        ("a.py", "\ndef solution(r)\n    return 0", 2, "At line 2: SyntaxError"),
        ("a.py", "print(input())", 2, "At line 1: It reads standard input"),
        ("a.py", "def answer(r): pass", 2, "no function called solution"),
        ("a.js", "function solution(r) {\n  return r.scores.length;\n}", 1, "At line 2: TypeError"),
        (
            "a.js",
            "function solution(r) {\n  throw new Error('\x1b[2J');\n}",
            1,
            "At line 2: Error: \u{fffd}[2J",
        ),
        ("a.js", "function solution(r) {\n  process.exit(3);\n}", 1, "At line 2: It exits with code 3."),
        (
            "a.js",
            "function solution(r) {\n  for (;;) console.log(r.repeat(99));\n}",
            1,
            "far too much output",
        ),
        ("a.js", "function solution(r) {\n  return r * 1;\n}", 1, "yours gives NaN"),
        ("a.js", "\nfunction solution(r) { ) }", 2, "At line 2: SyntaxError"),
        ("a.js", "\nrequire('fs').readFileSync('/dev/stdin');", 2, "At line 2: It reads standard input"),
        ("a.js", "", 2, "no function called solution"),
    ];
    for (name, source, code, words) in mishaps {
        assert_says(&check_source("darts", name, source), code, words);
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn a_file_passes_whatever_its_name_and_however_it_was_saved() {
    let source = include_str!("../solutions/right/darts-global-state.py").replace('\n', "\r\n");
    let in_cp949 = encoding_rs::EUC_KR.encode(&source).0;
    assert_says(&check_source("darts", "내 풀이 '$(x)';.PY", in_cp949), 0, "cases pass");
    assert_says(&check_source("darts", "json.py", format!("\u{feff}{source}")), 0, "cases pass");
}
