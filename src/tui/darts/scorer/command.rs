//! The commands that only the games at a real board have.

use crate::tui::command::commands;

commands! {
    pub enum ScorerCommand {
        Bust: Shown("."), BUST, Plays;
        IsLeft: Key(Type('.')), IS_LEFT, Plays;
        RestMissed: Key(Enter), REST_MISSED, Plays;
        SingleDarts: Key(Type('/')), SINGLE_DARTS, Plays;
        Totals: Key(Type('/')), TOTALS, Plays;
        GiveLeg: MenuOnly, GIVE_LEG, Harmless;
        Retire: MenuOnly, RETIRE, Harmless;
        InsertVisit: Key(Ctrl('o')), INSERT_VISIT, Harmless;
        DeleteVisit: Key(Ctrl('d')), DELETE_VISIT, Plays;
        NoHit: Key(Type('/')), NO_HIT, Plays;
        OtherLegStarter: Key(Right), OTHER_LEG_STARTER, Plays;
        ConfirmCorrection: Key(Enter), CONFIRM_CORRECTION, Plays;
        KeepResult: Key(Type('+')), KEEP_RESULT, Plays;
        DropQuestion: Key(Esc), CANCEL, Harmless;
    }
}
