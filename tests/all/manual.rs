//! The examples in the manual are run: each `$ hotseat` line must print what follows it, and each bare
//! `hotseat` line in a shell block must open a screen.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::support::{App, run, run_in};

static PAGES: LazyLock<Vec<(PathBuf, String)>> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.chain([root.join("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
});

fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = PAGES.iter().flat_map(|(_, page)| page.split("```").skip(1).step_by(2));
    fenced.filter_map(|block| block.strip_prefix(language)).collect()
}

#[test]
fn every_link_leads_to_a_page_and_its_heading() {
    let anchor = |heading: &str| {
        heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-").replace(['\'', '"', ','], "")
    };
    for (path, page) in PAGES.iter() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        // The packaged crate has no pictures.
        for link in links.filter(|link| !link.starts_with("http") && !link.contains("pictures/")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read_to_string(target).unwrap_or_else(|_| panic!("{path:?}: {link}"));
            let mut anchors = text.lines().filter(|line| line.starts_with('#')).map(anchor);
            assert!(heading.is_empty() || anchors.any(|anchor| anchor == heading), "{path:?}: {link}");
        }
    }
}

#[test]
fn every_flag_is_in_the_manual() {
    for command in
        ["words", "darts", "judge", "score", "check", "checkout", "solve", "history", "list", "quiz"]
    {
        let help = run(&format!("{command} --help"), "").out;
        let flags =
            help.lines().filter_map(|line| line.split_whitespace().next().filter(|it| it.starts_with("--")));
        for flag in flags {
            assert!(PAGES.iter().any(|(_, page)| page.contains(flag)), "{command} {flag}");
        }
    }
}

#[test]
fn the_console_examples_print_what_they_show() {
    run_console_examples(|example| !example.starts_with("check "));
}

#[test]
#[ignore = "needs Python and Node"]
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
            fs::write(home.path().join(name), text).unwrap();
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
