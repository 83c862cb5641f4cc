//! What each game says of itself: its name, a line for the form, its help, and what its scoreboard adds.

use super::grammar::{counted, signed};
use super::korean::{SUBJECT, person};
use super::say::{Phrase, Say, Ui, en, phrase};
use crate::catalog::GameName;
use crate::darts::board::BULL;
use crate::darts::games::gate::Gate;
use crate::darts::games::killer::Feat;
use crate::darts::games::{Leg, Rules, Target, clock};
use crate::darts::matches::Match;
use crate::darts::{Ring, Visit};
use crate::game::{Game, Participant, Side};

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
            Self::Clock => say!(ui, "Around the Clock"; "라운드 더 클락"),
            Self::Shanghai => say!(ui, "Shanghai"; "상하이"),
            Self::HalveIt => say!(ui, "Halve-It"; "하프잇"),
            Self::Bobs27 => say!(ui, "Bob's 27"; "밥스 27"),
        }
    }
}

/// Describes the game in one line, for the form and for the screen before the first dart.
#[rustfmt::skip]
pub fn in_a_line(game: GameName) -> Phrase {
    match game {
        GameName::Words => phrase("Any word; the first to slip is out", "아무 단어나 가능, 먼저 틀리면 탈락"),
        GameName::Kakao => phrase("Type three throws, and see their powers, stars and ahas scored", "세 발을 입력하면 제곱과 스타상·아차상을 계산해요"),
        GameName::X01(_) => phrase("Count down to exactly zero", "점수를 깎아 정확히 0 만들기"),
        GameName::Cricket => phrase("Close 15 to 20 and the bull, and score on them", "15~20과 불을 닫고 점수 쌓기"),
        GameName::CutThroat => phrase("Cricket in which your points go to the others", "내가 낸 점수가 상대의 벌점인 크리켓"),
        GameName::CountUp => phrase("Every dart scores; the highest total wins", "맞힌 만큼 더해서 높은 쪽이 승리"),
        GameName::Clock => phrase("Hit 1 to 20 and the bull, in that order", "1부터 20, 불까지 순서대로 맞히기"),
        GameName::Shanghai => phrase("One number a round; its S, D and T win", "그 라운드의 숫자만 득점, S·D·T면 승리"),
        GameName::HalveIt => phrase("Hit each target, or your total is halved", "목표를 못 맞히면 점수가 절반"),
        GameName::Bobs27 => phrase("Each double in turn; miss it, and pay", "더블을 차례로, 못 맞히면 감점"),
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
        Rules::Clock(_) => vec![phrase(
            "Hit 1 to 20 and then either bull, in any ring. The target moves on after each hit, and the first to finish wins at once.",
            "1부터 20까지, 마지막으로 불을 순서대로 맞혀요. 영역은 상관없고, 맞힐 때마다 다음 숫자로 넘어가요. 먼저 끝낸 사람이 바로 이겨요.")],
        Rules::Shanghai(_) => vec![phrase(
            "Round 1 scores only the 1, round 2 the 2, and so on. That number's single, double and treble in one visit are a Shanghai, which wins at once. Otherwise the highest total wins.",
            "1라운드는 1만, 2라운드는 2만 점수가 돼요. 한 차례에 그 숫자의 싱글, 더블, 트리플을 모두 맞히면 상하이로 바로 이겨요. 아니면 합계가 높은 사람이 이겨요.")],
        Rules::HalveIt(_) => vec![phrase(
            "Start on 40. The targets are 15, 16, any double, 17, 18, any treble, 19, 20 and the bull. A hit adds its value, and a visit with none halves your total. The highest total wins.",
            "40점에서 시작해요. 목표는 15, 16, 아무 더블, 17, 18, 아무 트리플, 19, 20, 불이에요. 맞히면 그 점수를 더하고, 세 발 모두 놓치면 점수가 절반이 돼요. 합계가 높으면 이겨요.")],
        Rules::Bobs27(_) => vec![phrase(
            "Start on 27, with a visit at each double from 1 to 20 and then the inner bull. A hit adds its value, and a visit with none takes it away once. At 0 or less you are out. The highest of those who last wins.",
            "27점에서 시작해 D1부터 D20, 안쪽 불까지 한 차례씩 던져요. 맞히면 그 점수를 더하고, 세 발 모두 놓치면 그만큼 한 번 빼요. 0점 이하면 탈락이고, 끝까지 남은 사람 중 최고 점수가 이겨요.")],
        Rules::Killer(_) => vec![
            phrase(
                "Everyone has a number, and three lives unless told. Hit your own double to become a killer.",
                "각자 목숨(기본 3개)과 번호 하나를 받아요. 자기 번호의 더블을 맞히면 킬러가 돼요."),
            phrase(
                "A killer's dart in a living player's double takes a life, their own too. Whoever is out stops at once, and the last one alive wins.",
                "킬러가 살아 있는 사람의 더블을 맞히면 그 사람의 목숨이 하나 줄어요. 자기 더블도 마찬가지예요. 목숨을 다 잃으면 바로 탈락하고, 마지막에 남은 사람이 이겨요."),
        ],
    }
}

/// Returns the title that a side has earned, for its panel. Only Killer has one.
pub fn title(leg: &Leg, side: Side) -> Option<Phrase> {
    match leg {
        Leg::Killer(killer) => killer.is_killer(side).then_some(phrase("KILLER", "킬러")),
        _ => None,
    }
}

fn scored_nothing(visit: &Visit) -> bool {
    visit.ending.is_some() && visit.points == 0
}

/// Returns the sign that the list of visits shows for one that halved the total.
pub fn penalty(leg: &Leg, visit: &Visit) -> Option<&'static str> {
    (matches!(leg, Leg::HalveIt(_)) && scored_nothing(visit)).then_some("/2")
}

/// Says what the latest visit has done, where that is more than its score.
pub fn news(game: &Match, visit: &Visit, ui: Ui) -> Option<String> {
    let who = &game.roster()[visit.seat];
    let name = who.say(ui);
    let standing = signed(visit.standing);
    Some(match game.leg() {
        _ if visit.ruling().is_some() => return None,
        _ if game.settings().is_soft_tip && visit.is_hat_trick() => {
            say!(ui, "HAT TRICK! Three bulls for {name}"; "해트트릭! {name}, 불 세 발")
        }
        Leg::Killer(killer) if !killer.feats().is_empty() => {
            killer.feats().iter().map(|&done| feat(game, who, done, ui)).collect::<Vec<_>>().join(" ")
        }
        Leg::Shanghai(shanghai) if shanghai.is_shanghai() => {
            say!(ui, "Shanghai! {name} wins at once."; "상하이! {name} 바로 승리!")
        }
        Leg::HalveIt(_) if scored_nothing(visit) => {
            say!(ui, "Halved! {name} is down to {standing}."; "절반! {name} {standing}점")
        }
        Leg::Bobs27(_) if !game.is_in(visit.side) => {
            say!(ui, "{name} is out, on {standing}!"; "{name} {standing}점으로 탈락!")
        }
        Leg::Bobs27(_) if scored_nothing(visit) => {
            say!(ui, "No hit: {name} is down to {standing}."; "못 맞혔어요. {name} {standing}점")
        }
        _ => return None,
    })
}

fn feat(game: &Match, thrower: &Participant, feat: Feat, ui: Ui) -> String {
    match feat {
        Feat::BecameKiller => {
            say!(ui, "{} is a killer!", en(thrower); "{} 킬러가 됐어요!", person(thrower, SUBJECT))
        }
        Feat::TookLife(side) => {
            let victim = game.roster().members(side);
            let lives = game.board().standing(side);
            say!(ui, "{} is hit, and has {} left!", en(&victim), counted(lives, "life");
                "{} 맞았어요! 남은 목숨 {lives}개", person(&victim, SUBJECT))
        }
        Feat::KnockedOut(side) => {
            let victim = game.roster().members(side).say(ui);
            say!(ui, "{victim} is out!"; "{victim} 탈락!")
        }
    }
}

/// Says how many of its targets a side has hit in Around the Clock.
pub fn progress(hit: i32, ui: Ui) -> String {
    say!(ui, "{hit} of {}", clock::TARGETS; "{hit}/{}", clock::TARGETS)
}

impl Say for Target {
    fn say(&self, ui: Ui) -> String {
        match *self {
            Self::Number(BULL) => say!(ui, "BULL"; "불"),
            Self::Number(number) => number.to_string(),
            Self::Double(BULL) => "50".to_owned(),
            Self::Double(number) => format!("D{number}"),
            Self::Ring(Ring::Treble) => say!(ui, "ANY T"; "트리플"),
            Self::Ring(_) => say!(ui, "ANY D"; "더블"),
        }
    }
}
