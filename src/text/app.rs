//! What all the screens share: the header, the menu, help, undo and the tally.

use super::grammar::{counted, each, listed, with_count};
use super::say::{Message, Say, Ui, en, ko};
use crate::game::{GameOver, LogError, Participant};
use crate::stats::{Counted, Tally};

phrases! {
    WORDS_TAB = "Word chain", "끝말잇기";
    DARTS_TAB = "Darts", "다트";
    MENU_TITLE = "Menu", "메뉴";
    SETTINGS_TITLE = "Settings", "설정";
    MORE_BELOW = "↑↓ for more", "↑↓ 더 보기";
    CONTROL_KEY = "^ is the Ctrl key.", "^ 표시는 Ctrl 키예요.";
    ENTER_FOR_REMATCH = "Enter for a rematch", "Enter를 누르면 한 판 더";
    GAME_IS_OVER = "Not played: the game is over. Enter goes on, and takes it along.",
        "게임이 끝나서 입력되지 않았어요. Enter를 한 번 더 누르면 그대로 가지고 넘어가요.";
    LINE_WAITS = "This has not been played yet. Enter plays it, and Esc clears it.",
        "아직 입력되지 않았어요. Enter를 누르면 입력하고, Esc를 누르면 지워요.";
    ANSWER_FIRST = "Answer the question first. Esc clears the line.", "먼저 질문에 답해 주세요. Esc를 누르면 입력한 내용을 지워요.";
    LINE_TOO_LONG = "That is too much text: a line holds at most 4 KiB.", "너무 길어요. 한 줄에 4 KiB까지 입력할 수 있어요.";
    PASTE_STOPS = "The paste stops here.", "붙여넣기는 여기서 멈췄어요.";
    OPEN_ELSEWHERE = "Your game is open elsewhere, so this is a new one.", "하던 게임이 다른 창에 열려 있어서 새 게임을 시작해요.";
    LEFT_AS_IT_IS = "It is left as it is, and this is a new game.", "그 파일은 그대로 두고 새 게임을 시작해요.";
    REWRITTEN = "A saved file was removed or changed, so all of it was saved again.", "저장 파일이 지워지거나 바뀌어서 전체를 다시 저장했어요.";
    MOVED =
        "A saved file was changed elsewhere. That is kept, and what you are playing is saved apart.",
        "저장 파일이 다른 곳에서 바뀌었어요. 그 파일은 그대로 두고 지금 게임은 따로 저장했어요.";
    NOTHING_TO_UNDO = "There is nothing to undo.", "되돌릴 것이 없어요.";
    NOTHING_TO_REDO = "There is nothing to redo.", "다시 실행할 것이 없어요.";
}

messages! {
    answer_with(numbers: Vec<String>) =>
        "Answer the question first: type {}, and Enter.", listed(&numbers, "or");
        "먼저 질문에 답해 주세요. {} 중 하나를 입력하고 Enter를 누르세요.", numbers.join(", ");
    too_small(width: u16, height: u16, quit_key: String) =>
        "Make the window at least {width}×{height} to play. {quit_key} quits.";
        "창을 {width}×{height} 이상으로 키워 주세요. 종료는 {quit_key} 키예요.";
    choice_not_kept(cause: impl Say) =>
        "This choice holds until you quit, as it cannot be saved: {}.", en(&cause);
        "설정을 저장할 수 없어서 종료할 때까지만 적용돼요: {}.", ko(&cause);
    not_saved(cause: impl Say) =>
        "Not being saved: {}", en(&cause);
        "저장되지 않고 있어요: {}", ko(&cause);
    carrying_on(moves: usize, new_key: String) =>
        "Carrying on your game after {}; {new_key} starts a new one.", counted(moves, "move");
        "하던 게임을 이어서 해요(입력 {moves}개). 새로 시작하려면 {new_key} 키를 누르세요.";
    left_unfinished(history_key: String, carry_on_key: String) =>
        "Your unfinished game waits in the history: {history_key}, and then {carry_on_key} carries it on.";
        "하던 게임은 기록에 남아 있어요. {history_key} 키를 누르고 {carry_on_key} 키로 이어서 할 수 있어요.";
    set_aside(history_key: String, carry_on_key: String) =>
        "A new game; your unfinished one had other options, and waits under {history_key}, then {carry_on_key}.";
        "새 게임이에요. 설정이 다른 이전 게임은 기록({history_key})에서 {carry_on_key} 키로 이어 할 수 있어요.";
}

/// Why a key did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Repeat,
    GameJustEnded,
    JustAsked,
    JustDeleted,
}

/// Says that a key did nothing. The first form gives the reason, and the second is for a narrow window.
pub fn ignored_key(key: &str, reason: Ignored, ui: Ui) -> [String; 2] {
    let what = say!(ui, "{key} ignored"; "{key} 무시");
    let why = match reason {
        Ignored::Repeat => say!(ui, "held or doubled"; "연달아 눌렸어요"),
        Ignored::JustAsked => say!(ui, "read the question first"; "질문을 먼저 읽어 주세요"),
        Ignored::GameJustEnded => say!(ui, "the game just ended"; "방금 게임이 끝났어요"),
        Ignored::JustDeleted => say!(ui, "the line is empty"; "더 지울 글자가 없어요"),
    };
    [format!("{what}: {why}"), what]
}

/// Says which moves an undo or a redo has removed and added. `who` made the first of them.
pub fn changed<M: Say>(who: Participant, removed: Vec<M>, added: Vec<M>) -> impl Say {
    const MOST_MOVES_NAMED: usize = 4;
    Message(move |ui| {
        let spelled = |moves: &[M]| {
            let more = if moves.len() > MOST_MOVES_NAMED { ", …" } else { "" };
            each(moves.iter().take(MOST_MOVES_NAMED), ui).join(", ") + more
        };
        let who = who.say(ui);
        match (spelled(&removed), spelled(&added)) {
            (old, new) if new.is_empty() => {
                say!(ui, "Taken back from {who}: {old}."; "되돌렸어요. {who}: {old}")
            }
            (old, new) if old.is_empty() => {
                say!(ui, "Played again for {who}: {new}."; "다시 실행했어요. {who}: {new}")
            }
            (old, new) => {
                say!(ui, "Changed, from a throw of {who} on: {old} → {new}."; "{who}의 점수부터 바꿨어요: {old} → {new}")
            }
        }
    })
}

impl Say for GameOver {
    fn say(&self, ui: Ui) -> String {
        say!(ui, "the game is over"; "게임이 끝났어요")
    }
}

impl<E: Say> Say for LogError<E> {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::NothingToUndo => NOTHING_TO_UNDO.say(ui),
            Self::NothingToRedo => NOTHING_TO_REDO.say(ui),
            Self::NoSuchMove => say!(ui, "there is no such move to correct"; "고칠 점수를 찾을 수 없어요"),
            Self::Refused(error) => error.say(ui),
        }
    }
}

impl Say for Tally {
    fn say(&self, ui: Ui) -> String {
        const SMALL_TABLE: usize = 4;
        let mut counts = self.counts();
        // At a large table, a row of noughts would bury the rest.
        if counts.len() > SMALL_TABLE {
            counts.retain(|(_, count)| *count > 0);
        }
        let listed = |unit: &str| {
            let each = counts.iter().map(|(who, count)| with_count(&who.say(ui), format!("{count}{unit}")));
            each.collect::<Vec<_>>().join(" · ")
        };
        match (self.counted, &counts[..]) {
            (Counted::Wins, []) => say!(ui, "Games won: none yet"; "아직 이긴 사람이 없어요"),
            (Counted::Wins, _) => say!(ui, "Games won: {}", listed(""); "전적: {}", listed("승")),
            (Counted::Marks { latest, best }, _) => super::records::against_best(latest, best, ui),
            (Counted::KnockOuts, _) => say!(ui, "Times out: {}", listed(""); "탈락: {}", listed("번")),
        }
    }
}
