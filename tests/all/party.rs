//! Dictionaries, lives, the timer, hints and the computer. Time is passed in, never slept.

use tempfile::TempDir;

use crate::support::{App, Expect, run_in};

fn party() -> App {
    let mut app = App::start("words --rules party --players Ann,Bo,Cy");
    app.enter("tank");
    app
}

/// A game with this word list, whose file is then taken away.
fn with_list(list: &str, options: &str) -> App {
    let home = TempDir::new().unwrap();
    let path = home.path().join("animals.csv");
    std::fs::write(&path, list).unwrap();
    let app = App::in_home(home, &format!("words --word-list {} {options}", path.display()));
    std::fs::remove_file(path).unwrap();
    app
}

#[test]
fn the_timer_starts_after_the_first_word_and_draws_once_a_second() {
    let mut app = App::start("words --rules party --players Ann,Bo");
    assert_eq!(app.wait(100.0), 0);
    assert_eq!(app.enter("tank").shows("20 s").shows("tank: a big container").wait(19.5), 19);
    app.shows("1 s")
        .after(0.5)
        .shows("Bo loses a life. The time ran out.")
        .press("<Enter>")
        .shows("Ann a word that starts with k");
}

#[test]
fn the_timer_stops_when_covered_or_paused() {
    let mut app = party();
    for key in ["<F1>", "<C-n>", "<Tab>", "<F2>", "<F3>", "<C-p>"] {
        app.after(1.0).press(key).after(60.0).press(key);
    }
    app.shows("14 s").shows("Bo ♥♥♥");
}

#[test]
fn an_undone_or_resumed_game_waits_until_someone_types() {
    let mut app = party();
    app.enter("kick").press("<C-z>").after(60.0).shows("Paused at 20 s");
    let mut app = app.restart("");
    app.after(60.0).shows("Paused at 20 s").press("k").after(3.0).shows("17 s");
}

#[test]
fn a_word_typed_once_the_turn_has_started_counts_and_its_verdict_outlasts_a_second_enter() {
    party().after(25.0).enter(" apple ").shows("Cy loses a life");
}

#[test]
fn a_pause_just_after_the_last_time_out_keeps_the_result() {
    App::start("words --timer 5").enter("tank").after(5.2).press("<C-p>").shows("[2, 1]");
}

#[test]
fn a_game_resumed_on_the_computers_turn_still_waits_for_the_human() {
    let mut app = App::start("words --rules party --computer normal");
    app.enter("cats");
    app.restart("").after(600.0).shows("Chain · 2 words").shows("Paused");
}

#[test]
fn the_computer_opens_a_korean_rematch_in_korean() {
    with_list("기쁨\n사과\n과자\n", "--computer hard --dead-ends win")
        .enter("기쁨")
        .after(1.0)
        .press("<C-l>")
        .after(1.0)
        .shows("Korean")
        .shows("Chain · 1 word");
}

#[test]
fn a_damaged_copy_of_the_list_is_said_and_costs_the_computer_nothing() {
    let mut app = with_list("cat\ntiger\n", "--computer hard");
    app.enter("cat");
    let copy = std::fs::read_dir(app.home.path().join("lists")).unwrap().next().unwrap().unwrap().path();
    std::fs::write(copy, "cat\t\n").unwrap();
    let mut app = app.restart("");
    app.after(5.0).shows("gone or damaged");
    assert_eq!(app.saved_moves(), [1]);
}

#[test]
fn with_one_life_a_time_out_loses() {
    App::start("words --timer 5").enter("tank").after(600.0).shows("[2, 1]");
}

#[test]
fn the_result_ranks_everyone() {
    let mut app = App::start("words --lives 2 --players Ann,Bo,Cy");
    app.enter("tank")
        .press("<C-g>")
        .after(1.1)
        .press("<C-g>")
        .enter("kitten")
        .press("<C-g>")
        .after(1.1)
        .press("<C-g>")
        .spells_out("Ann WINS")
        .shows("1. Ann 2. Cy 3. Bo");
    app.shows("Longest word: kitten, by Ann.");
}

#[test]
fn the_classic_result_offers_a_party_game() {
    App::start("").enter("a").resize(120, 24).shows("^P party game").press("<C-p>").shows("party · turn 1");
}

#[test]
fn a_word_that_is_allowed_but_refused_as_a_dead_end_is_no_house_word() {
    let mut app = App::start("words --dictionary --lang ko");
    app.enter("가꿿").press("<C-a>").shows("cannot open a game").press("<F4>").shows("There are none");
}

#[test]
fn a_house_word_is_allowed_remembered_and_removable_but_unknown_to_judge() {
    let mut app = App::start("words --dictionary");
    app.enter("zzyzx")
        .shows("not in the dictionary")
        .shows("begin with any word")
        .press("<C-a>")
        .shows("Chain · 1 word");
    assert_eq!(run_in(app.home.path(), &["judge", "--dictionary", "zzyzx"], b"").out, "[1, 1]\n");
    let mut app = app.restart("words --dictionary --players 3");
    app.enter("zzyzx")
        .shows("1 word")
        .press("<C-z><F4>")
        .shows("zzyzx")
        .press("<Delete>")
        .shows("There are none");
    app.press("<C-z><F4><F4>").shows("zzyzx English").press("<Delete><F4>");
    app.enter("zzyzx").shows("not in the dictionary");
}

#[test]
fn a_word_list_gives_meanings_and_outlives_its_file() {
    let mut app = with_list("Word;Meaning\ncat;it purrs\ntiger;\n", "");
    app.shows("The list has 2 words").enter("cat").shows("cat: it purrs");
    app.restart("").enter("tank").shows("not on the list").enter("tiger").shows("2 words");
}

#[test]
fn assist_warns_and_hands_back_and_memory_hides() {
    let mut app = App::start("words --assist --memory");
    app.enter("tank")
        .shows("tank")
        .enter("kit")
        .no_longer_shows("tank")
        .press("tank")
        .shows("✗ new")
        .press("<Enter>")
        .shows("Try another");
    assert_eq!(app.saved_moves(), [2]);
    app.press("<C-g>").shows("tank → kit");
}

#[test]
fn a_first_word_in_hangul_makes_the_game_korean() {
    App::start("")
        .enter("노력")
        .shows("Korean")
        .shows("력(역)")
        .press("여")
        .shows("a word that starts with 력(역)")
        .press("<Backspace>역사<Enter>")
        .shows("2 words");
}

#[test]
fn the_computer_pauses_answers_and_is_undone_with_the_human() {
    let mut app = with_list("cat\ntiger\nrat\ntoad\n", "--computer expert --dead-ends win");
    app.enter("cat")
        .after(0.5)
        .shows("is thinking")
        .enter("toad")
        .shows("Wait for the computer")
        .press("<C-u>");
    app.after(0.5)
        .shows("cat → t")
        .press("<C-z>")
        .after(5.0)
        .shows("start with any letter")
        .press("<C-y>")
        .shows("cat → t");
}

#[test]
fn the_computer_gives_up_when_it_knows_no_word() {
    with_list("fox\ncat\n", "--computer hard").press("<C-g>").shows("could have played");
    with_list("fox\ncat\n", "--computer hard --dead-ends win")
        .enter("fox")
        .after(1.0)
        .spells_out("Player 1 WINS")
        .shows("Computer gave up")
        .no_longer_shows("could have");
}

#[test]
fn a_seed_repeats_a_game() {
    let game = |seed: u32| {
        App::start(&format!("words --computer normal --seed {seed}")).enter("cats").after(1.0).text()
    };
    assert_eq!(game(7), game(7));
    assert_ne!(game(7), game(8));
}

#[test]
fn hints_come_in_two_steps_and_survive_undo() {
    let mut app = with_list("elf\nfox,a sly one\n", "--players Ann,Bo --dead-ends win");
    app.enter("elf")
        .press("<C-t>")
        .shows("Hint: fo_: a sly one")
        .press("<C-t>")
        .shows("Hint: fox")
        .press("<C-t><C-z><C-y><C-g>");
    app.restart("").shows("Hints: Bo 2").shows("\"fox\" could have won the game.");
}

#[test]
fn a_hint_never_holds_its_word_in_any_case() {
    let mut app = with_list("tank\ta vehicle\nkick\tKick a ball\nkit\tKIT for a game\n", "");
    let screen = app.enter("tank").press("<C-t>").shows("Hint: ki").text().to_lowercase();
    assert!(!screen.contains("kick") && !screen.contains("kit"), "{screen}");
}

#[test]
fn no_example_is_shown_that_the_game_would_refuse() {
    App::start("words --length 4").resize(80, 16).shows("KITE");
    App::start("words --length 5").resize(80, 16).no_longer_shows("KITE");
    App::start("words --reverse").resize(80, 16).shows("CAT");
    App::start("words --reverse --theme animals").resize(80, 16).no_longer_shows("CAT");
    App::start("words").press("<F1>").shows("robot");
    App::start("words --reverse").press("<F1>").no_longer_shows("robot");
}
