//! The games' options: what each is called, how the form and `--help` explain it, and how its values read.

use super::say::{Phrase, Say, Ui, phrase};
use crate::catalog::{Key, Preset, Tab, Value};
use crate::darts::games::gate::Gate;
use crate::words::{DeadEnds, Source};

/// The sentences of one option.
pub struct About {
    pub label: Phrase,
    /// The form shows this under the option's row.
    pub explanation: Phrase,
    /// The name of each of the option's flags, with its help.
    helps: Vec<(&'static str, Phrase)>,
    /// The form shows this in place of a value while the option is unset.
    unset: Phrase,
}

impl About {
    /// Returns the help for this flag. A flag that has none of its own is explained as the form explains it.
    pub fn help(&self, flag: &str) -> Phrase {
        self.helps.iter().find(|(name, _)| *name == flag).map_or(self.explanation, |&(_, help)| help)
    }

    fn with_help(mut self, flag: &'static str, help: Phrase) -> Self {
        self.helps.push((flag, help));
        self
    }

    fn when_unset(self, unset: Phrase) -> Self {
        Self { unset, ..self }
    }
}

#[rustfmt::skip]
pub fn about(key: Key, tab: Tab) -> About {
    let about = |label, explanation| About { label, explanation, helps: Vec::new(), unset: phrase("", "") };
    match key {
        Key::Rules => about(phrase("Rules", "규칙"), phrase(
            "Party has three lives and a timer that tightens. In points, nobody is out.",
            "파티는 목숨 3개에 제한 시간이 점점 줄어요. 점수 대결은 탈락이 없어요."))
            .with_help("rules", phrase(
                "classic is any word, one life and no timer; party is the dictionary, three lives and 20 seconds that tighten; points is eight scored turns each, with stars and ahas. The flags below override it [default: classic]",
                "classic: 아무 단어, 목숨 1개. party: 사전, 목숨 3개, 20초부터 점점 짧게. points: 스타상과 아차상이 걸린 8라운드 점수 대결. 아래 옵션이 우선해요 [기본값: classic]")),
        Key::Daily => about(phrase("Daily", "오늘의 판"), phrase(
            "Today's prizes and first letter, the same for everyone.",
            "오늘의 상 글자와 첫 글자는 누구에게나 같아요."))
            .with_help("daily", phrase(
                "Play today's points game, which is the same for everyone",
                "누구에게나 같은 오늘의 점수 대결을 해요")),
        Key::Rounds if tab == Tab::Words => about(phrase("Rounds", "라운드"), phrase(
            "A round is one word from each player.",
            "한 라운드에 한 사람이 한 단어씩 내요."))
            .with_help("rounds", phrase("Points: each player's turns [default: 8]", "점수 대결: 라운드 수 [기본값: 8]")),
        Key::Prizes => about(phrase("Prizes", "상 글자"), phrase(
            "Each round's stars, a slash and its ahas, as p/e,mb/a. Left empty, they are drawn.",
            "라운드마다 스타상/아차상 글자를 ㄱㅁ/ㅅ,ㅂ/ㅇ처럼 적어요. 비워 두면 무작위예요."))
            .with_help("prizes", phrase(
                "Points: each round's star letters, a slash and its aha letters, as p/e,mb/a,/t; drawn unless told",
                "점수 대결: 라운드마다 스타상 글자/아차상 글자(예: ㄱㅁ/ㅅ,ㅂ/ㅇ). 생략하면 무작위로 정해요")),
        Key::Computer if tab == Tab::Words => about(phrase("Computer", "컴퓨터"), phrase(
            "It takes the last seat, so one person can play.",
            "컴퓨터가 마지막 순서로 참가해서 혼자서도 할 수 있어요."))
            .with_help("computer", phrase("Seat a computer last", "컴퓨터가 마지막 순서로 참가해요"))
            .when_unset(phrase("none", "없음")),
        Key::Computer => about(phrase("Computer", "컴퓨터"), phrase(
            "Me matches the first player's recent form. Or type an average, from 20 to 100.",
            "'내 수준'은 1번의 최근 실력에 맞춰요. 평균 점수(20~100)를 입력해도 돼요."))
            .with_help("computer", phrase(
                "Seat a computer last: easy, normal, hard, expert, me, or its average at 501, from 20 to 100",
                "컴퓨터가 마지막 순서로 참가해요: easy, normal, hard, expert, me 또는 501 평균(20~100)"))
            .when_unset(phrase("none", "없음")),
        Key::Language => about(phrase("Language", "언어"), phrase(
            "Auto makes the game Korean if the first word is in Hangul.",
            "자동이면 첫 단어가 한글일 때 한국어 게임이 돼요."))
            .with_help("lang", phrase(
                "The dictionary's language; ko also applies 두음법칙",
                "사전의 언어. ko이면 두음법칙도 적용해요"))
            .when_unset(phrase("auto", "자동")),
        Key::Words => about(phrase("Words", "단어"), phrase(
            "Which words count as real.",
            "어떤 단어를 인정할지 정해요."))
            .with_help("dictionary", phrase("Require real words", "사전에 있는 단어만 인정해요"))
            .with_help("no-dictionary", phrase("Accept any word, even under party rules", "파티 규칙에서도 아무 단어나 인정해요"))
            .with_help("theme", phrase("Only the words of this built-in list count", "이 주제의 단어만 인정해요")),
        Key::List => about(phrase("List file", "목록 파일"), phrase(
            "Type the path of a text, CSV or Excel file, or drag it in.",
            "텍스트, CSV, 엑셀 파일의 경로를 입력하거나 끌어다 놓으세요.")),
        Key::Bank => about(phrase("Word bank", "단어 은행"), phrase(
            "Shows the words of the list that are still to be played.",
            "목록에서 아직 나오지 않은 단어를 화면에 보여 줘요."))
            .with_help("word-bank", phrase(
                "Show the words of the list that are still to be played",
                "목록에서 아직 나오지 않은 단어를 보여 줘요")),
        Key::Lives if tab == Tab::Darts => about(phrase("Lives", "목숨"), phrase(
            "This many hits on your double put you out.",
            "내 더블을 몇 번 맞으면 탈락인지 정해요."))
            .with_help("lives", phrase("Killer: each player's lives [default: 3]", "킬러: 각자의 목숨 수 [기본값: 3]")),
        Key::CountDoubles => about(phrase("Doubles", "더블 시도"), phrase(
            "After a total, asks how many darts were at a double, for your checkout rate.",
            "합계를 넣으면 더블을 몇 발 노렸는지 물어서 체크아웃 성공률을 내요."))
            .with_help("count-doubles", phrase(
                "X01: after a total, ask how many darts were thrown at a double",
                "01 게임: 합계를 넣으면 더블을 몇 발 노렸는지 물어요")),
        Key::Lives => about(phrase("Lives", "목숨"), phrase(
            "With more than one, the last player left wins.",
            "2개 이상이면 마지막까지 남은 사람이 이겨요."))
            .with_help("lives", phrase(
                "With more than one, the last player left wins [default: 1]",
                "목숨 수. 2개 이상이면 마지막에 남은 사람이 이겨요 [기본값: 1]")),
        Key::Timer => about(phrase("Timer", "제한 시간"), phrase(
            "Seconds for a turn; 0 is no timer.",
            "한 차례의 제한 시간(초)이에요. 0이면 제한이 없어요."))
            .with_help("timer", phrase(
                "The time for a turn; 0 is no timer [default: 0, or 30 for points among people]",
                "한 차례의 제한 시간(초). 0이면 없어요 [기본값: 0, 사람끼리 점수 대결은 30]")),
        Key::Assist => about(phrase("Assist", "실수 봐주기"), phrase(
            "A faulty word is handed back, not punished.",
            "규칙에 어긋난 단어를 내도 벌칙 없이 다시 입력해요."))
            .with_help("assist", phrase(
                "Hand a faulty word back instead of punishing it",
                "규칙에 어긋난 단어를 벌칙 없이 다시 입력하게 해요"))
            .with_help("no-assist", phrase(
                "Punish a faulty word, even against the easy computer",
                "컴퓨터 난이도가 쉬움이어도 실수를 봐주지 않아요")),
        Key::Memory => about(phrase("Memory", "기억력 모드"), phrase(
            "Hides all but the last word until the end.",
            "게임이 끝날 때까지 마지막 단어만 보여요."))
            .with_help("memory", phrase("Hide all but the last word until the end", "끝날 때까지 마지막 단어만 보여 줘요")),
        Key::Seed => about(phrase("Seed", "시드"), phrase(
            "Type a number to make chance repeat itself.",
            "같은 숫자를 넣으면 무작위 결과가 매번 똑같이 나와요."))
            .with_help("seed", match tab {
                Tab::Words => phrase("Repeat the computer's words and the prizes of a points game", "컴퓨터의 단어와 점수 대결의 상 글자가 똑같이 나오게 해요"),
                Tab::Darts => phrase(
                    "Repeat the computer, the prizes of a thrown game, and Killer's numbers",
                    "컴퓨터의 다트, 상의 위치, 킬러 번호가 똑같이 나오게 해요"),
            }),
        Key::PlayOn => about(phrase("Play on", "끝까지 하기"), phrase(
            "Whoever is out leaves, and the last one left wins.",
            "탈락한 사람은 빠지고, 마지막에 남은 사람이 이겨요."))
            .with_help("play-on", phrase(
                "Whoever is out leaves, and the rest play on until one wins",
                "탈락한 사람은 빠지고 한 사람이 남을 때까지 계속해요")),
        Key::Reverse => about(phrase("Backwards", "앞말잇기"), phrase(
            "A word ends with the first letter of the word before.",
            "앞 단어의 첫 글자로 끝나는 단어를 말해요."))
            .with_help("reverse", phrase(
                "A word ends with the first letter of the word before",
                "앞말잇기: 앞 단어의 첫 글자로 끝나는 단어를 말해요")),
        Key::Length => about(phrase("Length", "글자 수"), phrase(
            "Exactly this many letters. In Korean, 3 is 쿵쿵따.",
            "글자 수가 딱 맞는 단어만 돼요. 3이면 쿵쿵따예요."))
            .with_help("length", phrase(
                "Every word has exactly this many letters",
                "단어의 글자 수를 정해요. 한국어로 3이면 쿵쿵따예요"))
            .when_unset(phrase("any", "자유")),
        Key::BaseWords => about(phrase("Base words", "기본형만"), phrase(
            "No plurals or other inflections, in English.",
            "영어에서 복수형과 활용형은 인정하지 않아요."))
            .with_help("base-words", phrase(
                "Use the English dictionary without plurals and other inflections",
                "영어 사전에서 복수형과 활용형을 빼요"))
            .with_help("no-base-words", phrase("Points: accept plurals and other inflections too", "점수 대결: 복수형과 활용형도 인정해요")),
        Key::DeadEnds => about(phrase("Dead ends", "한방 단어"), phrase(
            "A word that none can follow wins, frees the next letter, or is handed back.",
            "이을 말이 없는 단어를 인정할지, 아무 글자로나 잇게 할지, 금지할지 정해요."))
            .with_help("dead-ends", phrase(
                "A word that none can follow wins, frees the next letter, or is handed back [default: free with lives, a theme, a list or the easy computer, else win]",
                "한방 단어를 인정(win), 다음 글자 자유(free), 금지(ban) [기본값: 목숨 2개 이상, 주제, 목록, 난이도 쉬움이면 free, 아니면 win]")),
        Key::Family => about(phrase("Family", "고운 말만"), phrase(
            "A rude word is handed back.",
            "욕설을 내면 다시 입력해야 해요."))
            .with_help("family", phrase("Hand a rude word back", "욕설을 내면 다시 입력하게 해요"))
            .with_help("no-family", phrase(
                "Accept rude words, even with the easy computer or a word list",
                "난이도 쉬움이나 단어 목록에서도 욕설을 허용해요")),
        Key::Rounds => about(phrase("Rounds", "라운드"), phrase(
            "A round is three darts for each player.",
            "한 라운드에 각자 세 발씩 던져요."))
            .with_help("rounds", phrase(
                "Rounds of three darts in Kakao (1, or 3 if thrown or at a real board), Count-Up (8) or Shanghai (7). In X01 and cricket, a limit for each leg",
                "세 발씩 던지는 라운드 수: 카카오(1, 직접 던지기와 실제 다트판은 3), 카운트업(8), 상하이(7). 01 게임과 크리켓에서는 라운드 제한이에요")),
        Key::In => about(phrase("In", "시작 조건"), phrase(
            "With double in, nothing scores before a double.",
            "더블 인은 더블을 맞혀야 점수가 깎이기 시작해요."))
            .with_help("in", phrase(
                "X01: how a leg opens [default: straight]",
                "01 게임: 레그의 시작 조건 [기본값: straight]")),
        Key::Out => about(phrase("Out", "마무리"), phrase(
            "The last dart. Master is a double or a treble.",
            "마지막 다트의 조건이에요. 마스터는 더블이나 트리플이에요."))
            .with_help("out", phrase(
                "X01: how a leg ends [default: double]",
                "01 게임: 레그의 마무리 조건 [기본값: double]")),
        Key::Legs => about(phrase("Legs", "레그"), phrase(
            "First to this many. Best of five is 3.",
            "몇 레그 선승인지 정해요. 5판 3선승이면 3이에요."))
            .with_help("legs", phrase(
                "X01 and cricket: first to this many legs [default: 1]",
                "01 게임, 크리켓: 먼저 이겨야 하는 레그 수 [기본값: 1]")),
        Key::Sets => about(phrase("Sets", "세트"), phrase(
            "First to this many; each is won by the legs above.",
            "몇 세트 선승인지 정해요. 위의 레그 수를 먼저 따면 한 세트예요."))
            .with_help("sets", phrase(
                "X01 and cricket: first to this many sets [default: 1]",
                "01 게임, 크리켓: 먼저 이겨야 하는 세트 수 [기본값: 1]")),
        Key::First => about(phrase("First", "선공"), phrase(
            "The seat that starts. It can also be chosen before the first dart.",
            "먼저 던질 사람의 번호예요. 첫 다트 전에도 바꿀 수 있어요."))
            .with_help("first", phrase(
                "The seat that starts the first leg [default: 1]",
                "첫 레그를 시작할 사람의 번호 [기본값: 1]")),
        Key::Teams => about(phrase("Teams", "팀 수"), phrase(
            "Seats are dealt to the sides in turn: 1 and 3 play 2 and 4.",
            "번갈아 가며 팀을 나눠요. 넷이 두 팀이면 1·3번 대 2·4번이에요."))
            .with_help("teams", phrase(
                "X01, cricket and Count-Up: deal the seats to this many sides in turn",
                "01 게임, 크리켓, 카운트업: 팀 수. 번호 순서대로 번갈아 나눠요"))
            .when_unset(phrase("off", "개인전")),
        Key::Starts => about(phrase("Starts", "핸디캡"), phrase(
            "A handicap: a start for each side, as 501,301.",
            "501,301처럼 사람이나 팀마다 시작 점수를 달리해요."))
            .with_help("starts", phrase(
                "X01: a start for each side, as 501,301",
                "01 게임: 사람별 또는 팀별 시작 점수(예: 501,301)")),
        Key::FatBull => about(phrase("Fat bull", "팻 불"), phrase(
            "The outer bull counts as the inner.",
            "바깥 불도 안쪽 불(50점)로 쳐요."))
            .with_help("fat-bull", phrase("The outer bull counts as the inner", "바깥 불도 안쪽 불로 쳐요")),
        Key::SoftTip => about(phrase("Soft-tip", "소프트 다트"), phrase(
            "As the machines play: 15 rounds, and in X01 a fat bull and straight out.",
            "전자 다트 규칙이에요. 15라운드이고, 01 게임은 팻 불에 오픈 아웃이에요.")),
        Key::RoundLimit => about(phrase("Rounds", "라운드 제한"), phrase(
            "After this many visits each, the score decides the leg, or in steel-tip X01 the bull.",
            "이 라운드까지 안 끝나면 점수로, 하드 다트 01 게임은 불 승부로 정해요."))
            .when_unset(phrase("any", "없음")),
        Key::RealBoard => about(phrase("Real board", "실제 다트판"), phrase(
            "Throw at your own board, and enter each dart. The game awards the prizes.",
            "다트판에 던지고 맞힌 곳을 입력해요. 상은 게임이 알아서 줘요."))
            .with_help("real-board", phrase(
                "Kakao darts at your own board: enter darts such as T20, and the game awards the prizes",
                "실제 다트판에서 하는 카카오 다트. T20처럼 입력하면 상은 게임이 줘요")),
        Key::PrizeWedges => about(phrase("Prizes", "상 숫자"), phrase(
            "Each round's stars, a slash and its ahas, as 4/9+2,7/10+1. Left empty, they are drawn.",
            "라운드마다 스타상/아차상 숫자를 4/9+2,7/10+1처럼 적어요. 비워 두면 무작위예요."))
            .with_help("prizes", phrase(
                "Real board: each round's star points, a slash and its aha points, as 4/9+2,7/10+1; drawn by default",
                "실제 다트판: 라운드마다 스타상 숫자/아차상 숫자(예: 4/9+2,7/10+1). 생략하면 무작위로 정해요")),
        Key::Throw => about(phrase("Throw", "직접 던지기"), phrase(
            "Throw on the screen with Space, at one of three speeds.",
            "화면에서 Space로 던져요. 속도는 세 가지예요."))
            .with_help("throw", phrase("Throw the darts on the screen, with Space", "화면에서 Space로 다트를 직접 던져요"))
            .with_help("speed", phrase(
                "How fast the lines of a thrown game sweep [default: normal]",
                "직접 던질 때 선이 움직이는 속도 [기본값: normal]"))
            .when_unset(phrase("off", "끔")),
        Key::Numbers => about(phrase("Numbers", "번호"), phrase(
            "One for each player, as 20,3,7. Left empty, they are drawn.",
            "20,3,7처럼 한 사람에 하나씩 적어요. 비워 두면 무작위로 정해요."))
            .with_help("numbers", phrase(
                "Killer: each player's number, as 20,3,7; the screen draws them unless told",
                "킬러: 각자의 번호(예: 20,3,7). 게임 화면에서는 생략하면 무작위로 정해요")),
    }
}

/// An option has the same label on both screens.
pub fn label(key: Key) -> Phrase {
    about(key, Tab::Words).label
}

pub fn gate(gate: Gate) -> Phrase {
    match gate {
        Gate::Straight => phrase("straight", "오픈"),
        Gate::Double => phrase("double", "더블"),
        Gate::Master => phrase("master", "마스터"),
    }
}

/// Words an option's value for the form. One that is left to chance, or not given yet, is empty.
pub fn value(key: Key, value: &Value, ui: Ui) -> String {
    match value {
        Value::Unset => about(key, Tab::Words).unset.say(ui),
        Value::Switch(true) => say!(ui, "on"; "켬"),
        Value::Switch(false) => say!(ui, "off"; "끔"),
        Value::Number(0) if key == Key::Timer => say!(ui, "off"; "끔"),
        Value::Number(number) => number.to_string(),
        Value::Numbers(numbers) => numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(","),
        Value::Seed(seed) => seed.to_string(),
        Value::Preset(Preset::Classic) => say!(ui, "classic"; "기본"),
        Value::Preset(Preset::Party) => say!(ui, "party"; "파티"),
        Value::Preset(Preset::Points) => say!(ui, "points"; "점수 대결"),
        Value::Prizes(prizes) => prizes.to_string(),
        Value::Wedges(prizes) => prizes.to_string(),
        Value::Skill(skill) => skill.say(ui),
        Value::Lang(lang) => lang.say(ui),
        Value::Source(Source::Any) => say!(ui, "any"; "아무 단어"),
        Value::Source(Source::Dictionary) => say!(ui, "dictionary"; "사전"),
        Value::Source(Source::List(_)) => say!(ui, "word list"; "단어 목록"),
        Value::Source(Source::Theme(theme)) => theme.say(ui).to_lowercase(),
        Value::List(list) => list.name.clone(),
        Value::DeadEnds(DeadEnds::Win) => say!(ui, "win"; "인정"),
        Value::DeadEnds(DeadEnds::Free) => say!(ui, "free"; "다음 글자 자유"),
        Value::DeadEnds(DeadEnds::Ban) => say!(ui, "ban"; "금지"),
        Value::Gate(way) => gate(*way).say(ui),
        Value::Speed(speed) => super::throwing::speed(*speed).say(ui),
    }
}
