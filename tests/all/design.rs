//! The design that `docs/architecture.md` describes, held against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only from those after it.
const LAYERS: [&str; 11] =
    ["cli", "tui", "text", "store", "stats", "lesson", "catalog", "words", "darts", "game", "rules"];
/// Only these may touch the world outside.
const OUTER_LAYERS: [&str; 3] = ["cli", "tui", "store"];

/// A source file, without its tests and its comments.
struct Source {
    /// Its path from the crate's root, such as `["tui", "darts", "screen"]`.
    module: Vec<String>,
    is_mod_file: bool,
    code: String,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn sources(layers: &[&str]) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        let parts = path.strip_prefix(&root).unwrap().with_extension("");
        let module = parts.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod");
        Source { module: module.collect(), is_mod_file: path.ends_with("mod.rs"), code }
    };
    let paths = layers.iter().flat_map(|layer| files(&root.join(layer)));
    paths.filter(|path| !path.ends_with("tests.rs")).map(read).collect()
}

/// Reads one tree of paths off the front of the text, so that `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn take_tree(text: &mut &str, mut prefix: Vec<String>) -> Vec<Vec<String>> {
    *text = text.trim_start();
    if let Some(inner) = text.strip_prefix('{') {
        *text = inner;
        let mut paths = Vec::new();
        while !text.starts_with('}') {
            paths.extend(take_tree(text, prefix.clone()));
            // This passes over a `*` or an `as name` too.
            *text = text.trim_start_matches(|c| c != ',' && c != '}').trim_start_matches(',').trim_start();
        }
        *text = &text[1..];
        return paths;
    }
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    prefix.push(text[..text.len() - rest.len()].to_owned());
    *text = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") { take_tree(text, prefix) } else { vec![prefix] }
}

/// Every path of two parts or more that the code names, in a `use` or anywhere else.
fn paths_in(mut code: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    while let Some(start) = code.find(|c: char| c.is_alphabetic() || c == '_') {
        code = &code[start..];
        paths.extend(take_tree(&mut code, Vec::new()).into_iter().filter(|path| path.len() > 1));
    }
    paths
}

impl Source {
    fn name(&self) -> String {
        self.module.join("::")
    }

    /// Each path that it names, from the crate's root if it is one of ours.
    fn paths(&self) -> Vec<Vec<String>> {
        let code = format!("\n{}", self.code);
        let imports: Vec<_> =
            code.split("\nuse ").skip(1).flat_map(|mut rest| take_tree(&mut rest, Vec::new())).collect();
        let children: Vec<_> =
            self.code.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect();
        let absolute = |path: Vec<String>| {
            // A module that is imported by name, as in `use super::points`, leads on to its own parts.
            let import = imports.iter().find(|import| import.last() == path.first() && **import != path);
            let path = import.map_or(path.clone(), |import| [import, &path[1..]].concat());
            let ups = path.iter().take_while(|part| *part == "super").count();
            let is_child = children.contains(&&*path[0]);
            match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "self" => [&self.module, &path[1..]].concat(),
                _ if ups > 0 || is_child => [&self.module[..self.module.len() - ups], &path[ups..]].concat(),
                _ => [&["extern".to_owned()], &path[..]].concat(),
            }
        };
        paths_in(&self.code).into_iter().map(absolute).collect()
    }
}

#[test]
fn grouped_and_relative_imports_are_seen() {
    let code =
        "use crate::{cli, words::{self, Word as W}};\nfn f() { super::super::text::say(); cli::play::open(); }".to_owned();
    let source = Source { module: vec!["game".into(), "log".into()], is_mod_file: false, code };
    let paths: Vec<String> = source.paths().iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["cli", "words::self", "words::Word", "text::say", "cli::play::open"]);
}

#[test]
fn imports_run_one_way_and_the_two_games_never_meet() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let is_forbidden =
            |other: &str| LAYERS[..place].contains(&other) || (layer, other) == ("words", "darts");
        for source in sources(&[layer]) {
            assert_eq!(
                source.paths().into_iter().find(|path| is_forbidden(&path[0])),
                None,
                "{}",
                source.name()
            );
        }
    }
}

#[test]
fn the_rules_name_nothing_else_of_the_crate() {
    for source in sources(&["rules"]) {
        let is_outside = |path: &Vec<String>| !["rules", "extern"].contains(&path[0].as_str());
        assert_eq!(source.paths().into_iter().find(is_outside), None, "{}", source.name());
    }
}

#[test]
fn no_two_files_import_each_other() {
    let sources = sources(&LAYERS);
    // A folder's `mod.rs` passes names on, so an import through it leads to the file that it has the name from.
    let mut passed_on = BTreeMap::new();
    for source in sources.iter().filter(|source| source.is_mod_file) {
        for path in source.paths().into_iter().filter(|path| path.starts_with(&source.module)) {
            passed_on.insert([&source.module, &path[path.len() - 1..]].concat(), path);
        }
    }
    let file_of = |mut path: Vec<String>| {
        while let Some(origin) = passed_on.get(&path).filter(|origin| **origin != path) {
            path = origin.clone();
        }
        sources
            .iter()
            .find(|source| !source.is_mod_file && path.starts_with(&source.module))
            .map(Source::name)
    };
    let files = sources.iter().filter(|source| !source.is_mod_file);
    let imports: BTreeSet<(String, String)> = files
        .flat_map(|source| source.paths().into_iter().filter_map(file_of).map(|other| (source.name(), other)))
        .collect();
    let is_mutual =
        |(one, other): &&(String, String)| one < other && imports.contains(&(other.clone(), one.clone()));
    assert_eq!(Vec::from_iter(imports.iter().filter(is_mutual)), Vec::<&(String, String)>::new());
}

#[test]
fn only_the_outer_layers_touch_a_terminal_a_file_a_clock_or_chance() {
    let outside = [
        "ratatui",
        "crossterm",
        "std::fs",
        "std::env",
        "std::thread",
        "std::process",
        "std::io::stdin",
        "Instant",
        "SystemTime",
        "Timestamp::now",
        "TimeZone::system",
        "std::hash::RandomState",
        "rand::rng",
        "rand::random",
        "getrandom",
    ];
    let inner = Vec::from_iter(LAYERS.into_iter().filter(|layer| !OUTER_LAYERS.contains(layer)));
    for source in sources(&inner) {
        let mut paths = source.paths().into_iter().map(|path| format!("::{}::", path.join("::")));
        let is_outside = |path: &String| outside.iter().any(|name| path.contains(&format!("::{name}::")));
        assert_eq!(paths.find(is_outside), None, "{}", source.name());
        assert!(
            !source.code.contains("from_os_rng") && !source.code.contains("RandomState::new"),
            "{}",
            source.name()
        );
    }
}

#[test]
fn neither_the_screens_nor_the_commands_know_one_board_game_from_another() {
    for source in sources(&["cli", "tui"]) {
        let names = ["x01::", "X01(", "Cricket", "CountUp", "Killer", "Shanghai", "HalveIt", "Bobs27"];
        assert_eq!(names.into_iter().find(|name| source.code.contains(name)), None, "{}", source.name());
    }
}

#[test]
fn no_sentence_stands_outside_text() {
    let is_word = |part: &str| {
        part.len() > 1 && part.chars().all(|c| c.is_ascii_lowercase() || matches!(c, '가'..='힣'))
    };
    let is_sentence = |literal: &str| {
        literal.split(' ').collect::<Vec<_>>().windows(3).any(|run| run.iter().all(|part| is_word(part)))
    };
    let others = sources(&Vec::from_iter(LAYERS.into_iter().filter(|layer| *layer != "text")));
    // Credits are not translated, and the keyboard's tables only look like words.
    for source in
        others.iter().filter(|source| !["cli::licences", "rules::hangul"].contains(&&*source.name()))
    {
        let for_players =
            source.code.lines().filter(|line| !line.contains(".expect(") && !line.contains("#[allow("));
        let literals = for_players.flat_map(|line| line.split('"').skip(1).step_by(2));
        assert_eq!(literals.into_iter().find(|literal| is_sentence(literal)), None, "{}", source.name());
    }
}
