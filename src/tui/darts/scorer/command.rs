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
        FinishedInOne: Key(Type('1')), FINISHED_IN_ONE, Plays;
        FinishedInTwo: Key(Type('2')), FINISHED_IN_TWO, Plays;
        FinishedInThree: Key(Type('3')), FINISHED_IN_THREE, Plays;
        NoneAtDouble: Key(Type('0')), NONE_AT_DOUBLE, Plays;
        OneAtDouble: Key(Type('1')), ONE_AT_DOUBLE, Plays;
        TwoAtDouble: Key(Type('2')), TWO_AT_DOUBLE, Plays;
        ThreeAtDouble: Key(Type('3')), THREE_AT_DOUBLE, Plays;
        NoHit: Key(Type('/')), NO_HIT, Plays;
        OtherLegStarter: Key(Right), OTHER_LEG_STARTER, Plays;
        ConfirmCorrection: Key(Enter), CONFIRM_CORRECTION, Plays;
        KeepResult: Key(Type('+')), KEEP_RESULT, Plays;
        DropQuestion: Key(Esc), CANCEL, Harmless;
    }
}
