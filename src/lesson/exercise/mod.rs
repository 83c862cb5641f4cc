//! The two games as programming exercises: cases to try a solution on, and the search for where it goes wrong.

mod case;
mod chain;
mod chain_cases;
mod examination;
mod reply;
mod round_cases;

pub use case::{Case, cases};
pub use examination::{Finding, Report, examine};
pub use reply::{Mishap, Reply};
