//! A walk through an index that can leave out whole branches, so that no search need read every word.

use fst::raw::{Fst, Node};

/// Where a walk goes after a prefix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// It goes on to the longer words that begin with this prefix.
    Enter,
    Skip,
    Stop,
}

struct Walk<'a, Bytes, Step> {
    index: &'a Fst<Bytes>,
    largest_value: u64,
    prefix: Vec<u8>,
    step: Step,
}

/// Calls `step` in sorted order for `start` and each longer prefix of whole characters, with its value if it is a word.
/// A branch is left out if every value in it is over `largest_value`.
pub fn walk<Bytes: AsRef<[u8]>>(
    index: &Fst<Bytes>,
    start: &str,
    largest_value: u64,
    step: impl FnMut(&str, Option<u64>) -> Next,
) -> Next {
    let follow = |(node, value): (Node, u64), byte: u8| {
        let transition = node.transition(node.find_input(byte)?);
        Some((index.node(transition.addr), value + transition.out.value()))
    };
    match start.bytes().try_fold((index.root(), 0), follow) {
        Some((node, value)) => Walk { index, largest_value, prefix: start.into(), step }.visit(node, value),
        None => Next::Skip,
    }
}

impl<Bytes: AsRef<[u8]>, Step: FnMut(&str, Option<u64>) -> Next> Walk<'_, Bytes, Step> {
    /// A word's value is the sum along its path, so no word below this node has less than `least_value`.
    fn visit(&mut self, node: Node, least_value: u64) -> Next {
        if let Ok(prefix) = str::from_utf8(&self.prefix) {
            let value = node.is_final().then(|| least_value + node.final_output().value());
            match (self.step)(prefix, value) {
                Next::Enter => {}
                other => return other,
            }
        }
        for transition in node.transitions() {
            let value = least_value + transition.out.value();
            if value <= self.largest_value {
                self.prefix.push(transition.inp);
                if self.visit(self.index.node(transition.addr), value) == Next::Stop {
                    return Next::Stop;
                }
                self.prefix.pop();
            }
        }
        Next::Skip
    }
}
