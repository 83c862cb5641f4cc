//! The tests that use the program from outside. They share one binary, which is linked once.

mod board;
mod cases;
mod challenge;
mod commands;
mod demo;
mod design;
mod form;
mod kakao;
mod keeping;
mod key_timing;
mod korean;
mod line_ups;
mod lists;
mod look;
mod manual;
mod menu;
mod misreading;
mod modes;
mod mouse;
mod opponent;
mod party;
mod plain;
mod points;
mod pub_games;
mod quiz;
mod records;
mod rematches;
mod robustness;
mod saving;
mod second_model;
mod snapshots;
mod support;
#[cfg(unix)]
mod terminal;
mod throwing;
mod words;
