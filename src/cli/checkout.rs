//! `hotseat checkout`

use std::io::Write;
use std::process::ExitCode;

use clap::value_parser;

use super::failure::Result;
use super::flags::one_of;
use super::language::help;
use crate::darts::Bull;
use crate::darts::games::checkout::{CheckoutRules, spelled};
use crate::darts::games::gate::Gate;
use crate::text::{Say, Ui, cli, usage};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help(usage::CHECKOUT_SCORE))]
    score: u32,
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..=3))]
    #[arg(help = help(usage::CHECKOUT_DARTS))]
    darts: u32,
    #[arg(long, default_value = "double", value_parser = one_of(&[Gate::Double, Gate::Master, Gate::Straight], Gate::into), help = help(usage::CHECKOUT_OUT))]
    out: Gate,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, ui: Ui) -> Result<ExitCode> {
        let route =
            CheckoutRules { out: self.out, bull: Bull::Split }.route(self.score, self.darts, Gate::Straight);
        writeln!(out, "{}", route.as_deref().map_or(cli::NO_FINISH.say(ui), spelled))?;
        Ok(if route.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
