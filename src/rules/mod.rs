//! The rules of the two classic games, which are also the public library. Nothing here knows the rest of the program.
//!
//! **The word chain.** `chain.rs` has the `HashSet` of the words that were played, and `Chain::check` has the three
//! rules. `judge.rs` runs a list of words through it, and says who is out.
//!
//! **Kakao darts.** `round.rs` raises a throw's points to the power of its ring. `prize.rs` has the star, which doubles
//! a throw and the one before, and the aha, which negates a throw.
//!
//! The other files only read text: `word.rs` a word in any script, `link.rs` its first and last letter, and
//! `notation.rs` a round such as `1S2D*3T`. They lean on `hangul.rs` and `typed.rs`.

mod chain;
pub mod hangul;
pub mod judge;
pub mod link;
pub mod notation;
pub mod prize;
mod round;
pub mod typed;
pub mod word;

pub use chain::{Chain, Fault, MIN_LETTERS, Violation};
pub use judge::{Elimination, PlayersError};
pub use notation::ThrowError;
pub use prize::Prize;
pub use round::{MAX_POINTS, Point, Ring, Round, THROWS_PER_ROUND, Throw};
pub use word::{Word, WordError};
