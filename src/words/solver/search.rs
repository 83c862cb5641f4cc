//! A depth-first proof-number search: it goes on wherever a proof looks nearest, propagates at every position,
//! and remembers what it has learned. Words are used up, so no position comes round again.

use std::collections::HashMap;

use super::core::{Core, Label};

/// Keeps a huge word list from overflowing the stack.
const MAX_DEPTH: usize = 1000;
const NEVER: u64 = u64::MAX;

/// For the player to move, the fewest positions that are still to be settled for each result. Zero is a proof.
#[derive(Clone, Copy)]
pub struct Effort {
    to_win: u64,
    to_lose: u64,
}

const WON: Effort = Effort { to_win: 0, to_lose: NEVER };
const LOST: Effort = Effort { to_win: NEVER, to_lose: 0 };

/// By the position's fingerprint.
pub type Memory = HashMap<u128, Effort>;

/// The position after a word.
struct Reply {
    arc: u32,
    effort: Effort,
    /// `None` where propagation has settled it.
    open: Option<Open>,
}

struct Open {
    fingerprint: u128,
    ways_on: Vec<u32>,
}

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
        let budget = self.steps_left;
        let no_limit = Effort { to_win: NEVER, to_lose: NEVER };
        let label = match self.explore(&self.core.ways_on[0], no_limit, 0) {
            Some((Effort { to_win: 0, .. }, Some(arc))) => Label::Win(arc),
            Some((Effort { to_lose: 0, .. }, _)) => Label::Loss,
            _ => Label::Open,
        };
        (label, budget - self.steps_left)
    }

    /// Works on a position until either effort reaches its limit. Returns the efforts and the most promising
    /// arc, or `None` when the budget is spent.
    fn explore(&mut self, ways_on: &[u32], limit: Effort, depth: usize) -> Option<(Effort, Option<u32>)> {
        let mut replies = Vec::with_capacity(ways_on.len());
        for &arc in ways_on {
            let reply = self.reply(arc).filter(|_| depth < MAX_DEPTH)?;
            if reply.effort.to_lose == 0 {
                return Some((WON, Some(arc)));
            }
            replies.push(reply);
        }
        loop {
            replies.sort_by_key(|reply| reply.effort.to_lose);
            let to_lose = replies.iter().map(|reply| reply.effort.to_win).fold(0, u64::saturating_add);
            let runner_up = replies.get(1).map_or(NEVER, |reply| reply.effort.to_lose);
            let Some(best) = replies.first_mut() else { return Some((LOST, None)) };
            let effort = Effort { to_win: best.effort.to_lose, to_lose };
            let is_within = effort.to_win < limit.to_win && effort.to_lose < limit.to_lose;
            let Some(open) = best.open.as_ref().filter(|_| is_within) else {
                return Some((effort, Some(best.arc)));
            };
            let reply_limit = Effort {
                to_win: limit.to_lose - (to_lose - best.effort.to_win),
                // Staying until it is twice as hard as the runner-up saves going back and forth between them.
                to_lose: limit.to_win.min(runner_up.saturating_mul(2).saturating_add(1)),
            };
            self.counts[best.arc as usize] -= 1;
            let explored = self.explore(&open.ways_on, reply_limit, depth + 1);
            self.counts[best.arc as usize] += 1;
            best.effort = explored?.0;
            self.memory.insert(open.fingerprint, best.effort);
        }
    }

    fn reply(&mut self, arc: u32) -> Option<Reply> {
        // The constant is what a position costs however small it is.
        let steps = self.core.arcs.len() + self.core.letters.len() + 100;
        self.steps_left = self.steps_left.checked_sub(steps as u64)?;
        let letter = self.core.arcs[arc as usize].to;
        self.counts[arc as usize] -= 1;
        let labels = self.core.propagate(&self.counts);
        let reply = match labels[letter as usize] {
            Label::Win(_) => Reply { arc, effort: WON, open: None },
            Label::Loss => Reply { arc, effort: LOST, open: None },
            Label::Open => {
                let open = self.open(letter, &labels);
                let untried = Effort { to_win: 1, to_lose: open.ways_on.len() as u64 };
                let effort = self.memory.get(&open.fingerprint).copied().unwrap_or(untried);
                Reply { arc, effort, open: Some(open) }
            }
        };
        self.counts[arc as usize] += 1;
        Some(reply)
    }

    fn open(&self, letter: u32, labels: &[Label]) -> Open {
        let matters = self.core.reachable(letter, &self.counts, labels);
        let arcs = self.fingerprints.iter().zip(&self.counts).zip(&matters).filter(|(_, matters)| **matters);
        let fingerprint = arcs
            .fold(Core::fingerprint(self.core.letters[letter as usize]), |sum, ((print, &count), _)| {
                sum.wrapping_add(print.wrapping_mul(count.into()))
            });
        let ways_on = self.core.ways_on[letter as usize].iter().copied();
        Open { fingerprint, ways_on: ways_on.filter(|&arc| matters[arc as usize]).collect() }
    }
}
