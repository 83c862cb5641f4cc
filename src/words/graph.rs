//! A dictionary as a graph: letters are nodes, and each word is an edge from its first letter to its last.

use std::collections::BTreeMap;

use super::dictionary::EVERYDAY;
use super::link::{first_letter, last_letter};
use super::{Chain, Dictionary, Lang, Start};

/// A letter's number in its graph.
pub type Letter = u32;

/// All the words between two letters. To the game they are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Letter,
    pub to: Letter,
    pub words: u32,
    pub everyday_words: u32,
}

pub struct Graph {
    letters: Vec<String>,
    numbers: BTreeMap<String, Letter>,
    /// Sorted by their letters.
    edges: Vec<Edge>,
}

impl Graph {
    pub fn of(dictionary: &Dictionary) -> Self {
        let mut graph = Self { letters: Vec::new(), numbers: BTreeMap::new(), edges: Vec::new() };
        let mut edges = BTreeMap::new();
        // Neighbours in a dictionary mostly share their first letter, and single letters are found quickest.
        let (mut from, mut single) = (0, BTreeMap::new());
        dictionary.visit(None, |key, commonness| {
            if graph.letters.get(from as usize).is_none_or(|letter| letter != first_letter(key)) {
                from = graph.add(first_letter(key));
            }
            let to = match last_letter(key).parse::<char>() {
                Ok(letter) => *single.entry(letter).or_insert_with(|| graph.add(last_letter(key))),
                Err(_) => graph.add(last_letter(key)),
            };
            let edge = edges.entry((from, to)).or_insert(Edge { from, to, words: 0, everyday_words: 0 });
            edge.words += 1;
            edge.everyday_words += u32::from(commonness <= EVERYDAY);
            true
        });
        Self { edges: edges.into_values().collect(), ..graph }
    }

    fn add(&mut self, letter: &str) -> Letter {
        self.number(letter).unwrap_or_else(|| {
            self.letters.push(letter.to_owned());
            *self.numbers.entry(letter.to_owned()).or_insert(self.letters.len() as Letter - 1)
        })
    }

    pub fn number(&self, letter: &str) -> Option<Letter> {
        self.numbers.get(letter).copied()
    }

    pub fn name(&self, letter: Letter) -> &str {
        &self.letters[letter as usize]
    }

    /// The edge that a word of the dictionary lies on.
    pub fn ends(&self, key: &str) -> Option<(Letter, Letter)> {
        self.number(first_letter(key)).zip(self.number(last_letter(key)))
    }

    /// The letters that some word ends on, in dictionary order.
    pub fn last_letters(&self) -> Vec<Letter> {
        let mut letters: Vec<Letter> = self.edges.iter().map(|edge| edge.to).collect();
        letters.sort_by_key(|&letter| self.name(letter));
        letters.dedup();
        letters
    }
}

/// The words that are still unused.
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
        let soften = |letter: &String, lang: Lang| graph.number(Start::new(letter, lang).letters().nth(1)?);
        let softened = graph.letters.iter().map(|letter| soften(letter, chain.lang())).collect();
        let mut position = Self { edges: graph.edges.clone(), softened };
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
