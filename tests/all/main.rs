//! The tests that use the program from outside. They share one binary, which is linked once.

mod board;
mod cases;
mod commands;
mod demo;
mod kakao;
mod keeping;
mod manual;
mod misreading;
mod party;
mod plain;
mod robustness;
mod saving;
mod snapshots;
mod support;
#[cfg(unix)]
mod terminal;
mod words;
