//! The commands of the new-game form.

use crate::tui::command::commands;

commands! {
    pub enum FormCommand {
        StartGame: Key(Enter), START_GAME, Harmless;
        AddName: Key(Enter), ADD_NAME, Harmless;
        RemoveName: Key(Delete), REMOVE_NAME, Harmless;
        RemoveNames: Key(Ctrl('u')), REMOVE_NAMES, Harmless;
        MoveUp: Key(Left), MOVE_SEAT, Harmless;
MoveDown: Key(Right), MOVE_SEAT, Harmless;
NextRecent: Key(Right), RECENT_NAME, Harmless;
ToNames: Key(Tab), TO_NAMES, Harmless;
        OtherFormat: Key(Ctrl('t')), OTHER_FORMAT, Harmless;
        ToWays: Key(Tab), TO_WAYS, Harmless;
        ToOptions: Key(Tab), TO_OPTIONS, Harmless;
    }
}
