//! The points game.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::support::{App, Expect, copy_of_samples, run, squeezed};

const EXAMPLE: &str = "words --rules points --players Ann,Bo --prizes p/e,r/a --rounds 2";

fn scores(app: &App) -> serde_json::Value {
    app.history()[0]["scores"].clone()
}

#[test]
fn the_manuals_example_scores_as_it_says() {
    let mut app = App::start(EXAMPLE);
    app.spells_out("★ P # E")
        .enter("lamp")
        .shows("★ P doubles # E loses")
        .shows("★star/#aha")
        .enter("pear")
        .shows("round 2 of 2");
    assert_eq!((scores(&app), &app.history()[0]["finished"]), (json!([8, -4]), &json!(false)));
    app.press("rumor").shows("5 × 2 = 10").shows("Ann 16★ 10★").spells_out("Ann 8 Bo −4");
    app.press("<Enter>")
        .shows("8 becomes 16")
        .after(1.0)
        .enter("rug")
        .spells_out("Ann WINS")
        .shows("Ann 26 Bo −1");
    app.shows("Best word: lamp, 16 for Ann").shows("Ann, round 2:").shows("Bo, round");
    assert_eq!((scores(&app), &app.history()[0]["winners"]), (json!([26, -1]), &json!([1])));
    assert_eq!(app.history()[0]["game"], "words");
}

#[test]
fn other_games_have_no_scores() {
    let mut app = App::start("words");
    app.enter("tank");
    assert_eq!(app.history()[0].get("scores"), Some(&json!(null)));
}

#[test]
fn a_star_flies_back_before_the_score_doubles_and_a_key_ends_that() {
    let mut app = App::start(EXAMPLE);
    app.enter("lamp pear").press("rumor<Enter>").after(0.2).shows("Ann 8★ ★").after(0.3).shows("Ann 16★ 10★");
    app.press("<C-z>").after(1.0).press("rumor<Enter>r").shows("Ann 16★ 10★");
}

#[test]
fn stars_in_two_rounds_running_count_a_word_four_times_and_double_a_miss() {
    let mut app = App::start("words --rules points --players 1 --prizes a/ --rounds 4");
    app.enter("cat tap");
    assert_eq!(scores(&app), json!([3 * 4 + 3 * 2]));
    app.after(1.1).press("<C-g>").after(1.0).enter("pan");
    assert_eq!(scores(&app), json!([18 - 5 * 2 + 3 * 2]));
}

#[test]
fn a_miss_costs_five_and_leaves_the_letter_and_an_unknown_word_costs_nothing() {
    let mut app = App::start("words --rules points --players Ann,Bo --prizes /");
    app.enter("lamp pzzk").shows("not in the dictionary").press("<C-u>").enter("zebra").shows("Bo scores −5");
    app.after(30.5).shows("Ann scores −5").press("<Enter>").shows("Bo a word that starts with p");
    assert_eq!(scores(&app), json!([-1, -5]));
}

#[test]
fn a_turn_has_thirty_seconds_only_among_people_and_they_do_not_shrink() {
    App::start("words --rules points").enter("tank kick know wheel land dream mother robot").shows("─ 30 s");
    for alone in ["--players 1", "--computer hard"] {
        let mut app = App::start(&format!("words --rules points {alone}"));
        app.enter("tank").after(120.0);
        assert!(app.stored_moves().iter().all(|played| played["move"] == "word"), "{alone}");
    }
}

#[test]
fn korean_counts_two_for_a_syllable_and_a_dead_end_frees_the_letter() {
    let mut app = App::start("--ui ko words --rules points --prizes ㄱ/ㅈ");
    app.enter("나트륨").shows("아무 글자로").enter("사과 과자");
    assert_eq!(scores(&app), json!([6 - 4, 8]));
}

#[test]
fn backwards_the_last_letter_is_the_link() {
    let mut app = App::start("words --rules points --reverse --prizes t/");
    app.enter("tank cat");
    assert_eq!(scores(&app), json!([8, 3]));
}

#[test]
fn a_list_brings_its_language_and_ends_the_game_when_it_is_played_out() {
    let home = TempDir::new().unwrap();
    let list = home.path().join("list.txt");
    fs::write(&list, "사과\n과자\n자두\n").unwrap();
    let mut app = App::in_home(home, &format!("words --rules points --word-list {}", list.display()));
    app.shows("Korean · points").enter("사과 과자 자두").shows("Every word of the list");
    assert_eq!(app.history()[0]["finished"], true);
}

#[test]
fn equal_totals_tie() {
    App::start("words --rules points --players Ann,Bo --prizes / --rounds 1")
        .enter("tank kick")
        .spells_out("A TIE");
}

#[test]
fn the_computer_plays_a_whole_game_at_every_level_and_in_a_theme() {
    for options in ["easy", "normal --lang ko", "hard --theme food", "expert --reverse"] {
        let mut app = App::start(&format!("words --rules points --rounds 2 --computer {options}"));
        app.press("<C-g>").after(3.0).press("<C-g>").after(3.0);
        assert!(scores(&app)[1].as_i64() > Some(0) && app.history()[0]["winners"] == json!([2]), "{options}");
    }
}

#[test]
fn drawn_prizes_survive_a_restart_follow_the_seed_and_change_for_a_rematch() {
    let prizes = |app: &mut Driver| squeezed(app.press("a").text().lines().nth(1).unwrap());
    let mut app = App::start("words --rules points --players 1");
    app.enter("tank");
    let drawn = prizes(&mut app);
    let mut app = app.restart("words --rules points --players 1");
    assert_eq!(prizes(app.shows("round 2 of 8")), drawn);
    for _ in 0..7 {
        app.after(1.1).press("<C-g>");
    }
    assert_ne!(prizes(app.after(2.0).press("<Enter>").shows("round 1 of 8")), drawn);
    let seeded = |seed: u64| prizes(&mut App::start(&format!("words --rules points --seed {seed}")));
    assert!(seeded(7) == seeded(7) && seeded(7) != seeded(8));
}

#[test]
fn a_hint_avoids_the_aha_and_never_spells_out_the_best_word() {
    let home = TempDir::new().unwrap();
    let list = home.path().join("list.txt");
    fs::write(&list, "cat\ntop\ntree\ntulip\npot\n").unwrap();
    let mut app = App::in_home(
        home,
        &format!("words --rules points --players 1 --prizes p/e --word-list {}", list.display()),
    );
    app.enter("cat").press("<C-t>").after(1.0).press("<C-t>").shows("Hint: top");
    app.enter("top pot").press("<C-t>").after(1.0).press("<C-t>").shows("Hint: tu___");
}

#[test]
fn options_that_cannot_go_together_are_refused_with_their_cause() {
    let refusals = [
        ("--rounds 3", "add --rules points"),
        ("--prizes p/e", "add --rules points"),
        ("--daily --rules party", "add --rules points"),
        ("--rules points --lives 2", "nobody is out"),
        ("--rules points --dead-ends win", "nobody is out"),
        ("--rules points --no-dictionary", "needs a dictionary"),
        ("--rules points --rounds 0", "from 1 to 99"),
        ("--rules points --prizes p/e,mb", "\"mb\" is no round of prizes"),
        ("--rules points --prizes p/e --lang ko", "no Korean word has the prize letter p"),
        ("--daily --theme food", "the same for everyone"),
        ("--daily --word-list missing.txt", "the same for everyone"),
        ("--daily --no-base-words", "cannot be used with"),
        ("--daily --rounds 3", "the same for everyone"),
    ];
    for (flags, cause) in refusals {
        let ran = run(&format!("words {flags}"), "");
        assert!(ran.code == 2 && ran.err.contains(cause), "{flags}: {}", ran.err);
    }
}

#[test]
fn saved_points_and_party_games_open_as_they_stood() {
    let app = App::in_home(copy_of_samples("v1-points"), "");
    let all: Vec<_> = app.history().iter().map(|game| game["scores"].clone()).collect();
    assert_eq!(json!(all), json!([null, [15], [26, -1]]));
}

#[test]
fn a_refused_word_previews_no_score_and_its_suggestion_has_no_aha() {
    let mut app = App::start("words --rules points --players Ann,Bo --prizes m/e");
    app.enter("summit")
        .press("tim")
        .shows("3 × 2 = 6")
        .press("<Enter>")
        .no_longer_shows("3 × 2 = 6")
        .press("<C-d>");
    assert!(scores(&app)[1].as_i64().unwrap() >= 0, "{}", app.text());
}

#[test]
fn new_games_take_base_words_and_a_rematch_passes_the_start_on() {
    let mut app = App::start("words --rules points --players Ann,Bo --prizes / --rounds 1");
    app.enter("cats")
        .shows("no base word")
        .enter("cat tap")
        .after(2.0)
        .press("<Enter>")
        .shows("Bo begin with");
    App::start("words --rules points --no-base-words").enter("cats").shows("Chain · 1 word");
}

#[test]
fn a_game_without_an_aha_explains_none_and_korean_rules_say_choseong() {
    App::start("words --rules points --prizes p/e")
        .shows("makes it a loss")
        .resize(80, 40)
        .press("<F1>")
        .shows("aha letter");
    let mut app = App::start("words --rules points --prizes p/");
    app.no_longer_shows("makes it a loss").resize(80, 40).press("<F1>").no_longer_shows("aha letter");
    App::start("words --rules points --ui ko").shows("스타상 초성이 있으면");
}

#[test]
fn advice_says_what_a_word_would_have_added_to_the_final_total() {
    let home = TempDir::new().unwrap();
    let list = home.path().join("list.txt");
    fs::write(&list, "cat\ntin\ntiffin\nnap\nzoo\n").unwrap();
    let flags =
        format!("words --rules points --players 1 --prizes /,/,p/ --rounds 3 --word-list {}", list.display());
    // The star of "nap" doubles the three more letters.
    App::in_home(home, &flags)
        .enter("cat tin nap")
        .after(1.0)
        .shows("round 2: tiffin would have gained 6 more");
}

#[test]
fn a_first_word_in_the_other_language_offers_that_game_and_costs_nothing() {
    for flags in ["--rules points", "--daily"] {
        let mut app = App::start(&format!("words {flags}"));
        app.enter("사과").shows("This game is in English. Ctrl+R plays it in Korean.");
        app.press("<C-r>").shows("Korean ·").shows("> 사과");
        assert_eq!(app.saved_moves(), [0; 0]);
    }
    App::start("words --rules points --ui ko")
        .enter("tank")
        .press("<C-r>")
        .after(1.0)
        .press("<Enter>")
        .shows("tank 4");
}

#[test]
fn the_sheet_has_a_row_for_each_of_seven_players_at_80_by_24() {
    let text = App::start("words --rules points --players A1,B2,C3,D4,E5,F6,G7").enter("tank").text();
    assert_eq!(text.lines().filter(|row| row.matches(" · ").count() >= 4).count(), 7, "{text}");
}
