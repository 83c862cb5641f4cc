//! A tournament's table, its menu's questions, and `hotseat table`.

use super::grammar::{counted, listed};
use super::korean::{SUBJECT, person};
use super::say::{Phrase, Say, Ui, en, phrase};
use crate::game::tournament::{Format, Match, Pair, Tournament};
use crate::store::{Loss, LostMatch};

phrases! {
    NOW = "Now", "지금";
    NEXT = "Next", "다음";
    CHAMPION = "champion", "우승";
    SHARED_FIRST = "share first place", "공동 우승";
    BYE = "bye", "부전승";
    VERSUS = "v", "대";
    ENTER_FOR_TABLE = "Enter for the table", "Enter를 누르면 순위표";
    NOBODY_TO_PLAY = "Too few are left to play. Someone can join from the menu.", "남은 사람이 모자라요. 메뉴에서 참가자를 더할 수 있어요.";
    WHICH_MATCH = "Which match first?", "어느 경기부터 할까요?";
    WHICH_RESULT = "Which result is wrong?", "어느 결과를 고칠까요?";
    WHICH_WAS_PLAYED = "Which match?", "어느 경기인가요?";
    IS_UNDER_WAY = "That match has begun here, so it takes no bare score.", "이미 여기서 시작한 경기라서 결과만 넣을 수는 없어요.";
    WHO_LEAVES = "Who is leaving?", "누가 먼저 가나요?";
    WHO_ARRIVES = "Who has arrived?", "누가 왔나요?";
    TYPE_A_NAME = "a name", "이름";
    TYPE_A_NUMBER = "a number, or ↑↓", "번호 또는 ↑↓";
    ENTER_OPENS_MATCH = "Enter opens the match", "Enter를 누르면 경기 시작";
    GO_AHEAD = "Go ahead?", "진행할까요?";
    CARRY_ON = "Carry on?", "이어서 할까요?";
    CARRY_IT_ON = "Carry on this tournament, last played over 12 hours ago", "12시간 넘게 지난 이 대회를 이어서 하기";
    START_AFRESH = "Start a new one, and keep this in the history", "이 대회는 기록에 두고 새로 시작하기";
    CARRYING_ON = "Carrying on your unfinished tournament.", "하던 대회를 이어서 해요.";
    IS_OVER = "There is no match left to play.", "남은 경기가 없어요.";
    NONE_SAVED = "there is no tournament yet; start one with hotseat darts --tournament league --players Ann,Bo,Cy",
        "아직 대회가 없어요. hotseat darts --tournament league --players 민수,지영,현우처럼 시작해 보세요";
    GONE = "That tournament's file is gone.", "그 대회의 파일이 없어졌어요.";
    FORM_LABEL = "Tournament:", "대회:";
    FORM_NONE = "none", "안 함";
    HELP = "This is a match of a tournament. Enter on its result shows the table, and Enter there opens the next match. The menu lets someone join or leave, plays another match first, takes a score from a second board, or reopens a result.",
        "대회의 한 경기예요. 결과에서 Enter를 누르면 순위표가, 다시 Enter를 누르면 다음 경기가 나와요. 메뉴에서 참가자를 더하거나 빼고, 다른 경기를 먼저 하거나, 다른 다트판의 결과를 넣거나, 결과를 고칠 수 있어요.";
}

messages! {
    no_such_tournament(id: String) =>
        "there is no tournament {id}; `hotseat table` alone shows the latest";
        "{id} 대회는 없어요. `hotseat table`만 입력하면 최근 대회가 나와요";
    later_matches_depend(count: usize) =>
        "{} came of this result. If it changes, the bracket is played again from here. Enter reopens it.", counted(count, "later game");
        "이 결과로 치른 경기가 {count}개 있어요. 결과가 바뀌면 그 경기는 다시 해야 해요. Enter를 누르면 다시 열어요.";
    return_drops_matches(name: &str, count: usize) =>
        "If {name} comes back, their walkover goes, and {} that came of it would no longer count. Enter goes ahead.", counted(count, "game");
        "{name} 님이 돌아오면 부전승이 취소되고, 그 뒤에 치른 경기 {count}개가 무효가 돼요. Enter를 누르면 진행해요.";
    choose_by_number(count: usize) =>
        "Answer the question first: type a number from 1 to {count}, and Enter.";
        "먼저 질문에 답해 주세요. 1부터 {count}까지의 번호를 입력하고 Enter를 누르세요.";
    no_final_score(legs: u32) =>
        "that is not how this match ends; type the first named player's legs first, as {legs}-0, and with sets one such score for each";
        "이 경기의 최종 스코어가 아니에요. 먼저 적힌 사람의 레그부터 {legs}-0처럼 적고, 세트가 있으면 세트마다 적어 주세요";
    type_a_score(legs: u32) => "the legs, as {legs}-0"; "레그 수(예: {legs}-0)";
    entered(result: String, score: String) => "{result}. It is entered as {score}."; "{result}. 결과를 입력했어요: {score}";
    how_to_mend(undo_key: String) =>
        "Mend the result with {undo_key} or a correction, and the table will follow.";
        "{undo_key} 키나 점수 고치기로 결과를 바로잡으면 순위표도 바뀌어요.";
    has_left(who: impl Say) =>
        "{} has left. To come back, they join again under the same name.", en(&who);
        "{} 먼저 갔어요. 같은 이름으로 다시 참가하면 돌아올 수 있어요.", person(&who, SUBJECT);
    set_aside(history_key: String) =>
        "The tournament is kept: {history_key} lists it, to carry it on.";
        "하던 대회는 그대로 있어요. {history_key} 키를 눌러 기록에서 이어서 할 수 있어요.";
    confirm_deletion(date: &str) =>
        "Delete the tournament of {date} for good? Its games stay. Enter deletes it.";
        "{date} 대회를 완전히 삭제할까요? 경기 기록은 남아요. Enter를 누르면 삭제해요.";
}

impl Say for Format {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::League => say!(ui, "league"; "리그"),
            Self::Knockout => say!(ui, "knockout"; "토너먼트"),
            Self::WinnerStays => say!(ui, "winner stays"; "승자 남기"),
        }
    }
}

pub fn explanation(format: Format) -> Phrase {
    match format {
        Format::League => phrase("Everyone plays everyone once", "모두가 서로 한 번씩 겨뤄요"),
        Format::Knockout => phrase(
            "Lose, and you are out. The order of the names is the seeding",
            "지면 탈락, 이름 순서가 시드예요",
        ),
        Format::WinnerStays => {
            phrase("The winner plays the next in the queue", "이긴 사람이 남아서 다음 사람과 겨뤄요")
        }
    }
}

impl Say for LostMatch {
    fn say(&self, ui: Ui) -> String {
        let (players, game) = (self.players.say(ui), &self.game);
        match &self.loss {
            Loss::CutShort => say!(ui,
                "the match of {players} has lost its end (games/{game}.jsonl), so it goes on from what is left";
                "{players}의 경기 파일(games/{game}.jsonl) 끝부분이 없어져서 남은 곳부터 이어서 해요"),
            Loss::Missing => say!(ui,
                "the match of {players} is missing (games/{game}.jsonl), so it can be played again";
                "{players}의 경기 파일(games/{game}.jsonl)이 없어서 그 경기는 다시 할 수 있어요"),
            Loss::Unreadable(cause) => say!(ui,
                "the match of {players} cannot be read, so it can be played again: {}", cause.say(ui);
                "{players}의 경기를 읽을 수 없어서 그 경기는 다시 할 수 있어요: {}", cause.say(ui)),
        }
    }
}

/// Names the two of a match, as in `Ann v Bo`.
pub fn pairing(tournament: &Tournament, pair: Pair, ui: Ui) -> String {
    pair.map(|entrant| tournament.entrant(entrant).say(ui)).join(&format!(" {} ", VERSUS.get(ui)))
}

/// Names a finished match with its result.
pub fn result(tournament: &Tournament, played: &Match, ui: Ui) -> String {
    let pairing = pairing(tournament, played.pair, ui);
    match played.winner().map(|winner| tournament.entrant(winner).say(ui)) {
        Some(winner) => say!(ui, "{pairing}: {winner} won"; "{pairing}: {winner} 승"),
        None => say!(ui, "{pairing}: a tie"; "{pairing}: 무승부"),
    }
}

/// Says how far the tournament is, with this many matches due, or who has won it.
pub fn progress(tournament: &Tournament, due: usize, ui: Ui) -> String {
    let winners = if due == 0 { tournament.winners() } else { Vec::new() };
    let winners: Vec<String> = winners.into_iter().map(|winner| tournament.entrant(winner).say(ui)).collect();
    let played = tournament.counting().count();
    match &winners[..] {
        [] if tournament.format == Format::League => {
            let all = played + due;
            say!(ui, "{played} of {all} played"; "{all}경기 중 {played}경기 끝")
        }
        [] => say!(ui, "{played} played"; "{played}경기 끝"),
        [winner] => say!(ui, "{winner} is the champion"; "{winner} 우승"),
        _ => say!(ui, "{} share first place", listed(&winners, "and"); "{} 공동 우승", winners.join(", ")),
    }
}

pub fn matches_left(tournament: &Tournament, pairs: &[Pair], ui: Ui) -> String {
    let pairs =
        Vec::from_iter(pairs.iter().map(|&pair| pairing(tournament, pair, ui).replace(' ', "\u{a0}")))
            .join(", ");
    say!(ui, "Still to play: {pairs}"; "남은 경기: {pairs}")
}
