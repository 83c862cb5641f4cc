//! A dictionary as a graph: letters are nodes, and each word is an edge from its first letter to its last.

use std::collections::BTreeMap;

use super::commonness::{Commonness, EVERYDAY};
use super::link::LinkRule;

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

#[derive(Default)]
pub struct Graph {
    rule: LinkRule,
    letters: Vec<String>,
    numbers: BTreeMap<String, Letter>,
    /// Sorted by their letters.
    edges: Vec<Edge>,
}

#[derive(Default)]
pub struct GraphBuilder {
    graph: Graph,
    edges: BTreeMap<(Letter, Letter), Edge>,
    /// Neighbours in a dictionary mostly share their first letter.
    latest_from: Letter,
    /// Letters of one character are found quicker by it than by their text.
    by_character: BTreeMap<char, Letter>,
}

impl GraphBuilder {
    /// In reverse, every edge runs from a word's last letter to its first.
    pub fn new(rule: LinkRule) -> Self {
        Self { graph: Graph { rule, ..Graph::default() }, ..Self::default() }
    }

    pub fn add(&mut self, key: &str, commonness: Commonness) {
        let (first, last) = self.graph.rule.ends(key);
        if self.graph.letters.get(self.latest_from as usize).is_none_or(|letter| letter != first) {
            self.latest_from = self.graph.add(first);
        }
        let from = self.latest_from;
        let to = match last.parse::<char>() {
            Ok(character) => *self.by_character.entry(character).or_insert_with(|| self.graph.add(last)),
            Err(_) => self.graph.add(last),
        };
        let edge = self.edges.entry((from, to)).or_insert(Edge { from, to, words: 0, everyday_words: 0 });
        edge.words += 1;
        edge.everyday_words += u32::from(commonness <= EVERYDAY);
    }

    pub fn finish(self) -> Graph {
        Graph { edges: self.edges.into_values().collect(), ..self.graph }
    }
}

impl Graph {
    /// By their numbers.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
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
        let (from, to) = self.rule.ends(key);
        self.number(from).zip(self.number(to))
    }

    /// The letters that some word hands on, in dictionary order.
    pub fn last_letters(&self) -> Vec<Letter> {
        let mut letters: Vec<Letter> = self.edges.iter().map(|edge| edge.to).collect();
        letters.sort_by_key(|&letter| self.name(letter));
        letters.dedup();
        letters
    }
}
