//! The terminal's events, as the keys that were meant.

use std::fmt;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::catalog::Way;
use crate::darts::{Dart, Ring};
use crate::rules::hangul::keys_of;
use crate::rules::typed::narrow;

/// A click on something that only the page or screen in front understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// An entry of a list, counted from the top of the whole list.
    Row(usize),
    /// One of the values of the chosen option.
    Value(usize),
    Way(Way),
    /// A move that is to be corrected.
    Move(usize),
    /// A bed of the dartboard.
    Bed(Dart),
    /// A ring on the pad, which then waits for its number.
    Ring(Ring),
    /// A number on the pad.
    Number(u32),
}

/// A key, a paste or a click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Enter,
    Tab,
    Esc,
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
    Ctrl(char),
    Function(u8),
    Type(char),
    Paste(String),
    Click(Click),
}

/// Returns the Latin letter on the same key, so that shortcuts work on Russian, Greek and Korean layouts.
fn latin_key(letter: char) -> char {
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
    const LAYOUTS: [&str; 2] = ["йцукенгшщзфывапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ"];
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    let place =
        LAYOUTS.iter().find_map(|layout| layout.chars().position(|key| key == letter && !key.is_ascii()));
    let latin = place.and_then(|place| LATIN.chars().nth(place));
    latin.or_else(|| keys_of(letter)?.to_lowercase().parse().ok()).unwrap_or(letter)
}

/// Turns the terminal's events into inputs.
#[derive(Default)]
pub struct Keyboard {
    /// The letters outside ASCII whose press has been seen, and not yet their release.
    held: Vec<char>,
    /// On French and Czech layouts a digit is shifted, and is released as a letter if Shift goes first.
    is_digit_down: bool,
}

impl Keyboard {
    pub fn input(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(key),
            Event::Key(key) => {
                let typed = key.code.as_char();
                self.is_digit_down = typed.is_some_and(|c| c.is_ascii_digit());
                let letter = typed.filter(|c| !c.is_ascii()).and_then(|c| c.to_lowercase().next());
                if let Some(letter) = letter
                    && !self.held.contains(&letter)
                {
                    self.held.push(letter);
                }
                Input::of_key(key)
            }
            Event::Paste(text) => Some(Input::Paste(text)),
            _ => None,
        }
    }

    /// Windows reports an Alt code, such as Alt+0233 for é, as a release with no press.
    fn release(&mut self, key: KeyEvent) -> Option<Input> {
        let was_digit_down = std::mem::take(&mut self.is_digit_down);
        let letter = key.code.as_char().filter(|c| c.is_alphabetic() && !c.is_ascii())?;
        let count = self.held.len();
        self.held.retain(|&held| !letter.to_lowercase().any(|lower| lower == held));
        (self.held.len() == count && !was_digit_down).then_some(Input::Type(letter))
    }
}

impl Input {
    fn of_key(event: KeyEvent) -> Option<Self> {
        let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = event.modifiers.contains(KeyModifiers::ALT);
        Some(match (event.code, has_control, has_alt) {
            // An Esc just before Ctrl+C arrives as its Alt.
            (KeyCode::Char('c'), true, true) => Self::Ctrl('c'),
            // AltGr arrives as Control and Alt: with its symbol, or with the key's own letter if it has none.
            (KeyCode::Char(c), true, true) => return (!c.is_ascii_alphabetic()).then_some(Self::Type(c)),
            // Some terminals send Ctrl+H for Backspace, and Ctrl+J for the keypad's Enter.
            (KeyCode::Char('h'), true, false) | (KeyCode::Backspace, ..) => Self::Backspace,
            (KeyCode::Char('j'), true, false) | (KeyCode::Enter, ..) => Self::Enter,
            (KeyCode::Char(c), true, false) => Self::Ctrl(latin_key(c)),
            // macOS sends Alt+B and Alt+F for Option with an arrow.
            (KeyCode::Char('b') | KeyCode::Left, false, true) => Self::WordLeft,
            (KeyCode::Char('f') | KeyCode::Right, false, true) => Self::WordRight,
            (KeyCode::Char(c), false, true) if c.is_alphabetic() => return None,
            (KeyCode::Char(c), false, _) => Self::Type(c),
            (KeyCode::F(number), ..) => Self::Function(number),
            (KeyCode::Tab | KeyCode::BackTab, ..) => Self::Tab,
            (KeyCode::Esc, ..) => Self::Esc,
            (KeyCode::Up, ..) => Self::Up,
            (KeyCode::Down, ..) => Self::Down,
            (KeyCode::PageUp, ..) => Self::PageUp,
            (KeyCode::PageDown, ..) => Self::PageDown,
            (KeyCode::Left, ..) => Self::Left,
            (KeyCode::Right, ..) => Self::Right,
            (KeyCode::Home, ..) => Self::Home,
            (KeyCode::End, ..) => Self::End,
            (KeyCode::Delete, ..) => Self::Delete,
            _ => return None,
        })
    }

    /// Whether this input is `key`, or the full-width form of it that an input method sends.
    pub fn is(&self, key: &Self) -> bool {
        match *self {
            Self::Type('\u{3000}') => *key == Self::Type(' '),
            Self::Type(c) => *key == Self::Type(narrow(c)),
            _ => self == key,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Type(_) | Self::Paste(_) | Self::Backspace)
    }

    pub fn deletes(&self) -> bool {
        matches!(self, Self::Backspace | Self::Delete | Self::Ctrl('w' | 'u') | Self::Esc)
    }
}

/// Names a key as it is printed on the keyboard. The names are not translated.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ctrl(letter) => write!(f, "^{}", letter.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            Self::Type(' ') => f.write_str("Space"),
            Self::Type(c) => write!(f, "{c}"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Delete => f.write_str("Del"),
            named => write!(f, "{named:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(c: char, modifiers: KeyModifiers) -> Option<Input> {
        Keyboard::default().input(Event::Key(KeyEvent::new(KeyCode::Char(c), modifiers)))
    }

    /// A character is pressed, or released if `^` goes before it.
    fn text_of(script: &str) -> String {
        let mut keyboard = Keyboard::default();
        let inputs = script.split(' ').filter_map(|step| {
            let kind = if step.starts_with('^') { KeyEventKind::Release } else { KeyEventKind::Press };
            let code = KeyCode::Char(step.chars().last()?);
            keyboard.input(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        });
        inputs.map(|input| if let Input::Type(c) = input { c } else { '?' }).collect()
    }

    #[test]
    fn a_release_is_text_only_as_an_alt_code() {
        assert_eq!(text_of("f ^f ^é"), "fé");
        assert_eq!(text_of("é Ж ^é ^ж ^a 2 ^é"), "éЖ2");
    }

    #[test]
    fn shortcuts_work_on_other_layouts() {
        for letter in ['c', 'C', 'с', 'С', 'ψ', 'ㅊ'] {
            assert_eq!(input(letter, KeyModifiers::CONTROL), Some(Input::Ctrl('c')), "{letter}");
        }
        assert_eq!(input('я', KeyModifiers::CONTROL), Some(Input::Ctrl('z')));
    }

    #[test]
    fn alt_with_a_letter_is_never_text_and_altgr_gives_nothing_up() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(
            ['g', 'ą', '#'].map(|c| input(c, altgr)),
            [None, Some(Input::Type('ą')), Some(Input::Type('#'))]
        );
        assert_eq!(['b', 'x', 'ж'].map(|c| input(c, KeyModifiers::ALT)), [Some(Input::WordLeft), None, None]);
    }
}
