//! The scorer for a real board, whatever the game.

use super::games;
use super::grammar::{counted, each, listed};
use super::korean::{OBJECT, SUBJECT, TOPIC, WITH, entry, person};
use super::say::{Message, Phrase, Say, Ui, en, ko, phrase};
use crate::catalog::GameName;
use crate::darts::games::{Column, Measure};
use crate::darts::matches::Match;
use crate::darts::matches::correction::Consequence;
use crate::darts::{Ending, FULL_HAND, MAX_VISIT, Score, ScoreError, Visit};
use crate::game::{Game, Outcome, Participant, Roster, Side, Verdict};

phrases! {
    TOTAL_PROMPT = "total", "합계";
    DARTS_PROMPT = "darts", "다트";
    CORRECT_PROMPT = "correct", "고치기";
    TOTAL_EXAMPLE = "the whole visit, as 60, or a dart, as T20", "세 발 합계는 60, 한 발은 T20처럼";
    TOTAL_EXAMPLE_SHORT = "60, or T20", "60 또는 T20";
    DARTS_EXAMPLE = "T20, D16, 5, 25, BULL or 0; several with spaces", "T20, D16, 5, 25, BULL, 0 (여러 발은 띄어서)";
    DARTS_EXAMPLE_SHORT = "T20 D16 5", "T20 D16 5";
    CHECKOUT = "checkout", "체크아웃";
    AIM = "aim", "목표";
    VISIT = "visit", "합계";
    BULL = "Bull", "불";
    BULL_SHORT = " B", "불";
    OUT = "OUT", "탈락";
    GAME_SHOT = "GAME SHOT", "승리";
    TIE = "A TIE", "무승부";
    LEGS_CHART = "Legs · a shorter bar is a better leg", "레그 · 막대가 짧을수록 잘한 레그";
    TYPE_THE_RIGHT_SCORE = "Type the right score.", "맞는 점수를 입력하세요.";
    NOTHING_TYPED = "Type what it should have been, or Esc to leave it.", "맞는 점수를 입력하거나 Esc를 눌러 그대로 두세요.";
    PASTED_BUST = "That would bust; press Enter if it is right.", "버스트가 돼요. 맞다면 Enter를 누르세요.";
    RECORDS_BUST = "Enter records a bust.", "Enter를 누르면 버스트로 기록돼요.";
    HOW_TO_ENTER_DARTS =
        "Darts are T20, D16, 5, 25, BULL or MISS, one or several on a line. On the number pad, *20 is a treble, +16 a double, and - deletes or undoes.",
        "다트는 T20, D16, 5, 25, BULL, MISS처럼 한 줄에 하나 또는 여러 개 입력해요. 숫자 키패드에서는 *20이 트리플, +16이 더블이고, - 키로 지우거나 되돌려요.";
    HOW_TO_ENTER_TOTALS =
        "Among totals, 60 is a whole visit, and so is 3*20 or 20+20+20. Among single darts, =60 is.",
        "합계로 입력할 때는 60이 세 발 합계이고, 3*20이나 20+20+20처럼 써도 돼요. 한 발씩 입력할 때는 =60처럼 써요.";
}

messages! {
    dart_title(number: usize) => "dart {number}"; "{number}번째";
    sum(points: u32) => "That makes {points}."; "합계 {points}점이에요.";
    for_totals_press(key: String) => "For totals, press {key}."; "합계로 입력하려면 {key} 키를 누르세요.";
    correcting(leg: usize, scores: String) => "Leg {leg}: {scores}."; "{leg}레그: {scores}.";
    correcting_in_game(scores: String) => "The visit: {scores}."; "이 차례: {scores}.";
    corrected(who: Participant, old: String, new: String, undo_key: String) =>
        "Corrected for {}: {old} → {new}. {undo_key} takes it back.", en(&who);
        "고쳤어요. {}: {old} → {new}. {undo_key} 키로 되돌릴 수 있어요.", ko(&who);
    busts_before(score: Score, next: Score) =>
        "{score} busts and ends the visit, so leave out {next}.";
        "{score}에서 버스트라 차례가 끝나요. 뒤의 {} 빼 주세요.", entry(next, TOPIC);
    last_dart_before(score: Score, next: Score) =>
        "{score} is the last dart of this visit, so leave out the {next} after it.";
        "{} 이 차례의 마지막 다트예요. 뒤의 {} 빼 주세요.", entry(score, SUBJECT), entry(next, TOPIC);
    how_many_darts(fewest: u32) =>
        "Game shot! How many darts did it take? Press {}.", listed(&counts_from(fewest), "or");
        "게임 샷! 몇 발 만에 끝냈나요? {} 중에서 누르세요.", counts_from(fewest).join(", ");
    leg_length(darts: u32) => "{}", counted(darts, "dart"); "{darts}발";
    leg_with_finish(darts: u32, finish: u32) => "{}, out on {finish}", counted(darts, "dart"); "{darts}발, {finish}점 마무리";
    set_with_finish(darts: u32, finish: u32) =>
        "{}, out on {finish}, set", counted(darts, "dart");
        "{darts}발, {finish}점 마무리, 세트";
}

fn counts_from(fewest: u32) -> Vec<String> {
    (fewest..=FULL_HAND).map(|count| count.to_string()).collect()
}

/// A visit's darts, or its total with no sign before it.
pub fn spoken(visit: &Visit) -> String {
    each(&visit.scores, Ui::English).join(" ")
}

pub fn column(column: Column, measure: Measure) -> Phrase {
    match (column, measure) {
        (Column::Standing, Measure::Remaining) => phrase("remaining", "남은 점수"),
        (Column::Standing, Measure::Lives) => phrase("lives", "목숨"),
        (Column::Standing | Column::Scored, _) => phrase("points", "점수"),
        (Column::Marks, _) => phrase("marks", "마크"),
        (Column::Darts, _) => phrase("darts", "다트"),
        (Column::Average, _) => phrase("average", "평균"),
        (Column::FirstNine, _) => phrase("first 9", "첫 9발"),
        (Column::MarksPerRound, _) => phrase("mpr", "MPR"),
        (Column::Legs, _) => phrase("legs", "레그"),
        (Column::Sets, _) => phrase("sets", "세트"),
        (Column::BestLeg, _) => phrase("best leg", "최단 레그"),
        (Column::TopFinish, _) => phrase("top finish", "최고 마무리"),
        (Column::Tons, _) => phrase("100+", "100+"),
        (Column::TonForties, _) => phrase("140+", "140+"),
        (Column::Maximums, _) => phrase("180", "180"),
    }
}

/// What stands under a side's score: its sets and legs, and its pace. From the longest form to the shortest.
pub fn under_score(game: &Match, side: Side, ui: Ui) -> [String; 4] {
    let won = game.winnings(side);
    let (long, short) = match (game.settings().sets, game.settings().legs) {
        (1, 1) => (None, None),
        (1, _) => (Some(say!(ui, "legs {}", won.legs; "{}레그", won.legs)), Some(format!("L{}", won.legs))),
        _ => (
            Some(
                say!(ui, "sets {} · legs {}", won.sets, won.legs_in_set; "{}세트 · {}레그", won.sets, won.legs_in_set),
            ),
            Some(format!("S{} L{}", won.sets, won.legs_in_set)),
        ),
    };
    let pace = game.profile().pace;
    let figure = pace.map(|pace| {
        game.figure(side.first_seat(), pace).spelled(if pace == Column::Average { 1 } else { 2 })
    });
    let labelled = pace.zip(figure.as_ref()).map(|(pace, figure)| match pace {
        Column::Average => say!(ui, "avg {figure}"; "평균 {figure}"),
        _ => format!("{} {figure}", column(pace, game.profile().measure).get(ui)),
    });
    let joined =
        |parts: [&Option<String>; 2], gap| parts.into_iter().flatten().cloned().collect::<Vec<_>>().join(gap);
    [
        joined([&long, &labelled], " · "),
        joined([&short, &labelled], " "),
        joined([&short, &figure], " "),
        short.or(figure).unwrap_or_default().replace(' ', ""),
    ]
}

/// For the header.
pub fn status(name: GameName, game: &Match, ui: Ui) -> String {
    let settings = game.settings();
    let length = match (settings.sets, settings.legs, game.board().round_limit()) {
        (1, 1, Some(rounds)) => {
            Some(say!(ui, "round {} of {rounds}", game.round(); "{}/{rounds} 라운드", game.round()))
        }
        (1, 1, None) => None,
        (1, legs, _) => Some(say!(ui, "first to {legs} legs"; "{legs}레그 선승")),
        (sets, legs, _) => Some(
            say!(ui, "first to {sets} sets of {}", counted(legs, "leg"); "{sets}세트 선승 (세트당 {legs}레그)"),
        ),
    };
    let thrown = settings.throwing.map(|speed| super::throwing::status(speed, ui));
    let options = thrown.into_iter().chain(games::options_in_force(&settings.rules, ui));
    let parts = [name.say(ui)].into_iter().chain(options).chain(length);
    parts.collect::<Vec<_>>().join(" · ")
}

/// What a visit that has ended brought.
pub fn visit_told(game: &Match, visit: &Visit, ui: Ui) -> String {
    let who = game.roster()[visit.seat].say(ui);
    let Visit { points, standing, marks, .. } = visit;
    match (visit.ending, game.won_legs().last(), game.profile().measure) {
        (Some(Ending::Leg(Some(_))), Some(leg), _) => {
            let winner = game.roster().members(leg.winner).say(ui);
            let darts = leg.darts;
            if leg.won_set && game.settings().sets > 1 {
                say!(ui, "GAME SHOT! {winner} wins the set in {}", counted(darts, "dart"); "게임 샷! {winner} 세트 승리 ({darts}발)")
            } else {
                say!(ui, "GAME SHOT! {winner} wins the leg in {}", counted(darts, "dart"); "게임 샷! {winner} 레그 승리 ({darts}발)")
            }
        }
        (Some(Ending::Bust), ..) => {
            say!(ui, "BUST! {who} stays on {standing}"; "버스트! {who} {standing}점 그대로")
        }
        _ if game.board().grid().is_some() => {
            say!(ui, "{who}: {}, {}", visit.spelled(), counted(marks, "mark"); "{who}: {}, {marks}마크", visit.spelled())
        }
        _ if *points == MAX_VISIT => format!("★ ★ ★  180!  {who}  ★ ★ ★"),
        (.., Measure::Remaining) => {
            say!(ui, "{who} scored {points}, leaving {standing}"; "{who} {points}점, 남은 점수 {standing}")
        }
        (.., Measure::Points) => {
            say!(ui, "{who} scored {points}, making {standing}"; "{who} {points}점, 합계 {standing}")
        }
        (.., Measure::Lives) => format!("{who}: {}", visit.spelled()),
    }
}

/// What the line would make of its visit.
pub fn visit_foreseen(game: &Match, visit: &Visit, ui: Ui) -> String {
    let Visit { standing, marks, .. } = visit;
    match (visit.ending, game.profile().measure) {
        (Some(Ending::Bust), _) => say!(ui, "That would bust."; "버스트가 돼요."),
        (Some(Ending::Leg(_)), _) if game.profile().has_legs => {
            say!(ui, "That would win the leg."; "레그가 끝나요.")
        }
        (Some(Ending::Leg(_)), _) => say!(ui, "That would end the game."; "게임이 끝나요."),
        _ if game.board().grid().is_some() => {
            say!(ui, "That would make {} in this visit.", counted(marks, "mark"); "이번 차례 {marks}마크가 돼요.")
        }
        (_, Measure::Remaining) => say!(ui, "That would leave {standing}."; "{standing}점이 남아요."),
        (_, Measure::Points) => say!(ui, "The total would be {standing}."; "모두 {standing}점이 돼요."),
        (_, Measure::Lives) => String::new(),
    }
}

/// Who would get what, where a line runs over more than one visit.
pub fn shares(roster: &Roster, shares: &[(&Visit, &[Score])], ui: Ui) -> String {
    let named = shares.iter().map(|(visit, scores)| {
        let scores = each(*scores, ui).join(" ");
        let who = roster[visit.seat].say(ui);
        say!(ui, "{scores} for {who}"; "{who} {scores}")
    });
    let named: Vec<String> = named.collect();
    say!(ui, "That is {} visits: {}.", named.len(), named.join(", then "); "{}차례로 나뉘어요: {}", named.len(), named.join(" → "))
}

/// The line across the result screen.
pub fn headline(outcome: &Outcome, roster: &Roster, ui: Ui) -> String {
    let names = each(outcome.first_placed().iter().map(|&seat| &roster[seat]), ui);
    let names = say!(ui, "{}", listed(&names, "and"); "{}", names.join(", "));
    match outcome.verdict {
        Verdict::Points(points) if outcome.winners().is_empty() => {
            say!(ui, "Final total: {points}"; "최종 점수 {points}점")
        }
        Verdict::Points(points) if outcome.is_tie(roster) => {
            say!(ui, "A tie: {names} have {points}"; "무승부! {names} 모두 {points}점")
        }
        Verdict::Points(points) => say!(ui, "{names} wins with {points}!"; "{names} 승리! {points}점"),
        Verdict::LastAlive => say!(ui, "{names} is the last one alive!"; "{names} 승리! 끝까지 살아남았어요"),
        _ => say!(ui, "GAME SHOT! {names} wins the match"; "게임 샷! {names} 승리"),
    }
}

/// Asks before a correction that changes more than scores.
pub fn confirm_correction<'a>(game: &'a Match, consequences: &'a [Consequence]) -> impl Say + 'a {
    Message(move |ui| {
        let told: Vec<String> = consequences.iter().map(|&it| consequence(game, it, ui)).collect();
        say!(ui, "With this correction, {}. Make it?", listed(&told, "and"); "이렇게 고치면 {}. 고칠까요?", told.join(". "))
    })
}

fn consequence(game: &Match, consequence: Consequence, ui: Ui) -> String {
    let part = |leg| {
        if game.profile().has_legs {
            say!(ui, "leg {leg}"; "{leg}레그")
        } else {
            say!(ui, "the game"; "게임")
        }
    };
    let side = |side| game.roster().members(side);
    match consequence {
        Consequence::OtherWinner { leg, winner: Some(winner) } => say!(ui,
            "{} would go to {}", part(leg), en(&side(winner));
            "{} {} 이겨요", person(&side(winner), SUBJECT), entry(part(leg), OBJECT)),
        Consequence::OtherWinner { leg, winner: None } => say!(ui,
            "{} would be a tie", part(leg);
            "{} 무승부가 돼요", entry(part(leg), SUBJECT)),
        Consequence::Unfinished { leg } => say!(ui,
            "{} would not be finished", part(leg);
            "{} 끝나지 않아요", entry(part(leg), SUBJECT)),
        Consequence::EndsSooner { leg, winner } => say!(ui,
            "{} would end sooner, won by {}", part(leg), en(&side(winner));
            "{} {} 더 일찍 이겨요", person(&side(winner), SUBJECT), entry(part(leg), OBJECT)),
        Consequence::Busts { leg, seat } => say!(ui,
            "a visit of {} in {} would bust", en(&game.roster()[seat]), part(leg);
            "{}에서 {} 버스트가 돼요", part(leg), person(&game.roster()[seat], SUBJECT)),
        Consequence::GoesOut(gone) => say!(ui,
            "{} would be out", en(&side(gone));
            "{} 탈락해요", person(&side(gone), SUBJECT)),
        Consequence::StaysIn(back) => say!(ui,
            "{} would still be in, with misses for any visit skipped", en(&side(back));
            "{} 살아남고, 건너뛴 차례는 빗나간 것으로 쳐요", person(&side(back), SUBJECT)),
        Consequence::Dropped { scores } => say!(ui,
            "{} would no longer count", counted(scores, "later score");
            "뒤의 점수 {scores}개가 빠져요"),
    }
}

impl Say for ScoreError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::NoDart(text) => say!(ui,
                "{text} is no dart; write T20, D16, 5, 25, BULL or MISS";
                "{} 다트 점수가 아니에요. T20, D16, 5, 25, BULL, MISS처럼 적어 주세요", entry(text, TOPIC)),
            Self::TrebleBull(text) => say!(ui,
                "{text} is no dart: there is no treble bull; write 25 or BULL";
                "불에는 트리플이 없어요({text}). 25나 BULL처럼 적어 주세요"),
            Self::NoTotal(text) => say!(ui,
                "{text} is no total; write one as '=100', or '=40:2' for a finish";
                "{} 합계가 아니에요. 합계는 '=100', 마무리는 '=40:2'처럼 적어 주세요", entry(text, TOPIC)),
            Self::NoSum(text) => say!(ui,
                "{text} is no sum; write one as 20+5+1 or 3*20";
                "{} 계산할 수 없어요. 20+5+1이나 3*20처럼 적어 주세요", entry(text, TOPIC)),
            Self::DartCount(text) => say!(ui,
                "{text} must take 1 to 3 darts, as in '=40:2'";
                "{text}의 발수는 '=40:2'처럼 1~3이어야 해요"),
            Self::MatchOver(score) => say!(ui,
                "the match is over, so {score} cannot follow";
                "경기가 끝나서 {} 받을 수 없어요", entry(score, OBJECT)),
            Self::NoTotals => say!(ui,
                "this game has no totals or busts; enter each dart, as T20 19 MISS";
                "이 게임에는 합계 입력과 버스트가 없어요. T20 19 MISS처럼 한 발씩 적어 주세요"),
            Self::NoBusts => say!(ui,
                "this game has no busts; a visit with no points is '=0'";
                "이 게임에는 버스트가 없어요. 점수가 없는 차례는 '=0'이에요"),
            Self::TotalAfterDart => say!(ui,
                "a total cannot follow a dart of the same visit; finish the visit in darts, as T20 5 1";
                "한 발씩 입력하던 차례에는 합계를 쓸 수 없어요. T20 5 1처럼 남은 다트를 적어 주세요"),
            Self::Impossible(points) => say!(ui,
                "three darts cannot make {points}; a total is one such as 60 or 140";
                "세 발로는 {points}점이 나올 수 없어요. 60이나 140 같은 합계를 적어 주세요"),
            Self::ImpossibleFromDouble(points) => say!(ui,
                "three darts cannot make {points} from an opening double; count from the double on, as 40";
                "더블로 시작한 세 발로는 {points}점이 나올 수 없어요. 40처럼 더블부터 세어 주세요"),
            Self::NoFinish { points, darts } => say!(ui,
                "{points} does not finish anything, so it takes no :{darts}; write '={points}'";
                "{} 끝나는 것이 아니라서 :{darts} 표시를 쓸 수 없어요. '={points}'처럼 적어 주세요", entry(points, WITH)),
            Self::CannotFinish(points) => say!(ui,
                "three darts cannot finish {points} with this way out; for a bust, write BUST";
                "이 마무리 조건에서는 세 발로 {points}점을 끝낼 수 없어요. 버스트였다면 BUST라고 적어 주세요"),
            Self::TooFewDarts { points, fewest } => say!(ui,
                "finishing {points} takes at least {}; write '={points}:{fewest}'", counted(fewest, "dart");
                "{points}점을 끝내려면 {fewest}발 이상 필요해요. '={points}:{fewest}'처럼 적어 주세요"),
            Self::AfterVisit(score) => say!(ui,
                "the visit ends before {score}; correct one visit at a time";
                "{score} 앞에서 차례가 끝나요. 한 차례씩 고쳐 주세요"),
        }
    }
}
