//! Solves a chain for two with one life each: whoever has no word loses.

mod core;
mod search;

use std::collections::HashSet;

use self::core::{Core, Label};
use self::search::{Memory, Search};
use super::graph::Letter;
use super::labels::{is_avoided, is_simple};
use super::position::Position;
use super::{Chain, Dictionary, Start, Word};

/// Steps for one answer. Counting steps, not time, makes the answer the same on every machine.
pub const BUDGET: u64 = 30_000_000;
/// For a table of all the letters.
pub const TABLE_BUDGET: u64 = 10 * BUDGET;
/// A second look costs a pass over the edges and a short search, so a large graph gets few.
const SECOND_LOOK_EDGES: usize = 500_000;
const MOST_SECOND_LOOKS: usize = 200;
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
    undecided: Core,
    labels: Vec<Label>,
    memory: Memory,
    /// Steps for all further answers together.
    steps_left: u64,
    is_small: bool,
    /// How many more positions may be solved afresh to find a plainer winning word.
    second_looks: usize,
}

impl<'a> Solver<'a> {
    /// It answers within `budget` steps in all, however many letters it is asked about.
    pub fn new(position: &'a Position, budget: u64) -> Self {
        let whole = Core::whole(position);
        let labels = whole.propagate(&whole.counts());
        let is_small = whole.counts().iter().sum::<u32>() <= ALWAYS_SOLVED;
        Self {
            position,
            undecided: whole.undecided(&labels, &position.softened),
            whole,
            labels,
            memory: Memory::new(),
            steps_left: if is_small { u64::MAX } else { budget },
            is_small,
            second_looks: (SECOND_LOOK_EDGES / position.edges.len().max(1)).min(MOST_SECOND_LOOKS),
        }
    }

    pub fn verdict(&mut self, letter: Letter) -> Verdict {
        self.verdict_within(letter, BUDGET)
    }

    /// The verdict for each letter. All get a short look before any gets a long one, so that a few hard letters
    /// cannot use up the budget.
    pub fn verdicts(&mut self, letters: &[Letter]) -> Vec<Verdict> {
        let mut verdicts = vec![Verdict::Unknown; letters.len()];
        for most_steps in [BUDGET / 100, BUDGET / 5, BUDGET] {
            for (&letter, verdict) in letters.iter().zip(&mut verdicts) {
                if *verdict == Verdict::Unknown {
                    *verdict = self.verdict_within(letter, most_steps);
                }
            }
        }
        verdicts
    }

    fn verdict_within(&mut self, letter: Letter, most_steps: u64) -> Verdict {
        let verdict = |core: &Core, label| match label {
            Label::Win(arc) => Verdict::Win(core.ends(arc)),
            Label::Loss => Verdict::Loss,
            Label::Open => Verdict::Unknown,
        };
        match self.labels[letter as usize] {
            Label::Open if self.steps_left > 0 => {
                let core = self.undecided.around(letter, &self.labels, &self.position.softened);
                let budget = if self.is_small { u64::MAX } else { self.steps_left.min(most_steps) };
                let (label, steps) = Search::new(&core, &mut self.memory, budget).decide();
                // Cutting the core out is work too, and much of it where letters are many.
                let cutting = 20 * self.undecided.arcs.len() + self.undecided.letters.len();
                self.steps_left = self.steps_left.saturating_sub(steps + cutting as u64);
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

impl Solver<'_> {
    /// The best word to show for a win that is proven by a word between `proven`: a decent one if any wins,
    /// then the most common and the shortest.
    pub fn winning_word(
        &mut self,
        dictionary: &Dictionary,
        chain: &Chain,
        start: &Start,
        proven: (Letter, Letter),
    ) -> Option<Word> {
        let mut words = Vec::new();
        dictionary.visit(Some(start), |key, commonness| {
            if !chain.is_used(key) {
                words.push((is_avoided(key), !is_simple(key), commonness, key.len(), key.to_owned()));
            }
            true
        });
        words.sort_unstable();
        let mut tried = HashSet::new();
        let (.., key) = words.iter().find(|(.., key)| {
            let ends = dictionary.graph().ends(key);
            ends.is_some_and(|ends| ends == proven || tried.insert(ends) && self.is_seen_to_win(ends))
        })?;
        dictionary.word(key)
    }

    /// Whether a word between these letters wins. A `false` may only mean that no proof came quickly.
    pub fn is_seen_to_win(&mut self, ends: (Letter, Letter)) -> bool {
        let (from, to) = ends;
        match (self.labels[from as usize], self.labels[to as usize]) {
            // The proof that `to` loses needs no word but each winning letter's own, so this one is spare.
            (Label::Win(_), Label::Loss) if !self.is_needed(ends) => true,
            (_, Label::Win(_)) if !self.is_needed(ends) && from != to => false,
            _ if self.second_looks == 0 => false,
            _ => {
                self.second_looks -= 1;
                Solver::new(&self.position.after(ends), BUDGET / 30).verdict(to) == Verdict::Loss
            }
        }
    }

    /// Whether the labels may rest on a word between these letters: as a winning word, or as half of a pair.
    fn is_needed(&self, (from, to): (Letter, Letter)) -> bool {
        let wins_by_it =
            |label: &Label| matches!(*label, Label::Win(arc) if self.whole.ends(arc) == (from, to));
        self.position.index((to, from)).is_some_and(|back| self.position.edges[back].words > 0)
            || self.labels.iter().any(wins_by_it)
    }
}

/// The verdict for the words that are unused now and, for a win, the best word to show.
pub fn solve_with_word(dictionary: &Dictionary, chain: &Chain, budget: u64) -> (Verdict, Option<Word>) {
    let Some(start) = chain.start() else { return (Verdict::Unknown, None) };
    let Some(letter) = letter_of(dictionary, start) else { return (Verdict::Loss, None) };
    let position = Position::of(dictionary, chain);
    let mut solver = Solver::new(&position, budget);
    match solver.verdict(letter) {
        Verdict::Win(ends) => (Verdict::Win(ends), solver.winning_word(dictionary, chain, start, ends)),
        other => (other, None),
    }
}

#[cfg(test)]
mod tests;
