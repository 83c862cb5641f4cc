//! Darts that are thrown on the screen.

use ratatui::style::Color;

use crate::driver::Driver;
use crate::support::{App, Expect};

/// At the normal speed: the line is in the middle, and a quarter of the way down on its way back up.
const TO_THE_MIDDLE: f64 = WIND_UP + 0.425;
const TO_THE_TREBLE: f64 = WIND_UP + 1.51;
const WIND_UP: f64 = 0.2;

/// Presses the button on a frame that shows the line after this long.
fn stop_after(app: &mut Driver, seconds: f64) -> &mut Driver {
    app.after(seconds).draw();
    app.press(" ")
}

fn throw(app: &mut Driver, across: f64, down: f64) -> &mut Driver {
    if app.text().contains("Space to aim") {
        stop_after(app, 0.3);
    }
    stop_after(app, across);
    stop_after(app, down).after(0.467)
}

/// The cells that have this colour, as ink or as ground.
fn cells_in(app: &mut Driver, colour: u8) -> Vec<(u16, u16)> {
    let screen = app.draw();
    let has_colour = |&place: &_| [screen[place].fg, screen[place].bg].contains(&Color::Indexed(colour));
    screen.area.positions().filter(has_colour).map(Into::into).collect()
}

#[test]
fn one_button_plays_a_whole_game_which_is_saved_with_its_points_and_replayed() {
    let mut app = App::start("darts --throw --players Ann,Bo --rounds 1 --seed 2");
    for _ in 0..3 {
        throw(&mut app, TO_THE_MIDDLE, TO_THE_TREBLE);
    }
    app.shows("Bo: Space to aim");
    let darts = cells_in(&mut app, 21);
    for _ in 0..3 {
        throw(&mut app, WIND_UP + 0.85, WIND_UP + 0.85);
    }
    app.after(1.5).spells_out("Ann wins").shows("Winning round");
    assert_eq!(app.wait(60.0), 0);
    let moves = app.stored_moves();
    assert!(moves[..3].iter().all(|throw| throw["points"] == 10 && throw["ring"] == "treble"), "{moves:?}");
    assert!(moves[3..].iter().all(|throw| throw["points"] == 0 && throw["at"].is_array()), "{moves:?}");
    let replay = format!("replay {}", app.history()[0]["id"].as_str().unwrap());
    let mut app = app.restart(&replay);
    assert_eq!(cells_in(app.resize(80, 26).press("<Right><Right><Right>"), 21).len(), darts.len());
}

#[test]
fn a_dart_lands_where_the_last_frame_showed_the_lines_however_late_the_key() {
    for (width, height) in [(80, 24), (160, 45), (40, 12)] {
        let mut app = App::start("darts --game count-up --throw");
        app.resize(width, height).press(" ").after(0.3);
        let column = cells_in(&mut app, 51)[0].0;
        app.after(0.3).press(" ").after(0.55);
        let row = cells_in(&mut app, 51)[0].1;
        app.after(0.4).press(" ");
        assert_eq!(cells_in(&mut app, 21), [(column, row)], "{width}×{height}");
    }
}

#[test]
fn a_held_key_throws_one_dart_at_most_and_spoils_no_other() {
    for presses_before in 0..3 {
        let mut app = App::start("darts --throw");
        for _ in 0..presses_before {
            stop_after(&mut app, 0.4);
        }
        stop_after(stop_after(&mut app, 0.4), 0.5);
        for _ in 0..300 {
            stop_after(&mut app, 0.03);
        }
        app.shows("Space stops the line");
        assert_eq!(app.saved_moves().iter().sum::<u64>(), u64::from(presses_before > 0));
    }
}

#[test]
fn everyone_meets_the_same_prizes_and_the_seed_places_them() {
    let prizes = |app: &mut Driver| (cells_in(app, 172), cells_in(app, 170));
    let mut app = App::start("darts --throw --players 2 --seed 5");
    let first = prizes(app.press(" "));
    assert!(!first.0.is_empty() && !first.1.is_empty());
    assert_eq!(prizes(App::start("darts --throw --seed 5").press(" ")), first);
    assert_ne!(prizes(App::start("darts --throw --seed 6").press(" ")), first);
    app.press("<F1><F1>");
    for _ in 0..3 {
        throw(&mut app, WIND_UP + 0.85, WIND_UP + 0.85);
    }
    assert_ne!(prizes(&mut app), first);
    assert_eq!(prizes(stop_after(&mut app, 1.0).press("<F1><F1>")), first);
}

#[test]
fn aiming_takes_30_frames_a_second_and_stops_when_covered_or_left() {
    let mut app = App::start("darts --throw");
    assert_eq!(app.wait(5.0), 0);
    assert!((29..=31).contains(&app.press(" ").wait(1.0)));
    assert_eq!(app.press("<F1>").wait(5.0), 0);
    assert_eq!(app.press("<F1>").shows("Space to aim").wait(5.0), 0);
    assert!((890..=910).contains(&app.press(" ").wait(600.0)));
    app.shows("Space to aim");
}

#[test]
fn a_pause_is_no_second_try_at_the_first_line() {
    let mut app = App::start("darts --throw");
    stop_after(app.press(" "), 0.3).press("<F1><F1>").after(1.0).press(" ").shows("Space again");
}

#[test]
fn a_thrown_dart_can_be_undone_but_not_typed_and_the_result_says_so() {
    for game in ["kakao", "count-up"] {
        let mut app = App::start(&format!("darts --throw --rounds 1 --game {game}"));
        throw(&mut app, 0.3, 0.3).press("10T*<Up>").shows("but not typed").press("<C-z>");
        assert_eq!(app.saved_moves(), [0]);
        while app.history()[0]["finished"] == false {
            throw(&mut app, 0.3, 0.3);
        }
        app.restart("").shows("Undo was used");
    }
}

#[test]
fn the_empty_kakao_screen_offers_to_throw_and_a_rematch_has_other_prizes() {
    let mut app = App::start("darts --players Ann,Bo");
    app.press("<Down><Down>").shows("thrown · Kakao · round 1 of 3").shows("Ann: Space");
    let first = cells_in(&mut app, 172);
    for _ in 0..18 {
        throw(&mut app, WIND_UP + 0.85, WIND_UP + 0.85);
    }
    app.after(2.0).press("<Enter>").shows("round 1 of 3");
    assert_ne!(cells_in(&mut app, 172), first);
}

#[test]
fn the_first_pass_over_the_treble_can_be_taken_and_all_three_rounds_show() {
    let mut app = App::start("darts --throw --players 3 --seed 2");
    throw(&mut app, TO_THE_MIDDLE, WIND_UP + 0.24).shows("R1 R2 R3");
    assert!(app.stored_moves()[0]["ring"] == "treble", "{:?}", app.stored_moves());
    throw(&mut app, WIND_UP + 0.85, WIND_UP + 0.85).shows("Throw 2 is a miss");
}
