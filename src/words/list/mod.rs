//! Reads a word list from the text of a file, in the order that `docs/word-lists.md` gives.
//!
//! `layout` decides how the text falls into rows, and `rows` cuts it so. `table` finds the header and the columns of
//! words and meanings. `reading` then reads every row, and reports those that do not fit.

mod entry;
mod headings;
mod layout;
mod markup;
mod reading;
mod report;
mod rows;
mod signs;
mod table;

pub use layout::Separator;
pub use reading::{Choices, Reading};
pub use report::{Assumed, Doubt, ListReport, Skip, SkippedKind};
pub use rows::MAX_COLUMNS;

/// The layout and the columns of a file are decided by this many of its first rows.
const SAMPLE_ROWS: usize = 300;

/// Returns the share of the items that pass the test. It is 0 where there are no items.
fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let (passed, all) =
        items.into_iter().fold((0, 0), |(passed, all), item| (passed + u32::from(test(item)), all + 1));
    passed as f32 / all.max(1) as f32
}

#[cfg(test)]
mod tests;
