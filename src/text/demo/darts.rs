//! The scenes of darts.

use super::Scene;
use crate::catalog::GameName::{CountUp, Cricket, Kakao, Killer, X01};
use crate::text::say::phrase;

#[rustfmt::skip]
pub const SCENES: &[Scene] = &[
    Scene { title: phrase("A star doubles two throws", "스타상은 두 점수를 2배로"), game: Kakao, players: 1, steps: &[
        ("", phrase(
            "A round is three throws. S, D and T raise the points to the power 1, 2 and 3.",
            "한 라운드에 세 번 던져요. S, D, T는 점수를 1제곱, 2제곱, 3제곱해요.")),
        ("1S⏎", phrase(
            "1S is 1 to the power 1.",
            "1S는 1의 1제곱이에요.")),
        ("2D", phrase(
            "2D is 2 squared: 4. Now watch the first card.",
            "2D는 2의 제곱이라 4예요. 이제 첫 카드를 보세요.")),
        ("*", phrase(
            "A star doubles its own throw and the one before: 4 becomes 8, and 1 becomes 2.",
            "스타상은 이번과 바로 전 점수를 2배로 해요. 4는 8, 1은 2가 돼요.")),
        ("⏎3T", phrase(
            "3T is 3 cubed. What is the total?",
            "3T는 3의 세제곱이에요. 합계는 얼마일까요?")),
        ("⏎", phrase(
            "2 + 8 + 27 = 37.",
            "2 + 8 + 27 = 37점이에요.")),
    ] },
    Scene { title: phrase("An aha negates its own throw", "아차상은 그 점수를 마이너스로"), game: Kakao, players: 1, steps: &[
        ("", phrase(
            "The other prize is the aha, written #.",
            "또 하나의 상은 # 기호로 쓰는 아차상이에요.")),
        ("1D⏎2S", phrase(
            "1D is 1, and 2S is 2.",
            "1D는 1, 2S는 2예요.")),
        ("#", phrase(
            "The aha turns 2 into −2. The throw before is left alone.",
            "아차상으로 2가 −2가 돼요. 앞의 점수는 그대로예요.")),
        ("⏎10S", phrase(
            "The last throw is ten points, single. What is the total?",
            "마지막은 10점 싱글이에요. 합계는 얼마일까요?")),
        ("⏎", phrase(
            "1 − 2 + 10 = 9.",
            "1 − 2 + 10 = 9점이에요.")),
    ] },
    Scene { title: phrase("A throw of zero", "0점을 맞혔을 때"), game: Kakao, players: 1, steps: &[
        ("", phrase(
            "Points run from 0 to 10.",
            "점수는 0부터 10까지예요.")),
        ("1D⏎2S⏎", phrase(
            "1D is 1, and 2S is 2.",
            "1D는 1, 2S는 2예요.")),
        ("0T", phrase(
            "The last throw is 0T. What does a treble make of nothing?",
            "마지막은 0T예요. 0을 세제곱하면 얼마일까요?")),
        ("⏎", phrase(
            "Nothing: 1 + 2 + 0 = 3.",
            "그대로 0이에요. 1 + 2 + 0 = 3점이에요.")),
    ] },
    Scene { title: phrase("Star on a star", "스타상 뒤에 또 스타상"), game: Kakao, players: 1, steps: &[
        ("", phrase(
            "Stars stack.",
            "스타상은 겹칠 수 있어요.")),
        ("1S*⏎", phrase(
            "On a first throw, a star has only its own throw to double: 1 becomes 2.",
            "첫 다트의 스타상은 자기 점수만 2배로 해요. 1이 2가 돼요.")),
        ("2T", phrase(
            "2T is 8. What will a second star do?",
            "2T는 8이에요. 스타상이 또 나오면 어떻게 될까요?")),
        ("*", phrase(
            "It doubles 8 to 16, and doubles the first throw again: ×4 in all.",
            "8은 16이 되고, 첫 점수는 또 2배라서 모두 4배예요.")),
        ("⏎3S⏎", phrase(
            "4 + 16 + 3 = 23.",
            "4 + 16 + 3 = 23점이에요.")),
    ] },
    Scene { title: phrase("Star on an aha", "아차상 뒤에 스타상"), game: Kakao, players: 1, steps: &[
        ("", phrase(
            "A star doubles whatever stands before it, even a negative.",
            "스타상은 앞의 점수가 마이너스여도 2배로 해요.")),
        ("1D#⏎", phrase(
            "The aha makes the first throw −1.",
            "아차상이라 첫 점수는 −1이에요.")),
        ("2S", phrase(
            "2S is 2. What will a star do to the −1?",
            "2S는 2예요. 스타상이 나오면 −1은 어떻게 될까요?")),
        ("*", phrase(
            "It doubles it to −2: ×−2 in all. Its own throw becomes 4.",
            "2배가 되어 −2예요. 자기 점수는 4가 돼요.")),
        ("⏎3S⏎", phrase(
            "−2 + 4 + 3 = 5.",
            "−2 + 4 + 3 = 5점이에요.")),
    ] },
    Scene { title: phrase("A total below zero", "합계가 마이너스일 때"), game: Kakao, players: 1, steps: &[
        ("", phrase(
            "An aha on a good throw hurts.",
            "높은 점수에 아차상이 붙으면 손해가 커요.")),
        ("1T⏎2D⏎3D", phrase(
            "1, 4 and 9 would make 14.",
            "1, 4, 9를 더하면 14일 텐데요.")),
        ("#", phrase(
            "But the aha turns 9 into −9.",
            "아차상으로 9가 −9가 돼요.")),
        ("⏎", phrase(
            "1 + 4 − 9 = −4.",
            "1 + 4 − 9 = −4점이에요.")),
    ] },
    Scene { title: phrase("A star reaches back one throw", "스타상은 바로 전까지만"), game: Kakao, players: 1, steps: &[
        ("", phrase(
            "How far back does a star reach?",
            "스타상의 효과는 어디까지 갈까요?")),
        ("1D⏎2S⏎3T", phrase(
            "The throws are worth 1, 2 and 27. Which will a star change?",
            "점수는 1, 2, 27이에요. 스타상은 어느 점수를 바꿀까요?")),
        ("*", phrase(
            "Its own and the one before. The first throw stays 1.",
            "자기 점수와 바로 전 점수예요. 첫 점수는 그대로 1이에요.")),
        ("⏎", phrase(
            "1 + 4 + 54 = 59.",
            "1 + 4 + 54 = 59점이에요.")),
    ] },
    Scene { title: phrase("301: a bust and a checkout", "301: 버스트와 체크아웃"), game: X01(301), players: 2, steps: &[
        ("", phrase(
            "At a real board: count down from 301 to exactly zero, and end on a double.",
            "실제 다트판에서 301점을 깎아 정확히 0을 만들고, 더블로 끝내요.")),
        ("T20 T20 T20⏎", phrase(
            "Three treble twenties: 180, the most that a visit can score.",
            "트리플 20 세 발은 180점, 한 차례 최고 점수예요.")),
        ("100⏎", phrase(
            "A visit can be entered as its total. On 121, Player 1 is shown a checkout.",
            "세 발 합계로도 입력해요. 121점이 남은 1번에게 체크아웃이 보여요.")),
        ("T20⏎", phrase(
            "The route changes with each dart. 61 is left.",
            "던질 때마다 추천이 바뀌어요. 61점이 남았어요.")),
        ("T20", phrase(
            "Another treble 20 would leave 1, which no double can finish.",
            "트리플 20을 또 맞히면 1이 남아서 더블로 끝낼 수 없어요.")),
        ("⏎", phrase(
            "A bust: the visit scores nothing, and Player 1 is back on 121.",
            "버스트예요. 이번 차례는 0점이고 1번은 다시 121점이에요.")),
        ("85⏎T20⏎T11⏎", phrase(
            "Next time: treble 20 and treble 11 leave 28.",
            "다음 차례에 트리플 20과 트리플 11로 28점을 남겨요.")),
        ("D14⏎", phrase(
            "Double 14 makes exactly zero, and wins the leg.",
            "더블 14로 정확히 0! 레그를 이겼어요.")),
    ] },
    Scene { title: phrase("Cricket: closing and scoring", "크리켓: 닫고 점수 내기"), game: Cricket, players: 2, steps: &[
        ("", phrase(
            "Cricket is played on 15 to 20 and the bull. Three marks close a number.",
            "크리켓은 15~20과 불로 해요. 3마크를 채우면 그 숫자가 닫혀요.")),
        ("20 D19 T18⏎", phrase(
            "A single is one mark, a double two, and a treble closes at once.",
            "싱글은 1마크, 더블은 2마크, 트리플은 한 발에 닫혀요.")),
        ("T20 20 20⏎", phrase(
            "Player 2 closes the 20 and hits it twice more: 40 points, as Player 1 has it open.",
            "2번이 20을 닫고 두 번 더 맞혔어요. 1번이 아직 못 닫아서 40점이에요.")),
        ("D20 18 19⏎", phrase(
            "Now both have closed the 20, so it is dead. Player 1 scores on the 18.",
            "둘 다 20을 닫아서 이제 20은 점수가 없어요. 1번은 18로 점수를 내요.")),
        ("BULL 25 T17⏎", phrase(
            "The inner bull is two marks. Close everything without trailing on points to win.",
            "안쪽 불은 2마크예요. 점수가 뒤지지 않은 채 모두 닫으면 이겨요.")),
    ] },
    Scene { title: phrase("Count-Up: every dart scores", "카운트업: 맞힌 만큼 더하기"), game: CountUp, players: 2, steps: &[
        ("", phrase(
            "Eight rounds of three darts, and the highest total wins.",
            "세 발씩 8라운드를 던져서 합계가 높은 사람이 이겨요.")),
        ("T20 5 1⏎", phrase(
            "Every dart adds its value: 60 + 5 + 1.",
            "맞힌 점수를 모두 더해요. 60 + 5 + 1이에요.")),
        ("85⏎", phrase(
            "A visit can be entered as its total. Nothing ever busts.",
            "세 발 합계로도 입력해요. 버스트는 없어요.")),
    ] },
    Scene { title: phrase("Killer: doubles take lives", "킬러: 더블로 목숨 뺏기"), game: Killer, players: 3, steps: &[
        ("", phrase(
            "Everyone has three lives, and a double of their own.",
            "각자 목숨 3개와 자기 번호의 더블이 있어요.")),
        ("D3⏎", phrase(
            "Player 1 hits Player 2's double, but only a killer takes lives.",
            "1번이 2번의 더블을 맞혔지만, 킬러가 아니라서 효과가 없어요.")),
        ("D20⏎", phrase(
            "Their own double makes Player 1 a killer.",
            "자기 더블을 맞혀서 1번이 킬러가 됐어요.")),
        ("D3⏎", phrase(
            "Now the same dart takes a life. The last one alive wins.",
            "이제는 목숨을 빼앗아요. 마지막에 남은 사람이 이겨요.")),
    ] },
];
