//! The look that every screen shares, and what each shows first.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use crate::support::{App, Expect};

const BLOCKS: [&str; 3] = ["█", "▀", "▄"];
/// The colours of the first two players, the star and the aha.
const FIRST: u8 = 33;
const SECOND: u8 = 35;
const STAR: u8 = 172;
const AHA: u8 = 170;

/// Returns the cells of large type in this colour.
fn ink(screen: &Buffer, colour: u8) -> Vec<(u16, u16)> {
    let is_inked = |&place: &(u16, u16)| {
        BLOCKS.contains(&screen[place].symbol()) && screen[place].fg == Color::Indexed(colour)
    };
    screen.area.positions().map(|place| (place.x, place.y)).filter(is_inked).collect()
}

fn rows_of(cells: &[(u16, u16)]) -> u16 {
    cells.last().map_or(0, |last| last.1 - cells[0].1 + 1)
}

#[test]
fn large_type_never_touches_a_frame() {
    let games = [
        ("words --players Ann,민수", "tank kick"),
        ("darts --players Ann,Bo --rounds 3", "10T* 10T# 10T*"),
        ("darts --game 501 --legs 3 --sets 2", "180 180 60"),
        ("darts --game 1001 --players 4", "180"),
        ("darts --game cricket --legs 3", "T20 T20 T20"),
        ("darts --game killer --numbers 20,2,3,4,5,16", "D20 D2 D2"),
        ("darts --game halve-it", "15"),
        ("demo darts 10T*2D#3S", ""),
        ("demo words tank kick know tank", ""),
    ];
    for (game, moves) in games {
        for ui in ["en", "ko"] {
            let mut app = App::start(&format!("{game} --ui {ui}"));
            if moves.is_empty() { app.press("<Right><Right><Right>") } else { app.enter(moves) }.after(1.0);
            for (width, height) in [(80, 24), (100, 30), (120, 36), (160, 45)] {
                let screen = app.resize(width, height).draw().clone();
                let is_frame =
                    |place: (u16, u16)| screen.cell(place).is_some_and(|cell| "─│━┃".contains(cell.symbol()));
                let cells = [FIRST, SECOND, STAR, AHA, 197, 244].map(|colour| ink(&screen, colour)).concat();
                let touching = cells.iter().find(|&&(x, y)| {
                    [(x + 1, y), (x.max(1) - 1, y), (x, y + 1), (x, y - 1)].into_iter().any(is_frame)
                });
                assert!(!cells.is_empty() && touching.is_none(), "{game} at {touching:?}\n{}", app.text());
            }
        }
    }
}

#[test]
fn the_word_is_drawn_as_large_as_the_last_while_it_is_typed_and_the_cursor_stays_in_the_line() {
    let mut app = App::start("words --players Ann,Bo");
    app.resize(160, 45).enter("mother").press("r");
    let (cursor, one_letter) = (app.cursor().unwrap(), ink(app.draw(), SECOND));
    app.press("r");
    assert_eq!(ink(app.draw(), SECOND).len(), 2 * one_letter.len());
    assert_eq!(rows_of(&one_letter), rows_of(&ink(app.draw(), FIRST)));
    assert_eq!(app.shows("> rr").cursor(), Some((cursor.0 + 1, cursor.1)));
}

#[test]
fn a_long_meaning_takes_two_rows() {
    let mut app = App::start("words --lang ko --dictionary");
    let text = app.enter("사과 과자").resize(68, 24).text();
    let rows: Vec<&str> = text.lines().skip_while(|row| !row.contains("과자:")).take(2).collect();
    assert!(rows[1].contains(|c| matches!(c, '가'..='힣')), "{text}");
}

#[test]
fn a_result_is_one_sentence_the_classic_pair_and_two_highlights_and_the_tally_waits_for_a_second_game() {
    let mut app = App::start("words --players Ann,Bo --dictionary");
    let text = app.enter("tank kick know").press("<C-t>").enter("dog").after(1.0).text();
    app.shows("Bo's \"dog\" starts with d, but w was needed.").shows("[2, 2]").spells_out("Ann WINS");
    let rows =
        text.lines().skip_while(|row| !row.contains("was needed")).take_while(|row| !row.contains('╭'));
    assert_eq!(rows.filter(|row| !row.trim().is_empty()).count(), 4, "{text}");
    app.after(2.0).enter("tank dog").shows("Games won: Ann 2 · Bo 0");
    let mut app = App::start("words --players 민수,지우 --ui ko");
    app.enter("사과 기차")
        .shows("첫 번째 차례")
        .after(2.0)
        .enter("사과 기차")
        .shows("전적: 민수 2승 · 지우 0승");
}

#[test]
fn the_classic_pair_is_only_for_people_who_play_to_the_first_fault() {
    App::start("words").press("<C-g>").shows("[1, 1]");
    App::start("words --computer hard").press("<C-g>").shows("gave up").no_longer_shows("[1, 1]");
    App::start("words --play-on").press("<C-g>").shows("gave up").no_longer_shows("[1, 1]");
}

#[test]
fn one_key_takes_the_suggestion() {
    let mut app = App::start("words --dictionary");
    app.enter("kite elephent").shows("Did you mean elephant?").press("<C-d>").shows("kite → elephant");
}

#[test]
fn nobody_could_go_on_is_said_only_when_everyone_has_failed() {
    let mut app = App::start("words --rules party");
    app.enter("드라마 마그네슘").press("<C-g>").shows("loses a life");
    assert!(!app.text().contains("Nobody could"));
    app.enter("사과").press("<C-g>").after(1.1).press("<C-g>").shows("Nobody could go on");
}

#[test]
fn the_name_and_total_belong_to_the_cards_until_the_next_player_begins() {
    let mut app = App::start("darts --players Ann,Bo --rounds 2");
    app.enter("1S 0S 3T").shows("1S miss 3T").shows("Bo >");
    assert!(ink(app.draw(), SECOND).is_empty());
    assert!(ink(app.press("4").draw(), FIRST).is_empty() && !ink(app.draw(), SECOND).is_empty());
}

#[test]
fn a_star_flies_back_for_under_half_a_second_and_any_key_lands_it() {
    let leftmost = |app: &mut App| ink(app.draw(), STAR).iter().map(|place| place.0).min().unwrap();
    let mut app = App::start("darts");
    app.resize(160, 45).enter("1S 2D*");
    let start = leftmost(&mut app);
    app.after(0.2);
    let midway = leftmost(&mut app);
    app.after(0.25);
    let landed = app.text();
    // Only the star's own card keeps a large one.
    assert!(start > midway && leftmost(&mut app) > midway, "{start} {midway}");
    assert_eq!(app.wait(5.0), 0);
    assert_eq!(App::start("darts").resize(160, 45).enter("1S 2D*").press("<Home>").text(), landed);
    assert!(rows_of(&ink(app.enter("3S#").after(0.5).draw(), AHA)) > 12);
}

#[test]
fn advice_waits_until_a_finish_is_near_and_the_waiting_player_has_theirs() {
    let mut app = App::start("darts --game 301");
    assert!(!app.text().contains("set up"));
    app.enter("100 180").shows("set up").shows("T20 T11 D14");
}

#[test]
fn a_knock_out_stays_in_the_news_for_the_rest_of_the_visit() {
    let mut app = App::start("darts --game killer --players Ann,Bo,Cy --numbers 1,2,3");
    app.enter("D1 D2 D2 0 0 0 0 0 0 D2 D3").shows("Bo is out! Cy is hit, and has 2 lives left!");
}

#[test]
fn a_ruling_from_the_menu_asks_for_a_seat_in_words() {
    let mut app = App::start("darts --game 501 --legs 2 --players Ann,Bo");
    app.choose("Give the leg").shows("the leg goes to >").press("<Esc>").no_longer_shows("the leg goes to");
    app.choose("Give the leg").press("2").shows("Enter gives the leg to Bo");
    assert!(!app.text().contains("LEG:"));
    app.press("<Enter>");
    app.choose("Give the leg").enter("2").after(1.0).press("<F3>").shows("Bo won 2-0");
    assert_eq!(app.history()[0]["result"], "Bo won 2-0");
}

#[test]
fn equal_players_share_a_place() {
    let mut app = App::start("darts --players Ann,Bo,Cy");
    app.enter("1S1S1S 1S1S1S 9T1S1S")
        .after(1.0)
        .press("<F3><Tab>")
        .shows("1 Cy:")
        .shows("2 Ann:")
        .shows("2 Bo:");
}

#[test]
fn the_menu_has_what_applies_and_the_switches_under_one_entry() {
    let mut app = App::start("darts --game 501");
    let menu = app.press("?").shows("Settings").text();
    assert!(!menu.contains("House words") && !menu.contains("plain"), "{menu}");
    app.press("?");
    app.choose("Settings").shows("plain characters").shows("Silence the bell");
}

#[test]
fn the_form_folds_rare_options_and_leaves_out_those_that_cannot_apply() {
    let mut app = App::start("words --lang ko");
    app.press("<C-n><Tab>").shows("More… Assist, Memory").press(&"<Down>".repeat(6)).shows("▶ Assist");
    let form = app.no_longer_shows("More…").shows("Family").text();
    assert!(!form.contains("Base words") && !form.contains("Dead ends"), "{form}");
}

#[test]
fn a_recent_player_is_seated_and_moved_without_typing() {
    let mut app = App::start("darts --players Dee,Eve");
    app.enter("1S");
    let mut app = app.quit_and_start("words --players Ann,Bo");
    app.press("<C-n>").shows("Recent: Dee Eve").press("<Right><Right><Enter>").shows("3 Eve");
    app.press("<Up><Left><Left><Enter>").shows("Eve · Ann · Bo");
}
