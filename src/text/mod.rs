//! Every sentence that a person reads, in English and Korean, with a file for each screen.
//!
//! Both languages stand side by side, so a missing translation does not compile. The Korean is model-written,
//! in 해요체. An error is written as a clause that can follow `error:`, and [`sentence`] makes it a sentence for a screen.

#[macro_use]
mod say;

pub mod app;
pub mod check;
pub mod cli;
pub mod commands;
pub mod corrections;
pub mod demo;
pub mod export;
pub mod files;
pub mod form;
pub mod games;
mod grammar;
pub mod header;
pub mod history;
pub mod house;
pub mod kakao;
mod korean;
pub mod lesson;
pub mod lists;
pub mod names;
mod option_errors;
pub mod options;
pub mod points;
mod public_errors;
pub mod quiz;
pub mod records;
pub mod rename;
mod score_errors;
pub mod scorer;
pub mod slips;
pub mod standings;
pub mod throwing;
pub mod tournament;
pub mod usage;
pub mod words;

pub use grammar::{sentence, signed, with_count};
pub use say::{Phrase, Say, Ui, boxed};
