//! Pictures of the screens. After a deliberate change, review them with `cargo insta review`.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use crate::support::{App, PUBLISHED, TEN_NAMES};

/// Each run of text that has a colour or is bold, reversed or underlined, row by row.
fn styles(screen: &Buffer) -> String {
    let style = |cell: &Cell| (cell.fg, cell.modifier);
    let rows = (1..).zip(screen.content.chunks(screen.area.width.into())).filter_map(|(number, row)| {
        let runs = row.chunk_by(|one, next| style(one) == style(next)).filter_map(|run| {
            let text: String = run.iter().map(Cell::symbol).collect();
            let text = text.trim_matches(|c| c == ' ' || matches!(c, '─'..='▟'));
            let (colour, modifier) = style(&run[0]);
            let colour = if colour == Color::Reset { String::new() } else { format!(" {colour}") };
            let modifier =
                if modifier.is_empty() { String::new() } else { format!(" {modifier:?}").to_lowercase() };
            (!text.is_empty() && style(&run[0]) != style(&Cell::EMPTY))
                .then(|| format!("{text:?}{colour}{modifier}"))
        });
        let runs: Vec<String> = runs.collect();
        (!runs.is_empty()).then(|| format!("{number:>2}: {}\n", runs.join(", ")))
    });
    rows.collect()
}

fn pictures(name: &str, arguments: &str, lines: &str, keys: &str) {
    let mut app = App::start(arguments);
    if !lines.is_empty() {
        app.enter(lines);
    }
    let styles = styles(app.press(keys).draw());
    let [usual, small, large] =
        [(80, 24), (40, 12), (160, 45)].map(|(width, height)| app.resize(width, height).text());
    insta::assert_snapshot!(name, [usual, styles, small, large].join("\n"));
}

#[test]
fn word_chain() {
    pictures("first_screen", "", "", "");
    pictures("words_turn", "words --players Ann,Bo,민수", PUBLISHED, "ta");
    pictures("words_refused", "words --dictionary", "tank kzzq", "");
    pictures("words_repeat", "words --players Ann,Bo,민수", PUBLISHED, "tank<Enter>");
    pictures(
        "words_korean_party",
        &format!("words --rules party --players {TEN_NAMES}"),
        "노력 역사 학교",
        "",
    );
}

#[test]
fn kakao() {
    pictures("kakao_star", "darts", "1S", "2D*");
    pictures("kakao_real_board", "darts --real-board --prizes 4/9+2 --players Ann,Bo,Cy", "T20 14 D19", "");
    pictures("kakao_thrown", "darts --throw --players Ann,Bo,민수 --seed 1", "", "");
    pictures("kakao_ten", &format!("darts --rounds 2 --players {TEN_NAMES}"), "1D#2S*3S 10T*10T*10T*", "");
}

#[test]
fn board() {
    pictures("x01_checkout", "darts --game 501 --legs 3 --players Ann,Bo", "180 45 140 100 60 26 T20", "");
    pictures(
        "x01_result",
        "darts --game 101 --legs 2 --players Ann,Bo",
        "61 0 40:2 26 45 75:3 41 100 60:2",
        "",
    );
    pictures("cricket", "darts --game cricket --players Ann,Bo", "20 D19 T18 T20 20 20 D20", "");
    pictures("x01_correcting", "darts --game 501 --players Ann,Bo", "60 T20 5 1 45", "<Up><Up>");
    pictures("count_up_tie", "darts --game count-up --rounds 2 --players Ann,Bo", "60 45 45 60", "");
    pictures("halve_it", "darts --game halve-it --players Ann,Bo", "15 0 0 0 0 0 T16", "");
    pictures("doubles", "darts --game 301 --players Ann,Bo,Cy,Di --teams 2 --legs 2", "100 45 69 26", "");
    pictures("killer", "darts --game killer --numbers 20,3,7 --players Ann,Bo,민수", "D20 D3 0 D3 D20", "");
}

#[test]
fn overlays() {
    pictures("help", "", "", "<F1>");
    pictures("form", "", "", "<C-n>Ann<Enter>B");
    pictures("form_options", "", "", "<C-n><Tab><Down><Right>");
    pictures("front_door_darts", "darts", "", "<Down>");
    pictures("menu", "words --dictionary", "tank kzzq", "?<Down>");
}

#[test]
fn korean() {
    pictures("korean_first_screen", "--ui ko", "", "");
    pictures(
        "korean_turn",
        "--ui ko words --lang ko --dictionary --players 지민,다현",
        "사과 과학 학력",
        "역",
    );
    pictures("korean_kakao", "--ui ko darts --players 지민,다현", "1S", "2D*");
    pictures("korean_x01", "--ui ko darts --game 301 --players 지민,다현", "180 45 T20", "");
    pictures("korean_form", "--ui ko", "", "<C-n><Tab><Down>");
}

#[test]
fn a_table_of_friends() {
    pictures("words_life_lost", "words --rules party --players Ann,Bo,Cy,Di,민수", "tank kite tank", "");
    pictures("words_winner", "words --play-on --players Ann,Bo,Cy", "tank apple kite", "<C-g>");
    pictures("words_animals", "words --theme animals --computer easy --seed 1", "", "");
}

#[test]
fn tournaments() {
    for (name, format, players) in
        [("league", "league", "16"), ("knockout", "knockout", "Ann,Bo,Cy,Dee,Eli,민수")]
    {
        let mut app = App::start(&format!("darts --game 101 --tournament {format} --players {players}"));
        app.enter("T20 T7 D10").wait(1.2);
        app.press("<Enter>");
        let sizes = [(80, 24), (40, 12), (160, 45)].map(|(width, height)| app.resize(width, height).text());
        insta::assert_snapshot!(name, sizes.join("\n"));
    }
}
