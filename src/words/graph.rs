//! A dictionary as a graph: letters are nodes, and each word is an edge from its first letter to its last.

use std::collections::{BTreeMap, HashMap};

use tiny_sort::stable::sort_by_key;

use super::commonness::{Commonness, EVERYDAY};
use crate::rules::link::LinkRule;

/// A letter's number in its graph.
pub type Letter = u32;

/// The letter that a word links by and the letter that it hands on. Together they name an [`Edge`].
pub type Ends = (Letter, Letter);

/// All the words from one letter to another. It makes no difference to the game which of them is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Letter,
    pub to: Letter,
    pub words: u32,
    /// How many of `words` any adult uses.
    pub everyday_words: u32,
}

/// The letters of a dictionary, and the number of words between each pair of them.
#[derive(Default)]
pub struct Graph {
    rule: LinkRule,
    letters: Vec<String>,
    numbers: HashMap<String, Letter>,
    /// The edges are sorted by `from` and then by `to`.
    edges: Vec<Edge>,
}

/// Makes a [`Graph`] from one word at a time.
#[derive(Default)]
pub struct GraphBuilder {
    graph: Graph,
    edges: BTreeMap<Ends, Edge>,
}

impl GraphBuilder {
    /// In reverse, every edge runs from a word's last letter to its first.
    pub fn new(rule: LinkRule) -> Self {
        Self { graph: Graph { rule, ..Graph::default() }, ..Self::default() }
    }

    pub fn add(&mut self, key: &str, commonness: Commonness) {
        let (first, last) = self.graph.rule.ends(key);
        let (from, to) = (self.graph.number_or_add(first), self.graph.number_or_add(last));
        let edge = self.edges.entry((from, to)).or_insert(Edge { from, to, words: 0, everyday_words: 0 });
        edge.words += 1;
        edge.everyday_words += u32::from(commonness <= EVERYDAY);
    }

    pub fn finish(self) -> Graph {
        Graph { edges: self.edges.into_values().collect(), ..self.graph }
    }
}

impl Graph {
    /// The text of each letter, indexed by its number.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    fn number_or_add(&mut self, letter: &str) -> Letter {
        if let Some(number) = self.number(letter) {
            return number;
        }
        let number = self.letters.len() as Letter;
        self.letters.push(letter.to_owned());
        self.numbers.insert(letter.to_owned(), number);
        number
    }

    /// Returns a letter's number, or `None` if no word has the letter at either end.
    pub fn number(&self, letter: &str) -> Option<Letter> {
        self.numbers.get(letter).copied()
    }

    pub fn name(&self, letter: Letter) -> &str {
        &self.letters[letter as usize]
    }

    /// The edge that a word of the dictionary lies on.
    pub fn ends(&self, key: &str) -> Option<Ends> {
        let (from, to) = self.rule.ends(key);
        self.number(from).zip(self.number(to))
    }

    /// The letters that some word hands on, in dictionary order.
    pub fn last_letters(&self) -> Vec<Letter> {
        let mut letters: Vec<Letter> = self.edges.iter().map(|edge| edge.to).collect();
        sort_by_key(&mut letters, |&letter| self.name(letter));
        letters.dedup();
        letters
    }
}
