//! One table of keys, which feeds dispatch, the hint bar and help.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use self::Key::{Ctrl, Named};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Enter,
    Switch,
    Undo,
    Redo,
    New,
    Help,
    Demo,
    History,
    HouseWords,
    Quit,
    GiveUp,
    Hint,
    Pause,
    Allow,
    LoserFirst,
    CarryOn,
    Cancel,
    Up,
    Down,
    PageUp,
    PageDown,
    Left,
    Right,
    Home,
    End,
    Backspace,
    Delete,
    DeleteWord,
    DeleteLine,
    Type(char),
    Paste(String),
}

#[derive(PartialEq)]
enum Key {
    Ctrl(char),
    Named(KeyCode),
}

/// The key, its action, its name on the screen, and what help says of it.
static BINDINGS: [(Key, Action, &str, &str); 32] = [
    (Named(KeyCode::Enter), Action::Enter, "Enter", "play the line"),
    (Named(KeyCode::Tab), Action::Switch, "Tab", "the other screen"),
    (Ctrl('z'), Action::Undo, "^Z", "undo (^ is Ctrl)"),
    (Ctrl('y'), Action::Redo, "^Y", "redo"),
    (Ctrl('n'), Action::New, "^N", "new game: names and options"),
    (Named(KeyCode::F(1)), Action::Help, "F1", "rules and keys"),
    (Named(KeyCode::F(2)), Action::Demo, "F2", "demo of the rules"),
    (Named(KeyCode::F(3)), Action::History, "F3", "history and replays"),
    (Ctrl('c'), Action::Quit, "^C", "quit; games save themselves"),
    (Ctrl('g'), Action::GiveUp, "^G", "give up"),
    (Ctrl('l'), Action::LoserFirst, "^L", "rematch, the loser first"),
    (Ctrl('p'), Action::Pause, "^P", "pause; at the end, party game"),
    (Ctrl('t'), Action::Hint, "^T", "hint, with a dictionary"),
    (Ctrl('a'), Action::Allow, "^A", "allow an unknown word"),
    (Named(KeyCode::F(4)), Action::HouseWords, "F4", "house words"),
    (Ctrl('o'), Action::CarryOn, "^O", "carry a saved game on"),
    (Named(KeyCode::Up), Action::Up, "↑", "correct an earlier throw"),
    (Named(KeyCode::PageUp), Action::PageUp, "PgUp", "go back further"),
    (Named(KeyCode::Esc), Action::Cancel, "Esc", "cancel"),
    (Named(KeyCode::Down), Action::Down, "↓", ""),
    (Named(KeyCode::PageDown), Action::PageDown, "PgDn", ""),
    (Named(KeyCode::Left), Action::Left, "←", ""),
    (Named(KeyCode::Right), Action::Right, "→", ""),
    (Named(KeyCode::Home), Action::Home, "Home", ""),
    (Named(KeyCode::End), Action::End, "End", ""),
    (Named(KeyCode::Backspace), Action::Backspace, "Backspace", ""),
    (Named(KeyCode::Delete), Action::Delete, "Del", ""),
    (Ctrl('w'), Action::DeleteWord, "^W", ""),
    (Ctrl('u'), Action::DeleteLine, "^U", "clear the line"),
    (Named(KeyCode::BackTab), Action::Switch, "Tab", ""),
    // What some terminals send for Backspace and for the keypad's Enter.
    (Ctrl('h'), Action::Backspace, "Backspace", ""),
    (Ctrl('j'), Action::Enter, "Enter", ""),
];

impl Action {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::of_key(key),
            Event::Paste(text) => Some(Self::Paste(text)),
            _ => None,
        }
    }

    fn of_key(event: KeyEvent) -> Option<Self> {
        let is_held = |modifier| event.modifiers.contains(modifier);
        let key = match event.code {
            // AltGr arrives as Control and Alt. With a letter, that is more likely an Esc merged with a shortcut.
            KeyCode::Char(c)
                if is_held(KeyModifiers::CONTROL)
                    && (c.is_ascii_alphabetic() || !is_held(KeyModifiers::ALT)) =>
            {
                Ctrl(c.to_ascii_lowercase())
            }
            KeyCode::Char(c) => return Some(Self::Type(c)),
            code => Named(code),
        };
        BINDINGS.iter().find(|binding| binding.0 == key).map(|binding| binding.1.clone())
    }

    /// The name of its key, and what help says of it.
    pub fn described(&self) -> (&'static str, &'static str) {
        BINDINGS.iter().find(|binding| binding.1 == *self).map_or(("", ""), |binding| (binding.2, binding.3))
    }

    pub fn hint(&self, label: &'static str) -> Hint {
        Hint { key: self.described().0, label }
    }
}

/// An item of the hint bar.
#[derive(Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    pub label: &'static str,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_does_nothing() {
        let key = |kind| {
            Action::of(Event::Key(KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, kind)))
        };
        assert_eq!((key(KeyEventKind::Press), key(KeyEventKind::Release)), (Some(Action::Type('a')), None));
    }
}
