//! The scenes of the word chain.

use super::{Example, Scene};
use crate::text::say::{Phrase, phrase};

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
