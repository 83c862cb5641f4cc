//! The design that `docs/architecture.md` describes, held against the source.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 10] =
    ["cli", "tui", "store", "text", "stats", "lesson", "catalog", "words", "darts", "game"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each file of a layer, without its tests and comments.
fn sources(layer: &str) -> Vec<(String, String)> {
    let files = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
    assert!(!files.is_empty());
    let code = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    files
        .iter()
        .filter(|path| !path.ends_with("tests.rs"))
        .map(|path| (path.display().to_string(), code(path)))
        .collect()
}

fn assert_none_has(layers: &[&str], forbidden: &[String]) {
    for (path, code) in layers.iter().flat_map(|layer| sources(layer)) {
        assert_eq!(forbidden.iter().find(|text| code.contains(*text)), None, "{path}");
    }
}

#[test]
fn imports_run_one_way() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let above = LAYERS[..place].iter().chain((*layer == "words").then_some(&"darts"));
        assert_none_has(&[layer], &above.map(|above| format!("crate::{above}::")).collect::<Vec<_>>());
    }
}

#[test]
fn from_text_down_nothing_touches_a_terminal_a_file_or_a_clock() {
    assert_none_has(
        &LAYERS[3..],
        &["ratatui", "crossterm", "std::fs", "std::env", "::now("].map(String::from),
    );
}

#[test]
fn neither_the_screens_nor_the_commands_know_one_board_game_from_another() {
    assert_none_has(
        &LAYERS[..2],
        &["x01::", "X01(", "Cricket", "CountUp", "Killer", "Shanghai", "HalveIt", "Bobs27"].map(String::from),
    );
}

#[test]
fn no_sentence_stands_outside_text() {
    let is_word = |part: &str| {
        part.len() > 1 && part.chars().all(|c| c.is_ascii_lowercase() || matches!(c, '가'..='힣'))
    };
    let is_sentence = |literal: &str| {
        literal.split(' ').collect::<Vec<_>>().windows(3).any(|run| run.iter().all(|part| is_word(part)))
    };
    let others = LAYERS.iter().filter(|layer| **layer != "text").flat_map(|layer| sources(layer));
    // Credits are not translated, and the keyboard's tables only look like words.
    for (path, code) in
        others.filter(|(path, _)| !path.ends_with("licences.rs") && !path.ends_with("keyboard.rs"))
    {
        let for_players =
            code.lines().filter(|line| !line.contains(".expect(") && !line.contains("#[allow("));
        let literals = for_players.flat_map(|line| line.split('"').skip(1).step_by(2));
        assert_eq!(literals.into_iter().find(|literal| is_sentence(literal)), None, "{path}");
    }
}
