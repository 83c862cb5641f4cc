//! The usual mistakes of people who work the rules out, in their heads or in code.
//!
//! Each slip is a way to compute a wrong answer. It is named only where it gives exactly the answer that was given.

pub(super) mod chains;
pub(super) mod rounds;
mod slip;

pub use slip::Slip;
pub(super) use slip::alone_or_in_pairs;
