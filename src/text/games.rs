//! What each game says of itself: its name, a line for the form, its help, and what its scoreboard adds.

use super::grammar::counted;
use super::korean::{SUBJECT, person};
use super::options::gate;
use super::say::{Message, Phrase, Say, Ui, en, phrase};
use crate::catalog::GameName;
use crate::darts::Visit;
use crate::darts::games::gate::Gate;
use crate::darts::games::killer::Feat;
use crate::darts::games::{Leg, Rules};
use crate::darts::matches::Match;
use crate::game::{Game, Side};

impl Say for GameName {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Words => say!(ui, "Word chain"; "끝말잇기"),
            Self::Kakao => say!(ui, "Kakao"; "카카오 다트"),
            Self::X01(start) => start.to_string(),
            Self::Cricket => say!(ui, "Cricket"; "크리켓"),
            Self::CutThroat => say!(ui, "Cut-throat"; "컷스로트"),
            Self::CountUp => say!(ui, "Count-Up"; "카운트업"),
            Self::Killer => say!(ui, "Killer"; "킬러"),
        }
    }
}

/// The game in one line, for the form and for before the first dart.
#[rustfmt::skip]
pub fn in_a_line(game: GameName) -> Phrase {
    match game {
        GameName::Words => phrase("Any word; the first to slip is out", "아무 단어나 가능, 먼저 틀리면 탈락"),
        GameName::Kakao => phrase("Three throws, with powers, stars and ahas", "세 번 던지기, 제곱과 스타상·아차상"),
        GameName::X01(..=301) => phrase("A short count down to exactly zero", "짧게 한 판, 점수를 깎아 정확히 0 만들기"),
        GameName::X01(_) => phrase("Count down to exactly zero", "점수를 깎아 정확히 0 만들기"),
        GameName::Cricket => phrase("Close 15 to 20 and the bull, and score on them", "15~20과 불을 닫고 점수 쌓기"),
        GameName::CutThroat => phrase("Cricket in which your points go to the others", "내가 낸 점수가 상대의 벌점인 크리켓"),
        GameName::CountUp => phrase("Every dart scores; the highest total wins", "맞힌 만큼 더해서 높은 쪽이 승리"),
        GameName::Killer => phrase("Hit your double, then take lives on theirs", "내 더블로 킬러가 되어 상대 목숨 뺏기"),
    }
}

/// The paragraphs of help that give the rules.
#[rustfmt::skip]
pub fn rules(rules: &Rules) -> Vec<Phrase> {
    match rules {
        Rules::X01(rules) => {
            let way_out = match rules.way_out {
                Gate::Double => phrase(
                    "Count down to exactly zero, ending on a double or the inner bull. Going below zero, leaving 1 or ending on another ring is a bust: the visit scores nothing.",
                    "점수를 깎아 정확히 0을 만들어요. 마지막은 더블이나 안쪽 불이어야 해요. 0을 넘기거나, 1이 남거나, 다른 영역으로 끝내면 버스트라서 그 차례는 0점이에요."),
                Gate::Master => phrase(
                    "Count down to exactly zero, ending on a double or a treble. Going below zero, leaving 1 or ending on a single is a bust: the visit scores nothing.",
                    "점수를 깎아 정확히 0을 만들어요. 마지막은 더블이나 트리플이어야 해요. 0을 넘기거나, 1이 남거나, 싱글로 끝내면 버스트라서 그 차례는 0점이에요."),
                Gate::Straight => phrase(
                    "Count down to exactly zero. Going below it is a bust: the visit scores nothing.",
                    "점수를 깎아 정확히 0을 만들어요. 0을 넘기면 버스트라서 그 차례는 0점이에요."),
            };
            let way_in = phrase("Nothing scores before your first double.", "첫 더블을 맞히기 전에는 점수가 나지 않아요.");
            [way_out].into_iter().chain((rules.way_in == Gate::Double).then_some(way_in)).collect()
        }
        Rules::Cricket(rules) => vec![
            phrase(
                "Three marks close a number: 15 to 20, and the bull. A double is two marks and a treble three, so T20 closes the 20.",
                "15~20과 불은 3마크를 채우면 닫혀요. 더블은 2마크, 트리플은 3마크라서 T20 한 발이면 20이 닫혀요."),
            if rules.is_cut_throat { phrase(
                "Further marks give points to all who still have the number open. Close everything with the fewest points to win.",
                "닫은 숫자를 또 맞히면 아직 닫지 못한 사람들이 벌점을 받아요. 모두 닫고 점수가 가장 낮으면 이겨요.")
            } else { phrase(
                "Further marks score while someone has the number open. Close everything with the most points to win.",
                "닫은 숫자를 또 맞히면, 아직 닫지 못한 사람이 있는 동안 점수를 얻어요. 모두 닫고 점수가 가장 높으면 이겨요.")
            },
        ],
        Rules::CountUp(_) => vec![phrase(
            "Every dart adds its value. After the last round, the highest total wins, and equal totals tie.",
            "맞힌 점수를 모두 더해요. 마지막 라운드가 끝났을 때 합계가 가장 높으면 이기고, 같으면 비겨요.")],
        Rules::Killer(_) => vec![
            phrase(
                "Everyone has three lives and a number. Hit your own double to become a killer.",
                "각자 목숨 3개와 번호 하나를 받아요. 자기 번호의 더블을 맞히면 킬러가 돼요."),
            phrase(
                "A killer's dart in a living player's double takes a life, their own too. Whoever is out stops at once, and the last one alive wins.",
                "킬러가 살아 있는 사람의 더블을 맞히면 그 사람의 목숨이 하나 줄어요. 자기 더블도 마찬가지예요. 목숨을 다 잃으면 바로 탈락하고, 마지막에 남은 사람이 이겨요."),
        ],
    }
}

/// For the header, after the game's name: the options that are its own.
pub fn options_in_force(rules: &Rules, ui: Ui) -> Vec<String> {
    match rules {
        Rules::X01(rules) => {
            let way_in = (rules.way_in == Gate::Double).then(|| say!(ui, "double in"; "더블 인"));
            let way_out = gate(rules.way_out).get(ui);
            way_in.into_iter().chain([say!(ui, "{way_out} out"; "{way_out} 아웃")]).collect()
        }
        Rules::Cricket(_) | Rules::CountUp(_) | Rules::Killer(_) => Vec::new(),
    }
}

/// A standing that a side has earned, for its panel.
pub fn title(leg: &Leg, side: Side) -> Option<Phrase> {
    match leg {
        Leg::Killer(killer) => killer.is_killer(side).then_some(phrase("KILLER", "킬러")),
        Leg::X01(_) | Leg::Cricket(_) | Leg::CountUp(_) => None,
    }
}

/// What the latest visit has done, where that is more than its score.
pub fn news<'a>(game: &'a Match, visit: &'a Visit) -> Option<impl Say + 'a> {
    let feat = match game.leg() {
        Leg::Killer(killer) => killer.feat()?,
        Leg::X01(_) | Leg::Cricket(_) | Leg::CountUp(_) => return None,
    };
    let thrower = &game.roster()[visit.seat];
    Some(Message(move |ui| match feat {
        Feat::BecameKiller => {
            say!(ui, "{} is a killer!", en(thrower); "{} 킬러가 됐어요!", person(thrower, SUBJECT))
        }
        Feat::TookLife(side) => {
            let victim = game.roster().members(side);
            let lives = game.board().standing(side);
            say!(ui,
                "{} is hit, and has {} left!", en(&victim), counted(lives, "life");
                "{} 맞았어요! 남은 목숨 {lives}개", person(&victim, SUBJECT))
        }
        Feat::KnockedOut(side) => {
            let victim = game.roster().members(side).say(ui);
            say!(ui, "{victim} is out!"; "{victim} 탈락!")
        }
    }))
}
