//! `hotseat check`

mod adapter;
mod command;
mod interrupt;
mod process;
mod program;
mod progress;
mod report;

pub use command::Args;
