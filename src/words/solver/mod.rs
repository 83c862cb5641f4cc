//! Solves a chain for two with one life each: whoever has no word loses.

mod core;
mod search;

use self::core::{Core, Label};
use self::search::{Memory, Search};
use super::dictionary::is_avoided;
use super::graph::{Letter, Position};
use super::word::{first_letter, last_letter};
use super::{Chain, Dictionary, Start, Word};

/// Steps for one answer. Counting steps, not time, makes the answer the same on every machine.
pub const BUDGET: u64 = 30_000_000;
/// For a table of all the letters.
pub const TABLE_BUDGET: u64 = 10 * BUDGET;
/// So few words are always searched to the end.
const ALWAYS_SOLVED: u32 = 20;

/// For the player to move. A win names the first and last letter of a winning word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win((Letter, Letter)),
    Loss,
    Unknown,
}

/// A position with its dead ends worked out, ready to answer for any letter.
pub struct Solver<'a> {
    position: &'a Position,
    whole: Core,
    labels: Vec<Label>,
    memory: Memory,
    /// Steps for all further answers together.
    steps_left: u64,
    is_small: bool,
}

impl<'a> Solver<'a> {
    /// It answers within `budget` steps in all, however many letters it is asked about.
    pub fn new(position: &'a Position, budget: u64) -> Self {
        let whole = Core::whole(position);
        let (labels, is_small) =
            (whole.propagate(&whole.counts()), whole.counts().iter().sum::<u32>() <= ALWAYS_SOLVED);
        Self {
            position,
            whole,
            labels,
            memory: Memory::new(),
            steps_left: if is_small { u64::MAX } else { budget },
            is_small,
        }
    }

    pub fn verdict(&mut self, letter: Letter) -> Verdict {
        let verdict = |core: &Core, label| match label {
            Label::Win(arc) => Verdict::Win(core.ends(arc)),
            Label::Loss => Verdict::Loss,
            Label::Open => Verdict::Unknown,
        };
        match self.labels[letter as usize] {
            Label::Open if self.steps_left > 0 => {
                let core = self.whole.around(letter, &self.labels, &self.position.softened);
                let budget = if self.is_small { u64::MAX } else { self.steps_left.min(BUDGET) };
                let (label, steps) = Search::new(&core, &mut self.memory, budget).decide();
                // Cutting the core out is work too, and much of it where letters are many.
                self.steps_left = self.steps_left.saturating_sub(steps + 20 * self.whole.arcs.len() as u64);
                verdict(&core, label)
            }
            label => verdict(&self.whole, label),
        }
    }
}

/// The graph's letter for a player who is handed this start. `None` if no word has it at either end.
pub fn letter_of(dictionary: &Dictionary, start: &Start) -> Option<Letter> {
    start.letters().find_map(|letter| dictionary.graph().number(letter))
}

/// The verdict for the words that are unused now. There is none where any letter may start.
pub fn solve(dictionary: &Dictionary, chain: &Chain, budget: u64) -> Verdict {
    match chain.start().map(|start| letter_of(dictionary, start)) {
        Some(Some(letter)) => Solver::new(&Position::of(dictionary, chain), budget).verdict(letter),
        Some(None) => Verdict::Loss,
        None => Verdict::Unknown,
    }
}

/// The best unused word to show for an edge: a decent one if there is one, then the most common and shortest.
pub fn word_between(dictionary: &Dictionary, chain: &Chain, (from, to): (Letter, Letter)) -> Option<Word> {
    let (from, to) = (dictionary.graph().name(from), dictionary.graph().name(to));
    let mut words = Vec::new();
    dictionary.visit(Some(&Start::new(from, chain.lang())), |key, commonness| {
        if first_letter(key) == from && last_letter(key) == to && !chain.is_used(key) {
            words.push((is_avoided(key), commonness, key.len(), key.to_owned()));
        }
        true
    });
    dictionary.word(&words.into_iter().min()?.3)
}

#[cfg(test)]
mod tests;
