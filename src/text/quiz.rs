//! The quiz: its questions, its verdicts and the slips that it names.

use super::grammar::signed;
use super::korean::{TOPIC, entry};
use super::say::{Phrase, Say, Ui, phrase};
use crate::lesson::{Answer, Question, Slip};

phrases! {
    RIGHT = "Right!", "정답이에요!";
    FINISHED = "Quiz", "퀴즈";
    ANSWER_PROMPT = "answer", "답";
}

messages! {
    number(number: usize, count: usize) => "Quiz {number}/{count}"; "퀴즈 {number}/{count}";
    so_far(right: usize, asked: usize) => "{right} of {asked} right"; "{asked}문제 중 {right}문제 정답";
    you_said(given: Answer) => "You said {}", given.say(Ui::English); "내 답: {}", given.say(Ui::Korean);
    wrong(given: Answer) => "Not {}. Let us work it out.", given.say(Ui::English);
        "아쉽지만 {} 아니에요. 같이 풀어 봐요.", entry(given.say(Ui::Korean), TOPIC);
    ask_again(command: String) => "The same questions: {command}"; "같은 문제 다시 풀기: {command}";
}

impl Say for Answer {
    fn say(&self, _: Ui) -> String {
        match self {
            Self::Total(total) => signed(*total),
            Self::Out([player, turn]) => format!("[{player}, {turn}]"),
        }
    }
}

impl Say for Question {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Total(_) => say!(ui, "What is the total of this round?"; "이 라운드는 모두 몇 점일까요?"),
            Self::WhoIsOut(lesson) => {
                let players = lesson.roster().count();
                say!(ui, "{players} players. Who is out, and on which turn?"; "{players}명이 하면 몇 번이 몇 번째 차례에 탈락할까요?")
            }
        }
    }
}

/// Says how to write the answer, in a long and a short form.
#[rustfmt::skip]
pub fn how_to_answer(question: &Question) -> [Phrase; 2] {
    match question {
        Question::Total(_) => [
            phrase("type the total, as 37 or -4", "37이나 -4처럼 합계를 입력하세요"),
            phrase("as 37 or -4", "37이나 -4처럼"),
        ],
        Question::WhoIsOut(_) => [
            phrase("type the player and the turn, as 3 2, or 0 0 for nobody", "3 2처럼 번호와 차례를 입력하세요. 탈락자가 없으면 0 0"),
            phrase("player turn, or 0 0", "번호 차례, 또는 0 0"),
        ],
    }
}

#[rustfmt::skip]
pub fn slip(slip: Slip) -> Phrase {
    match slip {
        Slip::Multiplied => phrase("D squares and T cubes. They are not ×2 and ×3.", "D와 T는 ×2, ×3이 아니라 제곱과 세제곱이에요."),
        Slip::StarReachedTwoBack => phrase("A star reaches back one throw, not two.", "스타상은 바로 전 점수까지만 2배예요."),
        Slip::StarReachedNoneBack => phrase("A star also doubles the throw before it.", "스타상이 나오면 바로 전 점수도 2배예요."),
        Slip::StarsNotStacked => phrase("Two stars stack: ×4, not ×2.", "스타상이 겹치면 2배가 아니라 4배예요."),
        Slip::AhaNotDoubled => phrase("A star doubles the aha before it too: ×−2.", "아차상 다음에 스타상이 나오면 −2배예요."),
        Slip::AhaReachedBack => phrase("An aha leaves the throw before it alone.", "아차상은 앞의 점수를 바꾸지 않아요."),
        Slip::AhaIgnored => phrase("An aha makes its throw negative.", "아차상이 붙은 점수는 마이너스예요."),
        Slip::Swapped => phrase("The player comes first, and then the turn.", "번호를 먼저, 차례를 나중에 적어요."),
        Slip::WordNumber => phrase("The turn counts only that player's own words.", "차례는 그 사람이 낸 단어만 세면 돼요."),
        Slip::CountedFromZero => phrase("Players and turns count from 1, not from 0.", "번호와 차례는 0이 아니라 1부터 시작해요."),
        Slip::WordBefore => phrase("That is one word too early.", "그 단어는 괜찮아요. 틀린 건 바로 다음 단어예요."),
        Slip::FirstCopy => phrase("The repeat is the fault, not the word's first use.", "같은 단어가 두 번째로 나왔을 때 탈락해요."),
        Slip::MissedFault => phrase("Somebody did break a rule.", "규칙을 어긴 사람이 있어요."),
        Slip::NoFault => phrase("Every one of these words stands.", "규칙을 어긴 사람이 없어요."),
    }
}

pub fn verdict(right: usize, count: usize) -> Phrase {
    match right * 10 / count.max(1) {
        10 => phrase("Full marks!", "만점이에요!"),
        7.. => phrase("Well done!", "잘했어요!"),
        _ => phrase("Another quiz will help.", "한 번 더 풀어 볼까요?"),
    }
}
