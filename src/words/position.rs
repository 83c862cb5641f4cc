//! The words of a dictionary that a chain has left, as the solver and the computer see them.

use super::commonness::EVERYDAY;
use super::graph::{Edge, Ends, Letter};
use super::{Chain, Dictionary};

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
