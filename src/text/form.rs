//! The new-game form.

use super::games::in_a_line;
use super::options;
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::catalog::{GameName, Key, Request, Way};
use crate::words::Theme;

phrases! {
    NEW_WORDS = "New word chain", "새 끝말잇기";
    NEW_DARTS = "New darts game", "새 다트 게임";
    NAMES_STEP = "who plays?", "참가자";
    WAYS_STEP = "how?", "게임 방식";
    OPTIONS_STEP = "options", "세부 설정";
    FIRST_NAME = "a name, or how many play", "이름이나 인원수";
    NEXT_NAME = "another name, or Enter to start", "다음 이름, 또는 Enter로 시작";
    TABLE_FULL = "the table is full: Enter starts", "인원이 다 찼어요. Enter로 시작";
    MORE = "More…", "더 보기…";
RECENT = "Recent:", "최근:";
OWN_WAY = "Your own", "내 설정";
    GAME = "Game", "게임";
    GAME_EXPLAINED = "Step through the games, or type one: a name, or an X01 start from 101 to 1001.", "게임을 고르거나, 01 게임의 시작 점수(101~1001)를 입력하세요.";
    ALL_THE_SAME = "all the same", "모두 같음";
    BY_CHANCE = "random", "무작위";
}

messages! {
    way_explained(way: Way) => "{} · {}", en(&way), en(&explanation(way)); "{} · {}", ko(&way), ko(&explanation(way));
    chosen_way(way: impl Say, key: String) =>
        "{}. {key} for other ways to play.", en(&way);
        "{}. 다른 방식은 {key} 키로 고르세요.", ko(&way);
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
            Self::OwnList => say!(ui, "Word list"; "단어 목록"),
            Self::Theme(theme) => theme.say(ui),
            Self::Backwards => say!(ui, "Backwards"; "앞말잇기"),
            Self::ThreeSyllables => say!(ui, "쿵쿵따"; "쿵쿵따"),
            Self::RealBoard => options::label(Key::RealBoard).say(ui),
            Self::Thrown => say!(ui, "Throw"; "직접 던지기"),
            Self::Darts(game) => game.say(ui),
        }
    }
}

#[rustfmt::skip]
pub fn explanation(way: Way) -> Phrase {
    match way {
        Way::Classic => in_a_line(GameName::Words),
        Way::Party => phrase("Real words, three lives and a timer", "사전 단어, 목숨 3개, 제한 시간"),
        Way::Points => phrase("Eight words each: find the star, dodge the aha", "8라운드, 스타상은 노리고 아차상은 피하기"),
        Way::Daily => phrase("Today's points game, the same for everyone", "누구에게나 같은 오늘의 점수 대결"),
        Way::Computer => phrase("Against the computer; Tab sets its level", "혼자서도 가능, 난이도는 Tab으로"),
        Way::Korean => phrase("끝말잇기, with real words and 두음법칙", "사전에 있는 우리말만, 두음법칙 적용"),
        Way::OwnList => phrase("Only the words of a file of your own", "내 파일에 적은 단어만"),
        Way::Theme(Theme::Animals) => phrase("tiger → rabbit → turtle", "고양이 → 이구아나 → 나비"),
        Way::Theme(Theme::Food) => phrase("pizza → apple → egg", "김치 → 치즈, 먹는 것만"),
        Way::Theme(Theme::Countries) => phrase("Spain → New Zealand → Denmark", "프랑스 → 스위스 → 스페인"),
        Way::Theme(Theme::Places) => phrase("Countries, cities, islands, rivers, mountains", "나라, 도시, 섬, 강, 산, 바다의 이름"),
        Way::Backwards => phrase("앞말잇기: tank → cat → music", "사과 → 회사 → 사회"),
        Way::ThreeSyllables => phrase("Korean words of three syllables", "세 글자 단어만: 기러기 → 기중기"),
        Way::RealBoard => phrase("Kakao darts at your own board, with prizes on its numbers", "내 다트판에서 하는 카카오 다트"),
        Way::Thrown => phrase("Kakao darts, thrown with Space: no board needed", "Space로 던지는 카카오 다트"),
        Way::Sparring => phrase("501 against the computer, at your own level", "내 수준의 컴퓨터와 501 한 판"),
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
