//! The scenes of darts.

use super::{Example, Scene};
use crate::catalog::GameName::{self, Bobs27, Clock, CountUp, Cricket, HalveIt, Killer, Shanghai, X01};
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
    round(phrase("A star doubles two throws", "스타상은 바로 전 점수도 2배"), "1S2D*3T"),
    round(phrase("An aha negates its own throw", "아차상을 받으면 마이너스"), "1D2S#10S"),
    round(phrase("A throw of zero", "0점이 나왔을 때"), "1D2S0T"),
    round(phrase("Star on a star", "스타상 뒤에 또 스타상"), "1S*2T*3S"),
    round(phrase("Star on an aha", "아차상 뒤에 스타상"), "1D#2S*3S"),
    round(phrase("A total below zero", "합계가 마이너스일 때"), "1T2D3D#"),
    round(phrase("A star reaches back one throw", "스타상은 바로 전까지만"), "1D2S3T*"),
    Scene { title: phrase("Kakao darts at a real board", "실제 다트판에서 하는 카카오 다트"), example: Example::RealBoard { prizes: "4/9+2", steps: &[
        ("T20", phrase(
            "11 to 20 count as 1 to 10, so treble 20 is 10 cubed.",
            "20은 10점으로 쳐요. 트리플이면 세제곱, 1000점!")),
        ("14", phrase(
            "The star is on the 4 and the 14. It doubles both darts.",
            "스타상은 4와 14에 있어요. 두 발 모두 2배예요.")),
        ("D19", phrase(
            "The 19 holds an aha, so its 81 is taken off.",
            "19에는 아차상이 있어서 81점이 깎여요.")),
    ] } },
    board(phrase("301: down to zero, ending on a double", "301: 딱 0점 만들기, 마무리는 더블"), X01(301), 2, &[
        ("T20 T20 T20", phrase(
            "Three treble twenties: 180, the most in a visit.",
            "트리플 20 세 발은 180점, 한 차례 최고 점수예요.")),
        ("=100", phrase(
            "Player 2 scores 100. Player 1 can check out 121.",
            "2번은 100점. 121점 남은 1번은 체크아웃 기회!")),
        ("T20", phrase(
            "The route changes with each dart. 61 is left.",
            "남은 점수는 61점. 추천 경로도 바뀌어요.")),
        ("", phrase(
            "What if the next dart is treble 20 again?",
            "트리플 20을 또 맞히면 어떻게 될까요?")),
        ("T20", phrase(
            "That leaves 1, which no double finishes. Bust: back to 121.",
            "1점은 더블로 못 끝내니 버스트! 다시 121점이에요.")),
        ("=85 T20 T11", phrase(
            "Next time, treble 20 and treble 11 leave 28.",
            "다음 차례에 T20과 T11로 28점을 남겨요.")),
        ("D14", phrase(
            "Double 14 makes exactly zero, and wins.",
            "더블 14로 딱 0점! 1번이 이겼어요.")),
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
            "모두 닫고 점수도 뒤지지 않으면 이겨요.")),
    ]),
    board(phrase("Count-Up: every dart scores", "카운트업: 맞힌 만큼 더하기"), CountUp, 2, &[
        ("T20 5 1", phrase(
            "Every dart adds its value: 60 + 5 + 1.",
            "맞힌 점수를 모두 더해요. 60 + 5 + 1이에요.")),
        ("=85", phrase(
            "After eight rounds, the highest total wins.",
            "8라운드 합계가 가장 높은 사람이 이겨요.")),
    ]),
    board(phrase("Killer: doubles take lives", "킬러: 더블로 목숨 뺏기"), Killer, 3, &[
        ("D3", phrase(
            "That is Player 2's double, but only a killer takes lives.",
            "2번의 더블이지만, 목숨은 킬러만 뺏을 수 있어요.")),
        ("D20", phrase(
            "Player 1 hits their own double, and becomes a killer.",
            "자기 더블을 맞혀서 1번이 킬러가 됐어요.")),
        ("D3", phrase(
            "Now that dart takes a life. The last one alive wins.",
            "이번엔 목숨을 뺏었어요. 끝까지 남으면 이겨요.")),
    ]),
    board(phrase("Around the Clock: 1 to 20, then the bull", "라운드 더 클락: 1부터 불까지"), Clock, 2, &[
        ("1", phrase("A hit moves the target on at once.", "맞히면 바로 다음 숫자로 넘어가요.")),
        ("T2 5", phrase("Any ring will do, and a treble is still one step.", "숫자만 맞으면 돼요. 트리플도 한 칸만 가요.")),
        ("20 1 2", phrase("The first to hit the bull after the 20 wins.", "20 다음에 불을 먼저 맞히면 이겨요.")),
    ]),
    board(phrase("Shanghai: one number a round", "상하이: 라운드마다 숫자 하나"), Shanghai, 2, &[
        ("1 T1 20 1 1 5", phrase("Round 1 scores only the 1, and round 2 the 2.", "1라운드는 1만, 2라운드는 2만 점수가 돼요.")),
        ("T2 2", phrase("Player 1 has the treble and the single.", "1번이 트리플과 싱글을 맞혔어요.")),
        ("D2", phrase("The double makes a Shanghai, which wins at once.", "더블까지 맞히면 상하이! 바로 이겨요.")),
    ]),
    board(phrase("Halve-It: hit the target, or lose half", "하프잇: 못 맞히면 절반"), HalveIt, 2, &[
        ("15 T15 2", phrase("You start on 40. Each hit on the 15 adds its value.", "40점에서 시작해 15를 맞힌 만큼 더해요.")),
        ("10 2 0", phrase("Three misses halve the total.", "세 발 모두 놓치면 점수가 절반이 돼요.")),
    ]),
    board(phrase("Bob's 27: each double in turn", "밥스 27: 더블을 차례로"), Bobs27, 2, &[
        ("D1 1 D1", phrase("You start on 27. Each hit on double 1 adds 2.", "27점에서 시작해 D1을 맞힐 때마다 2점이에요.")),
        ("1 0 20", phrase("Three misses at it cost 2. At 0 or less, you are out.", "세 발 다 놓치면 2점 감점. 0점 이하면 탈락!")),
    ]),
];
