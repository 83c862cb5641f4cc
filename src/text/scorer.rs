//! The scorer for a real board, whatever the game.

use super::games;
use super::grammar::{counted, each, listed};
use super::korean::{SUBJECT, TOPIC, entry};
use super::names::first_placed;
use super::say::{Phrase, Say, Ui, en, ko, phrase};
use crate::darts::games::{Column, Measure};
use crate::darts::matches::{Match, WonLeg};
use crate::darts::{Ending, MAX_VISIT, Score, Visit};
use crate::game::{Game, Outcome, Roster, Seat, Side, Verdict};

phrases! {
    TOTAL_PROMPT = "total", "합계";
    DARTS_PROMPT = "darts", "다트";
    CORRECT_PROMPT = "correct", "고치기";
    TOTAL_EXAMPLE = "the whole visit, as 60, or a dart, as T20", "세 발 합계는 60, 한 발은 T20처럼";
    TOTAL_EXAMPLE_SHORT = "60, or T20", "60 또는 T20";
    DARTS_EXAMPLE = "T20, D16, 5, 25, BULL or 0; several with spaces", "T20, D16, 5, 25, BULL, 0 (여러 발은 띄어서)";
    DARTS_EXAMPLE_SHORT = "T20 D16 5", "T20 D16 5";
    ANSWER_PROMPT = "answer", "답";
    DARTS_ASKED = "How many?", "몇 발?";
    DOUBLES_ASKED = "At a double?", "더블 몇 발?";
    BULL_OFF = "Bull-off", "불 승부";
    NO_SCORE = "There is no score on that line.", "입력한 내용에 점수가 없어요.";
    INSERT_PROMPT = "insert", "끼워 넣기";
    DECISION_PROMPT = "the leg goes to", "레그 승자";
    RETIRE_PROMPT = "who retires?", "기권할 사람";
    SET_UP = "set up", "어레인지";
    TARGET = "target", "목표";
    NAME_FOR_BESTS = "Enter a name in a new game, and your best is kept.", "새 게임에서 이름을 입력하면 최고 기록이 남아요.";
    NO_WINNER = "NO WINNER", "승자 없음";
    RETIRED = "retired", "기권";
    STARTS = "starts", "선공";
    HOW_TO_ENTER_NO_HIT = "On the empty line, / enters a visit of three misses.", "빈 줄에서 / 키를 누르면 세 발 모두 빗나간 것으로 입력해요.";
    LEG_GIVEN = "bull-off", "불 승부";
    HOW_TO_SAVE_KEYS = "Once a visit has a dart, Enter on the empty line makes the rest misses. Before a leg, → chooses who starts. ● marks who started the leg.",
        "한 발 이상 입력한 뒤 빈 줄에서 Enter를 누르면 남은 다트는 빗나간 것으로 쳐요. 레그를 시작하기 전에는 → 키로 선공을 바꿔요. ● 표시가 그 레그의 선공이에요.";
    HOW_TO_ENTER_WHAT_IS_LEFT = "A point after a number, as in 140., enters what is left instead of what was scored.",
        "140.처럼 숫자 뒤에 점을 찍으면 낸 점수 대신 남은 점수로 입력해요.";
    CHECKOUT = "checkout", "체크아웃";
    BULL = "Bull", "불";
    BULL_SHORT = " B", "불";
    OUT = "OUT", "탈락";
    TIE = "A TIE", "무승부";
    LEGS_CHART = "Legs · a shorter bar is a better leg", "레그 · 막대가 짧을수록 잘한 레그";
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
    sum(points: u32) => "That makes {points}."; "합계 {points}점이에요.";
    for_totals_press(key: String) => "For totals, press {key}."; "합계로 입력하려면 {key} 키를 누르세요.";
    busts_before(score: Score) =>
        "{score} busts and ends the visit, so leave out what follows it.";
        "{score}에서 버스트라 차례가 끝나요. 그 뒤는 빼 주세요.";
    too_little_left(left: u32, points: u32) =>
        "To leave {left} would take {points}, more than three darts can make.";
        "{left}점이 남으려면 {points}점을 내야 하는데, 세 발로는 나올 수 없어요.";
    last_dart_before(score: Score, next: Score) =>
        "{score} is the last dart of this visit, so leave out the {next} after it.";
        "{} 이 차례의 마지막 다트예요. 뒤의 {} 빼 주세요.", entry(score, SUBJECT), entry(next, TOPIC);
    how_many_at_a_double(score: Score, counts: &[String]) =>
        "{}: how many darts were at a double? Type {}, and Enter.", en(&score), listed(counts, "or");
        "{}: 더블을 몇 발 노렸나요? {} 중 하나를 입력하고 Enter를 누르세요.", ko(&score), counts.join(", ");
    how_many_darts(score: Score, counts: &[String]) =>
        "Game shot with {}! How many darts did it take? Type {}, and Enter.", en(&score), listed(counts, "or");
        "{}점 게임 샷! 몇 발 만에 끝냈나요? {} 중 하나를 입력하고 Enter를 누르세요.", ko(&score), counts.join(", ");
}

/// Lists the seats that are still playing, each with its number.
fn seats(game: &Match, ui: Ui) -> String {
    let roster = game.roster();
    let playing =
        roster.seats().filter(|&seat| game.is_in(roster.side_of(seat)) && !game.retired().contains(&seat));
    playing
        .map(|seat| format!("{}\u{a0}{}", seat.number(), roster[seat].say(ui)))
        .collect::<Vec<_>>()
        .join(" · ")
}

pub fn who_takes_the_leg(game: &Match, ui: Ui) -> String {
    say!(ui, "That was the last round: throw for the bull, and type the winner's number. {}", seats(game, ui);
        "마지막 라운드가 끝났어요. 불 승부에서 이긴 사람의 번호는? {}", seats(game, ui))
}

/// Says what Enter would do while a ruling, such as a retirement, is being typed.
pub fn ruling_preview(game: &Match, ruling: Option<Score>, ui: Ui) -> String {
    let roster = game.roster();
    let seats = seats(game, ui);
    match ruling {
        Some(Score::Leg(seat)) => {
            let winner = roster.members(roster.side_of(seat)).say(ui);
            say!(ui, "Enter gives the leg to {winner}. Seats: {seats}"; "Enter를 누르면 {winner} 레그 승리예요. 번호: {seats}")
        }
        Some(Score::First(seat)) => {
            let starter = roster[seat].say(ui);
            say!(ui, "Enter lets {starter} start. Seats: {seats}"; "Enter를 누르면 {starter} 선공이에요. 번호: {seats}")
        }
        Some(Score::Retire(seat)) => {
            say!(ui, "Enter retires {}. Seats: {seats}", roster[seat].say(ui); "Enter를 누르면 {} 기권이에요. 번호: {seats}", roster[seat].say(ui))
        }
        _ => say!(ui, "Type a number: {seats}"; "번호를 입력하세요: {seats}"),
    }
}

/// Describes a leg, for the label beside its bar in the chart.
pub fn leg_summary(leg: &WonLeg, with_finish: bool, has_sets: bool, ui: Ui) -> String {
    let WonLeg { darts, finish, .. } = leg;
    let parts = [
        Some(say!(ui, "{}", counted(darts, "dart"); "{darts}발")),
        leg.is_given.then(|| LEG_GIVEN.say(ui)),
        leg.is_on_score.then(|| say!(ui, "on score"; "점수 판정")),
        (with_finish && !leg.is_given && !leg.is_on_score)
            .then(|| say!(ui, "out on {finish}"; "{finish}점 마무리")),
        (with_finish && has_sets && leg.won_set).then(|| say!(ui, "set"; "세트")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Spells a visit's darts, or its total without the `=`.
pub fn scores_of(visit: &Visit) -> String {
    each(&visit.scores, Ui::English).join(" ")
}

pub fn column(column: Column, measure: Measure) -> Phrase {
    match (column, measure) {
        (Column::Standing, Measure::Remaining) => phrase("remaining", "남은 점수"),
        (Column::Standing, Measure::Lives) => phrase("lives", "목숨"),
        (Column::Standing, Measure::Targets) => phrase("targets", "맞힌 목표"),
        (Column::Standing | Column::Scored, _) => phrase("points", "점수"),
        (Column::Marks, _) => phrase("marks", "마크"),
        (Column::Darts, _) => phrase("darts", "다트"),
        (Column::Average, _) => phrase("average", "평균"),
        (Column::FirstNine, _) => phrase("first 9", "첫 9발"),
        (Column::PointsPerDart, _) => phrase("ppd", "PPD"),
        (Column::Checkouts, _) => phrase("checkouts", "체크아웃"),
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

/// Words the line under a side's score: its sets and legs, each partner's average or marks per round, and its darts
/// in the leg. The forms run from the longest to the shortest.
pub fn side_figures(game: &Match, side: Side, with_legs: bool, ui: Ui) -> [String; 6] {
    let roster = game.roster();
    let won = game.winnings(side);
    let (long, short) = match (game.settings().sets, game.settings().legs) {
        _ if game.profile().measure == Measure::Targets => {
            let progress = Some(games::progress(game.board().standing(side), ui));
            (progress.clone(), progress)
        }
        _ if !with_legs => (None, None),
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
    let figure_of =
        |seat: Seat, pace| game.figure(seat, pace).spelled(if pace == Column::Average { 1 } else { 2 });
    let figure = pace
        .map(|pace| roster.seats_of(side).map(|seat| figure_of(seat, pace)).collect::<Vec<_>>().join(" / "));
    let per_dart = || {
        Vec::from_iter(roster.seats_of(side).map(|seat| figure_of(seat, Column::PointsPerDart))).join(" / ")
    };
    let labelled = pace.zip(figure.as_ref()).map(|(pace, figure)| match pace {
        Column::Average if game.settings().is_soft_tip => {
            say!(ui, "avg {figure} · ppd {}", per_dart(); "평균 {figure} · PPD {}", per_dart())
        }
        Column::Average => say!(ui, "avg {figure}"; "평균 {figure}"),
        _ => format!("{} {figure}", column(pace, game.profile().measure).get(ui)),
    });
    let darts = game.leg_darts(side);
    let darts = Some(say!(ui, "{}", counted(darts, "dart"); "{darts}발"));
    let joined = |parts: &[&Option<String>], gap| {
        parts.iter().copied().flatten().cloned().collect::<Vec<_>>().join(gap)
    };
    [
        joined(&[&long, &labelled, &darts], " · "),
        joined(&[&short, &labelled, &darts], " · "),
        joined(&[&long, &labelled], " · "),
        joined(&[&short, &labelled], " "),
        joined(&[&short, &figure], " "),
        short.or(figure).unwrap_or_default().replace(' ', ""),
    ]
}

/// Says what a finished visit brought.
pub fn visit_summary(game: &Match, visit: &Visit, ui: Ui) -> String {
    let who = game.roster()[visit.seat].say(ui);
    let Visit { points, standing, marks, .. } = visit;
    match (visit.ending, game.won_legs().last(), game.profile().measure) {
        _ if matches!(visit.ruling(), Some(Score::First(_))) => {
            say!(ui, "{who} starts this leg."; "이번 레그는 {who} 선공")
        }
        _ if matches!(visit.ruling(), Some(Score::Retire(_))) => say!(ui, "{who} has retired."; "{who} 기권"),
        (Some(Ending::Leg(Some(side))), ..) if visit.ruling().is_some() => {
            let winner = game.roster().members(side).say(ui);
            say!(ui, "The leg goes to {winner}."; "{winner} 레그 승리 (불 승부)")
        }
        (Some(Ending::Leg(Some(side))), Some(leg), _) if leg.is_on_score => {
            let winner = game.roster().members(side).say(ui);
            say!(ui, "That was the last round. The leg goes to {winner}."; "라운드가 끝났어요. {winner} 레그 승리")
        }
        (Some(Ending::Leg(Some(_))), Some(leg), _) => {
            let winner = game.roster().members(leg.winner).say(ui);
            let darts = leg.darts;
            let wins = wins(game.roster());
            if leg.won_set && game.settings().sets > 1 {
                say!(ui, "GAME SHOT! {winner} {wins} the set, with a leg of {}", counted(darts, "dart"); "게임 샷! {winner} 세트 승리 (마지막 레그 {darts}발)")
            } else {
                say!(ui, "GAME SHOT! {winner} {wins} the leg in {}", counted(darts, "dart"); "게임 샷! {winner} 레그 승리 ({darts}발)")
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
        (.., Measure::Lives | Measure::Targets) => format!("{who}: {}", visit.spelled()),
    }
}

/// Says what the visit would come to if the typed line were entered.
pub fn visit_preview(game: &Match, visit: &Visit, ui: Ui) -> String {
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
        (_, Measure::Lives | Measure::Targets) => String::new(),
    }
}

/// Says who would get which scores, where a typed line runs over more than one visit.
pub fn shares(roster: &Roster, shares: &[(&Visit, &[Score])], ui: Ui) -> String {
    let named = shares.iter().map(|(visit, scores)| {
        let scores = each(*scores, ui).join(" ");
        let who = roster[visit.seat].say(ui);
        say!(ui, "{scores} for {who}"; "{who} {scores}")
    });
    let named: Vec<String> = named.collect();
    say!(ui, "That is {} visits: {}.", named.len(), named.join(", then "); "차례 {}개로 나뉘어요: {}", named.len(), named.join(" → "))
}

/// Returns the English verb for the winner, which is plural for a team.
fn wins(roster: &Roster) -> &'static str {
    if roster.side_count() < roster.count() { "win" } else { "wins" }
}

/// The line across the result screen. It says how the game was won, and by whom if it `names_winner`.
pub fn headline(game: &Match, outcome: &Outcome, names_winner: bool, ui: Ui) -> String {
    let roster = game.roster();
    let names = first_placed(outcome, roster, ui);
    let who =
        if names_winner { say!(ui, "{names} {}! ", wins(roster); "{names} 승리! ") } else { String::new() };
    match &outcome.verdict {
        Verdict::Darts(darts) => {
            say!(ui, "Finished in {}", counted(darts, "dart"); "{darts}발 만에 끝냈어요")
        }
        Verdict::NobodyLeft if roster.count() == 1 => say!(ui, "Out. Another go?"; "탈락! 한 판 더 할까요?"),
        Verdict::NobodyLeft => {
            say!(ui, "Nobody is left, so nobody wins."; "남은 사람이 없어서 승자가 없어요.")
        }
        Verdict::Walkover => say!(ui, "{who}The others have retired."; "{who}상대가 기권했어요."),
        Verdict::Points(points) if outcome.winners().is_empty() => {
            say!(ui, "Final total: {points}"; "최종 점수 {points}점")
        }
        Verdict::Points(points) if outcome.is_tie(roster) => {
            say!(ui, "A tie: {names} have {points}"; "무승부! {names} 모두 {points}점")
        }
        Verdict::Points(points) => say!(ui, "{who}The winning total: {points}"; "{who}{points}점"),
        Verdict::LastAlive => say!(ui, "{who}The last one alive"; "{who}끝까지 살아남았어요"),
        Verdict::Legs(won) if won.iter().sum::<u32>() > 1 => {
            let score = Vec::from_iter(won.iter().map(u32::to_string)).join("–");
            say!(ui, "{who}The match ends {score}"; "{who}최종 스코어 {score}")
        }
        _ if game.won_legs().last().is_some_and(|leg| leg.is_on_score) => {
            say!(ui, "{who}The best score at the round limit"; "{who}라운드 제한, 점수 판정")
        }
        _ => say!(ui, "{who}Game shot!"; "{who}게임 샷!"),
    }
}
