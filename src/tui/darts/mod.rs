//! The darts screen. `screen` is what every dart game shares. `kakao` and `scorer` each add how their kind of game
//! reads a line and draws its score.

mod aiming;
mod command;
mod computer;
mod controls;
mod dartboard;
mod face;
mod frame;
mod kakao;

mod pad;
pub mod score_view;
mod scorer;
mod screen;
mod selection;

pub use dartboard::{draw_shaded, heat_key};
pub use face::Face;
pub use screen::DartsScreen;
