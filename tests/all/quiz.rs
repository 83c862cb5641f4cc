//! The quiz, answered by reading its questions off the screen.

use hotseat::{Round, Word, judge};

use crate::support::{App, Expect, squeezed};

/// In a window too small for large letters.
fn start(arguments: &str) -> App {
    let mut app = App::start(arguments);
    app.resize(60, 12);
    app
}

fn round_asked(app: &mut App) -> Option<String> {
    let text = app.text();
    let throw = |number: &str| text.lines().find_map(|row| row.trim().strip_prefix(number));
    let throws = ["1 ", "2 ", "3 "].into_iter().map(throw).collect::<Option<String>>()?;
    text.contains("total").then(|| throws.replace('★', "*"))
}

fn right_answer(app: &mut App) -> String {
    if let Some(round) = round_asked(app) {
        return round.parse::<Round>().unwrap().total().to_string();
    }
    let text = app.text();
    let players = text.split(" players.").next().unwrap().split(' ').next_back().unwrap().parse().unwrap();
    let body: String = text.lines().skip(4).take(5).collect::<Vec<_>>().join(" ");
    let words: Vec<Word> = body.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    judge(players, &words).unwrap().map_or("0 0".to_owned(), |out| out.to_string())
}

#[test]
fn the_rules_own_answers_get_full_marks_and_nothing_is_saved() {
    for arguments in ["quiz", "quiz words --seed 5", "quiz darts --seed 6"] {
        let mut app = start(arguments);
        for number in 1..=10 {
            app.shows(&format!("Quiz {number}/10"));
            let answer = right_answer(&mut app);
            app.press(&answer).press("<Enter>").shows("Right!").after(1.0).press("<Enter>");
        }
        app.shows("10 / 10").shows("Full marks").after(1.0).press("<Enter>").shows("Quiz 1/10");
        assert_eq!(std::fs::read_dir(app.home.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_wrong_answer_has_its_slip_named_and_is_stepped_through() {
    let mut app = start("quiz darts --seed 1");
    let round = round_asked(&mut app).unwrap();
    let digits = round.as_bytes().chunks(2);
    let multiplied: u8 = digits.map(|throw| (throw[0] - b'0') * if throw[1] == b'D' { 2 } else { 1 }).sum();
    let total = right_answer(&mut app);
    app.press("many<Enter>").shows("✗ Type the total").press(&format!("{multiplied}<Enter><Enter>"));
    app.shows(&format!("Not {multiplied}.")).after(1.0).press("<Enter>").shows("not ×2 and ×3");
    app.press("<Enter><Enter><Enter><Enter>").shows(&format!("The total is {total}."));
    app.press("<Enter>").shows("Quiz 2/10").shows("0 of 1 right");
}

#[test]
fn a_seed_repeats_the_questions() {
    let first = |seed: u32| squeezed(&start(&format!("quiz words --seed {seed}")).text());
    assert_eq!(first(3), first(3));
    assert_ne!(first(3), first(4));
}

#[test]
fn the_demo_leads_to_a_quiz_on_its_game_and_that_leads_back_to_the_game() {
    let mut app = App::start("darts");
    let before = app.press("2D").text();
    app.press("<F2><F5>").shows("What is the total of this round?");
    assert_eq!(app.press("7<Esc>").shows("Quiz 1/10").press("<Esc>").text(), before);
}

#[test]
fn a_clicker_alone_goes_through_the_quiz() {
    let mut app = App::start("quiz darts --seed 7");
    app.press("<Enter>").shows("What is the total").press("<PageDown>").shows("The answer is");
    app.press(&"<Right>".repeat(40))
        .press(&"<Down>".repeat(40))
        .press(&"<PageDown>".repeat(70))
        .shows("That was the last question.")
        .shows("10·");
}
