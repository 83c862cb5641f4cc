//! The scenes of the word chain.

use super::Scene;
use crate::catalog::GameName::Words;
use crate::text::say::phrase;

#[rustfmt::skip]
pub const IN_ENGLISH: &[Scene] = &[
    Scene { title: phrase("A repeated word", "같은 단어는 한 번만"), game: Words, players: 3, steps: &[
        ("", phrase(
            "Three players take turns. A word must start with the last letter of the word before.",
            "세 사람이 돌아가며 앞 단어의 끝 글자로 시작하는 단어를 말해요.")),
        ("tank⏎", phrase(
            "Player 1 may say any word. \"tank\" ends in k, so the next word starts with k.",
            "1번은 아무 단어나 내요. tank의 끝 글자는 k예요.")),
        ("kick⏎", phrase(
            "\"kick\" links, and ends in k again.",
            "kick도 이어지고, 끝 글자는 또 k예요.")),
        ("know⏎", phrase(
            "\"know\" hands w to Player 1.",
            "know 다음은 1번이 w 글자로 시작해요.")),
        ("wheel⏎land⏎dream⏎", phrase(
            "Round two: wheel, land, dream. Each word goes into a set of used words.",
            "두 바퀴째는 wheel, land, dream. 나온 단어는 모두 집합에 넣어요.")),
        ("mother⏎robot⏎", phrase(
            "Then mother and robot. The set holds eight words.",
            "이어서 mother, robot. 집합에는 단어가 8개 있어요.")),
        ("tank", phrase(
            "Player 3 types \"tank\". It starts with t and is long enough. Will it stand?",
            "3번이 tank를 입력해요. 시작 글자도 길이도 맞는데, 통과할까요?")),
        ("⏎", phrase(
            "No: \"tank\" is in the set already. Player 3 is out on their third turn: [3, 3].",
            "아니요. 이미 집합에 있어요. 3번이 세 번째 차례에 탈락해서 [3, 3]이에요.")),
    ] },
    Scene { title: phrase("Nobody is out", "탈락자가 없을 때"), game: Words, players: 5, steps: &[
        ("", phrase(
            "Five players this time.",
            "이번에는 다섯 명이에요.")),
        ("hello⏎observe⏎effect⏎take⏎either⏎", phrase(
            "Round one: every word links to the one before.",
            "첫 바퀴는 모두 앞 단어에 잘 이어져요.")),
        ("recognize⏎encourage⏎ensure⏎establish⏎hang⏎", phrase(
            "Round two. A letter may come up often; only whole words must not repeat.",
            "두 바퀴째. 같은 글자는 여러 번 나와도 돼요. 단어만 겹치지 않으면 돼요.")),
        ("gather⏎refer⏎reference⏎estimate⏎", phrase(
            "\"reference\" holds \"refer\", but it is another word.",
            "reference 안에 refer가 있지만 다른 단어예요.")),
        ("executive", phrase(
            "One more word. Is anybody out?",
            "한 단어만 더요. 탈락하는 사람이 있을까요?")),
        ("⏎", phrase(
            "No rule was broken in fifteen words. Judged here, the result is [0, 0].",
            "15단어 동안 규칙을 어긴 사람이 없어요. 결과는 [0, 0]이에요.")),
    ] },
    Scene { title: phrase("A wrong start", "시작 글자가 틀렸을 때"), game: Words, players: 2, steps: &[
        ("", phrase(
            "Two players.",
            "두 사람이 해요.")),
        ("hello⏎one⏎", phrase(
            "hello, then one.",
            "hello 다음에 one.")),
        ("even⏎never⏎", phrase(
            "even, then never. The next word needs an r.",
            "even 다음에 never. 다음 시작 글자는 r이에요.")),
        ("now", phrase(
            "Player 1 types \"now\". Watch the first mark under the line.",
            "1번이 now를 입력해요. 입력란 아래 첫 표시를 보세요.")),
        ("⏎", phrase(
            "\"never\" ends in r, but \"now\" starts with n. Player 1 is out on turn 3: [1, 3].",
            "r이 필요한데 n으로 시작했어요. 1번이 세 번째 차례에 탈락해서 [1, 3]이에요.")),
    ] },
    Scene { title: phrase("A one-letter word", "한 글자 단어"), game: Words, players: 2, steps: &[
        ("", phrase(
            "A word needs two letters or more.",
            "단어는 두 글자 이상이어야 해요.")),
        ("tea⏎", phrase(
            "\"tea\" leaves an a.",
            "tea의 끝 글자는 a예요.")),
        ("a", phrase(
            "Player 2 types just \"a\". It links, and it is new. Will it stand?",
            "2번이 a만 입력해요. 이어지고 처음 나왔는데, 통과할까요?")),
        ("⏎", phrase(
            "No: one letter is too short. Player 2 is out on their first turn: [2, 1].",
            "아니요. 한 글자는 너무 짧아요. 2번이 첫 차례에 탈락해서 [2, 1]이에요.")),
    ] },
];

#[rustfmt::skip]
pub const IN_KOREAN: &[Scene] = &[
    Scene { title: phrase("In Korean: 끝말잇기", "끝말잇기"), game: Words, players: 2, steps: &[
        ("", phrase(
            "In Korean, words link by whole syllables.",
            "끝말잇기는 앞 단어의 끝 글자로 시작하는 단어를 이어 가는 놀이예요.")),
        ("사과⏎", phrase(
            "사과, apple, ends in 과.",
            "1번이 사과를 냈어요. 다음은 과로 시작해요.")),
        ("과자⏎", phrase(
            "과자, a snack, starts with it, and hands on 자.",
            "과자로 이었어요. 다음은 자로 시작해요.")),
        ("자동차⏎차표⏎", phrase(
            "Then 자동차, a car, and 차표, a ticket.",
            "자동차, 차표까지 잘 이어졌어요.")),
        ("포도", phrase(
            "포도, grapes, starts with the right consonant. Will it stand?",
            "1번이 포도를 입력해요. 표와 비슷한데, 통과할까요?")),
        ("⏎", phrase(
            "No: the whole syllable must match, and 포 is not 표. The result is [1, 3].",
            "아니요. 글자가 똑같아야 해요. 1번이 세 번째 차례에 탈락해서 [1, 3]이에요.")),
    ] },
    Scene { title: phrase("두음법칙: a softened start", "두음법칙"), game: Words, players: 2, steps: &[
        ("", phrase(
            "Few Korean words start with ㄹ, so a first ㄹ or ㄴ may soften.",
            "ㄹ로 시작하는 단어는 드물어서, 첫소리 ㄹ과 ㄴ은 바꿔 이을 수 있어요.")),
        ("노력⏎", phrase(
            "노력 ends in 력, which may become 역.",
            "노력 다음에는 력으로도, 역으로도 시작할 수 있어요.")),
        ("역사⏎", phrase(
            "So 역사, history, links.",
            "그래서 역사로 이을 수 있어요.")),
        ("사례⏎예술⏎술래⏎", phrase(
            "Likewise 례 became 예. Now 래 may become 내.",
            "사례 다음의 예술도 같아요. 이제 래는 내로 바꿀 수 있어요.")),
        ("내일⏎일요일⏎일종⏎종이⏎", phrase(
            "내일 links. After 종이, does the rule run backwards too?",
            "내일, 일요일, 일종, 종이. 그런데 거꾸로도 될까요?")),
        ("리본⏎", phrase(
            "The rule runs one way only: 이 never becomes 리. The result is [2, 5].",
            "안 돼요. 이를 리로 바꿀 수는 없어요. 2번이 탈락해서 [2, 5]예요.")),
    ] },
];
