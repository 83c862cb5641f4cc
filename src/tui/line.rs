//! What Enter does with a typed line, on every screen.
//!
//! People type on without looking, through results, tables and questions. So a line is played whole, or else it
//! stays where it was, selected, with the reason and a ring of the bell.

use super::context::Context;
use super::keys::Input;
use super::prompt::{Prompt, Refusal};

/// A line that has been taken off the prompt, to be played.
pub struct Entered {
    pub text: String,
    /// It was handed back before, and is entered again unchanged.
    pub is_retry: bool,
}

/// A screen that has a line to type in.
pub trait PlaysLines {
    /// Returns the prompt that is in view. It may be another one once a line has been played.
    fn prompt_mut(&mut self) -> &mut Prompt;

    /// Plays all of a line that is not blank, or none of it.
    fn play_line(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal>;
}

/// Plays the line if this key is Enter and something is typed. Returns whether that was so. No command sees such
/// an Enter, so none can act while a line is waiting.
pub fn enter<S: PlaysLines>(screen: &mut S, input: &Input, cx: &mut Context) -> bool {
    let prompt = screen.prompt_mut();
    if *input != Input::Enter || prompt.is_blank() {
        return false;
    }
    // A doubled Enter must not overrule the refusal that the first one met.
    if !(prompt.is_handed_back() && cx.keys.is_too_soon()) {
        play_with(screen, cx, S::play_line);
    }
    true
}

/// Takes the line off the prompt for `play` to use up, and hands it back if that refuses.
pub fn play_with<S: PlaysLines>(
    screen: &mut S,
    cx: &mut Context,
    play: impl FnOnce(&mut S, &Entered, &mut Context) -> Result<(), Refusal>,
) {
    let prompt = std::mem::take(screen.prompt_mut());
    let line = Entered { text: prompt.text().to_owned(), is_retry: prompt.is_handed_back() };
    if let Err(reason) = play(screen, &line, cx) {
        screen.prompt_mut().set(&line.text);
        screen.prompt_mut().hand_back(reason);
        cx.keys.block_repeats();
        cx.ring();
    }
}
