//! The scenes of the word chain.

use super::{Example, Scene};
use crate::text::say::{Phrase, phrase};
use crate::words::Lang;

const fn scene(title: Phrase, players: usize, words: &'static str) -> Scene {
    Scene { title, example: Example::Chain { players, words } }
}

pub const IN_ENGLISH: &[Scene] = &[
    scene(
        phrase("A repeated word", "같은 단어는 한 번만"),
        3,
        "tank kick know wheel land dream mother robot tank",
    ),
    scene(
        phrase("Nobody is out", "탈락자가 없을 때"),
        5,
        "hello observe effect take either recognize encourage ensure establish hang gather refer reference estimate executive",
    ),
    scene(phrase("A wrong start", "첫 글자가 틀렸을 때"), 2, "hello one even never now world draw"),
    scene(phrase("A one-letter word", "한 글자 단어"), 2, "tea a"),
];

pub const IN_KOREAN: &[Scene] = &[
    scene(phrase("In Korean: 끝말잇기", "끝말잇기"), 2, "사과 과자 자동차 차표 포도"),
    scene(
        phrase("두음법칙 runs one way", "두음법칙은 한 방향으로만"),
        2,
        "노력 역사 사례 예술 술래 내일 일요일 일종 종이 리본",
    ),
];

const POINTS_TITLE: Phrase = phrase("Words for points: star and aha", "점수 대결: 스타상과 아차상");

#[rustfmt::skip]
pub const POINTS_IN_ENGLISH: &[Scene] = &[Scene {
    title: POINTS_TITLE,
    example: Example::Points { lang: Lang::English, prizes: "p/e,r/a", steps: &[
        ("lamp", phrase("lamp has the star P: 4 × 2 = 8", "lamp에 스타상 P: 4 × 2 = 8")),
        ("pear", phrase("pear has the aha E: −4", "pear에 아차상 E: −4")),
        ("rumor", phrase("A star: 10, and 8 becomes 16", "스타상: 10점, 앞의 8점은 16점")),
        ("rug", phrase("The linking R never counts: 3", "잇는 글자 R은 안 쳐요: 3점")),
    ] },
}];

#[rustfmt::skip]
pub const POINTS_IN_KOREAN: &[Scene] = &[Scene {
    title: POINTS_TITLE,
    example: Example::Points { lang: Lang::Korean, prizes: "ㄱ/ㅈ,ㄷ/ㅅ", steps: &[
        ("사과", phrase("과 has the star: 4 × 2 = 8", "과의 초성이 스타상: 4 × 2 = 8")),
        ("과자", phrase("자 has the aha: −4", "자의 초성은 아차상: −4")),
        ("자두", phrase("A star: 8, and 8 becomes 16", "스타상: 8점, 앞의 8점은 16점")),
        ("두루미", phrase("The linking 두 never counts: 6", "잇는 글자 두는 안 쳐요: 6점")),
    ] },
}];
