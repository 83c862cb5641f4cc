//! Who starts, teams, handicaps, rulings, and the quicker ways to enter and correct.

use crate::support::{App, Expect, run, run_in};

fn darts(options: &str) -> App {
    let mut app = App::start(&format!("darts --game {options}"));
    app.after(1.0);
    app
}

#[test]
fn a_doubles_match_with_a_handicap_and_a_bull_off_needs_only_the_number_pad() {
    let mut app = darts("501 --players Ann,Bo,Cy,Di --teams 2 --starts 201,101 --rounds 1 --legs 2");
    app.shows("●Ann").press("<Right>").shows("●Bo").shows("Bo total >");
    app.enter("60").press("101.").shows("Cy scored 100, leaving 101").enter("+5").after(1.0).press("<Enter>");
    app.shows("Di scored 10, leaving 31").enter("26").shows("avg 26.0 / 100.0").shows("throw for the bull");
    app.enter("60")
        .shows("there is no seat 60")
        .press("4")
        .shows("gives the leg to Bo & Di")
        .press("<Enter>");
    app.shows("The leg goes to Bo & Di").shows("●Cy").enter("45").press("0.").shows("Type 2 or 3").enter("3");
    app.spells_out("Bo and Di win!").shows("bull-off").shows("out on 101");
    let mut app = app.restart("");
    app.after(2.0).press("<Enter>").shows("●Cy").shows("Cy total >");
    assert_eq!(app.history()[0]["result"], "Bo and Di won 2-0");
}

#[test]
fn a_rematch_that_another_started_carries_on_under_the_same_flags() {
    let mut app = darts("101 --players Ann,Bo");
    app.enter("101:2").after(2.0).press("<Enter>").enter("60").shows("Bo scored 60");
    app.restart("darts --game 101 --players Ann,Bo").shows("Carrying on");
}

#[test]
fn the_starter_can_be_changed_after_an_undo() {
    let mut app = darts("501 --players Ann,Bo");
    app.enter("60").press("<C-z><Right>").enter("45").shows("Bo scored 45");
    assert_eq!(app.saved_moves(), [1]);
    App::start("darts --players Ann,Bo,Cy --first 3")
        .enter("1S1S1S 2S2S2S 1S1S1S")
        .spells_out("Ann wins with 6");
}

#[test]
fn a_bounced_or_held_enter_ends_no_visit() {
    let mut app = darts("cricket --players Ann,Bo");
    app.enter("T20");
    for _ in 0..50 {
        app.after(0.05).press("<Enter>");
    }
    app.shows("Ann darts >").after(0.3).press("<Enter>").shows("Ann: T20 MISS MISS");
    app.after(1.0).press("<Enter>").shows("Bo darts >");
    assert_eq!(app.saved_moves(), [3]);
}

#[test]
fn what_is_left_cannot_be_more_than_was_and_corrects_too() {
    let mut app = darts("501");
    app.press("600.")
        .shows("Only 501 was left")
        .press("300.")
        .shows("would take 201")
        .press("441.")
        .enter("45");
    app.press("<Up><Up>401.").shows("60 → 100");
}

#[test]
fn a_player_retires_and_the_rest_play_on() {
    let mut app = darts("501 --players Ann,Bo,Cy");
    app.enter("60");
    app.choose("A player retires")
        .shows("Type a number")
        .press("2")
        .shows("Enter retires Bo")
        .press("<Enter>")
        .shows("Bo has retired");
    app.enter("45 26").shows("Cy total >");
    let mut app = app.restart("");
    app.choose("A player retires").press("2<Enter>").shows("Seat 2 has retired");
    app.enter("retire:1").spells_out("Cy wins! The others have retired");
    assert_eq!(app.history()[0]["result"], "Cy won by retirement");
}

#[test]
fn a_new_game_in_mid_match_says_how_to_get_the_old_one_back() {
    let mut app = darts("501");
    app.enter("60").press("<C-n><Enter>").shows("waits in the history: F3, and then Ctrl+O");
    app.press("<F3><C-o>")
        .shows("60 │ 441")
        .press("<C-n><Enter><C-n><Enter>")
        .no_longer_shows("waits in the history");
}

#[test]
fn a_visit_is_inserted_or_deleted_after_a_warning() {
    let mut app = darts("501 --players Ann,Bo");
    app.enter("60 100 26").press("<Up><Up><C-o>").shows("Bo insert >").enter("45");
    app.shows("2 later visits would change hands").after(1.0).press("<Enter>").shows("Inserted for Bo: 45");
    app.shows("100 │ 341").shows("26 │ 430").press("<Up><Up><Up><C-d>").after(1.0).press("<Enter>");
    app.shows("Deleted for Bo: 45").shows("100 │ 401").press("<C-z>").shows("100 │ 341");
}

#[test]
fn a_correction_in_an_earlier_leg_can_keep_its_winner() {
    let mut app = darts("101 --legs 3 --players Ann,Bo");
    app.enter("61 60 40:1 45 26")
        .press("<PageUp>41<Enter>")
        .shows("leg 1 would not be finished")
        .shows("Or press +");
    app.after(1.0).press("+").shows("45 │ 56").shows("26 │ 75").resize(40, 12).shows("Ann 75 legs 1");
}

#[test]
fn without_a_finish_the_screen_sets_one_up() {
    darts("501")
        .resize(40, 12)
        .enter("180 0 180 0 S20 1")
        .shows("S20 S1 set up T20")
        .press("<C-z>")
        .enter("0 0 0")
        .no_longer_shows("set up");
}

#[test]
fn crickets_result_keeps_the_points_and_the_grid() {
    let mut app = darts("cricket --players Ann,Bo");
    app.enter("T20 T20 T19 20 0 0 T18 T17 T16 0 0 0 T15 BULL 25").spells_out("Ann wins!");
    app.shows("Ann 60 (X)(X)(X)(X)(X)(X)(X)").shows("Bo 0 /");
}

#[test]
fn each_new_game_explains_itself_shows_its_target_and_is_corrected_and_resumed() {
    let games = [
        ("clock", "Around the Clock", "in that order", "target 2", "1 0 0"),
        ("shanghai", "Shanghai", "One number a round", "target 2", "1 0 0"),
        ("halve-it", "Halve-It", "your total is halved", "target 16", "15 0 0"),
        ("bobs-27", "Bob's 27", "Each double in turn", "target D2", "D1 0 0"),
    ];
    for (game, name, line, target, darts) in games {
        let mut app = App::start(&format!("darts --players 1 --game {game}"));
        app.resize(60, 14)
            .shows(line)
            .enter("0 0 0")
            .press(&format!("<Up>{darts}<Enter>"))
            .shows("Corrected");
        let mut app = app.restart("");
        app.resize(60, 12).shows(target).press("<F2>").shows(&format!("/16 {name}"));
        assert_eq!(app.history()[0]["game"], game);
    }
}

#[test]
fn the_endings_of_shanghai_and_bobs_27_say_why() {
    darts("shanghai --players Ann,Bo").enter("T1 T1 T1 1 D1 T1").shows("Shanghai! Bo wins at once");
    darts("bobs-27 --players 1").enter(&["0"; 15].join(" ")).shows("Out. Another go?");
}

#[test]
fn a_line_up_that_cannot_be_is_refused_with_its_cause() {
    let refusals = [
        ("--game 501 --players 3 --teams 2", "cannot make 2 sides of one size"),
        ("--game 501 --teams 0", "from 2 to 10"),
        ("--game 501 --first 3", "from 1 to 2, not 3"),
        ("--game 501 --first 0", "not 0"),
        ("--game 501 --players 3 --starts 501,301", "each of the 3 sides needs a start"),
        ("--game 501 --starts 501,30", "from 101 to 1001"),
        ("--game clock --teams 2", "--teams is no option of clock"),
        ("--game shanghai --rounds 21", "from 1 to 20"),
        ("--game 501 --rounds 1 =1 =2", "the leg must be given"),
        ("--game 501 LEG:3", "there is no seat 3"),
    ];
    for (arguments, cause) in refusals {
        let ran = run(&format!("score {arguments} 20"), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn choosing_another_visit_ends_an_insertion() {
    let mut app = darts("501 --players Ann,Bo");
    app.enter("60")
        .press("<Up><C-o>")
        .shows("Enter insert")
        .press("<PageDown><PageUp>")
        .shows("Enter replace");
    app.enter("45").shows("45 │ 456");
}

#[test]
fn a_game_that_was_undone_is_not_lost_by_choosing_another_starter() {
    let mut app = darts("501 --players Ann,Bo");
    app.enter("60 45").press("<C-z><C-z>").after(1.0).press("<Enter><F3><C-o><C-y><C-y>").shows("45 │ 456");
}

#[test]
fn a_game_that_is_cut_short_sets_no_best() {
    let best = |game: &str, lines: &str| {
        let mut app = darts(game);
        app.enter(lines);
        run_in(app.home.path(), &["stats", "Ann"], b"").out.contains("Count-Up")
    };
    assert!(best("count-up --rounds 1 --players Ann,Bo", "60 45"));
    for lines in ["60 retire:1", "60 retire:2", "60 leg:1"] {
        assert!(!best("count-up --rounds 1 --players Ann,Bo", lines), "{lines}");
    }
}

#[test]
fn numbers_that_are_all_darts_are_one_visit_and_not_several() {
    darts("501 --players Ann,Bo").press("20 5 20<Enter>").shows("Ann scored 45");
    darts("501 --players Ann,Bo").press("불 25 1<Enter>").shows("Ann scored 76");
    darts("501 --players Ann,Bo").press("20 45<Enter>").shows("Bo scored 45");
}

#[test]
fn keeping_a_result_leaves_the_visit_in_hand_open() {
    let mut app = darts("101 --legs 2 --players Ann,Bo");
    app.enter("61 60 40:1 T20").press("<PageUp>41<Enter>").after(1.0).press("+");
    assert_eq!(app.saved_moves(), [5]);
}

#[test]
fn a_bull_off_against_the_computer_is_undone_and_corrected_by_itself() {
    let mut app = darts("501 --players Ann --computer easy --first 2 --rounds 1");
    app.after(5.0).enter("60").shows("throw for the bull").enter("2").after(1.0).press("<C-z>");
    assert_eq!(app.saved_moves(), [4]);
    app.enter("2").press("<Up>").shows("LEG:2");
}

#[test]
fn the_line_of_a_ruling_takes_no_score_where_darts_are_thrown() {
    let mut app = darts("501 --players Ann,Bo --throw");
    app.choose("Give the leg").press("<Home>=180 <End>1<Enter>").shows("Answer the question first");
    assert!(app.history().is_empty());
}
