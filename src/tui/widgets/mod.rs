//! Drawing that knows nothing of the games.

mod area;
pub mod big;
mod fonts;
mod paragraph;
mod pen;
pub mod plain;
mod text;

pub use area::{Cut, is_roomy, window};
pub use paragraph::Paragraph;
pub use pen::Pen;
pub use text::{cells, first_fitting, padded, right_aligned, shorten, widest, wrap};
