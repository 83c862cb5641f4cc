//! Renaming a player.

use super::grammar::counted;
use super::say::{Say, Ui};
use crate::store::RenameError;

phrases! {
    TITLE = "Rename a player", "이름 고치기";
    HOW = "Type the right name. It changes in every game and tournament.", "바른 이름을 입력하세요. 모든 게임과 대회에서 바뀌어요.";
}

messages! {
    merges(old: String, new: String) =>
        "{new} has played already. Enter again gives {new} all the games of {old}, for good.";
        "{new} 님의 기록이 이미 있어요. Enter를 한 번 더 누르면 {old} 님의 기록을 합쳐요. 되돌릴 수 없어요.";
    done(old: String, new: String, games: usize) =>
        "{old} is now {new}, in {}.", counted(games, "game");
        "게임 {games}판에서 이름을 바꿨어요: {old} → {new}";
}

impl Say for RenameError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::BadName(error) => error.say(ui),
            Self::Guest => say!(ui,
                "a name such as Player 1 is somebody else's in each game; give real names, as in `hotseat rename Jhon John`";
                "Player 1 같은 이름은 판마다 다른 사람이에요. `hotseat rename 민슈 민수`처럼 실제 이름을 적어 주세요"),
            Self::Together(id) => say!(ui,
                "both names play in {id}, so they cannot be one player";
                "두 이름이 같은 게임이나 대회({id})에 있어서 한 사람으로 합칠 수 없어요"),
            Self::File(cause) => cause.say(ui),
        }
    }
}
