//! The games' options: their names, their values, and why some cannot be.

use super::grammar::counted;
use super::korean::{SUBJECT, TOPIC, WITH, entry};
use super::names::level;
use super::say::{Phrase, Say, Ui, phrase};
use crate::catalog::{BadValue, Choice, DART_GAMES, Key, OptionError, Preset, Vocabulary};
use crate::darts::games::gate::Gate;
use crate::darts::games::killer::NumbersError;
use crate::words::{DeadEnds, Lang};

pub struct About {
    pub label: Phrase,
    pub flag: &'static str,
    pub explanation: Phrase,
}

#[rustfmt::skip]
pub fn about(key: Key) -> About {
    let (flag, label, explanation) = match key {
        Key::Rules => ("--rules", phrase("Rules", "규칙"), phrase(
            "Party is real words, three lives and a 20-second timer.",
            "파티는 사전에 있는 단어만, 목숨 3개, 제한 시간 20초예요.")),
        Key::Computer => ("--computer", phrase("Computer", "컴퓨터"), phrase(
            "It takes the last seat, so one person can play.",
            "컴퓨터가 마지막 자리에 앉아서 혼자서도 할 수 있어요.")),
        Key::Language => ("--lang", phrase("Language", "언어"), phrase(
            "Auto makes the game Korean if the first word is in Hangul.",
            "자동이면 첫 단어가 한글일 때 한국어 게임이 돼요.")),
        Key::Words => ("--dictionary", phrase("Words", "단어"), phrase(
            "Which words count as real.",
            "어떤 단어를 인정할지 정해요.")),
        Key::List => ("--word-list", phrase("List file", "목록 파일"), phrase(
            "Type the path of a text, CSV or Excel file, or drag it in.",
            "텍스트, CSV, 엑셀 파일의 경로를 입력하거나 끌어다 놓으세요.")),
        Key::Bank => ("--word-bank", phrase("Word bank", "단어 은행"), phrase(
            "Shows the words of the list that are still to be played.",
            "목록에서 아직 나오지 않은 단어를 화면에 보여 줘요.")),
        Key::Lives => ("--lives", phrase("Lives", "목숨"), phrase(
            "With more than one, the last player left wins.",
            "2개 이상이면 마지막까지 남은 사람이 이겨요.")),
        Key::Timer => ("--timer", phrase("Timer", "제한 시간"), phrase(
            "Seconds for a turn; 0 is no timer.",
            "한 차례에 주는 시간(초)이에요. 0이면 제한이 없어요.")),
        Key::Assist => ("--assist", phrase("Assist", "실수 봐주기"), phrase(
            "A faulty word is handed back, not punished.",
            "규칙에 어긋난 단어를 내도 벌칙 없이 다시 입력해요.")),
        Key::Memory => ("--memory", phrase("Memory", "기억력 모드"), phrase(
            "Hides all but the last word until the end.",
            "게임이 끝날 때까지 마지막 단어만 보여요.")),
        Key::Seed => ("--seed", phrase("Seed", "시드"), phrase(
            "Type a number to make chance repeat itself.",
            "같은 숫자를 넣으면 무작위로 정하는 것이 똑같이 나와요.")),
        Key::PlayOn => ("--play-on", phrase("Play on", "끝까지 하기"), phrase(
            "Whoever is out leaves, and the last one left wins.",
            "탈락한 사람은 빠지고, 마지막에 남은 사람이 이겨요.")),
        Key::Reverse => ("--reverse", phrase("Backwards", "앞말잇기"), phrase(
            "A word ends with the first letter of the word before.",
            "앞 단어의 첫 글자로 끝나는 단어를 말해요.")),
        Key::Length => ("--length", phrase("Length", "글자 수"), phrase(
            "Exactly this many letters. In Korean, 3 is 쿵쿵따.",
            "정해진 글자 수의 단어만 돼요. 3이면 쿵쿵따예요.")),
        Key::BaseWords => ("--base-words", phrase("Base words", "기본형만"), phrase(
            "No plurals or other inflections, in English.",
            "영어에서 복수형과 활용형을 받지 않아요.")),
        Key::DeadEnds => ("--dead-ends", phrase("Dead ends", "한방 단어"), phrase(
            "A word that none can follow wins, frees the next letter, or is handed back.",
            "이을 말이 없는 단어를 인정할지, 다음 글자를 풀어 줄지, 금지할지 정해요.")),
        Key::Family => ("--family", phrase("Family", "고운 말만"), phrase(
            "A rude word is handed back.",
            "욕설은 받지 않고 다시 입력해요.")),
        Key::Rounds => ("--rounds", phrase("Rounds", "라운드"), phrase(
            "A round is three darts for each player.",
            "한 라운드에 한 사람이 세 번 던져요.")),
        Key::In => ("--in", phrase("In", "시작 조건"), phrase(
            "With double in, nothing scores before a double.",
            "더블이면 더블을 맞힌 뒤부터 점수가 나요.")),
        Key::Out => ("--out", phrase("Out", "마무리"), phrase(
            "The last dart. Master is a double or a treble.",
            "마지막 다트의 조건이에요. 마스터는 더블이나 트리플이에요.")),
        Key::Legs => ("--legs", phrase("Legs", "레그"), phrase(
            "First to this many. Best of five is 3.",
            "먼저 이만큼 이기면 돼요. 5판 3선승이면 3이에요.")),
        Key::Sets => ("--sets", phrase("Sets", "세트"), phrase(
            "First to this many; each is won by the legs above.",
            "먼저 이만큼 이기면 돼요. 한 세트는 위의 레그 수로 정해요.")),
        Key::Opponent => ("--computer", phrase("Computer", "컴퓨터"), phrase(
            "Me matches the first player's recent form. Or type an average, from 20 to 100.",
            "내 수준은 첫 사람의 최근 실력에 맞춰요. 20~100의 평균을 직접 입력해도 돼요.")),
        Key::First => ("--first", phrase("First", "선공"), phrase(
            "The seat that starts. It can also be chosen before the first dart.",
            "먼저 던질 사람의 번호예요. 첫 다트 전에도 바꿀 수 있어요.")),
        Key::Teams => ("--teams", phrase("Teams", "팀 수"), phrase(
            "Seats are dealt to the sides in turn: 1 and 3 play 2 and 4.",
            "자리 순서대로 팀을 나눠요. 넷이 두 팀이면 1·3번 대 2·4번이에요.")),
        Key::Starts => ("--starts", phrase("Starts", "핸디캡"), phrase(
            "A handicap: a start for each side, as 501,301.",
            "501,301처럼 편마다 시작 점수를 따로 정해요.")),
        Key::FatBull => ("--fat-bull", phrase("Fat bull", "팻 불"), phrase(
            "The outer bull counts as the inner.",
            "바깥 불도 안쪽 불(50점)로 쳐요.")),
        Key::RoundLimit => ("--rounds", phrase("Rounds", "라운드 제한"), phrase(
            "When everyone has had this many visits, the bull decides the leg.",
            "모두가 이만큼 던져도 안 끝나면 불에 가깝게 던진 쪽이 레그를 가져가요.")),
        Key::Throw => ("--throw", phrase("Throw", "직접 던지기"), phrase(
            "Throw on the screen with Space, at one of three speeds.",
            "화면에서 Space로 던져요. 속도는 세 가지예요.")),
        Key::Numbers => ("--numbers", phrase("Numbers", "번호"), phrase(
            "One for each player, as 20,3,7. Left empty, they are drawn.",
            "20,3,7처럼 한 사람에 하나씩 적어요. 비워 두면 무작위로 정해요.")),
    };
    About { label, flag, explanation }
}

pub fn gate(gate: Gate) -> Phrase {
    match gate {
        Gate::Straight => phrase("straight", "오픈"),
        Gate::Double => phrase("double", "더블"),
        Gate::Master => phrase("master", "마스터"),
    }
}

/// The value alone. One that is left to chance, or not given yet, is empty.
impl Say for Choice {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Rules(Preset::Classic) => say!(ui, "classic"; "기본"),
            Self::Rules(Preset::Party) => say!(ui, "party"; "파티"),
            Self::Opponent(Some(skill)) => skill.say(ui),
            Self::Computer(None) | Self::Opponent(None) => say!(ui, "none"; "없음"),
            Self::Computer(Some(own)) => level(*own).say(ui),
            Self::Language(None) => say!(ui, "auto"; "자동"),
            Self::Language(Some(Lang::English)) => say!(ui, "English"; "영어"),
            Self::Language(Some(Lang::Korean)) => say!(ui, "Korean"; "한국어"),
            Self::Words(Vocabulary::Any) => say!(ui, "any"; "아무 단어"),
            Self::Words(Vocabulary::Dictionary) => say!(ui, "dictionary"; "사전"),
            Self::Words(Vocabulary::List) => say!(ui, "word list"; "단어 목록"),
            Self::Words(Vocabulary::Theme(theme)) => theme.say(ui).to_lowercase(),
            Self::Assist(is_on)
            | Self::Bank(is_on)
            | Self::Memory(is_on)
            | Self::PlayOn(is_on)
            | Self::Reverse(is_on)
            | Self::BaseWords(is_on)
            | Self::FatBull(is_on)
            | Self::Family(is_on) => {
                if *is_on {
                    say!(ui, "on"; "켬")
                } else {
                    say!(ui, "off"; "끔")
                }
            }
            Self::Throw(Some(speed)) => super::throwing::speed(*speed).say(ui),
            Self::Timer(None) | Self::Throw(None) => say!(ui, "off"; "끔"),
            Self::Teams(None) => say!(ui, "off"; "개인전"),
            Self::RoundLimit(None) => say!(ui, "any"; "없음"),
            Self::Length(None) => say!(ui, "any"; "자유"),
            Self::DeadEnds(DeadEnds::Win) => say!(ui, "win"; "인정"),
            Self::DeadEnds(DeadEnds::Free) => say!(ui, "free"; "다음 글자 자유"),
            Self::DeadEnds(DeadEnds::Ban) => say!(ui, "ban"; "금지"),
            Self::In(way) | Self::Out(way) => gate(*way).say(ui),
            Self::First(count)
            | Self::Lives(count)
            | Self::Rounds(count)
            | Self::Legs(count)
            | Self::Sets(count) => count.to_string(),
            Self::Teams(Some(count))
            | Self::RoundLimit(Some(count))
            | Self::Timer(Some(count))
            | Self::Length(Some(count)) => count.to_string(),
            Self::Seed(Some(seed)) => seed.to_string(),
            Self::List(Some(list)) => list.name.clone(),
            Self::Numbers(Some(numbers)) | Self::Starts(Some(numbers)) => {
                numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
            }
            Self::List(None) | Self::Seed(None) | Self::Numbers(None) | Self::Starts(None) => String::new(),
        }
    }
}

impl Say for BadValue {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Game(text) => {
                let games = DART_GAMES.map(|game| game.to_string()).join(", ");
                say!(ui, "there is no game {text}; try {games}"; "{text} 게임은 없어요. 이 중에서 골라 주세요: {games}")
            }
            Self::Number(key, text) => {
                let label = about(*key).label.get(ui).to_lowercase();
                say!(ui, "{label} must be a number, not {text}"; "{label}에는 숫자를 넣어 주세요: {text}")
            }
            Self::Skill(text) => say!(ui,
                "there is no level {text}; try easy, normal, hard, expert, me, or an average such as 45";
                "{text} 수준은 없어요. easy, normal, hard, expert, me 또는 45 같은 평균을 적어 주세요"),
            Self::Numbers(key, text) => {
                let example = if *key == Key::Starts { "501,301" } else { "20,3,7" };
                say!(ui, "{text} is no list of numbers; write them as {example}";
                    "{} 숫자 목록이 아니에요. {example}처럼 적어 주세요", entry(text, TOPIC))
            }
        }
    }
}

impl Say for OptionError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Players(error) => error.say(ui),
            Self::NoOpponent => say!(ui,
                "a word chain takes 2 to 10 players; add a second player, or a computer";
                "끝말잇기는 2~10명이 해요. 한 사람을 더 넣거나 컴퓨터와 해 보세요"),
            Self::NotForGame { key, game, suits } => say!(ui,
                "{} is no option of {game}; add --game {suits}", about(*key).flag;
                "{game} 게임에는 {} 옵션이 없어요. --game {suits} 등과 함께 써 주세요", about(*key).flag),
            Self::OutOfRange { key, value, range } => {
                let label = about(*key).label.get(ui).to_lowercase();
                say!(ui,
                    "{label} must be from {} to {}, not {value}", range.start(), range.end();
                    "{} {}~{} 사이여야 해요. {} 안 돼요", entry(label, TOPIC), range.start(), range.end(), entry(value, TOPIC))
            }
            Self::Start { value, range } => say!(ui,
                "the start must be from {} to {}, not {value}", range.start(), range.end();
                "시작 점수는 {}~{} 사이여야 해요. {} 시작할 수 없어요", range.start(), range.end(), entry(value, WITH)),
            Self::ComputerWithoutWords => say!(ui,
                "the computer needs a dictionary or a word list";
                "컴퓨터와 하려면 사전이나 단어 목록이 있어야 해요"),
            Self::BaseWordsWithoutEnglish => say!(ui,
                "base words need the English dictionary, as in --base-words --lang en";
                "기본형만 받으려면 영어 사전이 있어야 해요. 예: --base-words --lang en"),
            Self::BanWithoutWords => say!(ui,
                "banning dead ends needs a dictionary, a theme or a word list";
                "한방 단어를 금지하려면 사전, 주제, 단어 목록 중 하나가 있어야 해요"),
            Self::UnequalTeams { players, teams } => say!(ui,
                "{} cannot make {teams} sides of one size; try --players 4 --teams 2", counted(players, "player");
                "{players}명으로는 같은 인원의 {teams}팀을 만들 수 없어요. 예: --players 4 --teams 2"),
            Self::StartCount { starts, sides } => say!(ui,
                "each of the {sides} sides needs a start, but that is {}; write them as 501,301", counted(starts, "start");
                "{sides}편에 시작 점수가 하나씩 필요한데 {starts}개예요. 501,301처럼 적어 주세요"),
            Self::NoList => say!(ui,
                "type the path of the word list, or drag its file in";
                "단어 목록 파일의 경로를 입력하거나 파일을 끌어다 놓으세요"),
            Self::Numbers(NumbersError::Count { numbers, players }) => say!(ui,
                "each of the {players} players needs a number, but that is {}; write them as 20,3,7", counted(numbers, "number");
                "{players}명에게 번호가 하나씩 필요한데 {numbers}개예요. 20,3,7처럼 적어 주세요"),
            Self::Numbers(NumbersError::NotOnBoard(number)) => say!(ui,
                "a player's number is from 1 to 20, not {number}; write them as 20,3,7";
                "번호는 1~20 사이여야 해요. {} 안 돼요", entry(number, TOPIC)),
            Self::Numbers(NumbersError::Twice(number)) => say!(ui,
                "two players have the number {number}; give each their own, as 20,3,7";
                "{} 두 번 나왔어요. 20,3,7처럼 서로 다른 번호를 적어 주세요", entry(number, SUBJECT)),
        }
    }
}
