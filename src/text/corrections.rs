//! Corrections at the board, and what is asked before one that changes more than scores.

use super::grammar::{counted, listed};
use super::korean::{OBJECT, SUBJECT, counting, entry, person};
use super::say::{Message, Say, Ui, en, ko};
use crate::darts::matches::Match;
use crate::darts::matches::correction::Consequence;
use crate::game::{Game, Participant};

phrases! {
    TYPE_THE_RIGHT_SCORE = "Type the right score.", "올바른 점수를 입력하세요.";
    TYPE_THE_SKIPPED_VISIT = "Type the visit that was skipped before it.", "이 앞에 빠뜨린 점수를 입력하세요.";
    CORRECTION_ASKED = "Correct it?", "고칠까요?";
    NOTHING_TYPED = "Type what it should have been, or Esc to leave it.", "올바른 점수를 입력하세요. 그대로 두려면 Esc.";
}

messages! {
    correcting(leg: usize, scores: String) => "Leg {leg}: {scores}."; "{leg}레그: {scores}.";
    correcting_in_game(scores: String) => "The visit: {scores}."; "이 차례: {scores}.";
    corrected(who: Participant, old: String, new: String, undo_key: String) =>
        "Corrected for {}: {old} → {new}. {undo_key} takes it back.", en(&who);
        "{} 점수를 고쳤어요: {old} → {new}. 되돌리려면 {undo_key}.", ko(&who);
    inserted(who: Participant, new: String, undo_key: String) =>
        "Inserted for {}: {new}. {undo_key} takes it back.", en(&who);
        "{} 점수를 끼워 넣었어요: {new}. 되돌리려면 {undo_key}.", ko(&who);
    deleted(who: Participant, old: String, undo_key: String) =>
        "Deleted for {}: {old}. {undo_key} takes it back.", en(&who);
        "{} 점수를 지웠어요: {old}. 되돌리려면 {undo_key}.", ko(&who);
    or_keep_result(key: String) => "Or press {key} to make it, but keep the leg's winner and the later legs.";
        "{key} 키를 누르면 레그 승자와 이후 레그는 그대로 두고 고쳐요.";
}

/// Asks before a correction that changes more than scores.
pub fn confirm_correction<'a>(game: &'a Match, consequences: &'a [Consequence]) -> impl Say + 'a {
    Message(move |ui| {
        let clauses: Vec<String> =
            consequences.iter().map(|&consequence| clause(game, consequence, ui)).collect();
        say!(ui, "With this correction, {}. Enter makes it.", listed(&clauses, "and"); "이렇게 고치면 {}. Enter를 누르면 고쳐요.", clauses.join(". "))
    })
}

fn clause(game: &Match, consequence: Consequence, ui: Ui) -> String {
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
            "{} 더 일찍 끝나고 {} 이겨요", entry(part(leg), SUBJECT), person(&side(winner), SUBJECT)),
        Consequence::Busts { leg, seat } => say!(ui,
            "a visit of {} in {} would bust", en(&game.roster()[seat]), part(leg);
            "{}에서 {} 버스트가 돼요", part(leg), person(&game.roster()[seat], SUBJECT)),
        Consequence::GoesOut(gone) => say!(ui,
            "{} would be out", en(&side(gone));
            "{} 탈락해요", person(&side(gone), SUBJECT)),
        Consequence::StaysIn(back) => say!(ui,
            "{} would still be in, with misses for any visit skipped", en(&side(back));
            "{} 살아남고, 건너뛴 차례는 빗나간 것으로 쳐요", person(&side(back), SUBJECT)),
        Consequence::Redealt { visits } => say!(ui,
            "{} would change hands", counted(visits, "later visit"); "이후 {} 차례의 점수가 다른 사람에게 넘어가요", counting(visits)),
        Consequence::Dropped { scores } => say!(ui,
            "{} would no longer count", counted(scores, "later score");
            "이후 점수 {scores}개가 무효가 돼요"),
    }
}
