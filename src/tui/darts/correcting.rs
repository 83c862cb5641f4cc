//! Choosing an earlier throw to correct, on either dart screen.

use std::fmt::Display;

use crate::game::Entry;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::playing::{Playable, Playing};

const PAGE: isize = 6;

struct Selected {
    number: usize,
    /// The line as it was before, which comes back afterwards.
    half_typed: String,
}

/// A game in play, whose moves can be chosen and replaced.
pub struct Correcting<G: Playable> {
    pub playing: Playing<G>,
    selected: Option<Selected>,
}

impl<G: Playable<Move: Display>> Correcting<G> {
    pub fn new(playing: Playing<G>) -> Self {
        Self { playing, selected: None }
    }

    /// The number of the move that is being corrected.
    pub fn selected(&self) -> Option<usize> {
        self.selected.as_ref().map(|selected| selected.number)
    }

    /// `enter` is what Enter does with a line while nothing is being corrected.
    pub fn offers(&self, enter: Command) -> Vec<Offer> {
        use Command::*;
        let playing = &self.playing;
        let mut offers = match self.selected {
            Some(_) => vec![Replace.prominent(), Cancel.prominent(), Earlier.prominent(), Later.prominent()],
            None if playing.game().is_over() && playing.prompt.is_blank() => vec![Rematch.prominent()],
            None => vec![enter.hinted()],
        };
        offers.extend((self.selected.is_none() && !playing.moves().is_empty()).then(|| Correct.prominent()));
        offers.extend(playing.undo_offers());
        offers
    }

    /// Runs those of its offers that are the same in every game.
    pub fn run(&mut self, command: Command, cx: &Context) {
        match command {
            Command::Correct | Command::Earlier => self.select(-1),
            Command::Later => self.select(1),
            Command::Cancel => self.cancel(),
            Command::Undo | Command::Redo => {
                self.cancel();
                self.playing.undo_or_redo(command, cx);
            }
            _ => {}
        }
    }

    pub fn edit(&mut self, input: &Input) {
        match input {
            Input::PageUp => self.select(-PAGE),
            Input::PageDown => self.select(PAGE),
            _ => self.playing.prompt.edit(input),
        }
    }

    /// Going past the latest move ends the selection.
    fn select(&mut self, steps: isize) {
        let moves = self.playing.moves();
        let number = self.selected().unwrap_or(moves.len()).saturating_add_signed(steps);
        let Some(text) = moves.get(number).map(ToString::to_string) else { return self.cancel() };
        let earlier = self.selected.take().map(|selected| selected.half_typed);
        let half_typed = earlier.unwrap_or_else(|| self.playing.prompt.text().to_owned());
        self.selected = Some(Selected { number, half_typed });
        self.playing.prompt.offer(&text);
    }

    pub fn cancel(&mut self) {
        if let Some(selected) = self.selected.take() {
            self.playing.prompt.set(&selected.half_typed);
        }
    }

    /// Records what the line said, and is done with the line. Returns whether the rules took it.
    pub fn record_line(&mut self, entry: Entry<G::Move>, cx: &Context) -> bool {
        let is_recorded = self.playing.record(entry, cx);
        if is_recorded {
            self.playing.prompt.clear();
            self.cancel();
        }
        is_recorded
    }
}
