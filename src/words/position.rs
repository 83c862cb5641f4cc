//! The words of a dictionary that a chain has left, as the solver and the computer see them.

use super::commonness::EVERYDAY;
use super::graph::{Edge, Letter};
use super::{Chain, Dictionary};

#[derive(Clone)]
pub struct Position {
    /// Sorted by their letters.
    pub edges: Vec<Edge>,
    /// For each letter, the other one that 두음법칙 lets the next word start with.
    pub softened: Vec<Option<Letter>>,
}

impl Position {
    pub fn of(dictionary: &Dictionary, chain: &Chain) -> Self {
        let graph = dictionary.graph();
        let soften = |letter: &String| graph.number(chain.rule().start(letter).letters().nth(1)?);
        let softened = graph.letters().iter().map(soften).collect();
        let mut position = Self { edges: graph.edges().to_vec(), softened };
        for (key, commonness) in chain.keys().filter_map(|key| Some((key, dictionary.commonness(key)?))) {
            if let Some(edge) = graph.ends(key).and_then(|ends| position.edge_mut(ends)) {
                edge.words -= 1;
                edge.everyday_words -= u32::from(commonness <= EVERYDAY);
            }
        }
        position
    }

    fn edge_mut(&mut self, ends: (Letter, Letter)) -> Option<&mut Edge> {
        let index = self.index(ends)?;
        self.edges.get_mut(index)
    }

    pub fn index(&self, ends: (Letter, Letter)) -> Option<usize> {
        self.edges.binary_search_by_key(&ends, |edge| (edge.from, edge.to)).ok()
    }

    /// The position after one word of this edge.
    pub fn after(&self, ends: (Letter, Letter)) -> Self {
        let mut next = self.clone();
        if let Some(edge) = next.edge_mut(ends) {
            edge.words = edge.words.saturating_sub(1);
            edge.everyday_words = edge.everyday_words.min(edge.words);
        }
        next
    }

    /// The edges open to a player who is handed this letter.
    pub fn ways_on(&self, letter: Letter) -> impl Iterator<Item = &Edge> {
        std::iter::once(letter).chain(self.softened[letter as usize]).flat_map(|from| {
            let edges = &self.edges[self.edges.partition_point(|edge| edge.from < from)..];
            edges.iter().take_while(move |edge| edge.from == from).filter(|edge| edge.words > 0)
        })
    }
}
