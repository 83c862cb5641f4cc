//! Shrinks a position to the core that only a search can decide, and searches that.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Position;
use crate::words::graph::{Ends, Letter};

/// An edge of a [`Core`], which counts the words from one of its letters to another.
#[derive(Clone, Copy, Debug)]
pub struct Arc {
    pub from: u32,
    pub to: u32,
    pub words: u32,
}

/// What is known for the player who is handed a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// The letter has not been decided.
    Open,
    Loss,
    /// The player wins by playing a word of the arc with this index.
    Win(u32),
}

/// A graph that is indexed for solving, with its letters numbered afresh. Its methods take the counts of words
/// left as an argument, so that a search can change them.
pub struct Core {
    /// The dictionary's number for each letter of the core.
    pub letters: Vec<Letter>,
    pub arcs: Vec<Arc>,
    /// For each letter, the arcs that a player who is handed it may use. They include those of its softened form
    /// (두음법칙).
    pub outgoing: Vec<Vec<u32>>,
    /// For each letter, the arcs that end in it.
    incoming: Vec<Vec<u32>>,
    /// For each letter, the letters that soften to it, and so may use its arcs.
    borrowers: Vec<Vec<u32>>,
    /// For each letter, the arc that leads from it back to itself, if there is one.
    loops: Vec<Option<u32>>,
}

/// Returns the position's arcs, less the words that cancel out in pairs. Whoever is winning can answer a→b with
/// b→a, and a→a with another a→a, so such pairs change nothing. That holds only if the written letters match, not
/// through 두음법칙.
fn without_pairs(position: &Position) -> Vec<Arc> {
    let arcs = position.edges.iter().map(|edge| {
        let back = position.edge((edge.to, edge.from)).map_or(0, |back| back.words);
        let words = if edge.from == edge.to { edge.words % 2 } else { edge.words.saturating_sub(back) };
        Arc { from: edge.from, to: edge.to, words }
    });
    arcs.filter(|arc| arc.words > 0).collect()
}

impl Core {
    /// Makes the core of a whole position, in which every letter keeps its number.
    pub fn whole(position: &Position) -> Self {
        let letters = (0..position.softened.len() as Letter).collect();
        Self::new(letters, without_pairs(position), &position.softened)
    }

    fn new(letters: Vec<Letter>, arcs: Vec<Arc>, softened: &[Option<u32>]) -> Self {
        let empty = vec![Vec::new(); letters.len()];
        let mut outgoing = empty.clone();
        let mut incoming = empty.clone();
        let mut borrowers = empty;
        let mut loops = vec![None; letters.len()];
        for (letter, softened) in (0..).zip(softened) {
            if let Some(softened) = softened {
                borrowers[*softened as usize].push(letter);
            }
        }
        for (index, arc) in (0..).zip(&arcs) {
            for &user in std::iter::once(&arc.from).chain(&borrowers[arc.from as usize]) {
                outgoing[user as usize].push(index);
            }
            incoming[arc.to as usize].push(index);
            if arc.from == arc.to {
                loops[arc.from as usize] = Some(index);
            }
        }
        Self { letters, arcs, outgoing, incoming, borrowers, loops }
    }

    /// The number of words on each arc.
    pub fn counts(&self) -> Vec<u32> {
        self.arcs.iter().map(|arc| arc.words).collect()
    }

    /// The letters of an arc, as the dictionary numbers them.
    pub fn ends(&self, arc: u32) -> Ends {
        let arc = self.arcs[arc as usize];
        (self.letters[arc.from as usize], self.letters[arc.to as usize])
    }

    /// Labels the letters by working back from the dead ends. A letter wins if some word leads to a losing
    /// letter, and loses if all its words lead to winning ones. A word that loops back to such a letter makes it
    /// a win, since the opponent is then handed that choice.
    pub fn propagate(&self, counts: &[u32]) -> Vec<Label> {
        let is_live = |arc: &u32| counts[*arc as usize] > 0;
        let live_loop = |letter: u32| self.loops[letter as usize].filter(is_live);
        let mut labels = vec![Label::Open; self.letters.len()];
        let mut settled = Vec::with_capacity(labels.len());
        let mut open_arcs: Vec<usize> = (0..)
            .zip(&self.outgoing)
            .map(|(letter, ways)| {
                ways.iter().filter(|arc| is_live(arc)).count() - usize::from(live_loop(letter).is_some())
            })
            .collect();
        let mut settle = |letter: u32, label: Label, settled: &mut Vec<(u32, bool)>| {
            // A borrower wins by the same word. It is settled at once, since 력 can use up the loop that 역 wins by.
            let borrowers = if label == Label::Loss { &[][..] } else { &self.borrowers[letter as usize] };
            if labels[letter as usize] == Label::Open {
                for &letter in std::iter::once(&letter).chain(borrowers) {
                    if labels[letter as usize] == Label::Open {
                        labels[letter as usize] = label;
                        settled.push((letter, label == Label::Loss));
                    }
                }
            }
        };
        let label_when_cornered = |letter: u32| live_loop(letter).map_or(Label::Loss, Label::Win);
        for (letter, _) in (0..).zip(&open_arcs).filter(|(_, ways)| **ways == 0) {
            settle(letter, label_when_cornered(letter), &mut settled);
        }
        let mut next = 0;
        while let Some(&(target, is_loss)) = settled.get(next) {
            next += 1;
            for &arc in self.incoming[target as usize].iter().filter(|arc| is_live(arc)) {
                let from = self.arcs[arc as usize].from;
                if is_loss {
                    settle(from, Label::Win(arc), &mut settled);
                } else if from != target {
                    for &user in std::iter::once(&from).chain(&self.borrowers[from as usize]) {
                        open_arcs[user as usize] -= 1;
                        if open_arcs[user as usize] == 0 {
                            settle(user, label_when_cornered(user), &mut settled);
                        }
                    }
                }
            }
        }
        labels
    }

    /// Marks the arcs that play could reach from `start`. An arc into a letter that is already decided is left
    /// out, since a word that hands over a win is as good as none.
    pub fn reachable(&self, start: u32, counts: &[u32], labels: &[Label]) -> Vec<bool> {
        let mut seen = vec![false; self.letters.len()];
        let mut used = vec![false; self.arcs.len()];
        let mut to_visit = vec![start];
        seen[start as usize] = true;
        while let Some(letter) = to_visit.pop() {
            for &arc in &self.outgoing[letter as usize] {
                let to = self.arcs[arc as usize].to as usize;
                if counts[arc as usize] > 0 && labels[to] == Label::Open {
                    used[arc as usize] = true;
                    if !seen[to] {
                        seen[to] = true;
                        to_visit.push(to as u32);
                    }
                }
            }
        }
        used
    }

    /// Keeps every letter, but only the arcs between open letters. In a dictionary, that is one arc in hundreds.
    pub fn undecided(&self, labels: &[Label], softened: &[Option<Letter>]) -> Self {
        let is_open = |letter: u32| labels[letter as usize] == Label::Open;
        let arcs = self.arcs.iter().copied().filter(|arc| is_open(arc.from) && is_open(arc.to));
        Self::new(self.letters.clone(), arcs.collect(), softened)
    }

    /// Cuts out the part that play could reach from `start`, which becomes letter 0. The letters of `self` must
    /// still have the position's numbers.
    pub fn around(&self, start: Letter, labels: &[Label], softened: &[Option<Letter>]) -> Self {
        let mut numbers = vec![None; self.letters.len()];
        let mut letters = Vec::new();
        let mut number = |letter: Letter| {
            *numbers[letter as usize].get_or_insert_with(|| {
                letters.push(letter);
                letters.len() as u32 - 1
            })
        };
        number(start);
        let kept =
            self.arcs.iter().zip(self.reachable(start, &self.counts(), labels)).filter(|(_, kept)| *kept);
        let arcs = kept.map(|(arc, _)| Arc { from: number(arc.from), to: number(arc.to), ..*arc }).collect();
        let softened: Vec<_> =
            letters.iter().map(|&letter| numbers[softened[letter as usize]? as usize]).collect();
        Self::new(letters, arcs, &softened)
    }

    /// A random-looking number for a letter or an arc, the same on every run. Their sums tell positions apart.
    pub fn fingerprint(part: impl Hash + Copy) -> u128 {
        let half = |half: u8| {
            let mut hasher = DefaultHasher::new();
            (part, half).hash(&mut hasher);
            u128::from(hasher.finish())
        };
        half(0) << 64 | half(1)
    }
}

/// The search gives up at this depth, so that a huge word list cannot overflow the stack.
const MAX_DEPTH: usize = 1000;
/// The proof number of a result that is impossible.
const NEVER: u64 = u64::MAX;

/// The proof numbers of a position: how many more positions must be settled, at least, to prove that the player
/// to move wins or loses. Zero means that it is proven.
#[derive(Clone, Copy)]
pub struct ProofNumbers {
    to_win: u64,
    to_lose: u64,
}

const WON: ProofNumbers = ProofNumbers { to_win: 0, to_lose: NEVER };
const LOST: ProofNumbers = ProofNumbers { to_win: NEVER, to_lose: 0 };

/// The proof numbers of each position that has been explored, by its fingerprint.
pub type Memory = HashMap<u128, ProofNumbers>;

/// A move, and what is known of the position that it leaves to the opponent.
struct Reply {
    arc: u32,
    numbers: ProofNumbers,
    /// This is `None` if [`Core::propagate`] has settled the position.
    open: Option<Open>,
}

/// A position that is not settled yet, with the arcs that are worth playing in it.
struct Open {
    fingerprint: u128,
    outgoing: Vec<u32>,
}

/// A depth-first proof-number search, which decides letter 0 of a core. It goes on wherever a proof looks nearest,
/// propagates at every position, and remembers what it has learned. Words are used up, so no position comes round again.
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
        let no_limit = ProofNumbers { to_win: NEVER, to_lose: NEVER };
        let label = match self.explore(&self.core.outgoing[0], no_limit, 0) {
            Some((ProofNumbers { to_win: 0, .. }, Some(arc))) => Label::Win(arc),
            Some((ProofNumbers { to_lose: 0, .. }, _)) => Label::Loss,
            _ => Label::Open,
        };
        (label, budget - self.steps_left)
    }

    /// Works on a position until either proof number reaches its limit. Returns both and the most promising arc,
    /// or `None` if the budget is spent or the search is too deep.
    fn explore(
        &mut self,
        outgoing: &[u32],
        limit: ProofNumbers,
        depth: usize,
    ) -> Option<(ProofNumbers, Option<u32>)> {
        let mut replies = Vec::with_capacity(outgoing.len());
        for &arc in outgoing {
            let reply = self.reply(arc)?;
            if depth >= MAX_DEPTH {
                return None;
            }
            if reply.numbers.to_lose == 0 {
                return Some((WON, Some(arc)));
            }
            replies.push(reply);
        }
        loop {
            replies.sort_by_key(|reply| reply.numbers.to_lose);
            let to_lose = replies.iter().map(|reply| reply.numbers.to_win).fold(0, u64::saturating_add);
            let runner_up = replies.get(1).map_or(NEVER, |reply| reply.numbers.to_lose);
            let Some(best) = replies.first_mut() else { return Some((LOST, None)) };
            let numbers = ProofNumbers { to_win: best.numbers.to_lose, to_lose };
            let is_within_limit = numbers.to_win < limit.to_win && numbers.to_lose < limit.to_lose;
            let open = match &best.open {
                Some(open) if is_within_limit => open,
                _ => return Some((numbers, Some(best.arc))),
            };
            let reply_limit = ProofNumbers {
                to_win: limit.to_lose - (to_lose - best.numbers.to_win),
                // Staying with a reply until it is twice as hard as the runner-up saves switching back and forth.
                to_lose: limit.to_win.min(runner_up.saturating_mul(2).saturating_add(1)),
            };
            self.counts[best.arc as usize] -= 1;
            let explored = self.explore(&open.outgoing, reply_limit, depth + 1);
            self.counts[best.arc as usize] += 1;
            best.numbers = explored?.0;
            self.memory.insert(open.fingerprint, best.numbers);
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
            Label::Win(_) => Reply { arc, numbers: WON, open: None },
            Label::Loss => Reply { arc, numbers: LOST, open: None },
            Label::Open => {
                let open = self.open(letter, &labels);
                let untried = ProofNumbers { to_win: 1, to_lose: open.outgoing.len() as u64 };
                let numbers = self.memory.get(&open.fingerprint).copied().unwrap_or(untried);
                Reply { arc, numbers, open: Some(open) }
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
