//! The commands that need no screen.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use hotseat::unstable::quick_or_full;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::{App, Expect, PUBLISHED, program, run};

fn json(arguments: &str) -> Value {
    serde_json::from_str(&run(arguments, "").out).unwrap()
}

fn file(contents: impl AsRef<[u8]>) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(contents.as_ref()).unwrap();
    file
}

#[test]
fn judge_as_json() {
    let out = json!({"player": 3, "turn": 3, "word": "Tank", "reason": "repeat"});
    assert_eq!(json(&format!("judge --json --players 3 {PUBLISHED} Tank")), out);
    assert_eq!(json("judge --json tank kick"), json!({"player": 0, "turn": 0, "word": null, "reason": null}));
    for (words, reason) in
        [("tank z", "too-short"), ("tank zzq", "wrong-start"), ("tank kzzq", "unknown-word")]
    {
        assert_eq!(json(&format!("judge --json --dictionary {words}"))["reason"], reason);
    }
}

#[test]
fn judge_stops_at_the_first_fault_and_never_guesses_the_language() {
    assert_eq!(run("judge tank tank k9", "").out, "[2, 1]\n");
    assert_eq!(run("judge 노력 역사", "").out, "[2, 1]\n");
}

#[test]
fn a_comment_counts_only_in_files_and_standard_input() {
    assert_eq!(run("judge", "\u{feff}# a game\r\n\r\n tank\u{a0}\r\n  # more\r\nkick\r\n").out, "[0, 0]\n");
    assert_eq!(run("judge # tank", "").code, 2);
}

#[test]
fn score_as_json_and_explained() {
    let answer = json("score --json 1S2D*3T");
    assert_eq!(answer["total"], 37);
    assert_eq!(
        answer["throws"][1],
        json!({"throw": "2D*", "points": 2, "ring": "D", "prize": "star", "score": 8})
    );
    assert_eq!(
        run("score --explain 1D2S#10S", "").out,
        "9\n1D2S#10S = 1² + 2¹ × −1 + 10¹ = 1 - 2 + 10 = 9\n"
    );
}

#[test]
fn score_keeps_the_totals_before_a_bad_line() {
    let games = file("1S2D*3T\n\n1D2S0T\n1S2X3T\n1S1S1S\n");
    let ran = run(&format!("score --file {}", games.path().display()), "1S1S1S");
    assert_eq!((ran.code, ran.out.as_str()), (2, "37\n3\n"));
    assert!(ran.err.contains("line 4: throw 2: \"X\" is no ring"), "{}", ran.err);
}

#[test]
fn score_answers_line_by_line_and_a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(program());
    let mut child = command
        .arg("score")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answer = String::new();
    input.write_all(b"1S2D*3T\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    while input.write_all(b"1S2D*3T\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((answer.as_str(), output.status.code(), output.stderr.len()), ("37\n", Some(0), 0));
}

#[test]
fn checkout_answers_or_says_no_finish() {
    for (arguments, code, out) in [
        ("170", 0, "T20 T20 BULL\n"),
        ("169", 1, "no finish\n"),
        ("60 --darts 1", 1, "no finish\n"),
        ("60 --darts 1 --out master", 0, "T20\n"),
    ] {
        let ran = run(&format!("checkout {arguments}"), "");
        assert_eq!((ran.code, ran.out.as_str()), (code, out));
    }
}

#[test]
fn solve_gives_verdicts_for_the_words_unused_now() {
    let list = file("Word\nelf\nfox\nfan\nnut\n");
    let solve = |words: &str| json(&format!("solve --json --word-list {} {words}", list.path().display()));
    assert_eq!(solve("elf"), json!({"verdict": "win", "word": "fox"}));
    assert_eq!(solve("elf fan nut"), json!({"verdict": "loss", "word": null}));
    assert_eq!(solve("")[1], json!({"letter": "n", "verdict": "win", "word": "nut"}));
    assert_eq!(run("solve", "").out.lines().count(), 27);
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    let empty_list = file("Word\n42\n");
    let refusals = [
        ("", "need a terminal; without one, try `hotseat judge tank kick` or `hotseat score"),
        ("judge --players 11 tank", "2 to 10"),
        ("judge tank k9", "word 2: \"k9\" is no word"),
        ("judge --file /no/such/file", "cannot read /no/such/file"),
        (&format!("judge --word-list {} tank", empty_list.path().display()), "holds no words"),
        ("judge --players A\x1b[2J,B tank", "control character"),
        ("solve tank tank", "word 2: \"tank\" was already played"),
        ("score --game 100 T20", "from 101 to 1001"),
        ("score --game 1002 T20", "from 101 to 1001"),
        ("score --game cricket =60", "no totals"),
        ("score --game 501 =60:2", "does not finish"),
        ("darts --legs 3", "add --game 501"),
        ("words --players 1", "2 to 10 players"),
        ("words --players 10 --computer easy", "at most 9"),
        ("words --lives 0", "from 1 to 9"),
        ("replay ../x", "no saved game"),
    ];
    for (arguments, cause) in refusals {
        let ran = run(arguments, "");
        assert!(
            ran.code == 2 && ran.err.contains(cause) && !ran.err.contains('\x1b'),
            "{arguments}: {}",
            ran.err
        );
    }
    assert!(run("judge", b"\xff\xfet").err.contains("line 1: the text does not read as UTF-16LE"));
}

#[test]
fn each_numeric_limit_holds_on_both_sides() {
    let limits = [
        ("words --lives", 9),
        ("words --timer", 600),
        ("darts --rounds", 999),
        ("darts --game 501 --legs", 99),
        ("darts --game cricket --sets", 99),
        ("darts --game", 1001),
    ];
    for (flag, most) in limits {
        App::start(&format!("{flag} {most}")).shows("? menu");
        assert!(
            run(&format!("{flag} {}", most + 1), "").err.contains(&format!("to {most}, not {}", most + 1)),
            "{flag}"
        );
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("checkout"));
    }
}

#[test]
fn solve_prefers_a_clean_common_word_and_masks_a_rude_one_outside_json() {
    let solve = |list: &str, flags: &str| {
        let list = file(list);
        run(&format!("solve {flags} --word-list {} elf", list.path().display()), "").out
    };
    assert_eq!(solve("elf\nfuck\nfox\n", ""), "win fox\n");
    assert_eq!(solve("elf\nfuck\n", ""), "win f***\n");
    assert_eq!(solve("elf\nfuck\n", "--json"), "{\"verdict\":\"win\",\"word\":\"fuck\"}\n");
}

#[test]
fn licences_prints_every_notice_that_ships() {
    let printed = run("licences", "").out;
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["assets/dictionaries/licences", "assets/fonts/licences"];
    let notices = folders.into_iter().flat_map(|folder| std::fs::read_dir(root.join(folder)).unwrap());
    for path in notices.map(|entry| entry.unwrap().path()).chain([root.join("LICENSE")]) {
        assert!(printed.contains(std::fs::read_to_string(&path).unwrap().trim_end()), "{}", path.display());
    }
}

/// What the library's errors print is promised.
#[test]
fn the_public_errors_read_as_in_the_release() {
    let word = |text: &str| text.parse::<hotseat::Word>().unwrap_err().to_string();
    let round = |text: &str| text.parse::<hotseat::Round>().unwrap_err().to_string();
    let printed =
        [word("k9"), word("a b"), round("1S"), round("1S2X"), hotseat::judge(1, []).unwrap_err().to_string()];
    let expected = [
        "\"k9\" is no word: \"9\" is not a letter; use letters only, as in tank",
        "\"a b\" is more than one word; give just one, such as tank",
        "a round is three throws, not 1; write it as 1S2D*3T",
        "throw 2: \"X\" is no ring; the rings are S, D and T, as in 2D",
        "this game takes 2 to 10 players, not 1",
    ];
    assert_eq!(printed, expected);
}

#[test]
#[cfg_attr(not(feature = "full-tests"), ignore = "it plays 750,000 darts")]
fn a_match_of_any_length_is_scored_but_only_so_much_of_one_is_shown() {
    let misses = "0 ".repeat(250_001);
    let answer: serde_json::Value = run("score --game 501 --json", &misses).out.parse().unwrap();
    assert_eq!([&answer["players"][0]["darts"], &answer["players"][1]["darts"]], [125_001, 125_000]);
    let refused = run("score --game 501 --explain", &misses);
    assert!(refused.code == 2 && refused.err.contains("over 250000 darts"), "{}", refused.err);
    assert_eq!(run("score --game 501 --explain", &misses[2..]).out.lines().count(), 5 + 83_334);
}

fn answer(arguments: &[&str], input: &str) -> (i32, String, String) {
    let ran = crate::support::run_in(tempfile::TempDir::new().unwrap().path(), arguments, input.as_bytes());
    (ran.code, ran.out.trim_end().to_owned(), ran.err)
}

#[test]
fn an_item_or_an_argument_is_one_word_where_the_theme_has_that_phrase() {
    let judge = |words: &[&str]| answer(&[&["judge", "--theme", "countries"], words].concat(), "");
    assert_eq!(judge(&[r#"["Spain", "New Zealand", "Denmark"]"#]).1, "[0, 0]");
    assert_eq!(judge(&["Spain", " New Zealand ", "Denmark", "Peru"]).1, "[2, 2]");
    assert_eq!(judge(&["[Spain,", "New Zealand,", "Denmark]"]).1, "[0, 0]");
    assert!(
        judge(&[r#"["Spain", "New Foundland Bay"]"#])
            .2
            .contains("\"New Foundland Bay\" is more than one word")
    );
    assert_eq!(answer(&["judge", "tank kick know", "tank"], "").1, "[2, 2]");
    assert_eq!(answer(&["judge", "--dictionary", "taxi", "ice cream", "mom"], "").1, "[0, 0]");
    assert_eq!(answer(&["solve", "--theme", "countries", "Spain", "New Zealand"], "").0, 0);
}

#[test]
fn the_exercises_own_example_gives_the_players() {
    let list = r#"["tank", "kick", "know", "tank"]"#;
    for example in [
        format!("3, {list}"),
        format!("3\t{list}"),
        format!("3\t{list}\t[1,2]"),
        format!("solution(3, {list})"),
        format!("print(solution(3,{list}));"),
        "3 tank kick know tank".to_owned(),
    ] {
        assert_eq!(answer(&["judge", &example], ""), (0, "[1, 2]".into(), String::new()), "{example}");
        assert_eq!(answer(&["judge", "--players", "Ann,Bo,Cy"], &example).1, "[1, 2]", "{example}");
        let (code, _, message) = answer(&["judge", "--players", "2", &example], "");
        assert!(code == 2 && message.contains("says 3 players, but --players says 2"), "{message}");
    }
    assert_eq!(answer(&["judge"], &format!("3\n{list}\n")).1, "[1, 2]");
    assert!(answer(&["judge", "11, [tank]"], "").2.contains("the number before the words is the players"));
    assert!(answer(&["solve", "3, [tank]"], "").2.contains("only a chain for two"));
}

#[test]
fn explaining_says_when_two_players_are_assumed() {
    assert!(answer(&["judge", "--explain", "tank", "tank"], "").2.contains("assuming two players"));
    for told in [
        &["judge", "tank"][..],
        &["judge", "--explain", "2", "tank"],
        &["judge", "--explain", "--players=2", "tank"],
    ] {
        assert_eq!(answer(told, "").2, "");
    }
}

#[test]
fn define_reads_a_file() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("words.txt");
    std::fs::write(&path, "tank\n사과\n").unwrap();
    assert_eq!(
        answer(&["define", "--file", path.to_str().unwrap()], ""),
        answer(&["define", "tank", "사과"], "")
    );
}

#[test]
fn the_first_choice_of_language_that_we_have_is_taken() {
    let is_korean = |variables: &[(&str, &str)]| {
        let home = tempfile::TempDir::new().unwrap();
        crate::support::run_with(home.path(), variables, &["--help"], b"").out.contains("사용법")
    };
    if cfg!(target_os = "linux") {
        assert!(is_korean(&[("LANGUAGE", "ja:ko")]));
        assert!(!is_korean(&[("LANGUAGE", "ja:en:ko")]));
        assert!(!is_korean(&[("LC_ALL", "de_DE.UTF-8"), ("LANG", "ko_KR.UTF-8")]));
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_values_and_offers_files_only_for_paths() {
    let script = run("completions bash", "").out;
    let completed = |line: &str| {
        let ask = r#"COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _hotseat hotseat "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}""#;
        let mut bash = std::process::Command::new("bash");
        bash.current_dir(env!("CARGO_MANIFEST_DIR")).args(["-c", &format!("{script}\n{ask}"), "bash"]);
        String::from_utf8(bash.args(line.split(' ')).output().unwrap().stdout).unwrap().trim().to_owned()
    };
    assert_eq!(completed("hotseat darts --game c"), "cricket cut-throat count-up clock");
    assert_eq!(completed("hotseat score --game ki"), "killer");
    assert_eq!(completed("hotseat history --game w"), "words");
    assert_eq!(completed("hotseat darts --computer "), "easy normal hard expert me");
    assert_eq!(completed("hotseat words --computer e"), "easy expert");
    assert_eq!(completed("hotseat words --word-list LIC"), "LICENSE");
    assert_eq!(completed("hotseat words --lives LIC"), "LIC");
}

#[test]
fn the_notices_carry_their_copyright_lines_and_sources() {
    let printed = run("licences", "").out;
    for line in [
        "Copyright 2016 by Benjamin Titze",
        "Copyright (C) 2008-2019 hunspell-dict-ko contributors",
        "Copyright (C) 2017-2019 National Institute of Korean Language",
        "https://github.com/spellcheck-ko/hunspell-dict-ko",
        "https://krdict.korean.go.kr",
        "https://www.geonames.org",
        "© 2012–2020 Shutterstock, Inc.",
    ] {
        assert!(printed.contains(line), "{line}");
    }
}

#[test]
fn every_command_that_reads_text_takes_an_encoding() {
    let home = tempfile::TempDir::new().unwrap();
    let run = |arguments: &str, text: &str| {
        let bytes = encoding_rs::EUC_KR.encode(text).0;
        std::fs::write(home.path().join("in"), &bytes).unwrap();
        crate::support::run_in(home.path(), &Vec::from_iter(arguments.split(' ')), &bytes)
    };
    for (arguments, text, expected) in [
        ("judge --json", "등불 등", "\"word\":\"등\""),
        ("judge --json --file in", "등불 등", "\"word\":\"등\""),
        ("define --file in", "등불", "등불 ("),
        ("solve --lang ko --file in", "등불", "win"),
        ("score --game 501", "불", "451"),
        ("list --json in", "lamp,등", "\"meaning\":\"등\""),
    ] {
        // Solving Korean is slow without optimisation.
        if arguments.starts_with("solve") && !cfg!(feature = "full-tests") {
            continue;
        }
        let ran = run(&format!("{arguments} --encoding euc-kr"), text);
        assert!(ran.out.contains(expected) && ran.err.is_empty(), "{arguments}: {}{}", ran.out, ran.err);
    }
    assert!(run("list --json in", "lamp,등").err.contains("name the encoding with --encoding"));
    assert!(run("list --ui ko --json in", "lamp,등").out.contains("\"meaning\":\"등\""));
    let refused = run("list in --encoding klingon", "lamp");
    assert!(
        refused.code == 2 && refused.err.contains("there is no encoding \"klingon\"; try utf-8"),
        "{}",
        refused.err
    );
}

#[test]
fn score_answers_each_line_of_a_pipe_before_the_next_comes() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let mut command = Command::new(crate::support::program());
    let mut child = command.arg("score").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (round, total) in [("1S2D*3T\n", "37"), ("1ㄴ2ㄴ3ㄴ\r\n", "6"), ("1S1S1S\n# a note\n", "3")] {
        child.stdin.as_mut().unwrap().write_all(round.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), total);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_long_chain_is_judged_to_its_first_fault_wherever_that_falls_and_however_it_is_laid_out() {
    for good in [1, 2, quick_or_full(200, 20_000)] {
        for separator in ["\n", "\r\n", " ", "\n\n", "\n# a note\n"] {
            let chain = crate::driver::made_up_chain(good).join(separator);
            assert_eq!(run("judge", format!("{chain}{separator}")).out, "[0, 0]\n");
            let with_fault = run("judge", [&chain, "zoo", "n0", ""].join(separator));
            assert_eq!(with_fault.out, format!("[{}, {}]\n", good % 2 + 1, good / 2 + 1), "{separator:?}");
            assert!(
                run("judge", [&chain, "n0", "zoo", ""].join(separator))
                    .err
                    .contains(&format!("word {}", good + 1))
            );
        }
    }
}

#[test]
fn a_missing_double_letter_is_the_first_guess() {
    for (typed, meant) in [("aple", "apple"), ("hapy", "happy"), ("rabit", "rabbit")] {
        let answer: serde_json::Value = run(&format!("define --json {typed}"), "").out.parse().unwrap();
        assert_eq!(answer["suggestions"][0], meant);
    }
}
