//! The ways to play, and the new-game form.

use super::games::in_a_line;
use super::grammar::counted;
use super::options;
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::catalog::{GameName, Key, Request, Way};

phrases! {
    NEW_WORDS = "New word chain", "새 끝말잇기";
    NEW_DARTS = "New darts game", "새 다트 게임";
    NAMES_STEP = "who plays?", "참가자";
    OPTIONS_STEP = "options", "세부 설정";
    FIRST_NAME = "a name, or how many play", "이름이나 인원수";
    NEXT_NAME = "another name, or Enter to start", "다음 이름, 또는 Enter로 시작";
    TABLE_FULL = "the table is full: Enter starts", "인원이 다 찼어요. Enter로 시작";
    MORE = "More…", "더 보기…";
    NAMES_AND_MORE = "names, players and options", "이름, 인원, 세부 설정";
    OTHER_NAMES = "other players or options", "참가자나 설정 바꾸기";
    RECENT = "Recent:", "최근:";
    GAME = "Game", "게임";
    GAME_EXPLAINED = "Step through the games, or type one: a name, or an X01 start from 101 to 1001.", "게임을 고르거나, 01 게임의 시작 점수(101~1001)를 입력하세요.";
    ALL_THE_SAME = "all the same", "모두 같음";
    BY_CHANCE = "random", "무작위";
}

messages! {
    player_count(count: usize) => "{}", counted(count, "player"); "{count}명";
    chosen_options(request: &Request, key: String) =>
        "{}. {key} for the options.", en(request);
        "{}. 세부 설정은 {key} 키를 누르세요.", ko(request);
    seats_several(count: usize, key: String) =>
        "Enter seats {count} players. {key} takes it as one name.";
        "Enter를 누르면 {count}명이 돼요. 한 사람의 이름이면 {key} 키를 누르세요.";
    seats_one(count: usize, key: String) =>
        "Enter seats one player. {key} takes it as {count} names.";
        "Enter를 누르면 한 명이 돼요. {count}명의 이름이면 {key} 키를 누르세요.";
}

impl Say for Way {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Classic => say!(ui, "Classic"; "기본"),
            Self::Party => say!(ui, "Party"; "파티"),
            Self::Points => say!(ui, "Points"; "점수 대결"),
            Self::Daily => say!(ui, "Daily"; "오늘의 판"),
            Self::Computer | Self::Sparring => say!(ui, "Computer"; "컴퓨터 대전"),
            Self::Korean => say!(ui, "Korean"; "국어사전"),
            Self::Themes => say!(ui, "Themes"; "주제"),
            Self::Backwards => say!(ui, "Backwards"; "앞말잇기"),
            Self::ThreeSyllables => say!(ui, "쿵쿵따"; "쿵쿵따"),
            Self::RealBoard => options::label(Key::RealBoard).say(ui),
            Self::SoftTip => options::label(Key::SoftTip).say(ui),
            Self::Thrown => say!(ui, "On screen"; "직접 던지기"),
            Self::Darts(game) => game.say(ui),
        }
    }
}

#[rustfmt::skip]
pub fn explanation(way: Way) -> Phrase {
    match way {
        Way::Classic => phrase("Any word counts, and the first to slip is out", "아무 단어나 돼요. 먼저 틀리는 사람이 탈락!"),
        Way::Party => phrase("Real words against the clock, with three lives: best for a group", "사전 단어, 목숨 3개, 점점 줄어드는 시간. 여럿이 하기 좋아요"),
        Way::Points => phrase("Eight words each: find the star, dodge the aha", "8라운드, 스타상은 노리고 아차상은 피하기"),
        Way::Daily => phrase("Today's points game, the same for everyone: can you beat par?", "누구에게나 같은 오늘의 점수 대결. 기준 점수를 넘어 보세요"),
        Way::Computer => phrase("Against the computer. Its level is among the options", "혼자서도 할 수 있어요. 난이도는 세부 설정에서 골라요"),
        Way::Korean => phrase("끝말잇기, with real words and 두음법칙", "사전에 있는 우리말만, 두음법칙 적용"),
        Way::Themes => phrase("Animals. The options have food, countries, places and your own list", "동물 이름만! 음식, 나라, 지명, 내 목록은 세부 설정에서 골라요"),
        Way::Backwards => phrase("앞말잇기: each word ends where the last one began", "앞 단어의 첫 글자로 끝나는 단어 말하기"),
        Way::ThreeSyllables => phrase("Korean words of three syllables", "사전에 있는 세 글자 단어만"),
        Way::RealBoard => phrase("Kakao darts at your own board, with prizes on its numbers", "내 다트판에서 하는 카카오 다트"),
        Way::Thrown => phrase("Kakao darts, thrown with Space: no board needed", "Space로 던지는 카카오 다트"),
        Way::SoftTip => phrase("501 as the machines play it: a fat bull, any finish, 15 rounds", "전자 다트식 501: 팻 불, 오픈 아웃, 15라운드"),
        Way::Sparring => phrase("501 against the computer, at your own level", "내 수준의 컴퓨터와 501 한 판"),
        Way::Darts(GameName::X01(_)) => phrase("Count down to exactly zero: 501 − 60 = 441. The options have 301", "점수를 깎아 정확히 0 만들기: 501 − 60 = 441. 301은 세부 설정에서"),
        Way::Darts(game) => in_a_line(game),
    }
}

/// A request reads as its game, followed by the options that were asked for.
impl Say for Request {
    fn say(&self, ui: Ui) -> String {
        let game = (self.game != GameName::Words || self.explicit().is_empty()).then(|| self.game.say(ui));
        let values = self
            .explicit()
            .iter()
            .map(|(key, value)| (options::label(*key).get(ui), options::value(*key, value, ui)));
        let told =
            values.filter(|(_, value)| !value.is_empty()).map(|(label, value)| format!("{label}: {value}"));
        game.into_iter().chain(told).collect::<Vec<_>>().join(" · ")
    }
}
