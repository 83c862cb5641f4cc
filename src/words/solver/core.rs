//! Shrinks a position to the part that only a search can decide.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::words::graph::{Ends, Letter};
use crate::words::position::Position;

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
