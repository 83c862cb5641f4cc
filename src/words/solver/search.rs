//! A depth-first search that propagates at every position and remembers those it has proved.

use std::collections::HashMap;

use super::core::{Core, Label};

/// Keeps a huge word list from overflowing the stack.
const MAX_DEPTH: usize = 1000;

/// Whether the player to move wins, by the position's fingerprint.
pub type Memory = HashMap<u128, bool>;

pub struct Search<'a> {
    core: &'a Core,
    fingerprints: Vec<u128>,
    counts: Vec<u32>,
    memory: &'a mut Memory,
    steps_left: u64,
}

impl<'a> Search<'a> {
    pub fn new(core: &'a Core, memory: &'a mut Memory, budget: u64) -> Self {
        let fingerprints = (0..core.arcs.len() as u32).map(|arc| Core::fingerprint(core.ends(arc))).collect();
        Self { core, fingerprints, counts: core.counts(), memory, steps_left: budget }
    }

    /// Decides letter 0 of the core, or gives `Label::Open` when the budget runs out. Also returns the steps taken.
    pub fn decide(mut self) -> (Label, u64) {
        let everything = vec![true; self.counts.len()];
        let budget = self.steps_left;
        let label = match self.winning_arc(0, &everything, 0) {
            Some(Some(arc)) => Label::Win(arc),
            Some(None) => Label::Loss,
            None => Label::Open,
        };
        (label, budget - self.steps_left)
    }

    /// Tries first the words that leave the fewest ways on. The outer `None` is a spent budget.
    fn winning_arc(&mut self, letter: u32, matters: &[bool], depth: usize) -> Option<Option<u32>> {
        let core = self.core;
        let ways_on =
            |letter: u32| core.ways_on[letter as usize].iter().copied().filter(|&arc| matters[arc as usize]);
        let mut arcs: Vec<u32> = ways_on(letter).collect();
        arcs.sort_by_cached_key(|&arc| ways_on(core.arcs[arc as usize].to).count());
        for arc in arcs {
            self.counts[arc as usize] -= 1;
            let reply_wins = self.wins(core.arcs[arc as usize].to, depth + 1);
            self.counts[arc as usize] += 1;
            if !reply_wins? {
                return Some(Some(arc));
            }
        }
        Some(None)
    }

    fn wins(&mut self, letter: u32, depth: usize) -> Option<bool> {
        // The constant is what a position costs however small it is.
        let steps = self.core.arcs.len() + self.core.letters.len() + 100;
        self.steps_left = self.steps_left.checked_sub(steps as u64).filter(|_| depth < MAX_DEPTH)?;
        let labels = self.core.propagate(&self.counts);
        if labels[letter as usize] != Label::Open {
            return Some(labels[letter as usize] != Label::Loss);
        }
        let matters = self.core.reachable(letter, &self.counts, &labels);
        let arcs = self.fingerprints.iter().zip(&self.counts).zip(&matters).filter(|(_, matters)| **matters);
        let key = arcs
            .fold(Core::fingerprint(self.core.letters[letter as usize]), |key, ((print, &count), _)| {
                key.wrapping_add(print.wrapping_mul(count.into()))
            });
        if let Some(&wins) = self.memory.get(&key) {
            return Some(wins);
        }
        let wins = self.winning_arc(letter, &matters, depth)?.is_some();
        self.memory.insert(key, wins);
        Some(wins)
    }
}
