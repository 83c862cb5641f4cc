//! The history, and the list of players in it.

use super::grammar::counted;
use super::names::first_placed;
use super::say::{Phrase, Say, Ui, phrase};
use crate::game::{Outcome, Progress, Rate, Roster, Verdict};
use crate::stats::Record;

phrases! {
    PLAYERS_TITLE = "History · players", "기록 · 전적";
    READING = "Reading the saved games…", "저장된 게임을 읽고 있어요…";
    NONE_SAVED = "No game is saved yet.", "저장된 게임이 아직 없어요.";
    NONE_FINISHED = "No game is finished yet.", "끝난 게임이 아직 없어요.";
    FINISHED = "That game is finished; Enter replays it.", "끝난 게임이에요. Enter를 누르면 다시 볼 수 있어요.";
    BEST = "best:", "기록:";
    FEW_DARTS = "few darts", "적음";
    MANY_DARTS = "many", "많음";
    FEWER_POINTS = "fewer points", "낮은 점수";
    MORE_POINTS = "more", "높은 점수";
    AVERAGES = "averages:", "평균:";
    MARKS = "mpr:", "MPR:";
    NARROW_PROMPT = "type a name or a game to narrow the list", "이름이나 게임을 입력하면 그것만 보여요";
    NONE_MATCH = "No game has all of those.", "맞는 게임이 없어요.";
}

messages! {
    games_title(games: usize) => "History · {}", counted(games, "game"); "기록 · {games}판";
    narrowed_title(shown: usize, games: usize) => "History · {shown} of {}", counted(games, "game"); "기록 · {games}판 중 {shown}판";
    moves(moves: usize) => "{}", counted(moves, "move"); "입력 {moves}개";
    confirm_deletion(date: &str) =>
        "Delete the game of {date} for good? Enter deletes it.";
        "{date} 게임을 완전히 삭제할까요? Enter를 누르면 삭제해요.";
    more_unreadable(count: usize) => "`hotseat history` names {count} more."; "나머지 {count}개는 `hotseat history` 명령으로 볼 수 있어요.";
}

pub const GAME_HEADINGS: [Phrase; 5] = [
    phrase("id", "ID"),
    phrase("date", "날짜"),
    phrase("game", "게임"),
    phrase("players", "참가자"),
    phrase("result", "결과"),
];
pub fn result(outcome: &Outcome, roster: &Roster, ui: Ui) -> String {
    let names = first_placed(outcome, roster, ui);
    match &outcome.verdict {
        Verdict::Unfinished(progress) => match progress {
            Progress::Words(count) => {
                say!(ui, "unfinished, {}", counted(count, "word"); "진행 중, {count}단어")
            }
            Progress::Throws(count) => {
                say!(ui, "unfinished, {}", counted(count, "throw"); "진행 중, {count}발")
            }
            Progress::Leg(number) => say!(ui, "unfinished, leg {number}"; "진행 중, {number}레그"),
            Progress::Round(number) => say!(ui, "unfinished, round {number}"; "진행 중, {number}라운드"),
        },
        Verdict::Out { seat, turn } => {
            let loser = roster[*seat].say(ui);
            say!(ui, "{loser} out [{}, {turn}]", seat.number(); "{loser} 탈락 [{}, {turn}]", seat.number())
        }
        Verdict::LastSpeaker { words } => {
            say!(ui, "{names} won, {}", counted(words, "word"); "{names} 승, {words}단어")
        }
        Verdict::AllPlayed { words } => {
            say!(ui, "every word played, {}", counted(words, "word"); "모두 성공, {words}단어")
        }
        Verdict::LastAlive | Verdict::Outright => say!(ui, "{names} won"; "{names} 승"),
        Verdict::Walkover => say!(ui, "{names} won by retirement"; "{names} 기권승"),
        Verdict::NobodyLeft => say!(ui, "nobody won"; "승자 없음"),
        Verdict::Points(points) if roster.count() == 1 => say!(ui, "total {points}"; "합계 {points}점"),
        Verdict::Points(points) if outcome.is_tie(roster) => {
            say!(ui, "{names} tied on {points}"; "{names} {points}점 무승부")
        }
        Verdict::Points(points) => say!(ui, "{names} won with {points}"; "{names} {points}점 승"),
        Verdict::Legs(won) => {
            let won = won.iter().map(u32::to_string).collect::<Vec<_>>().join("-");
            say!(ui, "{names} won {won}"; "{names} {won} 승")
        }
        Verdict::Darts(darts) => say!(ui, "finished in {}", counted(darts, "dart"); "{darts}발에 마무리"),
    }
}

pub fn counts(record: &Record, ui: Ui) -> String {
    let Record { games, alone, wins, times_out, .. } = *record;
    let parts = [
        Some(say!(ui, "{}", counted(games, "game"); "{games}판")),
        (alone > 0).then(|| say!(ui, "{alone} alone"; "혼자 {alone}판")),
        (games > alone).then(|| say!(ui, "{}", counted(wins, "win"); "{wins}승")),
        (times_out > 0).then(|| say!(ui, "knocked out {}", counted(times_out, "time"); "탈락 {times_out}번")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn bests(record: &Record, ui: Ui) -> String {
    let figures = &record.figures;
    let parts = [
        figures.longest_word.as_ref().map(|(_, word)| say!(ui, "word {word}"; "가장 긴 단어 {word}")),
        figures.best_round.map(|round| say!(ui, "round {round}"; "한 라운드 {round}점")),
        record.best_average().map(|average| say!(ui, "average {average:.1}"; "평균 {average:.1}")),
        figures.highest_finish.map(|finish| say!(ui, "finish {finish}"; "마무리 {finish}점")),
        record.best_marks_per_round().map(|marks| say!(ui, "mpr {marks:.2}"; "MPR {marks:.2}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Joins the latest figures with arrows, and then gives that of all the darts. It is empty without any dart.
pub fn trend(each: &[f64], all: Rate, decimals: usize, ui: Ui) -> String {
    const SHOWN: usize = 6;
    let Some(overall) = all.average() else { return String::new() };
    let latest = each[each.len().saturating_sub(SHOWN)..].iter().map(|figure| format!("{figure:.decimals$}"));
    let overall = say!(ui, "{overall:.decimals$} over {}", counted(all.darts, "dart"); "전체 {overall:.decimals$} ({}발)", all.darts);
    if each.is_empty() { overall } else { format!("{} · {overall}", Vec::from_iter(latest).join(" → ")) }
}
