//! A teacher's own word list: how it is read, shown and played.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{App, Expect, Ran, run, run_in};

const TABLE: &str = "번호,영어,뜻\n1,kite,하늘연\n2,eat,먹다\n3,tall,키가 큰\n4,k9,경찰견\n";
const TO_LIST_FILE: &str = "<C-n><Tab><Down><Down><Down><Left><Down>";

fn case(name: &str) -> String {
    format!("{}/tests/cases/lists/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Runs in a folder where the file `in` holds these bytes.
fn run_on(bytes: impl AsRef<[u8]>, arguments: &str) -> Ran {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("in"), bytes).unwrap();
    run_in(home.path(), &Vec::from_iter(arguments.split(' ')), b"")
}

fn write(home: &Path, name: &str, text: &str) -> String {
    fs::write(home.join(name), text).unwrap();
    home.join(name).display().to_string()
}

fn play(list: &str, options: &str) -> App {
    let home = TempDir::new().unwrap();
    let path = write(home.path(), "week.csv", list);
    App::in_home(home, &format!("words --word-list {path} {options}"))
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_cases_have_their_right_readings() {
    let expected = fs::read_to_string(case("expected.tsv")).unwrap();
    let cases = Vec::from_iter(expected.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))));
    assert_eq!(cases.len(), 22);
    for fields in cases {
        let read: Value = run_on(fs::read(case(fields[0])).unwrap(), "list --json in").out.parse().unwrap();
        let words = read["words"].as_array().unwrap().iter().map(|entry| entry["word"].as_str().unwrap());
        assert_eq!(Vec::from_iter(words).join("|"), fields[1], "{}", fields[0]);
        assert_eq!(read["sure"], true, "{}", fields[0]);
        let meaning = read["words"][0]["meaning"].as_str().unwrap_or("-");
        assert!(fields[2] == "*" || fields[2] == meaning, "{}: {meaning}", fields[0]);
    }
}

#[test]
fn each_case_with_a_whole_answer_gives_it_or_where_that_is_allowed_is_unsure() {
    for (folder, count) in [("right", 8), ("right-or-unsure", 4)] {
        let files = fs::read_dir(case(folder)).unwrap().map(|file| file.unwrap().path());
        let lists = Vec::from_iter(files.filter(|path| path.extension().unwrap() != "expected"));
        assert_eq!(lists.len(), count);
        for path in lists {
            let read: Value = run_on(fs::read(&path).unwrap(), "list --json in").out.parse().unwrap();
            let line = |entry: &Value| {
                format!("{}\t{}\n", entry["word"].as_str().unwrap(), entry["meaning"].as_str().unwrap_or(""))
            };
            let lines: String = read["words"].as_array().unwrap().iter().map(line).collect();
            let is_excused = folder == "right-or-unsure" && read["sure"] == false;
            assert!(
                is_excused || lines == fs::read_to_string(path.with_extension("expected")).unwrap(),
                "{path:?}\n{lines}"
            );
        }
    }
}

#[test]
fn json_has_every_word_and_every_skipped_line() {
    let expected = json!({
        "words": [{"word": "kite", "meaning": "a toy"}, {"word": "eat", "meaning": null}],
        "skipped": [{"line": 1, "reason": "header"}, {"line": 4, "reason": "repeat"}],
    "sure": true,
    });
    let ran = run_on("Word,Meaning\nkite,a toy\neat\nKite\n", "list --json --ui ko in");
    assert_eq!(ran.out.parse::<Value>().unwrap(), expected);
}

#[test]
fn a_column_can_be_asked_for_wherever_a_list_can() {
    assert!(run_on(TABLE, "list --column 3 in").out.contains("먹다     eat"));
    assert_eq!(run_on(TABLE, "judge --word-list in --column 3 먹다").out, "[0, 0]\n");
    assert_eq!(run_on(TABLE, "solve --word-list in --column 3 먹다").out, "loss\n");
    play(TABLE, "--column 3").enter("먹다").shows("먹다: eat");
    let refusals = [
        ("list --column 4 in", "has 3 columns, so there is no column 4"),
        ("list --column 0 in", "count from 1"),
        ("list --column 1 in", "\"1\" is a number"),
        ("list --meaning-column 4 in", "no column 4"),
        ("list --column 2 --meaning-column 2 in", "cannot be in the same column"),
        ("list --sheet 1 in", "has no sheets"),
        ("list --separator= in", "cannot be empty"),
        ("judge --column 2 kite", "--word-list"),
        ("solve --separator tab kite", "--word-list"),
        ("words --sheet 2", "--word-list"),
        ("words --word-bank", "--word-list"),
        ("words --word-list in --word-bank --computer easy", "cannot be used with"),
    ];
    for (arguments, cause) in refusals {
        let ran = run_on(TABLE, arguments);
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn every_command_reads_what_excel_saves_and_says_what_it_assumed() {
    let korean = fs::read(case("korean-excel.csv")).unwrap();
    assert!(run_on(&korean, "list in").out.contains("read as CP949"));
    assert!(run_on(&korean, "list --json in").err.contains("read as CP949"));
    assert!(run_on(&korean, "judge --word-list in 사과").err.contains("read as CP949"));
    let ran = run("judge --json", b"caf\xe9 eric caf\xe9");
    assert!(ran.out.contains("\"café\"") && ran.err.contains("read as Windows-1252"), "{}", ran.err);

    let read = run_on(fs::read(case("vocabulary.xlsx")).unwrap(), "list in").out;
    assert!(read.contains("kite  연, 장난감\neat   먹다\n"), "{read}");
    assert!(read.contains("line 3: \"영어\" is a header"), "{read}");
    assert_eq!(run_on(fs::read(case("chain.xlsx")).unwrap(), "judge --file in").out, "[2, 2]\n");
    assert_eq!(run("score", fs::read(case("throws.xlsx")).unwrap()).out, "37\n9\n");
}

/// Makes a workbook whose parts are not in the usual folder. A cell is text, unless it is already XML.
fn workbook(sheets: &[(&str, &[&[&str]])]) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let cell = |text: &&str| {
        if text.starts_with('<') {
            text.to_string()
        } else {
            format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
        }
    };
    let (mut parts, mut names, mut relations) = (Vec::new(), String::new(), String::new());
    for (id, (name, rows)) in sheets.iter().enumerate() {
        let rows: String = rows
            .iter()
            .map(|row| format!("<row>{}</row>", String::from_iter(row.iter().map(cell))))
            .collect();
        parts.push((
            format!("book/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
        names += &format!(r#"<sheet name="{name}" r:id="r{id}"/>"#);
        relations += &relation(id, "worksheet", &format!("{id}.xml"));
    }
    parts.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{}</Relationships>", relation(0, "officeDocument", "book/main.xml")),
        ),
        (
            "book/main.xml".into(),
            format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>"#),
        ),
        ("book/_rels/main.xml.rels".into(), format!("<Relationships>{relations}</Relationships>")),
    ]);
    archive(&Vec::from_iter(parts.iter().map(|(name, text)| (name.as_str(), text.as_str()))))
}

pub fn two_sheets() -> Vec<u8> {
    workbook(&[
        ("Cover", &[]),
        ("Week 1", &[&["kite", "연"], &["eat", "먹다"]]),
        ("Week 2", &[&["tall"], &["lamp"], &["pear"]]),
    ])
}

/// Returns the words that `list --json` prints, and whether it is sure of them.
fn listed(ran: &Ran) -> (String, bool) {
    let read: Value = ran.out.parse().expect(&ran.err);
    let words = read["words"].as_array().unwrap().iter().map(|entry| entry["word"].as_str().unwrap());
    (Vec::from_iter(words).join("|"), read["sure"].as_bool().unwrap())
}

#[test]
fn a_workbooks_cells_are_taken_as_they_are() {
    let (error, date) = (r#"<c t="e"><v>#NAME?</v></c>"#, r#"<c t="d"><v>2026-03-01T00:00:00Z</v></c>"#);
    let rows: &[&[&str]] = &[
        &["kite", "a toy"],
        &["top", "\""],
        &["eat", "to dine"],
        &["dine", "\""],
        &["tall", "high"],
        &["egg", "food"],
        &[error],
        &[date],
    ];
    let ran = run_on(workbook(&[("Words", rows), ("Sheet2", &[])]), "list --json in");
    assert_eq!(listed(&ran), ("kite|top|eat|dine|tall|egg".into(), true));
}

#[test]
fn a_workbooks_time_of_day_is_no_date() {
    let ran = run_on(fs::read(case("times.xlsx")).unwrap(), "list --meaning-column 2 in");
    assert!(ran.out.contains("lunch   12:30") && ran.out.contains("party   2026-03-01"), "{}", ran.out);
}

#[test]
fn other_sheets_are_named_and_can_be_chosen() {
    let ran = run_on(two_sheets(), "list --json in");
    assert_eq!((listed(&ran), ran.code), (("kite|eat".into(), false), 0));
    assert!(ran.err.contains("\"Week 1\" was read, but not \"Week 2\". Choose with --sheet"), "{}", ran.err);
    let ran = run_on(two_sheets(), "list --json --sheet 3 in");
    assert_eq!((listed(&ran), ran.err.as_str()), (("tall|lamp|pear".into(), true), ""));
    assert!(run_on(two_sheets(), "list --sheet cover in").err.contains("holds no words"));
    assert!(
        run_on(two_sheets(), "list --sheet 4 in")
            .err
            .contains("no sheet \"4\"; its sheets are \"Cover\", \"Week 1\"")
    );

    let mut app = App::start("");
    let path = app.home.path().join("book.xlsx");
    fs::write(&path, two_sheets()).unwrap();
    app.press(TO_LIST_FILE).paste(&path.display().to_string()).shows("Not sure").shows("but not \"Week 2\"");
    app.press("<Down><Right>")
        .shows("3 words")
        .no_longer_shows("Not sure")
        .press("<Enter>")
        .shows("The list has 3 words");
}

#[test]
fn doubts_go_to_standard_error_and_the_preview_but_not_to_the_game() {
    let forms = "Week 4\ngo, went, gone\neat, ate, eaten\nsee, saw, seen\n";
    for command in ["list in", "list --json in", "judge --word-list in go", "solve --word-list in go"] {
        let ran = run_on(forms, command);
        assert!(
            ran.code == 0 && ran.err.contains("settle it with --separator") && !ran.out.contains("Not sure"),
            "{command}"
        );
    }
    assert!(run_on(forms, "list --separator , --meaning-column 3 in").out.contains("go    gone"));
    let mut app = play(forms, "--players Ann,Bo");
    app.shows("Not sure: line 2").shows("9 words").press("<Enter>").shows("The list has 9 words");
    let screen = app.enter("go").shows("▶ 2 Bo").text();
    assert!(!screen.contains("Not sure") && !screen.contains("Skipped"), "{screen}");
    let again = format!("words --word-list {} --players Ann,Bo", app.home.path().join("week.csv").display());
    app.restart(&again).shows("Carrying on");

    let mut app = App::start("");
    let path = write(app.home.path(), "forms.txt", forms);
    app.press(TO_LIST_FILE).paste(&path).shows("Not sure");
    app.press("<Up><Enter>").shows("Not sure").press("<Down>,<Up>").shows("go went");
    app.press("<Down><Down><Left>").shows("go gone").press("<Enter>").shows("The list has 3 words");
}

#[test]
fn a_guessed_encoding_opens_on_the_preview() {
    let mut app = App::start(&format!("words --word-list {}", case("korean-excel.csv")));
    app.shows("read as CP949").shows("사과 apple").press("<Enter>").enter("사과").shows("사과: apple");
}

#[test]
fn one_bad_byte_never_leaves_a_sure_reading_with_other_words() {
    let list = "사과\n과자\n자동차\n차표\n표지판\n판다\n다리\n리본\n";
    for bytes in [list.as_bytes(), &encoding_rs::EUC_KR.encode(list).0] {
        for at in (0..bytes.len()).step_by(7) {
            let ran = run_on([&bytes[..at], b"\xff", &bytes[at..]].concat(), "list --json in");
            assert!(
                ran.code == 2 || !listed(&ran).1 || listed(&ran).0.contains("과자|자동차"),
                "{at}: {}",
                ran.out
            );
        }
    }
}

#[test]
fn other_documents_are_told_what_to_save_instead() {
    let workbook = fs::read(case("vocabulary.xlsx")).unwrap();
    let mut files = vec![
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0".to_vec(), "save it as .xlsx"),
        (archive(&[("word/document.xml", "kite")]), "save it as plain text"),
        (archive(&[("xl/workbook.bin", "kite")]), ".xlsb"),
        (archive(&[("content.xml", "kite")]), "no Excel workbook"),
        (workbook[..workbook.len() / 2].to_vec(), "the workbook is damaged"),
    ];
    // Packing this much is slow.
    if cfg!(feature = "full-tests") {
        let half = " ".repeat(32 << 20);
        let large = archive(&[("xl/workbook.xml", &half), ("a", &half), ("b", " ")]);
        files.push((large, "unpacked, in is larger than 64 MiB"));
    }
    for (bytes, advice) in files {
        for command in ["list in", "score --file in"] {
            let ran = run_on(&bytes, command);
            assert!(ran.code == 2 && ran.err.contains(advice), "{advice}: {}", ran.err);
        }
    }
}

#[test]
fn the_form_shows_its_reading_and_offers_the_other_columns() {
    let mut app = App::start("");
    let path = write(app.home.path(), "week.csv", TABLE);
    app.press(TO_LIST_FILE).paste(&path).shows("3 words from column 2").shows("kite 하늘연");
    app.shows("line 1: \"영어\" is a header").shows("line 5: \"k9\" holds a digit or a sign");
    assert!(!app.home.path().join("lists").exists());
    app.press("<Down><Left>").shows("holds no words").press("<Left>").shows("하늘연 kite");
    app.press("<Enter>").shows("The list has 4 words").enter("먹다").shows("먹다: eat");
}

#[test]
fn the_form_starts_with_the_file_as_it_is_by_then() {
    let mut app = App::start("");
    let path = app.home.path().join("week.txt").display().to_string();
    app.press(TO_LIST_FILE).paste(&path).press("<Enter>").shows("Cannot read");
    write(app.home.path(), "week.txt", "kite\neat\n");
    app.press("<Enter>").shows("The list has 2 words");
}

#[test]
fn the_bank_empties_and_the_last_word_is_everyones_success() {
    let mut app = play("kite\neat\ntall\nlamp\nfuck\n", "--word-bank --players Ann,Bo,Cy --dead-ends ban");
    app.resize(50, 13).shows("The list has 5 words").shows("4 words to go").shows("eat kite lamp tall");
    app.enter("kite eat").shows("2 words to go").shows("lamp tall");
    app.enter("tall lamp").shows("You all win").press("<C-z>").no_longer_shows("You all win");
    let mut app = app.restart("");
    app.shows("1 word to go").enter("lamp").shows("You all win");
    let game = &app.history()[0];
    assert_eq!(
        (&game["result"], &game["winners"]),
        (&json!("every word played, 4 words"), &json!([1, 2, 3]))
    );
    app.after(2.0).press("<Enter>").shows("4 words to go");
}

#[test]
fn a_bank_too_large_for_the_screen_shows_the_words_that_fit_the_chain() {
    let letters = || 'a'..='z';
    let list: String =
        letters().flat_map(|one| letters().map(move |other| format!("{one}oo{other}\n"))).collect();
    let mut app = play(&list, "--word-bank --no-family");
    app.enter("aooz").shows("675 words to go").shows("zooa").shows("zooz").shows("more");
    for (width, height) in [(160, 45), (80, 24), (68, 21), (40, 12)] {
        app.resize(width, height).shows("zooa");
    }
}

#[test]
fn only_people_win_together_and_a_house_word_is_not_owed() {
    let mut app = play("kite\neat\n", "");
    app.enter("pork").press("<C-a><C-g>").after(2.0).press("<Enter>").enter("kite eat").shows("You all win");
    let mut app = play("kite\neat\n", "--computer expert");
    app.enter("kite").after(5.0).shows("kite → eat").no_longer_shows("You all win");
}

/// A data folder in which an earlier release has read `week.csv` as this copy, and has allowed one house word.
fn home_with_earlier_copy(copy: &str, allowed: &str) -> TempDir {
    let hash = copy
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let id = format!("{hash:016x}");
    let home = TempDir::new().unwrap();
    let settings = json!({
        "game": "words", "players": ["Ann", "Bo"], "lang": null, "words": {"list": {"id": id, "name": "week"}},
        "lives": 1, "timer": 0, "assist": false, "memory": false, "computer": null, "seed": null,
    });
    let header = json!({"format": 1, "started": "2026-01-01T00:00:00Z", "settings": settings});
    let played = json!({"tag": "play", "moves": [{"move": "word", "text": allowed}]});
    ["lists", "games"].iter().for_each(|folder| fs::create_dir(home.path().join(folder)).unwrap());
    write(home.path(), &format!("lists/{id}.tsv"), copy);
    write(home.path(), "games/20260101-000000-000.jsonl", &format!("{header}\n{played}\n"));
    write(home.path(), "current.json", "spoiled, so that the newest game opens");
    write(
        home.path(),
        "house-words.jsonl",
        &json!({"scope": id, "word": allowed, "allowed": true}).to_string(),
    );
    home
}

#[test]
fn a_list_that_now_reads_better_keeps_its_house_words_until_they_are_removed() {
    let home = home_with_earlier_copy("noun\ta toy\nverb\tto have food\n", "moon");
    let path =
        write(home.path(), "week.csv", "English,POS,Meaning\nkite,noun,a toy\neat,verb,to have food\n");
    let mut app = App::in_home(home, "words");
    app.enter("noun").shows("noun: a toy");
    let again = format!("words --word-list {path}");
    let mut app = app.restart(&again);
    app.enter("moon").shows("Chain · 1 word").press("<C-z><F4><Delete>").shows("There are none");
    app.restart(&again).enter("moon").shows("not on the list");
}

#[test]
fn a_katakana_list_keeps_its_house_words_and_another_list_gets_none() {
    // Katakana once sorted after all hiragana.
    let home = home_with_earlier_copy("ねこ\t\nアイス\t\n", "すし");
    let other = write(home.path(), "other.csv", "アイス\nねこ\nいぬ\n");
    let same = write(home.path(), "renamed.csv", "アイス\nねこ\n");
    let mut app = App::in_home(home, &format!("words --word-list {other}"));
    app.enter("すし").shows("not on the list");
    app.restart(&format!("words --word-list {same}")).enter("すし").shows("Chain · 1 word");
}
