//! The commands of a tournament.

use crate::tui::command::commands;

commands! {
    pub enum TournamentCommand {
        PlayNext: Key(Enter), PLAY_NEXT, Plays;
        ShowTable: MenuOnly, SHOW_TABLE_NOW, Harmless;
        BackToMatch: Key(Esc), BACK_TO_MATCH, Harmless;
        OtherMatch: MenuOnly, OTHER_MATCH, Harmless;
        Arrival: MenuOnly, ARRIVAL, Harmless;
        Departure: MenuOnly, DEPARTURE, Harmless;
        Reopen: MenuOnly, REOPEN, Harmless;
        Answer: Key(Enter), ANSWER, Harmless;
        GoAhead: Key(Enter), GO_AHEAD, Plays;
        Cancel: Key(Esc), CANCEL, Harmless;
    }
}
