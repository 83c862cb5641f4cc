//! The demo and its scripts.

use hotseat::unstable::quick_or_full;
use hotseat::unstable::text::{Ui, demo, lesson};

use crate::support::{App, Expect, run, squeezed};

#[test]
fn each_scene_ends_on_its_published_result() {
    let results = [
        "Player 3 is out on turn 3.",
        "the result is [0, 0]",
        "Player 1 is out on turn 3. Later words do not count.",
        "Player 2 is out on turn 1.",
        "Player 1 is out on turn 3.",
        "Player 2 is out on turn 5.",
        "The linking R never counts",
        "The total is 37.",
        "The total is 9.",
        "The total is 3.",
        "The total is 23.",
        "The total is 5.",
        "The total is −4.",
        "The total is 59.",
        "Player 1 1927",
        "Game shot",
        "Player 2: BULL S25 T17, 6 marks",
        "Player 2 scored 85, making 85",
        "Player 2 is hit, and has 2 lives left",
        "Player 2: S20 S1 S2",
        "Shanghai! Player 1 wins at once.",
        "Halved! Player 2 is down to 20.",
        "No hit: Player 2 is down to 25.",
    ];
    let mut app = App::start("demo");
    for result in results {
        app.press("<End>").shows(result).press("<Down>");
    }
}

#[test]
fn every_caption_is_shown_whole_and_no_prompt_is() {
    for ui in ["en", "ko"] {
        for &(width, height) in quick_or_full(&[(40, 12)][..], &[(80, 24), (40, 12)]) {
            let mut app = App::start(&format!("demo --ui {ui}"));
            for caption in demo_captions(ui) {
                let screen = app.resize(width, height).shows(&squeezed(&caption)).text();
                assert!(app.cursor().is_none() && !screen.contains(" >"), "{screen}");
                app.press("<Right>");
            }
        }
    }
}

#[test]
fn in_a_large_window_every_caption_is_large() {
    for ui in quick_or_full(&["ko"][..], &["en", "ko"]) {
        let mut app = App::start(&format!("demo --ui {ui}"));
        app.resize(160, 45);
        let is_small = |_: &String| {
            let has_blocks = app.text().lines().take(12).any(|row| row.contains('█'));
            app.press("<Right>");
            !has_blocks
        };
        assert_eq!(demo_captions(ui).into_iter().filter(is_small).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn a_step_that_asks_hides_its_answer() {
    let mut app = App::start("demo darts");
    app.resize(40, 12).press("<End>").shows("= 37").press("<Left>").shows("What is the total?");
    app.shows("2 + 8 + 27 = ?").no_longer_shows("37");
    app.press("<Left><Left>").shows("1¹×2").press("<Left>").shows("What changes?").no_longer_shows("1¹×2");

    let mut app = App::start("demo words");
    app.press("<End>")
        .shows("9 tank")
        .shows("▶tank")
        .press("<Left><Left><Left>")
        .shows("Who is out, and when?");
    app.no_longer_shows("9 tank").press("<Left>").shows("✗ new (8 used)");
    app.press("<Left>").shows("Will it stand?").no_longer_shows("▶tank").no_longer_shows("✗");
}

#[test]
fn the_set_the_letter_and_the_sum_are_shown_as_they_change() {
    let mut app = App::start("demo words --players 3 tank kick know wheel land dream mother robot tank");
    app.resize(60, 16).press("<Right>").shows("Set of used words · 1");
    app.press("<PageDown><PageDown>").shows("tank kick ▶know").shows("KICK KNOW").shows("word 3:");
    app.press("<PageDown>").shows("▶wheel").shows("✓ starts with w").press("<PageUp>").shows("▶know");
    app.press("<End>").shows("Player 3 is out on turn 3.").press("<Left>").shows("8 // 3 + 1 = 3");
    app.press("<Left>").shows("8 % 3 + 1 = 3");
}

#[test]
fn an_example_of_ones_own_ends_as_judge_and_score_do() {
    let ends = |arguments: &str, text: &str| {
        App::start(arguments).resize(60, 16).press("<End>").shows(text).shows("the end");
    };
    ends("demo darts 1s* 2t* 3s", "4 + 16 + 3 = 23");
    ends("demo words [\"tank\",\"kick\",\"tank\",\"k9\"]", "Player 1 is out on turn 2.");
    ends("demo words --lang ko 노력 역사", "[0, 0]");
    ends("demo words 노력 역사", "Player 2 is out on turn 1.");
    ends("demo words --players Ann,Bo --dictionary tank kzzz", "Bo is out on turn 1.");
    ends("demo words --reverse tank cat dog", "Player 1 is out on turn 2.");
    ends("demo darts --game 101 =61 T20 5 1 D20", "Game shot");
    for (arguments, cause) in [("demo darts 1S2D", "three throws"), ("demo words tank k9", "not a letter")] {
        let ran = run(arguments, "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn an_example_can_be_typed_into_the_demo() {
    let mut app = App::start("demo");
    app.resize(60, 16).press("<C-e>1S2D<Enter>").shows("three throws, not 2").press("*3T#<Enter><End>");
    app.shows("2 + 8 − 27 = −17");
    app.paste("3, [\"hello\", \"one\", \"even\", \"now\", \"draw\"]")
        .press("<Enter><End>")
        .shows("Player 2 is out on turn 2.");
    app.press("11 tank<Enter>").shows("2 to 10 players").press("<Esc>").shows("Player 2 is out on turn 2.");
    app.press("노력 역사<Enter><End>").shows("[0, 0]");
}

#[test]
fn it_plays_by_itself_pauses_steps_and_leaves_no_file() {
    let mut app = App::start("demo words");
    app.after(1.5).shows("words · 1").press(" ").after(600.0).shows("words · 1");
    app.press("<Right>").shows("words · 2").press("<Left><Left>").shows("words · 0");
    app.press(" ").after(600.0).shows("Demo 7/7").shows("the end");
    assert_eq!(std::fs::read_dir(app.home.path()).unwrap().count(), 0);
}

#[test]
fn taking_over_never_disturbs_the_game_in_progress() {
    let mut app = App::start("");
    let before = app.enter("apple").press("ec").text();
    app.press("<F2><Right><Enter>").enter("kite egg a").shows("[1, 2]").after(2.0).enter(" moon");
    assert_eq!(app.press("<F2>").text(), before);
    assert_eq!(app.history().len(), 1);
}

#[test]
fn a_mode_switched_in_the_demo_stays_there() {
    let mut app = App::start("darts --game 501");
    app.press("<F2><Enter>/").shows("darts >").press("<F2>").shows("total >");
    app.restart("").shows("total >");
}

#[test]
fn f2_starts_with_the_game_that_is_open() {
    App::start("darts --game cricket").press("<F2>").shows("Cricket: closing");
}

#[test]
fn without_an_example_the_flags_choose_the_scene_and_are_checked() {
    App::start("demo darts --game cricket").shows("ricket");
    for (arguments, cause) in
        [("darts --game nonsense", "nonsense"), ("words --word-list gone.txt", "gone.txt")]
    {
        assert!(crate::support::run(&format!("demo {arguments}"), "").err.contains(cause));
    }
}

/// Every caption of the demo, in the order of its steps.
fn demo_captions(code: &str) -> Vec<String> {
    let ui = Ui::from_code(code).unwrap_or_default();
    let captions = |scene: &'static demo::Scene| {
        let lesson = scene.lesson().expect("a scene's example is sound");
        (0..=lesson.last_step()).map(move |step| match scene.caption(step) {
            Some(caption) => caption.get(ui).to_owned(),
            None => lesson::caption(&lesson, step, ui),
        })
    };
    demo::scenes(None, ui).into_iter().flat_map(captions).collect()
}
