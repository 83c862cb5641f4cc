//! What the readers of typed text and files share, beyond what the rules need.

use std::hash::Hasher;

pub use crate::rules::typed::*;

/// A guess that was needed to read a file as text: its encoding, or which sheet to take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumed {
    /// The text is not UTF-8, and this encoding was guessed.
    Encoding(&'static encoding_rs::Encoding),
    /// Several sheets of the workbook have something in them, and the one with this quoted name was read.
    Sheet(String),
}

/// Hashes with FNV-1a. Unlike the standard hasher it is the same in every release, so seeds and file names
/// stay valid.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    bytes.into_iter().for_each(|byte| hasher.write_u8(byte));
    hasher.finish()
}
