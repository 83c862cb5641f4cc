//! `hotseat check`. Its mechanism is tested with hotseat's own `score` and `judge` as the solution.
//!
//! The tests that need another language are ignored unless asked for, as `.ci/run` does.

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
    let failing = "score --game 501";
    assert_says(&check_hotseat("darts", failing), 1, "0S0S0S: yours gives no answer, and the answer is 0.");
    assert_says(&check_hotseat("darts", failing), 1, "It exits with code 2.\n  > error: ");
    assert!(summary(&check_hotseat("darts --json", failing))["got"].is_null());
    assert_says(&check_hotseat("darts", "judge"), 2, "Check it with `hotseat check words`");
    assert_says(&check_hotseat("darts", "--no-such-option"), 2, "failed before it read its case");
    assert_says(&check_hotseat("words", "--version"), 1, "An answer is two whole numbers");
}

#[test]
fn a_solution_that_cannot_be_started_is_named() {
    assert_says(&run("check darts -- ./no-such-program", ""), 2, "cannot start ./no-such-program");
    assert_says(&run("check darts missing.py", ""), 2, "missing.py");
    assert_says(&run("check darts Solution.kt", ""), 2, "after --");
    assert_eq!(run("check darts", "").code, 2);
    let home = TempDir::new().unwrap();
    for (name, interpreter) in
        [("a.py", "Python 3.7"), ("a.js", "node is needed"), ("a.java", "a JDK"), ("a.cxx", "clang++")]
    {
        fs::write(home.path().join(name), "").unwrap();
        let empty_path = [("PATH", home.path().to_str().unwrap())];
        assert_says(&run_with(home.path(), &empty_path, &["check", "darts", name], b""), 2, interpreter);
    }
}

#[test]
fn a_folder_gets_a_line_for_each_file_though_none_can_be_run() {
    let home = TempDir::new().unwrap();
    fs::create_dir_all(home.path().join("class/a/node_modules")).unwrap();
    for name in ["b.py", "a/z.java", "notes.txt", ".hidden.py", "a/node_modules/x.js", "a/module-info.java"] {
        fs::write(home.path().join("class").join(name), "").unwrap();
    }
    let empty_path = [("PATH", home.path().to_str().unwrap())];
    let ran = run_with(home.path(), &empty_path, &["check", "darts", "class", "--json", "--ui", "ko"], b"");
    assert_says(&ran, 2, "notes.txt");
    let lines = Vec::from_iter(ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let files = Vec::from_iter(lines.iter().map(|line| Path::new(line["file"].as_str().unwrap())));
    assert_eq!(files, ["class/a/z.java", "class/b.py"].map(Path::new));
    assert!(lines.iter().all(|line| line["passed"] == false && line["error"].as_str().unwrap().is_ascii()));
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
    fn a_python_that_starts_and_then_fails_is_passed_over() {
        let home = TempDir::new().unwrap();
        std::os::unix::fs::symlink(program(), home.path().join("python3")).unwrap();
        fs::write(home.path().join("a.py"), "").unwrap();
        let path = [("PATH", home.path().to_str().unwrap())];
        assert_says(
            &run_with(home.path(), &path, &["check", "darts", "a.py"], b""),
            2,
            "Python 3.7 or later",
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_process_that_detaches_itself_is_ended_too() {
        let home = TempDir::new().unwrap();
        let detaches =
            "setsid sh -c 'echo $$ >> pids; exec sleep 600' & until [ -s pids ]; do :; done; exit 1";
        assert_eq!(run_in(home.path(), &["check", "darts", "--", "sh", "-c", detaches], b"").code, 2);
        for pid in fs::read_to_string(home.path().join("pids")).unwrap().lines() {
            assert!(!Path::new("/proc").join(pid).exists());
        }
    }

    #[test]
    #[cfg_attr(not(feature = "full-tests"), ignore = "it waits for longer than the time limit")]
    fn a_suspended_check_reports_no_endless_loop() {
        let suspends = "read case; [ -e done ] || { touch done; kill -STOP $PPID; sleep 6; kill -CONT $PPID; sleep 0.1; }";
        let ran =
            run_in(TempDir::new().unwrap().path(), &["check", "darts", "--", "sh", "-c", suspends], b"");
        assert_says(&ran, 1, "It prints nothing.");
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
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect()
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
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
fn no_right_solution_is_refused() {
    assert!(solutions("right").len() >= 5);
    for path in solutions("right") {
        let found = check_file(&path);
        assert_eq!(found["passed"], true, "{path:?}: {found}");
    }
}

#[test]
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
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
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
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
        ("a.py", "def solution(r):\n    return 10**400", 1, "yours gives 1000"),
        ("a.py", "def Solution(r): pass", 2, "with a small s"),
        ("a.py", "def solution(r): pass\nassert solution('1S2S3S') == 6", 2, "an assert in a.py fails"),
        ("a.py", "def solution(n, words): return [0, 0]", 2, "`hotseat check words`"),
        ("a.js", "const Solution = (r) => 0;", 2, "with a small s"),
        ("a.js", "export function solution(r) {\n  return r.a.b;\n}", 1, "At line 2: TypeError"),
        ("a.js", "import fs from 'fs';\nexport const solution = ) => 0;", 2, "At line 2: SyntaxError"),
        (
            "a.java",
            "class A { int solution(String r) {\n return r.charAt(9); } }",
            1,
            "At line 2: StringIndexOutOf",
        ),
        (
            "a.java",
            "class A { int solution(String r) {\n return solution(r); } }",
            1,
            "At line 2: StackOverflow",
        ),
        ("a.java", "class A { int solution(String r) { for (;;) System.out.print(r); } }", 1, "far too much"),
        (
            "a.java",
            "class A { int solution(String r) { System.exit(3); return 0; } }",
            1,
            "exits with code 3",
        ),
        (
            "a.java",
            "class A { int solution(String r) throws Exception { return System.in.read(); } }",
            1,
            "reads standard",
        ),
        ("내 답.java", "class A {\n int solution(String r) { return x; } }", 2, "내 답.java:2: error"),
        ("a.java", "class A { int Solution(String r) { return 0; } }", 2, "with a small s"),
        ("a.java", "class A { int[] solution(int n, String[] w) { return new int[2]; } }", 2, "check words"),
        ("a.cpp", "int solution(std::string r) { return r.at(9); }", 1, "out_of_range"),
        ("a.cpp", "int solution(std::string r) { return *(volatile int *)0; }", 1, "It crashes"),
        ("a.cpp", "int solution(std::string r) { for (;;) std::cout << r; }", 1, "far too much"),
        ("a.cpp", "int solution(std::string r) { std::cin >> r; return 0; }", 1, "reads standard"),
        ("a.cpp", "\nint solution(std::string r) { return x; }", 2, "compile.\na.cpp:2:"),
        ("a.cpp", "int Solution(std::string r) { return 0; }", 2, "with a small s"),
        ("a.cpp", "int solution(std::string r) {\n return 0;", 2, "compile.\nthe end of a.cpp:1"),
        ("a.cpp", "void solution(std::string r) {}", 1, "Return the answer"),
        ("a.cpp", "int main() {}", 2, "no function called solution"),
        ("module-info.java", "module x {}", 2, "does not compile"),
    ];
    for (name, source, code, words) in mishaps {
        assert_says(&check_source("darts", name, source), code, words);
    }
}

#[test]
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
fn a_file_passes_whatever_its_name_and_however_it_was_saved() {
    let source = include_str!("../solutions/right/darts-global-state.py").replace('\n', "\r\n");
    let in_cp949 = encoding_rs::EUC_KR.encode(&source).0;
    assert_says(&check_source("darts", "내 풀이 '$(x)';.PY", in_cp949), 0, "cases pass");
    for source in
        [format!("# coding: cp949\n{source}"), include_str!("../solutions/right/darts-globals.cpp").into()]
    {
        let name = if source.starts_with('#') { "a.py" } else { "a.cpp" };
        assert_says(&check_source("darts", name, encoding_rs::EUC_KR.encode(&source).0), 0, "cases pass");
    }
    assert_says(&check_source("darts", "json.py", format!("\u{feff}{source}")), 0, "cases pass");
}

#[test]
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
fn a_class_is_summed_up_and_nothing_is_left_on_disk() {
    let home = TempDir::new().unwrap();
    let files = [
        "right/darts-inner-class.java",
        "wrong/darts-last-digit.py",
        "wrong/darts-last-digit.py",
        "wrong/darts-ten-skips-prize.cpp",
    ];
    for (number, file) in files.into_iter().enumerate() {
        let name = Path::new(&number.to_string()).with_extension(Path::new(file).extension().unwrap());
        fs::copy(Path::new("tests/solutions").join(file), home.path().join(name)).unwrap();
    }
    let ran =
        run_with(home.path(), &[("TMPDIR", home.path().to_str().unwrap())], &["check", "darts", "."], b"");
    assert_says(&ran, 1, "✓ ./0.java\n✗ ./1.py    0S0S10S: 10 is one number");
    assert_says(
        &ran,
        1,
        "1 of 4 passed.\nMost often overlooked:\n   2 × 10 is one number, not a 1 and a 0.\n   1 × A throw of 10",
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), files.len());
}

#[test]
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
fn java_that_compares_words_by_identity_gets_a_call_that_shows_it() {
    let source = include_str!("../solutions/wrong/words-never-added.java")
        .replace("used.contains(words[i])", "words[0] == words[i]");
    let by_identity = "class A { int[] solution(int n, String[] w) {
        return w.length > 1 && w[0].substring(w[0].length() - 1) != w[1].substring(0, 1) ? new int[] {2, 1} : new int[2]; } }";
    assert_says(&check_source("words", "a.java", by_identity), 1, "compared with equals");
    let ran = check_source("words", "a.java", source);
    assert_says(&ran, 1, "compared with equals");
    assert_says(&ran, 1, r#"".split(" "))"#);
}

#[test]
#[ignore = "needs Python, Node, a JDK and a C++ compiler"]
fn the_solution_that_is_checked_is_the_files_own_answer() {
    let java =
        |head: &str, answer: u32| format!("{head} {{ int solution(String r) {{ return {answer}; }} }}\n");
    let python =
        |name: &str, answer: u32| format!("class {name}:\n    def solution(self, r): return {answer}\n");
    let files = [
        ("Solution.java", java("class Solution", 1)),
        ("a.java", java("class Kim extends Solution", 7)),
        ("b.java", java("class Attempt", 1) + &java("public class Dart", 7)),
        ("c.py", python("Attempt", 1) + &python("Solution", 7) + "import unittest\nunittest.main()"),
        ("d.js", "class Dart { solution = (r) => 7; }\nimport('fs');".into()),
        ("solution.cpp", "int solution(std::string r) { return 7; }".into()),
        ("e.cpp", "#include \"solution.cpp\"\nint main() {}".into()),
    ];
    let home = TempDir::new().unwrap();
    files.iter().for_each(|(name, source)| fs::write(home.path().join(name), source).unwrap());
    for (name, _) in &files[1..] {
        assert_says(&run_in(home.path(), &["check", "darts", name], b""), 1, "yours gives 7,");
    }
}
