//! The arguments of `hotseat check`, and its course from start to exit code.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::adapter::Script;
use super::interrupt::Interrupt;
use super::progress::Progress;
use super::{program, report};
use crate::catalog::Tab;
use crate::cli::failure::Result;
use crate::cli::flags::{self, EncodingFlag};
use crate::cli::language::help;
use crate::lesson::exercise::{Report, cases, examine};
use crate::text::{Ui, usage};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = flags::screen(), help = help(usage::CHECK_EXERCISE))]
    exercise: Tab,
    #[arg(required_unless_present = "program", conflicts_with = "program", help = help(usage::CHECK_FILE))]
    file: Option<PathBuf>,
    #[arg(last = true, help = help(usage::CHECK_PROGRAM))]
    program: Vec<OsString>,
    #[arg(long, value_name = "N", default_value_t = 0, help = help(usage::CHECK_SEED))]
    seed: u64,
    #[arg(long, help = help(usage::CHECK_JSON))]
    json: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
}

impl Args {
    pub fn run(self, out: &mut dyn Write, ui: Ui) -> Result<ExitCode> {
        let interrupt = Interrupt::watch()?;
        let report = self.examine(&interrupt, ui);
        // By now every process of the solution has been killed.
        interrupt.obey();
        let report = report?;
        if self.json {
            report::print_json(out, &report)?;
        } else {
            report::print(out, &report, self.file.is_some(), ui)?;
        }
        Ok(if report.finding.is_none() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn examine(&self, interrupt: &Interrupt, ui: Ui) -> Result<Report> {
        let decoding = self.encoding.decoding(None, ui);
        let mut script =
            self.file.as_ref().map(|path| Script::open(path, decoding, interrupt, ui)).transpose()?;
        let cases = cases(self.exercise, self.seed);
        let mut progress = Progress::new(cases.len(), ui);
        examine(&cases, |case, has_failed| {
            progress.count_case(has_failed);
            match &mut script {
                Some(script) => script.ask(case),
                None => program::ask(&self.program, case, interrupt),
            }
        })
    }
}
