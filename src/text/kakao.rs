//! The Kakao scoreboard.

use super::grammar::{counted, each, listed, signed};
use super::korean::nth;
use super::say::{Message, Say, Ui, en, ko};
use crate::darts::kakao::{self, Kakao, LineError, Throw};
use crate::game::{Game, Outcome, Participant, Prize, Roster};
use crate::rules::prize;

phrases! {
    STAR = "★ star", "★ 스타상";
    AHA = "# aha", "# 아차상";
    NEXT = "next", "다음";
    NEEDS_RING = "and S, D or T", "뒤에 S, D, T";
    TOTAL = "total", "합계";
    TIE = "A TIE", "무승부";
    RULES_IN_A_LINE =
        "S, D, T: points to the power 1, 2, 3.  * doubles two throws.  # negates one.",
        "S, D, T: 1, 2, 3제곱.  * 스타상: 이번과 직전 점수 2배.  # 아차상: 마이너스.";
    RING_RULE = "S, D and T are the powers 1, 2 and 3.", "S, D, T는 1제곱, 2제곱, 3제곱이에요.";
    STAR_RULE = "A star doubles its throw, and the one before.", "스타상은 이번과 바로 전 점수를 2배로 만들어요.";
    AHA_RULE = "An aha makes its throw negative.", "아차상은 그 점수를 마이너스로 만들어요.";
    ROUND_EXAMPLE = "a throw, as 2D*, or a whole round, as 1S2D*3T", "한 발은 2D*, 세 발은 1S2D*3T처럼 입력하세요";
    THROW_EXAMPLE = "points 0-10, ring S D T, and perhaps * or #, as 2D*", "0~10점, 영역 S D T, 상은 * 또는 #. 예: 2D*";
    EXAMPLE_SHORT = "2D* or 1S2D*3T", "2D* 또는 1S2D*3T";
    REMATCH_EXAMPLE = "a throw, as 2D*, starts the rematch", "2D*처럼 입력하면 다음 판이 시작돼요";
    REMATCH_EXAMPLE_SHORT = "2D* for a rematch", "2D* 입력: 한 판 더";
    HELP_THROWS =
        "A round is three throws. A throw is 0 to 10 points and a ring: S, D or T raise the points to the power 1, 2 or 3.",
        "한 라운드에 세 번 던져요. 0~10점에 영역 S, D, T를 붙이면 점수가 각각 1제곱, 2제곱, 3제곱이 돼요.";
    HELP_PRIZES =
        "A star (*) doubles its throw and the one before it in the round. An aha (#) makes its own throw negative. They stack. The highest total wins.",
        "스타상(*)은 그 점수와 같은 라운드의 바로 전 점수를 2배로, 아차상(#)은 그 점수를 마이너스로 만들어요. 효과는 겹칠 수 있고, 합계가 가장 높으면 이겨요.";
    HELP_ENTERING =
        "1S2D*3T is 1¹×2 + 2²×2 + 3³ = 37. Type a throw or a whole round; * or # alone goes to the throw just played. 0 is a miss.",
        "1S2D*3T는 1¹×2 + 2²×2 + 3³ = 37점이에요. 한 번씩 또는 한 라운드를 한꺼번에 입력해요. *나 #만 입력하면 방금 던진 다트에 붙고, 빗나가면 0이에요.";
    DARTS_EXAMPLE = "a dart, as T20, or three, as T20 14 D19", "한 발은 T20, 세 발은 T20 14 D19처럼 입력하세요";
    DARTS_EXAMPLE_SHORT = "T20, D4, 17 or BULL", "T20, D4, 17, BULL";
    BOARD_RULES_IN_A_LINE =
        "11 to 20 count as 1 to 10. A double is squared, and a treble cubed.",
        "11~20은 1~10점으로 쳐요. 더블은 제곱, 트리플은 세제곱이에요.";
    REAL_BOARD_NEXT_TIME = "For a real board, press Ctrl+E once this game is over.", "실제 다트판으로 하려면 이 게임이 끝난 뒤 Ctrl+E를 누르세요.";
    HELP_REAL_BOARD =
        "Enter each dart where it landed: T20, D4, 17, 25, BULL or 0. The numbers 11 to 20 count as 1 to 10, and the bull as 10. A double squares the points, and a treble cubes them.",
        "T20, D4, 17, 25, BULL, 0처럼 맞힌 곳을 입력해요. 11~20은 1~10점, 불은 10점으로 쳐요. 더블은 제곱, 트리플은 세제곱이에요.";
    HELP_WEDGES =
        "Each round has its own star and aha numbers, the same for everyone. Any ring of such a number wins its prize. The bull wins none.",
        "스타상과 아차상 숫자는 라운드마다 바뀌고, 누구에게나 같아요. 그 숫자라면 어느 영역이든 상을 받아요. 불에는 상이 없어요.";
}

messages! {
    card_title(number: usize) => "Throw {number}"; "다트 {number}";
    star_doubles(score: i32) => "★ doubles your {score}"; "★이면 {score}점이 2배";
    offer_real_board(key: String) => "At a real board? {key} plays there."; "실제 다트판에서 하려면 {key} 키를 누르세요.";
    round_heading(number: usize) => "R{number}"; "{number}R";
    on_enter(before: i32, after: i32) =>
        "Total {} → {} on Enter", signed(before), signed(after);
        "Enter를 누르면 합계 {} → {}", signed(before), signed(after);
    earlier_games(totals: &str) => "Earlier games: {totals}"; "지난 판: {totals}";
    earlier_games_of(names: &str, totals: &str) => "Earlier games ({names}): {totals}"; "지난 판({names}): {totals}";
    corrected(old: Vec<Throw>, new: Vec<Throw>, who: Participant, before: i32, after: i32) =>
        "{} is now {}. Total of {}: {} → {}.", spelled(&old), spelled(&new), en(&who), signed(before), signed(after);
        "고쳤어요: {} → {}. {} 합계 {} → {}", spelled(&old), spelled(&new), ko(&who), signed(before), signed(after);
}

/// Writes a throw as it is typed, except that a miss is called one.
pub fn throw(throw: Throw, ui: Ui) -> String {
    let prize: String = throw.prize.map(Prize::sign).into_iter().collect();
    if throw.points() > 0 {
        return throw.with_prize(None).as_entered() + &prize;
    }
    say!(ui, "miss{prize}"; "꽝{prize}")
}

fn spelled(throws: &[Throw]) -> String {
    let between = if throws.iter().any(|throw| throw.dart().is_some()) { " " } else { "" };
    Vec::from_iter(throws.iter().map(|throw| throw.as_entered())).join(between)
}

/// Says that one prize has replaced the other on the same throw. Returns `None` for any other change.
pub fn prize_replaced(old: Throw, new: Throw) -> Option<impl Say> {
    let throw = old.with_prize(None);
    let is_replaced = old.prize? != new.prize? && throw == new.with_prize(None);
    is_replaced.then_some(Message(move |ui| match new.prize {
        Some(Prize::Star) => {
            say!(ui, "The star replaces the aha on {throw}."; "{throw}의 아차상이 스타상으로 바뀌어요.")
        }
        _ => say!(ui, "The aha replaces the star on {throw}."; "{throw}의 스타상이 아차상으로 바뀌어요."),
    }))
}

pub fn deciding_round(game: &Kakao, visit: usize, ui: Ui) -> String {
    let who = game.roster()[game.seat_of(visit)].say(ui);
    let total = signed(prize::total(game.visit(visit)));
    let title = match game.outcome().winners() {
        [_] => say!(ui, "Winning round"; "승부를 가른 라운드"),
        _ => say!(ui, "Best round"; "최고 라운드"),
    };
    match (game.settings().rounds, game.round_of(visit) + 1) {
        (1, _) => say!(ui, "{title}: {total}, by {who}."; "{title}: {who}, {total}점"),
        (_, round) => {
            say!(ui, "{title}: {total}, by {who} in round {round}."; "{title}: {who}, {round}라운드 {total}점")
        }
    }
}

pub fn result(outcome: &Outcome, roster: &Roster, best: i32, ui: Ui) -> String {
    let best = signed(best);
    match each(outcome.winners().iter().map(|&seat| &roster[seat]), ui).as_slice() {
        [] => say!(ui, "Final total: {best}"; "최종 점수 {best}점"),
        [name] => say!(ui, "{name} wins with {best}!"; "{name} 승리! {best}점"),
        names => {
            say!(ui, "A tie: {} have {best}", listed(names, "and"); "무승부! {} 모두 {best}점", names.join(", "))
        }
    }
}

/// Says in one sentence what this throw of the round did. `arithmetic` is its working, as the screen can draw it.
pub fn story(round: &[Throw], index: usize, arithmetic: &str, ui: Ui) -> String {
    let step = |values: &[i32]| format!("{} → {}", signed(values[0]), signed(values[1]));
    let number = index + 1;
    let (own, previous) = (nth(number), nth(index));
    let Some(prize) = round[index].prize else {
        if round[index].points() == 0 {
            return say!(ui, "Throw {number} is a miss."; "{own} 다트는 빗나갔어요.");
        }
        let score = signed(prize::score(round, index));
        return say!(ui, "Throw {number} scores {arithmetic} = {score}."; "{own} 다트는 {arithmetic} = {score}점이에요.");
    };
    let change = step(&kakao::values(round, index));
    if prize == Prize::Aha {
        return say!(ui, "The aha turns throw {number} negative: {change}."; "아차상! {own} 점수가 마이너스가 돼요: {change}");
    }
    let Some(before) = index.checked_sub(1) else {
        return say!(ui,
            "The star doubles throw 1 ({change}); there is none before it.";
            "스타상! 첫 다트라서 이 점수만 2배예요: {change}");
    };
    let values = kakao::values(round, before);
    let earlier = step(&values[values.len() - 2..]);
    match round[before].prize {
        None => say!(ui,
            "The star doubles throw {number} ({change}) and throw {index} ({earlier}).";
            "스타상! {own}({change})와 {previous}({earlier})가 2배예요."),
        Some(Prize::Star) => say!(ui,
            "The star doubles throw {number} ({change}) and throw {index} again ({earlier}).";
            "스타상! {own}({change})가 2배, {previous}({earlier})는 또 2배예요."),
        Some(Prize::Aha) => say!(ui,
            "The star doubles throw {number} ({change}) and throw {index}, aha and all ({earlier}).";
            "스타상! {own}({change})와 아차상인 {previous}({earlier})가 2배예요."),
    }
}

impl Say for LineError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Notation(error) => error.say(ui),
            Self::Dart(error) => error.say(ui),
            Self::TypedPrize => say!(ui,
                "the game awards the prizes here; enter only the dart, as D4";
                "상은 게임이 알아서 줘요. D4처럼 맞힌 곳만 입력하세요"),
            Self::NoThrow => say!(ui, "type a throw, as 2D*"; "2D*처럼 점수를 입력하세요"),
            Self::PrizeWithoutThrow => say!(ui,
                "a prize needs a throw before it, as in 2D*";
                "상은 2D*처럼 점수 뒤에 붙여 주세요"),
            Self::SeveralCorrections { example } => {
                say!(ui, "correct one throw at a time, as {example}"; "{example}처럼 하나씩 고쳐 주세요")
            }
            Self::PastRoundEnd { throws_left, example } => say!(ui,
                "this round has only {} left; type one as {example}", counted(throws_left, "throw");
                "이번 라운드는 {throws_left}번만 남았어요. {example}처럼 하나씩 입력하세요"),
        }
    }
}
