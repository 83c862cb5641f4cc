//! Records and tallies, as pure sums over what is kept of each game.

mod career;
mod daily;
mod detail;
mod recent;
mod records;
mod summary;
mod tally;

pub use career::{Career, Rivalry};
pub use daily::DailyRecord;
pub use detail::Detail;
pub use recent::recent_average;
pub use records::{Record, lifetime_records, places, tonight};
pub use summary::{Contest, Summary, date};
pub use tally::{Counted, Tally};
