//! One table of keys, which feeds dispatch, the hint bar and help.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use self::Key::{Ctrl, Named};
use crate::game::keyboard::keys_of;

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
    WordLeft,
    WordRight,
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

/// The Latin letter on the same key, so that shortcuts work on Russian, Greek and Korean layouts.
fn latin_key(letter: char) -> char {
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
    const LAYOUTS: [&str; 2] = ["йцукенгшщзфывапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ"];
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    let place =
        LAYOUTS.iter().find_map(|layout| layout.chars().position(|own| own == letter && !own.is_ascii()));
    let latin = place.and_then(|place| LATIN.chars().nth(place));
    latin.or_else(|| keys_of(letter)?.to_lowercase().parse().ok()).unwrap_or(letter)
}

/// Turns the terminal's events into actions.
#[derive(Default)]
pub struct Keyboard {
    /// The letters outside ASCII whose press has been seen, and not yet their release.
    held: Vec<char>,
    /// On French and Czech layouts a digit is shifted, and is released as a letter if Shift goes first.
    is_digit_down: bool,
}

impl Keyboard {
    pub fn action(&mut self, event: Event) -> Option<Action> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(key),
            Event::Key(key) => {
                let typed = key.code.as_char();
                self.is_digit_down = typed.is_some_and(|c| c.is_ascii_digit());
                let letter = typed.filter(|c| !c.is_ascii()).and_then(|c| c.to_lowercase().next());
                self.held.extend(letter.filter(|letter| !self.held.contains(letter)));
                Action::of_key(key)
            }
            Event::Paste(text) => Some(Action::Paste(text)),
            _ => None,
        }
    }

    /// Windows reports an Alt code, such as Alt+0233 for é, as a release with no press.
    fn release(&mut self, key: KeyEvent) -> Option<Action> {
        let was_digit_down = std::mem::take(&mut self.is_digit_down);
        let letter = key.code.as_char().filter(|c| c.is_alphabetic() && !c.is_ascii())?;
        let count = self.held.len();
        self.held.retain(|&held| !letter.to_lowercase().any(|lower| lower == held));
        (self.held.len() == count && !was_digit_down).then_some(Action::Type(letter))
    }
}

impl Action {
    fn of_key(event: KeyEvent) -> Option<Self> {
        let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = event.modifiers.contains(KeyModifiers::ALT);
        let key = match (event.code, has_control, has_alt) {
            // An Esc just before Ctrl+C arrives as its Alt.
            (KeyCode::Char('c'), true, true) => Ctrl('c'),
            // AltGr arrives as Control and Alt: with its symbol, or with the key's own letter if it has none.
            (KeyCode::Char(c), true, true) => return (!c.is_ascii_alphabetic()).then_some(Self::Type(c)),
            (KeyCode::Char(c), true, false) => Ctrl(latin_key(c)),
            // What macOS sends for Option with an arrow.
            (KeyCode::Char('b') | KeyCode::Left, false, true) => return Some(Self::WordLeft),
            (KeyCode::Char('f') | KeyCode::Right, false, true) => return Some(Self::WordRight),
            (KeyCode::Char(c), false, true) if c.is_alphabetic() => return None,
            (KeyCode::Char(c), false, _) => return Some(Self::Type(c)),
            (code, ..) => Named(code),
        };
        BINDINGS.iter().find(|binding| binding.0 == key).map(|binding| binding.1.clone())
    }

    pub fn deletes(&self) -> bool {
        matches!(self, Self::Backspace | Self::Delete | Self::DeleteWord | Self::DeleteLine | Self::Cancel)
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

    fn action(c: char, modifiers: KeyModifiers) -> Option<Action> {
        Keyboard::default().action(Event::Key(KeyEvent::new(KeyCode::Char(c), modifiers)))
    }

    /// A character is pressed, or released if `^` goes before it.
    fn text_of(script: &str) -> String {
        let mut keyboard = Keyboard::default();
        let actions = script.split(' ').filter_map(|step| {
            let kind = if step.starts_with('^') { KeyEventKind::Release } else { KeyEventKind::Press };
            let code = KeyCode::Char(step.chars().last()?);
            keyboard.action(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        });
        actions.map(|action| if let Action::Type(c) = action { c } else { '?' }).collect()
    }

    #[test]
    fn a_release_is_text_only_as_an_alt_code() {
        assert_eq!(text_of("f ^f ^é"), "fé");
        assert_eq!(text_of("é Ж ^é ^ж ^a 2 ^é"), "éЖ2");
    }

    #[test]
    fn shortcuts_work_on_other_layouts() {
        for letter in ['c', 'C', 'с', 'С', 'ψ', 'ㅊ'] {
            assert_eq!(action(letter, KeyModifiers::CONTROL), Some(Action::Quit), "{letter}");
        }
        assert_eq!(action('я', KeyModifiers::CONTROL), Some(Action::Undo));
    }

    #[test]
    fn alt_with_a_letter_is_never_text_and_altgr_gives_nothing_up() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(
            ['g', 'ą', '#'].map(|c| action(c, altgr)),
            [None, Some(Action::Type('ą')), Some(Action::Type('#'))]
        );
        assert_eq!(
            ['b', 'x', 'ж'].map(|c| action(c, KeyModifiers::ALT)),
            [Some(Action::WordLeft), None, None]
        );
    }
}
