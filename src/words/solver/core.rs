//! Shrinks a position to the part that only a search can decide.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::words::graph::Letter;
use crate::words::position::Position;

/// Words from one letter of a [`Core`] to another.
#[derive(Clone, Copy, Debug)]
pub struct Arc {
    pub from: u32,
    pub to: u32,
    pub words: u32,
}

/// What is known for the player who is handed a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Open,
    Loss,
    /// By a word of this arc.
    Win(u32),
}

/// Letters numbered afresh and the arcs between them, indexed both ways. Counts of words are kept apart, so
/// that a search can change them.
pub struct Core {
    pub letters: Vec<Letter>,
    pub arcs: Vec<Arc>,
    /// The arcs that a player handed each letter may use, those through 두음법칙 included.
    pub ways_on: Vec<Vec<u32>>,
    ways_in: Vec<Vec<u32>>,
    /// The letters that may use each letter's arcs through 두음법칙.
    borrowers: Vec<Vec<u32>>,
    loops: Vec<Option<u32>>,
}

/// Whoever is winning can answer a→b with b→a, and a loop with its twin, so such pairs change nothing. That
/// holds only where the written letters match, not through 두음법칙.
fn without_pairs(position: &Position) -> Vec<Arc> {
    let arcs = position.edges.iter().map(|edge| {
        let back = position.index((edge.to, edge.from)).map_or(0, |index| position.edges[index].words);
        let words = if edge.from == edge.to { edge.words % 2 } else { edge.words.saturating_sub(back) };
        Arc { from: edge.from, to: edge.to, words }
    });
    arcs.filter(|arc| arc.words > 0).collect()
}

impl Core {
    /// Every letter of the position, under its own number.
    pub fn whole(position: &Position) -> Self {
        let letters = (0..position.softened.len() as Letter).collect();
        Self::new(letters, without_pairs(position), &position.softened)
    }

    fn new(letters: Vec<Letter>, arcs: Vec<Arc>, softened: &[Option<u32>]) -> Self {
        let empty = vec![Vec::new(); letters.len()];
        let mut ways_on = empty.clone();
        let mut ways_in = empty.clone();
        let mut borrowers = empty;
        let mut loops = vec![None; letters.len()];
        for (letter, softened) in (0..).zip(softened) {
            if let Some(softened) = softened {
                borrowers[*softened as usize].push(letter);
            }
        }
        for (index, arc) in (0..).zip(&arcs) {
            for &user in std::iter::once(&arc.from).chain(&borrowers[arc.from as usize]) {
                ways_on[user as usize].push(index);
            }
            ways_in[arc.to as usize].push(index);
            if arc.from == arc.to {
                loops[arc.from as usize] = Some(index);
            }
        }
        Self { letters, arcs, ways_on, ways_in, borrowers, loops }
    }

    pub fn counts(&self) -> Vec<u32> {
        self.arcs.iter().map(|arc| arc.words).collect()
    }

    pub fn ends(&self, arc: u32) -> (Letter, Letter) {
        let arc = self.arcs[arc as usize];
        (self.letters[arc.from as usize], self.letters[arc.to as usize])
    }

    /// Works back from the dead ends. A letter wins if a word leads to a losing one, and loses if all lead to
    /// winning ones, unless a last loop hands that fate over.
    pub fn propagate(&self, counts: &[u32]) -> Vec<Label> {
        let is_live = |arc: &u32| counts[*arc as usize] > 0;
        let own_loop = |letter: u32| self.loops[letter as usize].filter(is_live);
        let mut labels = vec![Label::Open; self.letters.len()];
        let mut settled = Vec::with_capacity(labels.len());
        let mut open_ways: Vec<usize> = (0..)
            .zip(&self.ways_on)
            .map(|(letter, ways)| {
                ways.iter().filter(|arc| is_live(arc)).count() - usize::from(own_loop(letter).is_some())
            })
            .collect();
        let mut settle = |letter: u32, label: Label, settled: &mut Vec<(u32, bool)>| {
            // A borrower has the same winning word. It must know at once: 력 can use up the loop that 역 wins by.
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
        let cornered = |letter: u32| own_loop(letter).map_or(Label::Loss, Label::Win);
        for (letter, _) in (0..).zip(&open_ways).filter(|(_, ways)| **ways == 0) {
            settle(letter, cornered(letter), &mut settled);
        }
        let mut next = 0;
        while let Some(&(target, is_loss)) = settled.get(next) {
            next += 1;
            for &arc in self.ways_in[target as usize].iter().filter(|arc| is_live(arc)) {
                let from = self.arcs[arc as usize].from;
                if is_loss {
                    settle(from, Label::Win(arc), &mut settled);
                } else if from != target {
                    for &user in std::iter::once(&from).chain(&self.borrowers[from as usize]) {
                        open_ways[user as usize] -= 1;
                        if open_ways[user as usize] == 0 {
                            settle(user, cornered(user), &mut settled);
                        }
                    }
                }
            }
        }
        labels
    }

    /// The arcs still worth playing from `start` on: a word that hands over a win is as good as none.
    pub fn reachable(&self, start: u32, counts: &[u32], labels: &[Label]) -> Vec<bool> {
        let mut seen = vec![false; self.letters.len()];
        let mut used = vec![false; self.arcs.len()];
        let mut open = vec![start];
        seen[start as usize] = true;
        while let Some(letter) = open.pop() {
            for &arc in &self.ways_on[letter as usize] {
                let to = self.arcs[arc as usize].to as usize;
                if counts[arc as usize] > 0 && labels[to] == Label::Open {
                    used[arc as usize] = true;
                    if !std::mem::replace(&mut seen[to], true) {
                        open.push(to as u32);
                    }
                }
            }
        }
        used
    }

    /// The same letters, with only the arcs that a search could play. In a dictionary that is one in hundreds.
    pub fn undecided(&self, labels: &[Label], softened: &[Option<Letter>]) -> Self {
        let is_open = |letter: u32| labels[letter as usize] == Label::Open;
        let arcs = self.arcs.iter().copied().filter(|arc| is_open(arc.from) && is_open(arc.to));
        Self::new(self.letters.clone(), arcs.collect(), softened)
    }

    /// The part of a whole position that matters from `start`, which becomes letter 0.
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
