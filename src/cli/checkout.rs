//! `hotseat checkout`

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::value_parser;

use super::options::Out;
use crate::darts::board::checkout::{route, spelled};
use crate::darts::board::x01::Gate;

#[derive(clap::Args)]
pub struct Args {
    /// What is left, as 121
    score: u32,
    /// Darts in hand
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..=3))]
    darts: u32,
    /// How the leg ends
    #[arg(long, default_value = "double")]
    out: Out,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<ExitCode> {
        let route = route(self.score, self.darts, Gate::Straight, self.out.gate());
        writeln!(out, "{}", route.as_deref().map_or("no finish".to_owned(), spelled))?;
        Ok(if route.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
