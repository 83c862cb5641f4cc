//! What can be done, by intent. Each screen lists the commands that apply now, and the keys, the hint bar, help
//! and the menu all come from that list.

use super::keys::Input;
use crate::text::Phrase;
use crate::text::commands::{self as wording, Wording};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Binding {
    Key(Input),
    /// Done by editing the line or by moving in a list, so the keys are only shown.
    Shown(&'static str),
    MenuOnly,
}

/// Declares [`Command`], with each one's usual key and its wording.
macro_rules! commands {
    ($($name:ident: $binding:expr, $wording:ident;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($name),+ }

        impl Command {
            fn binding(self) -> Binding {
                use Binding::*;
                use Input::*;
                match self { $(Self::$name => $binding),+ }
            }

            pub fn wording(self) -> Wording {
                match self { $(Self::$name => wording::$wording),+ }
            }
        }
    };
}

commands! {
    Menu: Key(Type('?')), MENU;
    Help: Key(Function(1)), HELP;
    Demo: Key(Function(2)), DEMO;
    History: Key(Function(3)), HISTORY;
    HouseWords: Key(Function(4)), HOUSE_WORDS;
    NewGame: Key(Ctrl('n')), NEW_GAME;
    ShowWords: Key(Tab), SHOW_WORDS;
    ShowDarts: Key(Tab), SHOW_DARTS;
    DrawPlain: MenuOnly, DRAW_PLAIN;
    DrawFull: MenuOnly, DRAW_FULL;
    Silence: MenuOnly, SILENCE;
    Sound: MenuOnly, SOUND;
    UseMouse: MenuOnly, USE_MOUSE;
    ReleaseMouse: MenuOnly, RELEASE_MOUSE;
    SwitchLanguage: MenuOnly, SWITCH_LANGUAGE;
    Quit: Key(Ctrl('c')), QUIT;
    Close: Key(Esc), CLOSE;
    Leave: Key(Esc), LEAVE;
    Cancel: Key(Esc), CANCEL;
    Choose: Shown("↑↓"), CHOOSE;
    Run: Key(Enter), RUN;

    Undo: Key(Ctrl('z')), UNDO;
    Redo: Key(Ctrl('y')), REDO;
    Rematch: Key(Enter), REMATCH;

    PlayWord: Key(Enter), PLAY_WORD;
    GiveUp: Key(Ctrl('g')), GIVE_UP;
    Hint: Key(Ctrl('t')), HINT;
    Allow: Key(Ctrl('a')), ALLOW;
    Pause: Key(Ctrl('p')), PAUSE;
    Resume: Key(Ctrl('p')), RESUME;
    PlayOn: Key(Enter), PLAY_ON;
    LoserFirst: Key(Ctrl('l')), LOSER_FIRST;
    PartyGame: Key(Ctrl('p')), PARTY_GAME;
    ScrollBack: Key(Up), SCROLL_BACK;
    ScrollOn: Key(Down), SCROLL_ON;

    Throw: Key(Enter), THROW;
    ThrowDarts: Key(Ctrl('t')), THROW_DARTS;
    Aim: Key(Type(' ')), AIM;
    StopLine: Key(Type(' ')), STOP_LINE;
    Hurry: Key(Enter), HURRY;
    Star: Shown("*"), STAR;
    Aha: Shown("#"), AHA;
    Score: Key(Enter), SCORE;
    Bust: Shown("."), BUST;
    SingleDarts: Key(Type('/')), SINGLE_DARTS;
    Totals: Key(Type('/')), TOTALS;
    FinishedInOne: Key(Type('1')), FINISHED_IN_ONE;
    FinishedInTwo: Key(Type('2')), FINISHED_IN_TWO;
    FinishedInThree: Key(Type('3')), FINISHED_IN_THREE;
    Correct: Key(Up), CORRECT;
    Earlier: Key(Up), EARLIER;
    Later: Key(Down), LATER;
    Replace: Key(Enter), REPLACE;
    Insert: Key(Enter), INSERT;
    InsertVisit: Key(Ctrl('o')), INSERT_VISIT;
    DeleteVisit: Key(Ctrl('d')), DELETE_VISIT;
    KeepResult: Key(Type('+')), KEEP_RESULT;
    OtherStarter: Key(Right), OTHER_STARTER;
    RestMissed: Key(Enter), REST_MISSED;
    IsLeft: Key(Type('.')), IS_LEFT;
    GiveLeg: MenuOnly, GIVE_LEG;
    Retire: MenuOnly, RETIRE;
    ConfirmCorrection: Key(Enter), CONFIRM_CORRECTION;

    PlayShow: Key(Type(' ')), PLAY_SHOW;
    PauseShow: Key(Type(' ')), PAUSE_SHOW;
    StepBack: Key(Left), STEP_BACK;
    StepOn: Key(Right), STEP_ON;
    PreviousScene: Key(Up), PREVIOUS_SCENE;
    NextScene: Key(Down), NEXT_SCENE;
    ToStart: Key(Home), TO_START;
    ToEnd: Key(End), TO_END;
    TakeOver: Key(Enter), TAKE_OVER;
    OwnExample: Key(Ctrl('e')), OWN_EXAMPLE;
    ShowExample: Key(Enter), SHOW_EXAMPLE;
    Quiz: Key(Function(5)), QUIZ;
    Answer: Key(Enter), ANSWER;
    NextQuestion: Key(Enter), NEXT_QUESTION;
    SeeScore: Key(Enter), SEE_SCORE;
    NewQuiz: Key(Enter), NEW_QUIZ;

    StartGame: Key(Enter), START_GAME;
    AddName: Key(Enter), ADD_NAME;
    RemoveName: Key(Delete), REMOVE_NAME;
    RemoveNames: Key(Ctrl('u')), REMOVE_NAMES;
    ToNames: Key(Tab), TO_NAMES;
    ToWays: Key(Tab), TO_WAYS;
    ToOptions: Key(Tab), TO_OPTIONS;
    Change: Shown("←→"), CHANGE;

    Replay: Key(Enter), REPLAY;
    CarryOn: Key(Ctrl('o')), CARRY_ON;
    DeleteGame: Key(Delete), DELETE_GAME;
    ConfirmDeletion: Key(Enter), CONFIRM_DELETION;
    ListPlayers: Key(Tab), LIST_PLAYERS;
    OpenPage: Key(Enter), OPEN_PAGE;
    NextPart: Key(Right), NEXT_PART;
    Back: Key(Esc), BACK;
    ListGames: Key(Tab), LIST_GAMES;
    RemoveWord: Key(Delete), REMOVE_WORD;
}

/// Where a command shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// In the hint bar and the menu.
    Prominent,
    /// In the menu.
    Listed,
    /// In the hint bar. It would do nothing from the menu.
    Hinted,
    /// Nowhere: it is a second key for something.
    Quiet,
    /// It does not apply now, and its key says why.
    Refused(Phrase),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub command: Command,
    pub binding: Binding,
    pub presence: Presence,
}

impl Command {
    /// Whether it changes a game or what is stored, so that a held key must not run it.
    /// Entering the line is not among these: that uses the line up, so it cannot happen twice.
    pub fn plays(self) -> bool {
        use Command::*;
        matches!(
            self,
            Undo | Redo
                | Rematch
                | GiveUp
                | Hint
                | Allow
                | Pause
                | Resume
                | PlayOn
                | LoserFirst
                | PartyGame
                | ThrowDarts
                | Aim
                | StopLine
                | Bust
                | SingleDarts
                | Totals
                | FinishedInOne
                | FinishedInTwo
                | FinishedInThree
                | DeleteVisit
                | KeepResult
                | OtherStarter
                | RestMissed
                | IsLeft
                | ConfirmCorrection
                | ConfirmDeletion
                | RemoveWord
        )
    }

    pub fn offer(self, presence: Presence) -> Offer {
        Offer { command: self, binding: self.binding(), presence }
    }

    pub fn prominent(self) -> Offer {
        self.offer(Presence::Prominent)
    }

    pub fn listed(self) -> Offer {
        self.offer(Presence::Listed)
    }

    pub fn hinted(self) -> Offer {
        self.offer(Presence::Hinted)
    }

    pub fn also_on(self, key: Input) -> Offer {
        self.offer(Presence::Quiet).on(key)
    }

    pub fn key_name(self) -> String {
        self.listed().key_name()
    }

    pub fn key(self) -> Option<Input> {
        if let Binding::Key(key) = self.binding() { Some(key) } else { None }
    }
}

impl Offer {
    pub fn on(self, key: Input) -> Self {
        Self { binding: Binding::Key(key), ..self }
    }

    pub fn key_name(&self) -> String {
        match &self.binding {
            Binding::Key(key) => key.to_string(),
            Binding::Shown(keys) => (*keys).to_owned(),
            Binding::MenuOnly => String::new(),
        }
    }

    pub fn is_in_bar(&self) -> bool {
        matches!(self.presence, Presence::Prominent | Presence::Hinted)
    }

    pub fn is_in_menu(&self) -> bool {
        matches!(self.presence, Presence::Prominent | Presence::Listed)
    }
}

/// The first of these offers that has this key.
pub fn bound<'a>(offers: &'a [Offer], input: &Input) -> Option<&'a Offer> {
    offers.iter().find(|offer| matches!(&offer.binding, Binding::Key(key) if input.is(key)))
}
