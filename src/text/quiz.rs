//! The quiz: its questions and its verdicts.

use super::grammar::signed;
use super::korean::{TOPIC, entry};
use super::say::{Phrase, Say, Ui, phrase};
use crate::lesson::{Answer, Question};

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
    revealed(answer: Answer) => "The answer is {}.", answer.say(Ui::English); "정답: {}", answer.say(Ui::Korean);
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

pub fn verdict(right: usize, count: usize) -> Phrase {
    match right * 10 / count.max(1) {
        _ if count == 0 => phrase("That was the last question.", "마지막 문제였어요."),
        10 => phrase("Full marks!", "만점이에요!"),
        7.. => phrase("Well done!", "잘했어요!"),
        _ => phrase("Another quiz will help.", "한 번 더 풀어 볼까요?"),
    }
}
