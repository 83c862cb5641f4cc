//! Reads a word list from the text of a file.
//!
//! `candidates` names the ways in which the text might be cut, and `cut` makes rows in each of them. `table` scores
//! a sample of those rows by the `evidence` of the dictionaries. `reading` takes the best table, reads every row
//! with it, and reports any other that came close.

mod candidates;
mod cut;
mod entry;
mod evidence;
mod headings;
mod markup;
mod reading;
mod report;
mod signs;
mod table;
mod top;

pub use candidates::Separator;
pub use cut::MAX_COLUMNS;
pub use reading::{Choices, Reading};
pub use report::{Doubt, ListReport, Skip, SkippedKind};

/// A way of reading a file is judged by this many of its first rows.
const SAMPLE_ROWS: usize = 300;

/// Returns the share of the items that pass the test. It is 0 where there are no items.
fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let (passed, all) =
        items.into_iter().fold((0, 0), |(passed, all), item| (passed + u32::from(test(item)), all + 1));
    passed as f32 / all.max(1) as f32
}

#[cfg(test)]
mod tests;
