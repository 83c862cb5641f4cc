//! Solves a chain for two players with one life each: whoever has no word loses. Working back from the dead ends
//! settles most letters, and a search decides the rest.

mod search;

use std::collections::HashSet;

use self::search::{Core, Label, Memory, Search};
use super::commonness::EVERYDAY;
use super::graph::{Edge, Ends, Letter};
use super::labels::{is_avoided, is_simple};
use super::{Chain, Dictionary, Start, Word};

/// The steps allowed for one answer. Counting steps, not time, makes the answer the same on every machine.
pub const BUDGET: u64 = 30_000_000;
/// The steps allowed for a table of the verdicts on all letters.
pub const TABLE_BUDGET: u64 = 10 * BUDGET;
/// The steps allowed for each of many short searches that weigh one move against another.
pub const QUICK_BUDGET: u64 = BUDGET / 30;
/// A second look solves the position after a move afresh, at the cost of a pass over its edges. All second looks
/// together may pass over this many edges, so a large graph gets few.
const SECOND_LOOK_EDGES: usize = 500_000;
const MOST_SECOND_LOOKS: usize = 200;
/// A position with no more words than this, once pairs have cancelled out, is searched whatever the budget.
const ALWAYS_SOLVED: u32 = 20;

/// The result for the player to move. A win names the first and last letter of a winning word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Ends),
    Loss,
    Unknown,
}

/// A position with its dead ends worked out, ready to answer for any letter.
pub struct Solver<'a> {
    position: &'a Position,
    /// Every arc of the position. The labels refer to these.
    whole: Core,
    /// Only the arcs between letters that the labels leave open.
    undecided: Core,
    labels: Vec<Label>,
    memory: Memory,
    /// The steps that are left for all further answers together.
    steps_left: u64,
    is_small: bool,
    /// How many more positions may be solved afresh to find a plainer winning word.
    second_looks: usize,
}

impl<'a> Solver<'a> {
    /// Makes a solver that takes about `budget` steps in all, however many letters it is asked about.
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

    /// Returns the verdict for a player who is handed this letter.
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
                // Cutting the core out costs steps too, and many of them if there are many letters.
                let cutting_steps = 20 * self.undecided.arcs.len() + self.undecided.letters.len();
                self.steps_left = self.steps_left.saturating_sub(steps + cutting_steps as u64);
                verdict(&core, label)
            }
            label => verdict(&self.whole, label),
        }
    }

    /// Picks the best word to show for a win, given that a word between the letters `proven` wins. It prefers a
    /// word that is not avoided, then a simple one, then the most common and the shortest.
    pub fn winning_word(
        &mut self,
        dictionary: &Dictionary,
        chain: &Chain,
        start: &Start,
        proven: Ends,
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
        for (.., key) in &words {
            let Some(ends) = dictionary.graph().ends(key) else { continue };
            let is_untried = tried.insert(ends);
            if ends == proven || is_untried && self.is_seen_to_win(ends) {
                return dictionary.word(key);
            }
        }
        None
    }

    /// Whether a word between these letters wins. A `false` may only mean that no proof came quickly.
    pub fn is_seen_to_win(&mut self, ends: Ends) -> bool {
        let (from, to) = ends;
        match (self.labels[from as usize], self.labels[to as usize]) {
            // The proof that `to` loses does not use this word, so it still holds once the word is played.
            (Label::Win(_), Label::Loss) if !self.is_needed(ends) => true,
            (_, Label::Win(_)) if !self.is_needed(ends) && from != to => false,
            _ if self.second_looks == 0 => false,
            _ => {
                self.second_looks -= 1;
                Solver::new(&self.position.after(ends), QUICK_BUDGET).verdict(to) == Verdict::Loss
            }
        }
    }

    /// Whether the labels may rest on a word between these letters: as a winning word, or as half of a pair.
    fn is_needed(&self, (from, to): Ends) -> bool {
        let wins_by_it =
            |label: &Label| matches!(*label, Label::Win(arc) if self.whole.ends(arc) == (from, to));
        self.position.edge((to, from)).is_some_and(|back| back.words > 0)
            || self.labels.iter().any(wins_by_it)
    }
}

/// Finds the graph's letter for a player who is handed this start. Returns `None` if no word has it at either
/// end.
pub fn letter_of(dictionary: &Dictionary, start: &Start) -> Option<Letter> {
    start.letters().find_map(|letter| dictionary.graph().number(letter))
}

/// Returns the verdict for the player who is to continue this chain. It is `Unknown` if any letter may start.
pub fn solve(dictionary: &Dictionary, chain: &Chain, budget: u64) -> Verdict {
    match chain.start().map(|start| letter_of(dictionary, start)) {
        Some(Some(letter)) => Solver::new(&Position::of(dictionary, chain), budget).verdict(letter),
        Some(None) => Verdict::Loss,
        None => Verdict::Unknown,
    }
}

/// Returns the same verdict as [`solve`] and, for a win, the best word to show.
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

/// A dictionary's graph, less the words that have been played.
#[derive(Clone)]
pub struct Position {
    /// The edges are sorted by `from` and then by `to`. One whose words are used up stays, with a count of 0.
    pub edges: Vec<Edge>,
    /// For each letter, the softened form (두음법칙) that the next word may start with instead.
    pub softened: Vec<Option<Letter>>,
}

impl Position {
    pub fn of(dictionary: &Dictionary, chain: &Chain) -> Self {
        let graph = dictionary.graph();
        let soften = |letter: &String| graph.number(chain.rule().start(letter).letters().nth(1)?);
        let softened = graph.letters().iter().map(soften).collect();
        let mut position = Self { edges: graph.edges().to_vec(), softened };
        for key in chain.keys() {
            if let Some(commonness) = dictionary.commonness(key)
                && let Some(ends) = graph.ends(key)
                && let Some(edge) = position.edge_mut(ends)
            {
                edge.words -= 1;
                edge.everyday_words -= u32::from(commonness <= EVERYDAY);
            }
        }
        position
    }

    fn edge_mut(&mut self, ends: Ends) -> Option<&mut Edge> {
        let index = self.index(ends)?;
        self.edges.get_mut(index)
    }

    /// Returns the edge between these letters, if the dictionary has one.
    pub fn edge(&self, ends: Ends) -> Option<&Edge> {
        self.edges.get(self.index(ends)?)
    }

    fn index(&self, ends: Ends) -> Option<usize> {
        self.edges.binary_search_by_key(&ends, |edge| (edge.from, edge.to)).ok()
    }

    /// Returns the position after one word of this edge has been played.
    pub fn after(&self, ends: Ends) -> Self {
        let mut next = self.clone();
        if let Some(edge) = next.edge_mut(ends) {
            edge.words = edge.words.saturating_sub(1);
            edge.everyday_words = edge.everyday_words.min(edge.words);
        }
        next
    }

    /// The edges open to a player who is handed this letter.
    pub fn playable_edges(&self, letter: Letter) -> impl Iterator<Item = &Edge> {
        std::iter::once(letter).chain(self.softened[letter as usize]).flat_map(|from| {
            let edges = &self.edges[self.edges.partition_point(|edge| edge.from < from)..];
            edges.iter().take_while(move |edge| edge.from == from).filter(|edge| edge.words > 0)
        })
    }
}

#[cfg(test)]
mod tests;
