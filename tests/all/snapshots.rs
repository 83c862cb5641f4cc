//! Pictures of the screens. After a deliberate change, review them with `cargo insta review`.

use crate::support::{App, PUBLISHED, TEN_NAMES};

fn pictures(name: &str, arguments: &str, lines: &str, keys: &str) {
    let mut app = App::start(arguments);
    if !lines.is_empty() {
        app.enter(lines);
    }
    app.press(keys);
    let sizes = [(80, 24), (40, 12), (120, 40)];
    insta::assert_snapshot!(name, sizes.map(|(width, height)| app.resize(width, height).text()).join("\n"));
}

#[test]
fn word_chain() {
    pictures("first_screen", "", "", "");
    pictures("words_turn", "words --players Ann,Bo,민수", PUBLISHED, "ta");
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
}

#[test]
fn overlays() {
    pictures("help", "", "", "<F1>");
    pictures("form", "", "", "<C-n>Ann<Enter>B");
    pictures("form_options", "", "", "<C-n><Tab><Down><Right>");
}
