//! Records and tallies, as pure sums over the outcomes of games.

mod records;
mod summary;
mod tally;

pub use records::{Record, records};
pub use summary::Summary;
pub use tally::{Counted, Tally};
