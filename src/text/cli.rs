//! What the commands without a screen say, on standard error and in their tables.

use super::grammar::counted;
use super::grammar::listed;
use super::korean::{SUBJECT, nth, person};
use super::names::first_placed;
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::game::{Outcome, Roster, Seat};
use crate::words::lookup::Familiarity;
use crate::words::{Violation, Word};

phrases! {
    ARGUMENTS = "the arguments", "인자";
    READING_UNIX = "reading what you type; Ctrl+D ends it", "입력을 기다리고 있어요. 다 쓰면 Ctrl+D를 누르세요";
    READING_WINDOWS = "reading what you type; Ctrl+Z and Enter ends it", "입력을 기다리고 있어요. 다 쓰면 Ctrl+Z, Enter를 누르세요";
    NEEDS_TERMINAL =
        "the games need a terminal; without one, try `hotseat judge tank kick` or `hotseat score '1S2D*3T'`",
        "게임을 하려면 터미널이 필요해요. 터미널 없이는 `hotseat judge 사과 과자`나 `hotseat score '1S2D*3T'` 명령을 써 보세요";
    WHICH_DEMO = "say what the pipe holds: `hotseat demo words` or `hotseat demo darts`",
        "파이프로 넘긴 예제의 종류를 적어 주세요: `hotseat demo words` 또는 `hotseat demo darts`";
    NEEDS_ESCAPE_CODES =
        "this console cannot draw the games, as it lacks escape codes; use Windows Terminal, or on Windows 10 or later turn off \"Use legacy console\" in its properties",
        "이 콘솔은 이스케이프 코드를 지원하지 않아서 게임 화면을 띄울 수 없어요. Windows 터미널을 쓰거나, Windows 10 이상에서 콘솔 속성의 \"레거시 콘솔 사용\"을 꺼 주세요";
    ASSUMING_TWO_PLAYERS =
        "assuming two players; --players gives another number",
        "2명 기준으로 판정해요. 인원수는 --players 옵션으로 정해요";
    NOTHING_TO_JUDGE =
        "there are no words to judge; give some, as in `hotseat judge tank kick`",
        "판정할 단어가 없어요. `hotseat judge 사과 과자`처럼 적어 주세요";
    NOTHING_TO_SCORE =
        "there is nothing to score; give a game, as in `hotseat score '1S2D*3T'`",
        "계산할 점수가 없어요. `hotseat score '1S2D*3T'`처럼 적어 주세요";
    NOTHING_TO_DEFINE =
        "there is no word to look up; give some, as in `hotseat define tank`",
        "찾을 단어가 없어요. `hotseat define 사과`처럼 적어 주세요";
    NO_DARTS = "there are no darts; write them as T20 5 1", "입력한 점수가 없어요. T20 5 1처럼 적어 주세요";
    ONE_ROUND_A_LINE =
        "a Kakao round is one player's, so --players and --rounds do not apply; put each round on a line of its own, as '1S2D*3T'",
        "카카오 다트는 한 라운드씩 따로 계산해서 --players와 --rounds 옵션은 쓸 수 없어요. '1S2D*3T'처럼 한 줄에 하나씩 적어 주세요";
    NEEDS_NUMBERS =
        "this game needs each player's number; add them, as in --numbers 20,3,7",
        "이 게임은 사람마다 번호가 있어야 해요. --numbers 20,3,7처럼 적어 주세요";
    NO_FINISH = "no finish", "체크아웃 불가";
    BUST = "bust", "버스트";
    GAME_SHOT = "game shot", "게임 샷";
    PLAYER = "player", "이름";
    WIN = "win", "승리";
    LOSS = "loss", "패배";
    UNKNOWN = "unknown", "알 수 없음";
    LICENCES_INTRO = "The data in hotseat is selected and changed from these sources.", "hotseat의 데이터는 아래 자료에서 추려 내고 다듬은 것이에요.";
}

pub const VISIT_HEADINGS: [Phrase; 6] = [
    phrase("leg", "레그"),
    PLAYER,
    phrase("visit", "차례"),
    phrase("points", "득점"),
    phrase("score", "점수"),
    phrase("", ""),
];
pub const LETTER_HEADINGS: [Phrase; 3] =
    [phrase("letter", "글자"), phrase("verdict", "판정"), phrase("word", "단어")];

messages! {
    error(cause: impl Say) => "error: {}", en(&cause); "오류: {}", ko(&cause);
    at(place: impl Say, cause: impl Say) => "{}: {}", en(&place), en(&cause); "{}: {}", ko(&place), ko(&cause);
    line_of(source: impl Say, line: usize) => "{}, line {line}", en(&source); "{}, {line}번째 줄", ko(&source);
    word_of(place: impl Say, number: usize) => "{}, word {number}", en(&place); "{}, {} 단어", ko(&place), nth(number);
    entry(number: usize) => "entry {number}"; "{} 점수", nth(number);
    too_long_to_show(limit: usize) =>
        "this match has over {limit} darts, too many to show one by one; score still gives its result without --explain";
        "{limit}발이 넘는 경기라서 한 발씩 보여 줄 수 없어요. --explain 없이 score를 쓰면 결과는 볼 수 있어요";
    players_disagree(in_input: usize, by_flag: usize) =>
        "the input says {in_input} players, but --players says {by_flag}; leave one of them out";
        "입력에는 {in_input}명인데 --players 옵션은 {by_flag}명이에요. 둘 중 하나만 적어 주세요";
    bad_count_in_input(cause: impl Say) =>
        "the number before the words is the players, as in `3, [\"tank\", \"kick\"]`: {}", en(&cause);
        "단어 앞의 숫자는 인원수예요(예: `3, [\"tank\", \"kick\"]`): {}", ko(&cause);
    solved_for_two(players: usize) =>
        "the input says {players} players, but only a chain for two can be solved; leave the number out";
        "입력에는 {players}명인데, 둘이 하는 끝말잇기만 풀 수 있어요. 숫자를 빼 주세요";
    in_a_shell(cause: impl Say) =>
        "{}\ngive one round, in quotes: hotseat score '1S2D*3T'; --file reads many from a file", en(&cause);
        "{}\n한 라운드를 따옴표로 감싸 주세요: hotseat score '1S2D*3T'. 파일에 적은 여러 라운드는 --file로 읽어요", ko(&cause);
    left_as_it_is(cause: impl Say) => "{}; it is left as it is", en(&cause); "{}. 그대로 두었어요", ko(&cause);
    no_such_game(id: String) =>
        "no saved game has the id {id}; `hotseat history` lists them";
        "그런 ID의 게임이 없어요: {id}. `hotseat history` 명령으로 목록을 볼 수 있어요";
    terminal_failed(cause: impl Say) => "the terminal failed: {}", en(&cause); "터미널에 문제가 생겼어요: {}", ko(&cause);
    chain_has_fault(number: usize, violation: Violation) =>
        "word {number}: {}; give a chain with no fault, as in `hotseat solve tank kick`", en(&violation);
        "{} 단어: {}. `hotseat solve --lang ko 사과 과자`처럼 규칙에 맞는 단어만 적어 주세요", nth(number), ko(&violation);
    bad_ui_variable(value: String) =>
        "HOTSEAT_UI must be en or ko, not {value}";
        "HOTSEAT_UI 값은 en이나 ko여야 해요: {value}";
    out_on_turn(who: impl Say, turn: usize, violation: &Violation) =>
        "{} is out on turn {turn}: {}.", en(&who), en(violation);
        "{} {} 차례에 탈락했어요. {}.", person(&who, SUBJECT), nth(turn), ko(violation);
    nobody_out(words: usize) =>
        "Nobody is out after {}.", counted(words, "word");
        "탈락한 사람이 없어요. 나온 단어는 {words}개예요.";
}

/// The line under the table of `score`.
pub fn match_stands(outcome: &Outcome, to_throw: Option<Seat>, roster: &Roster, ui: Ui) -> String {
    let names = first_placed(outcome, roster, ui);
    let count = outcome.first_placed().len();
    match to_throw.map(|seat| roster[seat].say(ui)) {
        Some(name) => say!(ui, "{name} to throw."; "{name} 차례예요."),
        None if outcome.is_tie(roster) => say!(ui, "{names} tie."; "{names} 무승부예요."),
        None if count == 0 => say!(ui, "Nobody wins."; "이긴 사람이 없어요."),
        None if count > 1 => say!(ui, "{names} win."; "{names} 승리!"),
        None => say!(ui, "{names} wins."; "{names} 승리!"),
    }
}

pub fn definition(word: &Word, familiarity: Familiarity, meaning: Option<&str>, ui: Ui) -> String {
    let familiarity = match familiarity {
        Familiarity::Child => phrase("child", "쉬운 말"),
        Familiarity::Everyday => phrase("everyday", "일상어"),
        Familiarity::Familiar => phrase("familiar", "알 만한 말"),
        Familiarity::Rare => phrase("rare", "드문 말"),
    };
    let meaning = meaning.unwrap_or(
        phrase("a word, but there is no meaning for it here", "쓸 수 있는 단어지만 뜻풀이는 없어요").get(ui),
    );
    format!("{word} ({}): {meaning}", familiarity.get(ui))
}

pub fn no_noun(word: &Word, ui: Ui) -> String {
    say!(ui, "{word}: a verb or an adjective, and only nouns count"; "{word}: 동사나 형용사예요. 명사만 사전에 있어요")
}

pub fn no_definition(word: &Word, near: &[String], ui: Ui) -> String {
    if near.is_empty() {
        return say!(ui, "{word}: not in the dictionary"; "{word}: 사전에 없어요");
    }
    say!(ui, "{word}: not in the dictionary; try {}", listed(near, "or"); "{word}: 사전에 없어요. 비슷한 단어: {}", near.join(", "))
}
