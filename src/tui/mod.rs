//! The screens. An event becomes an action, an action changes state, and drawing only reads it.

mod app;
mod burst;
mod chrome;
mod context;
mod darts;
mod keys;
mod overlay;
mod prompt;
mod screen;
mod show;
mod table;
mod tables;
mod task;
mod terminal;
mod theme;
mod widgets;
mod words;

pub use app::{App, Launch};
pub use task::Workers;
pub use terminal::{run, take_over};
pub use theme::{Palette, Theme};
