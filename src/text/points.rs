//! The points game, the daily game, and the challenge of a word.

use super::grammar::{counted, listed, signed};
use super::korean::{OBJECT, SUBJECT, TOPIC, person, word};
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::game::{Game, Outcome, Prize, Roster};
use crate::stats::DailyRecord;
use crate::words::points::review::Better;
use crate::words::points::{Day, MISS_POINTS, Scored};
use crate::words::{Lang, Word, WordGame};

phrases! {
    TOTAL = "total", "합계";
    DOUBLES = "doubles", "두 배";
    LOSES = "loses", "감점";
    LINK_RULE = "Chain on the last letter. Nobody is out.", "끝 글자로 이어요. 탈락은 없어요.";
    LETTER_RULE = "A letter is 1 point, and a slip is −5.", "한 글자에 1점, 틀리면 −5점이에요.";
    SYLLABLE_RULE = "A syllable is 2 points, and a slip is −5.", "한 글자에 2점, 틀리면 −5점이에요.";
    STAR_RULE = "A star letter doubles this word and your last.", "스타상 글자는 이번과 앞 점수가 두 배예요.";
    AHA_RULE = "An aha letter makes it a loss, star or not.", "아차상 글자가 있으면 무조건 감점이에요.";
    LINK_IS_FREE = "The linking letter counts for neither.", "잇는 글자에는 상이 붙지 않아요.";
    TYPE_FOR_FREE_PLAY = "Enter for a game with new prizes", "Enter를 누르면 새 상 글자로 한 판 더";
    ENTER_FOR_REMATCH = "Enter for a rematch", "한 판 더? Enter를 누르세요";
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
        "{}, round {}: {} would have scored {}, not {}.", en(&who), better.round, better.word, signed(better.score), signed(better.in_place_of);
        "{}의 {}라운드: {} 냈다면 {}점이 아니라 {}점이었어요.", ko(&who), better.round, word(&better.word, OBJECT), signed(better.in_place_of), signed(better.score);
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

/// Says who won and with what. A player who is alone is compared with the par, once that is known.
pub fn verdict(game: &WordGame, outcome: &Outcome, par: Option<i32>, ui: Ui) -> String {
    let roster: &Roster = game.roster();
    let names: Vec<String> = outcome.first_placed().iter().map(|&seat| roster[seat].say(ui)).collect();
    let highest = outcome.first_placed().first().map_or(0, |&seat| game.sheet().total(seat));
    let points = signed(highest);
    let second = outcome.placings.get(1).map(|seats| signed(game.sheet().total(seats[0])));
    match (&names[..], second, par) {
        ([winner], Some(second), _) => {
            say!(ui, "{winner} wins by {points} to {second}."; "{winner} 승리! {points} 대 {second}")
        }
        ([_], None, None) => say!(ui, "You scored {points}."; "{points}점이에요."),
        ([_], None, Some(par)) => match highest - par {
            0 => say!(ui, "You scored {points}, exactly par."; "{points}점! 기준 점수와 똑같아요."),
            over @ 1.. => {
                say!(ui, "You scored {points}, which beats the par of {par} by {over}."; "{points}점! 기준 {par}점보다 {over}점 높아요.")
            }
            under => {
                say!(ui, "You scored {points}, {} short of the par of {par}.", -under; "{points}점! 기준 {par}점까지 {}점 남았어요.", -under)
            }
        },
        _ => {
            say!(ui, "A tie: {} have {points}.", listed(&names, "and"); "무승부! {} 모두 {points}점", names.join(", "))
        }
    }
}

impl Say for DailyRecord {
    fn say(&self, ui: Ui) -> String {
        let (counted_score, run) = (signed(self.counted), self.run);
        let best = signed(self.best_of_others.map_or(self.counted, |best| best.max(self.counted)));
        let news = match self.best_of_others {
            _ if self.try_number > 1 => say!(ui,
                "Your first try, {counted_score}, is the one that counts. Your best is {best}.";
                "기록에는 첫 도전의 {counted_score}점이 남아요. 최고 기록은 {best}점이에요."),
            Some(before) if self.counted > before => say!(ui,
                "A new daily best! It was {}.", signed(before); "신기록! 이전 기록은 {}점이에요.", signed(before)),
            _ => say!(ui, "Your daily best is {best}."; "최고 기록은 {best}점이에요."),
        };
        say!(ui, "{news} Run: {}.", counted(run, "day"); "{news} {run}일 연속!")
    }
}

/// One line about a daily game to paste to friends. It shows each round's prize, and no word.
pub struct DailyLine {
    pub day: Day,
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
pub(super) fn help(lang: Lang) -> Vec<Phrase> {
    let worth = match lang {
        Lang::English => phrase(
            "Nobody is out, and the highest total wins. A word is worth a point for each letter. A fault or giving up scores −5, and the next player gets the same letter.",
            "탈락 없이 합계가 가장 높은 사람이 이겨요. 한 글자에 1점이에요. 틀리거나 포기하면 −5점이고, 다음 사람이 같은 글자를 받아요."),
        Lang::Korean => phrase(
            "Nobody is out, and the highest total wins. A syllable is worth two points, and prize letters are initial consonants. A fault or giving up scores −5, and the next player gets the same letter.",
            "탈락 없이 합계가 가장 높은 사람이 이겨요. 한 글자에 2점이고, 상 글자는 초성이에요. 틀리거나 포기하면 −5점이고, 다음 사람이 같은 글자를 받아요."),
    };
    vec![worth, phrase(
        "A word with the round's aha letter # is a loss. Otherwise, one with a star letter ★ scores double, and doubles your last round too, even a loss. The linking letter never counts.",
        "아차상(#) 글자가 들어간 단어는 그만큼 감점이에요. 아차상 없이 스타상(★) 글자가 들어가면 이번 점수와 내 앞 라운드 점수가 두 배가 돼요. 감점도 두 배예요. 잇는 글자는 치지 않아요.")]
}
