//! The arguments of `hotseat check`, and its course from start to exit code.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::adapter::Adapter;
use super::interrupt::Interrupt;
use super::language::Language;
use super::process::Orphans;
use super::progress::Progress;
use super::{class, program, report};
use crate::catalog::Tab;
use crate::cli::failure::{Result, print_message};
use crate::cli::flags::{self, EncodingFlag};
use crate::cli::language::help;
use crate::lesson::exercise::{Case, Reply, Report, cases, examine};
use crate::store::text_file::Text;
use crate::text::{Ui, check, cli, usage};
use crate::words::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = flags::one_of(&Tab::BOTH, Tab::command), help = help(usage::CHECK_EXERCISE))]
    exercise: Tab,
    #[arg(value_name = "FILE", required_unless_present = "program", conflicts_with = "program", help = help(usage::CHECK_FILE))]
    files: Vec<PathBuf>,
    #[arg(last = true, help = help(usage::CHECK_PROGRAM))]
    program: Vec<OsString>,
    #[arg(long, value_name = "N", default_value_t = 0, help = help(usage::CHECK_SEED))]
    seed: u64,
    #[arg(long, help = help(usage::CHECK_JSON))]
    json: bool,
    #[command(flatten)]
    encoding: EncodingFlag,
}

/// Hears the number of the case that is run, how many are planned, and whether one has failed.
type OnCase<'a> = &'a mut dyn FnMut(usize, usize, bool);

impl Args {
    pub fn run(self, out: &mut dyn Write, ui: Ui) -> Result<ExitCode> {
        let interrupt = Interrupt::watch()?;
        let orphans = Orphans::adopt();
        let code = if self.is_class() {
            let check = |path: &Path| self.examine_file(path, &interrupt, &mut |_, _, _| {}, ui);
            class::run(&self.files, check, &interrupt, self.json, out, ui)
        } else {
            self.run_one(&interrupt, out, ui)
        };
        drop(orphans);
        // By now every process of the solution has been killed.
        interrupt.obey();
        code.map(ExitCode::from)
    }

    fn run_one(&self, interrupt: &Interrupt, out: &mut dyn Write, ui: Ui) -> Result<u8> {
        let mut progress = Progress::new(ui);
        let on_case =
            &mut |number, count, has_failed| progress.show(check::running(number, count, has_failed));
        let file = self.files.first().map(PathBuf::as_path);
        let report = match file {
            Some(path) => self.examine_file(path, interrupt, on_case, ui),
            None => self.examine(|case| program::ask(&self.program, case, interrupt), on_case),
        };
        progress.clear();
        match &report {
            Ok(report) if !self.json => report::print(out, report, file.and_then(Language::of), ui)?,
            Err(_) if !self.json || file.is_none() || interrupt.has_come() => {}
            _ => report::print_json(
                out,
                file,
                report.as_ref().map_err(|failure| failure.message(Ui::English)),
            )?,
        }
        Ok(report?.finding.is_some().into())
    }

    fn is_class(&self) -> bool {
        self.files.len() > 1 || self.files.iter().any(|path| path.is_dir())
    }

    fn examine_file(&self, path: &Path, interrupt: &Interrupt, on_case: OnCase, ui: Ui) -> Result<Report> {
        // Both exercises come from Korea, so a file that is not UTF-8 is most likely Korean.
        let decoding = self.encoding.decoding(Some(Lang::Korean), ui);
        let language = Language::of(path).ok_or_else(|| check::other_language(path.display().to_string()))?;
        let Text { text, origin, assumed, .. } = Text::open(path, decoding, None)?;
        if let Some(assumed) = assumed.filter(|_| !self.is_class()) {
            print_message(cli::at(origin, assumed), ui);
        }
        let mut adapter = Adapter::build(path, language, &text, interrupt)?;
        self.examine(|case| adapter.ask(case), on_case)
    }

    fn examine(&self, mut ask: impl FnMut(&Case) -> Result<Reply>, on_case: OnCase) -> Result<Report> {
        let planned = cases(self.exercise, self.seed);
        let mut number = 0;
        examine(&planned, |case, has_failed| {
            number += 1;
            on_case(number, planned.len(), has_failed);
            let reply = ask(case);
            let is_answer =
                reply.as_ref().is_ok_and(|reply| matches!(reply, Reply::Answer(_)) || reply.was_stopped());
            if number == 1 && !is_answer {
                let solves =
                    |other: &Case| ask(other).is_ok_and(|reply| reply == Reply::Answer(other.answer()));
                if cases(self.exercise.other(), self.seed).iter().take(2).any(solves) {
                    return Err(check::other_exercise(self.exercise.other().command()).into());
                }
            }
            reply
        })
    }
}
