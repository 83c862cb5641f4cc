//! Drawing that knows nothing of the games.

mod area;
pub mod big;
mod fonts;
mod pen;
pub mod plain;
pub mod table;
mod text;

pub use area::{Cut, is_roomy, scale, window};
pub use big::BigParagraph;
pub use pen::Pen;
pub use text::{cells, first_fitting, shorten, widest, wrapped, wrapped_height};
