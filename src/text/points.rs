//! The points game, the daily game, and the challenge of a word.

use jiff::civil::Date;

use super::grammar::signed;
use super::korean::{OBJECT, SUBJECT, TOPIC, person, word};
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::game::Prize;
use crate::stats::DailyRecord;
use crate::words::points::review::Better;
use crate::words::points::{MISS_POINTS, Scored};
use crate::words::{Lang, Word};

phrases! {
    STAR_AND_AHA = "★star/#aha", "★스타/#아차";
    WORTH = "Nobody is out. A letter is 1 point, and a slip is −5.", "탈락은 없어요. 한 글자에 1점, 틀리면 −5점이에요.";
    WORTH_IN_KOREAN = "Nobody is out. A syllable is 2 points, and a slip is −5.", "탈락은 없어요. 한 글자에 2점, 틀리면 −5점이에요.";
    STAR_RULE = "The star letter doubles the word, and your last.", "스타상 글자가 있으면 이번과 앞 점수가 두 배예요.";
    STAR_RULE_IN_KOREAN = "The star initial (초성) doubles the word, and your last.", "스타상 초성이 있으면 이번과 앞 점수가 두 배예요.";
    AHA_RULE = "The aha letter makes it a loss, star or not.", "아차상 글자가 있으면 무조건 감점이에요.";
    AHA_RULE_IN_KOREAN = "The aha initial (초성) makes it a loss, star or not.", "아차상 초성이 있으면 무조건 감점이에요.";
    LINK_IS_FREE = "That letter wins no prize.", "그 글자에는 상이 붙지 않아요.";
    DAY_GOES_ON = "You have begun this daily game, so it goes on where you left it.", "이미 시작한 오늘의 판이라 하던 곳에서 이어서 해요.";
    NO_HOUSE_WORDS = "The daily game is the same for everyone, so no word can be allowed.", "오늘의 판은 누구에게나 같아서 단어를 따로 인정할 수 없어요.";
    RESULT_STANDS = "A finished daily game cannot be undone.", "끝난 오늘의 판은 되돌릴 수 없어요.";
    ENTER_FOR_TODAY = "Enter for today's game", "Enter를 누르면 오늘의 판";
    DOUBLES = "doubles", "두 배";
    LOSES = "loses", "감점";
    TYPE_FOR_FREE_PLAY = "Enter for a game with new prizes", "Enter를 누르면 스타상과 아차상을 바꿔 한 판 더";
    LIST_PLAYED_OUT = "Every word of the list has been played.", "목록의 단어가 모두 나왔어요.";
    NOTHING_TO_CHALLENGE = "There is no word to look up yet.", "아직 찾아볼 단어가 없어요.";
    NO_DICTIONARY_FOR_SCRIPT = "There is no dictionary for that script, only for English and Korean.", "이 문자는 사전이 없어요. 영어와 한국어만 찾아볼 수 있어요.";
    CHALLENGE = "Challenge", "이의 제기";
    TABLE_DECIDES = "The table decides.", "다 같이 정하세요.";
    LET_IT_STAND = "let it stand", "그냥 인정하기";
}

messages! {
    loses_points(who: impl Say) => "{} scores {}.", en(&who), signed(MISS_POINTS); "{} {}점.", ko(&who), signed(MISS_POINTS);
    doubled(before: i32) => "{} becomes {}", signed(before), signed(2 * before); "앞 점수 {} → {}", signed(before), signed(2 * before);
    best_word(best: &Word, score: i32, who: impl Say) =>
        "Best word: {best}, {} for {}.", signed(score), en(&who);
        "최고의 단어: {best} {}점({})", signed(score), ko(&who);
    better_word(who: impl Say, better: &Better) =>
        "{}, round {}: {} would have gained {} more.", en(&who), better.round, better.word, better.gain;
        "{}의 {}라운드: {} 냈다면 합계가 {}점 더 높았어요.", ko(&who), better.round, word(&better.word, OBJECT), better.gain;
    better_word_short(who: impl Say, better: &Better) =>
        "{}:\u{a0}{}\u{a0}(round\u{a0}{})", en(&who), better.word, better.round;
        "{}:\u{a0}{}({}라운드)", ko(&who), better.word, better.round;
    better_words(words: &str) => "Would have scored more: {words}"; "더 높았을 단어: {words}";
    seconds_a_turn(seconds: u32) => "↓ {seconds} s a turn"; "↓ 이제 {seconds}초";
    is_a_word(known: Word) => "\"{known}\" is in the dictionary."; "{} 사전에 있어요.", word(format!("\"{known}\""), TOPIC);
    is_a_word_meaning(known: Word, meaning: String) => "\"{known}\" is in the dictionary: {meaning}"; "{} 사전에 있어요: {meaning}", word(format!("\"{known}\""), TOPIC);
    is_no_word(unknown: &Word) => "\"{unknown}\" is not in the dictionary."; "{} 사전에 없어요.", word(format!("\"{unknown}\""), TOPIC);
    is_no_noun(verb: &Word) => "\"{verb}\" is a verb or an adjective, and no noun."; "{} 명사가 아니라 동사나 형용사예요.", word(format!("\"{verb}\""), TOPIC);
    fault_of(who: impl Say) => "make it {}'s fault", en(&who); "{} 틀린 것으로 하기", person(&who, SUBJECT);
}

pub fn against_par(score: i32, par: i32, ui: Ui) -> String {
    match score - par {
        0 => say!(ui, "That is exactly par."; "기준 점수와 똑같아요."),
        over @ 1.. => say!(ui, "That beats the par of {par} by {over}."; "기준 {par}점보다 {over}점 높아요."),
        under => {
            say!(ui, "That is {} short of the par of {par}.", -under; "기준 {par}점보다 {}점 낮아요.", -under)
        }
    }
}

pub fn pars_chain(chain: &[Word], ui: Ui) -> String {
    let words = Vec::from_iter(chain.iter().map(Word::text)).join(" ");
    say!(ui, "A good player made par with: {words}"; "기준 점수를 낸 단어: {words}")
}

/// Says how the daily game of this day stands among its player's others.
pub fn daily_news(record: &DailyRecord, day: Date, ui: Ui) -> String {
    let (score, tries) = record.on(day).unwrap_or_default();
    let (first, best, run) =
        (signed(score), signed(record.best_except(None).unwrap_or(score)), record.run(day));
    let news = match record.best_except(Some(day)) {
        _ if tries > 1 => say!(ui,
            "Your first try, {first}, is the one that counts. Your best is {best}.";
            "기록에는 첫 도전의 {first}점이 남아요. 최고 기록은 {best}점이에요."),
        Some(before) if score > before => say!(ui,
            "A new daily best! It was {}.", signed(before); "신기록! 이전 기록은 {}점이에요.", signed(before)),
        _ => say!(ui, "Your daily best is {best}."; "최고 기록은 {best}점이에요."),
    };
    if run > 1 { say!(ui, "{news} {run} days in a row."; "{news} {run}일 연속!") } else { news }
}

/// One line about a daily game to paste to friends. It shows each round's prize, and no word.
pub struct DailyLine {
    pub day: Date,
    pub lang: Lang,
    pub score: i32,
    pub par: i32,
    pub turns: Vec<Scored>,
    pub try_number: usize,
    pub has_undone: bool,
    pub has_had_hint: bool,
}

impl Say for DailyLine {
    fn say(&self, ui: Ui) -> String {
        let Self { day, score, par, try_number, .. } = self;
        let sign = |turn: &Scored| match turn.prize {
            _ if turn.word.is_none() => '×',
            Some(Prize::Star) => '★',
            Some(Prize::Aha) => '#',
            None => '·',
        };
        let signs: String = self.turns.iter().map(sign).collect();
        let lang = self.lang.code();
        let helps = [
            (*try_number > 1).then(|| say!(ui, "try {try_number}"; "{try_number}번째 도전")),
            self.has_undone.then(|| say!(ui, "undo"; "되돌리기")),
            self.has_had_hint.then(|| say!(ui, "hint"; "힌트")),
        ];
        let helps = helps.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let helps = if helps.is_empty() { helps } else { format!(" ({helps})") };
        say!(ui, "hotseat {day} {lang}: {score}, par {par} {signs}{helps}"; "hotseat {day} {lang}: {score}점, 기준 {par} {signs}{helps}")
    }
}

/// The paragraphs of help that take the place of those about going out.
#[rustfmt::skip]
pub(super) fn help(lang: Lang, has_aha: bool) -> Vec<Phrase> {
    let worth = match lang {
        Lang::English => phrase(
            "Nobody is out, and the highest total wins. A word is worth a point for each letter. A fault or giving up scores −5, and the next player gets the same letter.",
            "탈락 없이 합계가 가장 높은 사람이 이겨요. 한 글자에 1점이에요. 틀리거나 포기하면 −5점이고, 다음 사람이 같은 글자를 받아요."),
        Lang::Korean => phrase(
            "Nobody is out, and the highest total wins. A syllable is worth two points, and prize letters are initial consonants. A fault or giving up scores −5, and the next player gets the same letter.",
            "탈락 없이 합계가 가장 높은 사람이 이겨요. 한 글자에 2점이고, 상 글자는 초성이에요. 틀리거나 포기하면 −5점이고, 다음 사람이 같은 글자를 받아요."),
    };
    let star = phrase(
        "A word with the round's star letter ★ scores double, and doubles your last round too. The linking letter never counts.",
        "스타상(★) 글자가 들어가면 이번 점수와 내 앞 라운드 점수가 두 배가 돼요. 잇는 글자는 치지 않아요.");
    let aha = phrase(
        "A word with the aha letter # is a loss, star or not. A star in the next round doubles that loss.",
        "아차상(#) 글자가 들어가면 스타상이 있어도 그만큼 감점이에요. 다음 라운드의 스타상은 감점도 두 배로 만들어요.");
    [worth, star].into_iter().chain(has_aha.then_some(aha)).collect()
}
