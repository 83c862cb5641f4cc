//! The commands that the darts screen has in every game.

use crate::tui::command::{Offer, REDO_KEY, UNDO_KEY, commands};

commands! {
    pub enum DartsCommand {
        Throw: Key(Enter), THROW, Harmless;
        Score: Key(Enter), SCORE, Harmless;
        Answer: Key(Enter), ANSWER, Harmless;
        Replace: Key(Enter), REPLACE, Harmless;
        Insert: Key(Enter), INSERT, Harmless;
        Correct: Key(Up), CORRECT, Harmless;
        Earlier: Key(Up), EARLIER, Scrolls;
        Later: Key(Down), LATER, Scrolls;
        Cancel: Key(Esc), CANCEL, Harmless;
        Undo: UNDO_KEY, UNDO, Plays;
        Redo: REDO_KEY, REDO, Plays;
        Aim: Key(Type(' ')), AIM, Plays;
        StopLine: Key(Type(' ')), STOP_LINE, Plays;
        Hurry: Key(Enter), HURRY, Harmless;
        OtherStarter: Key(Right), OTHER_STARTER, Plays;
        Rematch: Key(Enter), REMATCH, Plays;
        ToTable: Key(Enter), SHOW_TABLE, Plays;
    }
}

/// A command of the darts screen: one that every game has, or one of this kind of game alone.
#[derive(Clone, Copy, PartialEq)]
pub enum EitherCommand<Own> {
    Shared(DartsCommand),
    Own(Own),
}

pub type Offers<Own> = Vec<Offer<EitherCommand<Own>>>;

pub fn shared<Own>(offer: Offer<DartsCommand>) -> Offer<EitherCommand<Own>> {
    offer.map(EitherCommand::Shared)
}

pub fn own<Own>(offer: Offer<Own>) -> Offer<EitherCommand<Own>> {
    offer.map(EitherCommand::Own)
}
