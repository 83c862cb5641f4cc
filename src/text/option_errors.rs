//! Why a value cannot be read, and why options cannot go together.

use super::grammar::counted;
use super::korean::{SUBJECT, TOPIC, WITH, entry};
use super::options::label;
use super::say::{Say, Ui};
use crate::catalog::{BadValue, DART_GAMES, Exclusion, Key, OptionError, UnknownGame};
use crate::darts::games::killer::NumbersError;
use crate::words::Lang;

impl Say for UnknownGame {
    fn say(&self, ui: Ui) -> String {
        let Self(text) = self;
        let games = DART_GAMES.map(|game| game.to_string()).join(", ");
        say!(ui, "there is no game {text}; try {games}"; "{text} 게임은 없어요. 이 중에서 골라 주세요: {games}")
    }
}

impl Say for BadValue {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Number(key, text) => {
                let name = label(*key).get(ui).to_lowercase();
                say!(ui, "{name} must be a number, not {text}"; "{name}에는 숫자를 넣어 주세요: {text}")
            }
            Self::Skill(text) => say!(ui,
                "there is no level {text}; try easy, normal, hard, expert, me, or an average such as 45";
                "{text} 난이도는 없어요. easy, normal, hard, expert, me 또는 45 같은 평균 점수를 적어 주세요"),
            Self::Prizes(round) => say!(ui,
                "{round} is no round of prizes; write the star letters, a slash and the aha letters, as p/e,mb/a or ㄱㅁ/ㅅ";
                "상 글자를 읽을 수 없어요: {round}. 스타상 글자, 빗금, 아차상 글자 순으로 ㄱㅁ/ㅅ,ㅂ/ㅇ처럼 적어 주세요"),
            Self::Wedges(round) => say!(ui,
                "{round} is no round of prizes; write the stars, a slash and the ahas, each from 1 to 10 and none twice, as 4/9+2";
                "상 숫자를 읽을 수 없어요: {round}. 스타상, 빗금, 아차상 순으로 1~10의 서로 다른 숫자를 4/9+2처럼 적어 주세요"),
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
                "a word chain takes 2 to 10 players; add a second player or a computer, or play for points";
                "끝말잇기는 2~10명이 해요. 한 명을 더 넣거나 컴퓨터 대전이나 점수 대결을 골라 보세요"),
            Self::Excluded(key, exclusion) => {
                let name = label(*key).get(ui).to_lowercase();
                match exclusion {
                    Exclusion::OnlyForPoints => say!(ui,
                        "only a points game has the option \"{name}\"; add --rules points";
                        "'{name}' 설정은 점수 대결에만 있어요. --rules points와 함께 써 주세요"),
                    Exclusion::NotForPoints => say!(ui,
                        "nobody is out in a points game, so it has no option \"{name}\"; try --rules party";
                        "점수 대결에는 탈락이 없어서 '{name}' 설정을 쓸 수 없어요. --rules party를 써 보세요"),
                    Exclusion::NotAtRealBoard => say!(ui,
                        "darts at a real board are not thrown on the screen; leave out --throw or --real-board";
                        "실제 다트판에서는 화면에서 던질 수 없어요. --throw나 --real-board 중 하나를 빼 주세요"),
                    Exclusion::NotForDaily => say!(ui,
                        "the daily game is the same for everyone, so it has no option \"{name}\"; try --rules points";
                        "오늘의 끝말잇기는 모두에게 같아서 '{name}' 설정을 쓸 수 없어요. --rules points를 써 보세요"),
                }
            }
            Self::PointsWithoutWords => say!(ui,
                "a points game needs a dictionary, a theme or a word list";
                "점수 대결에는 사전, 주제, 단어 목록 중 하나가 있어야 해요"),
            Self::PrizeOutside(outside, Lang::English) => say!(ui,
                "no English word has the prize letter {outside}; write them as p/e, or add --lang ko";
                "영어 단어에는 {outside} 글자가 없어요. p/e처럼 적거나 --lang ko를 붙여 주세요"),
            Self::PrizeOutside(outside, Lang::Korean) => say!(ui,
                "no Korean word has the prize letter {outside}; write them as ㄱㅁ/ㅅ, or add --lang en";
                "한국어 단어에는 {outside} 글자가 없어요. ㄱㅁ/ㅅ처럼 적거나 --lang en을 붙여 주세요"),
            Self::NotForGame { flag, game, suits } => say!(ui,
                "--{flag} is no option of {game}; add --game {suits}";
                "{game} 게임에는 --{flag} 옵션이 없어요. --game {suits} 등과 함께 써 주세요"),
            Self::OutOfRange { key, value, range } => {
                let name = label(*key).get(ui).to_lowercase();
                say!(ui,
                    "{name} must be from {} to {}, not {value}", range.start(), range.end();
                    "{} {}~{} 사이여야 해요. {} 안 돼요", entry(name, TOPIC), range.start(), range.end(), entry(value, TOPIC))
            }
            Self::Start { value, range } => say!(ui,
                "the start must be from {} to {}, not {value}", range.start(), range.end();
                "시작 점수는 {}~{} 사이여야 해요. {} 시작할 수 없어요", range.start(), range.end(), entry(value, WITH)),
            Self::ComputerWithoutWords => say!(ui,
                "the computer needs a dictionary or a word list";
                "컴퓨터 대전에는 사전이나 단어 목록이 있어야 해요"),
            Self::BaseWordsWithoutEnglish => say!(ui,
                "base words need the English dictionary, as in --base-words --lang en";
                "기본형만 인정하려면 영어 사전이 있어야 해요. 예: --base-words --lang en"),
            Self::BanWithoutWords => say!(ui,
                "banning dead ends needs a dictionary, a theme or a word list";
                "한방 단어를 금지하려면 사전, 주제, 단어 목록 중 하나가 있어야 해요"),
            Self::CountWithoutDoubleOut => say!(ui,
                "darts at a double are counted only with double out; leave out --out or --count-doubles";
                "더블 시도는 더블 아웃에서만 세요. --out이나 --count-doubles 중 하나를 빼 주세요"),
            Self::NotInTournament(key) => {
                let name = label(*key).get(ui).to_lowercase();
                say!(ui,
                    "a tournament seats two people for each match, so it has no option \"{name}\"; leave that out";
                    "대회는 경기마다 두 사람의 자리를 알아서 정해요. '{name}' 설정은 빼 주세요")
            }
            Self::UnequalTeams { players, teams } => say!(ui,
                "{} cannot make {teams} sides of one size; try --players 4 --teams 2", counted(players, "player");
                "{players}명은 {teams}팀으로 똑같이 나눌 수 없어요. 예: --players 4 --teams 2"),
            Self::StartCount { starts, sides } => say!(ui,
                "each of the {sides} sides needs a start, but that is {}; write them as 501,301", counted(starts, "start");
                "시작 점수가 {sides}개 필요한데 {starts}개를 적었어요. 501,301처럼 적어 주세요"),
            Self::NoList => say!(ui,
                "type the path of the word list, or drag its file in";
                "단어 목록 파일의 경로를 입력하거나 파일을 끌어다 놓으세요"),
            Self::Numbers(NumbersError::Count { numbers, players }) => say!(ui,
                "each of the {players} players needs a number, but that is {}; write them as 20,3,7", counted(numbers, "number");
                "{players}명인데 번호는 {numbers}개예요. 한 사람에 하나씩 20,3,7처럼 적어 주세요"),
            Self::Numbers(NumbersError::NotOnBoard(number)) => say!(ui,
                "a player's number is from 1 to 20, not {number}; write them as 20,3,7";
                "번호는 1~20 사이여야 해요. {} 안 돼요", entry(number, TOPIC)),
            Self::Numbers(NumbersError::Twice(number)) => say!(ui,
                "two players have the number {number}; give each their own, as 20,3,7";
                "{} 두 번 나왔어요. 20,3,7처럼 서로 다른 번호를 적어 주세요", entry(number, SUBJECT)),
        }
    }
}
