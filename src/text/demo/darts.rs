//! The scenes of darts.

use super::{Example, Scene};
use crate::catalog::GameName::{self, CountUp, Cricket, Killer, X01};
use crate::text::say::{Phrase, phrase};

const fn round(title: Phrase, throws: &'static str) -> Scene {
    Scene { title, example: Example::Round(throws) }
}

const fn board(
    title: Phrase,
    game: GameName,
    players: usize,
    steps: &'static [(&'static str, Phrase)],
) -> Scene {
    Scene { title, example: Example::Board { game, players, steps } }
}

#[rustfmt::skip]
pub const SCENES: &[Scene] = &[
    round(phrase("A star doubles two throws", "스타상은 두 점수를 2배로"), "1S2D*3T"),
    round(phrase("An aha negates its own throw", "아차상은 그 점수를 마이너스로"), "1D2S#10S"),
    round(phrase("A throw of zero", "0점을 맞혔을 때"), "1D2S0T"),
    round(phrase("Star on a star", "스타상 뒤에 또 스타상"), "1S*2T*3S"),
    round(phrase("Star on an aha", "아차상 뒤에 스타상"), "1D#2S*3S"),
    round(phrase("A total below zero", "합계가 마이너스일 때"), "1T2D3D#"),
    round(phrase("A star reaches back one throw", "스타상은 바로 전까지만"), "1D2S3T*"),
    board(phrase("301: down to zero, ending on a double", "301: 더블로 끝내서 정확히 0 만들기"), X01(301), 2, &[
        ("T20 T20 T20", phrase(
            "Three treble twenties: 180, the most in a visit.",
            "트리플 20 세 발은 180점, 한 차례 최고 점수예요.")),
        ("=100", phrase(
            "Player 2 scores 100. On 121, a checkout is shown.",
            "2번은 100점. 121점이 남으면 체크아웃이 보여요.")),
        ("T20", phrase(
            "The route changes with each dart. 61 is left.",
            "던질 때마다 추천이 바뀌어요. 61점이 남았어요.")),
        ("", phrase(
            "What if the next dart is treble 20 again?",
            "트리플 20을 또 맞히면 어떻게 될까요?")),
        ("T20", phrase(
            "No double finishes 1. A bust: back to 121.",
            "1은 더블로 못 끝내요. 버스트라 다시 121점이에요.")),
        ("=85 T20 T11", phrase(
            "Next time, treble 20 and treble 11 leave 28.",
            "다음 차례에 T20과 T11로 28점을 남겨요.")),
        ("D14", phrase(
            "Double 14 makes exactly zero, and wins.",
            "더블 14로 정확히 0! 레그를 이겼어요.")),
    ]),
    board(phrase("Cricket: closing and scoring", "크리켓: 닫고 점수 내기"), Cricket, 2, &[
        ("20 D19 T18", phrase(
            "A single is one mark, a double two. Three close a number.",
            "싱글은 1마크, 더블은 2마크. 3마크면 닫혀요.")),
        ("T20 20 20", phrase(
            "Player 2 closes the 20, and scores 40 on it.",
            "2번이 20을 닫고, 두 번 더 맞혀 40점이에요.")),
        ("D20 18 19", phrase(
            "Both have closed the 20, so it is dead.",
            "둘 다 닫은 20에서는 점수가 나지 않아요.")),
        ("BULL 25 T17", phrase(
            "To win, close all seven without trailing on points.",
            "점수가 뒤지지 않은 채 모두 닫으면 이겨요.")),
    ]),
    board(phrase("Count-Up: every dart scores", "카운트업: 맞힌 만큼 더하기"), CountUp, 2, &[
        ("T20 5 1", phrase(
            "Every dart adds its value: 60 + 5 + 1.",
            "맞힌 점수를 모두 더해요. 60 + 5 + 1이에요.")),
        ("=85", phrase(
            "After eight rounds, the highest total wins.",
            "8라운드 뒤에 합계가 높은 사람이 이겨요.")),
    ]),
    board(phrase("Killer: doubles take lives", "킬러: 더블로 목숨 뺏기"), Killer, 3, &[
        ("D3", phrase(
            "That is Player 2's double, but only a killer takes lives.",
            "2번의 더블이지만, 킬러만 목숨을 빼앗아요.")),
        ("D20", phrase(
            "Their own double makes Player 1 a killer.",
            "자기 더블을 맞혀서 1번이 킬러가 됐어요.")),
        ("D3", phrase(
            "Now that dart takes a life. The last one alive wins.",
            "이제 목숨을 빼앗아요. 끝까지 남으면 이겨요.")),
    ]),
];
