//! Games for friends at one keyboard: a word chain and a dart scoreboard.
//!
//! The library judges a word chain and scores a round of Kakao darts, by the same code as the screens.
//!
//! ```
//! let words = ["hello".parse()?, "one".parse()?, "now".parse()?];
//! let out = hotseat::judge(2, &words)?.expect("now does not start with e");
//! assert_eq!(out.to_string(), "[1, 2]");
//!
//! assert_eq!("1S2D*3T".parse::<hotseat::Round>()?.total(), 37);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(missing_docs)]
#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::unwrap_used))]

// Each module imports only from those below it. Only `cli`, `tui` and `store` touch a terminal, a file, a clock
// or global chance.
mod cli; // Commands and their flags.

mod tui; // The screens.

mod text; // Every sentence that a person reads.

mod store; // Files: saved games, house words, word lists.

mod stats; // Records, as sums over outcomes.

mod lesson; // Worked examples, the quiz and the exercises.

mod catalog; // The list of games, and their options.

mod words; // The rules of the word chain.

mod darts; // The rules of darts. The two games never import each other.

mod game; // What every game shares.

#[doc(hidden)]
pub mod unstable;

pub use cli::run;
pub use darts::kakao::{Round, ThrowError};
pub use game::PlayersError;
pub use words::{Elimination, Fault, Word, WordError, judge};
