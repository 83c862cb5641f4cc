//! A depth-first proof-number search: it goes on wherever a proof looks nearest, propagates at every position,
//! and remembers what it has learned. Words are used up, so no position comes round again.

use std::collections::HashMap;

use super::core::{Core, Label};

/// The search gives up at this depth, so that a huge word list cannot overflow the stack.
const MAX_DEPTH: usize = 1000;
/// The effort for a result that is impossible.
const NEVER: u64 = u64::MAX;

/// The proof numbers of a position: how many more positions must be settled, at least, to prove that the player
/// to move wins or loses. Zero means that it is proven.
#[derive(Clone, Copy)]
pub struct Effort {
    to_win: u64,
    to_lose: u64,
}

const WON: Effort = Effort { to_win: 0, to_lose: NEVER };
const LOST: Effort = Effort { to_win: NEVER, to_lose: 0 };

/// The effort of each position that has been explored, by its fingerprint.
pub type Memory = HashMap<u128, Effort>;

/// A move, and what is known of the position that it leaves to the opponent.
struct Reply {
    arc: u32,
    effort: Effort,
    /// This is `None` if [`Core::propagate`] has settled the position.
    open: Option<Open>,
}

/// A position that is not settled yet, with the arcs that are worth playing in it.
struct Open {
    fingerprint: u128,
    outgoing: Vec<u32>,
}

/// One search, which decides letter 0 of a core.
pub struct Search<'a> {
    core: &'a Core,
    /// The fingerprint of each arc.
    fingerprints: Vec<u128>,
    /// The words left on each arc in the position that is being explored.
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
        let label = match self.explore(&self.core.outgoing[0], no_limit, 0) {
            Some((Effort { to_win: 0, .. }, Some(arc))) => Label::Win(arc),
            Some((Effort { to_lose: 0, .. }, _)) => Label::Loss,
            _ => Label::Open,
        };
        (label, budget - self.steps_left)
    }

    /// Works on a position until either effort reaches its limit. Returns the efforts and the most promising arc,
    /// or `None` if the budget is spent or the search is too deep.
    fn explore(&mut self, outgoing: &[u32], limit: Effort, depth: usize) -> Option<(Effort, Option<u32>)> {
        let mut replies = Vec::with_capacity(outgoing.len());
        for &arc in outgoing {
            let reply = self.reply(arc)?;
            if depth >= MAX_DEPTH {
                return None;
            }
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
            let is_within_limit = effort.to_win < limit.to_win && effort.to_lose < limit.to_lose;
            let open = match &best.open {
                Some(open) if is_within_limit => open,
                _ => return Some((effort, Some(best.arc))),
            };
            let reply_limit = Effort {
                to_win: limit.to_lose - (to_lose - best.effort.to_win),
                // Staying with a reply until it is twice as hard as the runner-up saves switching back and forth.
                to_lose: limit.to_win.min(runner_up.saturating_mul(2).saturating_add(1)),
            };
            self.counts[best.arc as usize] -= 1;
            let explored = self.explore(&open.outgoing, reply_limit, depth + 1);
            self.counts[best.arc as usize] += 1;
            best.effort = explored?.0;
            self.memory.insert(open.fingerprint, best.effort);
        }
    }

    /// Tries a word of this arc, and estimates the position after it. Returns `None` if the budget is spent.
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
                let untried = Effort { to_win: 1, to_lose: open.outgoing.len() as u64 };
                let effort = self.memory.get(&open.fingerprint).copied().unwrap_or(untried);
                Reply { arc, effort, open: Some(open) }
            }
        };
        self.counts[arc as usize] += 1;
        Some(reply)
    }

    /// Describes the current position for a player who is handed this letter. Only the arcs that can still be
    /// reached count towards its fingerprint.
    fn open(&self, letter: u32, labels: &[Label]) -> Open {
        let is_reachable = self.core.reachable(letter, &self.counts, labels);
        let mut fingerprint = Core::fingerprint(self.core.letters[letter as usize]);
        for ((of_arc, &count), &is_reachable) in self.fingerprints.iter().zip(&self.counts).zip(&is_reachable)
        {
            if is_reachable {
                fingerprint = fingerprint.wrapping_add(of_arc.wrapping_mul(count.into()));
            }
        }
        let outgoing = self.core.outgoing[letter as usize].iter().copied();
        Open { fingerprint, outgoing: outgoing.filter(|&arc| is_reachable[arc as usize]).collect() }
    }
}
