//! The commands that belong to no one screen.

use super::command::commands;

commands! {
    pub enum AppCommand {
        Menu: Key(Type('?')), MENU, Harmless;
        Help: Key(Function(1)), HELP, Harmless;
        Demo: Key(Function(2)), DEMO, Harmless;
        History: Key(Function(3)), HISTORY, Harmless;
        HouseWords: Key(Function(4)), HOUSE_WORDS, Harmless;
        Quiz: Key(Function(5)), QUIZ, Harmless;
        NewGame: Key(Ctrl('n')), NEW_GAME, Harmless;
        Rename: MenuOnly, RENAME, Harmless;
        NextWay: Key(Down), NEXT_WAY, Harmless;
        PreviousWay: Key(Up), PREVIOUS_WAY, Harmless;
        FrontDoor: Key(Ctrl('e')), FRONT_DOOR, Harmless;
        ShowWords: Key(Tab), SHOW_WORDS, Harmless;
        ShowDarts: Key(Tab), SHOW_DARTS, Harmless;
        Settings: MenuOnly, SETTINGS, Harmless;
DrawPlain: MenuOnly, DRAW_PLAIN, Harmless;
        DrawFull: MenuOnly, DRAW_FULL, Harmless;
        Silence: MenuOnly, SILENCE, Harmless;
        Sound: MenuOnly, SOUND, Harmless;
        UseMouse: MenuOnly, USE_MOUSE, Harmless;
        ReleaseMouse: MenuOnly, RELEASE_MOUSE, Harmless;
        SwitchLanguage: MenuOnly, SWITCH_LANGUAGE, Harmless;
        Quit: Key(Ctrl('c')), QUIT, Harmless;
        Close: Key(Esc), CLOSE, Harmless;
        Leave: Key(Esc), LEAVE, Harmless;
    }
}
