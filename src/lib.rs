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
// The layers that `internals` opens are not held to the rules of a public API.
#![cfg_attr(not(feature = "internals"), deny(missing_docs))]
#![cfg_attr(feature = "internals", allow(clippy::len_without_is_empty))]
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

mod words; // The word chain at a table, with its dictionaries and its computer.

mod darts; // Kakao games and matches at the board. The two games never import each other.

mod game; // What every game shares.

mod rules; // The heart: the classic rules of both games. Start reading here.

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod unstable;

pub use cli::run;
pub use rules::judge::judge;
pub use rules::{Elimination, Fault, PlayersError, Round, ThrowError, Word, WordError};
