//! Pages that open over a screen, and the menu, which opens over anything.

mod form;
mod help;
mod history;
mod house;
mod menu;
mod page;

pub use form::Form;
pub use help::HelpPage;
pub use history::{HistoryCommand, HistoryPage};
pub use house::HousePage;
pub use menu::{Menu, MenuAnswer};
pub use page::{Overlay, moved, note_rows};
