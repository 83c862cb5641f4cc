//! `hotseat check`

mod adapter;
mod class;
mod command;
mod interrupt;
mod language;
mod process;
mod program;
mod progress;
mod report;

pub use command::Args;
