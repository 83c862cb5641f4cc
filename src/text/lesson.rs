//! The captions of a worked example, made from its moves, and the labels around them.

use super::grammar::{counted, signed};
use super::korean::{SUBJECT, TOPIC, WITH, counting, entry, letter, nth, word};
use super::say::{Say, Ui};
use super::{games, scorer};
use crate::darts::kakao::{self, Throw};
use crate::darts::matches::Match;
use crate::darts::{DARTS_PER_VISIT, Ring};
use crate::game::{Game, Prize, Scoring, Seat};
use crate::lesson::{ChainLesson, ChainStep, Lesson, RoundLesson, RoundStep};
use crate::rules::link::first_letter;
use crate::words::{Fault, Violation};

phrases! {
    TURNS = "Turns", "차례";
    IS_KNOWN = "a known word", "있는 단어";
    EMPTY_SET = "empty", "비어 있음";
}

messages! {
    set_title(count: usize) => "Set of used words · {count}"; "나온 단어의 집합 · {count}개";
    players(count: usize) => "{count} players"; "{count}명";
    word_number(number: usize) => "word {number}"; "{} 단어", nth(number);
    seat_heading(number: usize) => "P{number}"; "{number}번";
}

/// Makes the caption of a step. Step 0 has none, and its caption is empty.
pub fn caption(lesson: &Lesson, step: usize, ui: Ui) -> String {
    match lesson {
        Lesson::Round(lesson) => of_round(lesson, lesson.steps()[step], ui),
        Lesson::Chain(lesson) => of_chain(lesson, lesson.steps()[step], ui),
        Lesson::Board(lesson) => of_match(lesson.log(step).game(), ui),
        Lesson::Scripted(..) => String::new(),
    }
}

/// Writes a round's sum, as in `−2 + 4 − 3`, with a question mark for each score that is still to come.
pub fn sum(scores: &[i32]) -> String {
    let terms =
        (0..DARTS_PER_VISIT).map(|index| scores.get(index).map_or("?".to_owned(), |&score| signed(score)));
    terms.collect::<Vec<_>>().join(" + ").replace("+ −", "− ")
}

fn of_round(lesson: &RoundLesson, step: RoundStep, ui: Ui) -> String {
    let scored = lesson.scored(step);
    match step {
        RoundStep::Opening => String::new(),
        RoundStep::Power(index) => {
            let throw = scored[index];
            let points = throw.points();
            let value = throw.base();
            match throw.ring {
                Ring::Single => {
                    say!(ui, "{throw} is {points} to the power 1: {value}."; "{throw}: {points}의 1제곱은 {value}")
                }
                Ring::Double => say!(ui, "{throw} is {points} squared: {points} × {points} = {value}.";
                    "{throw}: {points}의 제곱, {points} × {points} = {value}"),
                Ring::Treble => {
                    say!(ui, "{throw} is {points} cubed: {points} × {points} × {points} = {value}.";
                    "{throw}: {points}의 세제곱, {points} × {points} × {points} = {value}")
                }
            }
        }
        RoundStep::AskPrize(index) if lesson.round.throws()[index].prize == Some(Prize::Star) => {
            say!(ui, "It has a star. What changes?"; "스타상이 붙었어요. 점수는 어떻게 될까요?")
        }
        RoundStep::AskPrize(_) => {
            say!(ui, "It has an aha. What changes?"; "아차상이 붙었어요. 점수는 어떻게 될까요?")
        }
        RoundStep::Prize(index) => of_prize(&scored, index, ui),
        RoundStep::AskTotal => say!(ui, "What is the total?"; "모두 몇 점일까요?"),
        RoundStep::Total => {
            let total = signed(lesson.round.total());
            say!(ui, "The total is {total}."; "합계는 {total}점이에요.")
        }
    }
}

fn of_prize(round: &[Throw], index: usize, ui: Ui) -> String {
    let last_change = |index| {
        let values = kakao::values(round, index);
        format!("{} → {}", signed(values[values.len() - 2]), signed(values[values.len() - 1]))
    };
    let change = last_change(index);
    if round[index].prize == Some(Prize::Aha) {
        return say!(ui, "An aha negates only its own throw: {change}."; "아차상은 이번 점수만 마이너스: {change}");
    }
    let Some(before) = index.checked_sub(1) else {
        return say!(ui, "A star on the first throw doubles only that one: {change}."; "첫 다트의 스타상은 이번 점수만 2배: {change}");
    };
    let earlier = last_change(before);
    match round[before].prize {
        None => say!(ui, "A star doubles {change}, and the throw before it: {earlier}.";
            "스타상! 이번({change})과 바로 전({earlier})이 2배"),
        Some(Prize::Star) => say!(ui, "Stars stack: {change}, and the throw before again, {earlier}.";
            "스타상 중첩! {change}, 바로 전은 또 2배라 {earlier}"),
        Some(Prize::Aha) => say!(ui, "A star doubles {change}, and the aha before it too: {earlier}.";
            "스타상! {change}, 바로 전 아차상도 2배라 {earlier}"),
    }
}

fn of_chain(lesson: &ChainLesson, step: ChainStep, ui: Ui) -> String {
    let players = lesson.roster().count();
    let before = lesson.good;
    let [player, turn] = lesson.result();
    match (step, &lesson.fault) {
        (ChainStep::Opening, _) => String::new(),
        (ChainStep::Stands(place), _) => of_good_word(lesson, place, ui),
        (ChainStep::AskStands(0), _) => {
            let asked = &lesson.words[0];
            say!(ui, "The first word is \"{asked}\". Will it stand?"; "첫 단어는 {asked}. 통과할까요?")
        }
        (ChainStep::AskStands(place), _) => {
            let asked = &lesson.words[place];
            say!(ui, "Next is \"{asked}\". Will it stand?"; "다음은 {asked}. 통과할까요?")
        }
        (_, None) => {
            say!(ui, "No rule was broken, so the result is [0, 0]."; "규칙을 어긴 사람이 없어서 결과는 [0, 0]이에요.")
        }
        (ChainStep::Fault, Some((_, violation))) => of_fault(violation, ui),
        (ChainStep::AskWho, _) => {
            say!(ui, "Word {}, with {players} players. Who is out, and when?", before + 1;
            "{players}명일 때 {} 단어는 누구의 몇 번째 차례?", nth(before + 1))
        }
        (ChainStep::Player, _) if before == 0 => {
            say!(ui, "No word comes before it, so this is player 1."; "앞에 나온 단어가 없으니 1번이에요.")
        }
        (ChainStep::Player, _) => {
            say!(ui, "{} before it. {before} / {players} leaves {}, so player {player}.", counted(before, "word"), player - 1;
            "앞 단어 {before}개를 {} 나누면 나머지 {}. 그래서 {player}번!", entry(players, WITH), player - 1)
        }
        (ChainStep::Turn, _) if turn == 1 => {
            say!(ui, "No round is complete yet, so this is turn 1."; "몫은 0. 아직 첫 바퀴니까 첫 번째 차례예요.")
        }
        (ChainStep::Turn, _) => {
            say!(ui, "They make {}, so this is turn {turn}.", counted(turn - 1, "full round");
            "몫은 {}. {} 바퀴 돌았으니 {} 차례예요.", turn - 1, counting(turn - 1), nth(turn))
        }
        (ChainStep::Result, _) => {
            let who = lesson.roster()[Seat(player - 1)].say(ui);
            if lesson.words.len() > before + 1 {
                say!(ui, "{who} is out on turn {turn}. Later words do not count."; "{who}, {} 차례에 탈락! 그 뒤는 안 봐요.", nth(turn))
            } else {
                say!(ui, "{who} is out on turn {turn}."; "{who}, {} 차례에 탈락!", nth(turn))
            }
        }
    }
}

fn of_good_word(lesson: &ChainLesson, place: usize, ui: Ui) -> String {
    let played = &lesson.words[place];
    let Some(start) = lesson.needed(place) else {
        return say!(ui, "\"{played}\" opens the chain, and goes into the set."; "첫 단어는 {played}. 집합에 넣어요.");
    };
    let needed = start.letters().next().unwrap_or_default();
    let first = first_letter(played.key());
    if start.is_end() {
        say!(ui, "\"{played}\" ends with {needed}, and is new."; "{played}: {} 끝나는 새 단어예요.", letter(needed, WITH))
    } else if first == needed {
        say!(ui, "\"{played}\" starts with {needed}, and is new."; "{played}: {} 시작하는 새 단어예요.", letter(needed, WITH))
    } else {
        say!(ui, "{needed} may soften to {first}, so \"{played}\" links."; "두음법칙! {} {} 바꿔 이을 수 있어요.", letter(needed, TOPIC), letter(first, WITH))
    }
}

fn of_fault(violation: &Violation, ui: Ui) -> String {
    let played = &violation.word;
    let needed = violation.needed.as_ref().map(ToString::to_string).unwrap_or_default();
    match violation.fault {
        Fault::TooShort => say!(ui, "No: one letter is too short."; "탈락! 한 글자 단어는 안 돼요."),
        Fault::Repeat => {
            say!(ui, "No: the look-up finds \"{played}\" in the set."; "탈락! {} 이미 집합에 있어요.", word(format!("\"{played}\""), SUBJECT))
        }
        Fault::WrongStart => {
            say!(ui, "No: it starts with {}, but {needed} is needed.", violation.first_letter();
            "탈락! {} 시작해야 해요.", letter(&needed, WITH))
        }
        Fault::WrongEnd => say!(ui, "No: it ends with {}, but {needed} is needed.", violation.last_letter();
            "탈락! {} 끝나야 해요.", letter(&needed, WITH)),
        Fault::WrongLength => {
            let length = violation.length.unwrap_or_default();
            say!(ui, "No: a word needs exactly {length} letters."; "탈락! {} 글자 단어만 돼요.", counting(length))
        }
        Fault::UnknownWord => {
            say!(ui, "No: it is not among the words that count."; "탈락! 사전이나 목록에 없는 단어예요.")
        }
    }
}

fn of_match(game: &Match, ui: Ui) -> String {
    let Some(visit) = game.begun_visits().next_back() else { return String::new() };
    match games::news(game, visit, ui) {
        Some(news) => news,
        None if visit.ending.is_some() => scorer::visit_summary(game, visit, ui),
        None => {
            format!("{}: {} → {}", game.roster()[visit.seat].say(ui), visit.spelled(), signed(visit.standing))
        }
    }
}
