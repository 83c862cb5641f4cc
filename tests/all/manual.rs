//! The examples in the manual are run: each `$ hotseat` line must print what follows it, and each bare
//! `hotseat` line in a shell block must open a screen.

use tempfile::TempDir;

use crate::support::{App, run_in};

const PAGES: [&str; 9] = [
    include_str!("../../docs/tournaments.md"),
    include_str!("../../docs/points.md"),
    include_str!("../../docs/class.md"),
    include_str!("../../README.md"),
    include_str!("../../docs/commands.md"),
    include_str!("../../docs/words.md"),
    include_str!("../../docs/darts.md"),
    include_str!("../../docs/word-lists.md"),
    include_str!("../../docs/manual.ko.md"),
];

fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = PAGES.into_iter().flat_map(|page| page.split("```").skip(1).step_by(2));
    fenced.filter_map(|block| block.strip_prefix(language)).collect()
}

#[test]
fn the_console_examples_print_what_they_show() {
    run_console_examples(|example| !example.starts_with("check "));
}

#[test]
#[ignore = "needs python3 and node"]
fn the_examples_of_check_print_what_they_show() {
    run_console_examples(|example| example.starts_with("check "));
}

fn run_console_examples(is_chosen: fn(&&str) -> bool) {
    let examples = blocks("console").into_iter().flat_map(|block| block.split("\n$ hotseat ").skip(1));
    let examples: Vec<&str> = examples.filter(is_chosen).collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap();
        // zsh expands a bare =61, and stops at a * or # that matches no file.
        let is_safe = |word: &str| {
            word.starts_with('\'') || !word.starts_with('=') && !word.contains(['*', '#', '?', '['])
        };
        assert!(command.split(' ').all(is_safe), "{command}");
        let arguments: Vec<&str> = command.split(' ').map(|argument| argument.trim_matches('\'')).collect();
        let home = TempDir::new().unwrap();
        let list = blocks("csv\n").concat();
        let files = [
            ("week3.csv", list.as_str()),
            ("solution.py", include_str!("../solutions/wrong/darts-last-digit.py")),
            ("solution.js", include_str!("../solutions/right/words-export.js")),
        ];
        for (name, text) in files {
            std::fs::write(home.path().join(name), text).unwrap();
        }
        assert_eq!(run_in(home.path(), &arguments, b"").out.trim_end(), expected.trim_end(), "{command}");
    }
}

#[test]
fn the_commands_to_play_open_a_screen() {
    let commands: Vec<&str> = blocks("sh")
        .into_iter()
        .flat_map(str::lines)
        .filter_map(|line| line.strip_prefix("hotseat "))
        .collect();
    assert!(commands.len() >= 5);
    for command in commands {
        let screen = App::start(&command.split('#').next().unwrap().replace('\'', "")).text();
        assert!(screen.contains(if command.contains("--ui ko") { "? 메뉴" } else { "? menu" }), "{command}");
    }
}
