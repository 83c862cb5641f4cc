//! A typed line is played whole or handed back whole, wherever it is typed.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use hotseat::unstable::quick_or_full;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{App, Expect, squeezed};

/// A game's arguments, the keys of random play, and the lines to try. Random play never types those lines.
type Kind = (&'static str, &'static str, &'static str);

const WORD_KEYS: &str =
    "tank<Enter> kit<Enter> tent<Enter> tiger<Enter> xqz<Enter> ki <C-g> <C-o> <C-a> <C-p>";
const WORDS: &str = "kitten,test,tt,rabbit,qqqz,2b";
const KAKAO_KEYS: &str = "1S2D*3T<Enter> 1S2D*3T<Enter> 10T<Enter> *<Enter> 2 <Up>";
const THROWS: &str = "7D,7D8S9T,7,7X";
const X01_KEYS: &str = "61<Enter> 61<Enter> 40<Enter> 40<Enter> 0<Enter> 1<Enter> 3<Enter> 101<Enter> T20<Enter> <Up> <Up> <C-d>";
const TOTALS: &str = "26,17,100,36,T17,179";
const DART_KEYS: &str = "T20<Enter> T20<Enter> D1<Enter> BULL<Enter> / <Up>";
const DARTS: &str = "T17,17,T17 D18 19,T27";
/// These keys come in every game. A name in brackets is a command of the menu.
const OTHER_KEYS: &str =
    "<Enter> <Enter> <Enter> <Esc> <C-z> <Down> [reopen] [departure] [other] [table] [retire]";

const KINDS: [Kind; 27] = [
    ("words", WORD_KEYS, WORDS),
    ("words --dictionary --players 3", WORD_KEYS, WORDS),
    ("words --rules party --players 3 --timer 5", WORD_KEYS, WORDS),
    ("words --rules points --rounds 2 --timer 5", WORD_KEYS, WORDS),
    ("words --daily", WORD_KEYS, WORDS),
    ("words --word-list tests/word-list.txt", WORD_KEYS, WORDS),
    ("words --computer easy --timer 5 --lives 2", WORD_KEYS, WORDS),
    ("words --tournament league --players 3 --timer 5", WORD_KEYS, WORDS),
    ("words --tournament winner-stays --players 3 --rules points --rounds 1", WORD_KEYS, WORDS),
    ("darts", KAKAO_KEYS, THROWS),
    ("darts --computer easy --rounds 2", KAKAO_KEYS, THROWS),
    ("darts --tournament league --players 3 --rounds 1", KAKAO_KEYS, THROWS),
    ("darts --real-board --rounds 1", DART_KEYS, DARTS),
    ("darts --real-board --rounds 1 --tournament league --players 3", DART_KEYS, DARTS),
    ("darts --game 101", X01_KEYS, TOTALS),
    ("darts --game 101 --legs 2", X01_KEYS, TOTALS),
    ("darts --game 101 --legs 2 --count-doubles", X01_KEYS, TOTALS),
    ("darts --game 101 --rounds 2 --computer easy", X01_KEYS, TOTALS),
    ("darts --game 101 --tournament knockout --players 3", X01_KEYS, TOTALS),
    ("darts --game count-up --rounds 2", X01_KEYS, TOTALS),
    ("darts --game cricket", DART_KEYS, DARTS),
    ("darts --game cut-throat --players 3", DART_KEYS, DARTS),
    ("darts --game shanghai --rounds 1 --tournament league --players 3", DART_KEYS, DARTS),
    ("darts --game killer --seed 1", DART_KEYS, DARTS),
    ("darts --game clock", DART_KEYS, DARTS),
    ("darts --game halve-it", DART_KEYS, DARTS),
    ("darts --game bobs-27", DART_KEYS, DARTS),
];

/// The records of every saved game.
fn logs(app: &App) -> BTreeMap<PathBuf, Vec<Value>> {
    let files = fs::read_dir(app.home.path().join("games")).into_iter().flatten();
    let records = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        (path, text.lines().skip(1).map(|line| line.parse().unwrap()).collect())
    };
    files.map(|file| records(file.unwrap().path())).collect()
}

/// Writes a stored move as it is typed. The computer's darts and playing on are not typed.
fn spelled(stored: &Value) -> String {
    let ring = stored["ring"].as_str().unwrap_or(" ")[..1].to_uppercase();
    match stored["move"].as_str().unwrap() {
        _ if stored.get("at").is_some() => String::new(),
        "play-on" => String::new(),
        "word" | "last-word" | "fault" => stored["text"].as_str().unwrap().to_owned(),
        _ if stored["dart"].is_string() => {
            stored["dart"].as_str().unwrap().trim_start_matches('S').to_owned()
        }
        "throw" => format!("{}{ring}", stored["points"]),
        "total" => stored["points"].to_string(),
        "dart" => format!("{}{}", ring.replace('S', ""), stored["number"]),
        other => other.to_owned(),
    }
}

fn take_step(app: &mut App, key: &str) {
    let Some(name) = key.strip_prefix('[') else {
        app.press(key);
        return;
    };
    let commands = app.commands();
    if let Some(command) =
        commands.iter().find(|command| command.name.starts_with(name.trim_end_matches(']')))
    {
        app.press(&command.lead_up).press(&command.key);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: quick_or_full(12, 1500), ..ProptestConfig::default() })]

    #[test]
    fn the_log_gains_what_a_line_means_or_the_line_is_still_there(
        (arguments, keys, lines) in prop::sample::select(&KINDS[..]),
        steps in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&[0.0, 0.3, 1.2, 1.2, 6.0][..])), 0..25),
        line in any::<prop::sample::Index>(),
    ) {
        let keys: Vec<_> = keys.split(' ').chain(keys.split(' ')).chain(OTHER_KEYS.split(' ')).collect();
        let line = *line.get(&Vec::from_iter(lines.split(',')));
        let mut app = App::start(arguments);
        for (key, pause) in steps {
            take_step(&mut app, key.get::<&str>(&keys));
            app.after(pause);
        }
        // ↓ may have led to a game with no line, or to one that spells a throw as a dart.
        let header = app.press("<C-u>").text().lines().next().unwrap().to_owned();
        let is_typed_kakao = header.contains("Kakao") && !header.contains("real board");
        prop_assume!(!header.contains("thrown ·") && (lines != THROWS || is_typed_kakao));
        let before = logs(&app);
        let screen = app.press(line).press("<Enter>").text();
        let gained: Vec<Value> = logs(&app)
            .into_iter()
            .flat_map(|(path, records)| records.into_iter().skip(before.get(&path).map_or(0, Vec::len)))
            .collect();
        let played: String = gained.iter().flat_map(|record| record["moves"].as_array().unwrap()).map(spelled).collect();
        match gained.last().map(|record| &record["tag"]) {
            // A correction may have to spell out the darts round it.
            Some(tag) if tag == "correct" => prop_assert!(played.contains(&line.replace(' ', "")), "{played}\n{screen}"),
            Some(_) => prop_assert_eq!(played, line.replace(' ', ""), "{}", screen),
            None => {
                let is_on_line = |screen: &str| squeezed(screen).contains(&format!("> {line}"));
                // A question quotes the line that it is about, and gives it back when it is dropped.
                let is_asked_about = screen.contains(line) && is_on_line(&app.press("<Esc>").text());
                prop_assert!(is_on_line(&screen) || is_asked_about, "{line} is gone from\n{screen}");
            }
        }
    }
}

fn stored(app: &App, field: &str) -> Value {
    app.stored_moves().iter().map(|stored| stored[field].clone()).collect()
}

#[test]
fn scores_that_are_typed_on_through_a_question_ring_and_answer_nothing() {
    let mut app = App::start("darts --game 301 --legs 2");
    app.enter("180 0 81 0 40").shows("Game shot with 40");
    assert!(!app.has_rung());
    for score in ["60", "45", "26"] {
        app.enter(score).shows(&format!("> {score}")).shows("type 1, 2 or 3, and Enter");
        assert!(app.has_rung());
    }
    app.enter("2");
    assert_eq!(stored(&app, "points"), json!([180, 0, 81, 0, 40]));
    assert_eq!(app.stored_moves()[4]["darts"], 2);
}

#[test]
fn a_score_does_not_answer_the_question_about_doubles() {
    let mut app = App::start("darts --game 501 --count-doubles");
    app.enter("180 41 180 45 101 100").shows("101: how many darts were at a double?").shows("> 100");
    app.enter("0 100");
    assert_eq!(stored(&app, "points"), json!([180, 41, 180, 45, 101, 100]));
}

#[test]
fn only_an_empty_enter_after_a_second_confirms_a_correction() {
    let mut app = App::start("darts --game 101 --legs 2");
    app.enter("101 3")
        .press("<Up>")
        .enter("41")
        .shows("41: With this correction, leg 1 would not be finished");
    app.after(0.3).press("<Enter>").shows("read the question first");
    app.after(2.0).enter("60").shows("> 60").shows("would not be finished");
    assert!(app.has_rung());
    app.press("<Esc><Enter>").shows("→ 41");
}

#[test]
fn a_round_typed_at_a_matchs_result_follows_the_players_to_the_next_match() {
    let mut app = App::start("darts --tournament league --players Ann,Bo,Cy --rounds 1");
    let result = app.enter("1S2S3S 1D2D3D").shows("Enter for the table").after(2.0).press("7T8T9T").text();
    assert!(!result.contains("rematch") && !result.contains("1,584"), "{result}");
    app.press("<Enter>").shows("> 7T8T9T").shows("Not played");
    app.after(1.0).press("<Enter>").shows("Now:").shows("> 7T8T9T");
    app.after(1.0).press("<Enter>").shows("Bo > 7T8T9T");
    assert_eq!(app.saved_moves(), [6]);
    app.after(1.0).press("<Enter>");
    assert_eq!(stored(&app, "points"), json!([7, 8, 9]));
}

#[test]
fn a_second_enter_never_swaps_the_starter() {
    let mut app = App::start("darts --game 101 --players Ann,Bo");
    app.press("<C-n><Enter>").after(0.3).press("<Enter>").shows("Ann total >");
    app.enter("101 3").after(2.0).press("<Enter>").after(0.3).press("<Enter>").shows("Bo total >");
    app.press("<Right>").shows("Ann total >");
    let mut app = App::start("darts --game 101 --tournament knockout --players Ann,Bo,Cy");
    app.enter("101 3").after(2.0).press("<Enter>").after(1.0).press("<Enter>").shows("Cy total >");
    app.after(0.3).press("<Enter>").shows("Cy total >");
}

#[test]
fn a_late_word_is_nobodys_and_the_next_turn_waits_for_enter() {
    for rules in ["points", "party"] {
        let mut app = App::start(&format!("words --rules {rules} --players Ann,Bo --timer 5"));
        app.enter("tank").press("ki").after(600.0).shows("Ann is next");
        assert_eq!(app.wait(600.0), 0);
        app.enter("te").shows("> kite").shows("The time was up").no_longer_shows("Ann is next");
        app.after(2.0).press("<Enter>").shows("The time was up");
        assert_eq!(stored(&app, "move"), json!(["word", "time-out"]));
        app.after(3.1).shows("Bo is next").press("<Esc><C-g><Enter>").enter("kitten");
        assert_eq!(stored(&app, "move"), json!(["word", "time-out", "time-out", "word"]));
    }
}

#[test]
fn the_computer_waits_for_enter_after_a_time_out() {
    let mut app = App::start("words --computer easy --timer 5 --lives 3");
    app.enter("tank").after(600.0).shows("is next");
    assert_eq!(app.saved_moves(), [3]);
    app.press("<Enter>").after(2.0);
    assert_eq!(app.saved_moves(), [4]);
}

#[test]
fn a_word_that_is_handed_back_does_not_play_on() {
    let mut app = App::start("words --dictionary --players 3");
    app.enter("tank tank").after(2.0).enter("kqqz").shows("> kqqz");
    assert_eq!(app.saved_moves(), [2]);
    app.enter("kite");
    assert_eq!(stored(&app, "move"), json!(["word", "fault", "play-on", "word"]));
}

#[test]
fn a_word_typed_at_a_challenge_does_not_uphold_it() {
    let mut app = App::start("words");
    app.enter("tankk").press("ki<C-o>").after(2.0).enter("kite").shows("> kite").shows("The table decides");
    app.press("<Esc><Esc>").no_longer_shows("The table decides").shows("> ki");
    assert_eq!(app.history()[0]["finished"], false);
}

#[test]
fn each_enter_that_only_takes_a_line_along_rings() {
    let mut app = App::start("darts --game 101 --tournament league --players Ann,Bo,Cy");
    app.enter("101:3").after(1.2).enter("60");
    for _ in ["the result", "the table", "the next match"] {
        assert!(app.has_rung());
        app.after(1.2).press("<Enter>");
    }
    assert!(!app.has_rung());
    assert_eq!(app.stored_moves()[0]["points"], 60);
}

#[test]
fn a_korean_first_word_in_latin_keys_is_handed_back_once() {
    App::start("--ui ko words")
        .enter("tkrhk")
        .shows("한글로는 \"사과\"")
        .enter("사과 과자")
        .shows("사과 → 과자");
    // The classic rules take any word, so it counts when it is entered again.
    let mut app = App::start("--ui ko words");
    app.enter("tkrhk").after(2.0).press("<Enter>").enter("kite");
    assert_eq!(stored(&app, "move"), json!(["word", "word"]));
}
