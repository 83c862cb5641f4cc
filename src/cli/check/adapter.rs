//! A learner's file as a solution. An adapter in its own language loads it and calls it: see `assets/adapters`.

use std::io;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use super::interrupt::Interrupt;
use super::language::{Language, write_adapters};
use super::process::{BUILD_LIMIT, CASE_LIMIT, Process, Waited};
use crate::cli::failure::Result;
use crate::lesson::Answer;
use crate::lesson::exercise::{Case, Reply, RunError};
use crate::store::DiskError;
use crate::text::check;

/// Starts each reply, and so tells it from what the solution prints.
const MARK: &str = "\u{2}hotseat\u{3}";
/// A compiler's first errors are the ones that help.
const MOST_COMPILER_LINES: usize = 20;

pub struct Adapter {
    /// `None` after it has ended, until it is needed again.
    process: Option<Process>,
    language: Language,
    tool: &'static str,
    name: String,
    original: PathBuf,
    /// Holds the adapter, the copy of the file, and what is built from them.
    folder: TempDir,
    interrupt: Interrupt,
}

/// Reads a returned value. 37.0 counts as 37, since a power function gives such numbers.
fn answer_in(value: &Value, case: &Case) -> Option<Answer> {
    let whole = |value: &Value| {
        value
            .as_f64()
            .filter(|number| number.fract() == 0.0 && number.abs() < 1e15)
            .map(|number| number as i64)
    };
    let count = |value| whole(value)?.try_into().ok();
    match (case, value.as_array().map(Vec::as_slice)) {
        (Case::Round(_), _) => Some(Answer::Total(whole(value)?.try_into().ok()?)),
        (Case::Chain(_), Some([player, turn])) => Some(Answer::Out([count(player)?, count(turn)?])),
        (Case::Chain(_), _) => None,
    }
}

/// The solution's own output may stand before the reply, if it did not end its line.
fn reply_in(line: &[u8]) -> Option<[String; 4]> {
    let line = String::from_utf8_lossy(line);
    let fields = line.trim_end_matches('\r').rsplit_once(MARK)?.1.splitn(4, '\t');
    Vec::from_iter(fields.map(String::from)).try_into().ok()
}

impl Adapter {
    /// Builds the file, whose text is `source`, with the first of its language's tools that works, and loads it.
    pub fn build(path: &Path, language: Language, source: &str, interrupt: &Interrupt) -> Result<Self> {
        let (name, original) = (path.display().to_string(), std::path::absolute(path)?);
        let folder = TempDir::new()?;
        write_adapters(folder.path())?;
        std::fs::write(folder.path().join(language.copy_name()), source)?;
        for &tool in language.tools() {
            let mut build = match Process::start(language.build(tool, folder.path(), &original), interrupt) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                started => {
                    started.map_err(|error| check::cannot_start(tool.into(), DiskError::from(error)))?
                }
            };
            build.end_input();
            match build.wait(BUILD_LIMIT, |_| None::<()>)? {
                Waited::Ended(status) if status.success() => {
                    let interrupt = interrupt.clone();
                    let built = Self { process: None, language, tool, name, original, folder, interrupt };
                    return Ok(Self { process: Some(built.load()?), ..built });
                }
                Waited::Ended(status)
                    if status.code().is_none_or(|code| Some(code) != language.refusal()) => {}
                _ => {
                    let errors = build.errors().replace(language.copy_name(), &name);
                    // A class's report has room for only the first line, so that must be the error itself.
                    let lines = errors.lines().skip_while(|line| line.ends_with([':', ',']));
                    let lines = lines.filter(|line| !line.contains("from adapter.cpp"));
                    let message = Vec::from_iter(lines.take(MOST_COMPILER_LINES)).join("\n");
                    return Err(check::cannot_compile(name, message).into());
                }
            }
        }
        Err(check::no_tool(language.tools()[0], language.needs()).into())
    }

    /// Starts the adapter, and has it load the file once without calling it.
    fn load(&self) -> Result<Process> {
        let command = self.language.run(self.tool, self.folder.path(), &self.original);
        let mut process = Process::start(command, &self.interrupt)
            .map_err(|error| check::cannot_start(self.name.clone(), DiskError::from(error)))?;
        process.send("");
        match self.hear(&mut process)? {
            Reply::RunError(error) => Err(check::cannot_load(self.name.clone(), error).into()),
            _ => Ok(process),
        }
    }

    /// Waits for the adapter's next reply. A returned value is not yet read as an answer.
    fn hear(&self, process: &mut Process) -> Result<Reply> {
        let [kind, line, value, text] = match process.wait(CASE_LIMIT, reply_in)? {
            Waited::Found(fields) => fields,
            Waited::Ended(status) => return Ok(Reply::RunError(process.exited(status))),
            Waited::Stopped(error) => return Ok(Reply::RunError(error)),
        };
        let line = line.parse().ok();
        Ok(match kind.as_str() {
            "undefined" => return Err(check::no_solution(self.name.clone()).into()),
            "capital" => return Err(check::capital(self.name.clone()).into()),
            "raised" => Reply::RunError(RunError::Raised { message: text, line }),
            "read-input" => Reply::RunError(RunError::ReadInput { line }),
            "exited" => {
                Reply::RunError(RunError::Exited { code: value.parse().ok(), line, last_words: vec![] })
            }
            _ => Reply::Other { value: serde_json::from_str(&value).unwrap_or_default(), shown: text },
        })
    }

    pub fn ask(&mut self, case: &Case) -> Result<Reply> {
        let mut process = self.process.take().map_or_else(|| self.load(), Ok)?;
        process.send(case);
        let is_last_case = self.language == Language::Cpp;
        if is_last_case {
            process.end_input();
        }
        let reply = self.hear(&mut process)?;
        // An exit that the adapter could not catch has no line, and took the adapter with it.
        let has_exited = matches!(reply, Reply::RunError(RunError::Exited { line: None, .. }));
        self.process = (!is_last_case && !has_exited && !reply.was_stopped()).then_some(process);
        let answer = if let Reply::Other { value, .. } = &reply { answer_in(value, case) } else { None };
        Ok(answer.map_or(reply, Reply::Answer))
    }
}
