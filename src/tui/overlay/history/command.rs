//! The commands of the history.

use crate::tui::command::commands;

commands! {
    pub enum HistoryCommand {
        Replay: Key(Enter), REPLAY, Harmless;
        CarryOn: Key(Ctrl('o')), CARRY_ON, Harmless;
        CarryOnTournament: Key(Enter), CARRY_ON, Harmless;
        DeleteGame: Key(Delete), DELETE_GAME, Harmless;
        ConfirmDeletion: Key(Enter), CONFIRM_DELETION, Plays;
        CancelDeletion: Key(Esc), CANCEL, Harmless;
        ListPlayers: Key(Tab), LIST_PLAYERS, Harmless;
        ListGames: Key(Tab), LIST_GAMES, Harmless;
        OpenPage: Key(Enter), OPEN_PAGE, Harmless;
        NextPart: Key(Right), NEXT_PART, Harmless;
        Back: Key(Esc), BACK, Harmless;
    }
}
