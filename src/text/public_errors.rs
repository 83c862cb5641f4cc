//! The errors of the public API. Their `Display` is the English.

use std::fmt;

use super::korean::{SUBJECT, TOPIC, WITH, entry, letter, nth, word};
use super::say::{Say, Ui};
use crate::darts::kakao::{self, ThrowError};
use crate::game::roster::{self, MAX_ENTRANTS, MAX_NAME_LETTERS, MAX_PLAYERS, PlayersError};
use crate::game::tournament::MIN_ENTRANTS;
use crate::rules::word::{self, MAX_LETTERS, WordError};

macro_rules! display_in_english {
    ($($error:ty),+) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.say(Ui::English))
            }
        }

        impl std::error::Error for $error {}
    )+};
}

display_in_english!(PlayersError, WordError, ThrowError);

impl Say for PlayersError {
    fn say(&self, ui: Ui) -> String {
        use roster::Cause::*;
        match &self.0 {
            Count { allowed, count } if *allowed.end() > MAX_PLAYERS => say!(ui,
                "a tournament takes {MIN_ENTRANTS} to {MAX_ENTRANTS} players, not {count}; name them as Ann,Bo,Cy";
                "대회는 {MIN_ENTRANTS}~{MAX_ENTRANTS}명이 해요. {count}명으로는 할 수 없어요. 민수,지영,현우처럼 적어 주세요"),
            Count { allowed, count } => say!(ui,
                "this game takes {} to {MAX_PLAYERS} players, not {count}", allowed.start();
                "이 게임은 {}~{MAX_PLAYERS}명이 해요. {count}명으로는 할 수 없어요", allowed.start()),
            TooLate => say!(ui,
                "a knockout's bracket is fixed, so only someone who has left can come back";
                "토너먼트는 대진이 정해져 있어서, 먼저 갔던 사람만 돌아올 수 있어요"),
            Empty => say!(ui,
                "a name is empty; write names as Ann,Bo";
                "빈 이름이 있어요. 민수,지우처럼 적어 주세요"),
            TooLong(name) => say!(ui,
                "the name {name} is longer than {MAX_NAME_LETTERS} letters";
                "이름은 {MAX_NAME_LETTERS}자까지만 돼요: {name}"),
            Unprintable(name) => say!(ui,
                "the name {name} holds a control character";
                "이름에 제어 문자가 들어 있어요: {name}"),
            Twice(name) => say!(ui,
                "two players are called {name}; give each their own name";
                "이름이 겹쳐요: {name}. 서로 다르게 적어 주세요"),
            NoSeatForComputer => say!(ui,
                "the computer needs a seat, so at most {} people can play", MAX_PLAYERS - 1;
                "컴퓨터 대전은 {}명까지만 할 수 있어요", MAX_PLAYERS - 1),
        }
    }
}

impl Say for WordError {
    fn say(&self, ui: Ui) -> String {
        use word::Cause::*;
        match &self.0 {
            Empty => say!(ui,
                "there is no word here; type one such as tank";
                "단어가 없어요. 사과처럼 단어 하나를 입력하세요"),
            Several(text) => say!(ui,
                "{text} is more than one word; give just one, such as tank";
                "{} 한 단어가 아니에요. 띄어쓰기 없이 하나만 입력하세요", entry(text, TOPIC)),
            TooLong(text) => say!(ui,
                "{text} is too long; a word has at most {MAX_LETTERS} letters";
                "{} 너무 길어요. {MAX_LETTERS}자까지 쓸 수 있어요", word(text, TOPIC)),
            NotALetter(text, sign) => say!(ui,
                "{text} is no word: {sign} is not a letter; use letters only, as in tank";
                "{text}에 글자가 아닌 {} 있어요. 사과처럼 글자만 써 주세요", entry(sign, SUBJECT)),
            LooseJoiner(text, sign) => say!(ui,
                "{text} is no word: {sign} may stand only between letters, as in yo-yo";
                "{text}의 {sign} 기호는 yo-yo처럼 글자 사이에만 쓸 수 있어요"),
            HalfSyllable(text, part) => say!(ui,
                "{text} is no word: {part} is only part of a syllable; use whole ones, as in 사과";
                "{text}에 쓰다 만 글자({part})가 있어요. 사과처럼 끝까지 써 주세요"),
        }
    }
}

impl Say for ThrowError {
    fn say(&self, ui: Ui) -> String {
        use kakao::Cause::*;
        match &self.0 {
            Points(throw, text) => say!(ui,
                "throw {throw}: points run from 0 to 10, not {text}; write a throw as 10S or 2D*";
                "{} 다트: 점수는 0~10이라 {} 안 돼요. 10S나 2D*처럼 적어 주세요", nth(*throw), entry(text, TOPIC)),
            NoRing(throw, points) | EndsWithoutRing(throw, points) => say!(ui,
                "throw {throw}: {points} needs a ring, S, D or T; write a throw as {points}S or {points}D*";
                "{} 다트: {points} 뒤에 S, D, T 중 하나를 붙여 주세요. 예: {points}S, {points}D*", nth(*throw)),
            BadRing(throw, text) => say!(ui,
                "throw {throw}: {text} is no ring; the rings are S, D and T, as in 2D";
                "{} 다트: {text} 영역은 없어요. 2D처럼 S, D, T 중 하나를 써 주세요", nth(*throw)),
            NoPoints(throw, text) => say!(ui,
                "throw {throw}: it starts with {text}, not with its points; write a throw as 2D*";
                "{} 다트: {} 시작할 수 없어요. 2D*처럼 점수부터 적어 주세요", nth(*throw), letter(text, WITH)),
            TwoPrizes(throw) => say!(ui,
                "throw {throw}: a throw takes one prize at most, as in 2D* or 2D#";
                "{} 다트: 상은 하나만 붙일 수 있어요. 예: 2D*, 2D#", nth(*throw)),
            LonePrize(throw) => say!(ui,
                "throw {throw}: a prize needs a throw before it, as in 2D*";
                "{} 다트: 상은 2D*처럼 점수 뒤에 붙여 주세요", nth(*throw)),
            TooFew(count) => say!(ui,
                "a round is three throws, not {count}; write it as 1S2D*3T";
                "한 라운드는 3발인데 {count}발뿐이에요. 1S2D*3T처럼 적어 주세요"),
            TooMany => say!(ui,
                "a round is three throws, and this has more; write it as 1S2D*3T";
                "한 라운드는 3발까지만 돼요. 1S2D*3T처럼 적어 주세요"),
        }
    }
}
