//! The commands that only the Kakao game has.

use crate::tui::command::commands;

commands! {
    pub enum KakaoCommand {
        ThrowDarts: Key(Ctrl('t')), THROW_DARTS, Plays;
        Star: Shown("*"), STAR, Plays;
        Aha: Shown("#"), AHA, Plays;
    }
}
