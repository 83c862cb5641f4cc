//! The demo and its scripts.

use hotseat::unstable::demo_captions;

use crate::support::{App, Expect, squeezed};

#[test]
fn each_scene_ends_on_its_published_result() {
    let results = [
        "out on turn 3: [3, 3]",
        "Chain · 15 words",
        "out on turn 3: [1, 3]",
        "out on turn 1: [2, 1]",
        "out on turn 3: [1, 3]",
        "out on turn 5: [2, 5]",
        "Final total: 37",
        "Final total: 9",
        "Final total: 3",
        "Final total: 23",
        "Final total: 5",
        "Final total: −4",
        "Final total: 59",
        "Player 1 wins the match",
        "Player 2: BULL S25 T17, 6 marks",
        "Player 2 scored 85, making 85",
        "Player 2 is hit, and has 2 lives left",
    ];
    let mut app = App::start("demo");
    for result in results {
        app.press("<End>").shows(result).press("<Down>");
    }
}

#[test]
fn every_caption_is_shown_whole_and_no_step_is_refused() {
    for ui in ["en", "ko"] {
        for (width, height) in [(80, 24), (40, 12)] {
            let mut app = App::start(&format!("demo --ui {ui}"));
            for caption in demo_captions(ui) {
                let screen = app.resize(width, height).shows(&squeezed(caption)).text();
                assert!(!screen.lines().any(|row| row.starts_with(" ✗ ") && row.ends_with('.')), "{screen}");
                app.press("<Right>");
            }
        }
    }
}

#[test]
fn it_plays_by_itself_pauses_steps_and_leaves_no_file() {
    let mut app = App::start("demo words");
    app.after(8.0).shows("Chain · 1 word").press(" ").after(600.0).shows("Chain · 1 word");
    app.press("<Right>").shows("Chain · 2 words").press("<Left><Left>").shows("new (0 used)");
    app.press(" ").after(600.0).shows("Demo 6/6").shows("the end");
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
