//! The commands of the word chain's screen.

use crate::tui::command::{REDO_KEY, UNDO_KEY, commands};

commands! {
    pub enum WordsCommand {
        PlayWord: Key(Enter), PLAY_WORD, Harmless;
        GiveUp: Key(Ctrl('g')), GIVE_UP, Plays;
        Hint: Key(Ctrl('t')), HINT, Plays;
        Allow: Key(Ctrl('a')), ALLOW, Plays;
        TakeSuggestion: Key(Ctrl('d')), TAKE_SUGGESTION, Plays;
        NextTurn: Key(Enter), NEXT_TURN, Harmless;
        Pause: Key(Ctrl('p')), PAUSE, Plays;
        Resume: Key(Ctrl('p')), RESUME, Plays;
        Undo: UNDO_KEY, UNDO, Plays;
        Redo: REDO_KEY, REDO, Plays;
        PlayOn: Key(Enter), PLAY_ON, Plays;
        Rematch: Key(Enter), REMATCH, Plays;
        LoserFirst: Key(Ctrl('l')), LOSER_FIRST, Plays;
        PartyGame: Key(Ctrl('p')), PARTY_GAME, Plays;
        ToTable: Key(Enter), SHOW_TABLE, Plays;
        FreePlay: Key(Enter), FREE_PLAY, Plays;
        DailyAgain: Key(Ctrl('r')), DAILY_AGAIN, Plays;
        Challenge: Key(Ctrl('o')), CHALLENGE, Plays;
        Uphold: Key(Enter), UPHOLD, Plays;
        LetStand: Key(Esc), LET_STAND, Harmless;
        ScrollBack: Key(Up), SCROLL_BACK, Scrolls;
        ScrollOn: Key(Down), SCROLL_ON, Scrolls;
    }
}
