//! The tables in `tests/cases`, each run through arguments and through standard input.

use serde_json::Value;
use tempfile::TempDir;

use crate::support::run_in;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// Returns the output, unless the case expects an error.
fn run_case(command: &str, input: &str, expected: &str) -> Option<String> {
    let home = TempDir::new().unwrap();
    let options = command.split_whitespace().collect::<Vec<_>>();
    let piped = run_in(home.path(), &options, input.as_bytes());
    let given = run_in(home.path(), &[&options[..], &[input]].concat(), b"");
    assert_eq!(
        (piped.code, &piped.out),
        (given.code, &given.out),
        "{command} {input}: {}{}",
        piped.err,
        given.err
    );
    let is_error = expected == "error";
    assert_eq!(
        (given.code, given.err.is_empty()),
        if is_error { (2, false) } else { (0, true) },
        "{command} {input}"
    );
    assert_eq!(given.out.is_empty(), is_error, "{command} {input}");
    (!is_error).then_some(given.out)
}

#[test]
fn judge() {
    for row in rows(include_str!("../cases/judge.tsv")).chain(rows(include_str!("../cases/modes.tsv"))) {
        let out = run_case(&format!("judge {}", row[0]), row[1], row[2]);
        assert_eq!(out.as_deref().map_or("error", str::trim), row[2], "{row:?}");
    }
}

#[test]
fn kakao() {
    for row in rows(include_str!("../cases/kakao.tsv")) {
        assert_eq!(
            run_case("score", row[0], row[1]).as_deref().map_or("error", str::trim),
            row[1],
            "{row:?}"
        );
    }
}

#[test]
fn board() {
    for row in rows(include_str!("../cases/board.tsv")).chain(rows(include_str!("../cases/pub.tsv"))) {
        let Some(out) = run_case(&format!("score --json {}", row[0]), row[1], row[2]) else { continue };
        let answer: Value = serde_json::from_str(&out).unwrap();
        for (path, expected) in row[2].split(' ').map(|field| field.split_once('=').unwrap()) {
            let value = match path.split_once('.') {
                Some((seat, field)) => answer["players"][seat.parse::<usize>().unwrap() - 1].get(field),
                None => answer.get(path),
            };
            let rounded =
                |value: &Value| value.as_f64().map_or(value.clone(), |it| (it * 100.0).round().into());
            assert_eq!(rounded(value.unwrap()), rounded(&expected.parse().unwrap()), "{path} in {row:?}");
        }
    }
}
